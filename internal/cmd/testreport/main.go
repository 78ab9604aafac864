// Testreport reads the output of `go test -json` on several drivers. It prints the
// failures, and the skips that package skips does not expect of the driver after which a
// file is named. With -unrunnable it fails too if a test which that file does not list
// was skipped on all of them.
//
//	testreport [-unrunnable tests.txt] driver.json...
package main

import (
	"encoding/json"
	"flag"
	"fmt"
	"log"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/opencl/opencl/internal/testutil/skips"
)

func main() {
	log.SetFlags(0)
	unrunnable := flag.String("unrunnable", "", "the `file` that lists the tests which every driver may skip")
	flag.Parse()
	if flag.NArg() == 0 {
		log.Fatal("usage: testreport [-unrunnable tests.txt] driver.json...")
	}
	excused := map[string]bool{}
	if *unrunnable != "" {
		for line := range strings.Lines(read(*unrunnable)) {
			name, _, _ := strings.Cut(line, " ")
			excused[name] = true
		}
	}

	type test struct{ Package, Test string }
	ran, skipped, failed := map[test]bool{}, map[test]string{}, false
	for _, path := range flag.Args() {
		driver := strings.TrimSuffix(filepath.Base(path), ".json")
		output, counts := map[test][]byte{}, map[string]int{}
		for line := range strings.Lines(read(path)) {
			var e struct {
				test
				Action, Output string
			}
			if err := json.Unmarshal([]byte(line), &e); err != nil {
				log.Fatalf("%s: %v", path, err)
			}
			output[e.test] = append(output[e.test], e.Output...)
			if e.Test != "" {
				counts[e.Action]++
			}
			switch e.Action {
			case "fail", "build-fail":
				failed, ran[e.test] = true, true
				fmt.Printf("%s", output[e.test])
				delete(output, e.test)
			case "skip":
				skipped[e.test] = string(output[e.test])
				if e.Test != "" && !skips.Expected(driver, skipped[e.test]) {
					failed = true
					fmt.Printf("%s does not let %s skip this, in %s:\n%s", skips.File, driver, e.Package, output[e.test])
				}
				delete(output, e.test)
			case "pass":
				ran[e.test] = true
				delete(output, e.test)
			}
		}
		for t, text := range output {
			if t.Test != "" { // it never ended: the process crashed or timed out
				fmt.Printf("%s", text)
			}
		}
		fmt.Printf("%s: %d passed, %d failed, %d skipped\n", driver, counts["pass"], counts["fail"], counts["skip"])
	}

	for _, t := range slices.SortedFunc(maps.Keys(skipped), func(a, b test) int { return strings.Compare(a.Test, b.Test) }) {
		if top, _, _ := strings.Cut(t.Test, "/"); *unrunnable != "" && t.Test != "" && !ran[t] && !excused[top] && !excused[t.Test] {
			failed = true
			fmt.Printf("%s in %s ran on no driver:\n%s", t.Test, t.Package, skipped[t])
		}
	}
	if failed {
		os.Exit(1)
	}
}

func read(path string) string {
	data, err := os.ReadFile(path)
	if err != nil {
		log.Fatal(err)
	}
	return string(data)
}
