package safety

import (
	"cmp"
	"context"
	"errors"
	"image"
	"io"
	"io/fs"
	"reflect"
	"slices"
	"strings"
	"testing"
	"testing/fstest"
	"time"

	"github.com/opencl/opencl/algo"
	"github.com/opencl/opencl/cl"
	"github.com/opencl/opencl/cl/kernel"
	"github.com/opencl/opencl/cl/memory"
	"github.com/opencl/opencl/cl/program"
	"github.com/opencl/opencl/cl/trace"
	"github.com/opencl/opencl/gemm"
	"github.com/opencl/opencl/internal/testutil/check"
)

type (
	buffer = memory.Buffer[byte]
	mixed  = gemm.Mixed[cl.Half, float32]
)

// functions and receivers are what TestMisuse tries.
var (
	functions = map[string]any{
		"cl.ContextFromRaw": cl.ContextFromRaw, "cl.DefaultDevice": cl.DefaultDevice, "cl.DeviceFromRaw": cl.DeviceFromRaw,
		"cl.Devices": cl.Devices, "cl.EnqueueBarrier": cl.EnqueueBarrier, "cl.EnqueueMarker": cl.EnqueueMarker,
		"cl.EventFromRaw": cl.EventFromRaw, "cl.Load": cl.Load, "cl.MakeVersion": cl.MakeVersion, "cl.NewContext": cl.NewContext,
		"cl.NewContextWith": cl.NewContextWith, "cl.NewHalf": cl.NewHalf, "cl.NewQueue": cl.NewQueue, "cl.NewUserEvent": cl.NewUserEvent,
		"cl.PlatformFromRaw": cl.PlatformFromRaw, "cl.Platforms": cl.Platforms, "cl.QueueFromRaw": cl.QueueFromRaw,
		"cl.SelectDevice": cl.SelectDevice, "cl.WaitAll": func(ctx context.Context) error { return cl.WaitAll(ctx, nil) }, "cl.TrackLeaks": func() { cl.TrackLeaks()() },
		"cl.ExcuseLeak": func(b *memory.Buffer[byte], c *cl.Context) { defer cl.TrackLeaks()(); cl.ExcuseLeak(b, c) },

		"memory.BufferFromRaw": memory.BufferFromRaw[byte], "memory.Distance": memory.Distance[byte, byte],
		"memory.DownloadImage": memory.DownloadImage, "memory.EnqueueMigrate": memory.EnqueueMigrate,
		"memory.ImageFormats": memory.ImageFormats, "memory.ImageFromRaw": memory.ImageFromRaw[byte],
		"memory.NewBuffer": memory.NewBuffer[int32], "memory.NewBufferFrom": memory.NewBufferFrom[byte],
		"memory.NewImage": memory.NewImage[byte], "memory.NewImageFrom": memory.NewImageFrom[byte],
		"memory.NewPinned": memory.NewPinned[int32], "memory.NewPipe": memory.NewPipe[int32], "memory.NewPool": memory.NewPool[byte],
		"memory.NewSVM": memory.NewSVM[int32], "memory.NewSampler": memory.NewSampler, "memory.ObjectFromRaw": memory.ObjectFromRaw,
		"memory.OnDestroy": memory.OnDestroy, "memory.PipeFromRaw": memory.PipeFromRaw, "memory.Reinterpret": memory.Reinterpret[int32, byte],
		"memory.SamplerFromRaw": memory.SamplerFromRaw, "memory.UploadImage": memory.UploadImage, "memory.UploadPicture": memory.UploadPicture,

		"program.Build": program.Build, "program.BuildFS": program.BuildFS, "program.BuildIL": program.BuildIL,
		"program.BuiltIn": program.BuiltIn, "program.Compile": program.Compile, "program.FromBinaries": program.FromBinaries,
		"program.CompileFS": program.CompileFS, "program.FromRaw": program.FromRaw, "program.Link": func(c *cl.Context, p *program.Program, o *program.Options) (*program.Program, error) {
			return program.Link(c, []*program.Program{p}, o)
		},

		"algo.New": algo.New, "algo.All": algo.All[byte], "algo.Named": algo.Named, "algo.NewOp": algo.NewOp,
		"algo.EnqueueFor": algo.EnqueueFor, "algo.Filter": algo.Filter[int32], "algo.EnqueueHistogram": algo.EnqueueHistogram[int32, int32],
		"algo.Reduce": algo.Reduce[int32], "algo.EnqueueReduce": algo.EnqueueReduce[int32],
		"algo.ReduceOf": algo.ReduceOf[int32], "algo.EnqueueReduceOf": algo.EnqueueReduceOf[int32],
		"algo.EnqueueScan": algo.EnqueueScan[int32], "algo.EnqueueExclusiveScan": algo.EnqueueExclusiveScan[int32],
		"algo.EnqueueScanOf": algo.EnqueueScanOf[int32], "algo.EnqueueExclusiveScanOf": algo.EnqueueExclusiveScanOf[int32],
		"algo.FilterOf": algo.FilterOf[int32], "algo.EnqueueFilterOf": algo.EnqueueFilterOf[int32, int32],
		"algo.Rows": algo.Rows, "algo.Offsets": algo.Offsets[int32], "algo.EnqueueReduceSegments": algo.EnqueueReduceSegments[int32],
		"algo.ReduceByKey": algo.ReduceByKey[int32, int32], "algo.EnqueueEvenHistogram": evenHistogram,
		"algo.EnqueueSortDescending": algo.EnqueueSortDescending[int32], "algo.EnqueueSortPairsDescending": algo.EnqueueSortPairsDescending[int32, int32],
		"algo.EnqueueSort": algo.EnqueueSort[int32], "algo.EnqueueSortPairs": algo.EnqueueSortPairs[int32, int32],

		"kernel.All": kernel.All, "kernel.FromRaw": kernel.FromRaw, "kernel.Global": kernel.Global, "kernel.New": kernel.New,
		"kernel.CloseAll": kernel.CloseAll, "kernel.TypeName": kernel.TypeName[float32],

		"gemm.Dgemm": gemm.Dgemm, "gemm.Sgemm": gemm.Sgemm, "gemm.New": gemm.New[float32],
		"gemm.NewMixed": gemm.NewMixed[cl.Half, float32], "gemm.NewBFloat16": gemm.NewBFloat16,
		"gemm.Cgemm": gemm.Cgemm, "gemm.Zgemm": gemm.Zgemm, "gemm.NewComplex": gemm.NewComplex[complex64], "gemm.ReadTuning": gemm.ReadTuning,
	}
	receivers = []any{
		new(cl.Platform), new(cl.Device), new(cl.Context), new(cl.Queue), new(cl.Event), cl.Step{}, cl.Leak{}, cl.Profile{},
		cl.AffinityDomain(0), cl.DeviceType(0), cl.Half(0), cl.Status(0), cl.Version(0),
		new(buffer), new(memory.Image[byte]), new(memory.SVM[byte]), new(memory.Mapping[byte]), new(memory.Pinned[byte]),
		new(memory.Pipe), new(memory.Sampler), new(memory.Pool[byte]), memory.ImageFormat{}, memory.Flags(0), memory.ObjectType(0),
		memory.Addressing(0), memory.Filter(0), memory.ChannelOrder(0), memory.ChannelType(0),
		new(program.Program), new(program.BuildError), new(kernel.Kernel), kernel.Range{}, new(trace.Trace), new(algo.Runner),
		new(gemm.Multiplier[float32]), new(mixed), new(gemm.Complex[complex64]), gemm.BFloat16(0), gemm.Choice{}, gemm.Shape{}, gemm.Order(0),
		new(gemm.Precision), new(gemm.Transpose),
	}

	// neverSucceeds lists the calls for which the workshop has no good arguments.
	neverSucceeds = map[string]bool{
		"cl.Queue.SetDeviceDefault": true, "program.BuildIL": true, "program.BuildError.Unwrap": true,
		"gemm.Precision.UnmarshalText": true, "gemm.Transpose.UnmarshalText": true,
	}
	// needsResults lists the calls that fail on a device which computes nothing.
	needsResults = map[string]bool{"algo.Offsets": true, "cl.Device.Timers": true, "gemm.Multiplier.Tune": true, "gemm.Mixed.Tune": true, "gemm.Complex.Tune": true}
	// unspoilt lists pointers that Go itself follows before a method runs, an error, and
	// options whose default takes half a minute.
	unspoilt = []reflect.Type{
		reflect.TypeFor[*gemm.Precision](), reflect.TypeFor[*gemm.Transpose](), reflect.TypeFor[*program.BuildError](), reflect.TypeFor[*gemm.TuneOptions](),
	}
	// takesHugeSizes lists those with a size that is only a limit.
	takesHugeSizes = map[string]bool{"memory.NewPool": true}
)

