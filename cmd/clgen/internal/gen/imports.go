package gen

import (
	"cmp"
	"fmt"
	"maps"
	"path"
	"slices"
	"strings"
)

const library = "github.com/opencl/opencl/cl"

// importPaths has the packages whose path is not their name.
var importPaths = map[string]string{
	"filepath": "path/filepath", "fstest": "testing/fstest", "sha256": "crypto/sha256",
	"cl": library, "info": library + "/info", "kernel": library + "/kernel", "memory": library + "/memory", "program": library + "/program",
}

// imports chooses the names under which the output imports packages. The usual name may be taken by a declaration in
// the user's package.
type imports struct {
	scope scope
	names map[string]string // by path
}

// use returns what the output calls a package.
func (im *imports) use(pkg string) string {
	importPath := cmp.Or(importPaths[pkg], pkg)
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
