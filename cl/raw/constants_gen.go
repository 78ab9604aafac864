// Code generated from the Khronos OpenCL registry by `make generate`. DO NOT EDIT.

package raw

// The registry's group Constants.
const (
	CHAR_BIT        = 8                                         // CL_CHAR_BIT, OpenCL 1.0
	SCHAR_MAX       = 127                                       // CL_SCHAR_MAX, OpenCL 1.0
	SCHAR_MIN       = (-127 - 1)                                // CL_SCHAR_MIN, OpenCL 1.0
	CHAR_MAX        = SCHAR_MAX                                 // CL_CHAR_MAX, OpenCL 1.0
	CHAR_MIN        = SCHAR_MIN                                 // CL_CHAR_MIN, OpenCL 1.0
	UCHAR_MAX       = 255                                       // CL_UCHAR_MAX, OpenCL 1.0
	SHRT_MAX        = 32767                                     // CL_SHRT_MAX, OpenCL 1.0
	SHRT_MIN        = (-32767 - 1)                              // CL_SHRT_MIN, OpenCL 1.0
	USHRT_MAX       = 65535                                     // CL_USHRT_MAX, OpenCL 1.0
	INT_MAX         = 2147483647                                // CL_INT_MAX, OpenCL 1.0
	INT_MIN         = (-2147483647 - 1)                         // CL_INT_MIN, OpenCL 1.0
	UINT_MAX        = 0xffffffff                                // CL_UINT_MAX, OpenCL 1.0
	LONG_MAX        = (0x7FFFFFFFFFFFFFFF)                      // CL_LONG_MAX, OpenCL 1.0
	LONG_MIN        = (-0x7FFFFFFFFFFFFFFF - 1)                 // CL_LONG_MIN, OpenCL 1.0
	ULONG_MAX       = (0xFFFFFFFFFFFFFFFF)                      // CL_ULONG_MAX, OpenCL 1.0
	FLT_DIG         = 6                                         // CL_FLT_DIG, OpenCL 1.0
	FLT_MANT_DIG    = 24                                        // CL_FLT_MANT_DIG, OpenCL 1.0
	FLT_MAX_10_EXP  = +38                                       // CL_FLT_MAX_10_EXP, OpenCL 1.0
	FLT_MAX_EXP     = +128                                      // CL_FLT_MAX_EXP, OpenCL 1.0
	FLT_MIN_10_EXP  = -37                                       // CL_FLT_MIN_10_EXP, OpenCL 1.0
	FLT_MIN_EXP     = -125                                      // CL_FLT_MIN_EXP, OpenCL 1.0
	FLT_RADIX       = 2                                         // CL_FLT_RADIX, OpenCL 1.0
	FLT_MAX         = 340282346638528859811704183484516925440.0 // CL_FLT_MAX, OpenCL 1.0
	FLT_MIN         = 1.175494350822287507969e-38               // CL_FLT_MIN, OpenCL 1.0
	FLT_EPSILON     = 1.1920928955078125e-7                     // CL_FLT_EPSILON, OpenCL 1.0
	HALF_DIG        = 3                                         // CL_HALF_DIG
	HALF_MANT_DIG   = 11                                        // CL_HALF_MANT_DIG
	HALF_MAX_10_EXP = +4                                        // CL_HALF_MAX_10_EXP
	HALF_MAX_EXP    = +16                                       // CL_HALF_MAX_EXP
	HALF_MIN_10_EXP = -4                                        // CL_HALF_MIN_10_EXP
	HALF_MIN_EXP    = -13                                       // CL_HALF_MIN_EXP
	HALF_RADIX      = 2                                         // CL_HALF_RADIX
	HALF_MAX        = 65504.0                                   // CL_HALF_MAX
	HALF_MIN        = 6.103515625e-05                           // CL_HALF_MIN
	HALF_EPSILON    = 9.765625e-04                              // CL_HALF_EPSILON
	DBL_DIG         = 15                                        // CL_DBL_DIG, OpenCL 1.0
	DBL_MANT_DIG    = 53                                        // CL_DBL_MANT_DIG, OpenCL 1.0
	DBL_MAX_10_EXP  = +308                                      // CL_DBL_MAX_10_EXP, OpenCL 1.0
	DBL_MAX_EXP     = +1024                                     // CL_DBL_MAX_EXP, OpenCL 1.0
	DBL_MIN_10_EXP  = -307                                      // CL_DBL_MIN_10_EXP, OpenCL 1.0
	DBL_MIN_EXP     = -1021                                     // CL_DBL_MIN_EXP, OpenCL 1.0
	DBL_RADIX       = 2                                         // CL_DBL_RADIX, OpenCL 1.0
	DBL_MAX         = 1.7976931348623158e+308                   // CL_DBL_MAX, OpenCL 1.0
	DBL_MIN         = 2.225073858507201383090e-308              // CL_DBL_MIN, OpenCL 1.0
	DBL_EPSILON     = 2.220446049250313080847e-16               // CL_DBL_EPSILON, OpenCL 1.0
	M_E             = 2.7182818284590452354                     // CL_M_E, OpenCL 1.0
	M_LOG2E         = 1.4426950408889634074                     // CL_M_LOG2E, OpenCL 1.0
	M_LOG10E        = 0.43429448190325182765                    // CL_M_LOG10E, OpenCL 1.0
	M_LN2           = 0.69314718055994530942                    // CL_M_LN2, OpenCL 1.0
	M_LN10          = 2.30258509299404568402                    // CL_M_LN10, OpenCL 1.0
	M_PI            = 3.14159265358979323846                    // CL_M_PI, OpenCL 1.0
	M_PI_2          = 1.57079632679489661923                    // CL_M_PI_2, OpenCL 1.0
	M_PI_4          = 0.78539816339744830962                    // CL_M_PI_4, OpenCL 1.0
	M_1_PI          = 0.31830988618379067154                    // CL_M_1_PI, OpenCL 1.0
	M_2_PI          = 0.63661977236758134308                    // CL_M_2_PI, OpenCL 1.0
	M_2_SQRTPI      = 1.12837916709551257390                    // CL_M_2_SQRTPI, OpenCL 1.0
	M_SQRT2         = 1.41421356237309504880                    // CL_M_SQRT2, OpenCL 1.0
	M_SQRT1_2       = 0.70710678118654752440                    // CL_M_SQRT1_2, OpenCL 1.0
	M_E_F           = 2.718281828                               // CL_M_E_F, OpenCL 1.0
	M_LOG2E_F       = 1.442695041                               // CL_M_LOG2E_F, OpenCL 1.0
	M_LOG10E_F      = 0.434294482                               // CL_M_LOG10E_F, OpenCL 1.0
	M_LN2_F         = 0.693147181                               // CL_M_LN2_F, OpenCL 1.0
	M_LN10_F        = 2.302585093                               // CL_M_LN10_F, OpenCL 1.0
	M_PI_F          = 3.141592654                               // CL_M_PI_F, OpenCL 1.0
	M_PI_2_F        = 1.570796327                               // CL_M_PI_2_F, OpenCL 1.0
	M_PI_4_F        = 0.785398163                               // CL_M_PI_4_F, OpenCL 1.0
	M_1_PI_F        = 0.318309886                               // CL_M_1_PI_F, OpenCL 1.0
	M_2_PI_F        = 0.636619772                               // CL_M_2_PI_F, OpenCL 1.0
	M_2_SQRTPI_F    = 1.128379167                               // CL_M_2_SQRTPI_F, OpenCL 1.0
	M_SQRT2_F       = 1.414213562                               // CL_M_SQRT2_F, OpenCL 1.0
	M_SQRT1_2_F     = 0.707106781                               // CL_M_SQRT1_2_F, OpenCL 1.0
	MAXFLOAT        = FLT_MAX                                   // CL_MAXFLOAT, OpenCL 1.0
)

// The registry's group Constants.Versioning.
const (
	VERSION_MAJOR_BITS         = 10 // CL_VERSION_MAJOR_BITS, OpenCL 3.0
	VERSION_MINOR_BITS         = 10 // CL_VERSION_MINOR_BITS, OpenCL 3.0
	VERSION_PATCH_BITS         = 12 // CL_VERSION_PATCH_BITS, OpenCL 3.0
	NAME_VERSION_MAX_NAME_SIZE = 64 // CL_NAME_VERSION_MAX_NAME_SIZE, OpenCL 3.0
)

// The registry's group Constants.cl_khr_extended_versioning.
const (
	VERSION_MAJOR_BITS_KHR         = 10 // CL_VERSION_MAJOR_BITS_KHR, cl_khr_extended_versioning
	VERSION_MINOR_BITS_KHR         = 10 // CL_VERSION_MINOR_BITS_KHR, cl_khr_extended_versioning
	VERSION_PATCH_BITS_KHR         = 12 // CL_VERSION_PATCH_BITS_KHR, cl_khr_extended_versioning
	NAME_VERSION_MAX_NAME_SIZE_KHR = 64 // CL_NAME_VERSION_MAX_NAME_SIZE_KHR, cl_khr_extended_versioning
)

// The registry's group Constants.uuid.
const (
	UUID_SIZE = 16 // CL_UUID_SIZE, OpenCL 3.1
	LUID_SIZE = 8  // CL_LUID_SIZE, OpenCL 3.1
)

// The registry's group Constants.cl_khr_device_uuid.
const (
	UUID_SIZE_KHR = 16 // CL_UUID_SIZE_KHR, cl_khr_device_uuid
	LUID_SIZE_KHR = 8  // CL_LUID_SIZE_KHR, cl_khr_device_uuid
)

// The registry's group Constants.cl_arm_import_memory.
const (
	IMPORT_MEMORY_WHOLE_ALLOCATION_ARM = 1<<64 - 1 // CL_IMPORT_MEMORY_WHOLE_ALLOCATION_ARM, cl_arm_import_memory_android_hardware_buffer
)

// The registry's group Constants.cl_intel_command_queue_families.
const (
	QUEUE_FAMILY_MAX_NAME_SIZE_INTEL = 64 // CL_QUEUE_FAMILY_MAX_NAME_SIZE_INTEL, cl_intel_command_queue_families
	QUEUE_DEFAULT_CAPABILITIES_INTEL = 0  // CL_QUEUE_DEFAULT_CAPABILITIES_INTEL, cl_intel_command_queue_families
)

// The registry's group Constants.cl_loader_layers.
const (
	LAYER_API_VERSION_100     = 100 // CL_LAYER_API_VERSION_100, cl_loader_layers
	LAYER_PROPERTIES_LIST_END = (0) // CL_LAYER_PROPERTIES_LIST_END, cl_loader_layers
)

// The registry's group ErrorCodes.0.
const (
	SUCCESS                                   = 0   // CL_SUCCESS, OpenCL 1.0
	DEVICE_NOT_FOUND                          = -1  // CL_DEVICE_NOT_FOUND, OpenCL 1.0
	DEVICE_NOT_AVAILABLE                      = -2  // CL_DEVICE_NOT_AVAILABLE, OpenCL 1.0
	COMPILER_NOT_AVAILABLE                    = -3  // CL_COMPILER_NOT_AVAILABLE, OpenCL 1.0
	MEM_OBJECT_ALLOCATION_FAILURE             = -4  // CL_MEM_OBJECT_ALLOCATION_FAILURE, OpenCL 1.0
	OUT_OF_RESOURCES                          = -5  // CL_OUT_OF_RESOURCES, OpenCL 1.0
	OUT_OF_HOST_MEMORY                        = -6  // CL_OUT_OF_HOST_MEMORY, OpenCL 1.0
	PROFILING_INFO_NOT_AVAILABLE              = -7  // CL_PROFILING_INFO_NOT_AVAILABLE, OpenCL 1.0
	MEM_COPY_OVERLAP                          = -8  // CL_MEM_COPY_OVERLAP, OpenCL 1.0
	IMAGE_FORMAT_MISMATCH                     = -9  // CL_IMAGE_FORMAT_MISMATCH, OpenCL 1.0
	IMAGE_FORMAT_NOT_SUPPORTED                = -10 // CL_IMAGE_FORMAT_NOT_SUPPORTED, OpenCL 1.0
	BUILD_PROGRAM_FAILURE                     = -11 // CL_BUILD_PROGRAM_FAILURE, OpenCL 1.0
	MAP_FAILURE                               = -12 // CL_MAP_FAILURE, OpenCL 1.0
	MISALIGNED_SUB_BUFFER_OFFSET              = -13 // CL_MISALIGNED_SUB_BUFFER_OFFSET, OpenCL 1.1
	EXEC_STATUS_ERROR_FOR_EVENTS_IN_WAIT_LIST = -14 // CL_EXEC_STATUS_ERROR_FOR_EVENTS_IN_WAIT_LIST, OpenCL 1.1
	COMPILE_PROGRAM_FAILURE                   = -15 // CL_COMPILE_PROGRAM_FAILURE, OpenCL 1.2
	LINKER_NOT_AVAILABLE                      = -16 // CL_LINKER_NOT_AVAILABLE, OpenCL 1.2
	LINK_PROGRAM_FAILURE                      = -17 // CL_LINK_PROGRAM_FAILURE, OpenCL 1.2
	DEVICE_PARTITION_FAILED                   = -18 // CL_DEVICE_PARTITION_FAILED, OpenCL 1.2
	KERNEL_ARG_INFO_NOT_AVAILABLE             = -19 // CL_KERNEL_ARG_INFO_NOT_AVAILABLE, OpenCL 1.2
	INVALID_VALUE                             = -30 // CL_INVALID_VALUE, OpenCL 1.0
	INVALID_DEVICE_TYPE                       = -31 // CL_INVALID_DEVICE_TYPE, OpenCL 1.0
	INVALID_PLATFORM                          = -32 // CL_INVALID_PLATFORM, OpenCL 1.0
	INVALID_DEVICE                            = -33 // CL_INVALID_DEVICE, OpenCL 1.0
	INVALID_CONTEXT                           = -34 // CL_INVALID_CONTEXT, OpenCL 1.0
	INVALID_QUEUE_PROPERTIES                  = -35 // CL_INVALID_QUEUE_PROPERTIES, OpenCL 1.0
	INVALID_COMMAND_QUEUE                     = -36 // CL_INVALID_COMMAND_QUEUE, OpenCL 1.0
	INVALID_HOST_PTR                          = -37 // CL_INVALID_HOST_PTR, OpenCL 1.0
	INVALID_MEM_OBJECT                        = -38 // CL_INVALID_MEM_OBJECT, OpenCL 1.0
	INVALID_IMAGE_FORMAT_DESCRIPTOR           = -39 // CL_INVALID_IMAGE_FORMAT_DESCRIPTOR, OpenCL 1.0
	INVALID_IMAGE_SIZE                        = -40 // CL_INVALID_IMAGE_SIZE, OpenCL 1.0
	INVALID_SAMPLER                           = -41 // CL_INVALID_SAMPLER, OpenCL 1.0
	INVALID_BINARY                            = -42 // CL_INVALID_BINARY, OpenCL 1.0
	INVALID_BUILD_OPTIONS                     = -43 // CL_INVALID_BUILD_OPTIONS, OpenCL 1.0
	INVALID_PROGRAM                           = -44 // CL_INVALID_PROGRAM, OpenCL 1.0
	INVALID_PROGRAM_EXECUTABLE                = -45 // CL_INVALID_PROGRAM_EXECUTABLE, OpenCL 1.0
	INVALID_KERNEL_NAME                       = -46 // CL_INVALID_KERNEL_NAME, OpenCL 1.0
	INVALID_KERNEL_DEFINITION                 = -47 // CL_INVALID_KERNEL_DEFINITION, OpenCL 1.0
	INVALID_KERNEL                            = -48 // CL_INVALID_KERNEL, OpenCL 1.0
	INVALID_ARG_INDEX                         = -49 // CL_INVALID_ARG_INDEX, OpenCL 1.0
	INVALID_ARG_VALUE                         = -50 // CL_INVALID_ARG_VALUE, OpenCL 1.0
	INVALID_ARG_SIZE                          = -51 // CL_INVALID_ARG_SIZE, OpenCL 1.0
	INVALID_KERNEL_ARGS                       = -52 // CL_INVALID_KERNEL_ARGS, OpenCL 1.0
	INVALID_WORK_DIMENSION                    = -53 // CL_INVALID_WORK_DIMENSION, OpenCL 1.0
	INVALID_WORK_GROUP_SIZE                   = -54 // CL_INVALID_WORK_GROUP_SIZE, OpenCL 1.0
	INVALID_WORK_ITEM_SIZE                    = -55 // CL_INVALID_WORK_ITEM_SIZE, OpenCL 1.0
	INVALID_GLOBAL_OFFSET                     = -56 // CL_INVALID_GLOBAL_OFFSET, OpenCL 1.0
	INVALID_EVENT_WAIT_LIST                   = -57 // CL_INVALID_EVENT_WAIT_LIST, OpenCL 1.0
	INVALID_EVENT                             = -58 // CL_INVALID_EVENT, OpenCL 1.0
	INVALID_OPERATION                         = -59 // CL_INVALID_OPERATION, OpenCL 1.0
	INVALID_GL_OBJECT                         = -60 // CL_INVALID_GL_OBJECT, OpenCL 1.0
	INVALID_BUFFER_SIZE                       = -61 // CL_INVALID_BUFFER_SIZE, OpenCL 1.0
	INVALID_MIP_LEVEL                         = -62 // CL_INVALID_MIP_LEVEL, OpenCL 1.0
	INVALID_GLOBAL_WORK_SIZE                  = -63 // CL_INVALID_GLOBAL_WORK_SIZE, OpenCL 1.0
	INVALID_PROPERTY                          = -64 // CL_INVALID_PROPERTY, OpenCL 1.1
	INVALID_IMAGE_DESCRIPTOR                  = -65 // CL_INVALID_IMAGE_DESCRIPTOR, OpenCL 1.2
	INVALID_COMPILER_OPTIONS                  = -66 // CL_INVALID_COMPILER_OPTIONS, OpenCL 1.2
	INVALID_LINKER_OPTIONS                    = -67 // CL_INVALID_LINKER_OPTIONS, OpenCL 1.2
	INVALID_DEVICE_PARTITION_COUNT            = -68 // CL_INVALID_DEVICE_PARTITION_COUNT, OpenCL 1.2
	INVALID_PIPE_SIZE                         = -69 // CL_INVALID_PIPE_SIZE, OpenCL 2.0
	INVALID_DEVICE_QUEUE                      = -70 // CL_INVALID_DEVICE_QUEUE, OpenCL 2.0
	INVALID_SPEC_ID                           = -71 // CL_INVALID_SPEC_ID, OpenCL 2.2
	MAX_SIZE_RESTRICTION_EXCEEDED             = -72 // CL_MAX_SIZE_RESTRICTION_EXCEEDED, OpenCL 2.2
)

// The registry's group ErrorCodes.1000.
const (
	INVALID_GL_SHAREGROUP_REFERENCE_KHR = -1000 // CL_INVALID_GL_SHAREGROUP_REFERENCE_KHR, cl_khr_gl_sharing
	PLATFORM_NOT_FOUND_KHR              = -1001 // CL_PLATFORM_NOT_FOUND_KHR, cl_khr_icd
)

// The registry's group ErrorCodes.1002.
const (
	INVALID_D3D10_DEVICE_KHR               = -1002 // CL_INVALID_D3D10_DEVICE_KHR, cl_khr_d3d10_sharing
	INVALID_D3D10_RESOURCE_KHR             = -1003 // CL_INVALID_D3D10_RESOURCE_KHR, cl_khr_d3d10_sharing
	D3D10_RESOURCE_ALREADY_ACQUIRED_KHR    = -1004 // CL_D3D10_RESOURCE_ALREADY_ACQUIRED_KHR, cl_khr_d3d10_sharing
	D3D10_RESOURCE_NOT_ACQUIRED_KHR        = -1005 // CL_D3D10_RESOURCE_NOT_ACQUIRED_KHR, cl_khr_d3d10_sharing
	INVALID_D3D11_DEVICE_KHR               = -1006 // CL_INVALID_D3D11_DEVICE_KHR, cl_khr_d3d11_sharing
	INVALID_D3D11_RESOURCE_KHR             = -1007 // CL_INVALID_D3D11_RESOURCE_KHR, cl_khr_d3d11_sharing
	D3D11_RESOURCE_ALREADY_ACQUIRED_KHR    = -1008 // CL_D3D11_RESOURCE_ALREADY_ACQUIRED_KHR, cl_khr_d3d11_sharing
	D3D11_RESOURCE_NOT_ACQUIRED_KHR        = -1009 // CL_D3D11_RESOURCE_NOT_ACQUIRED_KHR, cl_khr_d3d11_sharing
	INVALID_DX9_DEVICE_INTEL               = -1010 // CL_INVALID_DX9_DEVICE_INTEL, cl_intel_dx9_media_sharing
	INVALID_DX9_MEDIA_ADAPTER_KHR          = -1010 // CL_INVALID_DX9_MEDIA_ADAPTER_KHR, cl_khr_dx9_media_sharing
	INVALID_DX9_MEDIA_SURFACE_KHR          = -1011 // CL_INVALID_DX9_MEDIA_SURFACE_KHR, cl_khr_dx9_media_sharing
	INVALID_DX9_RESOURCE_INTEL             = -1011 // CL_INVALID_DX9_RESOURCE_INTEL, cl_intel_dx9_media_sharing
	DX9_MEDIA_SURFACE_ALREADY_ACQUIRED_KHR = -1012 // CL_DX9_MEDIA_SURFACE_ALREADY_ACQUIRED_KHR, cl_khr_dx9_media_sharing
	DX9_RESOURCE_ALREADY_ACQUIRED_INTEL    = -1012 // CL_DX9_RESOURCE_ALREADY_ACQUIRED_INTEL, cl_intel_dx9_media_sharing
	DX9_MEDIA_SURFACE_NOT_ACQUIRED_KHR     = -1013 // CL_DX9_MEDIA_SURFACE_NOT_ACQUIRED_KHR, cl_khr_dx9_media_sharing
	DX9_RESOURCE_NOT_ACQUIRED_INTEL        = -1013 // CL_DX9_RESOURCE_NOT_ACQUIRED_INTEL, cl_intel_dx9_media_sharing
)

// The registry's group ErrorCodes.1057.
const (
	DEVICE_PARTITION_FAILED_EXT = -1057 // CL_DEVICE_PARTITION_FAILED_EXT, cl_ext_device_fission
	INVALID_PARTITION_COUNT_EXT = -1058 // CL_INVALID_PARTITION_COUNT_EXT, cl_ext_device_fission
	INVALID_PARTITION_NAME_EXT  = -1059 // CL_INVALID_PARTITION_NAME_EXT, cl_ext_device_fission
)

// The registry's group ErrorCodes.1092.
const (
	EGL_RESOURCE_NOT_ACQUIRED_KHR = -1092 // CL_EGL_RESOURCE_NOT_ACQUIRED_KHR, cl_khr_egl_image
	INVALID_EGL_OBJECT_KHR        = -1093 // CL_INVALID_EGL_OBJECT_KHR, cl_khr_egl_image
)

// The registry's group ErrorCodes.1094.
const (
	INVALID_ACCELERATOR_INTEL                   = -1094 // CL_INVALID_ACCELERATOR_INTEL, cl_intel_accelerator
	INVALID_ACCELERATOR_TYPE_INTEL              = -1095 // CL_INVALID_ACCELERATOR_TYPE_INTEL, cl_intel_accelerator
	INVALID_ACCELERATOR_DESCRIPTOR_INTEL        = -1096 // CL_INVALID_ACCELERATOR_DESCRIPTOR_INTEL, cl_intel_accelerator
	ACCELERATOR_TYPE_NOT_SUPPORTED_INTEL        = -1097 // CL_ACCELERATOR_TYPE_NOT_SUPPORTED_INTEL, cl_intel_accelerator
	INVALID_VA_API_MEDIA_ADAPTER_INTEL          = -1098 // CL_INVALID_VA_API_MEDIA_ADAPTER_INTEL, cl_intel_va_api_media_sharing
	INVALID_VA_API_MEDIA_SURFACE_INTEL          = -1099 // CL_INVALID_VA_API_MEDIA_SURFACE_INTEL, cl_intel_va_api_media_sharing
	VA_API_MEDIA_SURFACE_ALREADY_ACQUIRED_INTEL = -1100 // CL_VA_API_MEDIA_SURFACE_ALREADY_ACQUIRED_INTEL, cl_intel_va_api_media_sharing
	VA_API_MEDIA_SURFACE_NOT_ACQUIRED_INTEL     = -1101 // CL_VA_API_MEDIA_SURFACE_NOT_ACQUIRED_INTEL, cl_intel_va_api_media_sharing
)

// The registry's group ErrorCodes.1106.
const (
	PIPE_FULL_INTEL  = -1106 // CL_PIPE_FULL_INTEL
	PIPE_EMPTY_INTEL = -1107 // CL_PIPE_EMPTY_INTEL
)

// The registry's group ErrorCodes.1108.
const (
	COMMAND_TERMINATED_ITSELF_WITH_FAILURE_ARM = -1108 // CL_COMMAND_TERMINATED_ITSELF_WITH_FAILURE_ARM, cl_arm_controlled_kernel_termination
)

// The registry's group ErrorCodes.1121.
const (
	CONTEXT_TERMINATED_KHR = -1121 // CL_CONTEXT_TERMINATED_KHR, cl_khr_terminate_context
)

// The registry's group ErrorCodes.1122.
const (
	CANCELLED_IMG       = -1126 // CL_CANCELLED_IMG, cl_img_cancel_command
	PAGE_FAULT_IMG      = -1127 // CL_PAGE_FAULT_IMG, cl_img_safety_mechanisms
	SAFETY_FAULT_IMG    = -1128 // CL_SAFETY_FAULT_IMG, cl_img_safety_mechanisms
	GENERAL_FAULT_IMG   = -1129 // CL_GENERAL_FAULT_IMG, cl_img_safety_mechanisms
	ECC_UNRECOVERED_IMG = -1130 // CL_ECC_UNRECOVERED_IMG, cl_img_safety_mechanisms
)

// The registry's group ErrorCodes.1138.
const (
	INVALID_COMMAND_BUFFER_KHR       = -1138 // CL_INVALID_COMMAND_BUFFER_KHR, cl_khr_command_buffer 0.9.8, provisional
	INVALID_SYNC_POINT_WAIT_LIST_KHR = -1139 // CL_INVALID_SYNC_POINT_WAIT_LIST_KHR, cl_khr_command_buffer 0.9.8, provisional
	INCOMPATIBLE_COMMAND_QUEUE_KHR   = -1140 // CL_INCOMPATIBLE_COMMAND_QUEUE_KHR, cl_khr_command_buffer 0.9.8, provisional
	INVALID_MUTABLE_COMMAND_KHR      = -1141 // CL_INVALID_MUTABLE_COMMAND_KHR, cl_khr_command_buffer_mutable_dispatch 0.9.5, provisional
)

// The registry's group ErrorCodes.1142.
const (
	INVALID_SEMAPHORE_KHR = -1142 // CL_INVALID_SEMAPHORE_KHR, cl_khr_semaphore
)

// The registry's group cl_bool.
const (
	FALSE        = 0     // CL_FALSE, OpenCL 1.0
	TRUE         = 1     // CL_TRUE, OpenCL 1.0
	BLOCKING     = TRUE  // CL_BLOCKING, OpenCL 1.2
	NON_BLOCKING = FALSE // CL_NON_BLOCKING, OpenCL 1.2
)

// The registry's group MiscNumbers.
const (
	PROPERTIES_LIST_END_EXT                    = (0)       // CL_PROPERTIES_LIST_END_EXT, cl_ext_device_fission
	PARTITION_BY_COUNTS_LIST_END_EXT           = (0)       // CL_PARTITION_BY_COUNTS_LIST_END_EXT, cl_ext_device_fission
	DEVICE_PARTITION_BY_COUNTS_LIST_END        = 0x0       // CL_DEVICE_PARTITION_BY_COUNTS_LIST_END, OpenCL 1.2
	PARTITION_BY_NAMES_LIST_END_EXT            = 1<<64 - 1 // CL_PARTITION_BY_NAMES_LIST_END_EXT, cl_ext_device_fission
	PARTITION_BY_NAMES_LIST_END_INTEL          = -1        // CL_PARTITION_BY_NAMES_LIST_END_INTEL, cl_intel_device_partition_by_names
	MEM_DEVICE_HANDLE_LIST_END_KHR             = 0         // CL_MEM_DEVICE_HANDLE_LIST_END_KHR, cl_khr_external_memory
	SEMAPHORE_DEVICE_HANDLE_LIST_END_KHR       = 0         // CL_SEMAPHORE_DEVICE_HANDLE_LIST_END_KHR, cl_khr_semaphore
	SEMAPHORE_EXPORT_HANDLE_TYPES_LIST_END_KHR = 0         // CL_SEMAPHORE_EXPORT_HANDLE_TYPES_LIST_END_KHR, cl_khr_external_semaphore
)

// The registry's group cl_affinity_domain_ext.
const (
	AFFINITY_DOMAIN_L1_CACHE_EXT         = 0x1   // CL_AFFINITY_DOMAIN_L1_CACHE_EXT, cl_ext_device_fission
	AFFINITY_DOMAIN_L2_CACHE_EXT         = 0x2   // CL_AFFINITY_DOMAIN_L2_CACHE_EXT, cl_ext_device_fission
	AFFINITY_DOMAIN_L3_CACHE_EXT         = 0x3   // CL_AFFINITY_DOMAIN_L3_CACHE_EXT, cl_ext_device_fission
	AFFINITY_DOMAIN_L4_CACHE_EXT         = 0x4   // CL_AFFINITY_DOMAIN_L4_CACHE_EXT, cl_ext_device_fission
	AFFINITY_DOMAIN_NUMA_EXT             = 0x10  // CL_AFFINITY_DOMAIN_NUMA_EXT, cl_ext_device_fission
	AFFINITY_DOMAIN_NEXT_FISSIONABLE_EXT = 0x100 // CL_AFFINITY_DOMAIN_NEXT_FISSIONABLE_EXT, cl_ext_device_fission
)

// The registry's group cl_build_status.
const (
	BUILD_SUCCESS     = 0  // CL_BUILD_SUCCESS, OpenCL 1.0
	BUILD_NONE        = -1 // CL_BUILD_NONE, OpenCL 1.0
	BUILD_ERROR       = -2 // CL_BUILD_ERROR, OpenCL 1.0
	BUILD_IN_PROGRESS = -3 // CL_BUILD_IN_PROGRESS, OpenCL 1.0
)

// The registry's group clCommandExecutionStatus.
const (
	COMPLETE  = 0x0 // CL_COMPLETE, OpenCL 1.0
	RUNNING   = 0x1 // CL_RUNNING, OpenCL 1.0
	SUBMITTED = 0x2 // CL_SUBMITTED, OpenCL 1.0
	QUEUED    = 0x3 // CL_QUEUED, OpenCL 1.0
)

