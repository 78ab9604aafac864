// Code generated from the Khronos OpenCL registry by `make generate`. DO NOT EDIT.

package raw

import "unsafe"

var extensionSymbols = [...]symbol{
	{"clGetDeviceIDsFromD3D10KHR", "cl_khr_d3d10_sharing"},
	{"clCreateFromD3D10BufferKHR", "cl_khr_d3d10_sharing"},
	{"clCreateFromD3D10Texture2DKHR", "cl_khr_d3d10_sharing"},
	{"clCreateFromD3D10Texture3DKHR", "cl_khr_d3d10_sharing"},
	{"clEnqueueAcquireD3D10ObjectsKHR", "cl_khr_d3d10_sharing"},
	{"clEnqueueReleaseD3D10ObjectsKHR", "cl_khr_d3d10_sharing"},
	{"clGetDeviceIDsFromD3D11KHR", "cl_khr_d3d11_sharing"},
	{"clCreateFromD3D11BufferKHR", "cl_khr_d3d11_sharing"},
	{"clCreateFromD3D11Texture2DKHR", "cl_khr_d3d11_sharing"},
	{"clCreateFromD3D11Texture3DKHR", "cl_khr_d3d11_sharing"},
	{"clEnqueueAcquireD3D11ObjectsKHR", "cl_khr_d3d11_sharing"},
	{"clEnqueueReleaseD3D11ObjectsKHR", "cl_khr_d3d11_sharing"},
	{"clGetDeviceIDsFromDX9MediaAdapterKHR", "cl_khr_dx9_media_sharing"},
	{"clCreateFromDX9MediaSurfaceKHR", "cl_khr_dx9_media_sharing"},
	{"clEnqueueAcquireDX9MediaSurfacesKHR", "cl_khr_dx9_media_sharing"},
	{"clEnqueueReleaseDX9MediaSurfacesKHR", "cl_khr_dx9_media_sharing"},
	{"clGetDeviceIDsFromDX9INTEL", "cl_intel_dx9_media_sharing"},
	{"clCreateFromDX9MediaSurfaceINTEL", "cl_intel_dx9_media_sharing"},
	{"clEnqueueAcquireDX9ObjectsINTEL", "cl_intel_dx9_media_sharing"},
	{"clEnqueueReleaseDX9ObjectsINTEL", "cl_intel_dx9_media_sharing"},
	{"clCreateEventFromEGLSyncKHR", "cl_khr_egl_event"},
	{"clCreateFromEGLImageKHR", "cl_khr_egl_image"},
	{"clEnqueueAcquireEGLObjectsKHR", "cl_khr_egl_image"},
	{"clEnqueueReleaseEGLObjectsKHR", "cl_khr_egl_image"},
	{"clLogMessagesToSystemLogAPPLE", "cl_APPLE_ContextLoggingFunctions"},
	{"clLogMessagesToStdoutAPPLE", "cl_APPLE_ContextLoggingFunctions"},
	{"clLogMessagesToStderrAPPLE", "cl_APPLE_ContextLoggingFunctions"},
	{"clIcdGetPlatformIDsKHR", "cl_khr_icd"},
	{"clIcdGetFunctionAddressForPlatformKHR", "cl_khr_icd"},
	{"clIcdSetPlatformDispatchDataKHR", "cl_khr_icd"},
	{"clCreateProgramWithILKHR", "cl_khr_il_program"},
	{"clTerminateContextKHR", "cl_khr_terminate_context"},
	{"clCreateCommandQueueWithPropertiesKHR", "cl_khr_create_command_queue"},
	{"clReleaseDeviceEXT", "cl_ext_device_fission"},
	{"clRetainDeviceEXT", "cl_ext_device_fission"},
	{"clCreateSubDevicesEXT", "cl_ext_device_fission"},
	{"clEnqueueMigrateMemObjectEXT", "cl_ext_migrate_memobject"},
	{"clGetDeviceImageInfoQCOM", "cl_qcom_ext_host_ptr"},
	{"clEnqueueAcquireGrallocObjectsIMG", "cl_img_use_gralloc_ptr"},
	{"clEnqueueGenerateMipmapIMG", "cl_img_generate_mipmap"},
	{"clEnqueueReleaseGrallocObjectsIMG", "cl_img_use_gralloc_ptr"},
	{"clGetKernelSubGroupInfoKHR", "cl_khr_subgroups"},
	{"clGetKernelSuggestedLocalWorkSizeKHR", "cl_khr_suggested_local_work_size"},
	{"clCreateSemaphoreWithPropertiesKHR", "cl_khr_semaphore"},
	{"clEnqueueWaitSemaphoresKHR", "cl_khr_semaphore"},
	{"clEnqueueSignalSemaphoresKHR", "cl_khr_semaphore"},
	{"clGetSemaphoreInfoKHR", "cl_khr_semaphore"},
	{"clReleaseSemaphoreKHR", "cl_khr_semaphore"},
	{"clRetainSemaphoreKHR", "cl_khr_semaphore"},
	{"clGetSemaphoreHandleForTypeKHR", "cl_khr_external_semaphore"},
	{"clReImportSemaphoreSyncFdKHR", "cl_khr_external_semaphore_sync_fd"},
	{"clEnqueueAcquireExternalMemObjectsKHR", "cl_khr_external_memory"},
	{"clEnqueueReleaseExternalMemObjectsKHR", "cl_khr_external_memory"},
	{"clImportMemoryARM", "cl_arm_import_memory"},
	{"clSVMAllocARM", "cl_arm_shared_virtual_memory"},
	{"clSVMFreeARM", "cl_arm_shared_virtual_memory"},
	{"clEnqueueSVMFreeARM", "cl_arm_shared_virtual_memory"},
	{"clEnqueueSVMMemcpyARM", "cl_arm_shared_virtual_memory"},
	{"clEnqueueSVMMemFillARM", "cl_arm_shared_virtual_memory"},
	{"clEnqueueSVMMapARM", "cl_arm_shared_virtual_memory"},
	{"clEnqueueSVMUnmapARM", "cl_arm_shared_virtual_memory"},
	{"clSetKernelArgSVMPointerARM", "cl_arm_shared_virtual_memory"},
	{"clSetKernelExecInfoARM", "cl_arm_shared_virtual_memory"},
	{"clCreateAcceleratorINTEL", "cl_intel_accelerator"},
	{"clGetAcceleratorInfoINTEL", "cl_intel_accelerator"},
	{"clRetainAcceleratorINTEL", "cl_intel_accelerator"},
	{"clReleaseAcceleratorINTEL", "cl_intel_accelerator"},
	{"clCreateEventFromGLsyncKHR", "cl_khr_gl_event"},
	{"clGetGLContextInfoKHR", "cl_khr_gl_sharing"},
	{"clCreateFromGLBuffer", "cl_khr_gl_sharing"},
	{"clCreateFromGLTexture", "cl_khr_gl_sharing"},
	{"clCreateFromGLRenderbuffer", "cl_khr_gl_sharing"},
	{"clGetGLObjectInfo", "cl_khr_gl_sharing"},
	{"clGetGLTextureInfo", "cl_khr_gl_sharing"},
	{"clEnqueueAcquireGLObjects", "cl_khr_gl_sharing"},
	{"clEnqueueReleaseGLObjects", "cl_khr_gl_sharing"},
	{"clCreateFromGLTexture2D", "cl_khr_gl_sharing"},
	{"clCreateFromGLTexture3D", "cl_khr_gl_sharing"},
	{"clGetDeviceIDsFromVA_APIMediaAdapterINTEL", "cl_intel_va_api_media_sharing"},
	{"clCreateFromVA_APIMediaSurfaceINTEL", "cl_intel_va_api_media_sharing"},
	{"clEnqueueAcquireVA_APIMediaSurfacesINTEL", "cl_intel_va_api_media_sharing"},
	{"clEnqueueReleaseVA_APIMediaSurfacesINTEL", "cl_intel_va_api_media_sharing"},
	{"clHostMemAllocINTEL", "cl_intel_unified_shared_memory"},
	{"clDeviceMemAllocINTEL", "cl_intel_unified_shared_memory"},
	{"clSharedMemAllocINTEL", "cl_intel_unified_shared_memory"},
	{"clMemFreeINTEL", "cl_intel_unified_shared_memory"},
	{"clMemBlockingFreeINTEL", "cl_intel_unified_shared_memory"},
	{"clGetMemAllocInfoINTEL", "cl_intel_unified_shared_memory"},
	{"clSetKernelArgMemPointerINTEL", "cl_intel_unified_shared_memory"},
	{"clEnqueueMemsetINTEL", "cl_intel_unified_shared_memory"},
	{"clEnqueueMemFillINTEL", "cl_intel_unified_shared_memory"},
	{"clEnqueueMemcpyINTEL", "cl_intel_unified_shared_memory"},
	{"clEnqueueMigrateMemINTEL", "cl_intel_unified_shared_memory"},
	{"clEnqueueMemAdviseINTEL", "cl_intel_unified_shared_memory"},
	{"clCreateBufferWithPropertiesINTEL", "cl_intel_create_buffer_with_properties"},
	{"clCreateCommandBufferKHR", "cl_khr_command_buffer 0.9.8, provisional"},
	{"clFinalizeCommandBufferKHR", "cl_khr_command_buffer 0.9.8, provisional"},
	{"clRetainCommandBufferKHR", "cl_khr_command_buffer 0.9.8, provisional"},
	{"clReleaseCommandBufferKHR", "cl_khr_command_buffer 0.9.8, provisional"},
	{"clEnqueueCommandBufferKHR", "cl_khr_command_buffer 0.9.8, provisional"},
	{"clCommandBarrierWithWaitListKHR", "cl_khr_command_buffer 0.9.8, provisional"},
	{"clCommandCopyBufferKHR", "cl_khr_command_buffer 0.9.8, provisional"},
	{"clCommandCopyBufferRectKHR", "cl_khr_command_buffer 0.9.8, provisional"},
	{"clCommandCopyBufferToImageKHR", "cl_khr_command_buffer 0.9.8, provisional"},
	{"clCommandCopyImageKHR", "cl_khr_command_buffer 0.9.8, provisional"},
	{"clCommandCopyImageToBufferKHR", "cl_khr_command_buffer 0.9.8, provisional"},
	{"clCommandFillBufferKHR", "cl_khr_command_buffer 0.9.8, provisional"},
	{"clCommandFillImageKHR", "cl_khr_command_buffer 0.9.8, provisional"},
	{"clCommandNDRangeKernelKHR", "cl_khr_command_buffer 0.9.8, provisional"},
	{"clCommandSVMMemcpyKHR", "cl_khr_command_buffer 0.9.8, provisional"},
	{"clCommandSVMMemFillKHR", "cl_khr_command_buffer 0.9.8, provisional"},
	{"clGetCommandBufferInfoKHR", "cl_khr_command_buffer 0.9.8, provisional"},
	{"clUpdateMutableCommandsKHR", "cl_khr_command_buffer_mutable_dispatch 0.9.5, provisional"},
	{"clGetMutableCommandInfoKHR", "cl_khr_command_buffer_mutable_dispatch 0.9.5, provisional"},
	{"clRemapCommandBufferKHR", "cl_khr_command_buffer_multi_device 0.9.2, provisional"},
	{"clSetContentSizeBufferPoCL", "cl_pocl_content_size"},
	{"clSVMAllocWithPropertiesKHR", "cl_khr_unified_svm 0.9.0, provisional"},
	{"clSVMFreeWithPropertiesKHR", "cl_khr_unified_svm 0.9.0, provisional"},
	{"clGetSVMPointerInfoKHR", "cl_khr_unified_svm 0.9.0, provisional"},
	{"clGetSVMSuggestedTypeIndexKHR", "cl_khr_unified_svm 0.9.0, provisional"},
	{"clSetMemObjectDestructorAPPLE", "cl_APPLE_SetMemObjectDestructor"},
	{"clSetKernelArgDevicePointerEXT", "cl_ext_buffer_device_address"},
	{"clGetLayerInfo", "cl_loader_layers"},
	{"clInitLayer", "cl_loader_layers"},
	{"clInitLayerWithProperties", "cl_loader_layers"},
	{"clDeinitLayer", "cl_loader_layers"},
	{"clGetICDLoaderInfoOCLICD", "cl_loader_info"},
	{"clGetSupportedGLTextureFormatsINTEL", "cl_intel_sharing_format_query_gl"},
	{"clGetSupportedDX9MediaSurfaceFormatsINTEL", "cl_intel_sharing_format_query_dx9"},
	{"clGetSupportedD3D10TextureFormatsINTEL", "cl_intel_sharing_format_query_d3d10"},
	{"clGetSupportedD3D11TextureFormatsINTEL", "cl_intel_sharing_format_query_d3d11"},
	{"clGetSupportedVA_APIMediaSurfaceFormatsINTEL", "cl_intel_sharing_format_query_va_api"},
	{"clEnqueueReadHostPipeINTEL", "cl_intel_program_scope_host_pipe"},
	{"clEnqueueWriteHostPipeINTEL", "cl_intel_program_scope_host_pipe"},
	{"clGetImageRequirementsInfoEXT", "cl_ext_image_requirements_info"},
	{"clCancelCommandsIMG", "cl_img_cancel_command"},
	{"clSetPerfHintQCOM", "cl_qcom_perf_hint"},
}

