name: build

on:
  push:
    branches: [main]
    tags: ['v*']
  pull_request:

permissions:
  contents: read

env:
  GO: 1.26.x # with its latest patches, which go.mod's version would leave out

defaults:
  run:
    shell: bash

jobs:
  # Tests everything, and builds the archives for Linux and Windows, on the system that the scripts are made for.
  debian:
    runs-on: ubuntu-latest
    container: debian:12
    steps:
      - run: apt-get update && apt-get install -y --no-install-recommends ca-certificates gcc git libc6-dev make
      - uses: actions/checkout@v4
        with:
          fetch-depth: 0
      - uses: actions/setup-go@v5
        with:
          go-version: ${{ env.GO }}
          check-latest: true
      - run: git config --global --add safe.directory "$GITHUB_WORKSPACE"
      - run: make lint test test-arm64 test-windows dist test-dist CACHE="$PWD/.cache/downloads"
      - uses: actions/upload-artifact@v4
        with:
          name: dist-debian
          path: dist/sdllife-*
      # A Mac has no apt to download SDL's source with.
      - uses: actions/upload-artifact@v4
        with:
          name: sdl-source
          path: .cache/downloads/libsdl2_*.tar.gz
          include-hidden-files: true

  macos:
    needs: debian
    runs-on: macos-latest
    steps:
      - uses: actions/checkout@v4
        with:
          fetch-depth: 0
      - uses: actions/setup-go@v5
        with:
          go-version: ${{ env.GO }}
          check-latest: true
      - uses: actions/download-artifact@v4
        with:
          name: sdl-source
          path: .cache/downloads
      - run: make test dist test-dist SDL=static CACHE="$PWD/.cache/downloads"
      - uses: actions/upload-artifact@v4
        with:
          name: dist-macos
          path: dist/sdllife-*

  # Builds from source with the runner's own toolchain, and tests the archive that the debian job built.
  windows:
    needs: debian
    runs-on: windows-latest
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-go@v5
        with:
          go-version: ${{ env.GO }}
          check-latest: true
      - uses: actions/download-artifact@v4
        with:
          name: dist-debian
          path: dist
      - run: make build test-dist SDL=static
      - run: bin/sdllife.exe --frames 10
      - run: CGO_ENABLED=0 go test ./configs/... ./pkg/rules ./pkg/grid/... ./pkg/pattern ./pkg/render ./cmd/sdllife/internal/...

  release:
    if: startsWith(github.ref, 'refs/tags/')
    needs: [debian, macos, windows]
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          pattern: dist-*
          merge-multiple: true
      - run: sha256sum sdllife-* >SHA256SUMS
      - run: gh release create "$GITHUB_REF_NAME" --repo "$GITHUB_REPOSITORY" --generate-notes sdllife-* SHA256SUMS
        env:
          GH_TOKEN: ${{ github.token }}