// The registry's group cl_device_mem_cache_type.
const (
	NONE             = 0x0 // CL_NONE, OpenCL 1.0
	READ_ONLY_CACHE  = 0x1 // CL_READ_ONLY_CACHE, OpenCL 1.0
	READ_WRITE_CACHE = 0x2 // CL_READ_WRITE_CACHE, OpenCL 1.0
)

// The registry's group cl_device_local_mem_type.
const (
	LOCAL  = 0x1 // CL_LOCAL, OpenCL 1.0
	GLOBAL = 0x2 // CL_GLOBAL, OpenCL 1.0
)

// The registry's group cl_program_binary_type.
const (
	PROGRAM_BINARY_TYPE_NONE            = 0x0 // CL_PROGRAM_BINARY_TYPE_NONE, OpenCL 1.2
	PROGRAM_BINARY_TYPE_COMPILED_OBJECT = 0x1 // CL_PROGRAM_BINARY_TYPE_COMPILED_OBJECT, OpenCL 1.2
	PROGRAM_BINARY_TYPE_LIBRARY         = 0x2 // CL_PROGRAM_BINARY_TYPE_LIBRARY, OpenCL 1.2
	PROGRAM_BINARY_TYPE_EXECUTABLE      = 0x4 // CL_PROGRAM_BINARY_TYPE_EXECUTABLE, OpenCL 1.2
)

// The registry's group cl_accelerator_type_intel.
const (
	ACCELERATOR_TYPE_MOTION_ESTIMATION_INTEL = 0x0 // CL_ACCELERATOR_TYPE_MOTION_ESTIMATION_INTEL, cl_intel_motion_estimation
)

// The registry's group cl_device_type.
const (
	DEVICE_TYPE_DEFAULT     = 1 << 0     // CL_DEVICE_TYPE_DEFAULT, OpenCL 1.0
	DEVICE_TYPE_CPU         = 1 << 1     // CL_DEVICE_TYPE_CPU, OpenCL 1.0
	DEVICE_TYPE_GPU         = 1 << 2     // CL_DEVICE_TYPE_GPU, OpenCL 1.0
	DEVICE_TYPE_ACCELERATOR = 1 << 3     // CL_DEVICE_TYPE_ACCELERATOR, OpenCL 1.0
	DEVICE_TYPE_CUSTOM      = 1 << 4     // CL_DEVICE_TYPE_CUSTOM, OpenCL 1.2
	DEVICE_TYPE_ALL         = 0xFFFFFFFF // CL_DEVICE_TYPE_ALL, OpenCL 1.0
)

// The registry's group cl_device_fp_config.
const (
	FP_DENORM                        = 1 << 0 // CL_FP_DENORM, OpenCL 1.0
	FP_INF_NAN                       = 1 << 1 // CL_FP_INF_NAN, OpenCL 1.0
	FP_ROUND_TO_NEAREST              = 1 << 2 // CL_FP_ROUND_TO_NEAREST, OpenCL 1.0
	FP_ROUND_TO_ZERO                 = 1 << 3 // CL_FP_ROUND_TO_ZERO, OpenCL 1.0
	FP_ROUND_TO_INF                  = 1 << 4 // CL_FP_ROUND_TO_INF, OpenCL 1.0
	FP_FMA                           = 1 << 5 // CL_FP_FMA, OpenCL 1.0
	FP_SOFT_FLOAT                    = 1 << 6 // CL_FP_SOFT_FLOAT, OpenCL 1.1
	FP_CORRECTLY_ROUNDED_DIVIDE_SQRT = 1 << 7 // CL_FP_CORRECTLY_ROUNDED_DIVIDE_SQRT, OpenCL 1.2
)

// The registry's group cl_device_exec_capabilities.
const (
	EXEC_KERNEL        = 1 << 0 // CL_EXEC_KERNEL, OpenCL 1.0
	EXEC_NATIVE_KERNEL = 1 << 1 // CL_EXEC_NATIVE_KERNEL, OpenCL 1.0
)

// The registry's group cl_device_svm_capabilities.
const (
	DEVICE_SVM_COARSE_GRAIN_BUFFER = 1 << 0 // CL_DEVICE_SVM_COARSE_GRAIN_BUFFER, OpenCL 2.0
	DEVICE_SVM_FINE_GRAIN_BUFFER   = 1 << 1 // CL_DEVICE_SVM_FINE_GRAIN_BUFFER, OpenCL 2.0
	DEVICE_SVM_FINE_GRAIN_SYSTEM   = 1 << 2 // CL_DEVICE_SVM_FINE_GRAIN_SYSTEM, OpenCL 2.0
	DEVICE_SVM_ATOMICS             = 1 << 3 // CL_DEVICE_SVM_ATOMICS, OpenCL 2.0
)

// The registry's group cl_device_atomic_capabilities.
const (
	DEVICE_ATOMIC_ORDER_RELAXED     = 1 << 0 // CL_DEVICE_ATOMIC_ORDER_RELAXED, OpenCL 3.0
	DEVICE_ATOMIC_ORDER_ACQ_REL     = 1 << 1 // CL_DEVICE_ATOMIC_ORDER_ACQ_REL, OpenCL 3.0
	DEVICE_ATOMIC_ORDER_SEQ_CST     = 1 << 2 // CL_DEVICE_ATOMIC_ORDER_SEQ_CST, OpenCL 3.0
	DEVICE_ATOMIC_SCOPE_WORK_ITEM   = 1 << 3 // CL_DEVICE_ATOMIC_SCOPE_WORK_ITEM, OpenCL 3.0
	DEVICE_ATOMIC_SCOPE_WORK_GROUP  = 1 << 4 // CL_DEVICE_ATOMIC_SCOPE_WORK_GROUP, OpenCL 3.0
	DEVICE_ATOMIC_SCOPE_DEVICE      = 1 << 5 // CL_DEVICE_ATOMIC_SCOPE_DEVICE, OpenCL 3.0
	DEVICE_ATOMIC_SCOPE_ALL_DEVICES = 1 << 6 // CL_DEVICE_ATOMIC_SCOPE_ALL_DEVICES, OpenCL 3.0
)

// The registry's group cl_device_device_enqueue_capabilities.
const (
	DEVICE_QUEUE_SUPPORTED           = 1 << 0 // CL_DEVICE_QUEUE_SUPPORTED, OpenCL 3.0
	DEVICE_QUEUE_REPLACEABLE_DEFAULT = 1 << 1 // CL_DEVICE_QUEUE_REPLACEABLE_DEFAULT, OpenCL 3.0
)

// The registry's group cl_command_queue_properties.
const (
	QUEUE_OUT_OF_ORDER_EXEC_MODE_ENABLE  = 1 << 0  // CL_QUEUE_OUT_OF_ORDER_EXEC_MODE_ENABLE, OpenCL 1.0
	QUEUE_PROFILING_ENABLE               = 1 << 1  // CL_QUEUE_PROFILING_ENABLE, OpenCL 1.0
	QUEUE_ON_DEVICE                      = 1 << 2  // CL_QUEUE_ON_DEVICE, OpenCL 2.0
	QUEUE_ON_DEVICE_DEFAULT              = 1 << 3  // CL_QUEUE_ON_DEVICE_DEFAULT, OpenCL 2.0
	QUEUE_NO_SYNC_OPERATIONS_INTEL       = 1 << 29 // CL_QUEUE_NO_SYNC_OPERATIONS_INTEL, cl_intel_queue_no_sync_operations
	QUEUE_THREAD_LOCAL_EXEC_ENABLE_INTEL = 1 << 31 // CL_QUEUE_THREAD_LOCAL_EXEC_ENABLE_INTEL, cl_intel_exec_by_local_thread
)

// The registry's group cl_context_memory_initialize_khr.
const (
	CONTEXT_MEMORY_INITIALIZE_LOCAL_KHR   = 1 << 0 // CL_CONTEXT_MEMORY_INITIALIZE_LOCAL_KHR, cl_khr_initialize_memory
	CONTEXT_MEMORY_INITIALIZE_PRIVATE_KHR = 1 << 1 // CL_CONTEXT_MEMORY_INITIALIZE_PRIVATE_KHR, cl_khr_initialize_memory
)

// The registry's group cl_device_terminate_capability_khr.
const (
	DEVICE_TERMINATE_CAPABILITY_CONTEXT_KHR = 1 << 0 // CL_DEVICE_TERMINATE_CAPABILITY_CONTEXT_KHR, cl_khr_terminate_context
)

// The registry's group cl_queue_priority_khr.
const (
	QUEUE_PRIORITY_HIGH_KHR = 1 << 0 // CL_QUEUE_PRIORITY_HIGH_KHR, cl_khr_priority_hints
	QUEUE_PRIORITY_MED_KHR  = 1 << 1 // CL_QUEUE_PRIORITY_MED_KHR, cl_khr_priority_hints
	QUEUE_PRIORITY_LOW_KHR  = 1 << 2 // CL_QUEUE_PRIORITY_LOW_KHR, cl_khr_priority_hints
)

// The registry's group cl_queue_throttle_khr.
const (
	QUEUE_THROTTLE_HIGH_KHR = 1 << 0 // CL_QUEUE_THROTTLE_HIGH_KHR, cl_khr_throttle_hints
	QUEUE_THROTTLE_MED_KHR  = 1 << 1 // CL_QUEUE_THROTTLE_MED_KHR, cl_khr_throttle_hints
	QUEUE_THROTTLE_LOW_KHR  = 1 << 2 // CL_QUEUE_THROTTLE_LOW_KHR, cl_khr_throttle_hints
)

// The registry's group cl_mem_flags.
const (
	MEM_READ_WRITE                      = 1 << 0  // CL_MEM_READ_WRITE, OpenCL 1.0
	MEM_WRITE_ONLY                      = 1 << 1  // CL_MEM_WRITE_ONLY, OpenCL 1.0
	MEM_READ_ONLY                       = 1 << 2  // CL_MEM_READ_ONLY, OpenCL 1.0
	MEM_USE_HOST_PTR                    = 1 << 3  // CL_MEM_USE_HOST_PTR, OpenCL 1.0
	MEM_ALLOC_HOST_PTR                  = 1 << 4  // CL_MEM_ALLOC_HOST_PTR, OpenCL 1.0
	MEM_COPY_HOST_PTR                   = 1 << 5  // CL_MEM_COPY_HOST_PTR, OpenCL 1.0
	MEM_IMMUTABLE_EXT                   = 1 << 6  // CL_MEM_IMMUTABLE_EXT, cl_ext_immutable_memory_objects
	MEM_HOST_WRITE_ONLY                 = 1 << 7  // CL_MEM_HOST_WRITE_ONLY, OpenCL 1.2
	MEM_HOST_READ_ONLY                  = 1 << 8  // CL_MEM_HOST_READ_ONLY, OpenCL 1.2
	MEM_HOST_NO_ACCESS                  = 1 << 9  // CL_MEM_HOST_NO_ACCESS, OpenCL 1.2
	MEM_SVM_FINE_GRAIN_BUFFER           = 1 << 10 // CL_MEM_SVM_FINE_GRAIN_BUFFER, OpenCL 2.0
	MEM_SVM_ATOMICS                     = 1 << 11 // CL_MEM_SVM_ATOMICS, OpenCL 2.0
	MEM_KERNEL_READ_AND_WRITE           = 1 << 12 // CL_MEM_KERNEL_READ_AND_WRITE, OpenCL 2.0
	MEM_FORCE_HOST_MEMORY_INTEL         = 1 << 20 // CL_MEM_FORCE_HOST_MEMORY_INTEL, cl_intel_mem_force_host_memory
	MEM_NO_ACCESS_INTEL                 = 1 << 24 // CL_MEM_NO_ACCESS_INTEL, cl_intel_planar_yuv
	MEM_ACCESS_FLAGS_UNRESTRICTED_INTEL = 1 << 25 // CL_MEM_ACCESS_FLAGS_UNRESTRICTED_INTEL, cl_intel_planar_yuv
	MEM_USE_UNCACHED_CPU_MEMORY_IMG     = 1 << 26 // CL_MEM_USE_UNCACHED_CPU_MEMORY_IMG, cl_img_cached_allocations
	MEM_USE_CACHED_CPU_MEMORY_IMG       = 1 << 27 // CL_MEM_USE_CACHED_CPU_MEMORY_IMG, cl_img_cached_allocations
	MEM_USE_GRALLOC_PTR_IMG             = 1 << 28 // CL_MEM_USE_GRALLOC_PTR_IMG, cl_img_use_gralloc_ptr
	MEM_EXT_HOST_PTR_QCOM               = 1 << 29 // CL_MEM_EXT_HOST_PTR_QCOM, cl_qcom_ext_host_ptr
	MEM_PROTECTED_ALLOC_ARM             = 1 << 36 // CL_MEM_PROTECTED_ALLOC_ARM, cl_arm_protected_memory_allocation
)

// The registry's group cl_map_flags.
const (
	MAP_READ                    = 1 << 0 // CL_MAP_READ, OpenCL 1.0
	MAP_WRITE                   = 1 << 1 // CL_MAP_WRITE, OpenCL 1.0
	MAP_WRITE_INVALIDATE_REGION = 1 << 2 // CL_MAP_WRITE_INVALIDATE_REGION, OpenCL 1.2
)

// The registry's group cl_mem_migration_flags.
const (
	MIGRATE_MEM_OBJECT_HOST              = 1 << 0 // CL_MIGRATE_MEM_OBJECT_HOST, OpenCL 1.2
	MIGRATE_MEM_OBJECT_HOST_EXT          = 1 << 0 // CL_MIGRATE_MEM_OBJECT_HOST_EXT, cl_ext_migrate_memobject
	MIGRATE_MEM_OBJECT_CONTENT_UNDEFINED = 1 << 1 // CL_MIGRATE_MEM_OBJECT_CONTENT_UNDEFINED, OpenCL 1.2
)

// The registry's group cl_device_affinity_domain.
const (
	DEVICE_AFFINITY_DOMAIN_NUMA               = 1 << 0 // CL_DEVICE_AFFINITY_DOMAIN_NUMA, OpenCL 1.2
	DEVICE_AFFINITY_DOMAIN_L4_CACHE           = 1 << 1 // CL_DEVICE_AFFINITY_DOMAIN_L4_CACHE, OpenCL 1.2
	DEVICE_AFFINITY_DOMAIN_L3_CACHE           = 1 << 2 // CL_DEVICE_AFFINITY_DOMAIN_L3_CACHE, OpenCL 1.2
	DEVICE_AFFINITY_DOMAIN_L2_CACHE           = 1 << 3 // CL_DEVICE_AFFINITY_DOMAIN_L2_CACHE, OpenCL 1.2
	DEVICE_AFFINITY_DOMAIN_L1_CACHE           = 1 << 4 // CL_DEVICE_AFFINITY_DOMAIN_L1_CACHE, OpenCL 1.2
	DEVICE_AFFINITY_DOMAIN_NEXT_PARTITIONABLE = 1 << 5 // CL_DEVICE_AFFINITY_DOMAIN_NEXT_PARTITIONABLE, OpenCL 1.2
)

// The registry's group cl_kernel_arg_type_qualifier.
const (
	KERNEL_ARG_TYPE_NONE     = 0      // CL_KERNEL_ARG_TYPE_NONE, OpenCL 1.2
	KERNEL_ARG_TYPE_CONST    = 1 << 0 // CL_KERNEL_ARG_TYPE_CONST, OpenCL 1.2
	KERNEL_ARG_TYPE_RESTRICT = 1 << 1 // CL_KERNEL_ARG_TYPE_RESTRICT, OpenCL 1.2
	KERNEL_ARG_TYPE_VOLATILE = 1 << 2 // CL_KERNEL_ARG_TYPE_VOLATILE, OpenCL 1.2
	KERNEL_ARG_TYPE_PIPE     = 1 << 3 // CL_KERNEL_ARG_TYPE_PIPE, OpenCL 2.0
)

// The registry's group cl_motion_estimation_desc_intel.mb_block_type.
const (
	ME_MB_TYPE_16x16_INTEL = 0x0 // CL_ME_MB_TYPE_16x16_INTEL, cl_intel_motion_estimation
	ME_MB_TYPE_8x8_INTEL   = 0x1 // CL_ME_MB_TYPE_8x8_INTEL, cl_intel_motion_estimation
	ME_MB_TYPE_4x4_INTEL   = 0x2 // CL_ME_MB_TYPE_4x4_INTEL, cl_intel_motion_estimation
)

// The registry's group cl_motion_estimation_desc_intel.subpixel_mode.
const (
	ME_SUBPIXEL_MODE_INTEGER_INTEL = 0x0 // CL_ME_SUBPIXEL_MODE_INTEGER_INTEL, cl_intel_motion_estimation
	ME_SUBPIXEL_MODE_HPEL_INTEL    = 0x1 // CL_ME_SUBPIXEL_MODE_HPEL_INTEL, cl_intel_motion_estimation
	ME_SUBPIXEL_MODE_QPEL_INTEL    = 0x2 // CL_ME_SUBPIXEL_MODE_QPEL_INTEL, cl_intel_motion_estimation
)

// The registry's group cl_motion_estimation_desc_intel.sad_adjust_mode.
const (
	ME_SAD_ADJUST_MODE_NONE_INTEL = 0x0 // CL_ME_SAD_ADJUST_MODE_NONE_INTEL, cl_intel_motion_estimation
	ME_SAD_ADJUST_MODE_HAAR_INTEL = 0x1 // CL_ME_SAD_ADJUST_MODE_HAAR_INTEL, cl_intel_motion_estimation
)

// The registry's group cl_motion_estimation_desc_intel.search_path_type.
const (
	ME_SEARCH_PATH_RADIUS_2_2_INTEL   = 0x0 // CL_ME_SEARCH_PATH_RADIUS_2_2_INTEL, cl_intel_motion_estimation
	ME_SEARCH_PATH_RADIUS_4_4_INTEL   = 0x1 // CL_ME_SEARCH_PATH_RADIUS_4_4_INTEL, cl_intel_motion_estimation
	ME_SEARCH_PATH_RADIUS_16_12_INTEL = 0x5 // CL_ME_SEARCH_PATH_RADIUS_16_12_INTEL, cl_intel_motion_estimation
)

// The registry's group cl_arm_device_svm_capabilities.flags.
const (
	DEVICE_SVM_COARSE_GRAIN_BUFFER_ARM = 1 << 0 // CL_DEVICE_SVM_COARSE_GRAIN_BUFFER_ARM, cl_arm_shared_virtual_memory
	DEVICE_SVM_FINE_GRAIN_BUFFER_ARM   = 1 << 1 // CL_DEVICE_SVM_FINE_GRAIN_BUFFER_ARM, cl_arm_shared_virtual_memory
	DEVICE_SVM_FINE_GRAIN_SYSTEM_ARM   = 1 << 2 // CL_DEVICE_SVM_FINE_GRAIN_SYSTEM_ARM, cl_arm_shared_virtual_memory
	DEVICE_SVM_ATOMICS_ARM             = 1 << 3 // CL_DEVICE_SVM_ATOMICS_ARM, cl_arm_shared_virtual_memory
)

// The registry's group cl_arm_svm_alloc.flags.
const (
	MEM_SVM_FINE_GRAIN_BUFFER_ARM = 1 << 10 // CL_MEM_SVM_FINE_GRAIN_BUFFER_ARM, cl_arm_shared_virtual_memory
	MEM_SVM_ATOMICS_ARM           = 1 << 11 // CL_MEM_SVM_ATOMICS_ARM, cl_arm_shared_virtual_memory
)

// The registry's group cl_diagnostic_verbose_level_intel.
const (
	CONTEXT_DIAGNOSTICS_LEVEL_ALL_INTEL     = 0xff   // CL_CONTEXT_DIAGNOSTICS_LEVEL_ALL_INTEL, cl_intel_driver_diagnostics
	CONTEXT_DIAGNOSTICS_LEVEL_GOOD_INTEL    = 1 << 0 // CL_CONTEXT_DIAGNOSTICS_LEVEL_GOOD_INTEL, cl_intel_driver_diagnostics
	CONTEXT_DIAGNOSTICS_LEVEL_BAD_INTEL     = 1 << 1 // CL_CONTEXT_DIAGNOSTICS_LEVEL_BAD_INTEL, cl_intel_driver_diagnostics
	CONTEXT_DIAGNOSTICS_LEVEL_NEUTRAL_INTEL = 1 << 2 // CL_CONTEXT_DIAGNOSTICS_LEVEL_NEUTRAL_INTEL, cl_intel_driver_diagnostics
)

// The registry's group cl_intel_advanced_motion_estimation.flags.
const (
	ME_CHROMA_INTRA_PREDICT_ENABLED_INTEL = 0x1 // CL_ME_CHROMA_INTRA_PREDICT_ENABLED_INTEL, cl_intel_advanced_motion_estimation
	ME_LUMA_INTRA_PREDICT_ENABLED_INTEL   = 0x2 // CL_ME_LUMA_INTRA_PREDICT_ENABLED_INTEL, cl_intel_advanced_motion_estimation
)

// The registry's group cl_intel_advanced_motion_estimation.search_cost_penalty.
const (
	ME_COST_PENALTY_NONE_INTEL   = 0x0 // CL_ME_COST_PENALTY_NONE_INTEL, cl_intel_advanced_motion_estimation
	ME_COST_PENALTY_LOW_INTEL    = 0x1 // CL_ME_COST_PENALTY_LOW_INTEL, cl_intel_advanced_motion_estimation
	ME_COST_PENALTY_NORMAL_INTEL = 0x2 // CL_ME_COST_PENALTY_NORMAL_INTEL, cl_intel_advanced_motion_estimation
	ME_COST_PENALTY_HIGH_INTEL   = 0x3 // CL_ME_COST_PENALTY_HIGH_INTEL, cl_intel_advanced_motion_estimation
)

// The registry's group cl_intel_advanced_motion_estimation.search_cost_precision.
const (
	ME_COST_PRECISION_QPEL_INTEL = 0x0 // CL_ME_COST_PRECISION_QPEL_INTEL, cl_intel_advanced_motion_estimation
	ME_COST_PRECISION_HPEL_INTEL = 0x1 // CL_ME_COST_PRECISION_HPEL_INTEL, cl_intel_advanced_motion_estimation
	ME_COST_PRECISION_PEL_INTEL  = 0x2 // CL_ME_COST_PRECISION_PEL_INTEL, cl_intel_advanced_motion_estimation
	ME_COST_PRECISION_DPEL_INTEL = 0x3 // CL_ME_COST_PRECISION_DPEL_INTEL, cl_intel_advanced_motion_estimation
)

// The registry's group cl_intel_advanced_motion_estimation.intra_search_prediction_modes_buffer.luma_block.
const (
	ME_LUMA_PREDICTOR_MODE_VERTICAL_INTEL            = 0x0 // CL_ME_LUMA_PREDICTOR_MODE_VERTICAL_INTEL, cl_intel_advanced_motion_estimation
	ME_LUMA_PREDICTOR_MODE_HORIZONTAL_INTEL          = 0x1 // CL_ME_LUMA_PREDICTOR_MODE_HORIZONTAL_INTEL, cl_intel_advanced_motion_estimation
	ME_LUMA_PREDICTOR_MODE_DC_INTEL                  = 0x2 // CL_ME_LUMA_PREDICTOR_MODE_DC_INTEL, cl_intel_advanced_motion_estimation
	ME_LUMA_PREDICTOR_MODE_DIAGONAL_DOWN_LEFT_INTEL  = 0x3 // CL_ME_LUMA_PREDICTOR_MODE_DIAGONAL_DOWN_LEFT_INTEL, cl_intel_advanced_motion_estimation
	ME_LUMA_PREDICTOR_MODE_DIAGONAL_DOWN_RIGHT_INTEL = 0x4 // CL_ME_LUMA_PREDICTOR_MODE_DIAGONAL_DOWN_RIGHT_INTEL, cl_intel_advanced_motion_estimation
	ME_LUMA_PREDICTOR_MODE_PLANE_INTEL               = 0x4 // CL_ME_LUMA_PREDICTOR_MODE_PLANE_INTEL, cl_intel_advanced_motion_estimation
	ME_LUMA_PREDICTOR_MODE_VERTICAL_RIGHT_INTEL      = 0x5 // CL_ME_LUMA_PREDICTOR_MODE_VERTICAL_RIGHT_INTEL, cl_intel_advanced_motion_estimation
	ME_LUMA_PREDICTOR_MODE_HORIZONTAL_DOWN_INTEL     = 0x6 // CL_ME_LUMA_PREDICTOR_MODE_HORIZONTAL_DOWN_INTEL, cl_intel_advanced_motion_estimation
	ME_LUMA_PREDICTOR_MODE_VERTICAL_LEFT_INTEL       = 0x7 // CL_ME_LUMA_PREDICTOR_MODE_VERTICAL_LEFT_INTEL, cl_intel_advanced_motion_estimation
	ME_LUMA_PREDICTOR_MODE_HORIZONTAL_UP_INTEL       = 0x8 // CL_ME_LUMA_PREDICTOR_MODE_HORIZONTAL_UP_INTEL, cl_intel_advanced_motion_estimation
)

// The registry's group cl_intel_advanced_motion_estimation.intra_search_prediction_modes_buffer.chroma_block.
const (
	ME_CHROMA_PREDICTOR_MODE_DC_INTEL         = 0x0 // CL_ME_CHROMA_PREDICTOR_MODE_DC_INTEL, cl_intel_advanced_motion_estimation
	ME_CHROMA_PREDICTOR_MODE_HORIZONTAL_INTEL = 0x1 // CL_ME_CHROMA_PREDICTOR_MODE_HORIZONTAL_INTEL, cl_intel_advanced_motion_estimation
	ME_CHROMA_PREDICTOR_MODE_VERTICAL_INTEL   = 0x2 // CL_ME_CHROMA_PREDICTOR_MODE_VERTICAL_INTEL, cl_intel_advanced_motion_estimation
	ME_CHROMA_PREDICTOR_MODE_PLANE_INTEL      = 0x3 // CL_ME_CHROMA_PREDICTOR_MODE_PLANE_INTEL, cl_intel_advanced_motion_estimation
)

// The registry's group cl_intel_advanced_motion_estimation.skip_block_type.
const (
	ME_SKIP_BLOCK_TYPE_16x16_INTEL = 0x0 // CL_ME_SKIP_BLOCK_TYPE_16x16_INTEL, cl_intel_advanced_motion_estimation
	ME_SKIP_BLOCK_TYPE_8x8_INTEL   = 0x4 // CL_ME_SKIP_BLOCK_TYPE_8x8_INTEL, cl_intel_advanced_motion_estimation
)

// The registry's group cl_intel_advanced_motion_estimation.device_me_version.
const (
	ME_VERSION_LEGACY_INTEL         = 0x0 // CL_ME_VERSION_LEGACY_INTEL, cl_intel_advanced_motion_estimation
	ME_VERSION_ADVANCED_VER_1_INTEL = 0x1 // CL_ME_VERSION_ADVANCED_VER_1_INTEL, cl_intel_advanced_motion_estimation
	ME_VERSION_ADVANCED_VER_2_INTEL = 0x2 // CL_ME_VERSION_ADVANCED_VER_2_INTEL, cl_intel_advanced_motion_estimation
)

// The registry's group cl_intel_advanced_motion_estimation.cl_motion_detect_desc_intel.
const (
	ME_FORWARD_INPUT_MODE_INTEL     = 0x1 // CL_ME_FORWARD_INPUT_MODE_INTEL, cl_intel_advanced_motion_estimation
	ME_BACKWARD_INPUT_MODE_INTEL    = 0x2 // CL_ME_BACKWARD_INPUT_MODE_INTEL, cl_intel_advanced_motion_estimation
	ME_BIDIRECTION_INPUT_MODE_INTEL = 0x3 // CL_ME_BIDIRECTION_INPUT_MODE_INTEL, cl_intel_advanced_motion_estimation
)

// The registry's group cl_intel_advanced_motion_estimation.cl_motion_detect_desc_intel.2.
const (
	ME_BIDIR_WEIGHT_QUARTER_INTEL       = 16 // CL_ME_BIDIR_WEIGHT_QUARTER_INTEL, cl_intel_advanced_motion_estimation
	ME_BIDIR_WEIGHT_THIRD_INTEL         = 21 // CL_ME_BIDIR_WEIGHT_THIRD_INTEL, cl_intel_advanced_motion_estimation
	ME_BIDIR_WEIGHT_HALF_INTEL          = 32 // CL_ME_BIDIR_WEIGHT_HALF_INTEL, cl_intel_advanced_motion_estimation
	ME_BIDIR_WEIGHT_TWO_THIRD_INTEL     = 43 // CL_ME_BIDIR_WEIGHT_TWO_THIRD_INTEL, cl_intel_advanced_motion_estimation
	ME_BIDIR_WEIGHT_THREE_QUARTER_INTEL = 48 // CL_ME_BIDIR_WEIGHT_THREE_QUARTER_INTEL, cl_intel_advanced_motion_estimation
)

// The registry's group cl_intel_device_side_avc_motion_estimation.version.
const (
	AVC_ME_VERSION_0_INTEL = 0x0 // CL_AVC_ME_VERSION_0_INTEL, cl_intel_device_side_avc_motion_estimation
	AVC_ME_VERSION_1_INTEL = 0x1 // CL_AVC_ME_VERSION_1_INTEL, cl_intel_device_side_avc_motion_estimation
)

// The registry's group cl_intel_device_side_avc_motion_estimation.major.
const (
	AVC_ME_MAJOR_16x16_INTEL = 0x0 // CL_AVC_ME_MAJOR_16x16_INTEL, cl_intel_device_side_avc_motion_estimation
	AVC_ME_MAJOR_16x8_INTEL  = 0x1 // CL_AVC_ME_MAJOR_16x8_INTEL, cl_intel_device_side_avc_motion_estimation
	AVC_ME_MAJOR_8x16_INTEL  = 0x2 // CL_AVC_ME_MAJOR_8x16_INTEL, cl_intel_device_side_avc_motion_estimation
	AVC_ME_MAJOR_8x8_INTEL   = 0x3 // CL_AVC_ME_MAJOR_8x8_INTEL, cl_intel_device_side_avc_motion_estimation
)

// The registry's group cl_intel_device_side_avc_motion_estimation.minor.
const (
	AVC_ME_MINOR_8x8_INTEL = 0x0 // CL_AVC_ME_MINOR_8x8_INTEL, cl_intel_device_side_avc_motion_estimation
	AVC_ME_MINOR_8x4_INTEL = 0x1 // CL_AVC_ME_MINOR_8x4_INTEL, cl_intel_device_side_avc_motion_estimation
	AVC_ME_MINOR_4x8_INTEL = 0x2 // CL_AVC_ME_MINOR_4x8_INTEL, cl_intel_device_side_avc_motion_estimation
	AVC_ME_MINOR_4x4_INTEL = 0x3 // CL_AVC_ME_MINOR_4x4_INTEL, cl_intel_device_side_avc_motion_estimation
)

