package memory

import (
	"errors"
	"slices"
	"unsafe"

	"github.com/opencl/opencl/cl"
	"github.com/opencl/opencl/cl/internal/core"
	"github.com/opencl/opencl/cl/internal/object"
	"github.com/opencl/opencl/cl/raw"
)

// zeroPattern is large enough to be the fill colour of an image.
var zeroPattern [4]uint32

// zerosOf returns the promise that the new buffer or image id, which m describes, starts as zeros.
func zerosOf(m *object.Memory, id raw.Mem) *core.Zeros {
	if size := uintptr(m.Size); size > 0 {
		return &core.Zeros{Size: size, Fill: operation(fillBuffer.Name, fillBuffer.Type, func(c *core.Command) error {
			return raw.EnqueueFillBuffer(c.ID(), id, unsafe.Pointer(&zeroPattern), min(size&-size, 4), 0, size, 0, nil, c.EventOut())
		})}
	}
	origin, region := [3]uintptr{}, box(m.Extent).sizes(1)
	return &core.Zeros{Size: uintptr(box(m.Extent).volume() * m.PixelSize), Fill: operation(fillImage.Name, fillImage.Type, func(c *core.Command) error {
		return raw.EnqueueFillImage(c.ID(), id, unsafe.Pointer(&zeroPattern), &origin[0], &region[0], 0, nil, c.EventOut())
	})}
}

// fillNewSVM initialises s with the bytes that fill stores. Unlike a buffer's zeroing this cannot be put
// off, since a pointer to SVM can be followed at any time.
func fillNewSVM[T any](c *cl.Context, s *SVM[T], fill func([]byte)) error {
	m := s.svm
	isGPU := func(d *core.Device) bool { return d.Type&raw.DEVICE_TYPE_CPU == 0 }
	if Flags(m.Flags)&SVMFineGrain != 0 || !slices.ContainsFunc(m.Context.Devices, isGPU) { // then it is the host's own memory
		fill(unsafe.Slice((*byte)(m.Pointer), m.Size))
		return nil
	}
	q, err := cl.NewQueue(c, c.Devices()[0], nil)
	if err != nil {
		return err
	}
	var value T
	fill(unsafe.Slice((*byte)(unsafe.Pointer(&value)), m.Element.Size))
	return errors.Join(s.EnqueueFill(q, 0, s.Len(), value), q.Finish(), q.Close())
}
