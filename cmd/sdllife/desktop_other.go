//go:build !windows && !darwin

package main

import "github.com/sdllife/sdllife/cmd/sdllife/internal/cli"

func withDesktop(_ *cli.App, run func() int) int { return run() }
