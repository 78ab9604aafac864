package program

import (
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/opencl/opencl/cl"
	"github.com/opencl/opencl/cl/internal/core"
	"github.com/opencl/opencl/cl/internal/elem"
	"github.com/opencl/opencl/cl/internal/include"
	"github.com/opencl/opencl/cl/internal/object"
	"github.com/opencl/opencl/cl/internal/query"
	"github.com/opencl/opencl/cl/raw"
)

// OpenCL tells only the name of a struct or a typedef. To learn its layout, the source is
// built again with a kernel for each type, whose reqd_work_group_size holds the answer.
// The driver tells that size without a launch.

// layoutsByName is one device's answer.
type layoutsByName = map[string]object.Layout

// offerLayouts lets p's kernels ask for the layouts of their parameters. cached is nil
// without a build cache.
func (j *job) offerLayouts(p *object.Program, unit *include.Unit, cached *cachedBuild) {
	if j.SkipLayoutChecks || !unit.Traced { // the second build must be known to read the same files
		return
	}
	p.Layouts.Ask = func() (layoutsByName, error) {
		answers := cached.layouts()
		if answers == nil {
			var err error
			answers, err = j.askLayouts(p, unit)
			// Neither would go better next time, but a disk can be full, so they are not stored.
			if errors.Is(err, cl.ErrBuildProgramFailure) || errors.Is(err, errNoAnswer) {
				return nil, nil
			}
			if err != nil {
				return nil, err
			}
			cached.storeLayouts(answers)
		}
		agreed := maps.Clone(answers[0])
		for _, answer := range answers[1:] {
			maps.DeleteFunc(agreed, func(name string, l object.Layout) bool { return answer[name] != l })
		}
		return agreed, nil
	}
}

// errNoAnswer is for an included file that has changed since the program was built, and for
// a driver that does not tell a reqd_work_group_size.
var errNoAnswer = errors.New("the layouts cannot be known")

// askLayouts returns an answer for each of j's devices. It leaves out the types that the
// compiler refuses, such as a struct that is only declared.
func (j *job) askLayouts(p *object.Program, unit *include.Unit) ([]layoutsByName, error) {
	signatures, err := readSignatures(p)
	if err != nil {
		return nil, err
	}
	var names []string
	for _, params := range signatures {
		for _, param := range params {
			if name := param.UserType(); name != "" {
				names = append(names, name)
			}
		}
	}
	slices.Sort(names)
	for names = slices.Compact(names); len(names) > 0; {
		if !unit.Unchanged() {
			return nil, errNoAnswer
		}
		// -w: some compilers print their count of warnings on the process's stderr.
		probe, err := j.compile(compilation{Unit: unit, flags: "-w", suffix: probeSource(names), finish: j.buildWith})
		if err == nil {
			defer probe.Close()
			if !unit.Unchanged() {
				return nil, errNoAnswer
			}
			return readLayouts(probe, names)
		}
		var kept []string
		for i, name := range names {
			if !strings.Contains(err.Error(), probeName(i)) {
				kept = append(kept, name)
			}
		}
		if !errors.Is(err, cl.ErrBuildProgramFailure) || len(kept) == len(names) {
			return nil, err
		}
		names = kept
	}
	return slices.Repeat([]layoutsByName{{}}, len(j.devices)), nil
}

func probeName(i int) string { return fmt.Sprintf("opencl_layout_%d_", i) }

// A dimension must fit in 16 bits on some drivers. The first two hold the size, and the
// third the index of the built-in type and the logarithm of the alignment.
const (
	sizeBase    = 1 << 15
	builtinBase = 1 << 7
	maxAlignLog = 12
)

// probeBuiltins are the types that a typedef is compared with. Index 0 stands for none.
var probeBuiltins = append([]elem.Builtin{{}}, elem.Builtins()...)

func probeSource(names []string) string {
	var s strings.Builder
	s.WriteString("\n\n#undef int\n#undef long\n#undef float\n#undef double\n#define OPENCL_IS(T, U) __builtin_types_compatible_p(T, U)\n")
	matches := map[string]string{} // by the extension that the types need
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
	for i, name := range names {
		// A log that blames the kernel has its name, from the #line or from the quoted line.
		fmt.Fprintf(&s, "#undef %s\n#line 1 %q\n", name[strings.LastIndex(name, " ")+1:], probeName(i))
		fmt.Fprintf(&s, "__kernel __attribute__((reqd_work_group_size(1 + sizeof(%s) %% %d, 1 + sizeof(%[1]s) / %[2]d, "+
			"1 + OPENCL_BUILTIN(%[1]s) + %[3]d * OPENCL_ALIGN_LOG(%[1]s)))) void %[4]s(__global int *%[4]s) {}\n", name, sizeBase, builtinBase, probeName(i))
	}
	return s.String()
}

func readLayouts(probe *object.Program, names []string) (answers []layoutsByName, err error) {
	for _, d := range probe.Devices {
		answer := layoutsByName{}
		for i, name := range names {
			if answer[name], err = readLayout(probe, d, probeName(i)); err != nil {
				return nil, err
			}
		}
		answers = append(answers, answer)
	}
	return answers, nil
}

func readLayout(probe *object.Program, d *core.Device, kernel string) (l object.Layout, err error) {
	k, err := raw.CreateKernel(probe.ID(), cString(kernel))
	if err != nil {
		return l, err
	}
	n, err := query.Scalar[[3]int](query.About(raw.GetKernelWorkGroupInfo, k, d.ID(), raw.KERNEL_COMPILE_WORK_GROUP_SIZE))
	if err = errors.Join(err, raw.ReleaseKernel(k)); err != nil {
		return l, err
	}
	builtin := (n[2] - 1) % builtinBase
	if slices.Min(n[:]) < 1 || builtin >= len(probeBuiltins) {
		return l, errNoAnswer
	}
	l = object.Layout{Size: n[0] - 1 + (n[1]-1)*sizeBase, Align: 1 << ((n[2] - 1) / builtinBase)}
	if b := probeBuiltins[builtin]; b.Size() == l.Size { // else the source has made a macro of that type's name
		l.Builtin = b.String()
	}
	return l, nil
}
