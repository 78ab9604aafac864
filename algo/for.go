package algo

import (
	"github.com/opencl/opencl/cl"
	"github.com/opencl/opencl/internal/compute"
)

var (
	cpuFor = newFamily("cpu/for.cl", "for_each")
	gpuFor = newFamily("gpu/for.cl", "for_each")
)

// EnqueueFor runs the statements in body for each i from 0 to n-1, in any order and many at once. The last statement
// needs no semicolon, and return ends the body for that i only.
//
//	algo.EnqueueFor(r, q, n, "y[i] += a * x[i]", algo.Named("a", float32(2)), algo.Named("x", x), algo.Named("y", y))
//
// The buffers and views in args may overlap. They may also be shorter than n, as a lookup table is. If body always uses
// x[i] and x is shorter than n, the call returns an error. No other index is checked, so body must stay within its
// views.
func EnqueueFor(r *Runner, t cl.Target, n int, body string, args ...Arg) error {
	return r.run(t, func(c *call) error {
		if err := checkCount(n); err != nil {
			return err
		}
		l, err := c.newLoop(n, body, args...)
		if err != nil {
			return err
		}
		return c.loop(l)
	})
}

// maxCount is the greatest n for a text, which no buffer's length limits.
const maxCount = 1 << 40

func checkCount(n int) error {
	if n < 0 || n > maxCount {
		return library.Invalid("n is %d, and must be from 0 to %d", n, maxCount)
	}
	return nil
}

// loop is an element-wise statement that is ready to launch.
type loop struct {
	*program
	n    int
	body function
}

func (c *call) newLoop(n int, body string, args ...Arg) (l loop, err error) {
	l.n = n
	if l.body, err = c.newFunction(bodyRole, body, n, args); err != nil {
		return l, err
	}
	r := recipe{family: gpuFor, functions: []function{l.body}, items: 4}
	if c.shape.cpu {
		r.family, r.items = cpuFor, 1
	}
	l.program, err = c.program(r)
	return l, err
}

func (c *call) loop(l loop) error {
	chunk := l.tile()
	if c.shape.cpu {
		// A body may be costly, so even a short loop is shared among the cores.
		const leastWorthACore = 1 << 10
		chunk = min(max(compute.CeilDiv(l.n, c.shape.groups), leastWorthACore), c.shape.maxChunk)
	}
	s := splitBy(l.n, chunk, l.tile())
	return c.launch(l.program, "for_each", s.groups, l.n, s.chunk, l.body)
}
