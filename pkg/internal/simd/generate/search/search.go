package main

import (
	"math"
	"math/bits"
	"math/rand/v2"
)

// A search is a circuit that wanders among those that are right.
type search struct {
	*circuit
	fanIn  int // the most inputs of a gate: 2 or 3
	random *rand.Rand
}

const (
	// spareGates is how many unused gates are kept at hand. They are random, and a rewired gate may take one into use.
	spareGates = 12
	// stepsBetweenShuffles is how many steps pass before the spare gates are replaced.
	stepsBetweenShuffles = 12
	// The chance of keeping a step that adds n gates is exp(−n ÷ temperature). That falls from this to half of it.
	firstTemperature = 0.7
)

// run returns the cheapest circuit that it meets in some steps.
func (s *search) run(steps int) *circuit {
	best := *s.circuit
	for step := range steps {
		if step%stepsBetweenShuffles == 0 {
			s.shuffle()
		}
		s.rewire(firstTemperature * (1 - float64(step)/float64(2*steps)))
		if s.cost() < best.cost() {
			best = *s.circuit
		}
	}
	return &best
}

// anyOf returns one of the bits of a set.
func (s *search) anyOf(set uint64) uint8 {
	for range s.random.IntN(bits.OnesCount64(set)) {
		set &= set - 1
	}
	return uint8(bits.TrailingZeros64(set))
}

// anyInputs returns inputs for a gate at some place.
func (s *search) anyInputs(place int) (in [3]uint8) {
	random := s.random.Uint64()
	for i := range in {
		in[i] = uint8(random >> (16 * i) & 0xffff * uint64(place) >> 16)
	}
	if s.fanIn == 2 {
		in[2] = in[1]
	}
	return in
}

var plainGates = [...]uint8{and, or, xor, andNot}

// shuffle puts the gates that are used in another order, with new spare ones among them. It takes the wires out.
func (s *search) shuffle() {
	old := *s.circuit
	waiting := old.used() >> inputs << inputs
	spares := min(spareGates, mostSignals-inputs-bits.OnesCount64(waiting))
	places := [mostSignals]uint8{0, 1, 2, 3, 4, 5, 6}
	s.size = inputs
	for waiting != 0 {
		if s.random.IntN(spares+bits.OnesCount64(waiting)) < spares {
			spares--
			spare := gate{plainGates[s.random.IntN(len(plainGates))], s.anyInputs(s.size)}
			if spare.inputs[1] != spare.inputs[2] {
				spare.truth = uint8(s.random.Uint32())
			}
			s.append(spare)
			continue
		}
		next := s.anyOf(old.readyAmong(waiting))
		waiting &^= 1 << next
		g := old.gates[next]
		for i, input := range g.inputs {
			g.inputs[i] = places[input]
		}
		places[next] = g.inputs[0]
		if g.truth != wire {
			places[next] = s.append(g)
		}
	}
	s.output = places[old.output]
}

// readyAmong returns the gates of a set that read no other gate of the set.
func (c *circuit) readyAmong(gates uint64) (ready uint64) {
	for rest := gates; rest != 0; rest &= rest - 1 {
		s := bits.TrailingZeros64(rest)
		if in := c.gates[s].inputs; gates&(1<<in[0]|1<<in[1]|1<<in[2]) == 0 {
			ready |= 1 << s
		}
	}
	return ready
}

// set gives a signal a value, and computes the gates that depend on it again.
func (c *circuit) set(signal uint8, value table) {
	c.values[signal] = value
	changed := uint64(1) << signal
	for s := int(signal) + 1; s < c.size; s++ {
		if in := c.gates[s].inputs; changed&(1<<in[0]|1<<in[1]|1<<in[2]) != 0 {
			c.values[s] = c.valueOf(c.gates[s])
			changed |= 1 << s
		}
	}
}

// rewire tries to replace one gate by another that agrees with it wherever it matters.
func (s *search) rewire(temperature float64) {
	const tries = 60
	signal := s.anyOf(s.used() >> inputs << inputs)
	old, before := s.gates[signal], s.values
	s.set(signal, before[signal].not())
	matters := s.values[s.output].xor(before[s.output]).and(possible)
	s.values = before
	on, off := matters.and(before[signal]), matters.andNot(before[signal])

	cost := s.cost()
	for range tries {
		g, fits := s.fit(s.anyInputs(int(signal)), on, off)
		if !fits || g == old {
			continue
		}
		s.gates[signal] = g
		if added := s.cost() - cost; g.truth == wire || s.random.Float64() < math.Exp(-float64(added)/temperature) {
			s.set(signal, s.valueOf(g))
			return
		}
		s.gates[signal] = old
	}
}

// fit returns a gate with some inputs that is set in the cases on and clear in the cases off, if there is one.
func (s *search) fit(in [3]uint8, on, off table) (g gate, fits bool) {
	a, b, c := s.values[in[0]], s.values[in[1]], s.values[in[2]]
	if on.andNot(a).isEmpty() && off.and(a).isEmpty() {
		return gate{wire, [3]uint8{in[0], in[0], in[0]}}, true
	}
	var mustSet, mustClear uint8
	for i, ab := range [...]table{a.not().andNot(b), b.andNot(a), a.andNot(b), a.and(b)} {
		for j, cases := range [...]table{ab.andNot(c), ab.and(c)} {
			if !cases.and(on).isEmpty() {
				mustSet |= 1 << (2*i + j)
			}
			if !cases.and(off).isEmpty() {
				mustClear |= 1 << (2*i + j)
			}
		}
		if mustSet&mustClear != 0 {
			return gate{}, false
		}
	}
	if in[1] != in[2] {
		return gate{mustSet | uint8(s.random.Uint32())&^mustClear, in}, true
	}
	start := s.random.IntN(len(plainGates))
	for i := range plainGates {
		if truth := plainGates[(start+i)%len(plainGates)]; truth&mustSet == mustSet && truth&mustClear == 0 {
			return gate{truth, in}, true
		}
	}
	return gate{}, false
}
