package kernel_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/opencl/opencl/cl"
	"github.com/opencl/opencl/cl/info"
	"github.com/opencl/opencl/cl/internal/core"
	"github.com/opencl/opencl/cl/kernel"
	"github.com/opencl/opencl/cl/memory"
	"github.com/opencl/opencl/cl/program"
	"github.com/opencl/opencl/cl/raw"
	"github.com/opencl/opencl/internal/testutil/check"
)

const (
	particleMembers = "float mass; float4 pos;"
	takesParticle   = "typedef struct {" + particleMembers + "} particle;\nkernel void k(global particle *p) {}\n"
)

// misplaced has the size of a particle, and its padding at the wrong end.
type misplaced struct {
	Mass float32
	Pos  [4]float32
	_    [12]byte
}

// pairing is a Go type that is given for a struct with these members.
type pairing struct {
	members string
	value   any
	buffer  func(*testing.T, *cl.Context) any
	words   []string // of the error; none if it is taken
}

func pair[T any](members string, words ...string) pairing {
	return pairing{members, *new(T), func(t *testing.T, c *cl.Context) any { return buffer[T](t, c, 2) }, words}
}

// checkPairings gives each Go type as a value and in a buffer.
func checkPairings(t *testing.T, c *cl.Context, pairings ...pairing) {
	var src strings.Builder
	for i, p := range pairings {
		fmt.Fprintf(&src, "typedef struct { %s } s%d;\nkernel void k%[2]d(s%[2]d v, global s%[2]d *p) {}\n", p.members, i)
	}
	prog := check.Get(program.Build(c, src.String(), nil))(t)
	for i, p := range pairings {
		k := check.Get(kernel.New(prog, fmt.Sprint("k", i)))(t)
		for index, arg := range []any{p.value, p.buffer(t, c)} {
			if err := k.SetArg(index, arg); p.words != nil && check.Computes() {
				check.Fails(t, err, cl.ErrInvalidArgValue, p.words...)
			} else if err != nil {
				t.Errorf("{ %s }: %v", p.members, err)
			}
		}
	}
}

type (
	intFloat struct {
		N int32
		X float32
	}
	floatInt struct {
		X float32
		N int32
	}
)

// The cases share a context, since PoCL takes a second for the first build in each.
func TestMembers(t *testing.T) {
	c, _ := check.Queue(t, nil)
	t.Run("wrong", func(t *testing.T) { testWrongMembersAreRefused(t, c) })
	t.Run("can be right", func(t *testing.T) { testMembersThatCanBeRight(t, c) })
	t.Run("unions", func(t *testing.T) { testUnionsTakeAnyMembers(t, c) })
	t.Run("unusual types", func(t *testing.T) { testMembersOfUnusualTypes(t, c) })
	t.Run("pointers", func(t *testing.T) { testPointersAsMembers(t, c) })
	t.Run("SVM and pipes", func(t *testing.T) { testMembersInSVMAndPipes(t, c) })
	t.Run("cannot be probed", func(t *testing.T) { testMembersThatCannotBeProbed(t, c) })
}

func testWrongMembersAreRefused(t *testing.T, c *cl.Context) {
	checkPairings(t, c,
		pair[misplaced](particleMembers, "misplaced", "field Pos ", "offset 4", "offset 16", "clgen"),
		pair[misplaced]("float mass; float3 pos;", "field Pos ", "offset 4", "offset 16"),
		pair[struct {
			Mass, X, Y, Z float32
			Pad           [4]float32
		}]("float mass; float3 pos;", "field X ", "offset 4", "offset 16"),
		pair[struct {
			A, _, B, _ float32
			V          [4]float32
		}]("float a, b; float4 v;", "field B ", "offset 8", "offset 4"),
		pair[floatInt]("int n; float x;", "field X ", "float32 at offset 0", "an integer of 4 bytes", "offset 4"),
		pair[intFloat]("float x; int n;", "field N ", "int32 at offset 0", "a float of 4 bytes", "offset 4"),
		pair[intFloat]("float n, x;", "field N ", "offset 0", "a float of 4 bytes"),
		pair[struct{ X float64 }]("float x, y;", "field X ", "a float of 4 bytes"),
		pair[struct{ X float32 }]("short a, b;", "field X ", "an integer of 2 bytes"),
		pair[struct {
			X    float32
			Flag [4]byte
		}]("char flag; float x;", "field X ", "offset 0", "offset 4"),
		pair[struct{ A, B int64 }]("int a; long b;", "field A ", "int64", "an integer of 4 bytes"),
		pair[struct {
			A int32
			B int64
		}]("long a, b;", "field A ", "int32", "an integer of 8 bytes"),
		pair[struct {
			A    uint8
			B, _ uint32
		}]("uchar a; uint b __attribute__((packed)); uchar pad[7];", "field B ", "offset 4", "offset 1"),
		pair[struct {
			ID    int32
			Inner [3]floatInt
		}]("int id; struct { int n; float x; } inner[3];", "field Inner[0].X ", "offset 4", "offset 8"),
		pair[struct {
			Data [500]float32
			Last floatInt
		}]("float data[500]; int n; float x;", "field Last.X ", "offset 2000", "offset 2004"),
		pair[[1]floatInt]("int n; float x;", "field [0].X "),
	)
}

