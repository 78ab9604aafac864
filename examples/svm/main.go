// Svm builds linked lists in shared virtual memory, where a pointer means the same
// to the host and to the device, and has a kernel walk them.
package main

import (
	_ "embed"
	"fmt"
	"log"
	"math/rand/v2"

	"github.com/opencl/opencl/cl"
	"github.com/opencl/opencl/cl/kernel"
	"github.com/opencl/opencl/cl/memory"
	"github.com/opencl/opencl/cl/program"
)

//go:embed svm.cl
var source string

// node has the layout of the kernel's struct. A pointer is kept as a number, so that
// the garbage collector leaves it alone.
type node struct {
	Next  uint64
	Value int64
}

const nodeSize = 16

func main() {
	log.SetFlags(0)
	if err := run(1000, 100); err != nil {
		log.Fatal("svm: ", err)
	}
}

func run(lists, length int) error {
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
	prog, err := program.Build(ctx, source, nil)
	if err != nil {
		return err
	}
	defer prog.Close()
	k, err := kernel.New(prog, "sum_lists")
	if err != nil {
		return err
	}
	defer k.Close()

	// Without SVM on the device, the error matches errors.ErrUnsupported.
	nodes, err := memory.NewSVM[node](ctx, memory.ReadOnly, lists*length)
	if err != nil {
		return err
	}
	defer nodes.Close()
	sums, err := memory.NewSVM[int64](ctx, memory.WriteOnly, lists)
	if err != nil {
		return err
	}
	defer sums.Close()

	// Coarse-grained memory is the host's while it is mapped, and otherwise the device's.
	mapped, err := nodes.Map(q, memory.MapOverwrite, 0, nodes.Len())
	if err != nil {
		return err
	}
	want := link(mapped.Slice(), nodes.Address(), lists)
	if err := mapped.Close(); err != nil {
		return err
	}

	if err := k.Enqueue(q, kernel.Global(lists), nodes, sums); err != nil {
		return err
	}
	got := make([]int64, lists)
	if err := sums.Read(q, 0, got); err != nil {
		return err
	}
	for i := range got {
		if got[i] != want[i] {
			return fmt.Errorf("list %d sums to %d, want %d", i, got[i], want[i])
		}
	}
	fmt.Printf("svm: the sums of %d linked lists are correct\n", lists)
	return nil
}

// link makes the first nodes the heads of lists, puts each of the others in a list
// at random, and returns the lists' sums. base is the address of nodes[0].
func link(nodes []node, base uint64, lists int) []int64 {
	sums := make([]int64, lists)
	for i := range nodes {
		nodes[i] = node{Value: rand.Int64N(1 << 40)}
		list := i
		if i >= lists {
			list = rand.IntN(lists)
			nodes[i].Next, nodes[list].Next = nodes[list].Next, base+uint64(i)*nodeSize
		}
		sums[list] += nodes[i].Value
	}
	return sums
}
