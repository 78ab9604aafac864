module examples

go 1.25.0

require (
	github.com/ebitengine/purego v0.11.3
	github.com/opencl/opencl v0.0.0
)

require gonum.org/v1/gonum v0.17.0

replace github.com/opencl/opencl => ../
