package algo

import (
	"cmp"
	"errors"
	"strings"

	"github.com/opencl/opencl/algo/internal/ctype"
	"github.com/opencl/opencl/cl"
	"github.com/opencl/opencl/internal/compute"
)

// family is the kernel files that follow common.cl in a program, and the names of the kernels that they define.
type family struct{ files, kernels []string }

func newFamily(files, kernels string) *family {
	return &family{strings.Fields(files), strings.Fields(kernels)}
}

// recipe says how to make a program.
type recipe struct {
	*family
	element     *ctype.Type // the type that the functions work on, or nil
	functions   []function
	definitions string // typedefs and macros that the kernel files expect

	// The rest is determined by the fields above, and so is no part of the key.
	items           int  // the elements that a work-item takes at a time
	ignoresMaxItems bool // build must not lower items to the shape's maxItems
	// A group takes at most localFixed bytes of local memory, plus localPerItem for each work-item.
	localPerItem, localFixed int
}

// programKey identifies a program in a Runner's cache.
type programKey struct {
	*family
	element                 *ctype.Type
	definitions, signatures string
}

func (r recipe) key() programKey {
	signatures := make([]byte, 0, 256)
	for _, f := range r.functions {
		signatures = f.appendSignature(signatures)
	}
	return programKey{r.family, r.element, r.definitions, string(signatures)}
}

// program is a built recipe, with the GROUP and ITEMS that it was built for.
type program struct {
	compute.Kernels
	group, items int
}

// tile returns the number of elements that a group takes at a time.
func (p *program) tile() int { return p.group * p.items }

// program returns r's program, which it builds unless it is cached. The program stays open until the call ends.
func (c *call) program(r recipe) (*program, error) {
	held, err := c.programs.Hold(r.key(), func() (*program, error) { return c.build(r) })
	switch {
	case err == nil:
		c.held = append(c.held, held)
		return held.Value, nil
	case errors.Is(err, cl.ErrBuildProgramFailure) && len(r.functions) > 0:
		var texts []string
		for _, f := range r.functions {
			texts = append(texts, f.String())
		}
		return nil, library.Refuse(err, "cannot build %s", strings.Join(texts, " with "))
	}
	return nil, cmp.Or(c.dev.CheckOpen(), err)
}

// build builds a recipe, halving the size of a group until the kernels fit the device.
func (r *Runner) build(what recipe) (*program, error) {
	if !r.shape.cpu && !what.ignoresMaxItems {
		what.items = min(what.items, r.shape.maxItems)
	}
	for group := r.shape.group; group > 0; group /= 2 {
		if group*what.localPerItem+what.localFixed > r.dev.LocalMem {
			continue
		}
		source, err := what.source(r, group)
		if err != nil {
			return nil, err
		}
		kernels, err := r.dev.NewKernels(compute.Source{Text: source, OwnsWarnings: len(what.functions) > 0}, what.kernels...)
		if err != nil {
			return nil, err
		}
		fits := true
		for _, k := range kernels {
			fits = fits && k.MaxGroup >= group && k.LocalMem <= r.dev.LocalMem
		}
		if fits {
			return &program{kernels, group, what.items}, nil
		}
		if err := kernels.Close(); err != nil {
			return nil, err
		}
	}
	return nil, library.Refuse(compute.ErrOverLimit, "kernel %s does not fit the %d bytes of local memory of %s", what.kernels[0], r.dev.LocalMem, r.dev.Handle)
}

// scanSpace returns an upper bound on the bytes of local memory, for each work-item, that gpu/group.cl takes to scan
// values of this size.
func scanSpace(size int) int { return size + size/4 + 1 }
