#!/usr/bin/env bash
# Runs the suite on the drivers named, one at a time. With no name it runs on all of
# them, and also fails if a test ran on none.
#
# Some drivers come from suites of Debian that move. In a run on all, such a driver can fail
# only while its packages are those of known-packages.txt, and no test counts as run for having run on it.
. "$(dirname "$0")/lib.sh"

need_debian make clinfo opencl-c-headers gcc libc6-dev libopenblas0-pthread
everywhere=(-unrunnable scripts/unrunnable.txt)
[ $# = 0 ] || drivers=("$@") everywhere=() unpacked_in=()

# Once is enough for the other packages: their tests need no device, or are of a benchmark's tables or a disguise.
with_device=$(go list -f '{{.ImportPath}} {{.TestImports}} {{.XTestImports}}' work |
	awk '/\/cltest|\/testutil\/check/ && $1 !~ /(\/published|bench|\/disguise)$/ { print $1 }')
without() { grep -Ev "$1" <<<"$with_device"; }

# run_suite DRIVER leaves the outcome in $results/DRIVER.json.
results=$cache/results
mkdir -p "$results"
run_suite() {
	local driver=$1 flags="-json -vet=off -ldflags=-w" start=$SECONDS status=0
	local suite=(go test $flags -short)
	case $driver in
	pocl-5.0 | pocl-6.0 | mesa-25 | radeonsi | intel-gpu)
		# These are slow, and mostly test the binding's own logic, which a sibling of each driver covers.
		suite+=(-skip '^Test(Misuse|EveryFailureInTurn|EditsThatNeedGoGenerate|RandomHeaderGraphs)$')
		;;
	esac
	case $driver in
	pocl-3.1) suite=(make -s --no-print-directory test "TESTFLAGS=$flags") ;;
	# The last two compute nothing, and the examples check what they compute. PoCL 3.1 runs them.
	pocl-7.1 | radeonsi | intel-gpu) suite+=($(without ^examples/)) ;;
	# gemm's and algo's kernels are slow to build, so only the oldest and the latest of a driver get them.
	pocl-5.0 | pocl-6.0 | mesa-25) suite+=($(without '^examples/|/(gemm|algo)')) ;;
	# Its copies of rectangles fail, as the real one's are said to.
	apple) suite+=(-skip Rect ./cl ./cl/memory ./cl/internal/quirk ./gemm ./algo) ;;
	# It differs from PoCL 3.1 only in when commands run, which the tests of texts and of bad arguments do not depend on.
	lazy) suite+=(-skip 'AsInGo|Signs|Texts|Tried|Bin|Edge|TheirType|Misuse' ./cl ./cl/memory ./cl/trace ./cl/internal/quirk ./internal/integration/safety ./algo) ;;
	small-gpu-*) suite+=(./gemm ./algo ./internal/testutil/disguise) ;;
	*) suite+=($with_device) ;;
	esac
	$limit scripts/with-driver.sh "$driver" "${suite[@]}" >"$results/$driver.json" || status=1
	echo "$driver took $((SECONDS - start)) s"
	return $status
}

# run_and_report DRIVER is for one that no other's results include.
run_and_report() {
	local status=0
	run_suite "$1" || status=1
	go run ./internal/cmd/testreport "$results/$1.json" && return $status
}

status=0 counted=()
for driver in "${drivers[@]}"; do
	if [ -n "${unpacked_in[$driver]:-}" ]; then
		try_moving "$driver" run_and_report "$driver" || status=1
	else
		scripts/with-driver.sh "$driver" true
		run_suite "$driver" || status=1
		counted+=("$results/$driver.json")
	fi
done
go run ./internal/cmd/testreport "${everywhere[@]}" "${counted[@]}"
exit $status
