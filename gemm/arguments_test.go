package gemm

import (
	"errors"
	"math"
	"strings"
	"testing"

	"github.com/opencl/opencl/cl"
	"github.com/opencl/opencl/cl/cltest"
	"github.com/opencl/opencl/cl/memory"
	"github.com/opencl/opencl/internal/testutil/check"
)

func expectError(t testing.TB, err, target error, text string) {
	t.Helper()
	if err == nil || target != nil && !errors.Is(err, target) || !strings.Contains(err.Error(), text) {
		t.Errorf("got error %v, want one that matches %v and says %q", err, target, text)
	}
}

func TestBadArguments(t *testing.T) {
	cltest.CheckLeaks(t)
	otherContext, otherQueue := cltest.Queue(t, nil, nil)
	m, ctx, q := newMultiplier[float32](t, nil)
	type arguments struct {
		target  cl.Target
		batch   Batch
		tA, tB  Transpose
		a, b, c Matrix[float32]
	}
	const length = 1024
	ones, result := upload(t, ctx, filled[float32](4, 1)), upload(t, ctx, filled[float32](length, 7))
	tail, err := result.Sub(0, length/2, 4)
	must(t, err)
	closeAtEnd(t, tail)
	closedBuffer := upload(t, ctx, filled[float32](4, 1))
	must(t, closedBuffer.Close())
	foreign := upload(t, otherContext, filled[float32](4, 1))

	const bad = cl.ErrInvalidValue
	for _, test := range []struct {
		change func(*arguments)
		target error
		text   string
	}{
		{func(x *arguments) { x.tA = 3 }, bad, "tA is 3"},
		{func(x *arguments) { x.tB = -1 }, bad, "tB is -1"},
		{func(x *arguments) { x.a.Rows = -1 }, bad, "a is -1 × 2"},
		{func(x *arguments) { x.b.Cols = math.MaxInt }, bad, "b is 2 × 9223372036854775807"},
		{func(x *arguments) { x.a.Cols = 1 }, bad, "op(a) is 2 × 1, but op(b) is 2 × 2"},
		{func(x *arguments) { x.c.Rows = 3 }, bad, "c is 3 × 2"},
		{func(x *arguments) { x.a.Stride = 1 }, bad, "a.Stride is 1"},
		{func(x *arguments) { x.b.Stride = -2 }, bad, "b.Stride is -2"},
		{func(x *arguments) { x.c.Stride = math.MaxInt }, bad, "c.Stride"},
		{func(x *arguments) { x.c.Offset = -1 }, bad, "c.Offset is -1"},
		{func(x *arguments) { x.a.Offset = 1 }, bad, "a (2 × 2 with stride 2 at offset 1) does not fit"},
		{func(x *arguments) { x.b.Stride = 3 }, bad, "b (2 × 2 with stride 3"},
		{func(x *arguments) { x.c.Offset = math.MaxInt }, bad, "does not fit"},
		{func(x *arguments) { x.batch.Count = -1 }, bad, "count is -1"},
		{func(x *arguments) { x.batch = Batch{2, -4, 0, 4} }, bad, "stride for a is -4"},
		{func(x *arguments) { x.batch = Batch{2, 0, 1, 4} }, bad, "b (2 × 2 with stride 2 at offset 0, 2 times 1 apart)"},
		{func(x *arguments) { x.batch = Batch{5, 0, 0, 1 << 62} }, bad, "does not fit"},
		{func(x *arguments) { x.batch = Batch{2, 0, 0, 3} }, bad, "overlap each other"},
		{func(x *arguments) { x.batch = Batch{2, 0, 0, 0} }, bad, "overlap each other"},
		{func(x *arguments) { x.a = x.c }, bad, "c overlaps a"},
		{func(x *arguments) { x.b.Data, x.b.Offset = result, 3 }, bad, "c overlaps b"},
		{func(x *arguments) { x.b.Data, x.c.Offset = tail, length/2-3 }, bad, "c overlaps b"},
		{func(x *arguments) { x.a.Data = nil }, cl.ErrClosed, "a.Data"},
		{func(x *arguments) { x.b.Data = closedBuffer }, cl.ErrClosed, "b.Data"},
		{func(x *arguments) { x.c.Data = new(memory.Buffer[float32]) }, cl.ErrClosed, "c.Data"},
		{func(x *arguments) { x.a.Data = foreign }, nil, "context"},
		{func(x *arguments) { x.target = otherQueue }, nil, "context"},
		{func(x *arguments) { x.target = nil }, cl.ErrClosed, "queue"},
		{func(x *arguments) { x.target = (*cl.Queue)(nil) }, cl.ErrClosed, "queue"},
		{func(x *arguments) { x.target = cl.Step{} }, cl.ErrClosed, "queue"},
	} {
		t.Run(test.text, func(t *testing.T) {
			in := Matrix[float32]{Data: ones, Rows: 2, Cols: 2}
			x := arguments{q, Batch{Count: 1}, NoTrans, NoTrans, in, in, Matrix[float32]{Data: result, Rows: 2, Cols: 2}}
			test.change(&x)
			expectError(t, m.EnqueueBatch(x.target, x.batch, x.tA, x.tB, 1, x.a, x.b, 0, x.c), test.target, test.text)
		})
	}
	check.Holds(t, q, result, filled[float32](length, 7)...) // a refused call changes nothing
}

