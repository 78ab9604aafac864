package decl

import (
	"fmt"
	"slices"
)

// part is a declaration at file scope that cc may have to translate: a kernel's heading, a
// typedef, or the definition of a struct, a union or an enum.
type part struct {
	tokens
	kernel *heading
	wanted bool
}

// heading is a kernel's definition without its body.
type heading struct {
	start  token // the definition's first token, above which its comment is
	name   token
	params tokens
}

// outline is a program as a list of parts. Only the wanted ones are translated, so that
// the rest of the source may use whatever its compiler offers.
type outline struct {
	parts      []*part
	declaredBy map[string]*part // the part that declares each name, or each tag under its tagKey
	variables  map[string]*part // see variables.go
	integers   map[string]bool  // the typedefs of integer types
	notes      []string
}

func tagKey(tag string) string { return "tag " + tag }

func newOutline(ts tokens) (*outline, error) {
	o := &outline{declaredBy: map[string]*part{}, variables: map[string]*part{}, integers: map[string]bool{}}
	for len(ts) > 0 {
		if ts[0].isPragma() {
			o.parts, ts = append(o.parts, &part{tokens: ts[:1], wanted: true}), ts[1:]
			continue
		}
		head, length, isFunction := firstDeclaration(ts)
		if !ts[:length].balanced() || !isFunction && ts[length-1].text != ";" {
			return nil, fmt.Errorf("%v: this declaration does not end; a semicolon or a bracket is missing", ts[0].at)
		}
		if err := o.add(head, isFunction); err != nil {
			return nil, err
		}
		ts = ts[length:]
	}
	return o, nil
}

// firstDeclaration returns the declaration that starts ts, without its body or its
// semicolon, and its whole length.
func firstDeclaration(ts tokens) (head tokens, length int, isFunction bool) {
	initialized := false
	for i := 0; i < len(ts); i = ts.next(i) {
		switch t := ts[i]; {
		case t.startsTagged():
			if _, body := ts.tagged(i); body > 0 {
				i = body
			}
		case t.text == "=":
			initialized = true
		case t.text == "{" && !initialized:
			return ts[:i], ts.next(i), true
		case t.text == ";":
			return ts[:i], i + 1, false
		}
	}
	return ts, len(ts), false
}

func (o *outline) add(head tokens, isFunction bool) error {
	switch {
	case isFunction && head.has("kernel", "__kernel"):
		return o.addKernel(head)
	case head.has("typedef"):
		p := o.addType(head)
		o.addIntegerTypedefs(head)
		for _, name := range typedefNames(head) {
			if !o.knows(name) || isOptional(name) && name == head[len(head)-1].text {
				o.declaredBy[name] = p
			}
		}
	default: // of the rest, only an integer's value and a type that is defined matter
		if !isFunction {
			o.addVariables(head)
		}
		for i := 0; i < len(head) && head[i].text != "="; i = head.next(i) {
			if _, body := head.tagged(i); head[i].startsTagged() && body > 0 {
				o.addType(head[i:head.skipAttributes(head.next(body))])
				break
			}
		}
	}
	return nil
}

func (o *outline) addKernel(head tokens) error {
	for i := head.skipAttributes(0); i < len(head); i = head.skipAttributes(head.next(i)) {
		if end := head.next(i); head[i].text == "(" && head.at(i-1).isName() && head.skipAttributes(end) == len(head) {
			k := &heading{start: head[0], name: head[i-1], params: head[i+1 : end-1]}
			plain := slices.Concat(tokens{{"void", k.name.at}}, head[i-1:end])
			o.parts = append(o.parts, &part{tokens: plain, kernel: k})
			return nil
		}
	}
	return fmt.Errorf("%v: cannot find the name and the parameters of this kernel", head[0].at)
}