// GetDeviceIDsFromD3D10KHR calls clGetDeviceIDsFromD3D10KHR (cl_khr_d3d10_sharing).
func (x *Extensions) GetDeviceIDsFromD3D10KHR(platform PlatformID, d3dDeviceSource uint32, d3dObject unsafe.Pointer, d3dDeviceSet uint32, numEntries uint32, devices *DeviceID, numDevices *uint32) error {
	f := newFrame()
	return f.status(x.entry(0), uintptr(platform), uintptr(d3dDeviceSource), f.pointer(d3dObject), uintptr(d3dDeviceSet), uintptr(numEntries), f.pointer(unsafe.Pointer(devices)), f.pointer(unsafe.Pointer(numDevices)))
}

// CreateFromD3D10BufferKHR calls clCreateFromD3D10BufferKHR (cl_khr_d3d10_sharing).
func (x *Extensions) CreateFromD3D10BufferKHR(context Context, flags uint64, resource unsafe.Pointer) (Mem, error) {
	f := newFrame()
	r, err := f.create(x.entry(1), uintptr(context), uintptr(flags), f.pointer(resource))
	return Mem(r), err
}

// CreateFromD3D10Texture2DKHR calls clCreateFromD3D10Texture2DKHR (cl_khr_d3d10_sharing).
func (x *Extensions) CreateFromD3D10Texture2DKHR(context Context, flags uint64, resource unsafe.Pointer, subresource uint32) (Mem, error) {
	f := newFrame()
	r, err := f.create(x.entry(2), uintptr(context), uintptr(flags), f.pointer(resource), uintptr(subresource))
	return Mem(r), err
}

// CreateFromD3D10Texture3DKHR calls clCreateFromD3D10Texture3DKHR (cl_khr_d3d10_sharing).
func (x *Extensions) CreateFromD3D10Texture3DKHR(context Context, flags uint64, resource unsafe.Pointer, subresource uint32) (Mem, error) {
	f := newFrame()
	r, err := f.create(x.entry(3), uintptr(context), uintptr(flags), f.pointer(resource), uintptr(subresource))
	return Mem(r), err
}

// EnqueueAcquireD3D10ObjectsKHR calls clEnqueueAcquireD3D10ObjectsKHR (cl_khr_d3d10_sharing).
func (x *Extensions) EnqueueAcquireD3D10ObjectsKHR(commandQueue CommandQueue, numObjects uint32, memObjects *Mem, numEventsInWaitList uint32, eventWaitList *Event, event *Event) error {
	f := newFrame()
	return f.status(x.entry(4), uintptr(commandQueue), uintptr(numObjects), f.pointer(unsafe.Pointer(memObjects)), uintptr(numEventsInWaitList), f.pointer(unsafe.Pointer(eventWaitList)), f.pointer(unsafe.Pointer(event)))
}

// EnqueueReleaseD3D10ObjectsKHR calls clEnqueueReleaseD3D10ObjectsKHR (cl_khr_d3d10_sharing).
func (x *Extensions) EnqueueReleaseD3D10ObjectsKHR(commandQueue CommandQueue, numObjects uint32, memObjects *Mem, numEventsInWaitList uint32, eventWaitList *Event, event *Event) error {
	f := newFrame()
	return f.status(x.entry(5), uintptr(commandQueue), uintptr(numObjects), f.pointer(unsafe.Pointer(memObjects)), uintptr(numEventsInWaitList), f.pointer(unsafe.Pointer(eventWaitList)), f.pointer(unsafe.Pointer(event)))
}

// GetDeviceIDsFromD3D11KHR calls clGetDeviceIDsFromD3D11KHR (cl_khr_d3d11_sharing).
func (x *Extensions) GetDeviceIDsFromD3D11KHR(platform PlatformID, d3dDeviceSource uint32, d3dObject unsafe.Pointer, d3dDeviceSet uint32, numEntries uint32, devices *DeviceID, numDevices *uint32) error {
	f := newFrame()
	return f.status(x.entry(6), uintptr(platform), uintptr(d3dDeviceSource), f.pointer(d3dObject), uintptr(d3dDeviceSet), uintptr(numEntries), f.pointer(unsafe.Pointer(devices)), f.pointer(unsafe.Pointer(numDevices)))
}

// CreateFromD3D11BufferKHR calls clCreateFromD3D11BufferKHR (cl_khr_d3d11_sharing).
func (x *Extensions) CreateFromD3D11BufferKHR(context Context, flags uint64, resource unsafe.Pointer) (Mem, error) {
	f := newFrame()
	r, err := f.create(x.entry(7), uintptr(context), uintptr(flags), f.pointer(resource))
	return Mem(r), err
}

// CreateFromD3D11Texture2DKHR calls clCreateFromD3D11Texture2DKHR (cl_khr_d3d11_sharing).
func (x *Extensions) CreateFromD3D11Texture2DKHR(context Context, flags uint64, resource unsafe.Pointer, subresource uint32) (Mem, error) {
	f := newFrame()
	r, err := f.create(x.entry(8), uintptr(context), uintptr(flags), f.pointer(resource), uintptr(subresource))
	return Mem(r), err
}

// CreateFromD3D11Texture3DKHR calls clCreateFromD3D11Texture3DKHR (cl_khr_d3d11_sharing).
func (x *Extensions) CreateFromD3D11Texture3DKHR(context Context, flags uint64, resource unsafe.Pointer, subresource uint32) (Mem, error) {
	f := newFrame()
	r, err := f.create(x.entry(9), uintptr(context), uintptr(flags), f.pointer(resource), uintptr(subresource))
	return Mem(r), err
}

// EnqueueAcquireD3D11ObjectsKHR calls clEnqueueAcquireD3D11ObjectsKHR (cl_khr_d3d11_sharing).
func (x *Extensions) EnqueueAcquireD3D11ObjectsKHR(commandQueue CommandQueue, numObjects uint32, memObjects *Mem, numEventsInWaitList uint32, eventWaitList *Event, event *Event) error {
	f := newFrame()
	return f.status(x.entry(10), uintptr(commandQueue), uintptr(numObjects), f.pointer(unsafe.Pointer(memObjects)), uintptr(numEventsInWaitList), f.pointer(unsafe.Pointer(eventWaitList)), f.pointer(unsafe.Pointer(event)))
}

// EnqueueReleaseD3D11ObjectsKHR calls clEnqueueReleaseD3D11ObjectsKHR (cl_khr_d3d11_sharing).
func (x *Extensions) EnqueueReleaseD3D11ObjectsKHR(commandQueue CommandQueue, numObjects uint32, memObjects *Mem, numEventsInWaitList uint32, eventWaitList *Event, event *Event) error {
	f := newFrame()
	return f.status(x.entry(11), uintptr(commandQueue), uintptr(numObjects), f.pointer(unsafe.Pointer(memObjects)), uintptr(numEventsInWaitList), f.pointer(unsafe.Pointer(eventWaitList)), f.pointer(unsafe.Pointer(event)))
}

// GetDeviceIDsFromDX9MediaAdapterKHR calls clGetDeviceIDsFromDX9MediaAdapterKHR (cl_khr_dx9_media_sharing).
func (x *Extensions) GetDeviceIDsFromDX9MediaAdapterKHR(platform PlatformID, numMediaAdapters uint32, mediaAdapterType *uint32, mediaAdapters unsafe.Pointer, mediaAdapterSet uint32, numEntries uint32, devices *DeviceID, numDevices *uint32) error {
	f := newFrame()
	return f.status(x.entry(12), uintptr(platform), uintptr(numMediaAdapters), f.pointer(unsafe.Pointer(mediaAdapterType)), f.pointer(mediaAdapters), uintptr(mediaAdapterSet), uintptr(numEntries), f.pointer(unsafe.Pointer(devices)), f.pointer(unsafe.Pointer(numDevices)))
}

// CreateFromDX9MediaSurfaceKHR calls clCreateFromDX9MediaSurfaceKHR (cl_khr_dx9_media_sharing).
func (x *Extensions) CreateFromDX9MediaSurfaceKHR(context Context, flags uint64, adapterType uint32, surfaceInfo unsafe.Pointer, plane uint32) (Mem, error) {
	f := newFrame()
	r, err := f.create(x.entry(13), uintptr(context), uintptr(flags), uintptr(adapterType), f.pointer(surfaceInfo), uintptr(plane))
	return Mem(r), err
}

// EnqueueAcquireDX9MediaSurfacesKHR calls clEnqueueAcquireDX9MediaSurfacesKHR (cl_khr_dx9_media_sharing).
func (x *Extensions) EnqueueAcquireDX9MediaSurfacesKHR(commandQueue CommandQueue, numObjects uint32, memObjects *Mem, numEventsInWaitList uint32, eventWaitList *Event, event *Event) error {
	f := newFrame()
	return f.status(x.entry(14), uintptr(commandQueue), uintptr(numObjects), f.pointer(unsafe.Pointer(memObjects)), uintptr(numEventsInWaitList), f.pointer(unsafe.Pointer(eventWaitList)), f.pointer(unsafe.Pointer(event)))
}

// EnqueueReleaseDX9MediaSurfacesKHR calls clEnqueueReleaseDX9MediaSurfacesKHR (cl_khr_dx9_media_sharing).
func (x *Extensions) EnqueueReleaseDX9MediaSurfacesKHR(commandQueue CommandQueue, numObjects uint32, memObjects *Mem, numEventsInWaitList uint32, eventWaitList *Event, event *Event) error {
	f := newFrame()
	return f.status(x.entry(15), uintptr(commandQueue), uintptr(numObjects), f.pointer(unsafe.Pointer(memObjects)), uintptr(numEventsInWaitList), f.pointer(unsafe.Pointer(eventWaitList)), f.pointer(unsafe.Pointer(event)))
}

