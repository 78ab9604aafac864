package cl

import (
	"math"
	"reflect"
	"strconv"

	"github.com/opencl/opencl/cl/internal/elem"
)

// Half is the bits of an IEEE 754 half-precision number (cl_half). Make one with
// [NewHalf]; the conversion Half(1) gives the bits 0x0001, not the number 1.
type Half uint16

func init() { elem.Half = reflect.TypeFor[Half]() }

const (
	halfSign     = 0x8000
	halfInfinity = 0x7c00
	halfQuietNaN = 0x7e00
)

// NewHalf rounds x to the nearest half, ties to even, as vstore_half_rte does.
// From 65520 on, the nearest is infinity.
func NewHalf(x float64) Half {
	sign := Half(math.Float64bits(x)>>48) & halfSign
	x = math.Abs(x)
	switch {
	case math.IsNaN(x):
		return sign | halfQuietNaN
	case x >= 65520:
		return sign | halfInfinity
	case x < 0x1p-14: // subnormal: a multiple of 2^-24
		return sign | Half(math.RoundToEven(x*0x1p24))
	}
	// Round away the low 42 bits of the fraction. A carry runs on into the
	// exponent, as it should.
	bits := math.Float64bits(x) - (1023-15)<<52
	return sign | Half((bits+1<<41-1+bits>>42&1)>>42)
}

// Float32 returns h's value, which is exact, as vload_half does.
func (h Half) Float32() float32 {
	sign, magnitude := uint32(h&halfSign)<<16, uint32(h&^halfSign)
	switch {
	case magnitude >= halfInfinity:
		return math.Float32frombits(sign | 0x7f800000 | magnitude<<13)
	case magnitude < 0x400:
		return math.Float32frombits(sign | math.Float32bits(float32(magnitude)*0x1p-24))
	}
	return math.Float32frombits(sign | (magnitude<<13 + (127-15)<<23))
}

// String returns h's value in decimal.
func (h Half) String() string { return strconv.FormatFloat(float64(h.Float32()), 'g', 5, 32) }
