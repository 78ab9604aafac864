// Code generated from the Khronos OpenCL registry by `make generate`. DO NOT EDIT.

package raw

import (
	"structs"
	"unsafe"
)

// AcceleratorINTEL is cl_accelerator_intel.
type AcceleratorINTEL uintptr

// PlatformID is cl_platform_id.
type PlatformID uintptr

// DeviceID is cl_device_id.
type DeviceID uintptr

// Context is cl_context.
type Context uintptr

// CommandQueue is cl_command_queue.
type CommandQueue uintptr

// Mem is cl_mem.
type Mem uintptr

// Program is cl_program.
type Program uintptr

// Kernel is cl_kernel.
type Kernel uintptr

// Event is cl_event.
type Event uintptr

// Sampler is cl_sampler.
type Sampler uintptr

// SemaphoreKHR is cl_semaphore_khr.
type SemaphoreKHR uintptr

// CommandBufferKHR is cl_command_buffer_khr.
type CommandBufferKHR uintptr

// MutableCommandKHR is cl_mutable_command_khr.
type MutableCommandKHR uintptr

// DX9SurfaceInfoKHR is cl_dx9_surface_info_khr.
type DX9SurfaceInfoKHR struct {
	_            structs.HostLayout
	Resource     unsafe.Pointer // resource
	SharedHandle uintptr        // shared_handle
}

// MotionEstimationDescINTEL is cl_motion_estimation_desc_intel.
type MotionEstimationDescINTEL struct {
	_              structs.HostLayout
	MbBlockType    uint32 // mb_block_type
	SubpixelMode   uint32 // subpixel_mode
	SadAdjustMode  uint32 // sad_adjust_mode
	SearchPathType uint32 // search_path_type
}

// MemEXTHostPtr is cl_mem_ext_host_ptr.
type MemEXTHostPtr struct {
	_               structs.HostLayout
	AllocationType  uint32 // allocation_type
	HostCachePolicy uint32 // host_cache_policy
}

// MemIonHostPtr is cl_mem_ion_host_ptr.
type MemIonHostPtr struct {
	_           structs.HostLayout
	EXTHostPtr  MemEXTHostPtr  // ext_host_ptr
	IonFiledesc int32          // ion_filedesc
	IonHostptr  unsafe.Pointer // ion_hostptr
}

// MemAndroidNativeBufferHostPtr is cl_mem_android_native_buffer_host_ptr.
type MemAndroidNativeBufferHostPtr struct {
	_          structs.HostLayout
	EXTHostPtr MemEXTHostPtr  // ext_host_ptr
	AnbPtr     unsafe.Pointer // anb_ptr
}

// ImageFormat is cl_image_format.
type ImageFormat struct {
	_                    structs.HostLayout
	ImageChannelOrder    uint32 // image_channel_order
	ImageChannelDataType uint32 // image_channel_data_type
}

// ImageDesc is cl_image_desc.
type ImageDesc struct {
	_               structs.HostLayout
	ImageType       uint32  // image_type
	ImageWidth      uintptr // image_width
	ImageHeight     uintptr // image_height
	ImageDepth      uintptr // image_depth
	ImageArraySize  uintptr // image_array_size
	ImageRowPitch   uintptr // image_row_pitch
	ImageSlicePitch uintptr // image_slice_pitch
	NumMipLevels    uint32  // num_mip_levels
	NumSamples      uint32  // num_samples
	MemObject       Mem     // mem_object
}

// BufferRegion is cl_buffer_region.
type BufferRegion struct {
	_      structs.HostLayout
	Origin uintptr // origin
	Size   uintptr // size
}

// NameVersion is cl_name_version.
type NameVersion struct {
	_       structs.HostLayout
	Version uint32                           // version
	Name    [NAME_VERSION_MAX_NAME_SIZE]byte // name
}

// NameVersionKHR is cl_name_version_khr.
type NameVersionKHR struct {
	_       structs.HostLayout
	Version uint32                               // version
	Name    [NAME_VERSION_MAX_NAME_SIZE_KHR]byte // name
}

