package memory_test

import (
	"errors"
	"fmt"
	"slices"
	"testing"

	"github.com/opencl/opencl/cl"
	"github.com/opencl/opencl/cl/memory"
	"github.com/opencl/opencl/internal/testutil/check"
)

// fillable is a buffer or an SVM allocation.
type fillable[T any] interface {
	EnqueueFill(t cl.Target, off, n int, value T) error
	Read(t cl.Target, off int, dst []T) error
}

// fills checks fills of none, one, and enough to take several copies, with a guard on each side.
func fills[T comparable](t *testing.T, q *cl.Queue, value T, most int, x fillable[T]) {
	for _, n := range []int{0, 1, most} {
		var cleared, filled *cl.Event
		var zero T
		check.OK(t, errors.Join(x.EnqueueFill(q.Record(&cleared), 0, most+2, zero), x.EnqueueFill(q.After(cleared).Record(&filled), 1, n, value)))
		got, want := make([]T, most+2), make([]T, most+2)
		copy(want[1:], slices.Repeat([]T{value}, n))
		check.OK(t, errors.Join(x.Read(q.After(filled), 0, got), cleared.Close(), filled.Close()))
		check.Computed(t, got, want...)
	}
	check.Fails(t, x.EnqueueFill(q, 3, most, value), cl.ErrInvalidValue, "outside")
}

func fillsEverything[T comparable](t *testing.T, value T, most int) {
	t.Run(fmt.Sprintf("%T", value), func(t *testing.T) {
		for name, flags := range map[string]memory.Flags{"buffer": 0, "closed to the host": memory.HostReadOnly} {
			t.Run(name, func(t *testing.T) {
				c, q := check.Queue(t, nil)
				fills(t, q, value, most, check.Get(memory.NewBuffer[T](c, flags, most+2))(t))
			})
		}
		t.Run("out of order", func(t *testing.T) {
			c, q := check.Queue(t, &cl.QueueOptions{OutOfOrder: true})
			fills(t, q, value, most, check.Get(memory.NewBuffer[T](c, 0, most+2))(t))
		})
		t.Run("SVM", func(t *testing.T) {
			c, q := check.Queue(t, nil)
			fills(t, q, value, most, check.Get(memory.NewSVM[T](c, 0, most+2))(t))
		})
	})
}

func TestFillOfAnySize(t *testing.T) {
	fillsEverything(t, 0.1, 10_000)
	fillsEverything(t, [3]uint8{1, 2, 3}, 100_001)
	fillsEverything(t, [3]float32{7, 7, 7}, 30_000) // a repetition
	fillsEverything(t, [64]int32{0: 1, 63: 2}, 1025)
	fillsEverything(t, [70_001]byte{1, 2}, 3)
}

func TestFillByCopiesFailsAsOne(t *testing.T) {
	c, q := check.Queue(t, nil)
	zeros := make([][3]int32, 20_000)
	b, gate := check.Buffer(t, c, zeros...), check.Get(cl.NewUserEvent(c))(t)
	var filled *cl.Event
	check.OK(t, b.EnqueueFill(q.After(gate).Record(&filled), 0, b.Len(), [3]int32{1, 2, 3}))
	check.OK(t, gate.Fail(cl.ErrOutOfResources))
	check.Fails(t, check.Get(filled, nil)(t).Wait(), cl.ErrExecStatusErrorForEventsInWaitList)
	check.Fails(t, q.Finish(), cl.ErrOutOfResources)
	check.Holds(t, q, b, zeros...)
}

func TestFillAllocatesNothing(t *testing.T) {
	c, q := check.Queue(t, nil)
	b := check.Buffer[int32](t, c, 0)
	var err error
	check.NoAllocations(t, q.Device(), func() { err = errors.Join(err, b.EnqueueFill(q.After(), 0, 1, 7)) })
	check.OK(t, errors.Join(err, q.Finish()))
}
