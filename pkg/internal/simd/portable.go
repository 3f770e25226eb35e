package simd

import (
	"math/bits"

	"github.com/sdllife/sdllife/pkg/internal/compile/logic"
)

func portable() kernelSet {
	const stripRows = 4 // the loops of applyGo are unrolled that far
	return kernelSet{
		name:       "portable",
		stripRows:  stripRows,
		rowTime:    2,
		sweep:      tileKernels{stripRows, lifeTileGo, frontGo, runCodeGo}.sweep,
		replace:    replaceGo,
		column:     columnGo,
		lifeLeaves: lifeLeavesGo,
		lifeSquare: lifeSquareGo,
		sheet:      portableSheets(1),
		probe:      probeGo,
		unpack:     unpackGo,
		pack:       packGo,
		tinySums:   portableSums[uint8](),
		narrowSums: portableSums[uint16](),
		wideSums:   portableSums[uint32](),
		shade:      shaders{spreadGo, shadeTwosGo, shadeFoursGo, countEightsGo},
		count:      countGo,
		age:        ageGo,
		stretch:    stretchGo,
		mix:        mixGo,
		joinShades: joinShadesGo,
		lookUp:     lookUpPairs,
	}
}

// A rowSum holds, for 64 cells, the two-bit number alive among each cell's left and right
// neighbours, and that number with the cell itself. With a fifth field, Go would not keep it in registers.
type rowSum struct{ beside0, beside1, all0, all1 uint64 }

func sumRow(west, cell, east uint64) rowSum {
	left, right := cell<<1|west>>63, cell>>1|east<<63
	one := left ^ right
	two := left & right
	return rowSum{one, two, one ^ cell, one&cell | two}
}

// lifeRow returns the next states under B3/S23. Two or three neighbours means exactly one of the four twos.
func lifeRow(above, here, below rowSum) uint64 {
	cell := here.all0 ^ here.beside0
	ones := above.all0 ^ below.all0
	carry := above.all0&below.all0 | ones&here.beside0
	oddTwos := above.all1 ^ below.all1 ^ carry ^ here.beside1
	return oddTwos & ((above.all1 | below.all1) ^ (carry | here.beside1)) & (ones ^ here.beside0 | cell)
}

// row returns a row of a tile between those of its west and east neighbours.
// It may be the row just above or below the tile.
func (t *Tile) row(source uintptr, y int) (west, cell, east uint64) {
	w, c, e := t.Around[W], t, t.Around[E]
	switch y {
	case -1:
		w, c, e = t.Around[NW], t.Around[N], t.Around[NE]
	case Side:
		w, c, e = t.Around[SW], t.Around[S], t.Around[SE]
	}
	y &= Side - 1
	return w.at(source)[y], c.at(source)[y], e.at(source)[y]
}

// lifeTileGo steps a range of rows under B3/S23. It reads the plane at the offset source, and writes to out.
func lifeTileGo(t *Tile, source uintptr, out *Plane, from, to int) (change Change) {
	w, c, e := t.Around[W].at(source), t.at(source), t.Around[E].at(source)
	above, here := sumRow(t.row(source, from-1)), sumRow(w[from], c[from], e[from])
	lastWest, last, lastEast := t.row(source, to)
	for y := from; y < to; y++ {
		west, cell, east := lastWest, last, lastEast
		if y+1 < to {
			i := (y + 1) & (Side - 1)
			west, cell, east = w[i], c[i], e[i]
		}
		below := sumRow(west, cell, east)
		change.Overwrite(out, y, lifeRow(above, here, below))
		above, here = here, below
	}
	return change
}

// gather fills a seen plane's three registers with rows from−1 to to. The
// slice starts a row before the first register.
func gather(t *Tile, source uintptr, registers []uint64, from, to int) {
	for y := from - 1; y <= to; y++ {
		west, cell, east := t.row(source, y)
		i := 1 + y - from
		registers[i] = cell<<1 | west>>63
		registers[i+logic.Stride] = cell
		registers[i+2*logic.Stride] = cell>>1 | east<<63
	}
}

// frontGo runs a sheet's front on a tile. The west, own and east registers take the place of three lines.
func frontGo(front int, registers *uint64, rows int) {
	own := wordAt(registers, int(logic.Input(logic.Own(0))))
	features := wordAt(registers, int(logic.Feature(0)))
	lineFrontGo(front, features, wordAt(own, -logic.Stride), own, wordAt(own, logic.Stride), rows)
}

// runCodeGo interprets code. Go cannot hold a tile in the processor's registers, so
// its accumulator is a pointer to the latest result. Rows must be a multiple of four.
func runCodeGo(code []logic.Instruction, registers []uint64, rows int) {
	var spare Plane
	held := &spare
	for i, instruction := range code {
		a, b := (*Plane)(registers[instruction.Register:]), held
		if instruction.Op >= logic.Load { // a Store was done by the gate before it
			held = a
			continue
		}
		held = &spare
		if code[i+1].Op == logic.Store {
			held = (*Plane)(registers[code[i+1].Register:])
		}
		applyGo(instruction.Op, held, a, b, rows)
	}
}

func applyGo(op logic.Op, out, a, b *Plane, rows int) {
	rows = min(rows, Side) // this spares the bounds checks
	switch op {
	case logic.And:
		for y := 3; y < rows; y += 4 {
			out[y-3], out[y-2], out[y-1], out[y] = a[y-3]&b[y-3], a[y-2]&b[y-2], a[y-1]&b[y-1], a[y]&b[y]
		}
	case logic.Or:
		for y := 3; y < rows; y += 4 {
			out[y-3], out[y-2], out[y-1], out[y] = a[y-3]|b[y-3], a[y-2]|b[y-2], a[y-1]|b[y-1], a[y]|b[y]
		}
	case logic.Xor:
		for y := 3; y < rows; y += 4 {
			out[y-3], out[y-2], out[y-1], out[y] = a[y-3]^b[y-3], a[y-2]^b[y-2], a[y-1]^b[y-1], a[y]^b[y]
		}
	default:
		for y := 3; y < rows; y += 4 {
			out[y-3], out[y-2], out[y-1], out[y] = a[y-3]&^b[y-3], a[y-2]&^b[y-2], a[y-1]&^b[y-1], a[y]&^b[y]
		}
	}
}

// commitGo overwrites a range of out's rows with the first rows of source, masked by columns, and returns the change.
func commitGo(out, source *Plane, columns uint64, from, to int) (change Change) {
	for i, row := range source[:to-from] {
		change.Overwrite(out, from+i, row&columns)
	}
	return change
}

func replaceGo(plane, with *Plane, columns uint64) Change {
	return commitGo(plane, with, columns, 0, Side)
}

func columnGo(plane *Plane, mask uint64) (cells uint64) {
	for y := Side - 1; y >= 0; y-- {
		// The carry is 1 if the cell is set, with no branch.
		_, set := bits.Add64(plane[y]&mask, ^uint64(0), 0)
		cells += cells + set
	}
	return cells
}
