// Code generated from the Khronos OpenCL registry by `make generate`. DO NOT EDIT.

package info

import (
	"time"

	"github.com/opencl/opencl/cl"
	"github.com/opencl/opencl/cl/memory"
	"github.com/opencl/opencl/cl/program"
)

// PlatformKey is a query about a platform, whose result is a T
// (clGetPlatformInfo).
type PlatformKey[T any] uint32

// String returns the key's C name, or its number if this package lacks it.
func (k PlatformKey[T]) String() string { return platformFamily.lookup(uint32(k)).name }

// PlatformKeys lists this package's [PlatformKey] constants, each number once.
func PlatformKeys() []PlatformKey[Value] { return listKeys[PlatformKey[Value]](&platformFamily) }

// The keys of type [PlatformKey].
const (
	// PlatformName is the platform's name (CL_PLATFORM_NAME).
	PlatformName PlatformKey[string] = 0x0902
	// PlatformVendor names the platform's maker (CL_PLATFORM_VENDOR).
	PlatformVendor PlatformKey[string] = 0x0903
	// PlatformVersion has the form "OpenCL major.minor details"
	// (CL_PLATFORM_VERSION).
	PlatformVersion PlatformKey[string] = 0x0901
	// PlatformNumericVersion is the platform's OpenCL version
	// (CL_PLATFORM_NUMERIC_VERSION). From OpenCL 3.0 or cl_khr_extended_versioning.
	PlatformNumericVersion PlatformKey[cl.Version] = 0x0906
	// PlatformProfile is "FULL_PROFILE" or "EMBEDDED_PROFILE"
	// (CL_PLATFORM_PROFILE).
	PlatformProfile PlatformKey[string] = 0x0900
	// PlatformExtensions lists, between spaces, the extensions that all its devices
	// have (CL_PLATFORM_EXTENSIONS).
	PlatformExtensions PlatformKey[string] = 0x0904
	// PlatformExtensionsWithVersion lists the extensions that all its devices have
	// (CL_PLATFORM_EXTENSIONS_WITH_VERSION). From OpenCL 3.0 or
	// cl_khr_extended_versioning.
	PlatformExtensionsWithVersion PlatformKey[[]NameVersion] = 0x0907
	// PlatformHostTimerResolution is the host timer's tick, or 0 if it has none
	// (CL_PLATFORM_HOST_TIMER_RESOLUTION). From OpenCL 2.1.
	PlatformHostTimerResolution PlatformKey[time.Duration] = 0x0905
	// PlatformICDSuffixKHR is the suffix by which the loader routes extension
	// functions (CL_PLATFORM_ICD_SUFFIX_KHR). From cl_khr_icd.
	PlatformICDSuffixKHR PlatformKey[string] = 0x0920
	// PlatformUnloadableKHR reports whether the loader may unload the driver
	// (CL_PLATFORM_UNLOADABLE_KHR). From cl_khr_icd_unloadable.
	PlatformUnloadableKHR PlatformKey[bool] = 0x0921
	// PlatformCommandBufferCapabilitiesKHR tells what command buffers can do across
	// devices (CL_PLATFORM_COMMAND_BUFFER_CAPABILITIES_KHR). From the provisional
	// cl_khr_command_buffer_multi_device.
	PlatformCommandBufferCapabilitiesKHR PlatformKey[PlatformCommandBufferCapabilities] = 0x0908
	// PlatformExternalMemoryImportHandleTypesKHR lists the memory handles that all
	// its devices import (CL_PLATFORM_EXTERNAL_MEMORY_IMPORT_HANDLE_TYPES_KHR).
	// From cl_khr_external_memory.
	PlatformExternalMemoryImportHandleTypesKHR PlatformKey[[]MemoryHandleType] = 0x2044
	// PlatformSemaphoreTypesKHR lists the semaphores that all its devices have
	// (CL_PLATFORM_SEMAPHORE_TYPES_KHR). From cl_khr_semaphore.
	PlatformSemaphoreTypesKHR PlatformKey[[]SemaphoreType] = 0x2036
	// PlatformSemaphoreImportHandleTypesKHR lists the semaphore handles that all
	// its devices import (CL_PLATFORM_SEMAPHORE_IMPORT_HANDLE_TYPES_KHR). From
	// cl_khr_external_semaphore.
	PlatformSemaphoreImportHandleTypesKHR PlatformKey[[]SemaphoreHandleType] = 0x2037
	// PlatformSemaphoreExportHandleTypesKHR lists the semaphore handles that all
	// its devices export (CL_PLATFORM_SEMAPHORE_EXPORT_HANDLE_TYPES_KHR). From
	// cl_khr_external_semaphore.
	PlatformSemaphoreExportHandleTypesKHR PlatformKey[[]SemaphoreHandleType] = 0x2038
	// PlatformSVMTypeCapabilitiesKHR describes each of the platform's kinds of SVM
	// (CL_PLATFORM_SVM_TYPE_CAPABILITIES_KHR). From the provisional
	// cl_khr_unified_svm.
	PlatformSVMTypeCapabilitiesKHR PlatformKey[[]UnifiedSVMCapabilities] = 0x0909
)

// DeviceKey is a query about a device, whose result is a T (clGetDeviceInfo).
type DeviceKey[T any] uint32

// String returns the key's C name, or its number if this package lacks it.
func (k DeviceKey[T]) String() string { return deviceFamily.lookup(uint32(k)).name }

// DeviceKeys lists this package's [DeviceKey] constants, each number once.
func DeviceKeys() []DeviceKey[Value] { return listKeys[DeviceKey[Value]](&deviceFamily) }

