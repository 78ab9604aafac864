package main

import (
	"slices"
	"unsafe"

	"github.com/opencl/opencl/cl"
	"github.com/opencl/opencl/gemm"
)

// A scalar is a floating-point format. Matrices are kept as bytes, so that most of
// the benchmark need not be generic.
type scalar struct {
	size     int
	roundoff float64 // the largest relative error of rounding to it
	spread   int     // data named "spread" has exponents from -spread to spread
	cuda     uintptr // its cudaDataType
	get      func(data []byte, i int) float64
	set      func(data []byte, i int, x float64)
}

var (
	f32  = newScalar(0x1p-24, 30, 0, func(x float64) float32 { return float32(x) }, func(x float32) float64 { return float64(x) })
	f64  = newScalar(0x1p-53, 30, 1, func(x float64) float64 { return x }, func(x float64) float64 { return x })
	f16  = newScalar(0x1p-11, 3, 2, cl.NewHalf, func(x cl.Half) float64 { return float64(x.Float32()) })
	bf16 = newScalar(0x1p-8, 30, 14, gemm.NewBFloat16, func(x gemm.BFloat16) float64 { return float64(x.Float32()) })
)

func newScalar[T any](roundoff float64, spread int, cuda uintptr, narrow func(float64) T, widen func(T) float64) *scalar {
	return &scalar{
		size: int(unsafe.Sizeof(*new(T))), roundoff: roundoff, spread: spread, cuda: cuda,
		get: func(data []byte, i int) float64 { return widen(view[T](data)[i]) },
		set: func(data []byte, i int, x float64) { view[T](data)[i] = narrow(x) },
	}
}

// view returns the same memory as elements of type T.
func view[T any](data []byte) []T {
	return unsafe.Slice((*T)(unsafe.Pointer(unsafe.SliceData(data))), len(data)/int(unsafe.Sizeof(*new(T))))
}

// A mode is the types and the arithmetic of a product.
type mode struct {
	name, title   string
	in, sum, out  *scalar
	parts         int // scalars in an element: 2 if it is complex
	precision     gemm.Precision
	inputError    float64 // how far the arithmetic may move an input, relatively
	newMultiplier func(*cl.Context, *cl.Device, *gemm.Options) (*multiplier, error)
}

var modes = []*mode{
	{"f32", "float32", f32, f32, f32, 1, gemm.IEEE, 0, newPlain[float32]},
	{"f64", "float64", f64, f64, f64, 1, gemm.IEEE, 0, newPlain[float64]},
	{"tf32", "float32 as TF32", f32, f32, f32, 1, gemm.TF32, 0x1p-10, newPlain[float32]},
	{"split", "float32 split (peers in plain float32)", f32, f32, f32, 1, gemm.Split, 0x1p-21, newPlain[float32]},
	{"f16", "float16 to float32", f16, f32, f32, 1, gemm.IEEE, 0, newMixed[cl.Half, float32]},
	{"bf16", "bfloat16 to float32", bf16, f32, f32, 1, gemm.IEEE, 0, newMixed[gemm.BFloat16, float32]},
	{"f16-f16", "float16 to float16", f16, f32, f16, 1, gemm.IEEE, 0, newMixed[cl.Half, cl.Half]},
	{"bf16-bf16", "bfloat16 to bfloat16", bf16, f32, bf16, 1, gemm.IEEE, 0, newMixed[gemm.BFloat16, gemm.BFloat16]},
	{"c64", "complex64", f32, f32, f32, 2, gemm.IEEE, 0, newComplex[complex64]},
	{"c128", "complex128", f64, f64, f64, 2, gemm.IEEE, 0, newComplex[complex128]},
}

func modeNames() (names []string) {
	for _, m := range modes {
		names = append(names, m.name)
	}
	return names
}

func modeNamed(name string) *mode { return modes[slices.Index(modeNames(), name)] }
