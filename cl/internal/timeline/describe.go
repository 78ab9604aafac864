package timeline

import (
	"github.com/opencl/opencl/cl/internal/core"
	"github.com/opencl/opencl/cl/internal/object"
	"github.com/opencl/opencl/cl/raw"
)

// describe returns what a span says of c.
func describe(c *core.Command) (name string, kind Kind, bytes int) {
	if zeroed := c.ZeroedBytes(); zeroed > 0 {
		return "zero new memory", Transfer, zeroed
	}
	switch c.Operation.Type {
	case raw.COMMAND_NDRANGE_KERNEL:
		return c.Kernel, Kernel, 0
	case raw.COMMAND_MIGRATE_MEM_OBJECTS, raw.COMMAND_SVM_MIGRATE_MEM:
		return "migrate", Transfer, 0
	case raw.COMMAND_MAP_BUFFER, raw.COMMAND_MAP_IMAGE, raw.COMMAND_SVM_MAP:
		return "map", Transfer, 0 // which may move nothing
	case raw.COMMAND_UNMAP_MEM_OBJECT, raw.COMMAND_SVM_UNMAP:
		return "unmap", Transfer, 0
	case raw.COMMAND_FILL_BUFFER, raw.COMMAND_FILL_IMAGE, raw.COMMAND_SVM_MEMFILL:
		return "fill", Transfer, bytesMoved(c)
	}
	switch {
	case c.Host.Written:
		name = "read"
	case c.Host.Size > 0:
		name = "write"
	default:
		name = "copy"
	}
	return name, Transfer, bytesMoved(c)
}

func bytesMoved(c *core.Command) int {
	first := &c.Operands[0]
	volume := int(c.Region[0] * c.Region[1] * c.Region[2])
	if m := object.MemoryOf(first); m.Kind == core.ImageKind {
		return volume * m.PixelSize
	}
	if c.IsRect() {
		return volume
	}
	return int(first.Size)
}
