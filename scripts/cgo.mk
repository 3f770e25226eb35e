# How to link SDL2. Changing these flags rebuilds the binding, which takes a
# minute, so they are set here and nowhere else.

PLATFORM := $(shell go env GOOS)/$(shell go env GOARCH)
BUNDLED  := linux/amd64 linux/386 windows/amd64 windows/386 darwin/amd64 darwin/arm64

# SDL=system uses the installed SDL2, and SDL=static the one that go-sdl2 bundles.
SDL ?= $(shell pkg-config --exists sdl2 2>/dev/null && echo system || echo $(if $(filter $(PLATFORM),$(BUNDLED)),static,system))

export CGO_ENABLED := 1
# Leaving out the compiler's intrinsics headers makes a cold build three times as fast.
export CGO_CFLAGS := -O2 -g -DSDL_DISABLE_IMMINTRIN_H

# This tag drops a Markdown library that would cost a millisecond at every start.
export BASE_TAGS := urfave_cli_no_docs
export STATIC_TAGS := $(BASE_TAGS),static
TAGS := $(if $(filter static,$(SDL)),$(STATIC_TAGS),$(BASE_TAGS))

# Gcc's own variables point it at what prepare-sdl.sh makes, which leaves Go's build cache valid.
export SDL_STUBS := $(CURDIR)/.cache/stubs
ifneq ($(filter linux/%,$(PLATFORM)),)
export LIBRARY_PATH := $(SDL_STUBS)/lib$(if $(LIBRARY_PATH),:$(LIBRARY_PATH))
export C_INCLUDE_PATH := $(SDL_STUBS)/include$(if $(C_INCLUDE_PATH),:$(C_INCLUDE_PATH))
endif

.PHONY: sdl
sdl:
	@scripts/prepare-sdl.sh $(SDL)
