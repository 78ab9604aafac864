package algo

import "math"

// wordSize returns the size of the widest integers that s's elements can be moved as.
func (s span) wordSize() int {
	multiples := s.size | s.buffer.Alignment() | 8
	return multiples & -multiples
}

// sortByIndex sorts keys with their positions, and then has the values follow, a word at a
// time. It is for values that are no single word.
func (c *call) sortByIndex(by order, keys, values span) error {
	word := values.wordSize()
	perValue := values.size / word
	values.offset, values.len, values.size = values.offset*perValue, values.len*perValue, word
	old, err := c.scratch(values.len, word)
	if err != nil {
		return err
	}
	indexSize := 4
	if keys.len > math.MaxUint32 {
		indexSize = 8
	}
	positions, err := c.scratch(keys.len, indexSize)
	if err != nil {
		return err
	}

	args := []Arg{{"values", values}, {"old", old}, {"order", positions}, {"n", keys.len}, {"per_value", perValue}}
	save, err := c.newLoop(values.len, "old[i] = values[i]; if (i < n) order[i] = i", args...)
	if err != nil {
		return err
	}
	gather, err := c.newLoop(values.len, "values[i] = old[order[i / per_value] * per_value + i % per_value]", args...)
	if err != nil {
		return err
	}
	s, err := c.newSort(by, keys, positions)
	if err != nil {
		return err
	}
	if err := c.loop(save); err != nil {
		return err
	}
	if err := c.sort(s); err != nil {
		return err
	}
	return c.loop(gather)
}
