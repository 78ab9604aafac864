package raw

import (
	"errors"
	"fmt"
)

// ErrNoLibrary reports that the OpenCL library could not be loaded.
var ErrNoLibrary = errors.New("no OpenCL library")

// Code is a cl_int status code, such as CL_INVALID_VALUE, as an error.
type Code int32

// Error returns the C name and the number: "CL_INVALID_VALUE (-30)".
func (c Code) Error() string {
	name, ok := codeNames[c]
	if !ok {
		name = "unknown OpenCL error"
	}
	return fmt.Sprintf("%s (%d)", name, int32(c))
}

// Error is the failure of an operation.
type Error struct {
	Op  string // the C function that failed or was about to be called, or else the operation
	Err error  // the cause, which is or wraps a Code if the driver gave one
}

// Error returns, for example, "clCreateBuffer: CL_INVALID_BUFFER_SIZE (-61)".
func (e *Error) Error() string { return fmt.Sprintf("%s: %v", e.Op, e.Err) }

// Unwrap returns e.Err.
func (e *Error) Unwrap() error { return e.Err }
