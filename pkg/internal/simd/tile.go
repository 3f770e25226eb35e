package simd

import (
	"math/bits"
	"unsafe"
)

// Side is the width and height of a tile, in cells.
const Side = 64

// A Plane is one bit of each cell of a tile. Bit x of word y is the cell (x, y).
type Plane [Side]uint64

// A Change says where two planes differ: a bit for each row, and for each column.
type Change struct{ Rows, Columns uint64 }

// Add merges another change into c.
func (c *Change) Add(other Change) {
	c.Rows |= other.Rows
	c.Columns |= other.Columns
}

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
	_       [128 - 8*unsafe.Sizeof(uintptr(0)) - 59]byte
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

// Due returns the rows that can change in the step from a phase: those beside a
// cell that differs from two steps ago. The other phase already holds the rest.
func (t *Tile) Due(phase int) uint64 {
	phase &= 1
	across := func(west, middle, east *Tile) uint64 {
		w, e := west.Changed[phase], east.Changed[phase]
		return middle.Changed[phase].Rows | w.Rows&-(w.Columns>>63) | e.Rows&-(e.Columns&1)
	}
	rows := across(t.Around[W], t, t.Around[E])
	above := across(t.Around[NW], t.Around[N], t.Around[NE])
	below := across(t.Around[SW], t.Around[S], t.Around[SE])
	return rows | rows<<1 | rows>>1 | above>>63 | below<<63
}

// Touches returns, as a bit for each direction, the neighbours that can feel a change.
func (c Change) Touches() uint8 {
	return touched[bits.RotateLeft64(c.Rows, 1)&3|bits.RotateLeft64(c.Columns, 1)&3<<2]
}

// touched is indexed by the edges that changed: bottom, top, right, left. Assembly reads it too.
var touched = func() (table [16]uint8) {
	for edges := range table {
		reaches := func(step int64, low int) bool { return step == 0 || edges>>(low+int(1-step)/2)&1 != 0 }
		for direction, step := range Offsets {
			if reaches(step[1], 0) && reaches(step[0], 2) {
				table[edges] |= 1 << direction
			}
		}
	}
	return table
}()

// strips widens a set of rows to a range of whole vectors, four rows each.
func strips(rows uint64) (from, to int) {
	return bits.TrailingZeros64(rows) &^ 3, (bits.Len64(rows) + 3) &^ 3
}

// A Slab is memory for tiles. The collector does not scan it, so links between
// tiles do not keep it alive: whoever uses the tiles must hold the slab.
type Slab []uint64

// Take cuts an empty tile off the slab, or returns nil if too little is left.
func (s *Slab) Take(planes int) *Tile {
	room, words := aligned(*s), TileSize(planes)/8
	if len(room) <= words {
		return nil
	}
	*s = room[words:]
	return (*Tile)(unsafe.Pointer(&room[0]))
}

const cacheLine = 64

// aligned drops words from the start of a slice, up to a cache line.
func aligned(words []uint64) []uint64 {
	return words[min(int(-uintptr(unsafe.Pointer(unsafe.SliceData(words)))%cacheLine)/8, len(words)):]
}

// SlabWords returns the length of a slab that is sure to hold some tiles.
func SlabWords(tiles, planes int) int { return tiles*TileSize(planes)/8 + 8 }

// NewTile returns an empty tile in a slab of its own.
func NewTile(planes int) *Tile {
	slab := make(Slab, SlabWords(1, planes))
	return slab.Take(planes)
}

// Population counts the cells that are set in any plane.
func (t *Tile) Population(planes, phase int) (n int) {
	for _, row := range t.Occupied(planes, phase, new(Plane)) {
		n += bits.OnesCount64(row)
	}
	return n
}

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
