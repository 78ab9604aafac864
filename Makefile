# docs/architecture.md describes the targets.
export CGO_ENABLED = 0

.PHONY: run test device test-drivers test-race test-module test-windows test-arm64 test-remote test-corpus \
	cross lint soak generate listings

run: device
	go run examples/saxpy
	go run examples/gemm

test: device
	OPENCL_REQUIRE_DEVICE=1 go test -count=1 work

device:
	@scripts/need-device.sh

test-drivers test-module test-windows test-arm64 test-remote test-corpus lint:
	scripts/$@.sh

test-race: export OPENCL_REQUIRE_DEVICE = 1
test-race: device
	CGO_ENABLED=1 go test -count=1 -short -race ./...
	go test -count=1 -short -gcflags=github.com/...=-d=checkptr ./cl/... ./internal/proof

# Nothing that is compiled here runs, so the optimiser would only cost time.
cross: export GOFLAGS += '-gcflags=all=-N -l -dwarf=false'
cross:
	set -e; for target in linux/arm64 darwin/amd64 darwin/arm64 windows/amd64; do \
		echo $$target; GOOS=$${target%/*} GOARCH=$${target#*/} go vet ./...; done
	GOOS=windows go vet ./examples/... ./cmd/clgen/...
	GOOS=darwin GOARCH=arm64 go vet ./examples/...

soak: device
	go test ./internal/proof -run '^$$' -bench Soak -benchtime 1000000x -timeout 1h

generate:
	$(if $(REGISTRY),,$(error set REGISTRY to the path of cl.xml, from KhronosGroup/OpenCL-Docs))
	go run ./internal/generate/genraw "$(REGISTRY)"
	go run ./internal/generate/geninfo "$(REGISTRY)"

listings:
	go test ./internal/listing -run '^(TestAPI|TestFunctionTable)$$' -update
