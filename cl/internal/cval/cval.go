// Package cval converts small values between their forms in Go and in C.
package cval

import (
	"strings"
	"unsafe"

	"github.com/opencl/opencl/cl/internal/errs"
	"github.com/opencl/opencl/cl/raw"
)

// First returns the address of s's first element, or nil (NULL) if it has none.
func First[T any](s []T) *T {
	if len(s) == 0 {
		return nil
	}
	return &s[0]
}

// Bool converts to cl_bool.
func Bool(b bool) uint32 {
	if b {
		return raw.TRUE
	}
	return raw.FALSE
}

// CString copies s and ends it with a NUL. It refuses text that C would cut short.
func CString(op, what, s string) (*byte, error) {
	if i := strings.IndexByte(s, 0); i >= 0 {
		return nil, errs.Invalid(op, "%s has a NUL at byte %d; it must be UTF-8 text, not UTF-16 or binary", what, i)
	}
	return &[]byte(s + "\x00")[0], nil
}

// GoString copies a C string, which may be NULL.
func GoString(s *byte) string {
	n := 0
	for s != nil && *(*byte)(unsafe.Add(unsafe.Pointer(s), n)) != 0 {
		n++
	}
	return string(unsafe.Slice(s, n))
}