const oneArgument = `kernel void k(global uchar *x) { x[0] = 1; }`

var onePixel = memory.ImageDesc{Type: memory.Image2D, Format: memory.ImageFormat{Order: memory.RGBA, Type: memory.UNormInt8}, Width: 1, Height: 1}

// workshop makes good arguments in one context.
type workshop struct {
	t      *testing.T
	c      *cl.Context
	q      *cl.Queue
	pool   *memory.Pool[byte]
	shared map[reflect.Type]any // what is slow to make
	object *program.Program     // compiled, not linked
	open   []io.Closer
	lacks  error // why the device could not make something
}

func newWorkshop(t *testing.T, d *cl.Device) *workshop {
	w := &workshop{t: t, c: check.Get(cl.NewContext(d))(t), shared: map[reflect.Type]any{}}
	w.q = check.Get(cl.NewQueue(w.c, d, &cl.QueueOptions{Profiling: true}))(t)
	w.pool = check.Get(memory.NewPool[byte](w.c, 1<<10))(t)
	w.object = check.Get(program.Compile(w.c, oneArgument, nil))(t)
	for _, v := range []any{
		w.c, w.q, w.pool, d, d.Platform(), check.Get(algo.New(w.c, d, nil))(t), check.Get(program.Build(w.c, oneArgument, nil))(t),
		check.Get(gemm.New[float32](w.c, d, nil))(t), check.Get(gemm.NewMixed[cl.Half, float32](w.c, d, nil))(t),
		check.Get(gemm.NewComplex[complex64](w.c, d, nil))(t),
	} {
		w.shared[reflect.TypeOf(v)] = v
	}
	return w
}

