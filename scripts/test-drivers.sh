#!/usr/bin/env bash
# Runs the suite on five drivers, one at a time, and fails if a test ran on none.
. "$(dirname "$0")/lib.sh"

need_debian pocl-opencl-icd ocl-icd-libopencl1 mesa-opencl-icd oclgrind \
	clinfo opencl-c-headers gcc libc6-dev libopenblas0-pthread
need_conda pocl-7.1 pocl=7.1
need_conda intel intel-opencl-rt

# Each driver gets a vendors folder that hides the others. Mesa's has Clover too, a
# platform without devices.
vendors() { echo "$cache/$1/etc/OpenCL/vendors"; }
mkdir -p "$(vendors pocl-3.1)" "$(vendors rusticl)" "$(vendors oclgrind)" "$cache/results"
cp /etc/OpenCL/vendors/pocl.icd "$(vendors pocl-3.1)"
cp /etc/OpenCL/vendors/{mesa,rusticl}.icd "$(vendors rusticl)"
dpkg -L oclgrind | grep liboclgrind-rt-icd.so >"$(vendors oclgrind)/oclgrind.icd"

unset OCL_ICD_FILENAMES OPENCL_DEVICE OPENCL_LIBRARY
export OPENCL_REQUIRE_DEVICE=1 RUSTICL_ENABLE=llvmpipe
status=0 results=()
for driver in pocl-3.1 pocl-7.1 intel rusticl oclgrind; do
	short=-short start=$SECONDS
	[ $driver != pocl-3.1 ] || short=
	results+=("$cache/results/$driver.json")
	OCL_ICD_VENDORS=$(vendors $driver) go test -count=1 -json $short work >"${results[-1]}" || status=1
	echo "$driver took $((SECONDS - start)) s"
done
go run ./internal/testreport scripts/unrunnable.txt "${results[@]}"
exit $status
