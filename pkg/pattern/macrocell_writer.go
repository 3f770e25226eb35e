package pattern

import (
	"bytes"
	"fmt"
	"strconv"

	"github.com/sdllife/sdllife/pkg/internal/family"
)

func (p *Pattern) writeMacrocell(w *output) error {
	u := p.Universe
	squares, err := u.Squares(macrocellX, macrocellY)
	if err != nil {
		return err
	}
	if len(u.Generation().String()) > maxDigits {
		return errTooManyDigits
	}
	w.line("[M2] (sdllife)")
	w.line(fmt.Sprint("#R ", u.Rule()))
	if u.Generation().Sign() > 0 {
		w.line(fmt.Sprint("#G ", u.Generation()))
	}
	p.writeComments(w, commentStyle{"#N ", "#O ", "#C "})
	p.writeRuleFile(w, ruleFileTag+" ")

	// Golly's algorithms for Generations and for tables take no 8×8 leaves, even with two states.
	kind := family.Of(u.Rule()).Family()
	leaves := u.Rule().States() == 2 && kind != family.Generations && kind != family.Table
	m := macrocellWriter{output: w, small: map[[5]int]int{}}
	m.numbers.add(0)
	for square := range squares {
		switch {
		case square.Level > blockLevel:
			fields := [5]int{square.Level}
			for i, quarter := range square.Quarters {
				fields[1+i] = m.numbers.of(quarter)
			}
			m.node(fields)
		case leaves:
			m.leaf(&square.Cells)
		default:
			m.node(m.fieldsOf(square.Cells[:], blockLevel))
		}
		if w.err != nil {
			break
		}
		m.numbers.add(m.count)
	}
	return nil
}

// A macrocellWriter writes a line for each node.
type macrocellWriter struct {
	*output
	count   int // of the nodes so far
	numbers nodeNumbers
	small   map[[5]int]int // the numbers of recent nodes below blockLevel
	text    []byte         // scratch
}

func (m *macrocellWriter) node(fields [5]int) {
	m.text = m.text[:0]
	for _, field := range fields {
		m.text = append(strconv.AppendInt(m.text, int64(field), 10), ' ')
	}
	m.text[len(m.text)-1] = '\n'
	m.bytes(m.text)
	m.count++
}

func (m *macrocellWriter) leaf(cells *[64]uint8) {
	m.text = m.text[:0]
	for i, state := range cells {
		m.text = append(m.text, ".*"[state])
		if i%8 == 7 {
			m.text = append(bytes.TrimRight(m.text, "."), '$')
		}
	}
	m.text = append(bytes.TrimRight(m.text, "$"), "$\n"...)
	m.bytes(m.text)
	m.count++
}

// fieldsOf returns the line for the node of an 8×8 block that starts at cells, and writes the nodes below it.
func (m *macrocellWriter) fieldsOf(cells []uint8, level int) [5]int {
	fields := [5]int{level}
	for i := range 4 {
		fields[1+i] = m.smallNode(cells[(i/2*8+i%2)<<(level-1):], level-1)
	}
	return fields
}

// smallNode returns the number of a node within a block or, at level 0, the state of a cell.
func (m *macrocellWriter) smallNode(cells []uint8, level int) int {
	if level == 0 {
		return int(cells[0])
	}
	fields := m.fieldsOf(cells, level)
	number, known := m.small[fields]
	if known || fields == [5]int{level} {
		return number
	}
	const mostRemembered = 25_000 // about 2 MB
	if len(m.small) == mostRemembered {
		clear(m.small)
	}
	m.node(fields)
	m.small[fields] = m.count
	return m.count
}

// nodeNumbers maps each square's place in the list to its number in the file, in about two bytes a square.
// The two differ if blocks are written as several nodes.
type nodeNumbers struct {
	groups []*numberGroup
	count  int
}

// A block is at most 21 nodes, so the numbers in a group are close together.
const groupSize = 2048

type numberGroup struct {
	first   int
	offsets [groupSize]uint16
}

func (n *nodeNumbers) add(number int) {
	if n.count%groupSize == 0 {
		n.groups = append(n.groups, &numberGroup{first: number})
	}
	group := n.groups[n.count/groupSize]
	group.offsets[n.count%groupSize] = uint16(number - group.first)
	n.count++
}

func (n *nodeNumbers) of(square int) int {
	group := n.groups[square/groupSize]
	return group.first + int(group.offsets[square%groupSize])
}
