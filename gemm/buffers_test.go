package gemm

import (
	"testing"
	"unsafe"

	"github.com/opencl/opencl/cl"
	"github.com/opencl/opencl/cl/memory"
	"github.com/opencl/opencl/internal/testutil/check"
)

// offBoundary returns a buffer whose storage is a copy of data, one element past a
// multiple of 64 bytes.
func offBoundary[T element | byte](t testing.TB, ctx *cl.Context, data []T) *memory.Buffer[T] {
	t.Helper()
	host := make([]T, len(data)+65)
	for uintptr(unsafe.Pointer(&host[0]))%64 != 0 {
		host = host[1:]
	}
	host = host[1:][:len(data)]
	copy(host, data)
	return check.Get(memory.NewBufferFrom(ctx, memory.UseHostPtr, host))(t)
}

// checkOffBoundary runs a product whose rows would be aligned if its buffers were.
func checkOffBoundary[In, Out number](b bench[In, Out], s Shape) {
	c := newCall[In, Out](seeded(b.t), s.sized(40, 48, 72, 1), 0)
	in := func(x sample[In]) Matrix[In] {
		return Matrix[In]{Data: offBoundary(b.t, b.ctx, x.data), Rows: x.Rows, Cols: x.Cols}
	}
	result := Matrix[Out]{Data: offBoundary(b.t, b.ctx, c.c.data), Rows: c.M, Cols: c.N}
	must(b.t, enqueue(b.e, b.q, Batch{Count: 1}, c.TransA, c.TransB, c.alpha, in(c.a), in(c.b), c.beta, result))
	must(b.t, c.compare(download(b.t, b.q, result.Data), Precision(b.e.dev.Precision)))
}

func TestBuffersOffBoundary(t *testing.T) {
	for _, name := range familyNames(t) {
		t.Run(name, func(t *testing.T) { checkOffBoundary(newBench[float32, float32](t, &Options{Kernel: name}), Shape{}) })
	}
}

func TestElementsOffBoundaryAreRefused(t *testing.T) {
	m, ctx, q := newMultiplier[float32](t, nil)
	good := square[float32](t, ctx, 1, 2, 3, 4)
	bad := Matrix[float32]{Data: check.Get(memory.Reinterpret[float32](offBoundary(t, ctx, make([]byte, 16))))(t), Rows: 2, Cols: 2}
	expectError(t, m.Enqueue(q, NoTrans, NoTrans, 1, good, good, 0, bad), cl.ErrInvalidValue, "c.Data is aligned to 1 bytes")
}

// Only Oclgrind tells if C is read. Elsewhere this checks the product.
func TestWriteOnlyCIsNotRead(t *testing.T) {
	if ranWatched(t) {
		return
	}
	for _, name := range familyNames(t) {
		b := newBench[float32, float32](t, &Options{Kernel: name})
		for _, alpha := range []float64{0, 2} {
			c := newCall[float32, float32](seeded(t), Shape{M: 7, N: 17, K: 260}, 1)
			c.alpha, c.beta = alpha, 0
			result := c.c.on(t, b.ctx)
			result.Data = check.Get(memory.NewBufferFrom(b.ctx, memory.WriteOnly, c.c.data))(t)
			must(t, enqueue(b.e, b.q, Batch{Count: 1}, NoTrans, NoTrans, alpha, c.a.on(t, b.ctx), c.b.on(t, b.ctx), 0, result))
			must(t, c.compare(download(t, b.q, result.Data), IEEE))
		}
	}
}
