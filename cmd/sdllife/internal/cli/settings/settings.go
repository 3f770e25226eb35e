// Package settings is what the user has asked for: the table of flags, the
// config files whose keys are those flags, and themes.
package settings

import (
	"fmt"
	"image"
	"math/big"
	"slices"

	"github.com/sdllife/sdllife/pkg/grid"
	"github.com/sdllife/sdllife/pkg/render"
	"github.com/sdllife/sdllife/pkg/rules"
	"github.com/sdllife/sdllife/pkg/soup"
)

// Settings holds a value for every flag. A nil or zero one was not given.
type Settings struct {
	Patterns      []string
	Width, Height int64
	Topology      *rules.Topology
	Rule          string // as it was typed
	RuleFolders   []string
	Density       float64
	Seed          *uint64
	Symmetry      soup.Symmetry
	Generations   *big.Int
	Grid          grid.Options
	maxMemory     int64

	Outputs []string
	JSON    bool
	Frames  int
	Step    *big.Int
	View    View
	Series  string
	Each    bool

	Soups         int64
	Prefix        string
	Shard         Shard
	Resume, Merge bool

	Window     image.Point
	Scale      float64
	Fullscreen bool
	Renderer   string
	VSync      bool
	Theme      Theme
	Stretch    bool
	Gap        int
	GridLines  bool
	Icons      bool
	Bar        bool

	Speed        float64 // +Inf means as fast as possible
	FPS          float64 // +Inf means no limit
	UsualSpeed   float64 // from the user's own config, for the patterns that are opened later
	Paused       bool
	UntilSettled bool
	Screenshot   string
	Folders      []string
	History      int64

	Sweeps                                 []string
	Repeat                                 int
	Format, CSV, Plot, Compare, CPUProfile string

	given []string // the names of the flags that have been set
}

// Gave reports whether a flag was set, on the command line or in a config.
func (s *Settings) Gave(name string) bool { return slices.Contains(s.given, name) }

// IsScripted reports whether the window is opened by a script, which must get the same picture
// on any screen: nothing is remembered, and nothing moves the camera.
func (s *Settings) IsScripted() bool { return s.Frames > 0 || s.Screenshot != "" }

// Default returns the settings before any flag or config.
func Default() *Settings {
	s := &Settings{Density: 0.5, Symmetry: soup.C1, Window: image.Pt(600, 400), Renderer: "auto", Icons: true, Bar: true, History: 256 << 20, Repeat: 1, Format: "table"}
	s.limitMemory(defaultMemory())
	return s
}

// Board returns the size that --width and --height give. One alone makes a square.
func (s *Settings) Board() (width, height int64) {
	if s.Width == 0 || s.Height == 0 {
		side := max(s.Width, s.Height)
		return side, side
	}
	return s.Width, s.Height
}

// Style returns how cells are to look.
func (s *Settings) Style() render.Style {
	return render.Style{Theme: s.ChosenTheme().Theme, Gap: s.Gap, GridLines: s.GridLines, HideIcons: !s.Icons}
}

// ChosenTheme returns the theme that was given, or else the default one.
func (s *Settings) ChosenTheme() Theme {
	if s.Theme.Name != "" {
		return s.Theme
	}
	theme, _ := LoadTheme(defaultTheme) // if it is broken, the zero theme is red on black too
	return theme
}

// DefaultSpeed is in generations a second.
const DefaultSpeed = 10

// PacedStep returns the generations from each frame of the window to the next, or nil if the clock decides that.
func (s *Settings) PacedStep() *big.Int {
	if s.FPS == 0 {
		return nil
	}
	return s.Step
}

// A UsageError is a mistake in the flags or the config.
type UsageError struct{ error }

// Unwrap returns the cause.
func (e UsageError) Unwrap() error { return e.error }

// Usagef makes a UsageError.
func Usagef(format string, args ...any) error { return UsageError{fmt.Errorf(format, args...)} }
