package main

import (
	"cmp"
	"errors"
	"fmt"
	"math"
	"slices"
	"unsafe"

	"github.com/opencl/opencl/algo"
	"github.com/opencl/opencl/cl/memory"
)

// operation is one row of the table.
type operation struct {
	name    string                  // as cub.cu prints it
	copies  float64                 // the bytes that it must move, over those of a copy; 0 for a sort
	input   func(h uint32) uint32   // an element of x, from the hash of its index
	inPlace bool                    // it works on y, which starts as a copy of x
	groups  func(i int) uint32      // if not nil, an element of w: a key or an offset
	call    func(*bench, int) error // on so many elements
	// inGo is the same in plain Go. Its y starts as a copy of x, and it returns the part that is the result.
	inGo func(y, x, w []uint32) []uint32
	// check stands in for a comparison with inGo, where that is slow.
	check func(*bench) error
}

// hash is MurmurHash3's finaliser. It gives each index another number.
func hash(h uint32) uint32 {
	h = (h ^ h>>16) * 0x85ebca6b
	h = (h ^ h>>13) * 0xc2b2ae35
	return h ^ h>>16
}

const manyBins = 1 << 16

func anyBits(h uint32) uint32 { return h }

func first[T any](b *memory.Buffer[T], n int) algo.View[T] { return algo.View[T]{Data: b, Len: n} }

func floats(s []uint32) []float32 { return unsafe.Slice((*float32)(unsafe.Pointer(&s[0])), len(s)) }

var operations = []operation{
	{
		name: "copy", copies: 1, input: anyBits,
		call: func(b *bench, n int) error { return b.y.EnqueueCopy(b.q, 0, b.x, 0, n) },
		inGo: func(y, x, _ []uint32) []uint32 { return y[:copy(y, x)] },
	},
	{
		name: "saxpy", copies: 1.5, input: func(h uint32) uint32 { return math.Float32bits(float32(h >> 24)) },
		call: func(b *bench, n int) error {
			return algo.EnqueueFor(b.r, b.q, n, "y[i] += a * x[i]",
				algo.Named("a", float32(2)), algo.Named("x", b.floatsX), algo.Named("y", b.floatsY))
		},
		inGo: func(y, x, _ []uint32) []uint32 {
			ys := floats(y)[:len(x)]
			for i, v := range floats(x) {
				ys[i] += 2 * v
			}
			return y
		},
	},
	{
		name: "sum", copies: 0.5, input: anyBits,
		call: func(b *bench, n int) error {
			return algo.EnqueueReduce(b.r, b.q, algo.Add, first(b.y, 1), first(b.x, n))
		},
		inGo: func(y, x, _ []uint32) []uint32 {
			var sum uint32
			for _, v := range x {
				sum += v
			}
			return append(y[:0], sum)
		},
	},
	{
		name: "scan", copies: 1, input: anyBits,
		call: func(b *bench, n int) error { return algo.EnqueueScan(b.r, b.q, algo.Add, first(b.y, n), first(b.x, n)) },
		inGo: func(y, x, _ []uint32) []uint32 {
			var sum uint32
			y = y[:len(x)]
			for i, v := range x {
				sum += v
				y[i] = sum
			}
			return y
		},
	},
	{
		name: "filter, half kept", copies: 0.75, input: anyBits, inGo: filterInGo,
		call: func(b *bench, n int) error {
			_, err := algo.Filter(b.r, b.q, first(b.y, n), first(b.x, n), "x >= lo", algo.Named("lo", uint32(1<<31)))
			return err
		},
	},
	{
		name: "filter, count on the device", copies: 0.75, input: anyBits, inGo: filterInGo,
		call: func(b *bench, n int) error {
			return algo.EnqueueFilterOf(b.r, b.q, first(b.y, n), first(b.z, 1), n, "x[i] >= lo", "x[i]", algo.Named("x", b.x), algo.Named("lo", uint32(1<<31)))
		},
	},
	{
		name: "sort", input: anyBits, inPlace: true, check: checkSorted,
		call: func(b *bench, n int) error { return algo.EnqueueSort(b.r, b.q, first(b.y, n)) },
		inGo: func(y, _, _ []uint32) []uint32 { slices.Sort(y); return y },
	},
	{
		name: "sort pairs", input: anyBits, inPlace: true, check: checkPairs,
		call: func(b *bench, n int) error { return algo.EnqueueSortPairs(b.r, b.q, first(b.y, n), first(b.z, n)) },
		inGo: func(y, _, _ []uint32) []uint32 {
			pairs := make([]uint64, len(y)) // the quickest way that Go has
			for i, key := range y {
				pairs[i] = uint64(key)<<32 | uint64(i)
			}
			slices.Sort(pairs)
			return y
		},
	},
	histogram(16, 16), histogram(256, 256), histogram(4096, 4096), histogram(manyBins, manyBins),
	histogram(256, 1), histogram(manyBins, 1),
	byKey(4), byKey(64), byKey(1 << 10), byKey(1 << 20),
	segments(4), segments(64), segments(1 << 10), segments(1 << 13), segments(1 << 16), segments(1 << 20),
}

