package family

import (
	_ "embed" // for the kernels

	"github.com/opencl/opencl/gemm/internal/product"
	"github.com/opencl/opencl/internal/compute"
)

// ComplexSource has the arithmetic of complex numbers whose parts are acc_t.
//
//go:embed complex.cl
var ComplexSource string

// ComplexFactor returns z as an argument of type complex_t.
func (t Types) ComplexFactor(z complex128) any {
	if t.Acc() == product.Float64 {
		return [2]float64{real(z), imag(z)}
	}
	return [2]float32{float32(real(z)), float32(imag(z))}
}

// ConjSign returns the argument by which a kernel multiplies an operand's imaginary parts: -1 or 1.
func (t Types) ConjSign(conjugated bool) any { return t.Factor(float64(1 - 2*compute.Bit(conjugated))) }
