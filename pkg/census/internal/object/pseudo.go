package object

import (
	"math/bits"
	"slices"
)

// This file divides the objects that a partition has merged too eagerly.
//
// The islands of a still life or an oscillator affect each other only by crowding the dead cells between them, where
// fewer islands might give birth. A partition merges all that such a cell sees, but some may not be needed there.

// An islandSet has a bit for each island of one object.
type islandSet uint

// A birth is a dead cell that sees some islands of an object, and would be born if just some of them were present.
type birth struct{ seen, present islandSet }

// splitPseudoObjects tries every way to divide each object, and takes the one with the most parts that are stable
// alone. An object of very many islands stays whole, as it does on Catagolue.
func (p *partition) splitPseudoObjects() {
	const mostIslands = 16
	islandsOf := make([][]int32, len(p.objectOf))
	for island, object := range p.objectOf {
		islandsOf[object] = append(islandsOf[object], int32(island))
	}
	for _, islands := range islandsOf {
		if len(islands) < 3 || len(islands) > mostIslands {
			continue
		}
		all := islandSet(1)<<len(islands) - 1
		for _, part := range finestCover(all, stableSets(all, p.birthsAmong(islands)), map[islandSet][]islandSet{}) {
			object := islands[bits.TrailingZeros(uint(part))]
			for i, island := range islands {
				if part>>i&1 != 0 {
					p.objectOf[island] = object
				}
			}
		}
	}
}

// birthsAmong lists the births that some of an object's islands would give without the others.
func (p *partition) birthsAmong(islands []int32) (births []birth) {
	bitOf := func(island int32) islandSet {
		if i := slices.Index(islands, island); i >= 0 {
			return 1 << i
		}
		return 0
	}
	for _, contact := range p.contacts {
		var seen islandSet
		for _, m := range contact.seen {
			seen |= bitOf(m.island)
		}
		for present := seen; present != 0; present = (present - 1) & seen { // every subset of seen
			isPresent := func(island int32) bool { return bitOf(island)&present != 0 }
			if b := (birth{seen, present}); !slices.Contains(births, b) && p.nextState(contact, isPresent) != 0 {
				births = append(births, b)
			}
		}
	}
	return births
}

// stableSets lists the sets of islands that give no birth when they are alone.
func stableSets(all islandSet, births []birth) (stable []islandSet) {
	for set := islandSet(1); set <= all; set++ {
		if !slices.ContainsFunc(births, func(b birth) bool { return set&b.seen == b.present }) {
			stable = append(stable, set)
		}
	}
	return stable
}

// finestCover returns the most of some sets that make up a whole without overlapping, or nil if none do.
func finestCover(whole islandSet, sets []islandSet, known map[islandSet][]islandSet) []islandSet {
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
				best = append([]islandSet{set}, rest...)
			}
		case best == nil:
			best = []islandSet{set}
		}
	}
	known[whole] = best
	return best
}
