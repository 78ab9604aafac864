package kernel_test

import (
	"encoding/binary"
	"errors"
	"fmt"
	"math"
	"testing"
	"unsafe"

	"github.com/opencl/opencl/cl"
	"github.com/opencl/opencl/cl/kernel"
	"github.com/opencl/opencl/cl/memory"
	"github.com/opencl/opencl/cl/program"
	"github.com/opencl/opencl/cl/raw"
	"github.com/opencl/opencl/internal/testutil/check"
)

// passes checks what a parameter of T's type receives for each good argument, and that
// it refuses each bad one.
func passes[T comparable](t *testing.T, extension string, good map[any]T, bad ...any) {
	name := check.Get(kernel.TypeName[T]())(t)
	t.Run(name, func(t *testing.T) {
		c, q := check.Queue(t, nil)
		src := `kernel void k(global T *out, T value) { *out = value; }`
		if extension != "" {
			if !q.Device().HasExtension(extension) {
				t.Skip("needs", extension)
			}
			src = "#pragma OPENCL EXTENSION " + extension + " : enable\n" + src
		}
		k, out := check.Kernel(t, c, src, "-DT="+name), check.Get(memory.NewBuffer[T](c, 0, 1))(t)
		for arg, want := range good {
			check.OK(t, k.Enqueue(q, kernel.Global(1), out, arg))
			check.Holds(t, q, out, want)
		}
		for _, arg := range bad {
			check.Fails(t, k.Enqueue(q, kernel.Global(1), out, arg), cl.ErrInvalidArgValue, "kernel k", name+" value", fmt.Sprintf("%T", arg))
		}
	})
}

type celsius float32

func TestValues(t *testing.T) {
	passes(t, "", map[any]int8{-128: -128, int8(5): 5}, 128, uint8(1))
	passes(t, "", map[any]uint8{255: 255, 3.0: 3}, 256, -1, 256.0, true)
	passes(t, "", map[any]int16{-32768: -32768}, 32768)
	passes(t, "", map[any]uint16{65535: 65535}, 65536)
	passes(t, "", map[any]int32{-7: -7, -1e6: -1000000, int32(2): 2}, 1<<40, 1<<31, 2.5, math.NaN(), uint32(1), int64(1), uint(1), "1")
	passes(t, "", map[any]uint32{1<<32 - 1: 1<<32 - 1}, -1, -1.0)
	passes(t, "", map[any]int64{math.MinInt: math.MinInt, int64(1 << 40): 1 << 40}, 0x1p63, math.Inf(-1))
	passes(t, "", map[any]uint64{0x1p63: 1 << 63, uint64(math.MaxUint64): math.MaxUint64}, -1)
	passes(t, "", map[any]float32{2.5: 2.5, 0.1: 0.1, 3: 3, celsius(4): 4, math.Inf(1): float32(math.Inf(1)), 1<<60 + 1<<36 + 1: 1<<60 + 1<<37},
		int32(1), 1e39, kernel.Double(1), kernel.LocalMem(4), kernel.Null{}, [2]float32{})
	passes(t, "cl_khr_fp64", map[any]float64{0.1: 0.1, 3: 3, kernel.Double(1e300): 1e300}, float32(1))
	passes(t, "cl_khr_fp16", map[any]cl.Half{1.5: cl.NewHalf(1.5), 2: cl.NewHalf(2), cl.NewHalf(3): cl.NewHalf(3)}, 1e5, uint16(1))
	passes(t, "", map[any][4]float32{[4]float32{1, 2, 3, 4}: {1, 2, 3, 4}}, 1.0, [3]float32{}, [4]int32{}, []float32{1, 2, 3, 4})
	passes(t, "", map[any][16]uint8{[16]uint8{15: 9}: {15: 9}}, 1)
	passes(t, "", map[any]complex64{complex64(1 + 2i): 1 + 2i, [2]float32{3, 4}: 3 + 4i}, 1i)
}

func TestVectorOfThree(t *testing.T) {
	c, q := check.Queue(t, nil)
	k := check.Kernel(t, c, `kernel void k(global int3 *out, int3 a, int3 b) { out->x = a.x + b.x; out->y = a.y + b.y; out->z = a.z + b.z; }`)
	out := check.Buffer(t, c, [4]int32{})
	check.OK(t, k.Enqueue(q, kernel.Global(1), out, [3]int32{1, 2, 3}, [4]int32{10, 20, 30}))
	got := [][4]int32{{}}
	check.OK(t, out.Read(q, 0, got))
	check.Computed(t, got[0][:3], 11, 22, 33)
	check.Fails(t, k.SetArg(0, check.Buffer(t, c, [3]int32{})), cl.ErrInvalidArgValue)
}

