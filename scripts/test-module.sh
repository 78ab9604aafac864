#!/usr/bin/env bash
# Follows the README in a new module, which gets the committed code as users do: once from
# module zips, which lack examples/, and once from a git URL.
. "$(dirname "$0")/lib.sh"

module=$(GOWORK=off go list -m)
repository=$PWD version=v0.0.1
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

# serve MODULE TREE [PATHSPEC...] puts a git tree on the proxy in $work.
serve() {
	local served=$work/proxy/$1/@v
	mkdir -p "$served"
	git archive --format=zip --prefix="$1@$version/" -o "$served/$version.zip" "${@:2}"
	git show "$(git rev-parse "$2"):go.mod" >"$served/$version.mod"
	echo "{\"Version\":\"$version\"}" >"$served/$version.info"
	echo $version >"$served/list"
}
serve "$module" HEAD . ':!examples' ':!cmd/clgen' ':!cmd/clprof'
serve "$module/cmd/clgen" HEAD:cmd/clgen
serve "$module/cmd/clprof" HEAD:cmd/clprof

# With the same version and -trimpath, the second way finds the first's builds in the cache.
git init -q --bare -b main "$work/origin"
git -C "$work/origin" fetch -q --update-shallow "$repository" HEAD:main HEAD:refs/tags/{,cmd/clgen/,cmd/clprof/}$version

GOWORK=off go mod download
GOWORK=off go -C cmd/clgen mod download
GOWORK=off go -C cmd/clprof mod download
dependencies=file://$(go env GOMODCACHE)/cache/download
export GOWORK=off GOSUMDB=off GOFLAGS="-modcacherw -trimpath -gcflags=all=-dwarf=false"

# expect PATTERN COMMAND... runs a command, which must succeed and print a match.
expect() {
	"${@:2}" | tee "$work/output"
	grep -q "$1" "$work/output" || fail "${*:2} printed no $1"
}

# consume WAY CHECKS is the user's part. CHECKS are those that clcheck runs.
consume() (
	echo "From $1:"
	export GOMODCACHE=$work/$1/modules GOBIN=$work/$1/bin
	mkdir -p "$work/$1/user" && cd "$work/$1/user"
	go install "$module/cmd/clinfo@$version"
	expect '(default)' "$GOBIN/clinfo" -l

	go mod init user 2>/dev/null
	awk '/^```$/ { exit } started; /^```go$/ { started = 1 }' "$repository/README.md" >main.go
	go get "$module/cl"
	expect 12.5 env OPENCL_CHECK=1 go run .
	go install "$module/cmd/clprof@$version"
	expect 'idle for' sh -c '"$GOBIN/clprof" go run . 2>&1'
	expect "$module $version" go run "$module/cmd/clcheck" -run "$2"

	cp -r "$repository"/examples/nbody/{main.go,check.go,nbody.cl,include} .
	go get -tool "$module/cmd/clgen"
	go generate
	cmp nbody_cl.go "$repository/examples/nbody/nbody_cl.go"
	go run .
)

GOPROXY=file://$work/proxy,$dependencies consume zip .

export GOPROXY=$dependencies GONOPROXY=$module GIT_CONFIG_COUNT=1
export GIT_CONFIG_KEY_0=url.file://$work/origin.insteadOf GIT_CONFIG_VALUE_0=https://$module
consume git cl/launch
