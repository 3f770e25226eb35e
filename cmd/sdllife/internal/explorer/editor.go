package explorer

import (
	"errors"
	"fmt"
	"image"
	"math/big"
	"math/rand/v2"

	"github.com/sdllife/sdllife/cmd/sdllife/internal/settings"
	"github.com/sdllife/sdllife/cmd/sdllife/internal/timeline"
	"github.com/sdllife/sdllife/cmd/sdllife/internal/ui"
	"github.com/sdllife/sdllife/pkg/grid"
	"github.com/sdllife/sdllife/pkg/rules"
)

// editor is the state of editing.
type editor struct {
	pen       int
	selection *grid.Rect
	floating  *floating
}

func (e *Explorer) choosePen(state int) {
	if states := e.frame.Rule.States(); state >= states {
		e.Say(fmt.Sprintf("This rule's states go up to %d", states-1))
		return
	}
	e.pen = state
	e.Say(fmt.Sprint("Drawing state ", state))
}

func (e *Explorer) selectRect(r grid.Rect) {
	r = r.Clip(e.frame.Rule.Board())
	if r.Width.Sign() > 0 && r.Height.Sign() > 0 {
		e.selection = &r
	} else {
		e.selection = nil
	}
}

func (e *Explorer) selectAll() {
	e.ask(func(t *timeline.Timeline) (func(), error) {
		bounds, alive := t.Now().Bounds()
		if !alive {
			return nil, errors.New("there is nothing to select")
		}
		return func() { e.selectRect(bounds) }, nil
	})
	e.hold()
}

// selected returns the selection, or says how to make one.
func (e *Explorer) selected() (grid.Rect, bool) {
	if e.selection == nil {
		e.Say("Select something first: Shift+drag, or Ctrl+A")
		return grid.Rect{}, false
	}
	return *e.selection, true
}

func (e *Explorer) clearSelection() {
	if r, ok := e.selected(); ok {
		e.edit(false, func(u *grid.Universe) error { return u.Fill(r, 0) })
	}
}

// part returns a copy of a rectangle's cells, free of any board.
func part(u *grid.Universe, r grid.Rect) (*grid.Universe, error) {
	u, err := u.Clone()
	if err != nil {
		return nil, err
	}
	return u, errors.Join(u.Crop(r), u.SetRule(u.Rule().On(rules.Board{})))
}

func translate(u *grid.Universe, by cell) error { return u.Translate(by.x, by.y) }

// turned returns where a rectangle is after a turn about its middle. Four quarter turns bring it back.
func turned(r grid.Rect, turn grid.Turn) grid.Rect {
	after, two := turn.Of(r), big.NewInt(2)
	slack := cell{r.Width, r.Height}.minus(cell{after.Width, after.Height})
	return placedAt(after, corner(r).plus(cell{slack.x.Quo(slack.x, two), slack.y.Quo(slack.y, two)}))
}

// onBoard reports whether all of a rectangle is on the board.
func (e *Explorer) onBoard(r grid.Rect) bool { return r.Clip(e.frame.Rule.Board()).Contains(r) }

// relocate turns the selection's cells, and puts them and it in another place.
func (e *Explorer) relocate(from, to grid.Rect, turn grid.Turn) {
	if !e.onBoard(to) {
		e.complain(errors.New("the selection would leave the board"))
		return
	}
	e.selection = &to
	e.edit(false, func(u *grid.Universe) error {
		cells, err := part(u, from)
		if err != nil {
			return err
		}
		return errors.Join(cells.Turn(turn), translate(cells, corner(to).minus(corner(turn.Of(from)))), u.Fill(from, 0), u.Paste(cells))
	})
}

func (e *Explorer) turn(turn grid.Turn) {
	if e.floating != nil && e.drag == nil {
		if err := e.floating.turn(turn); err != nil {
			e.complain(err)
		}
	} else if r, ok := e.selected(); ok && e.drag == nil {
		e.relocate(r, turned(r, turn), turn)
	}
}

