package gemm

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/opencl/opencl/gemm/internal/blocked"
	"github.com/opencl/opencl/gemm/internal/cpu"
	"github.com/opencl/opencl/gemm/internal/direct"
	"github.com/opencl/opencl/gemm/internal/family"
	"github.com/opencl/opencl/gemm/internal/mma"
	"github.com/opencl/opencl/gemm/internal/outer"
	"github.com/opencl/opencl/gemm/internal/reference"
	"github.com/opencl/opencl/gemm/internal/stream"
	"github.com/opencl/opencl/gemm/internal/thin"
	"github.com/opencl/opencl/gemm/internal/tiny"
	"github.com/opencl/opencl/gemm/internal/wgmma"
	"github.com/opencl/opencl/internal/compute"
)

// Choice tells how a product is computed. Kernel names and reasons may change
// between versions.
type Choice struct {
	Kernel   string      // a name from Multiplier.Kernels
	Splits   int         // the number of pieces that k is cut into; 1 if it is not split
	Reason   string      // why this kernel
	Rejected []Rejection // kernels that were preferred to it, but cannot run
}

// Rejection is a kernel that was passed over, with the cause.
type Rejection struct {
	Kernel string
	Err    error
}

// String returns c in one line.
func (c Choice) String() string {
	var b strings.Builder
	b.WriteString(c.Kernel)
	if c.Splits > 1 {
		fmt.Fprintf(&b, ", k in %d pieces", c.Splits)
	}
	fmt.Fprintf(&b, " (%s)", c.Reason)
	for _, r := range c.Rejected {
		cause, _, _ := strings.Cut(fmt.Sprint(r.Err), "\n")
		fmt.Fprintf(&b, "; not %s: %s", r.Kernel, cause)
	}
	return b.String()
}

// families lists every family of kernels. A CPU tries those that suit a shape in this order.
// On other devices the estimated times decide.
var families = []family.Family{
	tiny.Family, outer.Family, thin.Family, wgmma.Family, wgmma.Float64, mma.Family, stream.Family, cpu.Family, blocked.Family, reference.Family,
}

// kernels are some of a family's variants.
type kernels struct {
	family   family.Family
	variants []family.Variant
}

// byName yields the name of each family and each variant on e's device, with the kernels
// that the name selects.
func (e *engine) byName(yield func(string, kernels) bool) {
	for _, f := range families {
		variants := f.Variants(e.dev)
		if len(variants) > 0 && !yield(f.Name(), kernels{f, variants}) {
			return
		}
		for i, v := range variants {
			if !yield(v.String(), kernels{f, variants[i : i+1]}) {
				return
			}
		}
	}
}

func (e *engine) lookUp(wanted string) (kernels, bool) {
	for name, k := range e.byName {
		if name == wanted {
			return k, true
		}
	}
	return kernels{}, false
}

func (e *engine) kernelNames() (names []string) {
	if e.checkOpen() != nil {
		return nil
	}
	for name := range e.byName {
		names = append(names, name)
	}
	if e.isComplex {
		names = append(names, direct.Name)
	}
	return names
}

// allowed returns all kernels that e's options let it use.
func (e *engine) allowed() (all []kernels) {
	if e.named != nil {
		return []kernels{*e.named}
	}
	for _, f := range families {
		all = append(all, kernels{f, f.Variants(e.dev)})
	}
	return all
}

// plans returns the ways to compute r that e's options allow, in the order in which to try them.
func (e *engine) plans(r request) []family.Plan {
	s := r.shape
	if e.named != nil {
		plans := e.named.family.Rank(e.dev, s, e.named.variants)
		for i := range plans {
			plans[i].Origin = family.Named
		}
		return plans
	}
	var plans []family.Plan
	for _, k := range e.allowed() {
		if k.family.Suits(e.dev, s) {
			plans = append(plans, k.family.Rank(e.dev, s, k.variants)...)
		}
	}
	if !e.dev.Class.CPU {
		slices.SortStableFunc(plans, func(a, b family.Plan) int { return cmp.Compare(a.Cycles, b.Cycles) })
	}
	return append(e.tunedPlans(r), plans...)
}

// choice is the first of a shape's plans that built.
type choice struct {
	plan     family.Plan
	launch   family.Launch
	rejected []Rejection
}

func (c *choice) public() Choice {
	reason := c.plan.Reason
	switch c.plan.Origin {
	case family.Tuned:
		reason = "tuned for " + reason
	case family.Named:
		reason = "named in the options"
	}
	return Choice{c.plan.Variant.String(), max(c.plan.Splits, 1), reason, slices.Clone(c.rejected)}
}

// maxChoices bounds the shapes that an engine remembers. Choosing again takes
// microseconds, and builds nothing.
const maxChoices = 4096

// errDoNotCache keeps a choice out of the cache, which stores no result that comes with an error.
var errDoNotCache = errors.New("the choice was made during a shortage")

func (c *choice) rejections() []Rejection { return c.rejected }

// cachedChoice returns r's choice from the cache, calling choose if it is not there. It does not
// cache a choice that rejected a kernel for a temporary shortage, as that kernel may build next time.
func cachedChoice[C interface{ rejections() []Rejection }](all *compute.Cache[request, C], r request, choose func(request) (C, error)) (C, error) {
	c, err := all.Get(r, func() (C, error) {
		c, err := choose(r)
		if err == nil && slices.ContainsFunc(c.rejections(), func(x Rejection) bool { return compute.IsShortage(x.Err) }) {
			err = errDoNotCache
		}
		return c, err
	})
	if errors.Is(err, errDoNotCache) {
		err = nil
	}
	return c, err
}

func (e *engine) choose(r request) (*choice, error) {
	return cachedChoice(e.choices, r, e.buildFirst)
}

func (e *engine) launchFor(r request) (family.Launch, error) {
	c, err := e.choose(r)
	if err != nil {
		return nil, err
	}
	return c.launch, nil
}

// buildFirst tries r's plans in order, and returns the first that builds.
func (e *engine) buildFirst(r request) (*choice, error) {
	var rejected []Rejection
	for _, p := range e.plans(r) {
		l, err := p.Build(e.dev, r.shape)
		if err == nil {
			return &choice{p, l, rejected}, nil
		}
		rejected = append(rejected, Rejection{p.Variant.String(), err})
	}
	e.dev.ForgetFailures()
	err := fmt.Errorf("gemm: no kernel can run on %s", e.dev.Handle)
	for _, x := range rejected {
		err = errors.Join(err, fmt.Errorf("%s: %w", x.Kernel, x.Err))
	}
	return nil, err
}

func (e *engine) explain(s Shape) (Choice, error) {
	if err := e.checkShapes(s); err != nil {
		return Choice{}, err
	}
	c, err := e.choose(e.dense(s))
	if err != nil {
		return Choice{}, err
	}
	return c.public(), nil
}