// DevicePCIBusInfoKHR is cl_device_pci_bus_info_khr.
type DevicePCIBusInfoKHR struct {
	_           structs.HostLayout
	PCIDomain   uint32 // pci_domain
	PCIBus      uint32 // pci_bus
	PCIDevice   uint32 // pci_device
	PCIFunction uint32 // pci_function
}

// QueueFamilyPropertiesINTEL is cl_queue_family_properties_intel.
type QueueFamilyPropertiesINTEL struct {
	_            structs.HostLayout
	Properties   uint64                                 // properties
	Capabilities uint64                                 // capabilities
	Count        uint32                                 // count
	Name         [QUEUE_FAMILY_MAX_NAME_SIZE_INTEL]byte // name
}

// KernelAllocationInfoINTEL is cl_kernel_allocation_info_intel.
type KernelAllocationInfoINTEL struct {
	_        structs.HostLayout
	Base     unsafe.Pointer // base
	Size     uintptr        // size
	Type     uint32         // type
	ArgIndex int32          // arg_index
}

// DeviceIntegerDotProductAccelerationProperties is cl_device_integer_dot_product_acceleration_properties.
type DeviceIntegerDotProductAccelerationProperties struct {
	_                                                structs.HostLayout
	SignedAccelerated                                uint32 // signed_accelerated
	UnsignedAccelerated                              uint32 // unsigned_accelerated
	MixedSignednessAccelerated                       uint32 // mixed_signedness_accelerated
	AccumulatingSaturatingSignedAccelerated          uint32 // accumulating_saturating_signed_accelerated
	AccumulatingSaturatingUnsignedAccelerated        uint32 // accumulating_saturating_unsigned_accelerated
	AccumulatingSaturatingMixedSignednessAccelerated uint32 // accumulating_saturating_mixed_signedness_accelerated
}

// DeviceIntegerDotProductAccelerationPropertiesKHR is cl_device_integer_dot_product_acceleration_properties_khr.
type DeviceIntegerDotProductAccelerationPropertiesKHR struct {
	_                                                structs.HostLayout
	SignedAccelerated                                uint32 // signed_accelerated
	UnsignedAccelerated                              uint32 // unsigned_accelerated
	MixedSignednessAccelerated                       uint32 // mixed_signedness_accelerated
	AccumulatingSaturatingSignedAccelerated          uint32 // accumulating_saturating_signed_accelerated
	AccumulatingSaturatingUnsignedAccelerated        uint32 // accumulating_saturating_unsigned_accelerated
	AccumulatingSaturatingMixedSignednessAccelerated uint32 // accumulating_saturating_mixed_signedness_accelerated
}

// MutableDispatchArgKHR is cl_mutable_dispatch_arg_khr.
type MutableDispatchArgKHR struct {
	_        structs.HostLayout
	ArgIndex uint32         // arg_index
	ArgSize  uintptr        // arg_size
	ArgValue unsafe.Pointer // arg_value
}

// MutableDispatchExecInfoKHR is cl_mutable_dispatch_exec_info_khr.
type MutableDispatchExecInfoKHR struct {
	_              structs.HostLayout
	ParamName      uint32         // param_name
	ParamValueSize uintptr        // param_value_size
	ParamValue     unsafe.Pointer // param_value
}

// MutableDispatchConfigKHR is cl_mutable_dispatch_config_khr.
type MutableDispatchConfigKHR struct {
	_                structs.HostLayout
	Command          MutableCommandKHR           // command
	NumArgs          uint32                      // num_args
	NumSVMArgs       uint32                      // num_svm_args
	NumExecInfos     uint32                      // num_exec_infos
	WorkDim          uint32                      // work_dim
	ArgList          *MutableDispatchArgKHR      // arg_list
	ArgSVMList       *MutableDispatchArgKHR      // arg_svm_list
	ExecInfoList     *MutableDispatchExecInfoKHR // exec_info_list
	GlobalWorkOffset *uintptr                    // global_work_offset
	GlobalWorkSize   *uintptr                    // global_work_size
	LocalWorkSize    *uintptr                    // local_work_size
}
