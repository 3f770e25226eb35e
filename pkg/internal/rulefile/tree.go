package rulefile

import (
	"strings"

	"github.com/sdllife/sdllife/pkg/internal/compile/decision"
	"github.com/sdllife/sdllife/pkg/internal/compile/logic"
)

// treeOrders lists the cells that a tree reads, from its root on, by the number of neighbours.
var treeOrders = map[int][]int{
	4: {logic.N, logic.W, logic.E, logic.S, logic.Centre},
	8: {logic.NW, logic.NE, logic.SW, logic.SE, logic.N, logic.W, logic.E, logic.S, logic.Centre},
}

// A treeReader reads three settings, and then a line for each node: its level and its children.
// At level 1 the children are states. At any other level they are earlier nodes, counted from 0.
type treeReader struct {
	decision.Diagram
	nodes      int     // the number that the file declares
	levels     []uint8 // the level of each node so far
	warnOfTypo func(error)
}

func readTree(s *section, warnOfTypo func(error)) (*Transition, error) {
	r := treeReader{warnOfTypo: warnOfTypo}
	last := s.start()
	for l := range s.lines() {
		last = l.withoutComment()
		read := r.readNode
		if strings.Contains(last.text, "=") {
			read = r.readSetting
		}
		if err := read(last); err != nil {
			return nil, err
		}
	}
	switch count := len(r.levels); {
	case count == 0:
		return nil, last.fail("the tree has no nodes")
	case count != r.nodes:
		return nil, last.fail("the tree has %d nodes, but num_nodes is %d", count, r.nodes)
	case int(r.levels[count-1]) != len(r.Order):
		return nil, last.fail("the last node must be the root, at level %d", len(r.Order))
	}
	r.Root = uint32(len(r.Children) - r.States)
	return &Transition{States: r.States, Diagram: &r.Diagram}, nil
}

func (r *treeReader) readSetting(l line) (err error) {
	key, value, _ := strings.Cut(l.text, "=")
	key = strings.ToLower(strings.TrimSpace(key))
	value = strings.TrimSpace(value)
	switch {
	case len(r.levels) > 0:
		return l.fail("%.30s must come before the nodes", key)
	case key == "num_states":
		r.States, err = l.parseStart(key, value, 2, 256, r.warnOfTypo)
	case key == "num_nodes":
		r.nodes, err = l.parseStart(key, value, 1, MaxSize, r.warnOfTypo)
	case key == "num_neighbors", key == "num_neighbours":
		neighbours, _ := l.parseStart(key, value, 4, 8, r.warnOfTypo)
		r.Order = treeOrders[neighbours]
		if r.Order == nil {
			return l.fail("%s is %.30q, but must be 4 or 8", key, value)
		}
	default:
		return l.fail("%.30q is not one of num_states, num_neighbors and num_nodes", key)
	}
	return err
}

func (r *treeReader) readNode(l line) error {
	if r.States == 0 || r.Order == nil || r.nodes == 0 {
		return l.fail("num_states, num_neighbors and num_nodes must come before the nodes")
	}
	numbers := fields(l.text)
	if len(numbers) != 1+r.States {
		const format = "the node has %d numbers, but needs %d: its level, and a child for each state"
		return l.fail(format, len(numbers), 1+r.States)
	}
	level, err := l.parse("the level", numbers[0], 1, len(r.Order))
	if err != nil {
		return err
	}
	for _, digits := range numbers[1:] {
		child, err := r.child(l, digits, level)
		if err != nil {
			return err
		}
		r.Children = append(r.Children, uint32(child))
	}
	r.levels = append(r.levels, uint8(level))
	return nil
}

// child reads one child of a node. It returns a state, or the place of an earlier node in the diagram.
func (r *treeReader) child(l line, digits string, level int) (int, error) {
	if level == 1 {
		return l.parse("a state", digits, 0, r.States-1)
	}
	node, err := l.parse("a child", digits, 0, MaxSize)
	switch {
	case err != nil:
		return 0, err
	case node >= len(r.levels):
		return 0, l.fail("node %d refers to node %d, which does not come before it", len(r.levels), node)
	case int(r.levels[node]) != level-1:
		return 0, l.fail("a node of level %d refers to node %d, of level %d", level, node, r.levels[node])
	}
	return node * r.States, nil
}
