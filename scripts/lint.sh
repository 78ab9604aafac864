#!/usr/bin/env bash
# Runs gofmt, go vet and golangci-lint on all modules, tests included, and actionlint on the workflow.
. "$(dirname "$0")/lib.sh"

need_conda lint golangci-lint=2.12.2
need_conda actionlint actionlint
"$cache/actionlint/bin/actionlint"
unformatted=$(gofmt -l $(git ls-files -co --exclude-standard "*.go"))
[ -z "$unformatted" ] || fail "gofmt would change: $unformatted"
go vet work
"$cache/lint/bin/golangci-lint" run ./... ./cmd/clgen/... ./cmd/clprof/... ./examples/...
