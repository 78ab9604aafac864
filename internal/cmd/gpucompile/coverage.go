package main

// coverage is how many of a target's programs are compiled. All would take minutes.
type coverage int

const (
	eachKernel  coverage = iota // once, for float32
	eachVariant                 // for float32, and each kernel for a type of each other size
	everything
)

// wants reports whether any program for elements of this type is covered.
func (c coverage) wants(element string) bool {
	return c == everything || element == "float32" || c == eachVariant && element != "bfloat16"
}

// pick keeps the first program of each kind. As [shapes] goes, that has the largest tile, and
// rows that are not aligned.
func (c coverage) pick(programs []program) (some []program) {
	seen := map[program]bool{}
	for _, p := range programs {
		kind := p
		if c != everything {
			kind.Flags = ""
		}
		if c == eachKernel || p.element != "float32" {
			kind.use = ""
		}
		if !seen[kind] {
			some = append(some, p)
		}
		seen[kind] = true
	}
	return some
}
