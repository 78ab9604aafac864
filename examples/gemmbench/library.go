package main

import (
	"errors"
	"fmt"
	"io"
	"maps"
	"slices"
	"strings"
	"time"

	"github.com/ebitengine/purego"
)

// A library is one way to multiply matrices.
type library interface {
	// prepare sets up a problem. If the library has nothing for its mode or its
	// shape, the error matches errors.ErrUnsupported.
	prepare(p problem, in *inputs) (*job, error)
}

// libraryFunc is a library without state.
type libraryFunc func(p problem, in *inputs) (*job, error)

func (f libraryFunc) prepare(p problem, in *inputs) (*job, error) { return f(p, in) }

// A job is a library's copy of a problem.
type job struct {
	storage
	multiply  func() error  // starts one product
	rest      time.Duration // how long the library keeps cores busy after a call
	movesOnly bool          // it computes nothing to verify
	owned     closers       // besides the storage
}

func (j *job) Close() error { return errors.Join(j.owned.Close(), j.storage.Close()) }

type closers []io.Closer

func (all closers) Close() (err error) {
	for _, c := range slices.Backward(all) {
		err = errors.Join(err, c.Close())
	}
	return err
}

// An opener sets a library up. Its error matches errors.ErrUnsupported if the
// machine lacks it. A library that is an io.Closer is closed with the bench.
type opener func(b *bench) (library, error)

var openers = map[string]opener{
	"gemm":          openGemm("", onDevice),
	"slices":        openGemm("", onSlices),
	"copies":        openGemm("", withCopies),
	"traffic":       openTraffic,
	"cublas":        openCUBLAS,
	"clblast":       openCLBlast(false),
	tunedCLBlast:    openCLBlast(true),
	"openblas":      openOpenBLAS,
	"gonum":         openGonum,
	"go-plain":      openGoRung(plainLoops),
	"go-transposed": openGoRung(transposedLoops),
	"go-blocked":    openGoRung(blockedLoops),
	"one-result":    openKernelRung("one_result", itemForEachResult),
	"private-row":   openKernelRung("private_row", itemForEachRow),
	"local-row":     openKernelRung("local_row", itemForEachResult),
	"local-column":  openKernelRung("local_column", itemForEachRow),
}

func libraryNames() []string { return slices.Sorted(maps.Keys(openers)) }

func openerNamed(name string) opener {
	if kernel, ok := strings.CutPrefix(name, "gemm:"); ok {
		return openGemm(kernel, onDevice)
	}
	return openers[name]
}

func isGemm(name string) bool { return name == "gemm" || strings.HasPrefix(name, "gemm:") }

func checkLibraryName(name string) (string, error) {
	if openerNamed(name) != nil {
		return name, nil
	}
	return oneOf("library", append(libraryNames(), "gemm:KERNEL")...)(name)
}

// absent is the error for a library that cannot run on this machine.
type absent struct{ error }

func (absent) Is(target error) bool { return target == errors.ErrUnsupported }

// loadC loads the first of a C library's files that it can, and binds its
// functions. Each is a pointer to a func, or to a uintptr for the bare address.
func loadC(files []string, functions map[string]any) error {
	var handle uintptr
	var err error
	for _, file := range files {
		if handle, err = openFile(file); err == nil {
			break
		}
	}
	if err != nil {
		return absent{fmt.Errorf("none of %s can be loaded", strings.Join(files, ", "))}
	}
	for name, function := range functions {
		address, err := findSymbol(handle, name)
		if err != nil {
			return absent{err}
		}
		if bare, ok := function.(*uintptr); ok {
			*bare = address
		} else {
			purego.RegisterFunc(function, address)
		}
	}
	return nil
}

// status turns a C function's result into an error.
func status(function string, code int32) error {
	if code != 0 {
		return fmt.Errorf("%s failed with status %d", function, code)
	}
	return nil
}
