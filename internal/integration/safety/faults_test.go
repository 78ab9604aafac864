package safety

import (
	"errors"
	"fmt"
	"io"
	"maps"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/opencl/opencl/cl"
	"github.com/opencl/opencl/cl/cltest"
	"github.com/opencl/opencl/cl/info"
	"github.com/opencl/opencl/cl/kernel"
	"github.com/opencl/opencl/cl/memory"
	"github.com/opencl/opencl/cl/program"
	"github.com/opencl/opencl/gemm"
	"github.com/opencl/opencl/internal/testutil/check"
)

const addSource = `kernel void k(global int *x, int n) { x[get_global_id(0)] += n; }`

// scene is one run of a scenario, which stops at its first error as a program would.
type scene struct {
	*ledger
	c       *cl.Context
	q       *cl.Queue
	program *program.Program // of addSource
	dir     string
	open    []io.Closer
}

type stop struct{ error }

func (s *scene) do(err error) {
	if err != nil {
		panic(stop{err})
	}
}

// get is do for a call with a result, which the scene closes in the end.
func get[T any](v T, err error) func(*scene) T {
	return func(s *scene) T {
		s.do(err)
		if c, ok := any(v).(io.Closer); ok {
			s.open = append(s.open, c)
		}
		return v
	}
}

func (s *scene) record(command func(cl.Step) error, after ...*cl.Event) *cl.Event {
	var e *cl.Event
	err := command(s.q.After(after...).Record(&e))
	return get(e, err)(s)
}

func (s *scene) expect(got []int32, want ...int32) {
	if !slices.Equal(got, want) && check.Computes() {
		s.t.Errorf("with %s failing and no error: got %v, want %v", s.failed, got, want)
	}
}

func (s *scene) holds(b *memory.Buffer[int32], want ...int32) {
	got := s.slice(make([]int32, b.Len())...)
	s.do(b.Read(s.q, 0, got))
	s.expect(got, want...)
}

func (s *scene) buffer(f memory.Flags, values ...int32) *memory.Buffer[int32] {
	return get(memory.NewBufferFrom(s.c, f, s.slice(values...)))(s)
}

func (s *scene) launch(p *program.Program) {
	x := s.buffer(0, 1)
	s.do(get(kernel.New(p, "k"))(s).Enqueue(s.q, kernel.Global(1), x, int32(2)))
	s.holds(x, 3)
}

func (s *scene) play(scenario func(*scene)) (err error) {
	defer func() {
		switch r := recover().(type) {
		case nil:
		case stop:
			err = r.error
		default:
			panic(r)
		}
		for _, c := range s.open {
			err = errors.Join(err, c.Close())
		}
		s.open = nil
	}()
	s.q = get(cl.NewQueue(s.c, s.c.Devices()[0], nil))(s)
	scenario(s)
	return nil
}

