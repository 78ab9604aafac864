package main

import (
	"bytes"
	"encoding/json"
	"os"
	"path/filepath"
	"testing"

	"github.com/opencl/opencl/cl/cltest"
)

func TestRun(t *testing.T) {
	cltest.Device(t)
	cltest.CheckLeaks(t)
	file := filepath.Join(t.TempDir(), "trace.json")
	if err := run(10, 64, file); err != nil {
		t.Fatal(err)
	}
	timeline, err := os.ReadFile(file)
	if err != nil {
		t.Fatal(err)
	}
	if !json.Valid(timeline) || !bytes.Contains(timeline, []byte("download 9")) {
		t.Errorf("the trace is not JSON that shows the last chunk:\n%s", timeline)
	}
}
