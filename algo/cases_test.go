package algo

import (
	"cmp"
	"math"
	"math/big"
	"slices"
	"strconv"

	"github.com/opencl/opencl/cl"
	"github.com/opencl/opencl/gemm"
	"github.com/opencl/opencl/internal/testutil/check"
)

// record has padding, an array, and members of several sizes.
type record struct {
	ID     int32
	_      [4]byte
	Weight int64
	Pos    [3]float32
	Flag   uint8
	_      [3]byte
}

var forCases = []kernelCase{
	{"for/saxpy", core, 4, func(b bench, n int) {
		xs, ys := wholeFloats[float32](b, n), wholeFloats[float32](b, n)
		x, y, a := guard(b, xs), guard(b, ys), float32(b.IntN(9))
		b.ok(EnqueueFor(b.r, b.q, n, "y[i] += a * x[i]", Named("a", a), Named("x", x.View), Named("y", y.View)))
		for i := range ys {
			ys[i] += a * xs[i]
		}
		y.holds(ys...)
	}},
	{"for/aliases", usual, 4, func(b bench, n int) {
		x := guard(b, make([]int64, n))
		b.ok(EnqueueFor(b.r, b.q, n, "x[i] = 1; y[i] = i; x[i] += 2", Named("x", x.View), Named("y", x.View)))
		want := make([]int64, n)
		for i := range want {
			want[i] = int64(i) + 2
		}
		x.holds(want...)
	}},
	{"for/every type", usual, 4, func(b bench, n int) {
		records, halves := make([]record, n), halvesOf(wholeFloats[float32](b, n))
		for i := range records {
			records[i] = record{ID: b.Int32N(100), Flag: uint8(b.IntN(2))}
		}
		triples := make([][3]int16, n)
		p, h, t, v := guard(b, records), guard(b, halves), guard(b, triples), guard(b, make([]complex64, n))
		b.ok(EnqueueFor(b.r, b.q, n, `
			vstore_half(vload_half(i, h) * scale, i, h);
			t[i].e[2] = small + yes;
			v[i] = z * (float)plain;
			if (p[i].Flag) return;
			p[i].Weight = big * p[i].ID + one.Weight;
			p[i].Pos[1] = three.z + one.Pos[2]`,
			Named("p", p.View), Named("h", h.View), Named("t", t.View), Named("v", v.View), Named("scale", cl.NewHalf(0.5)),
			Named("small", int8(-3)), Named("yes", true), Named("big", 1<<40), Named("three", [3]float32{1, 2, 3}),
			Named("z", complex64(1+2i)), Named("plain", 2.0), Named("one", record{Weight: 7, Pos: [3]float32{2: 10}})))
		for i := range records {
			halves[i], triples[i][2] = cl.NewHalf(float64(halves[i].Float32())/2), -2
			if r := &records[i]; r.Flag == 0 {
				r.Weight, r.Pos[1] = int64(r.ID)<<40+7, 13
			}
		}
		p.holds(records...)
		h.holds(halves...)
		t.holds(triples...)
		v.holds(slices.Repeat([]complex64{2 + 4i}, n)...)
	}},
}

// wholeFloats returns small whole numbers, whose sums are exact in any order.
func wholeFloats[T float32 | float64](b bench, n int) []T {
	return generate(n, func() T { return T(b.IntN(9) - 4) })
}

func halvesOf(floats []float32) []cl.Half {
	halves := make([]cl.Half, len(floats))
	for i, f := range floats {
		halves[i] = cl.NewHalf(float64(f))
	}
	return halves
}

// oddFloats returns floats with many ties, among them zeros and NaNs of both signs.
func oddFloats[T float32 | float64](b bench, n int) []T {
	odd := []float64{0, math.Copysign(0, -1), math.NaN(), -math.NaN(), math.Inf(1), math.Inf(-1), 1, -1, 1e-45, -5e-324}
	s := randomBits[T](b, n)
	for i := range s {
		if b.IntN(2) == 0 {
			s[i] = T(odd[b.IntN(len(odd))])
		}
	}
	return s
}

