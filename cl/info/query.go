package info

import (
	"errors"
	"fmt"
	"reflect"
	"slices"
	"sync"
	"unsafe"

	"github.com/opencl/opencl/cl"
	"github.com/opencl/opencl/cl/internal/core"
	"github.com/opencl/opencl/cl/internal/errs"
	"github.com/opencl/opencl/cl/internal/query"
)

// A family is the keys that one clGet*Info function takes.
type family struct {
	function string
	kind     core.Kind // of the object that it asks
	keys     []keyInfo
}

type keyInfo struct {
	key    uint32
	name   string
	result reflect.Type
	from   string // the version or the extensions that define it
}

// lookup describes a key. An unknown one is named by its number and gives bytes.
func (f *family) lookup(key uint32) keyInfo {
	if i := slices.IndexFunc(f.keys, func(k keyInfo) bool { return k.key == key }); i >= 0 {
		return f.keys[i]
	}
	return keyInfo{key: key, name: fmt.Sprintf("0x%04X", key), result: reflect.TypeFor[[]byte]()}
}

// wrap puts the key's name before an error.
func (f *family) wrap(key uint32, err error) error {
	if err == nil {
		return nil
	}
	return fmt.Errorf("info: %s: %w", f.lookup(key).name, err)
}

func listKeys[K ~uint32](f *family) []K {
	keys := make([]K, len(f.keys))
	for i, k := range f.keys {
		keys[i] = K(k.key)
	}
	return keys
}

// run makes a query about objects that the caller holds.
func run[T any](f *family, key uint32, q query.Func) (v T, err error) {
	t := reflect.TypeFor[T]()
	if size, _ := layout(t); size > 0 {
		err = readFixed(q, reflect.ValueOf(&v).Elem(), size) // the path that allocates nothing
	} else {
		var x any
		if x, err = read(q, t, f.lookup(key).result); err == nil {
			v, _ = x.(T) // fails only for a nil memory.Object
		}
	}
	// With room enough for the reply, this code can only mean an unknown key.
	if errs.Is(err, cl.ErrInvalidValue) {
		if from := f.lookup(key).from; from != "" {
			return v, fmt.Errorf("%w (a query of %s): %w", errors.ErrUnsupported, from, err)
		}
		return v, fmt.Errorf("%w: %w", errors.ErrUnsupported, err)
	}
	return v, err
}

// read returns the reply as a t, given the key's known result type.
func read(q query.Func, t, known reflect.Type) (any, error) {
	if t == reflect.TypeFor[Value]() {
		x, err := read(q, known, known)
		return Value{classify(known), x}, err
	}
	if size, _ := layout(t); size > 0 {
		v := reflect.New(t).Elem()
		err := readFixed(q, v, size)
		return v.Interface(), err
	}
	if isList(t) {
		b, err := query.Slice[byte](q)
		if err != nil {
			return nil, err
		}
		return decodeList(t, b)
	}
	// The remaining types are made from addresses. If the reply held anything else, following it would crash.
	if t != known {
		return nil, typeError(t)
	}
	return follow(q, t)
}

// scratch is heap memory for the driver to read and write.
type scratch struct {
	input []int
	size  uintptr
	data  []byte
}

var scratchPool = sync.Pool{New: func() any { return new(scratch) }}

// readFixed sets v from a reply of exactly size bytes. It offers no more room than
// that, since some replies depend on how much is offered.
func readFixed(q query.Func, v reflect.Value, size int) error {
	s := scratchPool.Get().(*scratch)
	defer scratchPool.Put(s)
	s.size, s.data = 0, slices.Grow(s.data[:0], size)[:size]
	clear(s.data)
	err := q(uintptr(size), unsafe.Pointer(&s.data[0]), &s.size)
	if errs.Is(err, cl.ErrInvalidValue) && q(0, nil, &s.size) == nil && s.size != uintptr(size) {
		err = nil // the key is known, and its reply did not fit
	}
	if err != nil {
		return err
	}
	// PoCL answers this one bit set with a cl_uint.
	narrow := s.size == 4 && v.Type() == reflect.TypeFor[EnqueueCapabilities]()
	if s.size != uintptr(size) && !narrow {
		return sizeError(s.size, v.Type())
	}
	fill(v, s.data[:s.size])
	return nil
}