// The registry's group cl_intel_device_side_avc_motion_estimation.major.dir.
const (
	AVC_ME_MAJOR_FORWARD_INTEL       = 0x0 // CL_AVC_ME_MAJOR_FORWARD_INTEL, cl_intel_device_side_avc_motion_estimation
	AVC_ME_MAJOR_BACKWARD_INTEL      = 0x1 // CL_AVC_ME_MAJOR_BACKWARD_INTEL, cl_intel_device_side_avc_motion_estimation
	AVC_ME_MAJOR_BIDIRECTIONAL_INTEL = 0x2 // CL_AVC_ME_MAJOR_BIDIRECTIONAL_INTEL, cl_intel_device_side_avc_motion_estimation
)

// The registry's group cl_intel_device_side_avc_motion_estimation.partition.
const (
	AVC_ME_PARTITION_MASK_ALL_INTEL   = 0x0  // CL_AVC_ME_PARTITION_MASK_ALL_INTEL, cl_intel_device_side_avc_motion_estimation
	AVC_ME_PARTITION_MASK_16x16_INTEL = 0x7E // CL_AVC_ME_PARTITION_MASK_16x16_INTEL, cl_intel_device_side_avc_motion_estimation
	AVC_ME_PARTITION_MASK_16x8_INTEL  = 0x7D // CL_AVC_ME_PARTITION_MASK_16x8_INTEL, cl_intel_device_side_avc_motion_estimation
	AVC_ME_PARTITION_MASK_8x16_INTEL  = 0x7B // CL_AVC_ME_PARTITION_MASK_8x16_INTEL, cl_intel_device_side_avc_motion_estimation
	AVC_ME_PARTITION_MASK_8x8_INTEL   = 0x77 // CL_AVC_ME_PARTITION_MASK_8x8_INTEL, cl_intel_device_side_avc_motion_estimation
	AVC_ME_PARTITION_MASK_8x4_INTEL   = 0x6F // CL_AVC_ME_PARTITION_MASK_8x4_INTEL, cl_intel_device_side_avc_motion_estimation
	AVC_ME_PARTITION_MASK_4x8_INTEL   = 0x5F // CL_AVC_ME_PARTITION_MASK_4x8_INTEL, cl_intel_device_side_avc_motion_estimation
	AVC_ME_PARTITION_MASK_4x4_INTEL   = 0x3F // CL_AVC_ME_PARTITION_MASK_4x4_INTEL, cl_intel_device_side_avc_motion_estimation
)

// The registry's group cl_intel_device_side_avc_motion_estimation.window.
const (
	AVC_ME_SEARCH_WINDOW_EXHAUSTIVE_INTEL    = 0x0 // CL_AVC_ME_SEARCH_WINDOW_EXHAUSTIVE_INTEL, cl_intel_device_side_avc_motion_estimation
	AVC_ME_SEARCH_WINDOW_SMALL_INTEL         = 0x1 // CL_AVC_ME_SEARCH_WINDOW_SMALL_INTEL, cl_intel_device_side_avc_motion_estimation
	AVC_ME_SEARCH_WINDOW_TINY_INTEL          = 0x2 // CL_AVC_ME_SEARCH_WINDOW_TINY_INTEL, cl_intel_device_side_avc_motion_estimation
	AVC_ME_SEARCH_WINDOW_EXTRA_TINY_INTEL    = 0x3 // CL_AVC_ME_SEARCH_WINDOW_EXTRA_TINY_INTEL, cl_intel_device_side_avc_motion_estimation
	AVC_ME_SEARCH_WINDOW_DIAMOND_INTEL       = 0x4 // CL_AVC_ME_SEARCH_WINDOW_DIAMOND_INTEL, cl_intel_device_side_avc_motion_estimation
	AVC_ME_SEARCH_WINDOW_LARGE_DIAMOND_INTEL = 0x5 // CL_AVC_ME_SEARCH_WINDOW_LARGE_DIAMOND_INTEL, cl_intel_device_side_avc_motion_estimation
	AVC_ME_SEARCH_WINDOW_CUSTOM_INTEL        = 0x8 // CL_AVC_ME_SEARCH_WINDOW_CUSTOM_INTEL, cl_intel_device_side_avc_motion_estimation
	AVC_ME_SEARCH_WINDOW_16x12_RADIUS_INTEL  = 0x9 // CL_AVC_ME_SEARCH_WINDOW_16x12_RADIUS_INTEL, cl_intel_device_side_avc_motion_estimation
	AVC_ME_SEARCH_WINDOW_4x4_RADIUS_INTEL    = 0x2 // CL_AVC_ME_SEARCH_WINDOW_4x4_RADIUS_INTEL, cl_intel_device_side_avc_motion_estimation
	AVC_ME_SEARCH_WINDOW_2x2_RADIUS_INTEL    = 0xa // CL_AVC_ME_SEARCH_WINDOW_2x2_RADIUS_INTEL, cl_intel_device_side_avc_motion_estimation
)

// The registry's group cl_intel_device_side_avc_motion_estimation.adjust.
const (
	AVC_ME_SAD_ADJUST_MODE_NONE_INTEL = 0x0 // CL_AVC_ME_SAD_ADJUST_MODE_NONE_INTEL, cl_intel_device_side_avc_motion_estimation
	AVC_ME_SAD_ADJUST_MODE_HAAR_INTEL = 0x2 // CL_AVC_ME_SAD_ADJUST_MODE_HAAR_INTEL, cl_intel_device_side_avc_motion_estimation
)

// The registry's group cl_intel_device_side_avc_motion_estimation.subpixel.
const (
	AVC_ME_SUBPIXEL_MODE_INTEGER_INTEL = 0x0 // CL_AVC_ME_SUBPIXEL_MODE_INTEGER_INTEL, cl_intel_device_side_avc_motion_estimation
	AVC_ME_SUBPIXEL_MODE_HPEL_INTEL    = 0x1 // CL_AVC_ME_SUBPIXEL_MODE_HPEL_INTEL, cl_intel_device_side_avc_motion_estimation
	AVC_ME_SUBPIXEL_MODE_QPEL_INTEL    = 0x3 // CL_AVC_ME_SUBPIXEL_MODE_QPEL_INTEL, cl_intel_device_side_avc_motion_estimation
)

// The registry's group cl_intel_device_side_avc_motion_estimation.cost.precision.
const (
	AVC_ME_COST_PRECISION_QPEL_INTEL = 0x0 // CL_AVC_ME_COST_PRECISION_QPEL_INTEL, cl_intel_device_side_avc_motion_estimation
	AVC_ME_COST_PRECISION_HPEL_INTEL = 0x1 // CL_AVC_ME_COST_PRECISION_HPEL_INTEL, cl_intel_device_side_avc_motion_estimation
	AVC_ME_COST_PRECISION_PEL_INTEL  = 0x2 // CL_AVC_ME_COST_PRECISION_PEL_INTEL, cl_intel_device_side_avc_motion_estimation
	AVC_ME_COST_PRECISION_DPEL_INTEL = 0x3 // CL_AVC_ME_COST_PRECISION_DPEL_INTEL, cl_intel_device_side_avc_motion_estimation
)

// The registry's group cl_intel_device_side_avc_motion_estimation.weight.
const (
	AVC_ME_BIDIR_WEIGHT_QUARTER_INTEL       = 0x10 // CL_AVC_ME_BIDIR_WEIGHT_QUARTER_INTEL, cl_intel_device_side_avc_motion_estimation
	AVC_ME_BIDIR_WEIGHT_THIRD_INTEL         = 0x15 // CL_AVC_ME_BIDIR_WEIGHT_THIRD_INTEL, cl_intel_device_side_avc_motion_estimation
	AVC_ME_BIDIR_WEIGHT_HALF_INTEL          = 0x20 // CL_AVC_ME_BIDIR_WEIGHT_HALF_INTEL, cl_intel_device_side_avc_motion_estimation
	AVC_ME_BIDIR_WEIGHT_TWO_THIRD_INTEL     = 0x2B // CL_AVC_ME_BIDIR_WEIGHT_TWO_THIRD_INTEL, cl_intel_device_side_avc_motion_estimation
	AVC_ME_BIDIR_WEIGHT_THREE_QUARTER_INTEL = 0x30 // CL_AVC_ME_BIDIR_WEIGHT_THREE_QUARTER_INTEL, cl_intel_device_side_avc_motion_estimation
)

// The registry's group cl_intel_device_side_avc_motion_estimation.border.
const (
	AVC_ME_BORDER_REACHED_LEFT_INTEL   = 0x0 // CL_AVC_ME_BORDER_REACHED_LEFT_INTEL, cl_intel_device_side_avc_motion_estimation
	AVC_ME_BORDER_REACHED_RIGHT_INTEL  = 0x2 // CL_AVC_ME_BORDER_REACHED_RIGHT_INTEL, cl_intel_device_side_avc_motion_estimation
	AVC_ME_BORDER_REACHED_TOP_INTEL    = 0x4 // CL_AVC_ME_BORDER_REACHED_TOP_INTEL, cl_intel_device_side_avc_motion_estimation
	AVC_ME_BORDER_REACHED_BOTTOM_INTEL = 0x8 // CL_AVC_ME_BORDER_REACHED_BOTTOM_INTEL, cl_intel_device_side_avc_motion_estimation
)

// The registry's group cl_intel_device_side_avc_motion_estimation.skip.
const (
	AVC_ME_SKIP_BLOCK_PARTITION_16x16_INTEL = 0x0    // CL_AVC_ME_SKIP_BLOCK_PARTITION_16x16_INTEL, cl_intel_device_side_avc_motion_estimation
	AVC_ME_SKIP_BLOCK_PARTITION_8x8_INTEL   = 0x4000 // CL_AVC_ME_SKIP_BLOCK_PARTITION_8x8_INTEL, cl_intel_device_side_avc_motion_estimation
)

// The registry's group cl_intel_device_side_avc_motion_estimation.skip.dir.
const (
	AVC_ME_SKIP_BLOCK_16x16_FORWARD_ENABLE_INTEL  = (0x1 << 24)  // CL_AVC_ME_SKIP_BLOCK_16x16_FORWARD_ENABLE_INTEL, cl_intel_device_side_avc_motion_estimation
	AVC_ME_SKIP_BLOCK_16x16_BACKWARD_ENABLE_INTEL = (0x2 << 24)  // CL_AVC_ME_SKIP_BLOCK_16x16_BACKWARD_ENABLE_INTEL, cl_intel_device_side_avc_motion_estimation
	AVC_ME_SKIP_BLOCK_16x16_DUAL_ENABLE_INTEL     = (0x3 << 24)  // CL_AVC_ME_SKIP_BLOCK_16x16_DUAL_ENABLE_INTEL, cl_intel_device_side_avc_motion_estimation
	AVC_ME_SKIP_BLOCK_8x8_FORWARD_ENABLE_INTEL    = (0x55 << 24) // CL_AVC_ME_SKIP_BLOCK_8x8_FORWARD_ENABLE_INTEL, cl_intel_device_side_avc_motion_estimation
	AVC_ME_SKIP_BLOCK_8x8_BACKWARD_ENABLE_INTEL   = (0xAA << 24) // CL_AVC_ME_SKIP_BLOCK_8x8_BACKWARD_ENABLE_INTEL, cl_intel_device_side_avc_motion_estimation
	AVC_ME_SKIP_BLOCK_8x8_DUAL_ENABLE_INTEL       = (0xFF << 24) // CL_AVC_ME_SKIP_BLOCK_8x8_DUAL_ENABLE_INTEL, cl_intel_device_side_avc_motion_estimation
	AVC_ME_SKIP_BLOCK_8x8_0_FORWARD_ENABLE_INTEL  = (0x1 << 24)  // CL_AVC_ME_SKIP_BLOCK_8x8_0_FORWARD_ENABLE_INTEL, cl_intel_device_side_avc_motion_estimation
	AVC_ME_SKIP_BLOCK_8x8_0_BACKWARD_ENABLE_INTEL = (0x2 << 24)  // CL_AVC_ME_SKIP_BLOCK_8x8_0_BACKWARD_ENABLE_INTEL, cl_intel_device_side_avc_motion_estimation
	AVC_ME_SKIP_BLOCK_8x8_1_FORWARD_ENABLE_INTEL  = (0x1 << 26)  // CL_AVC_ME_SKIP_BLOCK_8x8_1_FORWARD_ENABLE_INTEL, cl_intel_device_side_avc_motion_estimation
	AVC_ME_SKIP_BLOCK_8x8_1_BACKWARD_ENABLE_INTEL = (0x2 << 26)  // CL_AVC_ME_SKIP_BLOCK_8x8_1_BACKWARD_ENABLE_INTEL, cl_intel_device_side_avc_motion_estimation
	AVC_ME_SKIP_BLOCK_8x8_2_FORWARD_ENABLE_INTEL  = (0x1 << 28)  // CL_AVC_ME_SKIP_BLOCK_8x8_2_FORWARD_ENABLE_INTEL, cl_intel_device_side_avc_motion_estimation
	AVC_ME_SKIP_BLOCK_8x8_2_BACKWARD_ENABLE_INTEL = (0x2 << 28)  // CL_AVC_ME_SKIP_BLOCK_8x8_2_BACKWARD_ENABLE_INTEL, cl_intel_device_side_avc_motion_estimation
	AVC_ME_SKIP_BLOCK_8x8_3_FORWARD_ENABLE_INTEL  = (0x1 << 30)  // CL_AVC_ME_SKIP_BLOCK_8x8_3_FORWARD_ENABLE_INTEL, cl_intel_device_side_avc_motion_estimation
	AVC_ME_SKIP_BLOCK_8x8_3_BACKWARD_ENABLE_INTEL = (0x2 << 30)  // CL_AVC_ME_SKIP_BLOCK_8x8_3_BACKWARD_ENABLE_INTEL, cl_intel_device_side_avc_motion_estimation
)

// The registry's group cl_intel_device_side_avc_motion_estimation.skip.block.based.
const (
	AVC_ME_BLOCK_BASED_SKIP_4x4_INTEL = 0x00 // CL_AVC_ME_BLOCK_BASED_SKIP_4x4_INTEL, cl_intel_device_side_avc_motion_estimation
	AVC_ME_BLOCK_BASED_SKIP_8x8_INTEL = 0x80 // CL_AVC_ME_BLOCK_BASED_SKIP_8x8_INTEL, cl_intel_device_side_avc_motion_estimation
)

// The registry's group cl_intel_device_side_avc_motion_estimation.intra.
const (
	AVC_ME_INTRA_16x16_INTEL = 0x0 // CL_AVC_ME_INTRA_16x16_INTEL, cl_intel_device_side_avc_motion_estimation
	AVC_ME_INTRA_8x8_INTEL   = 0x1 // CL_AVC_ME_INTRA_8x8_INTEL, cl_intel_device_side_avc_motion_estimation
	AVC_ME_INTRA_4x4_INTEL   = 0x2 // CL_AVC_ME_INTRA_4x4_INTEL, cl_intel_device_side_avc_motion_estimation
)

// The registry's group cl_intel_device_side_avc_motion_estimation.intra.luma.
const (
	AVC_ME_INTRA_LUMA_PARTITION_MASK_16x16_INTEL = 0x6 // CL_AVC_ME_INTRA_LUMA_PARTITION_MASK_16x16_INTEL, cl_intel_device_side_avc_motion_estimation
	AVC_ME_INTRA_LUMA_PARTITION_MASK_8x8_INTEL   = 0x5 // CL_AVC_ME_INTRA_LUMA_PARTITION_MASK_8x8_INTEL, cl_intel_device_side_avc_motion_estimation
	AVC_ME_INTRA_LUMA_PARTITION_MASK_4x4_INTEL   = 0x3 // CL_AVC_ME_INTRA_LUMA_PARTITION_MASK_4x4_INTEL, cl_intel_device_side_avc_motion_estimation
)

// The registry's group cl_intel_device_side_avc_motion_estimation.intra.neighbor.
const (
	AVC_ME_INTRA_NEIGHBOR_LEFT_MASK_ENABLE_INTEL        = 0x60 // CL_AVC_ME_INTRA_NEIGHBOR_LEFT_MASK_ENABLE_INTEL, cl_intel_device_side_avc_motion_estimation
	AVC_ME_INTRA_NEIGHBOR_UPPER_MASK_ENABLE_INTEL       = 0x10 // CL_AVC_ME_INTRA_NEIGHBOR_UPPER_MASK_ENABLE_INTEL, cl_intel_device_side_avc_motion_estimation
	AVC_ME_INTRA_NEIGHBOR_UPPER_RIGHT_MASK_ENABLE_INTEL = 0x8  // CL_AVC_ME_INTRA_NEIGHBOR_UPPER_RIGHT_MASK_ENABLE_INTEL, cl_intel_device_side_avc_motion_estimation
	AVC_ME_INTRA_NEIGHBOR_UPPER_LEFT_MASK_ENABLE_INTEL  = 0x4  // CL_AVC_ME_INTRA_NEIGHBOR_UPPER_LEFT_MASK_ENABLE_INTEL, cl_intel_device_side_avc_motion_estimation
)

// The registry's group cl_intel_device_side_avc_motion_estimation.luma.predictor.
const (
	AVC_ME_LUMA_PREDICTOR_MODE_VERTICAL_INTEL            = 0x0 // CL_AVC_ME_LUMA_PREDICTOR_MODE_VERTICAL_INTEL, cl_intel_device_side_avc_motion_estimation
	AVC_ME_LUMA_PREDICTOR_MODE_HORIZONTAL_INTEL          = 0x1 // CL_AVC_ME_LUMA_PREDICTOR_MODE_HORIZONTAL_INTEL, cl_intel_device_side_avc_motion_estimation
	AVC_ME_LUMA_PREDICTOR_MODE_DC_INTEL                  = 0x2 // CL_AVC_ME_LUMA_PREDICTOR_MODE_DC_INTEL, cl_intel_device_side_avc_motion_estimation
	AVC_ME_LUMA_PREDICTOR_MODE_DIAGONAL_DOWN_LEFT_INTEL  = 0x3 // CL_AVC_ME_LUMA_PREDICTOR_MODE_DIAGONAL_DOWN_LEFT_INTEL, cl_intel_device_side_avc_motion_estimation
	AVC_ME_LUMA_PREDICTOR_MODE_DIAGONAL_DOWN_RIGHT_INTEL = 0x4 // CL_AVC_ME_LUMA_PREDICTOR_MODE_DIAGONAL_DOWN_RIGHT_INTEL, cl_intel_device_side_avc_motion_estimation
	AVC_ME_LUMA_PREDICTOR_MODE_PLANE_INTEL               = 0x4 // CL_AVC_ME_LUMA_PREDICTOR_MODE_PLANE_INTEL, cl_intel_device_side_avc_motion_estimation
	AVC_ME_LUMA_PREDICTOR_MODE_VERTICAL_RIGHT_INTEL      = 0x5 // CL_AVC_ME_LUMA_PREDICTOR_MODE_VERTICAL_RIGHT_INTEL, cl_intel_device_side_avc_motion_estimation
	AVC_ME_LUMA_PREDICTOR_MODE_HORIZONTAL_DOWN_INTEL     = 0x6 // CL_AVC_ME_LUMA_PREDICTOR_MODE_HORIZONTAL_DOWN_INTEL, cl_intel_device_side_avc_motion_estimation
	AVC_ME_LUMA_PREDICTOR_MODE_VERTICAL_LEFT_INTEL       = 0x7 // CL_AVC_ME_LUMA_PREDICTOR_MODE_VERTICAL_LEFT_INTEL, cl_intel_device_side_avc_motion_estimation
	AVC_ME_LUMA_PREDICTOR_MODE_HORIZONTAL_UP_INTEL       = 0x8 // CL_AVC_ME_LUMA_PREDICTOR_MODE_HORIZONTAL_UP_INTEL, cl_intel_device_side_avc_motion_estimation
	AVC_ME_CHROMA_PREDICTOR_MODE_DC_INTEL                = 0x0 // CL_AVC_ME_CHROMA_PREDICTOR_MODE_DC_INTEL, cl_intel_device_side_avc_motion_estimation
	AVC_ME_CHROMA_PREDICTOR_MODE_HORIZONTAL_INTEL        = 0x1 // CL_AVC_ME_CHROMA_PREDICTOR_MODE_HORIZONTAL_INTEL, cl_intel_device_side_avc_motion_estimation
	AVC_ME_CHROMA_PREDICTOR_MODE_VERTICAL_INTEL          = 0x2 // CL_AVC_ME_CHROMA_PREDICTOR_MODE_VERTICAL_INTEL, cl_intel_device_side_avc_motion_estimation
	AVC_ME_CHROMA_PREDICTOR_MODE_PLANE_INTEL             = 0x3 // CL_AVC_ME_CHROMA_PREDICTOR_MODE_PLANE_INTEL, cl_intel_device_side_avc_motion_estimation
)

// The registry's group cl_intel_device_side_avc_motion_estimation.frame.dir.
const (
	AVC_ME_FRAME_FORWARD_INTEL  = 0x1 // CL_AVC_ME_FRAME_FORWARD_INTEL, cl_intel_device_side_avc_motion_estimation
	AVC_ME_FRAME_BACKWARD_INTEL = 0x2 // CL_AVC_ME_FRAME_BACKWARD_INTEL, cl_intel_device_side_avc_motion_estimation
	AVC_ME_FRAME_DUAL_INTEL     = 0x3 // CL_AVC_ME_FRAME_DUAL_INTEL, cl_intel_device_side_avc_motion_estimation
)

// The registry's group cl_intel_device_side_avc_motion_estimation.slice.
const (
	AVC_ME_SLICE_TYPE_PRED_INTEL  = 0x0 // CL_AVC_ME_SLICE_TYPE_PRED_INTEL, cl_intel_device_side_avc_motion_estimation
	AVC_ME_SLICE_TYPE_BPRED_INTEL = 0x1 // CL_AVC_ME_SLICE_TYPE_BPRED_INTEL, cl_intel_device_side_avc_motion_estimation
	AVC_ME_SLICE_TYPE_INTRA_INTEL = 0x2 // CL_AVC_ME_SLICE_TYPE_INTRA_INTEL, cl_intel_device_side_avc_motion_estimation
)

// The registry's group cl_intel_device_side_avc_motion_estimation.scan.dir.
const (
	AVC_ME_INTERLACED_SCAN_TOP_FIELD_INTEL    = 0x0 // CL_AVC_ME_INTERLACED_SCAN_TOP_FIELD_INTEL, cl_intel_device_side_avc_motion_estimation
	AVC_ME_INTERLACED_SCAN_BOTTOM_FIELD_INTEL = 0x1 // CL_AVC_ME_INTERLACED_SCAN_BOTTOM_FIELD_INTEL, cl_intel_device_side_avc_motion_estimation
)

// The registry's group cl_device_unified_shared_memory_capabilities_intel.
const (
	UNIFIED_SHARED_MEMORY_ACCESS_INTEL                   = 1 << 0 // CL_UNIFIED_SHARED_MEMORY_ACCESS_INTEL, cl_intel_unified_shared_memory
	UNIFIED_SHARED_MEMORY_ATOMIC_ACCESS_INTEL            = 1 << 1 // CL_UNIFIED_SHARED_MEMORY_ATOMIC_ACCESS_INTEL, cl_intel_unified_shared_memory
	UNIFIED_SHARED_MEMORY_CONCURRENT_ACCESS_INTEL        = 1 << 2 // CL_UNIFIED_SHARED_MEMORY_CONCURRENT_ACCESS_INTEL, cl_intel_unified_shared_memory
	UNIFIED_SHARED_MEMORY_CONCURRENT_ATOMIC_ACCESS_INTEL = 1 << 3 // CL_UNIFIED_SHARED_MEMORY_CONCURRENT_ATOMIC_ACCESS_INTEL, cl_intel_unified_shared_memory
)

// The registry's group cl_svm_capabilities_khr.
const (
	SVM_CAPABILITY_SINGLE_ADDRESS_SPACE_KHR     = 1 << 0  // CL_SVM_CAPABILITY_SINGLE_ADDRESS_SPACE_KHR, cl_khr_unified_svm 0.9.0, provisional
	SVM_CAPABILITY_SYSTEM_ALLOCATED_KHR         = 1 << 1  // CL_SVM_CAPABILITY_SYSTEM_ALLOCATED_KHR, cl_khr_unified_svm 0.9.0, provisional
	SVM_CAPABILITY_DEVICE_OWNED_KHR             = 1 << 2  // CL_SVM_CAPABILITY_DEVICE_OWNED_KHR, cl_khr_unified_svm 0.9.0, provisional
	SVM_CAPABILITY_DEVICE_UNASSOCIATED_KHR      = 1 << 3  // CL_SVM_CAPABILITY_DEVICE_UNASSOCIATED_KHR, cl_khr_unified_svm 0.9.0, provisional
	SVM_CAPABILITY_CONTEXT_ACCESS_KHR           = 1 << 4  // CL_SVM_CAPABILITY_CONTEXT_ACCESS_KHR, cl_khr_unified_svm 0.9.0, provisional
	SVM_CAPABILITY_HOST_OWNED_KHR               = 1 << 5  // CL_SVM_CAPABILITY_HOST_OWNED_KHR, cl_khr_unified_svm 0.9.0, provisional
	SVM_CAPABILITY_HOST_READ_KHR                = 1 << 6  // CL_SVM_CAPABILITY_HOST_READ_KHR, cl_khr_unified_svm 0.9.0, provisional
	SVM_CAPABILITY_HOST_WRITE_KHR               = 1 << 7  // CL_SVM_CAPABILITY_HOST_WRITE_KHR, cl_khr_unified_svm 0.9.0, provisional
	SVM_CAPABILITY_HOST_MAP_KHR                 = 1 << 8  // CL_SVM_CAPABILITY_HOST_MAP_KHR, cl_khr_unified_svm 0.9.0, provisional
	SVM_CAPABILITY_DEVICE_READ_KHR              = 1 << 9  // CL_SVM_CAPABILITY_DEVICE_READ_KHR, cl_khr_unified_svm 0.9.0, provisional
	SVM_CAPABILITY_DEVICE_WRITE_KHR             = 1 << 10 // CL_SVM_CAPABILITY_DEVICE_WRITE_KHR, cl_khr_unified_svm 0.9.0, provisional
	SVM_CAPABILITY_DEVICE_ATOMIC_ACCESS_KHR     = 1 << 11 // CL_SVM_CAPABILITY_DEVICE_ATOMIC_ACCESS_KHR, cl_khr_unified_svm 0.9.0, provisional
	SVM_CAPABILITY_CONCURRENT_ACCESS_KHR        = 1 << 12 // CL_SVM_CAPABILITY_CONCURRENT_ACCESS_KHR, cl_khr_unified_svm 0.9.0, provisional
	SVM_CAPABILITY_CONCURRENT_ATOMIC_ACCESS_KHR = 1 << 13 // CL_SVM_CAPABILITY_CONCURRENT_ATOMIC_ACCESS_KHR, cl_khr_unified_svm 0.9.0, provisional
	SVM_CAPABILITY_INDIRECT_ACCESS_KHR          = 1 << 14 // CL_SVM_CAPABILITY_INDIRECT_ACCESS_KHR, cl_khr_unified_svm 0.9.0, provisional
)

// The registry's group cl_mem_alloc_flags_intel.
const (
	MEM_ALLOC_WRITE_COMBINED_INTEL           = 1 << 0 // CL_MEM_ALLOC_WRITE_COMBINED_INTEL, cl_intel_unified_shared_memory
	MEM_ALLOC_INITIAL_PLACEMENT_DEVICE_INTEL = 1 << 1 // CL_MEM_ALLOC_INITIAL_PLACEMENT_DEVICE_INTEL, cl_intel_unified_shared_memory
	MEM_ALLOC_INITIAL_PLACEMENT_HOST_INTEL   = 1 << 2 // CL_MEM_ALLOC_INITIAL_PLACEMENT_HOST_INTEL, cl_intel_unified_shared_memory
)

// The registry's group cl_svm_alloc_access_flags_khr.
const (
	SVM_ALLOC_ACCESS_HOST_NOREAD_KHR    = 1 << 0 // CL_SVM_ALLOC_ACCESS_HOST_NOREAD_KHR, cl_khr_unified_svm 0.9.0, provisional
	SVM_ALLOC_ACCESS_HOST_NOWRITE_KHR   = 1 << 1 // CL_SVM_ALLOC_ACCESS_HOST_NOWRITE_KHR, cl_khr_unified_svm 0.9.0, provisional
	SVM_ALLOC_ACCESS_DEVICE_NOREAD_KHR  = 1 << 8 // CL_SVM_ALLOC_ACCESS_DEVICE_NOREAD_KHR, cl_khr_unified_svm 0.9.0, provisional
	SVM_ALLOC_ACCESS_DEVICE_NOWRITE_KHR = 1 << 9 // CL_SVM_ALLOC_ACCESS_DEVICE_NOWRITE_KHR, cl_khr_unified_svm 0.9.0, provisional
)

// The registry's group cl_mipmap_filter_mode_img.
const (
	MIPMAP_FILTER_ANY_IMG = 0x0 // CL_MIPMAP_FILTER_ANY_IMG, cl_img_generate_mipmap
	MIPMAP_FILTER_BOX_IMG = 0x1 // CL_MIPMAP_FILTER_BOX_IMG, cl_img_generate_mipmap
)

// The registry's group cl_mem_alloc_flags_img.
const (
	MEM_ALLOC_RELAX_REQUIREMENTS_IMG = 1 << 0 // CL_MEM_ALLOC_RELAX_REQUIREMENTS_IMG, cl_img_mem_properties
	MEM_ALLOC_GPU_WRITE_COMBINE_IMG  = 1 << 1 // CL_MEM_ALLOC_GPU_WRITE_COMBINE_IMG, cl_img_mem_properties
	MEM_ALLOC_GPU_CACHED_IMG         = 1 << 2 // CL_MEM_ALLOC_GPU_CACHED_IMG, cl_img_mem_properties
	MEM_ALLOC_CPU_LOCAL_IMG          = 1 << 3 // CL_MEM_ALLOC_CPU_LOCAL_IMG, cl_img_mem_properties
	MEM_ALLOC_GPU_LOCAL_IMG          = 1 << 4 // CL_MEM_ALLOC_GPU_LOCAL_IMG, cl_img_mem_properties
	MEM_ALLOC_GPU_PRIVATE_IMG        = 1 << 5 // CL_MEM_ALLOC_GPU_PRIVATE_IMG, cl_img_mem_properties
)

// The registry's group cl_context_safety_properties_img.
const (
	CONTEXT_WORKGROUP_PROTECTION_IMG            = 1 << 0 // CL_CONTEXT_WORKGROUP_PROTECTION_IMG, cl_img_safety_mechanisms
	CONTEXT_ENHANCED_EVENT_EXECUTION_STATUS_IMG = 1 << 1 // CL_CONTEXT_ENHANCED_EVENT_EXECUTION_STATUS_IMG, cl_img_safety_mechanisms
)

