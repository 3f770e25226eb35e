package ui

import (
	"image"
	"image/draw"

	"golang.org/x/exp/shiny/iconvg"
	"golang.org/x/exp/shiny/materialdesign/icons"

	"github.com/sdllife/sdllife/pkg/render"
)

// An Icon is a small picture from Material Design.
type Icon uint8

// The icons. The zero Icon is none.
const (
	Play Icon = 1 + iota
	Pause
	Step
	Back
	Reset
	ZoomIn
	ZoomOut
	Fit
	Pen
	Select
	Ruler
	Flood
	Pan
	Eyedropper
	Dice
	Bin
	Undo
	Menu
	Plus
	Patterns
	Rule
	Board
	Info
	Help
	Search
	Tick
	Chevron
	Cross
)

var shapes = [...][]byte{
	Play: icons.AVPlayArrow, Pause: icons.AVPause, Step: icons.AVSkipNext, Back: icons.AVSkipPrevious,
	Reset: icons.AVReplay, ZoomIn: icons.ActionZoomIn, ZoomOut: icons.ActionZoomOut, Fit: icons.MapsZoomOutMap,
	Pen: icons.ContentCreate, Select: icons.ImageCropFree, Ruler: icons.ImageStraighten, Flood: icons.ActionOpacity,
	Pan: icons.ActionOpenWith, Eyedropper: icons.ImageColorize, Dice: icons.PlacesCasino, Bin: icons.ActionDelete,
	Undo: icons.ContentUndo, Menu: icons.NavigationMenu, Plus: icons.ContentAdd, Patterns: icons.ActionViewModule,
	Rule: icons.ImageTune, Board: icons.ImageGridOn, Info: icons.ActionInfoOutline, Help: icons.ActionHelpOutline,
	Search: icons.ActionSearch, Tick: icons.NavigationCheck, Chevron: icons.NavigationChevronRight,
	Cross: icons.NavigationClose,
}

type iconKey struct {
	Icon
	side int
}

// Icon draws an icon in the middle of a rectangle. Its side is in units.
func (p *Painter) Icon(r image.Rectangle, icon Icon, side int, color render.Color) {
	key := iconKey{icon, p.Px(side)}
	square := image.Rect(0, 0, key.side, key.side)
	if p.icons[key] == nil {
		p.icons[key] = image.NewAlpha(square)
		var rasterizer iconvg.Rasterizer
		rasterizer.SetDstImage(p.icons[key], square, draw.Src)
		_ = iconvg.Decode(&rasterizer, shapes[icon], nil) // a test draws every icon
	}
	p.stencil(p.icons[key], Middle(r).Sub(Middle(square)), color)
}
