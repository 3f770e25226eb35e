package gui

import (
	"github.com/sdllife/sdllife/cmd/sdllife/internal/gui/dialog"
	"github.com/sdllife/sdllife/cmd/sdllife/internal/workspace"
)

// buildingRows has the commands for building, which have no keys.
func buildingRows() []row {
	askDensity := func(e *Explorer) { e.soups.AskDensity(e.Panels, e.front()) }
	return []row{gesture("Invert, tile, move by and more", "Ctrl+P",
		editing(workspace.Invert, none{}, "Invert", "").foundBy("negative complement opposite swap"),
		withPanels(workspace.Tile.ID, "Tile", "", dialog.Tile).foundBy("repeat array duplicate copies"),
		withPanels(workspace.TileWithClipboard.ID, "Tile with the clipboard", "", dialog.TileWithClipboard).
			foundBy("fill repeat agar").betweenDrags(),
		withPanels(workspace.MoveBy.ID, "Move by", "", dialog.MoveBy).foundBy("shift offset translate dx dy"),
		bind("randomize-density", "Fill at a density", "", askDensity).foundBy("random soup percent"),
		withPanels(workspace.ReplaceState.ID, "Replace a state", "", dialog.ReplaceState).
			foundBy("change recolour colour color"),
		withPanels(workspace.PasteLettering.ID, "Lettering", "", dialog.Lettering).foundBy("text label write words"),
		withPanels(workspace.MakeTorus.ID, "Make the selection a torus", "", dialog.MakeTorus).
			foundBy("agar").betweenDrags(),
		withPanels("go-to-cell", "Go to a cell", "", dialog.GoToCell).foundBy("position coordinates jump origin"),
		withPanels(workspace.SetGeneration.ID, "Set the generation", "", dialog.SetGeneration).
			foundBy("renumber count zero"),
		withPanels(workspace.StartHere.ID, "Make this the start", "", dialog.StartHere).
			foundBy("starting beginning here").betweenDrags(),
		withPanels(workspace.SetEngine.ID, "Choose the engine", "", dialog.Engine).
			foundBy("algorithm hashlife quicklife streamlife direct"),
	)}
}
