package raw

var systemLibraries = []string{"/System/Library/Frameworks/OpenCL.framework/OpenCL"}

const libraryAdvice = "an ICD loader and a driver (brew install pocl)"
