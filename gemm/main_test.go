package gemm

import (
	"flag"
	"log"
	"strings"
	"testing"

	"github.com/opencl/opencl/cl"
	"github.com/opencl/opencl/cl/cltest"
	"github.com/opencl/opencl/cl/raw"
)

// sharedContext saves each test the third of a second that a GPU takes to make one.
var sharedContext *cl.Context

func TestMain(m *testing.M) {
	d, err := cl.DefaultDevice()
	if err == nil {
		sharedContext, err = cl.NewContext(d)
	} else { // the tests say what to install, but examples cannot skip themselves
		flag.Parse()
		err = flag.Set("test.skip", strings.TrimSuffix("^Example|"+flag.Lookup("test.skip").Value.String(), "|"))
	}
	if err != nil {
		log.Fatal(err)
	}
	defer sharedContext.Close()
	m.Run()
}

// openQueue is cltest.Queue with a new handle of sharedContext.
func openQueue(t testing.TB) (ctx *cl.Context, q *cl.Queue) {
	t.Helper()
	d := cltest.Device(t)
	cltest.CheckLeaks(t)
	must(t, sharedContext.Control(func(id raw.Context) (err error) {
		ctx, err = cl.ContextFromRaw(id)
		return err
	}))
	closeAtEnd(t, ctx)
	q, err := cl.NewQueue(ctx, d, nil)
	must(t, err)
	closeAtEnd(t, q)
	return ctx, q
}
