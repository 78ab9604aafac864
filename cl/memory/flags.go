package memory

import (
	"math/bits"

	"github.com/opencl/opencl/cl/internal/cval"
	"github.com/opencl/opencl/cl/internal/errs"
	"github.com/opencl/opencl/cl/raw"
)

// Flags is cl_mem_flags and cl_svm_mem_flags. Zero means ReadWrite.
type Flags uint64

// The flags.
const (
	ReadWrite Flags = raw.MEM_READ_WRITE // CL_MEM_READ_WRITE: kernels read and write it
	WriteOnly Flags = raw.MEM_WRITE_ONLY // CL_MEM_WRITE_ONLY: kernels only write it
	ReadOnly  Flags = raw.MEM_READ_ONLY  // CL_MEM_READ_ONLY: kernels only read it

	HostWriteOnly Flags = raw.MEM_HOST_WRITE_ONLY // CL_MEM_HOST_WRITE_ONLY
	HostReadOnly  Flags = raw.MEM_HOST_READ_ONLY  // CL_MEM_HOST_READ_ONLY
	HostNoAccess  Flags = raw.MEM_HOST_NO_ACCESS  // CL_MEM_HOST_NO_ACCESS

	// AllocHostPtr is CL_MEM_ALLOC_HOST_PTR: memory that is cheap to map.
	AllocHostPtr Flags = raw.MEM_ALLOC_HOST_PTR
	// UseHostPtr is CL_MEM_USE_HOST_PTR: the slice given to [NewBufferFrom] or
	// [NewImageFrom] is the object's storage, and is kept in place for as long as
	// the driver has the object. Touch it only through a [Mapping].
	UseHostPtr Flags = raw.MEM_USE_HOST_PTR
	// CopyHostPtr is CL_MEM_COPY_HOST_PTR, which those two imply otherwise.
	CopyHostPtr Flags = raw.MEM_COPY_HOST_PTR

	SVMFineGrain Flags = raw.MEM_SVM_FINE_GRAIN_BUFFER // CL_MEM_SVM_FINE_GRAIN_BUFFER, for [NewSVM]
	SVMAtomics   Flags = raw.MEM_SVM_ATOMICS           // CL_MEM_SVM_ATOMICS, with SVMFineGrain

	kernelAccess = ReadWrite | WriteOnly | ReadOnly
	hostAccess   = HostWriteOnly | HostReadOnly | HostNoAccess
	hostData     = UseHostPtr | CopyHostPtr
	svmOnly      = SVMFineGrain | SVMAtomics
)

var flagNames = map[Flags]string{
	ReadWrite: "CL_MEM_READ_WRITE", WriteOnly: "CL_MEM_WRITE_ONLY", ReadOnly: "CL_MEM_READ_ONLY",
	HostWriteOnly: "CL_MEM_HOST_WRITE_ONLY", HostReadOnly: "CL_MEM_HOST_READ_ONLY", HostNoAccess: "CL_MEM_HOST_NO_ACCESS",
	AllocHostPtr: "CL_MEM_ALLOC_HOST_PTR", UseHostPtr: "CL_MEM_USE_HOST_PTR", CopyHostPtr: "CL_MEM_COPY_HOST_PTR",
	SVMFineGrain: "CL_MEM_SVM_FINE_GRAIN_BUFFER", SVMAtomics: "CL_MEM_SVM_ATOMICS",
}

// String returns the C names of f's bits.
func (f Flags) String() string { return cval.BitNames(f, flagNames) }

// check refuses flags that are in forbidden or contradict each other. Unknown
// bits are an extension's, for the driver to judge.
func (f Flags) check(op string, forbidden Flags) error {
	if bad := f & forbidden; bad != 0 {
		return errs.Invalid(op, "%v does not apply here", bad)
	}
	for _, group := range []Flags{kernelAccess, hostAccess, hostData, UseHostPtr | AllocHostPtr} {
		if bits.OnesCount64(uint64(f&group)) > 1 {
			return errs.Invalid(op, "the flags %v exclude each other", f&group)
		}
	}
	return nil
}
