package decl

import (
	"errors"
	"fmt"
	"math/big"

	"modernc.org/cc/v4"

	"github.com/opencl/opencl/cmd/clgen/internal/source"
)

// converter turns cc's types into this package's, each once.
type converter struct {
	*definitions
	files     *source.Files
	converted map[any]Type // by identity, or by a typedef's name
	extents   map[Type]extent
	depth     int       // how many calls of convert are in progress
	pointees  []pointee // converted last, since they may lead back to a struct that is still being converted
}

type pointee struct {
	address *Address
	typ     cc.Type
}

func typedefName(t cc.Type) string {
	if d := t.Typedef(); d != nil {
		return d.Name()
	}
	return ""
}

// convert returns t, or says why a host cannot lay it out.
func (c *converter) convert(t cc.Type) (Type, error) {
	if c.depth > maxTypeDepth {
		return nil, errTooDeep
	}
	c.depth++
	converted, err := c.convertUnlimited(t)
	c.depth--
	if err != nil {
		return nil, err
	}
	return converted, c.checkExtent(converted)
}

func (c *converter) convertUnlimited(t cc.Type) (Type, error) {
	for _, attribute := range []string{"ext_vector_type", "vector_size", "mode"} {
		if a := t.Attributes(); a != nil && (a.IsAttrSet(attribute) || a.IsAttrSet("__"+attribute+"__")) {
			return nil, fmt.Errorf("the attribute %s is not part of OpenCL C; use a built-in type, such as float4", attribute)
		}
	}
	name := typedefName(t)
	if c.typedefs[name].builtin {
		if b, ok := namedTypes[name]; ok {
			return b, nil
		}
		return nil, fmt.Errorf("%s can only be a kernel's parameter", name)
	}
	if name != "" {
		return c.typedef(name)
	}
	return c.convertUnnamed(t)
}

func (c *converter) convertUnnamed(t cc.Type) (Type, error) {
	if known := c.converted[identityOf(t)]; known != nil {
		return known, nil
	}
	if t.Size() > maxSize {
		return nil, fmt.Errorf("a type of %d bytes is too large", t.Size())
	}
	switch t := t.(type) {
	case *cc.ArrayType:
		if t.IsVLA() {
			return nil, fmt.Errorf("the length %s is not a constant expression", cc.NodeSource(t.SizeExpression()))
		}
		elem, err := c.convert(t.Elem())
		if err == nil && t.Len() > maxSize/max(elem.Size(), 1) { // the size may have overflowed
			err = fmt.Errorf("an array of %d elements of %d bytes is too large", t.Len(), elem.Size())
		}
		return Array{elem, max(t.Len(), 0)}, err
	case *cc.PointerType:
		a := new(Address)
		c.pointees = append(c.pointees, pointee{a, t.Elem()})
		return a, nil
	case record:
		return c.record(t)
	case *cc.EnumType:
		return c.enum(t)
	}
	if b, ok := keywordTypes[t.Kind()]; ok {
		return b, nil
	}
	return nil, fmt.Errorf("OpenCL C gives %v no layout", t.Kind())
}

// followPointers converts the types that pointers in memory point to, for a host that builds linked structures in SVM.
// Not every host does, so a type that cannot be converted is no error.
func (c *converter) followPointers() {
	for ; len(c.pointees) > 0; c.pointees = c.pointees[1:] {
		next := c.pointees[0]
		if t, err := c.convert(next.typ); err == nil && !isUnnamedRecord(t) {
			next.address.To = t
		}
	}
}

func isUnnamedRecord(t Type) bool {
	if a, ok := t.(Array); ok {
		return isUnnamedRecord(a.Elem)
	}
	r, ok := t.(*Record)
	return ok && r.Name == ""
}

func (c *converter) typedef(name string) (t Type, err error) {
	if known := c.converted[name]; known != nil {
		return known, nil
	}
	def := c.typedefs[name]
	if def.renames != nil {
		t, err = c.convert(def.renames)
	} else {
		t, err = c.convertUnnamed(def.declarator.Type())
	}
	if err != nil {
		return nil, err
	}
	if isUnnamedRecord(t) {
		return nil, fmt.Errorf("the struct in %s needs a tag, by which its layout can be checked", name)
	}
	c.converted[name] = &Typedef{Named{name, name, c.files.CommentAbove(def.at)}, t}
	return c.converted[name], nil
}

