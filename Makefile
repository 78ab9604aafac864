# CONTRIBUTING.md describes the targets.
export CGO_ENABLED = 0

.PHONY: run test device test-drivers test-compilers test-small-gpus test-checked test-race test-module test-windows test-arm64 \
	test-remote test-corpus cross lint soak generate listings speed-docs

run: device
	go run examples/saxpy
	go run examples/gemm

# test-drivers runs this without -short.
TESTFLAGS ?= -short -vet=off -ldflags=-w
test: device
	OPENCL_REQUIRE_DEVICE=1 go test -count=1 $(TESTFLAGS) work

device:
	@scripts/need-device.sh

test-drivers test-compilers test-module test-windows test-arm64 test-remote test-corpus lint:
	scripts/$@.sh

# test-drivers runs these with -short.
test-small-gpus:
	scripts/with-driver.sh small-gpu-256 go test -timeout 30m ./gemm ./algo
	scripts/with-driver.sh small-gpu-64 go test -timeout 30m ./gemm ./algo

test-checked: device
	OPENCL_REQUIRE_DEVICE=1 OPENCL_CHECK=1 go test -count=1 -short -vet=off -ldflags=-w \
		$$(go list ./... ./examples/... | grep -v -e /published -e /internal/cmd/ -e 'bench$$')

# The race detector turns on checkptr too. Only tests that start goroutines gain from it in gemm and algo.
test-race: export OPENCL_REQUIRE_DEVICE = 1
test-race: export CGO_ENABLED = 1
test-race: device
	go test -count=1 -short -vet=off -ldflags=-w -race -skip '^Test(Misuse|EveryFailureInTurn|Members)$$' \
		$$(go list ./cl/... | grep -v /include) ./internal/compute ./internal/integration/safety
	go test -count=1 -short -vet=off -ldflags=-w -race -run 'AtOnce|Beside|Concurren|Goroutines|Event|Slices' ./gemm ./algo

# Nothing that is compiled here runs, so the optimiser would only cost time.
cross: export GOFLAGS += '-gcflags=all=-N -l -dwarf=false'
cross:
	GOOS=windows GOARCH=amd64 go vet work
	GOOS=darwin GOARCH=arm64 go vet ./... ./examples/...
	GOOS=darwin GOARCH=amd64 go build ./...
	GOOS=linux GOARCH=arm64 go build ./...

soak: device
	go test ./internal/integration/safety -run '^$$' -bench Soak -benchtime 1000000x -timeout 1h

generate:
	$(if $(REGISTRY),,$(error set REGISTRY to the path of cl.xml, from KhronosGroup/OpenCL-Docs))
	go run ./internal/cmd/genraw "$(REGISTRY)"
	go run ./internal/cmd/geninfo "$(REGISTRY)"

listings:
	go test ./internal/integration/published -run '^(TestAPI|TestFunctionTable)$$' -update

speed-docs:
	go run ./internal/cmd/speeddocs $(RUNS)
