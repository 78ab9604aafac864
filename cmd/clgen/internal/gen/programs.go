package gen

import (
	"cmp"
	"fmt"
	"strings"

	"github.com/opencl/opencl/cmd/clgen/internal/decl"
)

// program is the Go form of a .cl file, for the template.
type program struct {
	Type    string
	File    string // its name among the embedded files
	Source  string // the name of the constant that holds Text
	Text    string
	Kernels []method
}

// method is the Go form of a kernel.
type method struct {
	CName, Field, Name string
	CParams            []string
	Comment            string
	Receiver           string
	Params, Args       string
}

// maxListLength is the length above which a list of parameters or arguments is written one to a line.
const maxListLength = 100

func (g *generator) methods(p *decl.Program) []method {
	members := scope{"Close": true, "Program": true}
	methods := make([]method, len(p.Kernels))
	for i, k := range p.Kernels { // first, so that no field takes a method's name
		methods[i] = g.method(k, members.claim("Enqueue"+exported(k.Name)))
	}
	for i, k := range p.Kernels {
		methods[i].Field = members.claim(exported(k.Name), exported(k.Name)+"Kernel")
	}
	return methods
}

func (g *generator) method(k decl.Kernel, name string) method {
	cl, kernel := g.imports.use("cl"), g.imports.use("kernel")
	locals := scope{cl: true, kernel: true, "nil": true}
	var cParams, params, args []string
	for _, p := range k.Params {
		name := locals.claim(unexported(cmp.Or(p.Name, "arg")))
		typ, arg := g.param(p, name)
		cParams, params, args = append(cParams, p.Name), append(params, name+" "+typ), append(args, arg)
	}
	target, size := locals.claim("t", "target"), locals.claim("r", "size")
	return method{
		CName: k.Name, CParams: cParams, Name: name, Receiver: locals.claim("p", "prog"),
		Comment: comment([]string{fmt.Sprintf("%s launches the kernel %s.", name, k.Name)}, k.Comment),
		Params:  list(fmt.Sprintf("%s %s.Target, %s %s.Range", target, cl, size, kernel), params),
		Args:    list(target+", "+size, args),
	}
}

func list(first string, rest []string) string {
	items := append([]string{first}, rest...)
	if line := strings.Join(items, ", "); len(line) <= maxListLength {
		return line
	}
	return "\n" + strings.Join(items, ",\n") + ",\n"
}

// param returns the Go type of p, and the argument for Kernel.Enqueue from a variable of it.
func (g *generator) param(p decl.Param, variable string) (typ, arg string) {
	if p.Type != nil { // also for a pipe, which the host makes of that type
		typ = g.types.declare(p.Type)
	}
	switch p.Kind {
	case decl.Pointer:
		if p.Type == nil {
			return "any", variable
		}
		return fmt.Sprintf("%s.Pointer[%s]", g.imports.use("memory"), typ), variable
	case decl.Local:
		if p.Type == nil {
			return g.imports.use("kernel") + ".LocalMem", variable
		}
		return fmt.Sprintf("%s.Local[%s]", g.imports.use("kernel"), typ), variable
	case decl.Image:
		return g.imports.use("memory") + ".AnyImage", variable
	case decl.Sampler:
		return "*" + g.imports.use("memory") + ".Sampler", variable
	case decl.Pipe:
		return "*" + g.imports.use("memory") + ".Pipe", variable
	case decl.Queue:
		return "*" + g.imports.use("cl") + ".Queue", variable
	}
	if b, _ := decl.Underlying(p.Type).(decl.Builtin); b.Name == "double" {
		// Enqueue accepts a plain float64 only if the driver reports the parameter's type. A Double always works.
		return typ, fmt.Sprintf("%s.Double(%s)", g.imports.use("kernel"), variable)
	}
	return typ, variable
}
