package kernel

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"weak"

	"github.com/opencl/opencl/cl"
	"github.com/opencl/opencl/cl/internal/core"
	"github.com/opencl/opencl/cl/internal/cval"
	"github.com/opencl/opencl/cl/internal/errs"
	"github.com/opencl/opencl/cl/internal/object"
	"github.com/opencl/opencl/cl/internal/query"
	"github.com/opencl/opencl/cl/program"
	"github.com/opencl/opencl/cl/raw"
)

// Kernel is a function of a program that the host can launch, with the arguments that were last set
// (cl_kernel). It keeps those arguments from the garbage collector, but if one is closed, a later launch
// gives [cl.ErrClosed]. Goroutines may share a Kernel if each passes its arguments to Enqueue.
type Kernel core.Handle[state]

type state struct {
	object.Kernel
	name       string // as in the source
	driverName string
	// staticLocal is CL_KERNEL_LOCAL_MEM_SIZE, before any argument, on each device
	// that the program was built for.
	staticLocal map[*core.Device]uint64

	// Control sets both, since its function may give the driver other arguments. lent is cleared once the
	// arguments have been marked as in doubt.
	lent, everLent atomic.Bool

	lacksLayouts atomic.Bool // some parameter is a struct or a typedef whose layout is still to be asked for

	// Guarded by lock.
	params   []param
	latest   *argumentSet // stands for the current arguments
	spares   []*argumentSet
	indirect []*object.Memory // from SetSVMPointers
	isShared bool             // with C or another handle, which may set arguments between any two calls
	hadSVM   bool             // the driver's kernel has been given SVM as an argument
	lastFit  placement        // the last placement that passed fits

	isWeak, areArgsWeak bool // see weak.go
}

func (k *Kernel) state() *state { return core.State(k) }

// New returns the kernel of this name in p, ready to launch with [Kernel.Enqueue]
// (clCreateKernel).
func New(p *program.Program, name string) (*Kernel, error) {
	const op = "clCreateKernel"
	s, err := holdExecutable(op, p)
	if err != nil {
		return nil, err
	}
	defer s.Drop()
	cName, err := cval.CString(op, "the name", name)
	if err != nil {
		return nil, err
	}
	id, err := raw.CreateKernel(s.ID(), cName)
	if prefix := namePrefix(s); prefix != "" && errors.Is(err, cl.ErrInvalidKernelName) {
		id, err = raw.CreateKernel(s.ID(), &[]byte(prefix + name + "\x00")[0])
	}
	if errors.Is(err, cl.ErrInvalidKernelName) {
		names, _ := query.String(query.Of(raw.GetProgramInfo, s.ID(), raw.PROGRAM_KERNEL_NAMES)) // only for the message
		if slices.Contains(strings.Split(names, ";"), name) && name != "" {
			return nil, errs.Refuse(op, cl.ErrInvalidKernelName, "the program has a kernel %q, but the driver cannot make it", name)
		}
		return nil, errs.Refuse(op, cl.ErrInvalidKernelName, "there is no kernel %q among %q", name, names)
	}
	if err != nil {
		return nil, err
	}
	return own(s, id)
}

// namePrefix returns what p's driver puts before the names of some kernels.
func namePrefix(p *object.Program) string {
	if p.Context.Devices[0].Faults.PrefixesBuiltinNames {
		return "_cl_"
	}
	return ""
}

// All makes each of p's kernels, and returns them by name (clCreateKernelsInProgram).
// [CloseAll] closes them.
func All(p *program.Program) (map[string]*Kernel, error) {
	s, err := holdExecutable("clCreateKernelsInProgram", p)
	if err != nil {
		return nil, err
	}
	defer s.Drop()
	ids, err := s.CreateKernels()
	kernels := map[string]*Kernel{}
	for _, id := range ids {
		k, ownErr := own(s, id)
		kernels[k.Name()], err = k, cmp.Or(err, ownErr)
	}
	if err != nil {
		_ = CloseAll(kernels)
		return nil, err
	}
	return kernels, nil
}

// CloseAll closes each of the kernels, as [All] returns them, and joins the errors.
func CloseAll(kernels map[string]*Kernel) (err error) {
	for _, k := range kernels {
		err = errors.Join(err, k.Close())
	}
	return err
}

func holdExecutable(op string, p *program.Program) (*object.Program, error) {
	s, err := core.Hold(core.State(p), op, core.ProgramKind)
	if err == nil && !s.Executable {
		s.Drop()
		return nil, errs.Refuse(op, cl.ErrInvalidProgramExecutable, "the program must be linked first")
	}
	return s, err
}

// own takes over id, a kernel of p, and releases it on failure.
func own(p *object.Program, id raw.Kernel) (*Kernel, error) {
	s := &state{staticLocal: map[*core.Device]uint64{}}
	s.Program, s.latest = p, &argumentSet{kernel: s}
	name, params, err := p.Signature(id)
	for _, d := range p.Devices {
		size, sizeErr := query.Scalar[uint64](query.About(raw.GetKernelWorkGroupInfo, id, d.ID(), raw.KERNEL_LOCAL_MEM_SIZE))
		s.staticLocal[d], err = size, cmp.Or(err, sizeErr)
	}
	if err != nil {
		_ = raw.ReleaseKernel(id)
		return nil, err
	}
	s.name, s.driverName = strings.TrimPrefix(name, namePrefix(p)), name
	for _, declared := range params {
		s.params = append(s.params, newParam(declared, p.MayBeIL))
		if declared.UserType() != "" {
			s.lacksLayouts.Store(true)
		}
	}
	renewed := new(atomic.Uintptr)
	s.Renewed = renewed
	s.Own(core.Resource{Kind: core.KernelKind, Raw: uintptr(id), Context: p.Context, Parent: &p.Ref, Release: func(uintptr) (err error) {
		lenders.Delete(cmp.Or(raw.Kernel(renewed.Load()), id))
		if second := renewed.Load(); second != 0 {
			err = raw.ReleaseKernel(raw.Kernel(second))
		}
		return errors.Join(err, raw.ReleaseKernel(id))
	}})
	return core.Wrap[Kernel](s), nil
}

