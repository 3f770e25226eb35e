package decision

// Sides lists the places of a cell's four nearest neighbours, among nine in reading order:
// east, north, west and south.
var Sides = [4]int{5, 1, 3, 7}

// A Function is a transition on the von Neumann neighbourhood, in two stages. Aspect says all that
// matters of the neighbour on one side, and Decide gives the next state from the four aspects.
// A neighbour has far fewer aspects than states, which makes it quick to try every case.
type Function[A comparable] struct {
	States int
	Aspect func(centre uint8, side int, neighbour uint8) A
	Decide func(centre uint8, sides [4]A) uint8
}

// Next returns the next state of the middle one of nine cells.
func (f Function[A]) Next(around []uint8) uint8 {
	var sides [4]A
	for side, position := range Sides {
		sides[side] = f.Aspect(around[Centre], side, around[position])
	}
	return f.Decide(around[Centre], sides)
}

// Compile returns the function as a diagram.
func (f Function[A]) Compile() *Diagram {
	b := newBuilder(f.States, append([]int{Centre}, Sides[:]...))
	byCentre := make([]uint32, f.States)
	for centre := range byCentre {
		byCentre[centre] = f.compileFor(b, uint8(centre))
	}
	return b.finish(b.add(byCentre))
}

func (f Function[A]) compileFor(b *builder, centre uint8) uint32 {
	// The first state that has an aspect stands for all the others that have it.
	var aspects [4][]A
	var firstAlike [4][]int
	var children [4][]uint32
	for side := range Sides {
		first := map[A]int{}
		for state := range f.States {
			aspect := f.Aspect(centre, side, uint8(state))
			if _, seen := first[aspect]; !seen {
				first[aspect] = state
			}
			aspects[side] = append(aspects[side], aspect)
			firstAlike[side] = append(firstAlike[side], first[aspect])
		}
		children[side] = make([]uint32, f.States)
	}

	var sides [4]A
	var nodeAt func(side int) uint32
	nodeAt = func(side int) uint32 {
		if side == len(sides) {
			return uint32(f.Decide(centre, sides))
		}
		for state, first := range firstAlike[side] {
			if first == state {
				sides[side] = aspects[side][state]
				children[side][state] = nodeAt(side + 1)
			}
			children[side][state] = children[side][first]
		}
		return b.add(children[side])
	}
	return nodeAt(0)
}
