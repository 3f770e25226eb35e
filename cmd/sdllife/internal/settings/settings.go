// Package settings is what the user has asked for: the table of flags, the
// config files whose keys are those flags, and themes.
package settings

import (
	"fmt"
	"image"
	"math/big"

	"github.com/sdllife/sdllife/pkg/grid"
	"github.com/sdllife/sdllife/pkg/render"
	"github.com/sdllife/sdllife/pkg/rules"
)

// Settings holds a value for every flag. A nil or zero one was not given.
type Settings struct {
	Patterns      []string
	Width, Height int64
	Topology      *rules.Topology
	Rule          *rules.Rule
	Density       float64
	Seed          *uint64
	Generations   *big.Int
	Grid          grid.Options

	Outputs []string
	JSON    bool
	Frames  int
	Step    *big.Int

	Window     image.Point
	Sized      bool // Window was given
	Fullscreen bool
	Renderer   string
	VSync      bool
	Theme      Theme
	Stretch    bool
	Gap        int
	GridLines  bool
	Bar        bool

	Speed      float64 // +Inf means as fast as possible
	Paused     bool
	Screenshot string
	Folders    []string
	History    int64

	Format, CSV, Plot, Compare, CPUProfile string
}

// Default returns the settings before any flag or config.
func Default() *Settings {
	s := &Settings{Density: 0.5, Window: image.Pt(600, 400), Renderer: "auto", Bar: true, Speed: 10, History: 256 << 20, Format: "table"}
	s.Grid.MaxMemory = defaultMemory()
	return s
}

// Board returns the size that --width and --height give. One alone makes a square.
func (s *Settings) Board() (width, height int64) {
	if s.Width == 0 || s.Height == 0 {
		return s.Width + s.Height, s.Width + s.Height
	}
	return s.Width, s.Height
}

// Style returns how cells are to look.
func (s *Settings) Style() render.Style {
	if s.Theme.Name == "" {
		s.Theme, _ = LoadTheme(defaultTheme) // if it is broken, the zero theme is red on black too
	}
	return render.Style{Theme: s.Theme.Theme, Gap: s.Gap, GridLines: s.GridLines}
}

// A UsageError is a mistake in the flags or the config.
type UsageError struct{ error }

// Unwrap returns the cause.
func (e UsageError) Unwrap() error { return e.error }

// Usagef makes a UsageError.
func Usagef(format string, args ...any) error { return UsageError{fmt.Errorf(format, args...)} }
