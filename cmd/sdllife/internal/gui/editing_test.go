package gui

import (
	"errors"
	"fmt"
	"image"
	"math"
	"math/big"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"pgregory.net/rapid"

	"github.com/sdllife/sdllife/cmd/sdllife/internal/gui/panel"
	"github.com/sdllife/sdllife/cmd/sdllife/internal/gui/tab"
	"github.com/sdllife/sdllife/cmd/sdllife/internal/workspace"
	"github.com/sdllife/sdllife/pkg/grid"
	"github.com/sdllife/sdllife/pkg/render/input"
)

const glider = "-1,-1 bo$2bo$3o!"

const editingKeys = `Space B Tab R Ctrl+A Ctrl+X Ctrl+V Delete Shift+Delete < > ^ X Y / \ Ctrl+5 Ctrl+Z Ctrl+Shift+Z
	K D E Ctrl+Space Shift+Space Alt+Left Alt+Down Alt+Shift+Up Esc`

func TestAnyEditsAndStepsUndoneGiveBackTheStart(t *testing.T) {
	folder := t.TempDir()
	rapid.Check(t, func(t *rapid.T) {
		engine := grid.Engine(rapid.IntRange(0, 2).Draw(t, "engine"))
		u := start(t, folder, "acorn", func(s *setup) { s.scene.Grid.Engine = engine })
		defer u.close()
		u.copyElsewhere("bo$2bo$3o!")
		point := func() image.Point {
			return at(rapid.IntRange(15, 35).Draw(t, "x"), rapid.IntRange(15, 35).Draw(t, "y"))
		}
		whole := func() string { return fmt.Sprint(u.state(), u.front().Rule, u.front().Caption) }
		first := whole()
		for range rapid.IntRange(1, 25).Draw(t, "actions") {
			switch rapid.IntRange(0, 13).Draw(t, "action") {
			case 0, 1:
				u.drag(0, point(), point())
			case 2, 8:
				u.drag(input.Shift, point(), point())
			case 3:
				u.answer("G", fmt.Sprint(rapid.IntRange(0, 300).Draw(t, "generation")))
			case 4:
				u.keys("Enter")
				u.wait(350 * time.Millisecond)
				u.keys("Enter")
			case 5:
				u.answer("U", rapid.SampledFrom([]string{"HighLife", "LifeHistory", "Life"}).Draw(t, "rule"))
			case 6:
				u.drag(input.Ctrl, point(), point())
			case 7:
				u.answer(rapid.SampledFrom([]string{"F2", "Ctrl+6"}).Draw(t, "dialog"), "D")
			case 9:
				u.keys("Ctrl+V", "M", "Space", "Ctrl+Enter")
			default:
				u.keys(rapid.SampledFrom(strings.Fields(editingKeys)).Draw(t, "key"))
			}
		}
		end := whole()
		undone := 0
		u.Panels.Say()
		for ; u.Panels.Message.Text() == ""; undone++ {
			u.keys("Ctrl+Z")
		}
		u.expectMessage("Nothing to undo")
		if got := whole(); got != first {
			t.Fatalf("undoing gives %s, not %s", got, first)
		}
		for range undone - 1 {
			u.keys("Ctrl+Shift+Z")
		}
		if got := whole(); got != end {
			t.Fatalf("redoing gives %s, not %s", got, end)
		}
	})
}

func TestTimePassesByTheClock(t *testing.T) {
	u := start(t, t.TempDir(), "glider", func(s *setup) { s.Bar = true })
	u.keys("Enter")
	for range 70 {
		u.wait(10*time.Millisecond + 1)
	}
	u.keys("Space")
	u.wait(time.Hour)
	u.expect("1,1 Gen=8 bo$2bo$3o!")
	u.keys("B", "Backspace", "B", "B")
	u.expect("0,0 Gen=4 bo$2bo$3o!")
	u.answer("G", "+4e20")
	u.expect("100000000000000000000,100000000000000000000 Gen=400000000000000000004 bo$2bo$3o!")
	track, _ := u.find("Track")
	u.drag(0, image.Pt(200, track.Box.Min.Y), image.Pt(-5, 0))
	u.expect(glider)

	for range 200 {
		u.keys("+")
	}
	if speed := u.front().Playback.Speed(); speed < 1e200 || math.IsInf(speed, 1) {
		t.Errorf("the top speed is %g", speed)
	}
}

