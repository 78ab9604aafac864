// Genraw writes cl/raw and cl's error codes from the Khronos registry. Run it
// in the repository's root:
//
//	go run ./internal/cmd/genraw path/to/cl.xml
package main

import (
	"errors"
	"log"
	"os"

	"github.com/opencl/opencl/internal/cmd/internal/registry"
)

type generator struct {
	*registry.Registry
	origins map[string]registry.Feature
	goTypes map[string]string // by C name
}

func main() {
	log.SetFlags(0)
	if len(os.Args) != 2 {
		log.Fatal("usage: genraw path/to/cl.xml")
	}
	r, err := registry.Read(os.Args[1])
	if err != nil {
		log.Fatal(err)
	}
	g := &generator{r, r.Origins(), goTypes(r)}
	core, extensions := g.functions()
	names, codes := g.errorCodes()
	if err := errors.Join(
		registry.WriteGo("cl/raw/types_gen.go", "raw", g.types()),
		registry.WriteGo("cl/raw/constants_gen.go", "raw", g.constants()),
		registry.WriteGo("cl/raw/core_gen.go", "raw", core),
		registry.WriteGo("cl/raw/extensions_gen.go", "raw", extensions),
		registry.WriteGo("cl/raw/codes_gen.go", "raw", names),
		registry.WriteGo("cl/codes_gen.go", "cl", codes),
	); err != nil {
		log.Fatal(err)
	}
}

// origin says which version or extension brings name.
func (g *generator) origin(name string) string {
	f := g.origins[name]
	switch {
	case f.Number != "":
		return "OpenCL " + f.Number
	case f.Experimental:
		return f.Name + " " + f.Revision + ", provisional"
	}
	return f.Name
}
