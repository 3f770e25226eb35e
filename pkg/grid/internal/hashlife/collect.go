package hashlife

import "github.com/sdllife/sdllife/pkg/internal/arena"

// A collector finds the nodes and leaves that are to be kept.
type collector struct {
	*store
	kept        [2]marks // of the nodes, and of the leaves
	withResults bool
}

// The indices of collector.kept. Each is an ID's leafBit.
const ofNodes, ofLeaves = 0, 1

func (t *Tree) mark(withResults bool) *collector {
	c := &collector{t.store, [2]marks{newMarks(len(t.nodes)), newMarks(len(t.leaves) / t.planes)}, withResults}
	c.keep(t.root)
	return c
}

func (c *collector) keep(id ID) {
	if !c.kept[id/leafBit].add(id&^leafBit) || id&leafBit != 0 {
		return
	}
	for _, quarter := range c.split(id) {
		c.keep(quarter)
	}
	if c.withResults && !c.nodes[id].step().isMotion() {
		c.keep(c.nodes[id].result())
	}
}

func (c *collector) isKept(id ID) bool { return c.kept[id/leafBit].has(id &^ leafBit) }
func (c *collector) renumber(id ID) ID { return c.kept[id/leafBit].place(id&^leafBit) | id&leafBit }

// shouldCollect reports whether garbage should be collected before the next step,
// given how much the last one added. Forgetting results costs time, so it waits
// for a good deal of garbage, but not for the limit.
func (t *Tree) shouldCollect(growth int64) bool {
	const leastWorthCollecting = 256 << 20
	used := t.bytes()
	muchGarbage := used > max(leastWorthCollecting, 4*t.collected, 8*growth)
	someGarbage := used > t.collected+t.collected/8
	return muchGarbage || someGarbage && used+growth > t.account.Most()
}

// collect drops the nodes that the pattern does not need. It keeps their known
// results too, unless those would fill much of the memory.
func (t *Tree) collect() {
	c := t.mark(true)
	const nodeCost, planeCost = 36, 32
	if int64(c.kept[ofNodes].count*nodeCost+c.kept[ofLeaves].count*(t.planes*planeCost+12)) > t.account.Most()/2 {
		c = t.mark(false)
	}
	t.compact(c)
}

// Forget drops the nodes that the pattern does not need, and all results.
func (t *Tree) Forget() { t.compact(t.mark(false)) }

func (t *Tree) compact(c *collector) {
	c.kept[ofNodes].index()
	c.kept[ofLeaves].index()
	t.root = c.renumber(t.root)
	if t.stepping != nil {
		t.frames = nil
		if !c.withResults {
			t.blocks = nil
		} else if t.blocks != nil {
			t.blocks.ForgetIDs()
		}
	}
	t.frameBytes = 0
	t.helpers = nil
	if t.onCollect != nil {
		t.onCollect()
	}
	c.compactNodes()
	c.compactLeaves()
	t.collected = t.bytes()
	t.account.Record(t.collected)
}

func (c *collector) compactNodes() {
	c.nodeTable.reset(c.kept[ofNodes].count-1, c.account.Most()/4)
	kept := c.nodes[:1]
	for id := ID(1); int(id) < len(c.nodes); id++ {
		if !c.kept[ofNodes].has(id) {
			continue
		}
		n := c.nodes[id]
		for i, quarter := range n.quarters {
			n.quarters[i] = c.renumber(quarter)
		}
		if n.step().isMotion() || !c.isKept(n.result()) {
			n.setResult(0, 0)
		}
		n.setResult(c.renumber(n.result()), n.step())
		kept = append(kept, n)
	}
	arena.Release(c.nodes[len(kept):cap(c.nodes)])
	c.nodes = kept
	c.refill(&c.nodeTable)
}

func (c *collector) compactLeaves() {
	c.leafTable.reset(c.kept[ofLeaves].count-1, c.account.Most()/4)
	kept := c.leaves[:c.planes]
	for i := ID(1); int(i)*c.planes < len(c.leaves); i++ {
		if c.kept[ofLeaves].has(i) {
			kept = append(kept, c.leaf(i)...)
		}
	}
	arena.Release(c.leaves[len(kept):cap(c.leaves)])
	c.leaves = kept
	c.refill(&c.leafTable)
}
