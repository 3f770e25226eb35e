package source

import "github.com/sdllife/sdllife/pkg/grid"

// A View is what a picture or the window is to frame.
type View struct {
	Mode ViewMode
	Area grid.Rect // if the mode is ViewArea
}

// A ViewMode is one of the ways to choose that.
type ViewMode uint8

// The modes.
const (
	ViewUnset  ViewMode = iota
	ViewAll             // every cell
	ViewAction          // all but the ships that are escaping
	ViewTrack           // a spaceship, from a camera that moves with it
	ViewArea
)
