package settings

import (
	"github.com/sdllife/sdllife/cmd/sdllife/internal/gui"
	"github.com/sdllife/sdllife/cmd/sdllife/internal/gui/screen"
	"github.com/sdllife/sdllife/cmd/sdllife/internal/gui/tab"
	"github.com/sdllife/sdllife/cmd/sdllife/internal/workspace"
)

// This file gives each lower layer the settings that concern it.

// Workspace returns the options for the documents of a window. They have no recovery folder.
func (s *Settings) Workspace() workspace.Options {
	return workspace.Options{Reader: s.Reader, History: s.HistoryLimit(), KeepsBoard: !s.tabs().IsExploring()}
}

// Screen returns the options for opening a window.
func (s *Settings) Screen() screen.Options {
	return screen.Options{
		Size: s.Window, Fullscreen: s.Fullscreen, Renderer: s.Renderer, VSync: s.VSync, Scale: s.Scale,
	}
}

// GUI returns the options for what an open window shows.
func (s *Settings) GUI(window screen.Window) gui.Options {
	look := gui.Look{
		Theme: s.ChosenTheme(), Gap: s.Gap, GridLines: s.GridLines, Icons: s.Icons,
		Fullscreen: s.Fullscreen, ScaleChosen: s.Scale != 0, SizeChosen: s.Gave("window"),
	}
	return gui.Options{
		Options: s.tabs(), Look: look, Window: window,
		VSync: s.VSync, Bar: s.Bar, Density: s.Density, Folders: s.Folders,
	}
}

func (s *Settings) tabs() tab.Options {
	options := tab.Options{
		Scripted: s.IsScripted(), Stretch: s.Stretch, GridChosen: s.Gave("grid"), View: s.View,
		UsualSpeed: s.UsualSpeed, FPS: s.FPS, Step: s.Step, Frames: s.Frames,
		Generations: s.Generations, UntilSettled: s.UntilSettled,
	}
	if s.Gave("speed") { // and not only the user's own config
		options.Speed = s.Speed
	}
	if s.Gave("paused") {
		options.Paused = new(s.Paused)
	}
	return options
}
