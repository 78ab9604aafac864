package translate

import (
	"slices"
	"strconv"
	"strings"

	"github.com/opencl/opencl/algo/internal/snippet"
)

// argument is an argument of a call, with the comma after it.
type argument struct {
	value
	comma *code
}

func (t *translator) arguments() (open *code, args []argument, closing *code) {
	for open = t.take(); t.peek() != ")" && t.peek() != ""; {
		a := argument{t.assignment(), join()}
		if t.peek() != ")" {
			a.comma = t.expect(",")
		}
		args = append(args, a)
	}
	return open, args, t.expect(")")
}

func joinArguments(args []argument) *code {
	c := join()
	for _, a := range args {
		c.add(a.code, a.comma)
	}
	return c
}

// call reads a function call. Unless helper is a function that the text has declared, it calls a built-in one.
func (t *translator) call(helper *symbol) value {
	first, name := t.at, t.peek()
	if helper == nil || !helper.isFunction {
		return t.builtinCall()
	}
	function := t.replace(helper.cName)
	open, args, closing := t.arguments()
	for n, to := range helper.params[:min(len(args), len(helper.params))] {
		if args[n].typ.kind == complexNumber && to.isVector() {
			t.refuse("gives the complex number %s to %s as a vector; declare that parameter %s", t.quote(args[n].value), name, args[n].typ.complexName())
		}
		args[n].code = t.store(args[n].value, to)
	}
	return t.newValue(first, helper.typ, isData, function, open, joinArguments(args), closing)
}

var (
	// acceptsComplex has the built-in functions that mean the same for a complex number as for a vector of its two
	// parts.
	acceptsComplex = snippet.SetOf(`length fast_length distance fast_distance normalize fast_normalize dot select isnan isinf isfinite
		vstore2 vstore_half2 shuffle shuffle2 printf`)
	returnsScalar = snippet.SetOf(`length fast_length distance fast_distance dot`)
	returnsTruth  = snippet.SetOf(`isequal isnotequal isgreater isgreaterequal isless islessequal islessgreater isfinite isinf isnan isnormal
		isordered isunordered signbit`)
	returnsUnknown = snippet.SetOf(`upsample shuffle shuffle2 nan printf prefetch ilogb`)
	// takesOnlyFloats has the usual ones whose arguments are all floats of one type.
	takesOnlyFloats = snippet.SetOf(`sqrt rsqrt cbrt pow exp exp2 exp10 log log2 log10 sin cos tan asin acos atan atan2 hypot
		fmin fmax fmod fma mad mix step smoothstep`)
)

func (t *translator) builtinCall() value {
	first, name := t.at, t.peek()
	function := t.take()
	open, args, closing := t.arguments()
	values := make([]value, len(args))
	for n := range args {
		if !args[n].typ.isAddress() {
			args[n].value = t.number(args[n].value)
		}
		if name == "abs" {
			args[n].value = args[n].withTrueSign()
		}
		values[n] = args[n].value
	}
	if v, ok := t.complexCall(first, name, args); ok {
		return v
	}
	lead := leadingArgument(values)
	if takesOnlyFloats[name] || name == "clamp" && lead.typ.kind == float {
		lead = t.giveOneFloatType(name, values, lead)
	}
	converts := strings.HasPrefix(name, "convert_") || strings.HasPrefix(name, "as_")
	traits := lead.traits & isData
	if !slices.ContainsFunc(values, func(v value) bool { return !v.is(isConstant) }) {
		traits |= isConstant | isComputed | lead.traits&isWidened
	}
	for n, a := range values {
		switch {
		case a.typ.kind == complexNumber && !acceptsComplex[name] && !converts:
			t.refuse("gives the complex number %s to %s, which would work on each part; use real, imag, abs or conj, or cast it to %s2",
				t.quote(a), name, a.typ.scalarName())
		case a.typ.isAddress() && strings.Contains(name, "_half") && a.typ.element.kind != bareHalf && a.typ.element.kind != unknown:
			if e := a.typ.element; !e.isInteger() || e.size != 2 {
				t.refuse("gives %[1]s to %[2]s, but its elements are not cl.Half; use them as they are, as in %[1]s[i]", t.quote(a), name)
			}
		}
		args[n].value = a.adaptedTo(",", lead, true)
	}
	// clz and as_… depend on their argument's width. So a constant such as 1<<31, which was widened to a long, gets
	// back the 32 bits that it has in C.
	if len(args) == 1 && lead.is(isWidened) && (!lead.is(isKnown) || lead.number>>32 == 0) &&
		(name == "clz" || strings.HasPrefix(name, "as_") && resultOf(name, lead.typ, values).bytes() == 4) {
		args[0].value = lead.as(intType)
	}
	if name == "min" || name == "max" || name == "clamp" {
		lead.typ = t.giveOneIntegerType(name, args, lead.typ)
		traits |= magnitudeOf(lead.typ, values...)
	}
	of := resultOf(name, lead.typ, values)
	switch {
	case converts && lead.typ.kind == complexNumber && of.kind == float && of.width == 2:
		of = numberType(complexNumber, of.size, 2)
	case converts:
		traits = 0
	case name == "abs" && lead.typ.kind == float:
		function = join("fabs")
	case name == "abs" && lead.typ.isInteger() && (lead.typ.kind == signed || lead.is(isMagnitude)):
		traits = isMagnitude
	case of.kind == float && of.width == 2 && !acceptsComplex[name] && !lead.typ.isAddress():
		traits |= isPerComponent
	case (name == "min" || name == "max") && of.kind == float && of.width == 1 && len(args) == 2:
		// OpenCL leaves the result for a NaN, and for an infinity, to the driver.
		return t.newValue(first, of, traits, "algo_", name, "_", of.scalarName(), open, joinArguments(args), closing)
	}
	return t.newValue(first, of, traits, function, open, joinArguments(args), closing)
}

