package memory

import (
	"unsafe"

	"github.com/opencl/opencl/cl/internal/core"
	"github.com/opencl/opencl/cl/internal/errs"
	"github.com/opencl/opencl/cl/internal/object"
	"github.com/opencl/opencl/cl/internal/staging"
	"github.com/opencl/opencl/cl/raw"
)

// The operations here make the C calls for commands that have passed their checks. A copy has its source
// as the first operand and box, and its destination as the second. A transfer has its object first, and
// the host second.

func operation(name string, commandType uint32, call func(*core.Command) error) *core.Operation {
	return &core.Operation{Name: name, Type: commandType, Call: call}
}

// blockable is like operation, for a C function that has a blocking argument.
func blockable(name string, commandType uint32, call func(*core.Command) error) *core.Operation {
	return &core.Operation{Name: name, Type: commandType, CanBlock: true, Call: call}
}

// Buffers.
var (
	readBuffer  = blockable("clEnqueueReadBuffer", raw.COMMAND_READ_BUFFER, transferBuffer)
	writeBuffer = blockable("clEnqueueWriteBuffer", raw.COMMAND_WRITE_BUFFER, transferBuffer)
	readRect    = blockable("clEnqueueReadBufferRect", raw.COMMAND_READ_BUFFER_RECT, transferRect)
	writeRect   = blockable("clEnqueueWriteBufferRect", raw.COMMAND_WRITE_BUFFER_RECT, transferRect)

	copyBuffer = operation("clEnqueueCopyBuffer", raw.COMMAND_COPY_BUFFER, func(c *core.Command) error {
		from, to := &c.Operands[0], &c.Operands[1]
		buffers, starts := buffersOfCopy(c, false)
		return raw.EnqueueCopyBuffer(c.ID(), buffers[0], buffers[1], starts[0]+from.Offset, starts[1]+to.Offset, from.Size, c.NumWait(), c.Waits(), c.EventOut())
	})
	copyRect = operation("clEnqueueCopyBufferRect", raw.COMMAND_COPY_BUFFER_RECT, func(c *core.Command) error {
		from, to := &c.Boxes[0], &c.Boxes[1]
		faults := &c.Queue.Device.Faults
		buffers, starts := buffersOfCopy(c, faults.CrashesOnSubBufferCopy || faults.MisplacesSubBufferRects)
		from.Origin[0], to.Origin[0] = from.Origin[0]+starts[0], to.Origin[0]+starts[1]
		return raw.EnqueueCopyBufferRect(c.ID(), buffers[0], buffers[1], &from.Origin[0], &to.Origin[0], &c.Region[0],
			from.RowPitch, from.SlicePitch, to.RowPitch, to.SlicePitch, c.NumWait(), c.Waits(), c.EventOut())
	})
	fillBuffer = operation("clEnqueueFillBuffer", raw.COMMAND_FILL_BUFFER, func(c *core.Command) error {
		b := &c.Operands[0]
		return raw.EnqueueFillBuffer(c.ID(), b.Mem(), patternOf(c), uintptr(len(c.Pattern)), b.Offset, b.Size, c.NumWait(), c.Waits(), c.EventOut())
	})
	migrateObjects = operation("clEnqueueMigrateMemObjects", raw.COMMAND_MIGRATE_MEM_OBJECTS, func(c *core.Command) error {
		ids := make([]raw.Mem, len(c.Operands))
		for i := range ids {
			ids[i] = c.Operands[i].Mem()
			if m := object.MemoryOf(&c.Operands[i]); m.Kind == core.BufferKind && m.Root != m.Raw && c.Queue.Device.Faults.CrashesOnSubBufferMigration {
				ids[i] = raw.Mem(m.Root)
				c.Flags &^= raw.MIGRATE_MEM_OBJECT_CONTENT_UNDEFINED // the rest of the root must keep its contents
			}
		}
		return raw.EnqueueMigrateMemObjects(c.ID(), uint32(len(ids)), &ids[0], c.Flags, c.NumWait(), c.Waits(), c.EventOut())
	})
)

