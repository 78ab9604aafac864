package kernel

import (
	"encoding/binary"
	"fmt"
	"math"
	"strings"

	"github.com/opencl/opencl/cl"
	"github.com/opencl/opencl/cl/internal/elem"
)

// scalar is a type that an int or a float64 converts to.
type scalar struct {
	size            int
	float, unsigned bool
}

func scalarOf(b elem.Builtin) scalar {
	return scalar{b.Size(), isFloat(b.Scalar), strings.HasPrefix(b.Scalar, "u")}
}

func isFloat(scalar string) bool   { return scalar == "half" || scalar == "float" || scalar == "double" }
func isInteger(scalar string) bool { return scalar != "" && !isFloat(scalar) }
func isByte(scalar string) bool    { return scalar == "uchar" || scalar == "char" }

func (s scalar) appendBits(to []byte, bits uint64) []byte {
	switch s.size {
	case 1:
		return append(to, byte(bits))
	case 2:
		return binary.NativeEndian.AppendUint16(to, uint16(bits))
	case 4:
		return binary.NativeEndian.AppendUint32(to, uint32(bits))
	}
	return binary.NativeEndian.AppendUint64(to, bits)
}

func doesNotFit[T int | float64](v T) error {
	return fmt.Errorf("the %T %[1]v does not fit: %w", v, cl.ErrInvalidArgValue)
}

func (s scalar) appendInt(to []byte, n int) ([]byte, error) {
	switch {
	case s.float && s.size == 4: // by way of float64 it could round twice
		return s.appendBits(to, uint64(math.Float32bits(float32(n)))), nil
	case s.float:
		return s.appendFloat(to, float64(n))
	}
	spare := 64 - 8*s.size
	fits := n<<spare>>spare == n
	if s.unsigned {
		fits = n >= 0 && uint(n)<<spare>>spare == uint(n)
	}
	if !fits {
		return to, doesNotFit(n)
	}
	return s.appendBits(to, uint64(n)), nil
}

func (s scalar) appendFloat(to []byte, x float64) ([]byte, error) {
	bits, rounded := math.Float64bits(x), x
	switch {
	case !s.float:
		low, high := -math.Ldexp(1, 8*s.size-1), math.Ldexp(1, 8*s.size-1)
		if s.unsigned {
			low, high = 0, 2*high
		}
		if x != math.Trunc(x) || x < low || x >= high {
			return to, doesNotFit(x)
		}
		if bits = uint64(int64(x)); x > 0 {
			bits = uint64(x)
		}
	case s.size == 2:
		h := cl.NewHalf(x)
		bits, rounded = uint64(h), float64(h.Float32())
	case s.size == 4:
		bits, rounded = uint64(math.Float32bits(float32(x))), float64(float32(x))
	}
	if math.IsInf(rounded, 0) && !math.IsInf(x, 0) {
		return to, doesNotFit(x)
	}
	return s.appendBits(to, bits), nil
}
