package main

import (
	"errors"
	"fmt"
	"io"
	"math/rand/v2"
	"strings"
	"time"

	"github.com/opencl/opencl/cl"
)

// A check is one line of the report.
type check struct {
	name     string
	run      func(*trial)
	optional bool // it is skipped, not failed, if the device lacks the feature
}

// runChecks reports on each check in turn, and returns whether none failed.
func runChecks(w io.Writer, d *cl.Device, checks []check, timeout time.Duration) bool {
	var failed []string
	passed, skipped := 0, 0
	for _, c := range checks {
		fmt.Fprintf(w, "%-22s", c.name) // before the check runs, so that a crash leaves its name
		t := &trial{random: rand.New(rand.NewPCG(1, 2))}
		start, ended := time.Now(), make(chan error, 1)
		go func() { ended <- t.run(d, c.run) }()
		var err error
		select {
		case err = <-ended:
		case <-time.After(timeout):
			// Its commands cannot be cancelled, and would hold up those of later checks.
			fmt.Fprintf(w, "FAIL  no result after %v; -timeout allows longer\n\nFAIL: %s; later checks were not run\n",
				timeout, strings.Join(append(failed, c.name), ", "))
			return false
		}

		verdict := "ok"
		switch {
		case err == nil:
			passed++
		case c.optional && errors.Is(err, errors.ErrUnsupported):
			verdict, skipped = "skip", skipped+1
		default:
			verdict, failed = "FAIL", append(failed, c.name)
		}
		if err != nil {
			t.notes = append(t.notes, err.Error())
		}
		line := fmt.Sprintf("%-4s %5.1fs  %s", verdict, time.Since(start).Seconds(), strings.Join(t.notes, "\n"))
		fmt.Fprintln(w, strings.ReplaceAll(strings.TrimSpace(line), "\n", "\n    "))
	}

	fmt.Fprintf(w, "\n%d passed, %d skipped, %d failed\n", passed, skipped, len(failed))
	if failed != nil {
		fmt.Fprintln(w, "FAIL:", strings.Join(failed, ", "))
	}
	return failed == nil
}