// made is for a result that is closed after the call. What the device lacks is nil.
func made[T io.Closer](v T, err error) func(*workshop) T {
	return func(w *workshop) T {
		if err != nil && !errors.Is(err, errors.ErrUnsupported) {
			w.t.Error(err)
		}
		w.lacks = cmp.Or(w.lacks, err)
		w.open = append(w.open, v)
		return v
	}
}

// adopt notes the handles in a call's result.
func (w *workshop) adopt(v reflect.Value) {
	switch c, isHandle := v.Interface().(io.Closer); {
	case isHandle:
		w.open = append(w.open, c)
	case v.Kind() == reflect.Slice || v.Kind() == reflect.Map:
		for _, element := range v.Seq2() {
			w.adopt(element)
		}
	}
}

func (w *workshop) clear() {
	err := w.q.Finish()
	for _, c := range slices.Backward(w.open) {
		err = errors.Join(err, c.Close())
	}
	if w.open = nil; err != nil {
		w.t.Error(err)
	}
}

func (w *workshop) event() (e *cl.Event) {
	err := cl.EnqueueMarker(w.q.Record(&e))
	return made(e, errors.Join(err, e.Wait()))(w)
}

func matrix[T any](w *workshop) gemm.Matrix[T] {
	return gemm.Matrix[T]{Data: made(memory.NewBufferFrom(w.c, 0, make([]T, 1)))(w), Rows: 1, Cols: 1}
}

func idOf[H any](o interface{ Control(func(H) error) error }) (id H) {
	_ = o.Control(func(h H) error { // what the device lacks has the ID 0
		id = h
		return nil
	})
	return id
}

func good[T any](w *workshop, function string) T { return w.make(function, reflect.TypeFor[T]()).(T) }

// make returns a good argument of type t for a function.
func (w *workshop) make(function string, t reflect.Type) any {
	if function == "program.Link" && t == reflect.TypeOf(w.object) {
		return w.object
	}
	if v, ok := w.shared[t]; ok && function != "" && !strings.HasSuffix(function, ".Close") {
		return v
	}
	return w.fresh(function, t)
}

