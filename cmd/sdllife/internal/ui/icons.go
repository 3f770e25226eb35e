package ui

import (
	"image"
	"image/draw"

	"golang.org/x/exp/shiny/iconvg"
	"golang.org/x/exp/shiny/materialdesign/icons"

	"github.com/sdllife/sdllife/pkg/render"
)

// An Icon is a small picture. The icons are from Material Design, because the typeface lacks them.
type Icon uint8

// The icons.
const (
	Play Icon = iota
	Pause
	Step
	Back
	Minus
	Plus
	Fit
	Open
	Help
	Menu
	Cross
)

var shapes = [...][]byte{
	Play: icons.AVPlayArrow, Pause: icons.AVPause, Step: icons.AVSkipNext, Back: icons.AVSkipPrevious,
	Minus: icons.ContentRemove, Plus: icons.ContentAdd, Fit: icons.ImageCenterFocusStrong, Open: icons.FileFolder,
	Help: icons.ActionHelpOutline, Menu: icons.NavigationMenu, Cross: icons.NavigationClose,
}

// Icon draws an icon in the middle of a rectangle.
func (p *Painter) Icon(r image.Rectangle, icon Icon, color render.Color) {
	square := image.Rect(0, 0, p.Px(18), p.Px(18))
	if p.icons[icon] == nil {
		p.icons[icon] = image.NewAlpha(square)
		var rasterizer iconvg.Rasterizer
		rasterizer.SetDstImage(p.icons[icon], square, draw.Src)
		_ = iconvg.Decode(&rasterizer, shapes[icon], nil) // a test draws every icon
	}
	p.Stencil(p.icons[icon], Middle(r).Sub(Middle(square)), color)
}
