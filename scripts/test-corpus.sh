#!/usr/bin/env bash
# Runs the tests that take real kernels, those of Debian's darktable and hashcat-data, on
# the default device. The packages are unpacked, not installed.
. "$(dirname "$0")/lib.sh"

unpack_debian corpus/darktable darktable
unpack_debian corpus/hashcat-data hashcat-data
OPENCL_TEST_CORPUS=$cache/corpus OPENCL_REQUIRE_DEVICE=1 go test -count=1 -timeout 2h -run Corpus work
