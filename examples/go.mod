module examples

go 1.25.0

require (
	github.com/ebitengine/purego v0.11.3
	github.com/opencl/opencl v0.0.0
)

require gonum.org/v1/gonum v0.17.0

require (
	github.com/remyoudompheng/bigfft v0.0.0-20230129092748-24d4a6f8daec // indirect
	github.com/opencl/opencl/cmd/clgen v0.0.0 // indirect
	modernc.org/cc/v4 v4.36.0 // indirect
	modernc.org/mathutil v1.7.1 // indirect
	modernc.org/opt v0.2.0 // indirect
	modernc.org/sortutil v1.2.1 // indirect
	modernc.org/strutil v1.2.1 // indirect
	modernc.org/token v1.1.0 // indirect
)

replace github.com/opencl/opencl => ../

replace github.com/opencl/opencl/cmd/clgen => ../cmd/clgen

tool github.com/opencl/opencl/cmd/clgen
