name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: read

jobs:
  test:
    uses: ./.github/workflows/test.yml

  release:
    needs: test
    # The window program needs the C library of the system that builds it, so this is the oldest one supported.
    runs-on: ubuntu-22.04
    timeout-minutes: 40
    permissions:
      contents: write
    steps:
      - uses: actions/checkout@v5
      - uses: ./.github/actions/setup
      - name: The tag names the version in app/version.go
        run: test "$GITHUB_REF_NAME" = "v$(make version)"
      # GitHub takes no file of 2 GiB, which rules out an offline edition with a larger model.
      - run: make dist MODEL=qwen3.5-0.8b
      - name: Draft the release
        env:
          GH_TOKEN: ${{ github.token }}
        run: gh release create "$GITHUB_REF_NAME" --draft --verify-tag --generate-notes build/dist/*