// buffersOfCopy returns the source and the destination of a copy. If needsRoots is set, it returns their
// roots instead, and where each starts in its root. It does so too for a copy within one buffer that has
// the checker's guards: they make it a sub-buffer, which NVIDIA cannot copy to a part of itself.
func buffersOfCopy(c *core.Command, needsRoots bool) (buffers [2]raw.Mem, starts [2]uintptr) {
	from, to := object.MemoryOf(&c.Operands[0]), object.MemoryOf(&c.Operands[1])
	if needsRoots || from.Root == to.Root && from.Owner().Guard > 0 {
		return [2]raw.Mem{raw.Mem(from.Root), raw.Mem(to.Root)}, [2]uintptr{uintptr(from.Offset), uintptr(to.Offset)}
	}
	return [2]raw.Mem{from.ID(), to.ID()}, starts
}

func directionOf(c *core.Command) direction { return direction(c.Host.Written) }

func patternOf(c *core.Command) unsafe.Pointer { return unsafe.Pointer(&c.Pattern[0]) }

func transferBuffer(c *core.Command) error {
	if ran, err := stage(c, oneRow(c.Host.Start, c.Host.Size)); ran {
		return err
	}
	b := &c.Operands[0]
	return pick(directionOf(c), raw.EnqueueReadBuffer, raw.EnqueueWriteBuffer)(
		c.ID(), b.Mem(), c.Blocking(), b.Offset, b.Size, c.Host.Start, c.NumWait(), c.Waits(), c.EventOut())
}

func transferRect(c *core.Command) error {
	inBuffer, inHost := &c.Boxes[0], &c.Boxes[1]
	if c.Region[2] == 1 {
		rows := staging.Rows{Start: c.Host.Start, Width: int(c.Region[0]), Count: int(c.Region[1]), Pitch: int(inHost.RowPitch)}
		if ran, err := stage(c, rows); ran {
			return err
		}
	}
	return pick(directionOf(c), raw.EnqueueReadBufferRect, raw.EnqueueWriteBufferRect)(
		c.ID(), c.Operands[0].Mem(), c.Blocking(), &inBuffer.Origin[0], &inHost.Origin[0], &c.Region[0],
		inBuffer.RowPitch, inBuffer.SlicePitch, inHost.RowPitch, inHost.SlicePitch, c.Host.Start, c.NumWait(), c.Waits(), c.EventOut())
}

// Images. A copy between an image and a buffer has the image first, whichever way it goes.
var (
	readImage  = blockable("clEnqueueReadImage", raw.COMMAND_READ_IMAGE, transferImage)
	writeImage = blockable("clEnqueueWriteImage", raw.COMMAND_WRITE_IMAGE, transferImage)

	copyImage = operation("clEnqueueCopyImage", raw.COMMAND_COPY_IMAGE, func(c *core.Command) error {
		return raw.EnqueueCopyImage(c.ID(), c.Operands[0].Mem(), c.Operands[1].Mem(), &c.Boxes[0].Origin[0], &c.Boxes[1].Origin[0],
			&c.Region[0], c.NumWait(), c.Waits(), c.EventOut())
	})
	copyImageToBuffer = operation("clEnqueueCopyImageToBuffer", raw.COMMAND_COPY_IMAGE_TO_BUFFER, func(c *core.Command) error {
		b, offset := bufferOfImageCopy(c, c.Queue.Device.Faults.CrashesOnSubBufferCopy)
		err := raw.EnqueueCopyImageToBuffer(c.ID(), c.Operands[0].Mem(), b, &c.Boxes[0].Origin[0], &c.Region[0], offset, c.NumWait(), c.Waits(), c.EventOut())
		return explainLayers(c, err)
	})
	copyBufferToImage = operation("clEnqueueCopyBufferToImage", raw.COMMAND_COPY_BUFFER_TO_IMAGE, func(c *core.Command) error {
		faults := &c.Queue.Device.Faults
		b, offset := bufferOfImageCopy(c, faults.CrashesOnSubBufferCopy || faults.DoublesSubBufferOrigin)
		err := raw.EnqueueCopyBufferToImage(c.ID(), b, c.Operands[0].Mem(), offset, &c.Boxes[0].Origin[0], &c.Region[0], c.NumWait(), c.Waits(), c.EventOut())
		return explainLayers(c, err)
	})
	fillImage = operation("clEnqueueFillImage", raw.COMMAND_FILL_IMAGE, func(c *core.Command) error {
		return raw.EnqueueFillImage(c.ID(), c.Operands[0].Mem(), patternOf(c), &c.Boxes[0].Origin[0], &c.Region[0], c.NumWait(), c.Waits(), c.EventOut())
	})
)

