package main

import "github.com/opencl/opencl/gemm"

const alpha, beta = 2, -3

// product is a batch of dense, row-major matrices on the host.
type product[T number] struct {
	gemm.Shape
	a, b, c []T
}

func newProduct[T number](t *trial, s gemm.Shape, draw func() T) product[T] {
	s.M, s.N, s.K, s.Batch = t.size(s.M, 19), t.size(s.N, 21), t.size(s.K, 23), t.size(max(s.Batch, 1), 3)
	matrices := func(size int) []T {
		values := make([]T, s.Batch*size)
		for i := range values {
			values[i] = draw()
		}
		return values
	}
	return product[T]{s, matrices(s.M * s.K), matrices(s.K * s.N), matrices(s.M * s.N)}
}

// result computes alpha·op(A)·op(B) + beta·C in Go.
func (p product[T]) result() []T {
	aRow, aCol := strides(p.M, p.K, p.TransA)
	bRow, bCol := strides(p.K, p.N, p.TransB)
	result := make([]T, 0, len(p.c))
	for n := range p.Batch {
		a, b := p.a[n*p.M*p.K:], p.b[n*p.K*p.N:]
		for i := range p.M {
			for j := range p.N {
				var sum T
				for k := range p.K {
					sum += a[i*aRow+k*aCol] * b[k*bRow+j*bCol]
				}
				result = append(result, alpha*sum+beta*p.c[len(result)])
			}
		}
	}
	return result
}

// strides returns the distances between the rows and between the columns of op(X), which is rows × cols.
func strides(rows, cols int, op gemm.Transpose) (row, col int) {
	if op == gemm.Trans {
		return 1, rows
	}
	return cols, 1
}
