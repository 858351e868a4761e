name: Test

on:
  push:
    branches: [main]
  pull_request:
  workflow_call:

permissions:
  contents: read

jobs:
  test:
    # .ci/run installs Debian's packages, and Ubuntu has Chromium only as a snap.
    runs-on: ubuntu-24.04
    container: debian:12
    timeout-minutes: 40
    steps:
      - run: apt-get update && apt-get install -y --no-install-recommends bzip2 ca-certificates curl git libc6-dev gcc make
      - uses: actions/checkout@v5
      - uses: actions/setup-go@v6
        with:
          go-version-file: go.mod
      - uses: actions/setup-node@v5
        with:
          node-version: 20
      - uses: mamba-org/setup-micromamba@v2
      - run: git config --global --add safe.directory "$GITHUB_WORKSPACE"
      - run: .ci/run

  safety:
    runs-on: ubuntu-22.04
    timeout-minutes: 40
    strategy:
      fail-fast: false
      matrix:
        target: [test-kills, test-limits, test-race]
    steps:
      - uses: actions/checkout@v5
      - uses: ./.github/actions/setup
      - run: make ${{ matrix.target }}

  downloads:
    # Ubuntu 24.04 forbids the user namespaces that take the network away.
    runs-on: ubuntu-22.04
    timeout-minutes: 40
    steps:
      - uses: actions/checkout@v5
      - uses: ./.github/actions/setup
        with:
          packages: wine wine64 gcc-mingw-w64-x86-64 xvfb xauth xdotool
      - run: make test-dist
