package logic

import (
	"math/bits"
	"math/rand/v2"
	"testing"
)

// run executes a program on the 512 neighbourhoods, and returns its first output.
func run(t *testing.T, p *Program) Table {
	t.Helper()
	registers := map[Register]Table{Input(Zero): {}, Input(One): new(Table).opposite()}
	for position, input := range Neighbourhood(0) {
		registers[Input(input)] = alive[position]
	}
	var front Circuit
	for i, feature := range front.Tables(p.Front.Build(&front)) {
		registers[Feature(i)] = feature
	}
	code := p.Code
	var held Table
	previous := Store
	for i, instruction := range code {
		r, written := registers[instruction.Register]
		switch op := instruction.Op; {
		case op == Load && previous != Store, op == Store && previous >= Load,
			i == 0 && op != Load, i == len(code)-1 && op != Store:
			t.Fatalf("instruction %d of %v is not where the kernels expect it", i, code)
		case op == Store:
			registers[instruction.Register] = held
		case !written:
			t.Fatalf("instruction %d of %v reads a register that nothing wrote", i, code)
		case op == Load:
			held = r
		default:
			held = combine(op, &r, &held)
		}
		previous = instruction.Op
	}
	return registers[p.Outputs[0]]
}

func compile(f Table) *Program {
	var c Circuit
	output, front := c.Function(f)
	return c.Assemble(front, []Signal{output})
}

// randomFunction returns a function of some others, which is set in about a share of their cases.
func randomFunction(random *rand.Rand, others []Table, share float64) Table {
	values := map[int]bool{}
	return Tabulate(func(index int) bool {
		key := keyAt(others, index)
		if _, ok := values[key]; !ok {
			values[key] = random.Float64() < share
		}
		return values[key]
	})
}

func TestProgramsComputeTheirFunctions(t *testing.T) {
	random := rand.New(rand.NewPCG(4, 5))
	families := [][]Table{alive[:], alive[:1], alive[2:6]}
	for _, front := range Fronts() {
		var c Circuit
		families = append(families, c.Tables(append(front.Build(&c), Own(0))))
	}
	for _, family := range families {
		for _, share := range []float64{0, 0.05, 0.5, 0.9, 1} {
			f := randomFunction(random, family, share)
			if got := run(t, compile(f)); got != f {
				t.Errorf("got %x, want %x", got, f)
			}
		}
	}
}

func TestTheLargestFrontTellsEveryShapeApart(t *testing.T) {
	var c Circuit
	features := c.Tables((Shapes | SomeTouch | OddTouch | WholeCorner | WholeSide).Build(&c))
	shapes := map[int]bool{}
	for index := range 512 {
		shapes[keyAt(features, index)] = true
	}
	if len(features) != MaxFeatures || len(shapes) != 51 {
		t.Errorf("%d features tell %d shapes apart, want %d and Hensel's 51", len(features), len(shapes), MaxFeatures)
	}
}

func TestRulesThatOnlyCountUseTheSmallestCounter(t *testing.T) {
	masks := map[Front]int{EdgeCounts: 0b010_101_010, HexCounts: 0b110_101_011, Counts: 0b111_111_111}
	for front, neighbours := range masks {
		p := compile(Tabulate(func(index int) bool { return bits.OnesCount(uint(index&neighbours)) == 3 }))
		if p.Front != front || len(p.Code) > 5 {
			t.Errorf("got front %d and %d instructions, want front %d and at most 5", p.Front, len(p.Code), front)
		}
	}
}
