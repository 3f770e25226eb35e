package gui

import (
	"image"
	"math"
	"slices"

	"github.com/sdllife/sdllife/cmd/sdllife/internal/cli/settings"
	"github.com/sdllife/sdllife/cmd/sdllife/internal/gui/panel"
	"github.com/sdllife/sdllife/cmd/sdllife/internal/ui"
	"github.com/sdllife/sdllife/cmd/sdllife/internal/workspace/store"
	"github.com/sdllife/sdllife/pkg/render"
)

// appearance is how the window looks. The settings give its first values, and keys change them.
type appearance struct {
	size      image.Point
	firstSize image.Point
	scale     float64 // of text and buttons
	painter   *ui.Painter

	theme      store.Theme
	gap        int
	gridLines  bool
	icons      bool
	bright     bool
	graphShown bool
	fullscreen bool
}

func newAppearance(s *settings.Settings, size image.Point, density float64) appearance {
	a := appearance{size: size, firstSize: size, bright: !s.IsScripted() && !s.Stretch, scale: textScale(s, size, density), theme: s.ChosenTheme(), gap: s.Gap, gridLines: s.GridLines, icons: s.Icons, fullscreen: s.Fullscreen}
	a.painter = ui.NewPainter(a.theme.Theme, a.scale)
	return a
}

// textScale makes text up to twice as large in a large window, unless --scale has chosen
// its size. It grows by quarters, which keeps lines sharp.
func textScale(s *settings.Settings, size image.Point, density float64) float64 {
	if s.Scale != 0 {
		return density
	}
	roominess := min(float64(size.X)/1100, float64(size.Y)/700) / density
	return density * min(max(math.Floor(4*roominess)/4, 1), 2)
}

// Style returns how cells look now.
func (a *appearance) Style() render.Style {
	return render.Style{Theme: a.theme.Theme, Gap: a.gap, GridLines: a.gridLines, HideIcons: !a.icons, Bright: a.bright}
}

// Resize tells the explorer the window's size, and the physical pixels across a logical one.
func (e *Explorer) Resize(size image.Point, density float64) {
	scale := textScale(e.options.Settings, size, density)
	if size == e.size && scale == e.scale {
		return
	}
	if scale != e.scale {
		e.painter = ui.NewPainter(e.theme.Theme, scale)
	}
	e.size = size
	e.scale = scale
	e.dirty = true
	e.tab.Viewport.Resize(size, e.stage())
}

// rememberSize keeps the window's size for the next time, if the user has changed it.
func (e *Explorer) rememberSize() {
	if s := e.options.Settings; e.size == e.firstSize || e.fullscreen || s.Fullscreen || s.Gave("window") {
		return
	}
	density := e.options.Window.Scale()
	e.options.Remembered.Change(func(state *store.WindowState) {
		state.Width = int(math.Round(float64(e.size.X) / density))
		state.Height = int(math.Round(float64(e.size.Y) / density))
	})
}

// hasStrip reports whether the tabs are shown.
func (e *Explorer) hasStrip() bool { return len(e.tabs) > 1 || e.bar != nil && e.isExploring() }

// stage returns the part of the window that the bar and the tabs leave free.
func (e *Explorer) stage() image.Rectangle {
	stage := image.Rectangle{Max: e.size}
	if e.bar != nil {
		stage.Max.Y -= panel.BarHeight(e.painter)
	}
	if e.hasStrip() {
		stage.Min.Y = min(panel.StripHeight(e.painter), stage.Max.Y)
	}
	return stage
}

func (e *Explorer) nextTheme() {
	names := store.ThemeNames()
	name := names[(slices.Index(names, e.theme.Name)+1)%len(names)]
	theme, err := store.LoadTheme(name)
	if err != nil {
		e.theme.Name = name // so that the next press moves past it
		e.Complain(err)
		return
	}
	e.theme = theme
	e.painter = ui.NewPainter(theme.Theme, e.scale)
	e.tab.SetStyle(e.Style())
	e.Say("Theme: " + name)
	e.options.Remembered.Change(func(state *store.WindowState) { state.Theme = name })
}

func (e *Explorer) toggleGridLines() {
	if e.tab.DropScriptedGrid() {
		return
	}
	e.gridLines = !e.gridLines
	e.tab.SetStyle(e.Style())
	if e.gridLines && e.tab.Viewport.Camera().Zoom() < 1.5 {
		e.Say("Grid lines will show when you zoom in")
	}
}

func (e *Explorer) toggleIcons() {
	e.icons = !e.icons
	e.tab.SetStyle(e.Style())
	if e.icons {
		e.Say("Large cells are drawn as icons, if the rule has any")
	} else {
		e.Say("Icons are hidden")
	}
}

func (e *Explorer) toggleGraph() { e.graphShown = !e.graphShown }

func (e *Explorer) toggleFullscreen() {
	if err := e.options.Window.SetFullscreen(!e.fullscreen); err != nil {
		e.Complain(err)
		return
	}
	e.fullscreen = !e.fullscreen
}
