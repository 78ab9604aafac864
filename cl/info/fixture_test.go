package info

import (
	"errors"
	"io"
	"reflect"
	"slices"
	"testing"

	"github.com/opencl/opencl/cl"
	"github.com/opencl/opencl/cl/cltest"
	"github.com/opencl/opencl/cl/kernel"
	"github.com/opencl/opencl/cl/memory"
	"github.com/opencl/opencl/cl/program"
)

const source = `
__kernel __attribute__((reqd_work_group_size(4, 2, 1)))
void foo(__global float *restrict out, __constant int *table, __local float *tile, uint n) {
	tile[0] = table[0] + n;
	out[get_global_id(0)] = tile[0];
}
__kernel void bar(__global int *out) { out[get_global_id(0)] = 1; }
`

// objects has one of each kind of object; those that the device lacks are nil.
type objects struct {
	platform *cl.Platform
	device   *cl.Device
	context  *cl.Context
	queue    *cl.Queue
	buffer   *memory.Buffer[float32]
	image    *memory.Image[uint8]
	pipe     *memory.Pipe
	sampler  *memory.Sampler
	program  *program.Program
	foo, bar *kernel.Kernel
	event    *cl.Event // of a completed fill
}

var rgba8 = memory.ImageFormat{Order: memory.RGBA, Type: memory.UNormInt8}

func newObjects(t testing.TB) *objects {
	t.Helper()
	o := new(objects)
	cltest.CheckLeaks(t)
	o.context, o.queue = cltest.Queue(t, nil, &cl.QueueOptions{Profiling: true})
	o.device = o.queue.Device()
	o.platform = o.device.Platform()
	o.buffer = must(memory.NewBuffer[float32](o.context, memory.ReadOnly, 1024))(t)
	o.image = optional(memory.NewImage[uint8](o.context, memory.ReadOnly, memory.ImageDesc{Type: memory.Image2D, Format: rgba8, Width: 5, Height: 3}))(t)
	o.pipe = optional(memory.NewPipe[[2]int32](o.context, 16))(t)
	o.sampler = optional(memory.NewSampler(o.context, &memory.SamplerOptions{NormalizedCoords: true, Addressing: memory.AddressRepeat, Filter: memory.FilterLinear}))(t)
	o.program = must(program.Build(o.context, source, &program.Options{Flags: "-DANSWER=42"}))(t)
	o.foo = must(kernel.New(o.program, "foo"))(t)
	o.bar = must(kernel.New(o.program, "bar"))(t)
	err := o.buffer.EnqueueFill(o.queue.Record(&o.event), 0, 1024, 1)
	if err := errors.Join(err, must(o.event, err)(t).Wait()); err != nil {
		t.Fatal(err)
	}
	return o
}

// must returns v, whose handles are closed at the end of the test, or fails.
func must[T any](v T, err error) func(testing.TB) T {
	return func(t testing.TB) T {
		t.Helper()
		if err != nil {
			t.Fatal(err)
		}
		t.Cleanup(func() { closeHandles(v) })
		return v
	}
}

// optional is must, with nil for what the device lacks.
func optional[T any](v T, err error) func(testing.TB) T {
	if errors.Is(err, errors.ErrUnsupported) {
		err = nil
	}
	return must(v, err)
}

func closeHandles(v any) {
	switch v := v.(type) {
	case Value:
		closeHandles(v.Any())
	case io.Closer:
		v.Close()
	case []*cl.Device:
		for _, d := range v {
			d.Close()
		}
	}
}

// is checks a result: is(key.Get(object))(t, want).
func is[T any](got T, err error) func(testing.TB, T) {
	return func(t testing.TB, want T) {
		t.Helper()
		if err != nil || !reflect.DeepEqual(got, want) {
			t.Errorf("got %v, %v; want %v", got, err, want)
		}
	}
}

// fails checks an error, and that the result beside it is zero.
func fails[T any](got T, err error) func(testing.TB, ...error) {
	return func(t testing.TB, want ...error) {
		t.Helper()
		if err == nil || !reflect.ValueOf(&got).Elem().IsZero() {
			t.Errorf("got %v, %v; want an error alone", got, err)
		}
		for _, w := range want {
			if !errors.Is(err, w) {
				t.Errorf("got %v; want %v", err, w)
			}
		}
	}
}

// rawOf returns the driver's handle, which is all that two handles share.
func rawOf[H ~uintptr](t testing.TB, control func(func(H) error) error) (id H) {
	t.Helper()
	if err := control(func(h H) error { id = h; return nil }); err != nil {
		t.Fatal(err)
	}
	return id
}

// A dynamicKey is any key, bound to its objects.
type dynamicKey struct {
	keyInfo
	family *family
	get    func() (Value, error)
}

func bind[K ~uint32](f *family, keys []K, get func(K) (Value, error)) (bound []dynamicKey) {
	for _, k := range keys {
		bound = append(bound, dynamicKey{f.lookup(uint32(k)), f, func() (Value, error) { return get(k) }})
	}
	return bound
}

// everyKey binds the keys of all 16 families to o.
func (o *objects) everyKey() []dynamicKey {
	return slices.Concat(
		bind(&platformFamily, PlatformKeys(), func(k PlatformKey[Value]) (Value, error) { return k.Get(o.platform) }),
		bind(&deviceFamily, DeviceKeys(), func(k DeviceKey[Value]) (Value, error) { return k.Get(o.device) }),
		bind(&contextFamily, ContextKeys(), func(k ContextKey[Value]) (Value, error) { return k.Get(o.context) }),
		bind(&queueFamily, QueueKeys(), func(k QueueKey[Value]) (Value, error) { return k.Get(o.queue) }),
		bind(&memFamily, MemKeys(), func(k MemKey[Value]) (Value, error) { return k.Get(o.buffer) }),
		bind(&imageFamily, ImageKeys(), func(k ImageKey[Value]) (Value, error) { return k.Get(o.image) }),
		bind(&pipeFamily, PipeKeys(), func(k PipeKey[Value]) (Value, error) { return k.Get(o.pipe) }),
		bind(&samplerFamily, SamplerKeys(), func(k SamplerKey[Value]) (Value, error) { return k.Get(o.sampler) }),
		bind(&programFamily, ProgramKeys(), func(k ProgramKey[Value]) (Value, error) { return k.Get(o.program) }),
		bind(&buildFamily, BuildKeys(), func(k BuildKey[Value]) (Value, error) { return k.Get(o.program, o.device) }),
		bind(&kernelFamily, KernelKeys(), func(k KernelKey[Value]) (Value, error) { return k.Get(o.foo) }),
		bind(&argFamily, ArgKeys(), func(k ArgKey[Value]) (Value, error) { return k.Get(o.foo, 0) }),
		bind(&workGroupFamily, WorkGroupKeys(), func(k WorkGroupKey[Value]) (Value, error) { return k.Get(o.foo, o.device) }),
		bind(&subGroupFamily, SubGroupKeys(), func(k SubGroupKey[Value]) (Value, error) {
			if checkSubGroupInput(uint32(k), nil) == nil {
				return k.Get(o.bar, o.device)
			}
			return k.Get(o.bar, o.device, 1)
		}),
		bind(&eventFamily, EventKeys(), func(k EventKey[Value]) (Value, error) { return k.Get(o.event) }),
		bind(&profilingFamily, ProfilingKeys(), func(k ProfilingKey[Value]) (Value, error) { return k.Get(o.event) }),
	)
}
