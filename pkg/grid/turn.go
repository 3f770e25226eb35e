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

// reflections returns the steps that make up the turn. Transposing comes before the flips.
func (t Turn) reflections() (transpose, flipX, flipY bool) {
	transpose = t == Rotate90 || t == Rotate270 || t == Swap || t == SwapFlip
	flipX = t == Rotate90 || t == Rotate180 || t == FlipX || t == SwapFlip
	flipY = t == Rotate180 || t == Rotate270 || t == FlipY || t == SwapFlip
	return transpose, flipX, flipY
}

// states returns what the turn makes of each state of a rule, and whether it changes any.
func (t Turn) states(rule rules.Rule) (states []uint8, change bool) {
	states = make([]uint8, rule.States())
	for number := range states {
		states[number] = uint8(number)
		if turned := family.Of(rule).State(uint8(number)).Turned; turned != nil {
			states[number] = turned(t.Apply)
			change = true
		}
	}
	return states, change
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
