package kernel_test

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"sync"
	"sync/atomic"
	"testing"
	"testing/fstest"

	"github.com/opencl/opencl/cl"
	"github.com/opencl/opencl/cl/internal/core"
	"github.com/opencl/opencl/cl/kernel"
	"github.com/opencl/opencl/cl/memory"
	"github.com/opencl/opencl/cl/program"
	"github.com/opencl/opencl/internal/testutil/check"
)

type (
	particle struct {
		Mass float32
		_    [12]byte
		Pos  [4]float32
	}
	unpadded struct {
		Mass float32
		Pos  [4]float32
	}
)

// countBuilds counts the sources that the compiler gets.
func countBuilds(t *testing.T) *atomic.Int32 {
	n := new(atomic.Int32)
	check.Intercept(t, "clCreateProgramWithSource", func(_ []uintptr, next func() uintptr) uintptr {
		n.Add(1)
		return next()
	})
	return n
}

func buffer[T any](t *testing.T, c *cl.Context, n int) *memory.Buffer[T] {
	return check.Buffer(t, c, make([]T, n)...)
}

func TestStructsAndTypedefs(t *testing.T) {
	c, q := check.Queue(t, nil)
	sources := fstest.MapFS{
		"types.h": {Data: []byte(`typedef float real; typedef ulong u64; typedef uint u32; typedef unsigned char uint8_t;
			typedef signed char int8_t; typedef float3 vec; typedef enum { RED, GREEN } color;
			#ifdef __IMAGE_SUPPORT__
			typedef sampler_t sampler;
			#else
			typedef int sampler;
			#endif
			typedef struct { float mass; float4 pos; } particle;
			struct big { char bytes[70001]; }; struct declared; typedef void nothing;`)},
		"k.cl": {Data: []byte(`#include "types.h"
			kernel void k(global particle *out, particle p, real r, color c, uint8_t b, int8_t s, u64 l, u32 u, vec v) {
				p.mass = r + c + b + s + l + u + v.z;
				*out = p;
			}
			kernel void pointers(global real *r, constant u64 *l, global u32 *u, global vec *v, global struct big *b,
				global struct declared *d, global nothing *n, global uint8_t *bytes, local particle *scratch) {}
			kernel void sampled(sampler s) {}
			#define real double`)},
	}
	kernels := check.Get(kernel.All(check.Get(program.BuildFS(c, sources, "k.cl", nil))(t)))(t)
	defer func() { check.OK(t, kernel.CloseAll(kernels)) }()
	k, pointers := kernels["k"], kernels["pointers"]

	out, p := buffer[particle](t, c, 1), particle{Pos: [4]float32{1, 2, 3, 4}}
	launch := func() { check.OK(t, k.Enqueue(q, one, out, p, 2.5, 1, 200, -4, 1000, int32(7), [3]float32{2: 0.25})) }
	launch()
	check.Holds(t, q, out, particle{Mass: 1206.75, Pos: p.Pos})
	t.Run("allocations", func(t *testing.T) { check.NoAllocations(t, q.Device(), launch) })

	shifted := check.Get(memory.NewBufferFrom(c, memory.UseHostPtr, make([]float32, 1024)[1:]))(t)
	const value, size = cl.ErrInvalidArgValue, cl.ErrInvalidArgSize
	var misaligned cl.Code // a GPU works on a copy
	if q.Device().Type()&cl.CPU != 0 {
		misaligned = value
	}
	for _, tc := range []struct {
		k     *kernel.Kernel
		i     int
		arg   any
		code  cl.Code // 0 if it is taken
		words []string
	}{
		{k, 0, buffer[unpadded](t, c, 8), value, []string{"unpadded", "20 bytes", "particle has 32 bytes", "padding", "memory.Reinterpret"}},
		{k, 0, buffer[struct{ X, Y, Z, Mass float32 }](t, c, 2), value, []string{"16 bytes", "32 bytes"}},
		{k, 0, buffer[[5]float32](t, c, 3), value, []string{"20 bytes"}},
		{k, 0, buffer[struct{ A [12]float32 }](t, c, 1), 0, nil}, // the kernel may read only its start
		{k, 0, buffer[struct{ A [12]float32 }](t, c, 2), value, []string{"48 bytes"}},
		{k, 0, shifted, misaligned, []string{"multiple of 16"}},
		{k, 0, buffer[byte](t, c, 33), 0, nil},
		{k, 0, buffer[float32](t, c, 8), 0, nil},
		{k, 0, buffer[[4]float32](t, c, 2), 0, nil},
		{k, 0, buffer[[3]particle](t, c, 2), 0, nil},
		{k, 0, buffer[struct{ A, B particle }](t, c, 2), 0, nil},
		{k, 0, kernel.Null{}, 0, nil},
		{k, 1, unpadded{}, size, []string{"unpadded", "20 bytes", "particle has 32 bytes", "padding"}},
		{k, 1, [32]byte{}, 0, nil},
		{k, 1, [8]float32{}, 0, nil},
		{k, 1, &p, value, []string{"pass the value"}},
		{k, 1, out, value, []string{"pass a value", "32 bytes"}},
		{k, 1, 1, value, []string{"pass a value", "32 bytes"}},
		{k, 1, struct{ P *int32 }{}, value, []string{"*int32"}},
		{k, 2, kernel.Double(1), size, []string{"8 bytes", "real is float, of 4 bytes", "float32"}},
		{k, 2, int32(1), value, []string{"int32", "real is float"}},
		{k, 2, [4]byte{}, 0, nil},
		{k, 3, int32(1), 0, nil},
		{k, 3, 0.5, value, []string{"does not fit"}},
		{k, 4, 256, value, []string{"does not fit"}},
		{k, 6, uint32(1), size, []string{"uint32, of 4 bytes", "u64 is ulong, of 8 bytes", "uint64"}},
		{k, 8, [4]float32{}, 0, nil},
		{k, 8, [4]int32{}, value, []string{"vec is float3"}},
		{pointers, 0, buffer[float64](t, c, 2), value, []string{"float64", "real is float", "want elements of float32"}},
		{pointers, 0, buffer[[4]float32](t, c, 1), 0, nil},
		{pointers, 0, buffer[byte](t, c, 4), 0, nil},
		{pointers, 1, buffer[uint32](t, c, 2), value, []string{"u64 is ulong"}},
		{pointers, 2, buffer[int32](t, c, 1), 0, nil},
		{pointers, 3, buffer[[3]float32](t, c, 4), value, []string{"12 bytes", "16 bytes"}},
		{pointers, 4, out, value, []string{"struct big has 70001 bytes"}},
		{pointers, 5, out, 0, nil},
		{pointers, 6, out, 0, nil},
		{pointers, 7, buffer[uint32](t, c, 1), 0, nil},
		{kernels["sampled"], 0, uint64(0), value, []string{"pass a *memory.Sampler"}},
		{k, 1, check.Get(memory.NewSampler(c, nil))(t), value, []string{"pass a value"}},
	} {
		if err := tc.k.SetArg(tc.i, tc.arg); tc.code != 0 {
			check.Fails(t, err, tc.code, tc.words...)
		} else if err != nil {
			t.Error(err)
		}
	}
}

