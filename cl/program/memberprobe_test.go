package program

import (
	"strings"
	"testing"
)

// Each two members, with padding before them or none, are told apart under any markers.
func TestMembersAreDecoded(t *testing.T) {
	for n := 3; n <= 127; n++ {
		m := markers{n, -n}
		if n%2 == 0 {
			m[1] = n - 130
		}
		forms := [2][]storedForm{storedForms(m[0]), storedForms(m[1])}
		var constants [2][]byte
		var want strings.Builder
		add := func(form, padding int) {
			for i := range constants {
				constants[i] = append(append(constants[i], make([]byte, padding)...), forms[i][form].bytes...)
			}
			f := forms[0][form]
			want.WriteString(strings.Repeat(".", padding) + string(f.kind) + strings.Repeat("-", len(f.bytes)-1))
		}
		for first := range forms[0] {
			for second := range forms[0] {
				for _, padding := range []int{0, 7} {
					add(first, padding)
					add(second, 0)
				}
			}
		}
		if got := m.decode(constants[0], constants[1]); got != want.String() {
			t.Fatalf("with %v, got\n%s, want\n%s", m, got, &want)
		}
		if stale := (markers{m[0], -3 - (-m[1]-2)%125}).decode(constants[0], constants[1]); strings.ContainsAny(stale, "if") {
			t.Fatalf("the constants of %v pass for another type's: %s", m, stale)
		}
	}
}
