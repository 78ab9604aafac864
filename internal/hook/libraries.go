package hook

// gemm and algo need these of the binding, beyond its public API. The binding sets them as it starts.
// Their arguments are its handles, whose packages import this one.
var (
	// WeakenArguments stops a *kernel.Kernel from keeping its arguments from the collector. It is for
	// a kernel whose every launch gives them all.
	WeakenArguments func(kernel any)

	// SkipZeroing has a *memory.Pool make its buffers Uninitialized.
	SkipZeroing func(pool any)

	// ProfileFrom has the profile of one *cl.Event begin with that of another, which came before it.
	ProfileFrom func(last, first any)
)
