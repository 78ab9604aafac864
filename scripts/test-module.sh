#!/usr/bin/env bash
# Runs saxpy in a module of its own that gets the committed library as users do: once
# from a git URL and once from a module zip, which lacks examples/. Then nbody, with
# clgen as a tool of that module.
. "$(dirname "$0")/lib.sh"

module=$(GOWORK=off go list -m)
repository=$PWD commit=$(git rev-parse HEAD) version=v0.0.1
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

served=$work/proxy/$module/@v
mkdir -p "$served"
git archive --format=zip --prefix="$module@$version/" -o "$served/$version.zip" HEAD . ':!examples' ':!cmd/clgen'
git show HEAD:go.mod >"$served/$version.mod"
echo "{\"Version\":\"$version\"}" >"$served/$version.info"

GOWORK=off go mod download
GOWORK=off go -C cmd/clgen mod download
export GOPROXY=file://$work/proxy,file://$(go env GOMODCACHE)/cache/download
export GOWORK=off GOSUMDB=off GOFLAGS="-modcacherw -mod=mod"

consume() (
	echo "From $1:"
	export GOMODCACHE=$work/$1/modules
	mkdir -p "$work/$1/user" && cd "$work/$1/user"
	cp "$repository"/examples/saxpy/{main.go,saxpy.cl} .
	go mod init user 2>/dev/null
	go get "$module@$2"
	go run -trimpath .
)

consume zip $version
export GONOPROXY=$module GIT_CONFIG_COUNT=1
export GIT_CONFIG_KEY_0=url.file://$repository.insteadOf GIT_CONFIG_VALUE_0=https://$module
consume git "$commit"

echo "With clgen:"
export GOMODCACHE=$work/git/modules
cd "$work/git/user"
rm main.go saxpy.cl
cp -r "$repository"/examples/nbody/{main.go,check.go,nbody.cl,include} .
go get -tool "$module/cmd/clgen@$commit"
GOFLAGS+=" -trimpath" go generate
cmp nbody_cl.go "$repository/examples/nbody/nbody_cl.go"
go run -trimpath .
