package quirk

import (
	"cmp"
	"fmt"
	"os"
	"path/filepath"
)

// WhyNoDevice returns the likely cause, and its cure, when an installed platform has no device.
// It returns "" for one that is often installed without its hardware.
func WhyNoDevice(platform string) string {
	switch platform {
	case "Portable Computing Language":
		dir := cmp.Or(os.Getenv("POCL_CACHE_DIR"), os.Getenv("XDG_CACHE_HOME"), filepath.Join(cmp.Or(os.Getenv("HOME"), "/tmp"), ".cache"))
		return fmt.Sprintf("PoCL is installed, and lists none if it cannot write its cache under %q; set POCL_CACHE_DIR to a folder that it can, "+
			"and check POCL_DEVICES", dir)
	case "rusticl":
		return "Mesa's rusticl is installed, and lists only the drivers that RUSTICL_ENABLE names, such as radeonsi or llvmpipe"
	}
	return ""
}
