package hook

import "reflect"

// gemm and algo need these of the binding, beyond its public API. The binding sets them as it starts.
// Their arguments are its handles, whose packages import this one.
var (
	// WeakenArguments stops a *kernel.Kernel from keeping its arguments from the collector. It is for
	// a kernel whose every launch gives them all.
	WeakenArguments func(kernel any)

	// SkipZeroing has a *memory.Pool make its buffers Uninitialized, as scratch that no user sees.
	SkipZeroing func(pool any)

	// ProfileFrom has the profile of one *cl.Event begin with that of another, which came before it.
	ProfileFrom func(last, first any)

	// ElementType returns the T of a *memory.Buffer[T], which may be nil.
	ElementType func(buffer any) reflect.Type

	// Distance is memory.Distance for buffers whose types are known only as the program runs.
	Distance func(a, b any) (bytes int, related bool)

	// IsChecked reports whether OPENCL_CHECK looks at a *cl.Context.
	IsChecked func(context any) bool
)

// Part is a kernel's argument in a context that is checked: a buffer, of which the kernel is to use only some elements.
type Part struct {
	Buffer                   any
	Name                     string
	Offset, Len, ElementSize int
	IsWritten                bool
}
