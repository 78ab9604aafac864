package generatedcode

import (
	"errors"
	"math"
	"testing"
	"unsafe"

	"github.com/opencl/opencl/cl"
	"github.com/opencl/opencl/cl/info"
	"github.com/opencl/opencl/cl/kernel"
	"github.com/opencl/opencl/cl/memory"
	"github.com/opencl/opencl/cl/program"
	"github.com/opencl/opencl/internal/testutil/check"
)

var (
	one  = kernel.Global(1)
	pair = kernel.Global(2).Local(2)
)

const twoVectors kernel.Local[[4]float32] = 2

func TestLayouts(t *testing.T) {
	c, q := check.Queue(t, nil)
	p := check.Get(BuildLayouts(c, &program.Options{Flags: "-Werror"}))(t)

	t.Run("members", func(t *testing.T) {
		want := Everything{
			C: 1, V: [4]float32{2, 0, 3}, Count: 4,
			Pair:  [2]Particle{1: {Mass: 5, Pos: [4]float32{3: 6}}},
			M:     Matrix{1: {2: 7}},
			Inner: [2]EverythingInner{1: {Low: 8, High: 9}},
			Flat:  10, IOrF: [4]byte{11},
			W: AllBits, Shade: ShadeDark, Small: SmallTop, Flag: 1, Length: 12,
			Tight:    Tight{Tag: 13, Value: [4]byte{14}, Tail: [2]byte{15}},
			Squeezed: Squeezed{C: 16, L: [8]byte{17}, S: 18},
			Either:   Either{5: 19}, Wide: [16]uint8{15: 20}, Roomy: Roomy{C: 21, Far: 22},
		}
		all, got := check.Buffer(t, c, Everything{}, Everything{}), make([]Everything, 2)
		check.OK(t, p.EnqueueNumber(q, kernel.Global(2), all))
		check.OK(t, all.Read(q, 0, got))
		got[0].V[3], got[1].V[3] = 0, 0 // a float3's fourth lane is undefined
		check.Computed(t, got, want, want)
	})

	t.Run("values", func(t *testing.T) {
		out := check.Buffer(t, c, make([]float32, 7)...)
		check.OK(t, p.EnqueueByValue(q, one, out, Particle{Mass: 1, Pos: [4]float32{3: 2}}, [4]float32{2: 3}, 4, ShadeLight, -6, 7))
		check.Holds(t, q, out, 1, 2, 3, 4, 16, -6, 7)
	})

	t.Run("pointers", func(t *testing.T) {
		out := check.Buffer(t, c, make([]float32, 5)...)
		vectors, halves := check.Buffer(t, c, [4]float32{}, [4]float32{2: 1}), check.Buffer(t, c, 0, cl.NewHalf(2))
		rows, header := check.Buffer(t, c, [6]uint8{}, [6]uint8{5: 3}), check.Buffer(t, c, Header{Size: 4})
		launch := func(optional memory.Pointer[int32]) error {
			return p.EnqueuePointers(q, one, out, vectors, halves, rows, header, optional, 1)
		}
		check.OK(t, launch(check.Buffer[int32](t, c, 5)))
		check.Holds(t, q, out, 1, 2, 3, 4, 5)
		check.OK(t, launch(memory.Null[int32]{}))
		check.Holds(t, q, out, 1, 2, 3, 4, -1)
		check.Fails(t, launch(nil), cl.ErrInvalidArgValue, "argument 5")
		check.Fails(t, launch((*memory.Buffer[int32])(nil)), cl.ErrClosed, "argument 5")
	})

	t.Run("unions", func(t *testing.T) {
		shapes := make([]Shape, 3)
		shapes[0].SetId(1 << 40)
		shapes[1].SetY(3)
		shapes[1].SetX(-5)
		var round ShapeRound
		round.SetCentre([4]float32{2: 1.5})
		shapes[2].SetRound(round)
		buffer := check.Buffer(t, c, shapes...)
		check.OK(t, errors.Join(p.EnqueueReshape(q, one, buffer), buffer.Read(q, 0, shapes)))
		got := []any{shapes[0].Id(), shapes[1].X(), shapes[1].Y(), shapes[2].Round().Either().F()}
		check.Computed[any](t, got, int64(1<<40+1), int16(-5), int16(-2), float32(1.5))
	})

	t.Run("local memory", func(t *testing.T) {
		out := check.Buffer[int32](t, c, 0)
		check.OK(t, p.EnqueueLastLocals(q, one, out, 100, 100, 100, 100, 100, 100))
		check.Holds(t, q, out, 21)
		// Counted as bytes, this would fit.
		tooMany := kernel.Local[Particle](check.Get(info.DeviceLocalMemSize.Get(q.Device()))(t) / 16)
		check.Fails(t, p.EnqueueLastLocals(q, one, out, tooMany, 100, 100, 100, 100, 100), cl.ErrOutOfResources)
	})

	t.Run("a built-in's name", func(t *testing.T) {
		particles := check.Buffer(t, c, Particle{Pos: [4]float32{2}}, Particle{Pos: [4]float32{4}})
		check.OK(t, p.EnqueueStep(q, pair, particles, 0.5, twoVectors))
		check.Holds(t, q, particles, Particle{Pos: [4]float32{4}}, Particle{Pos: [4]float32{5}})
	})

	t.Run("text", func(t *testing.T) {
		var want []int8
		for _, b := range []byte("a `b`  c`\t\x00") {
			want = append(want, int8(b))
		}
		out := check.Buffer(t, c, make([]int8, len(want))...)
		check.OK(t, p.EnqueueGreet(q, kernel.Global(len(want)), out))
		check.Holds(t, q, out, want...)
	})

	t.Run("macros", func(t *testing.T) {
		x := check.Buffer[int32](t, c, 2, 3)
		check.OK(t, errors.Join(p.EnqueueFoldSum(q, one, x), p.EnqueueFoldProduct(q, one, x)))
		check.Holds(t, q, x, 15, 3)
	})

	t.Run("no allocations", func(t *testing.T) {
		out, particles := check.Buffer(t, c, make([]float32, 7)...), check.Buffer(t, c, Particle{}, Particle{})
		x := Real(1000)
		check.NoAllocations(t, q.Device(), func() {
			x++
			check.OK(t, p.EnqueueStep(q, pair, particles, x, twoVectors))
			check.OK(t, p.EnqueueByValue(q, one, out, Particle{Mass: x}, [4]float32{x}, Word(x), ShadeDark, -6, int32(x)))
		})
		check.OK(t, q.Finish())
	})

	t.Run("closed", func(t *testing.T) {
		x := check.Buffer[int32](t, c, 2, 3)
		for _, closed := range []*Layouts{p, nil, {}} {
			check.OK(t, closed.Close())
			check.Fails(t, closed.EnqueueFoldSum(q, one, x), cl.ErrClosed)
		}
	})
}

