package simd

import "unsafe"

// Side is the width and height of a tile, in cells.
const Side = 64

// A Plane is one bit of each cell of a tile. Bit x of word y is the cell (x, y).
type Plane [Side]uint64

// The directions of a tile's neighbours. The opposite of d is 7 − d.
const (
	NW = iota
	N
	NE
	W
	E
	SW
	S
	SE
)

// Offsets gives the (x, y) step of each direction.
var Offsets = [8][2]int64{{-1, -1}, {0, -1}, {1, -1}, {-1, 0}, {1, 0}, {-1, 1}, {0, 1}, {1, 1}}

// A Tile is a header that is followed in memory by its planes, each in two
// phases: one for even steps and one for odd. A single pointer thus reaches a
// neighbour's cells. Tiles come from a Slab, and assembly reads this layout.
type Tile struct {
	Around  [8]*Tile  // never nil: a missing neighbour is an empty tile
	Changed [2]Change // by phase: how it differs from two steps before
	X, Y    int64     // in tiles
	Index   int32     // for the engine
	Rim     int32     // not 0 at the edge of a board
	Dormant uint8     // a bit for each neighbour that is missing or asleep
	Awake   bool
	Edited  bool
	Counted uint8 // for the engine
	_       [128 - 8*unsafe.Sizeof(uintptr(0)) - 60]byte
}

const (
	headerSize = unsafe.Sizeof(Tile{})
	planeSize  = unsafe.Sizeof(Plane{})
)

// PlaneOffset returns the distance from a tile to one of its planes.
func PlaneOffset(plane, phase int) uintptr { return headerSize + uintptr(2*plane+phase)*planeSize }

// TileSize returns the bytes that a tile takes.
func TileSize(planes int) int { return int(PlaneOffset(planes, 0)) }

// Plane returns one of the tile's planes.
func (t *Tile) Plane(plane, phase int) *Plane { return t.at(PlaneOffset(plane, phase)) }

func (t *Tile) at(offset uintptr) *Plane { return (*Plane)(unsafe.Add(unsafe.Pointer(t), offset)) }

// Occupied returns the union of the tile's planes, using spare if there are several.
func (t *Tile) Occupied(planes, phase int, spare *Plane) *Plane {
	if planes == 1 {
		return t.Plane(0, phase)
	}
	*spare = *t.Plane(0, phase)
	for p := 1; p < planes; p++ {
		for y, row := range t.Plane(p, phase) {
			spare[y] |= row
		}
	}
	return spare
}