// The registry's group cl_device_scheduling_controls_capabilities_img.
const (
	DEVICE_WORK_GROUP_SCHEDULING_ALGORITHM_LINEAR_ORDER_IMG        = 1 << 0  // CL_DEVICE_WORK_GROUP_SCHEDULING_ALGORITHM_LINEAR_ORDER_IMG, cl_img_scheduling_controls
	DEVICE_WORK_GROUP_SCHEDULING_ALGORITHM_MORTON_ORDER_IMG        = 1 << 1  // CL_DEVICE_WORK_GROUP_SCHEDULING_ALGORITHM_MORTON_ORDER_IMG, cl_img_scheduling_controls
	DEVICE_WORK_GROUP_SCHEDULING_ALGORITHM_TWOD_MORTON_ORDER_IMG   = 1 << 2  // CL_DEVICE_WORK_GROUP_SCHEDULING_ALGORITHM_TWOD_MORTON_ORDER_IMG, cl_img_scheduling_controls
	DEVICE_WORK_GROUP_SCHEDULING_ALGORITHM_THREED_MORTON_ORDER_IMG = 1 << 3  // CL_DEVICE_WORK_GROUP_SCHEDULING_ALGORITHM_THREED_MORTON_ORDER_IMG, cl_img_scheduling_controls
	DEVICE_WORK_GROUP_ARBITRATION_ALGORITHM_TASK_DEMAND_IMG        = 1 << 8  // CL_DEVICE_WORK_GROUP_ARBITRATION_ALGORITHM_TASK_DEMAND_IMG, cl_img_scheduling_controls
	DEVICE_WORK_GROUP_ARBITRATION_ALGORITHM_ROUND_ROBIN_IMG        = 1 << 9  // CL_DEVICE_WORK_GROUP_ARBITRATION_ALGORITHM_ROUND_ROBIN_IMG, cl_img_scheduling_controls
	DEVICE_WORK_GROUP_EXECUTE_COUNT_IMG                            = 1 << 10 // CL_DEVICE_WORK_GROUP_EXECUTE_COUNT_IMG, cl_img_scheduling_controls
)

// The registry's group cl_device_scheduling_controls_capabilities_arm.
const (
	DEVICE_SCHEDULING_KERNEL_BATCHING_ARM               = 1 << 0 // CL_DEVICE_SCHEDULING_KERNEL_BATCHING_ARM, cl_arm_scheduling_controls
	DEVICE_SCHEDULING_WORKGROUP_BATCH_SIZE_ARM          = 1 << 1 // CL_DEVICE_SCHEDULING_WORKGROUP_BATCH_SIZE_ARM, cl_arm_scheduling_controls
	DEVICE_SCHEDULING_WORKGROUP_BATCH_SIZE_MODIFIER_ARM = 1 << 2 // CL_DEVICE_SCHEDULING_WORKGROUP_BATCH_SIZE_MODIFIER_ARM, cl_arm_scheduling_controls
	DEVICE_SCHEDULING_DEFERRED_FLUSH_ARM                = 1 << 3 // CL_DEVICE_SCHEDULING_DEFERRED_FLUSH_ARM, cl_arm_scheduling_controls
	DEVICE_SCHEDULING_REGISTER_ALLOCATION_ARM           = 1 << 4 // CL_DEVICE_SCHEDULING_REGISTER_ALLOCATION_ARM, cl_arm_scheduling_controls
	DEVICE_SCHEDULING_WARP_THROTTLING_ARM               = 1 << 5 // CL_DEVICE_SCHEDULING_WARP_THROTTLING_ARM, cl_arm_scheduling_controls
	DEVICE_SCHEDULING_COMPUTE_UNIT_BATCH_QUEUE_SIZE_ARM = 1 << 6 // CL_DEVICE_SCHEDULING_COMPUTE_UNIT_BATCH_QUEUE_SIZE_ARM, cl_arm_scheduling_controls
	DEVICE_SCHEDULING_COMPUTE_UNIT_LIMIT_ARM            = 1 << 7 // CL_DEVICE_SCHEDULING_COMPUTE_UNIT_LIMIT_ARM, cl_arm_scheduling_controls
)

// The registry's group cl_command_termination_reason_arm.
const (
	COMMAND_TERMINATION_COMPLETION_ARM         = 0 // CL_COMMAND_TERMINATION_COMPLETION_ARM, cl_arm_controlled_kernel_termination
	COMMAND_TERMINATION_CONTROLLED_SUCCESS_ARM = 1 // CL_COMMAND_TERMINATION_CONTROLLED_SUCCESS_ARM, cl_arm_controlled_kernel_termination
	COMMAND_TERMINATION_CONTROLLED_FAILURE_ARM = 2 // CL_COMMAND_TERMINATION_CONTROLLED_FAILURE_ARM, cl_arm_controlled_kernel_termination
	COMMAND_TERMINATION_ERROR_ARM              = 3 // CL_COMMAND_TERMINATION_ERROR_ARM, cl_arm_controlled_kernel_termination
)

// The registry's group cl_device_controlled_termination_capabilities_arm.
const (
	DEVICE_CONTROLLED_TERMINATION_SUCCESS_ARM = 1 << 0 // CL_DEVICE_CONTROLLED_TERMINATION_SUCCESS_ARM, cl_arm_controlled_kernel_termination
	DEVICE_CONTROLLED_TERMINATION_FAILURE_ARM = 1 << 1 // CL_DEVICE_CONTROLLED_TERMINATION_FAILURE_ARM, cl_arm_controlled_kernel_termination
	DEVICE_CONTROLLED_TERMINATION_QUERY_ARM   = 1 << 2 // CL_DEVICE_CONTROLLED_TERMINATION_QUERY_ARM, cl_arm_controlled_kernel_termination
)

// The registry's group cl_command_queue_capabilities_intel.
const (
	QUEUE_CAPABILITY_CREATE_SINGLE_QUEUE_EVENTS_INTEL   = 1 << 0  // CL_QUEUE_CAPABILITY_CREATE_SINGLE_QUEUE_EVENTS_INTEL, cl_intel_command_queue_families
	QUEUE_CAPABILITY_CREATE_CROSS_QUEUE_EVENTS_INTEL    = 1 << 1  // CL_QUEUE_CAPABILITY_CREATE_CROSS_QUEUE_EVENTS_INTEL, cl_intel_command_queue_families
	QUEUE_CAPABILITY_SINGLE_QUEUE_EVENT_WAIT_LIST_INTEL = 1 << 2  // CL_QUEUE_CAPABILITY_SINGLE_QUEUE_EVENT_WAIT_LIST_INTEL, cl_intel_command_queue_families
	QUEUE_CAPABILITY_CROSS_QUEUE_EVENT_WAIT_LIST_INTEL  = 1 << 3  // CL_QUEUE_CAPABILITY_CROSS_QUEUE_EVENT_WAIT_LIST_INTEL, cl_intel_command_queue_families
	QUEUE_CAPABILITY_TRANSFER_BUFFER_INTEL              = 1 << 8  // CL_QUEUE_CAPABILITY_TRANSFER_BUFFER_INTEL, cl_intel_command_queue_families
	QUEUE_CAPABILITY_TRANSFER_BUFFER_RECT_INTEL         = 1 << 9  // CL_QUEUE_CAPABILITY_TRANSFER_BUFFER_RECT_INTEL, cl_intel_command_queue_families
	QUEUE_CAPABILITY_MAP_BUFFER_INTEL                   = 1 << 10 // CL_QUEUE_CAPABILITY_MAP_BUFFER_INTEL, cl_intel_command_queue_families
	QUEUE_CAPABILITY_FILL_BUFFER_INTEL                  = 1 << 11 // CL_QUEUE_CAPABILITY_FILL_BUFFER_INTEL, cl_intel_command_queue_families
	QUEUE_CAPABILITY_TRANSFER_IMAGE_INTEL               = 1 << 12 // CL_QUEUE_CAPABILITY_TRANSFER_IMAGE_INTEL, cl_intel_command_queue_families
	QUEUE_CAPABILITY_MAP_IMAGE_INTEL                    = 1 << 13 // CL_QUEUE_CAPABILITY_MAP_IMAGE_INTEL, cl_intel_command_queue_families
	QUEUE_CAPABILITY_FILL_IMAGE_INTEL                   = 1 << 14 // CL_QUEUE_CAPABILITY_FILL_IMAGE_INTEL, cl_intel_command_queue_families
	QUEUE_CAPABILITY_TRANSFER_BUFFER_IMAGE_INTEL        = 1 << 15 // CL_QUEUE_CAPABILITY_TRANSFER_BUFFER_IMAGE_INTEL, cl_intel_command_queue_families
	QUEUE_CAPABILITY_TRANSFER_IMAGE_BUFFER_INTEL        = 1 << 16 // CL_QUEUE_CAPABILITY_TRANSFER_IMAGE_BUFFER_INTEL, cl_intel_command_queue_families
	QUEUE_CAPABILITY_MARKER_INTEL                       = 1 << 24 // CL_QUEUE_CAPABILITY_MARKER_INTEL, cl_intel_command_queue_families
	QUEUE_CAPABILITY_BARRIER_INTEL                      = 1 << 25 // CL_QUEUE_CAPABILITY_BARRIER_INTEL, cl_intel_command_queue_families
	QUEUE_CAPABILITY_KERNEL_INTEL                       = 1 << 26 // CL_QUEUE_CAPABILITY_KERNEL_INTEL, cl_intel_command_queue_families
)

// The registry's group cl_device_feature_capabilities_intel.
const (
	DEVICE_FEATURE_FLAG_DP4A_INTEL = 1 << 0 // CL_DEVICE_FEATURE_FLAG_DP4A_INTEL, cl_intel_device_attribute_query
	DEVICE_FEATURE_FLAG_DPAS_INTEL = 1 << 1 // CL_DEVICE_FEATURE_FLAG_DPAS_INTEL, cl_intel_device_attribute_query
)

// The registry's group cl_device_integer_dot_product_capabilities.
const (
	DEVICE_INTEGER_DOT_PRODUCT_INPUT_4x8BIT_PACKED = 1 << 0 // CL_DEVICE_INTEGER_DOT_PRODUCT_INPUT_4x8BIT_PACKED, OpenCL 3.1
	DEVICE_INTEGER_DOT_PRODUCT_INPUT_4x8BIT        = 1 << 1 // CL_DEVICE_INTEGER_DOT_PRODUCT_INPUT_4x8BIT, OpenCL 3.1
)

// The registry's group cl_device_integer_dot_product_capabilities_khr.
const (
	DEVICE_INTEGER_DOT_PRODUCT_INPUT_4x8BIT_PACKED_KHR = 1 << 0 // CL_DEVICE_INTEGER_DOT_PRODUCT_INPUT_4x8BIT_PACKED_KHR, cl_khr_integer_dot_product
	DEVICE_INTEGER_DOT_PRODUCT_INPUT_4x8BIT_KHR        = 1 << 1 // CL_DEVICE_INTEGER_DOT_PRODUCT_INPUT_4x8BIT_KHR, cl_khr_integer_dot_product
)

// The registry's group cl_semaphore_type_khr.
const (
	SEMAPHORE_TYPE_BINARY_KHR = 1 // CL_SEMAPHORE_TYPE_BINARY_KHR, cl_khr_semaphore
)

// The registry's group cl_platform_command_buffer_capabilities_khr.
const (
	COMMAND_BUFFER_PLATFORM_UNIVERSAL_SYNC_KHR  = 1 << 0 // CL_COMMAND_BUFFER_PLATFORM_UNIVERSAL_SYNC_KHR, cl_khr_command_buffer_multi_device 0.9.2, provisional
	COMMAND_BUFFER_PLATFORM_REMAP_QUEUES_KHR    = 1 << 1 // CL_COMMAND_BUFFER_PLATFORM_REMAP_QUEUES_KHR, cl_khr_command_buffer_multi_device 0.9.2, provisional
	COMMAND_BUFFER_PLATFORM_AUTOMATIC_REMAP_KHR = 1 << 2 // CL_COMMAND_BUFFER_PLATFORM_AUTOMATIC_REMAP_KHR, cl_khr_command_buffer_multi_device 0.9.2, provisional
)

// The registry's group cl_device_command_buffer_capabilities_khr.
const (
	COMMAND_BUFFER_CAPABILITY_KERNEL_PRINTF_KHR       = 1 << 0 // CL_COMMAND_BUFFER_CAPABILITY_KERNEL_PRINTF_KHR, cl_khr_command_buffer 0.9.8, provisional
	COMMAND_BUFFER_CAPABILITY_DEVICE_SIDE_ENQUEUE_KHR = 1 << 1 // CL_COMMAND_BUFFER_CAPABILITY_DEVICE_SIDE_ENQUEUE_KHR, cl_khr_command_buffer 0.9.8, provisional
	COMMAND_BUFFER_CAPABILITY_SIMULTANEOUS_USE_KHR    = 1 << 2 // CL_COMMAND_BUFFER_CAPABILITY_SIMULTANEOUS_USE_KHR, cl_khr_command_buffer_mutable_dispatch 0.9.5, provisional
	COMMAND_BUFFER_CAPABILITY_MULTIPLE_QUEUE_KHR      = 1 << 4 // CL_COMMAND_BUFFER_CAPABILITY_MULTIPLE_QUEUE_KHR, cl_khr_command_buffer_multi_device 0.9.2, provisional
)

// The registry's group cl_command_buffer_flags_khr.
const (
	COMMAND_BUFFER_SIMULTANEOUS_USE_KHR = 1 << 0 // CL_COMMAND_BUFFER_SIMULTANEOUS_USE_KHR, cl_khr_command_buffer_mutable_dispatch 0.9.5, provisional
	COMMAND_BUFFER_MUTABLE_KHR          = 1 << 1 // CL_COMMAND_BUFFER_MUTABLE_KHR, cl_khr_command_buffer_mutable_dispatch 0.9.5, provisional
	COMMAND_BUFFER_DEVICE_SIDE_SYNC_KHR = 1 << 2 // CL_COMMAND_BUFFER_DEVICE_SIDE_SYNC_KHR, cl_khr_command_buffer_multi_device 0.9.2, provisional
)

// The registry's group cl_command_buffer_state_khr.
const (
	COMMAND_BUFFER_STATE_RECORDING_KHR  = 0 // CL_COMMAND_BUFFER_STATE_RECORDING_KHR, cl_khr_command_buffer 0.9.8, provisional
	COMMAND_BUFFER_STATE_EXECUTABLE_KHR = 1 // CL_COMMAND_BUFFER_STATE_EXECUTABLE_KHR, cl_khr_command_buffer 0.9.8, provisional
	COMMAND_BUFFER_STATE_FINALIZED_KHR  = 2 // CL_COMMAND_BUFFER_STATE_FINALIZED_KHR, cl_khr_command_buffer_mutable_dispatch 0.9.5, provisional
)

// The registry's group cl_mutable_dispatch_fields_khr.
const (
	MUTABLE_DISPATCH_GLOBAL_OFFSET_KHR = 1 << 0 // CL_MUTABLE_DISPATCH_GLOBAL_OFFSET_KHR, cl_khr_command_buffer_mutable_dispatch 0.9.5, provisional
	MUTABLE_DISPATCH_GLOBAL_SIZE_KHR   = 1 << 1 // CL_MUTABLE_DISPATCH_GLOBAL_SIZE_KHR, cl_khr_command_buffer_mutable_dispatch 0.9.5, provisional
	MUTABLE_DISPATCH_LOCAL_SIZE_KHR    = 1 << 2 // CL_MUTABLE_DISPATCH_LOCAL_SIZE_KHR, cl_khr_command_buffer_mutable_dispatch 0.9.5, provisional
	MUTABLE_DISPATCH_ARGUMENTS_KHR     = 1 << 3 // CL_MUTABLE_DISPATCH_ARGUMENTS_KHR, cl_khr_command_buffer_mutable_dispatch 0.9.5, provisional
	MUTABLE_DISPATCH_EXEC_INFO_KHR     = 1 << 4 // CL_MUTABLE_DISPATCH_EXEC_INFO_KHR, cl_khr_command_buffer_mutable_dispatch 0.9.5, provisional
)

// The registry's group cl_mutable_dispatch_asserts_khr.
const (
	MUTABLE_DISPATCH_ASSERT_NO_ADDITIONAL_WORK_GROUPS_KHR = 1 << 0 // CL_MUTABLE_DISPATCH_ASSERT_NO_ADDITIONAL_WORK_GROUPS_KHR, cl_khr_command_buffer_mutable_dispatch 0.9.5, provisional
)

// The registry's group cl_command_buffer_update_type_khr.
const (
	STRUCTURE_TYPE_MUTABLE_DISPATCH_CONFIG_KHR = 0 // CL_STRUCTURE_TYPE_MUTABLE_DISPATCH_CONFIG_KHR, cl_khr_command_buffer_mutable_dispatch 0.9.5, provisional
)

// The registry's group cl_device_fp_atomic_capabilities_ext.
const (
	DEVICE_GLOBAL_FP_ATOMIC_LOAD_STORE_EXT = 1 << 0  // CL_DEVICE_GLOBAL_FP_ATOMIC_LOAD_STORE_EXT, cl_ext_float_atomics
	DEVICE_GLOBAL_FP_ATOMIC_ADD_EXT        = 1 << 1  // CL_DEVICE_GLOBAL_FP_ATOMIC_ADD_EXT, cl_ext_float_atomics
	DEVICE_GLOBAL_FP_ATOMIC_MIN_MAX_EXT    = 1 << 2  // CL_DEVICE_GLOBAL_FP_ATOMIC_MIN_MAX_EXT, cl_ext_float_atomics
	DEVICE_LOCAL_FP_ATOMIC_LOAD_STORE_EXT  = 1 << 16 // CL_DEVICE_LOCAL_FP_ATOMIC_LOAD_STORE_EXT, cl_ext_float_atomics
	DEVICE_LOCAL_FP_ATOMIC_ADD_EXT         = 1 << 17 // CL_DEVICE_LOCAL_FP_ATOMIC_ADD_EXT, cl_ext_float_atomics
	DEVICE_LOCAL_FP_ATOMIC_MIN_MAX_EXT     = 1 << 18 // CL_DEVICE_LOCAL_FP_ATOMIC_MIN_MAX_EXT, cl_ext_float_atomics
)

// The registry's group cl_device_kernel_clock_capabilities_khr.
const (
	DEVICE_KERNEL_CLOCK_SCOPE_DEVICE_KHR     = 1 << 0 // CL_DEVICE_KERNEL_CLOCK_SCOPE_DEVICE_KHR, cl_khr_kernel_clock
	DEVICE_KERNEL_CLOCK_SCOPE_WORK_GROUP_KHR = 1 << 1 // CL_DEVICE_KERNEL_CLOCK_SCOPE_WORK_GROUP_KHR, cl_khr_kernel_clock
	DEVICE_KERNEL_CLOCK_SCOPE_SUB_GROUP_KHR  = 1 << 2 // CL_DEVICE_KERNEL_CLOCK_SCOPE_SUB_GROUP_KHR, cl_khr_kernel_clock
)

// The registry's group cl_khronos_vendor_id.
const (
	KHRONOS_VENDOR_ID_CODEPLAY = 0x10004 // CL_KHRONOS_VENDOR_ID_CODEPLAY, OpenCL 1.0
	KHRONOS_VENDOR_ID_POCL     = 0x10006 // CL_KHRONOS_VENDOR_ID_POCL, OpenCL 1.0
)

// The registry's group cl_platform_info.
const (
	PLATFORM_PROFILE                         = 0x0900 // CL_PLATFORM_PROFILE, OpenCL 1.0
	PLATFORM_VERSION                         = 0x0901 // CL_PLATFORM_VERSION, OpenCL 1.0
	PLATFORM_NAME                            = 0x0902 // CL_PLATFORM_NAME, OpenCL 1.0
	PLATFORM_VENDOR                          = 0x0903 // CL_PLATFORM_VENDOR, OpenCL 1.0
	PLATFORM_EXTENSIONS                      = 0x0904 // CL_PLATFORM_EXTENSIONS, OpenCL 1.0
	PLATFORM_HOST_TIMER_RESOLUTION           = 0x0905 // CL_PLATFORM_HOST_TIMER_RESOLUTION, OpenCL 2.1
	PLATFORM_NUMERIC_VERSION_KHR             = 0x0906 // CL_PLATFORM_NUMERIC_VERSION_KHR, cl_khr_extended_versioning
	PLATFORM_NUMERIC_VERSION                 = 0x0906 // CL_PLATFORM_NUMERIC_VERSION, OpenCL 3.0
	PLATFORM_EXTENSIONS_WITH_VERSION_KHR     = 0x0907 // CL_PLATFORM_EXTENSIONS_WITH_VERSION_KHR, cl_khr_extended_versioning
	PLATFORM_EXTENSIONS_WITH_VERSION         = 0x0907 // CL_PLATFORM_EXTENSIONS_WITH_VERSION, OpenCL 3.0
	PLATFORM_COMMAND_BUFFER_CAPABILITIES_KHR = 0x0908 // CL_PLATFORM_COMMAND_BUFFER_CAPABILITIES_KHR, cl_khr_command_buffer_multi_device 0.9.2, provisional
	PLATFORM_SVM_TYPE_CAPABILITIES_KHR       = 0x0909 // CL_PLATFORM_SVM_TYPE_CAPABILITIES_KHR, cl_khr_unified_svm 0.9.0, provisional
	PLATFORM_ICD_SUFFIX_KHR                  = 0x0920 // CL_PLATFORM_ICD_SUFFIX_KHR, cl_khr_icd
	PLATFORM_UNLOADABLE_KHR                  = 0x0921 // CL_PLATFORM_UNLOADABLE_KHR, cl_khr_icd_unloadable
)

