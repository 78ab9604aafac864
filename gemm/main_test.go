package gemm

import (
	"flag"
	"log"
	"testing"

	"github.com/opencl/opencl/cl"
)

// TestMain leaves out the examples, which cannot skip themselves, if there is no
// device. The tests then say what to install.
func TestMain(m *testing.M) {
	if _, err := cl.DefaultDevice(); err != nil {
		if err := flag.Set("test.skip", "^Example"); err != nil {
			log.Fatal(err)
		}
	}
	m.Run()
}
