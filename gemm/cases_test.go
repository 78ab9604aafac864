package gemm

import (
	"errors"
	"math"
	"slices"
	"strings"
	"testing"

	"github.com/opencl/opencl/cl"
	"github.com/opencl/opencl/cl/memory"
	"github.com/opencl/opencl/gemm/internal/verify"
	"github.com/opencl/opencl/internal/testutil/check"
)

func newMultiplier[T Element](t testing.TB, o *Options) (*Multiplier[T], *cl.Context, *cl.Queue) {
	t.Helper()
	ctx, q := openQueue(t)
	m, err := New[T](ctx, q.Device(), o)
	if errors.Is(err, errors.ErrUnsupported) {
		check.Skip(t, err)
	}
	must(t, err)
	closeAtEnd(t, m)
	return m, ctx, q
}

func square[T number](t testing.TB, ctx *cl.Context, values ...float64) Matrix[T] {
	return Matrix[T]{Data: upload(t, ctx, numbers[T](values...)), Rows: 2, Cols: 2}
}

func expect[T number](t testing.TB, got []T, want ...float64) {
	t.Helper()
	if !slices.EqualFunc(got, numbers[T](want...), same) && check.Computes() {
		t.Errorf("got %v, want %v", got, want)
	}
}

// familyNames returns the families that the default device has for float32.
func familyNames(t *testing.T) (names []string) {
	m, _, _ := newMultiplier[float32](t, nil)
	for _, name := range m.Kernels() {
		if !strings.Contains(name, "-") {
			names = append(names, name)
		}
	}
	return names
}

func TestKnownProducts(t *testing.T) {
	nan, inf := math.NaN(), math.Inf(1)
	for _, name := range familyNames(t) {
		t.Run(name, func(t *testing.T) {
			m, ctx, q := newMultiplier[float32](t, &Options{Kernel: name})
			product := func(t *testing.T, alpha float32, a, b Matrix[float32], beta float32, c Matrix[float32]) []float32 {
				must(t, m.Enqueue(q, NoTrans, NoTrans, alpha, a, b, beta, c))
				return download(t, q, c.Data)
			}
			matrix := func(values ...float64) Matrix[float32] { return square[float32](t, ctx, values...) }
			a, b := matrix(1, 2, 3, 4), matrix(5, 6, 7, 8)

			t.Run("beta 0 does not read C", func(t *testing.T) {
				expect(t, product(t, 1, a, b, 0, matrix(nan, nan, inf, nan)), 19, 22, 43, 50)
			})
			t.Run("alpha and beta", func(t *testing.T) {
				expect(t, product(t, 2, a, b, -1, matrix(1, 2, 3, 4)), 37, 42, 83, 96)
			})
			t.Run("offsets 1, 3 and 5", func(t *testing.T) {
				a, b := matrix(nan, 1, 2, 3, 4), matrix(nan, nan, nan, 5, 6, 7, 8)
				c := matrix(-1, -2, -3, -4, -5, nan, nan, nan, nan, -6)
				a.Offset, b.Offset, c.Offset = 1, 3, 5
				expect(t, product(t, 1, a, b, 0, c), -1, -2, -3, -4, -5, 19, 22, 43, 50, -6)
			})
			t.Run("NaN and Inf reach their own row or column", func(t *testing.T) {
				expect(t, product(t, 1, matrix(nan, 2, 3, 4), b, 0, matrix(0, 0, 0, 0)), nan, nan, 43, 50)
				expect(t, product(t, 1, matrix(1, 0, 3, -4), matrix(5, 6, 7, inf), 0, matrix(0, 0, 0, 0)), 5, nan, -13, -inf)
				expect(t, product(t, 1, a, b, 1, matrix(nan, inf, 0, 0)), nan, inf, 43, 50)
			})
			t.Run("blocks of one buffer", func(t *testing.T) {
				all := upload(t, ctx, numbers[float32](1, 2, nan, nan, 5, 6, 3, 4, nan, nan, 7, 8))
				block := func(offset int) Matrix[float32] { return Matrix[float32]{all, 2, 2, 6, offset} }
				expect(t, product(t, 1, block(0), block(4), 0, block(2)), 1, 2, 19, 22, 5, 6, 3, 4, 43, 50, 7, 8)
			})
		})
	}
}

