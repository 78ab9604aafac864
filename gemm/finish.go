package gemm

import (
	_ "embed" // for the kernels

	"github.com/opencl/opencl/cl/kernel"
	"github.com/opencl/opencl/cl/memory"
)

var (
	//go:embed internal/family/scale.cl
	scaleSource string
	//go:embed internal/family/reduce.cl
	reduceSource string
)

// over returns a range of at least this many work-items. Leaving the size of a group
// to the driver would make PoCL compile the kernel again for each new size.
func (k builtKernel) over(items int) kernel.Range {
	group := min(128, k.maxGroup)
	return kernel.Global(roundUp(items, group)).Local(group)
}

func (e *engine) scaler() (builtKernel, error) { return e.builtKernel(scaleSource, "", "scale") }

// scale is the launch for a problem without A and B.
func (e *engine) scale(r *run, p *problem) error {
	k, err := e.scaler()
	if err != nil {
		e.forgetFailures()
		return err
	}
	args := []any{int32(p.m), int32(p.n), int32(p.batch), e.scalarArg(p.beta)}
	return r.enqueue(k.Kernel, k.over(p.batch*p.m*p.n), p.c.appendTo(args)...)
}

// reducer adds up the pieces of a product whose k was split, and finishes C.
type reducer struct{ builtKernel }

func (e *engine) reducer() (*reducer, error) { return e.reducerIn(reduceSource, "") }

// reducerIn takes the kernel from a program whose source includes reduceSource.
func (e *engine) reducerIn(source, flags string) (*reducer, error) {
	k, err := e.builtKernel(source, flags, "reduce")
	return &reducer{k}, err
}

// pieces describes sums in scratch memory, laid out as the reduce kernel says.
type pieces struct {
	buf                 *memory.Buffer[byte]
	byteOffset          int // a multiple of 32
	splits              int
	first, tiles        int
	tileRows, tileWidth int
}

func (d *reducer) reduce(r *run, p *problem, s pieces) error {
	e := r.e
	args := p.c.appendTo(append(make([]any, 0, 16), int32(p.m), int32(p.n), e.scalarArg(p.alpha), e.scalarArg(p.beta)))
	return r.enqueue(d.Kernel, d.over(s.tiles*s.tileRows*ceilDiv(s.tileWidth, 4)), append(args,
		s.buf, int64(s.byteOffset/e.acc.size()), int32(s.splits),
		uint32(s.first), uint32(s.tiles), uint32(s.tileRows), uint32(s.tileWidth))...)
}

// dense reduces sums that are laid out as [split][batch][m][n].
func (d *reducer) dense(r *run, p *problem, sums *memory.Buffer[byte], byteOffset, splits int) error {
	return d.reduce(r, p, pieces{sums, byteOffset, splits, 0, p.batch, p.m, p.n})
}
