# Run "make help" for the targets.

include scripts/cgo.mk

VERSION ?= $(shell git describe --tags --always --dirty 2>/dev/null || echo unknown)
COMMIT  ?= $(shell git rev-parse --short HEAD 2>/dev/null || echo unknown)
LDFLAGS := -X main.version=$(VERSION) -X main.commit=$(COMMIT)

.PHONY: build
build: $(SDL_READY) ## Build bin/sdllife
	go build -tags $(TAGS) -ldflags '$(LDFLAGS)' -o bin/sdllife ./cmd/sdllife
