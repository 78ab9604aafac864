package program_test

import (
	"errors"
	"fmt"
	"log"
	"strings"
	"testing/fstest"

	"github.com/opencl/opencl/cl"
	"github.com/opencl/opencl/cl/info"
	"github.com/opencl/opencl/cl/program"
)

func ExampleBuildFS() {
	dev := must(cl.DefaultDevice())
	ctx := must(cl.NewContext(dev))
	defer ctx.Close()

	// An embed.FS serves as well.
	sources := fstest.MapFS{
		"kernels/fill.cl": {Data: []byte("#include \"value.h\"\nkernel void fill(global int *x) { *x = VALUE; }")},
		"kernels/value.h": {Data: []byte("#define VALUE (BASE + 1)")},
	}
	prog := must(program.BuildFS(ctx, sources, "kernels/fill.cl", &program.Options{Flags: "-DBASE=41"}))
	defer prog.Close()
	fmt.Println(must(info.ProgramNumKernels.Get(prog)))
	// Output: 1
}

func ExampleBuildError() {
	dev := must(cl.DefaultDevice())
	ctx := must(cl.NewContext(dev))
	defer ctx.Close()

	_, err := program.Build(ctx, `kernel void k(global int *x) { *x = nope; }`, nil)
	var failure *program.BuildError
	if errors.As(err, &failure) {
		fmt.Println(failure.Err)
		fmt.Println(strings.Contains(failure.Logs[0].Text, "nope"))
	}
	// Output:
	// clBuildProgram: CL_BUILD_PROGRAM_FAILURE (-11)
	// true
}

// must and try keep the examples short; a program would return the error.
func must[T any](v T, err error) T {
	try(err)
	return v
}

func try(err error) {
	if err != nil {
		log.Fatal(err)
	}
}
