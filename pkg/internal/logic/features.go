package logic

import "math/bits"

// MaxFeatures is the number of outputs of the largest Front.
const MaxFeatures = 16

// A Front is a set of fixed circuits that describe the eight neighbours in plane
// 0. Being fixed, they can run from registers as generated assembly, which is
// about twice as fast as the same gates run from a list.
type Front uint8

// The parts of a front. Together they tell all of Hensel's letters apart. Each
// of the last four needs Shapes, which needs Counts.
const (
	Counts      Front = 1 << iota // the four bits of the number of neighbours
	Shapes                        // that number for edges and corners apart, and whether two are opposite
	SomeTouch                     // any two neighbours are side by side
	OddTouch                      // the number of such pairs is odd
	WholeCorner                   // a corner is alive with both its edges
	WholeSide                     // an edge is alive with both its corners
)

// Fronts lists every front that may be used, except the empty one.
func Fronts() []Front {
	fronts := []Front{Counts}
	for extras := range Front(16) {
		fronts = append(fronts, Counts|Shapes|extras*SomeTouch)
	}
	return fronts
}

// Build adds the front's gates to c and returns its features.
func (f Front) Build(c *Circuit) []Signal {
	if f == 0 {
		return nil
	}
	at := Neighbourhood(0)
	edges := countFour(c, at[N], at[S], at[W], at[E])
	corners := countFour(c, at[NW], at[SE], at[NE], at[SW])
	carry := c.And(edges[0], corners[0])
	twos := c.Xor(edges[1], corners[1])
	fours := c.Or(c.And(edges[1], corners[1]), c.And(twos, carry))
	features := []Signal{
		c.Xor(edges[0], corners[0]),
		c.Xor(twos, carry),
		c.Xor(c.Xor(edges[2], corners[2]), fours),
		c.And(edges[2], corners[2]),
	}
	if f == Counts {
		return features
	}
	features = append(append(features, edges[:]...), corners[:]...)
	for part := SomeTouch; part <= WholeSide; part <<= 1 {
		if f&part != 0 {
			features = append(features, part.contact(c, at))
		}
	}
	return features
}

// countFour returns the three bits of the number set among two opposite pairs,
// and whether exactly one of each pair is set.
func countFour(c *Circuit, a, oppositeA, b, oppositeB Signal) [4]Signal {
	oneA, bothA := c.Xor(a, oppositeA), c.And(a, oppositeA)
	oneB, bothB := c.Xor(b, oppositeB), c.And(b, oppositeB)
	bent := c.And(oneA, oneB)
	return [4]Signal{c.Xor(oneA, oneB), c.Xor(c.Xor(bothA, bothB), bent), c.And(bothA, bothB), bent}
}

// contact builds one of the parts that describe which neighbours touch.
func (f Front) contact(c *Circuit, at [9]Signal) (feature Signal) {
	if f == WholeCorner {
		row := func(edge, left, right int) Signal {
			return c.And(at[edge], c.Or(c.And(at[W], at[left]), c.And(at[E], at[right])))
		}
		return c.Or(row(N, NW, NE), row(S, SW, SE))
	}
	corners, sides := c.Or, c.Or
	switch f {
	case OddTouch:
		corners, sides = c.Xor, c.Xor
	case WholeSide:
		corners = c.And
	}
	for _, side := range [4][3]int{{NW, N, NE}, {NE, E, SE}, {SE, S, SW}, {SW, W, NW}} {
		feature = sides(feature, c.And(at[side[1]], corners(at[side[0]], at[side[2]])))
	}
	return feature
}

// cost estimates the front's time, in gates run from a list.
func (f Front) cost() int {
	if f == 0 {
		return 0
	}
	return 5 + 2*bits.OnesCount8(uint8(f))
}

// count returns the bits of the number of set signals, lowest first.
func count(c *Circuit, signals []Signal) []Signal {
	var sum []Signal
	for len(signals) > 0 {
		total, carries := signals[0], []Signal(nil)
		for rest := signals[1:]; len(rest) > 0; rest = rest[min(2, len(rest)):] {
			a, b := rest[0], Zero
			if len(rest) > 1 {
				b = rest[1]
			}
			differ := c.Xor(a, b)
			carries = append(carries, c.Mux(differ, total, b))
			total = c.Xor(total, differ)
		}
		sum, signals = append(sum, total), carries
	}
	return sum
}
