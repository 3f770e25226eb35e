package logic

import (
	"math"
	"math/bits"
	"math/rand/v2"
)

// A search looks for a short formula over the features of one front. Throughout,
// a formula must be set in the cases on and clear in the cases off, and is free
// in the rest.
type search struct {
	front     Front
	frontCost int // in instructions
	leaves    []*formula
	on, off   Table
	best      *formula
	random    *rand.Rand
	steps     int // splits made so far
}

// newSearch starts a search for f on a front, and reports whether the front's features
// suffice for f. If they do not, the formula reads single neighbours too.
func newSearch(front Front, f *Table) (s *search, suffices bool) {
	var fixed Circuit
	features := front.Build(&fixed)
	s = &search{
		front: front,
		// A gate or a store here takes about half the time of an instruction.
		frontCost: (len(fixed.Needed(features...)) + len(features)) / 2,
		leaves:    []*formula{leaf(Own(0), alive[Centre])},
		on:        *f, off: f.opposite(),
		random: rand.New(rand.NewPCG(1, 2)),
	}
	tables := fixed.Tables(features)
	for i, table := range tables {
		s.leaves = append(s.leaves, leaf(FeatureAt(i), table))
	}
	if examples, enough := f.examples(append(tables, alive[Centre])); enough {
		s.on, s.off = s.on.within(&examples), s.off.within(&examples)
		return s, true
	}
	for position, input := range Neighbourhood(0) {
		if position != Centre {
			s.leaves = append(s.leaves, leaf(input, alive[position]))
		}
	}
	return s, false
}

func (s *search) cost() int { return s.frontCost + s.best.instructions() }

func (s *search) improveUntil(steps int) {
	if s.best == nil {
		s.best = s.grow(s.on, s.off)
	}
	for f := s.best; s.steps < steps && !f.isLeaf(); {
		f = s.improve(f, s.on, s.off)
		if f.instructions() <= s.best.instructions() {
			s.best = f
		}
	}
}

// improve grows each branch of f anew, to fit only the cases in which it
// matters, and keeps the new branch unless it is longer.
func (s *search) improve(f *formula, on, off Table) *formula {
	if f.negated {
		return s.improve(f.not(), off, on).not()
	}
	if g := s.grow(on, off); g.cost <= f.cost {
		return g
	}
	if f.isLeaf() {
		return f
	}
	beside := func(branch, other *formula) *formula {
		if f.op == And {
			return s.improve(branch, on, off.within(&other.table))
		}
		on, off := swapped(on, off, &other.table)
		return s.improve(branch, on, off)
	}
	a := beside(f.a, f.b)
	return join(f.op, a, beside(f.b, a))
}

// swapped trades the cases of on and off where a table is set.
func swapped(on, off Table, where *Table) (Table, Table) {
	care := combine(Or, &on, &off)
	moved := care.within(where)
	return combine(Xor, &on, &moved), combine(Xor, &off, &moved)
}

// grow makes a formula greedily. Chance plays a part, so another try can do better.
func (s *search) grow(on, off Table) *formula {
	if on.empty() || off.empty() {
		return never.notIf(!on.empty())
	}
	s.steps++
	x := s.bestSplit(&on, &off)
	switch {
	case on.without(&x.table).empty():
		return s.narrow(x, on, off)
	case on.within(&x.table).empty():
		return s.narrow(x.not(), on, off)
	case off.without(&x.table).empty():
		return s.narrow(x, off, on).not()
	case off.within(&x.table).empty():
		return s.narrow(x.not(), off, on).not()
	}
	// First solve the cases on one side of x. The formula for them often solves some on the other side too.
	x = x.notIf(s.random.IntN(2) == 0)
	switch s.random.IntN(3) {
	case 0:
		return s.narrow(s.grow(on, off.within(&x.table)), on, off)
	case 1:
		return s.narrow(s.grow(off, on.within(&x.table)), off, on).not()
	default:
		side := s.grow(on.within(&x.table), off.within(&x.table))
		on, off = swapped(on, off, &side.table)
		return join(Xor, side, s.narrow(x.not(), on, off))
	}
}

// narrow takes a formula that is set in all the cases on, but also in some of the
// cases off. It ANDs that with another formula, which clears those.
func (s *search) narrow(f *formula, on, off Table) *formula {
	return join(And, f, s.grow(on, off.within(&f.table)))
}

// bestSplit picks a leaf that nearly separates the cases on from the cases off.
func (s *search) bestSplit(on, off *Table) (best *formula) {
	const chance = 0.3
	ons, allOn := s.countCases(on)
	offs, allOff := s.countCases(off)
	least := math.Inf(1)
	for i, x := range s.leaves {
		if inside := ons[i] + offs[i]; inside == 0 || inside == allOn+allOff {
			continue
		}
		if score := impurity(ons[i], offs[i]) + impurity(allOn-ons[i], allOff-offs[i]); score < least {
			score *= 1 + chance*s.random.Float64()
			if score < least {
				best = x
				least = score
			}
		}
	}
	return best
}

// countCases counts a table's cases: those in which each leaf is set, and all.
func (s *search) countCases(t *Table) (byLeaf [MaxFeatures + 9]int, all int) {
	for w, word := range t {
		if word == 0 {
			continue
		}
		for i, x := range s.leaves {
			byLeaf[i] += bits.OnesCount64(x.table[w] & word)
		}
		all += bits.OnesCount64(word)
	}
	return byLeaf, all
}

// impurity is zero for a side whose cases are all on or all off. It rises steeply
// from there, so that splits which give such a side are preferred.
func impurity(on, off int) float64 { return math.Sqrt(float64(on * off)) }
