package raw

import (
	"sync"
	"unsafe"

	"github.com/ebitengine/purego"

	"github.com/opencl/opencl/internal/hook"
)

// Sizes and handles are 64 bits wide throughout; other targets fail here.
const _ = unsafe.Sizeof(uintptr(0)) - 8

// symbol is a C function's name and the version or extension that brings it.
type symbol struct{ name, origin string }

// entry is a resolved function, or the reason why there is none.
type entry struct {
	*symbol
	addr uintptr
	err  error
}

// frame holds one call's arguments on the heap. It is pooled because
// purego.SyscallN would otherwise allocate its argument list.
type frame struct {
	args     [16]uintptr
	pointers [16]unsafe.Pointer
	kept     int
	code     Code // errcode_ret
}

var frames = sync.Pool{New: func() any { return new(frame) }}

func newFrame() *frame { return frames.Get().(*frame) }

// pointer passes p as a word. Storing p keeps its target alive and off the
// stack, which may move before the call or, in a callback, during it.
func (f *frame) pointer(p unsafe.Pointer) uintptr {
	f.pointers[f.kept] = p
	f.kept++
	return uintptr(p)
}

// call makes the call with the first n of f.args and gives up the frame.
func (f *frame) call(e entry, n int) (result uintptr, code Code) {
	f.code = SUCCESS
	if e.err == nil {
		if h := hook.Current.Load(); h != nil {
			result = f.intercept(*h, e, n)
		} else {
			result, _, _ = purego.SyscallN(e.addr, f.args[:n]...)
		}
	}
	code = f.code
	clear(f.pointers[:f.kept])
	f.kept = 0
	frames.Put(f)
	return result, code
}

func (f *frame) intercept(h hook.Func, e entry, n int) uintptr {
	return h(e.name, f.args[:n], func() uintptr {
		result, _, _ := purego.SyscallN(e.addr, f.args[:n]...)
		return result
	})
}

func (e entry) result(code Code) error {
	switch {
	case e.err != nil:
		return &Error{e.name, e.err}
	case code != SUCCESS:
		return &Error{e.name, code}
	}
	return nil
}

// status calls a function that returns a cl_int.
func (f *frame) status(e entry, args ...uintptr) error {
	r, _ := f.call(e, copy(f.args[:], args))
	return e.result(Code(r))
}

// create calls a function whose last parameter is errcode_ret.
func (f *frame) create(e entry, args ...uintptr) (uintptr, error) {
	n := copy(f.args[:], args)
	f.args[n] = uintptr(unsafe.Pointer(&f.code))
	r, code := f.call(e, n+1)
	return r, e.result(code)
}

// value calls a function that reports no status.
func (f *frame) value(e entry, args ...uintptr) (uintptr, error) {
	r, _ := f.call(e, copy(f.args[:], args))
	return r, e.result(SUCCESS)
}

// address turns a C result into a pointer. A plain conversion is fatal under
// checkptr when the driver hands back pinned Go memory, as a mapping can.
func address(r uintptr) unsafe.Pointer { return *(*unsafe.Pointer)(unsafe.Pointer(&r)) }
