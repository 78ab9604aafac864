package gemm

import (
	"fmt"
	"slices"

	"github.com/opencl/opencl/gemm/internal/direct"
	"github.com/opencl/opencl/gemm/internal/family"
	"github.com/opencl/opencl/gemm/internal/realform"
)

// directChoice says whether a complex product runs the direct kernel. If it does not, package
// realform computes it, and only Rejected may be set.
type directChoice struct {
	Choice
	isDirect bool
	kernel   direct.Kernel
}

func (c *directChoice) rejections() []Rejection { return c.Rejected }

// prefersDirect reports whether s should get the direct kernel: the options name it, or it is
// estimated to beat the real form. A CPU, another named kernel or a tuning entry rules it out.
func (e *engine) prefersDirect(s Shape) bool {
	if e.namedDirect || e.named != nil || e.dev.Class.CPU {
		return e.namedDirect
	}
	asReal, got := e.dense(s), s.denseNormalized()
	if e.tunedPlans(asReal) != nil {
		return false
	}
	plans := slices.DeleteFunc(e.plans(asReal), func(p family.Plan) bool {
		_, isMissing := p.Variant.(family.Missing)
		return isMissing
	})
	return direct.Cycles(e.dev, got) < realform.Cycles(e.dev, got, plans[0].Cycles)
}

// chooseDirect decides whether r gets the direct kernel, and if so builds it.
func (e *engine) chooseDirect(r request) (*directChoice, error) {
	return cachedChoice(e.directChoices, r, e.buildDirect)
}

func (e *engine) buildDirect(r request) (*directChoice, error) {
	c := new(directChoice)
	var err error
	if e.prefersDirect(r.asked) {
		switch c.kernel, err = direct.Build(e.dev, r.shape); {
		case err == nil && e.namedDirect:
			c.isDirect, c.Choice = true, Choice{Kernel: direct.Name, Splits: 1, Reason: "named in the options"}
		case err == nil:
			c.isDirect, c.Choice = true, Choice{Kernel: direct.Name, Splits: 1, Reason: "the shortest estimated time, as it copies nothing"}
		case e.namedDirect:
			return c, fmt.Errorf("gemm: kernel %s cannot run on %s: %w", direct.Name, e.dev.Handle, err)
		default:
			c.Rejected = []Rejection{{direct.Name, err}}
		}
	}
	return c, nil
}
