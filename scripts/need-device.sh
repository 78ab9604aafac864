#!/usr/bin/env bash
# Installs Debian's PoCL if the machine has no OpenCL device, and otherwise does nothing.
. "$(dirname "$0")/lib.sh"

has_device() {
	local list
	list=$(go run ./cmd/clinfo -l 2>&1) || true
	case $list in
	*"Device "[0-9]*) return 0 ;;
	*"no OpenCL device"* | *"no OpenCL library"*) reason=$list ;;
	*) fail "$list" ;;
	esac
	return 1
}

has_device && exit
for setting in OPENCL_LIBRARY OCL_ICD_VENDORS; do
	[ -z "${!setting:-}" ] || fail "with $setting=${!setting}: $reason"
done
echo "No OpenCL device is present, so PoCL, which runs on the CPU, will be installed."
need_debian pocl-opencl-icd ocl-icd-libopencl1 libc6-dev
has_device || fail "$reason"
