package gemm

import (
	"fmt"
	"slices"
)

// Transpose says whether an operand is used as it is stored or transposed.
type Transpose int

// The values of op(X).
const (
	NoTrans   Transpose = iota // X
	Trans                      // the transpose of X
	ConjTrans                  // its complex conjugate; for real types, the same as Trans
)

// Order is the way in which a matrix lies in a slice.
type Order int

// The orders.
const (
	RowMajor Order = iota // element (i, j) is at i·ld + j
	ColMajor              // element (i, j) is at j·ld + i
)

// Precision is the arithmetic that a float32 or complex64 product may use. TF32 and Split
// only permit the tensor cores: where the device has none, or they would gain nothing for a
// shape, the product uses IEEE. The module's docs/tensor-cores.md gives the rounding errors.
type Precision int

// The precisions.
const (
	IEEE  Precision = iota // float32 multiplications and additions
	TF32                   // inputs rounded to 11 significant bits, for tensor cores
	Split                  // each input split into two TF32 parts, for tensor cores; nearly as accurate as IEEE
)

var (
	transposeNames = []string{"NoTrans", "Trans", "ConjTrans"}
	orderNames     = []string{"RowMajor", "ColMajor"}
	precisionNames = []string{"IEEE", "TF32", "Split"}
)

// String returns the constant's name.
func (t Transpose) String() string { return enumName(t, transposeNames) }

// String returns the constant's name.
func (o Order) String() string { return enumName(o, orderNames) }

// String returns the constant's name.
func (p Precision) String() string { return enumName(p, precisionNames) }

func enumName[E ~int](v E, names []string) string {
	if v < 0 || int(v) >= len(names) {
		return fmt.Sprintf("%T(%d)", v, int(v))
	}
	return names[v]
}

func checkEnum[E ~int](argument string, v E, names []string) error {
	if v < 0 || int(v) >= len(names) {
		return invalid("%s is %d, not one of %v", argument, int(v), names)
	}
	return nil
}

// MarshalText returns the constant's name, which is how a [Tuning] stores it.
func (t Transpose) MarshalText() ([]byte, error) { return []byte(t.String()), nil }

// UnmarshalText reads a constant's name.
func (t *Transpose) UnmarshalText(text []byte) error { return parseEnum(t, text, transposeNames) }

// MarshalText returns the constant's name, which is how a [Tuning] stores it.
func (p Precision) MarshalText() ([]byte, error) { return []byte(p.String()), nil }

// UnmarshalText reads a constant's name.
func (p *Precision) UnmarshalText(text []byte) error { return parseEnum(p, text, precisionNames) }

func parseEnum[E ~int](v *E, text []byte, names []string) error {
	i := slices.Index(names, string(text))
	switch {
	case v == nil:
		return invalid("a nil %T cannot be set", v)
	case i < 0:
		return invalid("%q is not one of %v", text, names)
	}
	*v = E(i)
	return nil
}
