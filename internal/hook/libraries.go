package hook

import "reflect"

// These are what gemm and algo need from the binding beyond its public API. The binding's packages set them during
// initialisation. The parameters are of type any because those packages import this one.
var (
	// WeakenArguments lets the garbage collector free the objects that are set as a *kernel.Kernel's arguments. It is
	// for a kernel whose every launch passes all of its arguments.
	WeakenArguments func(kernel any)

	// SkipZeroing makes a *memory.Pool allocate its buffers Uninitialized. It is for scratch memory that no user sees.
	SkipZeroing func(pool any)

	// ProfileFrom makes the profile of the *cl.Event last start where that of the earlier event first does, so that it
	// covers a chain of commands.
	ProfileFrom func(last, first any)

	// ElementType returns the T of a *memory.Buffer[T], even of a nil one.
	ElementType func(buffer any) reflect.Type

	// Distance is memory.Distance for buffers whose element types are known only at run time.
	Distance func(a, b any) (bytes int, related bool)

	// IsChecked reports whether OPENCL_CHECK is on for a *cl.Context.
	IsChecked func(context any) bool
)

// Part is passed to a kernel in place of a buffer when OPENCL_CHECK is on. It tells the checker which elements the
// kernel may use, and whether it writes them.
type Part struct {
	Buffer                   any
	Name                     string
	Offset, Len, ElementSize int
	IsWritten                bool
}
