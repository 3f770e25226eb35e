package ash

import (
	"image"
	"math/bits"
	"slices"

	"github.com/sdllife/sdllife/pkg/census/internal/object"
	"github.com/sdllife/sdllife/pkg/internal/simd"
)

// Gliders that have left a soup would be over half of the work of stepping it. So a small ship that is far from
// all other cells is taken off the field, and becomes a flyer, whose place follows from the generation.
//
// That is exact. No change spreads faster than a cell a generation, so a flyer that is far enough from the field's cells
// at one sample cannot be affected before the next. If it is not, it is put back. Flyers are never on course to meet each other.

const (
	widestFlyer = 10
	// A flyer is put back unless there are this many empty cells around all that it crosses until the next sample.
	clearance = SampleEvery + 3
	// A ship needs this many more to be taken off, so that it is not put back at once.
	extraClearance = 4
)

// A flyer is a ship that is not on the field.
type flyer struct {
	*Species
	since  int64        // the generation at which it was taken off
	corner object.Point // its top-left then
}

// boxAt returns where its envelope is in some generation.
func (y flyer) boxAt(generation int64) object.Box {
	return y.envelope.At(y.corner).Earlier(y.velocity(), y.since-generation)
}

// surroundings returns the cells that must be empty if it is to fly from some generation to the next sample.
func (y flyer) surroundings(generation int64) image.Rectangle {
	_, offset := y.cellsAt(generation)
	return y.path.Add(image.Pt(int(offset.X), int(offset.Y))).Inset(-clearance)
}

// cellsAt returns its cells in some generation, and the offset that they are at.
func (y flyer) cellsAt(generation int64) ([]object.Cell, object.Point) {
	laps := (generation - y.since) / y.Period
	return y.phases[(generation-y.since)%y.Period], object.Point{X: y.corner.X + laps*y.DX, Y: y.corner.Y + laps*y.DY}
}

// stepToSample runs the field and its flyers up to the next sample. There must be no flyers unless it is at one now.
func (s *Separator) stepToSample() {
	s.Step(SampleEvery - s.generation%SampleEvery)
	if s.err != nil {
		return
	}
	// The counts are those of the sample throughout, so they do not show a ship that lands. That is no
	// danger to the other flyers, which it cannot meet, but no ship may take off beside it.
	before := len(s.flyers)
	s.flyers = slices.DeleteFunc(s.flyers, func(y flyer) bool {
		cells, offset := y.cellsAt(s.generation)
		s.samples[len(s.samples)-1] += int64(len(cells))
		mustLand := s.populationNear(y.surroundings(s.generation)) > 0
		if mustLand {
			s.toggle(cells, offset)
		}
		return mustLand
	})
	if len(s.flyers) == before {
		for _, t := range s.awake {
			s.takeOff(t)
		}
	}
}

// landAll puts every flyer back on the field.
func (s *Separator) landAll() {
	for _, y := range s.flyers {
		s.toggle(y.cellsAt(s.generation))
	}
	s.flyers = s.flyers[:0]
}

// takeOff makes a flyer of a tile's ship, if that is all that changes there, and nothing else is near.
func (s *Separator) takeOff(t *simd.Tile) {
	change := t.Changed[0]
	area := image.Rect(bits.TrailingZeros64(change.Columns), bits.TrailingZeros64(change.Rows), bits.Len64(change.Columns), bits.Len64(change.Rows))
	area = area.Inset(-1)
	if change.Rows == 0 || max(area.Dx(), area.Dy()) > widestFlyer || !area.In(image.Rect(0, 0, side, side)) {
		return
	}
	cells := s.flood.cells[:0]
	for y := area.Min.Y; y < area.Max.Y; y++ {
		for row := t.Plane(0, 0)[y] >> area.Min.X & (1<<area.Dx() - 1); row != 0; row &= row - 1 {
			cells = append(cells, cellOf(t, area.Min.X+bits.TrailingZeros64(row), y))
		}
	}
	s.flood.cells = cells
	if len(cells) == 0 || s.populationNear(object.BoxAround(cells).Cells().Inset(-clearance)) != len(cells) {
		return
	}
	species, corner, err := s.classifier.classify(s.ctx, cells, SampleEvery)
	if err != nil {
		s.err = err
	}
	if species == nil || species.phases == nil {
		return
	}
	ship := flyer{species, s.generation, corner}
	mayMeet := func(other flyer) bool {
		return ship.boxAt(s.generation).MayMeet(ship.velocity(), other.boxAt(s.generation), other.velocity(), 1)
	}
	if s.populationNear(ship.surroundings(s.generation).Inset(-extraClearance)) == len(cells) && !slices.ContainsFunc(s.flyers, mayMeet) {
		s.toggle(cells, object.Point{})
		s.flyers = append(s.flyers, ship)
	}
}
