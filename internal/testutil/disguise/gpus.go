package disguise

import "slices"

// GPU describes a device. Sizes of memory are in bytes.
type GPU struct {
	Name                          string
	Platform                      string // "" leaves the name alone
	VendorID, ComputeUnits        uint32
	MaxGroup                      int
	LocalMem, GlobalMem, MaxAlloc int
	Float64                       bool
	NullBuffers                   bool // whether a kernel's argument may be one

	imitate func() // makes the platform another's; nil leaves it PoCL
}

const arm = 0x13b5

var named = []GPU{
	// These have the limits that the GPUs of phones and single-board computers have between them.
	{Name: "small-gpu-256", VendorID: arm, ComputeUnits: 4, MaxGroup: 256, LocalMem: 32 << 10, GlobalMem: 128 << 20, MaxAlloc: 32 << 20},
	{Name: "small-gpu-64", VendorID: arm, ComputeUnits: 2, MaxGroup: 64, LocalMem: 32 << 10, GlobalMem: 128 << 20, MaxAlloc: 32 << 20},

	{
		Name: "apple", VendorID: 0x1027f00, ComputeUnits: 8, MaxGroup: 256, LocalMem: 32 << 10, GlobalMem: 4 << 30, MaxAlloc: 512 << 20,
		NullBuffers: true, imitate: imitateApple,
	},
	{
		Name: "lazy", VendorID: 0xfffe, ComputeUnits: 4, MaxGroup: 256, LocalMem: 48 << 10, GlobalMem: 4 << 30, MaxAlloc: 512 << 20,
		Float64: true, NullBuffers: true, imitate: imitateLazy,
	},
}

// Named returns the GPU that scripts/with-driver.sh offers under this name, if there is one.
func Named(name string) (GPU, bool) {
	i := slices.IndexFunc(named, func(g GPU) bool { return g.Name == name })
	if i < 0 {
		return GPU{}, false
	}
	return named[i], true
}
