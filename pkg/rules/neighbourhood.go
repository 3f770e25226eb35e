package rules

import (
	"math/bits"

	"github.com/sdllife/sdllife/pkg/internal/compile/logic"
	"github.com/sdllife/sdllife/pkg/internal/family"
)

// In a table index, centre is the cell's own bit, and allAlive has all nine.
const (
	centre   = 0b000_010_000
	allAlive = 0b111_111_111
)

type neighbourhood uint8

const (
	moore neighbourhood = iota
	hexagonal
	vonNeumann
)

// mask returns the neighbours' bits in a table index.
func (n neighbourhood) mask() int {
	return [...]int{moore: 0b111_101_111, hexagonal: 0b110_101_011, vonNeumann: 0b010_101_010}[n]
}

func (n neighbourhood) suffix() string {
	return [...]string{moore: "", hexagonal: "H", vonNeumann: "V"}[n]
}

// count returns the number of live neighbours in a table index.
func (n neighbourhood) count(index int) int { return bits.OnesCount(uint(index & n.mask())) }

func (n neighbourhood) size() int { return n.count(allAlive) }

// conditions is one half of a rule, births or survivals: for each number of
// neighbours, a set of letters. A count without letters uses the lowest bit.
type conditions [9]uint16

// letters returns the letters that name the ways to arrange a number of neighbours.
func (n neighbourhood) letters(count int) string {
	switch {
	case n == moore:
		return henselLetters[count]
	case n == hexagonal && count >= 2 && count <= 4:
		return hexagonalLetters
	}
	return ""
}

func (n neighbourhood) allLetters(count int) uint16 { return 1<<max(len(n.letters(count)), 1) - 1 }

// letterOf finds the letter that names the neighbours in a table index, and returns its place among the letters.
func (n neighbourhood) letterOf(index int) uint8 {
	switch n {
	case moore:
		return henselLetterOf()[index&^centre]
	case hexagonal:
		return hexagonalLetterOf(index)
	}
	return 0
}

func (n neighbourhood) tiling() family.Tiling {
	if n == hexagonal {
		return family.Hexagonal
	}
	return family.Square
}

// tabulate returns the table of a rule given as births and survivals.
func (n neighbourhood) tabulate(births, survivals conditions) logic.Table {
	return logic.Tabulate(func(index int) bool {
		half := births
		if index&centre != 0 {
			half = survivals
		}
		return half[n.count(index)]>>n.letterOf(index)&1 != 0
	})
}

// conditions returns the births and survivals that a table holds.
func (n neighbourhood) conditions(table *logic.Table) (births, survivals conditions) {
	for index := range 512 {
		if !table.At(index) {
			continue
		}
		half := &births
		if index&centre != 0 {
			half = &survivals
		}
		half[n.count(index)] |= 1 << n.letterOf(index)
	}
	return births, survivals
}

// positions lists the neighbours' places among nine cells in reading order.
func (n neighbourhood) positions() (places []int) {
	for position := range 9 {
		if n.mask()&logic.Bit(position) != 0 {
			places = append(places, position)
		}
	}
	return places
}

// sees reports whether any neighbour of the middle one of nine cells is in one of some states.
func (n neighbourhood) sees(around []uint8, states stateSet) bool {
	return indexOf(around, states.has)&n.mask() != 0
}

// A stateSet has a bit for each of the states up to 31.
type stateSet uint32

func setOf(states ...uint8) (set stateSet) {
	for _, state := range states {
		set |= 1 << state
	}
	return set
}

func (s stateSet) has(state uint8) bool { return s>>state&1 != 0 }
