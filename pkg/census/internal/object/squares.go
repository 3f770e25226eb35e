package object

import (
	"iter"
	"math"
)

// squaresAround yields, in reading order, every position that is within a range of
// some cell, with the square of cells that it sees. The cells must be in reading order too.
func squaresAround(cells []placedMember, reach int) iter.Seq2[Point, []member] {
	return func(yield func(Point, []member) bool) {
		b := band{reach: int64(reach), square: make([]member, (2*reach+1)*(2*reach+1))}
		rest := cells
		for y := int64(math.MinInt64); len(rest) > 0; y++ {
			y = max(y, rest[0].Y-b.reach)
			b.start(rest, y)
			for x, found := b.next(math.MinInt64); found; x, found = b.next(x + 1) {
				if !yield(Point{x, y}, b.squareAt(Point{x, y})) {
					return
				}
			}
			for len(rest) > 0 && rest[0].Y <= y-b.reach { // no later row sees these
				rest = rest[1:]
			}
		}
	}
}

// A band is the rows of cells that one row of positions sees. It is read from left to right.
type band struct {
	reach  int64
	rows   [][]placedMember // what is left of each
	square []member
}

// start takes the rows that are within reach of y, from the start of some cells.
func (b *band) start(cells []placedMember, y int64) {
	b.rows = b.rows[:0]
	for len(cells) > 0 && cells[0].Y <= y+b.reach {
		end := 1
		for end < len(cells) && cells[end].Y == cells[0].Y {
			end++
		}
		b.rows = append(b.rows, cells[:end])
		cells = cells[end:]
	}
}

// next returns the first position, from some x on, that sees a cell.
func (b *band) next(from int64) (x int64, found bool) {
	x = math.MaxInt64
	for i, row := range b.rows {
		for len(row) > 0 && row[0].X+b.reach < from {
			row = row[1:]
		}
		b.rows[i] = row
		if len(row) > 0 {
			x = min(x, max(row[0].X-b.reach, from))
			found = true
		}
	}
	return x, found
}

func (b *band) squareAt(at Point) []member {
	clear(b.square)
	side := 2*b.reach + 1
	for _, row := range b.rows {
		for _, c := range row {
			if c.X > at.X+b.reach {
				break
			}
			b.square[(c.Y-at.Y+b.reach)*side+c.X-at.X+b.reach] = c.member
		}
	}
	return b.square
}