// The keys of type [DeviceKey].
const (
	// DeviceName is the device's name (CL_DEVICE_NAME).
	DeviceName DeviceKey[string] = 0x102B
	// DeviceType is the kind of device (CL_DEVICE_TYPE).
	DeviceType DeviceKey[cl.DeviceType] = 0x1000
	// DeviceVendor names the device's maker (CL_DEVICE_VENDOR).
	DeviceVendor DeviceKey[string] = 0x102C
	// DeviceVendorID is the maker's PCI or Khronos identifier
	// (CL_DEVICE_VENDOR_ID).
	DeviceVendorID DeviceKey[uint32] = 0x1001
	// DevicePlatform is the device's platform (CL_DEVICE_PLATFORM).
	DevicePlatform DeviceKey[*cl.Platform] = 0x1031
	// DeviceVersion has the form "OpenCL major.minor details" (CL_DEVICE_VERSION).
	DeviceVersion DeviceKey[string] = 0x102F
	// DeviceNumericVersion is the device's OpenCL version
	// (CL_DEVICE_NUMERIC_VERSION). From OpenCL 3.0 or cl_khr_extended_versioning.
	DeviceNumericVersion DeviceKey[cl.Version] = 0x105E
	// DriverVersion is the driver's own version (CL_DRIVER_VERSION).
	DriverVersion DeviceKey[string] = 0x102D
	// DeviceProfile is "FULL_PROFILE" or "EMBEDDED_PROFILE" (CL_DEVICE_PROFILE).
	DeviceProfile DeviceKey[string] = 0x102E
	// DeviceLatestConformanceVersionPassed names the newest conformance suite that
	// it passed (CL_DEVICE_LATEST_CONFORMANCE_VERSION_PASSED). From OpenCL 3.0.
	DeviceLatestConformanceVersionPassed DeviceKey[string] = 0x1072
	// DeviceUUID identifies the device across APIs and processes (CL_DEVICE_UUID).
	// From OpenCL 3.1 or cl_khr_device_uuid.
	DeviceUUID DeviceKey[UUID] = 0x106A
	// DriverUUID identifies the driver across APIs and processes (CL_DRIVER_UUID).
	// From OpenCL 3.1 or cl_khr_device_uuid.
	DriverUUID DeviceKey[UUID] = 0x106B
	// DeviceLUIDValid reports whether DeviceLUID and DeviceNodeMask mean anything
	// (CL_DEVICE_LUID_VALID). From OpenCL 3.1 or cl_khr_device_uuid.
	DeviceLUIDValid DeviceKey[bool] = 0x106C
	// DeviceLUID identifies the adapter on Windows (CL_DEVICE_LUID). From OpenCL
	// 3.1 or cl_khr_device_uuid.
	DeviceLUID DeviceKey[LUID] = 0x106D
	// DeviceNodeMask has the bit of this device among linked adapters
	// (CL_DEVICE_NODE_MASK). From OpenCL 3.1 or cl_khr_device_uuid.
	DeviceNodeMask DeviceKey[uint32] = 0x106E
	// DevicePCIBusInfoKHR is the device's place on the bus
	// (CL_DEVICE_PCI_BUS_INFO_KHR). From cl_khr_pci_bus_info.
	DevicePCIBusInfoKHR DeviceKey[PCIAddress] = 0x410F
	// DeviceAvailable reports whether the device can run commands
	// (CL_DEVICE_AVAILABLE).
	DeviceAvailable DeviceKey[bool] = 0x1027
	// DeviceCompilerAvailable reports whether it builds programs from source
	// (CL_DEVICE_COMPILER_AVAILABLE).
	DeviceCompilerAvailable DeviceKey[bool] = 0x1028
	// DeviceLinkerAvailable reports whether it links programs
	// (CL_DEVICE_LINKER_AVAILABLE). From OpenCL 1.2.
	DeviceLinkerAvailable DeviceKey[bool] = 0x103E
	// DeviceOpenCLCVersion has the form "OpenCL C major.minor details"
	// (CL_DEVICE_OPENCL_C_VERSION). From OpenCL 1.1.
	DeviceOpenCLCVersion DeviceKey[string] = 0x103D
	// DeviceOpenCLCNumericVersionKHR is the version in DeviceOpenCLCVersion
	// (CL_DEVICE_OPENCL_C_NUMERIC_VERSION_KHR). From cl_khr_extended_versioning.
	DeviceOpenCLCNumericVersionKHR DeviceKey[cl.Version] = 0x105F
	// DeviceOpenCLCAllVersions lists the versions of OpenCL C that it compiles
	// (CL_DEVICE_OPENCL_C_ALL_VERSIONS). From OpenCL 3.0.
	DeviceOpenCLCAllVersions DeviceKey[[]NameVersion] = 0x1066
	// DeviceOpenCLCFeatures lists its optional features of OpenCL C
	// (CL_DEVICE_OPENCL_C_FEATURES). From OpenCL 3.0.
	DeviceOpenCLCFeatures DeviceKey[[]NameVersion] = 0x106F
	// DeviceCXXForOpenCLNumericVersionEXT is the version of C++ for OpenCL that it
	// compiles (CL_DEVICE_CXX_FOR_OPENCL_NUMERIC_VERSION_EXT). From
	// cl_ext_cxx_for_opencl.
	DeviceCXXForOpenCLNumericVersionEXT DeviceKey[cl.Version] = 0x4230
	// DeviceILVersion lists, between spaces, the intermediate languages that it
	// accepts (CL_DEVICE_IL_VERSION). From OpenCL 2.1 or cl_khr_il_program.
	DeviceILVersion DeviceKey[string] = 0x105B
	// DeviceILsWithVersion lists the intermediate languages that it accepts
	// (CL_DEVICE_ILS_WITH_VERSION). From OpenCL 3.0 or cl_khr_extended_versioning.
	DeviceILsWithVersion DeviceKey[[]NameVersion] = 0x1061
	// DeviceSPIRVersions lists, between spaces, the versions of SPIR that it
	// accepts (CL_DEVICE_SPIR_VERSIONS). From cl_khr_spir.
	DeviceSPIRVersions DeviceKey[string] = 0x40E0
	// DeviceSPIRVExtendedInstructionSets lists the instruction sets that SPIR-V may
	// import (CL_DEVICE_SPIRV_EXTENDED_INSTRUCTION_SETS). From OpenCL 3.1 or
	// cl_khr_spirv_queries.
	DeviceSPIRVExtendedInstructionSets DeviceKey[[]string] = 0x12B9
	// DeviceSPIRVExtensions lists the extensions that SPIR-V may use
	// (CL_DEVICE_SPIRV_EXTENSIONS). From OpenCL 3.1 or cl_khr_spirv_queries.
	DeviceSPIRVExtensions DeviceKey[[]string] = 0x12BA
	// DeviceSPIRVCapabilities lists the capabilities that SPIR-V may declare
	// (CL_DEVICE_SPIRV_CAPABILITIES). From OpenCL 3.1 or cl_khr_spirv_queries.
	DeviceSPIRVCapabilities DeviceKey[[]uint32] = 0x12BB
	// DeviceExtensions lists its extensions, between spaces (CL_DEVICE_EXTENSIONS).
	DeviceExtensions DeviceKey[string] = 0x1030
	// DeviceExtensionsWithVersion lists its extensions
	// (CL_DEVICE_EXTENSIONS_WITH_VERSION). From OpenCL 3.0 or
	// cl_khr_extended_versioning.
	DeviceExtensionsWithVersion DeviceKey[[]NameVersion] = 0x1060
	// DeviceBuiltInKernels lists its built-in kernels, between semicolons
	// (CL_DEVICE_BUILT_IN_KERNELS). From OpenCL 1.2.
	DeviceBuiltInKernels DeviceKey[string] = 0x103F
	// DeviceBuiltInKernelsWithVersion lists its built-in kernels
	// (CL_DEVICE_BUILT_IN_KERNELS_WITH_VERSION). From OpenCL 3.0 or
	// cl_khr_extended_versioning.
	DeviceBuiltInKernelsWithVersion DeviceKey[[]NameVersion] = 0x1062
	// DeviceMaxComputeUnits counts the units that each run work-groups
	// (CL_DEVICE_MAX_COMPUTE_UNITS).
	DeviceMaxComputeUnits DeviceKey[uint32] = 0x1002
	// DeviceMaxClockFrequency is the highest clock rate, in MHz
	// (CL_DEVICE_MAX_CLOCK_FREQUENCY).
	DeviceMaxClockFrequency DeviceKey[uint32] = 0x100C
	// DeviceMaxWorkItemDimensions is the most dimensions in a range
	// (CL_DEVICE_MAX_WORK_ITEM_DIMENSIONS).
	DeviceMaxWorkItemDimensions DeviceKey[uint32] = 0x1003
	// DeviceMaxWorkItemSizes is the most work-items along each dimension of a
	// work-group (CL_DEVICE_MAX_WORK_ITEM_SIZES).
	DeviceMaxWorkItemSizes DeviceKey[[]int] = 0x1005
	// DeviceMaxWorkGroupSizes is a newer name for DeviceMaxWorkItemSizes
	// (CL_DEVICE_MAX_WORK_GROUP_SIZES). From OpenCL 3.1.
	DeviceMaxWorkGroupSizes DeviceKey[[]int] = 0x1005
	// DeviceMaxWorkGroupSize is the most work-items in a work-group;
	// KernelWorkGroupSize may be lower (CL_DEVICE_MAX_WORK_GROUP_SIZE).
	DeviceMaxWorkGroupSize DeviceKey[int] = 0x1004
	// DevicePreferredWorkGroupSizeMultiple divides the work-group sizes that run
	// best (CL_DEVICE_PREFERRED_WORK_GROUP_SIZE_MULTIPLE). From OpenCL 3.0.
	DevicePreferredWorkGroupSizeMultiple DeviceKey[int] = 0x1067
	// DeviceNonUniformWorkGroupSupport reports whether a local size need not divide
	// the global size (CL_DEVICE_NON_UNIFORM_WORK_GROUP_SUPPORT). From OpenCL 3.0.
	DeviceNonUniformWorkGroupSupport DeviceKey[bool] = 0x1065
	// DeviceWorkGroupCollectiveFunctionsSupport reports whether kernels have
	// work-group broadcasts, reductions and scans
	// (CL_DEVICE_WORK_GROUP_COLLECTIVE_FUNCTIONS_SUPPORT). From OpenCL 3.0.
	DeviceWorkGroupCollectiveFunctionsSupport DeviceKey[bool] = 0x1068
	// DeviceMaxNumSubGroups is the most sub-groups in a work-group, or 0 if it has
	// none (CL_DEVICE_MAX_NUM_SUB_GROUPS). From OpenCL 2.1.
	DeviceMaxNumSubGroups DeviceKey[uint32] = 0x105C
	// DeviceSubGroupIndependentForwardProgress reports whether sub-groups advance
	// independently (CL_DEVICE_SUB_GROUP_INDEPENDENT_FORWARD_PROGRESS). From OpenCL
	// 2.1.
	DeviceSubGroupIndependentForwardProgress DeviceKey[bool] = 0x105D
	// DeviceMaxNamedBarrierCountKHR is the most named barriers in a work-group
	// (CL_DEVICE_MAX_NAMED_BARRIER_COUNT_KHR). From cl_khr_subgroup_named_barrier.
	DeviceMaxNamedBarrierCountKHR DeviceKey[uint32] = 0x2035
	// DeviceExecutionCapabilities tells which kinds of kernel it runs
	// (CL_DEVICE_EXECUTION_CAPABILITIES).
	DeviceExecutionCapabilities DeviceKey[ExecCapabilities] = 0x1029
	// DeviceMaxParameterSize is the most bytes in all of a kernel's arguments
	// (CL_DEVICE_MAX_PARAMETER_SIZE).
	DeviceMaxParameterSize DeviceKey[int] = 0x1017
	// DevicePrintfBufferSize is the most bytes that one launch can print
	// (CL_DEVICE_PRINTF_BUFFER_SIZE). From OpenCL 1.2.
	DevicePrintfBufferSize DeviceKey[int] = 0x1049
	// DeviceProfilingTimerResolution is the device timer's tick
	// (CL_DEVICE_PROFILING_TIMER_RESOLUTION).
	DeviceProfilingTimerResolution DeviceKey[time.Duration] = 0x1025
	// DeviceKernelClockCapabilitiesKHR tells which clocks a kernel can read
	// (CL_DEVICE_KERNEL_CLOCK_CAPABILITIES_KHR). From cl_khr_kernel_clock.
	DeviceKernelClockCapabilitiesKHR DeviceKey[KernelClockCapabilities] = 0x1076
	// DeviceTerminateCapabilityKHR tells what can be ended early
	// (CL_DEVICE_TERMINATE_CAPABILITY_KHR). From cl_khr_terminate_context.
	DeviceTerminateCapabilityKHR DeviceKey[TerminateCapabilities] = 0x2031
	// DevicePreferredVectorWidthChar is the best length for a vector of char
	// (CL_DEVICE_PREFERRED_VECTOR_WIDTH_CHAR).
	DevicePreferredVectorWidthChar DeviceKey[uint32] = 0x1006
	// DevicePreferredVectorWidthShort is the best length for a vector of short
	// (CL_DEVICE_PREFERRED_VECTOR_WIDTH_SHORT).
	DevicePreferredVectorWidthShort DeviceKey[uint32] = 0x1007
	// DevicePreferredVectorWidthInt is the best length for a vector of int
	// (CL_DEVICE_PREFERRED_VECTOR_WIDTH_INT).
	DevicePreferredVectorWidthInt DeviceKey[uint32] = 0x1008
	// DevicePreferredVectorWidthLong is the best length for a vector of long
	// (CL_DEVICE_PREFERRED_VECTOR_WIDTH_LONG).
	DevicePreferredVectorWidthLong DeviceKey[uint32] = 0x1009
	// DevicePreferredVectorWidthHalf is the best length for a vector of half, or 0
	// without that type (CL_DEVICE_PREFERRED_VECTOR_WIDTH_HALF). From OpenCL 1.1.
	DevicePreferredVectorWidthHalf DeviceKey[uint32] = 0x1034
	// DevicePreferredVectorWidthFloat is the best length for a vector of float
	// (CL_DEVICE_PREFERRED_VECTOR_WIDTH_FLOAT).
	DevicePreferredVectorWidthFloat DeviceKey[uint32] = 0x100A
	// DevicePreferredVectorWidthDouble is the best length for a vector of double,
	// or 0 without that type (CL_DEVICE_PREFERRED_VECTOR_WIDTH_DOUBLE).
	DevicePreferredVectorWidthDouble DeviceKey[uint32] = 0x100B
	// DeviceNativeVectorWidthChar is the length of the hardware's vectors of char
	// (CL_DEVICE_NATIVE_VECTOR_WIDTH_CHAR). From OpenCL 1.1.
	DeviceNativeVectorWidthChar DeviceKey[uint32] = 0x1036
	// DeviceNativeVectorWidthShort is the length of the hardware's vectors of short
	// (CL_DEVICE_NATIVE_VECTOR_WIDTH_SHORT). From OpenCL 1.1.
	DeviceNativeVectorWidthShort DeviceKey[uint32] = 0x1037
	// DeviceNativeVectorWidthInt is the length of the hardware's vectors of int
	// (CL_DEVICE_NATIVE_VECTOR_WIDTH_INT). From OpenCL 1.1.
	DeviceNativeVectorWidthInt DeviceKey[uint32] = 0x1038
	// DeviceNativeVectorWidthLong is the length of the hardware's vectors of long
	// (CL_DEVICE_NATIVE_VECTOR_WIDTH_LONG). From OpenCL 1.1.
	DeviceNativeVectorWidthLong DeviceKey[uint32] = 0x1039
	// DeviceNativeVectorWidthHalf is the length of the hardware's vectors of half,
	// or 0 without that type (CL_DEVICE_NATIVE_VECTOR_WIDTH_HALF). From OpenCL 1.1.
	DeviceNativeVectorWidthHalf DeviceKey[uint32] = 0x103C
	// DeviceNativeVectorWidthFloat is the length of the hardware's vectors of float
	// (CL_DEVICE_NATIVE_VECTOR_WIDTH_FLOAT). From OpenCL 1.1.
	DeviceNativeVectorWidthFloat DeviceKey[uint32] = 0x103A
	// DeviceNativeVectorWidthDouble is the length of the hardware's vectors of
	// double, or 0 without that type (CL_DEVICE_NATIVE_VECTOR_WIDTH_DOUBLE). From
	// OpenCL 1.1.
	DeviceNativeVectorWidthDouble DeviceKey[uint32] = 0x103B
	// DeviceHalfFPConfig describes arithmetic on half (CL_DEVICE_HALF_FP_CONFIG).
	// From cl_khr_fp16.
	DeviceHalfFPConfig DeviceKey[FPConfig] = 0x1033
	// DeviceSingleFPConfig describes arithmetic on float
	// (CL_DEVICE_SINGLE_FP_CONFIG).
	DeviceSingleFPConfig DeviceKey[FPConfig] = 0x101B
	// DeviceDoubleFPConfig describes arithmetic on double, and is 0 without that
	// type (CL_DEVICE_DOUBLE_FP_CONFIG). From OpenCL 1.2 or cl_khr_fp64.
	DeviceDoubleFPConfig DeviceKey[FPConfig] = 0x1032
	// DeviceIntegerDotProductCapabilities tells which integer dot products it has
	// (CL_DEVICE_INTEGER_DOT_PRODUCT_CAPABILITIES). From OpenCL 3.1 or
	// cl_khr_integer_dot_product.
	DeviceIntegerDotProductCapabilities DeviceKey[DotProductCapabilities] = 0x1073
	// DeviceIntegerDotProductAccelerationProperties8Bit tells which dot products of
	// 8-bit vectors are fast
	// (CL_DEVICE_INTEGER_DOT_PRODUCT_ACCELERATION_PROPERTIES_8BIT). From OpenCL 3.1
	// or cl_khr_integer_dot_product.
	DeviceIntegerDotProductAccelerationProperties8Bit DeviceKey[DotProductAcceleration] = 0x1074
	// DeviceIntegerDotProductAccelerationProperties4x8BitPacked tells which dot
	// products of packed bytes are fast
	// (CL_DEVICE_INTEGER_DOT_PRODUCT_ACCELERATION_PROPERTIES_4x8BIT_PACKED). From
	// OpenCL 3.1 or cl_khr_integer_dot_product.
	DeviceIntegerDotProductAccelerationProperties4x8BitPacked DeviceKey[DotProductAcceleration] = 0x1075
	// DeviceAddressBits is the width of an address in global memory
	// (CL_DEVICE_ADDRESS_BITS).
	DeviceAddressBits DeviceKey[uint32] = 0x100D
	// DeviceEndianLittle reports whether the device is little-endian
	// (CL_DEVICE_ENDIAN_LITTLE).
	DeviceEndianLittle DeviceKey[bool] = 0x1026
	// DeviceGlobalMemSize is the size of global memory, in bytes
	// (CL_DEVICE_GLOBAL_MEM_SIZE).
	DeviceGlobalMemSize DeviceKey[uint64] = 0x101F
	// DeviceMaxMemAllocSize is the most bytes in one memory object
	// (CL_DEVICE_MAX_MEM_ALLOC_SIZE).
	DeviceMaxMemAllocSize DeviceKey[uint64] = 0x1010
	// DeviceErrorCorrectionSupport reports whether its memory corrects errors
	// (CL_DEVICE_ERROR_CORRECTION_SUPPORT).
	DeviceErrorCorrectionSupport DeviceKey[bool] = 0x1024
	// DeviceHostUnifiedMemory reports whether the device and the host share their
	// memory (CL_DEVICE_HOST_UNIFIED_MEMORY). From OpenCL 1.1.
	DeviceHostUnifiedMemory DeviceKey[bool] = 0x1035
	// DeviceMemBaseAddrAlign is the alignment of a sub-buffer's start, in bits
	// (CL_DEVICE_MEM_BASE_ADDR_ALIGN).
	DeviceMemBaseAddrAlign DeviceKey[uint32] = 0x1019
	// DeviceMinDataTypeAlignSize is an alignment that suits every built-in type, in
	// bytes (CL_DEVICE_MIN_DATA_TYPE_ALIGN_SIZE).
	DeviceMinDataTypeAlignSize DeviceKey[uint32] = 0x101A
	// DeviceGlobalMemCacheType is the kind of cache before global memory
	// (CL_DEVICE_GLOBAL_MEM_CACHE_TYPE).
	DeviceGlobalMemCacheType DeviceKey[CacheType] = 0x101C
	// DeviceGlobalMemCacheSize is the size of global memory's cache, in bytes
	// (CL_DEVICE_GLOBAL_MEM_CACHE_SIZE).
	DeviceGlobalMemCacheSize DeviceKey[uint64] = 0x101E
	// DeviceGlobalMemCachelineSize is the size of a cache line, in bytes
	// (CL_DEVICE_GLOBAL_MEM_CACHELINE_SIZE).
	DeviceGlobalMemCachelineSize DeviceKey[uint32] = 0x101D
	// DeviceLocalMemType tells whether local memory is separate from global memory
	// (CL_DEVICE_LOCAL_MEM_TYPE).
	DeviceLocalMemType DeviceKey[LocalMemType] = 0x1022
	// DeviceLocalMemSize is the size of a work-group's local memory, in bytes
	// (CL_DEVICE_LOCAL_MEM_SIZE).
	DeviceLocalMemSize DeviceKey[uint64] = 0x1023
	// DeviceMaxConstantBufferSize is the most bytes in a __constant buffer
	// (CL_DEVICE_MAX_CONSTANT_BUFFER_SIZE).
	DeviceMaxConstantBufferSize DeviceKey[uint64] = 0x1020
	// DeviceMaxConstantArgs is the most __constant parameters of a kernel
	// (CL_DEVICE_MAX_CONSTANT_ARGS).
	DeviceMaxConstantArgs DeviceKey[uint32] = 0x1021
	// DeviceMaxGlobalVariableSize is the most bytes in a program-scope variable
	// (CL_DEVICE_MAX_GLOBAL_VARIABLE_SIZE). From OpenCL 2.0.
	DeviceMaxGlobalVariableSize DeviceKey[int] = 0x104D
	// DeviceGlobalVariablePreferredTotalSize is the most bytes of program-scope
	// variables that stay fast (CL_DEVICE_GLOBAL_VARIABLE_PREFERRED_TOTAL_SIZE).
	// From OpenCL 2.0.
	DeviceGlobalVariablePreferredTotalSize DeviceKey[int] = 0x1054
	// DeviceGenericAddressSpaceSupport reports whether kernels have the generic
	// address space (CL_DEVICE_GENERIC_ADDRESS_SPACE_SUPPORT). From OpenCL 3.0.
	DeviceGenericAddressSpaceSupport DeviceKey[bool] = 0x1069
	// DeviceSVMCapabilities tells which kinds of shared virtual memory it has
	// (CL_DEVICE_SVM_CAPABILITIES). From OpenCL 2.0.
	DeviceSVMCapabilities DeviceKey[SVMCapabilities] = 0x1053
	// DeviceSVMTypeCapabilitiesKHR describes the device's support for each of the
	// platform's kinds of SVM (CL_DEVICE_SVM_TYPE_CAPABILITIES_KHR). From the
	// provisional cl_khr_unified_svm.
	DeviceSVMTypeCapabilitiesKHR DeviceKey[[]UnifiedSVMCapabilities] = 0x1077
	// DeviceAtomicMemoryCapabilities gives the orders and scopes of atomic
	// operations (CL_DEVICE_ATOMIC_MEMORY_CAPABILITIES). From OpenCL 3.0.
	DeviceAtomicMemoryCapabilities DeviceKey[AtomicCapabilities] = 0x1063
	// DeviceAtomicFenceCapabilities gives the orders and scopes of fences
	// (CL_DEVICE_ATOMIC_FENCE_CAPABILITIES). From OpenCL 3.0.
	DeviceAtomicFenceCapabilities DeviceKey[AtomicCapabilities] = 0x1064
	// DeviceHalfFPAtomicCapabilitiesEXT gives the atomic operations on half
	// (CL_DEVICE_HALF_FP_ATOMIC_CAPABILITIES_EXT). From cl_ext_float_atomics.
	DeviceHalfFPAtomicCapabilitiesEXT DeviceKey[FPAtomicCapabilities] = 0x4233
	// DeviceSingleFPAtomicCapabilitiesEXT gives the atomic operations on float
	// (CL_DEVICE_SINGLE_FP_ATOMIC_CAPABILITIES_EXT). From cl_ext_float_atomics.
	DeviceSingleFPAtomicCapabilitiesEXT DeviceKey[FPAtomicCapabilities] = 0x4231
	// DeviceDoubleFPAtomicCapabilitiesEXT gives the atomic operations on double
	// (CL_DEVICE_DOUBLE_FP_ATOMIC_CAPABILITIES_EXT). From cl_ext_float_atomics.
	DeviceDoubleFPAtomicCapabilitiesEXT DeviceKey[FPAtomicCapabilities] = 0x4232
	// DevicePreferredPlatformAtomicAlignment is the best alignment of SVM atomics,
	// in bytes, or 0 for their size
	// (CL_DEVICE_PREFERRED_PLATFORM_ATOMIC_ALIGNMENT). From OpenCL 2.0.
	DevicePreferredPlatformAtomicAlignment DeviceKey[uint32] = 0x1058
	// DevicePreferredGlobalAtomicAlignment is the best alignment of global atomics,
	// in bytes, or 0 for their size (CL_DEVICE_PREFERRED_GLOBAL_ATOMIC_ALIGNMENT).
	// From OpenCL 2.0.
	DevicePreferredGlobalAtomicAlignment DeviceKey[uint32] = 0x1059
	// DevicePreferredLocalAtomicAlignment is the best alignment of local atomics,
	// in bytes, or 0 for their size (CL_DEVICE_PREFERRED_LOCAL_ATOMIC_ALIGNMENT).
	// From OpenCL 2.0.
	DevicePreferredLocalAtomicAlignment DeviceKey[uint32] = 0x105A
	// DeviceImageSupport reports whether it has images (CL_DEVICE_IMAGE_SUPPORT).
	DeviceImageSupport DeviceKey[bool] = 0x1016
	// DeviceImage2DMaxWidth is the most pixels across a 1D or 2D image
	// (CL_DEVICE_IMAGE2D_MAX_WIDTH).
	DeviceImage2DMaxWidth DeviceKey[int] = 0x1011
	// DeviceImage2DMaxHeight is the most rows in a 2D image
	// (CL_DEVICE_IMAGE2D_MAX_HEIGHT).
	DeviceImage2DMaxHeight DeviceKey[int] = 0x1012
	// DeviceImage3DMaxWidth is the most pixels across a 3D image
	// (CL_DEVICE_IMAGE3D_MAX_WIDTH).
	DeviceImage3DMaxWidth DeviceKey[int] = 0x1013
	// DeviceImage3DMaxHeight is the most rows in a 3D image
	// (CL_DEVICE_IMAGE3D_MAX_HEIGHT).
	DeviceImage3DMaxHeight DeviceKey[int] = 0x1014
	// DeviceImage3DMaxDepth is the most slices in a 3D image
	// (CL_DEVICE_IMAGE3D_MAX_DEPTH).
	DeviceImage3DMaxDepth DeviceKey[int] = 0x1015
	// DeviceImageMaxBufferSize is the most pixels in a 1D image made from a buffer
	// (CL_DEVICE_IMAGE_MAX_BUFFER_SIZE). From OpenCL 1.2.
	DeviceImageMaxBufferSize DeviceKey[int] = 0x1040
	// DeviceImageMaxArraySize is the most images in an image array
	// (CL_DEVICE_IMAGE_MAX_ARRAY_SIZE). From OpenCL 1.2.
	DeviceImageMaxArraySize DeviceKey[int] = 0x1041
	// DeviceImagePitchAlignment aligns the rows of a 2D image made from a buffer,
	// in pixels (CL_DEVICE_IMAGE_PITCH_ALIGNMENT). From OpenCL 2.0 or
	// cl_khr_image2d_from_buffer.
	DeviceImagePitchAlignment DeviceKey[uint32] = 0x104A
	// DeviceImageBaseAddressAlignment aligns the host memory of a 2D image made
	// from a buffer, in pixels (CL_DEVICE_IMAGE_BASE_ADDRESS_ALIGNMENT). From
	// OpenCL 2.0 or cl_khr_image2d_from_buffer.
	DeviceImageBaseAddressAlignment DeviceKey[uint32] = 0x104B
	// DeviceMaxReadImageArgs is the most read_only images of a kernel
	// (CL_DEVICE_MAX_READ_IMAGE_ARGS).
	DeviceMaxReadImageArgs DeviceKey[uint32] = 0x100E
	// DeviceMaxWriteImageArgs is the most write_only images of a kernel
	// (CL_DEVICE_MAX_WRITE_IMAGE_ARGS).
	DeviceMaxWriteImageArgs DeviceKey[uint32] = 0x100F
	// DeviceMaxReadWriteImageArgs is the most write_only or read_write images of a
	// kernel (CL_DEVICE_MAX_READ_WRITE_IMAGE_ARGS). From OpenCL 2.0.
	DeviceMaxReadWriteImageArgs DeviceKey[uint32] = 0x104C
	// DeviceMaxSamplers is the most samplers in a kernel (CL_DEVICE_MAX_SAMPLERS).
	DeviceMaxSamplers DeviceKey[uint32] = 0x1018
	// DevicePipeSupport reports whether it has pipes (CL_DEVICE_PIPE_SUPPORT). From
	// OpenCL 3.0.
	DevicePipeSupport DeviceKey[bool] = 0x1071
	// DeviceMaxPipeArgs is the most pipe parameters of a kernel
	// (CL_DEVICE_MAX_PIPE_ARGS). From OpenCL 2.0.
	DeviceMaxPipeArgs DeviceKey[uint32] = 0x1055
	// DevicePipeMaxActiveReservations is the most reservations that a work-item
	// holds on a pipe (CL_DEVICE_PIPE_MAX_ACTIVE_RESERVATIONS). From OpenCL 2.0.
	DevicePipeMaxActiveReservations DeviceKey[uint32] = 0x1056
	// DevicePipeMaxPacketSize is the most bytes in a pipe's packet
	// (CL_DEVICE_PIPE_MAX_PACKET_SIZE). From OpenCL 2.0.
	DevicePipeMaxPacketSize DeviceKey[uint32] = 0x1057
	// DeviceQueueOnHostProperties gives the options that a host queue may have
	// (CL_DEVICE_QUEUE_ON_HOST_PROPERTIES). From OpenCL 2.0.
	DeviceQueueOnHostProperties DeviceKey[QueueFlags] = 0x102A
	// DeviceQueueProperties is an older name for DeviceQueueOnHostProperties
	// (CL_DEVICE_QUEUE_PROPERTIES).
	DeviceQueueProperties DeviceKey[QueueFlags] = 0x102A
	// DeviceDeviceEnqueueCapabilities tells whether kernels can enqueue kernels
	// (CL_DEVICE_DEVICE_ENQUEUE_CAPABILITIES). From OpenCL 3.0.
	DeviceDeviceEnqueueCapabilities DeviceKey[EnqueueCapabilities] = 0x1070
	// DeviceQueueOnDeviceProperties gives the options that an on-device queue may
	// have (CL_DEVICE_QUEUE_ON_DEVICE_PROPERTIES). From OpenCL 2.0.
	DeviceQueueOnDeviceProperties DeviceKey[QueueFlags] = 0x104E
	// DeviceQueueOnDevicePreferredSize is the best size for an on-device queue, in
	// bytes (CL_DEVICE_QUEUE_ON_DEVICE_PREFERRED_SIZE). From OpenCL 2.0.
	DeviceQueueOnDevicePreferredSize DeviceKey[uint32] = 0x104F
	// DeviceQueueOnDeviceMaxSize is the most bytes in an on-device queue
	// (CL_DEVICE_QUEUE_ON_DEVICE_MAX_SIZE). From OpenCL 2.0.
	DeviceQueueOnDeviceMaxSize DeviceKey[uint32] = 0x1050
	// DeviceMaxOnDeviceQueues is the most on-device queues in a context
	// (CL_DEVICE_MAX_ON_DEVICE_QUEUES). From OpenCL 2.0.
	DeviceMaxOnDeviceQueues DeviceKey[uint32] = 0x1051
	// DeviceMaxOnDeviceEvents is the most events in use by an on-device queue
	// (CL_DEVICE_MAX_ON_DEVICE_EVENTS). From OpenCL 2.0.
	DeviceMaxOnDeviceEvents DeviceKey[uint32] = 0x1052
	// DeviceCommandBufferCapabilitiesKHR tells what its command buffers can do
	// (CL_DEVICE_COMMAND_BUFFER_CAPABILITIES_KHR). From the provisional
	// cl_khr_command_buffer.
	DeviceCommandBufferCapabilitiesKHR DeviceKey[CommandBufferCapabilities] = 0x12A9
	// DeviceCommandBufferSupportedQueuePropertiesKHR gives the options that a
	// command buffer's queue may have
	// (CL_DEVICE_COMMAND_BUFFER_SUPPORTED_QUEUE_PROPERTIES_KHR). From the
	// provisional cl_khr_command_buffer.
	DeviceCommandBufferSupportedQueuePropertiesKHR DeviceKey[QueueFlags] = 0x129A
	// DeviceCommandBufferRequiredQueuePropertiesKHR gives the options that a
	// command buffer's queue must have
	// (CL_DEVICE_COMMAND_BUFFER_REQUIRED_QUEUE_PROPERTIES_KHR). From the
	// provisional cl_khr_command_buffer.
	DeviceCommandBufferRequiredQueuePropertiesKHR DeviceKey[QueueFlags] = 0x12AA
	// DeviceCommandBufferNumSyncDevicesKHR is the length of
	// DeviceCommandBufferSyncDevicesKHR
	// (CL_DEVICE_COMMAND_BUFFER_NUM_SYNC_DEVICES_KHR). From the provisional
	// cl_khr_command_buffer_multi_device.
	DeviceCommandBufferNumSyncDevicesKHR DeviceKey[uint32] = 0x12AB
	// DeviceCommandBufferSyncDevicesKHR lists the devices that it synchronizes with
	// unaided by the host (CL_DEVICE_COMMAND_BUFFER_SYNC_DEVICES_KHR). From the
	// provisional cl_khr_command_buffer_multi_device.
	DeviceCommandBufferSyncDevicesKHR DeviceKey[[]*cl.Device] = 0x12AC
	// DeviceMutableDispatchCapabilitiesKHR tells which parts of a recorded launch
	// can change (CL_DEVICE_MUTABLE_DISPATCH_CAPABILITIES_KHR). From the
	// provisional cl_khr_command_buffer_mutable_dispatch.
	DeviceMutableDispatchCapabilitiesKHR DeviceKey[MutableDispatchFields] = 0x12B0
	// DevicePreferredInteropUserSync reports whether the program had best
	// synchronize objects shared with other APIs itself
	// (CL_DEVICE_PREFERRED_INTEROP_USER_SYNC). From OpenCL 1.2.
	DevicePreferredInteropUserSync DeviceKey[bool] = 0x1048
	// DeviceExternalMemoryImportHandleTypesKHR lists the memory handles that it
	// imports (CL_DEVICE_EXTERNAL_MEMORY_IMPORT_HANDLE_TYPES_KHR). From
	// cl_khr_external_memory.
	DeviceExternalMemoryImportHandleTypesKHR DeviceKey[[]MemoryHandleType] = 0x204F
	// DeviceExternalMemoryImportAssumeLinearImagesHandleTypesKHR lists the memory
	// handles whose images it takes to be linear
	// (CL_DEVICE_EXTERNAL_MEMORY_IMPORT_ASSUME_LINEAR_IMAGES_HANDLE_TYPES_KHR).
	// From cl_khr_external_memory.
	DeviceExternalMemoryImportAssumeLinearImagesHandleTypesKHR DeviceKey[[]MemoryHandleType] = 0x2052
	// DeviceSemaphoreTypesKHR lists its kinds of semaphore
	// (CL_DEVICE_SEMAPHORE_TYPES_KHR). From cl_khr_semaphore.
	DeviceSemaphoreTypesKHR DeviceKey[[]SemaphoreType] = 0x204C
	// DeviceSemaphoreImportHandleTypesKHR lists the semaphore handles that it
	// imports (CL_DEVICE_SEMAPHORE_IMPORT_HANDLE_TYPES_KHR). From
	// cl_khr_external_semaphore.
	DeviceSemaphoreImportHandleTypesKHR DeviceKey[[]SemaphoreHandleType] = 0x204D
	// DeviceSemaphoreExportHandleTypesKHR lists the semaphore handles that it
	// exports (CL_DEVICE_SEMAPHORE_EXPORT_HANDLE_TYPES_KHR). From
	// cl_khr_external_semaphore.
	DeviceSemaphoreExportHandleTypesKHR DeviceKey[[]SemaphoreHandleType] = 0x204E
	// DevicePartitionMaxSubDevices is the most sub-devices that it splits into
	// (CL_DEVICE_PARTITION_MAX_SUB_DEVICES). From OpenCL 1.2.
	DevicePartitionMaxSubDevices DeviceKey[uint32] = 0x1043
	// DevicePartitionProperties lists the ways to split it, if any
	// (CL_DEVICE_PARTITION_PROPERTIES). From OpenCL 1.2.
	DevicePartitionProperties DeviceKey[[]PartitionScheme] = 0x1044
	// DevicePartitionAffinityDomain gives the domains along which it splits
	// (CL_DEVICE_PARTITION_AFFINITY_DOMAIN). From OpenCL 1.2.
	DevicePartitionAffinityDomain DeviceKey[cl.AffinityDomain] = 0x1045
	// DevicePartitionType is the property list that made a sub-device
	// (CL_DEVICE_PARTITION_TYPE). From OpenCL 1.2.
	DevicePartitionType DeviceKey[[]uintptr] = 0x1046
	// DeviceParentDevice is the device that a sub-device is part of, or nil
	// (CL_DEVICE_PARENT_DEVICE). From OpenCL 1.2.
	DeviceParentDevice DeviceKey[*cl.Device] = 0x1042
	// DeviceReferenceCount counts the references to a sub-device, and is 1 for any
	// other (CL_DEVICE_REFERENCE_COUNT). From OpenCL 1.2.
	DeviceReferenceCount DeviceKey[uint32] = 0x1047
	// DevicePartitionTypesEXT is the forerunner of DevicePartitionProperties
	// (CL_DEVICE_PARTITION_TYPES_EXT). From cl_ext_device_fission.
	DevicePartitionTypesEXT DeviceKey[[]uint64] = 0x4055
	// DeviceAffinityDomainsEXT is the forerunner of DevicePartitionAffinityDomain
	// (CL_DEVICE_AFFINITY_DOMAINS_EXT). From cl_ext_device_fission.
	DeviceAffinityDomainsEXT DeviceKey[[]uint64] = 0x4056
	// DevicePartitionStyleEXT is the forerunner of DevicePartitionType
	// (CL_DEVICE_PARTITION_STYLE_EXT). From cl_ext_device_fission.
	DevicePartitionStyleEXT DeviceKey[[]uint64] = 0x4058
	// DeviceParentDeviceEXT is the forerunner of DeviceParentDevice
	// (CL_DEVICE_PARENT_DEVICE_EXT). From cl_ext_device_fission.
	DeviceParentDeviceEXT DeviceKey[uintptr] = 0x4054
	// DeviceReferenceCountEXT is the forerunner of DeviceReferenceCount
	// (CL_DEVICE_REFERENCE_COUNT_EXT). From cl_ext_device_fission.
	DeviceReferenceCountEXT DeviceKey[uint32] = 0x4057
	// DeviceComputeCapabilityMajorNV is the 9 of CUDA compute capability 9.0
	// (CL_DEVICE_COMPUTE_CAPABILITY_MAJOR_NV). From cl_nv_device_attribute_query.
	DeviceComputeCapabilityMajorNV DeviceKey[uint32] = 0x4000
	// DeviceComputeCapabilityMinorNV is the 0 of CUDA compute capability 9.0
	// (CL_DEVICE_COMPUTE_CAPABILITY_MINOR_NV). From cl_nv_device_attribute_query.
	DeviceComputeCapabilityMinorNV DeviceKey[uint32] = 0x4001
	// DeviceRegistersPerBlockNV is the most 32-bit registers for a work-group
	// (CL_DEVICE_REGISTERS_PER_BLOCK_NV). From cl_nv_device_attribute_query.
	DeviceRegistersPerBlockNV DeviceKey[uint32] = 0x4002
	// DeviceWarpSizeNV counts the work-items in a warp (CL_DEVICE_WARP_SIZE_NV).
	// From cl_nv_device_attribute_query.
	DeviceWarpSizeNV DeviceKey[uint32] = 0x4003
	// DeviceGPUOverlapNV reports whether transfers can run beside a kernel
	// (CL_DEVICE_GPU_OVERLAP_NV). From cl_nv_device_attribute_query.
	DeviceGPUOverlapNV DeviceKey[bool] = 0x4004
	// DeviceKernelExecTimeoutNV reports whether kernels have a time limit
	// (CL_DEVICE_KERNEL_EXEC_TIMEOUT_NV). From cl_nv_device_attribute_query.
	DeviceKernelExecTimeoutNV DeviceKey[bool] = 0x4005
	// DeviceIntegratedMemoryNV reports whether the GPU uses the host's memory
	// (CL_DEVICE_INTEGRATED_MEMORY_NV). From cl_nv_device_attribute_query.
	DeviceIntegratedMemoryNV DeviceKey[bool] = 0x4006
	// DeviceBoardNameAMD is the product's name (CL_DEVICE_BOARD_NAME_AMD). From
	// cl_amd_device_attribute_query.
	DeviceBoardNameAMD DeviceKey[string] = 0x4038
	// DevicePCIeIDAMD is the PCI device identifier (CL_DEVICE_PCIE_ID_AMD). From
	// cl_amd_device_attribute_query.
	DevicePCIeIDAMD DeviceKey[uint32] = 0x4034
	// DeviceTopologyAMD is the device's place on the bus (CL_DEVICE_TOPOLOGY_AMD).
	// From cl_amd_device_attribute_query.
	DeviceTopologyAMD DeviceKey[TopologyAMD] = 0x4037
	// DeviceGFXIPMajorAMD is the architecture's major version
	// (CL_DEVICE_GFXIP_MAJOR_AMD). From cl_amd_device_attribute_query.
	DeviceGFXIPMajorAMD DeviceKey[uint32] = 0x404A
	// DeviceGFXIPMinorAMD is the architecture's minor version
	// (CL_DEVICE_GFXIP_MINOR_AMD). From cl_amd_device_attribute_query.
	DeviceGFXIPMinorAMD DeviceKey[uint32] = 0x404B
	// DeviceSIMDPerComputeUnitAMD counts the SIMD units in a compute unit
	// (CL_DEVICE_SIMD_PER_COMPUTE_UNIT_AMD). From cl_amd_device_attribute_query.
	DeviceSIMDPerComputeUnitAMD DeviceKey[uint32] = 0x4040
	// DeviceSIMDWidthAMD counts the work-items that a SIMD unit runs at once
	// (CL_DEVICE_SIMD_WIDTH_AMD). From cl_amd_device_attribute_query.
	DeviceSIMDWidthAMD DeviceKey[uint32] = 0x4041
	// DeviceSIMDInstructionWidthAMD counts the instructions that a SIMD unit runs
	// at once (CL_DEVICE_SIMD_INSTRUCTION_WIDTH_AMD). From
	// cl_amd_device_attribute_query.
	DeviceSIMDInstructionWidthAMD DeviceKey[uint32] = 0x4042
	// DeviceWavefrontWidthAMD counts the work-items in a wavefront
	// (CL_DEVICE_WAVEFRONT_WIDTH_AMD). From cl_amd_device_attribute_query.
	DeviceWavefrontWidthAMD DeviceKey[uint32] = 0x4043
	// DevicePreferredWorkGroupSizeAMD is the best size for a work-group
	// (CL_DEVICE_PREFERRED_WORK_GROUP_SIZE_AMD). From
	// cl_amd_device_attribute_query.
	DevicePreferredWorkGroupSizeAMD DeviceKey[int] = 0x4030
	// DeviceMaxWorkGroupSizeAMD is the hardware's largest work-group
	// (CL_DEVICE_MAX_WORK_GROUP_SIZE_AMD). From cl_amd_device_attribute_query.
	DeviceMaxWorkGroupSizeAMD DeviceKey[int] = 0x4031
	// DeviceGlobalFreeMemoryAMD starts with the free global memory, in KiB
	// (CL_DEVICE_GLOBAL_FREE_MEMORY_AMD). From cl_amd_device_attribute_query.
	DeviceGlobalFreeMemoryAMD DeviceKey[[]int] = 0x4039
	// DeviceGlobalMemChannelsAMD counts the channels of global memory
	// (CL_DEVICE_GLOBAL_MEM_CHANNELS_AMD). From cl_amd_device_attribute_query.
	DeviceGlobalMemChannelsAMD DeviceKey[uint32] = 0x4044
	// DeviceGlobalMemChannelBanksAMD counts the banks in a channel
	// (CL_DEVICE_GLOBAL_MEM_CHANNEL_BANKS_AMD). From cl_amd_device_attribute_query.
	DeviceGlobalMemChannelBanksAMD DeviceKey[uint32] = 0x4045
	// DeviceGlobalMemChannelBankWidthAMD is the width of a bank, in bytes
	// (CL_DEVICE_GLOBAL_MEM_CHANNEL_BANK_WIDTH_AMD). From
	// cl_amd_device_attribute_query.
	DeviceGlobalMemChannelBankWidthAMD DeviceKey[uint32] = 0x4046
	// DeviceLocalMemSizePerComputeUnitAMD is a compute unit's local memory, in
	// bytes (CL_DEVICE_LOCAL_MEM_SIZE_PER_COMPUTE_UNIT_AMD). From
	// cl_amd_device_attribute_query.
	DeviceLocalMemSizePerComputeUnitAMD DeviceKey[uint32] = 0x4047
	// DeviceLocalMemBanksAMD counts the banks of local memory
	// (CL_DEVICE_LOCAL_MEM_BANKS_AMD). From cl_amd_device_attribute_query.
	DeviceLocalMemBanksAMD DeviceKey[uint32] = 0x4048
	// DevicePreferredConstantBufferSizeAMD is the best size for a __constant
	// buffer, in bytes (CL_DEVICE_PREFERRED_CONSTANT_BUFFER_SIZE_AMD). From
	// cl_amd_device_attribute_query.
	DevicePreferredConstantBufferSizeAMD DeviceKey[int] = 0x4033
	// DeviceAvailableAsyncQueuesAMD counts the hardware's queues
	// (CL_DEVICE_AVAILABLE_ASYNC_QUEUES_AMD). From cl_amd_device_attribute_query.
	DeviceAvailableAsyncQueuesAMD DeviceKey[uint32] = 0x404C
	// DeviceThreadTraceSupportedAMD reports whether it can trace threads
	// (CL_DEVICE_THREAD_TRACE_SUPPORTED_AMD). From cl_amd_device_attribute_query.
	DeviceThreadTraceSupportedAMD DeviceKey[bool] = 0x4049
	// DeviceProfilingTimerOffsetAMD is the time from the Unix epoch to the zero of
	// profiling times (CL_DEVICE_PROFILING_TIMER_OFFSET_AMD). From
	// cl_amd_device_attribute_query.
	DeviceProfilingTimerOffsetAMD DeviceKey[time.Duration] = 0x4036
	// DeviceIPVersionINTEL is the architecture's version, of which only the order
	// has a meaning (CL_DEVICE_IP_VERSION_INTEL). From
	// cl_intel_device_attribute_query.
	DeviceIPVersionINTEL DeviceKey[cl.Version] = 0x4250
	// DeviceIDINTEL identifies the model (CL_DEVICE_ID_INTEL). From
	// cl_intel_device_attribute_query.
	DeviceIDINTEL DeviceKey[uint32] = 0x4251
	// DeviceNumSlicesINTEL counts the slices (CL_DEVICE_NUM_SLICES_INTEL). From
	// cl_intel_device_attribute_query.
	DeviceNumSlicesINTEL DeviceKey[uint32] = 0x4252
	// DeviceNumSubSlicesPerSliceINTEL is the most sub-slices in a slice
	// (CL_DEVICE_NUM_SUB_SLICES_PER_SLICE_INTEL). From
	// cl_intel_device_attribute_query.
	DeviceNumSubSlicesPerSliceINTEL DeviceKey[uint32] = 0x4253
	// DeviceNumEUsPerSubSliceINTEL is the most execution units in a sub-slice
	// (CL_DEVICE_NUM_EUS_PER_SUB_SLICE_INTEL). From
	// cl_intel_device_attribute_query.
	DeviceNumEUsPerSubSliceINTEL DeviceKey[uint32] = 0x4254
	// DeviceNumThreadsPerEUINTEL is the most threads on an execution unit
	// (CL_DEVICE_NUM_THREADS_PER_EU_INTEL). From cl_intel_device_attribute_query.
	DeviceNumThreadsPerEUINTEL DeviceKey[uint32] = 0x4255
	// DeviceFeatureCapabilitiesINTEL gives its optional instructions
	// (CL_DEVICE_FEATURE_CAPABILITIES_INTEL). From cl_intel_device_attribute_query.
	DeviceFeatureCapabilitiesINTEL DeviceKey[FeaturesINTEL] = 0x4256
	// DeviceSubGroupSizesINTEL lists the sub-group sizes that a kernel may require
	// (CL_DEVICE_SUB_GROUP_SIZES_INTEL). From cl_intel_required_subgroup_size.
	DeviceSubGroupSizesINTEL DeviceKey[[]int] = 0x4108
	// DeviceQueueFamilyPropertiesINTEL describes its families of queues
	// (CL_DEVICE_QUEUE_FAMILY_PROPERTIES_INTEL). From
	// cl_intel_command_queue_families.
	DeviceQueueFamilyPropertiesINTEL DeviceKey[[]QueueFamilyINTEL] = 0x418B
	// DeviceHostMemCapabilitiesINTEL describes its access to host allocations
	// (CL_DEVICE_HOST_MEM_CAPABILITIES_INTEL). From cl_intel_unified_shared_memory.
	DeviceHostMemCapabilitiesINTEL DeviceKey[USMCapabilitiesINTEL] = 0x4190
	// DeviceDeviceMemCapabilitiesINTEL describes its access to device allocations
	// (CL_DEVICE_DEVICE_MEM_CAPABILITIES_INTEL). From
	// cl_intel_unified_shared_memory.
	DeviceDeviceMemCapabilitiesINTEL DeviceKey[USMCapabilitiesINTEL] = 0x4191
	// DeviceSingleDeviceSharedMemCapabilitiesINTEL describes its access to its own
	// shared allocations (CL_DEVICE_SINGLE_DEVICE_SHARED_MEM_CAPABILITIES_INTEL).
	// From cl_intel_unified_shared_memory.
	DeviceSingleDeviceSharedMemCapabilitiesINTEL DeviceKey[USMCapabilitiesINTEL] = 0x4192
	// DeviceCrossDeviceSharedMemCapabilitiesINTEL describes its access to other
	// devices' shared allocations
	// (CL_DEVICE_CROSS_DEVICE_SHARED_MEM_CAPABILITIES_INTEL). From
	// cl_intel_unified_shared_memory.
	DeviceCrossDeviceSharedMemCapabilitiesINTEL DeviceKey[USMCapabilitiesINTEL] = 0x4193
	// DeviceSharedSystemMemCapabilitiesINTEL describes its access to ordinary host
	// memory (CL_DEVICE_SHARED_SYSTEM_MEM_CAPABILITIES_INTEL). From
	// cl_intel_unified_shared_memory.
	DeviceSharedSystemMemCapabilitiesINTEL DeviceKey[USMCapabilitiesINTEL] = 0x4194
	// DevicePlanarYUVMaxWidthINTEL is the most pixels across a planar YUV image
	// (CL_DEVICE_PLANAR_YUV_MAX_WIDTH_INTEL). From cl_intel_planar_yuv.
	DevicePlanarYUVMaxWidthINTEL DeviceKey[int] = 0x417E
	// DevicePlanarYUVMaxHeightINTEL is the most rows in a planar YUV image
	// (CL_DEVICE_PLANAR_YUV_MAX_HEIGHT_INTEL). From cl_intel_planar_yuv.
	DevicePlanarYUVMaxHeightINTEL DeviceKey[int] = 0x417F
	// DeviceNumSimultaneousInteropsINTEL counts the groups in
	// DeviceSimultaneousInteropsINTEL (CL_DEVICE_NUM_SIMULTANEOUS_INTEROPS_INTEL).
	// From cl_intel_simultaneous_sharing.
	DeviceNumSimultaneousInteropsINTEL DeviceKey[uint32] = 0x4105
	// DeviceSimultaneousInteropsINTEL lists groups of sharing properties that one
	// context may combine, each ended by 0 (CL_DEVICE_SIMULTANEOUS_INTEROPS_INTEL).
	// From cl_intel_simultaneous_sharing.
	DeviceSimultaneousInteropsINTEL DeviceKey[[]uint32] = 0x4104
	// DeviceMEVersionINTEL is the version of its motion estimation
	// (CL_DEVICE_ME_VERSION_INTEL). From cl_intel_advanced_motion_estimation.
	DeviceMEVersionINTEL DeviceKey[uint32] = 0x407E
	// DeviceAVCMEVersionINTEL is the version of its AVC motion estimation
	// (CL_DEVICE_AVC_ME_VERSION_INTEL). From
	// cl_intel_device_side_avc_motion_estimation.
	DeviceAVCMEVersionINTEL DeviceKey[uint32] = 0x410B
	// DeviceAVCMESupportsTextureSamplerUseINTEL reports whether a kernel can both
	// estimate motion and sample images
	// (CL_DEVICE_AVC_ME_SUPPORTS_TEXTURE_SAMPLER_USE_INTEL). From
	// cl_intel_device_side_avc_motion_estimation.
	DeviceAVCMESupportsTextureSamplerUseINTEL DeviceKey[bool] = 0x410C
	// DeviceAVCMESupportsPreemptionINTEL reports whether a kernel that estimates
	// motion can be preempted (CL_DEVICE_AVC_ME_SUPPORTS_PREEMPTION_INTEL). From
	// cl_intel_device_side_avc_motion_estimation.
	DeviceAVCMESupportsPreemptionINTEL DeviceKey[bool] = 0x410D
)