var scenarios = map[string]func(*scene){
	"context": func(s *scene) {
		d := s.q.Device()
		c := get(cl.NewContext(d))(s)
		q := get(cl.NewQueue(c, d, &cl.QueueOptions{Profiling: true}))(s)
		var e *cl.Event
		s.do(cl.EnqueueBarrier(q.Record(&e)))
		s.do(get(get(e, nil)(s).Clone())(s).Wait())
		get(info.EventCommandQueue.Get(e))(s)
		get(info.QueueContext.Get(q))(s)
		s.do(q.FinishContext(s.t.Context()))
	},
	"sub-devices": func(s *scene) {
		halves, err := s.q.Device().PartitionByCounts(1)
		s.do(err)
		get(cl.NewContext(get(halves[0], nil)(s)))(s)
	},
	"build": func(s *scene) {
		p := get(program.Build(s.c, addSource, nil))(s)
		s.launch(get(program.FromBinaries(s.c, get(p.Binaries())(s), nil))(s))
	},
	"link": func(s *scene) {
		object := get(program.Compile(s.c, addSource, nil))(s)
		get(get(kernel.All(get(program.Link(s.c, []*program.Program{object}, nil))(s)))(s)["k"], nil)(s)
	},
	"cache": func(s *scene) {
		s.do(os.RemoveAll(s.dir))
		get(program.Build(s.c, addSource, &program.Options{CacheDir: s.dir}))(s)
		s.launch(get(program.Build(s.c, addSource, &program.Options{CacheDir: s.dir}))(s))
	},
	"transfers": func(s *scene) {
		a, b := s.buffer(memory.UseHostPtr, 0, 0, 0, 0), s.buffer(0, 9, 9, 9, 9)
		sent := s.record(func(t cl.Step) error { return a.EnqueueWrite(t, 0, s.slice(1, 2)) })
		s.do(a.WriteRect(s.q.After(sent), memory.Rect{Width: 1, Dst: memory.Layout{X: 2}}, s.slice(3)))
		s.do(get(b.Sub(0, 0, 3))(s).EnqueueCopy(s.q, 0, a, 0, 3))
		m := get(b.Map(s.q, memory.MapWrite, 3, 1))(s)
		m.Slice()[0] = 4
		s.do(m.EnqueueUnmap(s.q))
		pinned := get(memory.NewPinned[int32](s.q, 4))(s)
		read := s.record(func(t cl.Step) error { return b.EnqueueRead(t, 0, pinned.Slice()) })
		check.Receive(s.t, "Done", read.Done())
		s.do(read.Wait())
		s.expect(pinned.Slice(), 1, 2, 3, 4)
	},
	"launches": func(s *scene) {
		k, x := get(kernel.New(s.program, "k"))(s), s.buffer(0, 0, 0)
		s.do(k.Enqueue(s.q, kernel.Global(2), x, 1))
		s.do(get(k.Clone())(s).Enqueue(s.q, kernel.Global(1)))
		s.do(k.Enqueue(s.q, kernel.Global(1), x, 10))
		s.holds(x, 12, 1)
	},
	"user events": func(s *scene) {
		x, gate := s.buffer(0, 0), get(cl.NewUserEvent(s.c))(s)
		s.do(x.EnqueueWrite(s.q.After(gate), 0, s.slice(5)))
		s.do(gate.Complete())
		s.holds(x, 5)
	},
	"images": func(s *scene) {
		desc := memory.ImageDesc{Type: memory.Image2D, Format: memory.ImageFormat{Order: memory.RGBA, Type: memory.SignedInt32}, Width: 2, Height: 1}
		im := get(memory.NewImageFrom(s.c, 0, desc, s.slice(1, 2, 3, 4, 0, 0, 0, 0)))(s)
		get(memory.NewSampler(s.c, nil))(s)
		s.do(im.EnqueueWrite(s.q, memory.Region{X: 1}, s.slice(5, 6, 7, 8)))
		s.expect(get(im.Map(s.q, memory.MapRead, memory.Region{}))(s).Slice(), 1, 2, 3, 4, 5, 6, 7, 8)
	},
	"SVM": func(s *scene) {
		x := get(memory.NewSVM[int32](s.c, 0, 2))(s)
		s.do(x.EnqueueWrite(s.q, 0, s.slice(1, 2)))
		s.do(get(kernel.New(s.program, "k"))(s).Enqueue(s.q, kernel.Global(2), x, 1))
		s.expect(get(x.Map(s.q, memory.MapRead, 0, 2))(s).Slice(), 2, 3)
	},
	"GEMM": func(s *scene) {
		m := get(gemm.New[float32](s.c, s.q.Device(), &gemm.Options{CacheDir: s.dir}))(s)
		c := []float32{1, 1, 1, 1}
		s.do(m.Gemm(gemm.RowMajor, gemm.NoTrans, gemm.NoTrans, 2, 2, 2, 1, []float32{1, 2, 3, 4}, 2, []float32{5, 6, 7, 8}, 2, 1, c, 2))
		s.expect([]int32{int32(c[0]), int32(c[1]), int32(c[2]), int32(c[3])}, 20, 23, 44, 51)
	},
}

// TestEveryFailureInTurn plays each scenario with its first call failing, then its
// second, and so on until it gets to the end.
func TestEveryFailureInTurn(t *testing.T) {
	cltest.NoCheck(t) // the checker keeps a slice until a wait
	check.Computes()  // before its calls could be counted, or made to fail
	for _, name := range slices.Sorted(maps.Keys(scenarios)) {
		t.Run(name, func(t *testing.T) {
			s := &scene{c: check.Get(cl.NewContext(cltest.Device(t)))(t), dir: t.TempDir()}
			s.program = check.Get(program.Build(s.c, addSource, nil))(t)
			s.ledger = newLedger(t)
			cltest.CheckLeaks(t)
			check.OK(t, s.play(scenarios[name]))
			s.settle("without a failure")

			step := 1
			if testing.Short() && slices.Contains([]string{"build", "link", "cache", "GEMM"}, name) {
				step = 5 // each run compiles
			}
			calls, reported := 1, 0
			for ; !t.Failed(); calls += step {
				s.arm(calls)
				err := s.play(scenarios[name])
				failed := s.arm(0)
				if failed == "" {
					check.OK(t, err)
					break
				}
				when := fmt.Sprintf("with call %d, %s, failing", calls, failed)
				if err != nil {
					if reported++; !strings.Contains(err.Error(), failed) {
						t.Errorf("%s, the error is: %v", when, err)
					}
				}
				s.settle(when)
			}
			if t.Logf("%d calls; %d failures were reported and the rest tolerated", calls-1, reported); reported == 0 {
				t.Error("no failure was reported")
			}
		})
	}
}

// arm makes call number n from now fail, or none if n is 0, and returns the function
// that failed since it was last armed.
func (l *ledger) arm(n int) (failed string) {
	l.mu.Lock()
	defer l.mu.Unlock()
	failed, l.failed, l.untilFault = l.failed, "", n
	return failed
}
