package main

import (
	"fmt"
	"math"
	"math/rand/v2"

	"github.com/opencl/opencl/gemm"
)

// A problem is C = op(A)·op(B) on dense row-major matrices, or on a batch of them
// that lie back to back.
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

func (p problem) count() int { return max(p.Batch, 1) }

// isPlain reports whether p is one product of real matrices, which any library can do.
func (p problem) isPlain() bool { return p.count() == 1 && p.mode.parts == 1 }

// steps returns the elements of one A, B and C.
func (p problem) steps() (a, b, c int) { return p.M * p.K, p.K * p.N, p.M * p.N }

// bytes returns the sizes of all As, Bs and Cs.
func (p problem) bytes() [3]int {
	a, b, c := p.steps()
	each := p.count() * p.mode.parts
	return [3]int{each * a * p.mode.in.size, each * b * p.mode.in.size, each * c * p.mode.out.size}
}

// operations counts the real multiplications and additions.
func (p problem) operations() float64 {
	return 2 * float64(p.mode.parts*p.mode.parts*p.count()) * float64(p.M) * float64(p.N) * float64(p.K)
}

func (p problem) label() string {
	text := fmt.Sprintf("%d×%d×%d", p.M, p.N, p.K)
	if p.M == p.N && p.N == p.K {
		text = fmt.Sprintf("%d³", p.M)
	}
	if p.TransA != gemm.NoTrans || p.TransB != gemm.NoTrans {
		text += fmt.Sprintf(" %.1s%.1s", p.TransA, p.TransB)
	}
	if p.count() > 1 {
		text = fmt.Sprintf("%d of %s", p.Batch, text)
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

// line returns the parts of n elements of the operand, step apart from start on.
func (p pattern) line(start, step, n, parts int) []float64 {
	values := make([]float64, n*parts)
	for i := range values {
		values[i] = p.values[((start+i/parts*step)*parts+i%parts)%period]
	}
	return values
}
