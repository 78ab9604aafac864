// Code generated from the Khronos OpenCL registry by `make generate`. DO NOT EDIT.

package info

import "github.com/opencl/opencl/cl/internal/cval"

// FPConfig is a set of floating-point features (cl_device_fp_config).
type FPConfig uint64

// The values of [FPConfig].
const (
	FPDenorm                     FPConfig = 1 << 0 // CL_FP_DENORM
	FPInfNaN                     FPConfig = 1 << 1 // CL_FP_INF_NAN
	FPRoundToNearest             FPConfig = 1 << 2 // CL_FP_ROUND_TO_NEAREST
	FPRoundToZero                FPConfig = 1 << 3 // CL_FP_ROUND_TO_ZERO
	FPRoundToInf                 FPConfig = 1 << 4 // CL_FP_ROUND_TO_INF
	FPFMA                        FPConfig = 1 << 5 // CL_FP_FMA
	FPSoftFloat                  FPConfig = 1 << 6 // CL_FP_SOFT_FLOAT
	FPCorrectlyRoundedDivideSqrt FPConfig = 1 << 7 // CL_FP_CORRECTLY_ROUNDED_DIVIDE_SQRT
)

// String returns the C names of the bits, joined by " | ".
func (v FPConfig) String() string { return cval.BitNames(v, namesOfFPConfig) }

var namesOfFPConfig = map[FPConfig]string{
	FPDenorm:                     "CL_FP_DENORM",
	FPInfNaN:                     "CL_FP_INF_NAN",
	FPRoundToNearest:             "CL_FP_ROUND_TO_NEAREST",
	FPRoundToZero:                "CL_FP_ROUND_TO_ZERO",
	FPRoundToInf:                 "CL_FP_ROUND_TO_INF",
	FPFMA:                        "CL_FP_FMA",
	FPSoftFloat:                  "CL_FP_SOFT_FLOAT",
	FPCorrectlyRoundedDivideSqrt: "CL_FP_CORRECTLY_ROUNDED_DIVIDE_SQRT",
}

// CacheType is a kind of cache (cl_device_mem_cache_type).
type CacheType uint32

// The values of [CacheType].
const (
	NoCache        CacheType = 0x0 // CL_NONE
	ReadOnlyCache  CacheType = 0x1 // CL_READ_ONLY_CACHE
	ReadWriteCache CacheType = 0x2 // CL_READ_WRITE_CACHE
)

// String returns the C name, or the number if it has none.
func (v CacheType) String() string { return cval.EnumName(v, namesOfCacheType) }

var namesOfCacheType = map[CacheType]string{
	NoCache:        "CL_NONE",
	ReadOnlyCache:  "CL_READ_ONLY_CACHE",
	ReadWriteCache: "CL_READ_WRITE_CACHE",
}

// LocalMemType tells where local memory lives (cl_device_local_mem_type).
type LocalMemType uint32

// The values of [LocalMemType].
const (
	LocalMemLocal  LocalMemType = 0x1 // CL_LOCAL
	LocalMemGlobal LocalMemType = 0x2 // CL_GLOBAL
)

// String returns the C name, or the number if it has none.
func (v LocalMemType) String() string { return cval.EnumName(v, namesOfLocalMemType) }

var namesOfLocalMemType = map[LocalMemType]string{
	LocalMemLocal:  "CL_LOCAL",
	LocalMemGlobal: "CL_GLOBAL",
}

// ExecCapabilities is a set of kinds of kernel (cl_device_exec_capabilities).
type ExecCapabilities uint64

// The values of [ExecCapabilities].
const (
	ExecKernel       ExecCapabilities = 1 << 0 // CL_EXEC_KERNEL
	ExecNativeKernel ExecCapabilities = 1 << 1 // CL_EXEC_NATIVE_KERNEL
)

// String returns the C names of the bits, joined by " | ".
func (v ExecCapabilities) String() string { return cval.BitNames(v, namesOfExecCapabilities) }

var namesOfExecCapabilities = map[ExecCapabilities]string{
	ExecKernel:       "CL_EXEC_KERNEL",
	ExecNativeKernel: "CL_EXEC_NATIVE_KERNEL",
}

// QueueFlags is a set of options for a queue (cl_command_queue_properties).
type QueueFlags uint64

// The values of [QueueFlags].
const (
	QueueOutOfOrderExecModeEnable   QueueFlags = 1 << 0  // CL_QUEUE_OUT_OF_ORDER_EXEC_MODE_ENABLE
	QueueProfilingEnable            QueueFlags = 1 << 1  // CL_QUEUE_PROFILING_ENABLE
	QueueOnDevice                   QueueFlags = 1 << 2  // CL_QUEUE_ON_DEVICE
	QueueOnDeviceDefault            QueueFlags = 1 << 3  // CL_QUEUE_ON_DEVICE_DEFAULT
	QueueThreadLocalExecEnableINTEL QueueFlags = 1 << 31 // CL_QUEUE_THREAD_LOCAL_EXEC_ENABLE_INTEL
	QueueNoSyncOperationsINTEL      QueueFlags = 1 << 29 // CL_QUEUE_NO_SYNC_OPERATIONS_INTEL
)

// String returns the C names of the bits, joined by " | ".
func (v QueueFlags) String() string { return cval.BitNames(v, namesOfQueueFlags) }

var namesOfQueueFlags = map[QueueFlags]string{
	QueueOutOfOrderExecModeEnable:   "CL_QUEUE_OUT_OF_ORDER_EXEC_MODE_ENABLE",
	QueueProfilingEnable:            "CL_QUEUE_PROFILING_ENABLE",
	QueueOnDevice:                   "CL_QUEUE_ON_DEVICE",
	QueueOnDeviceDefault:            "CL_QUEUE_ON_DEVICE_DEFAULT",
	QueueThreadLocalExecEnableINTEL: "CL_QUEUE_THREAD_LOCAL_EXEC_ENABLE_INTEL",
	QueueNoSyncOperationsINTEL:      "CL_QUEUE_NO_SYNC_OPERATIONS_INTEL",
}

// PartitionScheme is a way to split a device (cl_device_partition_property).
type PartitionScheme uint64

// The values of [PartitionScheme].
const (
	DevicePartitionEqually          PartitionScheme = 0x1086 // CL_DEVICE_PARTITION_EQUALLY
	DevicePartitionByCounts         PartitionScheme = 0x1087 // CL_DEVICE_PARTITION_BY_COUNTS
	DevicePartitionByAffinityDomain PartitionScheme = 0x1088 // CL_DEVICE_PARTITION_BY_AFFINITY_DOMAIN
	DevicePartitionByNamesINTEL     PartitionScheme = 0x4052 // CL_DEVICE_PARTITION_BY_NAMES_INTEL
)

// String returns the C name, or the number if it has none.
func (v PartitionScheme) String() string { return cval.EnumName(v, namesOfPartitionScheme) }

var namesOfPartitionScheme = map[PartitionScheme]string{
	DevicePartitionEqually:          "CL_DEVICE_PARTITION_EQUALLY",
	DevicePartitionByCounts:         "CL_DEVICE_PARTITION_BY_COUNTS",
	DevicePartitionByAffinityDomain: "CL_DEVICE_PARTITION_BY_AFFINITY_DOMAIN",
	DevicePartitionByNamesINTEL:     "CL_DEVICE_PARTITION_BY_NAMES_INTEL",
}

// SVMCapabilities is a set of kinds of shared virtual memory
// (cl_device_svm_capabilities).
type SVMCapabilities uint64

// The values of [SVMCapabilities].
const (
	DeviceSVMCoarseGrainBuffer SVMCapabilities = 1 << 0 // CL_DEVICE_SVM_COARSE_GRAIN_BUFFER
	DeviceSVMFineGrainBuffer   SVMCapabilities = 1 << 1 // CL_DEVICE_SVM_FINE_GRAIN_BUFFER
	DeviceSVMFineGrainSystem   SVMCapabilities = 1 << 2 // CL_DEVICE_SVM_FINE_GRAIN_SYSTEM
	DeviceSVMAtomics           SVMCapabilities = 1 << 3 // CL_DEVICE_SVM_ATOMICS
)

