package main

import (
	"errors"
	"time"

	"gonum.org/v1/gonum/blas"
	"gonum.org/v1/gonum/blas/gonum"

	"github.com/opencl/opencl/gemm"
)

// CBLAS's constants, which CLBlast shares.
const cblasRowMajor = 101

var cblasTranspose = map[gemm.Transpose]int32{gemm.NoTrans: 111, gemm.Trans: 112}

// hostGemm is a row-major C = op(A)·op(B) on slices.
type hostGemm[T gemm.Element] func(p problem, a, b, c []T)

// hostLibrary makes a library of a float32 and a float64 routine. The latter may be nil.
func hostLibrary(single hostGemm[float32], double hostGemm[float64], rest time.Duration) library {
	return libraryFunc(func(p problem, in *inputs) (*job, error) {
		switch {
		case p.mode.parts > 1:
		case p.mode.in == f32:
			return single.job(p, in, rest), nil
		case p.mode.in == f64 && double != nil:
			return double.job(p, in, rest), nil
		}
		return nil, errors.ErrUnsupported
	})
}

func (f hostGemm[T]) job(p problem, in *inputs, rest time.Duration) *job {
	s := newHostStorage(p, in)
	return &job{storage: s, rest: rest, multiply: func() error {
		a, b, c := view[T](s[0]), view[T](s[1]), view[T](s[2])
		for i, n := 0, p.count(); i < n; i++ {
			f(p, a[i*(len(a)/n):][:len(a)/n], b[i*(len(b)/n):][:len(b)/n], c[i*(len(c)/n):][:len(c)/n])
		}
		return nil
	}}
}

// cblas is a BLAS's routines for one precision.
type cblas[T gemm.Element] struct {
	gemm func(order, transA, transB, m, n, k int32, alpha T, a []T, lda int32, b []T, ldb int32, beta T, c []T, ldc int32)
	gemv func(order, trans, rows, cols int32, alpha T, a []T, lda int32, x []T, incX int32, beta T, y []T, incY int32)
	// complexGemm takes each complex number as its two parts.
	complexGemm func(order, transA, transB, m, n, k int32, alpha, a []T, lda int32, b []T, ldb int32, beta, c []T, ldc int32)
}

// multiply calls the routine that a user would.
func (f *cblas[T]) multiply(p problem, a, b, c []T) {
	lda, ldb, ldc := p.strides()
	sizeA, sizeB, _ := p.stored()
	switch {
	case p.mode.parts == 2:
		f.complexGemm(cblasRowMajor, cblasTranspose[p.TransA], cblasTranspose[p.TransB], int32(p.M), int32(p.N), int32(p.K),
			[]T{1, 0}, a, int32(lda), b, int32(ldb), []T{0, 0}, c, int32(ldc))
	case p.N == 1:
		f.gemv(cblasRowMajor, cblasTranspose[p.TransA], int32(sizeA[0]), int32(sizeA[1]), 1, a, int32(lda), b, 1, 0, c, 1)
	case p.M == 1:
		f.gemv(cblasRowMajor, cblasTranspose[gemm.Trans-p.TransB], int32(sizeB[0]), int32(sizeB[1]), 1, b, int32(ldb), a, 1, 0, c, 1)
	default:
		f.gemm(cblasRowMajor, cblasTranspose[p.TransA], cblasTranspose[p.TransB], int32(p.M), int32(p.N), int32(p.K),
			1, a, int32(lda), b, int32(ldb), 0, c, int32(ldc))
	}
}

func openOpenBLAS(*bench) (library, error) {
	// Its threads spin for 2²⁶ cycles after a call, which would slow the next library.
	const rest = 50 * time.Millisecond
	var single cblas[float32]
	var double cblas[float64]
	err := loadC([]string{"libopenblas.so.0", "libopenblas.dylib", "libopenblas.dll"}, map[string]any{
		"cblas_sgemm": &single.gemm, "cblas_sgemv": &single.gemv, "cblas_cgemm": &single.complexGemm,
		"cblas_dgemm": &double.gemm, "cblas_dgemv": &double.gemv, "cblas_zgemm": &double.complexGemm,
	})
	return libraryFunc(func(p problem, in *inputs) (*job, error) {
		switch p.mode.in {
		case f32:
			return hostGemm[float32](single.multiply).job(p, in, rest), nil
		case f64:
			return hostGemm[float64](double.multiply).job(p, in, rest), nil
		}
		return nil, errors.ErrUnsupported
	}), err
}

type gonumGemm[T gemm.Element] func(transA, transB blas.Transpose, m, n, k int,
	alpha T, a []T, lda int, b []T, ldb int, beta T, c []T, ldc int)

var gonumTranspose = map[gemm.Transpose]blas.Transpose{gemm.NoTrans: blas.NoTrans, gemm.Trans: blas.Trans}

func (f gonumGemm[T]) multiply(p problem, a, b, c []T) {
	lda, ldb, ldc := p.strides()
	f(gonumTranspose[p.TransA], gonumTranspose[p.TransB], p.M, p.N, p.K, 1, a, lda, b, ldb, 0, c, ldc)
}

func openGonum(*bench) (library, error) {
	var native gonum.Implementation
	return hostLibrary(gonumGemm[float32](native.Sgemm).multiply, gonumGemm[float64](native.Dgemm).multiply, 0), nil
}
