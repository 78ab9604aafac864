package main

import (
	"embed"
	"errors"
	"image"
	"os"
	"slices"

	"github.com/opencl/opencl/cl"
	"github.com/opencl/opencl/cl/info"
	"github.com/opencl/opencl/cl/kernel"
	"github.com/opencl/opencl/cl/memory"
	"github.com/opencl/opencl/cl/program"
)

var bindingChecks = []check{
	{name: "cl/transfers", run: checkTransfers},
	{name: "cl/launch", run: func(t *trial) { checkSaxpy(t, program.Options{}) }},
	{name: "cl/local-memory", run: checkLocalMemory},
	{name: "cl/structs", run: checkStructs},
	{name: "cl/events", run: checkEvents},
	{name: "cl/build-cache", run: checkBuildCache},
	{name: "cl/sub-buffers", run: checkSubBuffers, optional: true},
	{name: "cl/images", run: checkImages, optional: true},
	{name: "cl/svm", run: checkSVM, optional: true},
}

//go:embed binding.cl
var sources embed.FS

// kernel builds the named kernel of binding.cl. It does so through an #include, which checks Options.Headers too.
func (t *trial) kernel(name string, o program.Options) *kernel.Kernel {
	o.Headers = sources
	p := must(program.Build(t.ctx, `#include "binding.cl"`, &o))
	defer p.Close()
	return must(kernel.New(p, name))
}

func checkTransfers(t *trial) {
	const n = 1 << 12
	want := randomIntegers[int32](t, n, 1000)
	b := must(memory.NewBuffer[int32](t.ctx, memory.ReadWrite, n))
	defer b.Close()
	try(b.Write(t.q, 0, want))

	try(b.EnqueueFill(t.q, 5, 3, -1))
	copy(want[5:], []int32{-1, -1, -1})

	try(b.EnqueueCopy(t.q, n/2+1, b, 0, 100))
	copy(want[n/2+1:], want[:100])

	m := must(b.Map(t.q, memory.MapReadWrite, 1000, 10))
	slices.Reverse(m.Slice())
	try(m.Close())
	slices.Reverse(want[1000:1010])

	expectIn(t, b, want)
}

func checkSubBuffers(t *trial) {
	const n = 1 << 12
	want := randomIntegers[int32](t, n, 1000)
	b := must(memory.NewBufferFrom(t.ctx, memory.ReadWrite, want))
	defer b.Close()
	half := must(b.Sub(0, n/2, n/2))
	defer half.Close()
	try(half.EnqueueCopy(t.q, 1, b, 0, 100))
	copy(want[n/2+1:], want[:100])
	expectIn(t, b, want)
}

func checkRectangles(t *trial) {
	want := randomIntegers[int32](t, 512, 1000)
	b := must(memory.NewBufferFrom(t.ctx, memory.ReadWrite, want))
	defer b.Close()
	try(b.WriteRect(t.q, memory.Rect{Width: 1, Height: 2, Dst: memory.Layout{X: 200, RowPitch: 256}}, []int32{-2, -3}))
	want[200], want[456] = -2, -3
	expectIn(t, b, want)
}

// saxpyCase returns x, y and 2.5·x + y.
func saxpyCase(t *trial) (xs, ys, want []float32) {
	const n = 1001
	xs, ys = randomIntegers[float32](t, n, 1000), randomIntegers[float32](t, n, 1000)
	for i := range n {
		want = append(want, 2.5*xs[i]+ys[i])
	}
	return xs, ys, want
}

func checkSaxpy(t *trial, o program.Options) {
	k := t.kernel("saxpy", o)
	defer k.Close()
	xs, ys, want := saxpyCase(t)
	x, y := upload(t, xs), upload(t, ys)
	defer x.Close()
	defer y.Close()
	try(k.Enqueue(t.q, kernel.Global(len(xs)), 2.5, x, y, len(xs)))
	expectIn(t, y, want)
	if k.SetArg(0, int32(1)) == nil {
		try(errors.New("an int32 was accepted for a float parameter"))
	}
}

func checkLocalMemory(t *trial) {
	k := t.kernel("reverse_groups", program.Options{})
	defer k.Close()
	group := min(64, must(info.KernelWorkGroupSize.Get(k, t.q.Device())))
	want := randomIntegers[int32](t, 10*group, 1000)
	x := upload(t, want)
	defer x.Close()
	try(k.Enqueue(t.q, kernel.Global(len(want)).Local(group), x, kernel.Local[int32](group)))
	for part := range slices.Chunk(want, group) {
		slices.Reverse(part)
	}
	expectIn(t, x, want)
}