func (c *converter) named(t cc.Type, keyword string, tag cc.Token) (Named, source.Position) {
	def := c.tagged[identityOf(t)]
	if def == nil { // as in a parameter list
		def = &definition{nested: true}
	}
	n := Named{Name: def.typedef, Spelling: def.typedef}
	if name := tag.SrcStr(); name != "" {
		n.Name, n.Spelling = name, keyword+" "+name
	}
	if !def.nested {
		n.Comment = c.files.CommentAbove(def.at)
	}
	return n, def.at
}

// comments returns the comments of the member or enumerator at p, and sets *before to p. If p is on the same line as
// *before, the comments belong to the earlier declaration, and it returns none.
func (c *converter) comments(p source.Position, before *source.Position) (above []string, beside string) {
	if p == *before {
		return nil, ""
	}
	*before = p
	return c.files.CommentAbove(p), c.files.CommentBeside(p)
}

func (c *converter) record(t record) (Type, error) {
	r, keyword := &Record{Bytes: t.Size()}, "struct"
	if t.Kind() == cc.Union {
		r.Union, keyword = true, "union"
	}
	var line source.Position
	if r.Named, line = c.named(t, keyword, t.Tag()); t.IsIncomplete() {
		return nil, fmt.Errorf("%s is not defined", r.Spelling)
	}
	for i := range t.NumFields() {
		f := t.FieldByIndex(i)
		m, at := Member{Name: f.Name(), Offset: f.Offset()}, line
		if d := f.Declarator(); d != nil {
			at = positionOf(d)
			m.Comment, m.Remark = c.comments(at, &line)
		}
		if f.IsBitfield() {
			return nil, &locatedError{at, fmt.Errorf("member %s: OpenCL C has no bit-fields; use an integer and masks", f.Name())}
		}
		var err error
		if m.Type, err = c.convert(f.Type()); err != nil {
			return nil, locate(at, "member "+f.Name(), err)
		}
		if m.Name == "" && !isUnnamedRecord(m.Type) {
			return nil, &locatedError{at, fmt.Errorf("%s has a member without a name", keyword)}
		}
		r.Members = append(r.Members, m)
	}
	if len(r.Members) > 0 {
		c.converted[identityOf(t)] = r
	}
	return r, nil
}

func (c *converter) enum(t *cc.EnumType) (Type, error) {
	e := new(Enum)
	var line source.Position
	if e.Named, line = c.named(t, "enum", t.Tag()); identityOf(t) == nil {
		return nil, fmt.Errorf("%s is not defined", e.Spelling)
	}
	e.Base = keywordTypes[t.UnderlyingType().Kind()]
	for _, enumerator := range t.Enumerators() {
		k := Constant{Name: enumerator.Token.SrcStr()}
		switch v := enumerator.Value().(type) {
		case cc.Int64Value:
			k.Value = big.NewInt(int64(v))
		case cc.UInt64Value:
			k.Value = new(big.Int).SetUint64(uint64(v))
		default:
			return nil, &locatedError{positionOf(enumerator), fmt.Errorf("cannot work out the value of %s", k.Name)}
		}
		k.Comment, k.Remark = c.comments(positionOf(enumerator), &line)
		e.Constants = append(e.Constants, k)
	}
	c.converted[identityOf(t)] = e
	return e, nil
}

// locatedError is an error with the line to mend.
type locatedError struct {
	at  source.Position
	err error
}

func (e *locatedError) Error() string { return fmt.Sprintf("%v: %v", e.at, e.err) }

// locate adds a position and the prefix what to err, unless err has a position already.
func locate(at source.Position, what string, err error) error {
	if located := (*locatedError)(nil); errors.As(err, &located) {
		return err
	}
	return &locatedError{at, fmt.Errorf("%s: %w", what, err)}
}
