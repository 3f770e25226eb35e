package pattern

import (
	"fmt"
	"image"
	"maps"
	"math/big"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/sdllife/sdllife/pkg/grid"
	"github.com/sdllife/sdllife/pkg/rules"
)

const (
	// A Herschel throws off a glider in its first generations, which may cross the circuit that made it.
	// So an output Herschel lives for so long, and its glider stays when the rest is taken away.
	herschelLife = 24
	// settling is long enough for every circuit to recover, and for its gliders to leave.
	settling = 600
)

// expectSignals proves a circuit's claims: for one input, and then for three at the repeat time.
func expectSignals(t *testing.T, shown *grid.Universe, e Entry) {
	moveCornerTo(t, shown, 0, 0)
	bare := cellsOfUniverse(t, shown)
	for _, input := range e.Input {
		signal := signalCells(t, input, 0)
		if !bare.hasApart(signal) {
			t.Fatalf("it does not show %s", input)
		}
		bare = bare.without(signal)
	}
	if idle := bare.after(t, settling); !maps.Equal(idle, idle.after(t, e.facts.Period)) {
		t.Fatalf("it does not have period %d", e.facts.Period)
	}
	spare := expectInputsAt(t, bare, e, 0)
	if e.Repeat > 0 && expectInputsAt(t, bare, e, 0, e.Repeat, 2*e.Repeat) != 3*spare {
		t.Errorf("inputs that are %d apart do not each send the same gliders away", e.Repeat)
	}
	if len(e.Output) == 0 && !maps.Equal(cellsOfUniverse(t, shown).after(t, e.Delay), bare.after(t, e.Delay)) {
		t.Errorf("its input is not gone at generation %d", e.Delay)
	}
	if strings.HasPrefix(e.Input[0], "glider") && len(e.Output) > 0 && strings.HasPrefix(e.Output[0], "glider") {
		in, out := heading(t, e.Input[0]), heading(t, e.Output[0])
		if angle := int64(90 - 45*(in.X*out.X+in.Y*out.Y)); angle != e.facts.Angle || spare != 1 {
			t.Errorf("it turns a glider by %d°, and sends %d away", angle, spare)
		}
	}
	saysRepeat := strings.HasSuffix(e.Summary, fmt.Sprintf(" Repeat time %d.", e.Repeat))
	if !strings.Contains(e.Summary, fmt.Sprint(" ", e.Delay)) || saysRepeat != (e.Repeat > 0) {
		t.Errorf("its summary does not give the delay %d and the repeat time %d", e.Delay, e.Repeat)
	}
}

// expectInputsAt gives a bare circuit its input at some generations. Each output must come on time, and the circuit
// must end as it would have with no input. It returns how many gliders have flown away.
func expectInputsAt(t *testing.T, bare cellSet, e Entry, starts ...int64) (gliders int) {
	t.Helper()
	u := bare.universe(t)
	end := slices.Max(starts) + settling
	for generation := range end {
		for _, start := range starts {
			exchangeSignals(t, u, e, generation-start)
		}
		must(t, u.Step(1))
	}
	got, idle := cellsOfUniverse(t, u), bare.after(t, end)
	left := got.without(idle)
	flown := left.after(t, settling)
	hasOnlyGliders := len(left)%5 == 0 && len(flown) == len(left) && len(flown.without(left)) == len(left)
	if !got.hasApart(idle) || !hasOnlyGliders {
		t.Fatalf("it has not recovered from inputs at %v", starts)
	}
	return len(left) / 5
}

// exchangeSignals does what is due at an input's age: it puts that in, checks the output, or takes a Herschel out.
func exchangeSignals(t *testing.T, u *grid.Universe, e Entry, age int64) {
	if age == 0 {
		for _, input := range e.Input {
			signalCells(t, input, 0).draw(t, u, 1)
		}
	}
	for _, output := range e.Output {
		if age == e.Delay && !cellsOfUniverse(t, u).hasApart(signalCells(t, output, 0)) {
			t.Fatalf("%s is not there at generation %v", output, u.Generation())
		}
		if age == e.Delay+herschelLife && strings.HasPrefix(output, "herschel") {
			herschelWithoutGlider(t, output).draw(t, u, 0)
		}
	}
}