// giveOneFloatType casts the arguments, if all are scalars, to the type of the leading one, since the compiler finds
// a call with mixed types ambiguous. It returns the leading one as it is then.
func (t *translator) giveOneFloatType(name string, args []value, lead value) value {
	switch {
	case slices.ContainsFunc(args, func(v value) bool { return !v.typ.isReal() }):
		return lead
	case lead.typ.isInteger() && !lead.is(isConstant):
		t.refuse("gives the integer %s to %s; cast it to float or to double", t.quote(lead), name)
	case lead.typ.isInteger():
		lead.typ = t.constantFloat()
	}
	for n, v := range args {
		if v.typ.kind != float || v.typ.size != lead.typ.size {
			args[n] = v.withTrueSign().as(lead.typ)
			args[n].traits &= isConstant | isData
		}
	}
	return leadingArgument(args)
}

// giveOneIntegerType casts the arguments, if all are integers, to one type that holds them all, since the compiler
// finds a call with mixed types ambiguous. It returns that type, or lead if there is none.
func (t *translator) giveOneIntegerType(name string, args []argument, lead *typ) *typ {
	if slices.ContainsFunc(args, func(a argument) bool { return !a.typ.isInteger() }) {
		return lead
	}
	of := lead
	for n := range args {
		args[n].value = args[n].withTrueSign()
		if a := args[n]; n == 0 {
			of = a.typ
		} else if a.typ.kind != of.kind || a.typ.size != of.size {
			of = common(of, a.typ)
		}
	}
	for n, a := range args {
		switch {
		case !losesSign(a.value, value{typ: of}):
		case of.size == 4:
			of = longType
		// No type holds both a negative number and any ulong, but one holds the result.
		case name == "max" && len(args) == 2:
			args[n].code = join("max(", cast("long", a.code), ", 0L)")
		case name == "min" && len(args) == 2:
			args[1-n].code, of = join("min(", args[1-n].code, ", (ulong)LONG_MAX)"), longType
		case !a.is(isConstant) || a.is(isKnown):
			t.refuse("gives %s to clamp with a ulong, and no type holds both; cast one of them", t.quote(a.value))
		}
	}
	for n, a := range args {
		if a.typ.kind != of.kind || a.typ.size != of.size {
			args[n].value = a.as(of)
		}
	}
	return of
}

// leadingArgument returns the argument that decides which overload of a built-in function is called.
func leadingArgument(args []value) value {
	for _, decides := range []func(value) bool{
		func(v value) bool { return v.typ.width > 1 },
		func(v value) bool { return v.typ.kind == float && v.typ.size == 8 && !v.is(isConstant) },
		func(v value) bool { return v.typ.kind == float && !v.is(isConstant) },
		func(v value) bool { return v.typ.kind == float },
		func(v value) bool { return !v.is(isConstant) },
		func(value) bool { return true },
	} {
		if n := slices.IndexFunc(args, decides); n >= 0 {
			return args[n]
		}
	}
	return value{typ: unknownType}
}

// resultOf returns the type of a built-in function's result.
func resultOf(name string, lead *typ, args []value) *typ {
	words := strings.Split(name, "_")
	switch {
	case len(words) > 1 && (words[0] == "convert" || words[0] == "as") && builtinType(words[1]) != nil && words[1] != "half":
		return builtinType(words[1])
	case words[0] == "convert" || words[0] == "as" || returnsUnknown[name] || strings.HasPrefix(name, "vstore") || len(args) == 0:
		return unknownType
	case strings.HasPrefix(name, "vload"):
		width, _ := strconv.Atoi(strings.TrimLeft(name, "vloda_hf"))
		if element := args[len(args)-1].typ.elementType(); len(words) == 1 {
			return element.withWidth(width)
		}
		return floatType.withWidth(max(width, 1))
	case words[0] == "atomic" || words[0] == "atom":
		return args[0].typ.elementType()
	case name == "any" || name == "all":
		return intType
	case returnsTruth[name]:
		return truthOf(lead)
	case returnsScalar[name]:
		return lead.withWidth(1)
	case (name == "abs" || name == "abs_diff") && lead.kind == signed:
		return numberType(unsigned, lead.size, lead.width)
	case name == "select":
		return args[0].typ
	case lead.isAddress():
		return unknownType
	}
	return lead
}
