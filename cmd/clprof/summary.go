package main

import (
	"fmt"
	"strings"
)

// summary adds up the commands of a recording.
type summary struct {
	names   map[int]string // by process; in a trace, each device and the host is a process
	stacks  map[int][]frame
	totals  map[origin]*total
	busy    map[int][]interval // by process
	untimed int                // the number of commands without times
	builds  total
}

// origin is what the commands of one total have in common.
type origin struct {
	process int
	name    string
	call    string // the function of algo or gemm that enqueued them, or ""
	stack   int
}

type total struct {
	calls, bytes int64
	microseconds float64
}

func (t *total) add(more total) {
	t.calls, t.bytes, t.microseconds = t.calls+more.calls, t.bytes+more.bytes, t.microseconds+more.microseconds
}

type interval struct{ start, end float64 }

func newSummary() *summary {
	return &summary{names: map[int]string{}, stacks: map[int][]frame{}, totals: map[origin]*total{}, busy: map[int][]interval{}}
}

func (s *summary) add(e *event) error {
	switch {
	case e.Args.Format > formatVersion:
		return fmt.Errorf("the recording has format %d, and this clprof reads %d; install a newer one", e.Args.Format, formatVersion)
	case e.Phase == "M" && e.Name == "process_name":
		s.names[e.Process] = e.Args.Name
	case e.Phase == "M" && e.Name == "stack":
		s.stacks[e.Args.ID] = e.Args.Frames
	case e.Phase != "X":
	case e.Category == "untimed":
		s.untimed++
	case e.Category == "host" && strings.Contains(e.Name, "Program"): // such as clBuildProgram
		s.builds.add(total{1, 0, e.Duration})
	case e.Category != "host" || e.Args.Bytes > 0: // such as the copy that makes a buffer
		from := origin{e.Process, e.Name, e.Args.Call, e.Args.Stack}
		if s.totals[from] == nil {
			s.totals[from] = new(total)
		}
		s.totals[from].add(total{1, e.Args.Bytes, e.Duration})
		if e.Category != "host" {
			s.busy[e.Process] = append(s.busy[e.Process], interval{e.Start, e.Start + e.Duration})
		}
	}
	return nil
}
