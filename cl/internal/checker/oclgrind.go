package checker

import (
	"cmp"
	"errors"
	"io"
	"os"
	"regexp"
	"strings"
	"sync"

	"github.com/opencl/opencl/cl/raw"
)

// oclgrindLog is where Oclgrind writes one context's findings, which no call of OpenCL's tells of.
type oclgrindLog struct {
	mu   sync.Mutex
	file *os.File // closed by the collector
	// waiting has, by kernel name, the first report that no launch has yet returned. "" is for a report
	// that names no kernel.
	waiting map[string]string
}

// Oclgrind reads this as it makes a context.
const logVariable = "OCLGRIND_LOG"

var settingLog sync.Mutex

// withLog wraps create so that Oclgrind writes the new context's findings to a log that k reads, unless
// the user has named a log.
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
		k.log = &oclgrindLog{file: file, waiting: map[string]string{}}
		return create()
	}
}

var kernelInReport = regexp.MustCompile(`Kernel: (\w+)`)

// findingFor returns the first report in l, which may be nil, that is about x's kernel or about none.
func (l *oclgrindLog) findingFor(x *command) error {
	if l == nil {
		return nil
	}
	l.mu.Lock()
	defer l.mu.Unlock()
	text, _ := io.ReadAll(l.file) // what could not be read is left for the next
	for report := range strings.SplitSeq(strings.TrimSpace(string(text)), "\n\n\n") {
		var kernel string
		if match := kernelInReport.FindStringSubmatch(report); match != nil {
			kernel = match[1]
		}
		l.waiting[kernel] = cmp.Or(l.waiting[kernel], report)
	}
	for _, kernel := range []string{x.kernel, ""} {
		if report := l.waiting[kernel]; report != "" {
			delete(l.waiting, kernel)
			return found("%v: Oclgrind reports: %s", x, report)
		}
	}
	return nil
}
