module github.com/opencl/opencl/cmd/clprof

go 1.25.0

require github.com/google/pprof v0.0.0-20260830191439-4932ad3515ea