// String returns the C names of the bits, joined by " | ".
func (v SVMCapabilities) String() string { return cval.BitNames(v, namesOfSVMCapabilities) }

var namesOfSVMCapabilities = map[SVMCapabilities]string{
	DeviceSVMCoarseGrainBuffer: "CL_DEVICE_SVM_COARSE_GRAIN_BUFFER",
	DeviceSVMFineGrainBuffer:   "CL_DEVICE_SVM_FINE_GRAIN_BUFFER",
	DeviceSVMFineGrainSystem:   "CL_DEVICE_SVM_FINE_GRAIN_SYSTEM",
	DeviceSVMAtomics:           "CL_DEVICE_SVM_ATOMICS",
}

// AtomicCapabilities is a set of memory orders and scopes
// (cl_device_atomic_capabilities).
type AtomicCapabilities uint64

// The values of [AtomicCapabilities].
const (
	DeviceAtomicOrderRelaxed    AtomicCapabilities = 1 << 0 // CL_DEVICE_ATOMIC_ORDER_RELAXED
	DeviceAtomicOrderAcqRel     AtomicCapabilities = 1 << 1 // CL_DEVICE_ATOMIC_ORDER_ACQ_REL
	DeviceAtomicOrderSeqCst     AtomicCapabilities = 1 << 2 // CL_DEVICE_ATOMIC_ORDER_SEQ_CST
	DeviceAtomicScopeWorkItem   AtomicCapabilities = 1 << 3 // CL_DEVICE_ATOMIC_SCOPE_WORK_ITEM
	DeviceAtomicScopeWorkGroup  AtomicCapabilities = 1 << 4 // CL_DEVICE_ATOMIC_SCOPE_WORK_GROUP
	DeviceAtomicScopeDevice     AtomicCapabilities = 1 << 5 // CL_DEVICE_ATOMIC_SCOPE_DEVICE
	DeviceAtomicScopeAllDevices AtomicCapabilities = 1 << 6 // CL_DEVICE_ATOMIC_SCOPE_ALL_DEVICES
)

// String returns the C names of the bits, joined by " | ".
func (v AtomicCapabilities) String() string { return cval.BitNames(v, namesOfAtomicCapabilities) }

var namesOfAtomicCapabilities = map[AtomicCapabilities]string{
	DeviceAtomicOrderRelaxed:    "CL_DEVICE_ATOMIC_ORDER_RELAXED",
	DeviceAtomicOrderAcqRel:     "CL_DEVICE_ATOMIC_ORDER_ACQ_REL",
	DeviceAtomicOrderSeqCst:     "CL_DEVICE_ATOMIC_ORDER_SEQ_CST",
	DeviceAtomicScopeWorkItem:   "CL_DEVICE_ATOMIC_SCOPE_WORK_ITEM",
	DeviceAtomicScopeWorkGroup:  "CL_DEVICE_ATOMIC_SCOPE_WORK_GROUP",
	DeviceAtomicScopeDevice:     "CL_DEVICE_ATOMIC_SCOPE_DEVICE",
	DeviceAtomicScopeAllDevices: "CL_DEVICE_ATOMIC_SCOPE_ALL_DEVICES",
}

// EnqueueCapabilities is a set of features of on-device queues
// (cl_device_device_enqueue_capabilities).
type EnqueueCapabilities uint64

// The values of [EnqueueCapabilities].
const (
	DeviceQueueSupported          EnqueueCapabilities = 1 << 0 // CL_DEVICE_QUEUE_SUPPORTED
	DeviceQueueReplaceableDefault EnqueueCapabilities = 1 << 1 // CL_DEVICE_QUEUE_REPLACEABLE_DEFAULT
)

// String returns the C names of the bits, joined by " | ".
func (v EnqueueCapabilities) String() string { return cval.BitNames(v, namesOfEnqueueCapabilities) }

var namesOfEnqueueCapabilities = map[EnqueueCapabilities]string{
	DeviceQueueSupported:          "CL_DEVICE_QUEUE_SUPPORTED",
	DeviceQueueReplaceableDefault: "CL_DEVICE_QUEUE_REPLACEABLE_DEFAULT",
}

// DotProductCapabilities is a set of inputs to an integer dot product
// (cl_device_integer_dot_product_capabilities).
type DotProductCapabilities uint64

// The values of [DotProductCapabilities].
const (
	DeviceIntegerDotProductInput4x8Bit       DotProductCapabilities = 1 << 1 // CL_DEVICE_INTEGER_DOT_PRODUCT_INPUT_4x8BIT
	DeviceIntegerDotProductInput4x8BitPacked DotProductCapabilities = 1 << 0 // CL_DEVICE_INTEGER_DOT_PRODUCT_INPUT_4x8BIT_PACKED
)

// String returns the C names of the bits, joined by " | ".
func (v DotProductCapabilities) String() string {
	return cval.BitNames(v, namesOfDotProductCapabilities)
}

var namesOfDotProductCapabilities = map[DotProductCapabilities]string{
	DeviceIntegerDotProductInput4x8Bit:       "CL_DEVICE_INTEGER_DOT_PRODUCT_INPUT_4x8BIT",
	DeviceIntegerDotProductInput4x8BitPacked: "CL_DEVICE_INTEGER_DOT_PRODUCT_INPUT_4x8BIT_PACKED",
}

// BuildStatus is the state of a build (cl_build_status).
type BuildStatus int32

// The values of [BuildStatus].
const (
	BuildSuccess    BuildStatus = 0  // CL_BUILD_SUCCESS
	BuildNone       BuildStatus = -1 // CL_BUILD_NONE
	BuildError      BuildStatus = -2 // CL_BUILD_ERROR
	BuildInProgress BuildStatus = -3 // CL_BUILD_IN_PROGRESS
)

// String returns the C name, or the number if it has none.
func (v BuildStatus) String() string { return cval.EnumName(v, namesOfBuildStatus) }

var namesOfBuildStatus = map[BuildStatus]string{
	BuildSuccess:    "CL_BUILD_SUCCESS",
	BuildNone:       "CL_BUILD_NONE",
	BuildError:      "CL_BUILD_ERROR",
	BuildInProgress: "CL_BUILD_IN_PROGRESS",
}

// BinaryType is a kind of program binary (cl_program_binary_type).
type BinaryType uint32

// The values of [BinaryType].
const (
	ProgramBinaryTypeNone           BinaryType = 0x0    // CL_PROGRAM_BINARY_TYPE_NONE
	ProgramBinaryTypeCompiledObject BinaryType = 0x1    // CL_PROGRAM_BINARY_TYPE_COMPILED_OBJECT
	ProgramBinaryTypeLibrary        BinaryType = 0x2    // CL_PROGRAM_BINARY_TYPE_LIBRARY
	ProgramBinaryTypeExecutable     BinaryType = 0x4    // CL_PROGRAM_BINARY_TYPE_EXECUTABLE
	ProgramBinaryTypeIntermediate   BinaryType = 0x40E1 // CL_PROGRAM_BINARY_TYPE_INTERMEDIATE
)

// String returns the C name, or the number if it has none.
func (v BinaryType) String() string { return cval.EnumName(v, namesOfBinaryType) }

var namesOfBinaryType = map[BinaryType]string{
	ProgramBinaryTypeNone:           "CL_PROGRAM_BINARY_TYPE_NONE",
	ProgramBinaryTypeCompiledObject: "CL_PROGRAM_BINARY_TYPE_COMPILED_OBJECT",
	ProgramBinaryTypeLibrary:        "CL_PROGRAM_BINARY_TYPE_LIBRARY",
	ProgramBinaryTypeExecutable:     "CL_PROGRAM_BINARY_TYPE_EXECUTABLE",
	ProgramBinaryTypeIntermediate:   "CL_PROGRAM_BINARY_TYPE_INTERMEDIATE",
}

// AddressQualifier is a parameter's address space
// (cl_kernel_arg_address_qualifier).
type AddressQualifier uint32

// The values of [AddressQualifier].
const (
	KernelArgAddressGlobal   AddressQualifier = 0x119B // CL_KERNEL_ARG_ADDRESS_GLOBAL
	KernelArgAddressLocal    AddressQualifier = 0x119C // CL_KERNEL_ARG_ADDRESS_LOCAL
	KernelArgAddressConstant AddressQualifier = 0x119D // CL_KERNEL_ARG_ADDRESS_CONSTANT
	KernelArgAddressPrivate  AddressQualifier = 0x119E // CL_KERNEL_ARG_ADDRESS_PRIVATE
)

