// Package errs makes the errors with which the binding refuses a call.
package errs

import (
	"errors"
	"fmt"
	"reflect"

	"github.com/opencl/opencl/cl/raw"
)

// ErrClosed is cl.ErrClosed.
var ErrClosed = errors.New("handle is nil or closed")

// Closed reports that op was given a nil, zero or closed handle.
func Closed[Kind ~string](op string, kind Kind) error {
	return &raw.Error{Op: op, Err: fmt.Errorf("%s %w", kind, ErrClosed)}
}

// Refuse reports bad input before the driver sees it, with the code that the
// specification gives to such input.
func Refuse(op string, code raw.Code, format string, args ...any) error {
	return &raw.Error{Op: op, Err: fmt.Errorf("%s: %w", fmt.Sprintf(format, args...), code)}
}

// Invalid is Refuse with CL_INVALID_VALUE.
func Invalid(op, format string, args ...any) error {
	return Refuse(op, raw.INVALID_VALUE, format, args...)
}

// NoTarget refuses a cl.Target of a type that only embeds one. To take it, every command would have to
// move its Step to the heap.
func NoTarget(op string, t reflect.Type) error {
	return Invalid(op, "the target is a %v; pass a *cl.Queue or a cl.Step itself", t)
}

// Unsupported reports that a device lacks what op needs.
func Unsupported(op, format string, args ...any) error {
	return &raw.Error{Op: op, Err: fmt.Errorf("%w: %s", errors.ErrUnsupported, fmt.Sprintf(format, args...))}
}

// Is reports whether err wraps the status code.
func Is(err error, code raw.Code) bool { return err != nil && errors.Is(err, code) }
