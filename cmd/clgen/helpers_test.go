package main

import (
	"bytes"
	"go/format"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

type files = map[string]string

// inFolder moves the test to a new folder that has these files.
func inFolder(t *testing.T, fs files) {
	t.Chdir(t.TempDir())
	t.Setenv("GOPACKAGE", "")
	write(t, fs)
}

func write(t *testing.T, fs files) {
	t.Helper()
	for name, text := range fs {
		if err := os.MkdirAll(filepath.Dir(name), 0o755); err != nil {
			t.Fatal(err)
		}
		if err := os.WriteFile(name, []byte(text), 0o644); err != nil {
			t.Fatal(err)
		}
	}
}

func read(t *testing.T, name string) string {
	t.Helper()
	data, err := os.ReadFile(name)
	if err != nil {
		t.Fatal(err)
	}
	return string(data)
}

func clgen(args ...string) (status int, messages string) {
	var stderr strings.Builder
	status = run(args, &stderr)
	return status, filepath.ToSlash(stderr.String())
}

// generate runs clgen, which must write output as gofmt would, and returns that and the messages.
func generate(t *testing.T, output string, args ...string) (code, messages string) {
	t.Helper()
	status, messages := clgen(args...)
	if status != 0 {
		t.Fatalf("clgen %q: %s", args, messages)
	}
	code = read(t, output)
	if formatted, err := format.Source([]byte(code)); err != nil || !bytes.Equal(formatted, []byte(code)) {
		t.Errorf("gofmt would change %s: %v", output, err)
	}
	return code, messages
}

// has checks that text has each of wants, or lacks it if it starts with "!". Any run of
// white space counts as one space.
func has(t *testing.T, text string, wants ...string) {
	t.Helper()
	squeeze := func(s string) string { return strings.Join(strings.Fields(s), " ") }
	failed := false
	for _, want := range wants {
		if rest, lacks := strings.CutPrefix(want, "!"); strings.Contains(squeeze(text), squeeze(rest)) == lacks {
			t.Errorf("want %q", want)
			failed = true
		}
	}
	if failed {
		t.Logf("in:\n%s", text)
	}
}
