package main

import (
	"errors"
	"fmt"
	"os"
	"os/exec"
	"os/signal"
	"path/filepath"
	"syscall"
	"time"
)

// record runs a command, whose processes write their events to dir, and returns its exit status.
func record(command []string, dir string) (status int, err error) {
	if dir, err = filepath.Abs(dir); err != nil { // go test changes the working directory
		return 0, err
	}
	cmd := exec.Command(command[0], command[1:]...)
	cmd.Stdin, cmd.Stdout, cmd.Stderr = os.Stdin, os.Stdout, os.Stderr
	cmd.Env = append(os.Environ(), "OPENCL_PROFILE_DIR="+dir)

	signals := make(chan os.Signal, 1)
	signal.Notify(signals, os.Interrupt, syscall.SIGTERM, syscall.SIGHUP, syscall.SIGQUIT)
	defer signal.Stop(signals)
	if err := cmd.Start(); err != nil {
		return 0, err
	}
	go func() {
		for s := range signals {
			if s == os.Interrupt || s == syscall.SIGQUIT {
				// A terminal sends these to the program too. Give it time to clean up, which a second signal might cut
				// short.
				time.Sleep(2 * time.Second)
			}
			_ = cmd.Process.Signal(s) // it may have ended
		}
	}()

	var exit *exec.ExitError
	if err := cmd.Wait(); !errors.As(err, &exit) {
		return 0, err
	}
	if how, ok := exit.Sys().(syscall.WaitStatus); ok && how.Signaled() {
		fmt.Fprintf(os.Stderr, "clprof: %s: %v\n", command[0], exit)
		return 128 + int(how.Signal()), nil // as a shell reports it
	}
	return exit.ExitCode(), nil
}
