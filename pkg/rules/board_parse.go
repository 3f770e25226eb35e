package rules

import "strings"

// board reads what follows a rule's colon, such as T100,80.
func (s *scanner) board() (b Board) {
	letter := strings.IndexByte(strings.ToLower(topologyLetters), s.peek())
	start := s.at
	if letter < 0 {
		s.failAt(start, "a board starts with T, P, K, C or S, as in :T100,80")
		return b
	}
	s.at++
	b.Topology = Topology(letter)

	var twistTop bool
	b.Width, b.ShiftX, twistTop = s.side(b.Topology)
	b.Height = b.Width
	if s.accept(",") {
		b.Height, b.ShiftY, b.TwistSides = s.side(b.Topology)
	}
	s.finish("a board looks like :T100,80")
	switch {
	case twistTop && b.TwistSides:
		s.failAt(start, "a Klein bottle has one twist; with two it is a cross-surface, :C")
	case b.Topology == Klein:
		b.TwistSides = !twistTop
	case b.Topology <= Torus && b == Board{Topology: b.Topology}:
		return Board{}
	}
	if err := b.Check(); err != nil {
		s.failAt(start, "%v", err)
	}
	return b
}

// side reads a width or a height, with any twist and shift.
func (s *scanner) side(topology Topology) (size, shift int64, twisted bool) {
	size = s.number("a board's side", 0, MaxSide)
	twisted = topology == Klein && s.accept("*")
	if s.accept("+") {
		shift = s.number("a shift", 0, MaxSide)
	} else if s.accept("-") {
		shift = -s.number("a shift", 0, MaxSide)
	}
	if size > 0 {
		shift %= size
	}
	if topology == Klein && shift != 0 { // as in Golly: 1 on an even side, else none
		shift = 1 - size%2
	}
	return size, shift, twisted
}
