package generatedcode

import (
	"flag"
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/opencl/opencl/cl/cltest"
	"github.com/opencl/opencl/internal/testutil/check"
)

var seed = flag.Uint64("seed", 1, "for TestRandomStructs")

// compareOffsets holds each Go struct in samples to the figures that the kernel writes.
const compareOffsets = `package main

import (
	"fmt"; "log"; "reflect"

	"github.com/opencl/opencl/cl"; "github.com/opencl/opencl/cl/kernel"; "github.com/opencl/opencl/cl/memory"
)

func must[T any](v T, err error) T {
	if err != nil { log.Fatal(err) }
	return v
}

func main() {
	var want []uint32
	for _, sample := range samples {
		t := reflect.TypeOf(sample)
		want = append(want, uint32(t.Size()))
		for i := 0; t.Kind() == reflect.Struct && i < t.NumField(); i++ {
			if f := t.Field(i); f.Name != "_" { want = append(want, uint32(f.Offset), uint32(f.Type.Size())) }
		}
	}
	d := must(cl.DefaultDevice())
	c := must(cl.NewContext(d))
	q, out, got := must(cl.NewQueue(c, d, nil)), must(memory.NewBuffer[uint32](c, 0, len(want))), make([]uint32, len(want))
	must(0, must(BuildRandom(c, nil)).EnqueueMeasure(q, kernel.Global(1), out))
	must(0, out.Read(q, 0, got))
	if !reflect.DeepEqual(got, want) { log.Fatalf("the device has %v\nGo has %v", got, want) }
	fmt.Println("equal")
}
`

func TestRandomStructs(t *testing.T) {
	cltest.Device(t)
	check.NeedResults(t)
	m := newModule(t)
	r := &randomTypes{Rand: rand.New(rand.NewPCG(*seed, 0)), types: strings.Fields("char uchar short int uint long float char3 short2 float3 int4 uchar8 float16")}
	args, samples := []string{"random.cl"}, "var samples = []any{"
	for i := range 120 {
		name := fmt.Sprint("s", i)
		r.define(name)
		args, samples = append(args, "-type", name), samples+fmt.Sprintf("S%d{}, ", i)
	}
	source := fmt.Sprintf("%sconstant uint figures[] = {%s};\n", r.source, r.figures) +
		"kernel void measure(global uint *out) { for (int i = 0; i < sizeof figures / 4; i++) out[i] = figures[i]; }\n"
	m.write("random.cl", source)
	m.write("main.go", compareOffsets+samples+"}\n")
	m.clgen(args...)
	if out, err := m.try("run", "."); err != nil || !strings.HasSuffix(out, "equal\n") {
		t.Errorf("seed %d: %v\n%s\n%s", *seed, err, out, source)
	}
}

// randomTypes writes structs and unions, and the expressions for their sizes and offsets.
type randomTypes struct {
	*rand.Rand
	types           []string
	source, figures string
}

// attribute mostly returns none.
func (r *randomTypes) attribute() string {
	aligned := fmt.Sprintf("aligned(%d)", 1<<r.IntN(7))
	if choices := []string{"packed", aligned, aligned, "packed, " + aligned}; r.IntN(5) == 0 {
		return " __attribute__((" + choices[r.IntN(len(choices))] + "))"
	}
	return ""
}

func (r *randomTypes) define(name string) {
	keyword := []string{"union", "struct"}[min(r.IntN(8), 1)]
	r.figures += fmt.Sprintf("\nsizeof(%s), ", name)
	body, count := "", 0
	for range 1 + r.IntN(4) {
		var declarators []string
		for range 1 + r.IntN(5)/4 {
			member := fmt.Sprint("m", count)
			count++
			declarators = append(declarators, member+[]string{"", "", "", "[3]", "[2][1]"}[r.IntN(5)]+r.attribute())
			if keyword == "struct" {
				r.figures += fmt.Sprintf("__builtin_offsetof(%s, %s), sizeof(((%[1]s *)0)->%[2]s), ", name, member)
			}
		}
		typ := r.types[r.IntN(min(len(r.types), 40))] // later ones would grow without bound
		body += fmt.Sprintf("%s %s %s;", r.attribute(), typ, strings.Join(declarators, ", "))
	}
	definition := fmt.Sprintf("typedef %s%s {%s }%s %s;\n", keyword, r.attribute(), body, r.attribute(), name)
	if r.IntN(8) == 0 {
		definition = fmt.Sprintf("#pragma pack(push, %d)\n%s#pragma pack(pop)\n", 1<<r.IntN(4), definition)
	}
	r.source, r.types = r.source+definition, append(r.types, name)
	if r.IntN(10) == 0 { // a typedef may lower an alignment too
		r.source += fmt.Sprintf("typedef int4 %s_vector __attribute__((aligned(%d)));\n", name, 1<<r.IntN(5))
		r.types = append(r.types, name+"_vector")
	}
}