// fresh is make for an argument that may be closed.
func (w *workshop) fresh(function string, t reflect.Type) any {
	d := w.q.Device()
	switch reflect.New(t).Interface().(type) {
	case **cl.Platform, **cl.Device:
		return w.shared[t]
	case **cl.Context:
		return made(cl.ContextFromRaw(idOf(w.c)))(w)
	case **cl.Queue:
		return made(cl.NewQueue(w.c, d, nil))(w)
	case *cl.Target:
		return w.q
	case **cl.Event:
		if function == "cl.Event.Complete" || function == "cl.Event.Fail" {
			return made(cl.NewUserEvent(w.c))(w)
		}
		return w.event()
	case **buffer, *memory.Object, *any:
		if function == "memory.Pool.Put" {
			return made(w.pool.Get(w.q, 4))(w)
		}
		return made(memory.NewBufferFrom(w.c, 0, make([]byte, 4)))(w)
	case **memory.Image[byte]:
		return made(memory.NewImageFrom(w.c, 0, onePixel, make([]byte, 4)))(w)
	case **memory.SVM[byte], *memory.AnySVM:
		if function == "memory.SVM.Slice" {
			return made(memory.NewSVM[byte](w.c, memory.SVMFineGrain, 4))(w)
		}
		return made(memory.NewSVM[byte](w.c, 0, 4))(w)
	case **memory.Mapping[byte]:
		return made(good[*buffer](w, "").Map(w.q, memory.MapRead, 0, 1))(w)
	case **memory.Pinned[byte]:
		return made(memory.NewPinned[byte](w.q, 1))(w)
	case **memory.Pipe:
		return made(memory.NewPipe[byte](w.c, 1))(w)
	case **memory.Sampler:
		return made(memory.NewSampler(w.c, nil))(w)
	case **memory.Pool[byte]:
		return made(memory.NewPool[byte](w.c, 1))(w)
	case **program.Program:
		return made(program.FromRaw(idOf(w.shared[t].(*program.Program))))(w)
	case **algo.Runner:
		return made(algo.New(w.c, d, nil))(w)
	case *algo.View[int32]:
		return algo.All(made(memory.NewBufferFrom(w.c, 0, make([]int32, 1)))(w))
	case *algo.Arg:
		return algo.Named("x0", good[*buffer](w, ""))
	case *algo.Segments:
		return algo.Rows(1, 1)
	case *algo.Op:
		return algo.Add
	case **kernel.Kernel:
		k := made(kernel.New(good[*program.Program](w, "kernel.New"), "k"))(w)
		return made(k, k.SetArg(0, good[*buffer](w, "")))(w)
	case **gemm.Multiplier[float32]:
		return made(gemm.New[float32](w.c, d, nil))(w)
	case **mixed:
		return made(gemm.NewMixed[cl.Half, float32](w.c, d, nil))(w)
	case **gemm.Complex[complex64]:
		return made(gemm.NewComplex[complex64](w.c, d, nil))(w)
	case *gemm.Matrix[complex64]:
		return matrix[complex64](w)
	case *io.Reader:
		return strings.NewReader(`{"version": 1}`)
	case *gemm.Matrix[float32]:
		return matrix[float32](w)
	case *gemm.Matrix[cl.Half]:
		return matrix[cl.Half](w)
	case *[]program.Binary:
		binaries, _ := good[*program.Program](w, "kernel.New").Binaries()
		return binaries
	case *context.Context:
		return w.t.Context()
	case *io.Writer:
		return io.Discard
	case *fs.FS:
		return fstest.MapFS{"k": {Data: []byte(oneArgument)}}
	case *image.Image:
		return image.NewRGBA(image.Rect(0, 0, 1, 1))
	case *string:
		if function == "algo.EnqueueFor" {
			return "x0[0] = 1"
		}
		if strings.HasPrefix(function, "algo.") {
			return "x0[0]"
		}
		return map[string]string{"program.Build": oneArgument, "program.Compile": oneArgument, "program.BuildFS": "k", "program.CompileFS": "k", "kernel.New": "k"}[function]
	}
	if t.Kind() == reflect.Uintptr {
		return w.rawID(function, t)
	}
	if t.Kind() == reflect.Func {
		return reflect.MakeFunc(t, func([]reflect.Value) []reflect.Value {
			return slices.Repeat([]reflect.Value{reflect.Zero(errorType)}, t.NumOut())
		}).Interface()
	}
	for _, v := range []any{
		make([]byte, 4), []float32{1}, []float64{1}, []string{"k"}, float32(1), 1.0, cl.AllDevices, cl.AffinityNUMA, cl.ErrOutOfResources,
		memory.MapRead, memory.Image2D, onePixel, memory.Rect{Width: 1}, kernel.Global(1), new(trace.Trace), new(program.BuildError),
		gemm.Batch{Count: 1}, gemm.Shape{M: 1, N: 1, K: 1}, []gemm.Shape{{M: 1, N: 1, K: 1}}, &gemm.TuneOptions{Budget: time.Nanosecond},
		new(gemm.Precision), new(gemm.Transpose), []complex64{1}, []complex128{1}, complex64(1), complex128(1),
	} {
		if reflect.TypeOf(v) == t {
			return v
		}
	}
	return nil
}

func (w *workshop) rawID(function string, t reflect.Type) any {
	object := idOf(good[*buffer](w, ""))
	switch function {
	case "memory.ImageFromRaw":
		object = idOf(good[*memory.Image[byte]](w, ""))
	case "memory.PipeFromRaw":
		object = idOf(good[*memory.Pipe](w, ""))
	}
	ids := []any{
		object, idOf(w.c), idOf(w.q), idOf(w.q.Device()), idOf(w.q.Device().Platform()), idOf(w.event()), idOf(good[*memory.Sampler](w, "")),
		idOf(good[*program.Program](w, "kernel.New")), idOf(good[*kernel.Kernel](w, "")),
	}
	return ids[slices.IndexFunc(ids, func(id any) bool { return reflect.TypeOf(id) == t })]
}

// evenHistogram has bounds that differ, which two good numbers of the workshop's do not.
func evenHistogram(r *algo.Runner, t cl.Target, counts, src algo.View[int32]) error {
	return algo.EnqueueEvenHistogram(r, t, counts, src, 0, 1)
}
