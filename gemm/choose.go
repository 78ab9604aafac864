package gemm

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"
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

func (s Shape) check() error {
	const maxElements = 1 << 50 // more than any memory, and far from overflow
	err := cmp.Or(checkTransposes(s.TransA, s.TransB),
		checkSize("M", s.M), checkSize("N", s.N), checkSize("K", s.K), checkSize("Batch", s.Batch))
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

// Choice tells how a product is computed. Kernel names and reasons may change
// between versions.
type Choice struct {
	Kernel   string      // a name from [Multiplier.Kernels]
	Splits   int         // the pieces that k is cut into, or 1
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

// A family is a kernel with its variants, whose names are the family's, a dash
// and their parameters.
type family interface {
	name() string
	// variants lists what the device's limits allow for e's types, and builds nothing.
	variants(e *engine) []string
	// plans returns ways to compute s, the best first. If named is empty, returning
	// none leaves s to the next family. Otherwise named is the family or a variant.
	plans(e *engine, s shape, named string) []plan
	// build builds what p needs. Its splits may come from a file, and be any number.
	build(e *engine, s shape, p plan) (launch, error)
}

// families are in order of preference.
var families = []family{wgmmaFamily, mmaFamily, cpuFamily{}, blockedFamily{}, referenceFamily{}}

type plan struct {
	kernel string
	splits int
	why    string
}

// A splitter is a family that can tell into how many pieces it would cut k for a
// plan that is not its own.
type splitter interface {
	splits(e *engine, s shape, p plan) int
}

// settle returns p with the splits that its kernel would really use.
func (e *engine) settle(s shape, p plan) plan {
	if f, ok := familyOf(p.kernel).(splitter); ok {
		p.splits = f.splits(e, s, p)
	}
	return p
}

// familyOf returns the family of a name from kernelNames.
func familyOf(kernel string) family {
	name, _, _ := strings.Cut(kernel, "-")
	return families[slices.IndexFunc(families, func(f family) bool { return f.name() == name })]
}

func (e *engine) kernelNames() (names []string) {
	if e.checkOpen() != nil {
		return nil
	}
	for _, f := range families {
		if variants := f.variants(e); len(variants) > 0 {
			names = append(append(names, f.name()), variants...)
		}
	}
	return names
}

// plans returns every way to compute s that e may use, the best first.
func (e *engine) plans(s shape) []plan {
	if e.named != "" {
		plans := familyOf(e.named).plans(e, s, e.named)
		for i := range plans {
			plans[i].why = "named in the options"
		}
		return plans
	}
	plans := e.tunedPlans(s)
	for _, f := range families {
		plans = append(plans, f.plans(e, s, "")...)
	}
	return plans
}

// build builds p, whose kernel may be any string if it comes from a Tuning.
func (e *engine) build(s shape, p plan) (launch, error) {
	if strings.HasPrefix(p.why, tunedFor) && !slices.Contains(e.kernelNames(), p.kernel) {
		return nil, errors.New("there is no such kernel for this device")
	}
	return familyOf(p.kernel).build(e, s, p)
}

type choice struct {
	Choice
	launch launch
}

// maxChoices bounds the shapes that an engine remembers. Choosing again takes
// microseconds, and builds nothing.
const maxChoices = 4096

// choose returns the first plan for s that builds. It remembers that plan unless a
// shortage may have kept it from a better one.
func (e *engine) choose(s shape) (*choice, error) {
	e.mu.Lock()
	c := e.choices[s]
	e.mu.Unlock()
	if c != nil {
		return c, nil
	}

	_, err := e.readCapability()
	conclusive := !isShortage(err)
	var rejected []Rejection
	for _, p := range e.plans(s) {
		l, err := e.build(s, p)
		if err != nil {
			rejected, conclusive = append(rejected, Rejection{p.kernel, err}), conclusive && !isShortage(err)
			continue
		}
		c = &choice{Choice{p.kernel, max(p.splits, 1), p.why, rejected}, l}
		if !conclusive {
			return c, nil
		}
		e.mu.Lock()
		defer e.mu.Unlock()
		if len(e.choices) >= maxChoices {
			clear(e.choices)
		}
		e.choices[s] = c
		return c, nil
	}

	e.forgetFailures()
	err = fmt.Errorf("gemm: no kernel can run on %s", e.dev)
	for _, r := range rejected {
		err = errors.Join(err, fmt.Errorf("%s: %w", r.Kernel, r.Err))
	}
	return nil, err
}

func (e *engine) explain(s Shape) (Choice, error) {
	if err := cmp.Or(e.checkOpen(), s.check()); err != nil {
		return Choice{}, err
	}
	c, err := e.choose(denseShape(s))
	if err != nil {
		return Choice{}, err
	}
	public := c.Choice
	public.Rejected = slices.Clone(public.Rejected)
	return public, nil
}

// variant is a set of a family's parameters, which prints as its name.
type variant interface{ fmt.Stringer }

func namesOf[V variant](variants []V) []string {
	names := make([]string, len(variants))
	for i, v := range variants {
		names[i] = v.String()
	}
	return names
}

// variantsNamed returns the variant that has the name, or all if none has.
func variantsNamed[V variant](variants []V, name string) []V {
	if i := slices.Index(namesOf(variants), name); i >= 0 {
		return variants[i : i+1]
	}
	return variants
}
