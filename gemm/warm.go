package gemm

import (
	"cmp"
	"errors"

	"github.com/opencl/opencl/cl"
	"github.com/opencl/opencl/cl/memory"
	"github.com/opencl/opencl/gemm/internal/product"
	"github.com/opencl/opencl/internal/compute"
)

// batchFunc is an EnqueueBatch method.
type batchFunc[In, Out, Factor any] func(cl.Target, Batch, Transpose, Transpose, Factor, Matrix[In], Matrix[In], Factor, Matrix[Out]) error

// warm computes each shape once for each alpha.
func warm[In, Out, Factor element](e *engine, q *cl.Queue, shapes []Shape, enqueue batchFunc[In, Out, Factor], alphas ...Factor) error {
	err := cmp.Or(e.checkTarget(q), e.checkShapes(shapes...))
	for i := 0; err == nil && i < len(shapes); i++ {
		err = warmShape(e, q, shapes[i], enqueue, alphas)
	}
	return err
}

func warmShape[In, Out, Factor element](e *engine, q *cl.Queue, s Shape, enqueue batchFunc[In, Out, Factor], alphas []Factor) (err error) {
	ofA, ofB, ofC := s.dense().Regions()
	a, errA := zeros[In](e, ofA)
	b, errB := zeros[In](e, ofB)
	c, errC := zeros[Out](e, ofC)
	defer func() { err = errors.Join(err, compute.CloseAll(a.Data, b.Data, c.Data)) }()
	if err := cmp.Or(errA, errB, errC); err != nil {
		return err
	}
	for _, alpha := range alphas {
		var done *cl.Event
		if err := enqueue(q.Record(&done), Batch{ofC.Count, ofA.Step, ofB.Step, ofC.Step}, s.TransA, s.TransB, alpha, a, b, 0, c); err != nil {
			return err
		}
		if err := errors.Join(done.Wait(), done.Close()); err != nil {
			return err
		}
	}
	return nil
}

// zeros allocates zeroed matrices for the dense region r, and returns the first.
func zeros[T element](e *engine, r product.Region) (Matrix[T], error) {
	data, err := memory.NewBuffer[T](e.dev.Context, memory.ReadWrite, r.Count*r.Span())
	return Matrix[T]{Data: data, Rows: r.Rows, Cols: r.Cols}, err
}
