// Package memory holds what kernels read and write: buffers, images, samplers,
// pipes and shared virtual memory.
//
//	x, err := memory.NewBufferFrom(ctx, memory.ReadWrite, []float32{1, 2, 3})
//	defer x.Close()
//	err = x.EnqueueFill(q, 0, 2, -1) // two elements, from the first
//	values := make([]float32, x.Len())
//	err = x.Read(q, 0, values) // [-1 -1 3]
//
// Offsets, lengths and pitches count elements, not bytes. An element type is a
// number of a fixed size, or an array or struct of such numbers; [4]float32 is
// OpenCL's float4. Types that hold a pointer, an int, a uint or a bool are refused.
//
// For images, start at [UploadPicture], which takes an image.Image, or at [NewImage].
//
// New memory is zero, unless it is made [Uninitialized].
//
// A transfer named Enqueue… owns its slice until its command has ended: the caller need not keep a
// reference to the slice, but must not read or write it meanwhile. A transfer of no elements does nothing.
// A range outside its object is an error before the driver sees it.
package memory
