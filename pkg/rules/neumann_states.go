package rules

import (
	"fmt"

	"github.com/sdllife/sdllife/pkg/internal/family"
)

// This file has the states that JvN29, Nobili32 and Hutton32 share, with Golly's numbers and colours.
//
// Arrows, which von Neumann called transmission states, carry pulses to the cell in front of them.
// There are two kinds, and a pulse from one kind destroys the other. Confluent cells join, split and
// delay ordinary pulses. A pulse into empty space starts a train of bits, which says what is built there.

// The first state of each group.
const (
	ground     = 0
	sensitised = 1  // to 8: the bits of the train so far, as a binary number
	firstArrow = 9  // to 24: see arrow
	confluent  = 25 // to 28: plus 1 for a pulse that has just come in, and 2 for one that is going out
	crossing   = 29 // to 31: a pulse crosses from side to side, up or down, or both
)

// pulseOut is the first confluent state from which a pulse is going out.
const pulseOut = confluent + 2

// An arrow is a transmission state.
type arrow struct {
	special, excited bool
	heading          heading
}

func isArrow(state uint8) bool      { return firstArrow <= state && state < confluent }
func isSensitised(state uint8) bool { return sensitised <= state && state < firstArrow }

func arrowOf(state uint8) arrow {
	bits := state - firstArrow
	return arrow{special: bits&8 != 0, excited: bits&4 != 0, heading: heading(bits & 3)}
}

func (a arrow) state() uint8 {
	return firstArrow + 8*oneIf(a.special) + 4*oneIf(a.excited) + uint8(a.heading)
}

func (a arrow) String() string {
	name := []string{"ordinary ", "special "}[oneIf(a.special)] + a.heading.String()
	if a.excited {
		name += ", excited"
	}
	return name
}

// excitedIf returns the state of the same arrow, either excited or quiet.
func (a arrow) excitedIf(excited bool) uint8 {
	a.excited = excited
	return a.state()
}

// sendsAlong reports whether a cell is a confluent one, or a crossing, from which a pulse is leaving along an axis.
func sendsAlong(state uint8, axis int) bool {
	if state >= crossing {
		return (state-crossing+1)>>axis&1 != 0
	}
	return state >= pulseOut
}

// afterDelay returns the next state of a confluent cell, which passes on what has come in.
func afterDelay(state uint8, pulse bool) uint8 {
	goingOut := (state - confluent) & 1
	return confluent + 2*goingOut + oneIf(pulse)
}

// crossingOf returns the state in which pulses cross along some axes.
func crossingOf(axes [2]bool) uint8 {
	if !axes[0] && !axes[1] {
		return confluent
	}
	return crossing - 1 + oneIf(axes[0]) + 2*oneIf(axes[1])
}

// turnedState returns what a state becomes when its pattern is rotated or reflected.
func turnedState(state uint8, move family.Isometry) uint8 {
	switch {
	case isArrow(state):
		a := arrowOf(state)
		a.heading = a.heading.after(move)
		return a.state()
	case state >= crossing && east.after(move).axis() != east.axis():
		return crossingOf([2]bool{sendsAlong(state, 1), sendsAlong(state, 0)})
	}
	return state
}

var neumannColors = []uint32{
	ownBackground, 0xff0000, 0xff7d00, 0xff9619, 0xffaf32, 0xffc84b, 0xffe164, 0xfffa7d, 0xfbff00,
	0x5959ff, 0x6a6aff, 0x7a7aff, 0x8b8bff, 0x1bb01b, 0x24c824, 0x49ff49, 0x6aff6a,
	0xeb2424, 0xff3838, 0xff4949, 0xff5959, 0xb938ff, 0xbf49ff, 0xc559ff, 0xcb6aff,
	0x00ff80, 0xff8040, 0xffff80, 0x21d7d7, 0x1bb0b0, 0x189c9c, 0x158989,
}

func neumannName(state uint8) string {
	switch {
	case state == ground:
		return "ground"
	case isSensitised(state):
		return fmt.Sprintf("sensitised by %b", state)
	case isArrow(state):
		return arrowOf(state).String()
	case state < crossing:
		return "confluent" + []string{"", ", pulse in", ", pulse out", ", pulses in and out"}[state-confluent]
	}
	return "crossing, " + []string{"east-west pulse", "north-south pulse", "both pulses"}[state-crossing]
}

// neumannIcon draws an ordinary arrow with a shaft, and a special one as two chevrons. A confluent
// cell is a diamond, which is hollow unless a pulse is going out. A crossing is two bars, thick where a pulse is.
func neumannIcon(state uint8) *family.Icon {
	switch {
	case isSensitised(state):
		return family.Circle
	case isArrow(state):
		a := arrowOf(state)
		var polygons []family.Polygon
		for _, p := range arrowShapes[oneIf(a.special)] {
			polygons = append(polygons, p.Turned(int(a.heading)))
		}
		return family.IconOf(polygons...)
	case state < pulseOut:
		return family.IconOf(family.Regular(4, 1), family.Regular(4, 0.45).Reversed())
	case state < crossing:
		return family.Diamond
	}
	bar := func(axis int) family.Polygon {
		width := []float32{0.1, 0.35}[oneIf(sendsAlong(state, axis))]
		return family.Polygon{{-1, -width}, {1, -width}, {1, width}, {-1, width}}.Turned(axis)
	}
	return family.IconOf(bar(0), bar(1))
}

// arrowShapes has an ordinary and a special arrow that point east.
var arrowShapes = [2][]family.Polygon{
	{{{-1, -0.2}, {0.05, -0.2}, {0.05, -0.75}, {1, 0}, {0.05, 0.75}, {0.05, 0.2}, {-1, 0.2}}},
	{{{-1, -0.75}, {0.05, 0}, {-1, 0.75}}, {{0, -0.75}, {1, 0}, {0, 0.75}}},
}