// String returns the C name, or the number if it has none.
func (v AddressQualifier) String() string { return cval.EnumName(v, namesOfAddressQualifier) }

var namesOfAddressQualifier = map[AddressQualifier]string{
	KernelArgAddressGlobal:   "CL_KERNEL_ARG_ADDRESS_GLOBAL",
	KernelArgAddressLocal:    "CL_KERNEL_ARG_ADDRESS_LOCAL",
	KernelArgAddressConstant: "CL_KERNEL_ARG_ADDRESS_CONSTANT",
	KernelArgAddressPrivate:  "CL_KERNEL_ARG_ADDRESS_PRIVATE",
}

// AccessQualifier is a kernel's access to an image or a pipe
// (cl_kernel_arg_access_qualifier).
type AccessQualifier uint32

// The values of [AccessQualifier].
const (
	KernelArgAccessReadOnly  AccessQualifier = 0x11A0 // CL_KERNEL_ARG_ACCESS_READ_ONLY
	KernelArgAccessWriteOnly AccessQualifier = 0x11A1 // CL_KERNEL_ARG_ACCESS_WRITE_ONLY
	KernelArgAccessReadWrite AccessQualifier = 0x11A2 // CL_KERNEL_ARG_ACCESS_READ_WRITE
	KernelArgAccessNone      AccessQualifier = 0x11A3 // CL_KERNEL_ARG_ACCESS_NONE
)

// String returns the C name, or the number if it has none.
func (v AccessQualifier) String() string { return cval.EnumName(v, namesOfAccessQualifier) }

var namesOfAccessQualifier = map[AccessQualifier]string{
	KernelArgAccessReadOnly:  "CL_KERNEL_ARG_ACCESS_READ_ONLY",
	KernelArgAccessWriteOnly: "CL_KERNEL_ARG_ACCESS_WRITE_ONLY",
	KernelArgAccessReadWrite: "CL_KERNEL_ARG_ACCESS_READ_WRITE",
	KernelArgAccessNone:      "CL_KERNEL_ARG_ACCESS_NONE",
}

// TypeQualifiers is a set of qualifiers on a parameter's type
// (cl_kernel_arg_type_qualifier).
type TypeQualifiers uint64

// The values of [TypeQualifiers].
const (
	KernelArgTypeNone     TypeQualifiers = 0      // CL_KERNEL_ARG_TYPE_NONE
	KernelArgTypeConst    TypeQualifiers = 1 << 0 // CL_KERNEL_ARG_TYPE_CONST
	KernelArgTypeRestrict TypeQualifiers = 1 << 1 // CL_KERNEL_ARG_TYPE_RESTRICT
	KernelArgTypeVolatile TypeQualifiers = 1 << 2 // CL_KERNEL_ARG_TYPE_VOLATILE
	KernelArgTypePipe     TypeQualifiers = 1 << 3 // CL_KERNEL_ARG_TYPE_PIPE
)

// String returns the C names of the bits, joined by " | ".
func (v TypeQualifiers) String() string { return cval.BitNames(v, namesOfTypeQualifiers) }

var namesOfTypeQualifiers = map[TypeQualifiers]string{
	KernelArgTypeNone:     "CL_KERNEL_ARG_TYPE_NONE",
	KernelArgTypeConst:    "CL_KERNEL_ARG_TYPE_CONST",
	KernelArgTypeRestrict: "CL_KERNEL_ARG_TYPE_RESTRICT",
	KernelArgTypeVolatile: "CL_KERNEL_ARG_TYPE_VOLATILE",
	KernelArgTypePipe:     "CL_KERNEL_ARG_TYPE_PIPE",
}

// CommandType is a kind of command (cl_command_type).
type CommandType uint32

// The values of [CommandType].
const (
	CommandNDRangeKernel                  CommandType = 0x11F0 // CL_COMMAND_NDRANGE_KERNEL
	CommandTask                           CommandType = 0x11F1 // CL_COMMAND_TASK
	CommandNativeKernel                   CommandType = 0x11F2 // CL_COMMAND_NATIVE_KERNEL
	CommandReadBuffer                     CommandType = 0x11F3 // CL_COMMAND_READ_BUFFER
	CommandWriteBuffer                    CommandType = 0x11F4 // CL_COMMAND_WRITE_BUFFER
	CommandCopyBuffer                     CommandType = 0x11F5 // CL_COMMAND_COPY_BUFFER
	CommandReadImage                      CommandType = 0x11F6 // CL_COMMAND_READ_IMAGE
	CommandWriteImage                     CommandType = 0x11F7 // CL_COMMAND_WRITE_IMAGE
	CommandCopyImage                      CommandType = 0x11F8 // CL_COMMAND_COPY_IMAGE
	CommandCopyImageToBuffer              CommandType = 0x11F9 // CL_COMMAND_COPY_IMAGE_TO_BUFFER
	CommandCopyBufferToImage              CommandType = 0x11FA // CL_COMMAND_COPY_BUFFER_TO_IMAGE
	CommandMapBuffer                      CommandType = 0x11FB // CL_COMMAND_MAP_BUFFER
	CommandMapImage                       CommandType = 0x11FC // CL_COMMAND_MAP_IMAGE
	CommandUnmapMemObject                 CommandType = 0x11FD // CL_COMMAND_UNMAP_MEM_OBJECT
	CommandMarker                         CommandType = 0x11FE // CL_COMMAND_MARKER
	CommandAcquireGLObjects               CommandType = 0x11FF // CL_COMMAND_ACQUIRE_GL_OBJECTS
	CommandReleaseGLObjects               CommandType = 0x1200 // CL_COMMAND_RELEASE_GL_OBJECTS
	CommandReadBufferRect                 CommandType = 0x1201 // CL_COMMAND_READ_BUFFER_RECT
	CommandWriteBufferRect                CommandType = 0x1202 // CL_COMMAND_WRITE_BUFFER_RECT
	CommandCopyBufferRect                 CommandType = 0x1203 // CL_COMMAND_COPY_BUFFER_RECT
	CommandUser                           CommandType = 0x1204 // CL_COMMAND_USER
	CommandBarrier                        CommandType = 0x1205 // CL_COMMAND_BARRIER
	CommandMigrateMemObjects              CommandType = 0x1206 // CL_COMMAND_MIGRATE_MEM_OBJECTS
	CommandFillBuffer                     CommandType = 0x1207 // CL_COMMAND_FILL_BUFFER
	CommandFillImage                      CommandType = 0x1208 // CL_COMMAND_FILL_IMAGE
	CommandSVMFree                        CommandType = 0x1209 // CL_COMMAND_SVM_FREE
	CommandSVMMemcpy                      CommandType = 0x120A // CL_COMMAND_SVM_MEMCPY
	CommandSVMMemfill                     CommandType = 0x120B // CL_COMMAND_SVM_MEMFILL
	CommandSVMMap                         CommandType = 0x120C // CL_COMMAND_SVM_MAP
	CommandSVMUnmap                       CommandType = 0x120D // CL_COMMAND_SVM_UNMAP
	CommandSVMMigrateMem                  CommandType = 0x120E // CL_COMMAND_SVM_MIGRATE_MEM
	CommandAcquireD3D10ObjectsKHR         CommandType = 0x4017 // CL_COMMAND_ACQUIRE_D3D10_OBJECTS_KHR
	CommandReleaseD3D10ObjectsKHR         CommandType = 0x4018 // CL_COMMAND_RELEASE_D3D10_OBJECTS_KHR
	CommandAcquireD3D11ObjectsKHR         CommandType = 0x4020 // CL_COMMAND_ACQUIRE_D3D11_OBJECTS_KHR
	CommandReleaseD3D11ObjectsKHR         CommandType = 0x4021 // CL_COMMAND_RELEASE_D3D11_OBJECTS_KHR
	CommandAcquireDX9MediaSurfacesKHR     CommandType = 0x202B // CL_COMMAND_ACQUIRE_DX9_MEDIA_SURFACES_KHR
	CommandReleaseDX9MediaSurfacesKHR     CommandType = 0x202C // CL_COMMAND_RELEASE_DX9_MEDIA_SURFACES_KHR
	CommandMigrateMemObjectEXT            CommandType = 0x4040 // CL_COMMAND_MIGRATE_MEM_OBJECT_EXT
	CommandAcquireGrallocObjectsIMG       CommandType = 0x40D2 // CL_COMMAND_ACQUIRE_GRALLOC_OBJECTS_IMG
	CommandReleaseGrallocObjectsIMG       CommandType = 0x40D3 // CL_COMMAND_RELEASE_GRALLOC_OBJECTS_IMG
	CommandSVMFreeARM                     CommandType = 0x40BA // CL_COMMAND_SVM_FREE_ARM
	CommandSVMMemcpyARM                   CommandType = 0x40BB // CL_COMMAND_SVM_MEMCPY_ARM
	CommandSVMMemfillARM                  CommandType = 0x40BC // CL_COMMAND_SVM_MEMFILL_ARM
	CommandSVMMapARM                      CommandType = 0x40BD // CL_COMMAND_SVM_MAP_ARM
	CommandSVMUnmapARM                    CommandType = 0x40BE // CL_COMMAND_SVM_UNMAP_ARM
	CommandGLFenceSyncObjectKHR           CommandType = 0x200D // CL_COMMAND_GL_FENCE_SYNC_OBJECT_KHR
	CommandAcquireVAAPIMediaSurfacesINTEL CommandType = 0x409A // CL_COMMAND_ACQUIRE_VA_API_MEDIA_SURFACES_INTEL
	CommandReleaseVAAPIMediaSurfacesINTEL CommandType = 0x409B // CL_COMMAND_RELEASE_VA_API_MEDIA_SURFACES_INTEL
	CommandAcquireDX9ObjectsINTEL         CommandType = 0x402A // CL_COMMAND_ACQUIRE_DX9_OBJECTS_INTEL
	CommandReleaseDX9ObjectsINTEL         CommandType = 0x402B // CL_COMMAND_RELEASE_DX9_OBJECTS_INTEL
	CommandMemfillINTEL                   CommandType = 0x4204 // CL_COMMAND_MEMFILL_INTEL
	CommandMemcpyINTEL                    CommandType = 0x4205 // CL_COMMAND_MEMCPY_INTEL
	CommandMigrateMemINTEL                CommandType = 0x4206 // CL_COMMAND_MIGRATEMEM_INTEL
	CommandMemadviseINTEL                 CommandType = 0x4207 // CL_COMMAND_MEMADVISE_INTEL
	CommandGenerateMipmapIMG              CommandType = 0x40D6 // CL_COMMAND_GENERATE_MIPMAP_IMG
	CommandSemaphoreWaitKHR               CommandType = 0x2042 // CL_COMMAND_SEMAPHORE_WAIT_KHR
	CommandSemaphoreSignalKHR             CommandType = 0x2043 // CL_COMMAND_SEMAPHORE_SIGNAL_KHR
	CommandAcquireExternalMemObjectsKHR   CommandType = 0x2047 // CL_COMMAND_ACQUIRE_EXTERNAL_MEM_OBJECTS_KHR
	CommandReleaseExternalMemObjectsKHR   CommandType = 0x2048 // CL_COMMAND_RELEASE_EXTERNAL_MEM_OBJECTS_KHR
	CommandCommandBufferKHR               CommandType = 0x12A8 // CL_COMMAND_COMMAND_BUFFER_KHR
)