func TestProductsWithoutArithmetic(t *testing.T) {
	m, ctx, q := newMultiplier[float32](t, nil)
	nan := math.NaN()
	poison := square[float32](t, ctx, nan, nan, nan, nan)
	absent := func(rows, cols int) Matrix[float32] { return Matrix[float32]{Rows: rows, Cols: cols} }
	for _, test := range []struct {
		name        string
		count       int
		alpha, beta float32
		a, b        Matrix[float32]
		want        []float64
	}{
		{"alpha 0", 1, 0, 2, poison, poison, []float64{2, nan, 3, 8, 10, 6, 7}},
		{"alpha 0 without A and B", 1, 0, 2, absent(2, 5), absent(5, 2), []float64{2, nan, 3, 8, 10, 6, 7}},
		{"alpha 0, beta 0", 1, 0, 0, poison, poison, []float64{0, 0, 3, 0, 0, 6, 7}},
		{"alpha 0, beta 1", 1, 0, 1, poison, poison, []float64{1, nan, 3, 4, 5, 6, 7}},
		{"k 0 with alpha NaN", 1, float32(nan), -1, absent(2, 0), absent(0, 2), []float64{-1, nan, 3, -4, -5, 6, 7}},
		{"alpha 0 in a batch", 2, 0, 2, absent(2, 1), absent(1, 1), []float64{2, nan, 6, 8, 5, 12, 7}},
		{"m 0", 1, 1, 0, absent(0, 2), poison, []float64{1, nan, 3, 4, 5, 6, 7}},
		{"n 0", 1, 1, 0, poison, absent(2, 0), []float64{1, nan, 3, 4, 5, 6, 7}},
		{"no products", 0, 1, 0, poison, poison, []float64{1, nan, 3, 4, 5, 6, 7}},
	} {
		t.Run(test.name, func(t *testing.T) {
			c := Matrix[float32]{upload(t, ctx, numbers[float32](1, nan, 3, 4, 5, 6, 7)), test.a.Rows, test.b.Cols, 3, 0}
			var done *cl.Event
			must(t, m.EnqueueBatch(q.Record(&done), Batch{Count: test.count, StrideC: 2}, NoTrans, NoTrans, test.alpha, test.a, test.b, test.beta, c))
			must(t, errors.Join(done.Wait(), done.Close()))
			expect(t, download(t, q, c.Data), test.want...)
		})
	}
}

// A sum kept in 16 bits would stop at 2048, or at 256 for bfloat16.
func TestMixedSumsInFloat32(t *testing.T) {
	t.Run("float16", sumOnes[cl.Half, cl.Half])
	t.Run("bfloat16", sumOnes[BFloat16, float32])
}

func sumOnes[In MixedInput, Out MixedOutput](t *testing.T) {
	const k = 4096
	ctx, q := openQueue(t)
	m, err := NewMixed[In, Out](ctx, q.Device(), nil)
	must(t, err)
	closeAtEnd(t, m)
	ones, c := upload(t, ctx, filled[In](k, 1)), upload(t, ctx, filled[Out](1, math.NaN()))
	must(t, m.Enqueue(q, NoTrans, NoTrans, 1, Matrix[In]{Data: ones, Rows: 1, Cols: k},
		Matrix[In]{Data: ones, Rows: k, Cols: 1}, 0, Matrix[Out]{Data: c, Rows: 1, Cols: 1}))
	expect(t, download(t, q, c), k)
}

// needSpeed skips a test that does billions of operations, on a driver that would take minutes.
func needSpeed(t *testing.T, e *engine) {
	check.NeedResults(t)
	if testing.Short() || !e.dev.Class.CPU && e.dev.Handle.Type() != cl.GPU {
		t.Skip("too much work for -short or for this driver")
	}
}

func TestMoreThan2To32Multiplications(t *testing.T) {
	b := newBench[float32, float32](t, nil)
	needSpeed(t, b.e)
	s := b.e.dense(Shape{M: 2048, N: 2048, K: 2048})
	chosen, err := b.e.choose(s)
	must(t, err)
	must(t, verify.Launch(b.e.dev, chosen.launch, s.shape))
}

// The buffer is 4 GiB, of which a CPU touches a few pages.
func TestIndexPast2To31(t *testing.T) {
	const stride, length = 1<<30 + 8, 1<<31 + 24
	for _, name := range familyNames(t) {
		t.Run(name, func(t *testing.T) {
			b := newBench[cl.Half, cl.Half](t, &Options{Kernel: name})
			if needSpeed(t, b.e); b.e.dev.MaxAlloc < 2*length {
				t.Skipf("the device allocates at most %d bytes", b.e.dev.MaxAlloc)
			}
			buf, err := memory.NewBuffer[cl.Half](b.ctx, memory.Uninitialized, length)
			must(t, err)
			closeAtEnd(t, buf)
			for i, row := range [][]float64{{1, 2}, {3, 4}, {5, 6}} {
				must(t, buf.Write(b.q, i*stride, numbers[cl.Half](row...)))
			}
			a, c := Matrix[cl.Half]{buf, 3, 2, stride, 0}, Matrix[cl.Half]{buf, 3, 2, stride, 5}
			must(t, enqueue(b.e, b.q, Batch{Count: 1}, NoTrans, NoTrans, 1, a, square[cl.Half](t, b.ctx, 5, 6, 7, 8), 0, c))
			last := make([]cl.Half, 2)
			must(t, buf.Read(b.q, 2*stride+5, last))
			expect(t, last, 67, 78)
		})
	}
}
