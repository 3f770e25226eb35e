package rules

import (
	"math/bits"

	"github.com/sdllife/sdllife/pkg/internal/logic"
)

// centre is the cell's own bit in a table index.
const centre = 0b000_010_000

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

func (n neighbourhood) size() int { return n.count(511) }

// conditions is one half of a rule, births or survivals: for each number of
// neighbours, a set of letters. A count without letters uses the lowest bit.
type conditions [9]uint16

func allLetters(count int) uint16 { return 1<<max(len(letters[count]), 1) - 1 }

// tabulate returns the table of a rule given as births and survivals.
func (n neighbourhood) tabulate(births, survivals conditions) logic.Table {
	return logic.Tabulate(func(index int) bool {
		half := births
		if index&centre != 0 {
			half = survivals
		}
		return half[n.count(index)]>>letterOf()[index&n.mask()]&1 != 0
	})
}

// conditions is the inverse of tabulate.
func (n neighbourhood) conditions(table *logic.Table) (births, survivals conditions) {
	for index := range 512 {
		if !table.At(index) {
			continue
		}
		half := &births
		if index&centre != 0 {
			half = &survivals
		}
		if count := n.count(index); n == moore {
			half[count] |= 1 << letterOf()[index]
		} else {
			half[count] = allLetters(count)
		}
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

// sees reports whether any neighbour of the middle one of nine cells is in a state.
func (n neighbourhood) sees(around []uint8, state uint8) bool {
	return indexOf(around, func(s uint8) bool { return s == state })&n.mask() != 0
}
