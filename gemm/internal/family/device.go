package family

import (
	_ "embed" // for the kernels
	"errors"
	"fmt"
	"math"
	"strings"
	"sync/atomic"

	"github.com/opencl/opencl/cl"
	"github.com/opencl/opencl/cl/kernel"
	"github.com/opencl/opencl/gemm/internal/product"
	"github.com/opencl/opencl/internal/compute"
)

//go:embed common.cl
var commonSource string

// Library makes errors in the name of package gemm.
var Library = compute.Library{Name: "gemm", Owner: "multiplier"}

// Precision is gemm.Precision.
type Precision int

// The precisions.
const (
	IEEE Precision = iota
	TF32
	Split
)

// Types are the element types and the arithmetic of all products on a [Device].
type Types struct {
	In, Out   product.Scalar // of A and B, and of C
	Precision Precision

	contractPragma bool // whether to define common.cl's CONTRACT
}

// Acc returns the type of the sums.
func (t Types) Acc() product.Scalar {
	if t.In == product.Float64 {
		return product.Float64
	}
	return product.Float32
}

// WithSumsOut returns t with Out set to the type of the sums, for a kernel that writes partial sums.
func (t Types) WithSumsOut() Types {
	t.Out = t.Acc()
	return t
}

// Factor returns v as an argument of type acc_t.
func (t Types) Factor(v float64) any {
	if t.Acc() == product.Float64 {
		return kernel.Double(v)
	}
	return float32(v)
}

// Device is a device that multiplies matrices of certain types.
type Device struct {
	*compute.Device
	Types
	Class *Class

	groupCeiling atomic.Int64 // the largest work-group that the driver allows any kernel, or 0 if unknown
}

// Open returns a Device for dev, which must be one of c's.
func Open(c *cl.Context, dev *cl.Device, t Types, cacheDir string) (*Device, error) {
	opened, err := Library.Open(c, dev, cacheDir)
	if err != nil {
		return nil, err
	}
	t.contractPragma = opened.Driver == compute.Mesa
	d := &Device{Device: opened, Types: t, Class: ClassOf(opened.Limits)}
	if t.Acc() == product.Float64 && !d.Handle.HasExtension("cl_khr_fp64") {
		return nil, errors.Join(Library.Refuse(errors.ErrUnsupported, "%s has no float64", d.Handle), d.Close())
	}
	return d, nil
}

// VectorWidth returns how many sums fit in one of the device's native vectors.
func (d *Device) VectorWidth() int {
	if d.Acc() == product.Float64 {
		return d.DoubleWidth
	}
	return d.FloatWidth
}

// Source returns the program that consists of common.cl and then files, with t's macros defined.
func (t Types) Source(flags string, files ...string) compute.Source {
	if t.contractPragma {
		flags += " -DCONTRACT"
	}
	return compute.Source{
		Text:  commonSource + "#line 1\n" + strings.Join(files, "#line 1\n"),
		Flags: fmt.Sprintf("-DIN_%s -DOUT_%s %s", t.In.Macro(), t.Out.Macro(), flags),
	}
}

// KernelForGroups returns a kernel that can run in groups of groupSize.
func (d *Device) KernelForGroups(groupSize int, s compute.Source, name string) (*kernel.Kernel, error) {
	tooLarge := func(limit int) error {
		return fmt.Errorf("as built, kernel %s allows %d work-items a group, not %d: %w", name, limit, groupSize, cl.ErrInvalidWorkGroupSize)
	}
	if ceiling := int(d.groupCeiling.Load()); ceiling > 0 && groupSize > ceiling {
		return nil, tooLarge(ceiling)
	}
	k, err := d.Kernel(s, name)
	switch {
	case err != nil:
		return nil, err
	case groupSize > k.MaxGroup:
		// With some drivers, no kernel may have as large a group as the device reports. The
		// simplest kernel's limit reveals that, and saves building every large variant in vain.
		if simplest, err := d.scaleKernel(); err == nil {
			d.groupCeiling.Store(int64(simplest.MaxGroup))
		}
		return nil, tooLarge(k.MaxGroup)
	case k.LocalMem > d.LocalMem && !d.Class.UnderstatesLocalMem:
		return nil, fmt.Errorf("as built, kernel %s needs %d bytes of local memory, of %d: %w", name, k.LocalMem, d.LocalMem, compute.ErrOverLimit)
	}
	return k.Kernel, nil
}

// CheckGroups refuses a launch of more work-groups than a kernel can number with an int.
func CheckGroups(groups int) error {
	if groups > math.MaxInt32 {
		return fmt.Errorf("%d work-groups are too many", groups)
	}
	return nil
}
