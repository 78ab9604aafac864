package decl

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"slices"

	"modernc.org/cc/v4"

	"github.com/opencl/opencl/cmd/clgen/internal/source"
)

// Options are the settings of [Read].
type Options struct {
	Macros string   // directives that precede the file
	Types  []string // tags or typedefs to read even if no kernel takes them; the file need not have them
	// Constants are macros to evaluate even if a build could change them. The file need not have them.
	Constants []string
}

// Read returns the declarations of the file at an absolute path.
func Read(files *source.Files, path string, options Options) (p *Program, err error) {
	defer func() {
		if r := recover(); r != nil { // cc panics on some malformed input
			p, err = nil, fmt.Errorf("%s: cannot be read as OpenCL C; does it build? (%v)", path, r)
		}
	}()
	preprocessed, err := preprocess(files, path, options)
	if err != nil {
		return nil, err
	}
	o, err := newOutline(preprocessed.output)
	if err != nil {
		return nil, err
	}
	for _, name := range options.Types {
		if part := cmp.Or(o.declaredBy[name], o.declaredBy[tagKey(name)]); part != nil {
			o.want(part)
		}
	}
	for _, part := range o.parts {
		if part.wanted || part.kernel != nil {
			o.want(part)
		}
	}
	ast, err := translate(o)
	if err != nil {
		return nil, err
	}
	c := &converter{definitions: definitionsOf(ast), files: files, converted: map[any]Type{}, extents: map[Type]extent{}}
	if p, err = c.program(o, options.Types); err != nil {
		return nil, err
	}
	if len(p.Kernels) == 0 {
		return nil, fmt.Errorf("%s defines no kernel; does it need a -D?", path)
	}
	macros := files.Macros(path, slices.Sorted(maps.Keys(preprocessed.sizes)), standardMacros, options.Macros)
	p.Macros, err = c.macros(macros, preprocessed.asked)
	return p, err
}

func (c *converter) program(o *outline, extraTypes []string) (*Program, error) {
	p := &Program{Notes: o.notes}
	defined := map[string]source.Position{}
	for _, part := range o.parts {
		if h := part.kernel; h != nil {
			if at, twice := defined[h.name.text]; twice {
				return nil, fmt.Errorf("%v: kernel %s was already defined at %v", h.name.at, h.name.text, at)
			}
			k, err := c.kernel(o, h)
			if err != nil {
				return nil, err
			}
			p.Kernels, defined[k.Name] = append(p.Kernels, k), h.name.at
		}
	}
	for _, e := range c.enums {
		if o.variables[e.Enumerators()[0].Token.SrcStr()] != nil {
			continue
		}
		t, err := c.convertUnnamed(e)
		if name := c.tagged[identityOf(e)].typedef; err == nil && name != "" {
			t, err = c.typedef(name)
		}
		if err != nil {
			return nil, err
		}
		p.Types = append(p.Types, t)
	}
	for _, name := range extraTypes {
		if found, at := c.lookUp(name); found != nil {
			t, err := c.convert(found)
			if err != nil {
				return nil, locate(at, name, err)
			}
			p.Types, p.Found = append(p.Types, t), append(p.Found, name)
		}
	}
	c.followPointers()
	return p, nil
}

// lookUp returns the type whose typedef or tag is name, or nil.
func (c *converter) lookUp(name string) (cc.Type, source.Position) {
	if t, ok := c.typedefs[name]; ok {
		return t.declarator.Type(), positionOf(t.declarator)
	}
	for _, def := range c.tagged {
		if tag := def.typ.(interface{ Tag() cc.Token }).Tag(); tag.SrcStr() == name {
			return def.typ, def.at
		}
	}
	return nil, source.Position{}
}

func (c *converter) kernel(o *outline, h *heading) (Kernel, error) {
	k := Kernel{
		Name:      h.name.text,
		Comment:   c.files.CommentAbove(h.start.at),
		Prototype: fmt.Sprintf("kernel void %s(%v)", h.name.text, h.params),
	}
	if h.params.String() == "void" {
		return k, nil
	}
	declared := c.kernels[k.Name].Parameters()
	for i, words := range h.params.split(",") {
		if i >= len(declared) || len(words) == 1 {
			return k, fmt.Errorf("%v: kernel %s: the parameter %q needs a type and a name", words[0].at, k.Name, words)
		}
		p, err := c.param(o, declared[i], words)
		if err != nil {
			return k, locate(words[0].at, fmt.Sprintf("kernel %s, parameter %s", k.Name, p.Name), err)
		}
		k.Params = append(k.Params, p)
	}
	return k, nil
}

func (c *converter) param(o *outline, declared *cc.Parameter, words tokens) (p Param, err error) {
	t := declared.Type()
	p.Name = declared.Name()
	for i, word := range words {
		if word.text == "pipe" && words.isQualifier(i) {
			p.Kind = Pipe
			p.Type, err = c.convert(t)
			return p, err
		}
	}
	for name := typedefName(t); name != "" && c.typedefs[name].renames != nil; name = typedefName(c.typedefs[name].renames) {
		if kind, isOpaque := opaqueTypes[name]; isOpaque && c.typedefs[name].builtin {
			p.Kind = kind
			return p, nil
		}
	}
	if pointer, ok := t.Decay().(*cc.PointerType); ok {
		p.Typedef = cmp.Or(typedefName(t), typedefName(t.Undecay()))
		if p.Kind = Pointer; o.isLocal(words, p.Name) {
			p.Kind = Local
		}
		if t = pointer.Elem(); t.Kind() == cc.Void || t.IsIncomplete() {
			return p, nil
		}
	}
	if p.Type, err = c.convert(t); err != nil && p.Kind == Local {
		return Param{Name: p.Name, Kind: Local}, nil // the host only gives its size
	} else if err != nil {
		return p, err
	}
	if p.Kind == Value {
		if err := refuseDeviceScalars(p.Type, map[*Record]bool{}); err != nil {
			return p, err
		}
	}
	switch {
	case isUnnamedRecord(p.Type):
		return p, errors.New("the struct needs a tag, by which its layout can be checked")
	case p.Type.Size() == 0:
		return p, errors.New("its type has no bytes")
	}
	return p, nil
}

// refuseDeviceScalars returns an error if t, which a kernel takes by value, is or holds a bool, a size_t or the like.
func refuseDeviceScalars(t Type, seen map[*Record]bool) error {
	switch t := Underlying(t).(type) {
	case Builtin:
		if t.VariesByDevice() {
			return fmt.Errorf("a kernel cannot take a %s by value, as its size depends on the device; use uint or ulong", t.Name)
		}
	case Array:
		return refuseDeviceScalars(t.Elem, seen)
	case *Record:
		if seen[t] {
			return nil
		}
		seen[t] = true
		for _, m := range t.Members {
			if err := refuseDeviceScalars(m.Type, seen); err != nil && m.Name != "" {
				return fmt.Errorf("member %s: %w", m.Name, err)
			} else if err != nil {
				return err
			}
		}
	}
	return nil
}
