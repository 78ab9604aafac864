package gemm

import (
	"cmp"
	_ "embed" // for the kernels
	"errors"
	"fmt"
	"io"
	"maps"
	"slices"
	"sync"
	"sync/atomic"

	"github.com/opencl/opencl/cl"
	"github.com/opencl/opencl/cl/info"
	"github.com/opencl/opencl/cl/kernel"
	"github.com/opencl/opencl/cl/memory"
	"github.com/opencl/opencl/cl/program"
)

//go:embed internal/family/common.cl
var commonSource string

// engine is what [Multiplier] and [Mixed] share: a device, the element types, and
// everything built for them.
type engine struct {
	ctx          *cl.Context // this and dev are clones, since the caller may close theirs
	dev          *cl.Device
	in, out, acc scalar
	precision    Precision
	cacheDir     string
	named        string
	tuned        []TuningEntry
	limits
	class   *deviceClass
	scratch *memory.Pool[byte]

	groupCeiling atomic.Int64 // what no kernel's group size exceeds, or 0 if unknown

	closed  atomic.Bool
	mu      sync.Mutex
	memos   map[any]*memo
	choices map[shape]*choice
}

func newEngine(c *cl.Context, d *cl.Device, in, out scalar, o *Options) (*engine, error) {
	o = cmp.Or(o, new(Options))
	e := &engine{
		in: in, out: out, acc: f32, precision: o.Precision, cacheDir: o.CacheDir, named: o.Kernel,
		memos: map[any]*memo{}, choices: map[shape]*choice{},
	}
	if in == f64 {
		e.acc = f64
	}
	if err := e.configure(c, d, o); err != nil {
		return nil, errors.Join(err, e.close())
	}
	return e, nil
}

func (e *engine) configure(c *cl.Context, d *cl.Device, o *Options) (err error) {
	if e.ctx, err = c.Clone(); err != nil {
		return err
	}
	if e.dev, err = d.Clone(); err != nil {
		return err
	}
	if e.limits, err = readLimits(e.dev, e.acc); err != nil {
		return err
	}
	e.class = classOf(e.dev.Type(), e.limits)
	switch {
	case !slices.ContainsFunc(e.ctx.Devices(), e.dev.Equal):
		return invalid("%s is not a device of the context", e.dev)
	case e.acc == f64 && !e.dev.HasExtension("cl_khr_fp64"):
		return &cl.Error{Op: "gemm", Err: fmt.Errorf("%s has no float64: %w", e.dev, errors.ErrUnsupported)}
	case e.precision != IEEE && e.in != f32:
		return invalid("Options.Precision is %v, which is for float32, not %v", e.precision, e.in)
	case e.named != "" && !slices.Contains(e.kernelNames(), e.named):
		return invalid("Options.Kernel is %q, but for %v %s has %q", e.named, e.in, e.dev, e.kernelNames())
	}
	if err := checkEnum("Options.Precision", e.precision, precisionNames); err != nil {
		return err
	}
	if e.tuned, err = o.Tuning.entriesFor(e); err != nil {
		return err
	}
	e.scratch, err = memory.NewPool[byte](e.ctx, e.maxScratch)
	return err
}

func (e *engine) checkOpen() error {
	if e == nil || e.closed.Load() {
		return closed("multiplier")
	}
	return nil
}

// close closes e, after others that depend on it.
func (e *engine) close(others ...io.Closer) error {
	if e == nil || e.closed.Swap(true) {
		return nil
	}
	e.mu.Lock()
	memos := e.memos
	e.memos = nil
	e.mu.Unlock()
	for _, m := range memos {
		<-m.done
		if c, ok := m.value.(io.Closer); ok && m.err == nil {
			others = append(others, c)
		}
	}
	return closeAll(append(others, e.scratch, e.ctx, e.dev)...)
}

func closeAll(closers ...io.Closer) (err error) {
	for _, c := range closers {
		err = errors.Join(err, c.Close())
	}
	return err
}

// memo is the result of one call of once's function.
type memo struct {
	done  chan struct{}
	value any
	err   error
}

