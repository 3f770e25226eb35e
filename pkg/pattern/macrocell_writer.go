package pattern

import (
	"bytes"
	"fmt"

	"github.com/sdllife/sdllife/pkg/internal/family"
)

func (p *Pattern) writeMacrocell(w *output) error {
	u := p.Universe
	squares, err := u.Squares(macrocellX, macrocellY)
	if err != nil {
		return err
	}
	w.line("[M2] (sdllife)")
	w.line(fmt.Sprint("#R ", u.Rule()))
	if u.Generation().Sign() > 0 {
		w.line(fmt.Sprint("#G ", u.Generation()))
	}
	p.writeComments(w, commentStyle{"#N ", "#O ", "#C "})

	// Golly's algorithm for Generations takes no 8×8 leaves, even with two states.
	leaves := u.Rule().States() == 2 && family.Of(u.Rule()).Family() != family.Generations
	m := macrocellWriter{output: w, small: map[[5]int]int{}}
	numbers := []int{0}
	for square := range squares {
		switch q := square.Quarters; {
		case square.Level > blockLevel:
			numbers = append(numbers, m.node([5]int{square.Level, numbers[q[0]], numbers[q[1]], numbers[q[2]], numbers[q[3]]}))
		case leaves:
			numbers = append(numbers, m.leaf(&square.Cells))
		default:
			numbers = append(numbers, m.block(square.Cells[:], blockLevel))
		}
	}
	return nil
}

// A macrocellWriter writes nodes, and returns their numbers.
type macrocellWriter struct {
	*output
	count int
	small map[[5]int]int
}

func (m *macrocellWriter) node(fields [5]int) int {
	m.line(fmt.Sprint(fields[0], fields[1], fields[2], fields[3], fields[4]))
	m.count++
	return m.count
}

func (m *macrocellWriter) leaf(cells *[64]uint8) int {
	var line []byte
	for i, state := range cells {
		line = append(line, ".*"[state])
		if i%8 == 7 {
			line = append(bytes.TrimRight(line, "."), '$')
		}
	}
	m.line(string(bytes.TrimRight(line, "$")) + "$")
	m.count++
	return m.count
}

// block writes the part of an 8×8 block that starts at cells, as multi-state nodes.
func (m *macrocellWriter) block(cells []uint8, level int) int {
	if level == 0 {
		return int(cells[0])
	}
	fields := [5]int{level}
	for i := range 4 {
		fields[1+i] = m.block(cells[(i/2*8+i%2)<<(level-1):], level-1)
	}
	if _, known := m.small[fields]; !known && fields != [5]int{level} {
		m.small[fields] = m.node(fields)
	}
	return m.small[fields]
}
