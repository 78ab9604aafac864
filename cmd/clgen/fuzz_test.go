package main

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
)

// FuzzSource checks that any source gives either Go or a message about the source.
func FuzzSource(f *testing.F) {
	f.Add("typedef local float *p; typedef struct __attribute__((packed)) s { int a[2], b; union { p c; } d; struct s *n; } t;\n" +
		"enum e { A = 1 << 2, B }; // c\nkernel void k(global t *x, p y, enum e z, pipe int w) {}")
	f.Fuzz(func(t *testing.T, source string) {
		dir := t.TempDir()
		if err := os.WriteFile(filepath.Join(dir, "k.cl"), []byte(source), 0o644); err != nil {
			t.Fatal(err)
		}
		if strings.Contains(source, "include") {
			t.Skip("it could name any file")
		}
		if status, messages := clgen("-o", filepath.Join(dir, "k.go"), filepath.Join(dir, "k.cl")); status != 0 && !strings.Contains(messages, "k.cl") {
			t.Error(messages)
		}
	})
}
