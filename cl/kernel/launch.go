package kernel

import (
	"errors"
	"fmt"
	"reflect"
	"slices"
	"unsafe"

	"github.com/opencl/opencl/cl"
	"github.com/opencl/opencl/cl/internal/clversion"
	"github.com/opencl/opencl/cl/internal/command"
	"github.com/opencl/opencl/cl/internal/core"
	"github.com/opencl/opencl/cl/internal/errs"
	"github.com/opencl/opencl/cl/internal/object"
	"github.com/opencl/opencl/cl/internal/query"
	"github.com/opencl/opencl/cl/memory"
	"github.com/opencl/opencl/cl/raw"
)

const launchOp = "clEnqueueNDRangeKernel"

// Enqueue sets all arguments and launches k for each work-item of r, as one step
// (clEnqueueNDRangeKernel). Without args it uses those already set. The package's
// documentation lists what each parameter takes.
//
// An argument that has not changed is not set again. A launch allocates nothing unless it records its
// event; one that uses SVM allocates now and then. The first launch with a struct or a typedef waits for
// the compiler to tell their layouts.
func (k *Kernel) Enqueue(t cl.Target, r Range, args ...any) error {
	s := k.state()
	if s != nil && s.lacksLayouts.Load() && len(args) > 0 {
		s.learnLayouts()
	}
	return command.Run(t, launchOperation, core.Async, func(c *core.Command) error {
		if err := c.Use(core.RefOf(s), core.KernelKind, 0); err != nil {
			return err
		}
		if err := r.check(launchOp); err != nil {
			return err
		}
		if err := r.suits(c.Queue.Device); err != nil {
			return err
		}
		s.lock()
		defer s.unlock()
		if err := s.bind(c, args); err != nil {
			return err
		}
		if s.Context.Checker != nil {
			s.nameOperands(c, args)
		}
		if r.isEmpty() { // which drivers before OpenCL 2.1 refuse
			c.Skip()
			return nil
		}
		s.latest.launches++
		c.Grid, c.Detail, c.Kernel = r.grid(), s.latest, s.name
		return nil
	})
}

var launchOperation = &core.Operation{Name: launchOp, Type: raw.COMMAND_NDRANGE_KERNEL, Call: callLaunch}

func callLaunch(c *core.Command) error {
	args := c.Detail.(*argumentSet)
	s := args.kernel
	s.lock()
	defer s.unlock()
	err := s.launch(c, args)
	// The workaround for RemembersSVMArguments is a new kernel. That would lack any arguments set through Control.
	if err != nil && s.hadSVM && c.Queue.Device.Faults.RemembersSVMArguments && errs.Is(err, cl.ErrInvalidKernelArgs) && !s.everLent.Load() {
		if err = s.renew(); err == nil {
			err = s.launch(c, args)
		}
	}
	s.endLaunch(args)
	return err
}

func (s *state) launch(c *core.Command, args *argumentSet) (err error) {
	if args == s.latest {
		err = s.sendLatest()
	} else {
		defer s.restoreLatest()
		err = s.sendEarlier(args)
	}
	if err != nil {
		return err
	}
	g := &c.Grid
	err = raw.EnqueueNDRangeKernel(c.ID(), s.ID(), uint32(g.Global.N), array(&g.Offset), array(&g.Global), array(&g.Local), c.NumWait(), c.Waits(), c.EventOut())
	if err != nil {
		return s.explainLaunch(c.Queue.Device, rangeOf(g), err)
	}
	return nil
}

