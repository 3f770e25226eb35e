package grid

import (
	"math/big"

	"github.com/sdllife/sdllife/pkg/internal/family"
	"github.com/sdllife/sdllife/pkg/rules"
)

// A Turn is one of the eight rotations and reflections of a square.
type Turn uint8

// The turns. Rotations are clockwise.
const (
	Identity  Turn = iota
	Rotate90       // the top goes to the right
	Rotate180      // the top goes to the bottom
	Rotate270      // the top goes to the left
	FlipX          // left and right swap
	FlipY          // top and bottom swap
	Swap           // x and y change places, so the top goes to the left
	SwapFlip       // the reflection in the other diagonal, so the top goes to the right
)

// turnSteps gives the reflections that make up each turn. Transposing comes before the flips.
var turnSteps = [...]struct{ transpose, flipX, flipY bool }{
	Identity:  {},
	Rotate90:  {transpose: true, flipX: true},
	Rotate180: {flipX: true, flipY: true},
	Rotate270: {transpose: true, flipY: true},
	FlipX:     {flipX: true},
	FlipY:     {flipY: true},
	Swap:      {transpose: true},
	SwapFlip:  {transpose: true, flipX: true, flipY: true},
}

// reflections returns the turn's steps. A number that is not a turn has none.
func (t Turn) reflections() (transpose, flipX, flipY bool) {
	if t > SwapFlip {
		return false, false, false
	}
	steps := turnSteps[t]
	return steps.transpose, steps.flipX, steps.flipY
}

// Symmetries lists the turns under which every pattern keeps its fate, starting with Identity. Hexagonal rules, MAP
// rules and tables may lack some of the eight.
func Symmetries(rule rules.Rule) []Turn {
	turns := []Turn{Identity}
	for turn := Rotate90; turn <= SwapFlip; turn++ {
		if family.Of(rule).Symmetric(turn.Apply) {
			turns = append(turns, turn)
		}
	}
	return turns
}

// Apply returns where the turn takes a point. The origin stays where it is.
func (t Turn) Apply(x, y int64) (toX, toY int64) {
	transpose, flipX, flipY := t.reflections()
	if transpose {
		x, y = y, x
	}
	if flipX {
		x = -x
	}
	if flipY {
		y = -y
	}
	return x, y
}

// Of returns where Universe.Turn takes a rectangle.
func (t Turn) Of(r Rect) Rect {
	r = r.complete()
	transpose, flipX, flipY := t.reflections()
	if transpose {
		r = Rect{r.Y, r.X, r.Height, r.Width}
	}
	if flipX {
		r.X = new(big.Int).Neg(sum(r.X, r.Width))
	}
	if flipY {
		r.Y = new(big.Int).Neg(sum(r.Y, r.Height))
	}
	return r
}