func TestDrawingAndErasing(t *testing.T) {
	u := start(t, t.TempDir(), "empty")
	u.drag(0, at(0, 0), at(6, 2))
	u.expect("-25,-25 2o$2b3o$5b2o!")
	u.drag(0, at(3, 1), at(9, 1))
	u.expect("-25,-25 2o$2bo$5b2o!")
	u.keys("Ctrl+N")
	u.answer("U", "StarWars")
	u.keys("3")
	u.drag(0, at(25, 25))
	u.expect("0,0 C!")
}

func TestEditingASelection(t *testing.T) {
	u := start(t, t.TempDir(), "glider")
	u.keys("Ctrl+A", ">")
	u.expect("-1,-1 o$obo$2o!")
	u.keys("<", "X")
	u.expect("-1,-1 bo$o$3o!")
	u.drag(0, at(25, 25), at(30, 27))
	u.expect("4,1 bo$o$3o!")
	u.keys("Ctrl+X")
	u.expect("0,0 !")
	if u.window.Clipboard() != "#C Edited from Glider.\nx = 3, y = 3, rule = B3/S23\nbo$o$3o!\n" {
		t.Errorf("the clipboard has %q", u.window.Clipboard())
	}
	u.keys("Ctrl+V", "X")
	u.drag(0, at(25, 25))
	u.expect(glider)
}

func TestKeysTypedAheadActOnEachOthersResults(t *testing.T) {
	u := start(t, t.TempDir(), "glider")
	for _, name := range []string{"a", "x", "v"} {
		u.Handle(input.Key{Name: name, Held: input.Ctrl})
	}
	u.Handle(input.Press{Button: input.Left, At: at(26, 25)})
	u.settle()
	u.expect("0,-1 bo$2bo$3o!")
}

func TestMistakesLeaveTheUniverseAsItWas(t *testing.T) {
	folder := t.TempDir()
	u := start(t, folder, "glider")
	u.copyElsewhere("x = 1, y = 1\no?!")
	u.keys("Ctrl+V")
	u.expectMessage("line 2")
	u.send(input.Drop{Path: filepath.Join(folder, "missing.rle")})
	u.expectMessage("missing.rle")
	u.answer("U", "Life:T2")
	if problem := u.Panels.Dialog.(*panel.Prompt).Problem(); !strings.Contains(problem, "does not fit") {
		t.Errorf("the prompt says %q", problem)
	}
	u.keys("Esc")
	u.answer("Ctrl+S", filepath.Join(folder, "no", "such.rle"))
	if problem := u.Panels.Dialog.(*panel.Prompt).Problem(); !strings.Contains(problem, "Cannot write") {
		t.Errorf("the prompt says %q", problem)
	}
	u.expect(glider)
}

func TestSavingAsksOnceAndBeforeOverwriting(t *testing.T) {
	folder := t.TempDir()
	u := start(t, folder, "glider")
	path := filepath.Join(folder, "né w.rle")
	if err := os.WriteFile(path, []byte("o!"), 0o644); err != nil {
		t.Fatal(err)
	}
	u.answer("Ctrl+S", strings.TrimSuffix(path, ".rle"))
	u.expectFile(path, "0,0 o!")
	u.keys("Enter")
	u.expectFile(path, glider)
	u.keys("Ctrl+A", "Y", "Ctrl+S")
	u.expectFile(path, "-1,-1 3o$2bo$bo!")
	if recovered := u.close(); recovered != "" {
		t.Errorf("saved work went to %s", recovered)
	}
}

func TestUnsavedWorkIsNeverLost(t *testing.T) {
	folder := t.TempDir()
	u := start(t, folder, "empty")
	u.drag(0, at(25, 25))
	u.keys("Space") // the cell dies, but it is the work
	u.wait(tab.KeepEvery)
	u.expectFile(u.recovery.List()[0], "0,0 o!")

	u.drag(0, at(25, 25), at(26, 25))
	u.answer("Ctrl+O", "Glider")
	u.expect("0,0 bo$2bo$3o!")
	u.expectFile(u.recovery.List()[0], "0,0 Gen=1 2o!")

	u.keys("Ctrl+A", "X")
	last := u.close()
	first, second := u.recovery.News(), u.recovery.News()
	if first == "" || second != "" || len(u.recovery.List()) != 2 {
		t.Errorf("the news is %q, and then %q, of %q", first, second, u.recovery.List())
	}
	u.expectFile(last, "0,0 bo$o$3o!")
	u = start(t, folder, "empty")
	u.Browser.HasNews = true
	u.keys("Ctrl+O", "Enter")
	u.expect("0,0 bo$o$3o!")
}

