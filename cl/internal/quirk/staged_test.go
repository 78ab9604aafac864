package quirk_test

import (
	"errors"
	"math/rand/v2"
	"slices"
	"sync"
	"sync/atomic"
	"testing"

	"github.com/opencl/opencl/cl"
	"github.com/opencl/opencl/cl/cltest"
	"github.com/opencl/opencl/cl/info"
	"github.com/opencl/opencl/cl/internal/core"
	"github.com/opencl/opencl/cl/internal/quirk"
	"github.com/opencl/opencl/cl/memory"
	"github.com/opencl/opencl/cl/raw"
	"github.com/opencl/opencl/internal/hook"
	"github.com/opencl/opencl/internal/testutil/check"
)

// withStaging returns a queue whose large transfers are staged, as NVIDIA's are.
func withStaging(t *testing.T) (*cl.Context, *cl.Queue) {
	if core.State(cltest.Device(t)).Faults.SlowPageableTransfers {
		return check.Queue(t, nil)
	}
	return withFaults(t, func(f *quirk.Faults) {
		f.SlowPageableTransfers, f.BlocksInLargeTransfers, f.SlowAsyncTransfers, f.SpinsInWaits, f.UploadsEarly = true, true, true, true, true
	})
}

func randomBytes(seed byte, n int) []byte {
	b := make([]byte, n)
	_, _ = rand.NewChaCha8([32]byte{seed}).Read(b) // it cannot fail
	return b
}

func sameBytes(t *testing.T, what string, got, want []byte) {
	t.Helper()
	if !slices.Equal(got, want) {
		t.Errorf("%s of %d bytes has other data", what, len(want))
	}
}

func TestStagedTransfersMoveTheSameBytes(t *testing.T) {
	c, q := withStaging(t)
	writes := countWrites(t)
	for i, n := range []int{8 << 20, 8<<20 + 1, 41<<20 - 3} {
		want, got := randomBytes(byte(i), n+7), make([]byte, n+7)
		b := check.Get(memory.NewBufferFrom(c, 0, want))(t)
		if writes.Swap(0) < 2 {
			t.Error("NewBufferFrom was not staged")
		}
		check.Equal(t, []memory.Flags{check.Get(info.MemFlags.Get(b))(t)}, memory.CopyHostPtr)
		check.OK(t, b.Read(q, 0, got))
		sameBytes(t, "a new buffer", got, want)

		part := randomBytes(9, n)
		copy(want[5:], part)
		var written *cl.Event
		check.OK(t, errors.Join(b.Write(q.Record(&written), 5, part), b.Read(q, 1, got[:n+5])))
		if writes.Swap(0) < 2 {
			t.Error("Write was not staged")
		}
		sameBytes(t, "a written buffer", got[:n+5], want[1:n+6])
		check.Equal(t, []info.CommandType{check.Get(info.EventCommandType.Get(check.Get(written, nil)(t)))(t)}, raw.COMMAND_WRITE_BUFFER)
	}
}

func TestStagedRowsKeepTheirGaps(t *testing.T) {
	c, q := withStaging(t)
	const width, height, pitch = 3001, 3000, 3010
	src, b, writes := randomBytes(1, height*pitch), check.Get(memory.NewBuffer[byte](c, 0, width*height))(t), countWrites(t)
	got, want, rows := make([]byte, len(src)), make([]byte, len(src)), memory.Layout{X: 2, RowPitch: pitch}
	for at := 2; at < len(src); at += pitch {
		copy(want[at:], src[at:][:width])
	}
	check.OK(t, b.WriteRect(q, memory.Rect{Width: width, Height: height, Src: rows}, src))
	check.OK(t, b.ReadRect(q, memory.Rect{Width: width, Height: height, Dst: rows}, got))
	sameBytes(t, "a rectangle", got, want)
	if writes.Load() < 2 {
		t.Error("WriteRect was not staged")
	}
}

// Goroutines share a queue and a buffer, and no read may see part of a write.
func TestStagedTransferIsOneCommand(t *testing.T) {
	c, q := withStaging(t)
	const n = 50 << 20
	var pinned atomic.Int64
	check.Intercept(t, "clCreateBuffer", func(args []uintptr, next func() uintptr) uintptr {
		if args[1]&raw.MEM_ALLOC_HOST_PTR != 0 {
			pinned.Add(int64(args[2]))
		}
		return next()
	})
	b := check.Get(memory.NewBufferFrom(c, 0, make([]byte, n)))(t)
	var users sync.WaitGroup
	for value := range byte(3) {
		users.Go(func() {
			mine, got := slices.Repeat([]byte{value}, n), make([]byte, n)
			for range 2 {
				if err := errors.Join(b.Write(q, 0, mine), b.EnqueueFill(q, 0, n, value), b.Read(q, 0, got)); err != nil {
					t.Error(err)
				}
				sameBytes(t, "a read", got[1:], got[:n-1])
			}
		})
	}
	users.Wait()
	if got := pinned.Load(); got == 0 || got > 32<<20 {
		t.Errorf("%d bytes were page-locked", got)
	}
}

func TestStagedTransferFailsAsOne(t *testing.T) {
	c, q := withStaging(t)
	want, got := randomBytes(1, 20<<20), make([]byte, 20<<20)
	b := check.Get(memory.NewBuffer[byte](c, 0, len(want)))(t)
	for function, isFatal := range map[string]bool{"clEnqueueMapBuffer": false, "clEnqueueWriteBuffer": true} {
		t.Run(function, func(t *testing.T) {
			c, q := check.Queue(t, nil)
			b, calls := check.Get(memory.NewBuffer[byte](c, 0, len(want)))(t), new(atomic.Int64)
			check.Intercept(t, function, func(args []uintptr, next func() uintptr) uintptr {
				switch n := calls.Add(1); {
				case !isFatal:
					*hook.Pointer[int32](args[9]) = int32(cl.ErrOutOfResources)
					return 0
				case n == 3:
					return check.Result(cl.ErrOutOfResources)
				}
				return next()
			})
			if isFatal {
				check.Fails(t, b.Write(q, 0, want), cl.ErrOutOfResources)
			}
			check.OK(t, errors.Join(b.Write(q, 0, want), b.Read(q, 0, got)))
			sameBytes(t, "the next write", got, want)
		})
	}

	gate := check.Get(cl.NewUserEvent(c))(t)
	check.OK(t, errors.Join(b.EnqueueFill(q.After(gate), 0, 1, 0), gate.Fail(cl.ErrOutOfResources)))
	check.Fails(t, b.Read(q, 0, got), cl.ErrOutOfResources)
	check.Fails(t, q.Finish(), cl.ErrOutOfResources)
}
