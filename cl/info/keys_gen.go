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
	// PlatformName (CL_PLATFORM_NAME) is the platform's name.
	PlatformName PlatformKey[string] = 0x0902
	// PlatformVendor (CL_PLATFORM_VENDOR) names the platform's maker.
	PlatformVendor PlatformKey[string] = 0x0903
	// PlatformVersion (CL_PLATFORM_VERSION) has the form "OpenCL major.minor
	// details".
	PlatformVersion PlatformKey[string] = 0x0901
	// PlatformNumericVersion (CL_PLATFORM_NUMERIC_VERSION) is the platform's OpenCL
	// version. From OpenCL 3.0 or cl_khr_extended_versioning.
	PlatformNumericVersion PlatformKey[cl.Version] = 0x0906
	// PlatformProfile (CL_PLATFORM_PROFILE) is "FULL_PROFILE" or
	// "EMBEDDED_PROFILE".
	PlatformProfile PlatformKey[string] = 0x0900
	// PlatformExtensions (CL_PLATFORM_EXTENSIONS) lists, between spaces, the
	// extensions that all its devices have.
	PlatformExtensions PlatformKey[string] = 0x0904
	// PlatformExtensionsWithVersion (CL_PLATFORM_EXTENSIONS_WITH_VERSION) lists the
	// extensions that all its devices have. From OpenCL 3.0 or
	// cl_khr_extended_versioning.
	PlatformExtensionsWithVersion PlatformKey[[]NameVersion] = 0x0907
	// PlatformHostTimerResolution (CL_PLATFORM_HOST_TIMER_RESOLUTION) is the host
	// timer's tick, or 0 if it has none. From OpenCL 2.1.
	PlatformHostTimerResolution PlatformKey[time.Duration] = 0x0905
	// PlatformICDSuffixKHR (CL_PLATFORM_ICD_SUFFIX_KHR) is the suffix by which the
	// loader routes extension functions. From cl_khr_icd.
	PlatformICDSuffixKHR PlatformKey[string] = 0x0920
	// PlatformUnloadableKHR (CL_PLATFORM_UNLOADABLE_KHR) reports whether the loader
	// may unload the driver. From cl_khr_icd_unloadable.
	PlatformUnloadableKHR PlatformKey[bool] = 0x0921
	// PlatformCommandBufferCapabilitiesKHR
	// (CL_PLATFORM_COMMAND_BUFFER_CAPABILITIES_KHR) tells what command buffers can
	// do across devices. From the provisional cl_khr_command_buffer_multi_device.
	PlatformCommandBufferCapabilitiesKHR PlatformKey[PlatformCommandBufferCapabilities] = 0x0908
	// PlatformExternalMemoryImportHandleTypesKHR
	// (CL_PLATFORM_EXTERNAL_MEMORY_IMPORT_HANDLE_TYPES_KHR) lists the memory
	// handles that all its devices import. From cl_khr_external_memory.
	PlatformExternalMemoryImportHandleTypesKHR PlatformKey[[]MemoryHandleType] = 0x2044
	// PlatformSemaphoreTypesKHR (CL_PLATFORM_SEMAPHORE_TYPES_KHR) lists the
	// semaphores that all its devices have. From cl_khr_semaphore.
	PlatformSemaphoreTypesKHR PlatformKey[[]SemaphoreType] = 0x2036
	// PlatformSemaphoreImportHandleTypesKHR
	// (CL_PLATFORM_SEMAPHORE_IMPORT_HANDLE_TYPES_KHR) lists the semaphore handles
	// that all its devices import. From cl_khr_external_semaphore.
	PlatformSemaphoreImportHandleTypesKHR PlatformKey[[]SemaphoreHandleType] = 0x2037
	// PlatformSemaphoreExportHandleTypesKHR
	// (CL_PLATFORM_SEMAPHORE_EXPORT_HANDLE_TYPES_KHR) lists the semaphore handles
	// that all its devices export. From cl_khr_external_semaphore.
	PlatformSemaphoreExportHandleTypesKHR PlatformKey[[]SemaphoreHandleType] = 0x2038
	// PlatformSVMTypeCapabilitiesKHR (CL_PLATFORM_SVM_TYPE_CAPABILITIES_KHR)
	// describes each of the platform's kinds of SVM. From the provisional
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
	// DeviceName (CL_DEVICE_NAME) is the device's name.
	DeviceName DeviceKey[string] = 0x102B
	// DeviceType (CL_DEVICE_TYPE) is the kind of device.
	DeviceType DeviceKey[cl.DeviceType] = 0x1000
	// DeviceVendor (CL_DEVICE_VENDOR) names the device's maker.
	DeviceVendor DeviceKey[string] = 0x102C
	// DeviceVendorID (CL_DEVICE_VENDOR_ID) is the maker's PCI or Khronos
	// identifier.
	DeviceVendorID DeviceKey[uint32] = 0x1001
	// DevicePlatform (CL_DEVICE_PLATFORM) is the device's platform.
	DevicePlatform DeviceKey[*cl.Platform] = 0x1031
	// DeviceVersion (CL_DEVICE_VERSION) has the form "OpenCL major.minor details".
	DeviceVersion DeviceKey[string] = 0x102F
	// DeviceNumericVersion (CL_DEVICE_NUMERIC_VERSION) is the device's OpenCL
	// version. From OpenCL 3.0 or cl_khr_extended_versioning.
	DeviceNumericVersion DeviceKey[cl.Version] = 0x105E
	// DriverVersion (CL_DRIVER_VERSION) is the driver's own version.
	DriverVersion DeviceKey[string] = 0x102D
	// DeviceProfile (CL_DEVICE_PROFILE) is "FULL_PROFILE" or "EMBEDDED_PROFILE".
	DeviceProfile DeviceKey[string] = 0x102E
	// DeviceLatestConformanceVersionPassed
	// (CL_DEVICE_LATEST_CONFORMANCE_VERSION_PASSED) names the newest conformance
	// suite that it passed. From OpenCL 3.0.
	DeviceLatestConformanceVersionPassed DeviceKey[string] = 0x1072
	// DeviceUUID (CL_DEVICE_UUID) identifies the device across APIs and processes.
	// From OpenCL 3.1 or cl_khr_device_uuid.
	DeviceUUID DeviceKey[UUID] = 0x106A
	// DriverUUID (CL_DRIVER_UUID) identifies the driver across APIs and processes.
	// From OpenCL 3.1 or cl_khr_device_uuid.
	DriverUUID DeviceKey[UUID] = 0x106B
	// DeviceLUIDValid (CL_DEVICE_LUID_VALID) reports whether [DeviceLUID] and
	// [DeviceNodeMask] mean anything. From OpenCL 3.1 or cl_khr_device_uuid.
	DeviceLUIDValid DeviceKey[bool] = 0x106C
	// DeviceLUID (CL_DEVICE_LUID) identifies the adapter on Windows. From OpenCL
	// 3.1 or cl_khr_device_uuid.
	DeviceLUID DeviceKey[LUID] = 0x106D
	// DeviceNodeMask (CL_DEVICE_NODE_MASK) has the bit of this device among linked
	// adapters. From OpenCL 3.1 or cl_khr_device_uuid.
	DeviceNodeMask DeviceKey[uint32] = 0x106E
	// DevicePCIBusInfoKHR (CL_DEVICE_PCI_BUS_INFO_KHR) is the device's place on the
	// bus. From cl_khr_pci_bus_info.
	DevicePCIBusInfoKHR DeviceKey[PCIAddress] = 0x410F
	// DeviceAvailable (CL_DEVICE_AVAILABLE) reports whether the device can run
	// commands.
	DeviceAvailable DeviceKey[bool] = 0x1027
	// DeviceCompilerAvailable (CL_DEVICE_COMPILER_AVAILABLE) reports whether it
	// builds programs from source.
	DeviceCompilerAvailable DeviceKey[bool] = 0x1028
	// DeviceLinkerAvailable (CL_DEVICE_LINKER_AVAILABLE) reports whether it links
	// programs. From OpenCL 1.2.
	DeviceLinkerAvailable DeviceKey[bool] = 0x103E
	// DeviceOpenCLCVersion (CL_DEVICE_OPENCL_C_VERSION) has the form "OpenCL C
	// major.minor details". From OpenCL 1.1.
	DeviceOpenCLCVersion DeviceKey[string] = 0x103D
	// DeviceOpenCLCNumericVersionKHR (CL_DEVICE_OPENCL_C_NUMERIC_VERSION_KHR) is
	// the version in [DeviceOpenCLCVersion]. From cl_khr_extended_versioning.
	DeviceOpenCLCNumericVersionKHR DeviceKey[cl.Version] = 0x105F
	// DeviceOpenCLCAllVersions (CL_DEVICE_OPENCL_C_ALL_VERSIONS) lists the versions
	// of OpenCL C that it compiles. From OpenCL 3.0.
	DeviceOpenCLCAllVersions DeviceKey[[]NameVersion] = 0x1066
	// DeviceOpenCLCFeatures (CL_DEVICE_OPENCL_C_FEATURES) lists its optional
	// features of OpenCL C. From OpenCL 3.0.
	DeviceOpenCLCFeatures DeviceKey[[]NameVersion] = 0x106F
	// DeviceCXXForOpenCLNumericVersionEXT
	// (CL_DEVICE_CXX_FOR_OPENCL_NUMERIC_VERSION_EXT) is the version of C++ for
	// OpenCL that it compiles. From cl_ext_cxx_for_opencl.
	DeviceCXXForOpenCLNumericVersionEXT DeviceKey[cl.Version] = 0x4230
	// DeviceILVersion (CL_DEVICE_IL_VERSION) lists, between spaces, the
	// intermediate languages that it accepts. From OpenCL 2.1 or cl_khr_il_program.
	DeviceILVersion DeviceKey[string] = 0x105B
	// DeviceILsWithVersion (CL_DEVICE_ILS_WITH_VERSION) lists the intermediate
	// languages that it accepts. From OpenCL 3.0 or cl_khr_extended_versioning.
	DeviceILsWithVersion DeviceKey[[]NameVersion] = 0x1061
	// DeviceSPIRVersions (CL_DEVICE_SPIR_VERSIONS) lists, between spaces, the
	// versions of SPIR that it accepts. From cl_khr_spir.
	DeviceSPIRVersions DeviceKey[string] = 0x40E0
	// DeviceSPIRVExtendedInstructionSets
	// (CL_DEVICE_SPIRV_EXTENDED_INSTRUCTION_SETS) lists the instruction sets that
	// SPIR-V may import. From OpenCL 3.1 or cl_khr_spirv_queries.
	DeviceSPIRVExtendedInstructionSets DeviceKey[[]string] = 0x12B9
	// DeviceSPIRVExtensions (CL_DEVICE_SPIRV_EXTENSIONS) lists the extensions that
	// SPIR-V may use. From OpenCL 3.1 or cl_khr_spirv_queries.
	DeviceSPIRVExtensions DeviceKey[[]string] = 0x12BA
	// DeviceSPIRVCapabilities (CL_DEVICE_SPIRV_CAPABILITIES) lists the capabilities
	// that SPIR-V may declare. From OpenCL 3.1 or cl_khr_spirv_queries.
	DeviceSPIRVCapabilities DeviceKey[[]uint32] = 0x12BB
	// DeviceExtensions (CL_DEVICE_EXTENSIONS) lists its extensions, between spaces.
	DeviceExtensions DeviceKey[string] = 0x1030
	// DeviceExtensionsWithVersion (CL_DEVICE_EXTENSIONS_WITH_VERSION) lists its
	// extensions. From OpenCL 3.0 or cl_khr_extended_versioning.
	DeviceExtensionsWithVersion DeviceKey[[]NameVersion] = 0x1060
	// DeviceBuiltInKernels (CL_DEVICE_BUILT_IN_KERNELS) lists its built-in kernels,
	// between semicolons. From OpenCL 1.2.
	DeviceBuiltInKernels DeviceKey[string] = 0x103F
	// DeviceBuiltInKernelsWithVersion (CL_DEVICE_BUILT_IN_KERNELS_WITH_VERSION)
	// lists its built-in kernels. From OpenCL 3.0 or cl_khr_extended_versioning.
	DeviceBuiltInKernelsWithVersion DeviceKey[[]NameVersion] = 0x1062
	// DeviceMaxComputeUnits (CL_DEVICE_MAX_COMPUTE_UNITS) counts the units that
	// each run work-groups.
	DeviceMaxComputeUnits DeviceKey[uint32] = 0x1002
	// DeviceMaxClockFrequency (CL_DEVICE_MAX_CLOCK_FREQUENCY) is the highest clock
	// rate, in MHz.
	DeviceMaxClockFrequency DeviceKey[uint32] = 0x100C
	// DeviceMaxWorkItemDimensions (CL_DEVICE_MAX_WORK_ITEM_DIMENSIONS) is the most
	// dimensions in a range.
	DeviceMaxWorkItemDimensions DeviceKey[uint32] = 0x1003
	// DeviceMaxWorkItemSizes (CL_DEVICE_MAX_WORK_ITEM_SIZES) is the most work-items
	// along each dimension of a work-group.
	DeviceMaxWorkItemSizes DeviceKey[[]int] = 0x1005
	// DeviceMaxWorkGroupSizes (CL_DEVICE_MAX_WORK_GROUP_SIZES) is a newer name for
	// [DeviceMaxWorkItemSizes]. From OpenCL 3.1.
	DeviceMaxWorkGroupSizes DeviceKey[[]int] = 0x1005
	// DeviceMaxWorkGroupSize (CL_DEVICE_MAX_WORK_GROUP_SIZE) is the most work-items
	// in a work-group; [KernelWorkGroupSize] may be lower.
	DeviceMaxWorkGroupSize DeviceKey[int] = 0x1004
	// DevicePreferredWorkGroupSizeMultiple
	// (CL_DEVICE_PREFERRED_WORK_GROUP_SIZE_MULTIPLE) divides the work-group sizes
	// that run best. From OpenCL 3.0.
	DevicePreferredWorkGroupSizeMultiple DeviceKey[int] = 0x1067
	// DeviceNonUniformWorkGroupSupport (CL_DEVICE_NON_UNIFORM_WORK_GROUP_SUPPORT)
	// reports whether a local size need not divide the global size. From OpenCL
	// 3.0.
	DeviceNonUniformWorkGroupSupport DeviceKey[bool] = 0x1065
	// DeviceWorkGroupCollectiveFunctionsSupport
	// (CL_DEVICE_WORK_GROUP_COLLECTIVE_FUNCTIONS_SUPPORT) reports whether kernels
	// have work-group broadcasts, reductions and scans. From OpenCL 3.0.
	DeviceWorkGroupCollectiveFunctionsSupport DeviceKey[bool] = 0x1068
	// DeviceMaxNumSubGroups (CL_DEVICE_MAX_NUM_SUB_GROUPS) is the most sub-groups
	// in a work-group, or 0 if it has none. From OpenCL 2.1.
	DeviceMaxNumSubGroups DeviceKey[uint32] = 0x105C
	// DeviceSubGroupIndependentForwardProgress
	// (CL_DEVICE_SUB_GROUP_INDEPENDENT_FORWARD_PROGRESS) reports whether sub-groups
	// advance independently. From OpenCL 2.1.
	DeviceSubGroupIndependentForwardProgress DeviceKey[bool] = 0x105D
	// DeviceMaxNamedBarrierCountKHR (CL_DEVICE_MAX_NAMED_BARRIER_COUNT_KHR) is the
	// most named barriers in a work-group. From cl_khr_subgroup_named_barrier.
	DeviceMaxNamedBarrierCountKHR DeviceKey[uint32] = 0x2035
	// DeviceExecutionCapabilities (CL_DEVICE_EXECUTION_CAPABILITIES) tells which
	// kinds of kernel it runs.
	DeviceExecutionCapabilities DeviceKey[ExecCapabilities] = 0x1029
	// DeviceMaxParameterSize (CL_DEVICE_MAX_PARAMETER_SIZE) is the most bytes in
	// all of a kernel's arguments.
	DeviceMaxParameterSize DeviceKey[int] = 0x1017
	// DevicePrintfBufferSize (CL_DEVICE_PRINTF_BUFFER_SIZE) is the most bytes that
	// one launch can print. From OpenCL 1.2.
	DevicePrintfBufferSize DeviceKey[int] = 0x1049
	// DeviceProfilingTimerResolution (CL_DEVICE_PROFILING_TIMER_RESOLUTION) is the
	// device timer's tick.
	DeviceProfilingTimerResolution DeviceKey[time.Duration] = 0x1025
	// DeviceKernelClockCapabilitiesKHR (CL_DEVICE_KERNEL_CLOCK_CAPABILITIES_KHR)
	// tells which clocks a kernel can read. From cl_khr_kernel_clock.
	DeviceKernelClockCapabilitiesKHR DeviceKey[KernelClockCapabilities] = 0x1076
	// DeviceTerminateCapabilityKHR (CL_DEVICE_TERMINATE_CAPABILITY_KHR) tells what
	// can be ended early. From cl_khr_terminate_context.
	DeviceTerminateCapabilityKHR DeviceKey[TerminateCapabilities] = 0x2031
	// DevicePreferredVectorWidthChar (CL_DEVICE_PREFERRED_VECTOR_WIDTH_CHAR) is the
	// best length for a vector of char.
	DevicePreferredVectorWidthChar DeviceKey[uint32] = 0x1006
	// DevicePreferredVectorWidthShort (CL_DEVICE_PREFERRED_VECTOR_WIDTH_SHORT) is
	// the best length for a vector of short.
	DevicePreferredVectorWidthShort DeviceKey[uint32] = 0x1007
	// DevicePreferredVectorWidthInt (CL_DEVICE_PREFERRED_VECTOR_WIDTH_INT) is the
	// best length for a vector of int.
	DevicePreferredVectorWidthInt DeviceKey[uint32] = 0x1008
	// DevicePreferredVectorWidthLong (CL_DEVICE_PREFERRED_VECTOR_WIDTH_LONG) is the
	// best length for a vector of long.
	DevicePreferredVectorWidthLong DeviceKey[uint32] = 0x1009
	// DevicePreferredVectorWidthHalf (CL_DEVICE_PREFERRED_VECTOR_WIDTH_HALF) is the
	// best length for a vector of half, or 0 without that type. From OpenCL 1.1.
	DevicePreferredVectorWidthHalf DeviceKey[uint32] = 0x1034
	// DevicePreferredVectorWidthFloat (CL_DEVICE_PREFERRED_VECTOR_WIDTH_FLOAT) is
	// the best length for a vector of float.
	DevicePreferredVectorWidthFloat DeviceKey[uint32] = 0x100A
	// DevicePreferredVectorWidthDouble (CL_DEVICE_PREFERRED_VECTOR_WIDTH_DOUBLE) is
	// the best length for a vector of double, or 0 without that type.
	DevicePreferredVectorWidthDouble DeviceKey[uint32] = 0x100B
	// DeviceNativeVectorWidthChar (CL_DEVICE_NATIVE_VECTOR_WIDTH_CHAR) is the
	// length of the hardware's vectors of char. From OpenCL 1.1.
	DeviceNativeVectorWidthChar DeviceKey[uint32] = 0x1036
	// DeviceNativeVectorWidthShort (CL_DEVICE_NATIVE_VECTOR_WIDTH_SHORT) is the
	// length of the hardware's vectors of short. From OpenCL 1.1.
	DeviceNativeVectorWidthShort DeviceKey[uint32] = 0x1037
	// DeviceNativeVectorWidthInt (CL_DEVICE_NATIVE_VECTOR_WIDTH_INT) is the length
	// of the hardware's vectors of int. From OpenCL 1.1.
	DeviceNativeVectorWidthInt DeviceKey[uint32] = 0x1038
	// DeviceNativeVectorWidthLong (CL_DEVICE_NATIVE_VECTOR_WIDTH_LONG) is the
	// length of the hardware's vectors of long. From OpenCL 1.1.
	DeviceNativeVectorWidthLong DeviceKey[uint32] = 0x1039
	// DeviceNativeVectorWidthHalf (CL_DEVICE_NATIVE_VECTOR_WIDTH_HALF) is the
	// length of the hardware's vectors of half, or 0 without that type. From OpenCL
	// 1.1.
	DeviceNativeVectorWidthHalf DeviceKey[uint32] = 0x103C
	// DeviceNativeVectorWidthFloat (CL_DEVICE_NATIVE_VECTOR_WIDTH_FLOAT) is the
	// length of the hardware's vectors of float. From OpenCL 1.1.
	DeviceNativeVectorWidthFloat DeviceKey[uint32] = 0x103A
	// DeviceNativeVectorWidthDouble (CL_DEVICE_NATIVE_VECTOR_WIDTH_DOUBLE) is the
	// length of the hardware's vectors of double, or 0 without that type. From
	// OpenCL 1.1.
	DeviceNativeVectorWidthDouble DeviceKey[uint32] = 0x103B
	// DeviceHalfFPConfig (CL_DEVICE_HALF_FP_CONFIG) describes arithmetic on half.
	// From cl_khr_fp16.
	DeviceHalfFPConfig DeviceKey[FPConfig] = 0x1033
	// DeviceSingleFPConfig (CL_DEVICE_SINGLE_FP_CONFIG) describes arithmetic on
	// float.
	DeviceSingleFPConfig DeviceKey[FPConfig] = 0x101B
	// DeviceDoubleFPConfig (CL_DEVICE_DOUBLE_FP_CONFIG) describes arithmetic on
	// double, and is 0 without that type. From OpenCL 1.2 or cl_khr_fp64.
	DeviceDoubleFPConfig DeviceKey[FPConfig] = 0x1032
	// DeviceIntegerDotProductCapabilities
	// (CL_DEVICE_INTEGER_DOT_PRODUCT_CAPABILITIES) tells which integer dot products
	// it has. From OpenCL 3.1 or cl_khr_integer_dot_product.
	DeviceIntegerDotProductCapabilities DeviceKey[DotProductCapabilities] = 0x1073
	// DeviceIntegerDotProductAccelerationProperties8Bit
	// (CL_DEVICE_INTEGER_DOT_PRODUCT_ACCELERATION_PROPERTIES_8BIT) tells which dot
	// products of 8-bit vectors are fast. From OpenCL 3.1 or
	// cl_khr_integer_dot_product.
	DeviceIntegerDotProductAccelerationProperties8Bit DeviceKey[DotProductAcceleration] = 0x1074
	// DeviceIntegerDotProductAccelerationProperties4x8BitPacked
	// (CL_DEVICE_INTEGER_DOT_PRODUCT_ACCELERATION_PROPERTIES_4x8BIT_PACKED) tells
	// which dot products of packed bytes are fast. From OpenCL 3.1 or
	// cl_khr_integer_dot_product.
	DeviceIntegerDotProductAccelerationProperties4x8BitPacked DeviceKey[DotProductAcceleration] = 0x1075
	// DeviceAddressBits (CL_DEVICE_ADDRESS_BITS) is the width of an address in
	// global memory.
	DeviceAddressBits DeviceKey[uint32] = 0x100D
	// DeviceEndianLittle (CL_DEVICE_ENDIAN_LITTLE) reports whether the device is
	// little-endian.
	DeviceEndianLittle DeviceKey[bool] = 0x1026
	// DeviceGlobalMemSize (CL_DEVICE_GLOBAL_MEM_SIZE) is the size of global memory,
	// in bytes.
	DeviceGlobalMemSize DeviceKey[uint64] = 0x101F
	// DeviceMaxMemAllocSize (CL_DEVICE_MAX_MEM_ALLOC_SIZE) is the most bytes in one
	// memory object.
	DeviceMaxMemAllocSize DeviceKey[uint64] = 0x1010
	// DeviceErrorCorrectionSupport (CL_DEVICE_ERROR_CORRECTION_SUPPORT) reports
	// whether its memory corrects errors.
	DeviceErrorCorrectionSupport DeviceKey[bool] = 0x1024
	// DeviceHostUnifiedMemory (CL_DEVICE_HOST_UNIFIED_MEMORY) reports whether the
	// device and the host share their memory. From OpenCL 1.1.
	DeviceHostUnifiedMemory DeviceKey[bool] = 0x1035
	// DeviceMemBaseAddrAlign (CL_DEVICE_MEM_BASE_ADDR_ALIGN) is the alignment of a
	// sub-buffer's start, in bits.
	DeviceMemBaseAddrAlign DeviceKey[uint32] = 0x1019
	// DeviceMinDataTypeAlignSize (CL_DEVICE_MIN_DATA_TYPE_ALIGN_SIZE) is an
	// alignment that suits every built-in type, in bytes.
	DeviceMinDataTypeAlignSize DeviceKey[uint32] = 0x101A
	// DeviceGlobalMemCacheType (CL_DEVICE_GLOBAL_MEM_CACHE_TYPE) is the kind of
	// cache before global memory.
	DeviceGlobalMemCacheType DeviceKey[CacheType] = 0x101C
	// DeviceGlobalMemCacheSize (CL_DEVICE_GLOBAL_MEM_CACHE_SIZE) is the size of
	// global memory's cache, in bytes.
	DeviceGlobalMemCacheSize DeviceKey[uint64] = 0x101E
	// DeviceGlobalMemCachelineSize (CL_DEVICE_GLOBAL_MEM_CACHELINE_SIZE) is the
	// size of a cache line, in bytes.
	DeviceGlobalMemCachelineSize DeviceKey[uint32] = 0x101D
	// DeviceLocalMemType (CL_DEVICE_LOCAL_MEM_TYPE) tells whether local memory is
	// separate from global memory.
	DeviceLocalMemType DeviceKey[LocalMemType] = 0x1022
	// DeviceLocalMemSize (CL_DEVICE_LOCAL_MEM_SIZE) is the size of a work-group's
	// local memory, in bytes.
	DeviceLocalMemSize DeviceKey[uint64] = 0x1023
	// DeviceMaxConstantBufferSize (CL_DEVICE_MAX_CONSTANT_BUFFER_SIZE) is the most
	// bytes in a __constant buffer.
	DeviceMaxConstantBufferSize DeviceKey[uint64] = 0x1020
	// DeviceMaxConstantArgs (CL_DEVICE_MAX_CONSTANT_ARGS) is the most __constant
	// parameters of a kernel.
	DeviceMaxConstantArgs DeviceKey[uint32] = 0x1021
	// DeviceMaxGlobalVariableSize (CL_DEVICE_MAX_GLOBAL_VARIABLE_SIZE) is the most
	// bytes in a program-scope variable. From OpenCL 2.0.
	DeviceMaxGlobalVariableSize DeviceKey[int] = 0x104D
	// DeviceGlobalVariablePreferredTotalSize
	// (CL_DEVICE_GLOBAL_VARIABLE_PREFERRED_TOTAL_SIZE) is the most bytes of
	// program-scope variables that stay fast. From OpenCL 2.0.
	DeviceGlobalVariablePreferredTotalSize DeviceKey[int] = 0x1054
	// DeviceGenericAddressSpaceSupport (CL_DEVICE_GENERIC_ADDRESS_SPACE_SUPPORT)
	// reports whether kernels have the generic address space. From OpenCL 3.0.
	DeviceGenericAddressSpaceSupport DeviceKey[bool] = 0x1069
	// DeviceSVMCapabilities (CL_DEVICE_SVM_CAPABILITIES) tells which kinds of
	// shared virtual memory it has. From OpenCL 2.0.
	DeviceSVMCapabilities DeviceKey[SVMCapabilities] = 0x1053
	// DeviceSVMTypeCapabilitiesKHR (CL_DEVICE_SVM_TYPE_CAPABILITIES_KHR) describes
	// the device's support for each of the platform's kinds of SVM. From the
	// provisional cl_khr_unified_svm.
	DeviceSVMTypeCapabilitiesKHR DeviceKey[[]UnifiedSVMCapabilities] = 0x1077
	// DeviceAtomicMemoryCapabilities (CL_DEVICE_ATOMIC_MEMORY_CAPABILITIES) gives
	// the orders and scopes of atomic operations. From OpenCL 3.0.
	DeviceAtomicMemoryCapabilities DeviceKey[AtomicCapabilities] = 0x1063
	// DeviceAtomicFenceCapabilities (CL_DEVICE_ATOMIC_FENCE_CAPABILITIES) gives the
	// orders and scopes of fences. From OpenCL 3.0.
	DeviceAtomicFenceCapabilities DeviceKey[AtomicCapabilities] = 0x1064
	// DeviceHalfFPAtomicCapabilitiesEXT (CL_DEVICE_HALF_FP_ATOMIC_CAPABILITIES_EXT)
	// gives the atomic operations on half. From cl_ext_float_atomics.
	DeviceHalfFPAtomicCapabilitiesEXT DeviceKey[FPAtomicCapabilities] = 0x4233
	// DeviceSingleFPAtomicCapabilitiesEXT
	// (CL_DEVICE_SINGLE_FP_ATOMIC_CAPABILITIES_EXT) gives the atomic operations on
	// float. From cl_ext_float_atomics.
	DeviceSingleFPAtomicCapabilitiesEXT DeviceKey[FPAtomicCapabilities] = 0x4231
	// DeviceDoubleFPAtomicCapabilitiesEXT
	// (CL_DEVICE_DOUBLE_FP_ATOMIC_CAPABILITIES_EXT) gives the atomic operations on
	// double. From cl_ext_float_atomics.
	DeviceDoubleFPAtomicCapabilitiesEXT DeviceKey[FPAtomicCapabilities] = 0x4232
	// DevicePreferredPlatformAtomicAlignment
	// (CL_DEVICE_PREFERRED_PLATFORM_ATOMIC_ALIGNMENT) is the best alignment of SVM
	// atomics, in bytes, or 0 for their size. From OpenCL 2.0.
	DevicePreferredPlatformAtomicAlignment DeviceKey[uint32] = 0x1058
	// DevicePreferredGlobalAtomicAlignment
	// (CL_DEVICE_PREFERRED_GLOBAL_ATOMIC_ALIGNMENT) is the best alignment of global
	// atomics, in bytes, or 0 for their size. From OpenCL 2.0.
	DevicePreferredGlobalAtomicAlignment DeviceKey[uint32] = 0x1059
	// DevicePreferredLocalAtomicAlignment
	// (CL_DEVICE_PREFERRED_LOCAL_ATOMIC_ALIGNMENT) is the best alignment of local
	// atomics, in bytes, or 0 for their size. From OpenCL 2.0.
	DevicePreferredLocalAtomicAlignment DeviceKey[uint32] = 0x105A
	// DeviceImageSupport (CL_DEVICE_IMAGE_SUPPORT) reports whether it has images.
	DeviceImageSupport DeviceKey[bool] = 0x1016
	// DeviceImage2DMaxWidth (CL_DEVICE_IMAGE2D_MAX_WIDTH) is the most pixels across
	// a 1D or 2D image.
	DeviceImage2DMaxWidth DeviceKey[int] = 0x1011
	// DeviceImage2DMaxHeight (CL_DEVICE_IMAGE2D_MAX_HEIGHT) is the most rows in a
	// 2D image.
	DeviceImage2DMaxHeight DeviceKey[int] = 0x1012
	// DeviceImage3DMaxWidth (CL_DEVICE_IMAGE3D_MAX_WIDTH) is the most pixels across
	// a 3D image.
	DeviceImage3DMaxWidth DeviceKey[int] = 0x1013
	// DeviceImage3DMaxHeight (CL_DEVICE_IMAGE3D_MAX_HEIGHT) is the most rows in a
	// 3D image.
	DeviceImage3DMaxHeight DeviceKey[int] = 0x1014
	// DeviceImage3DMaxDepth (CL_DEVICE_IMAGE3D_MAX_DEPTH) is the most slices in a
	// 3D image.
	DeviceImage3DMaxDepth DeviceKey[int] = 0x1015
	// DeviceImageMaxBufferSize (CL_DEVICE_IMAGE_MAX_BUFFER_SIZE) is the most pixels
	// in a 1D image made from a buffer. From OpenCL 1.2.
	DeviceImageMaxBufferSize DeviceKey[int] = 0x1040
	// DeviceImageMaxArraySize (CL_DEVICE_IMAGE_MAX_ARRAY_SIZE) is the most images
	// in an image array. From OpenCL 1.2.
	DeviceImageMaxArraySize DeviceKey[int] = 0x1041
	// DeviceImagePitchAlignment (CL_DEVICE_IMAGE_PITCH_ALIGNMENT) aligns the rows
	// of a 2D image made from a buffer, in pixels. From OpenCL 2.0 or
	// cl_khr_image2d_from_buffer.
	DeviceImagePitchAlignment DeviceKey[uint32] = 0x104A
	// DeviceImageBaseAddressAlignment (CL_DEVICE_IMAGE_BASE_ADDRESS_ALIGNMENT)
	// aligns the host memory of a 2D image made from a buffer, in pixels. From
	// OpenCL 2.0 or cl_khr_image2d_from_buffer.
	DeviceImageBaseAddressAlignment DeviceKey[uint32] = 0x104B
	// DeviceMaxReadImageArgs (CL_DEVICE_MAX_READ_IMAGE_ARGS) is the most read_only
	// images of a kernel.
	DeviceMaxReadImageArgs DeviceKey[uint32] = 0x100E
	// DeviceMaxWriteImageArgs (CL_DEVICE_MAX_WRITE_IMAGE_ARGS) is the most
	// write_only images of a kernel.
	DeviceMaxWriteImageArgs DeviceKey[uint32] = 0x100F
	// DeviceMaxReadWriteImageArgs (CL_DEVICE_MAX_READ_WRITE_IMAGE_ARGS) is the most
	// write_only or read_write images of a kernel. From OpenCL 2.0.
	DeviceMaxReadWriteImageArgs DeviceKey[uint32] = 0x104C
	// DeviceMaxSamplers (CL_DEVICE_MAX_SAMPLERS) is the most samplers in a kernel.
	DeviceMaxSamplers DeviceKey[uint32] = 0x1018
	// DevicePipeSupport (CL_DEVICE_PIPE_SUPPORT) reports whether it has pipes. From
	// OpenCL 3.0.
	DevicePipeSupport DeviceKey[bool] = 0x1071
	// DeviceMaxPipeArgs (CL_DEVICE_MAX_PIPE_ARGS) is the most pipe parameters of a
	// kernel. From OpenCL 2.0.
	DeviceMaxPipeArgs DeviceKey[uint32] = 0x1055
	// DevicePipeMaxActiveReservations (CL_DEVICE_PIPE_MAX_ACTIVE_RESERVATIONS) is
	// the most reservations that a work-item holds on a pipe. From OpenCL 2.0.
	DevicePipeMaxActiveReservations DeviceKey[uint32] = 0x1056
	// DevicePipeMaxPacketSize (CL_DEVICE_PIPE_MAX_PACKET_SIZE) is the most bytes in
	// a pipe's packet. From OpenCL 2.0.
	DevicePipeMaxPacketSize DeviceKey[uint32] = 0x1057
	// DeviceQueueOnHostProperties (CL_DEVICE_QUEUE_ON_HOST_PROPERTIES) gives the
	// options that a host queue may have. From OpenCL 2.0.
	DeviceQueueOnHostProperties DeviceKey[QueueFlags] = 0x102A
	// DeviceQueueProperties (CL_DEVICE_QUEUE_PROPERTIES) is an older name for
	// [DeviceQueueOnHostProperties].
	DeviceQueueProperties DeviceKey[QueueFlags] = 0x102A
	// DeviceDeviceEnqueueCapabilities (CL_DEVICE_DEVICE_ENQUEUE_CAPABILITIES) tells
	// whether kernels can enqueue kernels. From OpenCL 3.0.
	DeviceDeviceEnqueueCapabilities DeviceKey[EnqueueCapabilities] = 0x1070
	// DeviceQueueOnDeviceProperties (CL_DEVICE_QUEUE_ON_DEVICE_PROPERTIES) gives
	// the options that an on-device queue may have. From OpenCL 2.0.
	DeviceQueueOnDeviceProperties DeviceKey[QueueFlags] = 0x104E
	// DeviceQueueOnDevicePreferredSize (CL_DEVICE_QUEUE_ON_DEVICE_PREFERRED_SIZE)
	// is the best size for an on-device queue, in bytes. From OpenCL 2.0.
	DeviceQueueOnDevicePreferredSize DeviceKey[uint32] = 0x104F
	// DeviceQueueOnDeviceMaxSize (CL_DEVICE_QUEUE_ON_DEVICE_MAX_SIZE) is the most
	// bytes in an on-device queue. From OpenCL 2.0.
	DeviceQueueOnDeviceMaxSize DeviceKey[uint32] = 0x1050
	// DeviceMaxOnDeviceQueues (CL_DEVICE_MAX_ON_DEVICE_QUEUES) is the most
	// on-device queues in a context. From OpenCL 2.0.
	DeviceMaxOnDeviceQueues DeviceKey[uint32] = 0x1051
	// DeviceMaxOnDeviceEvents (CL_DEVICE_MAX_ON_DEVICE_EVENTS) is the most events
	// in use by an on-device queue. From OpenCL 2.0.
	DeviceMaxOnDeviceEvents DeviceKey[uint32] = 0x1052
	// DeviceCommandBufferCapabilitiesKHR
	// (CL_DEVICE_COMMAND_BUFFER_CAPABILITIES_KHR) tells what its command buffers
	// can do. From the provisional cl_khr_command_buffer.
	DeviceCommandBufferCapabilitiesKHR DeviceKey[CommandBufferCapabilities] = 0x12A9
	// DeviceCommandBufferSupportedQueuePropertiesKHR
	// (CL_DEVICE_COMMAND_BUFFER_SUPPORTED_QUEUE_PROPERTIES_KHR) gives the options
	// that a command buffer's queue may have. From the provisional
	// cl_khr_command_buffer.
	DeviceCommandBufferSupportedQueuePropertiesKHR DeviceKey[QueueFlags] = 0x129A
	// DeviceCommandBufferRequiredQueuePropertiesKHR
	// (CL_DEVICE_COMMAND_BUFFER_REQUIRED_QUEUE_PROPERTIES_KHR) gives the options
	// that a command buffer's queue must have. From the provisional
	// cl_khr_command_buffer.
	DeviceCommandBufferRequiredQueuePropertiesKHR DeviceKey[QueueFlags] = 0x12AA
	// DeviceCommandBufferNumSyncDevicesKHR
	// (CL_DEVICE_COMMAND_BUFFER_NUM_SYNC_DEVICES_KHR) is the length of
	// [DeviceCommandBufferSyncDevicesKHR]. From the provisional
	// cl_khr_command_buffer_multi_device.
	DeviceCommandBufferNumSyncDevicesKHR DeviceKey[uint32] = 0x12AB
	// DeviceCommandBufferSyncDevicesKHR (CL_DEVICE_COMMAND_BUFFER_SYNC_DEVICES_KHR)
	// lists the devices that it synchronizes with unaided by the host. From the
	// provisional cl_khr_command_buffer_multi_device.
	DeviceCommandBufferSyncDevicesKHR DeviceKey[[]*cl.Device] = 0x12AC
	// DeviceMutableDispatchCapabilitiesKHR
	// (CL_DEVICE_MUTABLE_DISPATCH_CAPABILITIES_KHR) tells which parts of a recorded
	// launch can change. From the provisional
	// cl_khr_command_buffer_mutable_dispatch.
	DeviceMutableDispatchCapabilitiesKHR DeviceKey[MutableDispatchFields] = 0x12B0
	// DevicePreferredInteropUserSync (CL_DEVICE_PREFERRED_INTEROP_USER_SYNC)
	// reports whether the program had best synchronize objects shared with other
	// APIs itself. From OpenCL 1.2.
	DevicePreferredInteropUserSync DeviceKey[bool] = 0x1048
	// DeviceExternalMemoryImportHandleTypesKHR
	// (CL_DEVICE_EXTERNAL_MEMORY_IMPORT_HANDLE_TYPES_KHR) lists the memory handles
	// that it imports. From cl_khr_external_memory.
	DeviceExternalMemoryImportHandleTypesKHR DeviceKey[[]MemoryHandleType] = 0x204F
	// DeviceExternalMemoryImportAssumeLinearImagesHandleTypesKHR
	// (CL_DEVICE_EXTERNAL_MEMORY_IMPORT_ASSUME_LINEAR_IMAGES_HANDLE_TYPES_KHR)
	// lists the memory handles whose images it takes to be linear. From
	// cl_khr_external_memory.
	DeviceExternalMemoryImportAssumeLinearImagesHandleTypesKHR DeviceKey[[]MemoryHandleType] = 0x2052
	// DeviceSemaphoreTypesKHR (CL_DEVICE_SEMAPHORE_TYPES_KHR) lists its kinds of
	// semaphore. From cl_khr_semaphore.
	DeviceSemaphoreTypesKHR DeviceKey[[]SemaphoreType] = 0x204C
	// DeviceSemaphoreImportHandleTypesKHR
	// (CL_DEVICE_SEMAPHORE_IMPORT_HANDLE_TYPES_KHR) lists the semaphore handles
	// that it imports. From cl_khr_external_semaphore.
	DeviceSemaphoreImportHandleTypesKHR DeviceKey[[]SemaphoreHandleType] = 0x204D
	// DeviceSemaphoreExportHandleTypesKHR
	// (CL_DEVICE_SEMAPHORE_EXPORT_HANDLE_TYPES_KHR) lists the semaphore handles
	// that it exports. From cl_khr_external_semaphore.
	DeviceSemaphoreExportHandleTypesKHR DeviceKey[[]SemaphoreHandleType] = 0x204E
	// DevicePartitionMaxSubDevices (CL_DEVICE_PARTITION_MAX_SUB_DEVICES) is the
	// most sub-devices that it splits into. From OpenCL 1.2.
	DevicePartitionMaxSubDevices DeviceKey[uint32] = 0x1043
	// DevicePartitionProperties (CL_DEVICE_PARTITION_PROPERTIES) lists the ways to
	// split it, if any. From OpenCL 1.2.
	DevicePartitionProperties DeviceKey[[]PartitionScheme] = 0x1044
	// DevicePartitionAffinityDomain (CL_DEVICE_PARTITION_AFFINITY_DOMAIN) gives the
	// domains along which it splits. From OpenCL 1.2.
	DevicePartitionAffinityDomain DeviceKey[cl.AffinityDomain] = 0x1045
	// DevicePartitionType (CL_DEVICE_PARTITION_TYPE) is the property list that made
	// a sub-device. From OpenCL 1.2.
	DevicePartitionType DeviceKey[[]uintptr] = 0x1046
	// DeviceParentDevice (CL_DEVICE_PARENT_DEVICE) is the device that a sub-device
	// is part of, or nil. From OpenCL 1.2.
	DeviceParentDevice DeviceKey[*cl.Device] = 0x1042
	// DeviceReferenceCount (CL_DEVICE_REFERENCE_COUNT) counts the references to a
	// sub-device, and is 1 for any other. From OpenCL 1.2.
	DeviceReferenceCount DeviceKey[uint32] = 0x1047
	// DevicePartitionTypesEXT (CL_DEVICE_PARTITION_TYPES_EXT) is the forerunner of
	// [DevicePartitionProperties]. From cl_ext_device_fission.
	DevicePartitionTypesEXT DeviceKey[[]uint64] = 0x4055
	// DeviceAffinityDomainsEXT (CL_DEVICE_AFFINITY_DOMAINS_EXT) is the forerunner
	// of [DevicePartitionAffinityDomain]. From cl_ext_device_fission.
	DeviceAffinityDomainsEXT DeviceKey[[]uint64] = 0x4056
	// DevicePartitionStyleEXT (CL_DEVICE_PARTITION_STYLE_EXT) is the forerunner of
	// [DevicePartitionType]. From cl_ext_device_fission.
	DevicePartitionStyleEXT DeviceKey[[]uint64] = 0x4058
	// DeviceParentDeviceEXT (CL_DEVICE_PARENT_DEVICE_EXT) is the forerunner of
	// [DeviceParentDevice]. From cl_ext_device_fission.
	DeviceParentDeviceEXT DeviceKey[uintptr] = 0x4054
	// DeviceReferenceCountEXT (CL_DEVICE_REFERENCE_COUNT_EXT) is the forerunner of
	// [DeviceReferenceCount]. From cl_ext_device_fission.
	DeviceReferenceCountEXT DeviceKey[uint32] = 0x4057
	// DeviceComputeCapabilityMajorNV (CL_DEVICE_COMPUTE_CAPABILITY_MAJOR_NV) is the
	// 9 of CUDA compute capability 9.0. From cl_nv_device_attribute_query.
	DeviceComputeCapabilityMajorNV DeviceKey[uint32] = 0x4000
	// DeviceComputeCapabilityMinorNV (CL_DEVICE_COMPUTE_CAPABILITY_MINOR_NV) is the
	// 0 of CUDA compute capability 9.0. From cl_nv_device_attribute_query.
	DeviceComputeCapabilityMinorNV DeviceKey[uint32] = 0x4001
	// DeviceRegistersPerBlockNV (CL_DEVICE_REGISTERS_PER_BLOCK_NV) is the most
	// 32-bit registers for a work-group. From cl_nv_device_attribute_query.
	DeviceRegistersPerBlockNV DeviceKey[uint32] = 0x4002
	// DeviceWarpSizeNV (CL_DEVICE_WARP_SIZE_NV) counts the work-items in a warp.
	// From cl_nv_device_attribute_query.
	DeviceWarpSizeNV DeviceKey[uint32] = 0x4003
	// DeviceGPUOverlapNV (CL_DEVICE_GPU_OVERLAP_NV) reports whether transfers can
	// run beside a kernel. From cl_nv_device_attribute_query.
	DeviceGPUOverlapNV DeviceKey[bool] = 0x4004
	// DeviceKernelExecTimeoutNV (CL_DEVICE_KERNEL_EXEC_TIMEOUT_NV) reports whether
	// kernels have a time limit. From cl_nv_device_attribute_query.
	DeviceKernelExecTimeoutNV DeviceKey[bool] = 0x4005
	// DeviceIntegratedMemoryNV (CL_DEVICE_INTEGRATED_MEMORY_NV) reports whether the
	// GPU uses the host's memory. From cl_nv_device_attribute_query.
	DeviceIntegratedMemoryNV DeviceKey[bool] = 0x4006
	// DeviceBoardNameAMD (CL_DEVICE_BOARD_NAME_AMD) is the product's name. From
	// cl_amd_device_attribute_query.
	DeviceBoardNameAMD DeviceKey[string] = 0x4038
	// DevicePCIeIDAMD (CL_DEVICE_PCIE_ID_AMD) is the PCI device identifier. From
	// cl_amd_device_attribute_query.
	DevicePCIeIDAMD DeviceKey[uint32] = 0x4034
	// DeviceTopologyAMD (CL_DEVICE_TOPOLOGY_AMD) is the device's place on the bus.
	// From cl_amd_device_attribute_query.
	DeviceTopologyAMD DeviceKey[TopologyAMD] = 0x4037
	// DeviceGFXIPMajorAMD (CL_DEVICE_GFXIP_MAJOR_AMD) is the architecture's major
	// version. From cl_amd_device_attribute_query.
	DeviceGFXIPMajorAMD DeviceKey[uint32] = 0x404A
	// DeviceGFXIPMinorAMD (CL_DEVICE_GFXIP_MINOR_AMD) is the architecture's minor
	// version. From cl_amd_device_attribute_query.
	DeviceGFXIPMinorAMD DeviceKey[uint32] = 0x404B
	// DeviceSIMDPerComputeUnitAMD (CL_DEVICE_SIMD_PER_COMPUTE_UNIT_AMD) counts the
	// SIMD units in a compute unit. From cl_amd_device_attribute_query.
	DeviceSIMDPerComputeUnitAMD DeviceKey[uint32] = 0x4040
	// DeviceSIMDWidthAMD (CL_DEVICE_SIMD_WIDTH_AMD) counts the work-items that a
	// SIMD unit runs at once. From cl_amd_device_attribute_query.
	DeviceSIMDWidthAMD DeviceKey[uint32] = 0x4041
	// DeviceSIMDInstructionWidthAMD (CL_DEVICE_SIMD_INSTRUCTION_WIDTH_AMD) counts
	// the instructions that a SIMD unit runs at once. From
	// cl_amd_device_attribute_query.
	DeviceSIMDInstructionWidthAMD DeviceKey[uint32] = 0x4042
	// DeviceWavefrontWidthAMD (CL_DEVICE_WAVEFRONT_WIDTH_AMD) counts the work-items
	// in a wavefront. From cl_amd_device_attribute_query.
	DeviceWavefrontWidthAMD DeviceKey[uint32] = 0x4043
	// DevicePreferredWorkGroupSizeAMD (CL_DEVICE_PREFERRED_WORK_GROUP_SIZE_AMD) is
	// the best size for a work-group. From cl_amd_device_attribute_query.
	DevicePreferredWorkGroupSizeAMD DeviceKey[int] = 0x4030
	// DeviceMaxWorkGroupSizeAMD (CL_DEVICE_MAX_WORK_GROUP_SIZE_AMD) is the
	// hardware's largest work-group. From cl_amd_device_attribute_query.
	DeviceMaxWorkGroupSizeAMD DeviceKey[int] = 0x4031
	// DeviceGlobalFreeMemoryAMD (CL_DEVICE_GLOBAL_FREE_MEMORY_AMD) starts with the
	// free global memory, in KiB. From cl_amd_device_attribute_query.
	DeviceGlobalFreeMemoryAMD DeviceKey[[]int] = 0x4039
	// DeviceGlobalMemChannelsAMD (CL_DEVICE_GLOBAL_MEM_CHANNELS_AMD) counts the
	// channels of global memory. From cl_amd_device_attribute_query.
	DeviceGlobalMemChannelsAMD DeviceKey[uint32] = 0x4044
	// DeviceGlobalMemChannelBanksAMD (CL_DEVICE_GLOBAL_MEM_CHANNEL_BANKS_AMD)
	// counts the banks in a channel. From cl_amd_device_attribute_query.
	DeviceGlobalMemChannelBanksAMD DeviceKey[uint32] = 0x4045
	// DeviceGlobalMemChannelBankWidthAMD
	// (CL_DEVICE_GLOBAL_MEM_CHANNEL_BANK_WIDTH_AMD) is the width of a bank, in
	// bytes. From cl_amd_device_attribute_query.
	DeviceGlobalMemChannelBankWidthAMD DeviceKey[uint32] = 0x4046
	// DeviceLocalMemSizePerComputeUnitAMD
	// (CL_DEVICE_LOCAL_MEM_SIZE_PER_COMPUTE_UNIT_AMD) is a compute unit's local
	// memory, in bytes. From cl_amd_device_attribute_query.
	DeviceLocalMemSizePerComputeUnitAMD DeviceKey[uint32] = 0x4047
	// DeviceLocalMemBanksAMD (CL_DEVICE_LOCAL_MEM_BANKS_AMD) counts the banks of
	// local memory. From cl_amd_device_attribute_query.
	DeviceLocalMemBanksAMD DeviceKey[uint32] = 0x4048
	// DevicePreferredConstantBufferSizeAMD
	// (CL_DEVICE_PREFERRED_CONSTANT_BUFFER_SIZE_AMD) is the best size for a
	// __constant buffer, in bytes. From cl_amd_device_attribute_query.
	DevicePreferredConstantBufferSizeAMD DeviceKey[int] = 0x4033
	// DeviceAvailableAsyncQueuesAMD (CL_DEVICE_AVAILABLE_ASYNC_QUEUES_AMD) counts
	// the hardware's queues. From cl_amd_device_attribute_query.
	DeviceAvailableAsyncQueuesAMD DeviceKey[uint32] = 0x404C
	// DeviceThreadTraceSupportedAMD (CL_DEVICE_THREAD_TRACE_SUPPORTED_AMD) reports
	// whether it can trace threads. From cl_amd_device_attribute_query.
	DeviceThreadTraceSupportedAMD DeviceKey[bool] = 0x4049
	// DeviceProfilingTimerOffsetAMD (CL_DEVICE_PROFILING_TIMER_OFFSET_AMD) is the
	// time from the Unix epoch to the zero of profiling times. From
	// cl_amd_device_attribute_query.
	DeviceProfilingTimerOffsetAMD DeviceKey[time.Duration] = 0x4036
	// DeviceIPVersionINTEL (CL_DEVICE_IP_VERSION_INTEL) is the architecture's
	// version, of which only the order has a meaning. From
	// cl_intel_device_attribute_query.
	DeviceIPVersionINTEL DeviceKey[cl.Version] = 0x4250
	// DeviceIDINTEL (CL_DEVICE_ID_INTEL) identifies the model. From
	// cl_intel_device_attribute_query.
	DeviceIDINTEL DeviceKey[uint32] = 0x4251
	// DeviceNumSlicesINTEL (CL_DEVICE_NUM_SLICES_INTEL) counts the slices. From
	// cl_intel_device_attribute_query.
	DeviceNumSlicesINTEL DeviceKey[uint32] = 0x4252
	// DeviceNumSubSlicesPerSliceINTEL (CL_DEVICE_NUM_SUB_SLICES_PER_SLICE_INTEL) is
	// the most sub-slices in a slice. From cl_intel_device_attribute_query.
	DeviceNumSubSlicesPerSliceINTEL DeviceKey[uint32] = 0x4253
	// DeviceNumEUsPerSubSliceINTEL (CL_DEVICE_NUM_EUS_PER_SUB_SLICE_INTEL) is the
	// most execution units in a sub-slice. From cl_intel_device_attribute_query.
	DeviceNumEUsPerSubSliceINTEL DeviceKey[uint32] = 0x4254
	// DeviceNumThreadsPerEUINTEL (CL_DEVICE_NUM_THREADS_PER_EU_INTEL) is the most
	// threads on an execution unit. From cl_intel_device_attribute_query.
	DeviceNumThreadsPerEUINTEL DeviceKey[uint32] = 0x4255
	// DeviceFeatureCapabilitiesINTEL (CL_DEVICE_FEATURE_CAPABILITIES_INTEL) gives
	// its optional instructions. From cl_intel_device_attribute_query.
	DeviceFeatureCapabilitiesINTEL DeviceKey[FeaturesINTEL] = 0x4256
	// DeviceSubGroupSizesINTEL (CL_DEVICE_SUB_GROUP_SIZES_INTEL) lists the
	// sub-group sizes that a kernel may require. From
	// cl_intel_required_subgroup_size.
	DeviceSubGroupSizesINTEL DeviceKey[[]int] = 0x4108
	// DeviceQueueFamilyPropertiesINTEL (CL_DEVICE_QUEUE_FAMILY_PROPERTIES_INTEL)
	// describes its families of queues. From cl_intel_command_queue_families.
	DeviceQueueFamilyPropertiesINTEL DeviceKey[[]QueueFamilyINTEL] = 0x418B
	// DeviceHostMemCapabilitiesINTEL (CL_DEVICE_HOST_MEM_CAPABILITIES_INTEL)
	// describes its access to host allocations. From
	// cl_intel_unified_shared_memory.
	DeviceHostMemCapabilitiesINTEL DeviceKey[USMCapabilitiesINTEL] = 0x4190
	// DeviceDeviceMemCapabilitiesINTEL (CL_DEVICE_DEVICE_MEM_CAPABILITIES_INTEL)
	// describes its access to device allocations. From
	// cl_intel_unified_shared_memory.
	DeviceDeviceMemCapabilitiesINTEL DeviceKey[USMCapabilitiesINTEL] = 0x4191
	// DeviceSingleDeviceSharedMemCapabilitiesINTEL
	// (CL_DEVICE_SINGLE_DEVICE_SHARED_MEM_CAPABILITIES_INTEL) describes its access
	// to its own shared allocations. From cl_intel_unified_shared_memory.
	DeviceSingleDeviceSharedMemCapabilitiesINTEL DeviceKey[USMCapabilitiesINTEL] = 0x4192
	// DeviceCrossDeviceSharedMemCapabilitiesINTEL
	// (CL_DEVICE_CROSS_DEVICE_SHARED_MEM_CAPABILITIES_INTEL) describes its access
	// to other devices' shared allocations. From cl_intel_unified_shared_memory.
	DeviceCrossDeviceSharedMemCapabilitiesINTEL DeviceKey[USMCapabilitiesINTEL] = 0x4193
	// DeviceSharedSystemMemCapabilitiesINTEL
	// (CL_DEVICE_SHARED_SYSTEM_MEM_CAPABILITIES_INTEL) describes its access to
	// ordinary host memory. From cl_intel_unified_shared_memory.
	DeviceSharedSystemMemCapabilitiesINTEL DeviceKey[USMCapabilitiesINTEL] = 0x4194
	// DevicePlanarYUVMaxWidthINTEL (CL_DEVICE_PLANAR_YUV_MAX_WIDTH_INTEL) is the
	// most pixels across a planar YUV image. From cl_intel_planar_yuv.
	DevicePlanarYUVMaxWidthINTEL DeviceKey[int] = 0x417E
	// DevicePlanarYUVMaxHeightINTEL (CL_DEVICE_PLANAR_YUV_MAX_HEIGHT_INTEL) is the
	// most rows in a planar YUV image. From cl_intel_planar_yuv.
	DevicePlanarYUVMaxHeightINTEL DeviceKey[int] = 0x417F
	// DeviceNumSimultaneousInteropsINTEL
	// (CL_DEVICE_NUM_SIMULTANEOUS_INTEROPS_INTEL) counts the groups in
	// [DeviceSimultaneousInteropsINTEL]. From cl_intel_simultaneous_sharing.
	DeviceNumSimultaneousInteropsINTEL DeviceKey[uint32] = 0x4105
	// DeviceSimultaneousInteropsINTEL (CL_DEVICE_SIMULTANEOUS_INTEROPS_INTEL) lists
	// groups of sharing properties that one context may combine, each ended by 0.
	// From cl_intel_simultaneous_sharing.
	DeviceSimultaneousInteropsINTEL DeviceKey[[]uint32] = 0x4104
	// DeviceMEVersionINTEL (CL_DEVICE_ME_VERSION_INTEL) is the version of its
	// motion estimation. From cl_intel_advanced_motion_estimation.
	DeviceMEVersionINTEL DeviceKey[uint32] = 0x407E
	// DeviceAVCMEVersionINTEL (CL_DEVICE_AVC_ME_VERSION_INTEL) is the version of
	// its AVC motion estimation. From cl_intel_device_side_avc_motion_estimation.
	DeviceAVCMEVersionINTEL DeviceKey[uint32] = 0x410B
	// DeviceAVCMESupportsTextureSamplerUseINTEL
	// (CL_DEVICE_AVC_ME_SUPPORTS_TEXTURE_SAMPLER_USE_INTEL) reports whether a
	// kernel can both estimate motion and sample images. From
	// cl_intel_device_side_avc_motion_estimation.
	DeviceAVCMESupportsTextureSamplerUseINTEL DeviceKey[bool] = 0x410C
	// DeviceAVCMESupportsPreemptionINTEL
	// (CL_DEVICE_AVC_ME_SUPPORTS_PREEMPTION_INTEL) reports whether a kernel that
	// estimates motion can be preempted. From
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
	// ContextDevices (CL_CONTEXT_DEVICES) lists the context's devices; PoCL gives a
	// sub-device's root in its place.
	ContextDevices ContextKey[[]*cl.Device] = 0x1081
	// ContextNumDevices (CL_CONTEXT_NUM_DEVICES) counts the context's devices. From
	// OpenCL 1.1.
	ContextNumDevices ContextKey[uint32] = 0x1083
	// ContextProperties (CL_CONTEXT_PROPERTIES) is the property list that it was
	// made with.
	ContextProperties ContextKey[[]uintptr] = 0x1082
	// ContextReferenceCount (CL_CONTEXT_REFERENCE_COUNT) counts the references to
	// the context.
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
	// QueueContext (CL_QUEUE_CONTEXT) is the queue's context.
	QueueContext QueueKey[*cl.Context] = 0x1090
	// QueueDevice (CL_QUEUE_DEVICE) is the queue's device.
	QueueDevice QueueKey[*cl.Device] = 0x1091
	// QueueProperties (CL_QUEUE_PROPERTIES) gives the queue's options.
	QueueProperties QueueKey[QueueFlags] = 0x1093
	// QueuePropertiesArray (CL_QUEUE_PROPERTIES_ARRAY) is the property list that it
	// was made with. From OpenCL 3.0.
	QueuePropertiesArray QueueKey[[]uint64] = 0x1098
	// QueueSize (CL_QUEUE_SIZE) is the size of an on-device queue, in bytes; a host
	// queue has none. From OpenCL 2.0.
	QueueSize QueueKey[uint32] = 0x1094
	// QueueDeviceDefault (CL_QUEUE_DEVICE_DEFAULT) is the device's default
	// on-device queue, or nil. From OpenCL 2.1.
	QueueDeviceDefault QueueKey[*cl.Queue] = 0x1095
	// QueueReferenceCount (CL_QUEUE_REFERENCE_COUNT) counts the references to the
	// queue.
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
	// MemType (CL_MEM_TYPE) is the kind of object.
	MemType MemKey[memory.ObjectType] = 0x1100
	// MemFlags (CL_MEM_FLAGS) gives the flags that it was made with or inherited.
	MemFlags MemKey[memory.Flags] = 0x1101
	// MemProperties (CL_MEM_PROPERTIES) is the property list that it was made with.
	// From OpenCL 3.0.
	MemProperties MemKey[[]uint64] = 0x110A
	// MemSize (CL_MEM_SIZE) is the object's size, in bytes.
	MemSize MemKey[int] = 0x1102
	// MemContext (CL_MEM_CONTEXT) is the object's context.
	MemContext MemKey[*cl.Context] = 0x1106
	// MemAssociatedMemObject (CL_MEM_ASSOCIATED_MEMOBJECT) is the object that it
	// was made from, or nil. From OpenCL 1.1.
	MemAssociatedMemObject MemKey[memory.Object] = 0x1107
	// MemOffset (CL_MEM_OFFSET) is a sub-buffer's start in its parent, in bytes.
	// From OpenCL 1.1.
	MemOffset MemKey[int] = 0x1108
	// MemHostPtr (CL_MEM_HOST_PTR) is the address of the host memory that it uses,
	// or 0.
	MemHostPtr MemKey[uintptr] = 0x1103
	// MemUsesSVMPointer (CL_MEM_USES_SVM_POINTER) reports whether that host memory
	// is SVM. From OpenCL 2.0.
	MemUsesSVMPointer MemKey[bool] = 0x1109
	// MemMapCount (CL_MEM_MAP_COUNT) counts the object's mappings.
	MemMapCount MemKey[uint32] = 0x1104
	// MemReferenceCount (CL_MEM_REFERENCE_COUNT) counts the references to the
	// object.
	MemReferenceCount MemKey[uint32] = 0x1105
	// MemDeviceAddressEXT (CL_MEM_DEVICE_ADDRESS_EXT) is the buffer's address on
	// each of the context's devices. From cl_ext_buffer_device_address.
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
	// ImageFormat (CL_IMAGE_FORMAT) gives the channels and their type.
	ImageFormat ImageKey[memory.ImageFormat] = 0x1110
	// ImageElementSize (CL_IMAGE_ELEMENT_SIZE) is the size of a pixel, in bytes.
	ImageElementSize ImageKey[int] = 0x1111
	// ImageRowPitch (CL_IMAGE_ROW_PITCH) is the distance between rows, in bytes.
	ImageRowPitch ImageKey[int] = 0x1112
	// ImageSlicePitch (CL_IMAGE_SLICE_PITCH) is the distance between slices or an
	// array's images, in bytes, or 0.
	ImageSlicePitch ImageKey[int] = 0x1113
	// ImageWidth (CL_IMAGE_WIDTH) counts the pixels in a row.
	ImageWidth ImageKey[int] = 0x1114
	// ImageHeight (CL_IMAGE_HEIGHT) counts the rows, and is 0 in one dimension.
	ImageHeight ImageKey[int] = 0x1115
	// ImageDepth (CL_IMAGE_DEPTH) counts the slices, and is 0 below three
	// dimensions.
	ImageDepth ImageKey[int] = 0x1116
	// ImageArraySize (CL_IMAGE_ARRAY_SIZE) counts an array's images, and is
	// otherwise 0. From OpenCL 1.2.
	ImageArraySize ImageKey[int] = 0x1117
	// ImageBuffer (CL_IMAGE_BUFFER) is the buffer that it was made from, or nil.
	// From OpenCL 1.2.
	ImageBuffer ImageKey[memory.Object] = 0x1118
	// ImageNumMipLevels (CL_IMAGE_NUM_MIP_LEVELS) counts the mipmap levels. From
	// OpenCL 1.2.
	ImageNumMipLevels ImageKey[uint32] = 0x1119
	// ImageNumSamples (CL_IMAGE_NUM_SAMPLES) counts the samples in a pixel. From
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
	// PipePacketSize (CL_PIPE_PACKET_SIZE) is the size of a packet, in bytes. From
	// OpenCL 2.0.
	PipePacketSize PipeKey[uint32] = 0x1120
	// PipeMaxPackets (CL_PIPE_MAX_PACKETS) is the most packets that the pipe holds.
	// From OpenCL 2.0.
	PipeMaxPackets PipeKey[uint32] = 0x1121
	// PipeProperties (CL_PIPE_PROPERTIES) is the property list that it was made
	// with. From OpenCL 3.0.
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
	// SamplerContext (CL_SAMPLER_CONTEXT) is the sampler's context.
	SamplerContext SamplerKey[*cl.Context] = 0x1151
	// SamplerNormalizedCoords (CL_SAMPLER_NORMALIZED_COORDS) reports whether
	// coordinates run from 0 to 1.
	SamplerNormalizedCoords SamplerKey[bool] = 0x1152
	// SamplerAddressingMode (CL_SAMPLER_ADDRESSING_MODE) tells what lies outside
	// the image.
	SamplerAddressingMode SamplerKey[memory.Addressing] = 0x1153
	// SamplerFilterMode (CL_SAMPLER_FILTER_MODE) tells how pixels are blended.
	SamplerFilterMode SamplerKey[memory.Filter] = 0x1154
	// SamplerProperties (CL_SAMPLER_PROPERTIES) is the property list that it was
	// made with. From OpenCL 3.0.
	SamplerProperties SamplerKey[[]uint64] = 0x1158
	// SamplerReferenceCount (CL_SAMPLER_REFERENCE_COUNT) counts the references to
	// the sampler.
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
	// ProgramContext (CL_PROGRAM_CONTEXT) is the program's context.
	ProgramContext ProgramKey[*cl.Context] = 0x1161
	// ProgramDevices (CL_PROGRAM_DEVICES) lists the program's devices; PoCL gives a
	// sub-device's root in its place.
	ProgramDevices ProgramKey[[]*cl.Device] = 0x1163
	// ProgramNumDevices (CL_PROGRAM_NUM_DEVICES) counts the program's devices.
	ProgramNumDevices ProgramKey[uint32] = 0x1162
	// ProgramSource (CL_PROGRAM_SOURCE) is the source that the driver was given, if
	// any.
	ProgramSource ProgramKey[string] = 0x1164
	// ProgramIL (CL_PROGRAM_IL) is the intermediate language that the driver was
	// given, if any. From OpenCL 2.1 or cl_khr_il_program.
	ProgramIL ProgramKey[[]byte] = 0x1169
	// ProgramBinarySizes (CL_PROGRAM_BINARY_SIZES) gives the length of each of
	// [ProgramBinaries].
	ProgramBinarySizes ProgramKey[[]int] = 0x1165
	// ProgramBinaries (CL_PROGRAM_BINARIES) has a binary for each of
	// [ProgramDevices], empty where none was built.
	ProgramBinaries ProgramKey[[][]byte] = 0x1166
	// ProgramNumKernels (CL_PROGRAM_NUM_KERNELS) counts the program's kernels. From
	// OpenCL 1.2.
	ProgramNumKernels ProgramKey[int] = 0x1167
	// ProgramKernelNames (CL_PROGRAM_KERNEL_NAMES) lists the program's kernels,
	// between semicolons. From OpenCL 1.2.
	ProgramKernelNames ProgramKey[string] = 0x1168
	// ProgramScopeGlobalCtorsPresent (CL_PROGRAM_SCOPE_GLOBAL_CTORS_PRESENT)
	// reports whether its global variables have constructors. From OpenCL 2.2.
	ProgramScopeGlobalCtorsPresent ProgramKey[bool] = 0x116A
	// ProgramScopeGlobalDtorsPresent (CL_PROGRAM_SCOPE_GLOBAL_DTORS_PRESENT)
	// reports whether its global variables have destructors. From OpenCL 2.2.
	ProgramScopeGlobalDtorsPresent ProgramKey[bool] = 0x116B
	// ProgramReferenceCount (CL_PROGRAM_REFERENCE_COUNT) counts the references to
	// the program.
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
	// ProgramBuildStatus (CL_PROGRAM_BUILD_STATUS) is the outcome of the last
	// build, compilation or link.
	ProgramBuildStatus BuildKey[BuildStatus] = 0x1181
	// ProgramBuildOptions (CL_PROGRAM_BUILD_OPTIONS) has the flags that the driver
	// was given.
	ProgramBuildOptions BuildKey[string] = 0x1182
	// ProgramBuildLog (CL_PROGRAM_BUILD_LOG) has the compiler's messages.
	ProgramBuildLog BuildKey[string] = 0x1183
	// ProgramBinaryType (CL_PROGRAM_BINARY_TYPE) is the kind of binary that was
	// made. From OpenCL 1.2.
	ProgramBinaryType BuildKey[BinaryType] = 0x1184
	// ProgramBuildGlobalVariableTotalSize
	// (CL_PROGRAM_BUILD_GLOBAL_VARIABLE_TOTAL_SIZE) is the size of the
	// program-scope variables, in bytes. From OpenCL 2.0.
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
	// KernelFunctionName (CL_KERNEL_FUNCTION_NAME) is the kernel's name.
	KernelFunctionName KernelKey[string] = 0x1190
	// KernelNumArgs (CL_KERNEL_NUM_ARGS) counts the kernel's parameters.
	KernelNumArgs KernelKey[uint32] = 0x1191
	// KernelAttributes (CL_KERNEL_ATTRIBUTES) lists the attributes in its source,
	// between spaces. From OpenCL 1.2.
	KernelAttributes KernelKey[string] = 0x1195
	// KernelContext (CL_KERNEL_CONTEXT) is the kernel's context.
	KernelContext KernelKey[*cl.Context] = 0x1193
	// KernelProgram (CL_KERNEL_PROGRAM) is the kernel's program.
	KernelProgram KernelKey[*program.Program] = 0x1194
	// KernelReferenceCount (CL_KERNEL_REFERENCE_COUNT) counts the references to the
	// kernel.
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
	// KernelArgName (CL_KERNEL_ARG_NAME) is the parameter's name. From OpenCL 1.2.
	KernelArgName ArgKey[string] = 0x119A
	// KernelArgTypeName (CL_KERNEL_ARG_TYPE_NAME) is the parameter's type without
	// qualifiers or spaces, such as "float*". From OpenCL 1.2.
	KernelArgTypeName ArgKey[string] = 0x1198
	// KernelArgAddressQualifier (CL_KERNEL_ARG_ADDRESS_QUALIFIER) is the
	// parameter's address space. From OpenCL 1.2.
	KernelArgAddressQualifier ArgKey[AddressQualifier] = 0x1196
	// KernelArgAccessQualifier (CL_KERNEL_ARG_ACCESS_QUALIFIER) tells how an image
	// or a pipe may be used. From OpenCL 1.2.
	KernelArgAccessQualifier ArgKey[AccessQualifier] = 0x1197
	// KernelArgTypeQualifier (CL_KERNEL_ARG_TYPE_QUALIFIER) gives the qualifiers of
	// a pointer or a pipe. From OpenCL 1.2.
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
	// KernelWorkGroupSize (CL_KERNEL_WORK_GROUP_SIZE) is the most work-items in a
	// work-group of this kernel.
	KernelWorkGroupSize WorkGroupKey[int] = 0x11B0
	// KernelPreferredWorkGroupSizeMultiple
	// (CL_KERNEL_PREFERRED_WORK_GROUP_SIZE_MULTIPLE) divides the work-group sizes
	// that run best.
	KernelPreferredWorkGroupSizeMultiple WorkGroupKey[int] = 0x11B3
	// KernelCompileWorkGroupSize (CL_KERNEL_COMPILE_WORK_GROUP_SIZE) is the
	// kernel's reqd_work_group_size, or zeros.
	KernelCompileWorkGroupSize WorkGroupKey[[3]int] = 0x11B1
	// KernelGlobalWorkSize (CL_KERNEL_GLOBAL_WORK_SIZE) is the largest range of a
	// built-in kernel, or of any on a custom device. From OpenCL 1.2.
	KernelGlobalWorkSize WorkGroupKey[[3]int] = 0x11B5
	// KernelLocalMemSize (CL_KERNEL_LOCAL_MEM_SIZE) is a work-group's local memory,
	// with that of the arguments set so far, in bytes.
	KernelLocalMemSize WorkGroupKey[uint64] = 0x11B2
	// KernelPrivateMemSize (CL_KERNEL_PRIVATE_MEM_SIZE) is the least private memory
	// of a work-item, in bytes.
	KernelPrivateMemSize WorkGroupKey[uint64] = 0x11B4
	// KernelSpillMemSizeINTEL (CL_KERNEL_SPILL_MEM_SIZE_INTEL) measures what did
	// not fit in registers. From cl_intel_required_subgroup_size.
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
	// KernelMaxSubGroupSizeForNDRange (CL_KERNEL_MAX_SUB_GROUP_SIZE_FOR_NDRANGE)
	// takes a local size and gives its largest sub-group. From OpenCL 2.1 or
	// cl_khr_subgroups.
	KernelMaxSubGroupSizeForNDRange SubGroupKey[int] = 0x2033
	// KernelSubGroupCountForNDRange (CL_KERNEL_SUB_GROUP_COUNT_FOR_NDRANGE) takes a
	// local size and counts its sub-groups. From OpenCL 2.1 or cl_khr_subgroups.
	KernelSubGroupCountForNDRange SubGroupKey[int] = 0x2034
	// KernelLocalSizeForSubGroupCount (CL_KERNEL_LOCAL_SIZE_FOR_SUB_GROUP_COUNT)
	// takes a number of sub-groups and gives a local size that has as many, or
	// zeros. From OpenCL 2.1.
	KernelLocalSizeForSubGroupCount SubGroupKey[[3]int] = 0x11B8
	// KernelMaxNumSubGroups (CL_KERNEL_MAX_NUM_SUB_GROUPS) is the most sub-groups
	// in a work-group of this kernel. From OpenCL 2.1.
	KernelMaxNumSubGroups SubGroupKey[int] = 0x11B9
	// KernelCompileNumSubGroups (CL_KERNEL_COMPILE_NUM_SUB_GROUPS) is the number of
	// sub-groups that the kernel requires, or 0. From OpenCL 2.1.
	KernelCompileNumSubGroups SubGroupKey[int] = 0x11BA
	// KernelCompileSubGroupSizeINTEL (CL_KERNEL_COMPILE_SUB_GROUP_SIZE_INTEL) is
	// the kernel's intel_reqd_sub_group_size, or 0. From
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
	// EventCommandType (CL_EVENT_COMMAND_TYPE) is the kind of command.
	EventCommandType EventKey[CommandType] = 0x11D1
	// EventCommandExecutionStatus (CL_EVENT_COMMAND_EXECUTION_STATUS) is the
	// command's progress, or its negative error code.
	EventCommandExecutionStatus EventKey[cl.Status] = 0x11D3
	// EventCommandQueue (CL_EVENT_COMMAND_QUEUE) is the command's queue, or nil for
	// a user event.
	EventCommandQueue EventKey[*cl.Queue] = 0x11D0
	// EventContext (CL_EVENT_CONTEXT) is the event's context. From OpenCL 1.1.
	EventContext EventKey[*cl.Context] = 0x11D4
	// EventReferenceCount (CL_EVENT_REFERENCE_COUNT) counts the references to the
	// event.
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
	// ProfilingCommandQueued (CL_PROFILING_COMMAND_QUEUED) is the device's time
	// when the command was enqueued.
	ProfilingCommandQueued ProfilingKey[time.Duration] = 0x1280
	// ProfilingCommandSubmit (CL_PROFILING_COMMAND_SUBMIT) is the device's time
	// when the command was sent to it.
	ProfilingCommandSubmit ProfilingKey[time.Duration] = 0x1281
	// ProfilingCommandStart (CL_PROFILING_COMMAND_START) is the device's time when
	// the command started.
	ProfilingCommandStart ProfilingKey[time.Duration] = 0x1282
	// ProfilingCommandEnd (CL_PROFILING_COMMAND_END) is the device's time when the
	// command ended.
	ProfilingCommandEnd ProfilingKey[time.Duration] = 0x1283
	// ProfilingCommandComplete (CL_PROFILING_COMMAND_COMPLETE) is the device's time
	// when the command and the kernels that it enqueued had ended. From OpenCL 2.0.
	ProfilingCommandComplete ProfilingKey[time.Duration] = 0x1284
)