// bind checks args, or the current arguments if there are none, and makes the objects among them operands
// of c. Only if all pass do they become the current arguments and go to the driver, which checks them too.
func (s *state) bind(c *core.Command, args []any) error {
	if len(args) != 0 && len(args) != len(s.params) {
		return errs.Refuse(launchOp, cl.ErrInvalidKernelArgs, "kernel %s has %d parameters, and got %d arguments", s.name, len(s.params), len(args))
	}
	s.doubtArgumentsIfLent()
	c.NeedsHandover = s.isShared
	localMem := 0
	for i := range s.params {
		p := &s.params[i]
		a := p.current
		if p.isStaged = len(args) > 0 && (p.inDoubt || !a.wasMadeFrom(args[i])); p.isStaged {
			if err := p.stage(args[i], s.Context); err != nil {
				return s.explain(i, err)
			}
			a = p.staged
		} else if p.inDoubt || !a.set {
			c.NeedsHandover = true
		}
		if !a.set && !s.everLent.Load() {
			return s.explain(i, errs.Refuse(launchOp, cl.ErrInvalidKernelArgs, "it has not been set"))
		}
		if a.object != nil {
			if err := c.Use(a.object, a.object.Kind, p.access); err != nil {
				return s.explain(i, err)
			}
		}
		localMem += a.local
	}
	if here := (placement{c.Queue.Device, localMem}); here != s.lastFit {
		if err := s.fits(here.device, uint64(localMem)); err != nil {
			return err
		}
		s.lastFit = here
	}
	for _, m := range s.indirect {
		if err := c.Use(&m.Ref, core.SVMKind, core.Reads|core.Writes); err != nil {
			return err
		}
	}
	for i := range s.params {
		p := &s.params[i]
		if p.isStaged {
			s.commit(p)
		}
		if !p.stale {
			continue
		}
		if err := s.sendCurrent(i); err != nil {
			return err
		}
	}
	return nil
}

// placement is a device, and the local memory that a launch's arguments take there.
type placement struct {
	device   *core.Device
	localMem int
}

// fits refuses a device that the kernel was not built for, or that has too little local memory. PoCL
// aborts the process in either case.
func (s *state) fits(d *core.Device, localArgs uint64) error {
	if err := s.Program.BuiltFor(launchOp, d); err != nil {
		return err
	}
	// NVIDIA's GPUs run static arrays larger than the limit that they report.
	if localArgs == 0 && d.Type&raw.DEVICE_TYPE_CPU == 0 {
		return nil
	}
	if need := s.staticLocal[d] + localArgs; need > d.LocalMem {
		return errs.Refuse(launchOp, cl.ErrOutOfResources, "kernel %s needs %d bytes of local memory, and %s has %d", s.name, need, d.Name, d.LocalMem)
	}
	return nil
}

// explainLaunch adds the kernel and the sizes to the driver's error.
func (s *state) explainLaunch(d *core.Device, r Range, err error) error {
	what := fmt.Sprintf("kernel %s, global size %v", s.name, r.global.Values[:r.global.N])
	if r.local.N > 0 {
		what += fmt.Sprintf(", local size %v", r.local.Values[:r.local.N])
	}
	if errors.Is(err, cl.ErrInvalidWorkGroupSize) || errors.Is(err, cl.ErrInvalidWorkItemSize) {
		what += s.brokenRule(d, r)
	}
	return &cl.Error{Op: launchOp, Err: fmt.Errorf("%s: %w", what, errors.Unwrap(err))}
}

// brokenRule says why the driver refused r's local size, or nothing if it cannot tell.
func (s *state) brokenRule(d *core.Device, r Range) string {
	// A query that fails gives zeros, which rule out nothing.
	ask := func(key uint32) query.Func { return query.About(raw.GetKernelWorkGroupInfo, s.ID(), d.ID(), key) }
	required, _ := query.Scalar[[3]int](ask(raw.KERNEL_COMPILE_WORK_GROUP_SIZE))
	limit, _ := query.Scalar[int](ask(raw.KERNEL_WORK_GROUP_SIZE))
	sideLimits, _ := query.Slice[int](d.Ask(raw.DEVICE_MAX_WORK_ITEM_SIZES))

	local, whole := r.local.Values[:r.local.N], [3]int{1, 1, 1}
	if copy(whole[:], local); required[0] != 0 && (whole != required || len(local) == 0) {
		return fmt.Sprintf("; the kernel's reqd_work_group_size is %v, which Range.Local must give", required)
	}
	if items := r.local.product(); limit > 0 && items > limit {
		return fmt.Sprintf("; that is %d work-items in a group, and this kernel can have at most %d on %s", items, limit, d.Name)
	}
	for i, size := range local {
		if i < len(sideLimits) && size > sideLimits[i] {
			return fmt.Sprintf("; in dimension %d the local size can be at most %d on %s", i, sideLimits[i], d.Name)
		}
	}
	for i, size := range local {
		if r.global.Values[i]%size != 0 {
			return fmt.Sprintf("; in dimension %d, %d does not divide %d; Range.Padded rounds the global size up", i, size, r.global.Values[i])
		}
	}
	return ""
}

