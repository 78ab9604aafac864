package main

import (
	"strings"
	"testing"
)

// The package internal/integration/generatedcode, in the library's module, runs generated code on a device.
func TestDeclarations(t *testing.T) {
	for name, c := range map[string]struct {
		source string
		wants  []string
	}{
		"the manual's": {`typedef float real; typedef struct { real mass; float4 pos; } particle;
			kernel void step(global particle *p, real dt, local float4 *tmp) {}`,
			[]string{"type Real = float32", "type Particle struct { Mass Real _ [12]byte Pos [4]float32 }",
				"func BuildK(c *cl.Context, o *program.Options) (*K, error)",
				"EnqueueStep(t cl.Target, r kernel.Range, p memory.Pointer[Particle], dt Real, tmp kernel.Local[[4]float32]) error"}},
		"halves": {"struct s { char c; half h; half3 v; }; kernel void k(global struct s *p, half h) {}",
			[]string{"C int8 _ [1]byte H cl.Half _ [4]byte V [4]cl.Half // half3 }", "h cl.Half"}},
		"spellings": {"__kernel void k(__global unsigned *a, __constant signed char *restrict b, unsigned long int c, volatile __global int d[8], const short unsigned e) {}",
			[]string{"a memory.Pointer[uint32], b memory.Pointer[int8], c uint64, d memory.Pointer[int32], e uint16"}},
		"typedefs of handles": {`typedef sampler_t s1; typedef s1 s2; typedef global float *floats; typedef local float shared; typedef read_only image3d_t volume;
			kernel void k(s2 s, floats f, shared *l, volume v, queue_t q) {}`,
			[]string{"s *memory.Sampler, f memory.Pointer[float32], l kernel.Local[Shared], v memory.AnyImage, q *cl.Queue"}},
		"a parameter named like a typedef": {"typedef local int *tmp; kernel void k(global int *tmp) {}", []string{"tmp memory.Pointer[int32]"}},
		"a tag and a typedef": {"typedef struct body body_t; struct body { int a; }; kernel void k(global body_t *b) {}",
			[]string{"type Body struct", "type BodyT = Body", "b memory.Pointer[BodyT]"}},
		"an opaque struct":   {"struct secret; kernel void k(global struct secret *s) {}", []string{"s any"}},
		"pointer to pointer": {"kernel void k(global float *global *p) {}", []string{"p memory.Pointer[uint64]", "CLGEN_SIZE(global void *, 8)"}},
		"atomics":            {"struct s { char c; atomic_uint n; }; kernel void k(global struct s *p) {}", []string{"_ [3]byte N uint32", "(struct s){0, 0, (void)0}"}},
		"a flexible array":   {"struct s { int n; float rest[]; }; kernel void k(global struct s *p) {}", []string{"N int32 // rest, at byte 4, has no size. }"}},
		"many alignments":    {"struct s { char a __attribute__((aligned(8))) " + strings.Repeat("__attribute__((aligned(4))) ", 50) + "; }; kernel void k(global struct s *p) {}", []string{"A int8 _ [7]byte }"}},
		"aligned alone":      {"struct __attribute__((aligned)) s { int aligned; }; kernel void k(global struct s *p, int aligned) {}", []string{"Aligned int32 _ [12]byte }"}},
		"names of OpenCL C 2.0": {"struct s { int pipe; int generic; }; kernel void k(global struct s *pipe, int generic) {}",
			[]string{"Pipe int32 Generic int32", "pipe memory.Pointer[S], generic int32"}},
		"types of OpenCL C 2.0": {"typedef struct { int head, tail; } queue_t; typedef long atomic_int; typedef atomic_uint count; kernel void k(global queue_t *q, queue_t v, global atomic_int *a, global count *c) {}",
			[]string{"q memory.Pointer[QueueT], v QueueT,", "type AtomicInt = int64", "type Count = uint32"}},
		"a type in a variable": {"constant struct s { int a; } table[] = {{1}, {M_PI_F}}; kernel void k(struct s v) {}", []string{"v S"}},
		"what no kernel takes": {"typedef vendor_type t; struct s { t x : 3; }; void (^b)(void) = ^{}; kernel void k(int n) { t x = (float2)(1, 2).x; }",
			[]string{"n int32", "!type S"}},
		"a local's type":           {"struct s { int a; }; kernel void k(local struct s *p) {}", []string{"type S struct", "p kernel.Local[S]"}},
		"a local without a layout": {"struct s { long long a; }; kernel void k(local void *v, local struct s *p) {}", []string{"v kernel.LocalMem, p kernel.LocalMem"}},
		"a prototype":              {"kernel void k(int n); kernel void declared(int n); kernel void k(int n) {}", []string{"EnqueueK", "!EnqueueDeclared"}},
		"pasted keywords":          {"#define CAT_(a, b) a##b\n#define CAT(a, b) CAT_(a, b)\nkernel void CAT(my_, kernel)(int n) {}", []string{"EnqueueMyKernel"}},
		"attributes":               {"__kernel_exec(64, float4) void a(int n) {} void __attribute__((vec_type_hint(int))) kernel b(int n) __attribute__((x)) {}", []string{"EnqueueA", "EnqueueB"}},
		"doubles by default":       {"#ifdef cl_khr_fp64\nkernel void k(double d) {}\n#endif", []string{"d float64", "kernel.Double(d)"}},
		"an enum's expressions": {"struct s { int a; float4 b; }; enum { A = 'a', B, C = sizeof(struct s) + B, D = -INT_MAX - 1 }; kernel void k() {}",
			[]string{"A = 97 B = 98 C = 130 D = -2147483648"}},
		"variables as lengths": {`typedef uchar u8; constant int N = 4, M = N + 1; static __constant const u8 W = 258; const unsigned long L = sizeof(float4); enum { E = M * 2 };
			struct s { int N; char a[N], b[2 * M], c[W], d[E]; char e __attribute__((aligned(L * 2))); }; kernel void k(global struct s *p, global int (*rows)[N]) {}`,
			[]string{"N int32 A [4]int8 B [10]int8 C [2]int8 D [10]int8 _ [2]byte E int8 _ [31]byte", "rows memory.Pointer[[4]int32]", "E = 10", "!N = 4"}},
		"variables named like parameters": {"constant int n = 1 / 0, m = CLK_R; constant float dt = 0.5f; kernel void k(int n, int m, float dt) {}", []string{"n int32, m int32, dt float32"}},
		"floats in integers":              {"constant int N = 2.5f * 2; enum { A = (int)(M_PI_F * 100), B = N }; kernel void k() {}", []string{"A = 314 B = 5"}},
		"a union": {"union u {\nfloat f; // A weight.\nint set_f; struct { char a, b; }; int none[0]; }; kernel void k(union u v) {}",
			[]string{"type U [4]byte", "member f. // // A weight. func (u U) F() (v float32)", "func (u *U) SetF_(v float32)", "func (u U) SetF() (v int32)", "func (u *U) SetB(v int8)", "!None()"}},
		"a union's member and a field": {"struct s { int F; union { float f; int i; }; }; kernel void k(struct s v) {}", []string{"F int32 FOrI [4]byte", "func (u S) F_() (v float32)"}},
		"long names": {"struct material { union { int lambertian, dielectric, conductor; struct { union { struct { int a; } coefficients; } anisotropic; } subsurface; }; }; kernel void k(struct material v) {}",
			[]string{"LambertianUnion [4]byte", "Subsurface() (v MaterialSubsurface)", "Anisotropic MaterialSubsurfaceAnisotropic", "Coefficients() (v MaterialCoefficients)"}},
		"Go's case": {"struct s { int inv_mass, posX, RGB_to_XYZ, m1_2, m12, größe; }; kernel void k(struct s N, int RGBValue, int _n) {}",
			[]string{"InvMass int32 PosX int32 RgbToXyz int32 M1_2 int32 M12 int32 Größe int32", "n S, rgbValue int32, n_ int32"}},
	} {
		t.Run(name, func(t *testing.T) {
			inFolder(t, files{"k.cl": c.source})
			code, _ := generate(t, "k_cl.go", "k.cl")
			has(t, code, c.wants...)
		})
	}
}

