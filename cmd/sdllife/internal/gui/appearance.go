package gui

import (
	"image"
	"math"
	"slices"

	"github.com/sdllife/sdllife/cmd/sdllife/internal/gui/screen"
	"github.com/sdllife/sdllife/cmd/sdllife/internal/ui"
	"github.com/sdllife/sdllife/cmd/sdllife/internal/workspace/store"
	"github.com/sdllife/sdllife/pkg/render"
)

// A Look is how the window looks at first. Commands change it.
type Look struct {
	Theme      store.Theme
	Gap        int
	GridLines  *bool // if it is nil, the theme decides
	Icons      bool
	Fullscreen bool
	// The user has chosen the size of the text, and of the window.
	ScaleChosen, SizeChosen bool
}

// appearance is how the window looks now.
type appearance struct {
	Look
	window     screen.Window
	remembered store.Remembered
	size       image.Point
	firstSize  image.Point
	density    float64 // the physical pixels across a logical one
	painter    *ui.Painter
}

func newAppearance(o Options) appearance {
	o.SizeChosen = o.SizeChosen || o.Fullscreen
	return appearance{
		Look: o.Look, window: o.Window, remembered: o.Remembered,
		size: o.Window.Size(), firstSize: o.Window.Size(), density: o.Window.Scale(),
	}
}

// textScale makes text up to twice as large in a large window, unless the user has chosen
// its size. It grows by quarters, which keeps lines sharp.
func (a *appearance) textScale() float64 {
	if a.ScaleChosen {
		return a.density
	}
	roominess := min(float64(a.size.X)/1440, float64(a.size.Y)/840) / a.density
	return a.density * min(max(math.Floor(4*roominess)/4, 1), 2)
}

// Style returns how cells look now.
func (a *appearance) Style() render.Style {
	return render.Style{Theme: a.Theme.Theme, Gap: a.Gap, HideIcons: !a.Icons}.WithGridLines(a.GridLines)
}

// rememberSize keeps the window's size for the next time, if the user has changed it.
func (a *appearance) rememberSize() {
	if a.size == a.firstSize || a.Fullscreen || a.SizeChosen {
		return
	}
	a.remembered.Change(func(state *store.WindowState) {
		state.Width = int(math.Round(float64(a.size.X) / a.window.Scale()))
		state.Height = int(math.Round(float64(a.size.Y) / a.window.Scale()))
	})
}

// nextTheme goes on to the theme after the present one, and remembers it.
func (a *appearance) nextTheme() error {
	names := store.ThemeNames()
	a.Theme.Name = names[(slices.Index(names, a.Theme.Name)+1)%len(names)] // so the next call passes a broken one
	theme, err := store.LoadTheme(a.Theme.Name)
	if err != nil {
		return err
	}
	a.Theme = theme
	a.remembered.Change(func(state *store.WindowState) { state.Theme = theme.Name })
	return nil
}

func (a *appearance) toggleFullscreen() error {
	err := a.window.SetFullscreen(!a.Fullscreen)
	if err == nil {
		a.Fullscreen = !a.Fullscreen
	}
	return err
}
