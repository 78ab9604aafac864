package algo

import (
	"errors"
	"fmt"
	"math"
	"strings"
	"testing"

	"github.com/opencl/opencl/cl"
	"github.com/opencl/opencl/cl/memory"
	clprogram "github.com/opencl/opencl/cl/program"
	"github.com/opencl/opencl/gemm"
	"github.com/opencl/opencl/internal/testutil/check"
)

func TestBadArgumentsChangeNothing(t *testing.T) {
	b := newBench(t)
	r, q := b.r, b.q
	gx, gy, gc := guard(b, []int32{4, 3, 2, 1}), guard(b, []int32{9, 9, 9, 9}), guard(b, []uint32{7, 7})
	x, y, counts := gx.View, gy.View, gc.View
	part := func(v View[int32], from, n int) View[int32] { return View[int32]{v.Data, v.Offset + from, n} }
	asUnsigned := View[uint32]{check.Get(memory.Reinterpret[uint32](x.Data))(t), x.Offset + 3, 1}
	readOnly, writeOnly := withFlags[int32](b, memory.ReadOnly, 1, 2, 3, 4), withFlags[int32](b, memory.WriteOnly, 1, 2, 3, 4)
	slice := make([]int32, 8)
	inSlice, alsoInSlice := withFlags(b, memory.UseHostPtr, slice[:4]...), withFlags(b, memory.UseHostPtr, slice[3:7]...)
	closed := withFlags[int32](b, 0, 1, 2, 3, 4)
	b.ok(closed.Data.Close())
	named := func(args ...Arg) error { return EnqueueFor(r, q, 4, "y[i] = 0", append(args, Named("y", y))...) }
	reduce := func(op Op) error { return EnqueueReduce(r, q, op, y, x) }

	for want, err := range map[string]error{
		"dst has 3 elements, and needs 4":           EnqueueScan(r, q, Add, part(y, 0, 3), x),
		"dst has 2 elements, and needs 4":           check.Err(Filter(r, q, part(y, 0, 2), x, "x > 3")),
		"dst has 0 elements, and needs 1":           EnqueueReduce(r, q, Add, View[int32]{}, x),
		`y has 4 elements, and body "y[i] =`:        EnqueueFor(r, q, 5, "y[i] = 0", Named("y", y)),
		`w has 3 elements, and keep "w[i]"`:         check.Err(Filter(r, q, y, x, "w[i]", Named("w", part(x, 0, 3)))),
		"keys has 4 elements, and values has":       EnqueueSortPairs(r, q, x, part(y, 0, 3)),
		"keys has 4 elements at offset -1":          EnqueueSort(r, q, View[int32]{x.Data, -1, 4}),
		"outside its buffer of 0":                   EnqueueSort(r, q, View[int32]{Len: 1}),
		"x has 9223372036854775807 elements":        check.Err(Reduce(r, q, Add, View[int32]{x.Data, 1, math.MaxInt})),
		"dst has 4 elements, and needs 5":           EnqueueReduceSegments(r, q, Add, y, Rows(5, 0), "1"),
		"count has 0 elements, and needs 1":         EnqueueFilterOf(r, q, y, View[int32]{}, 4, "1", "i"),
		"a count of int32 may not hold":             EnqueueFilterOf(r, q, y, x, 1<<31, "0", "i"),
		`v has 4 elements, and term "v[i]" needs 6`: EnqueueReduceSegments(r, q, Add, y, Rows(2, 3), "v[i]", Named("v", x)),
		"there are 1099511627776 rows of 2":         EnqueueReduceSegments(r, q, Add, y, Rows(1<<40, 2), "1"),
		"there are 1 rows of -1":                    EnqueueReduceSegments(r, q, Add, y, Rows(1, -1), "1"),
		"from 3 to 3, and lo must be less":          EnqueueEvenHistogram(r, q, counts, x, 3, 3),
		"a float32 cannot hold their width":         EnqueueEvenHistogram(r, q, counts, View[float32]{}, -3e38, 3e38),
		"too fine for a float32":                    EnqueueEvenHistogram(r, q, counts, View[float32]{}, 1<<24, 1<<24+2),
		"n is -1":                                   EnqueueFor(r, q, -1, "return"),
		"n is 2199023255552":                        check.Err(ReduceOf[int32](r, q, Add, 1<<41, "1")),

		"algo: dst overlaps src": EnqueueScan(r, q, Add, part(x, 1, 3), part(x, 0, 3)),
		"dst overlaps src":       check.Err(Filter(r, q, x, x, "x > 3")),
		"dst overlaps w":         check.Err(Filter(r, q, y, x, "w[i]", Named("w", y))),
		"dst overlaps x":         EnqueueReduce(r, q, Add, part(x, 3, 1), x),
		"dst overlaps table":     EnqueueScan(r, q, NewOp("a + b + table[0]", 0, Named("table", y)), y, x),
		"counts overlaps src":    EnqueueHistogram(r, q, asUnsigned, x, "x"),
		": dst overlaps src":     check.Err(Filter(r, q, inSlice, alsoInSlice, "x > 3")),
		"dst overlaps offsets":   EnqueueReduceSegments(r, q, Add, x, Segments{offsets: x.untyped(), n: 4}, "1"),
		"dst overlaps dstKeys":   check.Err(ReduceByKey(r, q, Add, y, y, x, "1")),
		"dstKeys overlaps keys":  check.Err(ReduceByKey(r, q, Add, x, y, x, "1")),
		"count overlaps dst":     EnqueueFilterOf(r, q, y, y, 4, "1", "i"),
		"dst overlaps v":         EnqueueScanOf(r, q, Add, y, 0, 4, "v[i]", Named("v", y)),
		"values overlaps keys":   EnqueueSortPairs(r, q, part(x, 3, 1), asUnsigned),

		"keys is written, but its buffer is memory.ReadOnly": EnqueueSort(r, q, readOnly),
		"src is read, but its buffer is memory.WriteOnly":    EnqueueHistogram(r, q, counts, writeOnly, "x"),

		`"" is not an identifier`:                                named(Named("", 1)),
		`"a, int b" is not`:                                      named(Named("a, int b", 1)),
		`"float4" has a meaning`:                                 named(Named("float4", 1)),
		`"algo_body" starts with algo_`:                          named(Named("algo_body", 1)),
		`"i" already has a meaning`:                              named(Named("i", 1)),
		`"x" already has a meaning`:                              check.Err(Filter(r, q, y, x, "x", Named("x", 1))),
		`"j" already has a meaning`:                              EnqueueReduceSegments(r, q, Add, y, Rows(1, 1), "j", Named("j", 1)),
		`"y" is given twice`:                                     named(Named("y", 1)),
		"v is nil":                                               named(Named("v", nil)),
		"v is a slice":                                           named(Named("v", []int32{1})),
		"give the View itself":                                   named(Named("v", (*View[int32])(nil))),
		"v is an image; give a buffer":                           named(Named("v", new(memory.Image[uint8]))),
		"v: string has no counterpart":                           named(Named("v", "1")),
		"v: field N of struct { N int }: int has no counterpart": named(Named("v", struct{ N int }{})),
		"has a } that closes no {":                               EnqueueFor(r, q, 4, "y[i] = 0; } void f() {", Named("y", y)),
		`bin "" is empty`:                                        EnqueueHistogram(r, q, counts, x, " "),

		"the Op is the zero value":                          reduce(Op{}),
		"is float64(0.5), and must be a int32":              reduce(NewOp("a + b", 0.5)),
		"is int(2147483648), and must be a int32":           reduce(NewOp("a + b", 1<<31)),
		"is uint32(0), and must be a int32":                 reduce(NewOp("a + b", uint32(0))),
		"the identity is <nil>":                             reduce(NewOp("a + b", nil)),
		"not defined on complex64":                          check.Err(Reduce(r, q, Min, View[complex64]{})),
		"not defined on algo.record":                        check.Err(Reduce(r, q, Add, View[record]{})),
		"cl.Half is only for storage; combine it as floats": check.Err(Reduce(r, q, Add, View[cl.Half]{})),
		"MaxPrograms is -1, and must not be negati":         check.Err(New(r.dev.Context, r.dev.Handle, &Options{MaxPrograms: -1})),
	} {
		check.Fails(t, err, cl.ErrInvalidValue, want)
	}
	if check.Computes() {
		check.Fails(t, check.Err(FilterOf(r, q, y, 12, "i % 2", "i")), cl.ErrInvalidValue, "dst has 4 elements, and needs 6")
		check.Fails(t, check.Err(ReduceByKey(r, q, Add, part(y, 0, 3), counts, x, "1")), cl.ErrInvalidValue, "dstKeys has 3 elements, and needs 4")
	}
	check.Fails(t, named(Named("v", [400]byte{})), cl.ErrOutOfResources, "exceed 320 bytes")
	check.Fails(t, check.Err(Filter(r, q, View[[257]byte]{}, View[[257]byte]{}, "1")), cl.ErrOutOfResources, "257 bytes")
	check.Fails(t, named(Named("v", (*memory.Buffer[int32])(nil))), cl.ErrClosed, "v")
	check.Fails(t, EnqueueSortPairs(r, q, x, closed), cl.ErrClosed, "values")

	// Only a launch knows a buffer's context, and none that writes may come before that.
	abroad := All(check.Buffer[int32](t, check.Get(cl.NewContext(r.dev.Handle))(t), 1, 2, 3, 4))
	check.Fails(t, EnqueueHistogram(r, q, counts, abroad, "x"), cl.ErrInvalidContext)
	gx.holds()
	gy.holds()
	gc.holds()
}

