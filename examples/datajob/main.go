// Datajob groups five million sales by shop with package algo, and checks the results against plain Go.
package main

import (
	"errors"
	"fmt"
	"log"
	"maps"
	"math/rand/v2"

	"github.com/opencl/opencl/algo"
	"github.com/opencl/opencl/cl"
	"github.com/opencl/opencl/cl/memory"
)

func main() {
	log.SetFlags(0)
	if err := run(5_000_000); err != nil {
		log.Fatal("datajob: ", err)
	}
}

const mostShops = 1000

// summary is what the job finds out about one shop's sales.
type summary struct{ Count, Total, Largest int64 }

var merge = algo.NewOp("(T){a.Count + b.Count, a.Total + b.Total, max(a.Largest, b.Largest)}", summary{})

func groupBy(ctx *cl.Context, q *cl.Queue, shops []uint16, amounts []int32) (map[uint16]summary, error) {
	r, err := algo.New(ctx, q.Device(), nil)
	if err != nil {
		return nil, err
	}
	defer r.Close()
	keys, err := memory.NewBufferFrom(ctx, memory.ReadWrite, shops)
	if err != nil {
		return nil, err
	}
	defer keys.Close()
	values, err := memory.NewBufferFrom(ctx, memory.ReadWrite, amounts)
	if err != nil {
		return nil, err
	}
	defer values.Close()
	groups, err := memory.NewBuffer[uint16](ctx, memory.ReadWrite, mostShops)
	if err != nil {
		return nil, err
	}
	defer groups.Close()
	summaries, err := memory.NewBuffer[summary](ctx, memory.ReadWrite, mostShops)
	if err != nil {
		return nil, err
	}
	defer summaries.Close()

	// The sort brings each shop's sales together.
	if err := algo.EnqueueSortPairs(r, q, algo.All(keys), algo.All(values)); err != nil {
		return nil, err
	}
	n, err := algo.ReduceByKey(r, q, merge, algo.All(groups), algo.All(summaries), algo.All(keys),
		"(T){1, amounts[i], amounts[i]}", algo.Named("amounts", values))
	if err != nil {
		return nil, err
	}

	found, of, byShop := make([]uint16, n), make([]summary, n), map[uint16]summary{}
	if err := errors.Join(groups.Read(q, 0, found), summaries.Read(q, 0, of)); err != nil {
		return nil, err
	}
	for i, shop := range found {
		byShop[shop] = of[i]
	}
	return byShop, nil
}

func run(n int) error {
	dev, err := cl.DefaultDevice()
	if err != nil {
		return err
	}
	fmt.Println("device:", dev)
	ctx, err := cl.NewContext(dev)
	if err != nil {
		return err
	}
	defer ctx.Close()
	q, err := cl.NewQueue(ctx, dev, nil)
	if err != nil {
		return err
	}
	defer q.Close()

	random, shops, amounts := rand.New(rand.NewPCG(1, 2)), make([]uint16, n), make([]int32, n)
	for i := range shops {
		shops[i], amounts[i] = uint16(random.IntN(mostShops)), random.Int32N(10_000)
	}
	got, err := groupBy(ctx, q, shops, amounts)
	if err != nil {
		return err
	}
	if !maps.Equal(got, groupByInGo(shops, amounts)) {
		return errors.New("the results differ from Go's")
	}
	fmt.Printf("%d sales in %d shops, of which shop %d has %+v: all correct\n", n, len(got), shops[0], got[shops[0]])
	return nil
}

func groupByInGo(shops []uint16, amounts []int32) map[uint16]summary {
	byShop := map[uint16]summary{}
	for i, shop := range shops {
		s, amount := byShop[shop], int64(amounts[i])
		byShop[shop] = summary{s.Count + 1, s.Total + amount, max(s.Largest, amount)}
	}
	return byShop
}
