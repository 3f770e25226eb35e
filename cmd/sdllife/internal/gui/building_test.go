package gui

import (
	"fmt"
	"image/gif"
	"os"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/sdllife/sdllife/cmd/sdllife/internal/gui/panel"
	"github.com/sdllife/sdllife/cmd/sdllife/internal/gui/tab"
	"github.com/sdllife/sdllife/pkg/render/input"
)

func TestANudgedSelectionPassesOverOtherCells(t *testing.T) {
	u := start(t, t.TempDir(), file(t, "#CXRLE Pos=0,0\nx = 4, y = 2\no2bo$3bo!"))
	defer u.close()
	u.drag(input.Shift, at(25, 25), at(26, 26))
	for range 6 {
		u.keys("Alt+Right")
	}
	u.expect("3,0 o2bo$o!")
	u.keys("Ctrl+Z", "Ctrl+Z")
	u.expect("3,0 2o$o!")
	if r := u.front().Selection; r.X.Int64() != 4 {
		t.Errorf("after two of six nudges are undone, the selection is %v", r)
	}
}

func TestUndoRestoresTheSelection(t *testing.T) {
	u := start(t, t.TempDir(), "glider")
	defer u.close()
	u.keys("Ctrl+A")
	u.drag(0, at(25, 25), at(35, 25))
	u.keys("Esc", "Ctrl+Z")
	u.drag(0, at(25, 25), at(25, 30)) // which must move the glider, and not draw
	u.expect("-1,4 bo$2bo$3o!")
	u.drag(0, at(1, 1))
	u.keys("Ctrl+Z", "Delete")
	u.expect("0,0 !")
}

func TestTheSelectionIsMeasured(t *testing.T) {
	u := start(t, t.TempDir(), "glider")
	defer u.close()
	u.drag(input.Shift, at(25, 25), at(30, 27))
	u.wait(0)
	u.front().Mouse.IsOverCells = true
	place := controls{u.Explorer, u.front()}.place()
	if fmt.Sprintf("%q", place) != `["6 × 3, 3 cells" "from (0, 0)" "5, 2"]` {
		t.Errorf("the place is %q", place)
	}
}

func TestPastesLandInTheirModeAndPhase(t *testing.T) {
	for keys, want := range map[string]string{
		"":                            "0,0 4o!",
		"M":                           "0,0 ob2o!",
		"M M":                         "1,0 obo!",
		"Space":                       "0,0 4o!", // its cells have died
		"Space Backspace > Alt+Right": "0,-1 2bo$4o$2bo!",
	} {
		u := start(t, t.TempDir(), file(t, "#CXRLE Pos=0,0\nx = 4, y = 1\n4o!"))
		u.copyElsewhere("obo!")
		u.send(input.Move{To: at(26, 25)})
		u.keys("Ctrl+V")
		u.keys(strings.Fields(keys)...)
		u.keys("Ctrl+Enter")
		if got := u.state(); got != want {
			t.Errorf("%q gives %s, want %s", keys, got, want)
		}
		u.close()
	}
}

func TestLinesAndFloods(t *testing.T) {
	u := start(t, t.TempDir(), "empty")
	defer u.close()
	corners := []int{25, 25, 29, 25, 29, 28, 25, 28, 25, 25}
	for i := 0; i < 8; i += 2 {
		u.drag(input.Ctrl, at(corners[i], corners[i+1]), at(40, 40), at(corners[i+2], corners[i+3]))
	}
	u.expect("0,0 5o$o3bo$o3bo$5o!")
	u.keys("K")
	u.drag(0, at(26, 26))
	u.expect("0,0 5o$5o$5o$5o!")
	u.drag(0, at(26, 26)) // the mouse is a pen again
	u.expect("0,0 5o$ob3o$5o$5o!")
}

func TestAStrokeHoldsTheRun(t *testing.T) {
	u := start(t, t.TempDir(), "empty", func(s *setup) { s.Paused = nil })
	defer u.close()
	if u.front().Playback.Running() {
		t.Error("an empty universe runs")
	}
	u.keys("Enter")
	u.wait(0)
	u.send(input.Press{Button: input.Left, At: at(25, 25)})
	u.watch(time.Second, func() {})
	u.send(input.Release{Button: input.Left, At: at(27, 25)})
	u.expect("0,0 Gen=1 3o!")
	u.wait(101 * time.Millisecond)
	u.expect("1,-1 Gen=2 o$o$o!")
}

