package render

import (
	"image"

	"github.com/sdllife/sdllife/pkg/grid"
	"github.com/sdllife/sdllife/pkg/rules"
)

// Tint blends a colour over the pixels where a snapshot has cells.
func (r *Renderer) Tint(c *Canvas, s *grid.Snapshot, camera Camera, color Color) {
	r.blendCells(c, s, camera, func(uint8) Color { return color })
}

// Overlay blends a snapshot's cells over the canvas in their own colours, at an opacity from 0 to 1.
func (r *Renderer) Overlay(c *Canvas, s *grid.Snapshot, camera Camera, opacity float64) {
	colors := &r.states
	if s.View().Shift > 0 {
		colors = &r.shades
	}
	r.blendCells(c, s, camera, func(block uint8) Color { return colors[block].Alpha(opacity) })
}

func (r *Renderer) blendCells(c *Canvas, s *grid.Snapshot, camera Camera, colorOf func(block uint8) Color) {
	if camera.ShowsHexagons() && s.View().Shift == 0 {
		mask := r.cellHexagon.sized(camera.blockWidth, float64(r.gap(camera)))
		forHexagons(cellsOf(s.View()), c, camera, func(cell, pixel image.Point) {
			if block := s.Row(cell.Y)[cell.X]; block != 0 {
				c.Stencil(mask, pixel, colorOf(block))
			}
		})
		return
	}
	r.measure(c, s, camera, rules.Board{})
	for y, shows := range r.rows.shows {
		if shows >= r.rows.blocks {
			continue
		}
		blocks := s.Row(int(shows))
		for x, column := range r.columns.shows {
			if column < r.columns.blocks && blocks[column] != 0 {
				c.Fill(image.Rect(x, y, x+1, y+1), colorOf(blocks[column]))
			}
		}
	}
}

// TintArea blends a colour over some cells, whatever their states.
func (r *Renderer) TintArea(c *Canvas, cells grid.Rect, camera Camera, color Color) {
	if !camera.ShowsHexagons() {
		c.Fill(camera.Pixels(cells), color)
		return
	}
	stampArea(c, completeRect(cells), camera, r.cellHexagon.sized(camera.blockWidth, float64(r.gap(camera))), color)
}
