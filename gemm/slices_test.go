package gemm

import (
	"errors"
	"math"
	"slices"
	"sync"
	"testing"

	"github.com/opencl/opencl/cl"
	"github.com/opencl/opencl/cl/cltest"
	"github.com/opencl/opencl/gemm/internal/stage"
	"github.com/opencl/opencl/internal/testutil/check"
)

type gemmFunc[T Element] func(Order, Transpose, Transpose, int, int, int, T, []T, int, []T, int, T, []T, int) error

// onSlices runs c on slices and compares its result. In column-major order the same
// memory holds the transposes, of which the product is that of B's by A's.
func onSlices[T Element](f gemmFunc[T], o Order, c *call[T, T]) error {
	got := slices.Clone(c.c.data)
	a, b := c.a.data[c.a.Offset:], c.b.data[c.b.Offset:]
	var err error
	if o == RowMajor {
		err = f(o, c.TransA, c.TransB, c.M, c.N, c.K, T(c.alpha), a, c.a.Stride, b, c.b.Stride, T(c.beta), got[c.c.Offset:], c.c.Stride)
	} else {
		err = f(o, c.TransB, c.TransA, c.N, c.M, c.K, T(c.alpha), b, c.b.Stride, a, c.a.Stride, T(c.beta), got[c.c.Offset:], c.c.Stride)
	}
	if err != nil {
		return err
	}
	return c.compare(got, IEEE)
}

func TestSgemmFromManyGoroutines(t *testing.T) {
	cltest.Device(t)
	random := seeded(t)
	var workers sync.WaitGroup
	for i := range 12 {
		c := newCall[float32, float32](random, Shape{M: 5, N: 17, K: 7}, i%2)
		workers.Go(func() {
			if err := onSlices(Sgemm, Order(i/2%2), c); err != nil {
				t.Error(err)
			}
		})
	}
	workers.Wait()
}

func TestDgemm(t *testing.T) {
	d := cltest.Device(t)
	c := make([]float64, 4)
	err := Dgemm(ColMajor, NoTrans, NoTrans, 2, 2, 2, 1, []float64{1, 3, 2, 4}, 2, []float64{5, 7, 6, 8 + 0x1p-40}, 2, 0, c, 2)
	if !d.HasExtension("cl_khr_fp64") {
		expectError(t, err, errors.ErrUnsupported, "float64")
		return
	}
	must(t, err)
	expect(t, c, 19, 43, 22+0x1p-39, 50+0x1p-38)
}

func TestDefaultMultiplierWithoutDevice(t *testing.T) {
	cltest.Device(t)
	d := defaultMultiplier[*Multiplier[float32]]{open: New[float32]}
	t.Run("no device", func(t *testing.T) {
		t.Setenv("OPENCL_DEVICE", "no such device")
		_, err := d.get()
		expectError(t, err, cl.ErrNoDevice, "no such device")
	})
	m, err := d.get()
	must(t, err)
	closeAtEnd(t, m)
	if again, _ := d.get(); again != m {
		t.Error("the second call set the device up again")
	}
}

// Apple's driver is said to crash in copies of rectangles.
func TestStridedSlicesOnApple(t *testing.T) {
	if !check.Imitating(t, "apple") {
		return
	}
	m, _, _ := newMultiplier[float32](t, &Options{Kernel: "reference-1"})
	a, b, c := []float32{1, 2, -1, 3, 4}, []float32{5, 6, -1, 7, 8}, []float32{1, 1, -1, 1, 1}
	must(t, m.Gemm(RowMajor, NoTrans, NoTrans, 2, 2, 2, 1, a, 3, b, 3, 1, c, 3))
	expect(t, c, 20, 23, -1, 44, 51)
}

// Small limits make small matrices take every path. The reference kernel has one
// build for all transposes.
func TestSlicesInBlocks(t *testing.T) {
	for name, limits := range map[string]struct{ direct, block, panel int }{
		"direct":             {math.MaxInt, 1 << 20, 1 << 20},
		"direct in blocks":   {math.MaxInt, 40, 200},
		"in lanes":           {0, 1 << 20, 1 << 20},
		"in lanes in blocks": {0, 100, 70},
	} {
		t.Run(name, func(t *testing.T) {
			m, _, _ := newMultiplier[float32](t, &Options{Kernel: "reference-1"})
			m.host.Limits = stage.Limits{OneQueue: limits.direct, Block: limits.block, Panel: limits.panel}
			random := seeded(t)
			for i := range 8 {
				s := Shape{M: 1 + random.IntN(40), N: 1 + random.IntN(10), K: 1 + random.IntN(10), TransA: Transpose(i & 1), TransB: Transpose(i >> 1 & 1)}
				must(t, onSlices(m.Gemm, Order(i>>2), newCall[float32, float32](random, s, random.IntN(2))))
			}
		})
	}
}

// Here B, and the panels of A and C, are large enough for package memory to stage.
func TestLargeSlices(t *testing.T) {
	m, _, _ := newMultiplier[float32](t, nil)
	needSpeed(t, m.core)
	m.host.OneQueue = 0
	random := seeded(t)
	for _, s := range []Shape{{M: 33, N: 70_000, K: 2}, {M: 33, N: 2, K: 70_000}, {M: 1, N: 1500, K: 1500}} {
		must(t, onSlices(m.Gemm, RowMajor, newCall[float32, float32](random, s, 1)))
	}
}

