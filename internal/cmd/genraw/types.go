package main

import (
	"fmt"
	"log"
	"regexp"
	"strings"

	"github.com/opencl/opencl/internal/cmd/internal/registry"
)

// dispatchTable is the one struct that the registry leaves opaque.
const dispatchTable = "cl_icd_dispatch"

// goTypes resolves every C type name. Handles and structs get types of their
// own; scalar typedefs, which C does not tell apart, become Go's integers.
// What can only be pointed at maps to "void".
func goTypes(r *registry.Registry) map[string]string {
	types := map[string]string{
		"void": "void", "char": "byte", "unsigned char": "byte", "int": "int32", "unsigned int": "uint32",
		"size_t": "uintptr", "intptr_t": "uintptr", "float": "float32", "double": "float64",
		"int8_t": "int8", "int16_t": "int16", "int32_t": "int32", "int64_t": "int64",
		"uint8_t": "uint8", "uint16_t": "uint16", "uint32_t": "uint32", "uint64_t": "uint64",

		// Declared by graphics APIs.
		"UINT": "uint32", "D3DFORMAT": "uint32", "DXGI_FORMAT": "uint32", "VASurfaceID": "uint32",
		"HANDLE": "uintptr", "cl_GLsync": "uintptr", "VAImageFormat": "void", "IDirect3DSurface9": "void",
		"ID3D10Buffer": "void", "ID3D10Texture2D": "void", "ID3D10Texture3D": "void",
		"ID3D11Buffer": "void", "ID3D11Texture2D": "void", "ID3D11Texture3D": "void",

		dispatchTable: "void",
	}
	var aliases []registry.Type
	for _, t := range r.Types {
		switch {
		case types[t.Name] != "" || types[t.StructName] != "":
		case t.Category == "struct":
			types[t.StructName] = registry.GoName(t.StructName)
		case isHandle(t):
			types[t.Name] = registry.GoName(t.Name)
		case strings.HasPrefix(t.C(), "typedef void*"):
			types[t.Name] = "uintptr"
		case strings.HasPrefix(t.C(), "typedef"):
			aliases = append(aliases, t)
		}
	}
	for range 3 { // typedefs refer to later ones, up to three deep
		for _, t := range aliases {
			types[t.Name] = types[t.Type]
		}
	}
	return types
}

func isHandle(t registry.Type) bool {
	return strings.HasPrefix(t.C(), "typedef struct _cl_") && strings.Contains(t.C(), "*")
}

var arrayLength = regexp.MustCompile(`\[(\w+)\]`)

// goType translates a declaration's type. It gives "" for void.
func (g *generator) goType(d registry.Decl) string {
	c := d.C()
	if strings.Contains(c, "CL_CALLBACK") || d.Name == "user_data" { // C keeps it, so no Go pointer
		return "uintptr"
	}
	base := g.goTypes[d.Type]
	if base == "" {
		log.Fatalf("no Go type for %q", c)
	}
	if m := arrayLength.FindStringSubmatch(c); m != nil {
		return "[" + registry.RawName(m[1]) + "]" + base
	}
	stars := strings.Count(c, "*") + strings.Count(c, "[]")
	if base == "void" {
		if stars == 0 {
			return ""
		}
		base, stars = "unsafe.Pointer", stars-1
	}
	return strings.Repeat("*", stars) + base
}

func (g *generator) types() string {
	var b strings.Builder
	b.WriteString("import (\n\"structs\"\n\"unsafe\"\n)\n\n")
	for _, t := range g.Types {
		switch {
		case isHandle(t):
			fmt.Fprintf(&b, "// %s is %s.\ntype %[1]s uintptr\n\n", g.goTypes[t.Name], t.Name)
		case t.Category == "struct" && t.StructName != dispatchTable:
			fmt.Fprintf(&b, "// %s is %s.\ntype %[1]s struct {\n_ structs.HostLayout\n", g.goTypes[t.StructName], t.StructName)
			for _, m := range t.Members {
				if m.C() == "union { cl_mem buffer; cl_mem mem_object; }" { // two names for one field
					m = registry.Decl{Name: "mem_object", Type: "cl_mem"}
				}
				fmt.Fprintf(&b, "%s %s // %s\n", registry.GoName(m.Name), g.goType(m), m.Name)
			}
			b.WriteString("}\n\n")
		}
	}
	return b.String()
}