func TestPointers(t *testing.T) {
	c, q := check.Queue(t, nil)
	k := check.Kernel(t, c, `kernel void k(global float4 *out, constant char *text, global const int *optional) {
		*out = optional ? optional[get_global_id(0)] : text[1]; // Mesa 26 would load *optional before the test
	}`)
	out, text := check.Buffer[float32](t, c, 0, 0, 0, 0), check.Buffer(t, c, []byte("ab")...)
	check.OK(t, k.Enqueue(q, kernel.Global(1), out, text, kernel.Null{}))
	check.Holds(t, q, out, 'b', 'b', 'b', 'b')

	for _, arg := range []any{check.Buffer(t, c, [3]float32{}), check.Buffer(t, c, struct{ X, Y, Z float32 }{}), check.Buffer(t, c, struct{ X, Y float64 }{})} {
		check.Fails(t, k.SetArg(0, arg), cl.ErrInvalidArgValue, "want elements of [4]float32", "memory.Reinterpret")
	}
	check.OK(t, k.SetArg(0, check.Buffer(t, c, struct{ X, Y, Z, Mass float32 }{})))
	shifted := check.Get(memory.NewBufferFrom(c, memory.UseHostPtr, make([]float32, 1024)[1:]))(t)
	check.Fails(t, k.SetArg(0, shifted), cl.ErrInvalidArgValue, "multiple of 16")

	type wrapped struct{ *memory.Buffer[float32] }
	for _, arg := range []any{check.Buffer[int32](t, c, 0), uint64(8), 8, []float32{0}, kernel.LocalMem(4), wrapped{out}, &wrapped{out}, *out} {
		check.Fails(t, k.SetArg(0, arg), cl.ErrInvalidArgValue, "argument 0 (global float4* out)", fmt.Sprintf("%T", arg))
	}
	check.Fails(t, k.SetArg(2, nil), cl.ErrInvalidArgValue, "kernel.Null")
	check.Fails(t, k.SetArg(0, (*memory.Buffer[float32])(nil)), cl.ErrClosed, "kernel.Null")
	check.Fails(t, k.SetArg(3, out), cl.ErrInvalidArgIndex)
}

func TestLocalMemory(t *testing.T) {
	c, q := check.Queue(t, nil)
	k := check.Kernel(t, c, `kernel void k(global int *x, local int *mirror) {
		size_t i = get_local_id(0);
		mirror[get_local_size(0) - 1 - i] = x[get_global_id(0)];
		barrier(CLK_LOCAL_MEM_FENCE);
		x[get_global_id(0)] = mirror[i];
	}`)
	x, r := check.Buffer[int32](t, c, 1, 2, 3, 4), kernel.Global(4).Local(2)
	check.Fails(t, k.Enqueue(q, r, x, 8), cl.ErrInvalidArgValue, "kernel.Local[int32](n)")
	check.Fails(t, k.Enqueue(q, r, x, kernel.Local[byte](2)), cl.ErrInvalidArgValue, "1 byte", "int32")
	check.Fails(t, k.Enqueue(q, r, x, kernel.Local[float32](2)), cl.ErrInvalidArgValue, "int32")
	check.Fails(t, k.Enqueue(q, r, x, kernel.Local[string](2)), cl.ErrInvalidArgValue, "string")
	check.Fails(t, k.Enqueue(q, r, x, kernel.Local[int32](1<<62+1)), cl.ErrInvalidArgSize)
	check.Fails(t, k.Enqueue(q, r, x, kernel.Local[int32](1<<27)), cl.ErrOutOfResources, "53687")
	check.Fails(t, k.Enqueue(q, r, x, kernel.LocalMem(0)), cl.ErrInvalidArgSize)
	check.Fails(t, k.Enqueue(q, r, x, kernel.LocalMem(1<<29)), cl.ErrOutOfResources, "local memory")
	check.OK(t, k.Enqueue(q, r, x, kernel.LocalMem(8)))
	check.Holds(t, q, x, 2, 1, 4, 3)
	check.OK(t, k.Enqueue(q, r, x, kernel.Local[int32](2)))
	check.Holds(t, q, x, 1, 2, 3, 4)

	k = check.Kernel(t, c, "typedef struct { float m; float4 x; } body; kernel void k(local body *b) { b->m = 0; }")
	check.Fails(t, k.Enqueue(q, r, kernel.Local[[5]float32](1)), cl.ErrInvalidArgValue, "20 bytes", "body", "32 bytes")
	check.OK(t, k.Enqueue(q, r, kernel.Local[[8]float32](1)))
}

