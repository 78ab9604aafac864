package algo

import (
	"bytes"
	"hash/fnv"
	"log"
	"math/rand/v2"
	"slices"
	"testing"
	"unsafe"

	"github.com/opencl/opencl/cl"
	"github.com/opencl/opencl/cl/cltest"
	"github.com/opencl/opencl/cl/memory"
	"github.com/opencl/opencl/internal/testutil/check"
)

// shared is the Runner of most tests, whose time goes into building programs.
var shared *Runner

func TestMain(m *testing.M) {
	if d, err := cl.DefaultDevice(); err == nil { // otherwise the tests say what to install
		c, err := cl.NewContext(d)
		if err != nil {
			log.Fatal(err)
		}
		defer c.Close()
		if shared, err = New(c, d, nil); err != nil {
			log.Fatal(err)
		}
		defer shared.Close()
		if shared.dev.IsSimulator() {
			shared.shape = narrow(shared)
		}
	}
	check.Main(m, "Example", "ExampleNewOp")
}

// narrow is a GPU's shape with small tiles, which a simulator gets through.
func narrow(r *Runner) shape {
	s := gpuShape(r.dev.Limits, 32)
	s.maxItems, s.oneGroupUpTo = 3, 200
	return s
}

// bench is a Runner, a queue and seeded data for a test.
type bench struct {
	*testing.T
	*rand.Rand
	r *Runner
	q *cl.Queue
}

func newBench(t *testing.T) bench {
	cltest.Device(t)
	cltest.CheckLeaks(t)
	seed := fnv.New64()
	seed.Write([]byte(t.Name()))
	return bench{t, rand.New(rand.NewPCG(seed.Sum64(), 0)), shared, check.Get(cl.NewQueue(shared.dev.Context, shared.dev.Handle, nil))(t)}
}

// alone gives b a Runner of its own, with the shape that it had.
func (b bench) alone(o *Options) bench {
	shape := b.r.shape
	b.r = check.Get(New(b.r.dev.Context, b.r.dev.Handle, o))(b.T)
	b.r.shape = shape
	return b
}

// finely makes a chunk two tiles of this size, so that few elements make many groups and
// several levels. The programs stay the same.
func (b bench) finely(tile int) bench {
	r := *b.r
	r.shape.oneGroupUpTo, r.shape.minChunk, r.shape.maxChunk = 2*tile, 2*tile, 2*tile
	r.shape.onePassFrom = min(r.shape.onePassFrom, 2*tile+1)
	r.shape.blockPerMean, r.shape.minBlock = 0, powerOfTwoUpTo(tile)
	b.r = &r
	return b
}

func (b bench) ok(err error) {
	b.Helper()
	check.OK(b.T, err)
}

// guarded is a view at a random offset, between elements that must not change.
type guarded[T any] struct {
	View[T]
	b      bench
	before []T // all of the buffer, as it was made
}

// guard puts values on the device, until the test ends or the view is closed.
func guard[T any](b bench, values []T) guarded[T] {
	offset := b.IntN(40)
	all := slices.Concat(randomBits[T](b, offset), values, randomBits[T](b, 1+b.IntN(40)))
	return guarded[T]{View[T]{check.Buffer(b.T, b.r.dev.Context, all...), offset, len(values)}, b, all}
}

// read returns all of the buffer.
func (g guarded[T]) read() []T {
	g.b.Helper()
	all := make([]T, len(g.before))
	g.b.ok(g.Data.Read(g.b.q, 0, all))
	return all
}

// holds checks the bits of the view's first elements, and that no others have changed.
func (g guarded[T]) holds(want ...T) {
	g.b.Helper()
	all := slices.Clone(g.before)
	copy(all[g.Offset:], want)
	got := g.read()
	if bytes.Equal(asBytes(got), asBytes(all)) || !check.Computes() {
		return
	}
	for i := range all {
		if !sameBits(got[i], all[i]) {
			g.b.Fatalf("of %d elements, number %d is %v, want %v", g.Len, i-g.Offset, got[i], all[i])
		}
	}
}

func asBytes[T any](s []T) []byte {
	return unsafe.Slice((*byte)(unsafe.Pointer(unsafe.SliceData(s))), len(s)*sizeOf[T]())
}

func sizeOf[T any]() int { return int(unsafe.Sizeof(*new(T))) }

func sameBits[T any](x, y T) bool { return bytes.Equal(bytesIn(&x), bytesIn(&y)) }

func randomBits[T any](b bench, n int) []T {
	words := generate(n*sizeOf[T]()/8+1, b.Uint64)
	s := make([]T, n)
	copy(asBytes(s), asBytes(words))
	return s
}

func generate[T any](n int, next func() T) []T {
	s := make([]T, n)
	for i := range s {
		s[i] = next()
	}
	return s
}

// gave checks the bits of a call's result.
func gave[T any](b bench, want T) func(T, error) {
	return func(got T, err error) {
		b.Helper()
		if b.ok(err); !sameBits(got, want) && check.Computes() {
			b.Fatalf("got %v, want %v", got, want)
		}
	}
}

func withFlags[T any](b bench, f memory.Flags, values ...T) View[T] {
	return All(check.Get(memory.NewBufferFrom(b.r.dev.Context, f, values))(b.T))
}
