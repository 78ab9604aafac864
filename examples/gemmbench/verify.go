package main

import (
	"fmt"
	"math"
	"math/rand/v2"
	"sync"

	"github.com/opencl/opencl/gemm"
)

// samples is how many rows and columns of C are compared with exact sums.
const samples = 64

// A reference holds the right values of C where some rows and columns cross. Rows are counted
// through the whole batch, and columns in scalars.
type reference struct {
	problem
	rows, cols []int
	sums       [][]exactSum
}

// An exactSum is hi + lo, to twice float64's precision.
type exactSum struct {
	hi, lo float64
	norm   float64 // the Euclidean norm of its terms
}

func newReference(p problem, in *inputs) *reference {
	parts := p.mode.parts
	r := &reference{problem: p, rows: sample(p.count() * p.M), cols: sample(p.N * parts)}
	lda, ldb, _ := p.strides()
	rowStep, aStep, colStep, bStep := lda, 1, 1, ldb
	if p.TransA == gemm.Trans {
		rowStep, aStep = aStep, rowStep
	}
	if p.TransB == gemm.Trans {
		colStep, bStep = bStep, colStep
	}
	ofA, ofB, _ := p.steps()
	r.sums = make([][]exactSum, len(r.rows))
	for first, end := 0, 0; first < len(r.rows); first = end {
		matrix := r.rows[first] / p.M
		for end < len(r.rows) && r.rows[end]/p.M == matrix {
			end++
		}
		cols := make([][]float64, len(r.cols))
		inParallel(len(cols), func(j int) {
			cols[j] = in[1].line(matrix*ofB+r.cols[j]/parts*colStep, bStep, p.K, parts)
			if parts == 2 {
				arrangeForPart(cols[j], r.cols[j]%2)
			}
		})
		inParallel(end-first, func(i int) {
			row := in[0].line(matrix*ofA+r.rows[first+i]%p.M*rowStep, aStep, p.K, parts)
			for _, col := range cols {
				r.sums[first+i] = append(r.sums[first+i], dot(row, col))
			}
		})
	}
	return r
}

// arrangeForPart changes a complex column so that its real dot product with a row is the
// real (0) or the imaginary (1) part of the complex one.
func arrangeForPart(col []float64, part int) {
	for i := 0; i < len(col); i += 2 {
		if part == 0 {
			col[i+1] = -col[i+1]
		} else {
			col[i], col[i+1] = col[i+1], col[i]
		}
	}
}

// sample picks the first index below n, the last, and one in each equal band between.
func sample(n int) []int {
	random := rand.New(rand.NewPCG(2, uint64(n)))
	picks := make([]int, min(n, samples))
	for i := range picks {
		from, to := i*n/len(picks), (i+1)*n/len(picks)
		picks[i] = from + random.IntN(to-from)
	}
	picks[0], picks[len(picks)-1] = 0, n-1
	return picks
}

// dot keeps the rounding error of every product and sum, so that it can judge
// float64 results too.
func dot(x, y []float64) exactSum {
	var hi, lo, squares float64
	for i := range x {
		term := float64(x[i] * y[i]) // the conversion forbids fusing it into the sums
		sum := hi + term
		added := sum - hi
		lo += math.FMA(x[i], y[i], -term) + ((hi - (sum - added)) + (term - added))
		hi = sum
		squares += term * term
	}
	return exactSum{hi, lo, math.Sqrt(squares)}
}

// check returns the relative root-mean-square error of the samples of c. It fails
// if one is further off than rounding explains, or if a sampled row has a NaN.
func (r *reference) check(c storage) (float64, error) {
	m := r.mode
	// With random terms no partial sum is far above norm + |sum|. Each of k additions
	// may lose a unit in the last place of that, for tensor cores truncate.
	slack := 2*float64(r.K*m.parts+4)*m.sum.roundoff + 8*m.inputError
	var distance, length float64
	row := make([]byte, r.N*m.parts*m.out.size)
	for i, sums := range r.sums {
		if err := c.read(r.rows[i]*len(row), row); err != nil {
			return 0, err
		}
		for j := range r.N * m.parts {
			if math.IsNaN(m.out.get(row, j)) {
				return 0, fmt.Errorf("wrong result: C[%d][%d] is NaN", r.rows[i], j)
			}
		}
		for j, want := range sums {
			got := m.out.get(row, r.cols[j])
			off := math.Abs(got - want.hi - want.lo)
			bound := slack*(want.norm+math.Abs(want.hi)) + m.out.roundoff*math.Abs(want.hi) + m.out.underflow()
			if off > bound {
				return 0, fmt.Errorf("wrong result: C[%d][%d] is %g, want %g ± %.2g", r.rows[i], r.cols[j], got, want.hi, bound)
			}
			distance += off * off
			length += want.hi * want.hi
		}
	}
	return math.Sqrt(distance / max(length, math.SmallestNonzeroFloat64)), nil
}

// underflow returns the absolute error of rounding a tiny result. Only float16's
// range is narrow enough for the data to meet it.
func (s *scalar) underflow() float64 {
	if s == f16 {
		return 0x1p-25
	}
	return 0
}

// inParallel calls f(0) to f(n-1), each on a goroutine of its own, and waits.
func inParallel(n int, f func(i int)) {
	var group sync.WaitGroup
	for i := range n {
		group.Go(func() { f(i) })
	}
	group.Wait()
}