// An image or a sampler gives the right pixel, or is refused with the cure.
func TestTypedefsOfHandles(t *testing.T) {
	if driver := check.Driver(); driver == "apple" || driver == "lazy" { // both are PoCL
		check.Skip(t, "under another name, PoCL gets no workaround")
	}
	c, q := check.Queue(t, nil)
	desc := memory.ImageDesc{Type: memory.Image2D, Width: 2, Height: 1, Format: memory.ImageFormat{Order: memory.RGBA, Type: memory.Float}}
	image := check.Get(memory.NewImageFrom(c, 0, desc, check.Count[float32](8)))(t)
	sampler, out := check.Get(memory.NewSampler(c, nil))(t), buffer[float32](t, c, 1)
	const src = `typedef image2d_t image_t; typedef sampler_t sampler;
		#define BODY { *out = read_imagef(i, s, (int2)(1, 0)).x; }
		kernel void image2d_t_renamed(image_t i, sampler_t s, global float *out) BODY
		kernel void sampler_t_renamed(image2d_t i, sampler s, global float *out) BODY`
	for _, skip := range []bool{false, true} {
		p := check.Get(program.Build(c, src, &program.Options{SkipLayoutChecks: skip}))(t)
		for _, name := range []string{"image2d_t", "sampler_t"} {
			err := check.Get(kernel.New(p, name+"_renamed"))(t).Enqueue(q, one, image, sampler, out)
			if core.State(q.Device()).Faults.MisreadsTypedefHandles {
				check.Fails(t, err, errors.ErrUnsupported, "write "+name)
				continue
			}
			if name != "image2d_t" || !errors.Is(err, cl.ErrInvalidMemObject) { // Intel's GPU driver refuses that itself
				check.OK(t, err)
				check.Holds(t, q, out, 4)
			}
		}
	}
}

func TestTypedefOfDouble(t *testing.T) {
	c, q := check.Queue(t, nil)
	if !q.Device().HasExtension("cl_khr_fp64") {
		t.Skip("needs cl_khr_fp64")
	}
	k := check.Kernel(t, c, "#pragma OPENCL EXTENSION cl_khr_fp64 : enable\ntypedef double real;\n"+storeReal)
	out := buffer[float64](t, c, 1)
	check.Fails(t, k.Enqueue(q, one, out, float32(1)), cl.ErrInvalidArgSize, "float32", "real is double")
	check.Fails(t, k.Enqueue(q, one, buffer[float32](t, c, 2), 1), cl.ErrInvalidArgValue, "float32", "real is double")
	check.OK(t, k.Enqueue(q, one, out, 0.1))
	check.Holds(t, q, out, 0.1)
}

const (
	storeReal  = "kernel void k(global real *out, real x) { *out = x; }\nkernel void plain(global int *x) {}\n"
	storeFloat = "typedef float real;\n" + storeReal
)

