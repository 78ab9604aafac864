package program

import (
	"fmt"
	"strings"

	"github.com/opencl/opencl/cl"
	"github.com/opencl/opencl/cl/internal/core"
	"github.com/opencl/opencl/cl/internal/query"
	"github.com/opencl/opencl/cl/raw"
)

// BuildError is the failure to build, compile or link a program, with what the compiler
// said.
type BuildError struct {
	Err  error // the call's own error, such as cl.ErrBuildProgramFailure
	Logs []Log // of the devices that have one
}

// Log is what the compiler said for one device (CL_PROGRAM_BUILD_LOG).
type Log struct {
	Device *cl.Device
	Text   string
}

// Error returns the call's error, then each log.
func (e *BuildError) Error() string {
	var text strings.Builder
	fmt.Fprint(&text, e.Err)
	for _, log := range e.Logs {
		fmt.Fprintf(&text, "\n%v:\n%s", log.Device, log.Text)
	}
	return text.String()
}

// Unwrap returns e.Err.
func (e *BuildError) Unwrap() error { return e.Err }

func buildLog(id raw.Program, d *core.Device) (string, error) {
	text, err := query.String(query.About(raw.GetProgramBuildInfo, id, d.ID(), raw.PROGRAM_BUILD_LOG))
	return strings.TrimSpace(text), err
}

// fail collects the logs of id, which may be 0, and releases it.
func (j *job) fail(id raw.Program, err error) error {
	e := &BuildError{Err: err}
	if id == 0 {
		return e
	}
	for _, d := range j.devices {
		if text, _ := buildLog(id, d); text != "" { // err says more than a failure to get the log
			e.Logs = append(e.Logs, Log{(*cl.Device)(&d.Handle), text})
		}
	}
	_ = raw.ReleaseProgram(id)
	return e
}