// moving drags the selection. The cells stay where they are until it is dropped.
type moving struct {
	from grid.Rect
	grip cell // where in it the pointer is
}

func (e *Explorer) lift() *moving {
	m := &moving{*e.selection, e.pointed().minus(corner(*e.selection))}
	e.ask(func(t *timeline.Timeline) (func(), error) {
		cells, err := part(t.Now(), m.from)
		return func() {
			if e.drag == m {
				e.floating = &floating{cells: cells, box: m.from, grip: m.grip}
			}
		}, err
	})
	return m
}

func (*moving) move(*Explorer, image.Point) {}

func (m *moving) end(e *Explorer) {
	e.floating = nil
	if to := placedAt(m.from, e.pointed().minus(m.grip)); !to.Contains(m.from) {
		e.relocate(m.from, to, grid.Identity)
	}
}

func (e *Explorer) fillAtRandom() {
	x, y := e.camera.Cell(image.Point{})
	right, bottom := e.camera.Cell(e.stage().Max.Sub(image.Pt(1, 1)))
	area := cell{x, y}.rect().Union(cell{right, bottom}.rect())
	if e.selection != nil {
		area = *e.selection
	}
	area = area.Clip(e.frame.Rule.Board())
	const most = 1 << 30 // takes about a second
	if new(big.Int).Mul(area.Width, area.Height).Cmp(big.NewInt(most)) > 0 {
		e.complain(errors.New("that is too large to fill: zoom in, or select at most a billion cells"))
		return
	}
	density, seed := e.settings.Density, rand.Uint64()
	e.edit(false, func(u *grid.Universe) error { return u.Randomize(area, density, seed) })
}

func (e *Explorer) undo(redo bool) {
	if e.drag != nil {
		return
	}
	e.running, e.opening, e.selection = false, false, nil
	swap, nothing := (*timeline.Timeline).Undo, "Nothing to undo"
	if redo {
		swap, nothing = (*timeline.Timeline).Redo, "Nothing to redo"
	}
	if e.edits > 0 { // what is undone may have been saved
		e.edits++
	}
	e.ask(func(t *timeline.Timeline) (func(), error) {
		done, err := swap(t)
		return func() {
			if !done {
				e.Say(nothing)
			}
		}, err
	})
}

func (e *Explorer) askRule() {
	const hint = "Such as B36/S23, HighLife, 345/2/4 or Life:T100,80"
	e.show(newPrompt("Change the rule", e.frame.Rule.String(), hint, "Change", func(text string) error {
		rule, err := settings.ParseRule(text)
		if err != nil {
			return err
		}
		e.selection, e.floating = nil, nil
		e.edit(false, func(u *grid.Universe) error {
			return errors.Join(u.SetRule(rule), u.Advance(noContext, new(big.Int))) // fails if the engine cannot run it
		})
		return nil
	}))
}

// drawEditing shows the selection, and whatever is being pasted or moved.
func (e *Explorer) drawEditing(p *ui.Painter) {
	mark := func(r grid.Rect, opacity float64) {
		box := e.camera.Pixels(r).Inset(-1).Intersect(p.Bounds().Inset(-p.Px(4)))
		p.Fill(box, p.Theme.Text.Alpha(opacity))
		p.Outline(box, p.Theme.Text.Alpha(0.7))
	}
	if e.selection != nil {
		mark(*e.selection, 0.13)
	}
	if f := e.floating; f != nil {
		by := f.offset(e.pointed())
		mark(f.movedBox(by), 0.05)
		camera := e.camera.Moved(by.x, by.y)
		f.cells.Snapshot(&f.snapshot, camera.View())
		e.renderer.Tint(p.Canvas, &f.snapshot, camera, p.Theme.Cell.Mix(p.Theme.Text, 0.6).Alpha(0.8))
	}
}
