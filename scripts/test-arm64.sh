#!/usr/bin/env bash
# Runs the linux/arm64 build's short suite under qemu-user, on Debian's arm64 Oclgrind.
# Its arguments, if any, are for go test, and name the packages too.
. "$(dirname "$0")/lib.sh"

need_debian qemu-user gcc-aarch64-linux-gnu libc6-dev-arm64-cross
root=$cache/oclgrind-arm64
if [ ! -e "$root/installed" ]; then
	# apt keeps these lists apart, so that the machine need not take on the architecture.
	mkdir -p "$cache/apt-arm64/lists/partial"
	apt_options=(-o APT::Architecture=arm64 -o APT::Architectures=arm64 -o Dir::State::status=/dev/null
		-o "Dir::State::lists=$cache/apt-arm64/lists" -o "Dir::Cache=$cache/apt-arm64" -o "APT::Sandbox::User=$(id -un)")
	apt-get "${apt_options[@]}" update -qq
	unpack_debian oclgrind-arm64 $(apt-get "${apt_options[@]}" install -s --no-install-recommends oclgrind ocl-icd-libopencl1 |
		awk '$1 == "Inst" { print $2 }')
fi

mkdir -p "$root/tools"
ln -sf "$(command -v aarch64-linux-gnu-gcc)" "$root/tools/cc"
# A test that starts itself again does so by its name, which -0 makes this script's.
# One that runs the go command gets programs for the host.
cat >"$root/tools/emulate" <<-END
	#!/bin/sh
	[ -n "\$EMULATED" ] || { export EMULATED="\$1"; shift; }
	unset GOARCH
	exec qemu-aarch64 -L "$root" -0 "\$0" "\$EMULATED" "\$@"
END
chmod +x "$root/tools/emulate"

skip=TestAgainstCHeaders # it starts a C program, for which the kernel knows no emulator
[ $# -gt 0 ] || set -- ./...
status=0 results=$root/oclgrind.json # which may skip what it skips on amd64
# QEMU finds the driver's path under $root, while a program for the host gets the host's Oclgrind.
scripts/with-driver.sh oclgrind env -u OPENCL_TEST_DRIVER "PATH=$root/tools:$PATH" GOARCH=arm64 \
	go test -json -short -vet=off -timeout 2h -skip "$skip" -exec emulate "$@" >"$results" || status=1
go run ./internal/cmd/testreport "$results"
exit $status
