// Gonum plugs gemm.Dgemm into gonum, so that mat.Dense.Mul, and all else that is
// built on BLAS's Dgemm, runs on the default device.
package main

import (
	"errors"
	"fmt"
	"log"
	"math/rand/v2"

	"gonum.org/v1/gonum/blas"
	"gonum.org/v1/gonum/blas/blas64"
	"gonum.org/v1/gonum/blas/gonum"
	"gonum.org/v1/gonum/mat"

	"github.com/opencl/opencl/cl"
	"github.com/opencl/opencl/gemm"
)

// deviceBLAS is gonum's own BLAS, with Dgemm on the device.
type deviceBLAS struct{ gonum.Implementation }

// newDeviceBLAS tries a product, since gonum's interface has no way to report that
// there is no device, or that it lacks float64.
func newDeviceBLAS() (deviceBLAS, error) {
	one := []float64{1}
	return deviceBLAS{}, gemm.Dgemm(gemm.RowMajor, gemm.NoTrans, gemm.NoTrans, 1, 1, 1, 1, one, 1, one, 1, 0, []float64{0}, 1)
}

// Dgemm panics on failure, as gonum's does.
func (deviceBLAS) Dgemm(tA, tB blas.Transpose, m, n, k int, alpha float64, a []float64, lda int,
	b []float64, ldb int, beta float64, c []float64, ldc int) {
	err := gemm.Dgemm(gemm.RowMajor, transpose(tA), transpose(tB), m, n, k, alpha, a, lda, b, ldb, beta, c, ldc)
	if err != nil {
		panic(err)
	}
}

func transpose(t blas.Transpose) gemm.Transpose {
	if t == blas.NoTrans {
		return gemm.NoTrans
	}
	return gemm.Trans // for real numbers, ConjTrans is the same
}

func main() {
	log.SetFlags(0)
	if err := run(600); err != nil {
		log.Fatal("gonum: ", err)
	}
}

func run(n int) error {
	dev, err := cl.DefaultDevice()
	if err != nil {
		return err
	}
	fmt.Println("device:", dev)
	onDevice, err := newDeviceBLAS()
	if err != nil {
		return err
	}

	a, b := random(n, n+1), random(n+2, n+1)
	var want, got mat.Dense
	want.Mul(a, b.T())

	defer blas64.Use(blas64.Implementation())
	blas64.Use(onDevice)
	got.Mul(a, b.T())

	if !mat.EqualApprox(&got, &want, 1e-11) {
		return errors.New("the device's product differs from gonum's")
	}
	fmt.Printf("gonum: the %d×%d product on the device agrees with gonum's own\n", n, n+2)
	return nil
}

func random(rows, cols int) *mat.Dense {
	m := mat.NewDense(rows, cols, nil)
	m.Apply(func(int, int, float64) float64 { return rand.NormFloat64() }, m)
	return m
}
