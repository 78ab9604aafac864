package check

import (
	"errors"
	"fmt"
	"os"
	"runtime"
	"strings"
	"sync"
	"testing"

	"github.com/opencl/opencl/cl/cltest"
)

// ending is a test that only notes how it ended.
type ending struct {
	testing.TB
	how chan string
}

func (e ending) Skip(...any) { e.how <- "skipped"; runtime.Goexit() }

func (e ending) Fatalf(format string, args ...any) {
	e.how <- fmt.Sprintf(format, args...)
	runtime.Goexit()
}

func TestUnexpectedSkipFails(t *testing.T) {
	d, want := cltest.Device(t), "skipped"
	if pinnedDriver() != "" {
		want = "does not let " + pinnedDriver() + " skip"
	} else if name := os.Getenv("OPENCL_TEST_DRIVER"); name != "" {
		t.Errorf("%v is not recognised as %s", d, name)
	}
	e := ending{t, make(chan string)}
	var test sync.WaitGroup
	defer test.Wait()
	test.Go(func() { OK(e, errors.ErrUnsupported) })
	if how := Receive(t, "the test's end", e.how); !strings.Contains(how, want) {
		t.Errorf("the test ended with %q, want %q", how, want)
	}
}
