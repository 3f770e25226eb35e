package explorer

import (
	"math/rand/v2"

	"github.com/sdllife/sdllife/cmd/sdllife/internal/edit"
	"github.com/sdllife/sdllife/cmd/sdllife/internal/panel"
	"github.com/sdllife/sdllife/cmd/sdllife/internal/ui"
	"github.com/sdllife/sdllife/pkg/grid"
	"github.com/sdllife/sdllife/pkg/soup"
)

// These are the commands for the view and for editing that take more than one call of the tab.

func (e *Explorer) zoom(notches int) { e.tab.Viewport.Zoom(notches, ui.Middle(e.stage()), e.now) }

func (e *Explorer) toggleFollowing() {
	e.tab.Viewport.ToggleFollowing(e.tab.Frame())
	if e.tab.Viewport.Following() {
		e.Say("Following the action")
	} else {
		e.Say("No longer following")
	}
}

// escape takes away one thing at a time: a dialog, the wait to quit, whatever the tab has, a notice or the graph.
func (e *Explorer) escape() {
	e.Say()
	if e.dialog != nil {
		e.closeDialog()
		return
	}
	switch {
	case e.quitting == afterExports:
		e.quitting = notQuitting
	case e.tab.Escape():
	case e.showsResetNotice():
		e.resetDismissed = true
	case e.graphShown:
		e.graphShown = false
	case e.welcome:
		e.dismissWelcome()
	}
}

func (e *Explorer) turn(turn grid.Turn) {
	if e.tab.Mouse.Dragging() {
		return
	}
	if keepsHexagons := turn == grid.Rotate180 || turn == grid.Swap || turn == grid.SwapFlip; e.tab.Viewport.Camera().ShowsHexagons() && !keepsHexagons {
		e.Say("On hexagons, only a half turn and the two diagonal flips keep a pattern's shape")
	}
	e.tab.Editor.Turn(turn)
}

func (e *Explorer) shrink() {
	t := e.tab
	t.Editor.Shrink(t.Viewport.FitCells)
}

func (e *Explorer) fillAtRandom(symmetry soup.Group) {
	e.tab.Editor.Randomize(edit.Randomize{Area: e.tab.Viewport.Cells(), Density: e.options.Settings.Density, Seed: rand.Uint64(), Symmetry: symmetry})
}

// askSymmetry starts on the last choice, so that Enter makes another soup of that kind.
func (e *Explorer) askSymmetry() {
	var choices []panel.Choice
	for i, symmetry := range soup.Groups() {
		choices = append(choices, panel.Choice{Name: symmetry.Description, Detail: symmetry.Name, Choose: func() {
			e.symmetry = i
			e.fillAtRandom(symmetry)
		}})
	}
	e.show(panel.NewPicker(panelHost{e}, "The symmetry of the random fill", choices, e.symmetry))
}
