package gemm

import (
	"errors"
	"fmt"
	"io"
	"math"
	"math/rand/v2"

	"github.com/opencl/opencl/cl"
	"github.com/opencl/opencl/cl/memory"
)

// verify checks l on random dense matrices of shape s.
func (e *engine) verify(l launch, s shape) error {
	x, err := e.newExam(s)
	if err != nil {
		return err
	}
	return errors.Join(x.check(l), x.Close())
}

// exam is a product of random matrices with a queue of its own, and some of its
// elements worked out in float64.
type exam struct {
	e       *engine
	q       *cl.Queue
	p       *problem
	a, b, c examMatrix
	answers []answer
}

type answer struct {
	index           int
	want, tolerance float64
}

// examMatrix is a buffer of any element type with a copy on the host.
type examMatrix interface {
	io.Closer
	buffer() any
	at(i int) float64
	poison(q *cl.Queue) error
	read(q *cl.Queue) error
}

type mirrored[T number] struct {
	*memory.Buffer[T]
	host []T
}

func (m mirrored[T]) buffer() any            { return m.Buffer }
func (m mirrored[T]) at(i int) float64       { return toFloat(m.host[i]) }
func (m mirrored[T]) read(q *cl.Queue) error { return m.Read(q, 0, m.host) }

func (m mirrored[T]) poison(q *cl.Queue) error {
	return m.EnqueueFill(q, 0, len(m.host), fromFloat[T](math.NaN()))
}

func randomMatrix[T number](c *cl.Context, n int, random *rand.Rand) (examMatrix, error) {
	// A long matrix repeats after a prime number of elements, which no stride divides.
	const period = 1_000_003
	host := make([]T, n)
	for i := range min(n, period) {
		host[i] = fromFloat[T](2*random.Float64() - 1)
	}
	for i := period; i < n; i += period {
		copy(host[i:], host[:period])
	}
	buf, err := memory.NewBufferFrom(c, memory.ReadWrite, host)
	return mirrored[T]{buf, host}, err
}

var randomMatrixOf = [...]func(*cl.Context, int, *rand.Rand) (examMatrix, error){
	f32: randomMatrix[float32], f64: randomMatrix[float64], f16: randomMatrix[cl.Half], bf16: randomMatrix[BFloat16],
}

func (e *engine) newExam(s shape) (*exam, error) {
	if largest := s.batch * max(s.m*s.k*e.in.size(), s.k*s.n*e.in.size(), s.m*s.n*e.out.size()); largest > e.maxAlloc {
		return nil, invalid("a matrix of %d bytes exceeds the device's largest allocation, %d", largest, e.maxAlloc)
	}
	random := rand.New(rand.NewPCG(1, 2))
	x := &exam{e: e, p: &problem{shape: s, alpha: 1}}
	var errs [4]error
	x.q, errs[0] = cl.NewQueue(e.ctx, e.dev, nil)
	x.a, errs[1] = randomMatrixOf[e.in](e.ctx, s.batch*s.m*s.k, random)
	x.b, errs[2] = randomMatrixOf[e.in](e.ctx, s.batch*s.k*s.n, random)
	x.c, errs[3] = randomMatrixOf[e.out](e.ctx, s.batch*s.m*s.n, random)
	if err := errors.Join(errs[:]...); err != nil {
		return nil, errors.Join(err, x.Close())
	}
	a, b, c := s.dense()
	x.p.a, x.p.b, x.p.c = a.in(x.a.buffer()), b.in(x.b.buffer()), c.in(x.c.buffer())

	// Both ends, and as many other elements as a few milliseconds allow.
	elements := s.batch * s.m * s.n
	x.answers = []answer{x.answer(0), x.answer(elements - 1)}
	for range min(max(1<<20/s.k, 16), 2*elements) {
		x.answers = append(x.answers, x.answer(random.IntN(elements)))
	}
	return x, nil
}

func (x *exam) answer(index int) answer {
	p := x.p
	matrix, i, j := index/(p.m*p.n), index/p.n%p.m, index%p.n
	aRow, aNext := transposed(p.transA, p.a.ld, 1)
	bNext, bCol := transposed(p.transB, p.b.ld, 1)
	var sum, magnitude float64
	for l := range p.k {
		term := x.a.at(matrix*p.a.step+i*aRow+l*aNext) * x.b.at(matrix*p.b.step+l*bNext+j*bCol)
		sum, magnitude = sum+term, magnitude+math.Abs(term)
	}
	// With terms of random sign, rounding errors grow as the root of their number.
	relative := (16 + 4*math.Sqrt(float64(p.k))) * x.e.acc.roundoff()
	if x.e.precision == TF32 {
		relative += 4 * f16.roundoff() // two inputs, which may be truncated
	}
	const leastHalf = 0x1p-24
	return answer{index, sum, relative*magnitude + x.e.out.roundoff()*math.Abs(sum) + leastHalf*float64(bit(x.e.out == f16))}
}

// run runs l a number of times, and waits.
func (x *exam) run(l launch, times int) error {
	for range times {
		if err := x.e.run(x.q, l, x.p); err != nil {
			return err
		}
	}
	return x.q.Finish()
}

// check reports whether l writes every element, and the answers rightly.
func (x *exam) check(l launch) error {
	if err := x.c.poison(x.q); err != nil {
		return err
	}
	if err := x.run(l, 1); err != nil {
		return err
	}
	if err := x.c.read(x.q); err != nil {
		return err
	}
	for _, a := range x.answers {
		if got := x.c.at(a.index); !(math.Abs(got-a.want) <= a.tolerance) {
			return fmt.Errorf("wrong result: element %d of C is %g, not %g ± %.2g", a.index, got, a.want, a.tolerance)
		}
	}
	// A sample of a very large C still meets every tile.
	elements := x.p.batch * x.p.m * x.p.n
	for i := 0; i < elements; i += elements>>22 | 1 {
		if math.IsNaN(x.c.at(i)) {
			return fmt.Errorf("wrong result: element %d of C was not written", i)
		}
	}
	return nil
}

func (x *exam) Close() error { return closeAll(x.a, x.b, x.c, x.q) }
