package core

import (
	"strings"
	"testing"
)

func FuzzParseVersion(f *testing.F) {
	for text, want := range map[string]Version{
		"OpenCL 3.0 CUDA": Version30, "OpenCL 1.2": Version12, "OpenCL 2.1 ": Version21, "OpenCL 1.2.7 x": Version12,
		"OpenCL 10.11 (Build 0)": MakeVersion(10, 11, 0),
		"":                       0, "OpenCL": 0, "OpenCL 3": 0, "OpenCL C 1.2": 0, "OpenCL -1.2": 0, "OpenCL 1024.0": 0,
	} {
		if got := ParseVersion(text); got != want {
			f.Errorf("%q gave %v, want %v", text, got, want)
		}
		f.Add(text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		v := ParseVersion(text)
		if again := ParseVersion("OpenCL " + v.String()); again != v {
			t.Errorf("%q gave %v, which reads back as %v", text, v, again)
		}
	})
}

func FuzzParseBuiltin(f *testing.F) {
	for name, size := range map[string]int{
		"float": 4, "uchar16": 16, "double3": 32, "unsigned int": 4, "half2 ": 4,
		"float1": 0, "float04": 0, "float5": 0, "real": 0, "struct s": 0, "4": 0, "": 0, "int99999999999999999999": 0,
	} {
		if got := ParseBuiltin(name).Size(); got != size {
			f.Errorf("%q has size %d, want %d", name, got, size)
		}
		f.Add(name)
	}
	f.Fuzz(func(t *testing.T, name string) {
		b := ParseBuiltin(name)
		if b != (Builtin{}) && (b.Size() < 1 || b.Size() > 128 || !strings.Contains(name, b.String()[1:]) || ParseBuiltin(b.String()) != b) {
			t.Errorf("%q gave %#v", name, b)
		}
	})
}
