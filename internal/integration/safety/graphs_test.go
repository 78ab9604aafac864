package safety

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/opencl/opencl/cl"
	"github.com/opencl/opencl/cl/kernel"
	"github.com/opencl/opencl/cl/memory"
	"github.com/opencl/opencl/internal/testutil/check"
)

// graph is a random program of user events and commands, and a model of what must become of each.
type graph struct {
	*testing.T
	random *rand.Rand
	c      *cl.Context
	add    *kernel.Kernel
	queues []*modelQueue
	nodes  []*node
}

// node is a user event or a command.
type node struct {
	event        *cl.Event // nil if it was not recorded
	isOpen       bool      // of a gate
	hasFailed    bool
	isBarrier    bool
	predecessors []*node
	verify       func(ran bool) // once it has ended; may be nil
}

type modelQueue struct {
	*cl.Queue
	unfinished []*node
}

// spread brings the model up to date. A node's predecessors come before it.
func (g *graph) spread() {
	for _, n := range g.nodes {
		n.hasFailed = n.hasFailed || slices.ContainsFunc(n.predecessors, func(p *node) bool { return p.hasFailed })
	}
}

func (g *graph) expect(what string, err error, fails bool) {
	g.Helper()
	if (err != nil) != fails || mayFail(err) != nil {
		g.Fatalf("%s gave %v; should it fail? %v", what, err, fails)
	}
}

func (g *graph) endGate(n *node) {
	n.isOpen = false
	if n.hasFailed = g.random.IntN(3) == 0; n.hasFailed {
		check.OK(g, n.event.Fail(doom))
	} else {
		check.OK(g, n.event.Complete())
	}
	g.spread()
}

// unblock ends the user events that n waits for, until it is free or has failed.
func (g *graph) unblock(n *node, seen map[*node]bool) {
	if seen[n] {
		return
	}
	if seen[n] = true; n.isOpen {
		g.endGate(n)
	}
	for _, p := range n.predecessors {
		if !n.hasFailed {
			g.unblock(p, seen)
		}
	}
}

func (g *graph) finish(q *modelQueue) {
	seen := map[*node]bool{}
	for _, n := range q.unfinished {
		g.unblock(n, seen)
	}
	g.expect("Finish", q.Finish(), slices.ContainsFunc(q.unfinished, func(n *node) bool { return n.hasFailed }))
	for _, n := range q.unfinished {
		if n.verify != nil {
			n.verify(!n.hasFailed)
		}
	}
	q.unfinished = nil
}

func (g *graph) enqueue(q *modelQueue) {
	n := new(node)
	var after []*cl.Event
	for range g.random.IntN(4) { // with repeats
		if p := g.nodes[len(g.nodes)-1-g.random.IntN(min(len(g.nodes), 8))]; p.event != nil {
			after, n.predecessors = append(after, p.event), append(n.predecessors, p)
		}
	}
	target := q.After(after...)
	if g.random.IntN(3) > 0 {
		target = target.Record(&n.event)
	}
	kind := g.random.IntN(7)
	isFence := kind < 2
	n.isBarrier = kind == 0
	for _, p := range q.unfinished {
		if !q.OutOfOrder() || p.isBarrier || isFence && len(after) == 0 {
			n.predecessors = append(n.predecessors, p)
		}
	}

	err := g.command(kind, target, n)
	g.expect(fmt.Sprint("command of kind ", kind), err, slices.ContainsFunc(n.predecessors, func(p *node) bool { return p.hasFailed }))
	if err == nil {
		check.Get(n.event, nil)(g)
		g.nodes, q.unfinished = append(g.nodes, n), append(q.unfinished, n)
	}
}

// command enqueues one that changes a 0 of its own to 1, or a fence.
func (g *graph) command(kind int, target cl.Step, n *node) error {
	switch kind {
	case 0:
		return cl.EnqueueBarrier(target)
	case 1:
		return cl.EnqueueMarker(target)
	}
	b, host := check.Buffer[int32](g, g.c, 0), []int32{0}
	outcome := map[bool]int32{true: 1}
	n.verify = func(ran bool) { check.Holds(g, g.queues[0].Queue, b, outcome[ran]) }
	switch kind {
	case 2:
		return b.EnqueueFill(target, 0, 1, 1)
	case 3:
		return b.EnqueueWrite(target, 0, []int32{1})
	case 4:
		return g.add.Enqueue(target, kernel.Global(1), b, 1)
	case 5:
		n.verify = func(ran bool) { check.Computed(g, host, outcome[ran]) }
		return check.Buffer[int32](g, g.c, 1).EnqueueRead(target, 0, host)
	}
	m, err := check.Buffer[int32](g, g.c, 1).EnqueueMap(target, memory.MapRead, 0, 1)
	n.verify = func(ran bool) {
		if ran {
			check.Computed(g, m.Slice(), 1)
		}
		check.OK(g, m.EnqueueUnmap(g.queues[0].Queue))
	}
	return err
}

func (g *graph) step() {
	q := g.queues[1+g.random.IntN(len(g.queues)-1)]
	n := g.nodes[len(g.nodes)-1-g.random.IntN(min(len(g.nodes), 12))]
	switch choice := g.random.IntN(16); {
	case choice < 3:
		g.addGate()
	case choice < 5 && n.isOpen:
		g.endGate(n)
	case choice == 5:
		g.finish(q)
	case choice == 6 && n.event != nil:
		g.unblock(n, map[*node]bool{})
		g.expect("Wait", n.event.Wait(), n.hasFailed)
	default:
		g.enqueue(q)
	}
}

func (g *graph) addGate() {
	g.nodes = append(g.nodes, &node{event: newGate(g, g.c), isOpen: true})
}

func TestRandomGraphsFailAsTheModelDoes(t *testing.T) {
	c, sound := check.Queue(t, nil) // which only verifies
	add := check.Kernel(t, c, addSource)
	for seed := *firstSeed; seed < *firstSeed+20; seed++ {
		t.Run(fmt.Sprint("seed ", seed), func(t *testing.T) {
			g := &graph{T: t, random: rand.New(rand.NewPCG(seed, 0)), c: c, add: add, queues: []*modelQueue{{Queue: sound}}}
			for i := range 4 {
				q, err := cl.NewQueue(c, sound.Device(), &cl.QueueOptions{OutOfOrder: i%2 == 1})
				if !errors.Is(err, errors.ErrUnsupported) {
					g.queues = append(g.queues, &modelQueue{Queue: check.Get(q, err)(t)})
				}
			}
			g.addGate()
			for range 200 {
				g.step()
			}
			for _, q := range slices.Backward(g.queues) {
				g.finish(q)
			}
		})
	}
}
