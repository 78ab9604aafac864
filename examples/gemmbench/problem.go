package main

import (
	"fmt"
	"math"
	"math/rand/v2"

	"github.com/opencl/opencl/gemm"
)

// A problem is C = op(A)·op(B) on dense row-major matrices.
type problem struct {
	gemm.Shape
	mode *mode
	data string // the distribution of A's and B's elements
}

// stored returns the rows and columns of A, B and C as they lie in memory.
func (p problem) stored() (a, b, c [2]int) {
	a, b, c = [2]int{p.M, p.K}, [2]int{p.K, p.N}, [2]int{p.M, p.N}
	if p.TransA == gemm.Trans {
		a = [2]int{p.K, p.M}
	}
	if p.TransB == gemm.Trans {
		b = [2]int{p.N, p.K}
	}
	return a, b, c
}

// strides returns the leading dimensions.
func (p problem) strides() (lda, ldb, ldc int) {
	a, b, c := p.stored()
	return a[1], b[1], c[1]
}

// bytes returns the sizes of A, B and C.
func (p problem) bytes() [3]int {
	return [3]int{p.M * p.K * p.mode.in.size, p.K * p.N * p.mode.in.size, p.M * p.N * p.mode.out.size}
}

func (p problem) label() string {
	text := fmt.Sprintf("%d×%d×%d", p.M, p.N, p.K)
	if p.M == p.N && p.N == p.K {
		text = fmt.Sprintf("%d³", p.M)
	}
	if p.TransA != gemm.NoTrans || p.TransB != gemm.NoTrans {
		text += fmt.Sprintf(" %.1s%.1s", p.TransA, p.TransB)
	}
	if p.data != "uniform" {
		text += " " + p.data
	}
	return text
}

// An operand is a block of random numbers that repeats, so that a device can make
// a large matrix by copying. The period is a prime: it lines up with no row or
// tile, so a wrong index still gives a wrong sum.
const period = 1<<20 - 3

// A pattern is one period of an operand.
type pattern struct {
	bytes  []byte
	values []float64 // the same numbers, exactly
}

// inputs are the patterns of A and B.
type inputs [2]pattern

func newInputs(s *scalar, data string) *inputs {
	var in inputs
	inParallel(len(in), func(operand int) {
		random := rand.New(rand.NewPCG(1, uint64(operand)))
		p := pattern{make([]byte, period*s.size), make([]float64, period)}
		for i := range period {
			x := random.Float64()
			if data != "positive" {
				x = 2*x - 1
			}
			if data == "spread" {
				x = math.Ldexp(x, random.IntN(2*s.spread+1)-s.spread)
			}
			s.set(p.bytes, i, x)
			p.values[i] = s.get(p.bytes, i)
		}
		in[operand] = p
	})
	return &in
}

// fill lays the pattern over size bytes of some memory: write stores its first
// period, and repeat copies the first n bytes to off.
func (p pattern) fill(size int, write func([]byte) error, repeat func(off, n int) error) error {
	done := min(size, len(p.bytes))
	err := write(p.bytes[:done])
	for ; err == nil && done < size; done *= 2 {
		err = repeat(done, min(done, size-done))
	}
	return err
}

// line returns n elements of the operand, step apart from start on.
func (p pattern) line(start, step, n int) []float64 {
	values := make([]float64, n)
	for i := range values {
		values[i] = p.values[(start+i*step)%period]
	}
	return values
}