func TestARunMovesByWholeSteps(t *testing.T) {
	u := explore(t, "gun")
	u.answer("N", "30")
	u.keys("Enter")
	u.watch(time.Second, func() {
		if generation := u.front().Frame().Generation.Int64(); generation%30 != 0 {
			t.Fatalf("it shows generation %d", generation)
		}
	})
	if generation := u.front().Frame().Generation.Int64(); generation < 300 {
		t.Errorf("in a second it has reached only generation %d", generation)
	}
}

func TestARunPausesWhereThePatternSettles(t *testing.T) {
	for source, want := range map[string]string{
		"diehard": "Dies out at generation 130", "r-pentomino": "Stabilises at generation 1,103",
	} {
		u := explore(t, source, func(s *setup) { s.UntilSettled, s.Speed = true, 3000 })
		u.keys("Enter")
		u.watch(time.Second, func() {})
		u.expectMessage(want)
		settled := u.front().Frame().Generation.String()
		if u.front().Playback.Running() || !strings.HasSuffix(strings.ReplaceAll(want, ",", ""), " "+settled) {
			t.Errorf("%s is at generation %s, and running is %s", source, settled, running(u))
		}
		u.keys("Enter")
		u.watch(time.Second/4, func() {})
		if !u.front().Playback.Running() {
			t.Errorf("%s does not run on", source)
		}
	}
}

func TestTabsKeepTheirOwnWorkAndShareTheClipboard(t *testing.T) {
	u := start(t, t.TempDir(), "glider")
	u.keys("Ctrl+A", "X", "Ctrl+C", "Enter", "Ctrl+T", "Ctrl+V", "Y")
	u.drag(0, u.pixelOf(0, 0))
	u.watch(time.Second, func() {})
	u.keys("Shift+G", "Ctrl+Tab")
	u.wait(0)
	u.keys("Enter")
	u.expect("-1,0 Gen=1 obo$2o$bo!") // its run has waited
	u.keys("Ctrl+Z", "Ctrl+Z")
	u.expect(glider)
	u.keys("Ctrl+Shift+Z", "Ctrl+Tab")
	u.expect("-1,-1 3o$o$bo!")
	if u.tabs.Ghost != u.tabs.All[0] {
		t.Error("the other tab is not the ghost")
	}
	u.wait(tab.KeepEvery)
	u.keys("Ctrl+W")
	u.expectMessage("unsaved work is kept")
	u.close()
	if kept := u.recovery.List(); len(kept) != 2 {
		t.Errorf("the recovery files are %q", kept)
	}
}

func TestAGhostShowsTheOtherTabsCells(t *testing.T) {
	u := start(t, t.TempDir(), "block")
	defer u.close()
	u.keys("Ctrl+T")
	cell := u.pixelOf(-1, -1)
	before := u.Picture().Image().At(cell.X, cell.Y)
	u.keys("Shift+G")
	if u.Picture().Image().At(cell.X, cell.Y) == before {
		t.Error("the block does not show")
	}
}

func TestExportsAreWrittenFromTheViewOrTheSelection(t *testing.T) {
	t.Chdir(t.TempDir())
	u := explore(t, "pulsar")
	u.click("Menu", "Pattern", "Export a picture, GIF or video", "Export", "30")
	u.expectMessage("Saved pulsar.gif")
	expectGIF := func(name string, frames, width, height int) {
		t.Helper()
		data, _ := os.ReadFile(name)
		got, err := gif.DecodeAll(strings.NewReader(string(data)))
		if err != nil || len(got.Image) != frames || got.Config.Width != width || got.Config.Height != height {
			t.Fatalf("%s is not %d frames of %d×%d: %v", name, frames, width, height, err)
		}
	}
	expectGIF("pulsar.gif", 30, u.Panels.Stage().Dx(), u.Panels.Stage().Dy())

	u.keys("Ctrl+A")
	u.answer("Ctrl+E", "pulsar.gif")
	u.click("Replace")
	u.send(input.Text{Text: "3"})
	u.keys("Enter")
	expectGIF("pulsar.gif", 3, 13*24, 13*24)

	u.answer("Ctrl+E", "pulsar.txt")
	problem := u.Panels.Dialog.(*panel.Prompt).Problem()
	if !strings.Contains(problem, ".gif, .png") || u.front().Frame().Generation.Sign() != 0 {
		t.Errorf("the prompt says %q, at generation %v", problem, u.front().Frame().Generation)
	}
}

