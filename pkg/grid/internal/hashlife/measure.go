package hashlife

import (
	"math/big"
	"math/bits"

	"github.com/sdllife/sdllife/pkg/grid/internal/engine"
	"github.com/sdllife/sdllife/pkg/internal/simd"
)

// occupied returns the cells of a leaf that are not in state 0.
func (s *store) occupied(id ID) (union simd.Leaf) {
	planes := s.leaf(id)
	for p := range planes {
		for i, word := range words(&planes[p]) {
			words(&union)[i] |= word
		}
	}
	return union
}

func (s *store) leafPopulation(id ID) (n uint64) {
	union := s.occupied(id)
	for _, word := range words(&union) {
		n += uint64(bits.OnesCount64(word))
	}
	return n
}

// Population counts the cells that are not in state 0.
func (t *Tree) Population() *big.Int { return t.total(leafLevel, t.leafPopulation) }

// Area counts the 64×64 squares that are not empty.
func (t *Tree) Area() *big.Int { return t.total(tileLevel, func(ID) uint64 { return 1 }) }

// total adds up a measure of the squares of one level that are not empty.
func (t *Tree) total(base int, measure func(ID) uint64) *big.Int {
	const smallLevel = 31 // up to here a total fits 64 bits
	small := map[ID]uint64{}
	large := map[ID]*big.Int{0: new(big.Int)}
	var addSmall func(id ID, level int) uint64
	addSmall = func(id ID, level int) (sum uint64) {
		if id == 0 {
			return 0
		} else if level == base {
			return measure(id)
		}
		remember := level > base+1 // lower down, the map costs more than it saves
		if remember {
			if known, ok := small[id]; ok {
				return known
			}
		}
		for _, quarter := range t.split(id) {
			sum += addSmall(quarter, level-1)
		}
		if remember {
			small[id] = sum
		}
		return sum
	}
	var add func(id ID, level int) *big.Int
	add = func(id ID, level int) *big.Int {
		if level <= smallLevel {
			return new(big.Int).SetUint64(addSmall(id, level))
		}
		sum, ok := large[id]
		if !ok {
			sum = new(big.Int)
			for _, quarter := range t.split(id) {
				sum.Add(sum, add(quarter, level-1))
			}
			large[id] = sum
		}
		return sum
	}
	return add(t.root, t.level)
}

// Bounds returns the box around the cells that are not in state 0, if there are any.
func (t *Tree) Bounds() (engine.Box, bool) {
	if t.empty() {
		return engine.Box{}, false
	}
	left, right := t.extreme(horizontal, 0), t.extreme(horizontal, 1)
	top, bottom := t.extreme(vertical, 0), t.extreme(vertical, 1)
	return engine.Box{Left: left, Top: top, Right: right.Add(right, one), Bottom: bottom.Add(bottom, one)}, true
}

// An axis is horizontal or vertical. Its value is the bit of a quarter's index that says which half the quarter is in.
type axis uint

const (
	horizontal axis = iota
	vertical
)

// corner returns the coordinate of the root's top-left cell.
func (t *Tree) corner(a axis) *big.Int {
	half := new(big.Int).Lsh(one, uint(t.level-1))
	return half.Sub([2]*big.Int{&t.x, &t.y}[a], half)
}

// extreme returns the least coordinate of a live cell if end is 0, and the greatest if it is
// 1. It visits only the distinct nodes along that side of the pattern.
func (t *Tree) extreme(a axis, end uint) *big.Int {
	offset := new(big.Int)
	nodes := map[ID]bool{t.root: true}
	for level := t.level; level > leafLevel; level-- {
		halves := [2]map[ID]bool{{}, {}}
		for id := range nodes {
			for i, quarter := range t.split(id) {
				if quarter != 0 {
					halves[i>>a&1][quarter] = true
				}
			}
		}
		half := end
		if len(halves[half]) == 0 {
			half ^= 1
		}
		nodes = halves[half]
		offset.SetBit(offset, level-1, half)
	}
	var lines [2]uint16
	for id := range nodes {
		for y, row := range t.occupied(id) {
			lines[horizontal] |= row
			lines[vertical] |= min(row, 1) << y
		}
	}
	within := [2]int{bits.TrailingZeros16(lines[a]), bits.Len16(lines[a]) - 1}[end]
	offset.Add(offset, big.NewInt(int64(within)))
	return offset.Add(offset, t.corner(a))
}

// Code returns the code of one cell.
func (t *Tree) Code(x, y *big.Int) int {
	q, dx, dy := t.cover(x, y, leafLevel)
	return int(codeAt(t.leaf(q[0]), int(dx.Int64()), int(dy.Int64())))
}
