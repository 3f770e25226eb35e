package soup

import (
	"bytes"
	"crypto/sha256"
	"fmt"
	"image"
	"math/bits"
	"slices"
	"strings"

	"github.com/sdllife/sdllife/pkg/grid"
)

// A Symmetry is one of Catagolue's names for how a soup is mirrored and turned, such as C1 or D8_4. The last
// digit says what the soup's middle is: 1 for a cell, 2 for the side between two, and 4 for a corner.
type Symmetry string

// C1 is no symmetry.
const C1 Symmetry = "C1"

// An id's hash fills a square with this side.
const hashSide = 16

// A side is the width or the height of one of Catagolue's soups.
type side int64

const (
	single side = hashSide       // the square is not mirrored in this direction
	odd    side = 2*hashSide - 1 // its copy shares a row or a column with it, so the middle is in a cell
	even   side = 2 * hashSide   // the middle is between two cells
)

// fit shortens a length by a cell if that is needed for its middle to lie as the side's does.
func (s side) fit(length int64) int64 {
	if s != single && length%2 != int64(s)%2 {
		return length - 1
	}
	return length
}

// A layout says what the name of a symmetry stands for.
type layout struct {
	name          Symmetry
	group         Group
	width, height side
}

var layouts = []layout{
	{C1, Group{}, single, single},
	{"C2_1", c2, odd, odd}, {"C2_2", c2, even, odd}, {"C2_4", c2, even, even},
	{"C4_1", c4, odd, odd}, {"C4_4", c4, even, even},
	{"D2_+1", d2Down, single, odd}, {"D2_+2", d2Down, single, even}, {"D2_x", d2Falling, single, single},
	{"D4_+1", d4Plus, odd, odd}, {"D4_+2", d4Plus, even, odd}, {"D4_+4", d4Plus, even, even},
	{"D4_x1", d4Cross, odd, odd}, {"D4_x4", d4Cross, even, even},
	{"D8_1", d8, odd, odd}, {"D8_4", d8, even, even},
}

// Symmetries lists all sixteen.
func Symmetries() (names []Symmetry) {
	for _, l := range layouts {
		names = append(names, l.name)
	}
	return names
}

// Check returns an error unless s is one of Symmetries.
func (s Symmetry) Check() error {
	if names := Symmetries(); !slices.Contains(names, s) {
		return fmt.Errorf("%.20q is not a symmetry: they are %s", s, strings.Trim(fmt.Sprint(names), "[]"))
	}
	return nil
}

// layout takes an unknown name for C1.
func (s Symmetry) layout() layout {
	return layouts[max(slices.IndexFunc(layouts, func(l layout) bool { return l.name == s }), 0)]
}

// Group returns the turns of a symmetry that passes Check.
func (s Symmetry) Group() Group { return s.layout().group }

// Area returns a rectangle about the origin whose middle lies as the symmetry needs. It has a given size, or is a
// cell narrower or shorter.
func (s Symmetry) Area(width, height int64) grid.Rect {
	l := s.layout()
	return grid.Centred(l.width.fit(width), l.height.fit(height))
}

// A Maker makes the soups that Catagolue has for a symmetry, on one goroutine.
type Maker struct {
	symmetry Symmetry
	canvas   *canvas
}

// NewMaker returns a Maker for a symmetry that passes Check.
func NewMaker(symmetry Symmetry) *Maker {
	l := symmetry.layout()
	return &Maker{symmetry, newCanvas(l.group, int64(l.width), int64(l.height))}
}

// AppendCells adds the live cells of an id's soup to a list, in reading order. Its middle is at the origin.
func (m *Maker) AppendCells(cells []image.Point, id []byte) []image.Point {
	c := m.canvas
	clear(c.words)
	// Catagolue has swapped the axes of this one symmetry ever since ids stopped starting with l_.
	swapped := m.symmetry == "C2_2" && !bytes.HasPrefix(id, []byte("l_"))
	for i, eight := range sha256.Sum256(id) {
		for ; eight != 0; eight &= eight - 1 {
			x, y := int64(i%2*8+7-bits.TrailingZeros8(eight)), int64(i/2)
			if swapped {
				x, y = y, x
			}
			m.place(x, y)
		}
	}
	middle := image.Pt(int(c.width/2), int(c.height/2))
	for corner, word := range c.all() {
		for ; word != 0; word &= word - 1 {
			cells = append(cells, corner.Sub(middle).Add(image.Pt(bits.TrailingZeros64(word), 0)))
		}
	}
	return cells
}

// place sets the copies of a cell of the hash's square, which lies in the bottom-right corner of the soup.
func (m *Maker) place(x, y int64) {
	c := m.canvas
	left, top := c.width-hashSide, c.height-hashSide
	// A mirror along the square's diagonal leaves room for only its upper triangle.
	if x >= y || !c.has(grid.Swap) {
		c.setCopies(left+x, top+y)
	}
	// The copies of that triangle fill only half of these soups. The lower triangle is mirrored to fill the rest.
	if x <= y && c.Name == d4Cross.Name {
		c.setCopies(c.turned(grid.FlipX, left+x, top+y))
	}
}