func testMembersThatCanBeRight(t *testing.T, c *cl.Context) {
	type padded[Padding any] struct {
		Mass float32
		Room Padding
		Pos  [4]float32
	}
	checkPairings(t, c,
		pair[particle](particleMembers),
		pair[padded[[3]float32]](particleMembers),
		pair[padded[[3]uint32]](particleMembers),
		pair[padded[[3]float32]]("float mass; char pad[12]; float4 pos;"),
		pair[padded[[12]byte]]("float mass, pad[3]; float4 pos;"),
		pair[particle]("float mass; int pad[3]; float3 pos;"),
		pair[struct {
			padded[[3]float32]
			_ [16]byte
		}](particleMembers+"float4 pad;"),
		pair[struct {
			X        float32
			Reserved uint32
		}]("float x, pad;"),
		pair[struct {
			Pos [3]float32
			ID  int32
		}]("float3 pos;"),
		pair[struct {
			Pos [2][4]float32
			_   [16]byte
		}]("float3 pos[2]; float pad[2];"),
		pair[struct{ Floats [8]float32 }](particleMembers),
		pair[struct{ Bytes [8]byte }]("int n; float x;"),
		pair[[2]float32]("int n; float x;"),
		pair[struct{ Color, Low, High uint32 }]("uchar4 color; ushort a, b, c, d;"),
		pair[struct {
			R, G, B, A uint8
			Low, High  uint16
		}]("uint color; int word;"),
		pair[struct{ Bits, Next uint64 }]("short a, b, c; long next;"),
		pair[struct{ N, M uint32 }]("int n; enum { A, B } m;"),
		pair[struct{ Z complex64 }]("float2 z;"),
		pair[struct{ H [2]cl.Half }]("ushort h[2];"),
		pair[intFloat]("uchar flag; float x;"),
	)
}

// The probe sees only the first member of a union.
func testUnionsTakeAnyMembers(t *testing.T, c *cl.Context) {
	checkPairings(t, c,
		pair[floatInt]("union { int i; float f; } a; union { float f; int i; } b;"),
		pair[struct{ V [4]float32 }]("union { char c; float4 v; };"),
		pair[struct {
			F float32
			_ [12]byte
			V [4]float32
		}]("union { int i; float f; } absorbedByPadding; float4 v;"),
		pair[floatInt]("int n; float x;", "field X "), // which has none
	)
}

