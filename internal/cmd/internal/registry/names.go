package registry

import (
	"fmt"
	"go/format"
	"os"
	"slices"
	"strings"
)

var initialisms = strings.Fields(`AMD API ARM D3D10 D3D11 D3D9 DX9 EGL EXT FP GL ICD ID IL IMG INTEL
	KHR LUID NV PCI QCOM SPIR SPIRV SVM UUID VA 1D 2D 3D`)

// GoName turns a C name with underscores into Go's mixed case:
// CL_DEVICE_VENDOR_ID becomes DeviceVendorID.
func GoName(c string) string {
	var name strings.Builder
	for word := range strings.SplitSeq(strings.TrimPrefix(strings.ToUpper(c), "CL_"), "_") {
		if slices.Contains(initialisms, word) {
			name.WriteString(word)
		} else if word != "" {
			name.WriteString(word[:1] + strings.ToLower(word[1:]))
		}
	}
	return name.String()
}

// RawName is the name that a constant has in package raw.
func RawName(c string) string {
	c = strings.TrimPrefix(c, "CL_")
	return strings.ToUpper(c[:1]) + c[1:]
}

// WriteGo formats body and writes it to path as a generated file of package pkg.
func WriteGo(path, pkg, body string) error {
	const header = "// Code generated from the Khronos OpenCL registry by `make generate`. DO NOT EDIT.\n\n"
	src, err := format.Source([]byte(header + "package " + pkg + "\n\n" + body))
	if err != nil {
		return fmt.Errorf("%s: %w", path, err)
	}
	return os.WriteFile(path, src, 0o644)
}
