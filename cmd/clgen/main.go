// Clgen writes a Go file for OpenCL C programs: their structs, enums and numeric macros,
// and a typed method for each kernel. It embeds their sources and headers.
// It needs no driver and no C compiler. Add it to a module with
//
//	go get -tool github.com/opencl/opencl/cmd/clgen
//
// Given particles.cl,
//
//	typedef struct { float mass; float3 pos; } particle;
//	kernel void step(global particle *p, float dt, local float4 *tmp) { … }
//
// and this line in a Go file beside it,
//
//	//go:generate go tool clgen particles.cl
//
// go generate writes particles_cl.go, which declares:
//
//	type Particle struct{ Mass float32; _ [12]byte; Pos [4]float32 }
//	func BuildParticles(c *cl.Context, o *program.Options) (*Particles, error)
//	func (*Particles) EnqueueStep(t cl.Target, r kernel.Range, p memory.Pointer[Particle], dt float32, tmp kernel.Local[[4]float32]) error
//	func (*Particles) Close() error
//
// For t pass a queue, for r a kernel.Global(n), and for p a *memory.Buffer[Particle]. An int of
// OpenCL C is an int32. For tmp pass the number of elements.
//
// Commit the file and the sources. An edit to a kernel's body takes effect at the next go build.
// After one to a type, a constant or a parameter, BuildParticles fails until go generate has run.
//
// The flags -D, -U and -I are a C compiler's, and go tool clgen -h lists the others. The manual is
// https://github.com/opencl/opencl/blob/main/docs/clgen.md.
package main

import (
	"errors"
	"flag"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"strings"

	"github.com/opencl/opencl/cmd/clgen/internal/gen"
)

func main() {
	go watchMemory()
	os.Exit(run(os.Args[1:], os.Stderr))
}

// run returns the exit status.
func run(args []string, stderr io.Writer) int {
	dir, err := os.Getwd()
	report := func(message any) { // with the paths that a user would type
		fmt.Fprintln(stderr, "clgen:", strings.ReplaceAll(fmt.Sprint(message), dir+string(filepath.Separator), ""))
	}
	if err != nil {
		fmt.Fprintln(stderr, "clgen:", err)
		return 1
	}
	config, err := parseFlags(dir, args, stderr)
	if errors.Is(err, flag.ErrHelp) {
		return 0
	} else if err != nil {
		return 2 // the flag set has said why
	}
	code, notes, err := gen.Generate(config)
	if err == nil {
		err = gen.Write(config.Output, code)
	}
	if err != nil {
		report(err)
		return 1
	}
	for _, note := range notes {
		report(note)
	}
	return 0
}
