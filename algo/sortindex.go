package algo

import "math"

// wordSize returns the size of the widest integer, up to 8 bytes, that divides both the size of s's elements and its
// buffer's alignment. The elements can be copied as such words.
func (s span) wordSize() int {
	multiples := s.size | s.buffer.Alignment() | 8
	return multiples & -multiples
}

// sortByIndex sorts pairs whose values cannot be moved as one word each. It sorts the keys with their positions, and
// then gathers the values from a copy, a word at a time.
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
