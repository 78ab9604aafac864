// Code generated from the Khronos OpenCL registry by `make generate`. DO NOT EDIT.

package raw

import "unsafe"

var coreSymbols = [...]symbol{
	{"clGetPlatformIDs", "OpenCL 1.0"},
	{"clGetPlatformInfo", "OpenCL 1.0"},
	{"clGetDeviceIDs", "OpenCL 1.0"},
	{"clGetDeviceInfo", "OpenCL 1.0"},
	{"clCreateSubDevices", "OpenCL 1.2"},
	{"clRetainDevice", "OpenCL 1.2"},
	{"clReleaseDevice", "OpenCL 1.2"},
	{"clSetDefaultDeviceCommandQueue", "OpenCL 2.1"},
	{"clGetDeviceAndHostTimer", "OpenCL 2.1"},
	{"clGetHostTimer", "OpenCL 2.1"},
	{"clCreateContext", "OpenCL 1.0"},
	{"clCreateContextFromType", "OpenCL 1.0"},
	{"clRetainContext", "OpenCL 1.0"},
	{"clReleaseContext", "OpenCL 1.0"},
	{"clGetContextInfo", "OpenCL 1.0"},
	{"clSetContextDestructorCallback", "OpenCL 3.0"},
	{"clCreateCommandQueueWithProperties", "OpenCL 2.0"},
	{"clRetainCommandQueue", "OpenCL 1.0"},
	{"clReleaseCommandQueue", "OpenCL 1.0"},
	{"clGetCommandQueueInfo", "OpenCL 1.0"},
	{"clCreateBuffer", "OpenCL 1.0"},
	{"clCreateBufferWithProperties", "OpenCL 3.0"},
	{"clCreateSubBuffer", "OpenCL 1.1"},
	{"clCreateImage", "OpenCL 1.2"},
	{"clCreateImageWithProperties", "OpenCL 3.0"},
	{"clCreatePipe", "OpenCL 2.0"},
	{"clRetainMemObject", "OpenCL 1.0"},
	{"clReleaseMemObject", "OpenCL 1.0"},
	{"clGetSupportedImageFormats", "OpenCL 1.0"},
	{"clGetMemObjectInfo", "OpenCL 1.0"},
	{"clGetImageInfo", "OpenCL 1.0"},
	{"clGetPipeInfo", "OpenCL 2.0"},
	{"clSetMemObjectDestructorCallback", "OpenCL 1.1"},
	{"clSVMAlloc", "OpenCL 2.0"},
	{"clSVMFree", "OpenCL 2.0"},
	{"clCreateSamplerWithProperties", "OpenCL 2.0"},
	{"clRetainSampler", "OpenCL 1.0"},
	{"clReleaseSampler", "OpenCL 1.0"},
	{"clGetSamplerInfo", "OpenCL 1.0"},
	{"clCreateProgramWithSource", "OpenCL 1.0"},
	{"clCreateProgramWithBinary", "OpenCL 1.0"},
	{"clCreateProgramWithBuiltInKernels", "OpenCL 1.2"},
	{"clCreateProgramWithIL", "OpenCL 2.1"},
	{"clRetainProgram", "OpenCL 1.0"},
	{"clReleaseProgram", "OpenCL 1.0"},
	{"clBuildProgram", "OpenCL 1.0"},
	{"clCompileProgram", "OpenCL 1.2"},
	{"clLinkProgram", "OpenCL 1.2"},
	{"clSetProgramReleaseCallback", "OpenCL 2.2"},
	{"clSetProgramSpecializationConstant", "OpenCL 2.2"},
	{"clUnloadPlatformCompiler", "OpenCL 1.2"},
	{"clGetProgramInfo", "OpenCL 1.0"},
	{"clGetProgramBuildInfo", "OpenCL 1.0"},
	{"clCreateKernel", "OpenCL 1.0"},
	{"clCreateKernelsInProgram", "OpenCL 1.0"},
	{"clCloneKernel", "OpenCL 2.1"},
	{"clRetainKernel", "OpenCL 1.0"},
	{"clReleaseKernel", "OpenCL 1.0"},
	{"clSetKernelArg", "OpenCL 1.0"},
	{"clSetKernelArgSVMPointer", "OpenCL 2.0"},
	{"clSetKernelExecInfo", "OpenCL 2.0"},
	{"clGetKernelInfo", "OpenCL 1.0"},
	{"clGetKernelArgInfo", "OpenCL 1.2"},
	{"clGetKernelWorkGroupInfo", "OpenCL 1.0"},
	{"clGetKernelSubGroupInfo", "OpenCL 2.1"},
	{"clGetKernelSuggestedLocalWorkSize", "OpenCL 3.1"},
	{"clWaitForEvents", "OpenCL 1.0"},
	{"clGetEventInfo", "OpenCL 1.0"},
	{"clCreateUserEvent", "OpenCL 1.1"},
	{"clRetainEvent", "OpenCL 1.0"},
	{"clReleaseEvent", "OpenCL 1.0"},
	{"clSetUserEventStatus", "OpenCL 1.1"},
	{"clSetEventCallback", "OpenCL 1.1"},
	{"clGetEventProfilingInfo", "OpenCL 1.0"},
	{"clFlush", "OpenCL 1.0"},
	{"clFinish", "OpenCL 1.0"},
	{"clEnqueueReadBuffer", "OpenCL 1.0"},
	{"clEnqueueReadBufferRect", "OpenCL 1.1"},
	{"clEnqueueWriteBuffer", "OpenCL 1.0"},
	{"clEnqueueWriteBufferRect", "OpenCL 1.1"},
	{"clEnqueueFillBuffer", "OpenCL 1.2"},
	{"clEnqueueCopyBuffer", "OpenCL 1.0"},
	{"clEnqueueCopyBufferRect", "OpenCL 1.1"},
	{"clEnqueueReadImage", "OpenCL 1.0"},
	{"clEnqueueWriteImage", "OpenCL 1.0"},
	{"clEnqueueFillImage", "OpenCL 1.2"},
	{"clEnqueueCopyImage", "OpenCL 1.0"},
	{"clEnqueueCopyImageToBuffer", "OpenCL 1.0"},
	{"clEnqueueCopyBufferToImage", "OpenCL 1.0"},
	{"clEnqueueMapBuffer", "OpenCL 1.0"},
	{"clEnqueueMapImage", "OpenCL 1.0"},
	{"clEnqueueUnmapMemObject", "OpenCL 1.0"},
	{"clEnqueueMigrateMemObjects", "OpenCL 1.2"},
	{"clEnqueueNDRangeKernel", "OpenCL 1.0"},
	{"clEnqueueNativeKernel", "OpenCL 1.0"},
	{"clEnqueueMarkerWithWaitList", "OpenCL 1.2"},
	{"clEnqueueBarrierWithWaitList", "OpenCL 1.2"},
	{"clEnqueueSVMFree", "OpenCL 2.0"},
	{"clEnqueueSVMMemcpy", "OpenCL 2.0"},
	{"clEnqueueSVMMemFill", "OpenCL 2.0"},
	{"clEnqueueSVMMap", "OpenCL 2.0"},
	{"clEnqueueSVMUnmap", "OpenCL 2.0"},
	{"clEnqueueSVMMigrateMem", "OpenCL 2.1"},
	{"clGetExtensionFunctionAddressForPlatform", "OpenCL 1.2"},
	{"clSetCommandQueueProperty", "OpenCL 1.0"},
	{"clCreateImage2D", "OpenCL 1.0"},
	{"clCreateImage3D", "OpenCL 1.0"},
	{"clEnqueueMarker", "OpenCL 1.0"},
	{"clEnqueueWaitForEvents", "OpenCL 1.0"},
	{"clEnqueueBarrier", "OpenCL 1.0"},
	{"clUnloadCompiler", "OpenCL 1.0"},
	{"clGetExtensionFunctionAddress", "OpenCL 1.0"},
	{"clCreateCommandQueue", "OpenCL 1.0"},
	{"clCreateSampler", "OpenCL 1.0"},
	{"clEnqueueTask", "OpenCL 1.0"},
}

