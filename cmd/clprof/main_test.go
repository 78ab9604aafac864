package main

import (
	"bufio"
	"bytes"
	"errors"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"runtime"
	"slices"
	"strings"
	"syscall"
	"testing"

	"github.com/google/pprof/profile"
)

// The tests run their own binary as clprof.
func TestMain(m *testing.M) {
	if os.Getenv("BE_CLPROF") != "" {
		main()
	}
	m.Run()
}

func clprof(args ...string) (*exec.Cmd, *bytes.Buffer) {
	cmd, stderr := exec.Command(os.Args[0], args...), new(bytes.Buffer)
	cmd.Env, cmd.Stderr = append(os.Environ(), "BE_CLPROF=1"), stderr
	return cmd, stderr
}

// run returns what clprof has printed to the standard error.
func run(t *testing.T, wantStatus int, args ...string) string {
	t.Helper()
	cmd, stderr := clprof(args...)
	if err := cmd.Run(); cmd.ProcessState.ExitCode() != wantStatus {
		t.Fatalf("got %v, want the status %d\n%s", err, wantStatus, stderr)
	}
	return stderr.String()
}

func mustMatch(t *testing.T, text string, patterns ...string) {
	t.Helper()
	for _, pattern := range patterns {
		if !regexp.MustCompile("(?m)" + pattern).MatchString(text) {
			t.Errorf("no match for %s in\n%s", pattern, text)
		}
	}
}

func ok(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func TestPrograms(t *testing.T) {
	dir := t.TempDir()
	program, profilePath, tracePath := filepath.Join(dir, "program.exe"), filepath.Join(dir, "a profile"), filepath.Join(dir, "trace.json")
	if out, err := exec.Command("go", "build", "-o", program, "./testdata/program").CombinedOutput(); err != nil {
		t.Fatalf("%v\n%s", err, out)
	}
	if out, err := exec.Command(program, "return").CombinedOutput(); err != nil && os.Getenv("OPENCL_REQUIRE_DEVICE") == "" {
		t.Skipf("needs a device: %s", out)
	}
	rows := []string{`busy for .*, idle for`, `^ +7 .*%  +triple$`, `^ +1 .*% +[\d.]+  write$`, `^ +1 .*% +[\d.]+  read$`, `algo.EnqueueSort\n +\d+ .*    (sort_short|count|accumulate|scatter)$`}

	t.Run("os.Exit", func(t *testing.T) {
		table := run(t, 3, "-o", profilePath, "-trace", tracePath, program, "exit")
		mustMatch(t, table, rows...)
		if again := run(t, 0, "-from", tracePath); again != table {
			t.Errorf("the timeline gives\n%s\nand the run gave\n%s", again, table)
		}
		timeline, err := os.ReadFile(tracePath)
		ok(t, err)
		mustMatch(t, string(timeline), `"clBuildProgram","cat":"host"`, `"clEnqueueReadBuffer","cat":"host"`)
		checkProfile(t, profilePath)
	})
	t.Run("go run", func(t *testing.T) { mustMatch(t, run(t, 0, "go", "run", "./testdata/program", "return"), rows...) })
	t.Run("go test", func(t *testing.T) { mustMatch(t, run(t, 0, "go", "test", "-vet=off", "./testdata/program"), rows...) })
	t.Run("two processes", func(t *testing.T) {
		if runtime.GOOS == "windows" {
			t.Skip("needs a shell")
		}
		mustMatch(t, run(t, 0, "sh", "-c", `"$0" return && "$0" return`, program), `^ +14 .*triple$`)
	})
	t.Run("interrupted", func(t *testing.T) {
		if runtime.GOOS == "windows" {
			t.Skip("needs signals")
		}
		cmd, stderr := clprof(program, "hang")
		stdout, err := cmd.StdoutPipe()
		ok(t, errors.Join(err, cmd.Start()))
		_, err = bufio.NewReader(stdout).ReadString('\n')
		ok(t, errors.Join(err, cmd.Process.Signal(os.Interrupt)))
		if err := cmd.Wait(); cmd.ProcessState.ExitCode() != 128+int(syscall.SIGINT) {
			t.Errorf("got %v", err)
		}
		mustMatch(t, stderr.String(), rows...)
	})
}

func checkProfile(t *testing.T, path string) {
	t.Helper()
	data, err := os.ReadFile(path)
	ok(t, err)
	p, err := profile.ParseData(data)
	ok(t, err)
	for _, s := range p.Sample {
		var stack []string
		for _, l := range s.Location {
			stack = append(stack, l.Line[0].Function.Name)
		}
		if stack[0] == "triple" && s.Value[0] == 7 && s.Value[1] > 0 && slices.Equal(stack[len(stack)-2:], []string{"main.work", "main.main"}) {
			return
		}
	}
	t.Errorf("no sample has seven launches of triple from main.work:\n%v", p)
}

func TestTable(t *testing.T) {
	path := filepath.Join(t.TempDir(), "trace.json")
	ok(t, os.WriteFile(path, []byte(`{"traceEvents":[
		{"name":"process_name","ph":"M","pid":1,"args":{"name":"gpu"}},
		{"name":"blur","cat":"kernel","ph":"X","pid":1,"ts":0,"dur":100},
		{"name":"blur","cat":"kernel","ph":"X","pid":1,"ts":50,"dur":200},
		{"name":"read","cat":"transfer","ph":"X","pid":1,"ts":900,"dur":100,"args":{"bytes":2500000}},
		{"name":"clFinish","cat":"host","ph":"X","pid":2,"ts":0,"dur":5000},
		{"name":"clBuildProgram","cat":"host","ph":"X","pid":2,"ts":0,"dur":7000},
		{"name":"blur","cat":"untimed","ph":"X","pid":1}]}`), 0o600))
	mustMatch(t, strings.Join(strings.Fields(run(t, 0, "-from", path)), " "),
		`^gpu: busy for 350.0 µs, idle for 650.0 µs \(65%\) calls total mean share GB/s 2 300.0 µs 150.0 µs 75.0% blur 1 100.0 µs 100.0 µs 25.0% 25.0 read Commands without times.*: 1 Builds of programs: 1, in 7.00 ms$`)
}

func TestMistakes(t *testing.T) {
	dir := t.TempDir()
	kept, newer := filepath.Join(dir, "kept"), filepath.Join(dir, "newer")
	ok(t, os.WriteFile(kept, []byte("an old profile"), 0o600))
	ok(t, os.WriteFile(newer, []byte(`{"traceEvents":[{"args":{"format":2}}]}`), 0o600))
	mustMatch(t, run(t, 2), "usage")
	mustMatch(t, run(t, ownFailure, "-o", kept, "no-such-program"), "no-such-program")
	mustMatch(t, run(t, ownFailure, "-o", filepath.Join(dir, "missing", "out"), "go", "version"), "missing")
	mustMatch(t, run(t, ownFailure, "-from", kept), "kept is no timeline")
	mustMatch(t, run(t, ownFailure, "-from", newer), "format 2")
	mustMatch(t, run(t, 0, "go", "version"), "no command was recorded")
	if text, err := os.ReadFile(kept); string(text) != "an old profile" {
		t.Errorf("a failed run left %q, %v", text, err)
	}
}
