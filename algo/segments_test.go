package algo

import (
	"cmp"
	"math"
	"slices"
	"testing"

	"github.com/opencl/opencl/cl"
	"github.com/opencl/opencl/internal/testutil/check"
)

// someOffsets cuts up n indexes evenly or very unevenly, into few segments or many. Some are empty.
func someOffsets(b bench, n int) []int32 {
	cuts := []int{0, 1, 5, n / 300, n / 40, n / 3}[b.IntN(6)]
	if b.r.dev.IsSimulator() {
		cuts = min(cuts, 40)
	}
	crowd := []int{n, n, n / 20}[b.IntN(3)]
	from := b.IntN(n - crowd + 1)
	offsets := append(generate(cuts, func() int32 { return int32(from + b.IntN(crowd+1)) }), 0, int32(n))
	slices.Sort(offsets)
	return offsets
}

// ofRange combines the terms from first to end, which also see their segment and their place in it.
func (f fold[T]) ofRange(first, end, segment int, term func(i, segment, j int) T) T {
	sum := f.identity
	for i := first; i < end; i++ {
		sum = f.combine(sum, term(i, segment, i-first))
	}
	return sum
}

// segments returns a test of offsets that are tidy, and of those that are spoilt after their check.
func (f fold[T]) segments(text string, term func(x T, segment, j int) T) func(bench, int) {
	return func(b bench, n int) {
		xs, offsets := f.data(b, n), someOffsets(b, n)
		onDevice := guard(b, offsets).View
		segments := Segments{length: n, offsets: onDevice.untyped(), n: n}
		if check.Computes() {
			segments = check.Get(Offsets(b.r, b.q, onDevice))(b.T)
		}
		if b.IntN(3) == 0 {
			for range 3 {
				offsets[b.IntN(len(offsets))] = int32(b.IntN(n+20) - 10)
			}
			b.ok(onDevice.Data.Write(b.q, onDevice.Offset, offsets))
		}
		want := make([]T, len(offsets)-1)
		for s := range want {
			want[s] = f.ofRange(min(max(int(offsets[s]), 0), n), min(int(offsets[s+1]), n), s, func(i, s, j int) T { return term(xs[i], s, j) })
		}
		dst := guard(b, randomBits[T](b, len(want)+1))
		b.ok(EnqueueReduceSegments(b.r, b.q, f.op, dst.View, segments, text, Named("x", guard(b, xs).View)))
		dst.holds(want...)
	}
}

func (f fold[T]) rows(b bench, n int) {
	rows := []int{1, 2, 1 + b.IntN(20), n / 100, n / 4}[b.IntN(5)]
	if b.r.dev.IsSimulator() {
		rows = min(rows, 40)
	}
	length := n / max(rows, 1)
	xs, want := f.data(b, rows*length), make([]T, rows)
	for s := range want {
		want[s] = f.ofRange(s*length, (s+1)*length, s, func(i, _, _ int) T { return xs[i] })
	}
	dst := guard(b, randomBits[T](b, rows))
	b.ok(EnqueueReduceSegments(b.r, b.q, f.op, dst.View, Rows(rows, length), "x[i]", Named("x", guard(b, xs).View)))
	dst.holds(want...)
}

func byKey[K Key, T any](f fold[T], data func(bench, int) []K) func(bench, int) {
	return func(b bench, n int) {
		ks, xs, offsets := data(b, n), f.data(b, n), someOffsets(b, n)
		for s := range offsets[1:] {
			for i := offsets[s] + 1; i < offsets[s+1]; i++ {
				if ks[i] == ks[i] || ks[i-1] == ks[i-1] { // NaNs are equal whatever their bits
					ks[i] = ks[i-1]
				}
			}
		}
		var wantKeys []K
		var want []T
		for i, key := range ks {
			if i == 0 || cmp.Compare(key, ks[i-1]) != 0 {
				wantKeys, want = append(wantKeys, key), append(want, f.identity)
			}
			want[len(want)-1] = f.combine(want[len(want)-1], xs[i])
		}
		room := []int{len(want), n}[b.IntN(2)]
		dstKeys, dst := guard(b, randomBits[K](b, room)), guard(b, randomBits[T](b, room+b.IntN(2)))
		keys, x := guard(b, ks).View, Named("x", guard(b, xs).View)
		if tooFew := len(want) - 1; tooFew >= 0 && check.Computes() {
			runs, err := ReduceByKey(b.r, b.q, f.op, dstKeys.View, View[T]{dst.Data, dst.Offset, tooFew}, keys, "x[i]", x)
			check.Fails(b, err, cl.ErrInvalidValue, "dst has")
			check.Equal(b, []int{runs}, len(want))
			dstKeys.holds()
			dst.holds()
		}
		runs, err := ReduceByKey(b.r, b.q, f.op, dstKeys.View, dst.View, keys, "x[i]", x)
		if check.Computes() { // otherwise the number of runs is any
			gave(b, len(want))(runs, err)
		}
		dstKeys.holds(wantKeys...)
		dst.holds(want...)
	}
}