// GetPlatformIDs calls clGetPlatformIDs (OpenCL 1.0).
func GetPlatformIDs(numEntries uint32, platforms *PlatformID, numPlatforms *uint32) error {
	defer restoreSignals(saveSignals())
	f := newFrame()
	return f.status(library.entry(0), uintptr(numEntries), f.pointer(unsafe.Pointer(platforms)), f.pointer(unsafe.Pointer(numPlatforms)))
}

// GetPlatformInfo calls clGetPlatformInfo (OpenCL 1.0).
func GetPlatformInfo(platform PlatformID, paramName uint32, paramValueSize uintptr, paramValue unsafe.Pointer, paramValueSizeRet *uintptr) error {
	f := newFrame()
	return f.status(library.entry(1), uintptr(platform), uintptr(paramName), paramValueSize, f.pointer(paramValue), f.pointer(unsafe.Pointer(paramValueSizeRet)))
}

// GetDeviceIDs calls clGetDeviceIDs (OpenCL 1.0).
func GetDeviceIDs(platform PlatformID, deviceType uint64, numEntries uint32, devices *DeviceID, numDevices *uint32) error {
	defer restoreSignals(saveSignals())
	f := newFrame()
	return f.status(library.entry(2), uintptr(platform), uintptr(deviceType), uintptr(numEntries), f.pointer(unsafe.Pointer(devices)), f.pointer(unsafe.Pointer(numDevices)))
}

// GetDeviceInfo calls clGetDeviceInfo (OpenCL 1.0).
func GetDeviceInfo(device DeviceID, paramName uint32, paramValueSize uintptr, paramValue unsafe.Pointer, paramValueSizeRet *uintptr) error {
	f := newFrame()
	return f.status(library.entry(3), uintptr(device), uintptr(paramName), paramValueSize, f.pointer(paramValue), f.pointer(unsafe.Pointer(paramValueSizeRet)))
}

// CreateSubDevices calls clCreateSubDevices (OpenCL 1.2).
func CreateSubDevices(inDevice DeviceID, properties *uintptr, numDevices uint32, outDevices *DeviceID, numDevicesRet *uint32) error {
	f := newFrame()
	return f.status(library.entry(4), uintptr(inDevice), f.pointer(unsafe.Pointer(properties)), uintptr(numDevices), f.pointer(unsafe.Pointer(outDevices)), f.pointer(unsafe.Pointer(numDevicesRet)))
}

// RetainDevice calls clRetainDevice (OpenCL 1.2).
func RetainDevice(device DeviceID) error {
	f := newFrame()
	return f.status(library.entry(5), uintptr(device))
}

// ReleaseDevice calls clReleaseDevice (OpenCL 1.2).
func ReleaseDevice(device DeviceID) error {
	f := newFrame()
	return f.status(library.entry(6), uintptr(device))
}

// SetDefaultDeviceCommandQueue calls clSetDefaultDeviceCommandQueue (OpenCL 2.1).
func SetDefaultDeviceCommandQueue(context Context, device DeviceID, commandQueue CommandQueue) error {
	f := newFrame()
	return f.status(library.entry(7), uintptr(context), uintptr(device), uintptr(commandQueue))
}

// GetDeviceAndHostTimer calls clGetDeviceAndHostTimer (OpenCL 2.1).
func GetDeviceAndHostTimer(device DeviceID, deviceTimestamp *uint64, hostTimestamp *uint64) error {
	f := newFrame()
	return f.status(library.entry(8), uintptr(device), f.pointer(unsafe.Pointer(deviceTimestamp)), f.pointer(unsafe.Pointer(hostTimestamp)))
}

// GetHostTimer calls clGetHostTimer (OpenCL 2.1).
func GetHostTimer(device DeviceID, hostTimestamp *uint64) error {
	f := newFrame()
	return f.status(library.entry(9), uintptr(device), f.pointer(unsafe.Pointer(hostTimestamp)))
}

// CreateContext calls clCreateContext (OpenCL 1.0).
func CreateContext(properties *uintptr, numDevices uint32, devices *DeviceID, pfnNotify uintptr, userData uintptr) (Context, error) {
	defer restoreSignals(saveSignals())
	f := newFrame()
	r, err := f.create(library.entry(10), f.pointer(unsafe.Pointer(properties)), uintptr(numDevices), f.pointer(unsafe.Pointer(devices)), pfnNotify, userData)
	return Context(r), err
}

// CreateContextFromType calls clCreateContextFromType (OpenCL 1.0).
func CreateContextFromType(properties *uintptr, deviceType uint64, pfnNotify uintptr, userData uintptr) (Context, error) {
	defer restoreSignals(saveSignals())
	f := newFrame()
	r, err := f.create(library.entry(11), f.pointer(unsafe.Pointer(properties)), uintptr(deviceType), pfnNotify, userData)
	return Context(r), err
}

// RetainContext calls clRetainContext (OpenCL 1.0).
func RetainContext(context Context) error {
	f := newFrame()
	return f.status(library.entry(12), uintptr(context))
}

// ReleaseContext calls clReleaseContext (OpenCL 1.0).
func ReleaseContext(context Context) error {
	f := newFrame()
	return f.status(library.entry(13), uintptr(context))
}

// GetContextInfo calls clGetContextInfo (OpenCL 1.0).
func GetContextInfo(context Context, paramName uint32, paramValueSize uintptr, paramValue unsafe.Pointer, paramValueSizeRet *uintptr) error {
	f := newFrame()
	return f.status(library.entry(14), uintptr(context), uintptr(paramName), paramValueSize, f.pointer(paramValue), f.pointer(unsafe.Pointer(paramValueSizeRet)))
}

// SetContextDestructorCallback calls clSetContextDestructorCallback (OpenCL 3.0).
func SetContextDestructorCallback(context Context, pfnNotify uintptr, userData uintptr) error {
	f := newFrame()
	return f.status(library.entry(15), uintptr(context), pfnNotify, userData)
}

// CreateCommandQueueWithProperties calls clCreateCommandQueueWithProperties (OpenCL 2.0).
func CreateCommandQueueWithProperties(context Context, device DeviceID, properties *uint64) (CommandQueue, error) {
	f := newFrame()
	r, err := f.create(library.entry(16), uintptr(context), uintptr(device), f.pointer(unsafe.Pointer(properties)))
	return CommandQueue(r), err
}

// RetainCommandQueue calls clRetainCommandQueue (OpenCL 1.0).
func RetainCommandQueue(commandQueue CommandQueue) error {
	f := newFrame()
	return f.status(library.entry(17), uintptr(commandQueue))
}

// ReleaseCommandQueue calls clReleaseCommandQueue (OpenCL 1.0).
func ReleaseCommandQueue(commandQueue CommandQueue) error {
	f := newFrame()
	return f.status(library.entry(18), uintptr(commandQueue))
}

// GetCommandQueueInfo calls clGetCommandQueueInfo (OpenCL 1.0).
func GetCommandQueueInfo(commandQueue CommandQueue, paramName uint32, paramValueSize uintptr, paramValue unsafe.Pointer, paramValueSizeRet *uintptr) error {
	f := newFrame()
	return f.status(library.entry(19), uintptr(commandQueue), uintptr(paramName), paramValueSize, f.pointer(paramValue), f.pointer(unsafe.Pointer(paramValueSizeRet)))
}

