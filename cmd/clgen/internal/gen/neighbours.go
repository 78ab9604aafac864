package gen

import (
	"cmp"
	"go/ast"
	"go/parser"
	"go/token"
	"go/types"
	"os"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"
)

// Files of one package share the types that they have in common: one declares a type, with
// a marker, and the others refer to the marker. A marker is a constant. Its name has the
// type's name and a hash of its definition, so a file that was generated for another
// definition does not compile. Its value lists the Go names that belong to the type.
var markerName = regexp.MustCompile(`^clgen\pL[\pL\pN_]*_([0-9a-f]{12})$`)

type marker struct {
	Name  string
	Names []string
}

// neighbours is what the other files of the output's package declare.
type neighbours struct {
	pkg      string
	fileOf   map[string]string   // by name
	markers  map[string]marker   // by hash
	methods  map[string][]string // by the receiver's type
	aliases  map[string]string   // what each alias stands for in the previous version of the output
	borrowed []string            // the hashes of the markers in that version
	macros   []string            // the names that other outputs have given to macros

	hasDotImport bool // if so, any name might clash with an imported one
}

// readNeighbours reads the files of package pkg beside the output. If pkg is "", it is
// the package that they belong to, if there are any.
func readNeighbours(output, pkg string) (*neighbours, error) {
	entries, err := os.ReadDir(filepath.Dir(output))
	if err != nil {
		return nil, err
	}
	n := &neighbours{pkg: pkg, fileOf: map[string]string{}, markers: map[string]marker{}, methods: map[string][]string{}}
	files := map[string]*ast.File{}
	var names []string
	for _, entry := range entries {
		name := entry.Name()
		if !strings.HasSuffix(name, ".go") || name[0] == '.' || name[0] == '_' {
			continue
		}
		// What is read of a file with errors is enough: it may be in the middle of an edit.
		file, _ := parser.ParseFile(token.NewFileSet(), filepath.Join(filepath.Dir(output), name), nil, parser.ParseComments|parser.SkipObjectResolution)
		if file == nil || isIgnored(file) {
			continue
		}
		if n.pkg == "" && !strings.HasSuffix(file.Name.Name, "_test") {
			n.pkg = file.Name.Name
		}
		if name == filepath.Base(output) {
			n.borrowed, n.aliases = markersUsedIn(file), aliasesIn(file)
		} else {
			files[name], names = file, append(names, name)
		}
	}
	for _, name := range names {
		if files[name].Name.Name == n.pkg {
			n.add(name, files[name])
		}
	}
	return n, nil
}

// taken returns the names that the output must not declare. kept are the markers of other files that it still refers
// to. The names of a type that it used to share and no longer does count as free, so that when a shared type changes,
// the first file to be regenerated takes them over. Otherwise it would have to choose new names, and break the code
// that uses the old ones.
func (n *neighbours) taken(kept []marker) scope {
	names := scope{}
	for name := range n.fileOf {
		names[name] = true
	}
	isKept := map[string]bool{}
	for _, m := range kept {
		isKept[m.Name] = true
	}
	for _, hash := range n.borrowed {
		if m := n.markers[hash]; !isKept[m.Name] {
			for _, name := range m.Names {
				delete(names, name)
			}
		}
	}
	return names
}

func isIgnored(file *ast.File) bool {
	for _, group := range file.Comments {
		if group.Pos() < file.Package && group.List[0].Text == "//go:build ignore" {
			return true
		}
	}
	return false
}

func markersUsedIn(file *ast.File) (hashes []string) {
	ast.Inspect(file, func(node ast.Node) bool {
		if id, ok := node.(*ast.Ident); ok {
			if m := markerName.FindStringSubmatch(id.Name); m != nil {
				hashes = append(hashes, m[1])
			}
		}
		return true
	})
	return hashes
}

// aliasesIn returns the type that each alias in file stands for, following any aliases that were declared before it.
func aliasesIn(file *ast.File) map[string]string {
	aliases := map[string]string{}
	ast.Inspect(file, func(node ast.Node) bool {
		if s, ok := node.(*ast.TypeSpec); ok && s.Assign.IsValid() {
			target := types.ExprString(s.Type)
			aliases[s.Name.Name] = cmp.Or(aliases[target], target)
		}
		return true
	})
	return aliases
}

// methodsOf returns the methods that the package has added to a type of the output.
func (n *neighbours) methodsOf(typeName string) (names []string) {
	for receiver, methods := range n.methods {
		if cmp.Or(n.aliases[receiver], receiver) == typeName {
			names = append(names, methods...)
		}
	}
	return names
}

func (n *neighbours) add(fileName string, file *ast.File) {
	// A type that only tests have cannot be shared.
	shares := !strings.HasSuffix(fileName, "_test.go")
	for _, declaration := range file.Decls {
		switch d := declaration.(type) {
		case *ast.FuncDecl:
			if d.Recv == nil {
				n.fileOf[d.Name.Name] = fileName
			} else if len(d.Recv.List) == 1 {
				receiver := strings.TrimPrefix(types.ExprString(d.Recv.List[0].Type), "*")
				n.methods[receiver] = append(n.methods[receiver], d.Name.Name)
			}
		case *ast.GenDecl:
			for _, spec := range d.Specs {
				switch s := spec.(type) {
				case *ast.ImportSpec:
					if s.Name != nil && s.Name.IsExported() {
						n.fileOf[s.Name.Name] = fileName
					}
					n.hasDotImport = n.hasDotImport || s.Name != nil && s.Name.Name == "."
				case *ast.TypeSpec:
					n.fileOf[s.Name.Name] = fileName
				case *ast.ValueSpec:
					for _, id := range s.Names {
						n.fileOf[id.Name] = fileName
					}
					if shares {
						n.addMarker(s)
					}
				}
			}
		}
	}
}

func (n *neighbours) addMarker(s *ast.ValueSpec) {
	m := markerName.FindStringSubmatch(s.Names[0].Name)
	if m == nil || len(s.Values) != 1 {
		return
	}
	if literal, ok := s.Values[0].(*ast.BasicLit); ok {
		list, _ := strconv.Unquote(literal.Value)
		if names := strings.Fields(list); len(names) > 0 {
			n.markers[m[1]] = marker{m[0], names}
			if m[0] == macroMarker+names[0]+"_"+m[1] {
				n.macros = append(n.macros, names[0])
			}
		}
	}
}
