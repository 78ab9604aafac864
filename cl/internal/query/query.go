// Package query reads the answers of OpenCL's clGet*Info functions.
package query

import (
	"fmt"
	"strings"
	"sync"
	"unsafe"
)

// Func is a clGet*Info function with all but its last three arguments bound.
type Func func(size uintptr, value unsafe.Pointer, sizeRet *uintptr) error

// Of binds a clGet*Info function to an object and a key.
func Of[H any](get func(H, uint32, uintptr, unsafe.Pointer, *uintptr) error, h H, key uint32) Func {
	return func(size uintptr, value unsafe.Pointer, sizeRet *uintptr) error {
		return get(h, key, size, value, sizeRet)
	}
}

// About is Of for a function that also takes a device or an index.
func About[H, A any](get func(H, A, uint32, uintptr, unsafe.Pointer, *uintptr) error, h H, about A, key uint32) Func {
	return func(size uintptr, value unsafe.Pointer, sizeRet *uintptr) error {
		return get(h, about, key, size, value, sizeRet)
	}
}

// Answer gives a result that the binding knows through a query's last three arguments.
func Answer[T any](result T, size uintptr, value unsafe.Pointer, sizeRet *uintptr) {
	if value != nil && size >= unsafe.Sizeof(result) {
		*(*T)(value) = result
	}
	if sizeRet != nil {
		*sizeRet = unsafe.Sizeof(result)
	}
}

// reply is heap space for a small answer, since raw's pointers escape.
type reply struct {
	size  uintptr
	value [4]uint64
}

var replies = sync.Pool{New: func() any { return new(reply) }}

// Scalar returns an answer of at most 32 bytes without allocating.
func Scalar[T any](q Func) (value T, err error) {
	r := replies.Get().(*reply)
	defer replies.Put(r)
	size := min(unsafe.Sizeof(value), unsafe.Sizeof(r.value))
	*r = reply{}
	if err := q(size, unsafe.Pointer(&r.value), &r.size); err != nil {
		return value, err
	}
	if r.size != unsafe.Sizeof(value) {
		return value, fmt.Errorf("the driver answered a query for a %T with %d bytes", value, r.size)
	}
	return *(*T)(unsafe.Pointer(&r.value)), nil
}

// Slice returns an answer of any length.
func Slice[T any](q Func) ([]T, error) {
	var size uintptr
	if err := q(0, nil, &size); err != nil || size == 0 {
		return nil, err
	}
	elem := unsafe.Sizeof(*new(T))
	if size%elem != 0 {
		return nil, fmt.Errorf("the driver answered a query for a %T with %d bytes", []T{}, size)
	}
	values := make([]T, size/elem)
	if err := q(size, unsafe.Pointer(&values[0]), nil); err != nil {
		return nil, err
	}
	return values, nil
}

// String returns a char[] answer, up to its NUL.
func String(q Func) (string, error) {
	text, err := Slice[byte](q)
	s, _, _ := strings.Cut(string(text), "\x00")
	return s, err
}

// List calls a function that counts its results, then again to fetch them.
func List[T any](f func(n uint32, list *T, count *uint32) error) ([]T, error) {
	var n uint32
	if err := f(0, nil, &n); err != nil || n == 0 {
		return nil, err
	}
	list := make([]T, n)
	if err := f(n, &list[0], nil); err != nil {
		return nil, err
	}
	return list, nil
}
