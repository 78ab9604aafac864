package main

import (
	"bufio"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
)

// event is an event in Chrome's trace event format, as the binding writes it. Times are in microseconds.
type event struct {
	Name     string  `json:"name"`
	Category string  `json:"cat,omitempty"`
	Phase    string  `json:"ph"` // X for a span of time; M for metadata, such as a name or a stack that spans refer to
	Process  int     `json:"pid"`
	Thread   int     `json:"tid"`
	Start    float64 `json:"ts"`
	Duration float64 `json:"dur"`
	Args     struct {
		// Of a span.
		Waited float64 `json:"waited_us,omitempty"`
		Bytes  int64   `json:"bytes,omitempty"`
		Call   string  `json:"call,omitempty"`
		Stack  int     `json:"stack,omitempty"`
		// Of a process or a thread.
		Name   string `json:"name,omitempty"`
		Format int    `json:"format,omitempty"`
		// Of a stack.
		ID     int     `json:"id,omitempty"`
		Frames []frame `json:"frames,omitempty"`
	} `json:"args"`
}

type frame struct {
	Function string `json:"function"`
	File     string `json:"file"`
	Line     int64  `json:"line"`
}

const formatVersion = 1

// readTimeline visits the events in a file that -trace or package trace has written.
func readTimeline(path string, visit func(*event) error) error {
	text, err := os.ReadFile(path)
	if err != nil {
		return err
	}
	var timeline struct{ TraceEvents []event }
	if err = json.Unmarshal(text, &timeline); err == nil && timeline.TraceEvents == nil {
		err = errors.New("it has no traceEvents")
	}
	if err != nil {
		return fmt.Errorf("%s is no timeline: %w", path, err)
	}
	for i := range timeline.TraceEvents {
		if err := visit(&timeline.TraceEvents[i]); err != nil {
			return err
		}
	}
	return nil
}

// readRecordings visits the events in the files of dir, one file for each process that was recorded. It renumbers their
// pids and stack IDs, so that those of different files do not clash.
func readRecordings(dir string, visit func(*event) error) error {
	files, err := os.ReadDir(dir)
	if err != nil {
		return err
	}
	var processes, stacks int
	for _, file := range files {
		firstProcess, firstStack := processes, stacks
		if err := readRecording(filepath.Join(dir, file.Name()), func(e *event) error {
			e.Process += firstProcess
			for _, id := range []*int{&e.Args.ID, &e.Args.Stack} {
				if *id != 0 {
					*id += firstStack
				}
			}
			processes, stacks = max(processes, e.Process), max(stacks, e.Args.ID)
			return visit(e)
		}); err != nil {
			return err
		}
	}
	return nil
}

func readRecording(path string, visit func(*event) error) error {
	file, err := os.Open(path)
	if err != nil {
		return err
	}
	defer file.Close()
	for decoder := json.NewDecoder(file); ; {
		var e event
		err := decoder.Decode(&e)
		if errors.Is(err, io.EOF) || errors.Is(err, io.ErrUnexpectedEOF) { // a process may end in mid-line
			return nil
		}
		if err == nil {
			err = visit(&e)
		}
		if err != nil {
			return err
		}
	}
}

func writeTimeline(w io.Writer, events func(visit func(*event) error) error) error {
	buffer := bufio.NewWriter(w) // which keeps its error for Flush
	encoder, separator := json.NewEncoder(buffer), ""
	_, _ = buffer.WriteString(`{"traceEvents":[`)
	err := events(func(e *event) error {
		_, _ = buffer.WriteString(separator)
		separator = ","
		return encoder.Encode(e)
	})
	_, _ = buffer.WriteString("]}\n")
	return errors.Join(err, buffer.Flush())
}