// CreateBuffer calls clCreateBuffer (OpenCL 1.0).
func CreateBuffer(context Context, flags uint64, size uintptr, hostPtr unsafe.Pointer) (Mem, error) {
	f := newFrame()
	r, err := f.create(library.entry(20), uintptr(context), uintptr(flags), size, f.pointer(hostPtr))
	return Mem(r), err
}

// CreateBufferWithProperties calls clCreateBufferWithProperties (OpenCL 3.0).
func CreateBufferWithProperties(context Context, properties *uint64, flags uint64, size uintptr, hostPtr unsafe.Pointer) (Mem, error) {
	f := newFrame()
	r, err := f.create(library.entry(21), uintptr(context), f.pointer(unsafe.Pointer(properties)), uintptr(flags), size, f.pointer(hostPtr))
	return Mem(r), err
}

// CreateSubBuffer calls clCreateSubBuffer (OpenCL 1.1).
func CreateSubBuffer(buffer Mem, flags uint64, bufferCreateType uint32, bufferCreateInfo unsafe.Pointer) (Mem, error) {
	f := newFrame()
	r, err := f.create(library.entry(22), uintptr(buffer), uintptr(flags), uintptr(bufferCreateType), f.pointer(bufferCreateInfo))
	return Mem(r), err
}

// CreateImage calls clCreateImage (OpenCL 1.2).
func CreateImage(context Context, flags uint64, imageFormat *ImageFormat, imageDesc *ImageDesc, hostPtr unsafe.Pointer) (Mem, error) {
	f := newFrame()
	r, err := f.create(library.entry(23), uintptr(context), uintptr(flags), f.pointer(unsafe.Pointer(imageFormat)), f.pointer(unsafe.Pointer(imageDesc)), f.pointer(hostPtr))
	return Mem(r), err
}

// CreateImageWithProperties calls clCreateImageWithProperties (OpenCL 3.0).
func CreateImageWithProperties(context Context, properties *uint64, flags uint64, imageFormat *ImageFormat, imageDesc *ImageDesc, hostPtr unsafe.Pointer) (Mem, error) {
	f := newFrame()
	r, err := f.create(library.entry(24), uintptr(context), f.pointer(unsafe.Pointer(properties)), uintptr(flags), f.pointer(unsafe.Pointer(imageFormat)), f.pointer(unsafe.Pointer(imageDesc)), f.pointer(hostPtr))
	return Mem(r), err
}

// CreatePipe calls clCreatePipe (OpenCL 2.0).
func CreatePipe(context Context, flags uint64, pipePacketSize uint32, pipeMaxPackets uint32, properties *uintptr) (Mem, error) {
	f := newFrame()
	r, err := f.create(library.entry(25), uintptr(context), uintptr(flags), uintptr(pipePacketSize), uintptr(pipeMaxPackets), f.pointer(unsafe.Pointer(properties)))
	return Mem(r), err
}

// RetainMemObject calls clRetainMemObject (OpenCL 1.0).
func RetainMemObject(memobj Mem) error {
	f := newFrame()
	return f.status(library.entry(26), uintptr(memobj))
}

// ReleaseMemObject calls clReleaseMemObject (OpenCL 1.0).
func ReleaseMemObject(memobj Mem) error {
	f := newFrame()
	return f.status(library.entry(27), uintptr(memobj))
}

// GetSupportedImageFormats calls clGetSupportedImageFormats (OpenCL 1.0).
func GetSupportedImageFormats(context Context, flags uint64, imageType uint32, numEntries uint32, imageFormats *ImageFormat, numImageFormats *uint32) error {
	f := newFrame()
	return f.status(library.entry(28), uintptr(context), uintptr(flags), uintptr(imageType), uintptr(numEntries), f.pointer(unsafe.Pointer(imageFormats)), f.pointer(unsafe.Pointer(numImageFormats)))
}

// GetMemObjectInfo calls clGetMemObjectInfo (OpenCL 1.0).
func GetMemObjectInfo(memobj Mem, paramName uint32, paramValueSize uintptr, paramValue unsafe.Pointer, paramValueSizeRet *uintptr) error {
	f := newFrame()
	return f.status(library.entry(29), uintptr(memobj), uintptr(paramName), paramValueSize, f.pointer(paramValue), f.pointer(unsafe.Pointer(paramValueSizeRet)))
}

// GetImageInfo calls clGetImageInfo (OpenCL 1.0).
func GetImageInfo(image Mem, paramName uint32, paramValueSize uintptr, paramValue unsafe.Pointer, paramValueSizeRet *uintptr) error {
	f := newFrame()
	return f.status(library.entry(30), uintptr(image), uintptr(paramName), paramValueSize, f.pointer(paramValue), f.pointer(unsafe.Pointer(paramValueSizeRet)))
}

// GetPipeInfo calls clGetPipeInfo (OpenCL 2.0).
func GetPipeInfo(pipe Mem, paramName uint32, paramValueSize uintptr, paramValue unsafe.Pointer, paramValueSizeRet *uintptr) error {
	f := newFrame()
	return f.status(library.entry(31), uintptr(pipe), uintptr(paramName), paramValueSize, f.pointer(paramValue), f.pointer(unsafe.Pointer(paramValueSizeRet)))
}

// SetMemObjectDestructorCallback calls clSetMemObjectDestructorCallback (OpenCL 1.1).
func SetMemObjectDestructorCallback(memobj Mem, pfnNotify uintptr, userData uintptr) error {
	f := newFrame()
	return f.status(library.entry(32), uintptr(memobj), pfnNotify, userData)
}

// SVMAlloc calls clSVMAlloc (OpenCL 2.0).
func SVMAlloc(context Context, flags uint64, size uintptr, alignment uint32) (unsafe.Pointer, error) {
	f := newFrame()
	r, err := f.value(library.entry(33), uintptr(context), uintptr(flags), size, uintptr(alignment))
	return address(r), err
}

// SVMFree calls clSVMFree (OpenCL 2.0).
func SVMFree(context Context, svmPointer unsafe.Pointer) error {
	f := newFrame()
	_, err := f.value(library.entry(34), uintptr(context), f.pointer(svmPointer))
	return err
}

// CreateSamplerWithProperties calls clCreateSamplerWithProperties (OpenCL 2.0).
func CreateSamplerWithProperties(context Context, samplerProperties *uint64) (Sampler, error) {
	f := newFrame()
	r, err := f.create(library.entry(35), uintptr(context), f.pointer(unsafe.Pointer(samplerProperties)))
	return Sampler(r), err
}

// RetainSampler calls clRetainSampler (OpenCL 1.0).
func RetainSampler(sampler Sampler) error {
	f := newFrame()
	return f.status(library.entry(36), uintptr(sampler))
}

// ReleaseSampler calls clReleaseSampler (OpenCL 1.0).
func ReleaseSampler(sampler Sampler) error {
	f := newFrame()
	return f.status(library.entry(37), uintptr(sampler))
}

// GetSamplerInfo calls clGetSamplerInfo (OpenCL 1.0).
func GetSamplerInfo(sampler Sampler, paramName uint32, paramValueSize uintptr, paramValue unsafe.Pointer, paramValueSizeRet *uintptr) error {
	f := newFrame()
	return f.status(library.entry(38), uintptr(sampler), uintptr(paramName), paramValueSize, f.pointer(paramValue), f.pointer(unsafe.Pointer(paramValueSizeRet)))
}

// CreateProgramWithSource calls clCreateProgramWithSource (OpenCL 1.0).
func CreateProgramWithSource(context Context, count uint32, strings **byte, lengths *uintptr) (Program, error) {
	f := newFrame()
	r, err := f.create(library.entry(39), uintptr(context), uintptr(count), f.pointer(unsafe.Pointer(strings)), f.pointer(unsafe.Pointer(lengths)))
	return Program(r), err
}

