package ash

import (
	"cmp"
	"math/bits"
	"slices"

	"github.com/sdllife/sdllife/pkg/census/internal/object"
	"github.com/sdllife/sdllife/pkg/internal/compile/logic"
)

// This file splits a still life or an oscillator into the objects that Catagolue counts.
//
// The cells that are ever alive fall into islands, within which they touch by a side or a corner. An island is
// never split. Islands affect each other only by crowding the dead cells between them, where fewer
// islands might give birth. So a group of islands is an object if, alone, it gives no birth there.
// Two blocks side by side are two objects. Two tables back to back are one, as each keeps the other from growing.

// A contact is a cell between islands, in one generation. It must stay dead.
type contact struct {
	table *logic.Table
	seen  []neighbour
}

// A neighbour is a live cell of some island, as it is seen from a place beside it.
type neighbour struct {
	viewer int64 // that place, with y in the upper half
	island int
	bit    int // the cell's bit in an index to the rule's table
}

// isBorn reports whether the contact would come alive if only some islands were there.
func (c contact) isBorn(isThere func(island int) bool) bool {
	neighbours := 0
	for _, s := range c.seen {
		if isThere(s.island) {
			neighbours |= s.bit
		}
	}
	return c.table.At(neighbours)
}

// splitPseudoObject takes the cells of each phase, and returns the same for each object.
func splitPseudoObject(rule *Rule, phases [][]object.Cell) (objects [][][]object.Cell) {
	islandAt, islands := findIslands(phases)
	if islands == 1 {
		return [][][]object.Cell{phases}
	}
	contacts := findContacts(rule, phases, islandAt)
	objectOf := make([]int, islands)
	for _, group := range dependentGroups(islands, contacts) {
		for _, part := range finestSplit(group, contacts) {
			for _, island := range part {
				objectOf[island] = len(objects)
			}
			objects = append(objects, make([][]object.Cell, len(phases)))
		}
	}
	for generation, cells := range phases {
		for _, cell := range cells {
			own := objects[objectOf[islandAt[cell.Point]]]
			own[generation] = append(own[generation], cell)
		}
	}
	return objects
}

// around returns the cell at one of the nine positions of a neighbourhood, in reading order.
func around(middle object.Point, position int) object.Point {
	return object.Point{X: middle.X + int64(position%3-1), Y: middle.Y + int64(position/3-1)}
}

// findIslands gives each cell that is ever alive the number of its island.
func findIslands(phases [][]object.Cell) (islandAt map[object.Point]int, islands int) {
	const unknown = -1
	islandAt = make(map[object.Point]int, len(phases[0]))
	for _, cells := range phases {
		for _, cell := range cells {
			islandAt[cell.Point] = unknown
		}
	}
	var waiting []object.Point
	for _, cell := range phases[0] { // every island has a cell in every phase
		if islandAt[cell.Point] != unknown {
			continue
		}
		for waiting = append(waiting, cell.Point); len(waiting) > 0; {
			middle := waiting[len(waiting)-1]
			waiting = waiting[:len(waiting)-1]
			for position := range 9 {
				if near := around(middle, position); islandAt[near] == unknown {
					islandAt[near] = islands
					waiting = append(waiting, near)
				}
			}
		}
		islands++
	}
	return islandAt, islands
}

func findContacts(rule *Rule, phases [][]object.Cell, islandAt map[object.Point]int) (contacts []contact) {
	for generation, cells := range phases {
		// Each live cell is seen from nine places. Sorting brings together all that one place sees.
		neighbours := make([]neighbour, 0, 9*len(cells))
		for _, cell := range cells {
			island := islandAt[cell.Point]
			for position := range 9 {
				viewer := around(cell.Point, 8-position)
				neighbours = append(neighbours, neighbour{viewer.Y<<32 + viewer.X, island, logic.Bit(position)})
			}
		}
		slices.SortFunc(neighbours, func(a, b neighbour) int { return cmp.Compare(a.viewer, b.viewer) })
		for len(neighbours) > 0 {
			end, isShared := 1, false
			for ; end < len(neighbours) && neighbours[end].viewer == neighbours[0].viewer; end++ {
				isShared = isShared || neighbours[end].island != neighbours[0].island
			}
			if isShared {
				contacts = append(contacts, contact{&rule.tables[generation%2], slices.Clone(neighbours[:end])})
			}
			neighbours = neighbours[end:]
		}
	}
	return contacts
}

// dependentGroups joins all the islands around any contact at which a group would give birth, until there is none.
func dependentGroups(islands int, contacts []contact) (groups [][]int) {
	groupOf := make([]int, islands)
	for island := range groupOf {
		groupOf[island] = island
		groups = append(groups, []int{island})
	}
	join := func(group, into int) {
		for _, island := range groups[group] {
			groupOf[island] = into
		}
		groups[into] = append(groups[into], groups[group]...)
		groups[group] = nil
	}
	givesBirth := func(c contact) bool {
		return slices.ContainsFunc(c.seen, func(s neighbour) bool {
			return c.isBorn(func(island int) bool { return groupOf[island] == groupOf[s.island] })
		})
	}
	for {
		// All are judged before any is joined, so that their order does not matter.
		births := slices.DeleteFunc(slices.Clone(contacts), func(c contact) bool { return !givesBirth(c) })
		if len(births) == 0 {
			break
		}
		for _, c := range births {
			for _, s := range c.seen {
				if a, b := groupOf[s.island], groupOf[c.seen[0].island]; a != b {
					join(max(a, b), min(a, b))
				}
			}
		}
	}
	return slices.DeleteFunc(groups, func(group []int) bool { return group == nil })
}

// finestSplit tries every way to divide a group, because an island that crowds a contact may not be needed
// there. It returns the one with the most objects. A group of very many islands stays whole, as it does on Catagolue.
func finestSplit(group []int, contacts []contact) (parts [][]int) {
	const mostIslands = 16
	if len(group) < 3 || len(group) > mostIslands {
		return [][]int{group}
	}
	slices.Sort(group)
	contacts = slices.DeleteFunc(slices.Clone(contacts), func(c contact) bool {
		return !slices.ContainsFunc(c.seen, func(s neighbour) bool { return slices.Contains(group, s.island) })
	})
	// A set of the group's islands has a bit for each.
	has := func(set uint, island int) bool {
		i := slices.Index(group, island)
		return i >= 0 && set>>i&1 != 0
	}
	all := uint(1)<<len(group) - 1
	var stable []uint
	for set := uint(1); set <= all; set++ {
		if !slices.ContainsFunc(contacts, func(c contact) bool { return c.isBorn(func(island int) bool { return has(set, island) }) }) {
			stable = append(stable, set)
		}
	}
	for _, set := range finestCover(all, stable, map[uint][]uint{}) {
		var part []int
		for ; set != 0; set &= set - 1 {
			part = append(part, group[bits.TrailingZeros(set)])
		}
		parts = append(parts, part)
	}
	return parts
}

// finestCover returns the most of some sets that make up a whole without overlapping, or nil if none do.
func finestCover(whole uint, sets []uint, known map[uint][]uint) []uint {
	best, isKnown := known[whole]
	if isKnown {
		return best
	}
	first := whole & -whole
	for _, set := range sets {
		switch {
		case set&first == 0 || set&^whole != 0:
		case set != whole:
			if rest := finestCover(whole&^set, sets, known); rest != nil && len(rest) >= len(best) {
				best = append([]uint{set}, rest...)
			}
		case best == nil:
			best = []uint{set}
		}
	}
	known[whole] = best
	return best
}
