package algo

import (
	"cmp"
	"errors"
	"strings"

	"github.com/opencl/opencl/algo/internal/ctype"
	"github.com/opencl/opencl/cl"
	"github.com/opencl/opencl/internal/compute"
)

// family is the files that make a program, after common.cl, and the kernels in it.
type family struct{ files, kernels []string }

func newFamily(files, kernels string) *family {
	return &family{strings.Fields(files), strings.Fields(kernels)}
}

// recipe says how to make a program.
type recipe struct {
	*family
	element     *ctype.Type // on which the functions work, if any
	functions   []function
	definitions string // for the kernels

	// These follow from the above.
	items           int  // the elements that a work-item takes at a time
	ignoresMaxItems bool // whether items stands, whatever the shape's maxItems
	// The local memory of a group, in bytes, is no more than these say.
	localPerItem, localFixed int
}

// programKey tells one of a Runner's programs from another.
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

// program is a recipe as built.
type program struct {
	compute.Kernels
	group, items int
}

func (p *program) tile() int { return p.group * p.items }

// program returns r's program, which stays open during the call.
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

// build tries smaller groups until the kernels, as built, fit the device.
func (r *Runner) build(what recipe) (*program, error) {
	if !r.shape.cpu && !what.ignoresMaxItems {
		what.items = min(what.items, r.shape.maxItems)
	}
	localMem := max(r.dev.LocalMem, r.shape.localMem)
	for group := r.shape.group; group > 0; group /= 2 {
		if group*what.localPerItem+what.localFixed > localMem {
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
			fits = fits && k.MaxGroup >= group && k.LocalMem <= localMem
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

// scanSpace bounds what gpu/group.cl's scan takes of local memory for each work-item, with
// values of this size.
func scanSpace(size int) int { return size + size/4 + 1 }
