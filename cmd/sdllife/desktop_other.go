//go:build !windows && !darwin

package main

import "github.com/sdllife/sdllife/cmd/sdllife/internal/app"

func withDesktop(_ *app.App, run func() int) int { return run() }