// fold is an Op, and the same in Go.
type fold[T any] struct {
	op       Op
	identity T
	combine  func(a, b T) T
	data     func(b bench, n int) []T
}

func (f fold[T]) reduce(b bench, n int) {
	xs, want := f.data(b, n), f.identity
	for _, x := range xs {
		want = f.combine(want, x)
	}
	x, dst := guard(b, xs), guard(b, make([]T, 2))
	gave(b, want)(Reduce(b.r, b.q, f.op, x.View))
	if !b.r.dev.IsSimulator() {
		b.ok(EnqueueReduce(b.r, b.q, f.op, dst.View, x.View))
		dst.holds(want)
	}
}

func (f fold[T]) scan(b bench, n int) {
	xs, sums := f.data(b, n), []T{f.identity}
	for i, x := range xs {
		sums = append(sums, f.combine(sums[i], x))
	}
	// One kind is in place, and the other not.
	src, dst := guard(b, xs), guard(b, randomBits[T](b, n+1))
	scans, wants := []func(*Runner, cl.Target, Op, View[T], View[T]) error{EnqueueScan[T], EnqueueExclusiveScan[T]}, [][]T{sums[1:], sums[:n]}
	first := b.IntN(2)
	b.ok(scans[first](b.r, b.q, f.op, dst.View, src.View))
	b.ok(scans[1-first](b.r, b.q, f.op, src.View, src.View))
	dst.holds(wants[first]...)
	src.holds(wants[1-first]...)
}

func (f fold[T]) both(b bench, n int) {
	f.reduce(b, n)
	f.scan(b, n)
}

func sum[T ~int8 | ~int32 | ~uint64 | ~float32 | ~float64 | ~complex64](data func(bench, int) []T) fold[T] {
	return fold[T]{Add, 0, func(a, b T) T { return a + b }, data}
}

// affine composes the maps x → m·x + c. It does not commute, and odd factors forget nothing.
var affine = fold[[2]uint32]{
	NewOp("(T)(a.x * b.x, a.y * b.x + b.y)", [2]uint32{1, 0}), [2]uint32{1, 0},
	func(a, b [2]uint32) [2]uint32 { return [2]uint32{a[0] * b[0], a[1]*b[0] + b[1]} },
	func(b bench, n int) [][2]uint32 {
		return generate(n, func() [2]uint32 { return [2]uint32{b.Uint32() | 1, b.Uint32()} })
	},
}

// heaviest finds the first record of the greatest weight, as its argument counts weight.
var heaviest = fold[record]{
	NewOp("b.Weight / unit > a.Weight / unit ? b : a", record{Weight: -1 << 40}, Named("unit", 16)), record{Weight: -1 << 40},
	func(a, b record) record {
		if b.Weight/16 > a.Weight/16 {
			return b
		}
		return a
	},
	func(b bench, n int) []record {
		return generate(n, func() record { return record{ID: b.Int32(), Weight: b.Int64N(int64(n))} })
	},
}

// extreme is Min or Max, on numbers of one sign that run through the zeros, and perhaps into a NaN.
func extreme[T float32 | float64](op Op, sign T, combine func(a, b T) T) fold[T] {
	nan := T(math.NaN())
	return fold[T]{op, sign * T(math.Inf(1)), func(a, b T) T {
		if a != a || b != b {
			return nan // Go's own may have other bits
		}
		return combine(a, b)
	}, func(b bench, n int) []T {
		s := generate(n, func() T { return sign * T(1+b.IntN(1000)) })
		for _, special := range []T{0, T(math.Copysign(0, -1)), nan}[:min(n, 2+b.IntN(2))] {
			s[b.IntN(n)] = special
		}
		return s
	}}
}

