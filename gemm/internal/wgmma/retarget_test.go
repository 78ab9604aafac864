package wgmma

import (
	"errors"
	"testing"
)

func TestRetarget(t *testing.T) {
	const body = ", texmode_independent\n\t//sm_90a wgmma.fence;\n// a comment\n"
	got, err := retarget([]byte("//\n.version 9.0\n.target sm_90" + body))
	if want := "//\n.version 9.0\n.target sm_90a, texmode_independent\n\twgmma.fence;\n// a comment\n"; err != nil || string(got) != want {
		t.Errorf("got %q, %v", got, err)
	}
	for _, binary := range []string{"", "\x7fELF", ".version 8.4\n.target sm_90" + body, ".version 9.0\n.target sm_100" + body} {
		if _, err := retarget([]byte(binary)); !errors.Is(err, errors.ErrUnsupported) {
			t.Errorf("%q: %v", binary, err)
		}
	}
}
