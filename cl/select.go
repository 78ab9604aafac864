package cl

import (
	"cmp"
	"errors"
	"fmt"
	"os"
	"slices"
	"strconv"
	"strings"

	"github.com/opencl/opencl/cl/internal/quirk"
)

// Devices lists the devices of all platforms that have a type in t (clGetDeviceIDs). A broken driver or
// device does not hide the others: its error is returned only if there are none. With no driver, the list
// is empty and there is no error; [DefaultDevice] returns one that says what to install.
func Devices(t DeviceType) ([]*Device, error) {
	platforms, err := Platforms()
	if err = cmp.Or(t.check(), err); err != nil {
		return nil, err
	}
	var all []*Device
	for _, p := range platforms {
		devices, platformErr := p.devices(t)
		all, err = append(all, devices...), errors.Join(err, platformErr)
	}
	if all = slices.DeleteFunc(all, func(d *Device) bool { return d == nil }); len(all) == 0 {
		return nil, err
	}
	return all, nil
}

// DefaultDevice returns the device that the environment variable OPENCL_DEVICE
// names, as for [SelectDevice]. If that is unset or blank, it returns the best
// available device of all platforms. In order of weight, that is:
//
//   - real hardware, else a software renderer, else an emulator;
//   - a GPU, else an accelerator, else a CPU;
//   - a discrete GPU, else an integrated one;
//   - the most compute units, allowing for how each maker of GPUs counts them;
//   - a GPU under its maker's own driver;
//   - the fastest clock, then the most memory.
func DefaultDevice() (*Device, error) { return SelectDevice("") }

// SelectDevice returns the device that spec names, ignoring case and surrounding spaces:
//
//	gpu, cpu, accelerator, custom   the best device of that type
//	1:0                             device 0 of platform 1
//	2                               index 2 in Devices(AllDevices)
//	radeon                          the best device with exactly that name, or else with
//	                                that in its name, its board's, its vendor's or
//	                                its platform's
//	(empty)                         DefaultDevice
//
// If none matches, the error is [ErrNoDevice] and lists the devices. A broken driver never makes an index
// mean another device: a plain index does not match the devices listed after it, though the form 1:0 does.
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
		return nil, errors.Join(fmt.Errorf("%w: %s", ErrNoDevice, whyNoDevice(platforms)), broken)
	}
	if c, ok := choose(all, spec); ok {
		return c.device, nil
	}
	var list strings.Builder
	for _, c := range all {
		fmt.Fprintf(&list, "\n  %d:%d  %s (%s, %s)", c.platformIndex, c.deviceIndex, c.Name, typeWords[c.kind], c.Platform)
		if !c.available {
			list.WriteString(", not available")
		}
	}
	return nil, errors.Join(fmt.Errorf("%w matches %s; the devices are:%s", ErrNoDevice, subject, &list), broken)
}

// whyNoDevice gives the likely cause, and the cure, when none of these platforms has a device.
func whyNoDevice(platforms []*Platform) string {
	var causes []string
	for _, p := range platforms {
		if cause := quirk.WhyNoDevice(p.Name()); cause != "" {
			causes = append(causes, cause)
		}
	}
	return cmp.Or(strings.Join(causes, "; "), "install your GPU's driver, or PoCL for the CPU (on Debian or Ubuntu: apt install pocl-opencl-icd)")
}

// choose returns the best available candidate that spec names.
func choose(all []candidate, spec string) (candidate, bool) {
	for _, matches := range parseSpec(spec) {
		found := slices.DeleteFunc(slices.Clone(all), func(c candidate) bool { return !c.available || !matches(c) })
		if len(found) > 0 {
			return slices.MaxFunc(found, func(a, b candidate) int { return slices.Compare(a.rank(), b.rank()) }), true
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
		func(c candidate) bool {
			return spec != "" && (strings.EqualFold(c.Name, spec) || strings.EqualFold(c.Board, spec))
		},
		func(c candidate) bool {
			return slices.ContainsFunc([]string{c.Name, c.Board, c.Vendor, c.Hardware().Maker, c.Platform, c.PlatformVendor}, within)
		},
	}
}

// parseIndex reports whether s is a number, however far out of range: a wrong
// index must not be taken for part of a name.
func parseIndex(s string) (int, bool) {
	n, err := strconv.Atoi(strings.TrimSpace(s))
	return n, !errors.Is(err, strconv.ErrSyntax)
}
