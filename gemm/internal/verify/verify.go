// Package verify runs a kernel on random matrices, and checks its result.
package verify

import (
	"errors"
	"fmt"
	"math"
	"math/rand/v2"

	"github.com/opencl/opencl/cl"
	"github.com/opencl/opencl/cl/memory"
	"github.com/opencl/opencl/gemm/internal/family"
	"github.com/opencl/opencl/gemm/internal/product"
	"github.com/opencl/opencl/internal/compute"
)

// Launch checks l on random matrices of shape s.
func Launch(d *family.Device, l family.Launch, s product.Shape) error {
	x, err := NewSample(d, s)
	if err != nil {
		return err
	}
	return errors.Join(x.Check(l), x.Close())
}

// Sample is a product of random matrices, with a queue of its own. Some elements of the result
// are computed on the host in float64, to check kernels against.
type Sample struct {
	Device  *family.Device
	Problem product.Problem

	q       *cl.Queue
	a, b, c matrix
	answers []answer
}

// answer is the expected value of one element of C.
type answer struct {
	index           int
	want, tolerance float64
}

// matrix is a buffer with a copy on the host.
type matrix struct {
	*memory.Buffer[byte]
	scalar product.Scalar
	host   []byte
}

func (m matrix) at(i int) float64 { return m.scalar.At(m.host, i) }

func randomMatrix(c *cl.Context, s product.Scalar, n int, random *rand.Rand) (matrix, error) {
	// A long matrix repeats its values. The period is prime, so that it does not line up with the rows.
	const period = 1_000_003
	host := make([]byte, 0, n*s.Size())
	for range min(n, period) {
		host = s.Append(host, 2*random.Float64()-1)
	}
	for len(host) < cap(host) {
		host = append(host, host[:min(period*s.Size(), cap(host)-len(host))]...)
	}
	buf, err := memory.NewBufferFrom(c, memory.ReadWrite, host)
	return matrix{buf, s, host}, err
}

// padded returns the dense r with each row starting at a multiple of align, which may be 0.
func padded(r product.Region, align int) product.Region {
	r.Stride = compute.RoundUp(r.Cols, max(align, 1))
	r.Step = r.Rows * r.Stride * compute.Bit(r.Count > 1)
	return r
}

func lengthOf(r product.Region) int { return r.Count * r.Rows * r.Stride }

// NewSample makes the matrices for s, padding their rows so that they have s's alignments.
func NewSample(d *family.Device, s product.Shape) (*Sample, error) {
	a, b, c := s.Regions()
	a, b, c = padded(a, s.AlignA), padded(b, s.AlignB), padded(c, s.AlignC)
	if largest := max(lengthOf(a)*d.In.Size(), lengthOf(b)*d.In.Size(), lengthOf(c)*d.Out.Size()); largest > d.MaxAlloc {
		return nil, family.Library.Invalid("a matrix of %d bytes exceeds the device's largest allocation, %d", largest, d.MaxAlloc)
	}
	random := rand.New(rand.NewPCG(1, 2))
	x := &Sample{Device: d}
	var errs [4]error
	x.q, errs[0] = cl.NewQueue(d.Context, d.Handle, nil)
	x.a, errs[1] = randomMatrix(d.Context, d.In, lengthOf(a), random)
	x.b, errs[2] = randomMatrix(d.Context, d.In, lengthOf(b), random)
	x.c, errs[3] = randomMatrix(d.Context, d.Out, lengthOf(c), random)
	if err := errors.Join(errs[:]...); err != nil {
		return nil, errors.Join(err, x.Close())
	}
	x.Problem = product.Problem{Shape: s, Alpha: 1, A: a.In(x.a.Buffer), B: b.In(x.b.Buffer), C: c.In(x.c.Buffer)}

	// Check C's first and last elements, and as many random ones as a few milliseconds allow.
	elements := s.Batch * s.M * s.N
	x.answers = []answer{x.answer(0), x.answer(elements - 1)}
	for range min(max(1<<20/s.K, 16), 2*elements) {
		x.answers = append(x.answers, x.answer(random.IntN(elements)))
	}
	return x, nil
}

func (x *Sample) answer(index int) answer {
	d, p := x.Device, &x.Problem
	matrix, i, j := index/(p.M*p.N), index/p.N%p.M, index%p.N
	aRow, aNext := product.Transposed(p.TransA, p.A.Stride, 1)
	bNext, bCol := product.Transposed(p.TransB, p.B.Stride, 1)
	var sum, magnitude float64
	for l := range p.K {
		term := x.a.at(matrix*p.A.Step+i*aRow+l*aNext) * x.b.at(matrix*p.B.Step+l*bNext+j*bCol)
		sum, magnitude = sum+term, magnitude+math.Abs(term)
	}
	// With terms of random sign, the rounding error grows as the square root of their number.
	relative := (16 + 4*math.Sqrt(float64(p.K))) * d.Acc().Roundoff()
	if d.Precision == family.TF32 {
		// TF32 has float16's precision. A term has two inputs, and truncating one may double its error.
		relative += 4 * product.Float16.Roundoff()
	}
	tolerance := relative*magnitude + d.Out.Roundoff()*math.Abs(sum)
	if d.Out == product.Float16 {
		tolerance += 0x1p-24 // the smallest subnormal float16
	}
	return answer{index, sum, tolerance}
}

// result returns an element of the Cs, counted without their padding.
func (x *Sample) result(index int) float64 {
	p := &x.Problem
	return x.c.at(index/p.N*p.C.Stride + index%p.N)
}

// Run runs l a number of times, and waits.
func (x *Sample) Run(l family.Launch, times int) error {
	for range times {
		if err := x.Device.Enqueue(x.q, l, &x.Problem); err != nil {
			return err
		}
	}
	return x.q.Finish()
}

// Check runs l, and returns an error if an element of C was not written or differs from its answer.
func (x *Sample) Check(l family.Launch) error {
	const nanByte = 0xff // repeated, it is a NaN of every type
	if err := x.c.EnqueueFill(x.q, 0, len(x.c.host), nanByte); err != nil {
		return err
	}
	if err := x.Run(l, 1); err != nil {
		return err
	}
	if err := x.c.Read(x.q, 0, x.c.host); err != nil {
		return err
	}
	for _, a := range x.answers {
		if got := x.result(a.index); !(math.Abs(got-a.want) <= a.tolerance) {
			return fmt.Errorf("wrong result: element %d of C is %g, not %g ± %.2g", a.index, got, a.want, a.tolerance)
		}
	}
	// An element that is still NaN was not written. A very large C is only sampled, but densely
	// enough to meet every tile.
	elements := x.Problem.Batch * x.Problem.M * x.Problem.N
	for i := 0; i < elements; i += elements>>22 | 1 {
		if math.IsNaN(x.result(i)) {
			return fmt.Errorf("wrong result: element %d of C was not written", i)
		}
	}
	return nil
}

// Close releases the matrices and the queue.
func (x *Sample) Close() error { return compute.CloseAll(x.a, x.b, x.c, x.q) }
