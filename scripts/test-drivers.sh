#!/usr/bin/env bash
# Runs the suite on the drivers named, one at a time. With no name it runs on all of
# them, and also fails if a test ran on none.
. "$(dirname "$0")/lib.sh"

need_debian make clinfo opencl-c-headers gcc libc6-dev libopenblas0-pthread
everywhere=(-unrunnable scripts/unrunnable.txt)
[ $# = 0 ] || drivers=("$@") everywhere=()

# Once is enough for the other packages: their tests need no device, or are of a benchmark's tables or a disguise.
with_device=$(go list -f '{{.ImportPath}} {{.TestImports}} {{.XTestImports}}' work |
	awk '/\/cltest|\/internal\/check/ && $1 !~ /(\/listing|bench|\/disguise)$/ { print $1 }')

mkdir -p "$cache/results"
status=0 results=() flags="-json -vet=off -ldflags=-w"
for driver in "${drivers[@]}"; do
	scripts/with-driver.sh "$driver" true
	suite=(go test $flags -short) start=$SECONDS
	case $driver in
	pocl-3.1) suite=(make -s --no-print-directory test "TESTFLAGS=$flags") ;;
	# It computes nothing, and the other examples check what they compute.
	intel-gpu) suite+=($(grep -v ^examples/ <<<"$with_device")) ;;
	small-gpu-*) suite+=(./gemm ./algo ./internal/disguise) ;;
	*) suite+=($with_device) ;;
	esac
	results+=("$cache/results/$driver.json")
	scripts/with-driver.sh "$driver" "${suite[@]}" >"${results[-1]}" || status=1
	echo "$driver took $((SECONDS - start)) s"
done
go run ./internal/testreport "${everywhere[@]}" "${results[@]}"
exit $status
