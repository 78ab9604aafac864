package memory

import (
	"cmp"
	"errors"

	"github.com/opencl/opencl/cl"
	"github.com/opencl/opencl/cl/internal/clversion"
	"github.com/opencl/opencl/cl/internal/core"
	"github.com/opencl/opencl/cl/internal/cval"
	"github.com/opencl/opencl/cl/internal/errs"
	"github.com/opencl/opencl/cl/internal/object"
	"github.com/opencl/opencl/cl/internal/query"
	"github.com/opencl/opencl/cl/raw"
)

// Addressing says what a read outside an image gives (cl_addressing_mode).
type Addressing uint32

// The addressing modes. The two that repeat need normalised coordinates.
const (
	AddressNone           Addressing = raw.ADDRESS_NONE            // CL_ADDRESS_NONE
	AddressClampToEdge    Addressing = raw.ADDRESS_CLAMP_TO_EDGE   // CL_ADDRESS_CLAMP_TO_EDGE
	AddressClamp          Addressing = raw.ADDRESS_CLAMP           // CL_ADDRESS_CLAMP
	AddressRepeat         Addressing = raw.ADDRESS_REPEAT          // CL_ADDRESS_REPEAT
	AddressMirroredRepeat Addressing = raw.ADDRESS_MIRRORED_REPEAT // CL_ADDRESS_MIRRORED_REPEAT
)

var addressingNames = map[Addressing]string{
	AddressNone: "CL_ADDRESS_NONE", AddressClampToEdge: "CL_ADDRESS_CLAMP_TO_EDGE", AddressClamp: "CL_ADDRESS_CLAMP",
	AddressRepeat: "CL_ADDRESS_REPEAT", AddressMirroredRepeat: "CL_ADDRESS_MIRRORED_REPEAT",
}

// String returns the C name of a.
func (a Addressing) String() string { return cval.EnumName(a, addressingNames) }

// Filter says what a read between pixels gives (cl_filter_mode).
type Filter uint32

// The filter modes.
const (
	FilterNearest Filter = raw.FILTER_NEAREST // CL_FILTER_NEAREST
	FilterLinear  Filter = raw.FILTER_LINEAR  // CL_FILTER_LINEAR
)

var filterNames = map[Filter]string{FilterNearest: "CL_FILTER_NEAREST", FilterLinear: "CL_FILTER_LINEAR"}

// String returns the C name of f.
func (f Filter) String() string { return cval.EnumName(f, filterNames) }

// SamplerOptions are a sampler's properties.
type SamplerOptions struct {
	NormalizedCoords bool       // coordinates run from 0 to 1 (CL_SAMPLER_NORMALIZED_COORDS)
	Addressing       Addressing // 0 means AddressClamp (CL_SAMPLER_ADDRESSING_MODE)
	Filter           Filter     // 0 means FilterNearest (CL_SAMPLER_FILTER_MODE)
}

// Sampler says how a kernel reads an image (cl_sampler).
type Sampler struct{ sampler *object.Memory }

func (s *Sampler) state() *object.Memory {
	if s == nil {
		return nil
	}
	return s.sampler
}

// NewSampler makes a sampler, to pass to kernels that read images
// (clCreateSamplerWithProperties, or clCreateSampler before OpenCL 2.0). The options may
// be nil.
func NewSampler(c *cl.Context, o *SamplerOptions) (*Sampler, error) {
	const op = "clCreateSamplerWithProperties"
	if o == nil {
		o = new(SamplerOptions)
	}
	s, err := core.Hold(core.State(c), op, core.ContextKind)
	if err != nil {
		return nil, err
	}
	defer s.Drop()
	if err := needImages(op, s.Context); err != nil {
		return nil, err
	}
	normalized, addressing, filter := cval.Bool(o.NormalizedCoords), cmp.Or(o.Addressing, AddressClamp), cmp.Or(o.Filter, FilterNearest)
	if addressingNames[addressing] == "" || filterNames[filter] == "" {
		return nil, errs.Invalid(op, "%v and %v are not an addressing and a filter mode", addressing, filter)
	}
	if !o.NormalizedCoords && (addressing == AddressRepeat || addressing == AddressMirroredRepeat) {
		return nil, errs.Invalid(op, "%v needs NormalizedCoords", addressing)
	}

	var id raw.Sampler
	if err = s.Context.Devices[0].Needs(op, clversion.V20); err == nil {
		id, err = raw.CreateSamplerWithProperties(s.Context.ID, &[]uint64{
			raw.SAMPLER_NORMALIZED_COORDS, uint64(normalized),
			raw.SAMPLER_ADDRESSING_MODE, uint64(addressing),
			raw.SAMPLER_FILTER_MODE, uint64(filter), 0,
		}[0])
	}
	if errors.Is(err, errors.ErrUnsupported) {
		id, err = raw.CreateSampler(s.Context.ID, normalized, uint32(addressing), uint32(filter))
	}
	if err != nil {
		return nil, err
	}
	m := new(object.Memory)
	m.Own(core.Resource{Kind: core.SamplerKind, Raw: uintptr(id), Context: s.Context, Release: core.Releaser(raw.ReleaseSampler)})
	return &Sampler{m}, nil
}

// SamplerFromRaw returns a handle of a sampler that C or package raw made, for the caller to close
// (clRetainSampler).
func SamplerFromRaw(id raw.Sampler) (*Sampler, error) {
	m := new(object.Memory)
	context := query.Of(raw.GetSamplerInfo, id, raw.SAMPLER_CONTEXT)
	if err := core.OwnRaw(&m.Ref, core.SamplerKind, id, context, raw.RetainSampler, raw.ReleaseSampler, nil); err != nil {
		return nil, err
	}
	return &Sampler{m}, nil
}

// Control lends the driver's handle to f, for package raw or a C library (cl_sampler). It
// is valid until f returns.
func (s *Sampler) Control(f func(raw.Sampler) error) error {
	return core.Control(core.RefOf(s.state()), core.SamplerKind, f)
}

// Close releases the sampler (clReleaseSampler). Commands that use it still run.
func (s *Sampler) Close() error { return core.RefOf(s.state()).Close() }
