package main

import (
	"errors"
	"flag"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"regexp"
	"strings"

	"github.com/opencl/opencl/cmd/clgen/internal/gen"
)

// parseFlags reads a command line that was given in the folder dir.
func parseFlags(dir string, args []string, stderr io.Writer) (c gen.Config, err error) {
	absolute := func(path string) string {
		if filepath.IsAbs(path) {
			return filepath.Clean(path)
		}
		return filepath.Join(dir, path)
	}
	flags := flag.NewFlagSet("clgen", flag.ContinueOnError)
	flags.SetOutput(stderr)
	flags.Usage = func() {
		fmt.Fprintln(stderr, "usage: clgen [flags] FILE.cl...")
		flags.PrintDefaults()
	}
	flags.Func("D", "define the macro `NAME[=VALUE]`", c.Macros.Define)
	flags.Func("U", "undefine the macro `NAME`, such as cl_khr_fp64", c.Macros.Undefine)
	flags.Func("I", "look for headers in `FOLDER`", func(path string) error {
		if path == "" {
			return errors.New("want a folder")
		}
		c.IncludeDirs = append(c.IncludeDirs, absolute(path))
		return nil
	})
	flags.Func("type", "declare the struct or typedef `NAME`, though no kernel takes it", func(name string) error {
		c.Types = append(c.Types, name)
		return nil
	})
	flags.Func("const", "declare the macro `NAME` as a constant, though it depends on a -D or an #if", func(name string) error {
		c.Constants = append(c.Constants, name)
		return nil
	})
	flags.StringVar(&c.Output, "o", "", "write to `FILE` (default: the first file's name, with _cl.go)")
	flags.StringVar(&c.Package, "package", "", "the package's `NAME` (default: that of the Go files beside the output, or main)")
	flags.StringVar(&c.Prefix, "prefix", "", "start the names of programs, types and constants with `NAME`")

	for args = detachValues(args); len(args) > 0; { // flags may follow files, as for a C compiler
		if err := flags.Parse(args); err != nil {
			return c, err
		}
		if args = flags.Args(); len(args) > 0 {
			c.Inputs, args = append(c.Inputs, absolute(args[0])), args[1:]
		}
	}
	if len(c.Inputs) == 0 {
		flags.Usage()
		return c, errors.New("no file")
	}
	if c.Output == "" {
		c.Output = strings.TrimLeft(gen.Stem(c.Inputs[0])+"_cl.go", "._") // Go ignores a file whose name starts with . or _
	}
	if c.Output = absolute(c.Output); c.Package == "" && filepath.Dir(c.Output) == dir {
		c.Package = os.Getenv("GOPACKAGE") // from go generate
	}
	return c, nil
}

var attachedValue = regexp.MustCompile(`^(-[DUI])([^=](?s:.*))$`)

// detachValues turns a C compiler's -DN=4 into -D N=4.
func detachValues(args []string) (detached []string) {
	for _, arg := range args {
		if m := attachedValue.FindStringSubmatch(arg); m != nil {
			detached = append(detached, m[1], m[2])
		} else {
			detached = append(detached, arg)
		}
	}
	return detached
}
