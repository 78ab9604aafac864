package info

import (
	"errors"
	"slices"
	"testing"

	"github.com/opencl/opencl/cl"
	"github.com/opencl/opencl/cl/kernel"
	"github.com/opencl/opencl/cl/memory"
	"github.com/opencl/opencl/cl/program"
	"github.com/opencl/opencl/internal/testutil/check"
)

// A handle from a query outlives all that it came from, and is closed by itself.
func TestHandlesAreOwned(t *testing.T) {
	o := newObjects(t)
	context := rawOf(t, o.context.Control)
	before := must(ProgramReferenceCount.Get(o.program))(t)
	for range 3 {
		must(KernelProgram.Get(o.foo))(t).Close()
		must(QueueContext.Get(o.queue))(t).Close()
	}
	is(ProgramReferenceCount.Get(o.program))(t, before)

	for _, h := range []any{o.context, o.queue, o.buffer, o.image, o.pipe, o.sampler, o.program, o.bar} {
		closeHandles(h)
	}
	p := must(KernelProgram.Get(o.foo))(t)
	q := must(EventCommandQueue.Get(o.event))(t)
	o.foo.Close()
	o.event.Close()
	c := must(ProgramContext.Get(p))(t)
	is(rawOf(t, c.Control), nil)(t, context)
	is(ContextDevices.Get(c))(t, []*cl.Device{o.device})

	out, got := must(memory.NewBuffer[int32](c, memory.WriteOnly, 2))(t), make([]int32, 2)
	err := must(kernel.New(p, "bar"))(t).Enqueue(q, kernel.Global(2), out)
	check.Computed(t, must(got, errors.Join(err, out.Read(q, 0, got)))(t), 1, 1)
}

func TestBuiltForTheSecondOfTwoDevices(t *testing.T) {
	devices := twoDevices(t)
	c := must(cl.NewContext(devices...))(t)
	p := must(program.Build(c, source, &program.Options{Devices: devices[1:]}))(t)
	binaries := must(ProgramBinaries.Get(p))(t)
	want := []int{0, len(binaries[len(binaries)-1])}
	if len(must(ProgramDevices.Get(p))(t)) == 1 { // PoCL lists only their parent
		want = want[1:]
	}
	if len(binaries) != len(want) || slices.Max(want) == 0 {
		t.Errorf("the binaries are of %v", Value{v: binaries})
	}
	is(ProgramBinarySizes.Get(p))(t, want)
	is(ProgramBuildStatus.Get(p, devices[1]))(t, BuildSuccess)
	k := must(kernel.New(p, "foo"))(t)
	is(KernelCompileWorkGroupSize.Get(k, devices[1]))(t, [3]int{4, 2, 1})
	fails(KernelWorkGroupSize.Get(k, devices[0]))(t, cl.ErrInvalidProgramExecutable)
}
