package object

import (
	"iter"
	"slices"
)

// A forest keeps numbers in sets that can be joined, by union-find. It holds each number's parent.
type forest []int32

// reset puts each number below a count in a set of its own.
func (f *forest) reset(count int) {
	*f = slices.Grow((*f)[:0], count)[:count]
	for i := range *f {
		(*f)[i] = int32(i)
	}
}

// root returns the number that stands for the set of i.
func (f forest) root(i int32) int32 {
	for f[i] != i {
		f[i] = f[f[i]]
		i = f[i]
	}
	return i
}

func (f forest) join(a, b int32) { f[f.root(a)] = f.root(b) }

// A Clusterer groups cells that are near each other. It keeps its memory for the next use. The zero value is ready.
type Clusterer struct {
	sets      forest  // of the cells, by index
	rowStarts []int32 // the index of each row's first cell
	// The cells of each set are a linked list. They are counted from 1 here, so that 0 ends a list.
	heads, next []int32
	cluster     []Cell
}

// ClustererBytes is about the most memory that a Clusterer and its input take for each cell.
const ClustererBytes = 2*CellBytes + 16

// Clusters yields each group of cells that is linked by steps of at most some reach, across and down. A cell in
// state 0 links others, but is left out of its cluster. The cells must be in reading order. So is each cluster,
// which is valid until the next.
func (c *Clusterer) Clusters(cells []Cell, reach int) iter.Seq[[]Cell] {
	return func(yield func([]Cell) bool) {
		c.joinNeighbours(cells, int64(reach))
		c.listSets(cells)
		for i := range int32(len(cells)) {
			if c.heads[c.sets.root(i)] != i+1 {
				continue
			}
			c.cluster = c.cluster[:0]
			for number := i + 1; number != 0; number = c.next[number-1] {
				c.cluster = append(c.cluster, cells[number-1])
			}
			if !yield(c.cluster) {
				return
			}
		}
	}
}

// joinNeighbours joins each cell to those before it that are within reach.
func (c *Clusterer) joinNeighbours(cells []Cell, reach int64) {
	c.sets.reset(len(cells))
	c.rowStarts = c.rowStarts[:0]
	for i, cell := range cells {
		if i == 0 || cell.Y != cells[i-1].Y {
			c.rowStarts = append(c.rowStarts, int32(i))
		} else if cell.X-cells[i-1].X <= reach {
			c.sets.join(int32(i), int32(i-1))
		}
	}
	c.rowStarts = append(c.rowStarts, int32(len(cells)))
	for row, start := range c.rowStarts[:len(c.rowStarts)-1] {
		for above := row - 1; above >= 0 && cells[start].Y-cells[c.rowStarts[above]].Y <= reach; above-- {
			c.joinRows(cells, row, above, reach)
		}
	}
}

// joinRows joins each cell of a row to the nearest on either side of it in another row, if that is within reach.
// Any other that is within reach is in the set of one of those two already.
func (c *Clusterer) joinRows(cells []Cell, row, other int, reach int64) {
	first, end := c.rowStarts[other], c.rowStarts[other+1]
	right := first
	for i := c.rowStarts[row]; i < c.rowStarts[row+1]; i++ {
		x := cells[i].X
		for right < end && cells[right].X < x {
			right++
		}
		if right < end && cells[right].X-x <= reach {
			c.sets.join(i, right)
		}
		if right > first && x-cells[right-1].X <= reach {
			c.sets.join(i, right-1)
		}
	}
}

// listSets links the cells of each set that are not in state 0.
func (c *Clusterer) listSets(cells []Cell) {
	c.heads = append(c.heads[:0], make([]int32, len(cells))...)
	c.next = append(c.next[:0], c.heads...)
	for i, cell := range slices.Backward(cells) {
		if cell.State != 0 {
			root := c.sets.root(int32(i))
			c.next[i] = c.heads[root]
			c.heads[root] = int32(i + 1)
		}
	}
}
