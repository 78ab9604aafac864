// Clinfo lists every OpenCL platform and device, with every query that it answers.
//
//	go install github.com/opencl/opencl/cmd/clinfo@latest
//
//	clinfo        # everything, readable
//	clinfo -l     # a line for each device, the default marked
//	clinfo -json  # an array of platforms, each with its "devices"
package main

import "github.com/opencl/opencl/cmd/clinfo/clinfo"

func main() { clinfo.Main() }
