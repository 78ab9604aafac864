// Clprof runs a Go program that uses OpenCL, and tells where its devices' time went.
//
//	clprof [-o FILE] [-trace FILE] PROGRAM [ARG...]
//	clprof [-o FILE] -from FILE
//
// The program needs no change, and may be go run or go test. When it has ended, clprof prints a
// table to the standard error, and exits with the program's status. Its own failures give 125.
//
// The flags are:
//
//	-o FILE
//		Write a profile of device time by Go stack, for go tool pprof.
//	-trace FILE
//		Write a timeline, with the host's waits and builds, for Perfetto.
//	-from FILE
//		Run nothing, and read a timeline that -trace or package trace has written.
//
// docs/debugging.md explains the table.
package main

import (
	"errors"
	"flag"
	"fmt"
	"io"
	"os"
)

// ownFailure is the exit status when clprof itself fails. The commands env and timeout use the same.
const ownFailure = 125

type options struct {
	profile, trace, from string
	command              []string
}

func main() {
	var o options
	flag.StringVar(&o.profile, "o", "", "write a pprof profile of device time to this `file`")
	flag.StringVar(&o.trace, "trace", "", "write a timeline for Perfetto to this `file`")
	flag.StringVar(&o.from, "from", "", "read this timeline `file`, and run no program")
	flag.Usage = func() {
		fmt.Fprint(os.Stderr, "usage: clprof [-o FILE] [-trace FILE] PROGRAM [ARG...]\n       clprof [-o FILE] -from FILE\n")
		flag.PrintDefaults()
	}
	flag.Parse()
	if o.command = flag.Args(); (len(o.command) == 0) == (o.from == "") || o.from != "" && o.trace != "" {
		flag.Usage()
		os.Exit(2)
	}
	status, err := o.run()
	if err != nil {
		fmt.Fprintln(os.Stderr, "clprof:", err)
		if status == 0 {
			status = ownFailure
		}
	}
	os.Exit(status)
}

// run returns the program's exit status.
func (o *options) run() (status int, err error) {
	for _, path := range []string{o.profile, o.trace} { // before a long run, and not after it
		if err := checkWritable(path); err != nil {
			return 0, err
		}
	}
	var events func(visit func(*event) error) error
	if o.from != "" {
		events = func(visit func(*event) error) error { return readTimeline(o.from, visit) }
	} else {
		dir, err := os.MkdirTemp("", "clprof")
		if err != nil {
			return 0, err
		}
		defer os.RemoveAll(dir) //nolint:errcheck // it is in the system's temporary folder
		if status, err = record(o.command, dir); err != nil {
			return status, err
		}
		events = func(visit func(*event) error) error { return readRecordings(dir, visit) }
	}

	s := newSummary()
	if err := events(s.add); err != nil {
		return status, err
	}
	return status, errors.Join(
		s.writeTable(os.Stderr),
		writeFile(o.profile, s.writeProfile),
		writeFile(o.trace, func(w io.Writer) error { return writeTimeline(w, events) }),
	)
}

// checkWritable returns an error if path is set and cannot be written. It changes no file, and leaves no new one.
func checkWritable(path string) error {
	if path == "" {
		return nil
	}
	_, statErr := os.Lstat(path)
	file, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE, 0o666)
	if err != nil {
		return err
	}
	if err := file.Close(); err != nil || statErr == nil {
		return err
	}
	return os.Remove(path)
}

// writeFile does nothing if path is empty.
func writeFile(path string, write func(io.Writer) error) error {
	if path == "" {
		return nil
	}
	file, err := os.Create(path)
	if err != nil {
		return err
	}
	return errors.Join(write(file), file.Close())
}