// CreateProgramWithBinary calls clCreateProgramWithBinary (OpenCL 1.0).
func CreateProgramWithBinary(context Context, numDevices uint32, deviceList *DeviceID, lengths *uintptr, binaries **byte, binaryStatus *int32) (Program, error) {
	defer restoreSignals(saveSignals())
	f := newFrame()
	r, err := f.create(library.entry(40), uintptr(context), uintptr(numDevices), f.pointer(unsafe.Pointer(deviceList)), f.pointer(unsafe.Pointer(lengths)), f.pointer(unsafe.Pointer(binaries)), f.pointer(unsafe.Pointer(binaryStatus)))
	return Program(r), err
}

// CreateProgramWithBuiltInKernels calls clCreateProgramWithBuiltInKernels (OpenCL 1.2).
func CreateProgramWithBuiltInKernels(context Context, numDevices uint32, deviceList *DeviceID, kernelNames *byte) (Program, error) {
	f := newFrame()
	r, err := f.create(library.entry(41), uintptr(context), uintptr(numDevices), f.pointer(unsafe.Pointer(deviceList)), f.pointer(unsafe.Pointer(kernelNames)))
	return Program(r), err
}

// CreateProgramWithIL calls clCreateProgramWithIL (OpenCL 2.1).
func CreateProgramWithIL(context Context, il unsafe.Pointer, length uintptr) (Program, error) {
	defer restoreSignals(saveSignals())
	f := newFrame()
	r, err := f.create(library.entry(42), uintptr(context), f.pointer(il), length)
	return Program(r), err
}

// RetainProgram calls clRetainProgram (OpenCL 1.0).
func RetainProgram(program Program) error {
	f := newFrame()
	return f.status(library.entry(43), uintptr(program))
}

// ReleaseProgram calls clReleaseProgram (OpenCL 1.0).
func ReleaseProgram(program Program) error {
	f := newFrame()
	return f.status(library.entry(44), uintptr(program))
}

// BuildProgram calls clBuildProgram (OpenCL 1.0).
func BuildProgram(program Program, numDevices uint32, deviceList *DeviceID, options *byte, pfnNotify uintptr, userData uintptr) error {
	defer restoreSignals(saveSignals())
	f := newFrame()
	return f.status(library.entry(45), uintptr(program), uintptr(numDevices), f.pointer(unsafe.Pointer(deviceList)), f.pointer(unsafe.Pointer(options)), pfnNotify, userData)
}

// CompileProgram calls clCompileProgram (OpenCL 1.2).
func CompileProgram(program Program, numDevices uint32, deviceList *DeviceID, options *byte, numInputHeaders uint32, inputHeaders *Program, headerIncludeNames **byte, pfnNotify uintptr, userData uintptr) error {
	defer restoreSignals(saveSignals())
	f := newFrame()
	return f.status(library.entry(46), uintptr(program), uintptr(numDevices), f.pointer(unsafe.Pointer(deviceList)), f.pointer(unsafe.Pointer(options)), uintptr(numInputHeaders), f.pointer(unsafe.Pointer(inputHeaders)), f.pointer(unsafe.Pointer(headerIncludeNames)), pfnNotify, userData)
}

// LinkProgram calls clLinkProgram (OpenCL 1.2).
func LinkProgram(context Context, numDevices uint32, deviceList *DeviceID, options *byte, numInputPrograms uint32, inputPrograms *Program, pfnNotify uintptr, userData uintptr) (Program, error) {
	defer restoreSignals(saveSignals())
	f := newFrame()
	r, err := f.create(library.entry(47), uintptr(context), uintptr(numDevices), f.pointer(unsafe.Pointer(deviceList)), f.pointer(unsafe.Pointer(options)), uintptr(numInputPrograms), f.pointer(unsafe.Pointer(inputPrograms)), pfnNotify, userData)
	return Program(r), err
}

// SetProgramReleaseCallback calls clSetProgramReleaseCallback (OpenCL 2.2).
func SetProgramReleaseCallback(program Program, pfnNotify uintptr, userData uintptr) error {
	f := newFrame()
	return f.status(library.entry(48), uintptr(program), pfnNotify, userData)
}

// SetProgramSpecializationConstant calls clSetProgramSpecializationConstant (OpenCL 2.2).
func SetProgramSpecializationConstant(program Program, specID uint32, specSize uintptr, specValue unsafe.Pointer) error {
	f := newFrame()
	return f.status(library.entry(49), uintptr(program), uintptr(specID), specSize, f.pointer(specValue))
}

// UnloadPlatformCompiler calls clUnloadPlatformCompiler (OpenCL 1.2).
func UnloadPlatformCompiler(platform PlatformID) error {
	f := newFrame()
	return f.status(library.entry(50), uintptr(platform))
}

// GetProgramInfo calls clGetProgramInfo (OpenCL 1.0).
func GetProgramInfo(program Program, paramName uint32, paramValueSize uintptr, paramValue unsafe.Pointer, paramValueSizeRet *uintptr) error {
	f := newFrame()
	return f.status(library.entry(51), uintptr(program), uintptr(paramName), paramValueSize, f.pointer(paramValue), f.pointer(unsafe.Pointer(paramValueSizeRet)))
}

// GetProgramBuildInfo calls clGetProgramBuildInfo (OpenCL 1.0).
func GetProgramBuildInfo(program Program, device DeviceID, paramName uint32, paramValueSize uintptr, paramValue unsafe.Pointer, paramValueSizeRet *uintptr) error {
	f := newFrame()
	return f.status(library.entry(52), uintptr(program), uintptr(device), uintptr(paramName), paramValueSize, f.pointer(paramValue), f.pointer(unsafe.Pointer(paramValueSizeRet)))
}

// CreateKernel calls clCreateKernel (OpenCL 1.0).
func CreateKernel(program Program, kernelName *byte) (Kernel, error) {
	f := newFrame()
	r, err := f.create(library.entry(53), uintptr(program), f.pointer(unsafe.Pointer(kernelName)))
	return Kernel(r), err
}

// CreateKernelsInProgram calls clCreateKernelsInProgram (OpenCL 1.0).
func CreateKernelsInProgram(program Program, numKernels uint32, kernels *Kernel, numKernelsRet *uint32) error {
	f := newFrame()
	return f.status(library.entry(54), uintptr(program), uintptr(numKernels), f.pointer(unsafe.Pointer(kernels)), f.pointer(unsafe.Pointer(numKernelsRet)))
}

// CloneKernel calls clCloneKernel (OpenCL 2.1).
func CloneKernel(sourceKernel Kernel) (Kernel, error) {
	f := newFrame()
	r, err := f.create(library.entry(55), uintptr(sourceKernel))
	return Kernel(r), err
}

// RetainKernel calls clRetainKernel (OpenCL 1.0).
func RetainKernel(kernel Kernel) error {
	f := newFrame()
	return f.status(library.entry(56), uintptr(kernel))
}

// ReleaseKernel calls clReleaseKernel (OpenCL 1.0).
func ReleaseKernel(kernel Kernel) error {
	f := newFrame()
	return f.status(library.entry(57), uintptr(kernel))
}

// SetKernelArg calls clSetKernelArg (OpenCL 1.0).
func SetKernelArg(kernel Kernel, argIndex uint32, argSize uintptr, argValue unsafe.Pointer) error {
	f := newFrame()
	return f.status(library.entry(58), uintptr(kernel), uintptr(argIndex), argSize, f.pointer(argValue))
}

// SetKernelArgSVMPointer calls clSetKernelArgSVMPointer (OpenCL 2.0).
func SetKernelArgSVMPointer(kernel Kernel, argIndex uint32, argValue unsafe.Pointer) error {
	f := newFrame()
	return f.status(library.entry(59), uintptr(kernel), uintptr(argIndex), f.pointer(argValue))
}

