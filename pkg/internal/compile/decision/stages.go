package decision

import (
	"math"
	"slices"
)

// A Staged diagram reads several cells in each step down. Their states are the digits of a number,
// with the first cell highest, and that number picks the child. It fits a byte.
type Staged struct {
	Stages   [][]int // the cells of each step, as in Diagram.Order
	Children []uint32
	Root     uint32
}

// Staged returns the diagram with as few steps as its size allows. It is worked out only once.
func (d *Diagram) Staged() *Staged {
	d.staging.Do(func() {
		d.staged = &Staged{slices.Collect(slices.Chunk(d.Order, 1)), d.Children, d.Root}
		for cells := 2; cells <= len(d.Order) && d.cases(cells) <= math.MaxUint8+1; cells++ {
			if s := d.inStagesOf(cells); s != nil && len(s.Stages) < len(d.staged.Stages) {
				d.staged = s
			}
		}
	})
	return d.staged
}

// cases returns the number of ways that so many cells can be.
func (d *Diagram) cases(cells int) int { return int(math.Pow(float64(d.States), float64(cells))) }

// inStagesOf returns the diagram with so many cells in each step, or nil if that would be too large for the cache.
func (d *Diagram) inStagesOf(cells int) *Staged {
	const mostChildren = 1 << 18
	s := &Staged{Stages: slices.Collect(slices.Chunk(d.Order, cells))}
	type nodeAt struct {
		stage int
		node  uint32
	}
	known := map[nodeAt]uint32{}
	var add func(at nodeAt) uint32
	add = func(at nodeAt) uint32 {
		if at.stage == len(s.Stages) || len(s.Children) > mostChildren {
			return at.node
		}
		if _, exists := known[at]; !exists {
			children := d.below(at.node, len(s.Stages[at.stage]))
			for i, child := range children {
				children[i] = add(nodeAt{at.stage + 1, child})
			}
			known[at] = uint32(len(s.Children))
			s.Children = append(s.Children, children...)
		}
		return known[at]
	}
	s.Root = add(nodeAt{0, d.Root})
	if len(s.Children) > mostChildren {
		return nil
	}
	return s
}

// below returns where each path of so many steps from a node ends.
func (d *Diagram) below(node uint32, steps int) []uint32 {
	ends := []uint32{node}
	for range steps {
		var next []uint32
		for _, end := range ends {
			next = append(next, d.Node(end)...)
		}
		ends = next
	}
	return ends
}
