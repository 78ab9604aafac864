package raw_test

import (
	_ "embed"
	"os"
	"testing"
	"unsafe"

	"github.com/ebitengine/purego"

	"github.com/opencl/opencl/cl/raw"
	"github.com/opencl/opencl/internal/testutil/check"
)

//go:embed testdata/abi.c
var abiSource string

// TestABI also runs cross-compiled, with the library ready in OPENCL_TEST_ABI_LIBRARY.
func TestABI(t *testing.T) {
	path := os.Getenv("OPENCL_TEST_ABI_LIBRARY")
	if path == "" {
		check.RunChild(t, "OPENCL_TEST_ABI_LIBRARY="+check.CompileC(t, "abi.so", abiSource, "-pthread"))
		return
	}
	if err := raw.Load(path); err != nil {
		t.Fatal(err)
	}
	wide := func(i uintptr) uintptr { return i<<32 | i }
	pointer := func(i uintptr) *uintptr { return &[]uintptr{wide(i)}[0] }

	var event raw.Event
	read := func(numEvents uint32) error {
		return raw.EnqueueReadBufferRect(raw.CommandQueue(wide(1)), raw.Mem(wide(2)), 3, pointer(4), pointer(5), pointer(6),
			wide(7), wide(8), wide(9), wide(10), unsafe.Pointer(pointer(11)), numEvents, (*raw.Event)(pointer(13)), &event)
	}
	if err := read(12); err != nil || event != 14 {
		t.Errorf("14 arguments: got %v and event %d", err, event)
	}
	check.Fails(t, read(0), raw.Code(-112), "clEnqueueReadBufferRect: unknown OpenCL error (-112)")

	origin := pointer(1)
	p, err := raw.EnqueueMapImage(0, 0, 0, 0, origin, nil, nil, nil, 12, nil, nil)
	check.Fails(t, err, raw.Code(raw.MAP_FAILURE))
	if p != unsafe.Pointer(origin) {
		t.Errorf("got the pointer %p, want %p", p, origin)
	}

	var calls [][3]int64
	notify := purego.NewCallback(func(event uintptr, status int32, data uintptr) uintptr {
		calls = append(calls, [3]int64{int64(event), int64(status), int64(data)})
		return 0
	})
	if err := raw.SetEventCallback(raw.Event(wide(1)), raw.COMPLETE, notify, wide(2)); err != nil {
		t.Fatal(err)
	}
	want := [3]int64{int64(wide(1)), -5, int64(wide(2))}
	check.Equal(t, calls, want, want)

	var result raw.Event
	grow := purego.NewCallback(func(uintptr) uintptr { return growStack(1000) })
	if err := raw.EnqueueNativeKernel(0, grow, nil, 0, 0, nil, nil, 0, nil, &result); err != nil || result != 42 {
		t.Errorf("a write after the stack has grown: got %v and %d, want 42", err, result)
	}
}

func growStack(depth int) uintptr {
	var frame [128]uintptr
	if depth > 0 {
		frame[depth%len(frame)] = growStack(depth - 1)
	}
	return frame[0]
}
