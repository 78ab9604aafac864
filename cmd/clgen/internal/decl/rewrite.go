package decl

import (
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"github.com/opencl/opencl/cmd/clgen/internal/source"
)

// cWriter writes parts as plain C, with #line directives for where they came from. It also moves attributes: cc treats
// packed and aligned as clang does only if they appear once, after a struct's closing brace or after a member that has
// a declaration to itself.
type cWriter struct {
	text   strings.Builder
	at     source.Position
	packed map[string]string // the base type of each packed enum, by its first enumerator
}

func (w *cWriter) word(t token) {
	if t.at != w.at {
		fmt.Fprintf(&w.text, "\n#line %d \"%s\"\n", t.at.Line, filepath.ToSlash(t.at.File))
		w.at = t.at
	}
	w.text.WriteString(t.text + " ")
}

func (w *cWriter) write(ts tokens) {
	for i := 0; i < len(ts); {
		t, next := ts[i], i+1
		switch _, body := ts.tagged(i); {
		case t.isPragma():
			w.text.WriteString("\n" + t.text + "\n")
			w.at = source.Position{}
		case ts.isQualifier(i):
			w.word(token{"", t.at})
		case t.startsTagged() && body > 0:
			next = ts.skipAttributes(ts.next(body))
			w.definition(ts[i:next])
		case ts.skipAttributes(i) > i:
			next = ts.skipAttributes(i)
			w.attributes(ts[i:next])
		default:
			w.word(t)
		}
		i = next
	}
}

// definition writes a struct, a union or an enum.
func (w *cWriter) definition(ts tokens) {
	tag, body := ts.tagged(0)
	end := ts.next(body)
	attributes := slices.Concat(ts[1:ts.skipAttributes(1)], ts[end:])
	w.word(token{ts[0].text + " " + tag, ts[0].at})
	if ts[0].text == "enum" {
		if first := ts.at(body + 1).text; attributes.has("packed", "__packed__") {
			if w.packed[first] == "" {
				w.packed[first] = "long"
			}
			w.text.WriteString(": " + w.packed[first])
		}
		w.write(ts[body:end])
		return
	}
	w.word(ts[body])
	for _, member := range ts[body:].inner().split(";") {
		w.member(member)
	}
	w.word(ts[end-1])
	w.attributes(attributes)
}

// member writes each declarator as a declaration of its own, with all its attributes last.
func (w *cWriter) member(ts tokens) {
	for ; ts.at(0).isPragma(); ts = ts[1:] {
		w.write(ts[:1])
	}
	end := ts.endOfSpecifiers()
	typ, shared := ts[:end].withoutAttributes()
	declarators := ts[end:].split(",")
	if len(declarators) == 0 || len(declarators) > 1 && typ.has("{") { // a definition cannot be repeated
		if w.write(ts); len(ts) > 0 {
			w.text.WriteString(";")
		}
		return
	}
	for _, declarator := range declarators {
		declarator, own := declarator.withoutAttributes()
		w.write(slices.Concat(typ, declarator, shared, own))
		w.text.WriteString(";")
	}
}

// attributes merges consecutive attributes into one, which keeps the largest of their alignments.
func (w *cWriter) attributes(ts tokens) {
	var kept, alignments []string
	for i := 0; i < len(ts); i = ts.next(i + 1) {
		for _, a := range ts[i+1:].inner().inner().split(",") {
			if name := a.at(0).text; name != "aligned" && name != "__aligned__" {
				kept = append(kept, a.String())
				continue
			}
			value := "16" // clang's default
			if len(a) > 1 {
				value = a[1:].String()
			}
			alignments = append(alignments, value)
		}
	}
	if len(alignments) == 1 {
		kept = append(kept, "aligned("+alignments[0]+")")
	} else if len(alignments) > 1 { // C has no max, but a union is as large as its largest member
		var members strings.Builder
		for i, value := range alignments {
			fmt.Fprintf(&members, "char m%d[%s]; ", i, value)
		}
		kept = append(kept, "aligned(sizeof(union { "+members.String()+"}))")
	}
	if len(kept) > 0 {
		w.word(token{"__attribute__((" + strings.Join(slices.Compact(kept), ", ") + "))", ts[0].at})
	}
}

// endOfSpecifiers returns the index of the first declarator in a member's declaration.
func (ts tokens) endOfSpecifiers() int {
	hasType := false
	for i := ts.skipAttributes(0); i < len(ts); i = ts.skipAttributes(i) {
		switch t := ts[i]; {
		case t.startsTagged():
			_, body := ts.tagged(i)
			i, hasType = ts.next(max(body, i+1)), true
		case t.text == "_Alignas" || t.text == "__typeof__":
			i, hasType = ts.next(i+1), hasType || t.text == "__typeof__"
		case ts.isQualifier(i) || t.text == "const" || t.text == "volatile":
			i++
		case keywords[t.text] || t.isName() && !hasType:
			i, hasType = i+1, true
		default:
			return i
		}
	}
	return len(ts)
}

// withoutAttributes separates the attributes outside all brackets from the rest. Those of a
// definition stay with it.
func (ts tokens) withoutAttributes() (rest, attributes tokens) {
	for i := 0; i < len(ts); {
		next := ts.next(i)
		if _, body := ts.tagged(i); ts[i].startsTagged() && body > 0 {
			next = ts.skipAttributes(ts.next(body))
		}
		if end := ts.skipAttributes(i); end > i {
			attributes, next = append(attributes, ts[i:end]...), end
		} else {
			rest = append(rest, ts[i:next]...)
		}
		i = next
	}
	return rest, attributes
}
