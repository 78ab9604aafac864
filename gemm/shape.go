package gemm

import (
	"cmp"
	"fmt"

	"github.com/opencl/opencl/gemm/internal/product"
	"github.com/opencl/opencl/gemm/internal/realform"
)

// Shape describes a product: op(A) is M × K and op(B) is K × N.
type Shape struct {
	M      int       `json:"m"`
	N      int       `json:"n"`
	K      int       `json:"k"`
	TransA Transpose `json:"transA"`
	TransB Transpose `json:"transB"`
	Batch  int       `json:"batch,omitempty"` // the number of products; 0 means 1
}

// String returns the sizes, and the transposes and batch if there are any.
func (s Shape) String() string {
	text := fmt.Sprintf("%d×%d×%d", s.M, s.N, s.K)
	if s.TransA != NoTrans || s.TransB != NoTrans {
		text += fmt.Sprintf(" %v,%v", s.TransA, s.TransB)
	}
	if s.Batch > 1 {
		text += fmt.Sprintf(" batch %d", s.Batch)
	}
	return text
}

func (s Shape) check(maxDim int) error {
	const maxElements = 1 << 50 // more than any memory, and far from overflow
	err := cmp.Or(checkTransposes(s.TransA, s.TransB),
		checkSize("M", s.M, maxDim), checkSize("N", s.N, maxDim), checkSize("K", s.K, maxDim), checkSize("Batch", s.Batch, product.MaxDim))
	switch {
	case err != nil:
		return err
	case min(s.M, s.N, s.K) == 0:
		return invalid("shape %v is empty, and needs no kernel", s)
	case max(s.M*s.N, s.M*s.K, s.K*s.N) > maxElements/max(s.Batch, 1):
		return invalid("shape %v is too large", s)
	}
	return nil
}

// dense returns s as a product.Shape, with the alignments of dense matrices at offset 0.
func (s Shape) dense() product.Shape {
	return product.Shape{M: s.M, N: s.N, K: s.K, Batch: max(s.Batch, 1), TransA: s.TransA != NoTrans, TransB: s.TransB != NoTrans}.Dense()
}

// denseNormalized is dense, but with an operand that is stored as one column of k values
// treated as one row. newProblem does the same to a real call.
func (s Shape) denseNormalized() product.Shape {
	got := s.dense()
	got.TransA, got.TransB = got.TransA && s.M > 1, got.TransB || s.N == 1
	return got.Dense()
}

// request is all that the choice of a kernel depends on.
type request struct {
	asked Shape         // the caller's shape, by which tuning entries are matched
	shape product.Shape // what the kernel computes; for the real form of a complex call, the real product
}

// dense returns the request for dense matrices of shape s at offset 0.
func (e *engine) dense(s Shape) request {
	got := s.denseNormalized()
	if e.isComplex {
		got = realform.Shape(e.dev, got)
	}
	return request{s, got}
}

// callShape returns p's sizes with the caller's transposes, which newProblem may have changed in p.
func callShape(p *product.Problem, tA, tB Transpose) Shape {
	return Shape{p.M, p.N, p.K, tA, tB, p.Batch}
}
