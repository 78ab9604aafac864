#!/usr/bin/env bash
# Compiles gemm's and algo's kernels for GPUs of AMD's and Intel's. Its arguments are flags
# of internal/gpucompile, and TARGETS picks some of the GPUs:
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
go build -o "$bin" ./internal/gpucompile

export POCL_EXTRA_BUILD_FLAGS=-cl-opt-disable # nothing that PoCL builds here is run
# Two at a time, since each spends seconds on one core before it compiles.
PATH=$bin:$PATH scripts/with-driver.sh pocl-3.1 xargs -n 1 -P 2 gpucompile "$@" \
	<<<"${TARGETS:-dg2 gfx906 gfx90a gfx1030 gfx1100 tgllp}"
