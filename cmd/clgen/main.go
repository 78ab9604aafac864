// Clgen writes a Go file for OpenCL C programs: their sources and headers, their structs
// and enums, and a typed method for each kernel. It needs no driver and no C compiler.
//
//	//go:generate go tool clgen -D TILE=16 -I include particles.cl
//
// writes particles_cl.go, which has BuildParticles. The manual is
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

func main() { os.Exit(run(os.Args[1:], os.Stderr)) }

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