func testMembersOfUnusualTypes(t *testing.T, c *cl.Context) {
	k := check.Kernel(t, c, `typedef struct { bool flag; float x; int n; } flagged;
		typedef struct { char bytes[100000000]; } huge;
		typedef half storage;
		typedef struct { int n; float x; } own;
		typedef struct { bool flag; int pad; } spaced;
		kernel void k(global flagged *f, constant huge *h, global storage *s, local own *scratch, global spaced *p) {}`)
	type flagged[Rest any] struct {
		Flag uint32
		Rest Rest
	}
	builds := countBuilds(t)
	check.OK(t, k.SetArg(0, buffer[flagged[floatInt]](t, c, 2)))
	check.OK(t, k.SetArg(4, buffer[struct{ Flag, _ uint32 }](t, c, 2)))
	check.OK(t, k.SetArg(3, kernel.Local[floatInt](2))) // the host never sees its members
	check.Equal(t, []int32{builds.Load()}, 1)           // a build that fails prints, and is tried again
	check.NeedResults(t)
	check.Fails(t, k.SetArg(0, buffer[flagged[intFloat]](t, c, 2)), cl.ErrInvalidArgValue, "field Rest.N ", "offset 4", "offset 8")

	t.Run("flexible array", func(t *testing.T) {
		k := check.Kernel(t, c, "typedef struct { int n; float x; float rest[]; } open; kernel void k(global open *o) {}")
		check.OK(t, k.SetArg(0, buffer[intFloat](t, c, 1)))
		check.Fails(t, k.SetArg(0, buffer[floatInt](t, c, 1)), cl.ErrInvalidArgValue, "field X ")
	})
	t.Run("half", func(t *testing.T) {
		if !c.Devices()[0].HasExtension("cl_khr_fp16") {
			t.Skip("needs cl_khr_fp16")
		}
		k := check.Kernel(t, c, "#pragma OPENCL EXTENSION cl_khr_fp16 : enable\nstruct s { half a, b; };\nkernel void k(global struct s *p) {}")
		check.OK(t, k.SetArg(0, buffer[struct{ A, B uint16 }](t, c, 2)))
		check.OK(t, k.SetArg(0, buffer[struct{ A, B cl.Half }](t, c, 2)))
		check.Fails(t, k.SetArg(0, buffer[struct{ A float32 }](t, c, 2)), cl.ErrInvalidArgValue, "field A ")
	})
	t.Run("double", func(t *testing.T) {
		if !c.Devices()[0].HasExtension("cl_khr_fp64") {
			t.Skip("needs cl_khr_fp64")
		}
		k := check.Kernel(t, c, "#pragma OPENCL EXTENSION cl_khr_fp64 : enable\nstruct s { double x; };\nkernel void k(global struct s *p) {}")
		check.OK(t, k.SetArg(0, buffer[struct{ X float64 }](t, c, 2)))
		check.Fails(t, k.SetArg(0, buffer[struct{ X, Y float32 }](t, c, 2)), cl.ErrInvalidArgValue, "a float of 8 bytes")
	})
}

func testPointersAsMembers(t *testing.T, c *cl.Context) {
	type node[Rest any] struct {
		Next uint64
		Rest Rest
	}
	k := check.Kernel(t, c, "struct node { global struct node *next; int n; float x; };\nkernel void k(global struct node *n) {}")
	builds := countBuilds(t)
	check.OK(t, k.SetArg(0, buffer[node[intFloat]](t, c, 2)))
	check.Equal(t, []int32{builds.Load()}, 1)
	if check.Computes() && !core.State(c.Devices()[0]).Faults.BreaksOnPointerConstants {
		check.Fails(t, k.SetArg(0, buffer[node[floatInt]](t, c, 2)), cl.ErrInvalidArgValue, "field Rest.X ")
	}
}

func testMembersInSVMAndPipes(t *testing.T, c *cl.Context) {
	check.NeedResults(t)
	t.Run("SVM", func(t *testing.T) {
		svm := check.Get(memory.NewSVM[misplaced](c, 0, 2))(t)
		check.Fails(t, check.Kernel(t, c, takesParticle).SetArg(0, svm), cl.ErrInvalidArgValue, "field Pos ")
	})
	t.Run("pipe", func(t *testing.T) {
		wrong, right := check.Get(memory.NewPipe[floatInt](c, 2))(t), check.Get(memory.NewPipe[intFloat](c, 2))(t)
		k := check.Kernel(t, c, "typedef struct { int n; atomic_int a; } counter; typedef struct { int n; float x; } s;"+
			"kernel void k(write_only pipe s p, global counter *c) {}", "-cl-std=CL2.0")
		check.OK(t, k.SetArg(0, right))
		check.Fails(t, k.SetArg(0, wrong), cl.ErrInvalidArgValue, "field X ")
		check.OK(t, k.SetArg(1, buffer[struct{ N, A int32 }](t, c, 2)))
	})
}

func TestProbePrintsNothing(t *testing.T) {
	if !check.IsChild() {
		if output := check.RunChild(t); strings.Contains(output, "generated") || strings.Contains(output, "ERROR") {
			t.Errorf("the compiler printed:\n%s", output)
		}
		return
	}
	c, _ := check.Queue(t, nil)
	sampler := map[bool]string{true: "sampler_t", false: "int"}[check.Get(info.DeviceImageSupport.Get(c.Devices()[0]))(t)]
	for _, members := range []string{"int n; union { int i; float f; };", "global int *p;"} {
		k := check.Kernel(t, c, "typedef struct {"+members+"} s; typedef "+sampler+" sampler; _Static_assert(sizeof(s) == 8, \"\");"+
			"kernel void k(global s *p, sampler unused) {}", "-Werror")
		check.OK(t, k.SetArg(0, buffer[struct{ Bits uint64 }](t, c, 2)))
	}
}

