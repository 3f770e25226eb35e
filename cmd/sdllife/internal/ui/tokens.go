package ui

import (
	"math"

	"github.com/sdllife/sdllife/pkg/render"
)

// This file has the tokens: every space, radius, size of type and colour that the controls use.

// The spaces, in units. A unit is a pixel at a scale of 1.
const (
	Tight  = 4
	Snug   = 8
	Gutter = 12
	Roomy  = 20
)

// The heights of things, in units.
const (
	LineHeight    = 20 // of body text
	RowHeight     = 28 // in a list
	ControlHeight = 32 // of a button or a field
	IconSide      = 20
)

// The radii of corners, in units.
const (
	SmallRadius = 6  // for controls
	LargeRadius = 12 // for panels
)

// The sizes of type, in units.
const smallType, bodyType, largeType = 12, 14, 19

// Colors are what a theme gives the controls.
type Colors struct {
	// The surfaces, from the lowest. A well holds a field or a picture.
	Well, Panel, Raised, Hovered, Chosen render.Color
	Border                               render.Color
	// The colours of text, each of which can be read on every surface.
	Ink, Dim, Lively, Warning render.Color
	// Accent fills the main button, and OnAccent is for its label.
	Accent, OnAccent render.Color
}

// LeastContrast is the ratio of luminances that text keeps from its surface, as WCAG asks.
const LeastContrast = 4.5

const black, white render.Color = 0xff000000, 0xffffffff

// ColorsOf derives the colours from a complete theme.
func ColorsOf(t render.Theme) Colors {
	c := Colors{
		Well: t.Panel.Mix(t.Background, 0.85), Panel: t.Panel,
		Raised: t.Panel.Mix(t.Text, 0.07), Hovered: t.Panel.Mix(t.Text, 0.14), Chosen: t.Panel.Mix(t.Accent, 0.2),
		Border: t.Panel.Mix(t.Text, 0.13), Accent: t.Accent,
	}
	c.Ink = legible(t.Text, c.Surfaces()...)
	c.Dim = legible(t.Panel.Mix(t.Text, 0.55), c.Surfaces()...)
	c.Lively = legible(t.Accent, c.Surfaces()...)
	c.Warning = legible(0xfff0604d, c.Surfaces()...)
	c.OnAccent = legible(t.Background, t.Accent)
	return c
}

// Surfaces lists the colours that text is written on, with the panel's first.
func (c Colors) Surfaces() []render.Color {
	return []render.Color{c.Panel, c.Well, c.Raised, c.Hovered, c.Chosen}
}

// legible moves a colour towards black or white, until it has the LeastContrast with each surface.
func legible(color render.Color, surfaces ...render.Color) render.Color {
	const steps = 50
	extreme := white
	if Contrast(black, surfaces[0]) > Contrast(white, surfaces[0]) {
		extreme = black
	}
	step := 0
	for _, surface := range surfaces {
		for step < steps && Contrast(color.Mix(extreme, float64(step)/steps), surface) < LeastContrast {
			step++
		}
	}
	return color.Mix(extreme, float64(step)/steps)
}

// Contrast returns the ratio between the luminances of two colours, from 1 to 21.
func Contrast(a, b render.Color) float64 {
	const flare = 0.05
	first, second := luminance(a)+flare, luminance(b)+flare
	return max(first, second) / min(first, second)
}

// luminance is as sRGB defines it.
func luminance(c render.Color) float64 {
	linear := func(channel render.Color) float64 {
		share := float64(channel&0xff) / 255
		if share <= 0.04045 {
			return share / 12.92
		}
		return math.Pow((share+0.055)/1.055, 2.4)
	}
	return 0.2126*linear(c>>16) + 0.7152*linear(c>>8) + 0.0722*linear(c)
}