// String returns the C name, or the number if it has none.
func (v CommandType) String() string { return cval.EnumName(v, namesOfCommandType) }

var namesOfCommandType = map[CommandType]string{
	CommandNDRangeKernel:                  "CL_COMMAND_NDRANGE_KERNEL",
	CommandTask:                           "CL_COMMAND_TASK",
	CommandNativeKernel:                   "CL_COMMAND_NATIVE_KERNEL",
	CommandReadBuffer:                     "CL_COMMAND_READ_BUFFER",
	CommandWriteBuffer:                    "CL_COMMAND_WRITE_BUFFER",
	CommandCopyBuffer:                     "CL_COMMAND_COPY_BUFFER",
	CommandReadImage:                      "CL_COMMAND_READ_IMAGE",
	CommandWriteImage:                     "CL_COMMAND_WRITE_IMAGE",
	CommandCopyImage:                      "CL_COMMAND_COPY_IMAGE",
	CommandCopyImageToBuffer:              "CL_COMMAND_COPY_IMAGE_TO_BUFFER",
	CommandCopyBufferToImage:              "CL_COMMAND_COPY_BUFFER_TO_IMAGE",
	CommandMapBuffer:                      "CL_COMMAND_MAP_BUFFER",
	CommandMapImage:                       "CL_COMMAND_MAP_IMAGE",
	CommandUnmapMemObject:                 "CL_COMMAND_UNMAP_MEM_OBJECT",
	CommandMarker:                         "CL_COMMAND_MARKER",
	CommandAcquireGLObjects:               "CL_COMMAND_ACQUIRE_GL_OBJECTS",
	CommandReleaseGLObjects:               "CL_COMMAND_RELEASE_GL_OBJECTS",
	CommandReadBufferRect:                 "CL_COMMAND_READ_BUFFER_RECT",
	CommandWriteBufferRect:                "CL_COMMAND_WRITE_BUFFER_RECT",
	CommandCopyBufferRect:                 "CL_COMMAND_COPY_BUFFER_RECT",
	CommandUser:                           "CL_COMMAND_USER",
	CommandBarrier:                        "CL_COMMAND_BARRIER",
	CommandMigrateMemObjects:              "CL_COMMAND_MIGRATE_MEM_OBJECTS",
	CommandFillBuffer:                     "CL_COMMAND_FILL_BUFFER",
	CommandFillImage:                      "CL_COMMAND_FILL_IMAGE",
	CommandSVMFree:                        "CL_COMMAND_SVM_FREE",
	CommandSVMMemcpy:                      "CL_COMMAND_SVM_MEMCPY",
	CommandSVMMemfill:                     "CL_COMMAND_SVM_MEMFILL",
	CommandSVMMap:                         "CL_COMMAND_SVM_MAP",
	CommandSVMUnmap:                       "CL_COMMAND_SVM_UNMAP",
	CommandSVMMigrateMem:                  "CL_COMMAND_SVM_MIGRATE_MEM",
	CommandAcquireD3D10ObjectsKHR:         "CL_COMMAND_ACQUIRE_D3D10_OBJECTS_KHR",
	CommandReleaseD3D10ObjectsKHR:         "CL_COMMAND_RELEASE_D3D10_OBJECTS_KHR",
	CommandAcquireD3D11ObjectsKHR:         "CL_COMMAND_ACQUIRE_D3D11_OBJECTS_KHR",
	CommandReleaseD3D11ObjectsKHR:         "CL_COMMAND_RELEASE_D3D11_OBJECTS_KHR",
	CommandAcquireDX9MediaSurfacesKHR:     "CL_COMMAND_ACQUIRE_DX9_MEDIA_SURFACES_KHR",
	CommandReleaseDX9MediaSurfacesKHR:     "CL_COMMAND_RELEASE_DX9_MEDIA_SURFACES_KHR",
	CommandMigrateMemObjectEXT:            "CL_COMMAND_MIGRATE_MEM_OBJECT_EXT",
	CommandAcquireGrallocObjectsIMG:       "CL_COMMAND_ACQUIRE_GRALLOC_OBJECTS_IMG",
	CommandReleaseGrallocObjectsIMG:       "CL_COMMAND_RELEASE_GRALLOC_OBJECTS_IMG",
	CommandSVMFreeARM:                     "CL_COMMAND_SVM_FREE_ARM",
	CommandSVMMemcpyARM:                   "CL_COMMAND_SVM_MEMCPY_ARM",
	CommandSVMMemfillARM:                  "CL_COMMAND_SVM_MEMFILL_ARM",
	CommandSVMMapARM:                      "CL_COMMAND_SVM_MAP_ARM",
	CommandSVMUnmapARM:                    "CL_COMMAND_SVM_UNMAP_ARM",
	CommandGLFenceSyncObjectKHR:           "CL_COMMAND_GL_FENCE_SYNC_OBJECT_KHR",
	CommandAcquireVAAPIMediaSurfacesINTEL: "CL_COMMAND_ACQUIRE_VA_API_MEDIA_SURFACES_INTEL",
	CommandReleaseVAAPIMediaSurfacesINTEL: "CL_COMMAND_RELEASE_VA_API_MEDIA_SURFACES_INTEL",
	CommandAcquireDX9ObjectsINTEL:         "CL_COMMAND_ACQUIRE_DX9_OBJECTS_INTEL",
	CommandReleaseDX9ObjectsINTEL:         "CL_COMMAND_RELEASE_DX9_OBJECTS_INTEL",
	CommandMemfillINTEL:                   "CL_COMMAND_MEMFILL_INTEL",
	CommandMemcpyINTEL:                    "CL_COMMAND_MEMCPY_INTEL",
	CommandMigrateMemINTEL:                "CL_COMMAND_MIGRATEMEM_INTEL",
	CommandMemadviseINTEL:                 "CL_COMMAND_MEMADVISE_INTEL",
	CommandGenerateMipmapIMG:              "CL_COMMAND_GENERATE_MIPMAP_IMG",
	CommandSemaphoreWaitKHR:               "CL_COMMAND_SEMAPHORE_WAIT_KHR",
	CommandSemaphoreSignalKHR:             "CL_COMMAND_SEMAPHORE_SIGNAL_KHR",
	CommandAcquireExternalMemObjectsKHR:   "CL_COMMAND_ACQUIRE_EXTERNAL_MEM_OBJECTS_KHR",
	CommandReleaseExternalMemObjectsKHR:   "CL_COMMAND_RELEASE_EXTERNAL_MEM_OBJECTS_KHR",
	CommandCommandBufferKHR:               "CL_COMMAND_COMMAND_BUFFER_KHR",
}

