#!/usr/bin/env bash
# Compiles gemm's and algo's kernels for GPUs of AMD's and Intel's, with their makers' compilers
# and Mesa's. Its arguments are flags
# of internal/cmd/gpucompile, and TARGETS picks some of the GPUs:
#
#	TARGETS="gfx1100 dg2" scripts/test-compilers.sh -all
. "$(dirname "$0")/lib.sh"

need_conda amd-gpu clang-19=19.1.7 rocm-device-libs=6.4.3
need_debian libedit2 libffi8 libxml2 libz3-4
unpack_debian ocloc intel-opencl-icd libigc1 libigdfcl1 libigdgmm12 libopencl-clang14 libclang-cpp14 libllvm14 libllvmspirvlib14

# Each compiler's libraries are for it alone.
bin=$cache/compilers
mkdir -p "$bin"
printf '#!/bin/sh\nexec "%s/bin/clang-19" "--rocm-device-lib-path=%s/lib/amdgcn/bitcode" "$@"\n' "$cache/amd-gpu"{,} >"$bin/clang"
printf '#!/bin/sh\nLD_LIBRARY_PATH="%s/lib/x86_64-linux-gnu" exec "%s/bin/ocloc" "$@"\n' "$cache/ocloc/usr"{,} >"$bin/ocloc"
chmod +x "$bin"/{clang,ocloc}
go build -o "$bin" ./internal/cmd/gpucompile

# on_driver DRIVER TARGET is for a target whose compiler is the driver itself.
on_driver() { AMDGPU_GPU_ID=$2 $limit scripts/with-driver.sh "$1" "$bin/gpucompile" "${flags[@]}" "$2"; }

flags=("$@") disguised=() status=0
for target in ${TARGETS:-dg2 gfx906 gfx90a gfx1030 gfx1100 tgllp navi31 vega10 intel-gpu}; do
	case $target in
	navi31 | vega10) try_moving radeonsi on_driver radeonsi "$target" || status=1 ;;
	intel-gpu) try_moving intel-gpu on_driver intel-gpu "$target" || status=1 ;;
	*) disguised+=("$target") ;;
	esac
done

export POCL_EXTRA_BUILD_FLAGS=-cl-opt-disable # nothing that PoCL builds here is run
# Two at a time, since each spends seconds on one core before it compiles.
PATH=$bin:$PATH scripts/with-driver.sh pocl-3.1 xargs -r -n 1 -P 2 gpucompile "$@" <<<"${disguised[*]}"
exit $status
