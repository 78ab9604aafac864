#!/usr/bin/env bash
# Runs examples/multigemm on two PoCL-Remote servers. See docs/remote.md.
#
# pocld runs code for anyone who connects, and opens a port on every interface
# whatever -a says. So servers and client run in a network namespace that has only
# loopback, and in a PID namespace, whose end also ends every server.
set -euo pipefail
cd "$(dirname "$0")/.."

prefix=$PWD/.cache/pocl-remote
tries=3
seconds=60

fail() {
	echo "test-remote: $*" >&2
	exit 1
}

# attempt runs only inside the namespaces.
attempt() {
	set -euo pipefail
	local prefix=$1 work=$2 port ports=(11000 12000)
	ip link set lo up
	unset OCL_ICD_FILENAMES OPENCL_DEVICE OPENCL_LIBRARY
	export OCL_ICD_VENDORS=$prefix/etc/OpenCL/vendors

	# As a batch process, a server does not pre-empt the client, which can crash if a
	# reply arrives before it has finished with the request.
	for port in "${ports[@]}"; do
		POCL_DEVICES=cpu chrt --batch 0 "$prefix/bin/pocld" -a 127.0.0.1 -p "$port" >"$work/pocld-$port.log" 2>&1 &
	done
	# A server listens on its port and the next two.
	for port in "${ports[@]}"; do
		until [ "$(ss -Hltn "sport >= $port and sport <= $((port + 2))" | wc -l)" -ge 3 ]; do sleep 0.1; done
	done

	# POCL_DEVICES names only the servers, so devices 0 and 1 cannot be local. The client
	# hangs if its standard input is readable, so it gets a pipe that stays silent.
	POCL_DEVICES="remote remote" \
		POCL_REMOTE0_PARAMETERS=127.0.0.1:${ports[0]}/0 POCL_REMOTE1_PARAMETERS=127.0.0.1:${ports[1]}/0 \
		"$work/multigemm" -devices 0,1 -n 600 <>"$work/silence"
}

for tool in go unshare chrt ip ss timeout; do
	command -v "$tool" >/dev/null || fail "$tool is missing (on Debian, ip and ss are in iproute2)"
done
isolate=(unshare --net --pid --fork --kill-child)
[ "$(id -u)" = 0 ] || isolate+=(--map-root-user)
"${isolate[@]}" true || fail "cannot make a network namespace, and will not start pocld without one"

if [ ! -x "$prefix/bin/pocld" ]; then
	command -v micromamba >/dev/null || fail "micromamba is needed to install PoCL-Remote"
	echo "test-remote: installing PoCL-Remote in $prefix"
	micromamba create --quiet --yes --prefix "$prefix" --channel conda-forge pocl-remote=7.1 pocl-cpu=7.1
fi

work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
mkfifo "$work/silence"
CGO_ENABLED=0 go build -o "$work/multigemm" ./examples/multigemm

for try in $(seq "$tries"); do
	status=0
	timeout --foreground --signal=KILL "$seconds" "${isolate[@]}" \
		bash -c "$(declare -f attempt); attempt \"\$@\"" attempt "$prefix" "$work" || status=$?
	case $status in
	0) exit 0 ;;
	124 | 137) echo "test-remote: try $try of $tries did not end in $seconds s" >&2 ;; # PoCL does not time out
	*) break ;; # a real failure is not retried
	esac
done
tail -n 20 "$work"/pocld-*.log >&2
fail "multigemm did not pass on two servers"
