package info

import (
	"bytes"
	"encoding/binary"
	"fmt"
	"math"
	"reflect"
	"slices"
)

// nameSize is the length of the char array behind a struct's string field.
const nameSize = 64

// layout returns the size and alignment of the C type that t stands for. Both
// are 0 unless t is plain data of a fixed size.
func layout(t reflect.Type) (size, align int) {
	switch k := t.Kind(); {
	case k == reflect.Bool:
		return 4, 4
	case k >= reflect.Int && k <= reflect.Float64:
		return int(t.Size()), int(t.Size())
	case k == reflect.Array:
		size, align = layout(t.Elem())
		return size * t.Len(), align
	case k == reflect.Struct:
		align = 1
		for i := range t.NumField() {
			s, a := fieldLayout(t.Field(i))
			if a == 0 {
				return 0, 0
			}
			size, align = roundUp(size, a)+s, max(align, a)
		}
		return roundUp(size, align), align
	}
	return 0, 0
}

func fieldLayout(f reflect.StructField) (size, align int) {
	switch {
	case f.Name == "_" && f.Type.Size() == 0: // such as structs.HostLayout
		return 0, 1
	case !f.IsExported() && f.Name != "_":
		return 0, 0
	case f.Type.Kind() == reflect.String:
		return nameSize, 1
	}
	return layout(f.Type)
}

func roundUp(n, multiple int) int { return (n + multiple - 1) / multiple * multiple }

// fill sets v from b, which is as long as the layout of v's type says.
func fill(v reflect.Value, b []byte) {
	switch k := v.Kind(); {
	case k == reflect.Bool:
		v.SetBool(word(b) != 0)
	case k == reflect.Int:
		// A size_t past Go's range is a driver's way to say "no limit".
		v.SetInt(int64(min(word(b), math.MaxInt)))
	case v.CanInt():
		v.SetInt(int64(word(b)))
	case v.CanUint():
		v.SetUint(word(b))
	case k == reflect.Float32:
		v.SetFloat(float64(math.Float32frombits(uint32(word(b)))))
	case k == reflect.Float64:
		v.SetFloat(math.Float64frombits(word(b)))
	case k == reflect.String:
		b, _, _ = bytes.Cut(b, []byte{0})
		v.SetString(string(b))
	case k == reflect.Struct:
		offset := 0
		for i := range v.NumField() {
			f := v.Type().Field(i)
			size, align := fieldLayout(f)
			offset = roundUp(offset, align) + size
			if f.IsExported() {
				fill(v.Field(i), b[offset-size:offset])
			}
		}
	default: // an array or a slice
		for i := range v.Len() {
			size := len(b) / v.Len()
			fill(v.Index(i), b[i*size:][:size])
		}
	}
}

// word reads an unsigned integer of 1, 2, 4 or 8 bytes.
func word(b []byte) uint64 {
	switch len(b) {
	case 1:
		return uint64(b[0])
	case 2:
		return uint64(binary.NativeEndian.Uint16(b))
	case 4:
		return uint64(binary.NativeEndian.Uint32(b))
	}
	return binary.NativeEndian.Uint64(b)
}

// decodeList converts a reply of any length to t, a string or a slice of plain
// data. An empty reply gives "" or a nil slice.
func decodeList(t reflect.Type, b []byte) (any, error) {
	v := reflect.New(t).Elem()
	if t.Kind() == reflect.Slice {
		size, _ := layout(t.Elem())
		if len(b)%size != 0 {
			return nil, sizeError(uintptr(len(b)), t)
		}
		v.Grow(len(b) / size)
		v.SetLen(len(b) / size)
	}
	fill(v, b)
	if schemes, ok := v.Interface().([]PartitionScheme); ok {
		// A device that cannot be split answers with one zero.
		return slices.DeleteFunc(schemes, func(s PartitionScheme) bool { return s == 0 }), nil
	}
	return v.Interface(), nil
}

// isList reports whether decodeList can make a t.
func isList(t reflect.Type) bool {
	if t.Kind() == reflect.Slice {
		size, _ := layout(t.Elem())
		return size > 0
	}
	return t.Kind() == reflect.String
}

func sizeError(size uintptr, t reflect.Type) error {
	return fmt.Errorf("the driver's reply of %d bytes is the wrong size for %v", size, t)
}
