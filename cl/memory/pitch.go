package memory

import (
	"fmt"

	"github.com/opencl/opencl/cl/internal/core"
	"github.com/opencl/opencl/cl/internal/errs"
	"github.com/opencl/opencl/cl/internal/object"
	"github.com/opencl/opencl/cl/internal/query"
	"github.com/opencl/opencl/cl/raw"
)

// place checks that the new image m fits the length elements of its storage.
func (d ImageDesc) place(m *object.Memory, storage string, length int) (placement, error) {
	p, err := placePixels(newImageOp, storage, m, m.Extent, d.RowPitch, d.SlicePitch, length)
	// Drivers copy the gap after the last row too.
	if whole := mulAdd(m.Extent[2], p.slicePitch, 0); err == nil && whole > length {
		err = errs.Invalid(newImageOp, "the image takes %d elements with its pitches, and the %s has %d", whole, storage, length)
	}
	return p, err
}

// placeInBuffer is place for an image in d.Buffer, whose row pitch must be aligned. That is so even for an
// image of one row, whose pitch place would discard.
func (d ImageDesc) placeInBuffer(c *core.Context, m *object.Memory, length int) (placement, error) {
	p, err := d.place(m, "buffer", length)
	if err != nil || d.Type != Image2D {
		return p, err
	}
	if unit := pitchUnit(c, m); d.RowPitch != 0 && d.RowPitch <= length && d.RowPitch%unit == 0 {
		p.rowPitch = d.RowPitch
	}
	return p, nil
}

// pitchUnit returns the alignment, in elements, of m's row pitch in a buffer.
func pitchUnit(c *core.Context, m *object.Memory) int {
	pixels := uint32(1)
	for _, d := range c.Devices {
		n, _ := query.Scalar[uint32](d.Ask(raw.DEVICE_IMAGE_PITCH_ALIGNMENT)) // without it, the driver judges
		pixels = max(pixels, n)
	}
	return int(pixels) * m.PixelSize / m.Element.Size
}

// explainPitch adds advice to a driver's refusal of an image in a buffer, if p's row pitch is misaligned.
func (p placement) explainPitch(c *core.Context, m *object.Memory, refusal error) error {
	if unit := pitchUnit(c, m); p.rowPitch%unit != 0 {
		return fmt.Errorf("%w: RowPitch must be a multiple of %d elements (CL_DEVICE_IMAGE_PITCH_ALIGNMENT), and the buffer must hold whole rows", refusal, unit)
	}
	return refusal
}

// withoutGaps packs the pixels of m, which lie in data as p says, and returns them with their new
// placement. It is the workaround for IgnoresImagePitches.
func withoutGaps[T any](m *object.Memory, f Flags, data []T, p placement) ([]T, placement, error) {
	width, height, depth := m.Extent[0]*m.PixelSize/m.Element.Size, m.Extent[1], m.Extent[2]
	dense := placement{end: width * height * depth, rowPitch: width, slicePitch: width * height}
	switch {
	case p.end == dense.end:
		return data, dense, nil
	case f&UseHostPtr != 0:
		return nil, p, errs.Unsupported(newImageOp, "this driver ignores the pitches of an image with %v; leave no gaps, or let it copy", UseHostPtr)
	}
	packed := make([]T, 0, dense.end)
	for row := range height * depth {
		packed = append(packed, data[row/height*p.slicePitch+row%height*p.rowPitch:][:width]...)
	}
	return packed, dense, nil
}
