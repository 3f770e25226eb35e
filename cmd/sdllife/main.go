// Sdllife is Conway's Game of Life, and its relatives, in an SDL2 window and on
// the command line. Run "sdllife --help" for its commands and flags.
package main

import (
	"errors"
	"os"
	"runtime/debug"

	"github.com/sdllife/sdllife/cmd/sdllife/internal/cli"
	"github.com/sdllife/sdllife/cmd/sdllife/internal/export"
	"github.com/sdllife/sdllife/cmd/sdllife/internal/gui/screen"
	"github.com/sdllife/sdllife/pkg/render/window"
)

// The Makefile sets these. Without it, they come from Go's record of the build.
var version, commit = "", "unknown"

func main() {
	ctx := watchSignals()
	if info, ok := debug.ReadBuildInfo(); ok && version == "" {
		version = info.Main.Version
		for _, setting := range info.Settings {
			if setting.Key == "vcs.revision" {
				commit = setting.Value
			}
		}
	}
	program := cli.App{
		Version: version, Commit: commit, SDLVersion: window.Version(),
		Stdin: os.Stdin, Stdout: os.Stdout, Stderr: os.Stderr, OpenWindow: openWindow, FindGPU: window.GPU,
	}
	os.Exit(withDesktop(&program, func() int { return program.Run(ctx, os.Args[1:]) }))
}

func openWindow(o screen.Options) (screen.Window, error) {
	renderers := map[string]window.Renderer{"accelerated": window.Accelerated, "software": window.Software}
	w, err := window.Open(window.Options{
		Title: "sdllife", Icon: export.Icon(64), Size: o.Size, Fullscreen: o.Fullscreen,
		Renderer: renderers[o.Renderer], VSync: o.VSync,
		Scale: o.Scale, GrowWithScale: o.GrowWithScale, SuitScreen: o.SuitScreen,
	})
	if errors.Is(err, window.ErrNoDisplay) {
		return nil, screen.ErrNoDisplay
	} else if err != nil {
		return nil, err
	}
	return w, nil
}
