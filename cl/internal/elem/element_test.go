package elem

import (
	"strings"
	"testing"
)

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
