// Package gen writes the Go file for OpenCL C programs: their types, a method for each
// kernel, their sources, and the assertions by which a device confirms the rest.
package gen

import (
	"cmp"
	"fmt"
	"go/token"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/opencl/opencl/cmd/clgen/internal/decl"
	"github.com/opencl/opencl/cmd/clgen/internal/source"
)

// Config is a run of clgen. Its paths are absolute.
type Config struct {
	Inputs      []string // each is a program
	Output      string
	Package     string // "" for that of the Go files beside Output, or else main
	Prefix      string // for each exported name in the package
	Macros      Macros
	IncludeDirs []string
	Types       []string // to declare though no kernel takes them
	Constants   []string // macros to declare though a build could change them
}

// generator is the state of a run.
type generator struct {
	Config
	scope   scope
	imports *imports
	types   *typeWriter

	// othersMacros are the Go names of macros in the package's other generated files. Anything here may take such a
	// name, except another macro.
	othersMacros []string
}

// Generate returns the text of the output, and notes on what a user may not expect of it.
func Generate(c Config) (code []byte, notes []string, err error) {
	if err := c.check(); err != nil {
		return nil, nil, err
	}
	files := &source.Files{IncludeDirs: c.IncludeDirs}
	var programs []*decl.Program
	for _, input := range c.Inputs {
		p, err := decl.Read(files, input, decl.Options{Macros: c.Macros.directives(false), Types: c.Types, Constants: c.Constants})
		if err != nil {
			return nil, nil, err
		}
		programs, notes = append(programs, p), append(notes, p.Notes...)
	}
	for _, name := range c.Types {
		if !slices.ContainsFunc(programs, func(p *decl.Program) bool { return slices.Contains(p.Found, name) }) {
			return nil, nil, fmt.Errorf("-type %s: no file defines such a tag or typedef", name)
		}
	}
	for _, name := range c.Constants {
		defines := func(p *decl.Program) bool {
			return slices.ContainsFunc(p.Macros, func(m decl.Macro) bool { return m.Name == name })
		}
		if !slices.ContainsFunc(programs, defines) {
			return nil, nil, fmt.Errorf("-const %s: no file defines such a macro", name)
		}
	}
	tree, err := files.Tree()
	if err != nil {
		return nil, nil, err
	}
	near, err := readNeighbours(c.Output, c.Package)
	if err != nil {
		return nil, nil, err
	}
	var g *generator
	f := new(file)
	for range 2 { // the first round only finds out which types are still shared with other files
		g = newGenerator(c, near, near.taken(f.Borrowed))
		if f, err = g.file(programs, files, tree, near); err != nil {
			return nil, nil, err
		}
	}
	code, err = f.render()
	return code, append(notes, g.types.notes...), err
}

func (c *Config) check() error {
	switch {
	case !strings.HasSuffix(c.Output, ".go"):
		return fmt.Errorf("-o %s: the name must end in .go", c.Output)
	case c.Package != "" && (!token.IsIdentifier(c.Package) || c.Package == "_"):
		return fmt.Errorf("-package %q: not a Go identifier", c.Package)
	case c.Prefix != "" && (!token.IsIdentifier(c.Prefix) || !token.IsExported(c.Prefix)):
		return fmt.Errorf("-prefix %q: not a Go identifier that starts with a capital", c.Prefix)
	}
	for _, name := range c.Constants {
		if !macroName.MatchString(name) {
			return fmt.Errorf("-const %q: not a macro's name", name)
		}
	}
	for _, dir := range c.IncludeDirs {
		if info, err := os.Stat(dir); err != nil || !info.IsDir() {
			return fmt.Errorf("-I %s: no such folder", dir)
		}
	}
	return nil
}

func newGenerator(c Config, near *neighbours, taken scope) *generator {
	g := &generator{Config: c, scope: taken}
	for _, name := range near.macros {
		if taken[name] {
			g.othersMacros = append(g.othersMacros, name)
			delete(taken, name)
		}
	}
	g.imports = &imports{g.scope, map[string]string{}}
	g.types = &typeWriter{
		prefix: c.Prefix, scope: g.scope, imports: g.imports, neighbours: near,
		known: map[decl.Type]goType{}, markers: map[string]marker{},
	}
	return g
}

// Stem returns the name of a file without its folder and its extension.
func Stem(path string) string { return strings.TrimSuffix(filepath.Base(path), filepath.Ext(path)) }

// claimPrograms reserves the names of the programs' types and Build functions. Those are never renamed, so a clash is
// an error.
func (g *generator) claimPrograms(near *neighbours) (types []string, err error) {
	for _, input := range g.Inputs {
		name := g.Prefix + exported(Stem(input))
		for _, taken := range []string{name, "Build" + name} {
			if g.scope[taken] {
				owner := cmp.Or(near.fileOf[taken], "another of the files")
				return nil, fmt.Errorf("%s needs the name %s, which %s has; rename one, or use -prefix", input, taken, owner)
			}
			g.scope[taken] = true
		}
		types = append(types, name)
	}
	return types, nil
}

func (g *generator) file(programs []*decl.Program, files *source.Files, tree *source.Tree, near *neighbours) (*file, error) {
	typeNames, err := g.claimPrograms(near)
	if err != nil {
		return nil, err
	}
	stem := unexported(typeNames[0])
	f := &file{
		Header: header, Package: cmp.Or(near.pkg, "main"), Imports: g.imports,
		Flags: includeFlags(tree), IncludePattern: includePattern(files.IncludeMacros()),
		BuildFunc: g.scope.claim(stem + "Program"), KernelFunc: g.scope.claim(stem + "Kernel"), FilesVar: g.scope.claim(stem + "Files"),
		ReadFunc: g.scope.claim(stem + "Headers"), SumFunc: g.scope.claim(stem + "Sum"), OriginalFunc: g.scope.claim(stem + "Original"),
	}
	if g.types.notes, err = g.addFiles(f, tree, stem); err != nil {
		return nil, err
	}
	macros := tree.Macros()
	for i, p := range programs {
		g.types.program = typeNames[i]
		name := tree.Name(g.Inputs[i])
		f.Programs = append(f.Programs, program{
			Type: typeNames[i], File: name, Kernels: g.methods(p),
			Source: g.scope.claim(unexported(typeNames[i]) + "Source"),
			Text:   fmt.Sprintf("%s#include \"%s\"\n%s", g.Macros.directives(true), name, checks(p, macros)),
		})
		for _, t := range p.Types {
			g.types.declare(t)
		}
	}
	g.declareMacros(programs, typeNames)
	f.Declarations, f.Own, f.Borrowed = g.types.declarations, g.types.own, g.types.borrowed
	return f, nil
}

// includeFlags returns a -I flag, followed by a space, for each of the tree's include folders.
func includeFlags(tree *source.Tree) (flags string) {
	for _, dir := range tree.IncludeDirs {
		if strings.ContainsAny(dir, " \t'") {
			dir = `"` + dir + `"`
		}
		flags += "-I " + dir + " "
	}
	return flags
}
