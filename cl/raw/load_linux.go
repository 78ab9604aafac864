package raw

// The bare .so comes only with development packages.
var systemLibraries = []string{"libOpenCL.so.1", "libOpenCL.so"}

const libraryAdvice = "an ICD loader and a driver (on Debian or Ubuntu: apt install ocl-icd-libopencl1 pocl-opencl-icd)"
