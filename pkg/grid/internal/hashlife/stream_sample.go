package hashlife

import (
	"math/bits"
	"math/rand/v2"

	"github.com/sdllife/sdllife/pkg/grid/internal/engine"
)

// hasPassingStreams samples the nodes that a tree has made, and so where its work has gone. It reports
// whether they hold little but ships, and a fair share have ships that fly in opposite directions.
func hasPassingStreams(e engine.Engine) bool {
	t, isTree := Of(e)
	if !isTree || t.stepping == nil {
		return false
	}
	const nodes, placesInEach = 128, 6
	random := rand.New(rand.NewPCG(1, 2))
	var ships, others, passing int
	for range nodes {
		id := ID(random.IntN(len(t.nodes)))
		var directions motion
		for range placesInEach {
			switch m := t.motionOfLeaves(t.someLeavesIn(id, random)); bits.OnesCount8(uint8(m)) {
			case 0:
				others++
			case 1:
				ships++
				directions |= m
			}
		}
		if directions&directions.reversed() != 0 {
			passing++
		}
		if others > nodes*placesInEach/4 {
			return false
		}
	}
	return ships > 3*others && passing >= nodes/16
}

// someLeavesIn picks a node of four leaves within a node.
func (s *store) someLeavesIn(id ID, random *rand.Rand) ID {
	for q := s.split(id); q != (quarters{}); q = s.split(id) {
		i := random.IntN(len(q))
		switch {
		case q[i]&leafBit != 0:
			return id
		case q[i] != 0:
			id = q[i]
		}
	}
	return 0
}
