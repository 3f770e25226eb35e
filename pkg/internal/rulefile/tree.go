package rulefile

import (
	"fmt"
	"strconv"
	"strings"

	"github.com/sdllife/sdllife/pkg/internal/compile/decision"
	"github.com/sdllife/sdllife/pkg/internal/compile/logic"
)

// treeOrders lists the cells that a tree reads, from its root on, by the number of neighbours.
var treeOrders = map[int][]int{
	4: {logic.N, logic.W, logic.E, logic.S, logic.Centre},
	8: TreeOrder,
}

// TreeOrder is the order in which a tree with eight neighbours reads the cells.
var TreeOrder = []int{logic.NW, logic.NE, logic.SW, logic.SE, logic.N, logic.W, logic.E, logic.S, logic.Centre}

// A treeReader reads three settings, and then a line for each node: its level and its children.
// At level 1 the children are states. At any other level they are earlier nodes, counted from 0.
type treeReader struct {
	*reader
	decision.Diagram
	nodes  int     // the number that the file declares
	levels []uint8 // the level of each node so far
}

func readTree(s *section, from *reader) *Transition {
	r := treeReader{reader: from}
	for l := range s.lines() {
		r.line = l.withoutComment()
		if strings.Contains(r.text, "=") {
			r.readSetting()
		} else {
			r.readNode()
		}
		if r.err != nil {
			return nil
		}
	}
	switch count := len(r.levels); {
	case count == 0:
		r.fail("the tree has no nodes")
	case count != r.nodes:
		r.fail("the tree has %d nodes, but num_nodes is %d", count, r.nodes)
	case int(r.levels[count-1]) != len(r.Order):
		r.fail("the last node must be the root, at level %d", len(r.Order))
	}
	r.Root = uint32(len(r.Children) - r.States)
	return &Transition{States: r.States, Next: r.Next, Diagram: &r.Diagram}
}

func (r *treeReader) readSetting() {
	key, value, _ := strings.Cut(r.text, "=")
	key = strings.ToLower(strings.TrimSpace(key))
	value = strings.TrimSpace(value)
	switch {
	case len(r.levels) > 0:
		r.fail("%.30s must come before the nodes", key)
	case key == "num_states":
		r.States = r.leading(key, value, 2, 256)
	case key == "num_nodes":
		r.nodes = r.leading(key, value, 1, MaxSize)
	case key == "num_neighbors", key == "num_neighbours":
		r.Order = treeOrders[r.leading(key, value, 4, 8)]
		if r.Order == nil || r.err != nil {
			r.err = r.fault("%s is %.30q, but must be 4 or 8", key, value)
		}
	default:
		r.fail("%.30q is not one of num_states, num_neighbors and num_nodes", key)
	}
}

func (r *treeReader) readNode() {
	switch numbers := fields(r.text); {
	case r.States == 0 || r.Order == nil || r.nodes == 0:
		r.fail("num_states, num_neighbors and num_nodes must come before the nodes")
	case len(numbers) != 1+r.States:
		const format = "the node has %d numbers, but needs %d: its level, and a child for each state"
		r.fail(format, len(numbers), 1+r.States)
	default:
		level := r.whole("the level", numbers[0], 1, len(r.Order))
		for _, digits := range numbers[1:] {
			r.Children = append(r.Children, uint32(r.child(digits, level)))
		}
		r.levels = append(r.levels, uint8(level))
	}
}

// child reads one child of a node. It returns a state, or the place of an earlier node in the diagram.
func (r *treeReader) child(digits string, level int) int {
	if level == 1 {
		return r.whole("a state", digits, 0, r.States-1)
	}
	node := r.whole("a child", digits, 0, MaxSize)
	if node >= len(r.levels) {
		r.fail("node %d refers to node %d, which does not come before it", len(r.levels), node)
	} else if int(r.levels[node]) != level-1 {
		r.fail("a node of level %d refers to node %d, of level %d", level, node, r.levels[node])
	}
	return node * r.States
}

// TreeText returns the rule file for a diagram that reads the cells in TreeOrder.
func TreeText(name string, d *decision.Diagram) string {
	type nodeAt struct {
		level int
		node  uint32 // a diagram may use one node at several levels, which a tree may not
	}
	numbers := map[nodeAt]int{}
	var lines []byte
	var numberOf func(at nodeAt) int
	numberOf = func(at nodeAt) int {
		if at.level == 0 {
			return int(at.node)
		}
		if _, written := numbers[at]; !written {
			line := strconv.Itoa(at.level)
			for _, child := range d.Node(at.node) {
				line += " " + strconv.Itoa(numberOf(nodeAt{at.level - 1, child}))
			}
			lines = append(lines, line+"\n"...)
			numbers[at] = len(numbers)
		}
		return numbers[at]
	}
	root := numberOf(nodeAt{len(d.Order), d.Root})
	const format = "%s %s\n\n%s\nnum_states=%d\nnum_neighbors=8\nnum_nodes=%d\n%s"
	return fmt.Sprintf(format, Rule, name, Tree, d.States, root+1, lines)
}