const execInfoOp = "clSetKernelExecInfo"

// SetSVMPointers names the allocations that k reaches through pointers stored in memory
// (clSetKernelExecInfo with CL_KERNEL_EXEC_INFO_SVM_PTRS). They replace any named before,
// and are kept as arguments are.
func (k *Kernel) SetSVMPointers(allocations ...memory.AnySVM) error {
	return k.locked(execInfoOp, func(s *state) error {
		var indirect []*object.Memory
		for _, a := range allocations {
			if a != nil && !object.IsMemoryHandle(reflect.TypeOf(a)) {
				return errs.Invalid(execInfoOp, "got %T; pass the *memory.SVM itself", a)
			}
			v := any(a)
			m, err := core.Hold(object.MemoryBehind(dataOf(&v)), execInfoOp, core.SVMKind)
			if err != nil {
				return err
			}
			defer m.Drop()
			if err := s.Context.Owns(execInfoOp, &m.Ref); err != nil {
				return err
			}
			indirect = append(indirect, m)
		}
		if len(indirect) == 0 && len(s.indirect) > 0 {
			// Drivers refuse an empty list, and would keep the old pointers.
			return errs.Invalid(execInfoOp, "the list can be replaced, but not emptied")
		}
		s.beforeChange()
		s.indirect = indirect
		return nil
	})
}

// sendSVMPointers gives the driver the allocations of SetSVMPointers.
func (s *state) sendSVMPointers(indirect []*object.Memory) error {
	if len(indirect) == 0 {
		return nil
	}
	pointers := make([]unsafe.Pointer, len(indirect))
	for i, m := range indirect {
		pointers[i] = m.Pointer
	}
	size := uintptr(len(pointers)) * unsafe.Sizeof(pointers[0])
	return raw.SetKernelExecInfo(s.ID(), raw.KERNEL_EXEC_INFO_SVM_PTRS, size, unsafe.Pointer(&pointers[0]))
}

// SuggestedLocalSize returns the local size that a launch of r on q would get if it had
// none (clGetKernelSuggestedLocalWorkSize, or its form in
// cl_khr_suggested_local_work_size). All arguments must be set.
func (k *Kernel) SuggestedLocalSize(q *cl.Queue, r Range) (size []int, err error) {
	const op = "clGetKernelSuggestedLocalWorkSize"
	// It is checked as a launch is, and then skipped.
	err = command.Run(q, &core.Operation{Name: op}, core.Async, func(c *core.Command) error {
		s, d := k.state(), c.Queue.Device
		c.Skip()
		if err := c.Use(core.RefOf(s), core.KernelKind, 0); err != nil {
			return err
		}
		if err := r.check(op); err != nil {
			return err
		}
		if r.isEmpty() {
			return errs.Refuse(op, cl.ErrInvalidGlobalWorkSize, "the range is empty, and so has no local size")
		}
		suggest := raw.GetKernelSuggestedLocalWorkSize
		if d.Has("cl_khr_suggested_local_work_size") { // it needs no new ICD loader
			suggest = d.Platform.Extensions.GetKernelSuggestedLocalWorkSizeKHR
		} else if d.Version < clversion.V31 {
			return errs.Unsupported(op, "%s offers neither OpenCL 3.1 nor cl_khr_suggested_local_work_size", d.Name)
		}
		s.lock()
		defer s.unlock()
		if err := s.bind(c, nil); err != nil {
			return err
		}
		g := &c.Grid
		*g = r.grid()
		g.Offset.N, g.Local.N = g.Global.N, g.Global.N // rusticl 25 refuses a NULL offset
		err := suggest(c.ID(), s.ID(), uint32(g.Global.N), array(&g.Offset), array(&g.Global), array(&g.Local))
		if err == nil {
			size = slices.Clone(g.Local.Values[:g.Local.N])
		}
		return err
	})
	return size, err
}
