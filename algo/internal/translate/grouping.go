package translate

const (
	equality = 6 // in C
	ordering = 7

	comparison = 3 // in Go
)

// precedences are those of the binary operators in each language. A greater one binds tighter.
var precedences = map[string]struct{ c, golang int }{
	"||": {1, 1}, "&&": {2, 2},
	"|": {3, 4}, "^": {4, 4}, "&": {5, 5},
	"==": {equality, comparison}, "!=": {equality, comparison},
	"<": {ordering, comparison}, "<=": {ordering, comparison}, ">": {ordering, comparison}, ">=": {ordering, comparison},
	"<<": {8, 5}, ">>": {8, 5},
	"+": {9, 4}, "-": {9, 4},
	"*": {10, 5}, "/": {10, 5}, "%": {10, 5},
}

// checkGrouping refuses left op right, as C has grouped it, if Go's precedences would group it differently. It also
// refuses a chain such as 0 < x < 1.
func (t *translator) checkGrouping(left value, op operator, right value) {
	level := precedences[op.text]
	inGo := func(v value) int { return precedences[t.token(v.operator)].golang }
	var asInGo, asInC string
	switch {
	case level.c == ordering && left.operator > 0 && inGo(left) == comparison:
		t.refuse("compares the truth of %s with %s; join two comparisons with &&", t.quote(left), t.quote(right))
		return
	case left.is(isTruth) && right.is(isTruth): // as in a < b & c < d, which means nothing in Go
		return
	case left.operator > 0 && inGo(left) < level.golang:
		asInGo = t.excerpt(left.first, left.operator+1) + " (" + t.excerpt(left.operator+1, right.end) + ")"
		asInC = "(" + t.quote(left) + ") " + t.excerpt(op.at, right.end)
	case right.operator > 0 && inGo(right) <= level.golang:
		asInGo = "(" + t.excerpt(left.first, right.operator) + ") " + t.excerpt(right.operator, right.end)
		asInC = t.excerpt(left.first, op.at+1) + " (" + t.quote(right) + ")"
	default:
		return
	}
	t.refuse("has %s, which C and Go group in different ways; write %s for Go's meaning, or %s for C's",
		t.excerpt(left.first, right.end), asInGo, asInC)
}
