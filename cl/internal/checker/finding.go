package checker

import (
	"errors"
	"fmt"
	"sync/atomic"

	"github.com/opencl/opencl/cl/raw"
)

// ErrFinding is cl.ErrCheck.
var ErrFinding = errors.New("OPENCL_CHECK found a mistake")

const failedWait = raw.Code(raw.EXEC_STATUS_ERROR_FOR_EVENTS_IN_WAIT_LIST)

type finding struct {
	text      string
	isNoticed atomic.Bool // the program has printed it, or asked whether it is a finding
}

func found(format string, args ...any) error { return &finding{text: fmt.Sprintf(format, args...)} }

func (f *finding) Error() string {
	f.isNoticed.Store(true)
	return "OPENCL_CHECK: " + f.text
}

// remember returns err, and keeps it for IgnoredFinding. It needs Checker.mu.
func (k *Checker) remember(err error) error {
	if f, ok := err.(*finding); ok && (k.kept == nil || k.kept.isNoticed.Load()) { //nolint:errorlint // nothing has wrapped it yet
		k.kept = f
	}
	return err
}

// IgnoredFinding returns a finding that the program has ignored, or nil.
func (k *Checker) IgnoredFinding() error {
	k.mu.Lock()
	defer k.mu.Unlock()
	if k.kept == nil || k.kept.isNoticed.Load() {
		return nil
	}
	return k.kept
}

// Is makes f match ErrFinding, and also failedWait, as any failure of a command does, without having that
// code in its text.
func (f *finding) Is(target error) bool {
	if target == ErrFinding {
		f.isNoticed.Store(true)
		return true
	}
	return target == failedWait
}