// SetKernelExecInfo calls clSetKernelExecInfo (OpenCL 2.0).
func SetKernelExecInfo(kernel Kernel, paramName uint32, paramValueSize uintptr, paramValue unsafe.Pointer) error {
	f := newFrame()
	return f.status(library.entry(60), uintptr(kernel), uintptr(paramName), paramValueSize, f.pointer(paramValue))
}

// GetKernelInfo calls clGetKernelInfo (OpenCL 1.0).
func GetKernelInfo(kernel Kernel, paramName uint32, paramValueSize uintptr, paramValue unsafe.Pointer, paramValueSizeRet *uintptr) error {
	f := newFrame()
	return f.status(library.entry(61), uintptr(kernel), uintptr(paramName), paramValueSize, f.pointer(paramValue), f.pointer(unsafe.Pointer(paramValueSizeRet)))
}

// GetKernelArgInfo calls clGetKernelArgInfo (OpenCL 1.2).
func GetKernelArgInfo(kernel Kernel, argIndex uint32, paramName uint32, paramValueSize uintptr, paramValue unsafe.Pointer, paramValueSizeRet *uintptr) error {
	f := newFrame()
	return f.status(library.entry(62), uintptr(kernel), uintptr(argIndex), uintptr(paramName), paramValueSize, f.pointer(paramValue), f.pointer(unsafe.Pointer(paramValueSizeRet)))
}

// GetKernelWorkGroupInfo calls clGetKernelWorkGroupInfo (OpenCL 1.0).
func GetKernelWorkGroupInfo(kernel Kernel, device DeviceID, paramName uint32, paramValueSize uintptr, paramValue unsafe.Pointer, paramValueSizeRet *uintptr) error {
	f := newFrame()
	return f.status(library.entry(63), uintptr(kernel), uintptr(device), uintptr(paramName), paramValueSize, f.pointer(paramValue), f.pointer(unsafe.Pointer(paramValueSizeRet)))
}

// GetKernelSubGroupInfo calls clGetKernelSubGroupInfo (OpenCL 2.1).
func GetKernelSubGroupInfo(kernel Kernel, device DeviceID, paramName uint32, inputValueSize uintptr, inputValue unsafe.Pointer, paramValueSize uintptr, paramValue unsafe.Pointer, paramValueSizeRet *uintptr) error {
	f := newFrame()
	return f.status(library.entry(64), uintptr(kernel), uintptr(device), uintptr(paramName), inputValueSize, f.pointer(inputValue), paramValueSize, f.pointer(paramValue), f.pointer(unsafe.Pointer(paramValueSizeRet)))
}

// GetKernelSuggestedLocalWorkSize calls clGetKernelSuggestedLocalWorkSize (OpenCL 3.1).
func GetKernelSuggestedLocalWorkSize(commandQueue CommandQueue, kernel Kernel, workDim uint32, globalWorkOffset *uintptr, globalWorkSize *uintptr, suggestedLocalWorkSize *uintptr) error {
	f := newFrame()
	return f.status(library.entry(65), uintptr(commandQueue), uintptr(kernel), uintptr(workDim), f.pointer(unsafe.Pointer(globalWorkOffset)), f.pointer(unsafe.Pointer(globalWorkSize)), f.pointer(unsafe.Pointer(suggestedLocalWorkSize)))
}

// WaitForEvents calls clWaitForEvents (OpenCL 1.0).
func WaitForEvents(numEvents uint32, eventList *Event) error {
	f := newFrame()
	return f.status(library.entry(66), uintptr(numEvents), f.pointer(unsafe.Pointer(eventList)))
}

// GetEventInfo calls clGetEventInfo (OpenCL 1.0).
func GetEventInfo(event Event, paramName uint32, paramValueSize uintptr, paramValue unsafe.Pointer, paramValueSizeRet *uintptr) error {
	f := newFrame()
	return f.status(library.entry(67), uintptr(event), uintptr(paramName), paramValueSize, f.pointer(paramValue), f.pointer(unsafe.Pointer(paramValueSizeRet)))
}

// CreateUserEvent calls clCreateUserEvent (OpenCL 1.1).
func CreateUserEvent(context Context) (Event, error) {
	f := newFrame()
	r, err := f.create(library.entry(68), uintptr(context))
	return Event(r), err
}

// RetainEvent calls clRetainEvent (OpenCL 1.0).
func RetainEvent(event Event) error {
	f := newFrame()
	return f.status(library.entry(69), uintptr(event))
}

// ReleaseEvent calls clReleaseEvent (OpenCL 1.0).
func ReleaseEvent(event Event) error {
	f := newFrame()
	return f.status(library.entry(70), uintptr(event))
}

// SetUserEventStatus calls clSetUserEventStatus (OpenCL 1.1).
func SetUserEventStatus(event Event, executionStatus int32) error {
	f := newFrame()
	return f.status(library.entry(71), uintptr(event), uintptr(executionStatus))
}

// SetEventCallback calls clSetEventCallback (OpenCL 1.1).
func SetEventCallback(event Event, commandExecCallbackType int32, pfnNotify uintptr, userData uintptr) error {
	f := newFrame()
	return f.status(library.entry(72), uintptr(event), uintptr(commandExecCallbackType), pfnNotify, userData)
}

// GetEventProfilingInfo calls clGetEventProfilingInfo (OpenCL 1.0).
func GetEventProfilingInfo(event Event, paramName uint32, paramValueSize uintptr, paramValue unsafe.Pointer, paramValueSizeRet *uintptr) error {
	f := newFrame()
	return f.status(library.entry(73), uintptr(event), uintptr(paramName), paramValueSize, f.pointer(paramValue), f.pointer(unsafe.Pointer(paramValueSizeRet)))
}

// Flush calls clFlush (OpenCL 1.0).
func Flush(commandQueue CommandQueue) error {
	f := newFrame()
	return f.status(library.entry(74), uintptr(commandQueue))
}

// Finish calls clFinish (OpenCL 1.0).
func Finish(commandQueue CommandQueue) error {
	f := newFrame()
	return f.status(library.entry(75), uintptr(commandQueue))
}

// EnqueueReadBuffer calls clEnqueueReadBuffer (OpenCL 1.0).
func EnqueueReadBuffer(commandQueue CommandQueue, buffer Mem, blockingRead uint32, offset uintptr, size uintptr, ptr unsafe.Pointer, numEventsInWaitList uint32, eventWaitList *Event, event *Event) error {
	f := newFrame()
	return f.status(library.entry(76), uintptr(commandQueue), uintptr(buffer), uintptr(blockingRead), offset, size, f.pointer(ptr), uintptr(numEventsInWaitList), f.pointer(unsafe.Pointer(eventWaitList)), f.pointer(unsafe.Pointer(event)))
}

// EnqueueReadBufferRect calls clEnqueueReadBufferRect (OpenCL 1.1).
func EnqueueReadBufferRect(commandQueue CommandQueue, buffer Mem, blockingRead uint32, bufferOrigin *uintptr, hostOrigin *uintptr, region *uintptr, bufferRowPitch uintptr, bufferSlicePitch uintptr, hostRowPitch uintptr, hostSlicePitch uintptr, ptr unsafe.Pointer, numEventsInWaitList uint32, eventWaitList *Event, event *Event) error {
	f := newFrame()
	return f.status(library.entry(77), uintptr(commandQueue), uintptr(buffer), uintptr(blockingRead), f.pointer(unsafe.Pointer(bufferOrigin)), f.pointer(unsafe.Pointer(hostOrigin)), f.pointer(unsafe.Pointer(region)), bufferRowPitch, bufferSlicePitch, hostRowPitch, hostSlicePitch, f.pointer(ptr), uintptr(numEventsInWaitList), f.pointer(unsafe.Pointer(eventWaitList)), f.pointer(unsafe.Pointer(event)))
}