// lenders maps each raw.Kernel that Control has lent to a weak.Pointer[state], until its release. FromRaw
// uses it to tell the first handle that the kernel is now shared.
var lenders sync.Map

// FromRaw returns a handle of a kernel that C or package raw made, for the caller to close
// (clRetainKernel). Setting arguments is not thread-safe, so the cl_kernel must have no other user during
// a call. A launch that waits for a user event is given to the driver at once, as by [cl.Queue.Control],
// instead of waiting in Go.
func FromRaw(id raw.Kernel) (*Kernel, error) {
	if id == 0 {
		return nil, errs.Closed("FromRaw", core.KernelKind)
	}
	programID, err := query.Scalar[raw.Program](query.Of(raw.GetKernelInfo, id, raw.KERNEL_PROGRAM))
	if err != nil {
		return nil, err
	}
	p := new(object.Program)
	if err := p.OwnRaw(programID); err != nil {
		return nil, err
	}
	defer p.Close() // the kernel keeps it
	if err := raw.RetainKernel(id); err != nil {
		return nil, err
	}
	k, err := own(p, id)
	if err != nil {
		return nil, err
	}
	k.state().isShared = true
	if lender, ok := lenders.Load(id); ok {
		if s := lender.(weak.Pointer[state]).Value(); s != nil {
			s.lock()
			s.isShared = true
			s.unlock()
		}
	}
	k.state().everLent.Store(true)
	clear(k.state().staticLocal) // the driver's figure includes arguments that are set
	return k, nil
}

// renew replaces the driver's kernel with one that has no arguments. It needs Mu.
func (s *state) renew() error {
	id, err := s.createAnother()
	if err != nil {
		return err
	}
	if s.Renewed.Load() != 0 {
		_ = raw.ReleaseKernel(s.ID()) // the launch can go on without that
	}
	s.Renewed.Store(uintptr(id))
	for i := range s.params {
		s.params[i].stale = true
	}
	s.hadSVM = false
	return nil
}

func (s *state) createAnother() (raw.Kernel, error) {
	return raw.CreateKernel(s.Program.ID(), &[]byte(s.driverName + "\x00")[0])
}

// locked calls f with k held and locked.
func (k *Kernel) locked(op string, f func(*state) error) error {
	s, err := core.Hold(k.state(), op, core.KernelKind)
	if err != nil {
		return err
	}
	defer s.Drop()
	s.lock()
	defer s.unlock()
	return f(s)
}

// Clone returns a second kernel with the same arguments, as clCloneKernel does. It
// works before OpenCL 2.1 too, and copies nothing that was set through Control.
func (k *Kernel) Clone() (clone *Kernel, err error) {
	err = k.locked("clCloneKernel", func(s *state) error {
		// A new kernel gets the arguments at its first launch, which checks that they
		// are open. The driver's own copy could touch released ones.
		id, err := s.createAnother()
		if err != nil {
			return err
		}
		if clone, err = own(s.Program, id); err != nil {
			return err
		}
		for i := range s.params {
			clone.state().params[i].current.copyFrom(s.params[i].current)
		}
		clone.state().indirect = s.indirect
		return nil
	})
	return clone, err
}

// Name returns the name that the source gives k (CL_KERNEL_FUNCTION_NAME).
func (k *Kernel) Name() string {
	if s := k.state(); s != nil {
		return s.name
	}
	return ""
}

// Control lends the driver's handle to f, for package raw or a C library (cl_kernel). It
// is valid until f returns. If f sets arguments, nothing else may use k meanwhile, and
// those stay in force until they are set again. Launches of k that wait in Go are first given
// to the driver, as by [cl.Queue.Control].
func (k *Kernel) Control(f func(raw.Kernel) error) error {
	s := k.state()
	if err := core.HoldForControl(core.RefOf(s), core.KernelKind, f); err != nil {
		return err
	}
	defer s.Drop()
	// A launch that is submitted later would undo what f sets.
	if err := s.Context.HandOverUsers(&s.Ref); err != nil {
		return err
	}
	s.lock()
	s.everLent.Store(true)
	id := s.ID()
	var reachable []*core.Ref // by a launch that f makes
	for i := range s.params {
		if object := s.params[i].current.object; object.TryHold() {
			defer object.Drop()
			reachable = append(reachable, object)
		}
	}
	if !s.isShared {
		lenders.Store(id, weak.Make(s))
	}
	s.unlock()
	for _, object := range reachable {
		if err := object.ZeroNow(); err != nil {
			return err
		}
		object.Lend()
	}
	defer s.lent.Store(true)
	return f(id)
}

// Close releases the kernel (clReleaseKernel). Launches that are enqueued still run.
func (k *Kernel) Close() error { return core.RefOf(k.state()).Close() }

// explain puts the kernel and its parameter i in front of the cause of err.
func (s *state) explain(i int, err error) error {
	op := setArgOp
	if e := (*cl.Error)(nil); errors.As(err, &e) {
		op, err = e.Op, e.Err
	}
	return &cl.Error{Op: op, Err: fmt.Errorf("kernel %s, argument %d%s: %w", s.name, i, s.params[i].describe(), err)}
}