// GetDeviceIDsFromDX9INTEL calls clGetDeviceIDsFromDX9INTEL (cl_intel_dx9_media_sharing).
func (x *Extensions) GetDeviceIDsFromDX9INTEL(platform PlatformID, dx9DeviceSource uint32, dx9Object unsafe.Pointer, dx9DeviceSet uint32, numEntries uint32, devices *DeviceID, numDevices *uint32) error {
	f := newFrame()
	return f.status(x.entry(16), uintptr(platform), uintptr(dx9DeviceSource), f.pointer(dx9Object), uintptr(dx9DeviceSet), uintptr(numEntries), f.pointer(unsafe.Pointer(devices)), f.pointer(unsafe.Pointer(numDevices)))
}

// CreateFromDX9MediaSurfaceINTEL calls clCreateFromDX9MediaSurfaceINTEL (cl_intel_dx9_media_sharing).
func (x *Extensions) CreateFromDX9MediaSurfaceINTEL(context Context, flags uint64, resource unsafe.Pointer, sharedHandle uintptr, plane uint32) (Mem, error) {
	f := newFrame()
	r, err := f.create(x.entry(17), uintptr(context), uintptr(flags), f.pointer(resource), sharedHandle, uintptr(plane))
	return Mem(r), err
}

// EnqueueAcquireDX9ObjectsINTEL calls clEnqueueAcquireDX9ObjectsINTEL (cl_intel_dx9_media_sharing).
func (x *Extensions) EnqueueAcquireDX9ObjectsINTEL(commandQueue CommandQueue, numObjects uint32, memObjects *Mem, numEventsInWaitList uint32, eventWaitList *Event, event *Event) error {
	f := newFrame()
	return f.status(x.entry(18), uintptr(commandQueue), uintptr(numObjects), f.pointer(unsafe.Pointer(memObjects)), uintptr(numEventsInWaitList), f.pointer(unsafe.Pointer(eventWaitList)), f.pointer(unsafe.Pointer(event)))
}

// EnqueueReleaseDX9ObjectsINTEL calls clEnqueueReleaseDX9ObjectsINTEL (cl_intel_dx9_media_sharing).
func (x *Extensions) EnqueueReleaseDX9ObjectsINTEL(commandQueue CommandQueue, numObjects uint32, memObjects *Mem, numEventsInWaitList uint32, eventWaitList *Event, event *Event) error {
	f := newFrame()
	return f.status(x.entry(19), uintptr(commandQueue), uintptr(numObjects), f.pointer(unsafe.Pointer(memObjects)), uintptr(numEventsInWaitList), f.pointer(unsafe.Pointer(eventWaitList)), f.pointer(unsafe.Pointer(event)))
}

// CreateEventFromEGLSyncKHR calls clCreateEventFromEGLSyncKHR (cl_khr_egl_event).
func (x *Extensions) CreateEventFromEGLSyncKHR(context Context, sync uintptr, display uintptr) (Event, error) {
	f := newFrame()
	r, err := f.create(x.entry(20), uintptr(context), sync, display)
	return Event(r), err
}

// CreateFromEGLImageKHR calls clCreateFromEGLImageKHR (cl_khr_egl_image).
func (x *Extensions) CreateFromEGLImageKHR(context Context, egldisplay uintptr, eglimage uintptr, flags uint64, properties *uintptr) (Mem, error) {
	f := newFrame()
	r, err := f.create(x.entry(21), uintptr(context), egldisplay, eglimage, uintptr(flags), f.pointer(unsafe.Pointer(properties)))
	return Mem(r), err
}

// EnqueueAcquireEGLObjectsKHR calls clEnqueueAcquireEGLObjectsKHR (cl_khr_egl_image).
func (x *Extensions) EnqueueAcquireEGLObjectsKHR(commandQueue CommandQueue, numObjects uint32, memObjects *Mem, numEventsInWaitList uint32, eventWaitList *Event, event *Event) error {
	f := newFrame()
	return f.status(x.entry(22), uintptr(commandQueue), uintptr(numObjects), f.pointer(unsafe.Pointer(memObjects)), uintptr(numEventsInWaitList), f.pointer(unsafe.Pointer(eventWaitList)), f.pointer(unsafe.Pointer(event)))
}

// EnqueueReleaseEGLObjectsKHR calls clEnqueueReleaseEGLObjectsKHR (cl_khr_egl_image).
func (x *Extensions) EnqueueReleaseEGLObjectsKHR(commandQueue CommandQueue, numObjects uint32, memObjects *Mem, numEventsInWaitList uint32, eventWaitList *Event, event *Event) error {
	f := newFrame()
	return f.status(x.entry(23), uintptr(commandQueue), uintptr(numObjects), f.pointer(unsafe.Pointer(memObjects)), uintptr(numEventsInWaitList), f.pointer(unsafe.Pointer(eventWaitList)), f.pointer(unsafe.Pointer(event)))
}

// LogMessagesToSystemLogAPPLE calls clLogMessagesToSystemLogAPPLE (cl_APPLE_ContextLoggingFunctions).
func (x *Extensions) LogMessagesToSystemLogAPPLE(errstr *byte, privateInfo unsafe.Pointer, cb uintptr, userData uintptr) error {
	f := newFrame()
	_, err := f.value(x.entry(24), f.pointer(unsafe.Pointer(errstr)), f.pointer(privateInfo), cb, userData)
	return err
}

// LogMessagesToStdoutAPPLE calls clLogMessagesToStdoutAPPLE (cl_APPLE_ContextLoggingFunctions).
func (x *Extensions) LogMessagesToStdoutAPPLE(errstr *byte, privateInfo unsafe.Pointer, cb uintptr, userData uintptr) error {
	f := newFrame()
	_, err := f.value(x.entry(25), f.pointer(unsafe.Pointer(errstr)), f.pointer(privateInfo), cb, userData)
	return err
}

// LogMessagesToStderrAPPLE calls clLogMessagesToStderrAPPLE (cl_APPLE_ContextLoggingFunctions).
func (x *Extensions) LogMessagesToStderrAPPLE(errstr *byte, privateInfo unsafe.Pointer, cb uintptr, userData uintptr) error {
	f := newFrame()
	_, err := f.value(x.entry(26), f.pointer(unsafe.Pointer(errstr)), f.pointer(privateInfo), cb, userData)
	return err
}

// IcdGetPlatformIDsKHR calls clIcdGetPlatformIDsKHR (cl_khr_icd).
func (x *Extensions) IcdGetPlatformIDsKHR(numEntries uint32, platforms *PlatformID, numPlatforms *uint32) error {
	f := newFrame()
	return f.status(x.entry(27), uintptr(numEntries), f.pointer(unsafe.Pointer(platforms)), f.pointer(unsafe.Pointer(numPlatforms)))
}

// IcdGetFunctionAddressForPlatformKHR calls clIcdGetFunctionAddressForPlatformKHR (cl_khr_icd).
func (x *Extensions) IcdGetFunctionAddressForPlatformKHR(platform PlatformID, funcName *byte) (unsafe.Pointer, error) {
	f := newFrame()
	r, err := f.value(x.entry(28), uintptr(platform), f.pointer(unsafe.Pointer(funcName)))
	return address(r), err
}

// IcdSetPlatformDispatchDataKHR calls clIcdSetPlatformDispatchDataKHR (cl_khr_icd).
func (x *Extensions) IcdSetPlatformDispatchDataKHR(platform PlatformID, dispatchData unsafe.Pointer) error {
	f := newFrame()
	return f.status(x.entry(29), uintptr(platform), f.pointer(dispatchData))
}

// CreateProgramWithILKHR calls clCreateProgramWithILKHR (cl_khr_il_program).
func (x *Extensions) CreateProgramWithILKHR(context Context, il unsafe.Pointer, length uintptr) (Program, error) {
	f := newFrame()
	r, err := f.create(x.entry(30), uintptr(context), f.pointer(il), length)
	return Program(r), err
}

// TerminateContextKHR calls clTerminateContextKHR (cl_khr_terminate_context).
func (x *Extensions) TerminateContextKHR(context Context) error {
	f := newFrame()
	return f.status(x.entry(31), uintptr(context))
}

// CreateCommandQueueWithPropertiesKHR calls clCreateCommandQueueWithPropertiesKHR (cl_khr_create_command_queue).
func (x *Extensions) CreateCommandQueueWithPropertiesKHR(context Context, device DeviceID, properties *uint64) (CommandQueue, error) {
	f := newFrame()
	r, err := f.create(x.entry(32), uintptr(context), uintptr(device), f.pointer(unsafe.Pointer(properties)))
	return CommandQueue(r), err
}

// ReleaseDeviceEXT calls clReleaseDeviceEXT (cl_ext_device_fission).
func (x *Extensions) ReleaseDeviceEXT(device DeviceID) error {
	f := newFrame()
	return f.status(x.entry(33), uintptr(device))
}

// RetainDeviceEXT calls clRetainDeviceEXT (cl_ext_device_fission).
func (x *Extensions) RetainDeviceEXT(device DeviceID) error {
	f := newFrame()
	return f.status(x.entry(34), uintptr(device))
}

// CreateSubDevicesEXT calls clCreateSubDevicesEXT (cl_ext_device_fission).
func (x *Extensions) CreateSubDevicesEXT(inDevice DeviceID, properties *uint64, numEntries uint32, outDevices *DeviceID, numDevices *uint32) error {
	f := newFrame()
	return f.status(x.entry(35), uintptr(inDevice), f.pointer(unsafe.Pointer(properties)), uintptr(numEntries), f.pointer(unsafe.Pointer(outDevices)), f.pointer(unsafe.Pointer(numDevices)))
}

// EnqueueMigrateMemObjectEXT calls clEnqueueMigrateMemObjectEXT (cl_ext_migrate_memobject).
func (x *Extensions) EnqueueMigrateMemObjectEXT(commandQueue CommandQueue, numMemObjects uint32, memObjects *Mem, flags uint64, numEventsInWaitList uint32, eventWaitList *Event, event *Event) error {
	f := newFrame()
	return f.status(x.entry(36), uintptr(commandQueue), uintptr(numMemObjects), f.pointer(unsafe.Pointer(memObjects)), uintptr(flags), uintptr(numEventsInWaitList), f.pointer(unsafe.Pointer(eventWaitList)), f.pointer(unsafe.Pointer(event)))
}

// GetDeviceImageInfoQCOM calls clGetDeviceImageInfoQCOM (cl_qcom_ext_host_ptr).
func (x *Extensions) GetDeviceImageInfoQCOM(device DeviceID, imageWidth uintptr, imageHeight uintptr, imageFormat *ImageFormat, paramName uint32, paramValueSize uintptr, paramValue unsafe.Pointer, paramValueSizeRet *uintptr) error {
	f := newFrame()
	return f.status(x.entry(37), uintptr(device), imageWidth, imageHeight, f.pointer(unsafe.Pointer(imageFormat)), uintptr(paramName), paramValueSize, f.pointer(paramValue), f.pointer(unsafe.Pointer(paramValueSizeRet)))
}

// EnqueueAcquireGrallocObjectsIMG calls clEnqueueAcquireGrallocObjectsIMG (cl_img_use_gralloc_ptr).
func (x *Extensions) EnqueueAcquireGrallocObjectsIMG(commandQueue CommandQueue, numObjects uint32, memObjects *Mem, numEventsInWaitList uint32, eventWaitList *Event, event *Event) error {
	f := newFrame()
	return f.status(x.entry(38), uintptr(commandQueue), uintptr(numObjects), f.pointer(unsafe.Pointer(memObjects)), uintptr(numEventsInWaitList), f.pointer(unsafe.Pointer(eventWaitList)), f.pointer(unsafe.Pointer(event)))
}

