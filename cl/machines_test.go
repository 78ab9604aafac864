package cl_test

import (
	"cmp"
	_ "embed" // for the library's source
	"fmt"
	"strings"
	"testing"

	"github.com/opencl/opencl/cl"
	"github.com/opencl/opencl/cl/raw"
	"github.com/opencl/opencl/internal/testutil/check"
)

//go:embed testdata/machine.c
var machineSource string

type fakePlatform struct {
	name, vendor                     string
	failingQuery                     uint32
	failsToList, refusesAccelerators bool
	devices                          []fakeDevice
}

type fakeDevice struct {
	name, vendor, board    string
	kind                   cl.DeviceType
	vendorID, units, clock uint32
	unified                bool
	failingQuery           uint32
}

// onMachine reports whether this is a process whose OpenCL library has these platforms.
// If not, it has run the test in one.
func onMachine(t *testing.T, platforms ...fakePlatform) bool {
	if check.IsChild() {
		return true
	}
	var platformRows, deviceRows strings.Builder
	for i, p := range platforms {
		fmt.Fprintf(&platformRows, "{%q, %q, %d, %t, %t},", p.name, p.vendor, p.failingQuery, p.failsToList, p.refusesAccelerators)
		for _, d := range p.devices {
			fmt.Fprintf(&deviceRows, "{%d, %q, %q, %q, %d, %d, %d, %d, %t, %d},",
				i, d.name, cmp.Or(d.vendor, p.vendor), d.board, uint64(d.kind), d.vendorID, d.units, d.clock, d.unified, d.failingQuery)
		}
	}
	library := check.CompileC(t, "machine.so", machineSource, "-O0", "-Dtrue=1", "-Dfalse=0",
		"-DPLATFORMS="+platformRows.String(), "-DDEVICES="+deviceRows.String())
	check.RunChild(t, "OPENCL_LIBRARY="+library, "OPENCL_DEVICE=")
	return false
}

func driver(name, vendor string) func(...fakeDevice) fakePlatform {
	return func(devices ...fakeDevice) fakePlatform {
		return fakePlatform{name: name, vendor: vendor, devices: devices}
	}
}

