package checker

import (
	"cmp"
	"slices"
)

// run is the half-open range of bytes [from, to).
type run struct{ from, to int }

func (r run) size() int           { return max(r.to-r.from, 0) }
func (r run) within(o run) run    { return run{max(r.from, o.from), min(r.to, o.to)} }
func (r run) overlaps(o run) bool { return r.within(o).size() > 0 }

// runs is a set of bytes, as ascending runs that neither overlap nor touch.
type runs []run

// maxRuns bounds one list.
const maxRuns = 1 << 16

// add appends r, which starts no earlier than the last.
func (all runs) add(r run) runs {
	switch last := len(all) - 1; {
	case r.size() == 0:
	case last >= 0 && r.from <= all[last].to:
		all[last].to = max(all[last].to, r.to)
	default:
		all = append(all, r)
	}
	return all
}

func (all runs) size() (bytes int) {
	for _, r := range all {
		bytes += r.size()
	}
	return bytes
}

func union(a, b runs) (both runs) {
	for _, r := range slices.SortedFunc(slices.Values(slices.Concat(a, b)), func(x, y run) int { return cmp.Compare(x.from, y.from) }) {
		both = both.add(r)
	}
	return both
}

func intersection(a, b runs) (common runs) {
	for len(a) > 0 && len(b) > 0 {
		common = common.add(a[0].within(b[0]))
		if a[0].to < b[0].to {
			a = a[1:]
		} else {
			b = b[1:]
		}
	}
	return common
}

// without returns the parts of r that are in none of holes.
func (r run) without(holes runs) (rest runs) {
	for _, h := range holes {
		rest, r.from = rest.add(run{r.from, min(h.from, r.to)}), max(r.from, h.to)
	}
	return rest.add(r)
}

// rowsOf returns the rows, up to maxRuns of them, of a box that starts at an offset. Its width and pitches
// are in bytes.
func rowsOf(start int, size [3]int, rowPitch, slicePitch int) (rows runs) {
	if size[0] == rowPitch {
		size[0], size[1] = size[0]*size[1], 1
	}
	for i := range min(size[1]*size[2], maxRuns) {
		at := start + i/size[1]*slicePitch + i%size[1]*rowPitch
		rows = rows.add(run{at, at + size[0]})
	}
	return rows
}

// differences compares a and b, which both lie at offset start, in pieces of unit bytes. It returns those
// that differ, and stops at about maxRuns.
func differences(a, b []byte, start, unit int) (changed runs) {
	chunk := max(256/unit, 1) * unit
	for at := 0; at < len(a) && len(changed) < maxRuns; at += chunk {
		end := min(at+chunk, len(a))
		if string(a[at:end]) == string(b[at:end]) {
			continue
		}
		for i := at; i < end; i += unit {
			if j := min(i+unit, end); a[i] != b[i] || string(a[i:j]) != string(b[i:j]) {
				changed = changed.add(run{start + i, start + j})
			}
		}
	}
	return changed
}
