package logic

// MaxFeatures is the number of outputs of the largest Front.
const MaxFeatures = 16

// A Front is a fixed circuit that describes the eight neighbours in plane 0.
// Being fixed, it can run from registers as generated assembly, which is about
// four times as fast as the same gates run from a list.
type Front uint8

// Each Front's features begin with those of the one before.
const (
	NoFront    Front = iota
	CountFront       // the four bits of the number of neighbours
	ShapeFront       // also enough to tell all of Hensel's letters apart
)

// Build adds the front's gates to c and returns its features.
func (f Front) Build(c *Circuit) []Signal {
	if f == NoFront {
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
	if f == CountFront {
		return features
	}
	features = append(append(features, edges[:]...), corners[:]...)
	return append(features, contacts(c, at)...)
}

// countFour returns the three bits of the number set among two opposite pairs,
// and whether exactly one of each pair is set.
func countFour(c *Circuit, a, oppositeA, b, oppositeB Signal) [4]Signal {
	oneA, bothA := c.Xor(a, oppositeA), c.And(a, oppositeA)
	oneB, bothB := c.Xor(b, oppositeB), c.And(b, oppositeB)
	bent := c.And(oneA, oneB)
	return [4]Signal{c.Xor(oneA, oneB), c.Xor(c.Xor(bothA, bothB), bent), c.And(bothA, bothB), bent}
}

// contacts describes the live pairs that touch around the ring of neighbours:
// whether there are any, whether their number is odd, and whether a whole
// corner or a whole side is alive.
func contacts(c *Circuit, at [9]Signal) []Signal {
	ring := [8]Signal{at[N], at[NE], at[E], at[SE], at[S], at[SW], at[W], at[NW]}
	pair := func(i int) Signal { return c.And(ring[i%8], ring[(i+1)%8]) }
	var some, odd, corner, side Signal
	for i := 0; i < 8; i += 2 {
		some = c.Or(some, c.Or(pair(i), pair(i+1)))
		odd = c.Xor(odd, c.Xor(pair(i), pair(i+1)))
		corner = c.Or(corner, c.And(pair(i), pair(i+1)))
		side = c.Or(side, c.And(pair(i+1), pair(i+2)))
	}
	return []Signal{some, odd, corner, side}
}

// cost estimates the front's time, in gates run from a list.
func (f Front) cost() int {
	return [...]int{NoFront: 0, CountFront: 6, ShapeFront: 15}[f]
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