// ContextKey is a query about a context, whose result is a T
// (clGetContextInfo).
type ContextKey[T any] uint32

// String returns the key's C name, or its number if this package lacks it.
func (k ContextKey[T]) String() string { return contextFamily.lookup(uint32(k)).name }

// ContextKeys lists this package's [ContextKey] constants, each number once.
func ContextKeys() []ContextKey[Value] { return listKeys[ContextKey[Value]](&contextFamily) }

// The keys of type [ContextKey].
const (
	// ContextDevices lists the context's devices; PoCL gives a sub-device's root in
	// its place (CL_CONTEXT_DEVICES).
	ContextDevices ContextKey[[]*cl.Device] = 0x1081
	// ContextNumDevices counts the context's devices (CL_CONTEXT_NUM_DEVICES). From
	// OpenCL 1.1.
	ContextNumDevices ContextKey[uint32] = 0x1083
	// ContextProperties is the property list that it was made with
	// (CL_CONTEXT_PROPERTIES).
	ContextProperties ContextKey[[]uintptr] = 0x1082
	// ContextReferenceCount counts the references to the context
	// (CL_CONTEXT_REFERENCE_COUNT).
	ContextReferenceCount ContextKey[uint32] = 0x1080
)

// QueueKey is a query about a queue, whose result is a T
// (clGetCommandQueueInfo).
type QueueKey[T any] uint32

