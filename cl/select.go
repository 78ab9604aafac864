package cl

import (
	"cmp"
	"errors"
	"fmt"
	"os"
	"slices"
	"strconv"
	"strings"

	"github.com/opencl/opencl/cl/internal/clversion"
	"github.com/opencl/opencl/cl/internal/core"
	"github.com/opencl/opencl/cl/internal/query"
	"github.com/opencl/opencl/cl/raw"
)

// Devices calls clGetDeviceIDs on every platform. A broken driver does not hide
// the others' devices: its error is returned only if there are none. With no driver
// the list is empty, where [DefaultDevice] says what to install.
func Devices(t DeviceType) ([]*Device, error) {
	platforms, err := Platforms()
	if err = cmp.Or(t.check(), err); err != nil {
		return nil, err
	}
	var all []*Device
	for _, p := range platforms {
		devices, platformErr := p.Devices(t)
		all, err = append(all, devices...), errors.Join(err, platformErr)
	}
	if len(all) == 0 {
		return nil, err
	}
	return all, nil
}

// DefaultDevice returns the device that the environment variable OPENCL_DEVICE
// names, as for [SelectDevice]. If that is unset or blank, it returns the best
// available device of all platforms: a GPU, else an accelerator, else a CPU, and
// within a type the one with the most compute units, then the fastest clock,
// then the most memory.
func DefaultDevice() (*Device, error) { return SelectDevice("") }

// SelectDevice returns the device that spec names, whatever its case and outer
// spaces:
//
//	gpu, cpu, accelerator, custom   the best device of that type
//	1:0                             device 0 of platform 1
//	2                               index 2 in Devices(AllDevices)
//	nvidia                          the best device with that in its name, or
//	                                failing that in its platform's name or vendor
//	(empty)                         DefaultDevice
//
// If none matches, the error is [ErrNoDevice] and lists the devices.
func SelectDevice(spec string) (*Device, error) {
	subject := fmt.Sprintf("%q", spec)
	if strings.TrimSpace(spec) == "" {
		spec = os.Getenv("OPENCL_DEVICE")
		subject = fmt.Sprintf("OPENCL_DEVICE=%q", spec)
	}
	platforms, err := Platforms()
	if err != nil {
		return nil, err
	}
	all, broken := survey(platforms)
	if len(all) == 0 {
		return nil, errors.Join(fmt.Errorf("%w: install your GPU's driver, or PoCL for the CPU "+
			"(on Debian or Ubuntu: apt install pocl-opencl-icd)", ErrNoDevice), broken)
	}
	if c, ok := choose(all, spec); ok {
		return c.device, nil
	}
	var list strings.Builder
	for _, c := range all {
		fmt.Fprintf(&list, "\n  %d:%d  %s (%s, %s)", c.platformIndex, c.deviceIndex, c.name, typeWords[c.kind], c.platformName)
		if !c.available {
			list.WriteString(", not available")
		}
	}
	return nil, errors.Join(fmt.Errorf("%w matches %s; the devices are:%s", ErrNoDevice, subject, &list), broken)
}

// candidate is a device and all that choosing needs to know of it.
type candidate struct {
	device                     *Device
	platformIndex, deviceIndex int
	index                      int // among all devices; -1 if a broken platform comes first
	name, platformName, vendor string
	available                  bool
	kind                       int // index in typeWords
	units, clock, memory       uint64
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

// survey describes all devices, and says why it had to leave any out.
func survey(platforms []*Platform) (all []candidate, broken error) {
	for i, p := range platforms {
		devices, err := p.Devices(AllDevices)
		broken = errors.Join(broken, err)
		for j, d := range devices {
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
	available, availableErr := query.Scalar[uint32](s.Ask(raw.DEVICE_AVAILABLE))
	units, unitsErr := query.Scalar[uint32](s.Ask(raw.DEVICE_MAX_COMPUTE_UNITS))
	clock, clockErr := query.Scalar[uint32](s.Ask(raw.DEVICE_MAX_CLOCK_FREQUENCY))
	memory, memoryErr := query.Scalar[uint64](s.Ask(raw.DEVICE_GLOBAL_MEM_SIZE))
	return candidate{
		device: d, name: s.Name, platformName: s.Platform.Name, vendor: s.Platform.Vendor,
		available: available != raw.FALSE && s.Version >= clversion.V12,
		kind:      kindOf(d.Type()), units: uint64(units), clock: uint64(clock), memory: memory,
	}, cmp.Or(availableErr, unitsErr, clockErr, memoryErr)
}

// choose returns the best available candidate that spec names.
func choose(all []candidate, spec string) (candidate, bool) {
	for _, matches := range parseSpec(spec) {
		found := slices.DeleteFunc(slices.Clone(all), func(c candidate) bool { return !c.available || !matches(c) })
		if len(found) > 0 {
			return slices.MaxFunc(found, func(a, b candidate) int {
				return cmp.Or(cmp.Compare(a.kind, b.kind), cmp.Compare(a.units, b.units),
					cmp.Compare(a.clock, b.clock), cmp.Compare(a.memory, b.memory))
			}), true
		}
	}
	return candidate{}, false
}

// parseSpec returns the tests for a spec, to be tried in turn.
func parseSpec(spec string) []func(candidate) bool {
	type tests = []func(candidate) bool
	spec = strings.ToLower(strings.TrimSpace(spec))
	if kind := slices.Index(typeWords, spec); kind >= 0 {
		return tests{func(c candidate) bool { return c.kind == kind }}
	}
	if index, ok := parseIndex(spec); ok {
		return tests{func(c candidate) bool { return c.index == index && index >= 0 }}
	}
	before, after, _ := strings.Cut(spec, ":")
	platform, platformOK := parseIndex(before)
	if device, ok := parseIndex(after); ok && platformOK {
		return tests{func(c candidate) bool { return c.platformIndex == platform && c.deviceIndex == device }}
	}
	within := func(s string) bool { return strings.Contains(strings.ToLower(s), spec) }
	return tests{
		func(c candidate) bool { return within(c.name) },
		func(c candidate) bool { return within(c.platformName) || within(c.vendor) },
	}
}

// parseIndex reports whether s is a number, however far out of range: a wrong
// index must not be taken for part of a name.
func parseIndex(s string) (int, bool) {
	n, err := strconv.Atoi(strings.TrimSpace(s))
	return n, !errors.Is(err, strconv.ErrSyntax)
}
