package main

import (
	"cmp"
	"slices"

	"github.com/opencl/opencl/algo"
)

var algoChecks = []check{
	{name: "algo/for", run: onFewAndMany(checkFor)},
	{name: "algo/reduce", run: onFewAndMany(checkReduce)},
	{name: "algo/scan", run: onFewAndMany(checkScan)},
	{name: "algo/filter", run: onFewAndMany(checkFilter)},
	{name: "algo/sort", run: onFewAndMany(checkSort)},
	{name: "algo/sort-pairs", run: onFewAndMany(checkSortPairs)},
	{name: "algo/histogram", run: onFewAndMany(checkHistogram)},
}

// job is the input of one of algo's checks: a view, and a copy of its values on the host.
type job struct {
	*trial
	r      *algo.Runner
	x      algo.View[uint32]
	values []uint32
}

// onFewAndMany runs f on few values and on many, which get different kernels.
func onFewAndMany(f func(job)) func(*trial) {
	return func(t *trial) {
		r := must(algo.New(t.ctx, t.q.Device(), nil))
		defer r.Close()
		for _, n := range []int{777, t.size(1_000_003, 5003)} {
			values := randomIntegers[uint32](t, n, 1<<31)
			x := upload(t, values)
			defer x.Close()
			f(job{t, r, algo.All(x), values})
		}
	}
}

func checkFor(j job) {
	try(algo.EnqueueFor(j.r, j.q, j.x.Len, "x[i] = a * x[i] + i", algo.Named("a", uint32(3)), algo.Named("x", j.x)))
	for i, v := range j.values {
		j.values[i] = 3*v + uint32(i)
	}
	expectIn(j.trial, j.x.Data, j.values)
}

func checkReduce(j job) {
	var sum uint32
	for _, v := range j.values {
		sum += v
	}
	expect([]uint32{must(algo.Reduce(j.r, j.q, algo.Add, j.x))}, []uint32{sum})
}

func checkScan(j job) {
	try(algo.EnqueueScan(j.r, j.q, algo.Add, j.x, j.x))
	for i := 1; i < len(j.values); i++ {
		j.values[i] += j.values[i-1]
	}
	expectIn(j.trial, j.x.Data, j.values)
}

func checkFilter(j job) {
	kept := upload(j.trial, make([]uint32, j.x.Len))
	defer kept.Close()
	n := must(algo.Filter(j.r, j.q, algo.All(kept), j.x, "x % 3 == 0"))
	want := slices.DeleteFunc(j.values, func(v uint32) bool { return v%3 != 0 })
	expect([]int{n}, []int{len(want)})
	expectIn(j.trial, kept, want)
}

func checkSort(j job) {
	try(algo.EnqueueSort(j.r, j.q, j.x))
	slices.Sort(j.values)
	expectIn(j.trial, j.x.Data, j.values)
}

// checkSortPairs sorts indexes by keys of which many are equal, so that only a stable sort passes.
func checkSortPairs(j job) {
	floats, order := randomIntegers[float32](j.trial, j.x.Len, 1000), j.values
	for i := range order {
		floats[i], order[i] = floats[i]-500, uint32(i)
	}
	keys := upload(j.trial, floats)
	defer keys.Close()
	try(j.x.Data.Write(j.q, 0, order))
	try(algo.EnqueueSortPairs(j.r, j.q, algo.All(keys), j.x))
	slices.SortFunc(order, func(a, b uint32) int { return cmp.Or(cmp.Compare(floats[a], floats[b]), cmp.Compare(a, b)) })
	expectIn(j.trial, j.x.Data, order)
}

func checkHistogram(j job) {
	want := make([]uint32, 100)
	counts := upload(j.trial, want)
	defer counts.Close()
	try(algo.EnqueueHistogram(j.r, j.q, algo.All(counts), j.x, "x % 100"))
	for _, v := range j.values {
		want[v%100]++
	}
	expectIn(j.trial, counts, want)
}