// A type that takes no initialiser keeps the check of its size, and the others theirs.
func testMembersThatCannotBeProbed(t *testing.T, c *cl.Context) {
	k := check.Kernel(t, c, "typedef struct { int n; struct {} none; float x; } odd; typedef struct {"+particleMembers+"} particle;\n"+
		"kernel void k(global odd *o, global particle *p) {}")
	check.OK(t, k.SetArg(0, buffer[intFloat](t, c, 2)))
	check.Fails(t, k.SetArg(0, buffer[unpadded](t, c, 2)), cl.ErrInvalidArgValue, "odd has 8 bytes")
	check.NeedResults(t)
	check.Fails(t, k.SetArg(1, buffer[misplaced](t, c, 2)), cl.ErrInvalidArgValue, "field Pos ")
}

func TestMembersAreAskedForOnce(t *testing.T) {
	check.NeedResults(t)
	c, q := check.Queue(t, nil)
	wrong, right := buffer[misplaced](t, c, 2), buffer[particle](t, c, 2)
	// The probe has a queue of its own.
	gate := check.Get(cl.NewUserEvent(c))(t)
	check.OK(t, cl.EnqueueBarrier(q.After(gate)))
	builds, options := countBuilds(t), &program.Options{CacheDir: t.TempDir()}
	for _, want := range []int32{2, 0} {
		k := check.Get(kernel.New(check.Get(program.Build(c, takesParticle, options))(t), "k"))(t)
		check.OK(t, k.Enqueue(q, one, right))
		check.Fails(t, k.Enqueue(q, one, wrong), cl.ErrInvalidArgValue, "field Pos ")
		check.Equal(t, []int32{builds.Swap(0)}, want)
	}
	check.OK(t, gate.Complete())
	check.OK(t, q.Finish())
}

// A launch with another Go type than the last one's looks at that type again.
func TestMembersCostNoAllocation(t *testing.T) {
	c, q := check.Queue(t, nil)
	k, singles, pairs := check.Kernel(t, c, takesParticle), buffer[particle](t, c, 2), buffer[[2]particle](t, c, 1)
	check.NoAllocations(t, q.Device(), func() {
		check.OK(t, k.Enqueue(q, one, singles))
		check.OK(t, k.Enqueue(q, one, pairs))
	})
	check.OK(t, q.Finish())
}

// A probe that fails or computes nothing refuses nothing, leaks nothing and is not remembered.
func TestMembersWhenTheProbeFails(t *testing.T) {
	check.NeedResults(t)
	c, _ := check.Queue(t, nil)
	wrong, short := buffer[misplaced](t, c, 2), buffer[unpadded](t, c, 2)
	options := &program.Options{CacheDir: t.TempDir()}
	build := func() *kernel.Kernel {
		return check.Get(kernel.New(check.Get(program.Build(c, takesParticle, options))(t), "k"))(t)
	}
	for function, result := range map[string]cl.Code{"clEnqueueNDRangeKernel": raw.SUCCESS, "clEnqueueReadBuffer": cl.ErrOutOfResources} {
		k := build()
		t.Run(function, func(t *testing.T) {
			open := 0
			for function, change := range map[string]int{
				"clCreateBuffer": 1, "clCreateKernel": 1, "clCreateCommandQueue": 1, "clCreateProgramWithSource": 1,
				"clReleaseMemObject": -1, "clReleaseKernel": -1, "clReleaseCommandQueue": -1, "clReleaseProgram": -1,
			} {
				check.Intercept(t, function, func(_ []uintptr, next func() uintptr) uintptr {
					open += change
					return next()
				})
			}
			check.Intercept(t, "clCreateKernelsInProgram", func(args []uintptr, next func() uintptr) uintptr {
				open += int(uint32(args[1]))
				return next()
			})
			check.Intercept(t, function, func([]uintptr, func() uintptr) uintptr { return check.Result(result) })
			check.OK(t, k.SetArg(0, wrong))
			check.Fails(t, k.SetArg(0, short), cl.ErrInvalidArgValue, "particle has 32 bytes")
			check.Equal(t, []int{open}, 0)
		})
	}
	check.Fails(t, build().SetArg(0, wrong), cl.ErrInvalidArgValue, "field Pos ")
}