// String returns the key's C name, or its number if this package lacks it.
func (k QueueKey[T]) String() string { return queueFamily.lookup(uint32(k)).name }

// QueueKeys lists this package's [QueueKey] constants, each number once.
func QueueKeys() []QueueKey[Value] { return listKeys[QueueKey[Value]](&queueFamily) }

// The keys of type [QueueKey].
const (
	// QueueContext is the queue's context (CL_QUEUE_CONTEXT).
	QueueContext QueueKey[*cl.Context] = 0x1090
	// QueueDevice is the queue's device (CL_QUEUE_DEVICE).
	QueueDevice QueueKey[*cl.Device] = 0x1091
	// QueueProperties gives the queue's options (CL_QUEUE_PROPERTIES).
	QueueProperties QueueKey[QueueFlags] = 0x1093
	// QueuePropertiesArray is the property list that it was made with
	// (CL_QUEUE_PROPERTIES_ARRAY). From OpenCL 3.0.
	QueuePropertiesArray QueueKey[[]uint64] = 0x1098
	// QueueSize is the size of an on-device queue, in bytes; a host queue has none
	// (CL_QUEUE_SIZE). From OpenCL 2.0.
	QueueSize QueueKey[uint32] = 0x1094
	// QueueDeviceDefault is the device's default on-device queue, or nil
	// (CL_QUEUE_DEVICE_DEFAULT). From OpenCL 2.1.
	QueueDeviceDefault QueueKey[*cl.Queue] = 0x1095
	// QueueReferenceCount counts the references to the queue
	// (CL_QUEUE_REFERENCE_COUNT).
	QueueReferenceCount QueueKey[uint32] = 0x1092
)

