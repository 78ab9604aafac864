// Package generatedcode tests the code that clgen writes, on a device. That code is committed,
// so most of these tests need no go command. clgen's own tests keep it current.
package generatedcode

//go:generate go run ../../../cmd/clgen -D WIDTH=3 -D "GREETING=\"a `b`  c\"" -I include -type header kernels/layouts.cl kernels/names.cl
//go:generate go run ../../../cmd/clgen -I include kernels/opaque.cl kernels/wide.cl kernels/pipes.cl
//go:generate go run ../../../cmd/clgen kernels/edited.cl
//go:generate go run ../../../cmd/clgen kernels/numbers.cl
