#!/usr/bin/env bash
# Runs a command with one OpenCL driver alone in sight, which it installs if need be:
#
#	scripts/with-driver.sh oclgrind go test -short ./cl/memory
here=$PWD
. "$(dirname "$0")/lib.sh"

[ $# -ge 2 ] || fail "give a driver and a command; the drivers are: ${drivers[*]}"
driver=$1
shift
vendors=$cache/$driver/etc/OpenCL/vendors

# register NAME LIBRARY lists a library in the driver's own vendors folder.
register() {
	mkdir -p "$vendors"
	[ "$(cat "$vendors/$1.icd" 2>/dev/null)" = "$2" ] || echo "$2" >"$vendors/$1.icd"
}

install() {
	need_debian ocl-icd-libopencl1 libc6-dev
	case $driver in
	pocl-3.1 | small-gpu-256 | small-gpu-64) # the tests disguise it: see internal/disguise
		need_debian pocl-opencl-icd
		register pocl "$(cat /etc/OpenCL/vendors/pocl.icd)"
		;;
	pocl-5.0 | pocl-6.0 | pocl-7.1) need_conda "$driver" "${driver/-/=}" ;;
	intel) need_conda intel intel-opencl-rt=2026.2 ;;
	intel-gpu)
		need_debian libedit2 libffi8 libxml2 libz3-4
		unpack_debian intel-gpu intel-opencl-icd libigc1 libigdfcl1 libigdgmm12 \
			libopencl-clang14 libclang-cpp14 libllvm14 libllvmspirvlib14
		register intel "$(find "$cache/intel-gpu/usr" -name libigdrcl.so)"
		;;
	rusticl)
		need_debian mesa-opencl-icd
		register rusticl "$(cat /etc/OpenCL/vendors/rusticl.icd)"
		register mesa "$(cat /etc/OpenCL/vendors/mesa.icd)" # Clover, a platform without devices
		;;
	oclgrind)
		need_debian oclgrind
		register oclgrind "$(dpkg -L oclgrind | grep liboclgrind-rt-icd.so)"
		;;
	*) fail "$driver is not one of: ${drivers[*]}" ;;
	esac
}
install >&2

unset OCL_ICD_FILENAMES OPENCL_DEVICE OPENCL_LIBRARY
export OCL_ICD_VENDORS=$vendors OPENCL_REQUIRE_DEVICE=1 OPENCL_TEST_DRIVER=$driver
export GOFLAGS="${GOFLAGS:-} -count=1" # go test would take one driver's result for another's
case $driver in
rusticl) export RUSTICL_ENABLE=llvmpipe ;;
small-gpu-*) export POCL_WORK_GROUP_METHOD=loops ;; # to vectorise a GPU's kernels takes longer than it saves
intel-gpu)
	# With no GPU, the driver writes its commands to a file, so nothing is computed.
	# Receivers other than 1 connect to a simulator, so it also gets no network.
	isolate=(unshare --net)
	[ "$(id -u)" = 0 ] || isolate+=(--map-root-user)
	"${isolate[@]}" true || fail "cannot make a network namespace, and will not start $driver without one"
	go list -deps -test work >/dev/null # fetches the modules while there is a network
	set -- "${isolate[@]}" env "PATH=$PATH:$cache/intel-gpu/usr/bin" "LD_LIBRARY_PATH=$cache/intel-gpu/usr/lib/x86_64-linux-gnu" \
		NEOReadDebugKeys=1 SetCommandStreamReceiver=1 ProductFamilyOverride=tgllp UseAubStream=0 \
		AUBDumpCaptureFileName=/dev/null "$@"
	;;
esac
cd "$here"
exec "$@"
