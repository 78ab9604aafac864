package algo

import (
	"math"
	"reflect"
	"slices"

	"github.com/opencl/opencl/algo/internal/ctype"
)

// Op is an associative operation with its identity: [Add], [Min], [Max], or one from [NewOp].
type Op struct {
	kind     opKind
	combine  string
	identity any
	args     []Arg
}

type opKind uint8

const (
	noOp opKind = iota
	addOp
	minOp
	maxOp
	usersOp
)

// The built-in operations work on integers and floats, and on vectors of them, component by component.
var (
	// Add is the sum, also of complex numbers. Integers wrap round, as in Go.
	Add = Op{kind: addOp}
	// Min is Go's min: a NaN wins, and -0 is less than 0. Its identity is +Inf, or the greatest integer.
	Min = Op{kind: minOp}
	// Max is Go's max: a NaN wins, and 0 is greater than -0. Its identity is -Inf, or the least integer.
	Max = Op{kind: maxOp}
)

// NewOp returns an operation that is computed by the expression combine. Its operands are a and b, of which a stands
// for the earlier elements. It must be associative, and need not commute. In combine, T is the name of the element
// type, which may be a vector or a struct.
//
//	lastNonZero := algo.NewOp("b != 0 ? b : a", 0)
//
// Combining identity with any value, on either side, must give that value. identity must have the element type, or be
// an untyped constant that fits it.
//
// The first call that uses the Op waits while the device tests its identity and its associativity, on values built from
// 1 and 2. So does the first call with another identity, or other values in args. A counterexample is an error. An Op
// with a view or buffer in args is not tested.
func NewOp(combine string, identity any, args ...Arg) Op {
	return Op{usersOp, combine, identity, slices.Clone(args)}
}

// operation is an Op for elements of one type.
type operation struct {
	function
	typ      *ctype.Type
	identity any
	commutes bool
}

func operationOf[T any](c *call, op Op) (o operation, err error) {
	if o.typ, err = elementOf[T](c); err != nil {
		return o, err
	}
	var identity reflect.Value
	switch t := o.typ; {
	case op.kind == noOp:
		return o, library.Invalid("the Op is the zero value; use Add, Min, Max or NewOp")
	case ctype.IsShortFloat(t.Go):
		return o, library.Invalid(`%v is only for storage; combine it as floats, as ReduceOf[float32] does with the term "x[i]"`, t.Go)
	case op.kind == usersOp:
		if identity, err = convertIdentity(op.identity, t); err != nil {
			return o, err
		}
	case t.Width == 0 || op.kind != addOp && reflect.Zero(t.Go).CanComplex():
		return o, library.Invalid("the Op is not defined on %v; make one with NewOp", t.Go)
	default:
		op.combine, identity, o.commutes = op.kind.expression(t), op.kind.identity(t), true
	}
	o.identity = asArgument(identity)
	if o.function, err = c.newFunction(combineRole, op.combine, 0, op.args); err != nil || op.kind != usersOp {
		return o, err
	}
	return o, c.checkOperation(o, identity)
}

// recipe returns a recipe for kernels that use o, and the functions in more. The caller fills in the sizes.
func (o operation) recipe(f *family, more ...function) recipe {
	r := recipe{family: f, element: o.typ, functions: append(more, o.function), definitions: typedef(o.typ.Name, "value_t")}
	if o.commutes {
		r.definitions += "#define COMMUTES\n"
	}
	return r
}

// inputs returns the buffers that are read when o combines term's values.
func (o operation) inputs(term function) []span { return append(term.spans(), o.spans()...) }

// appendArguments adds what a launch passes for OP_PARAMS.
func (o operation) appendArguments(args []any) []any {
	return o.function.appendArguments(append(args, o.identity))
}

// expression returns the text of a built-in operation on type t.
func (k opKind) expression(t *ctype.Type) string {
	switch {
	case k == addOp:
		return "a + b"
	case t.IsFloat() && t.Width > 1:
	case k == minOp:
		return "min(a, b)"
	default:
		return "max(a, b)"
	}
	// Only vectors of floats get here. On those, a text's min and max are OpenCL's and not Go's, so Go's are spelt out.
	// Equal floats differ at most in the sign of a zero: ORing their bits gives -0 for Min, and ANDing gives 0 for Max.
	before, merge := "<", "|"
	if k == maxOp {
		before, merge = ">", "&"
	}
	bits := "as_" + t.Vector(ctype.Unsigned(t.Size/t.Width).Name)
	return "a == b ? as_" + t.Name + "(" + bits + "(a) " + merge + " " + bits + "(b)) : (a " + before + " b) | (a != a) ? a : b"
}

func (k opKind) identity(t *ctype.Type) reflect.Value {
	v := reflect.New(t.Go).Elem()
	if k == addOp {
		return v
	}
	for n := range t.Width {
		component := v
		if t.Width > 1 {
			component = v.Index(n)
		}
		switch unused := 64 - component.Type().Bits(); {
		case component.CanFloat() && k == minOp:
			component.SetFloat(math.Inf(1))
		case component.CanFloat():
			component.SetFloat(math.Inf(-1))
		case component.CanInt() && k == minOp:
			component.SetInt(math.MaxInt64 >> unused)
		case component.CanInt():
			component.SetInt(math.MinInt64 >> unused)
		case k == minOp:
			component.SetUint(math.MaxUint64 >> unused)
		}
	}
	return v
}

// convertIdentity returns identity as a t. It must be a t already, or have an untyped constant's default type and fit a
// t.
func convertIdentity(identity any, t *ctype.Type) (reflect.Value, error) {
	v, want := reflect.ValueOf(identity), reflect.Zero(t.Go)
	fits := v.IsValid() && v.Type() == t.Go
	switch n := identity.(type) {
	case int:
		fits = want.CanFloat() || want.CanComplex() || want.CanInt() && !want.OverflowInt(int64(n)) || want.CanUint() && n >= 0 && !want.OverflowUint(uint64(n))
	case float64:
		fits = want.CanFloat() && !want.OverflowFloat(n) || want.CanComplex() && !want.OverflowComplex(complex(n, 0))
	case complex128:
		fits = want.CanComplex() && !want.OverflowComplex(n)
	}
	if !fits {
		return v, library.Invalid("the identity is %T(%v), and must be a %v", identity, identity, t.Go)
	}
	if want.CanComplex() && !v.CanComplex() {
		v = reflect.ValueOf(complex(v.Convert(reflect.TypeFor[float64]()).Float(), 0))
	}
	return v.Convert(t.Go), nil
}
