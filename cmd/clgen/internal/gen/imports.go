package gen

import (
	"fmt"
	"maps"
	"path"
	"slices"
	"strings"
)

const library = "github.com/opencl/opencl/cl"

var importPaths = map[string]string{
	"errors": "errors", "fstest": "testing/fstest",
	"cl": library, "kernel": library + "/kernel", "memory": library + "/memory", "program": library + "/program",
}

// imports names the packages that the output uses. The package may have declared their
// usual names.
type imports struct {
	scope scope
	names map[string]string // by path
}

// use returns what the output calls a package.
func (im *imports) use(pkg string) string {
	importPath := importPaths[pkg]
	if im.names[importPath] == "" {
		im.names[importPath] = im.scope.claim(pkg, pkg+"pkg")
	}
	return im.names[importPath]
}

// String returns the lines of the import declaration, the standard library's first.
func (im *imports) String() string {
	var standard, others strings.Builder
	for _, importPath := range slices.Sorted(maps.Keys(im.names)) {
		group, name := &standard, im.names[importPath]
		if strings.HasPrefix(importPath, library) {
			group = &others
		}
		if name == path.Base(importPath) {
			name = ""
		}
		fmt.Fprintf(group, "%s %q\n", name, importPath)
	}
	return standard.String() + "\n" + others.String()
}