var foldCases = []kernelCase{
	{"fold/add int32", core, 4, sum(randomBits[int32]).both},
	{"fold/affine", core, 8, affine.both},
	{"fold/min float32", usual, 4, extreme(Min, 1, func(a, b float32) float32 { return min(a, b) }).both},
	{"fold/struct", usual, sizeOf[record](), heaviest.both},
	{"fold/dot product", usual, 4, func(b bench, n int) {
		xs, ys, want := wholeFloats[float32](b, n), wholeFloats[float32](b, n), float32(0)
		for i := range xs {
			want += xs[i] * ys[i]
		}
		args, dst := []Arg{Named("x", guard(b, xs).View), Named("y", guard(b, halvesOf(ys)).View)}, guard(b, []float32{9})
		gave(b, want)(ReduceOf[float32](b.r, b.q, Add, n, "x[i] * vload_half(i, y)", args...))
		b.ok(EnqueueReduceOf(b.r, b.q, Add, dst.View, n, "x[i] * vload_half(i, y)", args...))
		dst.holds(want)
	}},
	{"fold/scan of a term", thorough, 4, func(b bench, n int) {
		xs, sums := randomBits[int16](b, n), []int32{b.Int32()}
		for i, x := range xs {
			sums = append(sums, sums[i]+int32(x)*int32(i))
		}
		x, inclusive, exclusive := Named("x", guard(b, xs).View), guard(b, make([]int32, n+1)), guard(b, make([]int32, n))
		b.ok(EnqueueScanOf(b.r, b.q, Add, inclusive.View, sums[0], n, "x[i] * i", x))
		b.ok(EnqueueExclusiveScanOf(b.r, b.q, Add, exclusive.View, sums[0], n, "x[i] * i", x))
		inclusive.holds(sums[1:]...)
		exclusive.holds(sums[:n]...)
	}},
	{"fold/max double", thorough, 8, extreme(Max, -1, func(a, b float64) float64 { return max(a, b) }).reduce},
	{"fold/max int64", thorough, 8, fold[int64]{Max, math.MinInt64, func(a, b int64) int64 { return max(a, b) }, randomBits[int64]}.reduce},
	{"fold/min uint16", thorough, 2, fold[uint16]{Min, math.MaxUint16, func(a, b uint16) uint16 { return min(a, b) }, randomBits[uint16]}.reduce},
	{"fold/add int8", thorough, 1, sum(randomBits[int8]).both},
	{"fold/add complex64", thorough, 8, sum(func(b bench, n int) []complex64 {
		return generate(n, func() complex64 { return complex(float32(b.IntN(5)), float32(b.IntN(5)-2)) })
	}).reduce},
	{"fold/max float4", thorough, 16, fold[[4]float32]{
		Max, [4]float32(slices.Repeat([]float32{float32(math.Inf(-1))}, 4)),
		func(a, b [4]float32) [4]float32 {
			return [4]float32{max(a[0], b[0]), max(a[1], b[1]), max(a[2], b[2]), max(a[3], b[3])}
		},
		func(b bench, n int) [][4]float32 {
			return generate(n, func() [4]float32 { return [4]float32{b.Float32(), -b.Float32(), 0, float32(b.IntN(n))} })
		},
	}.reduce},
}

func checkFilter[T any](b bench, xs []T, keep func(i int, x T) bool, text string, args ...Arg) {
	var want []T
	for i, x := range xs {
		if keep(i, x) {
			want = append(want, x)
		}
	}
	dst := guard(b, randomBits[T](b, len(xs)))
	gave(b, len(want))(Filter(b.r, b.q, dst.View, guard(b, xs).View, text, args...))
	dst.holds(want...)
}