func TestWorkThatASaveOverwritesGoesToRecovery(t *testing.T) {
	u := start(t, t.TempDir(), "empty")
	u.keys("Space", "Space")
	u.drag(0, at(25, 25))
	u.answer("Ctrl+S", filepath.Join(t.TempDir(), "work.rle"))
	u.wait(tab.KeepEvery)
	u.keys("B")
	u.wait(tab.KeepEvery)
	u.keys("Ctrl+S")
	u.wait(tab.KeepEvery)
	kept := u.recovery.List()
	if len(kept) != 1 {
		t.Fatalf("the recovery files are %q", kept)
	}
	u.expectFile(kept[0], "0,0 Gen=2 o!")
}

func TestTheBrowserFindsFilesAndPlacesPatterns(t *testing.T) {
	folder := t.TempDir()
	if err := os.WriteFile(filepath.Join(folder, "zigzag.cells"), []byte("O\n.O"), 0o644); err != nil {
		t.Fatal(err)
	}
	u := start(t, t.TempDir(), "glider", func(s *setup) { s.Folders = []string{folder} })
	u.keys("Ctrl+O")
	u.send(input.Text{Text: "zigz"})
	if facts := u.Panels.Dialog.(*panel.Browser).Preview().Facts; !strings.HasPrefix(facts, "2 cells") {
		t.Errorf("the preview says %q", facts)
	}
	u.keys("Shift+Enter")
	u.drag(0, at(30, 25))
	u.expect("-1,-1 bo3bo$2bo3bo$3o!")
}

func TestInfoIdentifiesTheSelection(t *testing.T) {
	u := start(t, t.TempDir(), "gun@0,0")
	u.drag(input.Shift, at(0, 0), at(3, 9))
	u.keys("I")
	if findings := u.inspector.Facts().Details; !strings.Contains(findings, "Block") {
		t.Errorf("it says %q", findings)
	}
}

func TestZoomKeepsThePointersCellAndFollowKeepsThePattern(t *testing.T) {
	u := start(t, t.TempDir(), "glider", func(s *setup) { s.Stretch = false })
	u.send(input.Move{To: image.Pt(77, 99)})
	pointed := func() string { return fmt.Sprint(u.camera().Cell(image.Pt(77, 99))) }
	want := pointed()
	zoom := u.camera().Zoom()
	u.send(input.Wheel{Notches: 3})
	u.wait(tab.ZoomTime)
	if got := pointed(); got != want || u.camera().Zoom() <= zoom {
		t.Errorf("at zoom %v the pointer is on %s, not %s", u.camera().Zoom(), got, want)
	}
	u.keys("Shift+F")
	u.answer("G", "1e40")
	pixels := u.camera().Pixels(u.front().Frame().Bounds)
	if !pixels.In(u.Panels.Stage()) || u.front().Frame().Bounds.X.Cmp(big.NewInt(1e18)) < 0 {
		t.Errorf("the glider is at %v", pixels)
	}
}

func TestAStepThatTakesForEverLeavesTheWindowAlive(t *testing.T) {
	u := start(t, t.TempDir(), "random", func(s *setup) { s.scene.Grid.Engine = grid.HashLife })
	u.answer("U", "Seeds")
	u.front().Playback.Seek(big.NewInt(1e18), false)
	u.front().Viewport.Pan(image.Pt(-800, 0))
	u.Update(u.clock)
	for want := u.camera().View().X; u.front().Frame().Snapshot.View().X.Cmp(want) != 0; u.Update(u.clock) {
		<-u.runner.Wake()
	}
	if !u.front().Busy() {
		t.Error("the step has ended, or been given up")
	}
	u.keys("Esc") // waits, so it returns only if the step stops
}

