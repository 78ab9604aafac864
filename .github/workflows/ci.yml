name: CI

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  linux:
    runs-on: ubuntu-latest
    timeout-minutes: 60
    container:
      image: golang:1-bookworm
      options: --privileged # some drivers run in namespaces of their own, over an overlay mount
    steps:
      - uses: actions/checkout@v4
      - run: git config --global --add safe.directory "$PWD" && apt-get update && apt-get install -y bzip2
      - uses: mamba-org/setup-micromamba@v2
        with:
          micromamba-binary-path: /usr/local/bin/micromamba
      - run: .ci/run

  # Without a device the tests would skip, and pass. So each job gets a driver for the CPU, and requires it.
  macos:
    runs-on: macos-latest
    timeout-minutes: 45
    env:
      OPENCL_REQUIRE_DEVICE: "1"
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-go@v5
        with:
          go-version: stable
      - run: |
          brew install pocl opencl-icd-loader
          echo "OPENCL_LIBRARY=$(brew --prefix opencl-icd-loader)/lib/libOpenCL.dylib" >>"$GITHUB_ENV"
          echo "OCL_ICD_VENDORS=$(brew --prefix)/etc/OpenCL/vendors" >>"$GITHUB_ENV"
      - run: go test -short work

  windows:
    runs-on: windows-latest
    timeout-minutes: 45
    env:
      OPENCL_REQUIRE_DEVICE: "1"
    defaults:
      run:
        shell: bash -el {0} # which activates the environment
    steps:
      - run: git config --global core.autocrlf false
        shell: bash
      - uses: actions/checkout@v4
      - uses: actions/setup-go@v5
        with:
          go-version: stable
      - uses: mamba-org/setup-micromamba@v2
        with:
          environment-name: opencl
          create-args: -c conda-forge intel-opencl-rt khronos-opencl-icd-loader
      - run: OPENCL_LIBRARY="$CONDA_PREFIX/Library/bin/OpenCL.dll" go test -short work