// EnqueueGenerateMipmapIMG calls clEnqueueGenerateMipmapIMG (cl_img_generate_mipmap).
func (x *Extensions) EnqueueGenerateMipmapIMG(commandQueue CommandQueue, srcImage Mem, dstImage Mem, mipmapFilterMode uint32, arrayRegion *uintptr, mipRegion *uintptr, numEventsInWaitList uint32, eventWaitList *Event, event *Event) error {
	f := newFrame()
	return f.status(x.entry(39), uintptr(commandQueue), uintptr(srcImage), uintptr(dstImage), uintptr(mipmapFilterMode), f.pointer(unsafe.Pointer(arrayRegion)), f.pointer(unsafe.Pointer(mipRegion)), uintptr(numEventsInWaitList), f.pointer(unsafe.Pointer(eventWaitList)), f.pointer(unsafe.Pointer(event)))
}

// EnqueueReleaseGrallocObjectsIMG calls clEnqueueReleaseGrallocObjectsIMG (cl_img_use_gralloc_ptr).
func (x *Extensions) EnqueueReleaseGrallocObjectsIMG(commandQueue CommandQueue, numObjects uint32, memObjects *Mem, numEventsInWaitList uint32, eventWaitList *Event, event *Event) error {
	f := newFrame()
	return f.status(x.entry(40), uintptr(commandQueue), uintptr(numObjects), f.pointer(unsafe.Pointer(memObjects)), uintptr(numEventsInWaitList), f.pointer(unsafe.Pointer(eventWaitList)), f.pointer(unsafe.Pointer(event)))
}

// GetKernelSubGroupInfoKHR calls clGetKernelSubGroupInfoKHR (cl_khr_subgroups).
func (x *Extensions) GetKernelSubGroupInfoKHR(inKernel Kernel, inDevice DeviceID, paramName uint32, inputValueSize uintptr, inputValue unsafe.Pointer, paramValueSize uintptr, paramValue unsafe.Pointer, paramValueSizeRet *uintptr) error {
	f := newFrame()
	return f.status(x.entry(41), uintptr(inKernel), uintptr(inDevice), uintptr(paramName), inputValueSize, f.pointer(inputValue), paramValueSize, f.pointer(paramValue), f.pointer(unsafe.Pointer(paramValueSizeRet)))
}

// GetKernelSuggestedLocalWorkSizeKHR calls clGetKernelSuggestedLocalWorkSizeKHR (cl_khr_suggested_local_work_size).
func (x *Extensions) GetKernelSuggestedLocalWorkSizeKHR(commandQueue CommandQueue, kernel Kernel, workDim uint32, globalWorkOffset *uintptr, globalWorkSize *uintptr, suggestedLocalWorkSize *uintptr) error {
	f := newFrame()
	return f.status(x.entry(42), uintptr(commandQueue), uintptr(kernel), uintptr(workDim), f.pointer(unsafe.Pointer(globalWorkOffset)), f.pointer(unsafe.Pointer(globalWorkSize)), f.pointer(unsafe.Pointer(suggestedLocalWorkSize)))
}

// CreateSemaphoreWithPropertiesKHR calls clCreateSemaphoreWithPropertiesKHR (cl_khr_semaphore).
func (x *Extensions) CreateSemaphoreWithPropertiesKHR(context Context, semaProps *uint64) (SemaphoreKHR, error) {
	f := newFrame()
	r, err := f.create(x.entry(43), uintptr(context), f.pointer(unsafe.Pointer(semaProps)))
	return SemaphoreKHR(r), err
}

// EnqueueWaitSemaphoresKHR calls clEnqueueWaitSemaphoresKHR (cl_khr_semaphore).
func (x *Extensions) EnqueueWaitSemaphoresKHR(commandQueue CommandQueue, numSemaObjects uint32, semaObjects *SemaphoreKHR, semaPayloadList *uint64, numEventsInWaitList uint32, eventWaitList *Event, event *Event) error {
	f := newFrame()
	return f.status(x.entry(44), uintptr(commandQueue), uintptr(numSemaObjects), f.pointer(unsafe.Pointer(semaObjects)), f.pointer(unsafe.Pointer(semaPayloadList)), uintptr(numEventsInWaitList), f.pointer(unsafe.Pointer(eventWaitList)), f.pointer(unsafe.Pointer(event)))
}

// EnqueueSignalSemaphoresKHR calls clEnqueueSignalSemaphoresKHR (cl_khr_semaphore).
func (x *Extensions) EnqueueSignalSemaphoresKHR(commandQueue CommandQueue, numSemaObjects uint32, semaObjects *SemaphoreKHR, semaPayloadList *uint64, numEventsInWaitList uint32, eventWaitList *Event, event *Event) error {
	f := newFrame()
	return f.status(x.entry(45), uintptr(commandQueue), uintptr(numSemaObjects), f.pointer(unsafe.Pointer(semaObjects)), f.pointer(unsafe.Pointer(semaPayloadList)), uintptr(numEventsInWaitList), f.pointer(unsafe.Pointer(eventWaitList)), f.pointer(unsafe.Pointer(event)))
}

// GetSemaphoreInfoKHR calls clGetSemaphoreInfoKHR (cl_khr_semaphore).
func (x *Extensions) GetSemaphoreInfoKHR(semaObject SemaphoreKHR, paramName uint32, paramValueSize uintptr, paramValue unsafe.Pointer, paramValueSizeRet *uintptr) error {
	f := newFrame()
	return f.status(x.entry(46), uintptr(semaObject), uintptr(paramName), paramValueSize, f.pointer(paramValue), f.pointer(unsafe.Pointer(paramValueSizeRet)))
}

// ReleaseSemaphoreKHR calls clReleaseSemaphoreKHR (cl_khr_semaphore).
func (x *Extensions) ReleaseSemaphoreKHR(semaObject SemaphoreKHR) error {
	f := newFrame()
	return f.status(x.entry(47), uintptr(semaObject))
}

// RetainSemaphoreKHR calls clRetainSemaphoreKHR (cl_khr_semaphore).
func (x *Extensions) RetainSemaphoreKHR(semaObject SemaphoreKHR) error {
	f := newFrame()
	return f.status(x.entry(48), uintptr(semaObject))
}

// GetSemaphoreHandleForTypeKHR calls clGetSemaphoreHandleForTypeKHR (cl_khr_external_semaphore).
func (x *Extensions) GetSemaphoreHandleForTypeKHR(semaObject SemaphoreKHR, device DeviceID, handleType uint32, handleSize uintptr, handlePtr unsafe.Pointer, handleSizeRet *uintptr) error {
	f := newFrame()
	return f.status(x.entry(49), uintptr(semaObject), uintptr(device), uintptr(handleType), handleSize, f.pointer(handlePtr), f.pointer(unsafe.Pointer(handleSizeRet)))
}

// ReImportSemaphoreSyncFdKHR calls clReImportSemaphoreSyncFdKHR (cl_khr_external_semaphore_sync_fd).
func (x *Extensions) ReImportSemaphoreSyncFdKHR(semaObject SemaphoreKHR, reimportProps *uint64, fd int32) error {
	f := newFrame()
	return f.status(x.entry(50), uintptr(semaObject), f.pointer(unsafe.Pointer(reimportProps)), uintptr(fd))
}

// EnqueueAcquireExternalMemObjectsKHR calls clEnqueueAcquireExternalMemObjectsKHR (cl_khr_external_memory).
func (x *Extensions) EnqueueAcquireExternalMemObjectsKHR(commandQueue CommandQueue, numMemObjects uint32, memObjects *Mem, numEventsInWaitList uint32, eventWaitList *Event, event *Event) error {
	f := newFrame()
	return f.status(x.entry(51), uintptr(commandQueue), uintptr(numMemObjects), f.pointer(unsafe.Pointer(memObjects)), uintptr(numEventsInWaitList), f.pointer(unsafe.Pointer(eventWaitList)), f.pointer(unsafe.Pointer(event)))
}

// EnqueueReleaseExternalMemObjectsKHR calls clEnqueueReleaseExternalMemObjectsKHR (cl_khr_external_memory).
func (x *Extensions) EnqueueReleaseExternalMemObjectsKHR(commandQueue CommandQueue, numMemObjects uint32, memObjects *Mem, numEventsInWaitList uint32, eventWaitList *Event, event *Event) error {
	f := newFrame()
	return f.status(x.entry(52), uintptr(commandQueue), uintptr(numMemObjects), f.pointer(unsafe.Pointer(memObjects)), uintptr(numEventsInWaitList), f.pointer(unsafe.Pointer(eventWaitList)), f.pointer(unsafe.Pointer(event)))
}

// ImportMemoryARM calls clImportMemoryARM (cl_arm_import_memory).
func (x *Extensions) ImportMemoryARM(context Context, flags uint64, properties *uintptr, memory unsafe.Pointer, size uintptr) (Mem, error) {
	f := newFrame()
	r, err := f.create(x.entry(53), uintptr(context), uintptr(flags), f.pointer(unsafe.Pointer(properties)), f.pointer(memory), size)
	return Mem(r), err
}

// SVMAllocARM calls clSVMAllocARM (cl_arm_shared_virtual_memory).
func (x *Extensions) SVMAllocARM(context Context, flags uint64, size uintptr, alignment uint32) (unsafe.Pointer, error) {
	f := newFrame()
	r, err := f.value(x.entry(54), uintptr(context), uintptr(flags), size, uintptr(alignment))
	return address(r), err
}

// SVMFreeARM calls clSVMFreeARM (cl_arm_shared_virtual_memory).
func (x *Extensions) SVMFreeARM(context Context, svmPointer unsafe.Pointer) error {
	f := newFrame()
	_, err := f.value(x.entry(55), uintptr(context), f.pointer(svmPointer))
	return err
}

// EnqueueSVMFreeARM calls clEnqueueSVMFreeARM (cl_arm_shared_virtual_memory).
func (x *Extensions) EnqueueSVMFreeARM(commandQueue CommandQueue, numSVMPointers uint32, svmPointers *unsafe.Pointer, pfnFreeFunc uintptr, userData uintptr, numEventsInWaitList uint32, eventWaitList *Event, event *Event) error {
	f := newFrame()
	return f.status(x.entry(56), uintptr(commandQueue), uintptr(numSVMPointers), f.pointer(unsafe.Pointer(svmPointers)), pfnFreeFunc, userData, uintptr(numEventsInWaitList), f.pointer(unsafe.Pointer(eventWaitList)), f.pointer(unsafe.Pointer(event)))
}

// EnqueueSVMMemcpyARM calls clEnqueueSVMMemcpyARM (cl_arm_shared_virtual_memory).
func (x *Extensions) EnqueueSVMMemcpyARM(commandQueue CommandQueue, blockingCopy uint32, dstPtr unsafe.Pointer, srcPtr unsafe.Pointer, size uintptr, numEventsInWaitList uint32, eventWaitList *Event, event *Event) error {
	f := newFrame()
	return f.status(x.entry(57), uintptr(commandQueue), uintptr(blockingCopy), f.pointer(dstPtr), f.pointer(srcPtr), size, uintptr(numEventsInWaitList), f.pointer(unsafe.Pointer(eventWaitList)), f.pointer(unsafe.Pointer(event)))
}

// EnqueueSVMMemFillARM calls clEnqueueSVMMemFillARM (cl_arm_shared_virtual_memory).
func (x *Extensions) EnqueueSVMMemFillARM(commandQueue CommandQueue, svmPtr unsafe.Pointer, pattern unsafe.Pointer, patternSize uintptr, size uintptr, numEventsInWaitList uint32, eventWaitList *Event, event *Event) error {
	f := newFrame()
	return f.status(x.entry(58), uintptr(commandQueue), f.pointer(svmPtr), f.pointer(pattern), patternSize, size, uintptr(numEventsInWaitList), f.pointer(unsafe.Pointer(eventWaitList)), f.pointer(unsafe.Pointer(event)))
}