// The registry's group cl_device_info.
const (
	DEVICE_TYPE                                                          = 0x1000 // CL_DEVICE_TYPE, OpenCL 1.0
	DEVICE_VENDOR_ID                                                     = 0x1001 // CL_DEVICE_VENDOR_ID, OpenCL 1.0
	DEVICE_MAX_COMPUTE_UNITS                                             = 0x1002 // CL_DEVICE_MAX_COMPUTE_UNITS, OpenCL 1.0
	DEVICE_MAX_WORK_ITEM_DIMENSIONS                                      = 0x1003 // CL_DEVICE_MAX_WORK_ITEM_DIMENSIONS, OpenCL 1.0
	DEVICE_MAX_WORK_GROUP_SIZE                                           = 0x1004 // CL_DEVICE_MAX_WORK_GROUP_SIZE, OpenCL 1.0
	DEVICE_MAX_WORK_ITEM_SIZES                                           = 0x1005 // CL_DEVICE_MAX_WORK_ITEM_SIZES, OpenCL 1.0
	DEVICE_MAX_WORK_GROUP_SIZES                                          = 0x1005 // CL_DEVICE_MAX_WORK_GROUP_SIZES, OpenCL 3.1
	DEVICE_PREFERRED_VECTOR_WIDTH_CHAR                                   = 0x1006 // CL_DEVICE_PREFERRED_VECTOR_WIDTH_CHAR, OpenCL 1.0
	DEVICE_PREFERRED_VECTOR_WIDTH_SHORT                                  = 0x1007 // CL_DEVICE_PREFERRED_VECTOR_WIDTH_SHORT, OpenCL 1.0
	DEVICE_PREFERRED_VECTOR_WIDTH_INT                                    = 0x1008 // CL_DEVICE_PREFERRED_VECTOR_WIDTH_INT, OpenCL 1.0
	DEVICE_PREFERRED_VECTOR_WIDTH_LONG                                   = 0x1009 // CL_DEVICE_PREFERRED_VECTOR_WIDTH_LONG, OpenCL 1.0
	DEVICE_PREFERRED_VECTOR_WIDTH_FLOAT                                  = 0x100A // CL_DEVICE_PREFERRED_VECTOR_WIDTH_FLOAT, OpenCL 1.0
	DEVICE_PREFERRED_VECTOR_WIDTH_DOUBLE                                 = 0x100B // CL_DEVICE_PREFERRED_VECTOR_WIDTH_DOUBLE, OpenCL 1.0
	DEVICE_MAX_CLOCK_FREQUENCY                                           = 0x100C // CL_DEVICE_MAX_CLOCK_FREQUENCY, OpenCL 1.0
	DEVICE_ADDRESS_BITS                                                  = 0x100D // CL_DEVICE_ADDRESS_BITS, OpenCL 1.0
	DEVICE_MAX_READ_IMAGE_ARGS                                           = 0x100E // CL_DEVICE_MAX_READ_IMAGE_ARGS, OpenCL 1.0
	DEVICE_MAX_WRITE_IMAGE_ARGS                                          = 0x100F // CL_DEVICE_MAX_WRITE_IMAGE_ARGS, OpenCL 1.0
	DEVICE_MAX_MEM_ALLOC_SIZE                                            = 0x1010 // CL_DEVICE_MAX_MEM_ALLOC_SIZE, OpenCL 1.0
	DEVICE_IMAGE2D_MAX_WIDTH                                             = 0x1011 // CL_DEVICE_IMAGE2D_MAX_WIDTH, OpenCL 1.0
	DEVICE_IMAGE2D_MAX_HEIGHT                                            = 0x1012 // CL_DEVICE_IMAGE2D_MAX_HEIGHT, OpenCL 1.0
	DEVICE_IMAGE3D_MAX_WIDTH                                             = 0x1013 // CL_DEVICE_IMAGE3D_MAX_WIDTH, OpenCL 1.0
	DEVICE_IMAGE3D_MAX_HEIGHT                                            = 0x1014 // CL_DEVICE_IMAGE3D_MAX_HEIGHT, OpenCL 1.0
	DEVICE_IMAGE3D_MAX_DEPTH                                             = 0x1015 // CL_DEVICE_IMAGE3D_MAX_DEPTH, OpenCL 1.0
	DEVICE_IMAGE_SUPPORT                                                 = 0x1016 // CL_DEVICE_IMAGE_SUPPORT, OpenCL 1.0
	DEVICE_MAX_PARAMETER_SIZE                                            = 0x1017 // CL_DEVICE_MAX_PARAMETER_SIZE, OpenCL 1.0
	DEVICE_MAX_SAMPLERS                                                  = 0x1018 // CL_DEVICE_MAX_SAMPLERS, OpenCL 1.0
	DEVICE_MEM_BASE_ADDR_ALIGN                                           = 0x1019 // CL_DEVICE_MEM_BASE_ADDR_ALIGN, OpenCL 1.0
	DEVICE_MIN_DATA_TYPE_ALIGN_SIZE                                      = 0x101A // CL_DEVICE_MIN_DATA_TYPE_ALIGN_SIZE, OpenCL 1.0
	DEVICE_SINGLE_FP_CONFIG                                              = 0x101B // CL_DEVICE_SINGLE_FP_CONFIG, OpenCL 1.0
	DEVICE_GLOBAL_MEM_CACHE_TYPE                                         = 0x101C // CL_DEVICE_GLOBAL_MEM_CACHE_TYPE, OpenCL 1.0
	DEVICE_GLOBAL_MEM_CACHELINE_SIZE                                     = 0x101D // CL_DEVICE_GLOBAL_MEM_CACHELINE_SIZE, OpenCL 1.0
	DEVICE_GLOBAL_MEM_CACHE_SIZE                                         = 0x101E // CL_DEVICE_GLOBAL_MEM_CACHE_SIZE, OpenCL 1.0
	DEVICE_GLOBAL_MEM_SIZE                                               = 0x101F // CL_DEVICE_GLOBAL_MEM_SIZE, OpenCL 1.0
	DEVICE_MAX_CONSTANT_BUFFER_SIZE                                      = 0x1020 // CL_DEVICE_MAX_CONSTANT_BUFFER_SIZE, OpenCL 1.0
	DEVICE_MAX_CONSTANT_ARGS                                             = 0x1021 // CL_DEVICE_MAX_CONSTANT_ARGS, OpenCL 1.0
	DEVICE_LOCAL_MEM_TYPE                                                = 0x1022 // CL_DEVICE_LOCAL_MEM_TYPE, OpenCL 1.0
	DEVICE_LOCAL_MEM_SIZE                                                = 0x1023 // CL_DEVICE_LOCAL_MEM_SIZE, OpenCL 1.0
	DEVICE_ERROR_CORRECTION_SUPPORT                                      = 0x1024 // CL_DEVICE_ERROR_CORRECTION_SUPPORT, OpenCL 1.0
	DEVICE_PROFILING_TIMER_RESOLUTION                                    = 0x1025 // CL_DEVICE_PROFILING_TIMER_RESOLUTION, OpenCL 1.0
	DEVICE_ENDIAN_LITTLE                                                 = 0x1026 // CL_DEVICE_ENDIAN_LITTLE, OpenCL 1.0
	DEVICE_AVAILABLE                                                     = 0x1027 // CL_DEVICE_AVAILABLE, OpenCL 1.0
	DEVICE_COMPILER_AVAILABLE                                            = 0x1028 // CL_DEVICE_COMPILER_AVAILABLE, OpenCL 1.0
	DEVICE_EXECUTION_CAPABILITIES                                        = 0x1029 // CL_DEVICE_EXECUTION_CAPABILITIES, OpenCL 1.0
	DEVICE_QUEUE_PROPERTIES                                              = 0x102A // CL_DEVICE_QUEUE_PROPERTIES, OpenCL 1.0
	DEVICE_QUEUE_ON_HOST_PROPERTIES                                      = 0x102A // CL_DEVICE_QUEUE_ON_HOST_PROPERTIES, OpenCL 2.0
	DEVICE_NAME                                                          = 0x102B // CL_DEVICE_NAME, OpenCL 1.0
	DEVICE_VENDOR                                                        = 0x102C // CL_DEVICE_VENDOR, OpenCL 1.0
	DRIVER_VERSION                                                       = 0x102D // CL_DRIVER_VERSION, OpenCL 1.0
	DEVICE_PROFILE                                                       = 0x102E // CL_DEVICE_PROFILE, OpenCL 1.0
	DEVICE_VERSION                                                       = 0x102F // CL_DEVICE_VERSION, OpenCL 1.0
	DEVICE_EXTENSIONS                                                    = 0x1030 // CL_DEVICE_EXTENSIONS, OpenCL 1.0
	DEVICE_PLATFORM                                                      = 0x1031 // CL_DEVICE_PLATFORM, OpenCL 1.0
	DEVICE_DOUBLE_FP_CONFIG                                              = 0x1032 // CL_DEVICE_DOUBLE_FP_CONFIG, OpenCL 1.2
	DEVICE_HALF_FP_CONFIG                                                = 0x1033 // CL_DEVICE_HALF_FP_CONFIG, cl_khr_fp16
	DEVICE_PREFERRED_VECTOR_WIDTH_HALF                                   = 0x1034 // CL_DEVICE_PREFERRED_VECTOR_WIDTH_HALF, OpenCL 1.1
	DEVICE_HOST_UNIFIED_MEMORY                                           = 0x1035 // CL_DEVICE_HOST_UNIFIED_MEMORY, OpenCL 1.1
	DEVICE_NATIVE_VECTOR_WIDTH_CHAR                                      = 0x1036 // CL_DEVICE_NATIVE_VECTOR_WIDTH_CHAR, OpenCL 1.1
	DEVICE_NATIVE_VECTOR_WIDTH_SHORT                                     = 0x1037 // CL_DEVICE_NATIVE_VECTOR_WIDTH_SHORT, OpenCL 1.1
	DEVICE_NATIVE_VECTOR_WIDTH_INT                                       = 0x1038 // CL_DEVICE_NATIVE_VECTOR_WIDTH_INT, OpenCL 1.1
	DEVICE_NATIVE_VECTOR_WIDTH_LONG                                      = 0x1039 // CL_DEVICE_NATIVE_VECTOR_WIDTH_LONG, OpenCL 1.1
	DEVICE_NATIVE_VECTOR_WIDTH_FLOAT                                     = 0x103A // CL_DEVICE_NATIVE_VECTOR_WIDTH_FLOAT, OpenCL 1.1
	DEVICE_NATIVE_VECTOR_WIDTH_DOUBLE                                    = 0x103B // CL_DEVICE_NATIVE_VECTOR_WIDTH_DOUBLE, OpenCL 1.1
	DEVICE_NATIVE_VECTOR_WIDTH_HALF                                      = 0x103C // CL_DEVICE_NATIVE_VECTOR_WIDTH_HALF, OpenCL 1.1
	DEVICE_OPENCL_C_VERSION                                              = 0x103D // CL_DEVICE_OPENCL_C_VERSION, OpenCL 1.1
	DEVICE_LINKER_AVAILABLE                                              = 0x103E // CL_DEVICE_LINKER_AVAILABLE, OpenCL 1.2
	DEVICE_BUILT_IN_KERNELS                                              = 0x103F // CL_DEVICE_BUILT_IN_KERNELS, OpenCL 1.2
	DEVICE_IMAGE_MAX_BUFFER_SIZE                                         = 0x1040 // CL_DEVICE_IMAGE_MAX_BUFFER_SIZE, OpenCL 1.2
	DEVICE_IMAGE_MAX_ARRAY_SIZE                                          = 0x1041 // CL_DEVICE_IMAGE_MAX_ARRAY_SIZE, OpenCL 1.2
	DEVICE_PARENT_DEVICE                                                 = 0x1042 // CL_DEVICE_PARENT_DEVICE, OpenCL 1.2
	DEVICE_PARTITION_MAX_SUB_DEVICES                                     = 0x1043 // CL_DEVICE_PARTITION_MAX_SUB_DEVICES, OpenCL 1.2
	DEVICE_PARTITION_PROPERTIES                                          = 0x1044 // CL_DEVICE_PARTITION_PROPERTIES, OpenCL 1.2
	DEVICE_PARTITION_AFFINITY_DOMAIN                                     = 0x1045 // CL_DEVICE_PARTITION_AFFINITY_DOMAIN, OpenCL 1.2
	DEVICE_PARTITION_TYPE                                                = 0x1046 // CL_DEVICE_PARTITION_TYPE, OpenCL 1.2
	DEVICE_REFERENCE_COUNT                                               = 0x1047 // CL_DEVICE_REFERENCE_COUNT, OpenCL 1.2
	DEVICE_PREFERRED_INTEROP_USER_SYNC                                   = 0x1048 // CL_DEVICE_PREFERRED_INTEROP_USER_SYNC, OpenCL 1.2
	DEVICE_PRINTF_BUFFER_SIZE                                            = 0x1049 // CL_DEVICE_PRINTF_BUFFER_SIZE, OpenCL 1.2
	DEVICE_IMAGE_PITCH_ALIGNMENT                                         = 0x104A // CL_DEVICE_IMAGE_PITCH_ALIGNMENT, OpenCL 2.0
	DEVICE_IMAGE_PITCH_ALIGNMENT_KHR                                     = 0x104A // CL_DEVICE_IMAGE_PITCH_ALIGNMENT_KHR, cl_khr_image2d_from_buffer
	DEVICE_IMAGE_BASE_ADDRESS_ALIGNMENT                                  = 0x104B // CL_DEVICE_IMAGE_BASE_ADDRESS_ALIGNMENT, OpenCL 2.0
	DEVICE_IMAGE_BASE_ADDRESS_ALIGNMENT_KHR                              = 0x104B // CL_DEVICE_IMAGE_BASE_ADDRESS_ALIGNMENT_KHR, cl_khr_image2d_from_buffer
	DEVICE_MAX_READ_WRITE_IMAGE_ARGS                                     = 0x104C // CL_DEVICE_MAX_READ_WRITE_IMAGE_ARGS, OpenCL 2.0
	DEVICE_MAX_GLOBAL_VARIABLE_SIZE                                      = 0x104D // CL_DEVICE_MAX_GLOBAL_VARIABLE_SIZE, OpenCL 2.0
	DEVICE_QUEUE_ON_DEVICE_PROPERTIES                                    = 0x104E // CL_DEVICE_QUEUE_ON_DEVICE_PROPERTIES, OpenCL 2.0
	DEVICE_QUEUE_ON_DEVICE_PREFERRED_SIZE                                = 0x104F // CL_DEVICE_QUEUE_ON_DEVICE_PREFERRED_SIZE, OpenCL 2.0
	DEVICE_QUEUE_ON_DEVICE_MAX_SIZE                                      = 0x1050 // CL_DEVICE_QUEUE_ON_DEVICE_MAX_SIZE, OpenCL 2.0
	DEVICE_MAX_ON_DEVICE_QUEUES                                          = 0x1051 // CL_DEVICE_MAX_ON_DEVICE_QUEUES, OpenCL 2.0
	DEVICE_MAX_ON_DEVICE_EVENTS                                          = 0x1052 // CL_DEVICE_MAX_ON_DEVICE_EVENTS, OpenCL 2.0
	DEVICE_SVM_CAPABILITIES                                              = 0x1053 // CL_DEVICE_SVM_CAPABILITIES, OpenCL 2.0
	DEVICE_GLOBAL_VARIABLE_PREFERRED_TOTAL_SIZE                          = 0x1054 // CL_DEVICE_GLOBAL_VARIABLE_PREFERRED_TOTAL_SIZE, OpenCL 2.0
	DEVICE_MAX_PIPE_ARGS                                                 = 0x1055 // CL_DEVICE_MAX_PIPE_ARGS, OpenCL 2.0
	DEVICE_PIPE_MAX_ACTIVE_RESERVATIONS                                  = 0x1056 // CL_DEVICE_PIPE_MAX_ACTIVE_RESERVATIONS, OpenCL 2.0
	DEVICE_PIPE_MAX_PACKET_SIZE                                          = 0x1057 // CL_DEVICE_PIPE_MAX_PACKET_SIZE, OpenCL 2.0
	DEVICE_PREFERRED_PLATFORM_ATOMIC_ALIGNMENT                           = 0x1058 // CL_DEVICE_PREFERRED_PLATFORM_ATOMIC_ALIGNMENT, OpenCL 2.0
	DEVICE_PREFERRED_GLOBAL_ATOMIC_ALIGNMENT                             = 0x1059 // CL_DEVICE_PREFERRED_GLOBAL_ATOMIC_ALIGNMENT, OpenCL 2.0
	DEVICE_PREFERRED_LOCAL_ATOMIC_ALIGNMENT                              = 0x105A // CL_DEVICE_PREFERRED_LOCAL_ATOMIC_ALIGNMENT, OpenCL 2.0
	DEVICE_IL_VERSION                                                    = 0x105B // CL_DEVICE_IL_VERSION, OpenCL 2.1
	DEVICE_IL_VERSION_KHR                                                = 0x105B // CL_DEVICE_IL_VERSION_KHR, cl_khr_il_program
	DEVICE_MAX_NUM_SUB_GROUPS                                            = 0x105C // CL_DEVICE_MAX_NUM_SUB_GROUPS, OpenCL 2.1
	DEVICE_SUB_GROUP_INDEPENDENT_FORWARD_PROGRESS                        = 0x105D // CL_DEVICE_SUB_GROUP_INDEPENDENT_FORWARD_PROGRESS, OpenCL 2.1
	DEVICE_NUMERIC_VERSION_KHR                                           = 0x105E // CL_DEVICE_NUMERIC_VERSION_KHR, cl_khr_extended_versioning
	DEVICE_NUMERIC_VERSION                                               = 0x105E // CL_DEVICE_NUMERIC_VERSION, OpenCL 3.0
	DEVICE_OPENCL_C_NUMERIC_VERSION_KHR                                  = 0x105F // CL_DEVICE_OPENCL_C_NUMERIC_VERSION_KHR, cl_khr_extended_versioning
	DEVICE_EXTENSIONS_WITH_VERSION_KHR                                   = 0x1060 // CL_DEVICE_EXTENSIONS_WITH_VERSION_KHR, cl_khr_extended_versioning
	DEVICE_EXTENSIONS_WITH_VERSION                                       = 0x1060 // CL_DEVICE_EXTENSIONS_WITH_VERSION, OpenCL 3.0
	DEVICE_ILS_WITH_VERSION_KHR                                          = 0x1061 // CL_DEVICE_ILS_WITH_VERSION_KHR, cl_khr_extended_versioning
	DEVICE_ILS_WITH_VERSION                                              = 0x1061 // CL_DEVICE_ILS_WITH_VERSION, OpenCL 3.0
	DEVICE_BUILT_IN_KERNELS_WITH_VERSION_KHR                             = 0x1062 // CL_DEVICE_BUILT_IN_KERNELS_WITH_VERSION_KHR, cl_khr_extended_versioning
	DEVICE_BUILT_IN_KERNELS_WITH_VERSION                                 = 0x1062 // CL_DEVICE_BUILT_IN_KERNELS_WITH_VERSION, OpenCL 3.0
	DEVICE_ATOMIC_MEMORY_CAPABILITIES                                    = 0x1063 // CL_DEVICE_ATOMIC_MEMORY_CAPABILITIES, OpenCL 3.0
	DEVICE_ATOMIC_FENCE_CAPABILITIES                                     = 0x1064 // CL_DEVICE_ATOMIC_FENCE_CAPABILITIES, OpenCL 3.0
	DEVICE_NON_UNIFORM_WORK_GROUP_SUPPORT                                = 0x1065 // CL_DEVICE_NON_UNIFORM_WORK_GROUP_SUPPORT, OpenCL 3.0
	DEVICE_OPENCL_C_ALL_VERSIONS                                         = 0x1066 // CL_DEVICE_OPENCL_C_ALL_VERSIONS, OpenCL 3.0
	DEVICE_PREFERRED_WORK_GROUP_SIZE_MULTIPLE                            = 0x1067 // CL_DEVICE_PREFERRED_WORK_GROUP_SIZE_MULTIPLE, OpenCL 3.0
	DEVICE_WORK_GROUP_COLLECTIVE_FUNCTIONS_SUPPORT                       = 0x1068 // CL_DEVICE_WORK_GROUP_COLLECTIVE_FUNCTIONS_SUPPORT, OpenCL 3.0
	DEVICE_GENERIC_ADDRESS_SPACE_SUPPORT                                 = 0x1069 // CL_DEVICE_GENERIC_ADDRESS_SPACE_SUPPORT, OpenCL 3.0
	DEVICE_UUID_KHR                                                      = 0x106A // CL_DEVICE_UUID_KHR, cl_khr_device_uuid
	DEVICE_UUID                                                          = 0x106A // CL_DEVICE_UUID, OpenCL 3.1
	DRIVER_UUID_KHR                                                      = 0x106B // CL_DRIVER_UUID_KHR, cl_khr_device_uuid
	DRIVER_UUID                                                          = 0x106B // CL_DRIVER_UUID, OpenCL 3.1
	DEVICE_LUID_VALID_KHR                                                = 0x106C // CL_DEVICE_LUID_VALID_KHR, cl_khr_device_uuid
	DEVICE_LUID_VALID                                                    = 0x106C // CL_DEVICE_LUID_VALID, OpenCL 3.1
	DEVICE_LUID_KHR                                                      = 0x106D // CL_DEVICE_LUID_KHR, cl_khr_device_uuid
	DEVICE_LUID                                                          = 0x106D // CL_DEVICE_LUID, OpenCL 3.1
	DEVICE_NODE_MASK_KHR                                                 = 0x106E // CL_DEVICE_NODE_MASK_KHR, cl_khr_device_uuid
	DEVICE_NODE_MASK                                                     = 0x106E // CL_DEVICE_NODE_MASK, OpenCL 3.1
	DEVICE_OPENCL_C_FEATURES                                             = 0x106F // CL_DEVICE_OPENCL_C_FEATURES, OpenCL 3.0
	DEVICE_DEVICE_ENQUEUE_CAPABILITIES                                   = 0x1070 // CL_DEVICE_DEVICE_ENQUEUE_CAPABILITIES, OpenCL 3.0
	DEVICE_PIPE_SUPPORT                                                  = 0x1071 // CL_DEVICE_PIPE_SUPPORT, OpenCL 3.0
	DEVICE_LATEST_CONFORMANCE_VERSION_PASSED                             = 0x1072 // CL_DEVICE_LATEST_CONFORMANCE_VERSION_PASSED, OpenCL 3.0
	DEVICE_INTEGER_DOT_PRODUCT_CAPABILITIES_KHR                          = 0x1073 // CL_DEVICE_INTEGER_DOT_PRODUCT_CAPABILITIES_KHR, cl_khr_integer_dot_product
	DEVICE_INTEGER_DOT_PRODUCT_CAPABILITIES                              = 0x1073 // CL_DEVICE_INTEGER_DOT_PRODUCT_CAPABILITIES, OpenCL 3.1
	DEVICE_INTEGER_DOT_PRODUCT_ACCELERATION_PROPERTIES_8BIT_KHR          = 0x1074 // CL_DEVICE_INTEGER_DOT_PRODUCT_ACCELERATION_PROPERTIES_8BIT_KHR, cl_khr_integer_dot_product
	DEVICE_INTEGER_DOT_PRODUCT_ACCELERATION_PROPERTIES_8BIT              = 0x1074 // CL_DEVICE_INTEGER_DOT_PRODUCT_ACCELERATION_PROPERTIES_8BIT, OpenCL 3.1
	DEVICE_INTEGER_DOT_PRODUCT_ACCELERATION_PROPERTIES_4x8BIT_PACKED_KHR = 0x1075 // CL_DEVICE_INTEGER_DOT_PRODUCT_ACCELERATION_PROPERTIES_4x8BIT_PACKED_KHR, cl_khr_integer_dot_product
	DEVICE_INTEGER_DOT_PRODUCT_ACCELERATION_PROPERTIES_4x8BIT_PACKED     = 0x1075 // CL_DEVICE_INTEGER_DOT_PRODUCT_ACCELERATION_PROPERTIES_4x8BIT_PACKED, OpenCL 3.1
	DEVICE_KERNEL_CLOCK_CAPABILITIES_KHR                                 = 0x1076 // CL_DEVICE_KERNEL_CLOCK_CAPABILITIES_KHR, cl_khr_kernel_clock
	DEVICE_SVM_TYPE_CAPABILITIES_KHR                                     = 0x1077 // CL_DEVICE_SVM_TYPE_CAPABILITIES_KHR, cl_khr_unified_svm 0.9.0, provisional
	CONTEXT_REFERENCE_COUNT                                              = 0x1080 // CL_CONTEXT_REFERENCE_COUNT, OpenCL 1.0
	CONTEXT_DEVICES                                                      = 0x1081 // CL_CONTEXT_DEVICES, OpenCL 1.0
	CONTEXT_PROPERTIES                                                   = 0x1082 // CL_CONTEXT_PROPERTIES, OpenCL 1.0
	CONTEXT_NUM_DEVICES                                                  = 0x1083 // CL_CONTEXT_NUM_DEVICES, OpenCL 1.1
	CONTEXT_PLATFORM                                                     = 0x1084 // CL_CONTEXT_PLATFORM, OpenCL 1.0
	CONTEXT_INTEROP_USER_SYNC                                            = 0x1085 // CL_CONTEXT_INTEROP_USER_SYNC, OpenCL 1.2
	DEVICE_PARTITION_EQUALLY                                             = 0x1086 // CL_DEVICE_PARTITION_EQUALLY, OpenCL 1.2
	DEVICE_PARTITION_BY_COUNTS                                           = 0x1087 // CL_DEVICE_PARTITION_BY_COUNTS, OpenCL 1.2
	DEVICE_PARTITION_BY_AFFINITY_DOMAIN                                  = 0x1088 // CL_DEVICE_PARTITION_BY_AFFINITY_DOMAIN, OpenCL 1.2
	QUEUE_CONTEXT                                                        = 0x1090 // CL_QUEUE_CONTEXT, OpenCL 1.0
	QUEUE_DEVICE                                                         = 0x1091 // CL_QUEUE_DEVICE, OpenCL 1.0
	QUEUE_REFERENCE_COUNT                                                = 0x1092 // CL_QUEUE_REFERENCE_COUNT, OpenCL 1.0
	QUEUE_PROPERTIES                                                     = 0x1093 // CL_QUEUE_PROPERTIES, OpenCL 1.0
	QUEUE_SIZE                                                           = 0x1094 // CL_QUEUE_SIZE, OpenCL 2.0
	QUEUE_DEVICE_DEFAULT                                                 = 0x1095 // CL_QUEUE_DEVICE_DEFAULT, OpenCL 2.1
	QUEUE_PRIORITY_KHR                                                   = 0x1096 // CL_QUEUE_PRIORITY_KHR, cl_khr_priority_hints
	QUEUE_THROTTLE_KHR                                                   = 0x1097 // CL_QUEUE_THROTTLE_KHR, cl_khr_throttle_hints
	QUEUE_PROPERTIES_ARRAY                                               = 0x1098 // CL_QUEUE_PROPERTIES_ARRAY, OpenCL 3.0
	R                                                                    = 0x10B0 // CL_R, OpenCL 1.0
	A                                                                    = 0x10B1 // CL_A, OpenCL 1.0
	RG                                                                   = 0x10B2 // CL_RG, OpenCL 1.0
	RA                                                                   = 0x10B3 // CL_RA, OpenCL 1.0
	RGB                                                                  = 0x10B4 // CL_RGB, OpenCL 1.0
	RGBA                                                                 = 0x10B5 // CL_RGBA, OpenCL 1.0
	BGRA                                                                 = 0x10B6 // CL_BGRA, OpenCL 1.0
	ARGB                                                                 = 0x10B7 // CL_ARGB, OpenCL 1.0
	INTENSITY                                                            = 0x10B8 // CL_INTENSITY, OpenCL 1.0
	LUMINANCE                                                            = 0x10B9 // CL_LUMINANCE, OpenCL 1.0
	Rx                                                                   = 0x10BA // CL_Rx, OpenCL 1.1
	RGx                                                                  = 0x10BB // CL_RGx, OpenCL 1.1
	RGBx                                                                 = 0x10BC // CL_RGBx, OpenCL 1.1
	DEPTH                                                                = 0x10BD // CL_DEPTH, OpenCL 2.0
	DEPTH_STENCIL                                                        = 0x10BE // CL_DEPTH_STENCIL, cl_khr_gl_depth_images
	SRGB                                                                 = 0x10BF // CL_sRGB, OpenCL 2.0
	SRGBx                                                                = 0x10C0 // CL_sRGBx, OpenCL 2.0
	SRGBA                                                                = 0x10C1 // CL_sRGBA, OpenCL 2.0
	SBGRA                                                                = 0x10C2 // CL_sBGRA, OpenCL 2.0
	ABGR                                                                 = 0x10C3 // CL_ABGR, OpenCL 2.0
	SNORM_INT8                                                           = 0x10D0 // CL_SNORM_INT8, OpenCL 1.0
	SNORM_INT16                                                          = 0x10D1 // CL_SNORM_INT16, OpenCL 1.0
	UNORM_INT8                                                           = 0x10D2 // CL_UNORM_INT8, OpenCL 1.0
	UNORM_INT16                                                          = 0x10D3 // CL_UNORM_INT16, OpenCL 1.0
	UNORM_SHORT_565                                                      = 0x10D4 // CL_UNORM_SHORT_565, OpenCL 1.0
	UNORM_SHORT_555                                                      = 0x10D5 // CL_UNORM_SHORT_555, OpenCL 1.0
	UNORM_INT_101010                                                     = 0x10D6 // CL_UNORM_INT_101010, OpenCL 1.0
	SIGNED_INT8                                                          = 0x10D7 // CL_SIGNED_INT8, OpenCL 1.0
	SIGNED_INT16                                                         = 0x10D8 // CL_SIGNED_INT16, OpenCL 1.0
	SIGNED_INT32                                                         = 0x10D9 // CL_SIGNED_INT32, OpenCL 1.0
	UNSIGNED_INT8                                                        = 0x10DA // CL_UNSIGNED_INT8, OpenCL 1.0
	UNSIGNED_INT16                                                       = 0x10DB // CL_UNSIGNED_INT16, OpenCL 1.0
	UNSIGNED_INT32                                                       = 0x10DC // CL_UNSIGNED_INT32, OpenCL 1.0
	HALF_FLOAT                                                           = 0x10DD // CL_HALF_FLOAT, OpenCL 1.0
	FLOAT                                                                = 0x10DE // CL_FLOAT, OpenCL 1.0
	UNORM_INT24                                                          = 0x10DF // CL_UNORM_INT24, cl_khr_gl_depth_images
	UNORM_INT_101010_2                                                   = 0x10E0 // CL_UNORM_INT_101010_2, OpenCL 2.1
	UNORM_INT10X6_EXT                                                    = 0x10E1 // CL_UNORM_INT10X6_EXT, cl_ext_image_unsigned_10x6_12x4_14x2
	UNSIGNED_INT_RAW10_EXT                                               = 0x10E3 // CL_UNSIGNED_INT_RAW10_EXT, cl_ext_image_raw10_raw12
	UNSIGNED_INT_RAW12_EXT                                               = 0x10E4 // CL_UNSIGNED_INT_RAW12_EXT, cl_ext_image_raw10_raw12
	UNORM_INT_2_101010_EXT                                               = 0x10E5 // CL_UNORM_INT_2_101010_EXT, cl_ext_image_unorm_int_2_101010
	UNSIGNED_INT10X6_EXT                                                 = 0x10E6 // CL_UNSIGNED_INT10X6_EXT, cl_ext_image_unsigned_10x6_12x4_14x2
	UNSIGNED_INT12X4_EXT                                                 = 0x10E7 // CL_UNSIGNED_INT12X4_EXT, cl_ext_image_unsigned_10x6_12x4_14x2
	UNSIGNED_INT14X2_EXT                                                 = 0x10E8 // CL_UNSIGNED_INT14X2_EXT, cl_ext_image_unsigned_10x6_12x4_14x2
	UNORM_INT12X4_EXT                                                    = 0x10E9 // CL_UNORM_INT12X4_EXT, cl_ext_image_unsigned_10x6_12x4_14x2
	UNORM_INT14X2_EXT                                                    = 0x10EA // CL_UNORM_INT14X2_EXT, cl_ext_image_unsigned_10x6_12x4_14x2
	MEM_OBJECT_BUFFER                                                    = 0x10F0 // CL_MEM_OBJECT_BUFFER, OpenCL 1.0
	MEM_OBJECT_IMAGE2D                                                   = 0x10F1 // CL_MEM_OBJECT_IMAGE2D, OpenCL 1.0
	MEM_OBJECT_IMAGE3D                                                   = 0x10F2 // CL_MEM_OBJECT_IMAGE3D, OpenCL 1.0
	MEM_OBJECT_IMAGE2D_ARRAY                                             = 0x10F3 // CL_MEM_OBJECT_IMAGE2D_ARRAY, OpenCL 1.2
	MEM_OBJECT_IMAGE1D                                                   = 0x10F4 // CL_MEM_OBJECT_IMAGE1D, OpenCL 1.2
	MEM_OBJECT_IMAGE1D_ARRAY                                             = 0x10F5 // CL_MEM_OBJECT_IMAGE1D_ARRAY, OpenCL 1.2
	MEM_OBJECT_IMAGE1D_BUFFER                                            = 0x10F6 // CL_MEM_OBJECT_IMAGE1D_BUFFER, OpenCL 1.2
	MEM_OBJECT_PIPE                                                      = 0x10F7 // CL_MEM_OBJECT_PIPE, OpenCL 2.0
	MEM_TYPE                                                             = 0x1100 // CL_MEM_TYPE, OpenCL 1.0
	MEM_FLAGS                                                            = 0x1101 // CL_MEM_FLAGS, OpenCL 1.0
	MEM_SIZE                                                             = 0x1102 // CL_MEM_SIZE, OpenCL 1.0
	MEM_HOST_PTR                                                         = 0x1103 // CL_MEM_HOST_PTR, OpenCL 1.0
	MEM_MAP_COUNT                                                        = 0x1104 // CL_MEM_MAP_COUNT, OpenCL 1.0
	MEM_REFERENCE_COUNT                                                  = 0x1105 // CL_MEM_REFERENCE_COUNT, OpenCL 1.0
	MEM_CONTEXT                                                          = 0x1106 // CL_MEM_CONTEXT, OpenCL 1.0
	MEM_ASSOCIATED_MEMOBJECT                                             = 0x1107 // CL_MEM_ASSOCIATED_MEMOBJECT, OpenCL 1.1
	MEM_OFFSET                                                           = 0x1108 // CL_MEM_OFFSET, OpenCL 1.1
	MEM_USES_SVM_POINTER                                                 = 0x1109 // CL_MEM_USES_SVM_POINTER, OpenCL 2.0
	MEM_PROPERTIES                                                       = 0x110A // CL_MEM_PROPERTIES, OpenCL 3.0
	IMAGE_FORMAT                                                         = 0x1110 // CL_IMAGE_FORMAT, OpenCL 1.0
	IMAGE_ELEMENT_SIZE                                                   = 0x1111 // CL_IMAGE_ELEMENT_SIZE, OpenCL 1.0
	IMAGE_ROW_PITCH                                                      = 0x1112 // CL_IMAGE_ROW_PITCH, OpenCL 1.0
	IMAGE_SLICE_PITCH                                                    = 0x1113 // CL_IMAGE_SLICE_PITCH, OpenCL 1.0
	IMAGE_WIDTH                                                          = 0x1114 // CL_IMAGE_WIDTH, OpenCL 1.0
	IMAGE_HEIGHT                                                         = 0x1115 // CL_IMAGE_HEIGHT, OpenCL 1.0
	IMAGE_DEPTH                                                          = 0x1116 // CL_IMAGE_DEPTH, OpenCL 1.0
	IMAGE_ARRAY_SIZE                                                     = 0x1117 // CL_IMAGE_ARRAY_SIZE, OpenCL 1.2
	IMAGE_BUFFER                                                         = 0x1118 // CL_IMAGE_BUFFER, OpenCL 1.2
	IMAGE_NUM_MIP_LEVELS                                                 = 0x1119 // CL_IMAGE_NUM_MIP_LEVELS, OpenCL 1.2
	IMAGE_NUM_SAMPLES                                                    = 0x111A // CL_IMAGE_NUM_SAMPLES, OpenCL 1.2
	PIPE_PACKET_SIZE                                                     = 0x1120 // CL_PIPE_PACKET_SIZE, OpenCL 2.0
	PIPE_MAX_PACKETS                                                     = 0x1121 // CL_PIPE_MAX_PACKETS, OpenCL 2.0
	PIPE_PROPERTIES                                                      = 0x1122 // CL_PIPE_PROPERTIES, OpenCL 3.0
	ADDRESS_NONE                                                         = 0x1130 // CL_ADDRESS_NONE, OpenCL 1.0
	ADDRESS_CLAMP_TO_EDGE                                                = 0x1131 // CL_ADDRESS_CLAMP_TO_EDGE, OpenCL 1.0
	ADDRESS_CLAMP                                                        = 0x1132 // CL_ADDRESS_CLAMP, OpenCL 1.0
	ADDRESS_REPEAT                                                       = 0x1133 // CL_ADDRESS_REPEAT, OpenCL 1.0
	ADDRESS_MIRRORED_REPEAT                                              = 0x1134 // CL_ADDRESS_MIRRORED_REPEAT, OpenCL 1.1
	FILTER_NEAREST                                                       = 0x1140 // CL_FILTER_NEAREST, OpenCL 1.0
	FILTER_LINEAR                                                        = 0x1141 // CL_FILTER_LINEAR, OpenCL 1.0
	SAMPLER_REFERENCE_COUNT                                              = 0x1150 // CL_SAMPLER_REFERENCE_COUNT, OpenCL 1.0
	SAMPLER_CONTEXT                                                      = 0x1151 // CL_SAMPLER_CONTEXT, OpenCL 1.0
	SAMPLER_NORMALIZED_COORDS                                            = 0x1152 // CL_SAMPLER_NORMALIZED_COORDS, OpenCL 1.0
	SAMPLER_ADDRESSING_MODE                                              = 0x1153 // CL_SAMPLER_ADDRESSING_MODE, OpenCL 1.0
	SAMPLER_FILTER_MODE                                                  = 0x1154 // CL_SAMPLER_FILTER_MODE, OpenCL 1.0
	SAMPLER_MIP_FILTER_MODE                                              = 0x1155 // CL_SAMPLER_MIP_FILTER_MODE, OpenCL 2.0
	SAMPLER_MIP_FILTER_MODE_KHR                                          = 0x1155 // CL_SAMPLER_MIP_FILTER_MODE_KHR, cl_khr_mipmap_image
	SAMPLER_LOD_MIN                                                      = 0x1156 // CL_SAMPLER_LOD_MIN, OpenCL 2.0
	SAMPLER_LOD_MIN_KHR                                                  = 0x1156 // CL_SAMPLER_LOD_MIN_KHR, cl_khr_mipmap_image
	SAMPLER_LOD_MAX                                                      = 0x1157 // CL_SAMPLER_LOD_MAX, OpenCL 2.0
	SAMPLER_LOD_MAX_KHR                                                  = 0x1157 // CL_SAMPLER_LOD_MAX_KHR, cl_khr_mipmap_image
	SAMPLER_PROPERTIES                                                   = 0x1158 // CL_SAMPLER_PROPERTIES, OpenCL 3.0
	PROGRAM_REFERENCE_COUNT                                              = 0x1160 // CL_PROGRAM_REFERENCE_COUNT, OpenCL 1.0
	PROGRAM_CONTEXT                                                      = 0x1161 // CL_PROGRAM_CONTEXT, OpenCL 1.0
	PROGRAM_NUM_DEVICES                                                  = 0x1162 // CL_PROGRAM_NUM_DEVICES, OpenCL 1.0
	PROGRAM_DEVICES                                                      = 0x1163 // CL_PROGRAM_DEVICES, OpenCL 1.0
	PROGRAM_SOURCE                                                       = 0x1164 // CL_PROGRAM_SOURCE, OpenCL 1.0
	PROGRAM_BINARY_SIZES                                                 = 0x1165 // CL_PROGRAM_BINARY_SIZES, OpenCL 1.0
	PROGRAM_BINARIES                                                     = 0x1166 // CL_PROGRAM_BINARIES, OpenCL 1.0
	PROGRAM_NUM_KERNELS                                                  = 0x1167 // CL_PROGRAM_NUM_KERNELS, OpenCL 1.2
	PROGRAM_KERNEL_NAMES                                                 = 0x1168 // CL_PROGRAM_KERNEL_NAMES, OpenCL 1.2
	PROGRAM_IL                                                           = 0x1169 // CL_PROGRAM_IL, OpenCL 2.1
	PROGRAM_IL_KHR                                                       = 0x1169 // CL_PROGRAM_IL_KHR, cl_khr_il_program
	PROGRAM_SCOPE_GLOBAL_CTORS_PRESENT                                   = 0x116A // CL_PROGRAM_SCOPE_GLOBAL_CTORS_PRESENT, OpenCL 2.2
	PROGRAM_SCOPE_GLOBAL_DTORS_PRESENT                                   = 0x116B // CL_PROGRAM_SCOPE_GLOBAL_DTORS_PRESENT, OpenCL 2.2
	PROGRAM_BUILD_STATUS                                                 = 0x1181 // CL_PROGRAM_BUILD_STATUS, OpenCL 1.0
	PROGRAM_BUILD_OPTIONS                                                = 0x1182 // CL_PROGRAM_BUILD_OPTIONS, OpenCL 1.0
	PROGRAM_BUILD_LOG                                                    = 0x1183 // CL_PROGRAM_BUILD_LOG, OpenCL 1.0
	PROGRAM_BINARY_TYPE                                                  = 0x1184 // CL_PROGRAM_BINARY_TYPE, OpenCL 1.2
	PROGRAM_BUILD_GLOBAL_VARIABLE_TOTAL_SIZE                             = 0x1185 // CL_PROGRAM_BUILD_GLOBAL_VARIABLE_TOTAL_SIZE, OpenCL 2.0
	KERNEL_FUNCTION_NAME                                                 = 0x1190 // CL_KERNEL_FUNCTION_NAME, OpenCL 1.0
	KERNEL_NUM_ARGS                                                      = 0x1191 // CL_KERNEL_NUM_ARGS, OpenCL 1.0
	KERNEL_REFERENCE_COUNT                                               = 0x1192 // CL_KERNEL_REFERENCE_COUNT, OpenCL 1.0
	KERNEL_CONTEXT                                                       = 0x1193 // CL_KERNEL_CONTEXT, OpenCL 1.0
	KERNEL_PROGRAM                                                       = 0x1194 // CL_KERNEL_PROGRAM, OpenCL 1.0
	KERNEL_ATTRIBUTES                                                    = 0x1195 // CL_KERNEL_ATTRIBUTES, OpenCL 1.2
	KERNEL_ARG_ADDRESS_QUALIFIER                                         = 0x1196 // CL_KERNEL_ARG_ADDRESS_QUALIFIER, OpenCL 1.2
	KERNEL_ARG_ACCESS_QUALIFIER                                          = 0x1197 // CL_KERNEL_ARG_ACCESS_QUALIFIER, OpenCL 1.2
	KERNEL_ARG_TYPE_NAME                                                 = 0x1198 // CL_KERNEL_ARG_TYPE_NAME, OpenCL 1.2
	KERNEL_ARG_TYPE_QUALIFIER                                            = 0x1199 // CL_KERNEL_ARG_TYPE_QUALIFIER, OpenCL 1.2
	KERNEL_ARG_NAME                                                      = 0x119A // CL_KERNEL_ARG_NAME, OpenCL 1.2
	KERNEL_ARG_ADDRESS_GLOBAL                                            = 0x119B // CL_KERNEL_ARG_ADDRESS_GLOBAL, OpenCL 1.2
	KERNEL_ARG_ADDRESS_LOCAL                                             = 0x119C // CL_KERNEL_ARG_ADDRESS_LOCAL, OpenCL 1.2
	KERNEL_ARG_ADDRESS_CONSTANT                                          = 0x119D // CL_KERNEL_ARG_ADDRESS_CONSTANT, OpenCL 1.2
	KERNEL_ARG_ADDRESS_PRIVATE                                           = 0x119E // CL_KERNEL_ARG_ADDRESS_PRIVATE, OpenCL 1.2
	KERNEL_ARG_ACCESS_READ_ONLY                                          = 0x11A0 // CL_KERNEL_ARG_ACCESS_READ_ONLY, OpenCL 1.2
	KERNEL_ARG_ACCESS_WRITE_ONLY                                         = 0x11A1 // CL_KERNEL_ARG_ACCESS_WRITE_ONLY, OpenCL 1.2
	KERNEL_ARG_ACCESS_READ_WRITE                                         = 0x11A2 // CL_KERNEL_ARG_ACCESS_READ_WRITE, OpenCL 1.2
	KERNEL_ARG_ACCESS_NONE                                               = 0x11A3 // CL_KERNEL_ARG_ACCESS_NONE, OpenCL 1.2
	KERNEL_WORK_GROUP_SIZE                                               = 0x11B0 // CL_KERNEL_WORK_GROUP_SIZE, OpenCL 1.0
	KERNEL_COMPILE_WORK_GROUP_SIZE                                       = 0x11B1 // CL_KERNEL_COMPILE_WORK_GROUP_SIZE, OpenCL 1.0
	KERNEL_LOCAL_MEM_SIZE                                                = 0x11B2 // CL_KERNEL_LOCAL_MEM_SIZE, OpenCL 1.0
	KERNEL_PREFERRED_WORK_GROUP_SIZE_MULTIPLE                            = 0x11B3 // CL_KERNEL_PREFERRED_WORK_GROUP_SIZE_MULTIPLE, OpenCL 1.0
	KERNEL_PRIVATE_MEM_SIZE                                              = 0x11B4 // CL_KERNEL_PRIVATE_MEM_SIZE, OpenCL 1.0
	KERNEL_GLOBAL_WORK_SIZE                                              = 0x11B5 // CL_KERNEL_GLOBAL_WORK_SIZE, OpenCL 1.2
	KERNEL_EXEC_INFO_SVM_PTRS                                            = 0x11B6 // CL_KERNEL_EXEC_INFO_SVM_PTRS, OpenCL 2.0
	KERNEL_EXEC_INFO_SVM_FINE_GRAIN_SYSTEM                               = 0x11B7 // CL_KERNEL_EXEC_INFO_SVM_FINE_GRAIN_SYSTEM, OpenCL 2.0
	KERNEL_LOCAL_SIZE_FOR_SUB_GROUP_COUNT                                = 0x11B8 // CL_KERNEL_LOCAL_SIZE_FOR_SUB_GROUP_COUNT, OpenCL 2.1
	KERNEL_MAX_NUM_SUB_GROUPS                                            = 0x11B9 // CL_KERNEL_MAX_NUM_SUB_GROUPS, OpenCL 2.1
	KERNEL_COMPILE_NUM_SUB_GROUPS                                        = 0x11BA // CL_KERNEL_COMPILE_NUM_SUB_GROUPS, OpenCL 2.1
	KERNEL_EXEC_INFO_SVM_INDIRECT_ACCESS_KHR                             = 0x11BB // CL_KERNEL_EXEC_INFO_SVM_INDIRECT_ACCESS_KHR, cl_khr_unified_svm 0.9.0, provisional
	EVENT_COMMAND_QUEUE                                                  = 0x11D0 // CL_EVENT_COMMAND_QUEUE, OpenCL 1.0
	EVENT_COMMAND_TYPE                                                   = 0x11D1 // CL_EVENT_COMMAND_TYPE, OpenCL 1.0
	EVENT_REFERENCE_COUNT                                                = 0x11D2 // CL_EVENT_REFERENCE_COUNT, OpenCL 1.0
	EVENT_COMMAND_EXECUTION_STATUS                                       = 0x11D3 // CL_EVENT_COMMAND_EXECUTION_STATUS, OpenCL 1.0
	EVENT_CONTEXT                                                        = 0x11D4 // CL_EVENT_CONTEXT, OpenCL 1.1
	COMMAND_NDRANGE_KERNEL                                               = 0x11F0 // CL_COMMAND_NDRANGE_KERNEL, OpenCL 1.0
	COMMAND_TASK                                                         = 0x11F1 // CL_COMMAND_TASK, OpenCL 1.0
	COMMAND_NATIVE_KERNEL                                                = 0x11F2 // CL_COMMAND_NATIVE_KERNEL, OpenCL 1.0
	COMMAND_READ_BUFFER                                                  = 0x11F3 // CL_COMMAND_READ_BUFFER, OpenCL 1.0
	COMMAND_WRITE_BUFFER                                                 = 0x11F4 // CL_COMMAND_WRITE_BUFFER, OpenCL 1.0
	COMMAND_COPY_BUFFER                                                  = 0x11F5 // CL_COMMAND_COPY_BUFFER, OpenCL 1.0
	COMMAND_READ_IMAGE                                                   = 0x11F6 // CL_COMMAND_READ_IMAGE, OpenCL 1.0
	COMMAND_WRITE_IMAGE                                                  = 0x11F7 // CL_COMMAND_WRITE_IMAGE, OpenCL 1.0
	COMMAND_COPY_IMAGE                                                   = 0x11F8 // CL_COMMAND_COPY_IMAGE, OpenCL 1.0
	COMMAND_COPY_IMAGE_TO_BUFFER                                         = 0x11F9 // CL_COMMAND_COPY_IMAGE_TO_BUFFER, OpenCL 1.0
	COMMAND_COPY_BUFFER_TO_IMAGE                                         = 0x11FA // CL_COMMAND_COPY_BUFFER_TO_IMAGE, OpenCL 1.0
	COMMAND_MAP_BUFFER                                                   = 0x11FB // CL_COMMAND_MAP_BUFFER, OpenCL 1.0
	COMMAND_MAP_IMAGE                                                    = 0x11FC // CL_COMMAND_MAP_IMAGE, OpenCL 1.0
	COMMAND_UNMAP_MEM_OBJECT                                             = 0x11FD // CL_COMMAND_UNMAP_MEM_OBJECT, OpenCL 1.0
	COMMAND_MARKER                                                       = 0x11FE // CL_COMMAND_MARKER, OpenCL 1.0
	COMMAND_ACQUIRE_GL_OBJECTS                                           = 0x11FF // CL_COMMAND_ACQUIRE_GL_OBJECTS, OpenCL 1.0
	COMMAND_RELEASE_GL_OBJECTS                                           = 0x1200 // CL_COMMAND_RELEASE_GL_OBJECTS, OpenCL 1.0
	COMMAND_READ_BUFFER_RECT                                             = 0x1201 // CL_COMMAND_READ_BUFFER_RECT, OpenCL 1.1
	COMMAND_WRITE_BUFFER_RECT                                            = 0x1202 // CL_COMMAND_WRITE_BUFFER_RECT, OpenCL 1.1
	COMMAND_COPY_BUFFER_RECT                                             = 0x1203 // CL_COMMAND_COPY_BUFFER_RECT, OpenCL 1.1
	COMMAND_USER                                                         = 0x1204 // CL_COMMAND_USER, OpenCL 1.1
	COMMAND_BARRIER                                                      = 0x1205 // CL_COMMAND_BARRIER, OpenCL 1.2
	COMMAND_MIGRATE_MEM_OBJECTS                                          = 0x1206 // CL_COMMAND_MIGRATE_MEM_OBJECTS, OpenCL 1.2
	COMMAND_FILL_BUFFER                                                  = 0x1207 // CL_COMMAND_FILL_BUFFER, OpenCL 1.2
	COMMAND_FILL_IMAGE                                                   = 0x1208 // CL_COMMAND_FILL_IMAGE, OpenCL 1.2
	COMMAND_SVM_FREE                                                     = 0x1209 // CL_COMMAND_SVM_FREE, OpenCL 2.0
	COMMAND_SVM_MEMCPY                                                   = 0x120A // CL_COMMAND_SVM_MEMCPY, OpenCL 2.0
	COMMAND_SVM_MEMFILL                                                  = 0x120B // CL_COMMAND_SVM_MEMFILL, OpenCL 2.0
	COMMAND_SVM_MAP                                                      = 0x120C // CL_COMMAND_SVM_MAP, OpenCL 2.0
	COMMAND_SVM_UNMAP                                                    = 0x120D // CL_COMMAND_SVM_UNMAP, OpenCL 2.0
	COMMAND_SVM_MIGRATE_MEM                                              = 0x120E // CL_COMMAND_SVM_MIGRATE_MEM, OpenCL 3.0
	BUFFER_CREATE_TYPE_REGION                                            = 0x1220 // CL_BUFFER_CREATE_TYPE_REGION, OpenCL 1.1
	PROFILING_COMMAND_QUEUED                                             = 0x1280 // CL_PROFILING_COMMAND_QUEUED, OpenCL 1.0
	PROFILING_COMMAND_SUBMIT                                             = 0x1281 // CL_PROFILING_COMMAND_SUBMIT, OpenCL 1.0
	PROFILING_COMMAND_START                                              = 0x1282 // CL_PROFILING_COMMAND_START, OpenCL 1.0
	PROFILING_COMMAND_END                                                = 0x1283 // CL_PROFILING_COMMAND_END, OpenCL 1.0
	PROFILING_COMMAND_COMPLETE                                           = 0x1284 // CL_PROFILING_COMMAND_COMPLETE, OpenCL 2.0
	IMAGE_REQUIREMENTS_ROW_PITCH_ALIGNMENT_EXT                           = 0x1290 // CL_IMAGE_REQUIREMENTS_ROW_PITCH_ALIGNMENT_EXT, cl_ext_image_requirements_info
	IMAGE_REQUIREMENTS_SLICE_PITCH_ALIGNMENT_EXT                         = 0x1291 // CL_IMAGE_REQUIREMENTS_SLICE_PITCH_ALIGNMENT_EXT, cl_ext_image_from_buffer
	IMAGE_REQUIREMENTS_BASE_ADDRESS_ALIGNMENT_EXT                        = 0x1292 // CL_IMAGE_REQUIREMENTS_BASE_ADDRESS_ALIGNMENT_EXT, cl_ext_image_requirements_info
	COMMAND_BUFFER_FLAGS_KHR                                             = 0x1293 // CL_COMMAND_BUFFER_FLAGS_KHR, cl_khr_command_buffer 0.9.8, provisional
	COMMAND_BUFFER_QUEUES_KHR                                            = 0x1294 // CL_COMMAND_BUFFER_QUEUES_KHR, cl_khr_command_buffer 0.9.8, provisional
	COMMAND_BUFFER_NUM_QUEUES_KHR                                        = 0x1295 // CL_COMMAND_BUFFER_NUM_QUEUES_KHR, cl_khr_command_buffer 0.9.8, provisional
	COMMAND_BUFFER_REFERENCE_COUNT_KHR                                   = 0x1296 // CL_COMMAND_BUFFER_REFERENCE_COUNT_KHR, cl_khr_command_buffer 0.9.8, provisional
	COMMAND_BUFFER_STATE_KHR                                             = 0x1297 // CL_COMMAND_BUFFER_STATE_KHR, cl_khr_command_buffer 0.9.8, provisional
	COMMAND_BUFFER_PROPERTIES_ARRAY_KHR                                  = 0x1298 // CL_COMMAND_BUFFER_PROPERTIES_ARRAY_KHR, cl_khr_command_buffer 0.9.8, provisional
	COMMAND_BUFFER_CONTEXT_KHR                                           = 0x1299 // CL_COMMAND_BUFFER_CONTEXT_KHR, cl_khr_command_buffer 0.9.8, provisional
	DEVICE_COMMAND_BUFFER_SUPPORTED_QUEUE_PROPERTIES_KHR                 = 0x129A // CL_DEVICE_COMMAND_BUFFER_SUPPORTED_QUEUE_PROPERTIES_KHR, cl_khr_command_buffer 0.9.8, provisional
	MUTABLE_COMMAND_COMMAND_QUEUE_KHR                                    = 0x12A0 // CL_MUTABLE_COMMAND_COMMAND_QUEUE_KHR, cl_khr_command_buffer_mutable_dispatch 0.9.5, provisional
	MUTABLE_COMMAND_COMMAND_BUFFER_KHR                                   = 0x12A1 // CL_MUTABLE_COMMAND_COMMAND_BUFFER_KHR, cl_khr_command_buffer_mutable_dispatch 0.9.5, provisional
	MUTABLE_COMMAND_PROPERTIES_ARRAY_KHR                                 = 0x12A2 // CL_MUTABLE_COMMAND_PROPERTIES_ARRAY_KHR, cl_khr_command_buffer_mutable_dispatch 0.9.5, provisional
	MUTABLE_DISPATCH_KERNEL_KHR                                          = 0x12A3 // CL_MUTABLE_DISPATCH_KERNEL_KHR, cl_khr_command_buffer_mutable_dispatch 0.9.5, provisional
	MUTABLE_DISPATCH_DIMENSIONS_KHR                                      = 0x12A4 // CL_MUTABLE_DISPATCH_DIMENSIONS_KHR, cl_khr_command_buffer_mutable_dispatch 0.9.5, provisional
	MUTABLE_DISPATCH_GLOBAL_WORK_OFFSET_KHR                              = 0x12A5 // CL_MUTABLE_DISPATCH_GLOBAL_WORK_OFFSET_KHR, cl_khr_command_buffer_mutable_dispatch 0.9.5, provisional
	MUTABLE_DISPATCH_GLOBAL_WORK_SIZE_KHR                                = 0x12A6 // CL_MUTABLE_DISPATCH_GLOBAL_WORK_SIZE_KHR, cl_khr_command_buffer_mutable_dispatch 0.9.5, provisional
	MUTABLE_DISPATCH_LOCAL_WORK_SIZE_KHR                                 = 0x12A7 // CL_MUTABLE_DISPATCH_LOCAL_WORK_SIZE_KHR, cl_khr_command_buffer_mutable_dispatch 0.9.5, provisional
	COMMAND_COMMAND_BUFFER_KHR                                           = 0x12A8 // CL_COMMAND_COMMAND_BUFFER_KHR, cl_khr_command_buffer 0.9.8, provisional
	DEVICE_COMMAND_BUFFER_CAPABILITIES_KHR                               = 0x12A9 // CL_DEVICE_COMMAND_BUFFER_CAPABILITIES_KHR, cl_khr_command_buffer 0.9.8, provisional
	DEVICE_COMMAND_BUFFER_REQUIRED_QUEUE_PROPERTIES_KHR                  = 0x12AA // CL_DEVICE_COMMAND_BUFFER_REQUIRED_QUEUE_PROPERTIES_KHR, cl_khr_command_buffer 0.9.8, provisional
	DEVICE_COMMAND_BUFFER_NUM_SYNC_DEVICES_KHR                           = 0x12AB // CL_DEVICE_COMMAND_BUFFER_NUM_SYNC_DEVICES_KHR, cl_khr_command_buffer_multi_device 0.9.2, provisional
	DEVICE_COMMAND_BUFFER_SYNC_DEVICES_KHR                               = 0x12AC // CL_DEVICE_COMMAND_BUFFER_SYNC_DEVICES_KHR, cl_khr_command_buffer_multi_device 0.9.2, provisional
	MUTABLE_COMMAND_COMMAND_TYPE_KHR                                     = 0x12AD // CL_MUTABLE_COMMAND_COMMAND_TYPE_KHR, cl_khr_command_buffer_mutable_dispatch 0.9.5, provisional
	DEVICE_MUTABLE_DISPATCH_CAPABILITIES_KHR                             = 0x12B0 // CL_DEVICE_MUTABLE_DISPATCH_CAPABILITIES_KHR, cl_khr_command_buffer_mutable_dispatch 0.9.5, provisional
	MUTABLE_DISPATCH_UPDATABLE_FIELDS_KHR                                = 0x12B1 // CL_MUTABLE_DISPATCH_UPDATABLE_FIELDS_KHR, cl_khr_command_buffer_mutable_dispatch 0.9.5, provisional
	IMAGE_REQUIREMENTS_SIZE_EXT                                          = 0x12B2 // CL_IMAGE_REQUIREMENTS_SIZE_EXT, cl_ext_image_requirements_info
	IMAGE_REQUIREMENTS_MAX_WIDTH_EXT                                     = 0x12B3 // CL_IMAGE_REQUIREMENTS_MAX_WIDTH_EXT, cl_ext_image_requirements_info
	IMAGE_REQUIREMENTS_MAX_HEIGHT_EXT                                    = 0x12B4 // CL_IMAGE_REQUIREMENTS_MAX_HEIGHT_EXT, cl_ext_image_requirements_info
	IMAGE_REQUIREMENTS_MAX_DEPTH_EXT                                     = 0x12B5 // CL_IMAGE_REQUIREMENTS_MAX_DEPTH_EXT, cl_ext_image_requirements_info
	IMAGE_REQUIREMENTS_MAX_ARRAY_SIZE_EXT                                = 0x12B6 // CL_IMAGE_REQUIREMENTS_MAX_ARRAY_SIZE_EXT, cl_ext_image_requirements_info
	COMMAND_BUFFER_MUTABLE_DISPATCH_ASSERTS_KHR                          = 0x12B7 // CL_COMMAND_BUFFER_MUTABLE_DISPATCH_ASSERTS_KHR, cl_khr_command_buffer_mutable_dispatch 0.9.5, provisional
	MUTABLE_DISPATCH_ASSERTS_KHR                                         = 0x12B8 // CL_MUTABLE_DISPATCH_ASSERTS_KHR, cl_khr_command_buffer_mutable_dispatch 0.9.5, provisional
	DEVICE_SPIRV_EXTENDED_INSTRUCTION_SETS_KHR                           = 0x12B9 // CL_DEVICE_SPIRV_EXTENDED_INSTRUCTION_SETS_KHR, cl_khr_spirv_queries
	DEVICE_SPIRV_EXTENDED_INSTRUCTION_SETS                               = 0x12B9 // CL_DEVICE_SPIRV_EXTENDED_INSTRUCTION_SETS, OpenCL 3.1
	DEVICE_SPIRV_EXTENSIONS_KHR                                          = 0x12BA // CL_DEVICE_SPIRV_EXTENSIONS_KHR, cl_khr_spirv_queries
	DEVICE_SPIRV_EXTENSIONS                                              = 0x12BA // CL_DEVICE_SPIRV_EXTENSIONS, OpenCL 3.1
	DEVICE_SPIRV_CAPABILITIES_KHR                                        = 0x12BB // CL_DEVICE_SPIRV_CAPABILITIES_KHR, cl_khr_spirv_queries
	DEVICE_SPIRV_CAPABILITIES                                            = 0x12BB // CL_DEVICE_SPIRV_CAPABILITIES, OpenCL 3.1
)