func TestWithoutMetadata(t *testing.T) {
	c, q := check.Queue(t, nil)
	check.Intercept(t, "clGetKernelArgInfo", func([]uintptr, func() uintptr) uintptr { return check.Result(cl.ErrKernelArgInfoNotAvailable) })
	k := check.Kernel(t, c, `kernel void k(global float *out, float value, local float *l) { *l = value; *out = *l; }`)
	out := check.Buffer[float32](t, c, 0)
	check.Fails(t, k.Enqueue(q, kernel.Global(1), out, 2.5, kernel.LocalMem(4)), cl.ErrInvalidArgValue, "ambiguous", "kernel.Double")
	check.OK(t, k.Enqueue(q, kernel.Global(1), out, float32(2.5), kernel.LocalMem(4)))
	check.Holds(t, q, out, 2.5)

	check.Intercept(t, "clSetKernelArg", func([]uintptr, func() uintptr) uintptr { return check.Result(cl.ErrInvalidArgSize) })
	check.Fails(t, k.SetArg(1, int16(1)), cl.ErrInvalidArgSize, "got 2 bytes")
}

func TestMadeUpMetadata(t *testing.T) {
	c, q := check.Queue(t, nil)
	p := check.Get(program.Build(c, `kernel void k(global float *out, float value) { *out = value; }`, nil))(t)
	// As later GPU drivers of Intel's answer for a binary.
	check.Intercept(t, "clGetKernelArgInfo", func(args []uintptr, next func() uintptr) uintptr {
		answer := map[uintptr][]byte{
			raw.KERNEL_ARG_TYPE_NAME:        []byte([]string{"__opaque_ptr;8\x00", "__opaque;4\x00"}[uint32(args[1])]),
			raw.KERNEL_ARG_ACCESS_QUALIFIER: binary.NativeEndian.AppendUint32(nil, raw.KERNEL_ARG_ACCESS_READ_WRITE),
		}[args[2]]
		if answer == nil {
			return next()
		}
		if value := *(**byte)(unsafe.Pointer(&args[4])); value != nil {
			copy(unsafe.Slice(value, args[3]), answer)
		}
		if size := *(**int)(unsafe.Pointer(&args[5])); size != nil {
			*size = len(answer)
		}
		return 0
	})
	out := check.Buffer[float32](t, c, 0)
	check.OK(t, check.Get(kernel.New(p, "k"))(t).Enqueue(q, kernel.Global(1), out, float32(2.5)))
	check.Holds(t, q, out, 2.5)
}

func TestImageAccess(t *testing.T) {
	c, _ := check.Queue(t, nil)
	desc := memory.ImageDesc{Type: memory.Image2D, Format: memory.ImageFormat{Order: memory.RGBA, Type: memory.UNormInt8}, Width: 1, Height: 1}
	image := func(f memory.Flags) *memory.Image[byte] { return check.Get(memory.NewImage[byte](c, f, desc))(t) }
	readOnly, writeOnly, readWrite := image(memory.ReadOnly), image(memory.WriteOnly), image(0)
	k := check.Kernel(t, c, `kernel void k(image2d_t in, write_only image2d_t out) { write_imagef(out, (int2)0, (float4)get_image_width(in)); }`)
	check.Fails(t, k.SetArg(0, writeOnly), cl.ErrInvalidArgValue, "memory.WriteOnly", "read_only")
	check.Fails(t, k.SetArg(1, readOnly), cl.ErrInvalidArgValue, "memory.ReadOnly", "write_only")
	check.OK(t, errors.Join(k.SetArg(0, readOnly), k.SetArg(1, writeOnly), k.SetArg(0, readWrite), k.SetArg(1, readWrite)))
}

func TestTypeNameRefusesOtherLayouts(t *testing.T) {
	for _, err := range []error{
		check.Err(kernel.TypeName[int]()), check.Err(kernel.TypeName[[3]float32]()),
		check.Err(kernel.TypeName[[5]int32]()), check.Err(kernel.TypeName[struct{ X float32 }]()), check.Err(kernel.TypeName[any]()),
	} {
		if err == nil || errors.Is(err, errors.ErrUnsupported) {
			t.Errorf("got %v", err)
		}
	}
}

func TestHugeValue(t *testing.T) {
	c, q := check.Queue(t, nil)
	k := check.Kernel(t, c, `typedef struct { int n; } small; kernel void k(small s, global int *out) { *out = s.n; }`)
	check.Fails(t, k.Enqueue(q, kernel.Global(1), [1 << 19]int32{}, check.Buffer(t, c, int32(0))), cl.ErrInvalidArgSize, "pass a buffer")
}
