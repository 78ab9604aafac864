package cl

import (
	"cmp"
	"strings"
	"testing"

	"github.com/opencl/opencl/cl/internal/quirk"
)

// machine has a CPU first, then a platform without devices, then the GPUs.
var machine = func() []candidate {
	type d = quirk.Description
	all := []candidate{
		{Description: d{Name: "pthread-AMD EPYC", Platform: "Portable Computing Language", Type: uint64(CPU), ComputeUnits: 256}},
		{Description: d{Name: "Simulator", Type: uint64(CPU | GPU | Accelerator), ComputeUnits: 999}, deviceIndex: 1},
		{Description: d{Name: "NVIDIA RTX 4090", ComputeUnits: 128}, platformIndex: 2, clock: 2500, memory: 24},
		{Description: d{Name: "NVIDIA H100", ComputeUnits: 132}, platformIndex: 2, deviceIndex: 1, clock: 1980, memory: 80},
		{Description: d{Name: "NVIDIA H200", ComputeUnits: 132}, platformIndex: 2, deviceIndex: 2, clock: 1980, memory: 141},
		{Description: d{Name: "NVIDIA slow", ComputeUnits: 132}, platformIndex: 2, deviceIndex: 3, clock: 1000, memory: 999},
		{Description: d{Name: "gfx90a:xnack-", Vendor: "Advanced Micro Devices", ComputeUnits: 104}, platformIndex: 3},
		{Description: d{Name: "FPGA", Type: uint64(Accelerator), ComputeUnits: 999}, platformIndex: 4},
		{Description: d{Name: "Offline", ComputeUnits: 999}, platformIndex: 5},
	}
	for i := range all {
		c := &all[i]
		c.Type = cmp.Or(c.Type, uint64(GPU))
		c.index, c.available, c.kind = i, c.Name != "Offline", kindOf(DeviceType(c.Type))
	}
	return all
}()

var specs = map[string]string{
	"": "NVIDIA H200", " GPU ": "NVIDIA H200", "nvidia": "NVIDIA H200", "h100\n": "NVIDIA H100",
	"cpu": "pthread-AMD EPYC", "Accelerator": "FPGA", "portable": "pthread-AMD EPYC", "micro devices": "gfx90a:xnack-",
	"2:0": "NVIDIA RTX 4090", " 2 : 1 ": "NVIDIA H100", "0": "pthread-AMD EPYC", "3": "NVIDIA H100",
	"gfx90a:xnack": "gfx90a:xnack-", "rtx 4090": "NVIDIA RTX 4090",

	"custom": "", "offline": "", "8": "", "4090": "", "-1": "", "1:0": "", "2:7": "", "2:": "", "radeon": "",
	"99999999999999999999999": "",
}

func TestChoose(t *testing.T) {
	for spec, want := range specs {
		if got, ok := choose(machine, spec); got.Name != want || ok != (want != "") {
			t.Errorf("%q chose %q, want %q", spec, got.Name, want)
		}
	}
	if got, _ := choose([]candidate{machine[0], machine[7]}, ""); got.Name != "FPGA" {
		t.Errorf("without a GPU, chose %q over the accelerator", got.Name)
	}
}

func FuzzChoose(f *testing.F) {
	for spec := range specs {
		f.Add(spec)
	}
	f.Fuzz(func(t *testing.T, spec string) {
		got, ok := choose(machine, spec)
		if ok && !got.available {
			t.Errorf("chose %q, which is not available", got.Name)
		}
		if again, _ := choose(machine, "\t"+strings.ToLower(spec)+" "); again.Name != got.Name {
			t.Errorf("chose %q, but %q with other case and spaces", got.Name, again.Name)
		}
	})
}