// EnqueueSVMMapARM calls clEnqueueSVMMapARM (cl_arm_shared_virtual_memory).
func (x *Extensions) EnqueueSVMMapARM(commandQueue CommandQueue, blockingMap uint32, flags uint64, svmPtr unsafe.Pointer, size uintptr, numEventsInWaitList uint32, eventWaitList *Event, event *Event) error {
	f := newFrame()
	return f.status(x.entry(59), uintptr(commandQueue), uintptr(blockingMap), uintptr(flags), f.pointer(svmPtr), size, uintptr(numEventsInWaitList), f.pointer(unsafe.Pointer(eventWaitList)), f.pointer(unsafe.Pointer(event)))
}

// EnqueueSVMUnmapARM calls clEnqueueSVMUnmapARM (cl_arm_shared_virtual_memory).
func (x *Extensions) EnqueueSVMUnmapARM(commandQueue CommandQueue, svmPtr unsafe.Pointer, numEventsInWaitList uint32, eventWaitList *Event, event *Event) error {
	f := newFrame()
	return f.status(x.entry(60), uintptr(commandQueue), f.pointer(svmPtr), uintptr(numEventsInWaitList), f.pointer(unsafe.Pointer(eventWaitList)), f.pointer(unsafe.Pointer(event)))
}

// SetKernelArgSVMPointerARM calls clSetKernelArgSVMPointerARM (cl_arm_shared_virtual_memory).
func (x *Extensions) SetKernelArgSVMPointerARM(kernel Kernel, argIndex uint32, argValue unsafe.Pointer) error {
	f := newFrame()
	return f.status(x.entry(61), uintptr(kernel), uintptr(argIndex), f.pointer(argValue))
}

// SetKernelExecInfoARM calls clSetKernelExecInfoARM (cl_arm_shared_virtual_memory).
func (x *Extensions) SetKernelExecInfoARM(kernel Kernel, paramName uint32, paramValueSize uintptr, paramValue unsafe.Pointer) error {
	f := newFrame()
	return f.status(x.entry(62), uintptr(kernel), uintptr(paramName), paramValueSize, f.pointer(paramValue))
}

// CreateAcceleratorINTEL calls clCreateAcceleratorINTEL (cl_intel_accelerator).
func (x *Extensions) CreateAcceleratorINTEL(context Context, acceleratorType uint32, descriptorSize uintptr, descriptor unsafe.Pointer) (AcceleratorINTEL, error) {
	f := newFrame()
	r, err := f.create(x.entry(63), uintptr(context), uintptr(acceleratorType), descriptorSize, f.pointer(descriptor))
	return AcceleratorINTEL(r), err
}

// GetAcceleratorInfoINTEL calls clGetAcceleratorInfoINTEL (cl_intel_accelerator).
func (x *Extensions) GetAcceleratorInfoINTEL(accelerator AcceleratorINTEL, paramName uint32, paramValueSize uintptr, paramValue unsafe.Pointer, paramValueSizeRet *uintptr) error {
	f := newFrame()
	return f.status(x.entry(64), uintptr(accelerator), uintptr(paramName), paramValueSize, f.pointer(paramValue), f.pointer(unsafe.Pointer(paramValueSizeRet)))
}

// RetainAcceleratorINTEL calls clRetainAcceleratorINTEL (cl_intel_accelerator).
func (x *Extensions) RetainAcceleratorINTEL(accelerator AcceleratorINTEL) error {
	f := newFrame()
	return f.status(x.entry(65), uintptr(accelerator))
}

// ReleaseAcceleratorINTEL calls clReleaseAcceleratorINTEL (cl_intel_accelerator).
func (x *Extensions) ReleaseAcceleratorINTEL(accelerator AcceleratorINTEL) error {
	f := newFrame()
	return f.status(x.entry(66), uintptr(accelerator))
}

// CreateEventFromGLsyncKHR calls clCreateEventFromGLsyncKHR (cl_khr_gl_event).
func (x *Extensions) CreateEventFromGLsyncKHR(context Context, sync uintptr) (Event, error) {
	f := newFrame()
	r, err := f.create(x.entry(67), uintptr(context), sync)
	return Event(r), err
}

// GetGLContextInfoKHR calls clGetGLContextInfoKHR (cl_khr_gl_sharing).
func (x *Extensions) GetGLContextInfoKHR(properties *uintptr, paramName uint32, paramValueSize uintptr, paramValue unsafe.Pointer, paramValueSizeRet *uintptr) error {
	f := newFrame()
	return f.status(x.entry(68), f.pointer(unsafe.Pointer(properties)), uintptr(paramName), paramValueSize, f.pointer(paramValue), f.pointer(unsafe.Pointer(paramValueSizeRet)))
}

// CreateFromGLBuffer calls clCreateFromGLBuffer (cl_khr_gl_sharing).
func (x *Extensions) CreateFromGLBuffer(context Context, flags uint64, bufobj uint32) (Mem, error) {
	f := newFrame()
	r, err := f.create(x.entry(69), uintptr(context), uintptr(flags), uintptr(bufobj))
	return Mem(r), err
}

// CreateFromGLTexture calls clCreateFromGLTexture (cl_khr_gl_sharing).
func (x *Extensions) CreateFromGLTexture(context Context, flags uint64, target uint32, miplevel int32, texture uint32) (Mem, error) {
	f := newFrame()
	r, err := f.create(x.entry(70), uintptr(context), uintptr(flags), uintptr(target), uintptr(miplevel), uintptr(texture))
	return Mem(r), err
}

// CreateFromGLRenderbuffer calls clCreateFromGLRenderbuffer (cl_khr_gl_sharing).
func (x *Extensions) CreateFromGLRenderbuffer(context Context, flags uint64, renderbuffer uint32) (Mem, error) {
	f := newFrame()
	r, err := f.create(x.entry(71), uintptr(context), uintptr(flags), uintptr(renderbuffer))
	return Mem(r), err
}

// GetGLObjectInfo calls clGetGLObjectInfo (cl_khr_gl_sharing).
func (x *Extensions) GetGLObjectInfo(memobj Mem, glObjectType *uint32, glObjectName *uint32) error {
	f := newFrame()
	return f.status(x.entry(72), uintptr(memobj), f.pointer(unsafe.Pointer(glObjectType)), f.pointer(unsafe.Pointer(glObjectName)))
}

// GetGLTextureInfo calls clGetGLTextureInfo (cl_khr_gl_sharing).
func (x *Extensions) GetGLTextureInfo(memobj Mem, paramName uint32, paramValueSize uintptr, paramValue unsafe.Pointer, paramValueSizeRet *uintptr) error {
	f := newFrame()
	return f.status(x.entry(73), uintptr(memobj), uintptr(paramName), paramValueSize, f.pointer(paramValue), f.pointer(unsafe.Pointer(paramValueSizeRet)))
}

// EnqueueAcquireGLObjects calls clEnqueueAcquireGLObjects (cl_khr_gl_sharing).
func (x *Extensions) EnqueueAcquireGLObjects(commandQueue CommandQueue, numObjects uint32, memObjects *Mem, numEventsInWaitList uint32, eventWaitList *Event, event *Event) error {
	f := newFrame()
	return f.status(x.entry(74), uintptr(commandQueue), uintptr(numObjects), f.pointer(unsafe.Pointer(memObjects)), uintptr(numEventsInWaitList), f.pointer(unsafe.Pointer(eventWaitList)), f.pointer(unsafe.Pointer(event)))
}

// EnqueueReleaseGLObjects calls clEnqueueReleaseGLObjects (cl_khr_gl_sharing).
func (x *Extensions) EnqueueReleaseGLObjects(commandQueue CommandQueue, numObjects uint32, memObjects *Mem, numEventsInWaitList uint32, eventWaitList *Event, event *Event) error {
	f := newFrame()
	return f.status(x.entry(75), uintptr(commandQueue), uintptr(numObjects), f.pointer(unsafe.Pointer(memObjects)), uintptr(numEventsInWaitList), f.pointer(unsafe.Pointer(eventWaitList)), f.pointer(unsafe.Pointer(event)))
}

// CreateFromGLTexture2D calls clCreateFromGLTexture2D (cl_khr_gl_sharing).
func (x *Extensions) CreateFromGLTexture2D(context Context, flags uint64, target uint32, miplevel int32, texture uint32) (Mem, error) {
	f := newFrame()
	r, err := f.create(x.entry(76), uintptr(context), uintptr(flags), uintptr(target), uintptr(miplevel), uintptr(texture))
	return Mem(r), err
}

// CreateFromGLTexture3D calls clCreateFromGLTexture3D (cl_khr_gl_sharing).
func (x *Extensions) CreateFromGLTexture3D(context Context, flags uint64, target uint32, miplevel int32, texture uint32) (Mem, error) {
	f := newFrame()
	r, err := f.create(x.entry(77), uintptr(context), uintptr(flags), uintptr(target), uintptr(miplevel), uintptr(texture))
	return Mem(r), err
}

// GetDeviceIDsFromVA_APIMediaAdapterINTEL calls clGetDeviceIDsFromVA_APIMediaAdapterINTEL (cl_intel_va_api_media_sharing).
func (x *Extensions) GetDeviceIDsFromVA_APIMediaAdapterINTEL(platform PlatformID, mediaAdapterType uint32, mediaAdapter unsafe.Pointer, mediaAdapterSet uint32, numEntries uint32, devices *DeviceID, numDevices *uint32) error {
	f := newFrame()
	return f.status(x.entry(78), uintptr(platform), uintptr(mediaAdapterType), f.pointer(mediaAdapter), uintptr(mediaAdapterSet), uintptr(numEntries), f.pointer(unsafe.Pointer(devices)), f.pointer(unsafe.Pointer(numDevices)))
}

// CreateFromVA_APIMediaSurfaceINTEL calls clCreateFromVA_APIMediaSurfaceINTEL (cl_intel_va_api_media_sharing).
func (x *Extensions) CreateFromVA_APIMediaSurfaceINTEL(context Context, flags uint64, surface *uint32, plane uint32) (Mem, error) {
	f := newFrame()
	r, err := f.create(x.entry(79), uintptr(context), uintptr(flags), f.pointer(unsafe.Pointer(surface)), uintptr(plane))
	return Mem(r), err
}

// EnqueueAcquireVA_APIMediaSurfacesINTEL calls clEnqueueAcquireVA_APIMediaSurfacesINTEL (cl_intel_va_api_media_sharing).
func (x *Extensions) EnqueueAcquireVA_APIMediaSurfacesINTEL(commandQueue CommandQueue, numObjects uint32, memObjects *Mem, numEventsInWaitList uint32, eventWaitList *Event, event *Event) error {
	f := newFrame()
	return f.status(x.entry(80), uintptr(commandQueue), uintptr(numObjects), f.pointer(unsafe.Pointer(memObjects)), uintptr(numEventsInWaitList), f.pointer(unsafe.Pointer(eventWaitList)), f.pointer(unsafe.Pointer(event)))
}

// EnqueueReleaseVA_APIMediaSurfacesINTEL calls clEnqueueReleaseVA_APIMediaSurfacesINTEL (cl_intel_va_api_media_sharing).
func (x *Extensions) EnqueueReleaseVA_APIMediaSurfacesINTEL(commandQueue CommandQueue, numObjects uint32, memObjects *Mem, numEventsInWaitList uint32, eventWaitList *Event, event *Event) error {
	f := newFrame()
	return f.status(x.entry(81), uintptr(commandQueue), uintptr(numObjects), f.pointer(unsafe.Pointer(memObjects)), uintptr(numEventsInWaitList), f.pointer(unsafe.Pointer(eventWaitList)), f.pointer(unsafe.Pointer(event)))
}