// MemKey is a query about a buffer, an image or a pipe, whose result is a T
// (clGetMemObjectInfo).
type MemKey[T any] uint32

// String returns the key's C name, or its number if this package lacks it.
func (k MemKey[T]) String() string { return memFamily.lookup(uint32(k)).name }

// MemKeys lists this package's [MemKey] constants, each number once.
func MemKeys() []MemKey[Value] { return listKeys[MemKey[Value]](&memFamily) }

// The keys of type [MemKey].
const (
	// MemType is the kind of object (CL_MEM_TYPE).
	MemType MemKey[memory.ObjectType] = 0x1100
	// MemFlags gives the flags that it was made with or inherited (CL_MEM_FLAGS).
	MemFlags MemKey[memory.Flags] = 0x1101
	// MemProperties is the property list that it was made with (CL_MEM_PROPERTIES).
	// From OpenCL 3.0.
	MemProperties MemKey[[]uint64] = 0x110A
	// MemSize is the object's size, in bytes (CL_MEM_SIZE).
	MemSize MemKey[int] = 0x1102
	// MemContext is the object's context (CL_MEM_CONTEXT).
	MemContext MemKey[*cl.Context] = 0x1106
	// MemAssociatedMemObject is the object that it was made from, or nil
	// (CL_MEM_ASSOCIATED_MEMOBJECT). From OpenCL 1.1.
	MemAssociatedMemObject MemKey[memory.Object] = 0x1107
	// MemOffset is a sub-buffer's start in its parent, in bytes (CL_MEM_OFFSET).
	// From OpenCL 1.1.
	MemOffset MemKey[int] = 0x1108
	// MemHostPtr is the address of the host memory that it uses, or 0
	// (CL_MEM_HOST_PTR).
	MemHostPtr MemKey[uintptr] = 0x1103
	// MemUsesSVMPointer reports whether that host memory is SVM
	// (CL_MEM_USES_SVM_POINTER). From OpenCL 2.0.
	MemUsesSVMPointer MemKey[bool] = 0x1109
	// MemMapCount counts the object's mappings (CL_MEM_MAP_COUNT).
	MemMapCount MemKey[uint32] = 0x1104
	// MemReferenceCount counts the references to the object
	// (CL_MEM_REFERENCE_COUNT).
	MemReferenceCount MemKey[uint32] = 0x1105
	// MemDeviceAddressEXT is the buffer's address on each of the context's devices
	// (CL_MEM_DEVICE_ADDRESS_EXT). From cl_ext_buffer_device_address.
	MemDeviceAddressEXT MemKey[[]uint64] = 0x5001
)

