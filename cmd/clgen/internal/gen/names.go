package gen

import (
	"go/token"
	"strings"
	"unicode"
	"unicode/utf8"
)

// exported returns a name of C, or of a file, in Go's case: inv_mass, invMass and INV_MASS
// are all InvMass.
func exported(name string) string {
	var joined []rune
	for _, word := range strings.FieldsFunc(name, func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) }) {
		if word == strings.ToUpper(word) {
			word = strings.ToLower(word)
		}
		letters := []rune(word)
		if len(joined) > 0 && unicode.IsDigit(joined[len(joined)-1]) && unicode.IsDigit(letters[0]) {
			joined = append(joined, '_') // m1_2 is not m12
		}
		letters[0] = unicode.ToUpper(letters[0])
		joined = append(joined, letters...)
	}
	if !token.IsExported(string(joined)) {
		return "X" + string(joined)
	}
	return string(joined)
}

// unexported is [exported] with its leading capitals in lower case.
func unexported(name string) string {
	name = exported(name)
	end := len(name)
	if i := strings.IndexFunc(name, func(r rune) bool { return !unicode.IsUpper(r) }); i >= 0 {
		end = i
	}
	_, first := utf8.DecodeRuneInString(name)
	if after, _ := utf8.DecodeRuneInString(name[end:]); unicode.IsLower(after) && end > first {
		_, last := utf8.DecodeLastRuneInString(name[:end])
		end -= last // it starts the next word
	}
	return strings.ToLower(name[:end]) + name[end:]
}

// scope is the names that are taken.
type scope map[string]bool

// claim takes the first of the names that is free, or else the last with underscores added.
func (s scope) claim(names ...string) string {
	for i := 0; ; i++ {
		name := names[min(i, len(names)-1)] + strings.Repeat("_", max(0, i-len(names)+1))
		if !s[name] && !token.IsKeyword(name) {
			s[name] = true
			return name
		}
	}
}
