package product

import (
	"encoding/binary"
	"math"

	"github.com/opencl/opencl/cl"
)

// Scalar is a real element type as a value, which keeps the kernels' Go side free of
// type parameters.
type Scalar int

// The scalars.
const (
	Float32 Scalar = iota
	Float64
	Float16
	BFloat16
)

var scalars = [...]struct {
	name, macro string
	size        int
	roundoff    float64
}{
	Float32:  {"float32", "F32", 4, 0x1p-24},
	Float64:  {"float64", "F64", 8, 0x1p-53},
	Float16:  {"float16", "F16", 2, 0x1p-11},
	BFloat16: {"bfloat16", "BF16", 2, 0x1p-8},
}

// String returns the name that a tuning stores.
func (s Scalar) String() string { return scalars[s].name }

// Macro returns the name that common.cl knows s by.
func (s Scalar) Macro() string { return scalars[s].macro }

// Size returns the bytes of one element.
func (s Scalar) Size() int { return scalars[s].size }

// Roundoff returns the largest relative error of one rounding.
func (s Scalar) Roundoff() float64 { return scalars[s].roundoff }

// Append appends x, rounded to s, to the bytes of a buffer.
func (s Scalar) Append(data []byte, x float64) []byte {
	switch s {
	case Float32:
		return binary.NativeEndian.AppendUint32(data, math.Float32bits(float32(x)))
	case Float64:
		return binary.NativeEndian.AppendUint64(data, math.Float64bits(x))
	case Float16:
		return binary.NativeEndian.AppendUint16(data, uint16(cl.NewHalf(x)))
	}
	return binary.NativeEndian.AppendUint16(data, RoundToBFloat16(x))
}

// At returns element i of the bytes of a buffer.
func (s Scalar) At(data []byte, i int) float64 {
	switch data = data[i*s.Size():]; s {
	case Float32:
		return float64(math.Float32frombits(binary.NativeEndian.Uint32(data)))
	case Float64:
		return math.Float64frombits(binary.NativeEndian.Uint64(data))
	case Float16:
		return float64(cl.Half(binary.NativeEndian.Uint16(data)).Float32())
	}
	return float64(WidenBFloat16(binary.NativeEndian.Uint16(data)))
}

// RoundToBFloat16 returns the bits of the bfloat16 nearest to x, ties to even.
func RoundToBFloat16(x float64) uint16 {
	// Round x directly to a multiple of bfloat16's spacing there. Converting to float32 first would round twice.
	_, exponent := math.Frexp(x)
	spacing := math.Ldexp(1, max(exponent, -125)-8)
	return uint16(math.Float32bits(float32(math.RoundToEven(x/spacing)*spacing)) >> 16)
}

// WidenBFloat16 returns the value of a bfloat16's bits.
func WidenBFloat16(bits uint16) float32 { return math.Float32frombits(uint32(bits) << 16) }
