// Clcheck tests this library on one of your devices. It runs the binding, algo and gemm
// there, compares each result with one computed in Go, and prints a report to paste into
// an issue. In a module that uses the library, this checks the version that it has:
//
//	go run github.com/opencl/opencl/cmd/clcheck
//
// Anywhere else, add @latest. The flags are:
//
//	-device NAME   as OPENCL_DEVICE takes it; by default, the default device
//	-run PATTERN   only the checks whose names match this regular expression
//	-timeout TIME  how long one check may take; by default 1m
//
// The exit status is 0 only if no check failed. One that needs an optional feature which
// the device lacks is skipped. If the driver crashes, the report's last line names the check.
package main

import (
	"flag"
	"log"
	"os"
	"regexp"
	"slices"
	"time"

	"github.com/opencl/opencl/cl"
)

func main() {
	log.SetFlags(0)
	log.SetPrefix("clcheck: ")
	device := flag.String("device", "", "the device's `name`, type or index; clinfo -l lists them")
	pattern := flag.String("run", "", "run only the checks that match this `regexp`")
	timeout := flag.Duration("timeout", time.Minute, "how long one check may take")
	flag.Parse()
	if flag.NArg() > 0 {
		log.Fatalf("%q is no flag; to choose a device, use -device", flag.Arg(0))
	}
	if *timeout <= 0 {
		log.Fatalf("-timeout is %v, and must be positive", *timeout)
	}
	wanted, err := regexp.Compile(*pattern)
	if err != nil {
		log.Fatal("-run: ", err)
	}
	checks := slices.DeleteFunc(allChecks(), func(c check) bool { return !wanted.MatchString(c.name) })
	if len(checks) == 0 {
		log.Fatalf("-run %q matches no check; their names start with cl/, algo/ and gemm/", *pattern)
	}

	writeVersions(os.Stdout)
	d, err := cl.SelectDevice(*device)
	if err != nil {
		log.Fatal(err)
	}
	writeDevice(os.Stdout, d)
	if !runChecks(os.Stdout, d, checks, *timeout) {
		os.Exit(1)
	}
}

func allChecks() []check {
	// This check runs last: Apple's driver is said to crash in it, which would cut short the report.
	last := []check{{name: "cl/rectangles", run: checkRectangles}}
	return slices.Concat(bindingChecks, algoChecks, gemmChecks, last)
}
