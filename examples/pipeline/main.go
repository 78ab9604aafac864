// Pipeline streams chunks through a device so that the upload of one, the kernel on
// another and the download of a third all overlap. Each stage has a queue, and
// events pass a chunk from one to the next.
//
// With -trace FILE it writes a timeline that Perfetto or chrome://tracing shows.
package main

import (
	"bytes"
	_ "embed"
	"errors"
	"flag"
	"fmt"
	"log"
	"os"
	"time"

	"github.com/opencl/opencl/cl"
	"github.com/opencl/opencl/cl/kernel"
	"github.com/opencl/opencl/cl/memory"
	"github.com/opencl/opencl/cl/program"
	"github.com/opencl/opencl/cl/trace"
)

//go:embed pipeline.cl
var source string

// steps is the kernel's work on each value.
const steps = 50

func main() {
	traceFile := flag.String("trace", "", "write a timeline to this `file`")
	flag.Parse()
	log.SetFlags(0)
	if err := run(24, 1<<20, *traceFile); err != nil {
		log.Fatal("pipeline: ", err)
	}
}

type pipeline struct {
	upload, compute, download *cl.Queue
	kernel                    *kernel.Kernel
	timeline                  trace.Trace
}

// A slot holds one chunk on its way.
type slot struct {
	host   *memory.Pinned[uint32] // only page-locked memory is copied beside a kernel
	device *memory.Buffer[uint32]
	back   *cl.Event // ends when the result is in host
}

func run(chunks, size int, traceFile string) error {
	dev, err := cl.DefaultDevice()
	if err != nil {
		return err
	}
	fmt.Println("device:", dev)
	ctx, err := cl.NewContext(dev)
	if err != nil {
		return err
	}
	defer ctx.Close()
	prog, err := program.Build(ctx, source, nil)
	if err != nil {
		return err
	}
	defer prog.Close()

	var p pipeline
	if p.kernel, err = kernel.New(prog, "advance"); err != nil {
		return err
	}
	defer p.kernel.Close()
	for _, q := range []**cl.Queue{&p.upload, &p.compute, &p.download} {
		if *q, err = cl.NewQueue(ctx, dev, &cl.QueueOptions{Profiling: true}); err != nil {
			return err
		}
		defer (*q).Close()
	}
	slots := make([]slot, 4) // one for each stage, and one for the host
	for i := range slots {
		s := &slots[i]
		defer s.close()
		if s.host, err = memory.NewPinned[uint32](p.upload, size); err != nil {
			return err
		}
		if s.device, err = memory.NewBuffer[uint32](ctx, memory.ReadWrite, size); err != nil {
			return err
		}
	}

	start := time.Now()
	if err := p.stream(slots, chunks); err != nil {
		return err
	}
	fmt.Printf("pipeline: %d chunks of %d values are correct, in %v\n", chunks, size, time.Since(start).Round(time.Millisecond))
	if traceFile == "" {
		return nil
	}
	var timeline bytes.Buffer
	if _, err := p.timeline.WriteTo(&timeline); err != nil {
		return err
	}
	return os.WriteFile(traceFile, timeline.Bytes(), 0o666)
}

func (s *slot) close() {
	s.back.Close()
	s.device.Close()
	s.host.Close()
}

// stream goes round the slots, taking each one's result before it sends the next chunk.
func (p *pipeline) stream(slots []slot, chunks int) error {
	for chunk := range chunks + len(slots) {
		s := &slots[chunk%len(slots)]
		if earlier := chunk - len(slots); earlier >= 0 {
			if err := s.back.Wait(); err != nil {
				return err
			}
			s.back.Close()
			if err := consume(earlier, s.host.Slice()); err != nil {
				return err
			}
		}
		if chunk < chunks {
			produce(chunk, s.host.Slice())
			if err := p.send(s, chunk); err != nil {
				return err
			}
		}
	}
	return nil
}

// send enqueues a chunk's three stages, and waits for none.
func (p *pipeline) send(s *slot, chunk int) error {
	var sent, ran *cl.Event
	if err := s.device.EnqueueWrite(p.upload.Record(&sent), 0, s.host.Slice()); err != nil {
		return err
	}
	defer sent.Close()
	if err := p.kernel.Enqueue(p.compute.After(sent).Record(&ran), kernel.Global(s.device.Len()), s.device, steps); err != nil {
		return err
	}
	defer ran.Close()
	if err := s.device.EnqueueRead(p.download.After(ran).Record(&s.back), 0, s.host.Slice()); err != nil {
		return err
	}
	// A driver may hold commands back until their queue is flushed.
	return errors.Join(p.upload.Flush(), p.compute.Flush(), p.download.Flush(),
		p.timeline.Add(fmt.Sprint("upload ", chunk), sent),
		p.timeline.Add(fmt.Sprint("kernel ", chunk), ran),
		p.timeline.Add(fmt.Sprint("download ", chunk), s.back))
}

// produce stands for a source of data, such as a file.
func produce(chunk int, values []uint32) {
	for i := range values {
		values[i] = uint32(chunk*len(values) + i)
	}
}

// consume checks a result. All of the kernel's steps come to one: x·scale + shift.
func consume(chunk int, values []uint32) error {
	scale, shift := uint32(1), uint32(0)
	for range steps {
		scale, shift = scale*1664525, shift*1664525+1013904223
	}
	for i, got := range values {
		if want := uint32(chunk*len(values)+i)*scale + shift; got != want {
			return fmt.Errorf("value %d of chunk %d is %d, want %d", i, chunk, got, want)
		}
	}
	return nil
}