func TestDevicesWithoutDoubles(t *testing.T) {
	b := newBench(t)
	r := *b.r
	r.hasDoubles = false
	check.Fails(t, check.Err(Reduce(&r, b.q, Add, View[float64]{})), errors.ErrUnsupported, "has no float64")
	x, y := guard(b, []float32{2}), guard(b, []float32{1})
	b.ok(EnqueueFor(&r, b.q, 1, "y[i] += a * x[i]", Named("a", 2.5), Named("x", x.View), Named("y", y.View)))
	y.holds(6)
	gave[int32](b, 4+8)(ReduceOf[int32](&r, b.q, Add, 1, "sizeof a + sizeof z", Named("a", 2.5), Named("z", 1i)))
}

// The bits of a float must not pass for an integer.
func TestBFloat16IsOnlyStored(t *testing.T) {
	b := newBench(t)
	x, y := guard(b, []gemm.BFloat16{gemm.NewBFloat16(1), gemm.NewBFloat16(-2)}), guard(b, make([]gemm.BFloat16, 2))
	check.Fails(t, check.Err(Reduce(b.r, b.q, Add, x.View)), cl.ErrInvalidValue, "gemm.BFloat16 is only for storage")
	gave(b, 1)(Filter(b.r, b.q, y.View, x.View, "x < lo && as_float((uint)x.bits << 16) == x", Named("lo", gemm.NewBFloat16(0.5))))
	y.holds(gemm.NewBFloat16(-2))
}