// The registry's group enums.2000.
const (
	GL_OBJECT_BUFFER                                                    = 0x2000 // CL_GL_OBJECT_BUFFER, cl_khr_gl_sharing
	GL_OBJECT_TEXTURE2D                                                 = 0x2001 // CL_GL_OBJECT_TEXTURE2D, cl_khr_gl_sharing
	GL_OBJECT_TEXTURE3D                                                 = 0x2002 // CL_GL_OBJECT_TEXTURE3D, cl_khr_gl_sharing
	GL_OBJECT_RENDERBUFFER                                              = 0x2003 // CL_GL_OBJECT_RENDERBUFFER, cl_khr_gl_sharing
	GL_TEXTURE_TARGET                                                   = 0x2004 // CL_GL_TEXTURE_TARGET, cl_khr_gl_sharing
	GL_MIPMAP_LEVEL                                                     = 0x2005 // CL_GL_MIPMAP_LEVEL, cl_khr_gl_sharing
	CURRENT_DEVICE_FOR_GL_CONTEXT_KHR                                   = 0x2006 // CL_CURRENT_DEVICE_FOR_GL_CONTEXT_KHR, cl_khr_gl_sharing
	DEVICES_FOR_GL_CONTEXT_KHR                                          = 0x2007 // CL_DEVICES_FOR_GL_CONTEXT_KHR, cl_khr_gl_sharing
	GL_CONTEXT_KHR                                                      = 0x2008 // CL_GL_CONTEXT_KHR, cl_khr_gl_sharing
	EGL_DISPLAY_KHR                                                     = 0x2009 // CL_EGL_DISPLAY_KHR, cl_khr_gl_sharing
	GLX_DISPLAY_KHR                                                     = 0x200A // CL_GLX_DISPLAY_KHR, cl_khr_gl_sharing
	WGL_HDC_KHR                                                         = 0x200B // CL_WGL_HDC_KHR, cl_khr_gl_sharing
	CGL_SHAREGROUP_KHR                                                  = 0x200C // CL_CGL_SHAREGROUP_KHR, cl_khr_gl_sharing
	COMMAND_GL_FENCE_SYNC_OBJECT_KHR                                    = 0x200D // CL_COMMAND_GL_FENCE_SYNC_OBJECT_KHR, cl_khr_gl_event
	GL_OBJECT_TEXTURE2D_ARRAY                                           = 0x200E // CL_GL_OBJECT_TEXTURE2D_ARRAY, cl_khr_gl_sharing
	GL_OBJECT_TEXTURE1D                                                 = 0x200F // CL_GL_OBJECT_TEXTURE1D, cl_khr_gl_sharing
	GL_OBJECT_TEXTURE1D_ARRAY                                           = 0x2010 // CL_GL_OBJECT_TEXTURE1D_ARRAY, cl_khr_gl_sharing
	GL_OBJECT_TEXTURE_BUFFER                                            = 0x2011 // CL_GL_OBJECT_TEXTURE_BUFFER, cl_khr_gl_sharing
	GL_NUM_SAMPLES                                                      = 0x2012 // CL_GL_NUM_SAMPLES, cl_khr_gl_msaa_sharing
	ADAPTER_D3D9_KHR                                                    = 0x2020 // CL_ADAPTER_D3D9_KHR, cl_khr_dx9_media_sharing
	ADAPTER_D3D9EX_KHR                                                  = 0x2021 // CL_ADAPTER_D3D9EX_KHR, cl_khr_dx9_media_sharing
	ADAPTER_DXVA_KHR                                                    = 0x2022 // CL_ADAPTER_DXVA_KHR, cl_khr_dx9_media_sharing
	PREFERRED_DEVICES_FOR_DX9_MEDIA_ADAPTER_KHR                         = 0x2023 // CL_PREFERRED_DEVICES_FOR_DX9_MEDIA_ADAPTER_KHR, cl_khr_dx9_media_sharing
	ALL_DEVICES_FOR_DX9_MEDIA_ADAPTER_KHR                               = 0x2024 // CL_ALL_DEVICES_FOR_DX9_MEDIA_ADAPTER_KHR, cl_khr_dx9_media_sharing
	CONTEXT_ADAPTER_D3D9_KHR                                            = 0x2025 // CL_CONTEXT_ADAPTER_D3D9_KHR, cl_khr_dx9_media_sharing
	CONTEXT_ADAPTER_D3D9EX_KHR                                          = 0x2026 // CL_CONTEXT_ADAPTER_D3D9EX_KHR, cl_khr_dx9_media_sharing
	CONTEXT_ADAPTER_DXVA_KHR                                            = 0x2027 // CL_CONTEXT_ADAPTER_DXVA_KHR, cl_khr_dx9_media_sharing
	MEM_DX9_MEDIA_ADAPTER_TYPE_KHR                                      = 0x2028 // CL_MEM_DX9_MEDIA_ADAPTER_TYPE_KHR, cl_khr_dx9_media_sharing
	MEM_DX9_MEDIA_SURFACE_INFO_KHR                                      = 0x2029 // CL_MEM_DX9_MEDIA_SURFACE_INFO_KHR, cl_khr_dx9_media_sharing
	IMAGE_DX9_MEDIA_PLANE_KHR                                           = 0x202A // CL_IMAGE_DX9_MEDIA_PLANE_KHR, cl_khr_dx9_media_sharing
	COMMAND_ACQUIRE_DX9_MEDIA_SURFACES_KHR                              = 0x202B // CL_COMMAND_ACQUIRE_DX9_MEDIA_SURFACES_KHR, cl_khr_dx9_media_sharing
	COMMAND_RELEASE_DX9_MEDIA_SURFACES_KHR                              = 0x202C // CL_COMMAND_RELEASE_DX9_MEDIA_SURFACES_KHR, cl_khr_dx9_media_sharing
	COMMAND_ACQUIRE_EGL_OBJECTS_KHR                                     = 0x202D // CL_COMMAND_ACQUIRE_EGL_OBJECTS_KHR, cl_khr_egl_image
	COMMAND_RELEASE_EGL_OBJECTS_KHR                                     = 0x202E // CL_COMMAND_RELEASE_EGL_OBJECTS_KHR, cl_khr_egl_image
	COMMAND_EGL_FENCE_SYNC_OBJECT_KHR                                   = 0x202F // CL_COMMAND_EGL_FENCE_SYNC_OBJECT_KHR, cl_khr_egl_image
	CONTEXT_MEMORY_INITIALIZE_KHR                                       = 0x2030 // CL_CONTEXT_MEMORY_INITIALIZE_KHR, cl_khr_initialize_memory
	DEVICE_TERMINATE_CAPABILITY_KHR                                     = 0x2031 // CL_DEVICE_TERMINATE_CAPABILITY_KHR, cl_khr_terminate_context
	CONTEXT_TERMINATE_KHR                                               = 0x2032 // CL_CONTEXT_TERMINATE_KHR, cl_khr_terminate_context
	KERNEL_MAX_SUB_GROUP_SIZE_FOR_NDRANGE                               = 0x2033 // CL_KERNEL_MAX_SUB_GROUP_SIZE_FOR_NDRANGE, OpenCL 2.1
	KERNEL_MAX_SUB_GROUP_SIZE_FOR_NDRANGE_KHR                           = 0x2033 // CL_KERNEL_MAX_SUB_GROUP_SIZE_FOR_NDRANGE_KHR, cl_khr_subgroups
	KERNEL_SUB_GROUP_COUNT_FOR_NDRANGE                                  = 0x2034 // CL_KERNEL_SUB_GROUP_COUNT_FOR_NDRANGE, OpenCL 2.1
	KERNEL_SUB_GROUP_COUNT_FOR_NDRANGE_KHR                              = 0x2034 // CL_KERNEL_SUB_GROUP_COUNT_FOR_NDRANGE_KHR, cl_khr_subgroups
	DEVICE_MAX_NAMED_BARRIER_COUNT_KHR                                  = 0x2035 // CL_DEVICE_MAX_NAMED_BARRIER_COUNT_KHR, cl_khr_subgroup_named_barrier
	PLATFORM_SEMAPHORE_TYPES_KHR                                        = 0x2036 // CL_PLATFORM_SEMAPHORE_TYPES_KHR, cl_khr_semaphore
	PLATFORM_SEMAPHORE_IMPORT_HANDLE_TYPES_KHR                          = 0x2037 // CL_PLATFORM_SEMAPHORE_IMPORT_HANDLE_TYPES_KHR, cl_khr_external_semaphore
	PLATFORM_SEMAPHORE_EXPORT_HANDLE_TYPES_KHR                          = 0x2038 // CL_PLATFORM_SEMAPHORE_EXPORT_HANDLE_TYPES_KHR, cl_khr_external_semaphore
	SEMAPHORE_CONTEXT_KHR                                               = 0x2039 // CL_SEMAPHORE_CONTEXT_KHR, cl_khr_semaphore
	SEMAPHORE_REFERENCE_COUNT_KHR                                       = 0x203A // CL_SEMAPHORE_REFERENCE_COUNT_KHR, cl_khr_semaphore
	SEMAPHORE_PROPERTIES_KHR                                            = 0x203B // CL_SEMAPHORE_PROPERTIES_KHR, cl_khr_semaphore
	SEMAPHORE_PAYLOAD_KHR                                               = 0x203C // CL_SEMAPHORE_PAYLOAD_KHR, cl_khr_semaphore
	SEMAPHORE_TYPE_KHR                                                  = 0x203D // CL_SEMAPHORE_TYPE_KHR, cl_khr_semaphore
	SEMAPHORE_EXPORT_HANDLE_TYPES_KHR                                   = 0x203F // CL_SEMAPHORE_EXPORT_HANDLE_TYPES_KHR, cl_khr_external_semaphore
	COMMAND_SEMAPHORE_WAIT_KHR                                          = 0x2042 // CL_COMMAND_SEMAPHORE_WAIT_KHR, cl_khr_semaphore
	COMMAND_SEMAPHORE_SIGNAL_KHR                                        = 0x2043 // CL_COMMAND_SEMAPHORE_SIGNAL_KHR, cl_khr_semaphore
	PLATFORM_EXTERNAL_MEMORY_IMPORT_HANDLE_TYPES_KHR                    = 0x2044 // CL_PLATFORM_EXTERNAL_MEMORY_IMPORT_HANDLE_TYPES_KHR, cl_khr_external_memory
	COMMAND_ACQUIRE_EXTERNAL_MEM_OBJECTS_KHR                            = 0x2047 // CL_COMMAND_ACQUIRE_EXTERNAL_MEM_OBJECTS_KHR, cl_khr_external_memory
	COMMAND_RELEASE_EXTERNAL_MEM_OBJECTS_KHR                            = 0x2048 // CL_COMMAND_RELEASE_EXTERNAL_MEM_OBJECTS_KHR, cl_khr_external_memory
	DEVICE_SEMAPHORE_TYPES_KHR                                          = 0x204C // CL_DEVICE_SEMAPHORE_TYPES_KHR, cl_khr_semaphore
	DEVICE_SEMAPHORE_IMPORT_HANDLE_TYPES_KHR                            = 0x204D // CL_DEVICE_SEMAPHORE_IMPORT_HANDLE_TYPES_KHR, cl_khr_external_semaphore
	DEVICE_SEMAPHORE_EXPORT_HANDLE_TYPES_KHR                            = 0x204E // CL_DEVICE_SEMAPHORE_EXPORT_HANDLE_TYPES_KHR, cl_khr_external_semaphore
	DEVICE_EXTERNAL_MEMORY_IMPORT_HANDLE_TYPES_KHR                      = 0x204F // CL_DEVICE_EXTERNAL_MEMORY_IMPORT_HANDLE_TYPES_KHR, cl_khr_external_memory
	MEM_DEVICE_HANDLE_LIST_KHR                                          = 0x2051 // CL_MEM_DEVICE_HANDLE_LIST_KHR, cl_khr_external_memory
	DEVICE_EXTERNAL_MEMORY_IMPORT_ASSUME_LINEAR_IMAGES_HANDLE_TYPES_KHR = 0x2052 // CL_DEVICE_EXTERNAL_MEMORY_IMPORT_ASSUME_LINEAR_IMAGES_HANDLE_TYPES_KHR, cl_khr_external_memory
	SEMAPHORE_DEVICE_HANDLE_LIST_KHR                                    = 0x2053 // CL_SEMAPHORE_DEVICE_HANDLE_LIST_KHR, cl_khr_semaphore
	SEMAPHORE_EXPORTABLE_KHR                                            = 0x2054 // CL_SEMAPHORE_EXPORTABLE_KHR, cl_khr_external_semaphore
	SEMAPHORE_HANDLE_OPAQUE_FD_KHR                                      = 0x2055 // CL_SEMAPHORE_HANDLE_OPAQUE_FD_KHR, cl_khr_external_semaphore_opaque_fd
	SEMAPHORE_HANDLE_OPAQUE_WIN32_KHR                                   = 0x2056 // CL_SEMAPHORE_HANDLE_OPAQUE_WIN32_KHR, cl_khr_external_semaphore_win32 0.9.1, provisional
	SEMAPHORE_HANDLE_OPAQUE_WIN32_KMT_KHR                               = 0x2057 // CL_SEMAPHORE_HANDLE_OPAQUE_WIN32_KMT_KHR, cl_khr_external_semaphore_win32 0.9.1, provisional
	SEMAPHORE_HANDLE_SYNC_FD_KHR                                        = 0x2058 // CL_SEMAPHORE_HANDLE_SYNC_FD_KHR, cl_khr_external_semaphore_sync_fd
	SEMAPHORE_HANDLE_D3D12_FENCE_KHR                                    = 0x2059 // CL_SEMAPHORE_HANDLE_D3D12_FENCE_KHR, cl_khr_external_semaphore_dx_fence 0.9.0, provisional
	EXTERNAL_MEMORY_HANDLE_OPAQUE_FD_KHR                                = 0x2060 // CL_EXTERNAL_MEMORY_HANDLE_OPAQUE_FD_KHR, cl_khr_external_memory_opaque_fd
	EXTERNAL_MEMORY_HANDLE_OPAQUE_WIN32_KHR                             = 0x2061 // CL_EXTERNAL_MEMORY_HANDLE_OPAQUE_WIN32_KHR, cl_khr_external_memory_win32
	EXTERNAL_MEMORY_HANDLE_OPAQUE_WIN32_KMT_KHR                         = 0x2062 // CL_EXTERNAL_MEMORY_HANDLE_OPAQUE_WIN32_KMT_KHR, cl_khr_external_memory_win32
	EXTERNAL_MEMORY_HANDLE_DMA_BUF_KHR                                  = 0x2067 // CL_EXTERNAL_MEMORY_HANDLE_DMA_BUF_KHR, cl_khr_external_memory_dma_buf
	SEMAPHORE_HANDLE_OPAQUE_WIN32_NAME_KHR                              = 0x2068 // CL_SEMAPHORE_HANDLE_OPAQUE_WIN32_NAME_KHR, cl_khr_external_semaphore_win32 0.9.1, provisional
	EXTERNAL_MEMORY_HANDLE_OPAQUE_WIN32_NAME_KHR                        = 0x2069 // CL_EXTERNAL_MEMORY_HANDLE_OPAQUE_WIN32_NAME_KHR, cl_khr_external_memory_win32
	EXTERNAL_MEMORY_HANDLE_ANDROID_HARDWARE_BUFFER_KHR                  = 0x2070 // CL_EXTERNAL_MEMORY_HANDLE_ANDROID_HARDWARE_BUFFER_KHR, cl_khr_external_memory_android_hardware_buffer 0.9.2, provisional
	SVM_ALLOC_ASSOCIATED_DEVICE_HANDLE_KHR                              = 0x2078 // CL_SVM_ALLOC_ASSOCIATED_DEVICE_HANDLE_KHR, cl_khr_unified_svm 0.9.0, provisional
	SVM_ALLOC_ACCESS_FLAGS_KHR                                          = 0x2079 // CL_SVM_ALLOC_ACCESS_FLAGS_KHR, cl_khr_unified_svm 0.9.0, provisional
	SVM_ALLOC_ALIGNMENT_KHR                                             = 0x207A // CL_SVM_ALLOC_ALIGNMENT_KHR, cl_khr_unified_svm 0.9.0, provisional
	SVM_INFO_TYPE_INDEX_KHR                                             = 0x2088 // CL_SVM_INFO_TYPE_INDEX_KHR, cl_khr_unified_svm 0.9.0, provisional
	SVM_INFO_CAPABILITIES_KHR                                           = 0x2089 // CL_SVM_INFO_CAPABILITIES_KHR, cl_khr_unified_svm 0.9.0, provisional
	SVM_INFO_PROPERTIES_KHR                                             = 0x208A // CL_SVM_INFO_PROPERTIES_KHR, cl_khr_unified_svm 0.9.0, provisional
	SVM_INFO_ACCESS_FLAGS_KHR                                           = 0x208B // CL_SVM_INFO_ACCESS_FLAGS_KHR, cl_khr_unified_svm 0.9.0, provisional
)