func TestPredefinedMacros(t *testing.T) {
	for condition, flags := range map[string]string{
		"FLT_MANT_DIG == 24 && DBL_MANT_DIG == 53 && FLT_MIN_EXP == -125 && FLT_RADIX == 2":   "",
		"defined(M_PI_F) && defined(FLT_MAX) && defined(NAN) && defined(CLK_LOCAL_MEM_FENCE)": "",
		"__STDC_VERSION__ == 199901 && defined(NULL) && !defined(HALF_DIG)":                   "",
		"HALF_MANT_DIG == 11 && defined(M_PI_H) && !defined(HALF_DIG)":                        "-Dcl_khr_fp16 -UHALF_DIG",
		"__opencl_c_images && !defined(__opencl_c_fp64)":                                      "-D__OPENCL_C_VERSION__=300 -Ucl_khr_fp64",
	} {
		inFolder(t, files{"k.cl": "#if !(" + condition + ")\n#error the wrong branch\n#endif\n" + good})
		generate(t, "k_cl.go", append(strings.Fields(flags), "k.cl")...)
	}
}

func TestEnumThatOnlyADriverKnows(t *testing.T) {
	inFolder(t, files{"k.cl": "enum { OURS = 1 };\nenum { FENCE = CLK_LOCAL_MEM_FENCE, NEXT };\nenum { AFTER = NEXT };\nkernel void k(int n) {}"})
	code, messages := generate(t, "k_cl.go", "k.cl")
	has(t, code, "Ours = 1", "!Fence", "!After")
	has(t, messages, "k.cl:2: the enum of FENCE is left out, as it depends on CLK_LOCAL_MEM_FENCE", "k.cl:3: the enum of AFTER")
}

func TestComments(t *testing.T) {
	const k = "\nkernel void k(int n) {}"
	for source, want := range map[string]string{
		"// One.\n// Two." + k:                           "// // One. // Two. func",
		"/** One.\n *\n * Two.\n */" + k:                 "// // One. // // Two. func",
		"/*\n  One.\n  Two.\n*/" + k:                     "// // One. // Two. func",
		"//////\n/// One.\n//////" + k:                   "// // One. func",
		"// One.\n__attribute__((x))" + k:                "// // One. func",
		"// A licence.\n" + k:                            "func",
		"constant int a = 1; /* About a. */" + k:         "func",
		"/* About a. */ constant int a = 1; /* a */" + k: "func",
		"//go:generate rm x\n// +build none" + k:         `// // go:generate rm x // "+build none" func`,
		"// caf\xe9 `x`" + k:                             "// // caf\ufffd `x` func",
	} {
		inFolder(t, files{"k.cl": source})
		code, _ := generate(t, "k_cl.go", "k.cl")
		has(t, code, "// EnqueueK launches the kernel k. "+want, "!//go:build")
	}

	inFolder(t, files{"k.cl": "// A pair.\nstruct s {\n// Above.\nint a;\nint b; /* Beside. */\n};\n// Not a member's.\nstruct o { struct s x; };\nkernel void k(struct o v) {}"})
	code, _ := generate(t, "k_cl.go", "k.cl")
	has(t, code, "// A pair. type S struct { // Above. A int32 B int32 // Beside. }", "type O struct { X S }")
}
