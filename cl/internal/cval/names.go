package cval

import (
	"fmt"
	"maps"
	"slices"
	"strings"
)

// EnumName returns v's C name, or its number if it has none.
func EnumName[T ~int32 | ~uint32 | ~uint64](v T, names map[T]string) string {
	if name, ok := names[v]; ok {
		return name
	}
	return fmt.Sprintf("%#x", int64(v))
}

// BitNames returns the C names of v's bits, joined as in C.
func BitNames[T ~uint64](v T, names map[T]string) string {
	if name, ok := names[v]; ok {
		return name
	}
	var parts []string
	for _, bit := range slices.Sorted(maps.Keys(names)) {
		if bit&(bit-1) == 0 && v&bit != 0 {
			parts = append(parts, names[bit])
			v &^= bit
		}
	}
	if v != 0 {
		parts = append(parts, fmt.Sprintf("%#x", uint64(v)))
	}
	if parts == nil {
		return "0"
	}
	return strings.Join(parts, " | ")
}
