package kernel

import (
	"cmp"
	"fmt"

	"github.com/opencl/opencl/cl/internal/core"
	"github.com/opencl/opencl/internal/hook"
)

// nameOperands adds what the checker needs to the operands that bind has added to c: each one's name and
// element size and, for a hook.Part, its range and access.
func (s *state) nameOperands(c *core.Command, args []any) {
	operands := c.Operands[1:] // after the kernel itself
	for i := range s.params {
		p := &s.params[i]
		if p.current.object == nil {
			continue
		}
		o := &operands[0]
		if operands, o.Name = operands[1:], p.Name; p.Name == "" {
			o.Name = fmt.Sprint("argument ", i)
		}
		o.ElementSize = cmp.Or(p.layout.Size, p.builtin.Size())
		if len(args) == 0 {
			continue
		}
		if part, ok := args[i].(*hook.Part); ok {
			o.Name, o.ElementSize, o.Access = part.Name, part.ElementSize, core.Reads
			o.Offset, o.Size = uintptr(part.Offset*part.ElementSize), uintptr(part.Len*part.ElementSize)
			if part.IsWritten {
				o.Access |= core.Writes
			}
		}
	}
}
