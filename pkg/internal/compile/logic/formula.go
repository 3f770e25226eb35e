package logic

// A formula is a tree of And and Xor over signals, in which any node may be
// negated. Unlike a circuit it shares nothing, so the kernels can run a whole
// branch without leaving their accumulator. A formula is never changed.
type formula struct {
	table Table
	a, b  *formula // nil in a leaf
	cost  int      // in instructions
	leaf  Signal
	op    Op
	// Negated means the opposite of op or leaf. Flipped means that build yields the
	// opposite of the formula: negation is put off, in the hope that a gate absorbs it.
	negated, flipped bool
}

func leaf(s Signal, table Table) *formula { return &formula{table: table, leaf: s, cost: 1} }

var never = leaf(Zero, Table{})

func (f *formula) isLeaf() bool     { return f.a == nil }
func (f *formula) isConstant() bool { return f.isLeaf() && f.leaf == Zero }

func (f *formula) not() *formula {
	g := *f
	g.table = f.table.opposite()
	g.negated = !f.negated
	g.flipped = !f.flipped
	return &g
}

// notIf returns f, or its opposite.
func (f *formula) notIf(negate bool) *formula {
	if negate {
		return f.not()
	}
	return f
}

// join returns a & b or a ^ b.
func join(op Op, a, b *formula) *formula {
	if b.isConstant() || b.isLeaf() && !a.isLeaf() {
		a, b = b, a
	}
	switch {
	case a.isConstant() && op == Xor:
		return b.notIf(a.negated)
	case a.isConstant() && a.negated:
		return b
	case a.isConstant():
		return never
	}
	f := &formula{table: combine(op, &a.table, &b.table), a: a, b: b, op: op, cost: a.cost + b.cost}
	if op == Xor {
		f.flipped = a.flipped != b.flipped
	} else {
		f.flipped = a.flipped && b.flipped
	}
	switch {
	case !a.isLeaf():
		f.cost += 2 // one branch waits in a register
	case op == And && a.flipped && !b.flipped && !b.isLeaf():
		f.cost++ // AndNot can only negate the accumulator
	}
	return f
}

// instructions returns the formula's cost, with one more if its result has still to be negated.
func (f *formula) instructions() int {
	if f.flipped {
		return f.cost + 1
	}
	return f.cost
}

// output adds the formula to a circuit.
func (f *formula) output(c *Circuit) Signal {
	if f.flipped {
		return c.Xor(f.build(c), One)
	}
	return f.build(c)
}

// build adds the formula to a circuit, or its opposite if it is flipped.
func (f *formula) build(c *Circuit) Signal {
	if f.isLeaf() {
		return f.leaf
	}
	switch a, b := f.a.build(c), f.b.build(c); {
	case f.op == Xor:
		return c.Xor(a, b)
	case f.a.flipped && f.b.flipped:
		return c.Or(a, b)
	case f.a.flipped:
		return c.AndNot(b, a)
	case f.b.flipped:
		return c.AndNot(a, b)
	default:
		return c.And(a, b)
	}
}
