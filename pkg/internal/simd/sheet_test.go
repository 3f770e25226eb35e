package simd

import (
	"math/bits"
	"math/rand/v2"
	"testing"

	"github.com/sdllife/sdllife/pkg/internal/compile/logic"
)

// checkSheet steps random cells in each kernel set. The program's last plane must come out as a table of plane 0 says.
func checkSheet(t *testing.T, random *rand.Rand, program *logic.Program, table logic.Table) {
	t.Helper()
	planes := len(program.Outputs)
	EachKernel(func(kernel string) {
		width, height := SheetSize(1+random.IntN(600), 1+random.IntN(150))
		sheet := NewSheet(transitionOf(program))
		sheet.Reset(width, height)
		columns := make([][]uint64, (width+Side-1)/Side)
		pieceOf := func(plane, i int, rows []uint64) Piece {
			return Piece{Plane: plane, X: i * Side, Rows: rows, Width: min(Side, width-i*Side)}
		}
		for i := range columns {
			for range height {
				columns[i] = append(columns[i], random.Uint64())
			}
			sheet.Put(pieceOf(0, i, columns[i]))
		}
		sheet.Transpose()
		sheet.Step(0)
		sheet.Transpose()

		at := func(x, y int) int {
			if x < 0 || y < 0 || x == width || y == height {
				return 0
			}
			return int(columns[x/Side][y] >> (x % Side) & 1)
		}
		for i := range columns {
			got := pieceOf(planes-1, i, make([]uint64, height))
			sheet.Get(got)
			for _, y := range []int{0, height - 1, random.IntN(height), random.IntN(height)} {
				var want uint64
				for x := range got.Width {
					index := 0
					for position := range 9 {
						index |= at(got.X+x+position%3-1, y+position/3-1) * logic.Bit(position)
					}
					if table.At(index) {
						want |= 1 << x
					}
				}
				if got.Rows[y] != want {
					t.Fatalf("%s, front %d: row %d of %d×%d is wrong", kernel, program.OnSheets.Front, y, width, height)
				}
			}
		}
	})
}

// Rules reach only the fronts that suit them, so this runs each feature by itself.
func TestSheetsComputeEveryFeatureOfEveryFront(t *testing.T) {
	random := rand.New(rand.NewPCG(6, 7))
	for _, front := range logic.Fronts() {
		var gates logic.Circuit
		for i, feature := range gates.Tables(front.Build(&gates)) {
			var c logic.Circuit
			position := random.IntN(9)
			differs := c.Xor(logic.FeatureAt(i), logic.Neighbourhood(0)[position])
			program := c.Assemble(front, []logic.Signal{differs, logic.One, differs})
			checkSheet(t, random, program, logic.Tabulate(func(index int) bool {
				return feature.At(index) != (index&logic.Bit(position) != 0)
			}))
		}
	}
}

func TestSheetsRunEveryKnownTableAloneAndInAProgram(t *testing.T) {
	random := rand.New(rand.NewPCG(8, 9))
	for _, rule := range logic.Known {
		table := logic.Tabulate(func(index int) bool {
			own := index & logic.Bit(logic.Centre)
			return logic.Lives(rule, own != 0, bits.OnesCount(uint(index^own)))
		})
		alone := logic.CompileTwoStates(table, table).Programs[0]
		if !alone.OnSheets.IsOnlyKnownFront() {
			t.Errorf("%s does not use its front", rule)
		}
		checkSheet(t, random, alone, table)
		checkSheet(t, random, logic.Compile(table, func(_ *logic.Circuit, lives logic.Signal) []logic.Signal {
			return []logic.Signal{logic.Own(0), lives}
		}), table)
	}
}
