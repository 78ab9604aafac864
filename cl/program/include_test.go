package program_test

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/opencl/opencl/cl"
	"github.com/opencl/opencl/cl/internal/core"
	"github.com/opencl/opencl/cl/program"
	"github.com/opencl/opencl/internal/testutil/check"
)

// setTempDir chooses the folder for temporary files.
func setTempDir(t *testing.T, dir string) {
	t.Setenv("TMPDIR", dir)
	t.Setenv("TMP", dir)
}

// withAndWithoutFolder runs f where a temporary folder can be made, and where none can.
func withAndWithoutFolder(t *testing.T, f func(*testing.T)) {
	t.Run("folder", f)
	t.Run("pasted", func(t *testing.T) {
		setTempDir(t, filepath.Join(t.TempDir(), "missing"))
		f(t)
	})
}

// unlistable is an fs.FS that opens files, and no folders.
type unlistable struct{ files fstest.MapFS }

func (u unlistable) Open(name string) (fs.File, error) {
	if u.files[name] == nil {
		return nil, fs.ErrNotExist
	}
	return u.files.Open(name)
}

func TestHeaders(t *testing.T) {
	c, q := check.Queue(t, nil)
	// Each case adds a term to VALUE, or is checked by the preprocessor.
	fsys := files(
		"kernels/main.cl", `#include "a é.h" // first`+"\r\n"+`  #  include <root.h>
#include "a é.h"
/*
#include "main.cl"
#include "bad.h" */
#include "default.h"
#undef N
#include "default.h"
#include "ping.h"
#ifdef NEVER
#include "long.h"
#include "missing.h"
#endif
#if __LINE__ != 15 || N != 4
#error the line or N
#endif
#define STR_(x) #x
#define STR(x) STR_(x)
#define CAT(a, b) a ## b
#define NAME STR(FOLDER/CAT(na, med).h)
#include NAME
#include <searched.h>
#include <sibling.h>
#include "..\lib\windows.h"
#include "empty/../detour.h"
#include "self.h"
#include "working.h"
#if !__has_include("long.h") || __has_include(<missing.h>) || !defined(PONG) || SELF != 2
#error a question, a cycle or recursion
#endif
#define VALUE a() + ROOT + NAMED + SEARCHED + SIBLING + WINDOWS + DETOUR + WORKING
`+storeValue,
		"kernels/a é.h", "\ufeff#pragma once\n#include \"../root.h\"\nint a(void) { return 1; }",
		"root.h", "#ifndef ROOT\n#define ROOT 2\n#include \"kernels/a é.h\"\n#endif\n",
		"bad.h", "#error in a comment",
		"kernels/default.h", "#ifndef N\n#define N 4\n#endif\n",
		"kernels/ping.h", "#ifndef PING // guard\n#define PING\n#include \"pong.h\"\n#endif\n",
		"kernels/pong.h", "#ifndef PONG // guard\n#define PONG\n#include \"ping.h\"\n#endif\n",
		"kernels/long.h", strings.Repeat("\n", 50),
		"lib/named.h", "#define NAMED 4",
		"include/searched.h", "#define SEARCHED 8",
		"kernels/sibling.h", "#define SIBLING 16",
		"lib/windows.h", "#define WINDOWS 32",
		"kernels/detour.h", "#define DETOUR 64",
		"kernels/self.h", "#ifndef AGAIN\n#define AGAIN\n#include \"self.h\"\n#else\n#define SELF 2\n#endif\n",
	)
	// Headers go before the working directory, which is still searched.
	cwd := t.TempDir()
	check.OK(t, os.CopyFS(cwd, files("root.h", "#error shadow", "searched.h", "#error shadow", "lib/named.h", "#error shadow", "working.h", "#define WORKING 128")))
	t.Chdir(cwd)
	withAndWithoutFolder(t, func(t *testing.T) {
		options := &program.Options{Flags: "-I include -DFOLDER=lib"}
		stores(t, c, q, check.Get(program.BuildFS(c, unlistable{fsys}, "kernels/main.cl", options))(t), 255)
	})
	check.Fails(t, check.Err(program.BuildFS(c, fsys, "missing.cl", nil)), fs.ErrNotExist, "missing.cl")
}

