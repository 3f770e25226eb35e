package object

import (
	"errors"
	"fmt"
	"strings"

	"github.com/sdllife/sdllife/pkg/grid"
)

// An apgcode, such as xq4_153, is a prefix that says what an object does, and then
// its cells. They are cut into strips of five rows, and each column of a strip is a
// digit from 0 to v. The letter z starts the next strip. Empty columns are
// shortened: w is two, x is three, and y with a digit after it is from 4 to 39.
const (
	stripRows  = 5
	digits     = "0123456789abcdefghijklmnopqrstuvwxyz"
	longestGap = 39
)

// WidestApgcode is the most cells across or down of an object that is given an apgcode.
const WidestApgcode = 1 << 12

// Prefix returns the start of an apgcode, which has the population of a still life and the period of anything else.
func (m Motion) Prefix(population int64) string {
	switch {
	case m.Moves():
		return fmt.Sprint("xq", m.Period)
	case m.Period == 1:
		return fmt.Sprint("xs", population)
	default:
		return fmt.Sprint("xp", m.Period)
	}
}

// Decode returns the cells that an apgcode describes.
func Decode(apgcode string) ([]Cell, error) {
	prefix, strips, _ := strings.Cut(apgcode, "_")
	var cells []Cell
	var at Point
	afterY := false
	for _, c := range strips {
		value := int64(strings.IndexRune(digits, c))
		switch {
		case value < 0:
			return nil, fmt.Errorf("unexpected character %q in an apgcode", c)
		case afterY:
			at.X += 4 + value
			afterY = false
		case c == 'w':
			at.X += 2
		case c == 'x':
			at.X += 3
		case c == 'y':
			afterY = true
		case c == 'z':
			at = Point{0, at.Y + stripRows}
		default:
			for row := range int64(stripRows) {
				if value>>row&1 != 0 {
					cells = append(cells, Cell{Point{at.X, at.Y + row}, 1})
				}
			}
			at.X++
		}
	}
	if afterY || strips == "" {
		return nil, errors.New("the apgcode is cut short")
	}
	claimed, isStillLife := strings.CutPrefix(prefix, "xs")
	if isStillLife && claimed != fmt.Sprint(len(cells)) {
		return nil, fmt.Errorf("the apgcode starts with %.20s, but has %d cells", prefix, len(cells))
	}
	return cells, nil
}

// Encode returns the strips of a two-state shape, in whichever orientation gives the code that is Better.
func (s Shape) Encode(symmetries []grid.Turn) (best string) {
	turned := make([]Cell, len(s))
	for _, turn := range symmetries {
		s.turnInto(turned, turn)
		best = Better(best, stripsOf(turned))
	}
	return best
}

// Better returns the shorter of two codes, or the one that sorts first. An empty one is never better.
func Better(a, b string) string {
	if a == "" || b != "" && (len(b) < len(a) || len(b) == len(a) && b < a) {
		return b
	}
	return a
}

// stripsOf writes some cells as they lie, in any order. Their top-left must be at the origin.
func stripsOf(cells []Cell) string {
	var strips [][]byte // each has a number for each column
	for _, c := range cells {
		for int64(len(strips)) <= c.Y/stripRows {
			strips = append(strips, nil)
		}
		strip := &strips[c.Y/stripRows]
		for int64(len(*strip)) <= c.X {
			*strip = append(*strip, 0)
		}
		(*strip)[c.X] |= 1 << (c.Y % stripRows)
	}
	var code []byte
	for i, strip := range strips {
		if i > 0 {
			code = append(code, 'z')
		}
		gap := 0
		for _, column := range strip {
			if column == 0 {
				gap++
				continue
			}
			code = append(appendGap(code, gap), digits[column])
			gap = 0
		}
	}
	return string(code)
}

func appendGap(code []byte, columns int) []byte {
	for columns >= 4 {
		some := min(columns, longestGap)
		code = append(code, 'y', digits[some-4])
		columns -= some
	}
	return append(code, [4]string{"", "0", "w", "x"}[columns]...)
}
