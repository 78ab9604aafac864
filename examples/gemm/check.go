package main

import (
	"fmt"
	"math"
	"slices"

	"github.com/opencl/opencl/gemm"
)

// errorBound is k·u / (1 - k·u) with u = 2⁻²⁴. However a float32 sum of k products
// is ordered, its error is at most this times the sum of their magnitudes.
func errorBound(k int) float64 {
	ku := float64(k) * 0x1p-24
	return ku / (1 - ku)
}

// check compares c with A·B in float64, and returns the largest error relative to
// the sum of magnitudes. Beyond 1024³ it takes rows at even distances, to stay quick.
func check(s gemm.Shape, a, b, c []float32) (worst float64, err error) {
	if i := slices.IndexFunc(c, func(x float32) bool { return math.IsNaN(float64(x)) }); i >= 0 {
		return 0, fmt.Errorf("element (%d, %d) is NaN", i/s.N, i%s.N)
	}
	step := 1 + (s.M*s.N*s.K-1)>>30
	for i := s.M - 1; i >= 0; i -= step {
		want, magnitude := make([]float64, s.N), make([]float64, s.N)
		for l, x := range a[i*s.K:][:s.K] {
			for j, y := range b[l*s.N:][:s.N] {
				term := float64(x) * float64(y)
				want[j] += term
				magnitude[j] += math.Abs(term)
			}
		}
		for j, got := range c[i*s.N:][:s.N] {
			off := math.Abs(float64(got) - want[j])
			if off > errorBound(s.K)*magnitude[j] {
				return 0, fmt.Errorf("element (%d, %d) is %v, want %v", i, j, got, want[j])
			}
			if off > 0 {
				worst = max(worst, off/magnitude[j])
			}
		}
	}
	return worst, nil
}