// Some compilers search the working directory before any folder of -I.
func TestWorkingDirectoryHidesNoHeader(t *testing.T) {
	ct := newCacheTest(t)
	t.Chdir(t.TempDir())
	check.OK(t, os.CopyFS(".", files(
		"config.h", "#define VALUE -1",
		"held.h", "#define VALUE -1",
		"local.h", "#include <config.h>",
		"inc/config.h", "#pragma once\n#include \"sub/value.h\"\nint once(void) { return 0; }",
		"inc/sub/value.h", "#if __has_include(\"beside.h\")\n#define VALUE 1\n#endif",
		"inc/sub/beside.h", "",
		"inc/holder.h", "#include <held.h>",
		"lib/angled.h", "#include <config.h>",
		"lib/quoted.h", `#include "config.h"`,
		"lib/bad.h", "#include <config.h>\n#error here",
	)))
	ct.options.Flags = "-I inc -I lib"
	expect := func(t *testing.T, src string, value int32) {
		t.Helper()
		stores(t, ct.c, ct.q, check.Get(program.Build(ct.c, src+"\n"+storeValue, &program.Options{Flags: ct.options.Flags, Headers: ct.options.Headers}))(t), value)
	}
	withAndWithoutFolder(t, func(t *testing.T) {
		ct.options.Headers = nil
		expect(t, "#include <config.h>\n#include \"inc/config.h\"", 1)
		expect(t, "#include <angled.h>\n#include <quoted.h>\n#include \"local.h\"\n#define NAME <config.h>\n#include NAME", 1)
		ct.options.Headers = files("held.h", "#define VALUE 2")
		expect(t, "#include <holder.h>\n#define NAME <held.h>\n#include NAME", 2)
	})
	expect(t, `#include "config.h"`, 1)
	ct.options.Headers = nil
	expect(t, `#include "config.h"`, -1) // a source without Headers is in the working directory

	err := check.Err(program.Build(ct.c, "#include <bad.h>", &ct.options))
	if check.Fails(t, err, cl.ErrBuildProgramFailure, "lib/bad.h:2"); strings.Contains(err.Error(), "opencl-") {
		t.Errorf("the temporary folder shows: %v", err)
	}

	src := "#include <config.h>\n" + storeValue
	ct.build(t, src, miss, 1)
	ct.build(t, src, hit, 1)
	check.OK(t, os.WriteFile("inc/sub/value.h", []byte("#define VALUE 3"), 0o600))
	ct.build(t, src, miss, 3)

	// Only the compiler knows which of these it is.
	src = "#ifdef NEVER\n#define NAME <angled.h>\n#else\n#define NAME <config.h>\n#endif\n#include NAME\n" + storeValue
	if core.State(ct.q.Device()).Faults.SearchesWorkingDirFirst {
		check.Fails(t, check.Err(program.Build(ct.c, src, &ct.options)), errors.ErrUnsupported, "#include NAME", "config.h", "rename")
	} else if !check.Disguised() {
		ct.build(t, src, miss, 3)
	}
}

func TestManyHeadersThatIncludeEachOther(t *testing.T) {
	if testing.Short() {
		t.Skip("too much work for -short")
	}
	c, q := check.Queue(t, nil)
	// Pasted each time, these would double with every header.
	fsys, includes := files(), ""
	for i := range 40 {
		text := fmt.Sprintf("#pragma once\n%sint f%d(void);\n", includes, i)
		if i%2 == 0 {
			text = fmt.Sprintf("// a guard\n#ifndef H%d\n#define H%[1]d\n%s#if 1\n#else\n#endif\n#endif // H\n", i, includes)
		}
		fsys[fmt.Sprint(i, ".h")] = &fstest.MapFile{Data: []byte(text)}
		includes = fmt.Sprintf("#include \"%d.h\"\n", i) + includes
	}
	withAndWithoutFolder(t, func(t *testing.T) {
		src := "#if 1\n" + includes + "#endif\n#ifdef H0\n#define VALUE 1\n#endif\n" + storeValue
		stores(t, c, q, check.Get(program.Build(c, src, &program.Options{Headers: fsys}))(t), 1)
	})
}

func TestLogsNameTheFiles(t *testing.T) {
	c, q := check.Queue(t, nil)
	fsys := files(
		"sub/bad.h", "/* */\n\nint f(void) { return inHeader; }\n",
		"sub/bad.cl", "#include \"bad.h\"\nint g(void) { return afterHeader; }\n#include \"missing.h\"",
		"alone.cl", "\nint g(void) { return nope; }\n",
		"good.h", "\n#warning careful\n#define VALUE sizeof(__FILE__)",
	)
	err := check.Err(program.BuildFS(c, fsys, "sub/bad.cl", nil))
	if check.Fails(t, err, cl.ErrBuildProgramFailure, "sub/bad.cl:3:", "missing.h"); strings.Contains(err.Error(), "opencl-") {
		t.Errorf("the temporary folder shows: %v", err)
	}
	check.Fails(t, check.Err(program.BuildFS(c, fsys, "alone.cl", nil)), cl.ErrBuildProgramFailure, "alone.cl:2:")

	p := check.Get(program.Build(c, "#include \"good.h\"\n"+storeValue, &program.Options{Headers: fsys}))(t)
	stores(t, c, q, p, int32(len("<source>\x00")))
	if log := check.Get(p.Log(q.Device()))(t); strings.Contains(log, "opencl-") || strings.Contains(log, "careful") && !strings.Contains(log, "good.h:") {
		t.Errorf("the log is %q", log)
	}
}

