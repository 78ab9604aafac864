// Package kernel launches the kernels of a program, with arguments that it checks. For
// kernel void scale(global float *x, int n, float a), in groups of 64:
//
//	scale, err := kernel.New(prog, "scale")
//	defer scale.Close()
//	err = scale.Enqueue(q, kernel.Global(n).Local(64).Padded(), x, n, 2.5)
//	err = x.Read(q, 0, xs) // waits for the launch
//
// To have arguments checked at compile time, let the tool cmd/clgen write the launches.
//
// # Arguments
//
// Each argument is checked against its parameter:
//
//	global or constant T*   *memory.Buffer or *memory.SVM of T's scalar type, or kernel.Null{}
//	local T*                kernel.Local[T], which counts elements, or kernel.LocalMem, which counts bytes
//	image2d_t, …            *memory.Image of that type, whose flags allow the parameter's access
//	sampler_t, pipe         *memory.Sampler, *memory.Pipe
//	queue_t                 an on-device *cl.Queue
//	char … ulong            int8 … uint64
//	half, float, double     cl.Half, float32, kernel.Double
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
// # Structs and typedefs
//
// When a kernel of a program first gets an argument for a struct, an enum or a typedef, or for a pointer
// to one, the compiler is asked for the size, alignment and scalar type of all such parameters, and for
// the members of their structs. That is a second build, and for structs a small launch on a queue of its
// own. A source with a union takes a third build. The build cache keeps the answer, and
// program.Options.SkipLayoutChecks turns these checks off. Then:
//
//   - A value must have the type's size. So must a buffer's elements, if they are structs.
//   - A Go struct's fields must lie where the device has members of their size and kind, which
//     is integer or float. The error names the field and both offsets.
//   - A typedef of a scalar or a vector takes what that type takes, an int or a float64 too,
//     and also integers of the other sign.
//   - A buffer of bytes suits any such pointer. A buffer of other numbers suits a pointer to a struct.
//
// Padding may be a named field in Go or in C, and one wide integer may stand for several narrow ones. An
// array of bytes matches any members, as does a field named _, Pad, Reserved or the like. Members' names
// are not known, so two of one type can be exchanged unnoticed. If a struct has a union in it or exceeds 8
// KiB, only its size is checked.
//
// Only the kind of argument is checked if the compiler cannot be asked: for a program that is linked, or
// made of binaries or SPIR-V, or whose included files are unknown or have changed. Nothing is checked if
// the driver has no argument metadata, as for some binaries. In both cases an int or a float64 is refused
// as ambiguous.
package kernel