// TerminateCapabilities is a set of things that can be ended early
// (cl_device_terminate_capability_khr).
type TerminateCapabilities uint64

// The values of [TerminateCapabilities].
const (
	DeviceTerminateCapabilityContextKHR TerminateCapabilities = 1 << 0 // CL_DEVICE_TERMINATE_CAPABILITY_CONTEXT_KHR
)

// String returns the C names of the bits, joined by " | ".
func (v TerminateCapabilities) String() string { return cval.BitNames(v, namesOfTerminateCapabilities) }

var namesOfTerminateCapabilities = map[TerminateCapabilities]string{
	DeviceTerminateCapabilityContextKHR: "CL_DEVICE_TERMINATE_CAPABILITY_CONTEXT_KHR",
}

// KernelClockCapabilities is a set of clocks
// (cl_device_kernel_clock_capabilities_khr).
type KernelClockCapabilities uint64

// The values of [KernelClockCapabilities].
const (
	DeviceKernelClockScopeDeviceKHR    KernelClockCapabilities = 1 << 0 // CL_DEVICE_KERNEL_CLOCK_SCOPE_DEVICE_KHR
	DeviceKernelClockScopeWorkGroupKHR KernelClockCapabilities = 1 << 1 // CL_DEVICE_KERNEL_CLOCK_SCOPE_WORK_GROUP_KHR
	DeviceKernelClockScopeSubGroupKHR  KernelClockCapabilities = 1 << 2 // CL_DEVICE_KERNEL_CLOCK_SCOPE_SUB_GROUP_KHR
)

// String returns the C names of the bits, joined by " | ".
func (v KernelClockCapabilities) String() string {
	return cval.BitNames(v, namesOfKernelClockCapabilities)
}

var namesOfKernelClockCapabilities = map[KernelClockCapabilities]string{
	DeviceKernelClockScopeDeviceKHR:    "CL_DEVICE_KERNEL_CLOCK_SCOPE_DEVICE_KHR",
	DeviceKernelClockScopeWorkGroupKHR: "CL_DEVICE_KERNEL_CLOCK_SCOPE_WORK_GROUP_KHR",
	DeviceKernelClockScopeSubGroupKHR:  "CL_DEVICE_KERNEL_CLOCK_SCOPE_SUB_GROUP_KHR",
}

// FPAtomicCapabilities is a set of atomic floating-point operations
// (cl_device_fp_atomic_capabilities_ext).
type FPAtomicCapabilities uint64

// The values of [FPAtomicCapabilities].
const (
	DeviceGlobalFPAtomicLoadStoreEXT FPAtomicCapabilities = 1 << 0  // CL_DEVICE_GLOBAL_FP_ATOMIC_LOAD_STORE_EXT
	DeviceGlobalFPAtomicAddEXT       FPAtomicCapabilities = 1 << 1  // CL_DEVICE_GLOBAL_FP_ATOMIC_ADD_EXT
	DeviceGlobalFPAtomicMinMaxEXT    FPAtomicCapabilities = 1 << 2  // CL_DEVICE_GLOBAL_FP_ATOMIC_MIN_MAX_EXT
	DeviceLocalFPAtomicLoadStoreEXT  FPAtomicCapabilities = 1 << 16 // CL_DEVICE_LOCAL_FP_ATOMIC_LOAD_STORE_EXT
	DeviceLocalFPAtomicAddEXT        FPAtomicCapabilities = 1 << 17 // CL_DEVICE_LOCAL_FP_ATOMIC_ADD_EXT
	DeviceLocalFPAtomicMinMaxEXT     FPAtomicCapabilities = 1 << 18 // CL_DEVICE_LOCAL_FP_ATOMIC_MIN_MAX_EXT
)

// String returns the C names of the bits, joined by " | ".
func (v FPAtomicCapabilities) String() string { return cval.BitNames(v, namesOfFPAtomicCapabilities) }

var namesOfFPAtomicCapabilities = map[FPAtomicCapabilities]string{
	DeviceGlobalFPAtomicLoadStoreEXT: "CL_DEVICE_GLOBAL_FP_ATOMIC_LOAD_STORE_EXT",
	DeviceGlobalFPAtomicAddEXT:       "CL_DEVICE_GLOBAL_FP_ATOMIC_ADD_EXT",
	DeviceGlobalFPAtomicMinMaxEXT:    "CL_DEVICE_GLOBAL_FP_ATOMIC_MIN_MAX_EXT",
	DeviceLocalFPAtomicLoadStoreEXT:  "CL_DEVICE_LOCAL_FP_ATOMIC_LOAD_STORE_EXT",
	DeviceLocalFPAtomicAddEXT:        "CL_DEVICE_LOCAL_FP_ATOMIC_ADD_EXT",
	DeviceLocalFPAtomicMinMaxEXT:     "CL_DEVICE_LOCAL_FP_ATOMIC_MIN_MAX_EXT",
}

// MemoryHandleType is a kind of handle to another API's memory
// (cl_external_memory_handle_type_khr).
type MemoryHandleType uint32

// The values of [MemoryHandleType].
const (
	ExternalMemoryHandleDMABufKHR                MemoryHandleType = 0x2067 // CL_EXTERNAL_MEMORY_HANDLE_DMA_BUF_KHR
	ExternalMemoryHandleOpaqueFDKHR              MemoryHandleType = 0x2060 // CL_EXTERNAL_MEMORY_HANDLE_OPAQUE_FD_KHR
	ExternalMemoryHandleOpaqueWin32KHR           MemoryHandleType = 0x2061 // CL_EXTERNAL_MEMORY_HANDLE_OPAQUE_WIN32_KHR
	ExternalMemoryHandleOpaqueWin32KMTKHR        MemoryHandleType = 0x2062 // CL_EXTERNAL_MEMORY_HANDLE_OPAQUE_WIN32_KMT_KHR
	ExternalMemoryHandleOpaqueWin32NameKHR       MemoryHandleType = 0x2069 // CL_EXTERNAL_MEMORY_HANDLE_OPAQUE_WIN32_NAME_KHR
	ExternalMemoryHandleAndroidHardwareBufferKHR MemoryHandleType = 0x2070 // CL_EXTERNAL_MEMORY_HANDLE_ANDROID_HARDWARE_BUFFER_KHR
)

// String returns the C name, or the number if it has none.
func (v MemoryHandleType) String() string { return cval.EnumName(v, namesOfMemoryHandleType) }

