package logic

// A Register is the index of a register's first row in a kernel's workspace,
// which is an array of 64-cell rows.
type Register uint32

// Stride is the number of rows between registers: 64, and room for the rows
// above and below, which keeps every register aligned for the vector units.
const Stride = 72

// The fixed registers. Each plane has three: the west neighbours, the cells and
// the east neighbours. North and south are those, a row up or down.
const (
	zeroSlot = iota
	oneSlot
	planeSlot
	featureSlot = planeSlot + 3*MaxPlanes
	freeSlot    = featureSlot + MaxFeatures
)

func slot(n int) Register { return Register(n*Stride + 8) }

// Input returns the register in which a kernel must put an input signal.
func Input(s Signal) Register {
	switch {
	case s < firstSeen:
		return slot(zeroSlot + int(s))
	case s < firstHidden:
		plane, position := int(s-firstSeen)/9, int(s-firstSeen)%9
		return slot(planeSlot+3*plane+position%3) + Register(position/3) - 1
	case s < firstFeature:
		return slot(planeSlot + 3*(MaxSeen+int(s-firstHidden)) + 1)
	default:
		return Feature(int(s - firstFeature))
	}
}

// Feature returns the register that holds a front's i'th feature.
func Feature(i int) Register { return slot(featureSlot + i) }

// An Instruction is a gate on registers. Assembly reads this layout.
type Instruction struct {
	Op           Op
	Out, A, B, C Register
}

// A Program computes one generation.
type Program struct {
	Front     Front
	FrontCode []Instruction // the front, for kernels that lack it as assembly
	Code      []Instruction
	Outputs   []Register // the next code, a register a plane
	// Totalistic marks a two-state rule that only counts its eight neighbours. The
	// next state is then also a polynomial, modulo 2, in the bits of the count. Each
	// term's coefficient is a function of the cell: bit 0 if dead, bit 1 if alive.
	Totalistic   bool
	Coefficients [9]uint8 // by the set of count bits in the term
	Rows         int      // the workspace that it needs
}

// A Transition is a compiled rule. Cells are stored as codes, one bit a plane,
// chosen so that neighbours need to see only the first planes. State 0 is code 0.
type Transition struct {
	Planes   int
	Seen     int
	Codes    []uint16    // by state
	States   []uint8     // by code
	Life     bool        // B3/S23, which has kernels of its own
	Programs [2]*Program // for even and odd generations
}

// Alternates reports whether even and odd generations differ.
func (t *Transition) Alternates() bool { return t.Programs[0] != t.Programs[1] }

// Assemble gives the gates that the outputs need their registers.
func (c *Circuit) Assemble(front Front, outputs []Signal) *Program {
	p := &Program{Front: front, Rows: int(slot(freeSlot))}

	var fixed Circuit
	features := front.Build(&fixed)
	pinned := map[Signal]Register{}
	for i, s := range features {
		pinned[s] = Feature(i)
	}
	p.FrontCode, _ = p.allocate(&fixed, features, pinned)
	p.Code, p.Outputs = p.allocate(c, outputs, map[Signal]Register{})
	return p
}

// allocate reuses a register as soon as its signal is dead, so that the
// workspace stays in the first-level cache. Signals in place keep their register.
func (p *Program) allocate(c *Circuit, outputs []Signal, place map[Signal]Register) ([]Instruction, []Register) {
	order := c.Needed(outputs...)
	readers := map[Signal]int{}
	for _, s := range order {
		g, _ := c.Gate(s)
		readers[g.A]++
		readers[g.B]++
		readers[g.C]++
	}
	for _, s := range outputs {
		readers[s]++ // never released
	}

	var free []Register
	read := func(s Signal) Register {
		if s < firstGate {
			return Input(s)
		}
		if readers[s]--; readers[s] == 0 {
			free = append(free, place[s])
		}
		return place[s]
	}
	code := make([]Instruction, len(order))
	unused := freeSlot
	for i, s := range order {
		g, _ := c.Gate(s)
		code[i] = Instruction{Op: g.Op, A: read(g.A), B: read(g.B), C: read(g.C)}
		if _, ok := place[s]; !ok {
			if len(free) == 0 {
				free = append(free, slot(unused))
				unused++
			}
			place[s], free = free[len(free)-1], free[:len(free)-1]
		}
		code[i].Out = place[s]
	}
	p.Rows = max(p.Rows, int(slot(unused)))

	results := make([]Register, len(outputs))
	for i, s := range outputs {
		results[i] = read(s)
	}
	return code, results
}