func TestKeysWaitForASlowOperationHoweverLongItTakes(t *testing.T) {
	u := start(t, t.TempDir(), "glider")
	defer u.close()
	release := u.holdUp()
	for _, name := range []string{"a", "c", "t", "v", "Enter"} {
		u.Handle(input.Key{Name: name, Held: input.Ctrl})
	}
	for range 100 {
		u.Handle(input.Text{Text: " ", Repeat: true}) // which must not pile up
	}
	u.clock = u.clock.Add(time.Hour)
	u.Update(u.clock)
	u.Picture()
	if notice(u) != workingNotice || len(u.tabs.All) != 1 {
		t.Errorf("there are %d tabs, and the notice %q", len(u.tabs.All), notice(u))
	}
	release()
	u.settle()
	u.wait(0)
	u.expect("-1,-4 bo$2bo$3o!") // under the pointer, now that the tabs have pushed the board down
	if tabs(u) != "tab 2 of 2" || notice(u) != "" {
		t.Errorf("it is on %s, with the notice %q", tabs(u), notice(u))
	}
}

func TestTheViewMovesWhileAnOperationIsSlow(t *testing.T) {
	u := explore(t, "glider")
	defer u.holdUp()()
	zoom := u.camera().Zoom()
	u.Handle(input.Wheel{Notches: -2})
	u.Update(u.clock.Add(tab.ZoomTime))
	if u.camera().Zoom() >= zoom {
		t.Error("the wheel has had to wait")
	}
}

func TestClosingATabInMidStrokeHarmsNoOther(t *testing.T) {
	u := start(t, t.TempDir(), "empty")
	defer u.close()
	u.send(input.Press{Button: input.Left, At: at(20, 20)})
	u.keys("Ctrl+W")
	u.send(input.Move{To: at(22, 20)}, input.Release{Button: input.Left, At: at(22, 20)})
	u.drag(0, at(25, 25))
	u.drag(0, at(27, 25))
	u.keys("Ctrl+Z")
	u.expect("0,0 o!")
}

func TestEscGivesUpASlowOpenAndTheKeysThatWaitForIt(t *testing.T) {
	u := start(t, t.TempDir(), "glider")
	defer u.close()
	defer u.holdUp()()
	u.Handle(input.Text{Text: " "})
	u.clock = u.clock.Add(time.Minute)
	u.Update(u.clock)
	u.keys("Esc")
	u.expectMessage("not opened")
	u.expect(glider)
}

func TestAClickDuringASlowOpenDoesNotDrawOnWhatOpens(t *testing.T) {
	u := start(t, t.TempDir(), "glider")
	defer u.close()
	release := u.holdUp()
	u.table.withID("new").give(u.Explorer)
	u.Handle(input.Press{Button: input.Left, At: at(9, 9)})
	u.Handle(input.Release{Button: input.Left, At: at(9, 9)})
	u.clock = u.clock.Add(time.Minute)
	u.Update(u.clock)
	release()
	u.settle()
	u.expect("0,0 !")
}

func TestKeysDoNotWaitForWorkThatTheUserHasNotAskedFor(t *testing.T) {
	u := start(t, t.TempDir(), "empty")
	defer u.close()
	u.drag(0, at(9, 9))
	u.drag(0, at(19, 9))
	u.table.withID("play").give(u.Explorer)
	u.settle()
	u.Update(u.clock.Add(tab.KeepEvery * 1000)) // which asks for a step and a recovery file
	u.Handle(input.Text{Text: "h"})
	if u.Panels.Dialog == nil || !u.front().Busy() {
		t.Errorf("the dialog is %T, and busy is %v", u.Panels.Dialog, u.front().Busy())
	}
}

func TestAFailureThatWasNeverDrawnIsReportedOnQuitting(t *testing.T) {
	u := start(t, t.TempDir(), "glider")
	folder := t.TempDir()
	u.answer("Ctrl+Shift+S", filepath.Join(folder, "saved.rle"))
	if err := errors.Join(os.RemoveAll(folder), os.WriteFile(folder, nil, 0o644)); err != nil {
		t.Fatal(err)
	}
	u.Handle(input.Key{Name: "s", Held: input.Ctrl})
	u.Handle(input.Key{Name: "q", Held: input.Ctrl})
	u.Handle(input.Text{Text: " "}) // which comes too late
	u.settle()
	w, err := u.Close()
	if generation := w.Document(workspace.Front).Generation(); err == nil || generation.Sign() != 0 {
		t.Errorf("it ends at generation %v, with the error %v", generation, err)
	}
}

func TestRedoingLeavesNoSelectionBehind(t *testing.T) {
	u := start(t, t.TempDir(), "glider")
	defer u.close()
	u.keys("Ctrl+A", "Alt+Shift+Right", "Esc", "Ctrl+Z", "Ctrl+Y")
	if left := u.front().Selection; left != nil {
		t.Errorf("%v is selected", left)
	}
}
