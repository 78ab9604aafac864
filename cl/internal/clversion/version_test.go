package clversion

import (
	"testing"
)

func FuzzParseVersion(f *testing.F) {
	for text, want := range map[string]Version{
		"OpenCL 3.0 CUDA": V30, "OpenCL 1.2": V12, "OpenCL 2.1 ": V21, "OpenCL 1.2.7 x": V12,
		"OpenCL 10.11 (Build 0)": Make(10, 11, 0),
		"":                       0, "OpenCL": 0, "OpenCL 3": 0, "OpenCL C 1.2": 0, "OpenCL -1.2": 0, "OpenCL 1024.0": 0,
	} {
		if got := Parse(text); got != want {
			f.Errorf("%q gave %v, want %v", text, got, want)
		}
		f.Add(text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		v := Parse(text)
		if again := Parse("OpenCL " + v.String()); again != v {
			t.Errorf("%q gave %v, which reads back as %v", text, v, again)
		}
	})
}
