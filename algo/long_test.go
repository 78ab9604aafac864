package algo

import (
	"fmt"
	"testing"

	"github.com/opencl/opencl/cl"
	"github.com/opencl/opencl/cl/memory"
	"github.com/opencl/opencl/internal/testutil/check"
)

const past32Bits = 1<<32 + 12345

// long returns a view that is longer than 32 bits can count, at an odd offset.
func long[T any](b bench) View[T] {
	const offset = 3
	if bytes := (past32Bits + offset) * sizeOf[T](); bytes > b.r.dev.MaxAlloc {
		check.Skip(b.T, fmt.Sprint("the device allocates at most ", b.r.dev.MaxAlloc, " bytes"))
	}
	return View[T]{check.Get(memory.NewBuffer[T](b.r.dev.Context, 0, past32Bits+offset))(b.T), offset, past32Bits}
}

// The array is i % 251, but for the last element, 255. The results are checked on the device.
func TestPast32Bits(t *testing.T) {
	b := newBench(t)
	if testing.Short() {
		check.Skip(t, "too much work for -short")
	}
	if b.r.dev.Type&cl.GPU == 0 && !*everything {
		check.Skip(t, "it needs a GPU, or -everything")
	}
	check.NeedResults(t)
	x, kept := long[uint8](b), long[uint8](b)
	n, rounds, rest := x.Len, uint64(x.Len-1)/251, uint64(x.Len-1)%251
	args := []Arg{Named("x", x), Named("kept", kept), Named("last", n-1)}
	count := func(n int, condition string) (uint64, error) {
		return ReduceOf[uint64](b.r, b.q, Add, n, condition, args...)
	}
	b.ok(EnqueueFor(b.r, b.q, n, "x[i] = i == last ? 255 : i % 251", args...))
	gave(b, rounds*(250*251/2)+rest*(rest-1)/2+255)(count(n, "x[i]"))

	want := []uint64{uint64(n - 1), 1}
	counts := guard(b, make([]uint64, 2))
	b.ok(EnqueueHistogram(b.r, b.q, counts.View, x, "x == 255"))
	counts.holds(want...)
	check.Fails(t, EnqueueHistogram(b.r, b.q, View[uint32]{}, x, "x"), cl.ErrInvalidValue, "use uint64")

	gave(b, n-1)(Filter(b.r, b.q, kept, x, "i != 0"))
	gave(b, uint64(n-1))(count(n-1, "kept[i] == x[i + 1]"))

	b.ok(EnqueueScan(b.r, b.q, Add, kept, x))
	gave(b, uint64(n))(count(n, "kept[i] == (uchar)(x[i] + (i > 0 ? kept[i - 1] : 0))"))

	b.ok(EnqueueFor(b.r, b.q, n, "kept[i] = i >> 31", args...))
	keys, lengths := guard(b, make([]uint8, 3)), guard(b, make([]uint64, 3))
	gave(b, 3)(ReduceByKey(b.r, b.q, Add, keys.View, lengths.View, kept, "1"))
	keys.holds(0, 1, 2)
	lengths.holds(1<<31, 1<<31, past32Bits-1<<32)
}

// The keys are every uint32 once, in a jumble, and then some zeros.
func TestSortPast32Bits(t *testing.T) {
	b := newBench(t)
	if testing.Short() {
		check.Skip(t, "too much work for -short")
	}
	if b.r.dev.GlobalMem < 64<<30 || b.r.dev.Type&cl.GPU == 0 {
		check.Skip(t, "it needs 64 GiB on a GPU")
	}
	keys := long[uint32](b)
	args := []Arg{Named("keys", keys), Named("zeros", past32Bits-1<<32)}
	b.ok(EnqueueFor(b.r, b.q, keys.Len, "keys[i] = i >> 32 ? 0 : (uint)i * 2654435761u", args...))
	b.ok(EnqueueSort(b.r, b.q, keys))
	gave(b, uint64(keys.Len))(ReduceOf[uint64](b.r, b.q, Add, keys.Len, "keys[i] == max(i - zeros, 0L)", args...))
}