var (
	cuda       = driver("NVIDIA CUDA", "NVIDIA Corporation")
	rocm       = driver("AMD Accelerated Parallel Processing", "Advanced Micro Devices, Inc.")
	intelGPUs  = driver("Intel(R) OpenCL Graphics", "Intel(R) Corporation")
	intelCPUs  = driver("Intel(R) OpenCL", "Intel(R) Corporation")
	intelFPGAs = driver("Intel(R) FPGA Emulation Platform for OpenCL(TM)", "Intel(R) Corporation")
	pocl       = driver("Portable Computing Language", "The pocl project")
	rusticl    = driver("rusticl", "Mesa/X.org")
	direct3D   = driver("OpenCLOn12", "Microsoft")
	clvk       = driver("clvk", "clvk")
	oclgrind   = driver("Oclgrind", "University of Bristol")
	apple      = driver("Apple", "Apple")

	rtx4070   = fakeDevice{name: "NVIDIA GeForce RTX 4070 Laptop GPU", kind: cl.GPU, vendorID: 0x10de, units: 36, clock: 1695}
	rtx4060   = fakeDevice{name: "NVIDIA GeForce RTX 4060", kind: cl.GPU, vendorID: 0x10de, units: 24, clock: 2460}
	rtx4060Ti = fakeDevice{name: "NVIDIA GeForce RTX 4060 Ti", kind: cl.GPU, vendorID: 0x10de, units: 34, clock: 2535}
	mx450     = fakeDevice{name: "NVIDIA GeForce MX450", kind: cl.GPU, vendorID: 0x10de, units: 14, clock: 1575}

	iris       = fakeDevice{name: "Intel(R) Iris(R) Xe Graphics", kind: cl.GPU, vendorID: 0x8086, units: 96, clock: 1400, unified: true}
	meteorLake = fakeDevice{name: "Intel(R) Arc(TM) Graphics", kind: cl.GPU, vendorID: 0x8086, units: 128, clock: 2250, unified: true}
	arcA350    = fakeDevice{name: "Intel(R) Arc(TM) A350M Graphics", kind: cl.GPU, vendorID: 0x8086, units: 96, clock: 1150}
	arcA380    = fakeDevice{name: "Intel(R) Arc(TM) A380 Graphics", kind: cl.GPU, vendorID: 0x8086, units: 128, clock: 2450}

	rx7900    = fakeDevice{name: "gfx1100", board: "Radeon RX 7900 XTX", kind: cl.GPU, vendorID: 0x1002, units: 48, clock: 2371}
	rx6400    = fakeDevice{name: "gfx1034", board: "AMD Radeon RX 6400", kind: cl.GPU, vendorID: 0x1002, units: 6, clock: 2320}
	vega56    = fakeDevice{name: "gfx900:xnack-", board: "Radeon RX Vega", kind: cl.GPU, vendorID: 0x1002, units: 56, clock: 1590}
	apu780M   = fakeDevice{name: "gfx1103", board: "AMD Radeon Graphics", kind: cl.GPU, vendorID: 0x1002, units: 6, clock: 2800}
	mesa7900  = fakeDevice{name: "AMD Radeon RX 7900 XTX (radeonsi, navi31)", vendor: "AMD", kind: cl.GPU, vendorID: 0x1002, units: 96, clock: 2500}
	mesaAPU   = fakeDevice{name: "AMD Radeon Graphics (radeonsi, rembrandt)", vendor: "AMD", kind: cl.GPU, vendorID: 0x1002, units: 12, clock: 2400}
	ryzen     = fakeDevice{name: "cpu-znver4-AMD Ryzen 9 7940HS w/ Radeon 780M Graphics", vendor: "AuthenticAMD", kind: cl.CPU, units: 16, unified: true}
	coreI7    = fakeDevice{name: "12th Gen Intel(R) Core(TM) i7-1260P", kind: cl.CPU, vendorID: 0x8086, units: 16, unified: true}
	fpgaModel = fakeDevice{name: "Intel(R) FPGA Emulation Device", kind: cl.Accelerator, vendorID: 0x1172, units: 16, unified: true}

	llvmpipe    = fakeDevice{name: "llvmpipe (LLVM 15.0.6, 256 bits)", kind: cl.CPU, units: 32}
	basicRender = fakeDevice{name: "Microsoft Basic Render Driver", kind: cl.GPU, vendorID: 0x1414, units: 1}
	swiftShader = fakeDevice{name: "SwiftShader Device (Subzero)", kind: cl.GPU, units: 64}
	simulator   = fakeDevice{name: "Oclgrind Simulator", kind: cl.CPU | cl.GPU | cl.Accelerator, units: 64}
)

// picks checks which device each spec selects.
type picks map[string]fakeDevice

func (p picks) check(t *testing.T) {
	t.Helper()
	for spec, want := range p {
		t.Setenv("OPENCL_DEVICE", spec)
		if got, err := cl.DefaultDevice(); err != nil || got.Name() != want.name {
			t.Errorf("%q gives %v, %v; want %s", spec, got, err, want.name)
		}
	}
}

