// Package kernel launches the kernels of a program.
//
// # Arguments
//
// Each argument is checked against its parameter:
//
//	global or constant T*   *memory.Buffer or *memory.SVM of T's scalar type, or [Null]
//	local T*                [LocalMem]
//	image2d_t, …            *memory.Image of that type
//	sampler_t, pipe         *memory.Sampler, *memory.Pipe
//	queue_t                 an on-device *cl.Queue
//	char … ulong            int8 … uint64
//	half, float, double     cl.Half, float32, [Double]
//	float4, …               [4]float32, …; a float3 value takes three elements or four
//	a struct or a typedef   a value of the same layout
//
// A buffer may group the scalars in another way than the pointer does, as one of float32
// for a float4*, provided that one element size divides the other. In memory a float3 is
// as large as a float4.
//
// An int or a float64, as Go's untyped constants are, converts to any scalar type
// that can hold its value; conversion to a floating-point type may round.
//
// OpenCL does not tell what a typedef or a struct is, so there, and for pointers to one,
// only the kind of argument is checked; and nothing is if the driver has no argument metadata, as for
// some binaries. In both cases an int or a float64 is refused as ambiguous.
package kernel