func TestSliceArguments(t *testing.T) {
	m, _, _ := newMultiplier[float32](t, nil)
	x, c := filled[float32](6, 1), filled[float32](8, 7)
	const no = NoTrans
	for text, err := range map[string]error{
		"the order is 2":                m.Gemm(2, no, no, 2, 2, 3, 1, x, 3, x, 2, 0, c, 2),
		"tB is 5":                       m.Gemm(RowMajor, no, 5, 2, 2, 3, 1, x, 3, x, 2, 0, c, 2),
		"m is -1":                       m.Gemm(RowMajor, no, no, -1, 2, 3, 1, x, 3, x, 2, 0, c, 2),
		"k is 9223372036854775807":      m.Gemm(RowMajor, no, no, 2, 2, math.MaxInt, 1, x, 3, x, 2, 0, c, 2),
		"lda is 2":                      m.Gemm(RowMajor, no, no, 2, 2, 3, 1, x, 2, x, 2, 0, c, 2),
		"ldb is 2":                      m.Gemm(ColMajor, no, no, 2, 2, 3, 1, x, 2, x, 2, 0, c, 2),
		"ldc is 9223372036854775807":    m.Gemm(RowMajor, no, no, 2, 2, 3, 1, x, 3, x, 2, 0, c, math.MaxInt),
		"a has 5 elements, but needs 6": m.Gemm(RowMajor, no, no, 2, 2, 3, 1, x[1:], 3, x, 2, 0, c, 2),
		"b has 0 elements":              m.Gemm(RowMajor, no, no, 2, 2, 3, 1, x, 3, nil, 2, 0, c, 2),
		"c has 8 elements, but needs 9": m.Gemm(RowMajor, no, no, 2, 2, 3, 0, x, 3, x, 2, 0, c, 7),
		"c overlaps a":                  m.Gemm(ColMajor, no, no, 2, 2, 3, 1, c, 2, x, 3, 0, c[4:], 2),
		"c overlaps b":                  m.Gemm(RowMajor, no, no, 2, 2, 3, 1, x, 3, c[2:], 2, 0, c, 2),
	} {
		expectError(t, err, cl.ErrInvalidValue, text)
	}
	must(t, m.Gemm(RowMajor, no, no, 0, 2, 3, 1, nil, 3, nil, 2, 0, nil, 2))
	expect(t, c, 7, 7, 7, 7, 7, 7, 7, 7)

	c[4] = float32(math.NaN())
	must(t, m.Gemm(ColMajor, no, no, 2, 2, 3, 0, nil, 2, nil, 3, 2, c, 3))
	expect(t, c, 14, 14, 7, 14, math.NaN(), 7, 7, 7)
	must(t, m.Gemm(RowMajor, no, no, 2, 1, 0, 1, nil, 1, nil, 1, 0, c, 4))
	expect(t, c, 0, 14, 7, 14, 0, 7, 7, 7)

	blocks := numbers[float32](1, 2, 0, 0, 5, 6, 3, 4, 0, 0, 7, 8)
	must(t, m.Gemm(RowMajor, no, no, 2, 2, 2, 1, blocks, 6, blocks[4:], 6, 0, blocks[2:], 6))
	expect(t, blocks, 1, 2, 19, 22, 5, 6, 3, 4, 43, 50, 7, 8)
}

// What a multiplier keeps for later calls is no leak until it is closed. Then it is.
func TestLeaksOfAMultiplier(t *testing.T) {
	m, ctx, _ := newMultiplier[float32](t, &Options{Kernel: "reference-1"})
	m.host.OneQueue, m.host.Panel = 0, 100
	whileOpen, onceClosed := cl.TrackLeaks(), cl.TrackLeaks()
	must(t, onSlices(m.Gemm, RowMajor, newCall[float32, float32](seeded(t), Shape{M: 70, N: 17, K: 3}, 0)))
	m.core.dev.Keep(check.Get(cl.NewUserEvent(ctx))(t)) // which Close knows nothing of
	if leaks := whileOpen(); len(leaks) != 0 {
		t.Errorf("an open multiplier leaks %v", leaks)
	}
	must(t, m.Close())
	if leaks := onceClosed(); len(leaks) != 1 || leaks[0].Kind != "event" {
		t.Errorf("got the leaks %v, want the planted event alone", leaks)
	}
}

func TestCloseDuringCalls(t *testing.T) {
	m, _, _ := newMultiplier[float32](t, nil)
	m.host.OneQueue, m.host.Panel = 0, 100
	c := newCall[float32, float32](seeded(t), Shape{M: 40, N: 17, K: 3}, 0)
	var workers sync.WaitGroup
	started := make(chan bool, 1)
	for range 4 {
		workers.Go(func() {
			var err error
			for err == nil {
				err = onSlices(m.Gemm, RowMajor, c)
				select {
				case started <- true:
				default:
				}
			}
			expectError(t, err, cl.ErrClosed, "")
		})
	}
	<-started
	must(t, m.Close())
	workers.Wait()
}