func TestTemporaryFiles(t *testing.T) {
	c, q := check.Queue(t, nil)
	temp, kernels := filepath.Join(t.TempDir(), "my temp é"), filepath.Join(t.TempDir(), "my kernels")
	check.OK(t, errors.Join(os.CopyFS(temp, files("up.h", "#error planted")), os.CopyFS(kernels, files("disk.h", "#define DISK 5"))))
	setTempDir(t, temp)
	folders := func() []string { return check.Get(filepath.Glob(filepath.Join(temp, "opencl-*")))(t) }
	var seen []string
	unseen := false
	check.Intercept(t, "clBuildProgram", func(_ []uintptr, next func() uintptr) uintptr {
		for _, folder := range folders() {
			seen = append(seen, folder)
			if mode := check.Get(os.Stat(folder))(t).Mode().Perm(); mode != 0o700 && runtime.GOOS != "windows" {
				t.Errorf("the folder's mode is %v", mode)
			}
			if unseen { // as if the compiler were on another machine
				check.OK(t, os.RemoveAll(folder))
			}
		}
		return next()
	})
	src := "#include <v.h>\n#if __has_include(\"../up.h\")\n#include \"../up.h\"\n#endif\n" + storeValue
	options := &program.Options{Headers: files("v.h", "#include <disk.h>\n#define VALUE DISK"), Flags: `-I "` + kernels + `"`}
	for _, unseen = range []bool{false, true} {
		stores(t, c, q, check.Get(program.Build(c, src, options))(t), 5)
	}
	// Drivers' own caches hit only if the options are the same each time.
	if len(seen) != 2 || seen[0] != seen[1] {
		t.Errorf("the builds had the folders %q", seen)
	}
	unseen = false
	check.Fails(t, check.Err(program.Build(c, src+"nope", options)), cl.ErrBuildProgramFailure, "<source>:8:")
	check.Equal(t, folders())
}

func TestNamesThatOnlyTheCompilerKnows(t *testing.T) {
	if testing.Short() {
		t.Skip("too much work for -short")
	}
	c, q := check.Queue(t, nil)
	const src = "#define STR_(x) #x\n#define STR(x) STR_(x)\n#include STR(v/__LINE__/v.h)\n" + storeValue
	fsys := files("v/3/v.h", "#define VALUE 3")
	stores(t, c, q, check.Get(program.Build(c, src, &program.Options{Headers: fsys}))(t), 3)
	check.Fails(t, check.Err(program.Build(c, src, &program.Options{Headers: unlistable{fsys}})), fs.ErrNotExist, "__LINE__", "all headers")
	check.Get(program.Build(c, "#if 0\n"+src+"#endif", &program.Options{Headers: unlistable{fsys}}))(t)
	err := check.Err(program.Build(c, "#define HAS(x) __has_include(x)", &program.Options{Headers: unlistable{fsys}}))
	check.Fails(t, err, fs.ErrNotExist, "HAS(x)", "all headers")
}

// endless is an fs.FS in which every header has this much padding, and includes another.
type endless int

func (padding endless) Open(name string) (fs.File, error) {
	var n int
	if _, err := fmt.Sscanf(name, "%d.h", &n); err != nil {
		return nil, fs.ErrNotExist
	}
	return files(name, fmt.Sprintf("#include \"%d.h\"\n/*%s*/", n+1, strings.Repeat(" ", int(padding)))).Open(name)
}

func TestLimitsOnHeaders(t *testing.T) {
	if testing.Short() {
		t.Skip("too much work for -short")
	}
	c, _ := check.Queue(t, nil)
	for _, fsys := range []endless{0, 20 << 20} {
		err := check.Err(program.Build(c, `#include "0.h"`, &program.Options{Headers: fsys}))
		check.Fails(t, err, cl.ErrInvalidValue, "10000 files and 64 MiB")
	}
}

func TestCompileFS(t *testing.T) {
	c, q := check.Queue(t, nil)
	fsys := files("sub/main.cl", "#include \"v.h\"\n"+storeValue, "sub/v.h", `#include "../w.h"`, "w.h", "#define VALUE 9")
	object := check.Get(program.CompileFS(c, fsys, "sub/main.cl", nil))(t)
	stores(t, c, q, check.Get(program.Link(c, []*program.Program{object}, nil))(t), 9)
	check.Fails(t, check.Err(program.CompileFS(c, fsys, "main.cl", nil)), fs.ErrNotExist, "clCompileProgram")
}
