// Geninfo writes the keys, enums and bit sets of cl/info from the Khronos
// registry and the result types in keys.txt. Run it in the repository's root:
//
//	go run ./internal/cmd/geninfo path/to/cl.xml
package main

import (
	"errors"
	"log"
	"os"
	"slices"
	"strings"

	"github.com/opencl/opencl/internal/cmd/internal/registry"
)

// A constant is one of the registry's, with all that the registry says of it.
type constant struct {
	name    string
	value   string   // as a Go expression
	cTypes  []string // the types that it is listed under
	origins []string // the core version or the extensions that bring it
}

func (c *constant) core() bool { return strings.HasPrefix(c.origins[0], "OpenCL ") }

func main() {
	log.SetFlags(0)
	if len(os.Args) != 2 {
		log.Fatal("usage: geninfo path/to/cl.xml")
	}
	r, err := registry.Read(os.Args[1])
	if err != nil {
		log.Fatal(err)
	}
	all := constants(r)
	keys, tables, keysErr := generateKeys(all)
	enums, enumsErr := generateEnums(all)
	if err := errors.Join(keysErr, enumsErr); err != nil {
		log.Fatal(err)
	}
	if err := errors.Join(
		registry.WriteGo("cl/info/keys_gen.go", "info", keys),
		registry.WriteGo("cl/info/families_gen.go", "info", tables),
		registry.WriteGo("cl/info/enums_gen.go", "info", enums),
	); err != nil {
		log.Fatal(err)
	}
}

// constants lists what the core versions bring, then what the extensions do.
func constants(r *registry.Registry) []*constant {
	values := map[string]string{}
	for _, group := range r.Groups {
		for _, e := range group.Enums {
			values[e.Name] = e.Value
			if e.Bit != "" {
				values[e.Name] = "1 << " + e.Bit
			}
		}
	}
	var all []*constant
	byName := map[string]*constant{}
	for _, f := range slices.Concat(r.Versions, r.Extensions) {
		origin := f.Name
		if f.Number != "" {
			origin = "OpenCL " + f.Number
		} else if f.Experimental {
			origin = "the provisional " + f.Name
		}
		for _, req := range f.Requires {
			for _, ref := range req.Enums {
				c := byName[ref.Name]
				if c == nil {
					c = &constant{name: ref.Name, value: values[ref.Name]}
					byName[ref.Name], all = c, append(all, c)
				}
				c.cTypes = append(c.cTypes, strings.Fields(req.Comment)...)
				c.origins = append(c.origins, origin)
			}
		}
	}
	// The registry files this one under no type, and Intel's CPUs report it.
	if c := byName["CL_DEVICE_PARTITION_BY_NAMES_INTEL"]; c != nil {
		c.cTypes = append(c.cTypes, "cl_device_partition_property")
	}
	return all
}

// ofType returns the constants of a C type, each value's core names alone: an
// extension's name for the same value only adds to their origins.
func ofType(all []*constant, cType string) []*constant {
	var members []*constant
	for _, c := range all {
		if !slices.Contains(c.cTypes, cType) {
			continue
		}
		i := slices.IndexFunc(members, func(m *constant) bool { return m.value == c.value })
		if i < 0 || c.core() {
			member := *c
			members = append(members, &member)
		} else {
			members[i].origins = slices.Concat(members[i].origins, c.origins)
		}
	}
	return members
}

// spellings has the words and whole names that registry.GoName would get wrong.
var spellings = map[string]string{
	"4x8BIT": "4x8Bit", "8BIT": "8Bit", "AVC": "AVC", "CXX": "CXX", "D3D12": "D3D12", "DMA": "DMA",
	"DP4A": "DP4A", "DPAS": "DPAS", "EU": "EU", "EUS": "EUs", "FD": "FD", "FMA": "FMA", "GFXIP": "GFXIP",
	"GPU": "GPU", "ILS": "ILs", "IMAGE2D": "Image2D", "IMAGE3D": "Image3D", "IP": "IP", "KMT": "KMT",
	"ME": "ME", "MEMOBJECT": "MemObject", "NAN": "NaN", "NDRANGE": "NDRange", "OPENCL": "OpenCL",
	"MIGRATEMEM": "MigrateMem", "PCIE": "PCIe", "SIMD": "SIMD", "YUV": "YUV",

	// Too general to stand alone.
	"CL_NONE": "NoCache", "CL_LOCAL": "LocalMemLocal", "CL_GLOBAL": "LocalMemGlobal",
}

func goName(c string) string {
	if name, ok := spellings[c]; ok {
		return name
	}
	var name strings.Builder
	for word := range strings.SplitSeq(strings.TrimPrefix(c, "CL_"), "_") {
		if spelt, ok := spellings[word]; ok {
			name.WriteString(spelt)
		} else {
			name.WriteString(registry.GoName(word))
		}
	}
	return name.String()
}

// comment wraps text as a Go comment.
func comment(text string) string {
	var b strings.Builder
	line := "//"
	for word := range strings.FieldsSeq(text) {
		if len(line)+len(word) >= 80 && line != "//" {
			b.WriteString(line + "\n")
			line = "//"
		}
		line += " " + word
	}
	return b.String() + line + "\n"
}
