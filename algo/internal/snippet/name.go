package snippet

import (
	"errors"
	"strings"
	"unicode/utf8"

	"github.com/opencl/opencl/internal/clex"
)

// Prefix starts each name that generated code declares where a snippet could see it.
const Prefix = "algo_"

const maxNameLen = 255

var (
	keywords = SetOf(`asm auto bool break case complex const constant continue default do else enum event_t extern
		false for generic global goto if imaginary inline intptr_t kernel local pipe private ptrdiff_t read_only read_write
		register restrict return sampler_t signed size_t sizeof static struct switch true typedef typeof uintptr_t union
		unsigned vec_step void volatile while write_only
		image1d_t image1d_array_t image1d_buffer_t image2d_t image2d_array_t image3d_t`)
	scalars = SetOf(`char uchar short ushort int uint long ulong half float double`)
	widths  = SetOf(`2 3 4 8 16`)
	macros  = SetOf(`NULL NAN INFINITY MAXFLOAT HUGE_VAL HUGE_VALF M_E M_PI M_E_F M_PI_F`)
	// reservedPrefixes belong to generated code, to the compiler, and to OpenCL's macros.
	reservedPrefixes = []string{Prefix, "_", "cl_", "CL_", "CLK_", "FLT_", "DBL_"}
)

// CheckName says why name cannot be declared in OpenCL C, or returns nil.
func CheckName(name string) error {
	valid := name != "" && len(name) <= maxNameLen && (name[0] < '0' || name[0] > '9')
	for i := 0; valid && i < len(name); i++ {
		valid = clex.IsWordByte(name[i]) && name[i] != '$' && name[i] < utf8.RuneSelf
	}
	if !valid {
		return errors.New("is not an identifier of up to 255 ASCII letters, digits and underscores")
	}
	base := strings.TrimRight(name, "0123456789")
	isType := scalars[base] && (base == name || widths[name[len(base):]])
	if isType || keywords[name] || macros[name] || workItemFunctions[name] {
		return errors.New("has a meaning in OpenCL C")
	}
	for _, prefix := range reservedPrefixes {
		if strings.HasPrefix(name, prefix) {
			return errors.New("starts with " + prefix + ", which is reserved")
		}
	}
	return nil
}

// SetOf returns the set of the words in a list.
func SetOf(words string) map[string]bool {
	set := map[string]bool{}
	for word := range strings.FieldsSeq(words) {
		set[word] = true
	}
	return set
}
