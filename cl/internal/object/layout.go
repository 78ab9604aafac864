package object

import (
	"regexp"
	"strings"
	"sync"

	"github.com/opencl/opencl/cl/internal/elem"
	"github.com/opencl/opencl/cl/raw"
)

// Layout is what the compiler says of a struct, a union, an enum or a typedef. It is the
// zero value if that is not known. The build cache stores it as JSON.
type Layout struct {
	Size    int    `json:"size"`
	Align   int    `json:"align"`
	Builtin string `json:"builtin"` // the scalar or vector type that it is, SamplerType, or ""
	// Members has a letter for each byte of a struct, or is "" if they are not known. Arrays,
	// vectors and inner structs are flattened, so { char c; float2 v; } is "i.......f---f---".
	Members string `json:"members,omitempty"`
}

// SamplerType is the name of a sampler's type.
const SamplerType = "sampler_t"

// The letters of Layout.Members.
const (
	IntegerMember = 'i' // or a pointer
	FloatMember   = 'f'
	RestOfMember  = '-'
	Padding       = '.'
	BoolMember    = '?' // or padding that happens to look like one
)

var userType = regexp.MustCompile(`^(?:(?:struct|union|enum) )?[\pL_$][\pL\d_$]*$`)

// UserType returns the name of p's type, or of what p points to, if that has a Layout
// which an argument must match; otherwise "".
func (p Param) UserType() string {
	name, isPointer := strings.CutSuffix(strings.TrimSpace(p.Type), "*")
	name = strings.TrimSpace(name)
	isValue := p.Address == raw.KERNEL_ARG_ADDRESS_PRIVATE && p.Access == raw.KERNEL_ARG_ACCESS_NONE && name != SamplerType && name != "queue_t"
	hasData := isValue || p.Pipe || isPointer
	if !hasData || name == "void" || elem.ParseBuiltin(name).Width > 0 || !userType.MatchString(name) {
		return ""
	}
	return name
}

// Layouts holds the layouts of the types of a program's parameters.
type Layouts struct {
	// Ask is nil if there is no way to ask. Its error means that another try may tell more.
	Ask func() (map[string]Layout, error)

	mu    sync.Mutex
	tries int
	known map[string]Layout
}

// maxTries keeps a lasting failure from costing every launch a build.
const maxTries = 3

// Get returns the layouts by name, and whether another call would return the same. It
// waits for a build, unless one has answered before.
func (l *Layouts) Get() (known map[string]Layout, final bool) {
	l.mu.Lock()
	defer l.mu.Unlock()
	if l.Ask != nil {
		known, err := l.Ask()
		if known != nil {
			l.known = known
		}
		if l.tries++; err == nil || l.tries == maxTries {
			l.Ask = nil // which also frees the source that it refers to
		}
	}
	return l.known, l.Ask == nil
}
