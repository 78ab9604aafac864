package algo

import (
	"errors"
	"sync"

	"github.com/opencl/opencl/cl"
	"github.com/opencl/opencl/cl/kernel"
	"github.com/opencl/opencl/cl/memory"
	"github.com/opencl/opencl/internal/compute"
)

// call is the state of one call of an exported function. It checks its arguments, builds its programs and takes its
// scratch memory before the first launch that writes a user's buffer, so that an error changes nothing.
type call struct {
	*Runner
	chain  *compute.Chain
	held   []compute.Held[programKey, *program]
	params []param // backs the params of all its functions
}

// callPool recycles calls for the sake of their slices. Allocating those would take a third of a short call's time.
var callPool = sync.Pool{New: func() any { return new(call) }}

// end releases c's programs, and returns c to the pool.
func (c *call) end() (err error) {
	for _, p := range c.held {
		err = errors.Join(err, p.Release())
	}
	clear(c.held)
	clear(c.params)
	*c = call{held: c.held[:0], params: c.params[:0]}
	callPool.Put(c)
	return err
}

// run checks r and t, and gives f a call whose launches go to t. Unless f fails, it must enqueue at least one command.
func (r *Runner) run(t cl.Target, f func(*call) error) error {
	if r == nil || r.dev == nil {
		return library.Closed(library.Owner)
	}
	if err := r.dev.CheckTarget(t); err != nil {
		return err
	}
	return r.dev.Run(t, func(chain *compute.Chain) error {
		c := callPool.Get().(*call)
		c.Runner, c.chain = r, chain
		return errors.Join(f(c), c.end())
	})
}

// launch enqueues p's kernel name on this many work-groups. An int is passed as a long. A span, a place, a function or
// an operation expands to several arguments.
func (c *call) launch(p *program, name string, groups int, args ...any) error {
	flat := make([]any, 0, 24)
	for _, arg := range args {
		switch arg := arg.(type) { // calling appendArguments through an interface would move every argument to the heap
		case int:
			flat = append(flat, int64(arg))
		case span:
			flat = arg.appendArguments(flat)
		case place:
			flat = arg.appendArguments(flat)
		case function:
			flat = arg.appendArguments(flat)
		case operation:
			flat = arg.appendArguments(flat)
		default:
			flat = append(flat, arg)
		}
	}
	return c.chain.Enqueue(p.Kernels[name].Kernel, kernel.Global(groups*p.group).Local(p.group), flat...)
}

// scratch returns uninitialised memory for n elements of size bytes. It is valid until the call's commands have ended.
func (c *call) scratch(n, size int) (span, error) {
	b, err := c.chain.Scratch(max(n*size, 1))
	return span{buffer: b, len: n, size: size}, err
}

// noSpan is the argument for a VIEW that a kernel does not use.
func (c *call) noSpan() span { return span{buffer: c.placeholder} }

// read copies element i of s, which must be scratch memory, to dst, and waits for the copy.
func (c *call) read(s span, i int, dst []byte) error {
	return c.chain.Read(s.buffer.(*memory.Buffer[byte]), i*s.size, dst)
}
