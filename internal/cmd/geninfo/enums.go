package main

import (
	"fmt"
	"strings"
)

// bitfield marks a bit set, whose base type is uint64.
const bitfield = "cl_bitfield"

// enums has the result types that package info defines for itself. The C type
// is spelt as in the registry's lists of constants.
var enums = []struct{ name, base, cType, doc string }{
	{"FPConfig", bitfield, "cl_device_fp_config", "is a set of floating-point features"},
	{"CacheType", "uint32", "cl_device_mem_cache_type", "is a kind of cache"},
	{"LocalMemType", "uint32", "cl_device_local_mem_type", "tells where local memory lives"},
	{"ExecCapabilities", bitfield, "cl_device_exec_capabilities", "is a set of kinds of kernel"},
	{"QueueFlags", bitfield, "cl_command_queue_properties", "is a set of options for a queue"},
	{"PartitionScheme", "uint64", "cl_device_partition_property", "is a way to split a device"},
	{"SVMCapabilities", bitfield, "cl_device_svm_capabilities", "is a set of kinds of shared virtual memory"},
	{"AtomicCapabilities", bitfield, "cl_device_atomic_capabilities", "is a set of memory orders and scopes"},
	{"EnqueueCapabilities", bitfield, "cl_device_device_enqueue_capabilities", "is a set of features of on-device queues"},
	{"DotProductCapabilities", bitfield, "cl_device_integer_dot_product_capabilities", "is a set of inputs to an integer dot product"},
	{"BuildStatus", "int32", "cl_build_status", "is the state of a build"},
	{"BinaryType", "uint32", "cl_program_binary_type", "is a kind of program binary"},
	{"AddressQualifier", "uint32", "cl_kernel_arg_address_qualifier", "is a parameter's address space"},
	{"AccessQualifier", "uint32", "cl_kernel_arg_access_qualifier", "is a kernel's access to an image or a pipe"},
	{"TypeQualifiers", bitfield, "cl_kernel_arg_type_qualifier", "is a set of qualifiers on a parameter's type"},
	{"CommandType", "uint32", "cl_command_type", "is a kind of command"},

	{"TerminateCapabilities", bitfield, "cl_device_terminate_capability_khr", "is a set of things that can be ended early"},
	{"KernelClockCapabilities", bitfield, "cl_device_kernel_clock_capabilities_khr", "is a set of clocks"},
	{"FPAtomicCapabilities", bitfield, "cl_device_fp_atomic_capabilities_ext", "is a set of atomic floating-point operations"},
	{"MemoryHandleType", "uint32", "cl_external_memory_handle_type_khr", "is a kind of handle to another API's memory"},
	{"SemaphoreType", "uint32", "cl_semaphore_type", "is a kind of semaphore"},
	{"SemaphoreHandleType", "uint32", "cl_external_semaphore_handle_type_khr", "is a kind of handle to a shared semaphore"},
	{"CommandBufferCapabilities", bitfield, "cl_device_command_buffer_capabilities_khr", "is a set of features of a device's command buffers"},
	{"PlatformCommandBufferCapabilities", bitfield, "cl_platform_command_buffer_capabilities_khr", "is a set of features of command buffers across devices"},
	{"MutableDispatchFields", bitfield, "cl_mutable_dispatch_fields_khr", "is a set of parts of a recorded launch"},
	{"UnifiedSVMCapabilities", bitfield, "cl_svm_capabilities_khr", "is the set of features of one kind of SVM"},

	{"FeaturesINTEL", bitfield, "cl_device_feature_capabilities_intel", "is a set of optional instructions"},
	{"USMCapabilitiesINTEL", bitfield, "cl_unified_shared_memory_capabilities_intel", "is a set of ways to access unified shared memory"},
	{"QueueCapabilitiesINTEL", bitfield, "cl_command_queue_capabilities_intel", "is the set of commands that a queue family runs, or 0 for all"},
}

const enumTemplate = `type %[1]s %[2]s

// The values of [%[1]s].
const (
%[3]s)

// String returns %[5]s.
func (v %[1]s) String() string { return %[6]s(v, namesOf%[1]s) }

var namesOf%[1]s = map[%[1]s]string{
%[4]s}

`

func generateEnums(all []*constant) (string, error) {
	var b strings.Builder
	b.WriteString("import \"github.com/opencl/opencl/cl/internal/cval\"\n\n")
	for _, e := range enums {
		var consts, names strings.Builder
		for _, c := range ofType(all, e.cType) {
			if strings.HasSuffix(c.name, "_LIST_END") {
				continue
			}
			fmt.Fprintf(&consts, "%s %s = %s // %s\n", goName(c.name), e.name, c.value, c.name)
			fmt.Fprintf(&names, "%s: %q,\n", goName(c.name), c.name)
		}
		if consts.Len() == 0 {
			return "", fmt.Errorf("the registry has no constants of type %s", e.cType)
		}
		base, returns, function := e.base, "the C name, or the number if it has none", "cval.EnumName"
		if e.base == bitfield {
			base, returns, function = "uint64", `the C names of the bits, joined by " | "`, "cval.BitNames"
		}
		b.WriteString(comment(fmt.Sprintf("%s %s (%s).", e.name, e.doc, e.cType)))
		fmt.Fprintf(&b, enumTemplate, e.name, base, &consts, &names, returns, function)
	}
	return b.String(), nil
}
