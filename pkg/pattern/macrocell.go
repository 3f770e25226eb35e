package pattern

import (
	"bytes"
	"errors"
	"fmt"
	"math/big"
	"strings"

	"github.com/sdllife/sdllife/pkg/grid"
)

// The south-east quarter of a macrocell root starts at this cell.
var macrocellX, macrocellY = big.NewInt(0), big.NewInt(1)

// blockLevel is the level of the smallest grid.Square.
const blockLevel = 3

// A macrocellNode is what is remembered of one line.
type macrocellNode struct {
	level  int32
	number int32     // from blockLevel up: its place in the list of squares
	cells  [16]uint8 // below that: its states in reading order
	used   bool
}

// A macrocellReader turns lines into squares. Multi-state files start at level
// 1, so it puts their smallest nodes together itself.
type macrocellReader struct {
	*decoder
	nodes   []macrocellNode
	squares int32
}

func (d *decoder) readMacrocell() error {
	for next, _ := d.content(); next == '#'; next, _ = d.content() {
		if err := d.readMacrocellTag(); err != nil {
			return err
		}
	}
	if err := d.start(); err != nil {
		return err
	}
	d.positioned = true
	r := &macrocellReader{decoder: d, nodes: []macrocellNode{{}}}
	var err error
	refusal := d.Universe.SetSquares(macrocellX, macrocellY, func(yield func(grid.Square) bool) { err = r.readNodes(yield) })
	err = errors.Join(err, refusal)
	if err != nil {
		return &FormatError{d.line - 1, err}
	}
	for _, node := range r.nodes[1:max(1, len(r.nodes)-1)] {
		if !node.used {
			d.warn("some nodes are not part of the last one, so the file may be cut short")
			break
		}
	}
	return nil
}

func (d *decoder) readMacrocellTag() error {
	line := d.commentLine()
	switch tag, rest := splitTag(line); {
	case strings.HasPrefix(line, "#FRAMES"):
		return UnsupportedError("macrocell timelines")
	case tag == 'R':
		d.ruleText, d.ruleLine = rest, d.line-1
	case tag == 'G':
		return d.readGeneration(rest)
	default:
		d.addTagged(line)
	}
	return nil
}

func (r *macrocellReader) readNodes(yield func(grid.Square) bool) error {
	const nodeBytes = 64 // with room for the slice to grow
	for next, ok := r.content(); ok; next, ok = r.content() {
		if next == '#' {
			line := r.commentLine()
			if strings.HasPrefix(line, "#R ") || strings.HasPrefix(line, "#G ") {
				return errors.New("the rule and the generation must come before the nodes")
			}
			r.addTagged(line)
			continue
		}
		line, err := r.wholeLine()
		if err != nil {
			return err
		}
		square, err := r.parse(line)
		if err != nil {
			return err
		} else if int64(len(r.nodes))*nodeBytes > r.Universe.Options().MaxMemory {
			return grid.ErrMemory
		}
		node := macrocellNode{level: int32(square.Level), cells: [16]uint8(square.Cells[:])}
		if square.Level >= blockLevel {
			r.squares++
			node.number = r.squares
			if !yield(square) {
				return nil
			}
		}
		r.nodes = append(r.nodes, node)
	}
	if root := r.nodes[len(r.nodes)-1]; root.level > 0 && root.level < blockLevel {
		block := grid.Square{Level: blockLevel}
		corner := 4 - 1<<root.level/2
		root.copyTo(block.Cells[corner*8+corner:], 8)
		yield(block)
	}
	return nil
}

func (n *macrocellNode) copyTo(cells []uint8, stride int) {
	side := 1 << n.level
	for y := range side {
		copy(cells[y*stride:], n.cells[y*side:][:side])
	}
}

// parse reads one node. Up to blockLevel it fills in the cells, packed in reading order.
func (r *macrocellReader) parse(line []byte) (square grid.Square, err error) {
	if line[0]-'0' > 9 {
		return parseMacrocellLeaf(line)
	}
	var fields [5]int64
	if !parseNumbers(line, fields[:]) {
		return square, fmt.Errorf("%.40q is not a node: expected a level and four numbers", decode(line))
	}
	const deepest = 16000
	if fields[0] < 1 || fields[0] > deepest {
		return square, fmt.Errorf("level %d is outside the limits of 1 and %d", fields[0], deepest)
	}
	square.Level = int(fields[0])
	for i, field := range fields[1:] {
		switch states := r.Universe.Rule().States(); {
		case square.Level == 1 && (field < 0 || field >= int64(states)):
			return square, fmt.Errorf("state %d does not exist in the rule %v, which has %d states", field, r.Universe.Rule(), states)
		case square.Level == 1:
			square.Cells[i] = uint8(field)
		case field < 0 || field >= int64(len(r.nodes)):
			return square, fmt.Errorf("node %d refers to node %d, which does not come before it", len(r.nodes), field)
		case field > 0:
			quarter := &r.nodes[field]
			quarter.used = true
			if int(quarter.level) != square.Level-1 {
				return square, fmt.Errorf("a node of level %d refers to node %d, of level %d", square.Level, field, quarter.level)
			}
			square.Quarters[i] = int(quarter.number)
			if square.Level <= blockLevel {
				side := 1 << square.Level
				quarter.copyTo(square.Cells[i/2*side*side/2+i%2*side/2:], side)
			}
		}
	}
	return square, nil
}

func parseMacrocellLeaf(line []byte) (grid.Square, error) {
	square := grid.Square{Level: blockLevel}
	var x, y int
	for _, c := range line {
		switch {
		case c == '$':
			x, y = 0, y+1
		case c == '.':
			x++
		case c == '*' && x < 8 && y < 8:
			square.Cells[y*8+x] = 1
			x++
		case c == '*':
			return square, errors.New("a leaf has a cell outside its 8×8 square")
		case !isSpace(c):
			return square, fmt.Errorf("%.40q is not a leaf: expected only . * and $", decode(line))
		}
	}
	return square, nil
}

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
	leaves := u.Rule().States() == 2 && !strings.HasSuffix(strings.TrimRight(u.Rule().On(noBoard).String(), "HV"), "/2")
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