func TestOverlapOfDifferentTypes(t *testing.T) {
	b := newBench[cl.Half, float32](t, nil)
	floats := upload(t, b.ctx, filled[float32](8, 0))
	halves, err := memory.Reinterpret[cl.Half](floats)
	must(t, err)
	closeAtEnd(t, halves)
	check := func(offset int) error {
		in := Matrix[cl.Half]{halves, 2, 2, 0, offset}
		_, err := newProblem(Batch{Count: 1}, NoTrans, NoTrans, 1, in, in, 0, Matrix[float32]{floats, 2, 2, 0, 0})
		return err
	}
	must(t, check(8))
	expectError(t, check(7), cl.ErrInvalidValue, "c overlaps a")
}

func TestBadOptions(t *testing.T) {
	_, ctx, q := newMultiplier[float32](t, nil)
	d := q.Device()
	_, err := New[float32](nil, d, nil)
	expectError(t, err, cl.ErrClosed, "context")
	_, err = New[float32](ctx, nil, nil)
	expectError(t, err, cl.ErrClosed, "device")
	_, err = New[float32](ctx, d, &Options{Kernel: "fastest"})
	expectError(t, err, cl.ErrInvalidValue, `"reference"`)
	_, err = New[float32](ctx, d, &Options{Precision: 9})
	expectError(t, err, cl.ErrInvalidValue, "Options.Precision is 9")
	_, err = NewMixed[cl.Half, float32](ctx, d, &Options{Precision: TF32})
	expectError(t, err, cl.ErrInvalidValue, "TF32, which is for float32")
	if !d.HasExtension("cl_khr_fp64") {
		_, err = New[float64](ctx, d, nil)
		expectError(t, err, errors.ErrUnsupported, "float64")
	}
}

func TestClosedMultipliers(t *testing.T) {
	used, ctx, q := newMultiplier[float32](t, nil)
	must(t, used.Close())
	a, c := square[float32](t, ctx, 1, 2, 3, 4), square[float32](t, ctx, 0, 0, 0, 0)
	shape := Shape{M: 2, N: 2, K: 2}
	for _, m := range []*Multiplier[float32]{nil, {}, used} {
		_, chooseErr := m.Choose(shape)
		_, tuneErr := m.Tune(t.Context(), []Shape{shape}, nil)
		for _, err := range []error{chooseErr, tuneErr, m.Enqueue(q, NoTrans, NoTrans, 1, a, a, 0, c),
			m.Gemm(RowMajor, NoTrans, NoTrans, 0, 0, 0, 1, nil, 1, nil, 1, 0, nil, 1)} {
			expectError(t, err, cl.ErrClosed, "multiplier")
		}
		if m.Kernels() != nil || m.Close() != nil {
			t.Error("a closed multiplier has kernels, or fails to close again")
		}
	}
	for _, m := range []*Mixed[BFloat16, float32]{nil, {}} {
		_, chooseErr := m.Choose(shape)
		_, tuneErr := m.Tune(t.Context(), []Shape{shape}, nil)
		for _, err := range []error{chooseErr, tuneErr, m.Enqueue(q, NoTrans, NoTrans, 1, Matrix[BFloat16]{}, Matrix[BFloat16]{}, 0, c)} {
			expectError(t, err, cl.ErrClosed, "multiplier")
		}
		if m.Kernels() != nil || m.Close() != nil {
			t.Error("a closed multiplier has kernels, or fails to close again")
		}
	}
}

func TestBFloat16Rounding(t *testing.T) {
	for bits := range BFloat16(0x7f80) {
		low, high := float64(bits.Float32()), float64((bits + 1).Float32())
		if math.IsInf(high, 1) {
			high = 0x1p128
		}
		tie := (low + high) / 2
		for x, want := range map[float64]BFloat16{
			low: bits, math.Nextafter(tie, 0): bits, tie: bits + bits&1, math.Nextafter(tie, high): bits + 1,
		} {
			if NewBFloat16(x) != want || NewBFloat16(-x) != want|0x8000 {
				t.Fatalf("±%x gives %#x and %#x, want %#x", x, uint16(NewBFloat16(x)), uint16(NewBFloat16(-x)), uint16(want))
			}
		}
	}
	for x, want := range map[float64]string{math.NaN(): "NaN", math.Inf(-1): "-Inf", math.MaxFloat64: "+Inf", 1e-300: "0", 1.5: "1.5"} {
		if got := NewBFloat16(x).String(); got != want {
			t.Errorf("%v gives %s, want %s", x, got, want)
		}
	}
}
