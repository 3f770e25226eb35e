package decision

// Tabulate makes a diagram by trying a transition on every case. It reads all nine cells, in some order.
func Tabulate(states int, order []int, next func(around []uint8) uint8) *Diagram {
	b := newBuilder(states, order)
	around := make([]uint8, len(order))
	scratch := make([]uint32, len(order)*states)
	var nodeAt func(depth int) uint32
	nodeAt = func(depth int) uint32 {
		if depth == len(order) {
			return uint32(next(around))
		}
		children := scratch[depth*states:][:states]
		for state := range children {
			around[order[depth]] = uint8(state)
			children[state] = nodeAt(depth + 1)
		}
		return b.add(children)
	}
	return b.finish(nodeAt(0))
}