func filterInGo(y, x, _ []uint32) []uint32 {
	y = y[:0]
	for _, v := range x {
		if v >= 1<<31 {
			y = append(y, v)
		}
	}
	return y
}

// byKey sums x over runs of keys of this length.
func byKey(length int) operation {
	return operation{
		name: fmt.Sprint("by key, runs of ", length), copies: 1 + 1/float64(length), input: anyBits,
		groups: func(i int) uint32 { return uint32(i / length) },
		call: func(b *bench, n int) error {
			_, err := algo.ReduceByKey(b.r, b.q, algo.Add, first(b.z, n), first(b.y, n), first(b.w, n), "x[i]", algo.Named("x", b.x))
			return err
		},
		inGo: func(y, x, keys []uint32) []uint32 {
			y = y[:0]
			var sum uint32
			for i, v := range x {
				if sum += v; i+1 == len(x) || keys[i+1] != keys[i] {
					y, sum = append(y, sum), 0
				}
			}
			return y
		},
	}
}

// segments sums x between offsets that are this far apart.
func segments(length int) operation {
	count := func(n int) int { return (n + length - 1) / length }
	return operation{
		name: fmt.Sprint("segments of ", length), copies: 0.5 + 1/float64(length), input: anyBits,
		groups: func(s int) uint32 { return uint32(min(s*length, math.MaxInt32)) },
		call: func(b *bench, n int) error {
			segments, err := b.evenSegments(n, length)
			if err != nil {
				return err
			}
			return algo.EnqueueReduceSegments(b.r, b.q, algo.Add, first(b.y, count(n)), segments, "x[i]", algo.Named("x", b.x))
		},
		inGo: func(y, x, offsets []uint32) []uint32 {
			y = y[:count(len(x))]
			for s := range y {
				var sum uint32
				for _, v := range x[offsets[s]:min(int(offsets[s+1]), len(x))] {
					sum += v
				}
				y[s] = sum
			}
			return y
		},
	}
}

// evenSegments cuts n indexes into segments of this length, by offsets. It does so once, in a call that is not timed.
func (b *bench) evenSegments(n, length int) (algo.Segments, error) {
	key := [2]int{n, length}
	if s, ok := b.segments[key]; ok {
		return s, nil
	}
	var offsets []uint32
	for start := 0; start < n; start += length {
		offsets = append(offsets, uint32(start))
	}
	onDevice, err := memory.NewBufferFrom(b.ctx, memory.ReadOnly, append(offsets, uint32(n)))
	if err != nil {
		return algo.Segments{}, err
	}
	b.open = append(b.open, onDevice)
	b.segments[key], err = algo.Offsets(b.r, b.q, algo.All(onDevice))
	return b.segments[key], err
}

// histogram has its values spread over the first used of its bins.
func histogram(bins int, used uint32) operation {
	name := fmt.Sprintf("histogram, %d bins", bins)
	if used == 1 {
		name += ", one used"
	}
	return operation{
		name: name, copies: 0.5, input: func(h uint32) uint32 { return h & (used - 1) },
		call: func(b *bench, n int) error {
			return algo.EnqueueHistogram(b.r, b.q, first(b.y, bins), first(b.x, n), "x")
		},
		inGo: func(y, x, _ []uint32) []uint32 {
			counts := y[:bins]
			clear(counts)
			for _, v := range x {
				counts[v]++
			}
			return counts
		},
	}
}

// prepare sets y to x, and z to the indexes.
func (b *bench) prepare(n int) error {
	return algo.EnqueueFor(b.r, b.q, n, "y[i] = x[i]; z[i] = i", algo.Named("x", b.x), algo.Named("y", b.y), algo.Named("z", b.z))
}

// verify checks the outputs of one call on the whole of x.
func (op operation) verify(b *bench) error {
	if op.check != nil {
		return op.check(b)
	}
	copy(b.ys, b.xs)
	want := op.inGo(b.ys[:b.n], b.xs, b.ws)
	got := b.zs[:len(want)]
	if err := b.y.Read(b.q, 0, got); err != nil || slices.Equal(got, want) {
		return err
	}
	return errors.New("the result differs from Go's")
}

// checkSorted relies on the keys being all different. Their sum, once jumbled, shows that they are x's.
func checkSorted(b *bench) error {
	keys := b.ys[:b.n]
	if err := b.y.Read(b.q, 0, keys); err != nil {
		return err
	}
	var difference uint32
	for i, key := range keys {
		if difference += hash(key) - hash(b.xs[i]); i > 0 && key <= keys[i-1] {
			return fmt.Errorf("key %d is out of order", i)
		}
	}
	if difference != 0 {
		return errors.New("the keys have changed")
	}
	return nil
}

func checkPairs(b *bench) error {
	indexes := b.zs[:b.n]
	if err := cmp.Or(checkSorted(b), b.z.Read(b.q, 0, indexes)); err != nil {
		return err
	}
	for i, index := range indexes {
		if hash(index) != b.ys[i] {
			return fmt.Errorf("value %d is not with its key", i)
		}
	}
	return nil
}
