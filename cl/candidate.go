package cl

import (
	"errors"
	"strings"

	"github.com/opencl/opencl/cl/internal/clversion"
	"github.com/opencl/opencl/cl/internal/core"
	"github.com/opencl/opencl/cl/internal/query"
	"github.com/opencl/opencl/cl/internal/quirk"
	"github.com/opencl/opencl/cl/raw"
)

// candidate is a device, with what [SelectDevice] needs to match and rank it.
type candidate struct {
	quirk.Description
	device                     *Device
	platformIndex, deviceIndex int
	index                      int // among all devices; -1 after a broken driver or device, which makes the count unsure
	available                  bool
	kind                       int // index in typeWords
	clock, memory              uint64
}

// rank returns the criteria of [DefaultDevice], the most important first. More is better.
func (c candidate) rank() []uint64 {
	h, point := c.Hardware(), map[bool]uint64{true: 1}
	return []uint64{uint64(h.Realism), uint64(c.kind), point[h.Discrete], h.Lanes, point[h.OwnDriver], c.clock, c.memory}
}

// typeWords names the types, from least to most wanted.
var typeWords = []string{"custom", "cpu", "accelerator", "gpu"}

func kindOf(t DeviceType) int {
	switch {
	case t&CPU != 0: // first, since a simulator claims to be every type
		return 1
	case t&GPU != 0:
		return 3
	case t&Accelerator != 0:
		return 2
	}
	return 0
}

// survey describes all devices. The error says why any were left out.
func survey(platforms []*Platform) (all []candidate, broken error) {
	for i, p := range platforms {
		devices, err := p.devices(AllDevices)
		broken = errors.Join(broken, err)
		for j, d := range devices {
			if d == nil {
				continue
			}
			c, err := describe(d)
			if broken = errors.Join(broken, err); err != nil {
				continue
			}
			c.platformIndex, c.deviceIndex, c.index = i, j, len(all)
			if broken != nil {
				c.index = -1
			}
			all = append(all, c)
		}
	}
	return all, broken
}

func describe(d *Device) (candidate, error) {
	s := core.State(d)
	available, err := query.Scalar[uint32](s.Ask(raw.DEVICE_AVAILABLE))

	// The other queries only rank or name the device, so their errors are ignored.
	number := func(key uint32) uint32 {
		n, _ := query.Scalar[uint32](s.Ask(key))
		return n
	}
	text := func(key uint32) string {
		t, _ := query.String(s.Ask(key))
		return strings.TrimSpace(t)
	}
	c := candidate{
		Description: quirk.Description{
			Name: s.Name, Vendor: text(raw.DEVICE_VENDOR), VendorID: number(raw.DEVICE_VENDOR_ID),
			Platform: s.Platform.Name, PlatformVendor: s.Platform.Vendor,
			Type: s.Type, ComputeUnits: number(raw.DEVICE_MAX_COMPUTE_UNITS),
			SharesHostMemory: number(raw.DEVICE_HOST_UNIFIED_MEMORY) != raw.FALSE,
		},
		device: d, available: available != raw.FALSE && s.Version >= clversion.V12,
		kind: kindOf(d.Type()), clock: uint64(number(raw.DEVICE_MAX_CLOCK_FREQUENCY)),
	}
	c.memory, _ = query.Scalar[uint64](s.Ask(raw.DEVICE_GLOBAL_MEM_SIZE))
	if c.NeedsBoardName() {
		c.Board = text(raw.DEVICE_BOARD_NAME_AMD)
	}
	return c, err
}