var filterCases = []kernelCase{
	{"filter/int32", core, 4, func(b bench, n int) {
		lo := []int32{-1, 100, 50, 97, b.Int32N(100)}[b.IntN(5)] // all, none, and some
		xs := generate(n, func() int32 { return b.Int32N(100) })
		checkFilter(b, xs, func(_ int, x int32) bool { return x > lo }, "x > lo", Named("lo", lo))
	}},
	{"filter/half by index", usual, 2, func(b bench, n int) {
		flags := randomBits[uint8](b, n)
		keep := func(i int, x cl.Half) bool { return flags[i]&6 != 0 && x.Float32() != -2 }
		checkFilter(b, halvesOf(wholeFloats[float32](b, n)), keep, "flags[i] & 6 && x != -2", Named("flags", guard(b, flags).View))
	}},
	{"filter/indexes", usual, 8, func(b bench, n int) {
		xs, below := randomBits[uint8](b, n), uint8(b.IntN(256))
		var want []int64
		for i, x := range xs {
			if x < below {
				want = append(want, int64(i))
			}
		}
		args, count := []Arg{Named("x", guard(b, xs).View), Named("below", below)}, guard(b, []uint64{7, 7})
		for _, room := range []int{n, len(want), max(len(want)-1, 0)} {
			dst, written := guard(b, randomBits[int64](b, room)), want
			kept, err := FilterOf(b.r, b.q, dst.View, n, "x[i] < below", "i", args...)
			if room < len(want) && check.Computes() {
				check.Fails(b.T, err, cl.ErrInvalidValue, "and needs "+strconv.Itoa(len(want)))
				written, err = nil, nil
			}
			gave(b, len(want))(kept, err)
			dst.holds(written...)

			dst = guard(b, randomBits[int64](b, room))
			b.ok(EnqueueFilterOf(b.r, b.q, dst.View, count.View, n, "x[i] < below", "i", args...))
			dst.holds(written...)
			count.holds(uint64(len(want)))
		}
	}},
	{"filter/struct", thorough, sizeOf[record](), func(b bench, n int) {
		checkFilter(b, randomBits[record](b, n), func(_ int, x record) bool { return x.Weight&256 != 0 }, "x.Weight & 256")
	}},
}

func checkHistogram[C uint32 | int64, T any](b bench, bins int, xs []T, bin func(i int, x T) float64, text string, args ...Arg) {
	want := make([]C, bins)
	for i, x := range xs {
		if at := bin(i, x); at >= 0 && at < float64(bins) {
			want[int(at)]++
		}
	}
	counts := guard(b, randomBits[C](b, bins))
	b.ok(EnqueueHistogram(b.r, b.q, counts.View, guard(b, xs).View, text, args...))
	counts.holds(want...)
}

// evenIntegers counts elements of which many lie at an edge, or just below one.
func evenIntegers[T int8 | int32 | uint64](b bench, n int) {
	bounds, want := randomBits[T](b, 2), make([]uint32, 1+b.IntN(300))
	if b.IntN(2) == 0 {
		bounds[1] = bounds[0] + T(b.IntN(100))
	}
	lo, hi := slices.Min(bounds), slices.Max(bounds)
	if lo == hi {
		lo, hi = 0, 1
	}
	above := func(x T) *big.Int { return new(big.Int).SetUint64(uint64(x) - uint64(lo)) }
	xs, bins := randomBits[T](b, n), big.NewInt(int64(len(want)))
	for i := range xs {
		if b.IntN(4) > 0 {
			edge := big.NewInt(b.Int64N(bins.Int64() + 1))
			xs[i] = lo + T(edge.Div(edge.Mul(edge, above(hi)), bins).Uint64()) + T(b.IntN(3)) - 1
		}
		if bin := above(xs[i]); lo <= xs[i] && xs[i] < hi {
			want[bin.Div(bin.Mul(bin, bins), above(hi)).Int64()]++
		}
	}
	counts := guard(b, randomBits[uint32](b, len(want)))
	b.ok(EnqueueEvenHistogram(b.r, b.q, counts.View, guard(b, xs).View, lo, hi))
	counts.holds(want...)
}

