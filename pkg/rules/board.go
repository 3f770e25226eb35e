package rules

import (
	"errors"
	"fmt"
)

// A Topology says how the edges of a board are joined.
type Topology uint8

// The topologies. Later releases may add more.
const (
	Infinite     Topology = iota // no edges
	Bounded                      // cells outside are dead
	Torus                        // opposite edges are joined
	Klein                        // opposite edges are joined, one pair with a twist
	CrossSurface                 // opposite edges are joined, both pairs with a twist
	Sphere                       // top joins left, and right joins bottom
)

// topologyLetters holds the suffix letter of each Topology.
const topologyLetters = " PTKCS"

// MaxSide is the largest width or height of a board.
const MaxSide = 2_000_000_000

// A Board is the surface that cells live on. Its top-left cell is
// (−⌊Width/2⌋, −⌊Height/2⌋). The zero Board is the unbounded plane.
type Board struct {
	Topology Topology
	// Width and Height count cells. On a Bounded board or a Torus, one may be 0,
	// which means unbounded.
	Width, Height int64
	// ShiftX slides the top edge against the bottom, and ShiftY the left against
	// the right. A Torus may have one, shorter than its edges; a Klein bottle may
	// have 1 on its twisted edges, if their length is even.
	ShiftX, ShiftY int64
	// TwistSides twists the left and right edges of a Klein bottle, and not the
	// top and bottom.
	TwistSides bool
}

// String returns the suffix that names the board in a rule, such as ":T30,20".
// It is empty for the unbounded plane.
func (b Board) String() string {
	if b.Topology == Infinite || int(b.Topology) >= len(topologyLetters) {
		return ""
	}
	side := func(size, shift int64, twisted bool) string {
		text := fmt.Sprint(size)
		if twisted && b.Topology == Klein {
			text += "*"
		}
		if shift != 0 {
			text += fmt.Sprintf("%+d", shift)
		}
		return text
	}
	text := fmt.Sprintf(":%c%s", topologyLetters[b.Topology], side(b.Width, b.ShiftX, !b.TwistSides))
	if b.Topology == Sphere && b.Width == b.Height {
		return text
	}
	return text + "," + side(b.Height, b.ShiftY, b.TwistSides)
}

// Check returns an error if the fields do not describe a board.
func (b Board) Check() error {
	shifted := b.ShiftX != 0 || b.ShiftY != 0
	open := b.Width == 0 || b.Height == 0
	switch {
	case b == Board{}:
		return nil
	case b.Topology == Infinite || b.Topology > Sphere:
		return errors.New("a size needs a topology with edges")
	case min(b.Width, b.Height) < 0 || max(b.Width, b.Height) > MaxSide || b.Width+b.Height == 0:
		return errors.New("a side has from 1 to 2,000,000,000 cells")
	case open && (b.Topology > Torus || shifted):
		return errors.New("only a plane or an unshifted torus can have an unbounded side")
	case b.Topology == Sphere && b.Width != b.Height:
		return errors.New("a sphere must be square")
	case b.TwistSides && b.Topology != Klein:
		return errors.New("only a Klein bottle has a twist")
	case !shifted:
		return nil
	case b.ShiftX != 0 && b.ShiftY != 0:
		return errors.New("only one pair of edges can be shifted")
	case b.Topology == Klein && b.TwistSides == (b.ShiftX != 0):
		return errors.New("a Klein bottle can be shifted on its twisted edges only")
	case b.Topology != Klein && b.Topology != Torus:
		return errors.New("only a torus or a Klein bottle can be shifted")
	}
	shift, edge := b.ShiftX, b.Width
	if shift == 0 {
		shift, edge = b.ShiftY, b.Height
	}
	switch {
	case b.Topology == Klein && (shift != 1 || edge%2 != 0):
		return errors.New("a Klein bottle can be shifted only by 1, along an edge of even length")
	case shift <= -edge || shift >= edge:
		return errors.New("a shift must be shorter than its edge")
	}
	return nil
}
