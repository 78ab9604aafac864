package hook

import "unsafe"

// Pointer returns an argument of a C call as a pointer. A plain conversion would be fatal under checkptr.
func Pointer[T any](arg uintptr) *T { return *(**T)(unsafe.Pointer(&arg)) }

// String returns a copy of the C string that an argument points to, or "" for NULL.
func String(arg uintptr) string {
	start, n := Pointer[byte](arg), 0
	for start != nil && *(*byte)(unsafe.Add(unsafe.Pointer(start), n)) != 0 {
		n++
	}
	return string(unsafe.Slice(start, n))
}