func checkStructs(t *trial) {
	type body struct {
		ID    int32
		_     [12]byte
		Place [4]float32
	}
	k := t.kernel("shift", program.Options{})
	defer k.Close()
	bodies := upload(t, []body{{ID: 1, Place: [4]float32{1, 2, 3, 4}}, {ID: 2}})
	defer bodies.Close()
	try(k.Enqueue(t.q, kernel.Global(2), bodies, body{ID: 10, Place: [4]float32{5, 6, 7, 8}}))
	expectIn(t, bodies, []body{{ID: 11, Place: [4]float32{6, 8, 10, 12}}, {ID: 12, Place: [4]float32{5, 6, 7, 8}}})
	if k.SetArg(1, struct{ Unpadded [5]int32 }{}) == nil {
		try(errors.New("a struct of 20 bytes was accepted for one of 32"))
	}
}

// checkEvents has a launch wait for a write in another queue, which waits for the host.
func checkEvents(t *trial) {
	k := t.kernel("saxpy", program.Options{})
	defer k.Close()
	xs, ys, want := saxpyCase(t)
	x, y := upload(t, make([]float32, len(xs))), upload(t, ys)
	defer x.Close()
	defer y.Close()
	other := must(cl.NewQueue(t.ctx, t.q.Device(), nil))
	defer other.Close()
	gate := must(cl.NewUserEvent(t.ctx))
	defer gate.Close()

	var sent, ran *cl.Event
	try(x.EnqueueWrite(other.After(gate).Record(&sent), 0, xs))
	defer sent.Close()
	try(k.Enqueue(t.q.After(sent).Record(&ran), kernel.Global(len(xs)), 2.5, x, y, len(xs)))
	defer ran.Close()
	try(gate.Complete())
	<-ran.Done()
	try(ran.Wait())
	expectIn(t, y, want)
}

func checkBuildCache(t *trial) {
	dir := must(os.MkdirTemp("", "clcheck"))
	defer func() { try(os.RemoveAll(dir)) }()
	checkSaxpy(t, program.Options{CacheDir: dir})
	if len(must(os.ReadDir(dir))) == 0 {
		t.notes = append(t.notes, "the build was not cached")
	}
	checkSaxpy(t, program.Options{CacheDir: dir})
}

const transposeSource = `kernel void transpose(read_only image2d_t in, write_only image2d_t out, sampler_t s) {
	int2 at = (int2)(get_global_id(0), get_global_id(1));
	write_imagef(out, at.yx, read_imagef(in, s, at));
}`

func checkImages(t *trial) {
	const side = 16
	picture, want := image.NewRGBA(image.Rect(0, 0, side, side)), image.NewRGBA(image.Rect(0, 0, side, side))
	for i := range picture.Pix {
		picture.Pix[i] = byte(t.random.Uint32())
	}
	for i := range side * side {
		want.SetRGBA(i/side, i%side, picture.RGBAAt(i%side, i/side))
	}
	in := must(memory.UploadImage(t.q, memory.ReadOnly, picture))
	defer in.Close()
	out := must(memory.NewImage[uint8](t.ctx, memory.WriteOnly, in.Desc()))
	defer out.Close()
	sampler := must(memory.NewSampler(t.ctx, nil))
	defer sampler.Close()
	p := must(program.Build(t.ctx, transposeSource, nil))
	defer p.Close()
	k := must(kernel.New(p, "transpose"))
	defer k.Close()
	try(k.Enqueue(t.q, kernel.Global(side, side), in, out, sampler))
	expect(must(memory.DownloadImage(t.q, out)).Pix, want.Pix)
}

func checkSVM(t *trial) {
	xs, ys, want := saxpyCase(t)
	y := must(memory.NewSVM[float32](t.ctx, memory.ReadWrite, len(ys)))
	defer y.Close()
	try(y.Write(t.q, 0, ys))
	x := upload(t, xs)
	defer x.Close()
	k := t.kernel("saxpy", program.Options{})
	defer k.Close()
	try(k.Enqueue(t.q, kernel.Global(len(xs)), 2.5, x, y, len(xs)))
	try(y.Read(t.q, 0, ys))
	expect(ys, want)
}
