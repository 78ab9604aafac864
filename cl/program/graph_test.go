package program_test

import (
	"fmt"
	"math/rand/v2"
	"os"
	"path"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/opencl/opencl/cl"
	"github.com/opencl/opencl/cl/kernel"
	"github.com/opencl/opencl/cl/program"
	"github.com/opencl/opencl/internal/testutil/check"
)

// graph is a random set of headers. They are included in a function, and mix their numbers
// and lines into a hash, which so tells what the compiler read and in which order.
type graph struct {
	*rand.Rand
	id      int
	paths   []string
	guarded []bool // so that a cycle through it ends
	macros  int
	pastes  bool // it has nothing that needs a folder
}

func (g *graph) pick(options ...string) string { return options[g.IntN(len(options))] }

// include returns some way for the file from to include header i.
func (g *graph) include(from string, i int) string {
	beside, _ := filepath.Rel(path.Dir(from), g.paths[i])
	name := g.pick(`"`+filepath.ToSlash(beside)+`"`, `"`+g.paths[i]+`"`, "<"+g.paths[i]+">")
	if searched, ok := strings.CutPrefix(g.paths[i], "include/"); ok && g.IntN(2) == 0 {
		name = "<" + searched + ">"
	}
	switch g.IntN(8) {
	case 0:
		g.macros++
		return fmt.Sprintf("#define NAME_%d_%d %s\n#include NAME_%[1]d_%[2]d\n", g.id, g.macros, name)
	case 1:
		return fmt.Sprintf("#include STR(%s/CAT(h%d, _%d).h)\n", path.Dir(g.paths[i]), g.id, i)
	case 2:
		if !g.pastes {
			return fmt.Sprintf("#undef NAME\n#define NAME %s\n#include NAME\n", name)
		}
	}
	return g.pick("#include ", "#include", " # include\t", "/* a\n */ #/**/include ", "#inc\\\nlude \\\n") + name + g.pick("", " // why", " /* a\nb */") + "\n"
}

// lines returns part of the body of header number self, or of the source if that is -1.
func (g *graph) lines(from string, self, depth int) (text string) {
	for range 1 + g.IntN(4) {
		flag, other := fmt.Sprintf("FLAG_%d_%d", g.id, g.IntN(2)), g.IntN(len(g.paths))
		switch n := g.IntN(10); {
		case n < 4 && (other > self || g.guarded[other]):
			text += g.include(from, other)
		case n == 4 && depth < 2:
			condition := g.pick("if 0", "if 1", "ifdef "+flag, "ifndef "+flag, "if __has_include(<"+g.paths[other]+">)", `if __has_include("no.h")`)
			text += "#" + condition + "\n" + g.lines(from, self, depth+1) + g.pick("#else\n", "#elif 1\n", "") + g.lines(from, self, depth+1) + "#endif\n"
		case n == 5:
			text += g.pick("#define ", "#undef ") + flag + "\n"
		case n == 6:
			text += g.pick("/*\n#include <"+g.paths[other]+">\n*/\n", "// #include \"no.h\"\n", "#if 0\ndon't\n#endif\n", "h += sizeof(\"/*\");\n")
		case n == 7 && self < 0:
			text += fmt.Sprintf("#undef GUARD_%d_%d\n", g.id, other)
		}
		text += fmt.Sprintf("h = 31 * h + %d * __LINE__;\n", self+2)
	}
	return text
}