// addType adds a part, and notes the tags and the enumerators that it defines. An enum is always wanted, for its
// constants, unless their values depend on something that only a device's compiler knows.
func (o *outline) addType(ts tokens) *part {
	p := &part{tokens: ts}
	o.parts = append(o.parts, p)
	for i, t := range ts {
		if !t.startsTagged() {
			continue
		}
		tag, body := ts.tagged(i)
		if body > 0 && tag != "" {
			o.declaredBy[tagKey(tag)] = p
		}
		if body > 0 && t.text == "enum" {
			// An enum inside a struct is translated only if that struct is wanted.
			p.wanted = o.addEnumerators(p, ts[body:].inner()) && !ts[:i].has("{")
		}
	}
	return p
}

func (o *outline) addEnumerators(p *part, body tokens) (readable bool) {
	var added []string
	for _, enumerator := range body.split(",") {
		if t := o.firstUnknown(enumerator[min(enumerator.skipAttributes(1), len(enumerator)):]); t != nil {
			o.notes = append(o.notes, fmt.Sprintf("%v: the enum of %s is left out, as it depends on %s", t.at, enumerator[0].text, t.text))
			for _, name := range added {
				delete(o.declaredBy, name)
			}
			return false
		}
		name := enumerator.at(0).text
		o.declaredBy[name], added = p, append(added, name)
	}
	return true
}

// typedefNames returns the names outside a typedef's braces, lengths and attributes.
// Those among them that were not known before are the ones that it declares.
func typedefNames(ts tokens) (names []string) {
	for i := ts.skipAttributes(0); i < len(ts); i = ts.skipAttributes(i) {
		switch t := ts[i]; {
		case t.text == "{" || t.text == "[":
			i = ts.next(i)
		case t.startsTagged() && ts.at(ts.skipAttributes(i+1)).isName():
			i = ts.skipAttributes(i+1) + 1
		case t.isName() && !ts.isQualifier(i):
			names, i = append(names, t.text), i+1
		default:
			i++
		}
	}
	return names
}

// key returns the key in outline.declaredBy for the name at i.
func (ts tokens) key(i int) string {
	if ts.at(i - 1).startsTagged() {
		return tagKey(ts[i].text)
	}
	return ts[i].text
}

func (o *outline) knows(key string) bool { return o.declaredBy[key] != nil || IsReserved(key) }

// want marks p as wanted, and every part that it refers to.
func (o *outline) want(p *part) {
	p.wanted = true
	expressionEnd := 0 // only within an expression can a name refer to a variable; elsewhere it is a member's or a parameter's
	for i, t := range p.tokens {
		if i >= expressionEnd {
			expressionEnd = p.endOfExpression(i)
		}
		if !t.isName() {
			continue
		}
		needed := o.declaredBy[p.key(i)]
		if needed == nil && i < expressionEnd {
			needed = o.variables[t.text]
		}
		if needed != nil && !needed.wanted {
			o.want(needed)
		}
	}
}

// unknownType returns an error for the first name in a wanted part that is used as a type but is not one, or nil. cc's
// own error would only say which token it did not expect.
func (o *outline) unknownType() error {
	for _, p := range o.parts {
		for i := 0; p.wanted && i < len(p.tokens); i = p.skipAttributes(i + 1) {
			t, after := p.tokens[i], p.at(i+1)
			isType := t.isName() && !p.isQualifier(i) && !p.at(i-1).startsTagged() && (after.isName() || after.text == "*" || after.text == "const")
			if isType && (!o.knows(t.text) || o.declaredBy[t.text] == p && p.has("typedef")) {
				return fmt.Errorf("%v: %s is not a known type; does it need a -D, a -I or an #include?", t.at, t.text)
			}
		}
	}
	return nil
}

// isLocal reports whether a parameter is in local memory, by its own words or a typedef's.
func (o *outline) isLocal(param tokens, name string) bool {
	for i := 0; i < len(param); i++ {
		switch param[i].text {
		case "local", "__local":
			return true
		case "global", "__global", "constant", "__constant":
			return false
		case "{":
			i = param.next(i) - 1
		}
	}
	return slices.ContainsFunc(typedefNames(param), func(word string) bool {
		typedef := o.declaredBy[word]
		return word != name && typedef != nil && &typedef.tokens[0] != &param[0] && o.isLocal(typedef.tokens, word)
	})
}