var namesOfMemoryHandleType = map[MemoryHandleType]string{
	ExternalMemoryHandleDMABufKHR:                "CL_EXTERNAL_MEMORY_HANDLE_DMA_BUF_KHR",
	ExternalMemoryHandleOpaqueFDKHR:              "CL_EXTERNAL_MEMORY_HANDLE_OPAQUE_FD_KHR",
	ExternalMemoryHandleOpaqueWin32KHR:           "CL_EXTERNAL_MEMORY_HANDLE_OPAQUE_WIN32_KHR",
	ExternalMemoryHandleOpaqueWin32KMTKHR:        "CL_EXTERNAL_MEMORY_HANDLE_OPAQUE_WIN32_KMT_KHR",
	ExternalMemoryHandleOpaqueWin32NameKHR:       "CL_EXTERNAL_MEMORY_HANDLE_OPAQUE_WIN32_NAME_KHR",
	ExternalMemoryHandleAndroidHardwareBufferKHR: "CL_EXTERNAL_MEMORY_HANDLE_ANDROID_HARDWARE_BUFFER_KHR",
}

// SemaphoreType is a kind of semaphore (cl_semaphore_type).
type SemaphoreType uint32

// The values of [SemaphoreType].
const (
	SemaphoreTypeBinaryKHR SemaphoreType = 1 // CL_SEMAPHORE_TYPE_BINARY_KHR
)

// String returns the C name, or the number if it has none.
func (v SemaphoreType) String() string { return cval.EnumName(v, namesOfSemaphoreType) }

var namesOfSemaphoreType = map[SemaphoreType]string{
	SemaphoreTypeBinaryKHR: "CL_SEMAPHORE_TYPE_BINARY_KHR",
}

// SemaphoreHandleType is a kind of handle to a shared semaphore
// (cl_external_semaphore_handle_type_khr).
type SemaphoreHandleType uint32

// The values of [SemaphoreHandleType].
const (
	SemaphoreHandleD3D12FenceKHR      SemaphoreHandleType = 0x2059 // CL_SEMAPHORE_HANDLE_D3D12_FENCE_KHR
	SemaphoreHandleOpaqueFDKHR        SemaphoreHandleType = 0x2055 // CL_SEMAPHORE_HANDLE_OPAQUE_FD_KHR
	SemaphoreHandleSyncFDKHR          SemaphoreHandleType = 0x2058 // CL_SEMAPHORE_HANDLE_SYNC_FD_KHR
	SemaphoreHandleOpaqueWin32KHR     SemaphoreHandleType = 0x2056 // CL_SEMAPHORE_HANDLE_OPAQUE_WIN32_KHR
	SemaphoreHandleOpaqueWin32KMTKHR  SemaphoreHandleType = 0x2057 // CL_SEMAPHORE_HANDLE_OPAQUE_WIN32_KMT_KHR
	SemaphoreHandleOpaqueWin32NameKHR SemaphoreHandleType = 0x2068 // CL_SEMAPHORE_HANDLE_OPAQUE_WIN32_NAME_KHR
)

// String returns the C name, or the number if it has none.
func (v SemaphoreHandleType) String() string { return cval.EnumName(v, namesOfSemaphoreHandleType) }

var namesOfSemaphoreHandleType = map[SemaphoreHandleType]string{
	SemaphoreHandleD3D12FenceKHR:      "CL_SEMAPHORE_HANDLE_D3D12_FENCE_KHR",
	SemaphoreHandleOpaqueFDKHR:        "CL_SEMAPHORE_HANDLE_OPAQUE_FD_KHR",
	SemaphoreHandleSyncFDKHR:          "CL_SEMAPHORE_HANDLE_SYNC_FD_KHR",
	SemaphoreHandleOpaqueWin32KHR:     "CL_SEMAPHORE_HANDLE_OPAQUE_WIN32_KHR",
	SemaphoreHandleOpaqueWin32KMTKHR:  "CL_SEMAPHORE_HANDLE_OPAQUE_WIN32_KMT_KHR",
	SemaphoreHandleOpaqueWin32NameKHR: "CL_SEMAPHORE_HANDLE_OPAQUE_WIN32_NAME_KHR",
}

// CommandBufferCapabilities is a set of features of a device's command buffers
// (cl_device_command_buffer_capabilities_khr).
type CommandBufferCapabilities uint64

// The values of [CommandBufferCapabilities].
const (
	CommandBufferCapabilityKernelPrintfKHR      CommandBufferCapabilities = 1 << 0 // CL_COMMAND_BUFFER_CAPABILITY_KERNEL_PRINTF_KHR
	CommandBufferCapabilityDeviceSideEnqueueKHR CommandBufferCapabilities = 1 << 1 // CL_COMMAND_BUFFER_CAPABILITY_DEVICE_SIDE_ENQUEUE_KHR
	CommandBufferCapabilitySimultaneousUseKHR   CommandBufferCapabilities = 1 << 2 // CL_COMMAND_BUFFER_CAPABILITY_SIMULTANEOUS_USE_KHR
	CommandBufferCapabilityMultipleQueueKHR     CommandBufferCapabilities = 1 << 4 // CL_COMMAND_BUFFER_CAPABILITY_MULTIPLE_QUEUE_KHR
)

// String returns the C names of the bits, joined by " | ".
func (v CommandBufferCapabilities) String() string {
	return cval.BitNames(v, namesOfCommandBufferCapabilities)
}

var namesOfCommandBufferCapabilities = map[CommandBufferCapabilities]string{
	CommandBufferCapabilityKernelPrintfKHR:      "CL_COMMAND_BUFFER_CAPABILITY_KERNEL_PRINTF_KHR",
	CommandBufferCapabilityDeviceSideEnqueueKHR: "CL_COMMAND_BUFFER_CAPABILITY_DEVICE_SIDE_ENQUEUE_KHR",
	CommandBufferCapabilitySimultaneousUseKHR:   "CL_COMMAND_BUFFER_CAPABILITY_SIMULTANEOUS_USE_KHR",
	CommandBufferCapabilityMultipleQueueKHR:     "CL_COMMAND_BUFFER_CAPABILITY_MULTIPLE_QUEUE_KHR",
}

// PlatformCommandBufferCapabilities is a set of features of command buffers
// across devices (cl_platform_command_buffer_capabilities_khr).
type PlatformCommandBufferCapabilities uint64

// The values of [PlatformCommandBufferCapabilities].
const (
	CommandBufferPlatformUniversalSyncKHR  PlatformCommandBufferCapabilities = 1 << 0 // CL_COMMAND_BUFFER_PLATFORM_UNIVERSAL_SYNC_KHR
	CommandBufferPlatformRemapQueuesKHR    PlatformCommandBufferCapabilities = 1 << 1 // CL_COMMAND_BUFFER_PLATFORM_REMAP_QUEUES_KHR
	CommandBufferPlatformAutomaticRemapKHR PlatformCommandBufferCapabilities = 1 << 2 // CL_COMMAND_BUFFER_PLATFORM_AUTOMATIC_REMAP_KHR
)

// String returns the C names of the bits, joined by " | ".
func (v PlatformCommandBufferCapabilities) String() string {
	return cval.BitNames(v, namesOfPlatformCommandBufferCapabilities)
}

var namesOfPlatformCommandBufferCapabilities = map[PlatformCommandBufferCapabilities]string{
	CommandBufferPlatformUniversalSyncKHR:  "CL_COMMAND_BUFFER_PLATFORM_UNIVERSAL_SYNC_KHR",
	CommandBufferPlatformRemapQueuesKHR:    "CL_COMMAND_BUFFER_PLATFORM_REMAP_QUEUES_KHR",
	CommandBufferPlatformAutomaticRemapKHR: "CL_COMMAND_BUFFER_PLATFORM_AUTOMATIC_REMAP_KHR",
}

// MutableDispatchFields is a set of parts of a recorded launch
// (cl_mutable_dispatch_fields_khr).
type MutableDispatchFields uint64