// ImageKey is a query about an image, whose result is a T (clGetImageInfo).
type ImageKey[T any] uint32

// String returns the key's C name, or its number if this package lacks it.
func (k ImageKey[T]) String() string { return imageFamily.lookup(uint32(k)).name }

// ImageKeys lists this package's [ImageKey] constants, each number once.
func ImageKeys() []ImageKey[Value] { return listKeys[ImageKey[Value]](&imageFamily) }

// The keys of type [ImageKey].
const (
	// ImageFormat gives the channels and their type (CL_IMAGE_FORMAT).
	ImageFormat ImageKey[memory.ImageFormat] = 0x1110
	// ImageElementSize is the size of a pixel, in bytes (CL_IMAGE_ELEMENT_SIZE).
	ImageElementSize ImageKey[int] = 0x1111
	// ImageRowPitch is the distance between rows, in bytes (CL_IMAGE_ROW_PITCH).
	ImageRowPitch ImageKey[int] = 0x1112
	// ImageSlicePitch is the distance between slices or an array's images, in
	// bytes, or 0 (CL_IMAGE_SLICE_PITCH).
	ImageSlicePitch ImageKey[int] = 0x1113
	// ImageWidth counts the pixels in a row (CL_IMAGE_WIDTH).
	ImageWidth ImageKey[int] = 0x1114
	// ImageHeight counts the rows, and is 0 in one dimension (CL_IMAGE_HEIGHT).
	ImageHeight ImageKey[int] = 0x1115
	// ImageDepth counts the slices, and is 0 below three dimensions
	// (CL_IMAGE_DEPTH).
	ImageDepth ImageKey[int] = 0x1116
	// ImageArraySize counts an array's images, and is otherwise 0
	// (CL_IMAGE_ARRAY_SIZE). From OpenCL 1.2.
	ImageArraySize ImageKey[int] = 0x1117
	// ImageBuffer is the buffer that it was made from, or nil (CL_IMAGE_BUFFER).
	// From OpenCL 1.2.
	ImageBuffer ImageKey[memory.Object] = 0x1118
	// ImageNumMipLevels counts the mipmap levels (CL_IMAGE_NUM_MIP_LEVELS). From
	// OpenCL 1.2.
	ImageNumMipLevels ImageKey[uint32] = 0x1119
	// ImageNumSamples counts the samples in a pixel (CL_IMAGE_NUM_SAMPLES). From
	// OpenCL 1.2.
	ImageNumSamples ImageKey[uint32] = 0x111A
)

