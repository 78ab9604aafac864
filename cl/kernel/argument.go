package kernel

import (
	"bytes"
	"encoding/binary"
	"fmt"
	"reflect"
	"unsafe"
	"weak"

	"github.com/opencl/opencl/cl"
	"github.com/opencl/opencl/cl/internal/core"
	"github.com/opencl/opencl/cl/internal/errs"
	"github.com/opencl/opencl/cl/internal/object"
	"github.com/opencl/opencl/cl/raw"
	"github.com/opencl/opencl/internal/hook"
)

const setArgOp = "clSetKernelArg"

// argument is a value for clSetKernelArg. An object is identified by its Ref, whose address cannot be
// reused while this points to it. The driver's handle would not do: a new buffer may get a closed one's.
type argument struct {
	set    bool
	bytes  []byte
	local  int
	object *core.Ref
	svm    unsafe.Pointer

	isWeak bool // object is nil, and weak points to it instead; see weak.go
	weak   weak.Pointer[core.Ref]

	// The Go value that it was made from, if that is quick to compare: a handle, or a value of 4 or 8 bytes.
	goType reflect.Type
	size   uintptr // 0 for a handle
	word   uint64
}

// wasMadeFrom reports whether v is known to be the value that a was made from, and so needs no new check.
// That is so for most arguments of most launches.
func (a *argument) wasMadeFrom(v any) bool {
	switch data := dataOf(&v); {
	case a.goType == nil || a.goType != reflect.TypeOf(v):
		return false
	case a.size == 0:
		return core.RefOf(object.MemoryBehind(data)) == a.object
	default:
		return wordAt(data, a.size) == a.word
	}
}

func wordAt(data unsafe.Pointer, size uintptr) uint64 {
	if size == 4 {
		return uint64(binary.NativeEndian.Uint32((*[4]byte)(data)[:]))
	}
	return binary.NativeEndian.Uint64((*[8]byte)(data)[:])
}

func (a *argument) equal(b *argument) bool {
	return a.set == b.set && a.object == b.object && a.local == b.local && bytes.Equal(a.bytes, b.bytes)
}

func (a *argument) copyFrom(b *argument) {
	a.set, a.bytes, a.local, a.object, a.svm = b.set, append(a.bytes[:0], b.bytes...), b.local, b.object, b.svm
	a.goType = nil
}

// dataOf returns the second word of v: the pointer that v holds or, for a type
// without pointers, the address of its value. Package reflect cannot copy a value
// out without making it escape, which would cost every launch an allocation for
// each scalar.
func dataOf(v *any) unsafe.Pointer { return (*[2]unsafe.Pointer)(unsafe.Pointer(v))[1] }

// stage checks v and puts it in p.staged.
func (p *param) stage(v any, c *core.Context) error {
	if part, ok := v.(*hook.Part); ok {
		v = part.Buffer
	}
	t, data := reflect.TypeOf(v), dataOf(&v)
	if t != p.goType || t == nil {
		form, err := p.formOf(t)
		if err != nil {
			return err
		}
		p.goType, p.form = t, form
	}
	a := p.staged
	a.set, a.bytes, a.local, a.object, a.svm = true, a.bytes[:0], 0, nil, nil
	switch a.goType, a.size = nil, t.Size(); {
	case p.form == asMemory:
		a.goType, a.size = t, 0
	case p.form != asQueue && (a.size == 4 || a.size == 8):
		a.goType, a.word = t, wordAt(data, a.size)
	}
	var err error
	switch p.form {
	case asBytes:
		size := int(t.Size())
		a.bytes = append(a.bytes, unsafe.Slice((*byte)(data), size)...)
		for ; size < p.scalar.size; size++ { // a vector of three is padded
			a.bytes = append(a.bytes, 0)
		}
	case asInt:
		a.bytes, err = p.scalar.appendInt(a.bytes, *(*int)(data))
	case asFloat:
		a.bytes, err = p.scalar.appendFloat(a.bytes, *(*float64)(data))
	case asLocal:
		n := *(*int)(data)
		if most := maxLocalMem / p.localUnit; n <= 0 || n > most {
			return fmt.Errorf("the length of a %v is %d, and must be from 1 to %d: %w", t, n, most, cl.ErrInvalidArgSize)
		}
		a.local = n * p.localUnit
	case asNull:
		a.bytes = append(a.bytes, make([]byte, unsafe.Sizeof(raw.Mem(0)))...)
	case asMemory:
		m := object.MemoryBehind(data)
		if m == nil && p.takes(pointerClass) {
			return fmt.Errorf("%v %w; for a NULL pointer, pass kernel.Null{} or memory.Null[T]{}", t, cl.ErrClosed)
		}
		if m == nil {
			return fmt.Errorf("%v %w", t, cl.ErrClosed)
		}
		a.object, a.svm = &m.Ref, m.Pointer
		if a.object != p.current.object {
			err = p.admit(m, t, c)
		}
	case asQueue:
		q := core.QueueOf((*cl.Queue)(data))
		if q == nil {
			return fmt.Errorf("%v %w", t, cl.ErrClosed)
		}
		if !q.OnDevice() {
			return mismatch(t, " that is not on the device")
		}
		a.object, err = &q.Ref, c.Owns(setArgOp, &q.Ref)
	}
	return err
}

