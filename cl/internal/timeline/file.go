package timeline

import (
	"bufio"
	"encoding/json"
	"fmt"
	"os"
	"sync"
	"time"
)

// StartForProfiler starts the recording that clprof has asked for, if it has. Each process writes a
// file of its own as it goes, an event to a line, since it may end at any moment.
var StartForProfiler = sync.OnceValue(func() error {
	dir := os.Getenv("OPENCL_PROFILE_DIR")
	if dir == "" {
		return nil
	}
	file, err := os.CreateTemp(dir, "*.jsonl")
	if err != nil {
		return fmt.Errorf("OPENCL_PROFILE_DIR: %w", err)
	}
	s := &fileSink{buffer: bufio.NewWriterSize(file, 64<<10)}
	s.json = json.NewEncoder(s.buffer)
	Start(s)
	return nil
})

// fileSink's methods need the recorder's lock.
type fileSink struct {
	buffer *bufio.Writer
	json   *json.Encoder
	Encoder
	events     []Event
	isFlushDue bool
	hasFailed  bool
}

func (s *fileSink) Add(span Span) {
	s.events = s.Append(s.events[:0], &span)
	for i := range s.events {
		_ = s.json.Encode(&s.events[i]) // the buffer keeps its error for Flush
	}
	if s.isFlushDue {
		return
	}
	s.isFlushDue = true
	time.AfterFunc(20*time.Millisecond, func() { // for a program that is killed before it waits
		shared.mu.Lock()
		defer shared.mu.Unlock()
		s.isFlushDue = false
		s.Flush()
	})
}

func (s *fileSink) Flush() {
	if err := s.buffer.Flush(); err != nil && !s.hasFailed {
		s.hasFailed = true
		fmt.Fprintln(os.Stderr, "clprof: the profile ends early:", err)
	}
}
