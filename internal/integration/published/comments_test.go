package published

import (
	"go/ast"
	"go/doc"
	"go/doc/comment"
	"go/parser"
	"go/token"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/opencl/opencl/internal/testutil/check"
)

// readDoc returns what go doc shows of a package.
func readDoc(t *testing.T, dir string) *doc.Package {
	files, parsed := token.NewFileSet(), []*ast.File{}
	for _, path := range check.Get(filepath.Glob(root + dir + "/*.go"))(t) {
		if !strings.HasSuffix(path, "_test.go") {
			parsed = append(parsed, check.Get(parser.ParseFile(files, path, nil, parser.ParseComments))(t))
		}
	}
	return check.Get(doc.NewFromFiles(files, parsed, module+dir))(t)
}

func functions(p *doc.Package) []*doc.Func {
	funcs := p.Funcs
	for _, typ := range p.Types {
		funcs = slices.Concat(funcs, typ.Funcs, typ.Methods)
	}
	return funcs
}

// printedComments returns p's comments as go doc prints them. It makes links only above a
// declaration; a comment within one, as on a field, stays as it was typed.
func printedComments(p *doc.Package) (comments []string) {
	add := func(above string, decl ast.Node) {
		comments = append(comments, string(p.Text(above)))
		ast.Inspect(decl, func(n ast.Node) bool {
			if within, ok := n.(*ast.CommentGroup); ok {
				comments = append(comments, within.Text())
			}
			return true
		})
	}
	comments = append(comments, string(p.Text(p.Doc)))
	values := slices.Concat(p.Consts, p.Vars)
	for _, typ := range p.Types {
		add(typ.Doc, typ.Decl)
		values = slices.Concat(values, typ.Consts, typ.Vars)
	}
	for _, v := range values {
		add(v.Doc, v.Decl)
	}
	for _, f := range functions(p) {
		add(f.Doc, f.Decl)
	}
	return comments
}

var (
	deadLink   = regexp.MustCompile(`(^|\W)\[\*?([a-z/]+\.)?[A-Z][\w.]*\](\W|$)`)
	cNameFirst = regexp.MustCompile(`^\w+ (\(|(calls|is|is an?|returns) )(cl[A-Z_]|CL_|cblas_)|^CL_\w+:`)
)

func TestComments(t *testing.T) {
	for _, dir := range publicPackages {
		for _, text := range printedComments(readDoc(t, dir)) {
			if link := deadLink.FindString(text); link != "" {
				t.Errorf("%s: go doc prints the brackets of %s in: %s", dir, strings.TrimSpace(link), text)
			}
			// To be the C function is the whole purpose of one of raw's.
			if dir != "cl/raw" && cNameFirst.MatchString(text) {
				t.Errorf("%s: give the purpose before the C name in: %s", dir, text)
			}
		}
	}
}

// openingExample returns the first block of code in a package's comment.
func openingExample(t *testing.T, dir string) string {
	p := readDoc(t, dir)
	for _, block := range p.Parser().Parse(p.Doc).Content {
		if code, ok := block.(*comment.Code); ok {
			return code.Text
		} else if _, ok := block.(*comment.Heading); ok {
			break
		}
	}
	t.Fatalf("package %s does not open with an example", dir)
	return ""
}

func TestPackagesOpenWithAnExample(t *testing.T) {
	imports := listExports(t).importer()
	for _, dir := range publicPackages {
		t.Run(dir, func(t *testing.T) { typeCheck(t, imports, dir, openingExample(t, dir)) })
	}
}
