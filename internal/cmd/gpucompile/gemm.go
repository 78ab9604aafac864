package main

import (
	"errors"
	"fmt"

	"github.com/opencl/opencl/cl"
	"github.com/opencl/opencl/cl/memory"
	"github.com/opencl/opencl/gemm"
)

// gemm notes the programs that package gemm chooses for q's device.
func (r *recorder) gemm(c *cl.Context, q *cl.Queue) error {
	d := q.Device()
	err := errors.Join(
		r.during("float32", func() error {
			return errors.Join(r.products(gemm.New[float32](c, d, nil)), helpers[float32, complex64](r, c, q))
		}),
		r.during("float16", func() error { return r.products(gemm.NewMixed[cl.Half, cl.Half](c, d, nil)) }),
		r.during("bfloat16", func() error { return r.products(gemm.NewMixed[gemm.BFloat16, float32](c, d, nil)) }),
	)
	if d.HasExtension("cl_khr_fp64") {
		err = errors.Join(err, r.during("float64", func() error {
			return errors.Join(r.products(gemm.New[float64](c, d, nil)), helpers[float64, complex128](r, c, q))
		}))
	}
	return err
}

type multiplier interface {
	Choose(gemm.Shape) (gemm.Choice, error)
	Close() error
}

// products has m choose a kernel for each shape.
func (r *recorder) products(m multiplier, err error) error {
	if err != nil {
		return err
	}
	defer m.Close()
	for s := range shapes {
		choice, err := m.Choose(s)
		if err != nil {
			return err
		}
		if len(choice.Rejected) > 0 {
			return fmt.Errorf("%v does not get the first choice: %v", s, choice)
		}
		r.name(choice.Kernel)
	}
	return nil
}

// shapes yields products of every proportion, the largest first. Each comes with every
// transpose, and with rows that are aligned and that are not.
func shapes(yield func(gemm.Shape) bool) {
	sizes := []int{16384, 4096, 1024, 256, 128, 64, 32, 16, 8, 4, 2}
	var all []gemm.Shape
	for _, m := range sizes {
		for _, n := range sizes {
			for _, k := range []int{65536, 4096, 256, 16, 4} {
				all = append(all, gemm.Shape{M: m, N: n, K: k})
			}
		}
	}
	for _, side := range sizes[3:] {
		all = append(all, gemm.Shape{M: side, N: side, K: side, Batch: 100_000})
	}
	for _, s := range all {
		for layout := range 8 {
			odd := 1 - layout>>2
			if !yield(gemm.Shape{
				M: s.M - odd, N: s.N - odd, K: s.K - odd, Batch: s.Batch,
				TransA: gemm.Transpose(layout & 1), TransB: gemm.Transpose(layout >> 1 & 1),
			}) {
				return
			}
		}
	}
}

// helpers notes the kernels that no real product chooses: the one that scales C, those for
// complex numbers, and the last resort.
func helpers[T gemm.Element, Z gemm.ComplexElement](r *recorder, c *cl.Context, q *cl.Queue) error {
	m, err := gemm.New[T](c, q.Device(), &gemm.Options{Kernel: "reference"})
	if err != nil {
		return err
	}
	defer m.Close()
	z, err := gemm.NewComplex[Z](c, q.Device(), nil)
	if err != nil {
		return err
	}
	defer z.Close()
	_, err = m.Choose(gemm.Shape{M: 99, N: 99, K: 99})
	r.name("reference")
	err = errors.Join(err, scale(c, q, m.Enqueue))
	r.name("scale")
	err = errors.Join(err, scale(c, q, z.Enqueue))
	r.name("complex")
	for _, side := range []int{32, 31} {
		s := gemm.Shape{M: side, N: side, K: side, Batch: 100_000, TransA: gemm.Transpose(side % 2), TransB: gemm.Transpose(side % 2)}
		choice, chooseErr := z.Choose(s)
		r.name(choice.Kernel)
		err = errors.Join(err, chooseErr)
	}
	return err
}

// scale enqueues a product whose alpha is 0.
func scale[T gemm.Element | gemm.ComplexElement](c *cl.Context, q *cl.Queue,
	enqueue func(t cl.Target, tA, tB gemm.Transpose, alpha T, a, b gemm.Matrix[T], beta T, c gemm.Matrix[T]) error,
) error {
	b, err := memory.NewBuffer[T](c, memory.ReadWrite, 2)
	if err != nil {
		return err
	}
	defer b.Close()
	in, out := gemm.Matrix[T]{Data: b, Rows: 1, Cols: 1}, gemm.Matrix[T]{Data: b, Rows: 1, Cols: 1, Offset: 1}
	return enqueue(q, gemm.NoTrans, gemm.NoTrans, 0, in, in, 2, out)
}
