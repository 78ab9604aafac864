package realform

import (
	"testing"

	"github.com/opencl/opencl/gemm/internal/product"
)

func TestTheLargestMatrixStaysInPlace(t *testing.T) {
	for i := range 4 {
		for name, s := range map[string]product.Shape{"A": {M: 900, N: 2, K: 900}, "B": {M: 2, N: 900, K: 900}, "C": {M: 900, N: 900, K: 2}} {
			s.Batch, s.TransA, s.TransB = 1, i&1 != 0, i&2 != 0
			l := formFor(s).layOut(denseProblem(s), s)
			if !map[string]realMatrix{"A": l.a, "B": l.b, "C": l.c}[name].inPlace {
				t.Errorf("%+v copies %s", s, name)
			}
		}
	}
}
