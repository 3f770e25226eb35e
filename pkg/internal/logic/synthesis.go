package logic

import (
	"maps"
	"math"
	"sync"
)

// Function adds to c a small circuit for a function of plane 0, and returns its
// output with the front whose features it reads.
func (c *Circuit) Function(f Table) (Signal, Front) {
	best, lowest := Front(0), math.MaxInt
	for _, front := range append(Fronts(), 0) {
		if front.cost() >= lowest {
			continue
		}
		var trial Circuit
		if output, ok := synthesize(&trial, front, f, lowest-front.cost()); ok {
			if cost := front.cost() + len(trial.Needed(output)); cost < lowest {
				best, lowest = front, cost
			}
		}
	}
	output, _ := synthesize(c, best, f, math.MaxInt)
	return output, best
}

// A synthesizer grows a decision tree over the signals that it has, and stops
// splitting where one of them, or one gate on two, fits the cases that are left.
type synthesizer struct {
	circuit *Circuit
	signals []Signal
	tables  []Table
	tableOf map[Signal]Table
	budget  int // how many more splits are worth trying
}

func synthesize(c *Circuit, front Front, f Table, budget int) (Signal, bool) {
	s := synthesizer{circuit: c, tableOf: maps.Clone(inputTables()), budget: budget}
	s.offer(Zero)
	s.offer(One)
	s.offer(Own(0))

	var fixed Circuit
	features := synthesizer{circuit: &fixed, tableOf: maps.Clone(inputTables())}
	for i, feature := range front.Build(&fixed) {
		s.tableOf[firstFeature+Signal(i)] = features.table(feature)
		s.offer(firstFeature + Signal(i))
	}
	var neighbours []Signal
	for position, input := range Neighbourhood(0) {
		if position != Centre && f.dependsOn(position) {
			neighbours = append(neighbours, input)
		}
	}
	if len(neighbours) < 8 { // a smaller neighbourhood needs its own count
		for _, bit := range count(c, neighbours) {
			s.offer(bit)
		}
	}
	for _, input := range neighbours {
		s.offer(input)
	}
	all := s.tableOf[One]
	output := s.fit(f, all.without(&f))
	return output, s.budget >= 0
}

var inputTables = sync.OnceValue(func() map[Signal]Table {
	tables := map[Signal]Table{Zero: {}, One: Tabulate(func(int) bool { return true })}
	for position, input := range Neighbourhood(0) {
		tables[input] = Tabulate(func(index int) bool { return index&Bit(position) != 0 })
	}
	return tables
})

func (s *synthesizer) table(signal Signal) Table {
	t, ok := s.tableOf[signal]
	if !ok {
		g, _ := s.circuit.Gate(signal)
		a, b, c := s.table(g.A), s.table(g.B), s.table(g.C)
		t = combine(g.Op, &a, &b, &c)
		s.tableOf[signal] = t
	}
	return t
}

// offer makes a signal available to later gates.
func (s *synthesizer) offer(signal Signal) Signal {
	s.signals = append(s.signals, signal)
	s.tables = append(s.tables, s.table(signal))
	return signal
}

// fit returns a signal that is set in the cases on and clear in the cases off.
func (s *synthesizer) fit(on, off Table) Signal {
	if signal, ok := s.shortcut(&on, &off); ok {
		return signal
	}
	if s.budget--; s.budget < 0 {
		return Zero
	}
	i := s.bestSplit(&on, &off)
	choice := s.tables[i]
	yes := s.fit(on.within(&choice), off.within(&choice))
	no := s.fit(on.without(&choice), off.without(&choice))
	return s.offer(s.circuit.Mux(s.signals[i], yes, no))
}

// shortcut looks for a fit that takes one gate or none.
func (s *synthesizer) shortcut(on, off *Table) (Signal, bool) {
	care := combine(Or, on, off, off)
	var covering, avoiding, inside []int // all of on; none of on; none of off
	seen := make(map[Table]int, len(s.tables))
	for i := range s.tables {
		t := s.tables[i].within(&care)
		if t == *on {
			return s.signals[i], true
		}
		seen[t] = i
		switch t.within(on) {
		case *on:
			covering = append(covering, i)
		case Table{}:
			avoiding = append(avoiding, i)
		}
		if t.shared(off) == 0 {
			inside = append(inside, i)
		}
	}
	for _, try := range []struct {
		op     Op
		gate   func(a, b Signal) Signal
		as, bs []int
	}{
		{And, s.circuit.And, covering, covering},
		{AndNot, s.circuit.AndNot, covering, avoiding},
		{Or, s.circuit.Or, inside, inside},
	} {
		for _, a := range try.as {
			for _, b := range try.bs {
				if t := combine(try.op, &s.tables[a], &s.tables[b], on); t.within(&care) == *on {
					return s.offer(try.gate(s.signals[a], s.signals[b])), true
				}
			}
		}
	}
	for a := range s.tables {
		t := s.tables[a].within(&care)
		if b, ok := seen[combine(Xor, &t, on, on)]; ok {
			return s.offer(s.circuit.Xor(s.signals[a], s.signals[b])), true
		}
	}
	return Zero, false
}

// bestSplit picks the signal that leaves the least doubt on its two sides.
func (s *synthesizer) bestSplit(on, off *Table) (best int) {
	ons, offs := on.shared(on), off.shared(off)
	least := math.Inf(1)
	for i := range s.tables {
		a, b := s.tables[i].shared(on), s.tables[i].shared(off)
		if a+b == 0 || a+b == ons+offs {
			continue
		}
		if doubt := impurity(a, b) + impurity(ons-a, offs-b); doubt < least {
			best, least = i, doubt
		}
	}
	return best
}

// impurity is zero for a side that is settled, and rises steeply from there, so
// that splits which finish a side are preferred.
func impurity(on, off int) float64 { return math.Sqrt(float64(on * off)) }