// evenFloats counts the edges themselves, as a user would write them, and the floats just below.
func evenFloats[T float32 | float64](b bench, n int) {
	lo, hi, want := int64((b.IntN(3)-1)*b.IntN(50)), int64(100+b.IntN(200)), make([]uint32, 1+b.IntN(300))
	bins := int64(len(want))
	xs := generate(n, func() T {
		bin := b.Int64N(bins + 1)
		exact := big.NewRat(lo*bins+(hi-lo)*bin, bins)
		edge, _ := exact.Float64()
		below := math.Nextafter(edge, -1e9)
		if sizeOf[T]() == 4 {
			single, _ := exact.Float32()
			edge, below = float64(single), float64(math.Nextafter32(single, -1e9))
		}
		switch b.IntN(10) {
		case 0:
			return T([]float64{math.NaN(), math.Inf(1), -1e30}[b.IntN(3)])
		case 1, 2, 3, 4:
			if edge != 0 { // a device may take the float below for 0
				bin, edge = bin-1, below
			}
		}
		if 0 <= bin && bin < bins {
			want[bin]++
		}
		return T(edge)
	})
	counts := guard(b, randomBits[uint32](b, len(want)))
	b.ok(EnqueueEvenHistogram(b.r, b.q, counts.View, guard(b, xs).View, T(lo), T(hi)))
	counts.holds(want...)
}

var histogramCases = []kernelCase{
	{"histogram/int32", core, 4, func(b bench, n int) {
		// Bins that fit a GPU's table many times, just once and not at all.
		table := histogramTable(b.r)
		for _, bins := range []int{b.IntN(40), table/2 + b.IntN(table/2+1), table + 1 + b.IntN(table)*b.IntN(2)} {
			crowded, crowd := b.Int32N(int32(bins)+1), b.IntN(3)
			xs := generate(n, func() int32 {
				if b.IntN(2) < crowd { // none, half or all are in one bin
					return crowded
				}
				return b.Int32N(int32(bins)+10) - 5
			})
			checkHistogram[uint32](b, bins, xs, func(_ int, x int32) float64 { return float64(x) }, "x")
		}
	}},
	{"histogram/floats into int64", usual, 4, func(b bench, n int) {
		xs := oddFloats[float32](b, n)
		for i, x := range xs {
			if b.IntN(2) == 0 || math.Abs(float64(x)) < 1e-30 { // which a device may take for 0
				xs[i] = float32(b.IntN(100)-10) / 32
			}
		}
		checkHistogram[int64](b, 10, xs, func(_ int, x float32) float64 { return float64(x) * 4 }, "x * scale", Named("scale", float32(4)))
	}},
	{"histogram/even int32", thorough, 4, evenIntegers[int32]},
	{"histogram/even uint64", thorough, 8, evenIntegers[uint64]},
	{"histogram/even int8", thorough, 1, evenIntegers[int8]},
	{"histogram/even float32", usual, 4, evenFloats[float32]},
	{"histogram/even double", thorough, 8, evenFloats[float64]},
	{"histogram/bins beyond 32 bits", thorough, 8, func(b bench, n int) {
		xs := generate(n, func() uint64 { return b.Uint64N(3)<<32 | b.Uint64N(2)<<63 })
		checkHistogram[uint32](b, 7, xs, func(i int, x uint64) float64 { return float64(x + uint64(i%8)) }, "x + i % 8")
	}},
}

// someKeys returns keys that are all over, of a few values, or all the same.
func someKeys[K Key](b bench, n int) []K {
	keys := randomBits[K](b, n)
	if few := []int{0, 0, 1, 20}[b.IntN(4)]; few > 0 && n > few {
		for i := range keys {
			keys[i] = keys[b.IntN(few)]
		}
	}
	return keys
}

// stableOrder returns the positions of the keys as they sort.
func stableOrder[K Key](keys []K) []int32 { return stableOrderBy(keys, cmp.Compare) }

