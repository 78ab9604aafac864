// Package raw is the OpenCL C API, one to one, generated from the Khronos
// registry. It checks nothing and owns nothing: misuse crashes as it does in
// C. Most programs want package cl, whose handles reach this one through
// their Control methods. What each function does is in the OpenCL specification,
// under its C name.
//
//	var platforms uint32
//	err := raw.GetPlatformIDs(0, nil, &platforms)
//	err = q.Control(func(id raw.CommandQueue) error { return raw.Flush(id) })
//
// # Names
//
// Functions and constants keep C's spelling without its prefix: clFinish is
// [Finish] and CL_DEVICE_NAME is [DEVICE_NAME]. Constants are untyped. Handles
// and structs are Go types, such as [Mem] for cl_mem; other typedefs are the
// integers they stand for, with uintptr for size_t and intptr_t. Extension
// functions are methods of [Extensions].
//
// # Errors
//
// A cl_int result or an errcode_ret parameter becomes an error: nil for
// CL_SUCCESS, otherwise an [*Error] around the [Code]. Every function can also
// fail with [ErrNoLibrary], or with [errors.ErrUnsupported] if the library
// lacks its symbol. A symbol proves nothing about the driver behind it, which
// may crash: ask the device for a capability before using it.
//
// # Pointers
//
// A call allocates nothing, but what its pointer arguments refer to escapes to
// the heap, where it cannot move. That memory is kept alive until the call
// returns. If the driver uses it for longer, as in a non-blocking transfer,
// hold it with a [runtime.Pinner]. A callback parameter takes the result of
// purego.NewCallback, and its user_data is an integer, such as a key of a map.
package raw
