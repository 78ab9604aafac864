package main

import (
	"github.com/opencl/opencl/cl/raw"
	"github.com/opencl/opencl/internal/compute"
	"github.com/opencl/opencl/internal/hook"
	"github.com/opencl/opencl/internal/testutil/disguise"
)

// program is one that a library asked the driver to build.
type program struct {
	compute.Source
	element string // its type in Go
	use     string // gemm's name for the variant, or algo's function
}

// recorder stands between the libraries and the driver, and notes their programs.
type recorder struct {
	wants    func(element string) bool
	programs []program

	text  string                 // of the program that is about to be built
	built map[string]raw.Program // by text
}

// during runs f, which works on one type of element, and notes the programs that it builds.
//
// To save time, nothing is launched, and the driver builds a text only once: that program
// then stands in for the text with any other flags.
func (r *recorder) during(element string, f func() error) error {
	if !r.wants(element) {
		return nil
	}
	r.built = map[string]raw.Program{}
	defer hook.Install(func(name string, args []uintptr, next func() uintptr) uintptr {
		switch name {
		case "clCreateProgramWithSource":
			r.text = disguise.Source(args)
			if p := r.built[r.text]; p != 0 && raw.RetainProgram(p) == nil {
				return uintptr(p)
			}
		case "clBuildProgram":
			p := raw.Program(args[0])
			r.programs = append(r.programs, program{Source: compute.Source{Text: r.text, Flags: hook.String(args[3])}, element: element})
			if r.built[r.text] == p {
				return uintptr(raw.SUCCESS)
			}
			if raw.RetainProgram(p) == nil { // for the rest of the process
				r.built[r.text] = p
			}
		case "clEnqueueNDRangeKernel":
			return uintptr(raw.SUCCESS)
		}
		return next()
	})()
	return f()
}

// name gives a use to the latest programs, which have none yet.
func (r *recorder) name(use string) {
	for i := len(r.programs) - 1; i >= 0 && r.programs[i].use == ""; i-- {
		r.programs[i].use = use
	}
}

func (p program) String() string { return p.element + " " + p.use + " " + p.Flags }