// write adds the headers to fsys, and returns the lines of the source that use them.
func (g *graph) write(fsys fstest.MapFS, source string) string {
	for i := range 6 {
		g.paths = append(g.paths, fmt.Sprintf("%s/h%d_%d.h", g.pick("kernels", "kernels/sub", "lib", "include"), g.id, i))
		g.guarded = append(g.guarded, g.IntN(4) > 0)
	}
	for i, name := range g.paths {
		guard := fmt.Sprintf("GUARD_%d_%d", g.id, i)
		wrapper := g.pick("%s", fmt.Sprintf("#ifdef FLAG_%d_0\n#pragma once\n#endif\n%%s", g.id))
		if g.guarded[i] {
			wrapper = g.pick("#pragma once\n%s", "#ifndef G // guard\n#define G\n%s#endif", "#if !defined(G)\n#define G 1\n%s#endif\nh++;")
		}
		body := g.lines(name, i, 0) + fmt.Sprintf("#if LOUD == %d\n#error here\n#endif\n", g.id)
		text := fmt.Sprintf(strings.ReplaceAll(wrapper, " G", " "+guard), body)
		text = g.pick("", "\ufeff") + strings.ReplaceAll(strings.ReplaceAll(text, "(G)", "("+guard+")"), "\n", g.pick("\n", "\r\n"))
		fsys[name] = &fstest.MapFile{Data: []byte(text)}
	}
	return g.lines(source, -1, 0) + g.include(source, 0) + g.lines(source, -1, 0) + g.lines(source, -1, 0)
}

// randomTree returns kernels/main.cl, which stores the hashes of n graphs, with its headers.
func randomTree(seed uint64, n int, pastes bool) fstest.MapFS {
	const source = "kernels/main.cl"
	fsys, random := fstest.MapFS{}, rand.New(rand.NewPCG(seed, 0))
	text := "#define STR_(x) #x\n#define STR(x) STR_(x)\n#define CAT(a, b) a ## b\nkernel void k(global uint *out) {\nuint h;\n"
	for id := 1; id <= n; id++ {
		text += "h = 0;\n" + (&graph{Rand: random, id: id, pastes: pastes}).write(fsys, source) + "*out++ = h;\n"
	}
	fsys[source] = &fstest.MapFile{Data: []byte(text + "}\n")}
	return fsys
}

var logPlace = regexp.MustCompile(`[^\s:]*\b(?:h\d+_\d+\.h|main\.cl):\d+`)

// TestRandomHeaderGraphs builds the same files through BuildFS and through -I.
func TestRandomHeaderGraphs(t *testing.T) {
	const graphs = 60
	c, q := check.Queue(t, nil)
	hashes := func(p *program.Program) []uint32 {
		got := make([]uint32, graphs)
		out := check.Buffer(t, c, got...)
		check.OK(t, check.Get(kernel.New(p, "k"))(t).Enqueue(q, kernel.Global(1), out))
		check.OK(t, out.Read(q, 0, got))
		return got
	}
	for seed, pastes := range []bool{false, true} {
		if pastes && testing.Short() {
			break
		}
		fsys, dir := randomTree(uint64(seed), graphs, pastes), filepath.ToSlash(t.TempDir())
		check.OK(t, os.CopyFS(dir, fsys))
		fromDisk := func(flags string) (*program.Program, error) {
			return program.Build(c, `#include "`+dir+`/kernels/main.cl"`, &program.Options{Flags: fmt.Sprintf("-I %s -I %[1]s/include %s", dir, flags)})
		}
		fromFS := func(flags string) (*program.Program, error) {
			return program.BuildFS(c, fsys, "kernels/main.cl", &program.Options{Flags: "-I include " + flags})
		}
		want := hashes(check.Get(fromDisk(""))(t))
		if pastes {
			setTempDir(t, filepath.Join(dir, "missing"))
		} else {
			wantErr, err := check.Err(fromDisk("-DLOUD=1")), check.Err(fromFS("-DLOUD=1"))
			check.Fails(t, err, cl.ErrBuildProgramFailure, "h1_0.h:")
			check.Equal(t, logPlace.FindAllString(fmt.Sprint(err), -1), logPlace.FindAllString(strings.ReplaceAll(fmt.Sprint(wantErr), dir+"/", ""), -1)...)
		}
		check.Computed(t, hashes(check.Get(fromFS(""))(t)), want...)
	}
}
