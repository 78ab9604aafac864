// Datajob filters, sums, scans, sorts and counts five million values with package algo, and checks
// the results against plain Go.
package main

import (
	"errors"
	"fmt"
	"log"
	"math/rand/v2"
	"slices"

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

// The job keeps the amounts above lo, and counts them in bins of a width.
const lo, bins, width = 250, 10, 100

// summary is what the job finds out about the amounts that it keeps.
type summary struct {
	sorted, runningTotals []int64
	histogram             [bins]uint32
	total                 int64
}

func summarise(ctx *cl.Context, q *cl.Queue, amounts []int64) (s summary, err error) {
	r, err := algo.New(ctx, q.Device(), nil)
	if err != nil {
		return s, err
	}
	defer r.Close()
	all, err := memory.NewBufferFrom(ctx, memory.ReadWrite, amounts)
	if err != nil {
		return s, err
	}
	defer all.Close()
	room, err := memory.NewBuffer[int64](ctx, memory.ReadWrite, len(amounts))
	if err != nil {
		return s, err
	}
	defer room.Close()
	counts, err := memory.NewBuffer[uint32](ctx, memory.ReadWrite, bins)
	if err != nil {
		return s, err
	}
	defer counts.Close()

	n, err := algo.Filter(r, q, algo.All(room), algo.All(all), "x > lo", algo.Named("lo", lo))
	if err != nil {
		return s, err
	}
	kept := algo.View[int64]{Data: room, Len: n}
	s.sorted, s.runningTotals = make([]int64, n), make([]int64, n)
	s.total, err = algo.Reduce(r, q, algo.Add, kept)
	err = errors.Join(err,
		algo.EnqueueScan(r, q, algo.Add, algo.All(all), kept),
		algo.EnqueueSort(r, q, kept),
		algo.EnqueueHistogram(r, q, algo.All(counts), kept, "x / width", algo.Named("width", width)),
		all.Read(q, 0, s.runningTotals),
		room.Read(q, 0, s.sorted),
		counts.Read(q, 0, s.histogram[:]))
	return s, err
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

	random, amounts := rand.New(rand.NewPCG(1, 2)), make([]int64, n)
	for i := range amounts {
		amounts[i] = random.Int64N(bins * width)
	}
	got, err := summarise(ctx, q, amounts)
	if err != nil {
		return err
	}
	if want := summariseInGo(amounts); !slices.Equal(got.sorted, want.sorted) ||
		!slices.Equal(got.runningTotals, want.runningTotals) || got.histogram != want.histogram || got.total != want.total {
		return errors.New("the results differ from Go's")
	}
	fmt.Printf("kept %d of %d, with total %d and histogram %v: all correct\n", len(got.sorted), n, got.total, got.histogram)
	return nil
}

func summariseInGo(amounts []int64) (s summary) {
	for _, x := range amounts {
		if x > lo {
			s.total += x
			s.histogram[x/width]++
			s.sorted, s.runningTotals = append(s.sorted, x), append(s.runningTotals, s.total)
		}
	}
	slices.Sort(s.sorted)
	return s
}