// The values of [MutableDispatchFields].
const (
	MutableDispatchGlobalOffsetKHR MutableDispatchFields = 1 << 0 // CL_MUTABLE_DISPATCH_GLOBAL_OFFSET_KHR
	MutableDispatchGlobalSizeKHR   MutableDispatchFields = 1 << 1 // CL_MUTABLE_DISPATCH_GLOBAL_SIZE_KHR
	MutableDispatchLocalSizeKHR    MutableDispatchFields = 1 << 2 // CL_MUTABLE_DISPATCH_LOCAL_SIZE_KHR
	MutableDispatchArgumentsKHR    MutableDispatchFields = 1 << 3 // CL_MUTABLE_DISPATCH_ARGUMENTS_KHR
	MutableDispatchExecInfoKHR     MutableDispatchFields = 1 << 4 // CL_MUTABLE_DISPATCH_EXEC_INFO_KHR
)

// String returns the C names of the bits, joined by " | ".
func (v MutableDispatchFields) String() string { return cval.BitNames(v, namesOfMutableDispatchFields) }

var namesOfMutableDispatchFields = map[MutableDispatchFields]string{
	MutableDispatchGlobalOffsetKHR: "CL_MUTABLE_DISPATCH_GLOBAL_OFFSET_KHR",
	MutableDispatchGlobalSizeKHR:   "CL_MUTABLE_DISPATCH_GLOBAL_SIZE_KHR",
	MutableDispatchLocalSizeKHR:    "CL_MUTABLE_DISPATCH_LOCAL_SIZE_KHR",
	MutableDispatchArgumentsKHR:    "CL_MUTABLE_DISPATCH_ARGUMENTS_KHR",
	MutableDispatchExecInfoKHR:     "CL_MUTABLE_DISPATCH_EXEC_INFO_KHR",
}

// UnifiedSVMCapabilities is the set of features of one kind of SVM
// (cl_svm_capabilities_khr).
type UnifiedSVMCapabilities uint64

// The values of [UnifiedSVMCapabilities].
const (
	SVMCapabilitySingleAddressSpaceKHR     UnifiedSVMCapabilities = 1 << 0  // CL_SVM_CAPABILITY_SINGLE_ADDRESS_SPACE_KHR
	SVMCapabilitySystemAllocatedKHR        UnifiedSVMCapabilities = 1 << 1  // CL_SVM_CAPABILITY_SYSTEM_ALLOCATED_KHR
	SVMCapabilityDeviceOwnedKHR            UnifiedSVMCapabilities = 1 << 2  // CL_SVM_CAPABILITY_DEVICE_OWNED_KHR
	SVMCapabilityDeviceUnassociatedKHR     UnifiedSVMCapabilities = 1 << 3  // CL_SVM_CAPABILITY_DEVICE_UNASSOCIATED_KHR
	SVMCapabilityContextAccessKHR          UnifiedSVMCapabilities = 1 << 4  // CL_SVM_CAPABILITY_CONTEXT_ACCESS_KHR
	SVMCapabilityHostOwnedKHR              UnifiedSVMCapabilities = 1 << 5  // CL_SVM_CAPABILITY_HOST_OWNED_KHR
	SVMCapabilityHostReadKHR               UnifiedSVMCapabilities = 1 << 6  // CL_SVM_CAPABILITY_HOST_READ_KHR
	SVMCapabilityHostWriteKHR              UnifiedSVMCapabilities = 1 << 7  // CL_SVM_CAPABILITY_HOST_WRITE_KHR
	SVMCapabilityHostMapKHR                UnifiedSVMCapabilities = 1 << 8  // CL_SVM_CAPABILITY_HOST_MAP_KHR
	SVMCapabilityDeviceReadKHR             UnifiedSVMCapabilities = 1 << 9  // CL_SVM_CAPABILITY_DEVICE_READ_KHR
	SVMCapabilityDeviceWriteKHR            UnifiedSVMCapabilities = 1 << 10 // CL_SVM_CAPABILITY_DEVICE_WRITE_KHR
	SVMCapabilityDeviceAtomicAccessKHR     UnifiedSVMCapabilities = 1 << 11 // CL_SVM_CAPABILITY_DEVICE_ATOMIC_ACCESS_KHR
	SVMCapabilityConcurrentAccessKHR       UnifiedSVMCapabilities = 1 << 12 // CL_SVM_CAPABILITY_CONCURRENT_ACCESS_KHR
	SVMCapabilityConcurrentAtomicAccessKHR UnifiedSVMCapabilities = 1 << 13 // CL_SVM_CAPABILITY_CONCURRENT_ATOMIC_ACCESS_KHR
	SVMCapabilityIndirectAccessKHR         UnifiedSVMCapabilities = 1 << 14 // CL_SVM_CAPABILITY_INDIRECT_ACCESS_KHR
)

// String returns the C names of the bits, joined by " | ".
func (v UnifiedSVMCapabilities) String() string {
	return cval.BitNames(v, namesOfUnifiedSVMCapabilities)
}

var namesOfUnifiedSVMCapabilities = map[UnifiedSVMCapabilities]string{
	SVMCapabilitySingleAddressSpaceKHR:     "CL_SVM_CAPABILITY_SINGLE_ADDRESS_SPACE_KHR",
	SVMCapabilitySystemAllocatedKHR:        "CL_SVM_CAPABILITY_SYSTEM_ALLOCATED_KHR",
	SVMCapabilityDeviceOwnedKHR:            "CL_SVM_CAPABILITY_DEVICE_OWNED_KHR",
	SVMCapabilityDeviceUnassociatedKHR:     "CL_SVM_CAPABILITY_DEVICE_UNASSOCIATED_KHR",
	SVMCapabilityContextAccessKHR:          "CL_SVM_CAPABILITY_CONTEXT_ACCESS_KHR",
	SVMCapabilityHostOwnedKHR:              "CL_SVM_CAPABILITY_HOST_OWNED_KHR",
	SVMCapabilityHostReadKHR:               "CL_SVM_CAPABILITY_HOST_READ_KHR",
	SVMCapabilityHostWriteKHR:              "CL_SVM_CAPABILITY_HOST_WRITE_KHR",
	SVMCapabilityHostMapKHR:                "CL_SVM_CAPABILITY_HOST_MAP_KHR",
	SVMCapabilityDeviceReadKHR:             "CL_SVM_CAPABILITY_DEVICE_READ_KHR",
	SVMCapabilityDeviceWriteKHR:            "CL_SVM_CAPABILITY_DEVICE_WRITE_KHR",
	SVMCapabilityDeviceAtomicAccessKHR:     "CL_SVM_CAPABILITY_DEVICE_ATOMIC_ACCESS_KHR",
	SVMCapabilityConcurrentAccessKHR:       "CL_SVM_CAPABILITY_CONCURRENT_ACCESS_KHR",
	SVMCapabilityConcurrentAtomicAccessKHR: "CL_SVM_CAPABILITY_CONCURRENT_ATOMIC_ACCESS_KHR",
	SVMCapabilityIndirectAccessKHR:         "CL_SVM_CAPABILITY_INDIRECT_ACCESS_KHR",
}

// FeaturesINTEL is a set of optional instructions
// (cl_device_feature_capabilities_intel).
type FeaturesINTEL uint64

// The values of [FeaturesINTEL].
const (
	DeviceFeatureFlagDP4AINTEL FeaturesINTEL = 1 << 0 // CL_DEVICE_FEATURE_FLAG_DP4A_INTEL
	DeviceFeatureFlagDPASINTEL FeaturesINTEL = 1 << 1 // CL_DEVICE_FEATURE_FLAG_DPAS_INTEL
)

// String returns the C names of the bits, joined by " | ".
func (v FeaturesINTEL) String() string { return cval.BitNames(v, namesOfFeaturesINTEL) }

var namesOfFeaturesINTEL = map[FeaturesINTEL]string{
	DeviceFeatureFlagDP4AINTEL: "CL_DEVICE_FEATURE_FLAG_DP4A_INTEL",
	DeviceFeatureFlagDPASINTEL: "CL_DEVICE_FEATURE_FLAG_DPAS_INTEL",
}

// USMCapabilitiesINTEL is a set of ways to access unified shared memory
// (cl_unified_shared_memory_capabilities_intel).
type USMCapabilitiesINTEL uint64