// The registry's group enums.4000.
const (
	DEVICE_COMPUTE_CAPABILITY_MAJOR_NV = 0x4000 // CL_DEVICE_COMPUTE_CAPABILITY_MAJOR_NV, cl_nv_device_attribute_query
	DEVICE_COMPUTE_CAPABILITY_MINOR_NV = 0x4001 // CL_DEVICE_COMPUTE_CAPABILITY_MINOR_NV, cl_nv_device_attribute_query
	DEVICE_REGISTERS_PER_BLOCK_NV      = 0x4002 // CL_DEVICE_REGISTERS_PER_BLOCK_NV, cl_nv_device_attribute_query
	DEVICE_WARP_SIZE_NV                = 0x4003 // CL_DEVICE_WARP_SIZE_NV, cl_nv_device_attribute_query
	DEVICE_GPU_OVERLAP_NV              = 0x4004 // CL_DEVICE_GPU_OVERLAP_NV, cl_nv_device_attribute_query
	DEVICE_KERNEL_EXEC_TIMEOUT_NV      = 0x4005 // CL_DEVICE_KERNEL_EXEC_TIMEOUT_NV, cl_nv_device_attribute_query
	DEVICE_INTEGRATED_MEMORY_NV        = 0x4006 // CL_DEVICE_INTEGRATED_MEMORY_NV, cl_nv_device_attribute_query
)

// The registry's group enums.4010.
const (
	D3D10_DEVICE_KHR                          = 0x4010 // CL_D3D10_DEVICE_KHR, cl_khr_d3d10_sharing
	D3D10_DXGI_ADAPTER_KHR                    = 0x4011 // CL_D3D10_DXGI_ADAPTER_KHR, cl_khr_d3d10_sharing
	PREFERRED_DEVICES_FOR_D3D10_KHR           = 0x4012 // CL_PREFERRED_DEVICES_FOR_D3D10_KHR, cl_khr_d3d10_sharing
	ALL_DEVICES_FOR_D3D10_KHR                 = 0x4013 // CL_ALL_DEVICES_FOR_D3D10_KHR, cl_khr_d3d10_sharing
	CONTEXT_D3D10_DEVICE_KHR                  = 0x4014 // CL_CONTEXT_D3D10_DEVICE_KHR, cl_khr_d3d10_sharing
	MEM_D3D10_RESOURCE_KHR                    = 0x4015 // CL_MEM_D3D10_RESOURCE_KHR, cl_khr_d3d10_sharing
	IMAGE_D3D10_SUBRESOURCE_KHR               = 0x4016 // CL_IMAGE_D3D10_SUBRESOURCE_KHR, cl_khr_d3d10_sharing
	COMMAND_ACQUIRE_D3D10_OBJECTS_KHR         = 0x4017 // CL_COMMAND_ACQUIRE_D3D10_OBJECTS_KHR, cl_khr_d3d10_sharing
	COMMAND_RELEASE_D3D10_OBJECTS_KHR         = 0x4018 // CL_COMMAND_RELEASE_D3D10_OBJECTS_KHR, cl_khr_d3d10_sharing
	D3D11_DEVICE_KHR                          = 0x4019 // CL_D3D11_DEVICE_KHR, cl_khr_d3d11_sharing
	D3D11_DXGI_ADAPTER_KHR                    = 0x401A // CL_D3D11_DXGI_ADAPTER_KHR, cl_khr_d3d11_sharing
	PREFERRED_DEVICES_FOR_D3D11_KHR           = 0x401B // CL_PREFERRED_DEVICES_FOR_D3D11_KHR, cl_khr_d3d11_sharing
	ALL_DEVICES_FOR_D3D11_KHR                 = 0x401C // CL_ALL_DEVICES_FOR_D3D11_KHR, cl_khr_d3d11_sharing
	CONTEXT_D3D11_DEVICE_KHR                  = 0x401D // CL_CONTEXT_D3D11_DEVICE_KHR, cl_khr_d3d11_sharing
	MEM_D3D11_RESOURCE_KHR                    = 0x401E // CL_MEM_D3D11_RESOURCE_KHR, cl_khr_d3d11_sharing
	IMAGE_D3D11_SUBRESOURCE_KHR               = 0x401F // CL_IMAGE_D3D11_SUBRESOURCE_KHR, cl_khr_d3d11_sharing
	COMMAND_ACQUIRE_D3D11_OBJECTS_KHR         = 0x4020 // CL_COMMAND_ACQUIRE_D3D11_OBJECTS_KHR, cl_khr_d3d11_sharing
	COMMAND_RELEASE_D3D11_OBJECTS_KHR         = 0x4021 // CL_COMMAND_RELEASE_D3D11_OBJECTS_KHR, cl_khr_d3d11_sharing
	D3D9_DEVICE_INTEL                         = 0x4022 // CL_D3D9_DEVICE_INTEL, cl_intel_dx9_media_sharing
	PREFERRED_DEVICES_FOR_DX9_INTEL           = 0x4024 // CL_PREFERRED_DEVICES_FOR_DX9_INTEL, cl_intel_dx9_media_sharing
	ALL_DEVICES_FOR_DX9_INTEL                 = 0x4025 // CL_ALL_DEVICES_FOR_DX9_INTEL, cl_intel_dx9_media_sharing
	CONTEXT_D3D9_DEVICE_INTEL                 = 0x4026 // CL_CONTEXT_D3D9_DEVICE_INTEL, cl_intel_dx9_media_sharing
	MEM_DX9_RESOURCE_INTEL                    = 0x4027 // CL_MEM_DX9_RESOURCE_INTEL, cl_intel_dx9_media_sharing
	COMMAND_ACQUIRE_DX9_OBJECTS_INTEL         = 0x402A // CL_COMMAND_ACQUIRE_DX9_OBJECTS_INTEL, cl_intel_dx9_media_sharing
	COMMAND_RELEASE_DX9_OBJECTS_INTEL         = 0x402B // CL_COMMAND_RELEASE_DX9_OBJECTS_INTEL, cl_intel_dx9_media_sharing
	COMMAND_ACQUIRE_D3D9_OBJECTS_INTEL        = 0x402A // CL_COMMAND_ACQUIRE_D3D9_OBJECTS_INTEL
	COMMAND_RELEASE_D3D9_OBJECTS_INTEL        = 0x402B // CL_COMMAND_RELEASE_D3D9_OBJECTS_INTEL
	CONTEXT_D3D10_PREFER_SHARED_RESOURCES_KHR = 0x402C // CL_CONTEXT_D3D10_PREFER_SHARED_RESOURCES_KHR, cl_khr_d3d10_sharing
	CONTEXT_D3D11_PREFER_SHARED_RESOURCES_KHR = 0x402D // CL_CONTEXT_D3D11_PREFER_SHARED_RESOURCES_KHR, cl_khr_d3d11_sharing
)

// The registry's group enums.4030.
const (
	DEVICE_PREFERRED_WORK_GROUP_SIZE_AMD      = 0x4030 // CL_DEVICE_PREFERRED_WORK_GROUP_SIZE_AMD, cl_amd_device_attribute_query
	DEVICE_MAX_WORK_GROUP_SIZE_AMD            = 0x4031 // CL_DEVICE_MAX_WORK_GROUP_SIZE_AMD, cl_amd_device_attribute_query
	DEVICE_PREFERRED_CONSTANT_BUFFER_SIZE_AMD = 0x4033 // CL_DEVICE_PREFERRED_CONSTANT_BUFFER_SIZE_AMD, cl_amd_device_attribute_query
	DEVICE_PCIE_ID_AMD                        = 0x4034 // CL_DEVICE_PCIE_ID_AMD, cl_amd_device_attribute_query
	DEVICE_PROFILING_TIMER_OFFSET_AMD         = 0x4036 // CL_DEVICE_PROFILING_TIMER_OFFSET_AMD, cl_amd_device_attribute_query
	DEVICE_TOPOLOGY_AMD                       = 0x4037 // CL_DEVICE_TOPOLOGY_AMD, cl_amd_device_attribute_query
	DEVICE_BOARD_NAME_AMD                     = 0x4038 // CL_DEVICE_BOARD_NAME_AMD, cl_amd_device_attribute_query
	DEVICE_GLOBAL_FREE_MEMORY_AMD             = 0x4039 // CL_DEVICE_GLOBAL_FREE_MEMORY_AMD, cl_amd_device_attribute_query
)

// The registry's group enums.4040.
const (
	COMMAND_MIGRATE_MEM_OBJECT_EXT             = 0x4040 // CL_COMMAND_MIGRATE_MEM_OBJECT_EXT, cl_ext_migrate_memobject
	DEVICE_SIMD_PER_COMPUTE_UNIT_AMD           = 0x4040 // CL_DEVICE_SIMD_PER_COMPUTE_UNIT_AMD, cl_amd_device_attribute_query
	DEVICE_SIMD_WIDTH_AMD                      = 0x4041 // CL_DEVICE_SIMD_WIDTH_AMD, cl_amd_device_attribute_query
	DEVICE_SIMD_INSTRUCTION_WIDTH_AMD          = 0x4042 // CL_DEVICE_SIMD_INSTRUCTION_WIDTH_AMD, cl_amd_device_attribute_query
	DEVICE_WAVEFRONT_WIDTH_AMD                 = 0x4043 // CL_DEVICE_WAVEFRONT_WIDTH_AMD, cl_amd_device_attribute_query
	DEVICE_GLOBAL_MEM_CHANNELS_AMD             = 0x4044 // CL_DEVICE_GLOBAL_MEM_CHANNELS_AMD, cl_amd_device_attribute_query
	DEVICE_GLOBAL_MEM_CHANNEL_BANKS_AMD        = 0x4045 // CL_DEVICE_GLOBAL_MEM_CHANNEL_BANKS_AMD, cl_amd_device_attribute_query
	DEVICE_GLOBAL_MEM_CHANNEL_BANK_WIDTH_AMD   = 0x4046 // CL_DEVICE_GLOBAL_MEM_CHANNEL_BANK_WIDTH_AMD, cl_amd_device_attribute_query
	DEVICE_LOCAL_MEM_SIZE_PER_COMPUTE_UNIT_AMD = 0x4047 // CL_DEVICE_LOCAL_MEM_SIZE_PER_COMPUTE_UNIT_AMD, cl_amd_device_attribute_query
	DEVICE_LOCAL_MEM_BANKS_AMD                 = 0x4048 // CL_DEVICE_LOCAL_MEM_BANKS_AMD, cl_amd_device_attribute_query
	DEVICE_THREAD_TRACE_SUPPORTED_AMD          = 0x4049 // CL_DEVICE_THREAD_TRACE_SUPPORTED_AMD, cl_amd_device_attribute_query
	DEVICE_GFXIP_MAJOR_AMD                     = 0x404A // CL_DEVICE_GFXIP_MAJOR_AMD, cl_amd_device_attribute_query
	DEVICE_GFXIP_MINOR_AMD                     = 0x404B // CL_DEVICE_GFXIP_MINOR_AMD, cl_amd_device_attribute_query
	DEVICE_AVAILABLE_ASYNC_QUEUES_AMD          = 0x404C // CL_DEVICE_AVAILABLE_ASYNC_QUEUES_AMD, cl_amd_device_attribute_query
)

// The registry's group enums.4050.
const (
	DEVICE_PARTITION_EQUALLY_EXT            = 0x4050 // CL_DEVICE_PARTITION_EQUALLY_EXT, cl_ext_device_fission
	DEVICE_PARTITION_BY_COUNTS_EXT          = 0x4051 // CL_DEVICE_PARTITION_BY_COUNTS_EXT, cl_ext_device_fission
	DEVICE_PARTITION_BY_NAMES_EXT           = 0x4052 // CL_DEVICE_PARTITION_BY_NAMES_EXT, cl_ext_device_fission
	DEVICE_PARTITION_BY_NAMES_INTEL         = 0x4052 // CL_DEVICE_PARTITION_BY_NAMES_INTEL, cl_intel_device_partition_by_names
	DEVICE_PARTITION_BY_AFFINITY_DOMAIN_EXT = 0x4053 // CL_DEVICE_PARTITION_BY_AFFINITY_DOMAIN_EXT, cl_ext_device_fission
	DEVICE_PARENT_DEVICE_EXT                = 0x4054 // CL_DEVICE_PARENT_DEVICE_EXT, cl_ext_device_fission
	DEVICE_PARTITION_TYPES_EXT              = 0x4055 // CL_DEVICE_PARTITION_TYPES_EXT, cl_ext_device_fission
	DEVICE_AFFINITY_DOMAINS_EXT             = 0x4056 // CL_DEVICE_AFFINITY_DOMAINS_EXT, cl_ext_device_fission
	DEVICE_REFERENCE_COUNT_EXT              = 0x4057 // CL_DEVICE_REFERENCE_COUNT_EXT, cl_ext_device_fission
	DEVICE_PARTITION_STYLE_EXT              = 0x4058 // CL_DEVICE_PARTITION_STYLE_EXT, cl_ext_device_fission
)

// The registry's group enums.4070.
const (
	D3D9EX_DEVICE_INTEL         = 0x4070 // CL_D3D9EX_DEVICE_INTEL, cl_intel_dx9_media_sharing
	DXVA_DEVICE_INTEL           = 0x4071 // CL_DXVA_DEVICE_INTEL, cl_intel_dx9_media_sharing
	CONTEXT_D3D9EX_DEVICE_INTEL = 0x4072 // CL_CONTEXT_D3D9EX_DEVICE_INTEL, cl_intel_dx9_media_sharing
	CONTEXT_DXVA_DEVICE_INTEL   = 0x4073 // CL_CONTEXT_DXVA_DEVICE_INTEL, cl_intel_dx9_media_sharing
	MEM_DX9_SHARED_HANDLE_INTEL = 0x4074 // CL_MEM_DX9_SHARED_HANDLE_INTEL, cl_intel_dx9_media_sharing
	IMAGE_DX9_PLANE_INTEL       = 0x4075 // CL_IMAGE_DX9_PLANE_INTEL, cl_intel_dx9_media_sharing
	YUYV_INTEL                  = 0x4076 // CL_YUYV_INTEL, cl_intel_packed_yuv
	UYVY_INTEL                  = 0x4077 // CL_UYVY_INTEL, cl_intel_packed_yuv
	YVYU_INTEL                  = 0x4078 // CL_YVYU_INTEL, cl_intel_packed_yuv
	VYUY_INTEL                  = 0x4079 // CL_VYUY_INTEL, cl_intel_packed_yuv
	DEVICE_ME_VERSION_INTEL     = 0x407E // CL_DEVICE_ME_VERSION_INTEL, cl_intel_advanced_motion_estimation
)

// The registry's group enums.4090.
const (
	ACCELERATOR_DESCRIPTOR_INTEL                = 0x4090 // CL_ACCELERATOR_DESCRIPTOR_INTEL, cl_intel_accelerator
	ACCELERATOR_REFERENCE_COUNT_INTEL           = 0x4091 // CL_ACCELERATOR_REFERENCE_COUNT_INTEL, cl_intel_accelerator
	ACCELERATOR_CONTEXT_INTEL                   = 0x4092 // CL_ACCELERATOR_CONTEXT_INTEL, cl_intel_accelerator
	ACCELERATOR_TYPE_INTEL                      = 0x4093 // CL_ACCELERATOR_TYPE_INTEL, cl_intel_accelerator
	VA_API_DISPLAY_INTEL                        = 0x4094 // CL_VA_API_DISPLAY_INTEL, cl_intel_va_api_media_sharing
	PREFERRED_DEVICES_FOR_VA_API_INTEL          = 0x4095 // CL_PREFERRED_DEVICES_FOR_VA_API_INTEL, cl_intel_va_api_media_sharing
	ALL_DEVICES_FOR_VA_API_INTEL                = 0x4096 // CL_ALL_DEVICES_FOR_VA_API_INTEL, cl_intel_va_api_media_sharing
	CONTEXT_VA_API_DISPLAY_INTEL                = 0x4097 // CL_CONTEXT_VA_API_DISPLAY_INTEL, cl_intel_va_api_media_sharing
	MEM_VA_API_MEDIA_SURFACE_INTEL              = 0x4098 // CL_MEM_VA_API_MEDIA_SURFACE_INTEL, cl_intel_va_api_media_sharing
	IMAGE_VA_API_PLANE_INTEL                    = 0x4099 // CL_IMAGE_VA_API_PLANE_INTEL, cl_intel_va_api_media_sharing
	COMMAND_ACQUIRE_VA_API_MEDIA_SURFACES_INTEL = 0x409A // CL_COMMAND_ACQUIRE_VA_API_MEDIA_SURFACES_INTEL, cl_intel_va_api_media_sharing
	COMMAND_RELEASE_VA_API_MEDIA_SURFACES_INTEL = 0x409B // CL_COMMAND_RELEASE_VA_API_MEDIA_SURFACES_INTEL, cl_intel_va_api_media_sharing
)

// The registry's group enums.40A0.
const (
	DEVICE_EXT_MEM_PADDING_IN_BYTES_QCOM = 0x40A0 // CL_DEVICE_EXT_MEM_PADDING_IN_BYTES_QCOM, cl_qcom_ext_host_ptr
	DEVICE_PAGE_SIZE_QCOM                = 0x40A1 // CL_DEVICE_PAGE_SIZE_QCOM, cl_qcom_ext_host_ptr
	IMAGE_ROW_ALIGNMENT_QCOM             = 0x40A2 // CL_IMAGE_ROW_ALIGNMENT_QCOM, cl_qcom_ext_host_ptr
	IMAGE_SLICE_ALIGNMENT_QCOM           = 0x40A3 // CL_IMAGE_SLICE_ALIGNMENT_QCOM, cl_qcom_ext_host_ptr
	MEM_HOST_UNCACHED_QCOM               = 0x40A4 // CL_MEM_HOST_UNCACHED_QCOM, cl_qcom_ext_host_ptr
	MEM_HOST_WRITEBACK_QCOM              = 0x40A5 // CL_MEM_HOST_WRITEBACK_QCOM, cl_qcom_ext_host_ptr
	MEM_HOST_WRITETHROUGH_QCOM           = 0x40A6 // CL_MEM_HOST_WRITETHROUGH_QCOM, cl_qcom_ext_host_ptr
	MEM_HOST_WRITE_COMBINING_QCOM        = 0x40A7 // CL_MEM_HOST_WRITE_COMBINING_QCOM, cl_qcom_ext_host_ptr
	MEM_ION_HOST_PTR_QCOM                = 0x40A8 // CL_MEM_ION_HOST_PTR_QCOM, cl_qcom_ion_host_ptr
	MEM_HOST_IOCOHERENT_QCOM             = 0x40A9 // CL_MEM_HOST_IOCOHERENT_QCOM, cl_qcom_ext_host_ptr_iocoherent
)

// The registry's group enums.40B0.
const (
	PRINTF_CALLBACK_ARM                        = 0x40B0 // CL_PRINTF_CALLBACK_ARM, cl_arm_printf
	PRINTF_BUFFERSIZE_ARM                      = 0x40B1 // CL_PRINTF_BUFFERSIZE_ARM, cl_arm_printf
	IMPORT_TYPE_ARM                            = 0x40B2 // CL_IMPORT_TYPE_ARM, cl_arm_import_memory
	IMPORT_TYPE_HOST_ARM                       = 0x40B3 // CL_IMPORT_TYPE_HOST_ARM, cl_arm_import_memory_host
	IMPORT_TYPE_DMA_BUF_ARM                    = 0x40B4 // CL_IMPORT_TYPE_DMA_BUF_ARM, cl_arm_import_memory_dma_buf
	IMPORT_TYPE_PROTECTED_ARM                  = 0x40B5 // CL_IMPORT_TYPE_PROTECTED_ARM, cl_arm_import_memory_protected
	DEVICE_SVM_CAPABILITIES_ARM                = 0x40B6 // CL_DEVICE_SVM_CAPABILITIES_ARM, cl_arm_shared_virtual_memory
	MEM_USES_SVM_POINTER_ARM                   = 0x40B7 // CL_MEM_USES_SVM_POINTER_ARM, cl_arm_shared_virtual_memory
	KERNEL_EXEC_INFO_SVM_PTRS_ARM              = 0x40B8 // CL_KERNEL_EXEC_INFO_SVM_PTRS_ARM, cl_arm_shared_virtual_memory
	KERNEL_EXEC_INFO_SVM_FINE_GRAIN_SYSTEM_ARM = 0x40B9 // CL_KERNEL_EXEC_INFO_SVM_FINE_GRAIN_SYSTEM_ARM, cl_arm_shared_virtual_memory
	COMMAND_SVM_FREE_ARM                       = 0x40BA // CL_COMMAND_SVM_FREE_ARM, cl_arm_shared_virtual_memory
	COMMAND_SVM_MEMCPY_ARM                     = 0x40BB // CL_COMMAND_SVM_MEMCPY_ARM, cl_arm_shared_virtual_memory
	COMMAND_SVM_MEMFILL_ARM                    = 0x40BC // CL_COMMAND_SVM_MEMFILL_ARM, cl_arm_shared_virtual_memory
	COMMAND_SVM_MAP_ARM                        = 0x40BD // CL_COMMAND_SVM_MAP_ARM, cl_arm_shared_virtual_memory
	COMMAND_SVM_UNMAP_ARM                      = 0x40BE // CL_COMMAND_SVM_UNMAP_ARM, cl_arm_shared_virtual_memory
	DEVICE_COMPUTE_UNITS_BITFIELD_ARM          = 0x40BF // CL_DEVICE_COMPUTE_UNITS_BITFIELD_ARM, cl_arm_core_id
)

// The registry's group enums.40C0.
const (
	CONTEXT_PERF_HINT_QCOM                  = 0x40C2 // CL_CONTEXT_PERF_HINT_QCOM, cl_qcom_perf_hint
	PERF_HINT_HIGH_QCOM                     = 0x40C3 // CL_PERF_HINT_HIGH_QCOM, cl_qcom_perf_hint
	PERF_HINT_NORMAL_QCOM                   = 0x40C4 // CL_PERF_HINT_NORMAL_QCOM, cl_qcom_perf_hint
	PERF_HINT_LOW_QCOM                      = 0x40C5 // CL_PERF_HINT_LOW_QCOM, cl_qcom_perf_hint
	MEM_ANDROID_NATIVE_BUFFER_HOST_PTR_QCOM = 0x40C6 // CL_MEM_ANDROID_NATIVE_BUFFER_HOST_PTR_QCOM, cl_qcom_android_native_buffer_host_ptr
)

