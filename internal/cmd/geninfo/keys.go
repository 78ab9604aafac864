package main

import (
	_ "embed"
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"
)

//go:embed keys.txt
var table string

// families has a row for each clGet*Info function of core OpenCL.
var families = []struct{ name, kind, cType, function, subject string }{
	{"Platform", "platform", "cl_platform_info", "clGetPlatformInfo", "a platform"},
	{"Device", "device", "cl_device_info", "clGetDeviceInfo", "a device"},
	{"Context", "context", "cl_context_info", "clGetContextInfo", "a context"},
	{"Queue", "queue", "cl_command_queue_info", "clGetCommandQueueInfo", "a queue"},
	{"Mem", "memory object", "cl_mem_info", "clGetMemObjectInfo", "a buffer, an image or a pipe"},
	{"Image", "image", "cl_image_info", "clGetImageInfo", "an image"},
	{"Pipe", "pipe", "cl_pipe_info", "clGetPipeInfo", "a pipe"},
	{"Sampler", "sampler", "cl_sampler_info", "clGetSamplerInfo", "a sampler"},
	{"Program", "program", "cl_program_info", "clGetProgramInfo", "a program"},
	{"Build", "program", "cl_program_build_info", "clGetProgramBuildInfo", "a program's build for one device"},
	{"Kernel", "kernel", "cl_kernel_info", "clGetKernelInfo", "a kernel"},
	{"Arg", "kernel", "cl_kernel_arg_info", "clGetKernelArgInfo", "a kernel's parameter"},
	{"WorkGroup", "kernel", "cl_kernel_work_group_info", "clGetKernelWorkGroupInfo", "a kernel's work-groups on one device"},
	{"SubGroup", "kernel", "cl_kernel_sub_group_info", "clGetKernelSubGroupInfo", "a kernel's sub-groups on one device"},
	{"Event", "event", "cl_event_info", "clGetEventInfo", "an event"},
	{"Profiling", "event", "cl_profiling_info", "clGetEventProfilingInfo", "the times of a finished command"},
}

// promised matches the extension queries that keys.txt must have, as it must
// every core one.
var promised = regexp.MustCompile(`^CL_(PLATFORM|DEVICE)_\w+_(KHR|EXT|NV|AMD|INTEL)$`)

const imports = `import (
%s"time"

"github.com/opencl/opencl/cl"
"github.com/opencl/opencl/cl/memory"
"github.com/opencl/opencl/cl/program"
)

`

type row struct{ name, goType, doc string }

// readTable returns the rows of keys.txt by family.
func readTable() (map[string][]row, error) {
	rows := map[string][]row{}
	family := ""
	for line := range strings.Lines(table) {
		switch f := strings.Fields(line); {
		case len(f) == 0 || line[0] == '#':
		case line[0] == '[':
			family = strings.Trim(f[0], "[]")
		case len(f) < 3:
			return nil, fmt.Errorf("keys.txt: %s needs a type and a description", f[0])
		default:
			rows[family] = append(rows[family], row{"CL_" + f[0], f[1], strings.Join(f[2:], " ")})
		}
	}
	return rows, nil
}

// generateKeys returns the source of the exported keys and of their tables.
func generateKeys(all []*constant) (keys, tables string, err error) {
	rows, err := readTable()
	if err != nil {
		return "", "", err
	}
	keys, tables = fmt.Sprintf(imports, ""), fmt.Sprintf(imports, "\"reflect\"\n")
	for _, f := range families {
		var consts, entries strings.Builder
		left, listed := ofType(all, f.cType), map[string]bool{}
		for _, r := range rows[f.name] {
			i := slices.IndexFunc(left, func(c *constant) bool { return c.name == r.name })
			if i < 0 {
				return "", "", fmt.Errorf("keys.txt: %s is repeated, or is not a %s of the registry", r.name, f.cType)
			}
			c := left[i]
			left = slices.Delete(left, i, i+1)
			if r.goType == "-" {
				continue
			}
			name, from := goName(c.name), strings.Join(c.origins, " or ")
			if from == "OpenCL 1.0" {
				consts.WriteString(comment(fmt.Sprintf("%s %s (%s).", name, r.doc, c.name)))
			} else {
				consts.WriteString(comment(fmt.Sprintf("%s %s (%s). From %s.", name, r.doc, c.name, from)))
			}
			fmt.Fprintf(&consts, "%s %sKey[%s] = %s\n", name, f.name, r.goType, c.value)
			if !listed[c.value] {
				fmt.Fprintf(&entries, "{%s, %q, reflect.TypeFor[%s](), %q},\n", c.value, c.name, r.goType, from)
			}
			listed[c.value] = true
		}
		for _, c := range left {
			if c.core() || promised.MatchString(c.name) {
				err = errors.Join(err, fmt.Errorf("keys.txt: [%s] lacks %s", f.name, c.name))
			}
		}
		family := strings.ToLower(f.name[:1]) + f.name[1:] + "Family"
		keys += comment(fmt.Sprintf("%sKey is a query about %s, whose result is a T (%s).", f.name, f.subject, f.function))
		keys += fmt.Sprintf(keyTemplate, f.name, family, &consts)
		tables += fmt.Sprintf("var %s = family{%q, %q, []keyInfo{\n%s}}\n\n", family, f.function, f.kind, &entries)
	}
	return keys, tables, err
}

const keyTemplate = `type %[1]sKey[T any] uint32

// String returns the key's C name, or its number if this package lacks it.
func (k %[1]sKey[T]) String() string { return %[2]s.lookup(uint32(k)).name }

// %[1]sKeys lists this package's [%[1]sKey] constants, each number once.
func %[1]sKeys() []%[1]sKey[Value] { return listKeys[%[1]sKey[Value]](&%[2]s) }

// The keys of type [%[1]sKey].
const (
%[3]s)

`
