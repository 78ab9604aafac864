// Package registry reads cl.xml, the Khronos OpenCL API registry, for the
// generators.
package registry

import (
	"encoding/xml"
	"fmt"
	"html"
	"os"
	"regexp"
	"strings"
)

// Registry is the part of cl.xml that the generators use.
type Registry struct {
	Types      []Type    `xml:"types>type"`
	Groups     []Group   `xml:"enums"`
	Commands   []Command `xml:"commands>command"`
	Versions   []Feature `xml:"feature"`
	Extensions []Feature `xml:"extensions>extension"`
}

// Decl is a C declaration: a parameter, a struct member or a prototype.
type Decl struct {
	Name string `xml:"name"`
	Type string `xml:"type"` // without qualifiers and stars
	XML  string `xml:",innerxml"`
}

var markup = regexp.MustCompile(`<[^>]*>`)

// C returns the declaration as one line of C.
func (d Decl) C() string {
	return strings.Join(strings.Fields(html.UnescapeString(markup.ReplaceAllString(d.XML, ""))), " ")
}

// Type is a typedef, a macro or a struct.
type Type struct {
	Decl
	Category   string `xml:"category,attr"`
	StructName string `xml:"name,attr"`
	Members    []Decl `xml:"member"`
}

// Group is a range or a set of constants.
type Group struct {
	Name  string `xml:"name,attr"`
	Enums []Enum `xml:"enum"`
}

// Enum is a constant, with either a C expression or a bit position.
type Enum struct {
	Name  string `xml:"name,attr"`
	Value string `xml:"value,attr"`
	Bit   string `xml:"bitpos,attr"`
}

// Command is an entry point.
type Command struct {
	Proto  Decl   `xml:"proto"`
	Params []Decl `xml:"param"`
}

// Feature is a core version or an extension.
type Feature struct {
	Name         string    `xml:"name,attr"`
	Number       string    `xml:"number,attr"` // core versions only
	Revision     string    `xml:"revision,attr"`
	Experimental bool      `xml:"experimental,attr"`
	Requires     []Require `xml:"require"`
}

// Require lists names that a feature brings. Comment often names their C type.
type Require struct {
	Comment  string `xml:"comment,attr"`
	Enums    []Ref  `xml:"enum"`
	Commands []Ref  `xml:"command"`
}

// Ref refers to a constant or an entry point.
type Ref struct {
	Name string `xml:"name,attr"`
}

// Read parses the registry at path.
func Read(path string) (*Registry, error) {
	data, err := os.ReadFile(path)
	if err != nil {
		return nil, err
	}
	var r Registry
	if err := xml.Unmarshal(data, &r); err != nil {
		return nil, fmt.Errorf("%s: %w", path, err)
	}
	if len(r.Commands) == 0 {
		return nil, fmt.Errorf("%s declares no commands: it is not the OpenCL registry", path)
	}
	return &r, nil
}

// Origins maps each constant and entry point to the first feature that brings it.
func (r *Registry) Origins() map[string]Feature {
	origins := map[string]Feature{}
	for _, features := range [][]Feature{r.Versions, r.Extensions} {
		for _, f := range features {
			for _, req := range f.Requires {
				for _, ref := range append(req.Enums, req.Commands...) {
					if _, seen := origins[ref.Name]; !seen {
						origins[ref.Name] = f
					}
				}
			}
		}
	}
	return origins
}