func TestAnExportKeepsAFollowedSpaceshipInView(t *testing.T) {
	t.Chdir(t.TempDir())
	u := explore(t, "glider")
	u.answer("Ctrl+E", "glider.gif")
	u.send(input.Text{Text: "401"})
	u.keys("Enter")
	u.expectMessage("Saved glider.gif")
	data, _ := os.ReadFile("glider.gif")
	got, err := gif.DecodeAll(strings.NewReader(string(data)))
	if err != nil {
		t.Fatal(err)
	}
	for i, frame := range got.Image {
		if slices.Min(frame.Pix) == slices.Max(frame.Pix) {
			t.Fatalf("frame %d of %d is blank", i, len(got.Image))
		}
	}
}

func TestAMovedSelectionKeepsApartFromWhatItLiesOver(t *testing.T) {
	for keys, want := range map[string]string{
		"Alt+Right Ctrl+Z Alt+Shift+Right":                     "3,0 o9bo$o!",
		"Alt+Right Ctrl+Z Ctrl+Z Ctrl+Shift+Z Alt+Shift+Right": "3,0 o9bo$o!",
		"S Alt+Shift+Right":                                    "3,0 o9bo$o!",
		"Ctrl+X":                                               "3,0 o$o!",
		"Delete":                                               "3,0 o$o!",
	} {
		u := start(t, t.TempDir(), file(t, "#CXRLE Pos=0,0\nx = 4, y = 2\no2bo$3bo!"))
		u.drag(input.Shift, at(25, 25), at(26, 26))
		u.keys("Alt+Right", "Alt+Right", "Alt+Right")
		u.keys(strings.Fields(keys)...)
		if got := u.state(); got != want || keys == "Ctrl+X" && !strings.HasSuffix(u.window.Clipboard(), "\no!\n") {
			t.Errorf("%q gives %s, want %s; the clipboard has %q", keys, got, want, u.window.Clipboard())
		}
		u.close()
	}
}

func TestUndoingAPasteRestoresTheSelection(t *testing.T) {
	u := explore(t, "glider")
	u.keys("Ctrl+A", "Ctrl+C", "Ctrl+V", "Alt+Shift+Right", "Ctrl+Enter", "Ctrl+Z")
	if u.front().Selection == nil {
		t.Error("there is no selection")
	}
}

func TestASelectionKeepsItsParityUnderARuleThatAlternates(t *testing.T) {
	text := "x = 3, y = 3, rule = B013/S23\n3o$o$bo!"
	run, advanced := explore(t, file(t, text)), explore(t, file(t, text))
	run.keys("Space", "Space")
	advanced.keys("Ctrl+A", "Ctrl+Space")
	advanced.expect(strings.Replace(run.state(), " Gen=2", "", 1))
}

func TestACopiedLibraryPatternDoesNotLendItsCredit(t *testing.T) {
	u := explore(t, "glider")
	u.keys("Ctrl+C", "Ctrl+T", "Ctrl+V", "Ctrl+Enter", "Ctrl+V", "Alt+Shift+Right", "Ctrl+Enter")
	u.keys("Esc", "Ctrl+C")
	if text := u.window.Clipboard(); !strings.HasPrefix(text, "x = 13") {
		t.Errorf("two gliders are copied as %q", text)
	}
}

func TestARulesNameKeepsTheBoard(t *testing.T) {
	u := explore(t, file(t, "x = 1, y = 1, rule = B3/S23:T40,40\no!"))
	u.keys("U")
	u.click("HighLife")
	if got := u.front().Rule.String(); got != "B36/S23:T40,40" {
		t.Errorf("the rule is %s", got)
	}
}

func TestAnExportedGIFIsOnePeriodByDefault(t *testing.T) {
	t.Chdir(t.TempDir())
	for name, period := range map[string]int{"koks-galaxy": 8, "glider": 4} {
		u := explore(t, name)
		u.keys("Ctrl+E", "Enter", "Enter")
		data, _ := os.ReadFile(name + ".gif")
		if got, err := gif.DecodeAll(strings.NewReader(string(data))); err != nil || len(got.Image) != period {
			t.Errorf("%s is not %d frames: %v", name, period, err)
		}
	}
}