func TestRunsAreCountedFirstIfTheirRoomIsLarge(t *testing.T) {
	if testing.Short() {
		check.Skip(t, "a build too many for -short")
	}
	b := newBench(t).alone(nil)
	check.NeedResults(t)
	const n = 20_000 // so that even with the checker's guards, only the offsets could take 4n bytes
	b.r.keptScratch = n
	keys := slices.Concat(slices.Repeat([]uint8{7}, n-1), []uint8{9})
	dstKeys, dst, src := guard(b, make([]uint8, n)), guard(b, make([]int32, n)), guard(b, keys).View
	check.Intercept(t, "clCreateBuffer", func(args []uintptr, next func() uintptr) uintptr {
		if size := args[2]; size >= 4*n {
			t.Errorf("the call took a buffer of %d bytes", size)
		}
		return next()
	})
	gave(b, 2)(ReduceByKey(b.r, b.q, Add, dstKeys.View, dst.View, src, "1"))
	dstKeys.holds(7, 9)
	dst.holds(n-1, 1)
}

func TestOffsetsAreChecked(t *testing.T) {
	b := newBench(t)
	check.NeedResults(t)
	long := check.Count[int32](5000)
	long[4321], long[4500] = 7, 0
	for want, offsets := range map[string][]int32{
		"offsets[0] is -1, and must be from 0 to":      {-1, 2},
		"offsets[2] is 2, and must be from 3 to":       {0, 3, 2, 1}, // as lengths in their place would be
		"offsets[4321] is 7, and must be from 4320 to": long,
	} {
		check.Fails(t, check.Err(Offsets(b.r, b.q, guard(b, offsets).View)), cl.ErrInvalidValue, want)
	}
	for want, last := range map[string]uint64{"is 1099511627777,": maxCount + 1, "is 18446744073709551615,": math.MaxUint64} {
		check.Fails(t, check.Err(Offsets(b.r, b.q, guard(b, []uint64{0, last}).View)), cl.ErrInvalidValue, want)
	}

	dst, x := guard(b, []int32{9, 9, 9}), one[int32](b, "x", 1, 2, 3, 4)
	sum := func(offsets ...int32) error {
		return EnqueueReduceSegments(b.r, b.q, Add, dst.View, check.Get(Offsets(b.r, b.q, guard(b, offsets).View))(t), "x[i]", x)
	}
	check.Fails(t, sum(0, 2, 5), cl.ErrInvalidValue, "x has 4 elements", "needs 5")
	b.ok(sum())
	b.ok(sum(2))
	dst.holds()
	b.ok(sum(1, 1, 4))
	dst.holds(0, 9)
}

var segmentCases = []kernelCase{
	{"segments/add int32", core, 4, sum(randomBits[int32]).segments("x[i] + segment * j", func(x int32, s, j int) int32 { return x + int32(s*j) })},
	{"segments/affine", usual, 8, affine.segments("x[i]", func(x [2]uint32, _, _ int) [2]uint32 { return x })},
	{"segments/rows of float32", thorough, 4, sum(wholeFloats[float32]).rows},
	{"segments/rows of structs", thorough, sizeOf[record](), heaviest.rows},
	{"segments/by int32", usual, 4, byKey(sum(randomBits[int32]), someKeys[int32])},
	{"segments/by float32", thorough, 4, byKey(affine, oddFloats[float32])},
	{"segments/by uint8", thorough, 4, byKey(sum(randomBits[int32]), someKeys[uint8])},
}
