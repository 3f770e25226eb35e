package main

import (
	"os"

	"github.com/sdllife/sdllife/cmd/sdllife/internal/cli"
)

// withDesktop runs the program. Finder starts it in "/", where nothing can be saved,
// so it then moves to the home folder.
func withDesktop(_ *cli.App, run func() int) int {
	const launchd = 1
	folder, _ := os.Getwd()
	if home, err := os.UserHomeDir(); err == nil && folder == "/" && os.Getppid() == launchd {
		_ = os.Chdir(home) // at worst, saving asks for another place
	}
	return run()
}