// The values of [USMCapabilitiesINTEL].
const (
	UnifiedSharedMemoryAccessINTEL                 USMCapabilitiesINTEL = 1 << 0 // CL_UNIFIED_SHARED_MEMORY_ACCESS_INTEL
	UnifiedSharedMemoryAtomicAccessINTEL           USMCapabilitiesINTEL = 1 << 1 // CL_UNIFIED_SHARED_MEMORY_ATOMIC_ACCESS_INTEL
	UnifiedSharedMemoryConcurrentAccessINTEL       USMCapabilitiesINTEL = 1 << 2 // CL_UNIFIED_SHARED_MEMORY_CONCURRENT_ACCESS_INTEL
	UnifiedSharedMemoryConcurrentAtomicAccessINTEL USMCapabilitiesINTEL = 1 << 3 // CL_UNIFIED_SHARED_MEMORY_CONCURRENT_ATOMIC_ACCESS_INTEL
)

// String returns the C names of the bits, joined by " | ".
func (v USMCapabilitiesINTEL) String() string { return cval.BitNames(v, namesOfUSMCapabilitiesINTEL) }

var namesOfUSMCapabilitiesINTEL = map[USMCapabilitiesINTEL]string{
	UnifiedSharedMemoryAccessINTEL:                 "CL_UNIFIED_SHARED_MEMORY_ACCESS_INTEL",
	UnifiedSharedMemoryAtomicAccessINTEL:           "CL_UNIFIED_SHARED_MEMORY_ATOMIC_ACCESS_INTEL",
	UnifiedSharedMemoryConcurrentAccessINTEL:       "CL_UNIFIED_SHARED_MEMORY_CONCURRENT_ACCESS_INTEL",
	UnifiedSharedMemoryConcurrentAtomicAccessINTEL: "CL_UNIFIED_SHARED_MEMORY_CONCURRENT_ATOMIC_ACCESS_INTEL",
}

// QueueCapabilitiesINTEL is the set of commands that a queue family runs, or 0
// for all (cl_command_queue_capabilities_intel).
type QueueCapabilitiesINTEL uint64

// The values of [QueueCapabilitiesINTEL].
const (
	QueueDefaultCapabilitiesINTEL                QueueCapabilitiesINTEL = 0       // CL_QUEUE_DEFAULT_CAPABILITIES_INTEL
	QueueCapabilityCreateSingleQueueEventsINTEL  QueueCapabilitiesINTEL = 1 << 0  // CL_QUEUE_CAPABILITY_CREATE_SINGLE_QUEUE_EVENTS_INTEL
	QueueCapabilityCreateCrossQueueEventsINTEL   QueueCapabilitiesINTEL = 1 << 1  // CL_QUEUE_CAPABILITY_CREATE_CROSS_QUEUE_EVENTS_INTEL
	QueueCapabilitySingleQueueEventWaitListINTEL QueueCapabilitiesINTEL = 1 << 2  // CL_QUEUE_CAPABILITY_SINGLE_QUEUE_EVENT_WAIT_LIST_INTEL
	QueueCapabilityCrossQueueEventWaitListINTEL  QueueCapabilitiesINTEL = 1 << 3  // CL_QUEUE_CAPABILITY_CROSS_QUEUE_EVENT_WAIT_LIST_INTEL
	QueueCapabilityTransferBufferINTEL           QueueCapabilitiesINTEL = 1 << 8  // CL_QUEUE_CAPABILITY_TRANSFER_BUFFER_INTEL
	QueueCapabilityTransferBufferRectINTEL       QueueCapabilitiesINTEL = 1 << 9  // CL_QUEUE_CAPABILITY_TRANSFER_BUFFER_RECT_INTEL
	QueueCapabilityMapBufferINTEL                QueueCapabilitiesINTEL = 1 << 10 // CL_QUEUE_CAPABILITY_MAP_BUFFER_INTEL
	QueueCapabilityFillBufferINTEL               QueueCapabilitiesINTEL = 1 << 11 // CL_QUEUE_CAPABILITY_FILL_BUFFER_INTEL
	QueueCapabilityTransferImageINTEL            QueueCapabilitiesINTEL = 1 << 12 // CL_QUEUE_CAPABILITY_TRANSFER_IMAGE_INTEL
	QueueCapabilityMapImageINTEL                 QueueCapabilitiesINTEL = 1 << 13 // CL_QUEUE_CAPABILITY_MAP_IMAGE_INTEL
	QueueCapabilityFillImageINTEL                QueueCapabilitiesINTEL = 1 << 14 // CL_QUEUE_CAPABILITY_FILL_IMAGE_INTEL
	QueueCapabilityTransferBufferImageINTEL      QueueCapabilitiesINTEL = 1 << 15 // CL_QUEUE_CAPABILITY_TRANSFER_BUFFER_IMAGE_INTEL
	QueueCapabilityTransferImageBufferINTEL      QueueCapabilitiesINTEL = 1 << 16 // CL_QUEUE_CAPABILITY_TRANSFER_IMAGE_BUFFER_INTEL
	QueueCapabilityMarkerINTEL                   QueueCapabilitiesINTEL = 1 << 24 // CL_QUEUE_CAPABILITY_MARKER_INTEL
	QueueCapabilityBarrierINTEL                  QueueCapabilitiesINTEL = 1 << 25 // CL_QUEUE_CAPABILITY_BARRIER_INTEL
	QueueCapabilityKernelINTEL                   QueueCapabilitiesINTEL = 1 << 26 // CL_QUEUE_CAPABILITY_KERNEL_INTEL
)

// String returns the C names of the bits, joined by " | ".
func (v QueueCapabilitiesINTEL) String() string {
	return cval.BitNames(v, namesOfQueueCapabilitiesINTEL)
}

var namesOfQueueCapabilitiesINTEL = map[QueueCapabilitiesINTEL]string{
	QueueDefaultCapabilitiesINTEL:                "CL_QUEUE_DEFAULT_CAPABILITIES_INTEL",
	QueueCapabilityCreateSingleQueueEventsINTEL:  "CL_QUEUE_CAPABILITY_CREATE_SINGLE_QUEUE_EVENTS_INTEL",
	QueueCapabilityCreateCrossQueueEventsINTEL:   "CL_QUEUE_CAPABILITY_CREATE_CROSS_QUEUE_EVENTS_INTEL",
	QueueCapabilitySingleQueueEventWaitListINTEL: "CL_QUEUE_CAPABILITY_SINGLE_QUEUE_EVENT_WAIT_LIST_INTEL",
	QueueCapabilityCrossQueueEventWaitListINTEL:  "CL_QUEUE_CAPABILITY_CROSS_QUEUE_EVENT_WAIT_LIST_INTEL",
	QueueCapabilityTransferBufferINTEL:           "CL_QUEUE_CAPABILITY_TRANSFER_BUFFER_INTEL",
	QueueCapabilityTransferBufferRectINTEL:       "CL_QUEUE_CAPABILITY_TRANSFER_BUFFER_RECT_INTEL",
	QueueCapabilityMapBufferINTEL:                "CL_QUEUE_CAPABILITY_MAP_BUFFER_INTEL",
	QueueCapabilityFillBufferINTEL:               "CL_QUEUE_CAPABILITY_FILL_BUFFER_INTEL",
	QueueCapabilityTransferImageINTEL:            "CL_QUEUE_CAPABILITY_TRANSFER_IMAGE_INTEL",
	QueueCapabilityMapImageINTEL:                 "CL_QUEUE_CAPABILITY_MAP_IMAGE_INTEL",
	QueueCapabilityFillImageINTEL:                "CL_QUEUE_CAPABILITY_FILL_IMAGE_INTEL",
	QueueCapabilityTransferBufferImageINTEL:      "CL_QUEUE_CAPABILITY_TRANSFER_BUFFER_IMAGE_INTEL",
	QueueCapabilityTransferImageBufferINTEL:      "CL_QUEUE_CAPABILITY_TRANSFER_IMAGE_BUFFER_INTEL",
	QueueCapabilityMarkerINTEL:                   "CL_QUEUE_CAPABILITY_MARKER_INTEL",
	QueueCapabilityBarrierINTEL:                  "CL_QUEUE_CAPABILITY_BARRIER_INTEL",
	QueueCapabilityKernelINTEL:                   "CL_QUEUE_CAPABILITY_KERNEL_INTEL",
}