// once returns what create returned the first time that e saw key, error included
// unless it is a shortage. Calls may nest with different keys. A value that can be closed is closed with e.
func once[V any](e *engine, key any, create func() (V, error)) (V, error) {
	e.mu.Lock()
	m, found := e.memos[key]
	switch {
	case e.memos == nil:
		m, found = &memo{done: make(chan struct{}), err: closed("multiplier")}, true
		close(m.done)
	case !found:
		m = &memo{done: make(chan struct{})}
		e.memos[key] = m
	}
	e.mu.Unlock()
	if !found {
		if m.value, m.err = create(); isShortage(m.err) {
			e.mu.Lock()
			delete(e.memos, key)
			e.mu.Unlock()
		}
		close(m.done)
	}
	<-m.done
	value, _ := m.value.(V)
	return value, m.err
}

// forgetFailures lets once try again. When not even the last resort builds, the
// cause may well be one that passes, whatever the driver calls it.
func (e *engine) forgetFailures() {
	e.mu.Lock()
	defer e.mu.Unlock()
	maps.DeleteFunc(e.memos, func(_ any, m *memo) bool {
		select {
		case <-m.done:
			return m.err != nil
		default:
			return false
		}
	})
}

// program builds source, after common.cl, for e's types.
func (e *engine) program(source, flags string) (*program.Program, error) {
	type key struct{ source, flags string }
	return once(e, key{source, flags}, func() (*program.Program, error) {
		return program.Build(e.ctx, commonSource+"#line 1\n"+source, &program.Options{
			// -w: some compilers print their count of warnings on the process's stderr.
			Flags:    fmt.Sprintf("-w -DIN_%s -DOUT_%s %s", scalars[e.in].macro, scalars[e.out].macro, flags),
			CacheDir: e.cacheDir,
			Devices:  []*cl.Device{e.dev},
			// The typedefs are this package's own, and asking about them costs a second build.
			SkipLayoutChecks: true,
		})
	})
}

// builtKernel is a kernel with its limits as built.
type builtKernel struct {
	*kernel.Kernel
	maxGroup int
	localMem uint64
}

func (e *engine) builtKernel(source, flags, name string) (builtKernel, error) {
	type key struct{ source, flags, name string }
	return once(e, key{source, flags, name}, func() (k builtKernel, err error) {
		p, err := e.program(source, flags)
		if err != nil {
			return k, err
		}
		if k.Kernel, err = kernel.New(p, name); err != nil {
			return k, err
		}
		if k.maxGroup, err = info.KernelWorkGroupSize.Get(k.Kernel, e.dev); err == nil {
			k.localMem, err = info.KernelLocalMemSize.Get(k.Kernel, e.dev)
		}
		if err != nil {
			return k, errors.Join(err, k.Close())
		}
		return k, nil
	})
}

// kernel returns a kernel of e.program that can run in groups of groupSize.
func (e *engine) kernel(source, flags, name string, groupSize int) (*kernel.Kernel, error) {
	tooLarge := func(limit int) error {
		return fmt.Errorf("as built, kernel %s allows %d work-items a group, not %d: %w", name, limit, groupSize, cl.ErrInvalidWorkGroupSize)
	}
	if ceiling := int(e.groupCeiling.Load()); ceiling > 0 && groupSize > ceiling {
		return nil, tooLarge(ceiling)
	}
	k, err := e.builtKernel(source, flags, name)
	switch {
	case err != nil:
		return nil, err
	case groupSize > k.maxGroup:
		// Some drivers allow no kernel what the device reports. The simplest kernel
		// shows that, and saves building every large variant in vain.
		if simplest, err := e.scaler(); err == nil {
			e.groupCeiling.Store(int64(simplest.maxGroup))
		}
		return nil, tooLarge(k.maxGroup)
	case k.localMem > uint64(e.localMem) && !e.class.moreLocalMem:
		return nil, fmt.Errorf("as built, kernel %s needs %d bytes of local memory, of %d: %w", name, k.localMem, e.localMem, errOverLimit)
	}
	return k.Kernel, nil
}

// scalarArg returns v as an argument of type acc_t.
func (e *engine) scalarArg(v float64) any {
	if e.acc == f64 {
		return kernel.Double(v)
	}
	return float32(v)
}
