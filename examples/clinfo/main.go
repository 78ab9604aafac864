// Clinfo is cmd/clinfo by another path. It lists every OpenCL platform and device.
//
//	go run examples/clinfo [-l | -json]
package main

import "github.com/opencl/opencl/cmd/clinfo/clinfo"

func main() { clinfo.Main() }
