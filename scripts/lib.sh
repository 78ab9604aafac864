# Sourced by the other scripts, which it moves to the repository's root.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/.."
cache=$PWD/.cache
drivers=(pocl-3.1 pocl-5.0 pocl-6.0 pocl-7.1 intel oclgrind mesa-25 mesa-26 radeonsi intel-gpu small-gpu-256 small-gpu-64 apple lazy)
# The drivers from suites of Debian that move, and where each is unpacked.
declare -A unpacked_in=([mesa-26]=mesa-26 [radeonsi]=mesa-26 [intel-gpu]=intel-gpu)

fail() {
	echo "$(basename "$0"): $*" >&2
	exit 1
}

as_root() {
	local root=(env DEBIAN_FRONTEND=noninteractive)
	[ "$(id -u)" = 0 ] || root=(sudo "${root[@]}")
	"${root[@]}" "$@"
}

# need_debian installs those of its arguments that are missing.
need_debian() {
	command -v apt-get >/dev/null || fail "this is not Debian or Ubuntu; install the equivalents of: $*"
	local package missing=()
	for package; do
		[ "$(dpkg-query -Wf '${db:Status-Status}' "$package" 2>/dev/null)" = installed ] || missing+=("$package")
	done
	[ ${#missing[@]} -gt 0 ] || return 0
	echo "Installing ${missing[*]}"
	as_root apt-get update -qq
	as_root apt-get install -y -qq --no-install-recommends "${missing[@]}" >/dev/null
}

# need_conda NAME PACKAGE... installs packages of conda-forge in $cache/NAME.
need_conda() {
	[ ! -e "$cache/$1/installed" ] || return 0
	command -v micromamba >/dev/null || fail "micromamba is needed to install ${*:2} from conda-forge"
	echo "Installing ${*:2} in $cache/$1"
	rm -rf "${cache:?}/$1"
	micromamba create -y -q -p "$cache/$1" -c conda-forge "${@:2}" >/dev/null
	touch "$cache/$1/installed"
}

# try_moving DRIVER COMMAND... runs a command that needs such a driver. It fails only if the driver
# starts, has the packages of known-packages.txt, and the command fails.
try_moving() {
	local unknown
	if ! timeout 3m scripts/with-driver.sh "$1" true; then
		echo "WARNING: $1 cannot be installed or started, and was not tested"
	elif unknown=$(grep -vxFf scripts/known-packages.txt "$cache/debian/${unpacked_in[$1]}/moving"); then
		limit="timeout 3m" "${@:2}" || true
		printf 'WARNING: failures on %s do not count until scripts/known-packages.txt has\n%s\n' "$1" "$unknown"
	else
		"${@:2}"
	fi
}
limit= # goes before what that command runs on the driver

# unpack_debian NAME PACKAGE... unpacks packages in $cache/NAME, and installs nothing.
# It passes apt_options to apt.
apt_options=()
unpack_debian() {
	local prefix=$cache/$1 archive
	shift
	[ ! -e "$prefix/installed" ] || return 0
	echo "Unpacking $# packages in $prefix"
	rm -rf "$prefix"
	mkdir -p "$prefix"
	download() (cd "$prefix" && apt-get "${apt_options[@]}" download -qq -o APT::Sandbox::User="$(id -un)" "$@")
	download "$@" 2>/dev/null || { as_root apt-get update -qq && download "$@"; }
	for archive in "$prefix"/*.deb; do
		dpkg -x "$archive" "$prefix"
		rm "$archive"
	done
	touch "$prefix/installed"
}

# unpack_later_debian NAME SUITE PACKAGE... unpacks packages of a suite that is later than the
# machine's, with all that they depend on, in $cache/debian/NAME. The file "moving" there lists the
# versions of those that are not from Debian 13, and so may be others tomorrow.
unpack_later_debian() {
	local prefix=$cache/debian/$1 suite=$2 stable=trixie mirror name archive
	[ ! -e "$prefix/moving" ] || return 0
	echo "Unpacking ${*:3} of $suite in $prefix"
	need_debian debian-archive-keyring
	debian_mirror() { apt-get indextargets --format '$(REPO_URI)' 'Origin: Debian' 'Label: Debian' | sed -n 1p; }
	[ -n "$(debian_mirror)" ] || as_root apt-get update -qq
	mirror=$(debian_mirror)
	[ -n "$mirror" ] || fail "none of apt's sources is a mirror of Debian"

	# This apt has its own lists, and believes that nothing is installed.
	local apt=$prefix/apt
	rm -rf "$prefix"
	mkdir -p "$apt"/{lists,archives}/partial
	for name in $(printf '%s\n' $stable "$suite" | uniq); do
		echo "deb [signed-by=/usr/share/keyrings/debian-archive-keyring.gpg] $mirror $name main"
	done >"$apt/sources.list"
	local apt_get=(apt-get -qq --no-install-recommends -o "APT::Sandbox::User=$(id -un)" -o Dir::State::status=/dev/null
		-o "Dir::State::lists=$apt/lists" -o "Dir::State::extended_states=$apt/states" -o "Dir::Cache=$apt"
		-o "Dir::Etc::SourceList=$apt/sources.list" -o Dir::Etc::SourceParts=/dev/null -o Debug::NoLocking=1)
	local install=(install -t "$suite" ocl-icd-libopencl1 "${@:3}")
	"${apt_get[@]}" update
	"${apt_get[@]}" "${install[@]}" --download-only
	for archive in "$apt"/archives/*.deb; do
		dpkg -x "$archive" "$prefix"
	done
	"${apt_get[@]}" "${install[@]}" --simulate |
		awk '$1 == "Inst" && !/Debian:13[.\/]/ { print $2, substr($3, 2) }' | LC_ALL=C sort >"$apt/moving"
	mv "$apt/moving" "$prefix"
	rm -r "$apt"
}