func TestLayoutsAreAskedForOnce(t *testing.T) {
	c, q := check.Queue(t, nil)
	builds, out := countBuilds(t), buffer[float32](t, c, 1)
	expect := func(when string, want int32) {
		t.Helper()
		if got := builds.Swap(0); got != want {
			t.Errorf("%s: %d builds, want %d", when, got, want)
		}
	}
	options := &program.Options{CacheDir: t.TempDir()}
	for _, want := range []int32{1, 0} { // the second time, all is in the cache
		p := check.Get(program.Build(c, storeFloat, options))(t)
		check.OK(t, check.Get(kernel.New(p, "plain"))(t).Enqueue(q, one, kernel.Null{}))
		kernels := []*kernel.Kernel{check.Get(kernel.New(p, "k"))(t), check.Get(kernel.New(p, "k"))(t)}
		check.OK(t, p.Close())
		expect("before a typedef is met", want)
		var group sync.WaitGroup
		for i := range 4 {
			group.Go(func() {
				if err := kernels[i%2].Enqueue(q, one, out, 2.5); err != nil {
					t.Error(err)
				}
			})
		}
		group.Wait()
		check.OK(t, check.Get(kernels[0].Clone())(t).Enqueue(q, one, out, 3.5))
		check.Holds(t, q, out, 3.5)
		expect("in launches", want)
	}

	k := check.Get(kernel.New(check.Get(program.Build(c, storeFloat, &program.Options{SkipLayoutChecks: true}))(t), "k"))(t)
	check.Fails(t, k.Enqueue(q, one, out, 2.5), cl.ErrInvalidArgValue, "ambiguous", "float32 for a float")
	check.OK(t, k.Enqueue(q, one, out, float32(1)))
	check.Holds(t, q, out, 1)
	expect("with SkipLayoutChecks", 1)
}

func TestLaunchWhenLayoutsCannotBeHad(t *testing.T) {
	c, q := check.Queue(t, nil)
	out, dir := buffer[float32](t, c, 1), t.TempDir()
	declare := func(scalar string) {
		check.OK(t, os.WriteFile(filepath.Join(dir, "real.h"), fmt.Appendf(nil, "typedef %s real;", scalar), 0o600))
	}
	declare("float")
	var failure cl.Code
	failed := 0
	check.Intercept(t, "clBuildProgram", func(_ []uintptr, next func() uintptr) uintptr {
		if failure == 0 {
			return next()
		}
		failed++
		return check.Result(failure)
	})
	// All share one entry of the cache, which must not keep a failure.
	launch := func(code cl.Code, launches int, beforehand func()) *kernel.Kernel {
		p := check.Get(program.Build(c, "#include \"real.h\"\n"+storeReal, &program.Options{Flags: "-I " + dir, CacheDir: dir}))(t)
		k := check.Get(kernel.New(p, "k"))(t)
		beforehand()
		failure, failed = code, 0
		for range launches {
			check.OK(t, k.Enqueue(q, one, out, float32(launches)))
		}
		failure = 0
		check.Holds(t, q, out, float32(launches))
		return k
	}
	launch(cl.ErrBuildProgramFailure, 5, func() {})
	check.Equal(t, []int{failed}, 2) // with the probe of members, and without
	launch(cl.ErrOutOfHostMemory, 6, func() {})
	check.Equal(t, []int{failed}, 3)
	check.Fails(t, launch(0, 2, func() { declare("long") }).SetArg(1, 1), cl.ErrInvalidArgValue, "ambiguous")
	declare("float")
	check.Fails(t, launch(cl.ErrOutOfHostMemory, 1, func() {}).Enqueue(q, one, out, int32(1)), cl.ErrInvalidArgValue, "real is float")
}

func TestAskingStallsNoOtherLaunch(t *testing.T) {
	c, q := check.Queue(t, nil)
	kernels := check.Get(kernel.All(check.Get(program.Build(c, storeFloat, nil))(t)))(t)
	defer func() { check.OK(t, kernel.CloseAll(kernels)) }()
	check.Get(cl.NewUserEvent(c))(t) // while one is open, commands take more locks
	check.Intercept(t, "clBuildProgram", func(_ []uintptr, next func() uintptr) uintptr {
		launched := make(chan error, 1)
		go func() { launched <- kernels["plain"].Enqueue(q, one, kernel.Null{}) }()
		check.OK(t, check.Receive(t, "a launch beside the question", launched))
		return next()
	})
	check.OK(t, kernels["k"].Enqueue(q, one, buffer[float32](t, c, 1), 1))
	check.OK(t, q.Finish())
}

// The macros imitate OpenCL C 3.0 on a device without images, such as PoCL's CUDA device.
func TestLayoutsWithoutImages(t *testing.T) {
	c, _ := check.Queue(t, nil)
	k := check.Kernel(t, c, `typedef struct { float mass; float4 pos; } body;
		kernel void k(global body *b) {}
		#undef __OPENCL_C_VERSION__
		#define __OPENCL_C_VERSION__ 300
		#undef __opencl_c_images
		#define sampler_t needs images`)
	check.Fails(t, k.SetArg(0, check.Buffer(t, c, struct{ Unpadded [5]float32 }{})), cl.ErrInvalidArgValue, "32 bytes")
}