// bufferOfImageCopy returns the buffer of a copy to or from an image, and the offset in it. With
// needsRoot, for a driver that mishandles a sub-buffer there, it returns the root and the offset in that.
func bufferOfImageCopy(c *core.Command, needsRoot bool) (raw.Mem, uintptr) {
	b := &c.Operands[1]
	if m := object.MemoryOf(b); needsRoot {
		return raw.Mem(m.Root), uintptr(m.Offset) + b.Offset
	}
	return b.Mem(), b.Offset
}

func explainLayers(c *core.Command, err error) error {
	if errs.Is(err, raw.INVALID_VALUE) && ObjectType(object.MemoryOf(&c.Operands[0]).Type) == Image1DArray && c.Queue.Device.Faults.CopiesOnlyFirstLayer {
		return errs.Unsupported(c.Op, "NVIDIA's driver copies only the first layer of a %v", Image1DArray)
	}
	return err
}

func transferImage(c *core.Command) error {
	inHost := &c.Boxes[1]
	return pick(directionOf(c), raw.EnqueueReadImage, raw.EnqueueWriteImage)(c.ID(), c.Operands[0].Mem(), c.Blocking(),
		&c.Boxes[0].Origin[0], &c.Region[0], inHost.RowPitch, inHost.SlicePitch, c.Host.Start, c.NumWait(), c.Waits(), c.EventOut())
}

// SVM.
var (
	transferSVM = blockable("clEnqueueSVMMemcpy", raw.COMMAND_SVM_MEMCPY, func(c *core.Command) error {
		d, host, shared := directionOf(c), c.Host.Start, addressOf(&c.Operands[0])
		return raw.EnqueueSVMMemcpy(c.ID(), c.Blocking(), pick(d, host, shared), pick(d, shared, host), c.Host.Size, c.NumWait(), c.Waits(), c.EventOut())
	})
	copySVM = operation("clEnqueueSVMMemcpy", raw.COMMAND_SVM_MEMCPY, func(c *core.Command) error {
		from, to := &c.Operands[0], &c.Operands[1]
		return raw.EnqueueSVMMemcpy(c.ID(), raw.FALSE, addressOf(to), addressOf(from), from.Size, c.NumWait(), c.Waits(), c.EventOut())
	})
	fillSVM = operation("clEnqueueSVMMemFill", raw.COMMAND_SVM_MEMFILL, func(c *core.Command) error {
		s := &c.Operands[0]
		return raw.EnqueueSVMMemFill(c.ID(), addressOf(s), patternOf(c), uintptr(len(c.Pattern)), s.Size, c.NumWait(), c.Waits(), c.EventOut())
	})
	migrateSVM = operation("clEnqueueSVMMigrateMem", raw.COMMAND_SVM_MIGRATE_MEM, func(c *core.Command) error {
		s := &c.Operands[0]
		if c.Queue.Device.Faults.AbortsOnSVMMigration { // it is only a hint
			return core.Marker.Call(c)
		}
		return raw.EnqueueSVMMigrateMem(c.ID(), 1, &[]unsafe.Pointer{addressOf(s)}[0], &s.Size, c.Flags, c.NumWait(), c.Waits(), c.EventOut())
	})
)

func addressOf(o *core.Operand) unsafe.Pointer {
	return unsafe.Add(object.MemoryOf(o).Pointer, o.Offset)
}