// herschelWithoutGlider returns what a Herschel has become after herschelLife, apart from its glider.
func herschelWithoutGlider(t *testing.T, signal string) cellSet {
	cells := signalCells(t, signal, herschelLife)
	for cell := range cells {
		piece := cellSet{}
		for p := range cells {
			if p.In(image.Rect(-2, -2, 3, 3).Add(cell)) {
				piece[p] = true
			}
		}
		if len(piece) == 5 && cells.hasApart(piece) && len(piece.after(t, 40).without(piece)) == 5 {
			return cells.without(piece)
		}
	}
	t.Fatalf("%s has thrown no glider", signal)
	return nil
}

// signalCells returns the cells of NAME@X,Y[,T][,+N], some generations later.
func signalCells(t *testing.T, signal string, later int64) cellSet {
	name, place, _ := strings.Cut(signal, "@")
	entry, _ := Lookup(name)
	p, err := entry.Open(ReadOptions{})
	must(t, err)
	u := p.Universe
	turns := []string{"", "r90", "r180", "r270", "flipx", "flipy", "swap", "swapflip"}
	for _, field := range strings.Split(place, ",")[2:] {
		if phase, notNumber := strconv.ParseInt(field, 10, 64); notNumber == nil {
			must(t, u.Step(phase))
		} else {
			must(t, u.Turn(grid.Turn(slices.Index(turns, field))))
		}
	}
	var x, y int64
	_, err = fmt.Sscanf(place, "%d,%d", &x, &y)
	must(t, err)
	moveCornerTo(t, u, x, y)
	return cellsOfUniverse(t, u).after(t, later)
}

// heading returns how far a glider moves in four generations.
func heading(t *testing.T, glider string) (moved image.Point) {
	for p := range signalCells(t, glider, 4) {
		moved = moved.Add(p)
	}
	for p := range signalCells(t, glider, 0) {
		moved = moved.Sub(p)
	}
	return moved.Div(5)
}

func moveCornerTo(t *testing.T, u *grid.Universe, x, y int64) {
	bounds, _ := u.Bounds()
	must(t, u.Translate(big.NewInt(x-bounds.X.Int64()), big.NewInt(y-bounds.Y.Int64())))
}

// A cellSet has the live cells of a pattern in Life.
type cellSet map[image.Point]bool

func cellsOfUniverse(t *testing.T, u *grid.Universe) cellSet {
	all, err := u.Cells()
	must(t, err)
	cells := cellSet{}
	for cell := range all {
		cells[image.Pt(int(cell.X), int(cell.Y))] = true
	}
	return cells
}

func (c cellSet) draw(t *testing.T, u *grid.Universe, state uint8) {
	for p := range c {
		must(t, u.Set(int64(p.X), int64(p.Y), state))
	}
}

func (c cellSet) universe(t *testing.T) *grid.Universe {
	u, err := grid.New(rules.Life(), grid.Options{})
	must(t, err)
	c.draw(t, u, 1)
	return u
}

func (c cellSet) after(t *testing.T, generations int64) cellSet {
	u := c.universe(t)
	must(t, u.Step(generations))
	return cellsOfUniverse(t, u)
}

func (c cellSet) without(other cellSet) cellSet {
	rest := maps.Clone(c)
	maps.DeleteFunc(rest, func(p image.Point, _ bool) bool { return other[p] })
	return rest
}

// hasApart reports whether c has every cell of a part, and no other that touches it.
func (c cellSet) hasApart(part cellSet) bool {
	for p := range part {
		for i := range 9 {
			if near := p.Add(image.Pt(i%3-1, i/3-1)); c[near] != part[near] {
				return false
			}
		}
	}
	return true
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}
