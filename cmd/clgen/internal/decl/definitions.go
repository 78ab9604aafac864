package decl

import (
	"modernc.org/cc/v4"

	"github.com/opencl/opencl/cmd/clgen/internal/source"
)

// definitions holds what is known only from the syntax tree and not from cc's types, such as where each is defined.
type definitions struct {
	enums    []*cc.EnumType // in the order of the source
	tagged   map[identity]*definition
	typedefs map[string]typedef
	kernels  map[string]*cc.FunctionType
}

// definition is where a struct, a union or an enum is defined.
type definition struct {
	at      source.Position
	typedef string // the first typedef that names it
	nested  bool   // it is defined within a member's declaration, so a comment above it is about that member
	typ     cc.Type
}

type typedef struct {
	at         source.Position
	declarator *cc.Declarator
	builtin    bool
	renames    cc.Type // the type that it is another name for; nil if its declarator adds an array or a pointer
}

// identity identifies a struct, a union or an enum by its first member or enumerator. The cc.Type would not do, since
// cc copies it for each qualifier and typedef.
type identity any

// record is a struct or a union type.
type record interface {
	cc.Type
	Tag() cc.Token
	NumFields() int
	FieldByIndex(int) *cc.Field
}

func identityOf(t cc.Type) identity {
	if r, ok := t.(record); ok && !r.IsIncomplete() && r.NumFields() > 0 {
		return r.FieldByIndex(0)
	}
	if e, ok := t.(*cc.EnumType); ok && len(e.Enumerators()) > 0 {
		return e.Enumerators()[0]
	}
	return nil
}

func definitionsOf(ast *cc.AST) *definitions {
	d := &definitions{tagged: map[identity]*definition{}, typedefs: map[string]typedef{}, kernels: map[string]*cc.FunctionType{}}
	for unit := ast.TranslationUnit; unit != nil; unit = unit.TranslationUnit {
		if n := unit.ExternalDeclaration.Declaration; n != nil && n.DeclarationSpecifiers != nil {
			d.addDeclaration(n)
		}
	}
	return d
}

func (d *definitions) addDeclaration(n *cc.Declaration) {
	var defined *definition
	for s := n.DeclarationSpecifiers; s != nil; s = s.DeclarationSpecifiers {
		if found := d.addSpecifier(s.TypeSpecifier); found != nil {
			defined, found.at, found.nested = found, positionOf(n), false
		}
	}
	for list := n.InitDeclaratorList; list != nil; list = list.InitDeclaratorList {
		declarator := list.InitDeclarator.Declarator
		name := declarator.Name()
		if !declarator.IsTypename() {
			d.kernels[name], _ = declarator.Type().(*cc.FunctionType)
			continue
		}
		if _, repeated := d.typedefs[name]; repeated {
			continue
		}
		t := typedef{declarator: declarator, builtin: positionOf(n).File == preludeName}
		if defined == nil {
			t.at = positionOf(n)
		}
		if declarator.Pointer == nil && declarator.DirectDeclarator.Case == cc.DirectDeclaratorIdent {
			if t.renames = n.DeclarationSpecifiers.Type(); defined != nil && defined.typedef == "" {
				defined.typedef = name
			}
		}
		d.typedefs[name] = t
	}
}

// addSpecifier notes the types that n defines, and returns the outermost.
func (d *definitions) addSpecifier(n *cc.TypeSpecifier) *definition {
	var t cc.Type
	switch {
	case n == nil:
		return nil
	case n.EnumSpecifier != nil && n.EnumSpecifier.EnumeratorList != nil:
		t = n.EnumSpecifier.Type()
		d.enums = append(d.enums, t.(*cc.EnumType))
	case n.StructOrUnionSpecifier != nil && n.StructOrUnionSpecifier.StructDeclarationList != nil:
		t = n.StructOrUnionSpecifier.Type()
		for list := n.StructOrUnionSpecifier.StructDeclarationList; list != nil; list = list.StructDeclarationList {
			if list.StructDeclaration == nil {
				continue
			}
			for s := list.StructDeclaration.SpecifierQualifierList; s != nil; s = s.SpecifierQualifierList {
				d.addSpecifier(s.TypeSpecifier)
			}
		}
	default:
		return nil
	}
	found := &definition{at: positionOf(n), nested: true, typ: t}
	d.tagged[identityOf(t)] = found
	return found
}
