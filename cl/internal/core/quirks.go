package core

import (
	"strconv"
	"strings"
)

// Quirks names the drivers whose faults the binding steers round. docs/drivers.md lists
// the faults.
type Quirks struct {
	PoCL       bool
	OldPoCL    bool // before 7: seen in 3.1, and gone in 7.1
	OldRusticl bool // Mesa 22
	Oclgrind   bool
	NVIDIA     bool
}

func quirksOf(platform, driverVersion string) Quirks {
	before, _, _ := strings.Cut(driverVersion, ".")
	major, err := strconv.Atoi(before)
	pocl := platform == "Portable Computing Language"
	return Quirks{
		PoCL:       pocl,
		OldPoCL:    pocl && err == nil && major < 7,
		OldRusticl: platform == "rusticl" && err == nil && major < 23,
		Oclgrind:   platform == "Oclgrind",
		NVIDIA:     platform == "NVIDIA CUDA",
	}
}
