package checker

import (
	"errors"
	"io"
	"os"
	"strings"
	"sync"

	"github.com/opencl/opencl/cl/raw"
)

// oclgrindLog is where Oclgrind writes one context's findings, which no call of OpenCL's tells of.
type oclgrindLog struct {
	mu   sync.Mutex
	file *os.File // closed by the collector
}

// Oclgrind reads this as it makes a context.
const logVariable = "OCLGRIND_LOG"

var settingLog sync.Mutex

// withLog has create give its context a log that k reads, unless the user has named one.
func (k *Checker) withLog(create func() (raw.Context, error)) func() (raw.Context, error) {
	return func() (raw.Context, error) {
		settingLog.Lock()
		defer settingLog.Unlock()
		if _, isNamed := os.LookupEnv(logVariable); isNamed {
			return create()
		}
		file, err := os.CreateTemp("", "oclgrind")
		if err != nil {
			return 0, err
		}
		defer os.Remove(file.Name()) //nolint:errcheck // both sides have it open by then
		if err := os.Setenv(logVariable, file.Name()); err != nil {
			return 0, errors.Join(err, file.Close())
		}
		defer os.Unsetenv(logVariable) //nolint:errcheck // it was set
		k.log = &oclgrindLog{file: file}
		return create()
	}
}

// findingFor returns the first of what l, which may be nil, has gained, if that is about x's kernel or none.
func (l *oclgrindLog) findingFor(x *command) error {
	if l == nil {
		return nil
	}
	l.mu.Lock()
	defer l.mu.Unlock()
	text, _ := io.ReadAll(l.file) // what could not be read is left for the next
	first, _, _ := strings.Cut(strings.TrimSpace(string(text)), "\n\n\n")
	if first == "" {
		return nil
	}
	return found("%v: Oclgrind reports: %s", x, first)
}