// EnqueueWriteBuffer calls clEnqueueWriteBuffer (OpenCL 1.0).
func EnqueueWriteBuffer(commandQueue CommandQueue, buffer Mem, blockingWrite uint32, offset uintptr, size uintptr, ptr unsafe.Pointer, numEventsInWaitList uint32, eventWaitList *Event, event *Event) error {
	f := newFrame()
	return f.status(library.entry(78), uintptr(commandQueue), uintptr(buffer), uintptr(blockingWrite), offset, size, f.pointer(ptr), uintptr(numEventsInWaitList), f.pointer(unsafe.Pointer(eventWaitList)), f.pointer(unsafe.Pointer(event)))
}

// EnqueueWriteBufferRect calls clEnqueueWriteBufferRect (OpenCL 1.1).
func EnqueueWriteBufferRect(commandQueue CommandQueue, buffer Mem, blockingWrite uint32, bufferOrigin *uintptr, hostOrigin *uintptr, region *uintptr, bufferRowPitch uintptr, bufferSlicePitch uintptr, hostRowPitch uintptr, hostSlicePitch uintptr, ptr unsafe.Pointer, numEventsInWaitList uint32, eventWaitList *Event, event *Event) error {
	f := newFrame()
	return f.status(library.entry(79), uintptr(commandQueue), uintptr(buffer), uintptr(blockingWrite), f.pointer(unsafe.Pointer(bufferOrigin)), f.pointer(unsafe.Pointer(hostOrigin)), f.pointer(unsafe.Pointer(region)), bufferRowPitch, bufferSlicePitch, hostRowPitch, hostSlicePitch, f.pointer(ptr), uintptr(numEventsInWaitList), f.pointer(unsafe.Pointer(eventWaitList)), f.pointer(unsafe.Pointer(event)))
}

// EnqueueFillBuffer calls clEnqueueFillBuffer (OpenCL 1.2).
func EnqueueFillBuffer(commandQueue CommandQueue, buffer Mem, pattern unsafe.Pointer, patternSize uintptr, offset uintptr, size uintptr, numEventsInWaitList uint32, eventWaitList *Event, event *Event) error {
	f := newFrame()
	return f.status(library.entry(80), uintptr(commandQueue), uintptr(buffer), f.pointer(pattern), patternSize, offset, size, uintptr(numEventsInWaitList), f.pointer(unsafe.Pointer(eventWaitList)), f.pointer(unsafe.Pointer(event)))
}

// EnqueueCopyBuffer calls clEnqueueCopyBuffer (OpenCL 1.0).
func EnqueueCopyBuffer(commandQueue CommandQueue, srcBuffer Mem, dstBuffer Mem, srcOffset uintptr, dstOffset uintptr, size uintptr, numEventsInWaitList uint32, eventWaitList *Event, event *Event) error {
	f := newFrame()
	return f.status(library.entry(81), uintptr(commandQueue), uintptr(srcBuffer), uintptr(dstBuffer), srcOffset, dstOffset, size, uintptr(numEventsInWaitList), f.pointer(unsafe.Pointer(eventWaitList)), f.pointer(unsafe.Pointer(event)))
}

// EnqueueCopyBufferRect calls clEnqueueCopyBufferRect (OpenCL 1.1).
func EnqueueCopyBufferRect(commandQueue CommandQueue, srcBuffer Mem, dstBuffer Mem, srcOrigin *uintptr, dstOrigin *uintptr, region *uintptr, srcRowPitch uintptr, srcSlicePitch uintptr, dstRowPitch uintptr, dstSlicePitch uintptr, numEventsInWaitList uint32, eventWaitList *Event, event *Event) error {
	f := newFrame()
	return f.status(library.entry(82), uintptr(commandQueue), uintptr(srcBuffer), uintptr(dstBuffer), f.pointer(unsafe.Pointer(srcOrigin)), f.pointer(unsafe.Pointer(dstOrigin)), f.pointer(unsafe.Pointer(region)), srcRowPitch, srcSlicePitch, dstRowPitch, dstSlicePitch, uintptr(numEventsInWaitList), f.pointer(unsafe.Pointer(eventWaitList)), f.pointer(unsafe.Pointer(event)))
}

// EnqueueReadImage calls clEnqueueReadImage (OpenCL 1.0).
func EnqueueReadImage(commandQueue CommandQueue, image Mem, blockingRead uint32, origin *uintptr, region *uintptr, rowPitch uintptr, slicePitch uintptr, ptr unsafe.Pointer, numEventsInWaitList uint32, eventWaitList *Event, event *Event) error {
	f := newFrame()
	return f.status(library.entry(83), uintptr(commandQueue), uintptr(image), uintptr(blockingRead), f.pointer(unsafe.Pointer(origin)), f.pointer(unsafe.Pointer(region)), rowPitch, slicePitch, f.pointer(ptr), uintptr(numEventsInWaitList), f.pointer(unsafe.Pointer(eventWaitList)), f.pointer(unsafe.Pointer(event)))
}

// EnqueueWriteImage calls clEnqueueWriteImage (OpenCL 1.0).
func EnqueueWriteImage(commandQueue CommandQueue, image Mem, blockingWrite uint32, origin *uintptr, region *uintptr, inputRowPitch uintptr, inputSlicePitch uintptr, ptr unsafe.Pointer, numEventsInWaitList uint32, eventWaitList *Event, event *Event) error {
	f := newFrame()
	return f.status(library.entry(84), uintptr(commandQueue), uintptr(image), uintptr(blockingWrite), f.pointer(unsafe.Pointer(origin)), f.pointer(unsafe.Pointer(region)), inputRowPitch, inputSlicePitch, f.pointer(ptr), uintptr(numEventsInWaitList), f.pointer(unsafe.Pointer(eventWaitList)), f.pointer(unsafe.Pointer(event)))
}

// EnqueueFillImage calls clEnqueueFillImage (OpenCL 1.2).
func EnqueueFillImage(commandQueue CommandQueue, image Mem, fillColor unsafe.Pointer, origin *uintptr, region *uintptr, numEventsInWaitList uint32, eventWaitList *Event, event *Event) error {
	f := newFrame()
	return f.status(library.entry(85), uintptr(commandQueue), uintptr(image), f.pointer(fillColor), f.pointer(unsafe.Pointer(origin)), f.pointer(unsafe.Pointer(region)), uintptr(numEventsInWaitList), f.pointer(unsafe.Pointer(eventWaitList)), f.pointer(unsafe.Pointer(event)))
}

// EnqueueCopyImage calls clEnqueueCopyImage (OpenCL 1.0).
func EnqueueCopyImage(commandQueue CommandQueue, srcImage Mem, dstImage Mem, srcOrigin *uintptr, dstOrigin *uintptr, region *uintptr, numEventsInWaitList uint32, eventWaitList *Event, event *Event) error {
	f := newFrame()
	return f.status(library.entry(86), uintptr(commandQueue), uintptr(srcImage), uintptr(dstImage), f.pointer(unsafe.Pointer(srcOrigin)), f.pointer(unsafe.Pointer(dstOrigin)), f.pointer(unsafe.Pointer(region)), uintptr(numEventsInWaitList), f.pointer(unsafe.Pointer(eventWaitList)), f.pointer(unsafe.Pointer(event)))
}