// HostMemAllocINTEL calls clHostMemAllocINTEL (cl_intel_unified_shared_memory).
func (x *Extensions) HostMemAllocINTEL(context Context, properties *uint64, size uintptr, alignment uint32) (unsafe.Pointer, error) {
	f := newFrame()
	r, err := f.create(x.entry(82), uintptr(context), f.pointer(unsafe.Pointer(properties)), size, uintptr(alignment))
	return address(r), err
}

// DeviceMemAllocINTEL calls clDeviceMemAllocINTEL (cl_intel_unified_shared_memory).
func (x *Extensions) DeviceMemAllocINTEL(context Context, device DeviceID, properties *uint64, size uintptr, alignment uint32) (unsafe.Pointer, error) {
	f := newFrame()
	r, err := f.create(x.entry(83), uintptr(context), uintptr(device), f.pointer(unsafe.Pointer(properties)), size, uintptr(alignment))
	return address(r), err
}

// SharedMemAllocINTEL calls clSharedMemAllocINTEL (cl_intel_unified_shared_memory).
func (x *Extensions) SharedMemAllocINTEL(context Context, device DeviceID, properties *uint64, size uintptr, alignment uint32) (unsafe.Pointer, error) {
	f := newFrame()
	r, err := f.create(x.entry(84), uintptr(context), uintptr(device), f.pointer(unsafe.Pointer(properties)), size, uintptr(alignment))
	return address(r), err
}

// MemFreeINTEL calls clMemFreeINTEL (cl_intel_unified_shared_memory).
func (x *Extensions) MemFreeINTEL(context Context, ptr unsafe.Pointer) error {
	f := newFrame()
	return f.status(x.entry(85), uintptr(context), f.pointer(ptr))
}

// MemBlockingFreeINTEL calls clMemBlockingFreeINTEL (cl_intel_unified_shared_memory).
func (x *Extensions) MemBlockingFreeINTEL(context Context, ptr unsafe.Pointer) error {
	f := newFrame()
	return f.status(x.entry(86), uintptr(context), f.pointer(ptr))
}

// GetMemAllocInfoINTEL calls clGetMemAllocInfoINTEL (cl_intel_unified_shared_memory).
func (x *Extensions) GetMemAllocInfoINTEL(context Context, ptr unsafe.Pointer, paramName uint32, paramValueSize uintptr, paramValue unsafe.Pointer, paramValueSizeRet *uintptr) error {
	f := newFrame()
	return f.status(x.entry(87), uintptr(context), f.pointer(ptr), uintptr(paramName), paramValueSize, f.pointer(paramValue), f.pointer(unsafe.Pointer(paramValueSizeRet)))
}

// SetKernelArgMemPointerINTEL calls clSetKernelArgMemPointerINTEL (cl_intel_unified_shared_memory).
func (x *Extensions) SetKernelArgMemPointerINTEL(kernel Kernel, argIndex uint32, argValue unsafe.Pointer) error {
	f := newFrame()
	return f.status(x.entry(88), uintptr(kernel), uintptr(argIndex), f.pointer(argValue))
}

// EnqueueMemsetINTEL calls clEnqueueMemsetINTEL (cl_intel_unified_shared_memory).
func (x *Extensions) EnqueueMemsetINTEL(commandQueue CommandQueue, dstPtr unsafe.Pointer, value int32, size uintptr, numEventsInWaitList uint32, eventWaitList *Event, event *Event) error {
	f := newFrame()
	return f.status(x.entry(89), uintptr(commandQueue), f.pointer(dstPtr), uintptr(value), size, uintptr(numEventsInWaitList), f.pointer(unsafe.Pointer(eventWaitList)), f.pointer(unsafe.Pointer(event)))
}

// EnqueueMemFillINTEL calls clEnqueueMemFillINTEL (cl_intel_unified_shared_memory).
func (x *Extensions) EnqueueMemFillINTEL(commandQueue CommandQueue, dstPtr unsafe.Pointer, pattern unsafe.Pointer, patternSize uintptr, size uintptr, numEventsInWaitList uint32, eventWaitList *Event, event *Event) error {
	f := newFrame()
	return f.status(x.entry(90), uintptr(commandQueue), f.pointer(dstPtr), f.pointer(pattern), patternSize, size, uintptr(numEventsInWaitList), f.pointer(unsafe.Pointer(eventWaitList)), f.pointer(unsafe.Pointer(event)))
}

// EnqueueMemcpyINTEL calls clEnqueueMemcpyINTEL (cl_intel_unified_shared_memory).
func (x *Extensions) EnqueueMemcpyINTEL(commandQueue CommandQueue, blocking uint32, dstPtr unsafe.Pointer, srcPtr unsafe.Pointer, size uintptr, numEventsInWaitList uint32, eventWaitList *Event, event *Event) error {
	f := newFrame()
	return f.status(x.entry(91), uintptr(commandQueue), uintptr(blocking), f.pointer(dstPtr), f.pointer(srcPtr), size, uintptr(numEventsInWaitList), f.pointer(unsafe.Pointer(eventWaitList)), f.pointer(unsafe.Pointer(event)))
}

// EnqueueMigrateMemINTEL calls clEnqueueMigrateMemINTEL (cl_intel_unified_shared_memory).
func (x *Extensions) EnqueueMigrateMemINTEL(commandQueue CommandQueue, ptr unsafe.Pointer, size uintptr, flags uint64, numEventsInWaitList uint32, eventWaitList *Event, event *Event) error {
	f := newFrame()
	return f.status(x.entry(92), uintptr(commandQueue), f.pointer(ptr), size, uintptr(flags), uintptr(numEventsInWaitList), f.pointer(unsafe.Pointer(eventWaitList)), f.pointer(unsafe.Pointer(event)))
}

// EnqueueMemAdviseINTEL calls clEnqueueMemAdviseINTEL (cl_intel_unified_shared_memory).
func (x *Extensions) EnqueueMemAdviseINTEL(commandQueue CommandQueue, ptr unsafe.Pointer, size uintptr, advice uint32, numEventsInWaitList uint32, eventWaitList *Event, event *Event) error {
	f := newFrame()
	return f.status(x.entry(93), uintptr(commandQueue), f.pointer(ptr), size, uintptr(advice), uintptr(numEventsInWaitList), f.pointer(unsafe.Pointer(eventWaitList)), f.pointer(unsafe.Pointer(event)))
}

// CreateBufferWithPropertiesINTEL calls clCreateBufferWithPropertiesINTEL (cl_intel_create_buffer_with_properties).
func (x *Extensions) CreateBufferWithPropertiesINTEL(context Context, properties *uint64, flags uint64, size uintptr, hostPtr unsafe.Pointer) (Mem, error) {
	f := newFrame()
	r, err := f.create(x.entry(94), uintptr(context), f.pointer(unsafe.Pointer(properties)), uintptr(flags), size, f.pointer(hostPtr))
	return Mem(r), err
}

// CreateCommandBufferKHR calls clCreateCommandBufferKHR (cl_khr_command_buffer 0.9.8, provisional).
func (x *Extensions) CreateCommandBufferKHR(numQueues uint32, queues *CommandQueue, properties *uint64) (CommandBufferKHR, error) {
	f := newFrame()
	r, err := f.create(x.entry(95), uintptr(numQueues), f.pointer(unsafe.Pointer(queues)), f.pointer(unsafe.Pointer(properties)))
	return CommandBufferKHR(r), err
}

// FinalizeCommandBufferKHR calls clFinalizeCommandBufferKHR (cl_khr_command_buffer 0.9.8, provisional).
func (x *Extensions) FinalizeCommandBufferKHR(commandBuffer CommandBufferKHR) error {
	f := newFrame()
	return f.status(x.entry(96), uintptr(commandBuffer))
}

// RetainCommandBufferKHR calls clRetainCommandBufferKHR (cl_khr_command_buffer 0.9.8, provisional).
func (x *Extensions) RetainCommandBufferKHR(commandBuffer CommandBufferKHR) error {
	f := newFrame()
	return f.status(x.entry(97), uintptr(commandBuffer))
}

// ReleaseCommandBufferKHR calls clReleaseCommandBufferKHR (cl_khr_command_buffer 0.9.8, provisional).
func (x *Extensions) ReleaseCommandBufferKHR(commandBuffer CommandBufferKHR) error {
	f := newFrame()
	return f.status(x.entry(98), uintptr(commandBuffer))
}

// EnqueueCommandBufferKHR calls clEnqueueCommandBufferKHR (cl_khr_command_buffer 0.9.8, provisional).
func (x *Extensions) EnqueueCommandBufferKHR(numQueues uint32, queues *CommandQueue, commandBuffer CommandBufferKHR, numEventsInWaitList uint32, eventWaitList *Event, event *Event) error {
	f := newFrame()
	return f.status(x.entry(99), uintptr(numQueues), f.pointer(unsafe.Pointer(queues)), uintptr(commandBuffer), uintptr(numEventsInWaitList), f.pointer(unsafe.Pointer(eventWaitList)), f.pointer(unsafe.Pointer(event)))
}

// CommandBarrierWithWaitListKHR calls clCommandBarrierWithWaitListKHR (cl_khr_command_buffer 0.9.8, provisional).
func (x *Extensions) CommandBarrierWithWaitListKHR(commandBuffer CommandBufferKHR, commandQueue CommandQueue, properties *uint64, numSyncPointsInWaitList uint32, syncPointWaitList *uint32, syncPoint *uint32, mutableHandle *MutableCommandKHR) error {
	f := newFrame()
	return f.status(x.entry(100), uintptr(commandBuffer), uintptr(commandQueue), f.pointer(unsafe.Pointer(properties)), uintptr(numSyncPointsInWaitList), f.pointer(unsafe.Pointer(syncPointWaitList)), f.pointer(unsafe.Pointer(syncPoint)), f.pointer(unsafe.Pointer(mutableHandle)))
}

// CommandCopyBufferKHR calls clCommandCopyBufferKHR (cl_khr_command_buffer 0.9.8, provisional).
func (x *Extensions) CommandCopyBufferKHR(commandBuffer CommandBufferKHR, commandQueue CommandQueue, properties *uint64, srcBuffer Mem, dstBuffer Mem, srcOffset uintptr, dstOffset uintptr, size uintptr, numSyncPointsInWaitList uint32, syncPointWaitList *uint32, syncPoint *uint32, mutableHandle *MutableCommandKHR) error {
	f := newFrame()
	return f.status(x.entry(101), uintptr(commandBuffer), uintptr(commandQueue), f.pointer(unsafe.Pointer(properties)), uintptr(srcBuffer), uintptr(dstBuffer), srcOffset, dstOffset, size, uintptr(numSyncPointsInWaitList), f.pointer(unsafe.Pointer(syncPointWaitList)), f.pointer(unsafe.Pointer(syncPoint)), f.pointer(unsafe.Pointer(mutableHandle)))
}

// CommandCopyBufferRectKHR calls clCommandCopyBufferRectKHR (cl_khr_command_buffer 0.9.8, provisional).
func (x *Extensions) CommandCopyBufferRectKHR(commandBuffer CommandBufferKHR, commandQueue CommandQueue, properties *uint64, srcBuffer Mem, dstBuffer Mem, srcOrigin *uintptr, dstOrigin *uintptr, region *uintptr, srcRowPitch uintptr, srcSlicePitch uintptr, dstRowPitch uintptr, dstSlicePitch uintptr, numSyncPointsInWaitList uint32, syncPointWaitList *uint32, syncPoint *uint32, mutableHandle *MutableCommandKHR) error {
	f := newFrame()
	return f.status(x.entry(102), uintptr(commandBuffer), uintptr(commandQueue), f.pointer(unsafe.Pointer(properties)), uintptr(srcBuffer), uintptr(dstBuffer), f.pointer(unsafe.Pointer(srcOrigin)), f.pointer(unsafe.Pointer(dstOrigin)), f.pointer(unsafe.Pointer(region)), srcRowPitch, srcSlicePitch, dstRowPitch, dstSlicePitch, uintptr(numSyncPointsInWaitList), f.pointer(unsafe.Pointer(syncPointWaitList)), f.pointer(unsafe.Pointer(syncPoint)), f.pointer(unsafe.Pointer(mutableHandle)))
}

