package gemm

import "github.com/opencl/opencl/cl"

// scalar is an element type as a value, which keeps the kernels' Go side free of
// type parameters.
type scalar int

const (
	f32 scalar = iota
	f64
	f16
	bf16
)

var scalars = [...]struct {
	name, macro string
	size        int
	roundoff    float64 // the largest relative error of one rounding
}{
	f32:  {"float32", "F32", 4, 0x1p-24},
	f64:  {"float64", "F64", 8, 0x1p-53},
	f16:  {"float16", "F16", 2, 0x1p-11},
	bf16: {"bfloat16", "BF16", 2, 0x1p-8},
}

func (s scalar) String() string    { return scalars[s].name }
func (s scalar) size() int         { return scalars[s].size }
func (s scalar) roundoff() float64 { return scalars[s].roundoff }

// number is any element type.
type number interface {
	float32 | float64 | cl.Half | BFloat16
}

func scalarOf[T number]() scalar {
	switch any(T(0)).(type) {
	case float32:
		return f32
	case float64:
		return f64
	case cl.Half:
		return f16
	}
	return bf16
}

// fromFloat rounds x to T.
func fromFloat[T number](x float64) T {
	switch scalarOf[T]() {
	case f16:
		return T(cl.NewHalf(x))
	case bf16:
		return T(NewBFloat16(x))
	default:
		return T(x)
	}
}

func toFloat[T number](x T) float64 {
	switch scalarOf[T]() {
	case f16:
		return float64(cl.Half(x).Float32())
	case bf16:
		return float64(BFloat16(x).Float32())
	default:
		return float64(x)
	}
}

func ceilDiv(a, b int) int { return (a + b - 1) / b }
func roundUp(a, b int) int { return ceilDiv(a, b) * b }

// bit is a condition as kernels and build flags take it.
func bit(b bool) int {
	if b {
		return 1
	}
	return 0
}
