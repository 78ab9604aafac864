package main

import (
	"io"

	"github.com/google/pprof/profile"
)

// writeProfile writes the devices' time by Go stack, with each kernel or transfer as the innermost call.
func (s *summary) writeProfile(w io.Writer) error {
	p := &profile.Profile{SampleType: []*profile.ValueType{{Type: "commands", Unit: "count"}, {Type: "device", Unit: "nanoseconds"}}}
	functions, locations := map[frame]*profile.Function{}, map[frame]*profile.Location{}
	locate := func(f frame) *profile.Location {
		function := frame{Function: f.Function, File: f.File}
		if functions[function] == nil {
			functions[function] = &profile.Function{ID: uint64(len(functions) + 1), Name: f.Function, Filename: f.File}
			p.Function = append(p.Function, functions[function])
		}
		if locations[f] == nil {
			locations[f] = &profile.Location{ID: uint64(len(locations) + 1), Line: []profile.Line{{Function: functions[function], Line: f.Line}}}
			p.Location = append(p.Location, locations[f])
		}
		return locations[f]
	}
	for from, t := range s.totals {
		if s.busy[from.process] == nil { // the host
			continue
		}
		sample := &profile.Sample{
			Location: []*profile.Location{locate(frame{Function: from.name})},
			Value:    []int64{t.calls, int64(t.microseconds * 1e3)},
			Label:    map[string][]string{"device": {s.names[from.process]}},
		}
		for _, f := range s.stacks[from.stack] {
			sample.Location = append(sample.Location, locate(f))
		}
		p.Sample = append(p.Sample, sample)
	}
	return p.Write(w)
}