// CommandCopyBufferToImageKHR calls clCommandCopyBufferToImageKHR (cl_khr_command_buffer 0.9.8, provisional).
func (x *Extensions) CommandCopyBufferToImageKHR(commandBuffer CommandBufferKHR, commandQueue CommandQueue, properties *uint64, srcBuffer Mem, dstImage Mem, srcOffset uintptr, dstOrigin *uintptr, region *uintptr, numSyncPointsInWaitList uint32, syncPointWaitList *uint32, syncPoint *uint32, mutableHandle *MutableCommandKHR) error {
	f := newFrame()
	return f.status(x.entry(103), uintptr(commandBuffer), uintptr(commandQueue), f.pointer(unsafe.Pointer(properties)), uintptr(srcBuffer), uintptr(dstImage), srcOffset, f.pointer(unsafe.Pointer(dstOrigin)), f.pointer(unsafe.Pointer(region)), uintptr(numSyncPointsInWaitList), f.pointer(unsafe.Pointer(syncPointWaitList)), f.pointer(unsafe.Pointer(syncPoint)), f.pointer(unsafe.Pointer(mutableHandle)))
}

// CommandCopyImageKHR calls clCommandCopyImageKHR (cl_khr_command_buffer 0.9.8, provisional).
func (x *Extensions) CommandCopyImageKHR(commandBuffer CommandBufferKHR, commandQueue CommandQueue, properties *uint64, srcImage Mem, dstImage Mem, srcOrigin *uintptr, dstOrigin *uintptr, region *uintptr, numSyncPointsInWaitList uint32, syncPointWaitList *uint32, syncPoint *uint32, mutableHandle *MutableCommandKHR) error {
	f := newFrame()
	return f.status(x.entry(104), uintptr(commandBuffer), uintptr(commandQueue), f.pointer(unsafe.Pointer(properties)), uintptr(srcImage), uintptr(dstImage), f.pointer(unsafe.Pointer(srcOrigin)), f.pointer(unsafe.Pointer(dstOrigin)), f.pointer(unsafe.Pointer(region)), uintptr(numSyncPointsInWaitList), f.pointer(unsafe.Pointer(syncPointWaitList)), f.pointer(unsafe.Pointer(syncPoint)), f.pointer(unsafe.Pointer(mutableHandle)))
}

// CommandCopyImageToBufferKHR calls clCommandCopyImageToBufferKHR (cl_khr_command_buffer 0.9.8, provisional).
func (x *Extensions) CommandCopyImageToBufferKHR(commandBuffer CommandBufferKHR, commandQueue CommandQueue, properties *uint64, srcImage Mem, dstBuffer Mem, srcOrigin *uintptr, region *uintptr, dstOffset uintptr, numSyncPointsInWaitList uint32, syncPointWaitList *uint32, syncPoint *uint32, mutableHandle *MutableCommandKHR) error {
	f := newFrame()
	return f.status(x.entry(105), uintptr(commandBuffer), uintptr(commandQueue), f.pointer(unsafe.Pointer(properties)), uintptr(srcImage), uintptr(dstBuffer), f.pointer(unsafe.Pointer(srcOrigin)), f.pointer(unsafe.Pointer(region)), dstOffset, uintptr(numSyncPointsInWaitList), f.pointer(unsafe.Pointer(syncPointWaitList)), f.pointer(unsafe.Pointer(syncPoint)), f.pointer(unsafe.Pointer(mutableHandle)))
}

// CommandFillBufferKHR calls clCommandFillBufferKHR (cl_khr_command_buffer 0.9.8, provisional).
func (x *Extensions) CommandFillBufferKHR(commandBuffer CommandBufferKHR, commandQueue CommandQueue, properties *uint64, buffer Mem, pattern unsafe.Pointer, patternSize uintptr, offset uintptr, size uintptr, numSyncPointsInWaitList uint32, syncPointWaitList *uint32, syncPoint *uint32, mutableHandle *MutableCommandKHR) error {
	f := newFrame()
	return f.status(x.entry(106), uintptr(commandBuffer), uintptr(commandQueue), f.pointer(unsafe.Pointer(properties)), uintptr(buffer), f.pointer(pattern), patternSize, offset, size, uintptr(numSyncPointsInWaitList), f.pointer(unsafe.Pointer(syncPointWaitList)), f.pointer(unsafe.Pointer(syncPoint)), f.pointer(unsafe.Pointer(mutableHandle)))
}

// CommandFillImageKHR calls clCommandFillImageKHR (cl_khr_command_buffer 0.9.8, provisional).
func (x *Extensions) CommandFillImageKHR(commandBuffer CommandBufferKHR, commandQueue CommandQueue, properties *uint64, image Mem, fillColor unsafe.Pointer, origin *uintptr, region *uintptr, numSyncPointsInWaitList uint32, syncPointWaitList *uint32, syncPoint *uint32, mutableHandle *MutableCommandKHR) error {
	f := newFrame()
	return f.status(x.entry(107), uintptr(commandBuffer), uintptr(commandQueue), f.pointer(unsafe.Pointer(properties)), uintptr(image), f.pointer(fillColor), f.pointer(unsafe.Pointer(origin)), f.pointer(unsafe.Pointer(region)), uintptr(numSyncPointsInWaitList), f.pointer(unsafe.Pointer(syncPointWaitList)), f.pointer(unsafe.Pointer(syncPoint)), f.pointer(unsafe.Pointer(mutableHandle)))
}

// CommandNDRangeKernelKHR calls clCommandNDRangeKernelKHR (cl_khr_command_buffer 0.9.8, provisional).
func (x *Extensions) CommandNDRangeKernelKHR(commandBuffer CommandBufferKHR, commandQueue CommandQueue, properties *uint64, kernel Kernel, workDim uint32, globalWorkOffset *uintptr, globalWorkSize *uintptr, localWorkSize *uintptr, numSyncPointsInWaitList uint32, syncPointWaitList *uint32, syncPoint *uint32, mutableHandle *MutableCommandKHR) error {
	f := newFrame()
	return f.status(x.entry(108), uintptr(commandBuffer), uintptr(commandQueue), f.pointer(unsafe.Pointer(properties)), uintptr(kernel), uintptr(workDim), f.pointer(unsafe.Pointer(globalWorkOffset)), f.pointer(unsafe.Pointer(globalWorkSize)), f.pointer(unsafe.Pointer(localWorkSize)), uintptr(numSyncPointsInWaitList), f.pointer(unsafe.Pointer(syncPointWaitList)), f.pointer(unsafe.Pointer(syncPoint)), f.pointer(unsafe.Pointer(mutableHandle)))
}

// CommandSVMMemcpyKHR calls clCommandSVMMemcpyKHR (cl_khr_command_buffer 0.9.8, provisional).
func (x *Extensions) CommandSVMMemcpyKHR(commandBuffer CommandBufferKHR, commandQueue CommandQueue, properties *uint64, dstPtr unsafe.Pointer, srcPtr unsafe.Pointer, size uintptr, numSyncPointsInWaitList uint32, syncPointWaitList *uint32, syncPoint *uint32, mutableHandle *MutableCommandKHR) error {
	f := newFrame()
	return f.status(x.entry(109), uintptr(commandBuffer), uintptr(commandQueue), f.pointer(unsafe.Pointer(properties)), f.pointer(dstPtr), f.pointer(srcPtr), size, uintptr(numSyncPointsInWaitList), f.pointer(unsafe.Pointer(syncPointWaitList)), f.pointer(unsafe.Pointer(syncPoint)), f.pointer(unsafe.Pointer(mutableHandle)))
}

// CommandSVMMemFillKHR calls clCommandSVMMemFillKHR (cl_khr_command_buffer 0.9.8, provisional).
func (x *Extensions) CommandSVMMemFillKHR(commandBuffer CommandBufferKHR, commandQueue CommandQueue, properties *uint64, svmPtr unsafe.Pointer, pattern unsafe.Pointer, patternSize uintptr, size uintptr, numSyncPointsInWaitList uint32, syncPointWaitList *uint32, syncPoint *uint32, mutableHandle *MutableCommandKHR) error {
	f := newFrame()
	return f.status(x.entry(110), uintptr(commandBuffer), uintptr(commandQueue), f.pointer(unsafe.Pointer(properties)), f.pointer(svmPtr), f.pointer(pattern), patternSize, size, uintptr(numSyncPointsInWaitList), f.pointer(unsafe.Pointer(syncPointWaitList)), f.pointer(unsafe.Pointer(syncPoint)), f.pointer(unsafe.Pointer(mutableHandle)))
}

// GetCommandBufferInfoKHR calls clGetCommandBufferInfoKHR (cl_khr_command_buffer 0.9.8, provisional).
func (x *Extensions) GetCommandBufferInfoKHR(commandBuffer CommandBufferKHR, paramName uint32, paramValueSize uintptr, paramValue unsafe.Pointer, paramValueSizeRet *uintptr) error {
	f := newFrame()
	return f.status(x.entry(111), uintptr(commandBuffer), uintptr(paramName), paramValueSize, f.pointer(paramValue), f.pointer(unsafe.Pointer(paramValueSizeRet)))
}

// UpdateMutableCommandsKHR calls clUpdateMutableCommandsKHR (cl_khr_command_buffer_mutable_dispatch 0.9.5, provisional).
func (x *Extensions) UpdateMutableCommandsKHR(commandBuffer CommandBufferKHR, numConfigs uint32, configTypes *uint32, configs *unsafe.Pointer) error {
	f := newFrame()
	return f.status(x.entry(112), uintptr(commandBuffer), uintptr(numConfigs), f.pointer(unsafe.Pointer(configTypes)), f.pointer(unsafe.Pointer(configs)))
}

// GetMutableCommandInfoKHR calls clGetMutableCommandInfoKHR (cl_khr_command_buffer_mutable_dispatch 0.9.5, provisional).
func (x *Extensions) GetMutableCommandInfoKHR(command MutableCommandKHR, paramName uint32, paramValueSize uintptr, paramValue unsafe.Pointer, paramValueSizeRet *uintptr) error {
	f := newFrame()
	return f.status(x.entry(113), uintptr(command), uintptr(paramName), paramValueSize, f.pointer(paramValue), f.pointer(unsafe.Pointer(paramValueSizeRet)))
}

// RemapCommandBufferKHR calls clRemapCommandBufferKHR (cl_khr_command_buffer_multi_device 0.9.2, provisional).
func (x *Extensions) RemapCommandBufferKHR(commandBuffer CommandBufferKHR, automatic uint32, numQueues uint32, queues *CommandQueue, numHandles uint32, handles *MutableCommandKHR, handlesRet *MutableCommandKHR) (CommandBufferKHR, error) {
	f := newFrame()
	r, err := f.create(x.entry(114), uintptr(commandBuffer), uintptr(automatic), uintptr(numQueues), f.pointer(unsafe.Pointer(queues)), uintptr(numHandles), f.pointer(unsafe.Pointer(handles)), f.pointer(unsafe.Pointer(handlesRet)))
	return CommandBufferKHR(r), err
}

// SetContentSizeBufferPoCL calls clSetContentSizeBufferPoCL (cl_pocl_content_size).
func (x *Extensions) SetContentSizeBufferPoCL(buffer Mem, contentSizeBuffer Mem) error {
	f := newFrame()
	return f.status(x.entry(115), uintptr(buffer), uintptr(contentSizeBuffer))
}