// PipeKey is a query about a pipe, whose result is a T (clGetPipeInfo).
type PipeKey[T any] uint32

// String returns the key's C name, or its number if this package lacks it.
func (k PipeKey[T]) String() string { return pipeFamily.lookup(uint32(k)).name }

// PipeKeys lists this package's [PipeKey] constants, each number once.
func PipeKeys() []PipeKey[Value] { return listKeys[PipeKey[Value]](&pipeFamily) }

// The keys of type [PipeKey].
const (
	// PipePacketSize is the size of a packet, in bytes (CL_PIPE_PACKET_SIZE). From
	// OpenCL 2.0.
	PipePacketSize PipeKey[uint32] = 0x1120
	// PipeMaxPackets is the most packets that the pipe holds (CL_PIPE_MAX_PACKETS).
	// From OpenCL 2.0.
	PipeMaxPackets PipeKey[uint32] = 0x1121
	// PipeProperties is the property list that it was made with
	// (CL_PIPE_PROPERTIES). From OpenCL 3.0.
	PipeProperties PipeKey[[]uintptr] = 0x1122
)

// SamplerKey is a query about a sampler, whose result is a T
// (clGetSamplerInfo).
type SamplerKey[T any] uint32

// String returns the key's C name, or its number if this package lacks it.
func (k SamplerKey[T]) String() string { return samplerFamily.lookup(uint32(k)).name }

// SamplerKeys lists this package's [SamplerKey] constants, each number once.
func SamplerKeys() []SamplerKey[Value] { return listKeys[SamplerKey[Value]](&samplerFamily) }

// The keys of type [SamplerKey].
const (
	// SamplerContext is the sampler's context (CL_SAMPLER_CONTEXT).
	SamplerContext SamplerKey[*cl.Context] = 0x1151
	// SamplerNormalizedCoords reports whether coordinates run from 0 to 1
	// (CL_SAMPLER_NORMALIZED_COORDS).
	SamplerNormalizedCoords SamplerKey[bool] = 0x1152
	// SamplerAddressingMode tells what lies outside the image
	// (CL_SAMPLER_ADDRESSING_MODE).
	SamplerAddressingMode SamplerKey[memory.Addressing] = 0x1153
	// SamplerFilterMode tells how pixels are blended (CL_SAMPLER_FILTER_MODE).
	SamplerFilterMode SamplerKey[memory.Filter] = 0x1154
	// SamplerProperties is the property list that it was made with
	// (CL_SAMPLER_PROPERTIES). From OpenCL 3.0.
	SamplerProperties SamplerKey[[]uint64] = 0x1158
	// SamplerReferenceCount counts the references to the sampler
	// (CL_SAMPLER_REFERENCE_COUNT).
	SamplerReferenceCount SamplerKey[uint32] = 0x1150
)

// ProgramKey is a query about a program, whose result is a T
// (clGetProgramInfo).
type ProgramKey[T any] uint32

// String returns the key's C name, or its number if this package lacks it.
func (k ProgramKey[T]) String() string { return programFamily.lookup(uint32(k)).name }

// ProgramKeys lists this package's [ProgramKey] constants, each number once.
func ProgramKeys() []ProgramKey[Value] { return listKeys[ProgramKey[Value]](&programFamily) }

// The keys of type [ProgramKey].
const (
	// ProgramContext is the program's context (CL_PROGRAM_CONTEXT).
	ProgramContext ProgramKey[*cl.Context] = 0x1161
	// ProgramDevices lists the program's devices; PoCL gives a sub-device's root in
	// its place (CL_PROGRAM_DEVICES).
	ProgramDevices ProgramKey[[]*cl.Device] = 0x1163
	// ProgramNumDevices counts the program's devices (CL_PROGRAM_NUM_DEVICES).
	ProgramNumDevices ProgramKey[uint32] = 0x1162
	// ProgramSource is the source that the driver was given, if any
	// (CL_PROGRAM_SOURCE).
	ProgramSource ProgramKey[string] = 0x1164
	// ProgramIL is the intermediate language that the driver was given, if any
	// (CL_PROGRAM_IL). From OpenCL 2.1 or cl_khr_il_program.
	ProgramIL ProgramKey[[]byte] = 0x1169
	// ProgramBinarySizes gives the length of each of ProgramBinaries
	// (CL_PROGRAM_BINARY_SIZES).
	ProgramBinarySizes ProgramKey[[]int] = 0x1165
	// ProgramBinaries has a binary for each of ProgramDevices, empty where none was
	// built (CL_PROGRAM_BINARIES).
	ProgramBinaries ProgramKey[[][]byte] = 0x1166
	// ProgramNumKernels counts the program's kernels (CL_PROGRAM_NUM_KERNELS). From
	// OpenCL 1.2.
	ProgramNumKernels ProgramKey[int] = 0x1167
	// ProgramKernelNames lists the program's kernels, between semicolons
	// (CL_PROGRAM_KERNEL_NAMES). From OpenCL 1.2.
	ProgramKernelNames ProgramKey[string] = 0x1168
	// ProgramScopeGlobalCtorsPresent reports whether its global variables have
	// constructors (CL_PROGRAM_SCOPE_GLOBAL_CTORS_PRESENT). From OpenCL 2.2.
	ProgramScopeGlobalCtorsPresent ProgramKey[bool] = 0x116A
	// ProgramScopeGlobalDtorsPresent reports whether its global variables have
	// destructors (CL_PROGRAM_SCOPE_GLOBAL_DTORS_PRESENT). From OpenCL 2.2.
	ProgramScopeGlobalDtorsPresent ProgramKey[bool] = 0x116B
	// ProgramReferenceCount counts the references to the program
	// (CL_PROGRAM_REFERENCE_COUNT).
	ProgramReferenceCount ProgramKey[uint32] = 0x1160
)

// BuildKey is a query about a program's build for one device, whose result is a
// T (clGetProgramBuildInfo).
type BuildKey[T any] uint32

// String returns the key's C name, or its number if this package lacks it.
func (k BuildKey[T]) String() string { return buildFamily.lookup(uint32(k)).name }

// BuildKeys lists this package's [BuildKey] constants, each number once.
func BuildKeys() []BuildKey[Value] { return listKeys[BuildKey[Value]](&buildFamily) }

// The keys of type [BuildKey].
const (
	// ProgramBuildStatus is the outcome of the last build, compilation or link
	// (CL_PROGRAM_BUILD_STATUS).
	ProgramBuildStatus BuildKey[BuildStatus] = 0x1181
	// ProgramBuildOptions has the flags that the driver was given
	// (CL_PROGRAM_BUILD_OPTIONS).
	ProgramBuildOptions BuildKey[string] = 0x1182
	// ProgramBuildLog has the compiler's messages (CL_PROGRAM_BUILD_LOG).
	ProgramBuildLog BuildKey[string] = 0x1183
	// ProgramBinaryType is the kind of binary that was made
	// (CL_PROGRAM_BINARY_TYPE). From OpenCL 1.2.
	ProgramBinaryType BuildKey[BinaryType] = 0x1184
	// ProgramBuildGlobalVariableTotalSize is the size of the program-scope
	// variables, in bytes (CL_PROGRAM_BUILD_GLOBAL_VARIABLE_TOTAL_SIZE). From
	// OpenCL 2.0.
	ProgramBuildGlobalVariableTotalSize BuildKey[int] = 0x1185
)

// KernelKey is a query about a kernel, whose result is a T (clGetKernelInfo).
type KernelKey[T any] uint32

