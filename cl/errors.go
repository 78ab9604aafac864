package cl

import (
	"errors"

	"github.com/opencl/opencl/cl/internal/checker"
	"github.com/opencl/opencl/cl/internal/errs"
	"github.com/opencl/opencl/cl/raw"
)

// Code is one of OpenCL's status codes, as an error (cl_int). It prints as
// "CL_INVALID_VALUE (-30)".
type Code = raw.Code

// Error is the failure of an operation, and is always returned as a *Error. Its field Op names the C
// function, or the operation if there is none, and Err is the cause. It prints as "clCreateBuffer:
// CL_INVALID_BUFFER_SIZE (-61)".
type Error = raw.Error

var (
	// ErrClosed reports a nil, zero or closed handle.
	ErrClosed = errs.ErrClosed
	// ErrCheck reports a mistake that OPENCL_CHECK has found; see docs/debugging.md.
	ErrCheck = checker.ErrFinding
	// ErrNoLibrary reports that the OpenCL library could not be loaded.
	ErrNoLibrary = raw.ErrNoLibrary
	// ErrNoDevice reports that there is no device, or none that matches.
	ErrNoDevice = errors.New("no OpenCL device")
)
