package cl

import (
	"strings"
	"testing"
)

// machine has a CPU first, then a platform without devices, then the GPUs.
var machine = func() []candidate {
	cpu, gpu, accelerator := kindOf(CPU), kindOf(GPU), kindOf(Accelerator)
	all := []candidate{
		{name: "pthread-AMD EPYC", platformName: "Portable Computing Language", kind: cpu, units: 256},
		{name: "Simulator", deviceIndex: 1, kind: kindOf(CPU | GPU | Accelerator), units: 200},
		{name: "NVIDIA RTX 4090", platformIndex: 2, kind: gpu, units: 128, clock: 2500, memory: 24},
		{name: "NVIDIA H100", platformIndex: 2, deviceIndex: 1, kind: gpu, units: 132, clock: 1980, memory: 80},
		{name: "NVIDIA H200", platformIndex: 2, deviceIndex: 2, kind: gpu, units: 132, clock: 1980, memory: 141},
		{name: "NVIDIA slow", platformIndex: 2, deviceIndex: 3, kind: gpu, units: 132, clock: 1000, memory: 999},
		{name: "gfx90a:xnack-", platformIndex: 3, vendor: "Advanced Micro Devices", kind: gpu, units: 104},
		{name: "FPGA", platformIndex: 4, kind: accelerator, units: 999},
		{name: "Offline", platformIndex: 5, kind: gpu, units: 999},
	}
	for i := range all {
		all[i].index, all[i].available = i, all[i].name != "Offline"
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
		if got, ok := choose(machine, spec); got.name != want || ok != (want != "") {
			t.Errorf("%q chose %q, want %q", spec, got.name, want)
		}
	}
	if got, _ := choose([]candidate{machine[0], machine[7]}, ""); got.name != "FPGA" {
		t.Errorf("without a GPU, chose %q over the accelerator", got.name)
	}
}

func FuzzChoose(f *testing.F) {
	for spec := range specs {
		f.Add(spec)
	}
	f.Fuzz(func(t *testing.T, spec string) {
		got, ok := choose(machine, spec)
		if ok && !got.available {
			t.Errorf("chose %q, which is not available", got.name)
		}
		if again, _ := choose(machine, "\t"+strings.ToLower(spec)+" "); again.name != got.name {
			t.Errorf("chose %q, but %q with other case and spaces", got.name, again.name)
		}
	})
}
