package quirk

import (
	"regexp"
	"slices"
	"strings"

	"github.com/opencl/opencl/cl/raw"
)

// Description is what a driver says of a device. What it does not say is zero.
type Description struct {
	Name, Vendor             string
	Board                    string // CL_DEVICE_BOARD_NAME_AMD
	VendorID                 uint32
	Platform, PlatformVendor string
	Type                     uint64
	ComputeUnits             uint32
	SharesHostMemory         bool
}

// Realism tells how directly a device's work is done. More is faster.
type Realism int

// The degrees of realism.
const (
	Emulated Realism = iota // a tool for debugging
	Software                // a graphics driver that runs on the CPU
	Physical
)

// Hardware is what lies behind a Description, in terms that compare across drivers.
type Hardware struct {
	Maker   string // "amd", "apple", "intel", "nvidia" or ""
	Realism Realism

	Discrete  bool   // a GPU with memory of its own
	Lanes     uint64 // a GPU's float32 lanes; any other device's compute units
	OwnDriver bool   // a GPU under its maker's driver
}

// All patterns are for text in lower case.
var (
	emulators = regexp.MustCompile(`oclgrind|emulat|simulat`)
	renderers = regexp.MustCompile(`llvmpipe|lavapipe|softpipe|swiftshader|basic render|software (render|raster)`)

	// Integrated GPUs, which some drivers do not report as such: AMD's by instruction set, by Mesa's name
	// for the chip and by trade name, then Intel's.
	integrated = regexp.MustCompile(`\bgfx(90[29c]|1013|103[3567]|1103|115\d)` +
		`|\b(carrizo|stoney|raven2?|picasso|renoir|vangogh|rembrandt|raphael|mendocino|phoenix)` +
		`|radeon(\(tm\))? \d{3}m\b|vega \d+ graphics` +
		`|\bu?hd graphics|\biris(\(r\)|\(tm\))? (xe |plus |pro )?graphics`)

	// AMD's own driver counts the units of RDNA, which is gfx10 and later, in pairs.
	pairedUnits = regexp.MustCompile(`^gfx1\d{3}`)
)

type maker struct {
	name      string
	vendorID  uint32
	pattern   *regexp.Regexp // for a vendor's name
	unitLanes uint64         // in what its GPUs call a compute unit
}

var makers = []maker{
	{"nvidia", 0x10de, regexp.MustCompile(`nvidia`), 128},
	{"amd", 0x1002, regexp.MustCompile(`amd|advanced micro`), 64},
	{"intel", 0x8086, regexp.MustCompile(`intel`), 8},
	{"apple", 0x106b, regexp.MustCompile(`apple`), 128},
}

func (d Description) maker() maker {
	i := slices.IndexFunc(makers, func(m maker) bool {
		return m.vendorID == d.VendorID || m.pattern.MatchString(strings.ToLower(d.Vendor))
	})
	if i < 0 {
		return maker{unitLanes: 64}
	}
	return makers[i]
}

// NeedsBoardName reports whether d's driver may keep the product's name in CL_DEVICE_BOARD_NAME_AMD, and
// give one such as gfx1100 in CL_DEVICE_NAME.
func (d Description) NeedsBoardName() bool {
	return d.Type&raw.DEVICE_TYPE_GPU != 0 && (d.maker().name == "amd" || strings.HasPrefix(d.Name, "gfx"))
}

// Hardware works out what d describes.
func (d Description) Hardware() Hardware {
	name, m := strings.ToLower(d.Name+"\n"+d.Board), d.maker()
	h := Hardware{Maker: m.name, Realism: Physical, Lanes: uint64(d.ComputeUnits)}
	const everyType = raw.DEVICE_TYPE_CPU | raw.DEVICE_TYPE_GPU
	switch {
	case d.Type&everyType == everyType || emulators.MatchString(name+"\n"+strings.ToLower(d.Platform)):
		h.Realism = Emulated
	case renderers.MatchString(name):
		h.Realism = Software
	case d.Type&raw.DEVICE_TYPE_GPU != 0:
		h.Discrete = !d.SharesHostMemory && !integrated.MatchString(name)
		h.OwnDriver = m.name != "" && m.pattern.MatchString(strings.ToLower(d.PlatformVendor))
		h.Lanes *= m.unitLanes
		if pairedUnits.MatchString(name) {
			h.Lanes *= 2
		}
	}
	return h
}