// EnqueueCopyImageToBuffer calls clEnqueueCopyImageToBuffer (OpenCL 1.0).
func EnqueueCopyImageToBuffer(commandQueue CommandQueue, srcImage Mem, dstBuffer Mem, srcOrigin *uintptr, region *uintptr, dstOffset uintptr, numEventsInWaitList uint32, eventWaitList *Event, event *Event) error {
	f := newFrame()
	return f.status(library.entry(87), uintptr(commandQueue), uintptr(srcImage), uintptr(dstBuffer), f.pointer(unsafe.Pointer(srcOrigin)), f.pointer(unsafe.Pointer(region)), dstOffset, uintptr(numEventsInWaitList), f.pointer(unsafe.Pointer(eventWaitList)), f.pointer(unsafe.Pointer(event)))
}

// EnqueueCopyBufferToImage calls clEnqueueCopyBufferToImage (OpenCL 1.0).
func EnqueueCopyBufferToImage(commandQueue CommandQueue, srcBuffer Mem, dstImage Mem, srcOffset uintptr, dstOrigin *uintptr, region *uintptr, numEventsInWaitList uint32, eventWaitList *Event, event *Event) error {
	f := newFrame()
	return f.status(library.entry(88), uintptr(commandQueue), uintptr(srcBuffer), uintptr(dstImage), srcOffset, f.pointer(unsafe.Pointer(dstOrigin)), f.pointer(unsafe.Pointer(region)), uintptr(numEventsInWaitList), f.pointer(unsafe.Pointer(eventWaitList)), f.pointer(unsafe.Pointer(event)))
}

// EnqueueMapBuffer calls clEnqueueMapBuffer (OpenCL 1.0).
func EnqueueMapBuffer(commandQueue CommandQueue, buffer Mem, blockingMap uint32, mapFlags uint64, offset uintptr, size uintptr, numEventsInWaitList uint32, eventWaitList *Event, event *Event) (unsafe.Pointer, error) {
	f := newFrame()
	r, err := f.create(library.entry(89), uintptr(commandQueue), uintptr(buffer), uintptr(blockingMap), uintptr(mapFlags), offset, size, uintptr(numEventsInWaitList), f.pointer(unsafe.Pointer(eventWaitList)), f.pointer(unsafe.Pointer(event)))
	return address(r), err
}

// EnqueueMapImage calls clEnqueueMapImage (OpenCL 1.0).
func EnqueueMapImage(commandQueue CommandQueue, image Mem, blockingMap uint32, mapFlags uint64, origin *uintptr, region *uintptr, imageRowPitch *uintptr, imageSlicePitch *uintptr, numEventsInWaitList uint32, eventWaitList *Event, event *Event) (unsafe.Pointer, error) {
	f := newFrame()
	r, err := f.create(library.entry(90), uintptr(commandQueue), uintptr(image), uintptr(blockingMap), uintptr(mapFlags), f.pointer(unsafe.Pointer(origin)), f.pointer(unsafe.Pointer(region)), f.pointer(unsafe.Pointer(imageRowPitch)), f.pointer(unsafe.Pointer(imageSlicePitch)), uintptr(numEventsInWaitList), f.pointer(unsafe.Pointer(eventWaitList)), f.pointer(unsafe.Pointer(event)))
	return address(r), err
}

// EnqueueUnmapMemObject calls clEnqueueUnmapMemObject (OpenCL 1.0).
func EnqueueUnmapMemObject(commandQueue CommandQueue, memobj Mem, mappedPtr unsafe.Pointer, numEventsInWaitList uint32, eventWaitList *Event, event *Event) error {
	f := newFrame()
	return f.status(library.entry(91), uintptr(commandQueue), uintptr(memobj), f.pointer(mappedPtr), uintptr(numEventsInWaitList), f.pointer(unsafe.Pointer(eventWaitList)), f.pointer(unsafe.Pointer(event)))
}

// EnqueueMigrateMemObjects calls clEnqueueMigrateMemObjects (OpenCL 1.2).
func EnqueueMigrateMemObjects(commandQueue CommandQueue, numMemObjects uint32, memObjects *Mem, flags uint64, numEventsInWaitList uint32, eventWaitList *Event, event *Event) error {
	f := newFrame()
	return f.status(library.entry(92), uintptr(commandQueue), uintptr(numMemObjects), f.pointer(unsafe.Pointer(memObjects)), uintptr(flags), uintptr(numEventsInWaitList), f.pointer(unsafe.Pointer(eventWaitList)), f.pointer(unsafe.Pointer(event)))
}

// EnqueueNDRangeKernel calls clEnqueueNDRangeKernel (OpenCL 1.0).
func EnqueueNDRangeKernel(commandQueue CommandQueue, kernel Kernel, workDim uint32, globalWorkOffset *uintptr, globalWorkSize *uintptr, localWorkSize *uintptr, numEventsInWaitList uint32, eventWaitList *Event, event *Event) error {
	f := newFrame()
	return f.status(library.entry(93), uintptr(commandQueue), uintptr(kernel), uintptr(workDim), f.pointer(unsafe.Pointer(globalWorkOffset)), f.pointer(unsafe.Pointer(globalWorkSize)), f.pointer(unsafe.Pointer(localWorkSize)), uintptr(numEventsInWaitList), f.pointer(unsafe.Pointer(eventWaitList)), f.pointer(unsafe.Pointer(event)))
}

// EnqueueNativeKernel calls clEnqueueNativeKernel (OpenCL 1.0).
func EnqueueNativeKernel(commandQueue CommandQueue, userFunc uintptr, args unsafe.Pointer, cbArgs uintptr, numMemObjects uint32, memList *Mem, argsMemLoc *unsafe.Pointer, numEventsInWaitList uint32, eventWaitList *Event, event *Event) error {
	f := newFrame()
	return f.status(library.entry(94), uintptr(commandQueue), userFunc, f.pointer(args), cbArgs, uintptr(numMemObjects), f.pointer(unsafe.Pointer(memList)), f.pointer(unsafe.Pointer(argsMemLoc)), uintptr(numEventsInWaitList), f.pointer(unsafe.Pointer(eventWaitList)), f.pointer(unsafe.Pointer(event)))
}

// EnqueueMarkerWithWaitList calls clEnqueueMarkerWithWaitList (OpenCL 1.2).
func EnqueueMarkerWithWaitList(commandQueue CommandQueue, numEventsInWaitList uint32, eventWaitList *Event, event *Event) error {
	f := newFrame()
	return f.status(library.entry(95), uintptr(commandQueue), uintptr(numEventsInWaitList), f.pointer(unsafe.Pointer(eventWaitList)), f.pointer(unsafe.Pointer(event)))
}

// EnqueueBarrierWithWaitList calls clEnqueueBarrierWithWaitList (OpenCL 1.2).
func EnqueueBarrierWithWaitList(commandQueue CommandQueue, numEventsInWaitList uint32, eventWaitList *Event, event *Event) error {
	f := newFrame()
	return f.status(library.entry(96), uintptr(commandQueue), uintptr(numEventsInWaitList), f.pointer(unsafe.Pointer(eventWaitList)), f.pointer(unsafe.Pointer(event)))
}

// EnqueueSVMFree calls clEnqueueSVMFree (OpenCL 2.0).
func EnqueueSVMFree(commandQueue CommandQueue, numSVMPointers uint32, svmPointers *unsafe.Pointer, pfnFreeFunc uintptr, userData uintptr, numEventsInWaitList uint32, eventWaitList *Event, event *Event) error {
	f := newFrame()
	return f.status(library.entry(97), uintptr(commandQueue), uintptr(numSVMPointers), f.pointer(unsafe.Pointer(svmPointers)), pfnFreeFunc, userData, uintptr(numEventsInWaitList), f.pointer(unsafe.Pointer(eventWaitList)), f.pointer(unsafe.Pointer(event)))
}