func stableOrderBy[K any](keys []K, compare func(a, b K) int) []int32 {
	order := check.Count[int32](len(keys))
	slices.SortFunc(order, func(i, j int32) int { return cmp.Or(compare(keys[i], keys[j]), cmp.Compare(i, j)) })
	return order
}

func permuted[T any](s []T, order []int32) []T {
	to := make([]T, len(s))
	for i, from := range order {
		to[i] = s[from]
	}
	return to
}

func sortKeys[K Key](data func(bench, int) []K) func(bench, int) {
	return func(b bench, n int) {
		ks := data(b, n)
		keys := guard(b, ks)
		b.ok(EnqueueSort(b.r, b.q, keys.View))
		keys.holds(permuted(ks, stableOrder(ks))...)
	}
}

func sortShortFloats[K interface {
	~uint16
	Float32() float32
}](sort func(*Runner, cl.Target, View[K]) error, direction int) func(bench, int) {
	return func(b bench, n int) {
		ks := someKeys[K](b, n)
		for i := range ks[:n/4] {
			ks[i] &= 0x8000 // the two zeros
		}
		keys := guard(b, ks)
		b.ok(sort(b.r, b.q, keys.View))
		keys.holds(permuted(ks, stableOrderBy(ks, func(x, y K) int { return direction * cmp.Compare(x.Float32(), y.Float32()) }))...)
	}
}

func sortPairs[V any, K Key](data func(bench, int) []K) func(bench, int) {
	return func(b bench, n int) {
		ks, vs := data(b, n), randomBits[V](b, n)
		keys, values, order := guard(b, ks), guard(b, vs), stableOrder(ks)
		b.ok(EnqueueSortPairs(b.r, b.q, keys.View, values.View))
		keys.holds(permuted(ks, order)...)
		values.holds(permuted(vs, order)...)
	}
}

var sortCases = []kernelCase{
	{"sort/int32", core, 4, sortKeys(someKeys[int32])},
	{"sort/float32 with uint32", core, 4, sortPairs[uint32](oddFloats[float32])},
	{"sort/float32 with an array", usual, 4, sortPairs[[3]uint16](oddFloats[float32])},
	{"sort/float64", usual, 8, sortKeys(oddFloats[float64])},
	{"sort/int8 down with uint16", usual, 4, func(b bench, n int) {
		ks, vs := someKeys[int8](b, n), randomBits[uint16](b, n)
		keys, values, order := guard(b, ks), guard(b, vs), stableOrderBy(ks, func(x, y int8) int { return cmp.Compare(y, x) })
		b.ok(EnqueueSortPairsDescending(b.r, b.q, keys.View, values.View))
		keys.holds(permuted(ks, order)...)
		values.holds(permuted(vs, order)...)
	}},
	{"sort/halves down", thorough, 4, sortShortFloats[cl.Half](EnqueueSortDescending[cl.Half], -1)},
	{"sort/bfloat16", thorough, 4, sortShortFloats[gemm.BFloat16](EnqueueSort[gemm.BFloat16], 1)},
	{"sort/uint8", thorough, 4, sortKeys(someKeys[uint8])},
	{"sort/int16", thorough, 4, sortKeys(someKeys[int16])},
	{"sort/int32 down", thorough, 4, func(b bench, n int) {
		ks := someKeys[int32](b, n)
		keys := guard(b, ks)
		b.ok(EnqueueSortDescending(b.r, b.q, keys.View))
		keys.holds(permuted(ks, stableOrderBy(ks, func(x, y int32) int { return cmp.Compare(y, x) }))...)
	}},
	{"sort/uint32", thorough, 4, sortKeys(someKeys[uint32])},
	{"sort/int64 with a byte", thorough, 8, sortPairs[byte](someKeys[int64])},
	{"sort/uint64 with a struct", thorough, 8, sortPairs[record](someKeys[uint64])},
	{"sort/uint32 with a float2", thorough, 8, sortPairs[complex64](someKeys[uint32])},
}
