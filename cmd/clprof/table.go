package main

import (
	"cmp"
	"fmt"
	"io"
	"maps"
	"slices"
	"strings"
	"text/tabwriter"
)

// row is a line of the table, with the lines that are indented below it.
type row struct {
	name string
	total
	parts map[string]*row
}

// part returns the row of that name below r, which it adds if there is none.
func (r *row) part(name string) *row {
	if r.parts == nil {
		r.parts = map[string]*row{}
	}
	if r.parts[name] == nil {
		r.parts[name] = &row{name: name}
	}
	return r.parts[name]
}

// sortedParts returns the rows below r, with the greatest total time first.
func (r *row) sortedParts() []*row {
	return slices.SortedFunc(maps.Values(r.parts), func(a, b *row) int {
		return cmp.Or(cmp.Compare(b.microseconds, a.microseconds), cmp.Compare(a.name, b.name))
	})
}

// writeTable writes a table for each device. Devices with the same name, as in the several processes of go test, share
// one.
func (s *summary) writeTable(w io.Writer) error {
	var all row
	for from, t := range s.totals {
		r := all.part(s.names[from.process])
		r.add(*t)
		if from.call != "" {
			r = r.part(from.call)
			r.add(*t)
		}
		r.part(from.name).add(*t)
	}
	var text strings.Builder
	devices := all.sortedParts()
	if host := all.parts["host"]; host != nil { // it comes last
		devices = append(slices.DeleteFunc(devices, func(r *row) bool { return r == host }), host)
	}
	for _, device := range devices {
		if busy, span := s.busyTime(device.name); span > 0 {
			fmt.Fprintf(&text, "\n%s: busy for %s, idle for %s (%.0f%%)\n", device.name, duration(busy), duration(span-busy), 100*(span-busy)/span)
		} else {
			fmt.Fprintf(&text, "\n%s:\n", device.name)
		}
		columns := tabwriter.NewWriter(&text, 0, 0, 2, ' ', tabwriter.AlignRight)
		fmt.Fprint(columns, "calls\ttotal\tmean\tshare\tGB/s\t\n")
		device.writeParts(columns, "  ", device.microseconds)
		_ = columns.Flush() // into memory
	}
	if s.untimed > 0 {
		fmt.Fprintf(&text, "\nCommands without times, which failed or were in a queue without Profiling: %d\n", s.untimed)
	}
	if text.Len() == 0 {
		text.WriteString("clprof: no command was recorded. The program ended before any did, or uses no version of the binding that knows clprof.\n")
	}
	if s.builds.calls > 0 {
		fmt.Fprintf(&text, "\nBuilds of programs: %d, in %s\n", s.builds.calls, duration(s.builds.microseconds))
	}
	_, err := io.WriteString(w, text.String())
	return err
}

func (r *row) writeParts(w io.Writer, indent string, whole float64) {
	for _, p := range r.sortedParts() {
		var calls, mean, speed string
		if p.parts == nil { // a row with parts is a function of algo or gemm, and only its commands were counted
			calls, mean = fmt.Sprint(p.calls), duration(p.microseconds/float64(p.calls))
			if p.bytes > 0 && p.microseconds > 0 {
				speed = fmt.Sprintf("%.1f", float64(p.bytes)/p.microseconds/1e3)
			}
		}
		fmt.Fprintf(w, "%s\t%s\t%s\t%.1f%%\t%s\t%s%s\n", calls, duration(p.microseconds), mean, 100*p.microseconds/cmp.Or(whole, 1), speed, indent, p.name)
		p.writeParts(w, indent+"  ", whole)
	}
}

// busyTime returns the time in which a device ran any command, and the time from its first command's start to its last
// one's end.
func (s *summary) busyTime(device string) (busy, span float64) {
	for process, intervals := range s.busy {
		if s.names[process] != device {
			continue
		}
		slices.SortFunc(intervals, func(a, b interval) int { return cmp.Compare(a.start, b.start) })
		end := intervals[0].start
		for _, next := range intervals {
			busy += max(next.end-max(next.start, end), 0)
			end = max(end, next.end)
		}
		span += end - intervals[0].start
	}
	return busy, max(span, busy)
}

func duration(microseconds float64) string {
	switch {
	case microseconds < 1e3:
		return fmt.Sprintf("%.1f µs", microseconds)
	case microseconds < 1e6:
		return fmt.Sprintf("%.2f ms", microseconds/1e3)
	}
	return fmt.Sprintf("%.2f s", microseconds/1e6)
}
