package family

// A Symmetry is one of the eight ways to rotate or reflect a square. It is a set
// of the reflections below, of which SwapXY comes first.
type Symmetry uint8

// The reflections.
const (
	NegateX Symmetry = 1 << iota
	NegateY
	SwapXY
)

// Apply returns where the symmetry takes a cell. The cell (0, 0) stays where it is.
func (s Symmetry) Apply(x, y int64) (toX, toY int64) {
	if s&SwapXY != 0 {
		x, y = y, x
	}
	if s&NegateX != 0 {
		x = -x
	}
	if s&NegateY != 0 {
		y = -y
	}
	return x, y
}

// Destinations returns where the symmetry takes each of nine cells, in reading order.
func (s Symmetry) Destinations() (destinations [9]int) {
	for position := range destinations {
		x, y := s.Apply(int64(position%3-1), int64(position/3-1))
		destinations[position] = int(3*(y+1) + x + 1)
	}
	return destinations
}

// Symmetries lists those that a rule has. Hexagonal and MAP rules may lack some of the eight.
func Symmetries(rule Rule) (kept []Symmetry) {
	for symmetry := range Symmetry(8) {
		if rule.Symmetric(symmetry) {
			kept = append(kept, symmetry)
		}
	}
	return kept
}