// admit checks that p can take m. A plain buffer with the same element type as the last one skips most checks.
func (p *param) admit(m *object.Memory, t reflect.Type, c *core.Context) error {
	if plain := m.Kind == core.BufferKind && m.Host == 0; !plain || m.Element != p.acceptedElement {
		if err := p.suits(m, t); err != nil {
			return err
		}
		if plain && p.layout.Size%m.Element.Size == 0 { // otherwise it may have passed only because of its length
			p.acceptedElement = m.Element
		}
	}
	return c.Owns(setArgOp, &m.Ref)
}

// maxLocalMem is beyond any device, and keeps sums of sizes from overflowing.
const maxLocalMem = 1 << 30

// commit makes p's staged argument the current one.
func (s *state) commit(p *param) {
	if p.inDoubt || !p.staged.equal(p.current) {
		s.beforeChange()
		p.current, p.staged = p.staged, p.current
		p.stale, p.inDoubt = true, false
	}
	p.staged.object = nil // let the collector have it
}

// sendCurrent gives the driver the current argument i, unless it has that. The argument's object must be held.
func (s *state) sendCurrent(i int) error {
	p := &s.params[i]
	if !p.stale || !p.current.set {
		return nil
	}
	err := s.send(i, p.current)
	p.stale = err != nil
	return err
}

func (s *state) send(i int, a *argument) (err error) {
	switch k, index := s.ID(), uint32(i); {
	case a.svm != nil:
		s.hadSVM = true
		err = raw.SetKernelArgSVMPointer(k, index, a.svm)
	case a.object != nil:
		err = raw.SetKernelArg(k, index, unsafe.Sizeof(a.object.Raw), unsafe.Pointer(&a.object.Raw))
	case a.local > 0:
		err = raw.SetKernelArg(k, index, uintptr(a.local), nil)
	default:
		err = raw.SetKernelArg(k, index, uintptr(len(a.bytes)), unsafe.Pointer(&a.bytes[0]))
	}
	if err == nil {
		return nil
	}
	if errs.Is(err, cl.ErrInvalidArgSize) {
		err = s.params[i].explainSize(a)
	}
	return s.explain(i, err)
}

// explainSize adds the sizes to the driver's CL_INVALID_ARG_SIZE.
func (p *param) explainSize(a *argument) error {
	given, wanted := byteCount(len(a.bytes)), "another size, which the driver does not tell"
	switch {
	case a.object != nil:
		given = fmt.Sprintf("a %s, whose handle has %s", a.object.Kind, byteCount(int(unsafe.Sizeof(a.object.Raw))))
	case a.local > 0:
		given = byteCount(a.local) + " of local memory"
	}
	if size := max(p.layout.Size, p.scalar.size); size > 0 && p.class == valueClass {
		wanted = byteCount(size)
	}
	return errs.Refuse(setArgOp, cl.ErrInvalidArgSize, "got %s, and the parameter has %s", given, wanted)
}

// doubtArgumentsIfLent marks all arguments as in doubt if package raw or C may have set them since the last call.
func (s *state) doubtArgumentsIfLent() {
	if s.lent.Load() || s.isShared {
		s.lent.Store(false)
		for i := range s.params {
			s.params[i].inDoubt = true
		}
	}
}

// SetArg sets argument i for later launches (clSetKernelArg, or clSetKernelArgSVMPointer).
// The package's documentation lists what each parameter takes.
func (k *Kernel) SetArg(i int, v any) error {
	if s := k.state(); s != nil && s.lacksLayouts.Load() && 0 <= i && i < len(s.params) && s.params[i].UserType() != "" {
		s.learnLayouts()
	}
	return k.locked(setArgOp, func(s *state) error {
		if i < 0 || i >= len(s.params) {
			return errs.Refuse(setArgOp, cl.ErrInvalidArgIndex, "kernel %s has %d parameters, and no number %d", s.name, len(s.params), i)
		}
		s.doubtArgumentsIfLent()
		p := &s.params[i]
		if err := p.stage(v, s.Context); err != nil {
			return s.explain(i, err)
		}
		if object := p.staged.object; object != nil {
			if !object.TryHold() {
				return s.explain(i, errs.Closed(setArgOp, object.Kind))
			}
			defer object.Drop()
			if s.everLent.Load() { // so C may launch it
				if err := object.ZeroNow(); err != nil {
					return err
				}
			}
		}
		s.commit(p)
		return s.sendCurrent(i)
	})
}
