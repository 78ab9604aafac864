package gen

import (
	"fmt"
	"slices"
	"strings"

	"github.com/opencl/opencl/cmd/clgen/internal/decl"
)

// A member that is added where Go has padding changes no size and no offset, so the other assertions miss it. To catch
// it, each struct gets an initializer with a value for each known member, followed by noValue. If there is no further
// member, the compiler only warns of the excess value. If there is one, initializing it from void is an error.
const noValue = "(void)0"

func writePaddingChecks(text *strings.Builder, records []*decl.Record) {
	for _, r := range records {
		var names []string
		for _, m := range namedMembers(r) {
			names = append(names, m.Name)
		}
		if all := initializers(r); len(all) > 0 {
			fmt.Fprintf(text, "#line 1 \"%s: Go expects only the members %s; %s\"\n", r.Spelling, strings.Join(names, ", "), cure)
			for _, initializer := range all {
				fmt.Fprintf(text, "_Static_assert(sizeof((%s){%s}) >= 0, \"no member in the padding\");\n", r.Spelling, initializer)
			}
		}
	}
}

// initializers returns the initializers that end in noValue, without their outer braces: one for r if it is a struct,
// and one for each unnamed struct in it.
func initializers(r *decl.Record) (all []string) {
	var values []string
	for _, m := range r.Members {
		for _, inner := range innerInitializers(m.Type) {
			anonymous, _ := m.Type.(*decl.Record)
			switch {
			case m.Name != "":
				all = append(all, fmt.Sprintf(".%s = {%s}", m.Name, inner))
			case !r.Union:
				all = append(all, strings.Join(slices.Concat(values, []string{"{" + inner + "}"}), ", "))
			case strings.HasPrefix(inner, "."):
				all = append(all, inner)
			case len(anonymous.Members) > 0 && anonymous.Members[0].Name != "": // a union's member can be chosen only by name
				all = append(all, fmt.Sprintf(".%s = %s", anonymous.Members[0].Name, inner))
			}
		}
		values = append(values, zeroOf(m.Type))
	}
	if !r.Union {
		all = append(all, strings.Join(append(values, noValue), ", "))
	}
	return all
}

// innerInitializers is initializers for a member. A type with a name has checks of its own.
func innerInitializers(t decl.Type) (all []string) {
	if r, ok := t.(*decl.Record); ok && r.Spelling == "" {
		return initializers(r)
	}
	if a, ok := t.(decl.Array); ok && a.Len > 0 {
		for _, inner := range innerInitializers(a.Elem) {
			all = append(all, "{"+inner+"}")
		}
	}
	return all
}

func zeroOf(t decl.Type) string {
	switch t := decl.Underlying(t).(type) {
	case decl.Builtin:
		if t.Lanes == 1 {
			return "0"
		}
	case *decl.Address, *decl.Enum:
		return "0"
	}
	return "{}"
}