// String returns the key's C name, or its number if this package lacks it.
func (k KernelKey[T]) String() string { return kernelFamily.lookup(uint32(k)).name }

// KernelKeys lists this package's [KernelKey] constants, each number once.
func KernelKeys() []KernelKey[Value] { return listKeys[KernelKey[Value]](&kernelFamily) }

// The keys of type [KernelKey].
const (
	// KernelFunctionName is the kernel's name (CL_KERNEL_FUNCTION_NAME).
	KernelFunctionName KernelKey[string] = 0x1190
	// KernelNumArgs counts the kernel's parameters (CL_KERNEL_NUM_ARGS).
	KernelNumArgs KernelKey[uint32] = 0x1191
	// KernelAttributes lists the attributes in its source, between spaces
	// (CL_KERNEL_ATTRIBUTES). From OpenCL 1.2.
	KernelAttributes KernelKey[string] = 0x1195
	// KernelContext is the kernel's context (CL_KERNEL_CONTEXT).
	KernelContext KernelKey[*cl.Context] = 0x1193
	// KernelProgram is the kernel's program (CL_KERNEL_PROGRAM).
	KernelProgram KernelKey[*program.Program] = 0x1194
	// KernelReferenceCount counts the references to the kernel
	// (CL_KERNEL_REFERENCE_COUNT).
	KernelReferenceCount KernelKey[uint32] = 0x1192
)

// ArgKey is a query about a kernel's parameter, whose result is a T
// (clGetKernelArgInfo).
type ArgKey[T any] uint32

// String returns the key's C name, or its number if this package lacks it.
func (k ArgKey[T]) String() string { return argFamily.lookup(uint32(k)).name }

// ArgKeys lists this package's [ArgKey] constants, each number once.
func ArgKeys() []ArgKey[Value] { return listKeys[ArgKey[Value]](&argFamily) }

// The keys of type [ArgKey].
const (
	// KernelArgName is the parameter's name (CL_KERNEL_ARG_NAME). From OpenCL 1.2.
	KernelArgName ArgKey[string] = 0x119A
	// KernelArgTypeName is the parameter's type without qualifiers or spaces, such
	// as "float*" (CL_KERNEL_ARG_TYPE_NAME). From OpenCL 1.2.
	KernelArgTypeName ArgKey[string] = 0x1198
	// KernelArgAddressQualifier is the parameter's address space
	// (CL_KERNEL_ARG_ADDRESS_QUALIFIER). From OpenCL 1.2.
	KernelArgAddressQualifier ArgKey[AddressQualifier] = 0x1196
	// KernelArgAccessQualifier tells how an image or a pipe may be used
	// (CL_KERNEL_ARG_ACCESS_QUALIFIER). From OpenCL 1.2.
	KernelArgAccessQualifier ArgKey[AccessQualifier] = 0x1197
	// KernelArgTypeQualifier gives the qualifiers of a pointer or a pipe
	// (CL_KERNEL_ARG_TYPE_QUALIFIER). From OpenCL 1.2.
	KernelArgTypeQualifier ArgKey[TypeQualifiers] = 0x1199
)

// WorkGroupKey is a query about a kernel's work-groups on one device, whose
// result is a T (clGetKernelWorkGroupInfo).
type WorkGroupKey[T any] uint32

// String returns the key's C name, or its number if this package lacks it.
func (k WorkGroupKey[T]) String() string { return workGroupFamily.lookup(uint32(k)).name }

// WorkGroupKeys lists this package's [WorkGroupKey] constants, each number once.
func WorkGroupKeys() []WorkGroupKey[Value] { return listKeys[WorkGroupKey[Value]](&workGroupFamily) }

// The keys of type [WorkGroupKey].
const (
	// KernelWorkGroupSize is the most work-items in a work-group of this kernel
	// (CL_KERNEL_WORK_GROUP_SIZE).
	KernelWorkGroupSize WorkGroupKey[int] = 0x11B0
	// KernelPreferredWorkGroupSizeMultiple divides the work-group sizes that run
	// best (CL_KERNEL_PREFERRED_WORK_GROUP_SIZE_MULTIPLE).
	KernelPreferredWorkGroupSizeMultiple WorkGroupKey[int] = 0x11B3
	// KernelCompileWorkGroupSize is the kernel's reqd_work_group_size, or zeros
	// (CL_KERNEL_COMPILE_WORK_GROUP_SIZE).
	KernelCompileWorkGroupSize WorkGroupKey[[3]int] = 0x11B1
	// KernelGlobalWorkSize is the largest range of a built-in kernel, or of any on
	// a custom device (CL_KERNEL_GLOBAL_WORK_SIZE). From OpenCL 1.2.
	KernelGlobalWorkSize WorkGroupKey[[3]int] = 0x11B5
	// KernelLocalMemSize is a work-group's local memory, with that of the arguments
	// set so far, in bytes (CL_KERNEL_LOCAL_MEM_SIZE).
	KernelLocalMemSize WorkGroupKey[uint64] = 0x11B2
	// KernelPrivateMemSize is the least private memory of a work-item, in bytes
	// (CL_KERNEL_PRIVATE_MEM_SIZE).
	KernelPrivateMemSize WorkGroupKey[uint64] = 0x11B4
	// KernelSpillMemSizeINTEL measures what did not fit in registers
	// (CL_KERNEL_SPILL_MEM_SIZE_INTEL). From cl_intel_required_subgroup_size.
	KernelSpillMemSizeINTEL WorkGroupKey[uint64] = 0x4109
)

// SubGroupKey is a query about a kernel's sub-groups on one device, whose
// result is a T (clGetKernelSubGroupInfo).
type SubGroupKey[T any] uint32

// String returns the key's C name, or its number if this package lacks it.
func (k SubGroupKey[T]) String() string { return subGroupFamily.lookup(uint32(k)).name }

// SubGroupKeys lists this package's [SubGroupKey] constants, each number once.
func SubGroupKeys() []SubGroupKey[Value] { return listKeys[SubGroupKey[Value]](&subGroupFamily) }

// The keys of type [SubGroupKey].
const (
	// KernelMaxSubGroupSizeForNDRange takes a local size and gives its largest
	// sub-group (CL_KERNEL_MAX_SUB_GROUP_SIZE_FOR_NDRANGE). From OpenCL 2.1 or
	// cl_khr_subgroups.
	KernelMaxSubGroupSizeForNDRange SubGroupKey[int] = 0x2033
	// KernelSubGroupCountForNDRange takes a local size and counts its sub-groups
	// (CL_KERNEL_SUB_GROUP_COUNT_FOR_NDRANGE). From OpenCL 2.1 or cl_khr_subgroups.
	KernelSubGroupCountForNDRange SubGroupKey[int] = 0x2034
	// KernelLocalSizeForSubGroupCount takes a number of sub-groups and gives a
	// local size that has as many, or zeros
	// (CL_KERNEL_LOCAL_SIZE_FOR_SUB_GROUP_COUNT). From OpenCL 2.1.
	KernelLocalSizeForSubGroupCount SubGroupKey[[3]int] = 0x11B8
	// KernelMaxNumSubGroups is the most sub-groups in a work-group of this kernel
	// (CL_KERNEL_MAX_NUM_SUB_GROUPS). From OpenCL 2.1.
	KernelMaxNumSubGroups SubGroupKey[int] = 0x11B9
	// KernelCompileNumSubGroups is the number of sub-groups that the kernel
	// requires, or 0 (CL_KERNEL_COMPILE_NUM_SUB_GROUPS). From OpenCL 2.1.
	KernelCompileNumSubGroups SubGroupKey[int] = 0x11BA
	// KernelCompileSubGroupSizeINTEL is the kernel's intel_reqd_sub_group_size, or
	// 0 (CL_KERNEL_COMPILE_SUB_GROUP_SIZE_INTEL). From
	// cl_intel_required_subgroup_size.
	KernelCompileSubGroupSizeINTEL SubGroupKey[int] = 0x410A
)

// EventKey is a query about an event, whose result is a T (clGetEventInfo).
type EventKey[T any] uint32

// String returns the key's C name, or its number if this package lacks it.
func (k EventKey[T]) String() string { return eventFamily.lookup(uint32(k)).name }

// EventKeys lists this package's [EventKey] constants, each number once.
func EventKeys() []EventKey[Value] { return listKeys[EventKey[Value]](&eventFamily) }

// The keys of type [EventKey].
const (
	// EventCommandType is the kind of command (CL_EVENT_COMMAND_TYPE).
	EventCommandType EventKey[CommandType] = 0x11D1
	// EventCommandExecutionStatus is the command's progress, or its negative error
	// code (CL_EVENT_COMMAND_EXECUTION_STATUS).
	EventCommandExecutionStatus EventKey[cl.Status] = 0x11D3
	// EventCommandQueue is the command's queue, or nil for a user event
	// (CL_EVENT_COMMAND_QUEUE).
	EventCommandQueue EventKey[*cl.Queue] = 0x11D0
	// EventContext is the event's context (CL_EVENT_CONTEXT). From OpenCL 1.1.
	EventContext EventKey[*cl.Context] = 0x11D4
	// EventReferenceCount counts the references to the event
	// (CL_EVENT_REFERENCE_COUNT).
	EventReferenceCount EventKey[uint32] = 0x11D2
)

// ProfilingKey is a query about the times of a finished command, whose result
// is a T (clGetEventProfilingInfo).
type ProfilingKey[T any] uint32

// String returns the key's C name, or its number if this package lacks it.
func (k ProfilingKey[T]) String() string { return profilingFamily.lookup(uint32(k)).name }

// ProfilingKeys lists this package's [ProfilingKey] constants, each number once.
func ProfilingKeys() []ProfilingKey[Value] { return listKeys[ProfilingKey[Value]](&profilingFamily) }

// The keys of type [ProfilingKey].
const (
	// ProfilingCommandQueued is the device's time when the command was enqueued
	// (CL_PROFILING_COMMAND_QUEUED).
	ProfilingCommandQueued ProfilingKey[time.Duration] = 0x1280
	// ProfilingCommandSubmit is the device's time when the command was sent to it
	// (CL_PROFILING_COMMAND_SUBMIT).
	ProfilingCommandSubmit ProfilingKey[time.Duration] = 0x1281
	// ProfilingCommandStart is the device's time when the command started
	// (CL_PROFILING_COMMAND_START).
	ProfilingCommandStart ProfilingKey[time.Duration] = 0x1282
	// ProfilingCommandEnd is the device's time when the command ended
	// (CL_PROFILING_COMMAND_END).
	ProfilingCommandEnd ProfilingKey[time.Duration] = 0x1283
	// ProfilingCommandComplete is the device's time when the command and the
	// kernels that it enqueued had ended (CL_PROFILING_COMMAND_COMPLETE). From
	// OpenCL 2.0.
	ProfilingCommandComplete ProfilingKey[time.Duration] = 0x1284
)
