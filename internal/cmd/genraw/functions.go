package main

import (
	"fmt"
	"log"
	"slices"
	"strings"

	"github.com/opencl/opencl/internal/cmd/internal/registry"
)

// startsCompiler lists the calls in which a driver may start LLVM, and with it
// take over signals.
var startsCompiler = []string{
	"clGetPlatformIDs", "clGetDeviceIDs", "clCreateContext", "clCreateContextFromType",
	"clCreateProgramWithBinary", "clCreateProgramWithIL", "clBuildProgram", "clCompileProgram", "clLinkProgram",
}

func (g *generator) functions() (core, extensions string) {
	type file struct {
		names, funcs strings.Builder
		count        int
	}
	var coreFile, extensionFile file
	for _, c := range g.Commands {
		if err := g.checkABI(c); err != nil {
			log.Fatalf("%s: %v", c.Proto.Name, err)
		}
		f, receiver, table := &coreFile, "", "library"
		if g.origins[c.Proto.Name].Number == "" {
			f, receiver, table = &extensionFile, "(x *Extensions)", "x"
		}
		fmt.Fprintf(&f.names, "{%q, %q},\n", c.Proto.Name, g.origin(c.Proto.Name))
		f.funcs.WriteString(g.function(c, receiver, fmt.Sprintf("%s.entry(%d)", table, f.count)))
		f.count++
	}
	const layout = "import \"unsafe\"\n\nvar %s = [...]symbol{\n%s}\n\n%s"
	return fmt.Sprintf(layout, "coreSymbols", &coreFile.names, &coreFile.funcs),
		fmt.Sprintf(layout, "extensionSymbols", &extensionFile.names, &extensionFile.funcs)
}

// checkABI refuses a prototype that purego.SyscallN would call wrongly. It
// passes integer words only, and gives each stack argument eight bytes where
// darwin/arm64 packs them.
func (g *generator) checkABI(c registry.Command) error {
	const registers = 8
	for i, p := range c.Params {
		t := g.goType(p)
		if strings.HasPrefix(t, "float") {
			return fmt.Errorf("%s is a floating-point number", p.Name)
		}
		if i > registers && is32Bits(t) && is32Bits(g.goType(c.Params[i-1])) {
			return fmt.Errorf("%s shares a stack slot on darwin/arm64", p.Name)
		}
	}
	return nil
}

func is32Bits(goType string) bool { return goType == "uint32" || goType == "int32" }

func (g *generator) function(c registry.Command, receiver, entry string) string {
	var params []string
	args := []string{entry}
	method := "value"
	for _, p := range c.Params {
		name, t := paramName(p.Name), g.goType(p)
		switch {
		case p.Name == "errcode_ret":
			method = "create"
			continue
		case t == "uintptr":
			args = append(args, name)
		case t == "unsafe.Pointer":
			args = append(args, "f.pointer("+name+")")
		case t[0] == '*':
			args = append(args, "f.pointer(unsafe.Pointer("+name+"))")
		default:
			args = append(args, "uintptr("+name+")")
		}
		params = append(params, name+" "+t)
	}

	list := strings.Join(args, ", ")
	results, body := "error", ""
	switch result := g.goType(c.Proto); result {
	case "int32":
		body = "return f.status(" + list + ")"
	case "":
		body = "_, err := f.value(" + list + ")\nreturn err"
	default:
		conversion := strings.Replace(result, "unsafe.Pointer", "address", 1)
		results = "(" + result + ", error)"
		body = fmt.Sprintf("r, err := f.%s(%s)\nreturn %s(r), err", method, list, conversion)
	}
	body = "f := newFrame()\n" + body
	if slices.Contains(startsCompiler, c.Proto.Name) {
		body = "defer restoreSignals(saveSignals())\n" + body
	}
	name := strings.TrimPrefix(c.Proto.Name, "cl")
	return fmt.Sprintf("// %s calls %s (%s).\nfunc %s %[1]s(%[5]s) %s {\n%s\n}\n\n",
		name, c.Proto.Name, g.origin(c.Proto.Name), receiver, strings.Join(params, ", "), results, body)
}

func paramName(c string) string {
	first, rest, _ := strings.Cut(c, "_")
	return first + registry.GoName(rest)
}