// SVMAllocWithPropertiesKHR calls clSVMAllocWithPropertiesKHR (cl_khr_unified_svm 0.9.0, provisional).
func (x *Extensions) SVMAllocWithPropertiesKHR(context Context, properties *uint64, svmTypeIndex uint32, size uintptr) (unsafe.Pointer, error) {
	f := newFrame()
	r, err := f.create(x.entry(116), uintptr(context), f.pointer(unsafe.Pointer(properties)), uintptr(svmTypeIndex), size)
	return address(r), err
}

// SVMFreeWithPropertiesKHR calls clSVMFreeWithPropertiesKHR (cl_khr_unified_svm 0.9.0, provisional).
func (x *Extensions) SVMFreeWithPropertiesKHR(context Context, properties *uint64, flags uint64, ptr unsafe.Pointer) error {
	f := newFrame()
	return f.status(x.entry(117), uintptr(context), f.pointer(unsafe.Pointer(properties)), uintptr(flags), f.pointer(ptr))
}

// GetSVMPointerInfoKHR calls clGetSVMPointerInfoKHR (cl_khr_unified_svm 0.9.0, provisional).
func (x *Extensions) GetSVMPointerInfoKHR(context Context, device DeviceID, ptr unsafe.Pointer, paramName uint32, paramValueSize uintptr, paramValue unsafe.Pointer, paramValueSizeRet *uintptr) error {
	f := newFrame()
	return f.status(x.entry(118), uintptr(context), uintptr(device), f.pointer(ptr), uintptr(paramName), paramValueSize, f.pointer(paramValue), f.pointer(unsafe.Pointer(paramValueSizeRet)))
}

// GetSVMSuggestedTypeIndexKHR calls clGetSVMSuggestedTypeIndexKHR (cl_khr_unified_svm 0.9.0, provisional).
func (x *Extensions) GetSVMSuggestedTypeIndexKHR(context Context, requiredCapabilities uint64, desiredCapabilities uint64, properties *uint64, size uintptr, suggestedSVMTypeIndex *uint32) error {
	f := newFrame()
	return f.status(x.entry(119), uintptr(context), uintptr(requiredCapabilities), uintptr(desiredCapabilities), f.pointer(unsafe.Pointer(properties)), size, f.pointer(unsafe.Pointer(suggestedSVMTypeIndex)))
}

// SetMemObjectDestructorAPPLE calls clSetMemObjectDestructorAPPLE (cl_APPLE_SetMemObjectDestructor).
func (x *Extensions) SetMemObjectDestructorAPPLE(memobj Mem, pfnNotify uintptr, userData uintptr) error {
	f := newFrame()
	return f.status(x.entry(120), uintptr(memobj), pfnNotify, userData)
}

// SetKernelArgDevicePointerEXT calls clSetKernelArgDevicePointerEXT (cl_ext_buffer_device_address).
func (x *Extensions) SetKernelArgDevicePointerEXT(kernel Kernel, argIndex uint32, argValue uint64) error {
	f := newFrame()
	return f.status(x.entry(121), uintptr(kernel), uintptr(argIndex), uintptr(argValue))
}

// GetLayerInfo calls clGetLayerInfo (cl_loader_layers).
func (x *Extensions) GetLayerInfo(paramName uint32, paramValueSize uintptr, paramValue unsafe.Pointer, paramValueSizeRet *uintptr) error {
	f := newFrame()
	return f.status(x.entry(122), uintptr(paramName), paramValueSize, f.pointer(paramValue), f.pointer(unsafe.Pointer(paramValueSizeRet)))
}

// InitLayer calls clInitLayer (cl_loader_layers).
func (x *Extensions) InitLayer(numEntries uint32, targetDispatch unsafe.Pointer, numEntriesRet *uint32, layerDispatchRet *unsafe.Pointer) error {
	f := newFrame()
	return f.status(x.entry(123), uintptr(numEntries), f.pointer(targetDispatch), f.pointer(unsafe.Pointer(numEntriesRet)), f.pointer(unsafe.Pointer(layerDispatchRet)))
}

// InitLayerWithProperties calls clInitLayerWithProperties (cl_loader_layers).
func (x *Extensions) InitLayerWithProperties(numEntries uint32, targetDispatch unsafe.Pointer, numEntriesRet *uint32, layerDispatchRet *unsafe.Pointer, properties *uint64) error {
	f := newFrame()
	return f.status(x.entry(124), uintptr(numEntries), f.pointer(targetDispatch), f.pointer(unsafe.Pointer(numEntriesRet)), f.pointer(unsafe.Pointer(layerDispatchRet)), f.pointer(unsafe.Pointer(properties)))
}

// DeinitLayer calls clDeinitLayer (cl_loader_layers).
func (x *Extensions) DeinitLayer() error {
	f := newFrame()
	return f.status(x.entry(125))
}

// GetICDLoaderInfoOCLICD calls clGetICDLoaderInfoOCLICD (cl_loader_info).
func (x *Extensions) GetICDLoaderInfoOCLICD(paramName uint32, paramValueSize uintptr, paramValue unsafe.Pointer, paramValueSizeRet *uintptr) error {
	f := newFrame()
	return f.status(x.entry(126), uintptr(paramName), paramValueSize, f.pointer(paramValue), f.pointer(unsafe.Pointer(paramValueSizeRet)))
}

// GetSupportedGLTextureFormatsINTEL calls clGetSupportedGLTextureFormatsINTEL (cl_intel_sharing_format_query_gl).
func (x *Extensions) GetSupportedGLTextureFormatsINTEL(context Context, flags uint64, imageType uint32, numEntries uint32, glFormats *uint32, numTextureFormats *uint32) error {
	f := newFrame()
	return f.status(x.entry(127), uintptr(context), uintptr(flags), uintptr(imageType), uintptr(numEntries), f.pointer(unsafe.Pointer(glFormats)), f.pointer(unsafe.Pointer(numTextureFormats)))
}

// GetSupportedDX9MediaSurfaceFormatsINTEL calls clGetSupportedDX9MediaSurfaceFormatsINTEL (cl_intel_sharing_format_query_dx9).
func (x *Extensions) GetSupportedDX9MediaSurfaceFormatsINTEL(context Context, flags uint64, imageType uint32, plane uint32, numEntries uint32, dx9Formats *uint32, numSurfaceFormats *uint32) error {
	f := newFrame()
	return f.status(x.entry(128), uintptr(context), uintptr(flags), uintptr(imageType), uintptr(plane), uintptr(numEntries), f.pointer(unsafe.Pointer(dx9Formats)), f.pointer(unsafe.Pointer(numSurfaceFormats)))
}

// GetSupportedD3D10TextureFormatsINTEL calls clGetSupportedD3D10TextureFormatsINTEL (cl_intel_sharing_format_query_d3d10).
func (x *Extensions) GetSupportedD3D10TextureFormatsINTEL(context Context, flags uint64, imageType uint32, numEntries uint32, d3d10Formats *uint32, numTextureFormats *uint32) error {
	f := newFrame()
	return f.status(x.entry(129), uintptr(context), uintptr(flags), uintptr(imageType), uintptr(numEntries), f.pointer(unsafe.Pointer(d3d10Formats)), f.pointer(unsafe.Pointer(numTextureFormats)))
}

// GetSupportedD3D11TextureFormatsINTEL calls clGetSupportedD3D11TextureFormatsINTEL (cl_intel_sharing_format_query_d3d11).
func (x *Extensions) GetSupportedD3D11TextureFormatsINTEL(context Context, flags uint64, imageType uint32, plane uint32, numEntries uint32, d3d11Formats *uint32, numTextureFormats *uint32) error {
	f := newFrame()
	return f.status(x.entry(130), uintptr(context), uintptr(flags), uintptr(imageType), uintptr(plane), uintptr(numEntries), f.pointer(unsafe.Pointer(d3d11Formats)), f.pointer(unsafe.Pointer(numTextureFormats)))
}

// GetSupportedVA_APIMediaSurfaceFormatsINTEL calls clGetSupportedVA_APIMediaSurfaceFormatsINTEL (cl_intel_sharing_format_query_va_api).
func (x *Extensions) GetSupportedVA_APIMediaSurfaceFormatsINTEL(context Context, flags uint64, imageType uint32, plane uint32, numEntries uint32, vaAPIFormats unsafe.Pointer, numSurfaceFormats *uint32) error {
	f := newFrame()
	return f.status(x.entry(131), uintptr(context), uintptr(flags), uintptr(imageType), uintptr(plane), uintptr(numEntries), f.pointer(vaAPIFormats), f.pointer(unsafe.Pointer(numSurfaceFormats)))
}

// EnqueueReadHostPipeINTEL calls clEnqueueReadHostPipeINTEL (cl_intel_program_scope_host_pipe).
func (x *Extensions) EnqueueReadHostPipeINTEL(commandQueue CommandQueue, program Program, pipeSymbol *byte, blockingRead uint32, ptr unsafe.Pointer, size uintptr, numEventsInWaitList uint32, eventWaitList *Event, event *Event) error {
	f := newFrame()
	return f.status(x.entry(132), uintptr(commandQueue), uintptr(program), f.pointer(unsafe.Pointer(pipeSymbol)), uintptr(blockingRead), f.pointer(ptr), size, uintptr(numEventsInWaitList), f.pointer(unsafe.Pointer(eventWaitList)), f.pointer(unsafe.Pointer(event)))
}

// EnqueueWriteHostPipeINTEL calls clEnqueueWriteHostPipeINTEL (cl_intel_program_scope_host_pipe).
func (x *Extensions) EnqueueWriteHostPipeINTEL(commandQueue CommandQueue, program Program, pipeSymbol *byte, blockingWrite uint32, ptr unsafe.Pointer, size uintptr, numEventsInWaitList uint32, eventWaitList *Event, event *Event) error {
	f := newFrame()
	return f.status(x.entry(133), uintptr(commandQueue), uintptr(program), f.pointer(unsafe.Pointer(pipeSymbol)), uintptr(blockingWrite), f.pointer(ptr), size, uintptr(numEventsInWaitList), f.pointer(unsafe.Pointer(eventWaitList)), f.pointer(unsafe.Pointer(event)))
}

// GetImageRequirementsInfoEXT calls clGetImageRequirementsInfoEXT (cl_ext_image_requirements_info).
func (x *Extensions) GetImageRequirementsInfoEXT(context Context, properties *uint64, flags uint64, imageFormat *ImageFormat, imageDesc *ImageDesc, paramName uint32, paramValueSize uintptr, paramValue unsafe.Pointer, paramValueSizeRet *uintptr) error {
	f := newFrame()
	return f.status(x.entry(134), uintptr(context), f.pointer(unsafe.Pointer(properties)), uintptr(flags), f.pointer(unsafe.Pointer(imageFormat)), f.pointer(unsafe.Pointer(imageDesc)), uintptr(paramName), paramValueSize, f.pointer(paramValue), f.pointer(unsafe.Pointer(paramValueSizeRet)))
}

// CancelCommandsIMG calls clCancelCommandsIMG (cl_img_cancel_command).
func (x *Extensions) CancelCommandsIMG(eventList *Event, numEventsInList uintptr) error {
	f := newFrame()
	return f.status(x.entry(135), f.pointer(unsafe.Pointer(eventList)), numEventsInList)
}

// SetPerfHintQCOM calls clSetPerfHintQCOM (cl_qcom_perf_hint).
func (x *Extensions) SetPerfHintQCOM(context Context, perfHint uint32) error {
	f := newFrame()
	return f.status(x.entry(136), uintptr(context), uintptr(perfHint))
}
