package tab

import (
	"image"
	"math/big"
	"slices"

	"github.com/sdllife/sdllife/cmd/sdllife/internal/workspace/document"
	"github.com/sdllife/sdllife/cmd/sdllife/internal/workspace/edit"
	"github.com/sdllife/sdllife/pkg/grid"
	"github.com/sdllife/sdllife/pkg/render"
	"github.com/sdllife/sdllife/pkg/rules"
)

// floating is cells that follow the pointer: a paste, or a selection that is being dragged.
// They belong to the window's goroutine.
type floating struct {
	cells      *grid.Universe // just as they will land
	box        grid.Rect      // where they are in their own universe
	population *big.Int
	grip       edit.Point // the place in that universe that is under the pointer
	snapshot   grid.Snapshot

	// A paste keeps what it was made from, so that it can be made again for another rule.
	clipping  *document.Clipping
	changes   []change
	rule      rules.Rule // with the board
	adopts    bool       // the universe is empty, and will take on that rule and the clipping's caption
	dropped   *grid.Rect // the selection that it has ended, or nil
	keepsRule bool       // the user has chosen a rule since pasting
}

// A change is a turn of a paste or, if that is Identity, a step to its next phase.
type change grid.Turn

const nextPhase = change(grid.Identity)

func (c change) apply(u *grid.Universe) error {
	if c == nextPhase {
		return edit.NextPhase(u)
	}
	return u.Turn(grid.Turn(c))
}

// newPaste holds a clipping by its middle.
func newPaste(clipping *document.Clipping, rule rules.Rule, isEmpty bool) (*floating, error) {
	f := &floating{clipping: clipping}
	f.box, _ = clipping.Cells.Bounds()
	if err := f.adaptTo(rule, isEmpty); err != nil {
		return nil, err
	}
	half := edit.Point{X: new(big.Int).Rsh(f.box.Width, 1), Y: new(big.Int).Rsh(f.box.Height, 1)}
	f.grip = edit.Corner(f.box).Plus(half)
	return f, nil
}

// adaptTo makes a paste what it will be in a universe.
func (f *floating) adaptTo(rule rules.Rule, isEmpty bool) error {
	f.adopts = isEmpty
	if own := f.clipping.Rule; isEmpty && own != nil && !f.keepsRule {
		rule = ruleOnBoardOf(*own, rule)
	}
	if f.cells != nil && rule == f.rule {
		return nil
	}
	f.rule = rule
	return f.remake(f.changes)
}

// ruleOnBoardOf returns one rule on the board of another or, if it cannot run there, on the plane.
func ruleOnBoardOf(rule, other rules.Rule) rules.Rule {
	if moved := rule.On(other.Board()); moved.Check() == nil {
		return moved
	}
	return rule.On(rules.Board{})
}

// remake makes the cells from the clipping. After an error they are as they were.
func (f *floating) remake(changes []change) error {
	cells, err := f.clipping.Cells.Clone()
	if err == nil {
		err = cells.SetRule(f.rule.On(rules.Board{}))
	}
	for i := 0; i < len(changes) && err == nil; i++ {
		err = changes[i].apply(cells)
	}
	if err == nil {
		f.changes = changes
		f.setCells(cells)
	}
	return err
}

func (f *floating) setCells(cells *grid.Universe) {
	f.cells = cells
	f.population = cells.Population()
	if box, alive := cells.Bounds(); alive {
		f.box = box
	}
}

func (f *floating) change(c change) error {
	if err := c.apply(f.cells); err != nil {
		return err
	}
	f.changes = append(f.changes, c)
	f.setCells(f.cells)
	return nil
}

// turn turns the cells about the pointer.
func (f *floating) turn(turn grid.Turn) error {
	err := f.change(change(turn))
	if err == nil {
		f.grip = edit.Corner(turn.Of(f.grip.Rect()))
	}
	return err
}

func (f *floating) phase() (steps int) {
	for _, c := range f.changes {
		if c == nextPhase {
			steps++
		}
	}
	return steps
}

// takeBackPhase undoes the latest step, if there has been one.
func (f *floating) takeBackPhase() error {
	for i, c := range slices.Backward(f.changes) {
		if c == nextPhase {
			return f.remake(slices.Concat(f.changes[:i], f.changes[i+1:]))
		}
	}
	return nil
}

// landing returns where the cells would be if they were put down with the pointer on some cell.
func (f *floating) landing(pointer edit.Point) grid.Rect {
	return edit.PlacedAt(f.box, edit.Corner(f.box).Plus(pointer.Minus(f.grip)))
}

// draw shows the cells where they would land.
func (f *floating) draw(c *render.Canvas, renderer *render.Renderer, camera render.Camera, pointer edit.Point) {
	by := pointer.Minus(f.grip)
	moved := camera.Moved(by.X, by.Y)
	f.cells.Snapshot(&f.snapshot, moved.View())
	renderer.Overlay(c, &f.snapshot, moved, 0.8)
}

// coinciding calls a function for each cell in view that the paste, as it was last drawn, shares with a snapshot.
func (f *floating) coinciding(under *grid.Snapshot, pointer edit.Point, visit func(cell edit.Point)) {
	own, other := f.snapshot.View(), under.View()
	first := edit.Point{X: own.X, Y: own.Y}.Plus(pointer.Minus(f.grip))
	gap := first.Minus(edit.Point{X: other.X, Y: other.Y})
	if own.Shift > 0 || other.Shift > 0 || max(gap.X.BitLen(), gap.Y.BitLen()) > 20 {
		return
	}
	shift := image.Pt(int(gap.X.Int64()), int(gap.Y.Int64()))
	shared := image.Rect(0, 0, own.Width, own.Height).Intersect(image.Rect(0, 0, other.Width, other.Height).Sub(shift))
	for y := shared.Min.Y; y < shared.Max.Y; y++ {
		upper, lower := f.snapshot.Row(y), under.Row(y+shift.Y)
		for x := shared.Min.X; x < shared.Max.X; x++ {
			if upper[x] != 0 && upper[x] == lower[x+shift.X] {
				visit(first.Plus(edit.At(int64(x), int64(y))))
			}
		}
	}
}
