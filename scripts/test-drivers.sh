#!/usr/bin/env bash
# Runs the suite on the drivers named, one at a time. With no name it runs on all of
# them, and also fails if a test ran on none.
. "$(dirname "$0")/lib.sh"

need_debian clinfo opencl-c-headers gcc libc6-dev libopenblas0-pthread
everywhere=(-unrunnable scripts/unrunnable.txt)
[ $# = 0 ] || drivers=("$@") everywhere=()

mkdir -p "$cache/results"
status=0 results=()
for driver in "${drivers[@]}"; do
	scripts/with-driver.sh "$driver" true
	short=-short packages=(work) start=$SECONDS
	[ "$driver" != pocl-3.1 ] || short=
	# It computes nothing, and the other examples check what they compute.
	[ "$driver" != intel-gpu ] || packages=(./... ./examples/clinfo)
	results+=("$cache/results/$driver.json")
	scripts/with-driver.sh "$driver" go test -count=1 -json $short "${packages[@]}" >"${results[-1]}" || status=1
	echo "$driver took $((SECONDS - start)) s"
done
go run ./internal/testreport "${everywhere[@]}" "${results[@]}"
exit $status
