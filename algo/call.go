package algo

import (
	"errors"

	"github.com/opencl/opencl/cl"
	"github.com/opencl/opencl/cl/kernel"
	"github.com/opencl/opencl/cl/memory"
	"github.com/opencl/opencl/internal/compute"
)

// call is one use of a Runner. So that an error changes nothing, it checks its arguments,
// builds its programs and takes its scratch before the first launch that writes a user's buffer.
type call struct {
	*Runner
	chain    *compute.Chain
	releases []func() error // of the programs in use
}

// run has f enqueue at least one command on t.
func (r *Runner) run(t cl.Target, f func(*call) error) error {
	if r == nil || r.dev == nil {
		return library.Closed(library.Owner)
	}
	if err := r.dev.CheckTarget(t); err != nil {
		return err
	}
	return r.dev.Run(t, func(chain *compute.Chain) error {
		c := &call{Runner: r, chain: chain}
		err := f(c)
		for _, release := range c.releases {
			err = errors.Join(err, release())
		}
		return err
	})
}

// compound is several arguments of a kernel.
type compound interface{ appendArguments(args []any) []any }

// launch runs this many groups of a kernel. An int is passed as a long.
func (c *call) launch(p *program, name string, groups int, args ...any) error {
	flat := make([]any, 0, 16)
	for _, arg := range args {
		switch arg := arg.(type) {
		case int:
			flat = append(flat, int64(arg))
		case compound:
			flat = arg.appendArguments(flat)
		default:
			flat = append(flat, arg)
		}
	}
	return c.chain.Enqueue(p.Kernels[name].Kernel, kernel.Global(groups*p.group).Local(p.group), flat...)
}

// scratch returns room for n elements of this size, with any contents, until the call's
// commands have ended.
func (c *call) scratch(n, size int) (span, error) {
	b, err := c.chain.Scratch(max(n*size, 1))
	return span{buffer: b, len: n, size: size}, err
}

// noSpan is the argument for a VIEW that a kernel does not use.
func (c *call) noSpan() span { return span{buffer: c.nothing} }

// read copies element i of the scratch s to dst, and waits for it.
func (c *call) read(s span, i int, dst []byte) error {
	return c.chain.Read(s.buffer.(*memory.Buffer[byte]), i*s.size, dst)
}
