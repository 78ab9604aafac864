package main

import (
	"fmt"
	"io"
	"strings"

	"github.com/opencl/opencl/cl/info"
)

const nameWidth, valueWidth = 50, 64

func writeText(w io.Writer, platforms []platform) error {
	var text []byte
	for i, p := range platforms {
		text = appendSection(text, fmt.Sprintf("Platform %d: %v", i, p), ask(p.Platform, info.PlatformKeys()))
		for j, d := range p.devices {
			text = appendSection(text, fmt.Sprintf("Device %d:%d: %v", i, j, d), ask(d, info.DeviceKeys()))
		}
	}
	_, err := w.Write(text)
	return err
}

func appendSection(text []byte, title string, answers []answer) []byte {
	text = fmt.Appendln(text, title)
	for _, a := range answers {
		name := a.name
		for _, line := range lines(a) {
			text = fmt.Appendln(text, strings.TrimRight(fmt.Sprintf("  %-*s %s", nameWidth, name, line), " "))
			name = ""
		}
	}
	return append(text, '\n')
}

// lines formats a value, giving each item of a long list a line of its own.
func lines(a answer) []string {
	s := a.value.String()
	if n, ok := a.value.Any().(uint64); ok && n >= 1<<10 {
		return []string{s + " (" + binarySize(n) + ")"} // every cl_ulong is in bytes
	}
	switch typ := a.value.Type(); {
	case strings.Contains(a.name, "_ID") && typ == info.TypeUint32:
		return []string{fmt.Sprintf("%#x", a.value.Any())}
	case len(s) <= valueWidth:
	case typ == info.TypeBits:
		return strings.Split(s, " | ")
	case typ == info.TypeStruct:
		return strings.Fields(strings.Trim(s, "{}"))
	case typ == info.TypeNameVersions || typ == info.TypeStrings || typ == info.TypeList:
		return strings.Split(s, ", ")
	case a.name == info.DeviceExtensions.String() || a.name == info.PlatformExtensions.String():
		return strings.Fields(s)
	case a.name == info.DeviceBuiltInKernels.String():
		return strings.Split(s, ";")
	}
	return []string{s}
}

func binarySize(n uint64) string {
	size, unit := float64(n)/1024, 0
	for ; size >= 1024; unit++ {
		size /= 1024
	}
	return fmt.Sprintf("%.4g %ciB", size, "KMGTPE"[unit])
}
