#!/usr/bin/env bash
# Runs the linux/arm64 build under qemu-user, against a library that checks the
# 14-argument calls and the callbacks.
. "$(dirname "$0")/lib.sh"

need_debian qemu-user gcc-aarch64-linux-gnu libc6-dev-arm64-cross
mkdir -p "$cache/arm64"
export OPENCL_TEST_ABI_LIBRARY=$cache/arm64/abi.so
aarch64-linux-gnu-gcc -O2 -shared -fPIC -pthread -o "$OPENCL_TEST_ABI_LIBRARY" cl/raw/testdata/abi.c
GOARCH=arm64 go test -count=1 -v -exec 'qemu-aarch64 -L /usr/aarch64-linux-gnu' -run '^TestABI$' ./cl/raw
