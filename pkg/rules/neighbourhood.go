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

var neighbourhoods = [...]struct {
	mask   int // the neighbours' bits in a table index
	suffix string
	tiling family.Tiling
	lettering
}{
	moore:      {0b111_101_111, "", family.Square, hensel},
	hexagonal:  {0b110_101_011, "H", family.Hexagonal, callahan},
	vonNeumann: {0b010_101_010, "V", family.Square, lettering{}},
}

func (n neighbourhood) mask() int      { return neighbourhoods[n].mask }
func (n neighbourhood) suffix() string { return neighbourhoods[n].suffix }

// count returns the number of live neighbours in a table index.
func (n neighbourhood) count(index int) int { return bits.OnesCount(uint(index & n.mask())) }

func (n neighbourhood) size() int { return n.count(allAlive) }

// The halves of a rule, by the state of the cell that they apply to.
const birth, survival = 0, 1

func halfOf(index int) uint8 { return oneIf(index&centre != 0) }

// conditions is one half of a rule, births or survivals: for each number of
// neighbours, a set of letters. A count without letters uses the lowest bit.
type conditions [9]uint16

// letters returns the letters that name the ways to arrange a number of neighbours.
func (n neighbourhood) letters(count int) string { return neighbourhoods[n].letters[count] }

func (n neighbourhood) allLetters(count int) uint16 { return 1<<max(len(n.letters(count)), 1) - 1 }

// letterOf finds the letter that names the neighbours in a table index, and returns its place among the letters.
func (n neighbourhood) letterOf(index int) uint8 { return letterPlaces()[n][index&n.mask()] }

// tabulate returns the table of a rule given as births and survivals.
func (n neighbourhood) tabulate(halves [2]conditions) logic.Table {
	return logic.Tabulate(func(index int) bool {
		return halves[halfOf(index)][n.count(index)]>>n.letterOf(index)&1 != 0
	})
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

// A stateSet has a bit for each of the states up to 31.
type stateSet uint32

func setOf(states ...uint8) (set stateSet) {
	for _, state := range states {
		set |= 1 << state
	}
	return set
}

func (s stateSet) has(state uint8) bool { return s>>state&1 != 0 }