// The registry's group enums.40D0.
const (
	NV21                                                        = 0x40D0 // CL_NV21
	NV21_IMG                                                    = 0x40D0 // CL_NV21_IMG, cl_img_yuv_image
	YV12                                                        = 0x40D1 // CL_YV12
	YV12_IMG                                                    = 0x40D1 // CL_YV12_IMG, cl_img_yuv_image
	COMMAND_ACQUIRE_GRALLOC_OBJECTS_IMG                         = 0x40D2 // CL_COMMAND_ACQUIRE_GRALLOC_OBJECTS_IMG, cl_img_use_gralloc_ptr
	COMMAND_RELEASE_GRALLOC_OBJECTS_IMG                         = 0x40D3 // CL_COMMAND_RELEASE_GRALLOC_OBJECTS_IMG, cl_img_use_gralloc_ptr
	GRALLOC_RESOURCE_NOT_ACQUIRED_IMG                           = 0x40D4 // CL_GRALLOC_RESOURCE_NOT_ACQUIRED_IMG, cl_img_use_gralloc_ptr
	INVALID_GRALLOC_OBJECT_IMG                                  = 0x40D5 // CL_INVALID_GRALLOC_OBJECT_IMG, cl_img_use_gralloc_ptr
	COMMAND_GENERATE_MIPMAP_IMG                                 = 0x40D6 // CL_COMMAND_GENERATE_MIPMAP_IMG, cl_img_generate_mipmap
	MEM_ALLOC_FLAGS_IMG                                         = 0x40D7 // CL_MEM_ALLOC_FLAGS_IMG, cl_img_mem_properties
	DEVICE_MEMORY_CAPABILITIES_IMG                              = 0x40D8 // CL_DEVICE_MEMORY_CAPABILITIES_IMG, cl_img_mem_properties
	CONTEXT_SAFETY_PROPERTIES_IMG                               = 0x40D9 // CL_CONTEXT_SAFETY_PROPERTIES_IMG, cl_img_safety_mechanisms
	DEVICE_WORKGROUP_PROTECTION_SVM_CAPABILITIES_IMG            = 0x40DA // CL_DEVICE_WORKGROUP_PROTECTION_SVM_CAPABILITIES_IMG, cl_img_safety_mechanisms
	DEVICE_WORKGROUP_PROTECTION_DEVICE_ENQUEUE_CAPABILITIES_IMG = 0x40DB // CL_DEVICE_WORKGROUP_PROTECTION_DEVICE_ENQUEUE_CAPABILITIES_IMG, cl_img_safety_mechanisms
	DEVICE_SAFETY_MEM_SIZE_IMG                                  = 0x40DC // CL_DEVICE_SAFETY_MEM_SIZE_IMG, cl_img_safety_mechanisms
	ECC_RECOVERED_IMG                                           = 0x40DD // CL_ECC_RECOVERED_IMG, cl_img_safety_mechanisms
)

// The registry's group enums.40E0.
const (
	DEVICE_SPIR_VERSIONS             = 0x40E0 // CL_DEVICE_SPIR_VERSIONS, cl_khr_spir
	PROGRAM_BINARY_TYPE_INTERMEDIATE = 0x40E1 // CL_PROGRAM_BINARY_TYPE_INTERMEDIATE, cl_khr_spir
)

// The registry's group enums.4100.
const (
	DEVICE_SIMULTANEOUS_INTEROPS_INTEL               = 0x4104 // CL_DEVICE_SIMULTANEOUS_INTEROPS_INTEL, cl_intel_simultaneous_sharing
	DEVICE_NUM_SIMULTANEOUS_INTEROPS_INTEL           = 0x4105 // CL_DEVICE_NUM_SIMULTANEOUS_INTEROPS_INTEL, cl_intel_simultaneous_sharing
	CONTEXT_SHOW_DIAGNOSTICS_INTEL                   = 0x4106 // CL_CONTEXT_SHOW_DIAGNOSTICS_INTEL, cl_intel_driver_diagnostics
	EGL_YUV_PLANE_INTEL                              = 0x4107 // CL_EGL_YUV_PLANE_INTEL, cl_intel_egl_image_yuv
	DEVICE_SUB_GROUP_SIZES_INTEL                     = 0x4108 // CL_DEVICE_SUB_GROUP_SIZES_INTEL, cl_intel_required_subgroup_size
	KERNEL_SPILL_MEM_SIZE_INTEL                      = 0x4109 // CL_KERNEL_SPILL_MEM_SIZE_INTEL, cl_intel_required_subgroup_size
	KERNEL_COMPILE_SUB_GROUP_SIZE_INTEL              = 0x410A // CL_KERNEL_COMPILE_SUB_GROUP_SIZE_INTEL, cl_intel_required_subgroup_size
	DEVICE_AVC_ME_VERSION_INTEL                      = 0x410B // CL_DEVICE_AVC_ME_VERSION_INTEL, cl_intel_device_side_avc_motion_estimation
	DEVICE_AVC_ME_SUPPORTS_TEXTURE_SAMPLER_USE_INTEL = 0x410C // CL_DEVICE_AVC_ME_SUPPORTS_TEXTURE_SAMPLER_USE_INTEL, cl_intel_device_side_avc_motion_estimation
	DEVICE_AVC_ME_SUPPORTS_PREEMPTION_INTEL          = 0x410D // CL_DEVICE_AVC_ME_SUPPORTS_PREEMPTION_INTEL, cl_intel_device_side_avc_motion_estimation
	NV12_INTEL                                       = 0x410E // CL_NV12_INTEL, cl_intel_planar_yuv
	DEVICE_PCI_BUS_INFO_KHR                          = 0x410F // CL_DEVICE_PCI_BUS_INFO_KHR, cl_khr_pci_bus_info
)

// The registry's group enums.4170.
const (
	DEVICE_PLANAR_YUV_MAX_WIDTH_INTEL  = 0x417E // CL_DEVICE_PLANAR_YUV_MAX_WIDTH_INTEL, cl_intel_planar_yuv
	DEVICE_PLANAR_YUV_MAX_HEIGHT_INTEL = 0x417F // CL_DEVICE_PLANAR_YUV_MAX_HEIGHT_INTEL, cl_intel_planar_yuv
)

// The registry's group enums.4180.
const (
	DEVICE_QUEUE_FAMILY_PROPERTIES_INTEL = 0x418B // CL_DEVICE_QUEUE_FAMILY_PROPERTIES_INTEL, cl_intel_command_queue_families
	QUEUE_FAMILY_INTEL                   = 0x418C // CL_QUEUE_FAMILY_INTEL, cl_intel_command_queue_families
	QUEUE_INDEX_INTEL                    = 0x418D // CL_QUEUE_INDEX_INTEL, cl_intel_command_queue_families
)

// The registry's group enums.4190.
const (
	DEVICE_HOST_MEM_CAPABILITIES_INTEL                 = 0x4190 // CL_DEVICE_HOST_MEM_CAPABILITIES_INTEL, cl_intel_unified_shared_memory
	DEVICE_DEVICE_MEM_CAPABILITIES_INTEL               = 0x4191 // CL_DEVICE_DEVICE_MEM_CAPABILITIES_INTEL, cl_intel_unified_shared_memory
	DEVICE_SINGLE_DEVICE_SHARED_MEM_CAPABILITIES_INTEL = 0x4192 // CL_DEVICE_SINGLE_DEVICE_SHARED_MEM_CAPABILITIES_INTEL, cl_intel_unified_shared_memory
	DEVICE_CROSS_DEVICE_SHARED_MEM_CAPABILITIES_INTEL  = 0x4193 // CL_DEVICE_CROSS_DEVICE_SHARED_MEM_CAPABILITIES_INTEL, cl_intel_unified_shared_memory
	DEVICE_SHARED_SYSTEM_MEM_CAPABILITIES_INTEL        = 0x4194 // CL_DEVICE_SHARED_SYSTEM_MEM_CAPABILITIES_INTEL, cl_intel_unified_shared_memory
	MEM_ALLOC_FLAGS_INTEL                              = 0x4195 // CL_MEM_ALLOC_FLAGS_INTEL, cl_intel_unified_shared_memory
	MEM_TYPE_UNKNOWN_INTEL                             = 0x4196 // CL_MEM_TYPE_UNKNOWN_INTEL, cl_intel_unified_shared_memory
	MEM_TYPE_HOST_INTEL                                = 0x4197 // CL_MEM_TYPE_HOST_INTEL, cl_intel_unified_shared_memory
	MEM_TYPE_DEVICE_INTEL                              = 0x4198 // CL_MEM_TYPE_DEVICE_INTEL, cl_intel_unified_shared_memory
	MEM_TYPE_SHARED_INTEL                              = 0x4199 // CL_MEM_TYPE_SHARED_INTEL, cl_intel_unified_shared_memory
	MEM_ALLOC_TYPE_INTEL                               = 0x419A // CL_MEM_ALLOC_TYPE_INTEL, cl_intel_unified_shared_memory
	MEM_ALLOC_BASE_PTR_INTEL                           = 0x419B // CL_MEM_ALLOC_BASE_PTR_INTEL, cl_intel_unified_shared_memory
	SVM_INFO_BASE_PTR_KHR                              = 0x419B // CL_SVM_INFO_BASE_PTR_KHR, cl_khr_unified_svm 0.9.0, provisional
	MEM_ALLOC_SIZE_INTEL                               = 0x419C // CL_MEM_ALLOC_SIZE_INTEL, cl_intel_unified_shared_memory
	SVM_INFO_SIZE_KHR                                  = 0x419C // CL_SVM_INFO_SIZE_KHR, cl_khr_unified_svm 0.9.0, provisional
	MEM_ALLOC_DEVICE_INTEL                             = 0x419D // CL_MEM_ALLOC_DEVICE_INTEL, cl_intel_unified_shared_memory
	SVM_INFO_ASSOCIATED_DEVICE_HANDLE_KHR              = 0x419D // CL_SVM_INFO_ASSOCIATED_DEVICE_HANDLE_KHR, cl_khr_unified_svm 0.9.0, provisional
	MEM_ALLOC_BUFFER_LOCATION_INTEL                    = 0x419E // CL_MEM_ALLOC_BUFFER_LOCATION_INTEL, cl_intel_mem_alloc_buffer_location
)

// The registry's group enums.41E0.
const (
	DEVICE_JOB_SLOTS_ARM                                 = 0x41E0 // CL_DEVICE_JOB_SLOTS_ARM, cl_arm_job_slot_selection
	QUEUE_JOB_SLOT_ARM                                   = 0x41E1 // CL_QUEUE_JOB_SLOT_ARM, cl_arm_job_slot_selection
	IMPORT_TYPE_ANDROID_HARDWARE_BUFFER_ARM              = 0x41E2 // CL_IMPORT_TYPE_ANDROID_HARDWARE_BUFFER_ARM, cl_arm_import_memory_android_hardware_buffer
	IMPORT_DMA_BUF_DATA_CONSISTENCY_WITH_HOST_ARM        = 0x41E3 // CL_IMPORT_DMA_BUF_DATA_CONSISTENCY_WITH_HOST_ARM, cl_arm_import_memory_dma_buf
	DEVICE_SCHEDULING_CONTROLS_CAPABILITIES_ARM          = 0x41E4 // CL_DEVICE_SCHEDULING_CONTROLS_CAPABILITIES_ARM, cl_arm_scheduling_controls
	KERNEL_EXEC_INFO_WORKGROUP_BATCH_SIZE_ARM            = 0x41E5 // CL_KERNEL_EXEC_INFO_WORKGROUP_BATCH_SIZE_ARM, cl_arm_scheduling_controls
	KERNEL_EXEC_INFO_WORKGROUP_BATCH_SIZE_MODIFIER_ARM   = 0x41E6 // CL_KERNEL_EXEC_INFO_WORKGROUP_BATCH_SIZE_MODIFIER_ARM, cl_arm_scheduling_controls
	QUEUE_KERNEL_BATCHING_ARM                            = 0x41E7 // CL_QUEUE_KERNEL_BATCHING_ARM, cl_arm_scheduling_controls
	KERNEL_EXEC_INFO_WARP_COUNT_LIMIT_ARM                = 0x41E8 // CL_KERNEL_EXEC_INFO_WARP_COUNT_LIMIT_ARM, cl_arm_scheduling_controls
	KERNEL_MAX_WARP_COUNT_ARM                            = 0x41E9 // CL_KERNEL_MAX_WARP_COUNT_ARM, cl_arm_scheduling_controls
	DEVICE_MAX_WARP_COUNT_ARM                            = 0x41EA // CL_DEVICE_MAX_WARP_COUNT_ARM, cl_arm_scheduling_controls
	DEVICE_SUPPORTED_REGISTER_ALLOCATIONS_ARM            = 0x41EB // CL_DEVICE_SUPPORTED_REGISTER_ALLOCATIONS_ARM, cl_arm_scheduling_controls
	QUEUE_DEFERRED_FLUSH_ARM                             = 0x41EC // CL_QUEUE_DEFERRED_FLUSH_ARM, cl_arm_scheduling_controls
	EVENT_COMMAND_TERMINATION_REASON_ARM                 = 0x41ED // CL_EVENT_COMMAND_TERMINATION_REASON_ARM, cl_arm_controlled_kernel_termination
	DEVICE_CONTROLLED_TERMINATION_CAPABILITIES_ARM       = 0x41EE // CL_DEVICE_CONTROLLED_TERMINATION_CAPABILITIES_ARM, cl_arm_controlled_kernel_termination
	IMPORT_ANDROID_HARDWARE_BUFFER_PLANE_INDEX_ARM       = 0x41EF // CL_IMPORT_ANDROID_HARDWARE_BUFFER_PLANE_INDEX_ARM, cl_arm_import_memory_android_hardware_buffer
	IMPORT_ANDROID_HARDWARE_BUFFER_LAYER_INDEX_ARM       = 0x41F0 // CL_IMPORT_ANDROID_HARDWARE_BUFFER_LAYER_INDEX_ARM, cl_arm_import_memory_android_hardware_buffer
	KERNEL_EXEC_INFO_COMPUTE_UNIT_MAX_QUEUED_BATCHES_ARM = 0x41F1 // CL_KERNEL_EXEC_INFO_COMPUTE_UNIT_MAX_QUEUED_BATCHES_ARM, cl_arm_scheduling_controls
	QUEUE_COMPUTE_UNIT_LIMIT_ARM                         = 0x41F3 // CL_QUEUE_COMPUTE_UNIT_LIMIT_ARM, cl_arm_scheduling_controls
)

// The registry's group enums.4200.
const (
	KERNEL_EXEC_INFO_INDIRECT_HOST_ACCESS_INTEL   = 0x4200 // CL_KERNEL_EXEC_INFO_INDIRECT_HOST_ACCESS_INTEL, cl_intel_unified_shared_memory
	KERNEL_EXEC_INFO_INDIRECT_DEVICE_ACCESS_INTEL = 0x4201 // CL_KERNEL_EXEC_INFO_INDIRECT_DEVICE_ACCESS_INTEL, cl_intel_unified_shared_memory
	KERNEL_EXEC_INFO_INDIRECT_SHARED_ACCESS_INTEL = 0x4202 // CL_KERNEL_EXEC_INFO_INDIRECT_SHARED_ACCESS_INTEL, cl_intel_unified_shared_memory
	KERNEL_EXEC_INFO_USM_PTRS_INTEL               = 0x4203 // CL_KERNEL_EXEC_INFO_USM_PTRS_INTEL, cl_intel_unified_shared_memory
	COMMAND_MEMFILL_INTEL                         = 0x4204 // CL_COMMAND_MEMFILL_INTEL, cl_intel_unified_shared_memory
	COMMAND_MEMCPY_INTEL                          = 0x4205 // CL_COMMAND_MEMCPY_INTEL, cl_intel_unified_shared_memory
	COMMAND_MIGRATEMEM_INTEL                      = 0x4206 // CL_COMMAND_MIGRATEMEM_INTEL, cl_intel_unified_shared_memory
	COMMAND_MEMADVISE_INTEL                       = 0x4207 // CL_COMMAND_MEMADVISE_INTEL, cl_intel_unified_shared_memory
)

// The registry's group enums.4210.
const (
	KERNEL_ARG_HOST_ACCESSIBLE_PIPE_INTEL = 0x4210 // CL_KERNEL_ARG_HOST_ACCESSIBLE_PIPE_INTEL
	DEVICE_MAX_HOST_READ_PIPES_INTEL      = 0x4211 // CL_DEVICE_MAX_HOST_READ_PIPES_INTEL
	DEVICE_MAX_HOST_WRITE_PIPES_INTEL     = 0x4212 // CL_DEVICE_MAX_HOST_WRITE_PIPES_INTEL
	MEM_CHANNEL_INTEL                     = 0x4213 // CL_MEM_CHANNEL_INTEL, cl_intel_mem_channel_property
	COMMAND_READ_HOST_PIPE_INTEL          = 0x4214 // CL_COMMAND_READ_HOST_PIPE_INTEL, cl_intel_program_scope_host_pipe
	COMMAND_WRITE_HOST_PIPE_INTEL         = 0x4215 // CL_COMMAND_WRITE_HOST_PIPE_INTEL, cl_intel_program_scope_host_pipe
	PROGRAM_NUM_HOST_PIPES_INTEL          = 0x4216 // CL_PROGRAM_NUM_HOST_PIPES_INTEL, cl_intel_program_scope_host_pipe
	PROGRAM_HOST_PIPE_NAMES_INTEL         = 0x4217 // CL_PROGRAM_HOST_PIPE_NAMES_INTEL, cl_intel_program_scope_host_pipe
	MEM_LOCALLY_UNCACHED_RESOURCE_INTEL   = 0x4218 // CL_MEM_LOCALLY_UNCACHED_RESOURCE_INTEL, cl_intel_create_mem_object_properties
	MEM_DEVICE_ID_INTEL                   = 0x4219 // CL_MEM_DEVICE_ID_INTEL, cl_intel_create_mem_object_properties
)

// The registry's group enums.4220.
const (
	SVM_ALLOC_EXTERNAL_MEMORY_DMA_BUF_VIRTUAL_ADDRESS_IMG                            = 0x4220 // CL_SVM_ALLOC_EXTERNAL_MEMORY_DMA_BUF_VIRTUAL_ADDRESS_IMG, cl_img_unified_svm_external_memory_dma_buf 1.1.0, provisional
	SVM_ALLOC_EXTERNAL_MEMORY_DMA_BUF_IMG                                            = 0x4221 // CL_SVM_ALLOC_EXTERNAL_MEMORY_DMA_BUF_IMG, cl_img_unified_svm_external_memory_dma_buf 1.1.0, provisional
	DEVICE_SCHEDULING_CONTROLS_CAPABILITIES_IMG                                      = 0x4222 // CL_DEVICE_SCHEDULING_CONTROLS_CAPABILITIES_IMG, cl_img_scheduling_controls
	COMMAND_QUEUE_SCHEDULING_WORK_GROUP_SCHEDULING_ALGORITHM_IMG                     = 0x4223 // CL_COMMAND_QUEUE_SCHEDULING_WORK_GROUP_SCHEDULING_ALGORITHM_IMG, cl_img_scheduling_controls
	COMMAND_QUEUE_SCHEDULING_WORK_GROUP_ARBITRATION_ALGORITHM_IMG                    = 0x4224 // CL_COMMAND_QUEUE_SCHEDULING_WORK_GROUP_ARBITRATION_ALGORITHM_IMG, cl_img_scheduling_controls
	COMMAND_QUEUE_SCHEDULING_WORK_GROUP_SCHEDULING_ALGORITHM_LINEAR_ORDER_IMG        = 0x4225 // CL_COMMAND_QUEUE_SCHEDULING_WORK_GROUP_SCHEDULING_ALGORITHM_LINEAR_ORDER_IMG
	COMMAND_QUEUE_SCHEDULING_WORK_GROUP_SCHEDULING_ALGORITHM_MORTON_ORDER_IMG        = 0x4226 // CL_COMMAND_QUEUE_SCHEDULING_WORK_GROUP_SCHEDULING_ALGORITHM_MORTON_ORDER_IMG
	COMMAND_QUEUE_SCHEDULING_WORK_GROUP_SCHEDULING_ALGORITHM_TWOD_MORTON_ORDER_IMG   = 0x4227 // CL_COMMAND_QUEUE_SCHEDULING_WORK_GROUP_SCHEDULING_ALGORITHM_TWOD_MORTON_ORDER_IMG
	COMMAND_QUEUE_SCHEDULING_WORK_GROUP_SCHEDULING_ALGORITHM_THREED_MORTON_ORDER_IMG = 0x4228 // CL_COMMAND_QUEUE_SCHEDULING_WORK_GROUP_SCHEDULING_ALGORITHM_THREED_MORTON_ORDER_IMG
	COMMAND_QUEUE_SCHEDULING_WORK_GROUP_ARBITRATION_ALGORITHM_TASK_DEMAND_IMG        = 0x4229 // CL_COMMAND_QUEUE_SCHEDULING_WORK_GROUP_ARBITRATION_ALGORITHM_TASK_DEMAND_IMG
	COMMAND_QUEUE_SCHEDULING_WORK_GROUP_ARBITRATION_ALGORITHM_ROUND_ROBIN_IMG        = 0x422A // CL_COMMAND_QUEUE_SCHEDULING_WORK_GROUP_ARBITRATION_ALGORITHM_ROUND_ROBIN_IMG
	COMMAND_QUEUE_SCHEDULING_WORK_GROUP_EXECUTE_COUNT_IMG                            = 0x422B // CL_COMMAND_QUEUE_SCHEDULING_WORK_GROUP_EXECUTE_COUNT_IMG, cl_img_scheduling_controls
)

// The registry's group enums.4230.
const (
	DEVICE_CXX_FOR_OPENCL_NUMERIC_VERSION_EXT = 0x4230 // CL_DEVICE_CXX_FOR_OPENCL_NUMERIC_VERSION_EXT, cl_ext_cxx_for_opencl
	DEVICE_SINGLE_FP_ATOMIC_CAPABILITIES_EXT  = 0x4231 // CL_DEVICE_SINGLE_FP_ATOMIC_CAPABILITIES_EXT, cl_ext_float_atomics
	DEVICE_DOUBLE_FP_ATOMIC_CAPABILITIES_EXT  = 0x4232 // CL_DEVICE_DOUBLE_FP_ATOMIC_CAPABILITIES_EXT, cl_ext_float_atomics
	DEVICE_HALF_FP_ATOMIC_CAPABILITIES_EXT    = 0x4233 // CL_DEVICE_HALF_FP_ATOMIC_CAPABILITIES_EXT, cl_ext_float_atomics
)

// The registry's group enums.4240.
const (
	LAYER_API_VERSION = 0x4240 // CL_LAYER_API_VERSION, cl_loader_layers
	LAYER_NAME        = 0x4241 // CL_LAYER_NAME, cl_loader_layers
)

// The registry's group cl_icdl_info.
const (
	ICDL_OCL_VERSION = 1 // CL_ICDL_OCL_VERSION, cl_loader_info
	ICDL_VERSION     = 2 // CL_ICDL_VERSION, cl_loader_info
	ICDL_NAME        = 3 // CL_ICDL_NAME, cl_loader_info
	ICDL_VENDOR      = 4 // CL_ICDL_VENDOR, cl_loader_info
)

// The registry's group enums.4250.
const (
	DEVICE_IP_VERSION_INTEL               = 0x4250 // CL_DEVICE_IP_VERSION_INTEL, cl_intel_device_attribute_query
	DEVICE_ID_INTEL                       = 0x4251 // CL_DEVICE_ID_INTEL, cl_intel_device_attribute_query
	DEVICE_NUM_SLICES_INTEL               = 0x4252 // CL_DEVICE_NUM_SLICES_INTEL, cl_intel_device_attribute_query
	DEVICE_NUM_SUB_SLICES_PER_SLICE_INTEL = 0x4253 // CL_DEVICE_NUM_SUB_SLICES_PER_SLICE_INTEL, cl_intel_device_attribute_query
	DEVICE_NUM_EUS_PER_SUB_SLICE_INTEL    = 0x4254 // CL_DEVICE_NUM_EUS_PER_SUB_SLICE_INTEL, cl_intel_device_attribute_query
	DEVICE_NUM_THREADS_PER_EU_INTEL       = 0x4255 // CL_DEVICE_NUM_THREADS_PER_EU_INTEL, cl_intel_device_attribute_query
	DEVICE_FEATURE_CAPABILITIES_INTEL     = 0x4256 // CL_DEVICE_FEATURE_CAPABILITIES_INTEL, cl_intel_device_attribute_query
	KERNEL_ALLOCATIONS_INFO_INTEL         = 0x425A // CL_KERNEL_ALLOCATIONS_INFO_INTEL, cl_intel_kernel_allocations_info
)

// The registry's group enums.5000.
const (
	MEM_DEVICE_PRIVATE_ADDRESS_EXT   = 0x5000 // CL_MEM_DEVICE_PRIVATE_ADDRESS_EXT, cl_ext_buffer_device_address
	MEM_DEVICE_ADDRESS_EXT           = 0x5001 // CL_MEM_DEVICE_ADDRESS_EXT, cl_ext_buffer_device_address
	KERNEL_EXEC_INFO_DEVICE_PTRS_EXT = 0x5002 // CL_KERNEL_EXEC_INFO_DEVICE_PTRS_EXT, cl_ext_buffer_device_address
)

// Macros without parameters.
const (
	VERSION_MAJOR_MASK                      = ((1 << VERSION_MAJOR_BITS) - 1)                                                                                                                                                                                                                                                                                                                                                                                                                                                                  // CL_VERSION_MAJOR_MASK
	VERSION_MINOR_MASK                      = ((1 << VERSION_MINOR_BITS) - 1)                                                                                                                                                                                                                                                                                                                                                                                                                                                                  // CL_VERSION_MINOR_MASK
	VERSION_PATCH_MASK                      = ((1 << VERSION_PATCH_BITS) - 1)                                                                                                                                                                                                                                                                                                                                                                                                                                                                  // CL_VERSION_PATCH_MASK
	VERSION_MAJOR_MASK_KHR                  = ((1 << VERSION_MAJOR_BITS_KHR) - 1)                                                                                                                                                                                                                                                                                                                                                                                                                                                              // CL_VERSION_MAJOR_MASK_KHR
	VERSION_MINOR_MASK_KHR                  = ((1 << VERSION_MINOR_BITS_KHR) - 1)                                                                                                                                                                                                                                                                                                                                                                                                                                                              // CL_VERSION_MINOR_MASK_KHR
	VERSION_PATCH_MASK_KHR                  = ((1 << VERSION_PATCH_BITS_KHR) - 1)                                                                                                                                                                                                                                                                                                                                                                                                                                                              // CL_VERSION_PATCH_MASK_KHR
	ICD2_TAG_KHR                            = (0x4F50454E434C3331)                                                                                                                                                                                                                                                                                                                                                                                                                                                                             // CL_ICD2_TAG_KHR
	SVM_TYPE_MACRO_COARSE_GRAIN_BUFFER_KHR  = (SVM_CAPABILITY_SINGLE_ADDRESS_SPACE_KHR | SVM_CAPABILITY_DEVICE_UNASSOCIATED_KHR | SVM_CAPABILITY_CONTEXT_ACCESS_KHR | SVM_CAPABILITY_HOST_MAP_KHR | SVM_CAPABILITY_DEVICE_READ_KHR | SVM_CAPABILITY_DEVICE_WRITE_KHR | SVM_CAPABILITY_DEVICE_ATOMIC_ACCESS_KHR)                                                                                                                                                                                                                                // CL_SVM_TYPE_MACRO_COARSE_GRAIN_BUFFER_KHR
	SVM_TYPE_MACRO_FINE_GRAIN_BUFFER_KHR    = (SVM_CAPABILITY_SINGLE_ADDRESS_SPACE_KHR | SVM_CAPABILITY_DEVICE_UNASSOCIATED_KHR | SVM_CAPABILITY_CONTEXT_ACCESS_KHR | SVM_CAPABILITY_HOST_READ_KHR | SVM_CAPABILITY_HOST_WRITE_KHR | SVM_CAPABILITY_HOST_MAP_KHR | SVM_CAPABILITY_DEVICE_READ_KHR | SVM_CAPABILITY_DEVICE_WRITE_KHR | SVM_CAPABILITY_DEVICE_ATOMIC_ACCESS_KHR | SVM_CAPABILITY_CONCURRENT_ACCESS_KHR)                                                                                                                          // CL_SVM_TYPE_MACRO_FINE_GRAIN_BUFFER_KHR
	SVM_TYPE_MACRO_DEVICE_KHR               = (SVM_CAPABILITY_SINGLE_ADDRESS_SPACE_KHR | SVM_CAPABILITY_DEVICE_OWNED_KHR | SVM_CAPABILITY_DEVICE_READ_KHR | SVM_CAPABILITY_DEVICE_WRITE_KHR | SVM_CAPABILITY_DEVICE_ATOMIC_ACCESS_KHR | SVM_CAPABILITY_INDIRECT_ACCESS_KHR)                                                                                                                                                                                                                                                                    // CL_SVM_TYPE_MACRO_DEVICE_KHR
	SVM_TYPE_MACRO_HOST_KHR                 = (SVM_CAPABILITY_SINGLE_ADDRESS_SPACE_KHR | SVM_CAPABILITY_DEVICE_UNASSOCIATED_KHR | SVM_CAPABILITY_CONTEXT_ACCESS_KHR | SVM_CAPABILITY_HOST_OWNED_KHR | SVM_CAPABILITY_HOST_READ_KHR | SVM_CAPABILITY_HOST_WRITE_KHR | SVM_CAPABILITY_DEVICE_READ_KHR | SVM_CAPABILITY_DEVICE_WRITE_KHR | SVM_CAPABILITY_INDIRECT_ACCESS_KHR)                                                                                                                                                                    // CL_SVM_TYPE_MACRO_HOST_KHR
	SVM_TYPE_MACRO_SINGLE_DEVICE_SHARED_KHR = (SVM_CAPABILITY_SINGLE_ADDRESS_SPACE_KHR | SVM_CAPABILITY_HOST_READ_KHR | SVM_CAPABILITY_HOST_WRITE_KHR | SVM_CAPABILITY_DEVICE_READ_KHR | SVM_CAPABILITY_DEVICE_WRITE_KHR | SVM_CAPABILITY_INDIRECT_ACCESS_KHR)                                                                                                                                                                                                                                                                                 // CL_SVM_TYPE_MACRO_SINGLE_DEVICE_SHARED_KHR
	SVM_TYPE_MACRO_SYSTEM_KHR               = (SVM_CAPABILITY_SINGLE_ADDRESS_SPACE_KHR | SVM_CAPABILITY_SYSTEM_ALLOCATED_KHR | SVM_CAPABILITY_DEVICE_UNASSOCIATED_KHR | SVM_CAPABILITY_CONTEXT_ACCESS_KHR | SVM_CAPABILITY_HOST_READ_KHR | SVM_CAPABILITY_HOST_WRITE_KHR | SVM_CAPABILITY_HOST_MAP_KHR | SVM_CAPABILITY_DEVICE_READ_KHR | SVM_CAPABILITY_DEVICE_WRITE_KHR | SVM_CAPABILITY_DEVICE_ATOMIC_ACCESS_KHR | SVM_CAPABILITY_CONCURRENT_ACCESS_KHR | SVM_CAPABILITY_CONCURRENT_ATOMIC_ACCESS_KHR | SVM_CAPABILITY_INDIRECT_ACCESS_KHR) // CL_SVM_TYPE_MACRO_SYSTEM_KHR
)
