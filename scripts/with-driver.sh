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
	pocl-3.1 | small-gpu-256 | small-gpu-64 | apple | lazy) # the tests disguise it: see internal/testutil/disguise
		need_debian pocl-opencl-icd
		register pocl "$(cat /etc/OpenCL/vendors/pocl.icd)"
		;;
	pocl-5.0 | pocl-6.0 | pocl-7.1) need_conda "$driver" "${driver/-/=}" ;;
	intel) need_conda intel intel-opencl-rt=2026.2 ;;
	mesa-25) unpack_later_debian mesa-25 trixie mesa-opencl-icd ;;
	mesa-26 | radeonsi) unpack_later_debian mesa-26 trixie-backports mesa-opencl-icd mesa-drm-shim ;;
	intel-gpu) unpack_later_debian intel-gpu sid intel-opencl-icd ;;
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

# over_later_debian NAME [FLAG...] has the command see the libraries of $cache/debian/NAME on top of
# the machine's, since such a driver needs its own C library. All else, the go command and the C
# compiler included, stays where it is. The flags are for unshare.
wrapper=()
over_later_debian() {
	local prefix=$cache/debian/$1
	need_debian mount
	export OCL_ICD_VENDORS=$prefix/etc/OpenCL/vendors
	wrapper=(unshare --mount "${@:2}")
	[ "$(id -u)" = 0 ] || wrapper+=(--map-root-user)
	# The path is relative because a comma or a colon in it would end it.
	wrapper+=(sh -ec '(cd "$0" && mount -t overlay -o ro,lowerdir=usr/lib:/usr/lib overlay /usr/lib); exec "$@"' "$prefix")
	"${wrapper[@]}" true || fail "cannot make the namespaces and the overlay mount that $driver needs"
}

case $driver in
small-gpu-* | apple | lazy) export POCL_WORK_GROUP_METHOD=loops ;; # to vectorise a GPU's kernels takes longer than it saves
mesa-25 | mesa-26)
	over_later_debian "$driver"
	export RUSTICL_ENABLE=llvmpipe
	;;
radeonsi)
	# The shim stands in for the kernel's driver, and drops every command. Before RDNA 3, which
	# navi31 is, radeonsi has a race that docs/drivers.md describes.
	over_later_debian mesa-26
	wrapper+=(env RUSTICL_ENABLE=radeonsi "AMDGPU_GPU_ID=${AMDGPU_GPU_ID:-navi31}" LD_PRELOAD=libamdgpu_noop_drm_shim.so)
	;;
intel-gpu)
	# With no GPU, the driver writes its commands to a file, so nothing is computed.
	# Receivers other than 1 connect to a simulator, so it also gets no network.
	go list -deps -test work >/dev/null # fetches the modules while there is one
	over_later_debian intel-gpu --net
	wrapper+=(env NEOReadDebugKeys=1 SetCommandStreamReceiver=1 ProductFamilyOverride=tgllp HardwareInfoOverride=1x6x16
		UseAubStream=0 AUBDumpCaptureFileName=/dev/null NEO_CACHE_PERSISTENT=0)
	;;
esac
cd "$here"
exec "${wrapper[@]}" "$@"
