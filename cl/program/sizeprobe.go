package program

import (
	"cmp"
	"errors"
	"fmt"
	"math/bits"
	"strings"

	"github.com/opencl/opencl/cl/internal/core"
	"github.com/opencl/opencl/cl/internal/elem"
	"github.com/opencl/opencl/cl/internal/object"
	"github.com/opencl/opencl/cl/internal/query"
	"github.com/opencl/opencl/cl/raw"
)

// The size probe is a few empty kernels for each type, whose reqd_work_group_size holds a digit
// of the answer. The driver tells that size without a launch. The digits are small enough for
// the device to run the kernels: Mesa's compiler for AMD's GPUs hangs on a group that is too large.

func probeName(i int) string { return fmt.Sprintf("opencl_layout_%d_", i) }

// digitKernel names the kernel that tells the bits of a type's number from shift up.
func digitKernel(probeName, number string, shift int) string {
	return fmt.Sprint(probeName, number, shift)
}

// The probe tells two numbers for each type. One is its size. The other, its kind, has the base-2
// logarithm of its alignment in the low alignBits, and above those its index in probeBuiltins.
const (
	sizeBits    = 31 // a larger size is told as 0, which is unknown
	alignBits   = 4
	kindBits    = 7 + alignBits
	maxAlignLog = 12
)

// digitWidth returns how many bits one work-group size can carry on all of j's devices.
func (j *job) digitWidth() (int, error) {
	limit := 1 << kindBits
	for _, d := range j.devices {
		group, groupErr := query.Scalar[int](d.Ask(raw.DEVICE_MAX_WORK_GROUP_SIZE))
		sides, sidesErr := query.Slice[int](d.Ask(raw.DEVICE_MAX_WORK_ITEM_SIZES))
		if err := cmp.Or(groupErr, sidesErr); err != nil {
			return 0, err
		}
		if len(sides) == 0 || min(group, sides[0]) < 2 {
			return 0, errNoAnswer
		}
		limit = min(limit, group, sides[0])
	}
	return bits.Len(uint(limit)) - 1, nil
}

// probeBuiltins are the types that a typedef is compared with. Index 0 stands for none.
var probeBuiltins = append([]elem.Builtin{{}}, elem.Builtins()...)

// samplerIndex is told in place of such an index for a typedef of sampler_t.
var samplerIndex = len(probeBuiltins)

func sizeProbe(types []probedType, width int) string {
	var s strings.Builder
	s.WriteString("\n\n#undef int\n#undef long\n#undef float\n#undef double\n#define OPENCL_IS(T, U) __builtin_types_compatible_p(T, U)\n")
	// In OpenCL C 3.0 it is an error to name a sampler on a device without images.
	s.WriteString("#if __OPENCL_C_VERSION__ < 300 || defined(__opencl_c_images)\n#define OPENCL_IS_SAMPLER(T) OPENCL_IS(T, sampler_t)\n" +
		"#else\n#define OPENCL_IS_SAMPLER(T) 0\n#endif\n")
	// The tests for built-in types, keyed by the extension that the types need.
	matches := map[string]string{"": fmt.Sprintf("OPENCL_IS_SAMPLER(T) ? %d : ", samplerIndex)}
	for i, b := range probeBuiltins[1:] {
		extension := map[string]string{"half": "cl_khr_fp16", "double": "cl_khr_fp64"}[b.Scalar]
		if b.String() == "half" {
			extension = "" // any device can point to it
		}
		matches[extension] += fmt.Sprintf("OPENCL_IS(T, %v) ? %d : ", b, i+1)
		if b.String() == "char" {
			matches[""] += fmt.Sprintf("OPENCL_IS(T, signed char) ? %d : ", i+1)
		}
	}
	for _, extension := range []string{"cl_khr_fp16", "cl_khr_fp64"} {
		fmt.Fprintf(&s, "#ifdef %s\n#pragma OPENCL EXTENSION %[1]s : enable\n#define OPENCL_%[1]s(T) %s\n#else\n#define OPENCL_%[1]s(T)\n#endif\n", extension, matches[extension])
	}
	fmt.Fprintf(&s, "#define OPENCL_BUILTIN(T) (%sOPENCL_cl_khr_fp16(T) OPENCL_cl_khr_fp64(T) 0)\n#define OPENCL_ALIGN_LOG(T) (0", matches[""])
	for log := range maxAlignLog {
		fmt.Fprintf(&s, " + (__alignof__(T) > %d)", 1<<log)
	}
	s.WriteString(")\n")
	for i, t := range types {
		// A log that blames the type has the probe's name, from the #line or from the quoted line.
		probe, name := probeName(i), t.name
		fmt.Fprintf(&s, "#undef %s\n#line 1 %q\n", name[strings.LastIndex(name, " ")+1:], probe)
		fmt.Fprintf(&s, "enum { %ssize = sizeof(%s) >> %d ? 0 : sizeof(%[2]s), %[1]skind = OPENCL_BUILTIN(%[2]s) << %[4]d | OPENCL_ALIGN_LOG(%[2]s) };\n",
			probe, name, sizeBits, alignBits)
		tell := func(number string, length int) {
			for shift := 0; shift < length; shift += width {
				fmt.Fprintf(&s, "__kernel __attribute__((reqd_work_group_size(1 + (%s%s >> %d & %d), 1, 1))) void %s(__global int *%[1]s) {}\n",
					probe, number, shift, 1<<width-1, digitKernel(probe, number, shift))
			}
		}
		tell("size", sizeBits)
		tell("kind", kindBits)
	}
	return s.String()
}

// readSizes returns each device's layouts, without their members.
func readSizes(probe *object.Program, types []probedType, width int) (answers []layoutsByName, err error) {
	for _, d := range probe.Devices {
		answer := layoutsByName{}
		for i, t := range types {
			if answer[t.name], err = readSize(probe, d, probeName(i), width); err != nil {
				return nil, err
			}
		}
		answers = append(answers, answer)
	}
	return answers, nil
}

func readSize(probe *object.Program, d *core.Device, name string, width int) (l object.Layout, err error) {
	read := func(number string, length int) (value int) {
		for shift := 0; shift < length && err == nil; shift += width {
			var digit int
			digit, err = readDigit(probe, d, digitKernel(name, number, shift))
			value |= digit << shift
		}
		return value
	}
	size, kind := read("size", sizeBits), read("kind", kindBits)
	builtin, alignLog := kind>>alignBits, kind%(1<<alignBits)
	if err != nil || builtin > samplerIndex {
		return l, cmp.Or(err, errNoAnswer)
	}
	l = object.Layout{Size: size, Align: 1 << alignLog}
	if builtin == samplerIndex {
		l.Builtin = object.SamplerType
	} else if b := probeBuiltins[builtin]; b.Size() == l.Size { // else the source has made a macro of that type's name
		l.Builtin = b.String()
	}
	return l, nil
}

func readDigit(probe *object.Program, d *core.Device, kernel string) (int, error) {
	k, err := raw.CreateKernel(probe.ID(), cString(kernel))
	if err != nil {
		return 0, err
	}
	group, err := query.Scalar[[3]int](query.About(raw.GetKernelWorkGroupInfo, k, d.ID(), raw.KERNEL_COMPILE_WORK_GROUP_SIZE))
	if err = errors.Join(err, raw.ReleaseKernel(k)); err != nil || group[0] < 1 {
		return 0, cmp.Or(err, errNoAnswer)
	}
	return group[0] - 1, nil
}
