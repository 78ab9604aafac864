package gemm

import (
	"log"
	"testing"

	"github.com/opencl/opencl/cl"
	"github.com/opencl/opencl/cl/cltest"
	"github.com/opencl/opencl/internal/testutil/check"
)

// sharedContext saves each test the third of a second that a GPU takes to make one.
var sharedContext *cl.Context

func TestMain(m *testing.M) {
	if d, err := cl.DefaultDevice(); err == nil { // otherwise the tests say what to install
		if sharedContext, err = cl.NewContext(d); err != nil {
			log.Fatal(err)
		}
		defer sharedContext.Close()
	}
	check.Main(m, "ExampleSgemm", "ExampleMultiplier_Enqueue", "ExampleMixed_EnqueueBatch")
}

// openQueue is cltest.Queue with a new handle of sharedContext.
func openQueue(t testing.TB) (ctx *cl.Context, q *cl.Queue) {
	t.Helper()
	d := cltest.Device(t)
	cltest.CheckLeaks(t)
	ctx, err := sharedContext.Clone()
	must(t, err)
	closeAtEnd(t, ctx)
	q, err = cl.NewQueue(ctx, d, nil)
	must(t, err)
	closeAtEnd(t, q)
	return ctx, q
}
