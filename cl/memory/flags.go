package memory

import (
	"math/bits"

	"github.com/opencl/opencl/cl/internal/cval"
	"github.com/opencl/opencl/cl/internal/errs"
	"github.com/opencl/opencl/cl/raw"
)

// Flags say who may read and write a memory object, and where it lies (cl_mem_flags and
// cl_svm_mem_flags). Zero means ReadWrite.
type Flags uint64

// The flags.
const (
	ReadWrite Flags = raw.MEM_READ_WRITE // kernels read and write it (CL_MEM_READ_WRITE)
	WriteOnly Flags = raw.MEM_WRITE_ONLY // kernels only write it (CL_MEM_WRITE_ONLY)
	ReadOnly  Flags = raw.MEM_READ_ONLY  // kernels only read it (CL_MEM_READ_ONLY)

	HostWriteOnly Flags = raw.MEM_HOST_WRITE_ONLY // the host only writes it (CL_MEM_HOST_WRITE_ONLY)
	HostReadOnly  Flags = raw.MEM_HOST_READ_ONLY  // the host only reads it (CL_MEM_HOST_READ_ONLY)
	HostNoAccess  Flags = raw.MEM_HOST_NO_ACCESS  // the host does neither (CL_MEM_HOST_NO_ACCESS)

	// AllocHostPtr asks for memory that is cheap to map (CL_MEM_ALLOC_HOST_PTR).
	AllocHostPtr Flags = raw.MEM_ALLOC_HOST_PTR
	// UseHostPtr makes the slice given to NewBufferFrom or NewImageFrom the object's storage
	// (CL_MEM_USE_HOST_PTR). It is kept in place for as long as the driver has the object.
	// Touch it only through a Mapping.
	UseHostPtr Flags = raw.MEM_USE_HOST_PTR
	// CopyHostPtr copies the slice, as NewBufferFrom and NewImageFrom do by default (CL_MEM_COPY_HOST_PTR).
	CopyHostPtr Flags = raw.MEM_COPY_HOST_PTR

	// Uninitialized leaves new memory as the driver gives it, which saves zeroing it. It may then contain
	// data left by other objects. OpenCL has no such flag.
	Uninitialized Flags = 1 << 63

	SVMFineGrain Flags = raw.MEM_SVM_FINE_GRAIN_BUFFER // for NewSVM: the host needs no mapping (CL_MEM_SVM_FINE_GRAIN_BUFFER)
	SVMAtomics   Flags = raw.MEM_SVM_ATOMICS           // with SVMFineGrain: atomics are shared too (CL_MEM_SVM_ATOMICS)

	kernelAccess = ReadWrite | WriteOnly | ReadOnly
	hostAccess   = HostWriteOnly | HostReadOnly | HostNoAccess
	hostData     = UseHostPtr | CopyHostPtr
	svmOnly      = SVMFineGrain | SVMAtomics
)

var flagNames = map[Flags]string{
	ReadWrite: "CL_MEM_READ_WRITE", WriteOnly: "CL_MEM_WRITE_ONLY", ReadOnly: "CL_MEM_READ_ONLY",
	HostWriteOnly: "CL_MEM_HOST_WRITE_ONLY", HostReadOnly: "CL_MEM_HOST_READ_ONLY", HostNoAccess: "CL_MEM_HOST_NO_ACCESS",
	AllocHostPtr: "CL_MEM_ALLOC_HOST_PTR", UseHostPtr: "CL_MEM_USE_HOST_PTR", CopyHostPtr: "CL_MEM_COPY_HOST_PTR",
	SVMFineGrain: "CL_MEM_SVM_FINE_GRAIN_BUFFER", SVMAtomics: "CL_MEM_SVM_ATOMICS", Uninitialized: "Uninitialized",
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
