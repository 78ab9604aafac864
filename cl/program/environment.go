package program

import (
	"os"
	"regexp"
	"slices"
	"strings"
)

// Drivers read environment variables that change what they build. All names with a driver's prefix count,
// whichever driver is in use: a needless one costs only a cache miss.
var (
	changesBuilds = regexp.MustCompile(`^(?i:` + strings.Join([]string{
		`POCL_`,
		`OCLGRIND_`,
		`AMD_OCL_|AMD_COMGR_|GPU_ENABLE_`,
		`CL_CONFIG_|VOLCANO_`, // Intel's CPU runtime
		`IGC_|NEO_|NEOReadDebugKeys|Inject\w*BuildOptions|OverrideDefaultFP64`, // Intel's GPU driver
		`RUSTICL_|CLOVER_`, // Mesa
		`CLVK_`,
		`CPATH=|C_INCLUDE_PATH=|CCC_OVERRIDE_OPTIONS=`, // clang
	}, "|") + `)`)
	// changesNoBuild matches the exceptions, which leave builds alone and often differ from one run to the next.
	changesNoBuild = regexp.MustCompile(`^(?i:\w*(?:CACHE|TRACING|THREAD|CU_COUNT|_LOG)\w*|POCL_DEBUG|POCL_DEVICES|RUSTICL_ENABLE)=`)
	// holdsOptions matches those whose value goes to the compiler.
	holdsOptions = regexp.MustCompile(`^(?i:\w*(?:OPTIONS|FLAGS)\w*)=`)
)

// environment is the variables that may change a build, each as NAME=value.
type environment []string

func currentEnvironment() environment {
	all := os.Environ()
	slices.Sort(all)
	return slices.DeleteFunc(all, func(v string) bool { return !changesBuilds.MatchString(v) || changesNoBuild.MatchString(v) })
}

// startingEnvironment is in the cache's key beside the current one, since some drivers read their
// variables only as they load.
var startingEnvironment = currentEnvironment()

// options returns what e may add to Options.Flags. They are not traceable if they can lead the
// compiler to files of which the cache's key knows nothing.
func (e environment) options() (options []option, traceable bool) {
	traceable = true
	for _, variable := range e {
		if holdsOptions.MatchString(variable) {
			_, value, _ := strings.Cut(variable, "=")
			parsed, err := parseFlags("", value)
			options, traceable = append(options, parsed...), traceable && err == nil
		}
	}
	return options, traceable && !slices.ContainsFunc(options, func(o option) bool { return o.name == "-I" || hidesFiles.MatchString(o.text) })
}
