// Package info tells the properties of devices and of all other objects, in Go's
// types (clGet*Info).
//
// A key is a constant with the C name in Go's case. Its type says which object
// it asks and what it gets, so a mismatch of either does not compile:
//
//	name, err := info.DeviceName.Get(dev)             // string
//	size, err := info.KernelWorkGroupSize.Get(k, dev) // int
//
// A result of fixed size costs no allocation. A handle in a result is retained
// and the caller's to close; NULL becomes nil.
//
// # Errors
//
// A key that the driver does not know gives an error that matches both
// [errors.ErrUnsupported] and [cl.ErrInvalidValue], and names the version or
// extension that defines it. A reply of the wrong size for the result is an error.
//
// # Keys chosen at run time
//
// With [Value] as its result type, a key is any number:
//
//	v, err := info.DeviceKey[info.Value](n).Get(dev)
//
// [DeviceKeys] and its like list the known keys in that form.
//
// # Your own keys
//
// A vendor's key that is missing here takes one line:
//
//	const DevicePCIBusIDNV info.DeviceKey[uint32] = 0x4008
//
// These result types, and types defined from them, stand for these of C:
//
//	bool                     cl_bool
//	int                      size_t; one past math.MaxInt reads as that
//	other numbers            the type of the same size
//	string                   char[], up to its NUL
//	[N]T and []T             an array of fixed or of any length
//	struct                   a struct, laid out as in C; its fields are exported,
//	                         or _ to be skipped, and a string is a char[64]
//
// Handles, []string and [][]byte come only from this package's keys, whose replies
// are known to be addresses. For a vendor's handle, ask for the type in package
// raw and pass it to a FromRaw function.
package info