func TestVectorsInAMisalignedSlice(t *testing.T) {
	b := newBench(t)
	host := new(struct {
		_       [4]byte
		vectors [64][4]float32
	})
	buffer := check.Get(memory.NewBufferFrom(b.r.dev.Context, memory.UseHostPtr, host.vectors[:]))(t)
	check.Fails(t, check.Err(Reduce(b.r, b.q, Add, All(buffer))), cl.ErrInvalidValue, "not a multiple of 16")
}

// The text and the names here are those most likely to upset the code round them.
func TestTextStaysText(t *testing.T) {
	b := newBench(t)
	y := guard(b, []int32{0, 0})
	var args []Arg
	for n, name := range strings.Fields("n chunk first end k lane body body_0 GROUP ITEMS TILE value_t min step") {
		args = append(args, Named(name, int32(1)<<n))
	}
	text := "\uFEFF/* } é @ %d\r\n#include \"none\" */ y[i] = n + chunk + first + end + k + lane + bo\\\r\ndy + body_0\r" +
		"+ GROUP + ITEMS + TILE + value_t + min + step + ('}' << 16) // ) \\"
	b.ok(EnqueueFor(b.r, b.q, 2, text, append(args, Named("y", y.View))...))
	y.holds('}'<<16+1<<14-1, '}'<<16+1<<14-1)
}

func TestCompilerSpeaksOfTheText(t *testing.T) {
	b := newBench(t)
	dst, src := guard(b, []int32{7}), guard(b, []int32{1})
	_, err := Filter(b.r, b.q, dst.View, src.View, "x > 0 &&\nx < limt", Named("limit", 3))
	var build *clprogram.BuildError
	if !errors.As(err, &build) {
		t.Fatalf("got %v", err)
	}
	check.Fails(t, err, cl.ErrBuildProgramFailure, `keep "x > 0 &&\nx < limt"`)
	check.Fails(t, build, cl.ErrBuildProgramFailure, "'limt'")
	ignoresLineDirectives := b.r.dev.IsSimulator() || strings.Contains(b.r.dev.Handle.Name(), "NVIDIA")
	if !ignoresLineDirectives && !strings.Contains(fmt.Sprint(build), "keep:2:5") {
		t.Errorf("the log does not give the place: %v", build)
	}
	dst.holds()

	err = EnqueueFor(b.r, b.q, 1, "y[i] = 1", Named("y", withFlags[int32](b, memory.ReadOnly, 0)))
	check.Fails(t, err, cl.ErrBuildProgramFailure)
}

func TestViewsWithoutBuffers(t *testing.T) {
	b := newBench(t)
	none, counts := View[int32]{}, guard(b, []uint32{7})
	gave[int32](b, 0)(Reduce(b.r, b.q, Add, none))
	gave(b, 0)(Filter(b.r, b.q, none, none, "x > lo", Named("lo", int32(0))))
	b.ok(errors.Join(EnqueueScan(b.r, b.q, Add, none, none), EnqueueSort(b.r, b.q, none), EnqueueHistogram(b.r, b.q, counts.View, none, "x")))
	counts.holds(0)
}
