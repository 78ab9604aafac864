package main

import (
	"errors"
	"fmt"
	"io"
	"log"
	"runtime"
	"slices"
	"strings"
	"time"

	"github.com/opencl/opencl/cl"
)

// A bench runs experiments on one device.
type bench struct {
	dev    *cl.Device
	ctx    *cl.Context
	q      *cl.Queue
	budget time.Duration // for timing one library on one problem

	made  map[any]any // once's functions, by key
	owned closers
}

func newBench(dev *cl.Device, budget time.Duration) (*bench, error) {
	ctx, err := cl.NewContext(dev)
	if err != nil {
		return nil, err
	}
	q, err := cl.NewQueue(ctx, dev, nil)
	if err != nil {
		return nil, errors.Join(err, ctx.Close())
	}
	return &bench{dev: dev, ctx: ctx, q: q, budget: budget, made: map[any]any{}, owned: closers{ctx, q}}, nil
}

func (b *bench) Close() error { return b.owned.Close() }

// once returns what create gave the first time that key was asked for. A value that
// is an io.Closer is closed with b.
func once[T any](b *bench, key any, create func() (T, error)) (T, error) {
	if b.made[key] == nil {
		v, err := create()
		if c, ok := any(v).(io.Closer); ok && err == nil {
			b.owned = append(b.owned, c)
		}
		b.made[key] = func() (T, error) { return v, err }
	}
	return b.made[key].(func() (T, error))()
}

func (b *bench) library(name string) (library, error) {
	return once(b, name, func() (library, error) {
		l, err := openerNamed(name)(b)
		if errors.Is(err, errors.ErrUnsupported) {
			log.Printf("without %s: %v", name, err)
		}
		return l, err
	})
}

func (b *bench) inputs(p problem) *inputs {
	type key struct {
		*scalar
		data string
	}
	in, _ := once(b, key{p.mode.in, p.data}, func() (*inputs, error) { return newInputs(p.mode.in, p.data), nil })
	return in
}

// kernelFor builds and describes the kernel that a library uses, if it is package gemm.
func (b *bench) kernelFor(name string, p problem) string {
	l, _ := b.library(name)
	if ours, ok := l.(gemmLibrary); ok {
		return ours.choice(p)
	}
	return ""
}

// runAll returns a table for each experiment, and shows each once it is complete.
// It calls warm before those that are not cold. What goes wrong with one library on one
// problem is in the table.
func (b *bench) runAll(experiments []experiment, warm func(), show func(table)) ([]table, error) {
	runtime.LockOSThread() // CUDA's current context belongs to a thread
	defer runtime.UnlockOSThread()

	tables := make([]table, len(experiments))
	var unfinished []int
	for i, e := range experiments {
		if !e.cold {
			warm()
		}
		m := e.problems[0].mode
		tables[i] = table{Title: strings.TrimSuffix(m.title+", "+e.title, ", "), Part: e.title, Mode: m.name, Cold: e.cold, Ladder: e.limit > 0, Sweep: e.sweep}
		now := slices.DeleteFunc(slices.Clone(e.libraries), func(name string) bool { return name == tunedCLBlast })
		if err := b.run(e, now, &tables[i]); err != nil {
			return nil, err
		}
		if len(now) < len(e.libraries) {
			unfinished = append(unfinished, i)
		} else {
			show(tables[i])
		}
		if slices.ContainsFunc(experiments[i+1:], func(e experiment) bool { return slices.Contains(e.libraries, "clblast") }) {
			continue
		}
		for _, j := range unfinished {
			if err := b.run(experiments[j], []string{tunedCLBlast}, &tables[j]); err != nil {
				return nil, err
			}
			show(tables[j])
		}
		unfinished = nil
	}
	return tables, nil
}

// run adds some libraries' results to an experiment's table.
func (b *bench) run(e experiment, libraries []string, t *table) error {
	var names []string
	for _, name := range libraries {
		if _, err := b.library(name); err == nil {
			names = append(names, name)
		} else if !errors.Is(err, errors.ErrUnsupported) {
			return fmt.Errorf("%s: %w", name, err)
		}
	}
	for i, p := range e.problems {
		if len(names) == 0 {
			break
		}
		if i == len(t.Rows) {
			t.Rows = append(t.Rows, row{Label: p.label(), M: p.M, N: p.N, K: p.K, Batch: p.Batch})
		}
		t.Rows[i].Results = append(t.Rows[i].Results, b.measure(p, names)...)
		if t.Ladder { // twice the size is eight times the work
			names = slices.DeleteFunc(names, func(name string) bool {
				r := t.Rows[i].result(name)
				return r == nil || r.Failure != "" || 8*r.Seconds > e.limit.Seconds()
			})
		}
	}
	return nil
}