// That the program builds shows that the device agrees with each constant.
func TestMacrosAsConstants(t *testing.T) {
	c, _ := check.Queue(t, nil)
	for _, flags := range []string{"-Werror", "-cl-single-precision-constant -cl-fast-relaxed-math -DBLOCK=32 -DPRECISE"} {
		check.Get(BuildNumbers(c, &program.Options{Flags: flags}))(t)
	}
	check.Equal(t, []int64{Sum, Octal, TopBit, Wrapped, Promoted, Widened, Quotient, Narrowed, Letter, Chosen, FromEnum, Bytes, Smallest},
		7, 8, math.MinInt32, math.MaxUint32, 0, 1<<32, -3, -56, 'a', 3, 6, 32, math.MinInt64)
	check.Equal(t, []uint64{Largest}, math.MaxUint64)
	check.Equal(t, []float32{Third, Absorbed, Tau, Hex, Cast, Tiny}, 1.0/3, 0, 2*math.Pi, 0.75, 0.1, 0x1p-126)
	check.Equal(t, []any{Whole, Seventh, Precisely}, 2.0, 1.0/7, 0.25)
}

func TestNamesThatClash(t *testing.T) {
	c, q := check.Queue(t, nil)
	p := check.Get(BuildNames(c, nil))(t)
	names := check.Buffer(t, c, NamesType{})
	check.OK(t, p.EnqueueClose(q, one, names, 1, 2, 3, 4, 10, 20, 30))
	check.Holds(t, q, names, NamesType{X: 1, X_: 2, InvMass: 3, InvMass_: 4, X1: 60})
	check.Equal(t, []int{NamesBuildNames, ModeA, NamesModeA}, 1, 2, 3)

	x := check.Buffer[int32](t, c, 0)
	for i, launch := range []func(cl.Target, kernel.Range, memory.Pointer[int32]) error{p.EnqueueDoIt, p.EnqueueDoIt_, p.EnqueueEnqueueDoIt} {
		check.OK(t, launch(q, one, x))
		check.Holds(t, q, x, int32(i+1))
	}
	check.OK(t, errors.Join(p.EnqueueProgram(q, one), q.Finish()))
}

// Particle is declared by the other generated file.
func TestImageAndSampler(t *testing.T) {
	c, q := check.Queue(t, nil)
	desc := memory.ImageDesc{Type: memory.Image2D, Format: memory.ImageFormat{Order: memory.RGBA, Type: memory.Float}, Width: 2, Height: 1}
	masses := check.Get(memory.NewImageFrom(c, memory.ReadOnly, desc, [][4]float32{{1}, {7}}))(t)
	sampler := check.Get(memory.NewSampler(c, &memory.SamplerOptions{Addressing: memory.AddressClampToEdge}))(t)
	particles := check.Buffer(t, c, Particle{})
	check.OK(t, check.Get(BuildOpaque(c, nil))(t).EnqueueWeigh(q, one, particles, masses, sampler))
	check.Holds(t, q, particles, Particle{Mass: 7})
}

func TestDoublesAndStoredPointers(t *testing.T) {
	c, q := check.Queue(t, nil)
	if !q.Device().HasExtension("cl_khr_fp64") {
		check.Skip(t, "needs cl_khr_fp64")
	}
	list := check.Get(memory.NewSVM[Node](c, 0, 3))(t)
	second, third := list.Address()+uint64(unsafe.Sizeof(Node{})), list.Address()+2*uint64(unsafe.Sizeof(Node{}))
	nodes := []Node{{Next: third, Value: 1}, {Value: 2}, {Next: second, Value: 4}}
	check.OK(t, list.Write(q, 0, nodes))
	check.OK(t, check.Get(BuildWide(c, nil))(t).EnqueueTotal(q, one, list, 1+0x1p-40))
	check.OK(t, list.Read(q, 0, nodes))
	check.Computed(t, nodes[:1], Node{Next: third, Value: 7 + 6*0x1p-40})
}

func TestPipes(t *testing.T) {
	c, q := check.Queue(t, nil)
	pipe, out := check.Get(memory.NewPipe[int32](c, 4))(t), check.Buffer[int32](t, c, 0)
	p := check.Get(BuildPipes(c, &program.Options{Flags: "-cl-std=CL2.0"}))(t)
	check.OK(t, errors.Join(p.EnqueueSend(q, one, pipe, 42), p.EnqueueReceive(q, one, pipe, out)))
	check.Holds(t, q, out, 42)
}
