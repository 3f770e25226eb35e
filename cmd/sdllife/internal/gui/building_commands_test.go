package gui

import (
	"fmt"
	"strings"
	"testing"

	"github.com/sdllife/sdllife/cmd/sdllife/internal/gui/panel"
	"github.com/sdllife/sdllife/cmd/sdllife/internal/ui"
	"github.com/sdllife/sdllife/pkg/grid"
	"github.com/sdllife/sdllife/pkg/render/input"
)

func buildingTrials() map[string]trial {
	rule := func(u *user) string { return u.front().Rule.String() }
	first := func(u *user) string { return fmt.Sprint("from ", u.front().Frame().First) }
	return map[string]trial{
		"Invert":                     {"Ctrl+A", cells, "obo$2o!"},
		"Tile":                       {"Ctrl+A", question, "Tile"},
		"Tile with the clipboard":    {"Ctrl+A Ctrl+X", cells, "bo$2bo$3o!"},
		"Move by":                    {"Ctrl+A", question, "Move by"},
		"Fill at a density":          {"", question, "Fill at a density"},
		"Replace a state":            {"", openDialog, "Picker"},
		"Lettering":                  {"", question, "Lettering"},
		"Make the selection a torus": {"Ctrl+A", rule, ":T3,3"},
		"Go to a cell":               {"", question, "Go to a cell"},
		"Set the generation":         {"", question, "Set the generation"},
		"Make this the start":        {"Space Space", first, "from 2"},
		"Choose the engine":          {"", openDialog, "Picker"},
	}
}

// build gives a command from the palette, and answers each of its questions.
func (u *user) build(name string, answers ...string) {
	u.answer("Ctrl+P", name)
	for _, text := range answers {
		u.answer("Ctrl+A", text)
	}
}

func (u *user) expectProblem(want string) {
	u.t.Helper()
	if prompt, open := u.Panels.Dialog.(*panel.Prompt); !open || !strings.Contains(prompt.Problem(), want) {
		u.t.Fatalf("no prompt says %q", want)
	}
	u.keys("Esc")
}

func TestASelectionIsMovedAndTiledByTypedNumbers(t *testing.T) {
	u := explore(t, "block@0,0")
	u.build("Move by")
	u.expectMessage("elect something first")
	u.keys("Ctrl+A")
	for text, want := range map[string]string{
		"3,-4": "3,-4", " +3 , 4 ": "3,4", "−1,000, 1e3": "-1000,1000", "2^70 0": "1180591620717411303424,0",
	} {
		u.build("Move by", text)
		u.expect(want + " 2o$2o!")
		u.keys("Ctrl+Z")
	}
	for text, want := range map[string]string{"3": "two numbers", "1,000,5": "two numbers", "1.5,2": "whole"} {
		u.build("Move by", text)
		u.expectProblem(want)
	}
	u.build("Tile", "3,1")
	u.expect("0,0 6o$6o!")
}

func TestTheCameraGoesToACell(t *testing.T) {
	u := explore(t, "glider")
	zoom := u.camera().Zoom()
	u.build("Go to a cell", "-250,1e30")
	u.wait(0)
	x, y := u.camera().Cell(ui.Middle(u.Panels.Stage()))
	if got := fmt.Sprint(x, y); got != "-250 1"+strings.Repeat("0", 30) || u.camera().Zoom() != zoom {
		t.Errorf("the middle is at %s, and the zoom has gone from %v to %v", got, zoom, u.camera().Zoom())
	}
}

func TestResetReturnsToARenumberedGeneration(t *testing.T) {
	u := explore(t, "blinker@0,0")
	u.keys("Space")
	u.build("Set the generation", "1e6")
	u.keys("Space", "R")
	u.expect("1,-1 Gen=1000000 o$o$o!")
}

func TestLaterFillsKeepTheChosenDensity(t *testing.T) {
	u := explore(t, "glider@0,0")
	u.keys("Ctrl+A")
	u.build("Fill at a density", "30")
	u.expectProblem("from 0% to 100%")
	u.build("Fill at a density", "0")
	u.expect("0,0 !")
	u.build("Fill at a density", "100%")
	u.keys("Delete", "Ctrl+5")
	u.expect("0,0 3o$3o$3o!")
}

func TestAStateIsReplacedThroughTwoLists(t *testing.T) {
	u := explore(t, file(t, "#CXRLE Pos=0,0\nx = 3, y = 1, rule = LifeHistory\nABA!"))
	u.build("Replace a state", "trail", "6")
	u.expect("0,0 AFA!")
}

func TestLetteringFloats(t *testing.T) {
	u := explore(t, "glider")
	u.build("Lettering", "Hi")
	if !strings.Contains(notice(u), "Click to place") {
		t.Errorf("the notice is %q", notice(u))
	}
}

func TestAnEngineIsChosenOrRefusedWithTheReason(t *testing.T) {
	u := explore(t, "glider")
	u.build("Choose the engine", "hashlife")
	u.build("Choose the engine", "ltl")
	u.expectMessage("only Larger than Life")
	u.keys("Space")
	if engine := u.front().Frame().Engine; engine != grid.HashLife {
		t.Errorf("the engine is %v", engine)
	}
}

func TestAPlacedPasteIsTurnedAtOnce(t *testing.T) {
	u := start(t, t.TempDir(), file(t, "#CXRLE Pos=0,0\nx = 2, y = 2\n2o$2o!"))
	defer u.close()
	u.copyElsewhere("3o!")
	u.send(input.Move{To: at(26, 25)})
	u.keys("Ctrl+V", "Ctrl+Enter", ">", "Alt+Right", "Alt+Right")
	u.expect("0,-1 3bo$2obo$2obo!")
}