func TestMachines(t *testing.T) {
	type machine = []fakePlatform
	for name, tc := range map[string]struct {
		machine
		picks
	}{
		"hybrid laptop": {machine{intelGPUs(iris), intelCPUs(coreI7), cuda(rtx4070)},
			picks{"": rtx4070, "gpu": rtx4070, "intel": iris, "iris": iris, "cpu": coreI7, "0:0": iris, "2": rtx4070}},
		"small card":             {machine{intelGPUs(meteorLake), cuda(mx450)}, picks{"": mx450}},
		"Arc beside Iris":        {machine{intelGPUs(iris, meteorLake, arcA350)}, picks{"": arcA350, "intel": arcA350, "arc": arcA350}},
		"Intel's units":          {machine{intelGPUs(arcA380), cuda(rtx4060)}, picks{"": rtx4060}},
		"RDNA's units":           {machine{rocm(vega56, rx7900), cuda(rtx4060Ti)}, picks{"": rx7900, "vega": vega56}},
		"APUs that hide it":      {machine{rusticl(mesaAPU), rocm(apu780M, rx6400)}, picks{"": rx6400, "amd": rx6400, "gfx1103": apu780M}},
		"one card, two drivers":  {machine{rusticl(mesa7900), rocm(rx7900)}, picks{"": rx7900, "7900 xtx": rx7900, "rusticl": mesa7900}},
		"a name within another":  {machine{cuda(rtx4060, rtx4060Ti)}, picks{"rtx 4060": rtx4060Ti, rtx4060.name: rtx4060}},
		"oneAPI":                 {machine{intelFPGAs(fpgaModel), intelCPUs(coreI7)}, picks{"": coreI7, "intel": coreI7, "accelerator": fpgaModel, "fpga": fpgaModel}},
		"nothing but imitations": {machine{oclgrind(simulator), rusticl(llvmpipe)}, picks{"": llvmpipe}},
		"imitations beside a CPU": {machine{oclgrind(simulator), rusticl(llvmpipe), direct3D(basicRender), clvk(swiftShader), pocl(ryzen)},
			picks{"": ryzen, "cpu": ryzen, "oclgrind": simulator, "microsoft": basicRender}},
		"Radeon and Ryzen": {machine{pocl(ryzen), rocm(rx7900)},
			picks{"": rx7900, "amd": rx7900, "Radeon": rx7900, "rx 7900": rx7900, "ryzen": ryzen, "pocl": ryzen}},
	} {
		t.Run(name, func(t *testing.T) {
			if onMachine(t, tc.machine...) {
				tc.check(t)
			}
		})
	}
}

func TestBrokenPlatformHidesNoOther(t *testing.T) {
	for name, spoil := range map[string]func(*fakePlatform){
		"name":          func(p *fakePlatform) { p.failingQuery = raw.PLATFORM_NAME },
		"version":       func(p *fakePlatform) { p.failingQuery = raw.PLATFORM_VERSION },
		"list":          func(p *fakePlatform) { p.failsToList = true },
		"device's name": func(p *fakePlatform) { p.devices[0].failingQuery = raw.DEVICE_NAME },
	} {
		t.Run(name, func(t *testing.T) {
			broken := rocm(rx7900)
			if spoil(&broken); !onMachine(t, pocl(ryzen), broken, cuda(rtx4070)) {
				return
			}
			picks{"": rtx4070, "0": ryzen, "0:0": ryzen, "2:0": rtx4070}.check(t)
			for _, spec := range []string{"1:0", "1", "gfx1100"} { // none may come to mean another device
				check.Fails(t, check.Err(cl.SelectDevice(spec)), cl.ErrOutOfHostMemory, "2:0  "+rtx4070.name)
			}
			check.Equal(t, names(check.Get(cl.Devices(cl.AllDevices))(t)), ryzen.name, rtx4070.name)
			platforms := check.Get(cl.Platforms())(t)
			check.Fails(t, check.Err(platforms[1].Devices(cl.AllDevices)), cl.ErrOutOfHostMemory)
			check.Equal(t, names(check.Get(platforms[2].Devices(cl.GPU))(t)), rtx4070.name)
		})
	}
}

func TestBrokenDeviceHidesNoOther(t *testing.T) {
	broken, reticent := rtx4060Ti, rtx4060
	broken.failingQuery, reticent.failingQuery = raw.DEVICE_VERSION, raw.DEVICE_HOST_UNIFIED_MEMORY
	if onMachine(t, cuda(broken, reticent)) {
		picks{"": reticent, "0:1": reticent}.check(t)
		check.Equal(t, names(check.Get(cl.Devices(cl.GPU))(t)), reticent.name)
	}
}

func TestPlatformThatRefusesAType(t *testing.T) {
	m2 := fakeDevice{name: "Apple M2", kind: cl.GPU, units: 10, unified: true}
	mac := apple(coreI7, m2)
	if mac.refusesAccelerators = true; onMachine(t, mac) {
		check.Equal(t, names(check.Get(cl.Devices(cl.Accelerator))(t)))
		check.Equal(t, names(check.Get(cl.Devices(cl.GPU|cl.Accelerator))(t)), m2.name)
		check.Equal(t, names(check.Get(check.Get(cl.Platforms())(t)[0].Devices(cl.CPU|cl.Accelerator))(t)), coreI7.name)
	}
}

func names(devices []*cl.Device) (names []string) {
	for _, d := range devices {
		names = append(names, d.Name())
	}
	return names
}
