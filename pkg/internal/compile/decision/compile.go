package decision

import "slices"

// A table is compiled from the root down. After some neighbours have been read, all that matters
// is which lines can still match, and what they ask of the neighbours that are left. Each distinct
// list of such candidates becomes one node.

// The limits on compiling. They keep it to a fraction of a second, and to a few tens of megabytes.
const (
	mostSteps = 40_000_000
	mostBytes = 24 << 20
)

// A demand is what a line asks of the neighbours that are left. It is a list, and equal lists are one demand.
type demand struct {
	first uint32 // a condition
	rest  uint32 // a demand; 0 is the empty one
}

// A candidate is a demand, shifted left by 8 bits, and the next state if it is met.
type candidate = uint32

type compiler struct {
	*Table
	*builder
	demands   []demand
	demandIDs map[demand]uint32
	alwaysMet []bool // by demand
	listedIn  []int  // by demand: the value of lists when it was last listed
	lists     int
	anything  uint32 // the condition that every state meets

	nodes        map[string]uint32 // by their candidates
	steps, bytes int
}

// Compile returns the table as a diagram, or nil if that would be too large. The table must
// not change afterwards, because the work is done only once.
func (t *Table) Compile() *Diagram {
	t.compiling.Do(func() { t.diagram = t.compile() })
	return t.diagram
}

func (t *Table) compile() *Diagram {
	// The cells that are no neighbours come first, where each costs only one node.
	var order []int
	for _, position := range cellsAround(t.Ring) {
		if !slices.Contains(t.Ring, position) {
			order = append(order, position)
		}
	}
	ignored := len(order)
	order = slices.Concat(order, []int{Centre}, t.Ring)

	c := newCompiler(t, order)
	children := make([]uint32, t.States)
	for centre := range children {
		children[centre] = c.nodeFor(c.candidatesFor(uint8(centre)))
		if c.isTooLarge() {
			return nil
		}
	}
	root := c.add(children)
	for range ignored {
		root = c.add(slices.Repeat([]uint32{root}, t.States))
	}
	return c.finish(root)
}

// cellsAround returns the four nearest neighbours if a ring has no corners, and otherwise all eight.
func cellsAround(ring []int) []int {
	if slices.ContainsFunc(ring, func(position int) bool { return position%2 == 0 }) {
		return []int{0, 1, 2, 3, 5, 6, 7, 8}
	}
	return Sides[:]
}

func newCompiler(t *Table, order []int) *compiler {
	c := &compiler{
		Table: t, builder: newBuilder(t.States, order),
		demands: []demand{{}}, alwaysMet: []bool{true}, listedIn: []int{0},
		demandIDs: map[demand]uint32{}, nodes: map[string]uint32{},
	}
	var all Set
	for state := range t.States {
		all[state/64] |= 1 << (state % 64)
	}
	c.anything = t.idOf(all)
	return c
}

func (c *compiler) isTooLarge() bool {
	const demandBytes = 48
	return c.steps > mostSteps || c.bytes+8*len(c.Children)+demandBytes*len(c.demands) > mostBytes
}

// demandOf returns the demand that asks for one condition, and then for the rest.
func (c *compiler) demandOf(first, rest uint32) uint32 {
	const mapSteps = 8 // a lookup takes as long as so many tests of a condition
	c.steps += mapSteps
	id, exists := c.demandIDs[demand{first, rest}]
	if !exists {
		id = uint32(len(c.demands))
		c.demandIDs[demand{first, rest}] = id
		c.demands = append(c.demands, demand{first, rest})
		c.alwaysMet = append(c.alwaysMet, first == c.anything && c.alwaysMet[rest])
		c.listedIn = append(c.listedIn, 0)
	}
	return id
}

// prepend returns the demand that asks for some conditions, and then for the rest.
func (c *compiler) prepend(conditions []uint32, rest uint32) uint32 {
	for _, condition := range slices.Backward(conditions) {
		rest = c.demandOf(condition, rest)
	}
	return rest
}

// candidatesFor lists the lines for a cell in some state, in each arrangement. The last leaves the cell as it is.
func (c *compiler) candidatesFor(centre uint8) (list []candidate) {
	conditions := make([]uint32, len(c.Ring))
	for _, l := range c.lines[centre] {
		if c.isTooLarge() {
			break
		}
		if c.Arrangements == nil {
			copy(conditions, l.conditions[:])
			slices.Sort(conditions)
			list = append(list, c.prepend(conditions, 0)<<8|uint32(l.next))
		}
		for _, arrangement := range c.Arrangements {
			for i, place := range arrangement {
				conditions[i] = l.conditions[place]
			}
			list = append(list, c.prepend(conditions, 0)<<8|uint32(l.next))
		}
	}
	stays := c.prepend(slices.Repeat([]uint32{c.anything}, len(c.Ring)), 0)
	return c.simplified(append(list, stays<<8|uint32(centre)))
}

// nodeFor returns the node that chooses among some candidates, or the next state if all neighbours have been read.
func (c *compiler) nodeFor(list []candidate) uint32 {
	if list[0]>>8 == 0 || c.isTooLarge() {
		return list[0] & 0xff
	}
	const nodeSteps, entryBytes = 16, 48
	c.steps += nodeSteps
	node, exists := c.nodes[string(c.keyOf(list))]
	if exists {
		return node
	}
	children := make([]uint32, c.States)
	var left, previous []candidate
	for state := range children {
		left = c.simplified(c.after(left[:0], list, uint8(state)))
		if slices.Equal(left, previous) {
			children[state] = children[state-1]
			continue
		}
		children[state] = c.nodeFor(left)
		left, previous = previous, left
	}
	node = c.add(children)
	c.nodes[string(c.keyOf(list))] = node
	c.bytes += entryBytes + 4*len(list)
	return node
}

// after appends what is left of each candidate when the next neighbour is in some state.
func (c *compiler) after(left, list []candidate, state uint8) []candidate {
	c.steps += len(list)
	for _, whole := range list {
		next := whole & 0xff
		d := c.demands[whole>>8]
		if c.sets[d.first].Has(state) {
			left = append(left, d.rest<<8|next)
		}
		if c.Arrangements != nil {
			continue
		}
		// The neighbour may meet any other condition as well. Equal ones lie together.
		passed := make([]uint32, 0, 8)
		for d.rest != 0 {
			c.steps++
			passed = append(passed, d.first)
			d = c.demands[d.rest]
			if d.first != passed[len(passed)-1] && c.sets[d.first].Has(state) {
				left = append(left, c.prepend(passed, d.rest)<<8|next)
			}
		}
	}
	return left
}

// simplified drops the candidates that make no difference, and sorts those whose order makes
// none, so that lists which mean the same tend to be equal. The last one is always met.
func (c *compiler) simplified(list []candidate) []candidate {
	c.lists++
	kept := list[:0]
	for _, one := range list {
		if c.listedIn[one>>8] == c.lists {
			continue
		}
		c.listedIn[one>>8] = c.lists
		kept = append(kept, one)
		if c.alwaysMet[one>>8] {
			break
		}
	}
	last := kept[len(kept)-1]
	for len(kept) > 0 && uint8(kept[len(kept)-1]) == uint8(last) {
		kept = kept[:len(kept)-1]
	}
	c.steps += 2 * len(kept)
	for start := 0; start < len(kept); {
		end := start + 1
		for end < len(kept) && uint8(kept[end]) == uint8(kept[start]) {
			end++
		}
		slices.Sort(kept[start:end])
		start = end
	}
	return append(kept, last)
}
