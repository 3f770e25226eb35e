# How to link SDL2. Changing these flags rebuilds the binding, which takes a
# minute, so they are set here and nowhere else.

# SDL=system uses the installed SDL2, and SDL=static the one that go-sdl2 bundles.
SDL ?= $(shell pkg-config --exists sdl2 2>/dev/null && echo system || echo static)

export CGO_ENABLED := 1
# Leaving out the compiler's intrinsics headers makes a cold build three times as fast.
export CGO_CFLAGS := -O2 -g -DSDL_DISABLE_IMMINTRIN_H

# The tag drops a Markdown library that costs a millisecond at every start.
TAGS := urfave_cli_no_docs

ifeq ($(SDL),static)
TAGS := $(TAGS),static
ifeq ($(shell go env GOOS),linux)
# The bundled SDL asks to be linked with libraries that it loads at run time
# anyway. Empty archives satisfy the linker, so nothing need be installed. They
# are passed through gcc's own variable, which leaves Go's build cache valid.
STUBS := $(CURDIR)/.cache/stubs
export LIBRARY_PATH := $(STUBS)$(if $(LIBRARY_PATH),:$(LIBRARY_PATH))
SDL_READY := sdl-stubs
endif
endif

.PHONY: sdl-stubs
sdl-stubs:
	@scripts/prepare-static.sh "$(STUBS)"
