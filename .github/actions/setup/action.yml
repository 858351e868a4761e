name: Set up
description: Installs Go, Node.js, micromamba and the packages that the build needs.
inputs:
  packages:
    description: More Debian packages.
    default: ""
runs:
  using: composite
  steps:
    - uses: actions/setup-go@v6
      with:
        go-version-file: go.mod
    - uses: actions/setup-node@v5
      with:
        node-version: 20
        cache: npm
        cache-dependency-path: frontend/package-lock.json
    - uses: mamba-org/setup-micromamba@v2
    - shell: bash
      env:
        PACKAGES: ${{ inputs.packages }}
      run: |
        sudo apt-get update
        sudo apt-get install -y --no-install-recommends libgtk-3-dev libwebkit2gtk-4.1-dev strace $PACKAGES
