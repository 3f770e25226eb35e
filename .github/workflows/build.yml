name: build

on:
  push:
    branches: [main]
    tags: ['v*']
  pull_request:

permissions:
  contents: read

jobs:
  linux:
    runs-on: ubuntu-latest
    env:
      SDL: static
    steps:
      - uses: actions/checkout@v4
        with:
          fetch-depth: 0
      - uses: actions/setup-go@v5
        with:
          go-version-file: go.mod
      - run: make lint test test-arm64 test-windows

  # An older system links against an older libc, so its archive runs on more systems.
  linux-archives:
    runs-on: ubuntu-latest
    container: ubuntu:22.04
    steps:
      - run: apt-get update && apt-get install -y --no-install-recommends ca-certificates gcc git libc6-dev make
      - uses: actions/checkout@v4
        with:
          fetch-depth: 0
      - uses: actions/setup-go@v5
        with:
          go-version-file: go.mod
      - run: git config --global --add safe.directory "$GITHUB_WORKSPACE" && make dist
      - uses: actions/upload-artifact@v4
        with:
          name: dist-linux
          path: dist/sdllife-*

  macos:
    runs-on: macos-latest
    env:
      SDL: static
    steps:
      - uses: actions/checkout@v4
        with:
          fetch-depth: 0
      - uses: actions/setup-go@v5
        with:
          go-version-file: go.mod
      - run: make test dist
      - uses: actions/upload-artifact@v4
        with:
          name: dist-macos
          path: dist/sdllife-*

  windows:
    runs-on: windows-latest
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-go@v5
        with:
          go-version-file: go.mod
      - run: make SDL=static build
      - run: bin/sdllife.exe run -g 1000
      - run: CGO_ENABLED=0 go test ./configs/... ./pkg/rules ./pkg/grid/... ./pkg/pattern ./pkg/render ./cmd/sdllife/internal/...

  release:
    if: startsWith(github.ref, 'refs/tags/')
    needs: [linux, linux-archives, macos, windows]
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          merge-multiple: true
      - run: sha256sum sdllife-* >SHA256SUMS
      - run: gh release create "$GITHUB_REF_NAME" --repo "$GITHUB_REPOSITORY" --generate-notes sdllife-* SHA256SUMS
        env:
          GH_TOKEN: ${{ github.token }}
