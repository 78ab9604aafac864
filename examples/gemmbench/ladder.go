package main

import (
	_ "embed"
	"errors"
	"fmt"

	"github.com/opencl/opencl/cl/kernel"
	"github.com/opencl/opencl/cl/memory"
	"github.com/opencl/opencl/cl/program"
	"github.com/opencl/opencl/gemm"
)

// The ladder's first rungs are in Go, on one core, and the next ones in ladder.cl.
// After those come package gemm's local tiles (gemm:reference) and register blocks
// (gemm:blocked).

// plainLoops is the definition. It walks down columns of B, and uses one number of
// each cache line that it loads.
func plainLoops(p problem, a, b, c []float32) {
	for i := range p.M {
		for j := range p.N {
			var sum float32
			for l := range p.K {
				sum += a[i*p.K+l] * b[l*p.N+j]
			}
			c[i*p.N+j] = sum
		}
	}
}

// transposedLoops transposes B first, so that both operands are read in order.
func transposedLoops(p problem, a, b, c []float32) {
	columns := make([]float32, len(b))
	for l := range p.K {
		for j := range p.N {
			columns[j*p.K+l] = b[l*p.N+j]
		}
	}
	for i := range p.M {
		for j := range p.N {
			column := columns[j*p.K:][:p.K]
			var sum float32
			for l, x := range a[i*p.K:][:p.K] {
				sum += x * column[l]
			}
			c[i*p.N+j] = sum
		}
	}
}

// blockedLoops applies a block of B that fits the cache to every row of A, in an
// order in which no addition waits for the one before.
func blockedLoops(p problem, a, b, c []float32) {
	const depth, width = 32, 256
	clear(c)
	for j := 0; j < p.N; j += width {
		for l := 0; l < p.K; l += depth {
			for i := range p.M {
				sums := c[i*p.N+j : i*p.N+min(j+width, p.N)]
				for step, x := range a[i*p.K+l : i*p.K+min(l+depth, p.K)] {
					for col, y := range b[(l+step)*p.N+j:][:len(sums)] {
						sums[col] += x * y
					}
				}
			}
		}
	}
}

// simple reports whether the rungs can do p.
func (p problem) simple() bool {
	return p.isPlain() && p.mode.in == f32 && p.TransA == gemm.NoTrans && p.TransB == gemm.NoTrans
}

func openGoRung(loops hostGemm[float32]) opener {
	return func(*bench) (library, error) {
		return libraryFunc(func(p problem, in *inputs) (*job, error) {
			if !p.simple() {
				return nil, errors.ErrUnsupported
			}
			return loops.job(p, in, 0), nil
		}), nil
	}
}

//go:embed ladder.cl
var ladderSource string

// ladderGroup is the work-items in a group.
const ladderGroup = 64

func wholeGroups(n int) int { return (n + ladderGroup - 1) / ladderGroup * ladderGroup }

func itemForEachResult(p problem) kernel.Range {
	return kernel.Global(wholeGroups(p.N), p.M).Local(ladderGroup, 1)
}

func itemForEachRow(p problem) kernel.Range {
	return kernel.Global(wholeGroups(p.M)).Local(ladderGroup)
}

// A kernelRung is a kernel of ladder.cl.
type kernelRung struct {
	*kernel.Kernel
	bench *bench
	items func(problem) kernel.Range
}

func openKernelRung(name string, items func(problem) kernel.Range) opener {
	return func(b *bench) (library, error) {
		prog, err := once(b, "ladder.cl", func() (*program.Program, error) {
			return program.Build(b.ctx, ladderSource, &program.Options{Flags: fmt.Sprint("-DGROUP=", ladderGroup)})
		})
		if err != nil {
			return nil, err
		}
		k, err := kernel.New(prog, name)
		return kernelRung{k, b, items}, err
	}
}

func (r kernelRung) prepare(p problem, in *inputs) (*job, error) {
	if !p.simple() {
		return nil, errors.ErrUnsupported
	}
	s, err := r.bench.newDeviceStorage(p, in)
	if err != nil {
		return nil, err
	}
	j, args := &job{storage: s}, []any{p.M, p.N, p.K}
	for _, bytes := range s.buffers {
		floats, err := memory.Reinterpret[float32](bytes)
		if err != nil {
			return nil, errors.Join(err, j.Close())
		}
		j.owned, args = append(j.owned, floats), append(args, floats)
	}
	j.multiply = func() error { return r.Enqueue(s.q, r.items(p), args...) }
	return j, nil
}