// EnqueueSVMMemcpy calls clEnqueueSVMMemcpy (OpenCL 2.0).
func EnqueueSVMMemcpy(commandQueue CommandQueue, blockingCopy uint32, dstPtr unsafe.Pointer, srcPtr unsafe.Pointer, size uintptr, numEventsInWaitList uint32, eventWaitList *Event, event *Event) error {
	f := newFrame()
	return f.status(library.entry(98), uintptr(commandQueue), uintptr(blockingCopy), f.pointer(dstPtr), f.pointer(srcPtr), size, uintptr(numEventsInWaitList), f.pointer(unsafe.Pointer(eventWaitList)), f.pointer(unsafe.Pointer(event)))
}

// EnqueueSVMMemFill calls clEnqueueSVMMemFill (OpenCL 2.0).
func EnqueueSVMMemFill(commandQueue CommandQueue, svmPtr unsafe.Pointer, pattern unsafe.Pointer, patternSize uintptr, size uintptr, numEventsInWaitList uint32, eventWaitList *Event, event *Event) error {
	f := newFrame()
	return f.status(library.entry(99), uintptr(commandQueue), f.pointer(svmPtr), f.pointer(pattern), patternSize, size, uintptr(numEventsInWaitList), f.pointer(unsafe.Pointer(eventWaitList)), f.pointer(unsafe.Pointer(event)))
}

// EnqueueSVMMap calls clEnqueueSVMMap (OpenCL 2.0).
func EnqueueSVMMap(commandQueue CommandQueue, blockingMap uint32, flags uint64, svmPtr unsafe.Pointer, size uintptr, numEventsInWaitList uint32, eventWaitList *Event, event *Event) error {
	f := newFrame()
	return f.status(library.entry(100), uintptr(commandQueue), uintptr(blockingMap), uintptr(flags), f.pointer(svmPtr), size, uintptr(numEventsInWaitList), f.pointer(unsafe.Pointer(eventWaitList)), f.pointer(unsafe.Pointer(event)))
}

// EnqueueSVMUnmap calls clEnqueueSVMUnmap (OpenCL 2.0).
func EnqueueSVMUnmap(commandQueue CommandQueue, svmPtr unsafe.Pointer, numEventsInWaitList uint32, eventWaitList *Event, event *Event) error {
	f := newFrame()
	return f.status(library.entry(101), uintptr(commandQueue), f.pointer(svmPtr), uintptr(numEventsInWaitList), f.pointer(unsafe.Pointer(eventWaitList)), f.pointer(unsafe.Pointer(event)))
}

// EnqueueSVMMigrateMem calls clEnqueueSVMMigrateMem (OpenCL 2.1).
func EnqueueSVMMigrateMem(commandQueue CommandQueue, numSVMPointers uint32, svmPointers *unsafe.Pointer, sizes *uintptr, flags uint64, numEventsInWaitList uint32, eventWaitList *Event, event *Event) error {
	f := newFrame()
	return f.status(library.entry(102), uintptr(commandQueue), uintptr(numSVMPointers), f.pointer(unsafe.Pointer(svmPointers)), f.pointer(unsafe.Pointer(sizes)), uintptr(flags), uintptr(numEventsInWaitList), f.pointer(unsafe.Pointer(eventWaitList)), f.pointer(unsafe.Pointer(event)))
}

// GetExtensionFunctionAddressForPlatform calls clGetExtensionFunctionAddressForPlatform (OpenCL 1.2).
func GetExtensionFunctionAddressForPlatform(platform PlatformID, funcName *byte) (unsafe.Pointer, error) {
	f := newFrame()
	r, err := f.value(library.entry(103), uintptr(platform), f.pointer(unsafe.Pointer(funcName)))
	return address(r), err
}

// SetCommandQueueProperty calls clSetCommandQueueProperty (OpenCL 1.0).
func SetCommandQueueProperty(commandQueue CommandQueue, properties uint64, enable uint32, oldProperties *uint64) error {
	f := newFrame()
	return f.status(library.entry(104), uintptr(commandQueue), uintptr(properties), uintptr(enable), f.pointer(unsafe.Pointer(oldProperties)))
}

// CreateImage2D calls clCreateImage2D (OpenCL 1.0).
func CreateImage2D(context Context, flags uint64, imageFormat *ImageFormat, imageWidth uintptr, imageHeight uintptr, imageRowPitch uintptr, hostPtr unsafe.Pointer) (Mem, error) {
	f := newFrame()
	r, err := f.create(library.entry(105), uintptr(context), uintptr(flags), f.pointer(unsafe.Pointer(imageFormat)), imageWidth, imageHeight, imageRowPitch, f.pointer(hostPtr))
	return Mem(r), err
}

// CreateImage3D calls clCreateImage3D (OpenCL 1.0).
func CreateImage3D(context Context, flags uint64, imageFormat *ImageFormat, imageWidth uintptr, imageHeight uintptr, imageDepth uintptr, imageRowPitch uintptr, imageSlicePitch uintptr, hostPtr unsafe.Pointer) (Mem, error) {
	f := newFrame()
	r, err := f.create(library.entry(106), uintptr(context), uintptr(flags), f.pointer(unsafe.Pointer(imageFormat)), imageWidth, imageHeight, imageDepth, imageRowPitch, imageSlicePitch, f.pointer(hostPtr))
	return Mem(r), err
}

// EnqueueMarker calls clEnqueueMarker (OpenCL 1.0).
func EnqueueMarker(commandQueue CommandQueue, event *Event) error {
	f := newFrame()
	return f.status(library.entry(107), uintptr(commandQueue), f.pointer(unsafe.Pointer(event)))
}

// EnqueueWaitForEvents calls clEnqueueWaitForEvents (OpenCL 1.0).
func EnqueueWaitForEvents(commandQueue CommandQueue, numEvents uint32, eventList *Event) error {
	f := newFrame()
	return f.status(library.entry(108), uintptr(commandQueue), uintptr(numEvents), f.pointer(unsafe.Pointer(eventList)))
}

// EnqueueBarrier calls clEnqueueBarrier (OpenCL 1.0).
func EnqueueBarrier(commandQueue CommandQueue) error {
	f := newFrame()
	return f.status(library.entry(109), uintptr(commandQueue))
}

// UnloadCompiler calls clUnloadCompiler (OpenCL 1.0).
func UnloadCompiler() error {
	f := newFrame()
	return f.status(library.entry(110))
}

// GetExtensionFunctionAddress calls clGetExtensionFunctionAddress (OpenCL 1.0).
func GetExtensionFunctionAddress(funcName *byte) (unsafe.Pointer, error) {
	f := newFrame()
	r, err := f.value(library.entry(111), f.pointer(unsafe.Pointer(funcName)))
	return address(r), err
}

// CreateCommandQueue calls clCreateCommandQueue (OpenCL 1.0).
func CreateCommandQueue(context Context, device DeviceID, properties uint64) (CommandQueue, error) {
	f := newFrame()
	r, err := f.create(library.entry(112), uintptr(context), uintptr(device), uintptr(properties))
	return CommandQueue(r), err
}

// CreateSampler calls clCreateSampler (OpenCL 1.0).
func CreateSampler(context Context, normalizedCoords uint32, addressingMode uint32, filterMode uint32) (Sampler, error) {
	f := newFrame()
	r, err := f.create(library.entry(113), uintptr(context), uintptr(normalizedCoords), uintptr(addressingMode), uintptr(filterMode))
	return Sampler(r), err
}

// EnqueueTask calls clEnqueueTask (OpenCL 1.0).
func EnqueueTask(commandQueue CommandQueue, kernel Kernel, numEventsInWaitList uint32, eventWaitList *Event, event *Event) error {
	f := newFrame()
	return f.status(library.entry(114), uintptr(commandQueue), uintptr(kernel), uintptr(numEventsInWaitList), f.pointer(unsafe.Pointer(eventWaitList)), f.pointer(unsafe.Pointer(event)))
}
