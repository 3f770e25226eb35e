package gui

import (
	"fmt"
	"image"
	"os"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/sdllife/sdllife/cmd/sdllife/internal/gui/panel"
	"github.com/sdllife/sdllife/cmd/sdllife/internal/gui/tab"
	"github.com/sdllife/sdllife/cmd/sdllife/internal/ui"
	"github.com/sdllife/sdllife/cmd/sdllife/internal/workspace/edit"
	"github.com/sdllife/sdllife/pkg/render"
	"github.com/sdllife/sdllife/pkg/render/input"
)

// pixelOf returns the middle of a cell.
func (u *user) pixelOf(x, y int64) image.Point {
	return ui.Middle(u.camera().Pixels(edit.At(x, y).Rect()))
}

func TestControlsFoldAwayAndNeverOverlap(t *testing.T) {
	u := explore(t, "langtons-loop")
	u.keys("Ctrl+T", "Ctrl+Tab")
	for _, keys := range []string{"", "I"} {
		u.keys(strings.Fields(keys)...)
		for size := image.Pt(1, 1); size.X < 2000; size = size.Add(image.Pt(37, 23)) {
			u.Resize(size, 1)
			u.wait(0)
			targets := slices.DeleteFunc(slices.Clone(u.currentTargets()), func(target panel.Target) bool {
				return target.Press == nil && target.Drag == nil || target.Name == "Close the tab"
			})
			for i, a := range targets {
				if !a.Box.In(image.Rectangle{Max: size}) {
					t.Fatalf("at %v, %q is at %v", size, a.Name, a.Box)
				}
				for _, b := range targets[:i] {
					if a.Box.Overlaps(b.Box) {
						t.Fatalf("at %v, %q lies on %q", size, a.Name, b.Name)
					}
				}
			}
			if _, hasPlay := u.find("Run or pause"); !hasPlay && size.X >= 400 {
				t.Fatalf("at %v there is no button to run it", size)
			}
		}
	}
}

func TestANewcomerNeedsOnlyTheMouse(t *testing.T) {
	t.Chdir(t.TempDir())
	u := explore(t, "gun", atSpeed(10))
	u.watch(time.Second, func() {})
	u.click("Clear everything")
	for _, cell := range [][2]int64{{1, 0}, {2, 1}, {0, 2}, {1, 2}, {2, 2}} {
		u.drag(0, u.pixelOf(cell[0], cell[1]))
	}
	u.click("Step", "Reset")
	u.expect("0,0 bo$2bo$3o!")
	u.click("Run or pause")
	slider, _ := u.find("Speed")
	u.drag(0, ui.Middle(slider.Box), image.Pt(slider.Box.Min.X+slider.Box.Dx()*7/17, 0))
	u.click("Change the board", "Torus", "Change")
	u.watch(time.Second, func() {})
	frame := u.front().Frame()
	if speed(u) != "30 gen/s" || frame.Population.Int64() != 5 || frame.Generation.Int64() < 25 {
		t.Errorf("it has %v cells at generation %v, at %s", frame.Population, frame.Generation, speed(u))
	}
	if board := boardText(u.front().Status); !strings.HasSuffix(board, "torus") {
		t.Errorf("the board is %s", board)
	}
	u.click("Info", "Export a picture, GIF or video", "Export", "Export")
	if files, _ := os.ReadDir("."); len(files) != 1 || !strings.HasSuffix(files[0].Name(), ".gif") {
		t.Errorf("it has written %v, and says %q", files, said(u))
	}
}

func TestTheFirstStrokeInARunPausesItAndSaysHowToGoOn(t *testing.T) {
	u := explore(t, "block", atSpeed(10))
	u.drag(0, u.pixelOf(5, 5))
	u.watch(time.Second/2, func() {})
	u.expectMessage("Enter")
	if cells := u.front().Frame().Population; cells.Int64() != 5 {
		t.Errorf("there are %v cells", cells)
	}
	u.keys("Enter")
	u.drag(0, u.pixelOf(-5, 5))
	if running(u) != "true" {
		t.Error("a later stroke has paused it too")
	}
}

func TestAToolFromTheRailStaysAndOneFromAKeyDoesNot(t *testing.T) {
	u := explore(t, "empty")
	u.click("Straight line")
	u.drag(0, u.pixelOf(0, 0), u.pixelOf(1, 3), u.pixelOf(2, 0))
	u.drag(0, u.pixelOf(0, 1), u.pixelOf(1, 3), u.pixelOf(2, 1))
	u.expect("0,0 3o$3o!")
	u.click("Select an area")
	u.drag(0, u.pixelOf(0, 1), u.pixelOf(2, 1))
	u.drag(0, u.pixelOf(1, 1), u.pixelOf(1, 2)) // which is on the selection, and so moves it
	u.expect("0,0 3o2$3o!")
	u.keys("D")
	u.drag(0, u.pixelOf(5, 0))
	if tool := u.front().Mouse.Tool(); tool != tab.Pen {
		t.Errorf("the tool is %d", tool)
	}
}

func TestAStateIsShownUnderThePointerAndCanBePicked(t *testing.T) {
	u := explore(t, file(t, "#CXRLE Pos=0,0\nx = 2, y = 1, rule = JvN29\nAJ!"))
	u.send(input.Move{To: u.pixelOf(1, 0)})
	place := fmt.Sprint(controls{u.Explorer, u.front()}.place())
	if !strings.Contains(place, "1, 0 state 10: ordinary north") {
		t.Errorf("the place is %s", place)
	}
	u.click("Pick a state from a cell")
	u.drag(0, u.pixelOf(1, 0))
	u.drag(0, u.pixelOf(2, 0))
	u.drag(input.Alt, u.pixelOf(0, 0))
	u.drag(0, u.pixelOf(3, 0))
	u.expect("0,0 A2JA!")
	if _, isShown := u.find("Drawing " + strings.TrimPrefix(said(u), "Drawing ")); !isShown {
		t.Errorf("the rail does not show %q", said(u))
	}
}

func TestInfoSaysInPlainWordsWhatAPatternIs(t *testing.T) {
	for source, want := range map[string]string{
		"gun":        "A gun with period 30: 1 glider every 30 generations",
		"space-rake": "A rake with period 20: 1 glider every 20 generations",
		"glider":     "Glider, a spaceship: It flies south-east at c/4, with period 4",
		"pulsar":     "Pulsar, an oscillator: It repeats every 3 generations",
		"diehard":    "It dies out: Nothing is left at generation 130",
		"empty":      "Nothing here yet: Draw some cells, to see what they do",
	} {
		u := explore(t, source)
		u.keys("I")
		if facts := u.inspector.Facts(); facts.Headline+": "+facts.Explanation != want {
			t.Errorf("%s is %q: %q", source, facts.Headline, facts.Explanation)
		}
	}
}

func TestInfoLiesBesideTheStageAndFollowsEdits(t *testing.T) {
	u := explore(t, "block")
	u.keys("I")
	if l := u.Panels.Layout(); l.Dock.Empty() || l.Dock.Overlaps(l.Stage) {
		t.Errorf("the layout is %+v", l)
	}
	u.keys("Ctrl+A", "Ctrl+X", "Esc")
	u.drag(0, u.pixelOf(0, 0), u.pixelOf(2, 0))
	u.wait(0)
	if headline := u.inspector.Facts().Headline; headline != "Blinker, an oscillator" {
		t.Errorf("three cells in a row are %q", headline)
	}
	u.answer("Ctrl+O", "random")
	u.wait(0)
	if _, offers := u.find("Identify it"); !offers {
		t.Errorf("a large soup is %q, without being asked for", u.inspector.Facts().Headline)
	}
}

func TestExactNumbersHaveEveryDigit(t *testing.T) {
	u := explore(t, "gun")
	u.answer("G", "30000000000000")
	u.click("Exact numbers", "Copy")
	got := u.window.Clipboard()
	if !strings.HasPrefix(got, "Generation 30,000,000,000,000\nPopulation 5,000,000,000,036\n") {
		t.Errorf("they are %q", got)
	}
}

func TestThePaletteMatchesWordsAndNotShortcuts(t *testing.T) {
	first := func(u *user, query string) string {
		u.keys("Ctrl+P")
		u.send(input.Text{Text: query})
		defer u.keys("Esc")
		targets := u.currentTargets()
		backdrop := slices.IndexFunc(targets, func(target panel.Target) bool { return target.Box.Size() == u.size })
		i := slices.IndexFunc(targets[backdrop:], func(target panel.Target) bool { return target.Name != "" })
		if i >= 0 {
			return targets[backdrop+i].Name
		}
		return ""
	}
	u := explore(t, "glider")
	for query, want := range map[string]string{
		"play": "Run or pause", "pause": "Run or pause",
		"colour": "Next theme", "color": "Next theme", "wrap": "Change the board",
		"mirror": "Flip across", "move": "Move by", "ctrl": "", "f11": "",
	} {
		if got := first(u, query); got != want {
			t.Errorf("%q finds %q, want %q", query, got, want)
		}
	}
}

func TestKeysCanBeRebound(t *testing.T) {
	keys := Bindings{}
	for key, id := range map[string]string{
		"v": "paste", "Ctrl + Shift + k": "step", "SPACE": "none", "alt+X": "cut", "shift+delete": "none",
	} {
		if err := keys.Add(key, id); err != nil {
			t.Fatal(err)
		}
	}
	u := explore(t, "glider", func(s *setup) { s.Keys = keys })
	u.keys("Space", "Ctrl+Shift+K", "Ctrl+A", "Shift+Delete", "Alt+X", "V")
	if got := notice(u); u.front().Frame().Generation.Int64() != 1 || !strings.Contains(got, "place 5 cells") {
		t.Errorf("at generation %v, it says %q", u.front().Frame().Generation, got)
	}
	if button, _ := u.find("Step"); button.Key != "Ctrl+Shift+K" {
		t.Errorf("the tooltip shows %q", button.Key)
	}
	for key, want := range map[string]string{
		"entr": "did you mean Enter", "ctrl+alt+x": "Ctrl and Alt", "shift+1": "just the character", "": "not a key",
		"ctrl+": "not a key",
	} {
		if err := keys.Add(key, "step"); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q gives %v", key, err)
		}
	}
}

func TestEveryKeyOfTheTableCanBeWrittenInAConfig(t *testing.T) {
	for c := range newTable().all() {
		for _, key := range c.keys {
			if got, err := parseKey(key); got != key {
				t.Errorf("%q is read as %q: %v", key, got, err)
			}
		}
	}
}

func TestEveryBasicActionLeadsTheHelp(t *testing.T) {
	var names []string
	for _, group := range Help() {
		for _, row := range group.Rows {
			names = append(names, row.Text)
		}
	}
	for _, name := range basics {
		if !slices.Contains(names, name) {
			t.Errorf("there is no %q", name)
		}
	}
}

func TestADoubleClickSelectsAnObjectAndDrawsNothing(t *testing.T) {
	u := explore(t, "pulsar")
	before := u.state()
	u.drag(0, u.pixelOf(2, 0))
	u.drag(0, u.pixelOf(2, 0))
	u.expect(before)
	if selection(u) != "13 × 13" || u.front().Unsaved {
		t.Errorf("the selection is %s, and unsaved is %v", selection(u), u.front().Unsaved)
	}
	u.keys("Esc")
	u.drag(0, u.pixelOf(2, 0))
	u.wait(time.Second)
	u.drag(0, u.pixelOf(2, 0))
	if selection(u) != "none" {
		t.Error("two slow clicks have selected it")
	}
}

func TestABuckarooFromTheLibraryReflectsTheGunsStream(t *testing.T) {
	u := explore(t, "gosper-glider-gun@0,0")
	u.front().Viewport.Centre(edit.At(55, 37))
	u.keys("Ctrl+O")
	u.send(input.Text{Text: "buckaroo"})
	u.click("Place")
	u.wait(panel.DoubleClickTime)
	corner := u.front().Paste.Grip.Minus(edit.Corner(u.front().Paste.Box))
	u.drag(0, u.pixelOf(45+corner.X.Int64(), 32+corner.Y.Int64()))
	u.answer("G", "3000")
	if b := u.front().Frame().Bounds; b.Y.Int64() > -600 || b.Y.Int64()+b.Height.Int64() > 60 {
		t.Errorf("the cells are in %v", b)
	}
}

func TestARecordingOfThePanelsLooksAsTheyDo(t *testing.T) {
	u := explore(t, "block", atSpeed(1e-3), func(s *setup) { s.FPS = 1000 })
	u.keys("I")
	u.send(input.Move{To: u.pixelOf(0, 0)})
	drawn := u.Picture()
	u.Panels.Say("This is not in the recording")
	replayed := render.NewCanvas(drawn.Width, drawn.Height)
	copy(replayed.Pix, drawn.Pix)
	replayed.Fill(u.Panels.Layout().Cells, 0xffff00ff)
	u.Draw(replayed)
	differing := 0
	for i := range drawn.Pix {
		if drawn.Pix[i] != replayed.Pix[i] {
			differing++
		}
	}
	if differing > 400 { // the smooth edges of the corners are blended again
		t.Errorf("%d pixels differ", differing)
	}
	u.wait(recordingLife)
	u.Draw(replayed)
	if slices.Equal(drawn.Pix[:100*drawn.Stride], replayed.Pix[:100*drawn.Stride]) {
		t.Error("the recording is never made again")
	}
}

func TestADoubleClickInARunSparesTheObjectEvenIfItSlipsAndThereIsNoHistory(t *testing.T) {
	u := explore(t, "beehive", atSpeed(30), func(s *setup) { s.history = 0 })
	u.pausesForPen = false
	edge := u.camera().Pixels(edit.At(1, 1).Rect()).Min
	u.drag(0, edge)
	u.watch(150*time.Millisecond, func() {})
	u.drag(0, edge.Sub(image.Pt(1, 0)))
	u.watch(time.Second, func() {})
	if cells := u.state(); !strings.HasSuffix(cells, " b2o$o2bo$b2o!") || selection(u) != "4 × 3" {
		t.Errorf("the cells are %s, and the selection is %s", cells, selection(u))
	}
}

func TestInfoLooksAgainWhenItsFindingsNoLongerHold(t *testing.T) {
	expect := func(u *user, want string) {
		t.Helper()
		u.wait(0)
		if got := u.inspector.Facts().Headline; got != want {
			t.Errorf("Info says %q, want %q", got, want)
		}
	}
	u := explore(t, "r-pentomino")
	u.answer("G", "2000")
	u.keys("I")
	expect(u, "It has settled")
	u.keys("R")
	expect(u, "It settles at generation 1,103")

	u = explore(t, "glider")
	u.keys("Ctrl+A", "I")
	u.answer("G", "200")
	expect(u, "Nothing here yet")

	u = explore(t, file(t, "x = 200, y = 200\n"+strings.Repeat("200o$", 200)+"!"))
	u.keys("I", "Ctrl+A")
	expect(u, "Not known yet")
}

func TestClearingEverythingIsOneStepToUndo(t *testing.T) {
	u := explore(t, "glider")
	u.answer("G", "8")
	before := u.state()
	u.click("Clear everything")
	u.expect("0,0 !")
	u.click("Undo")
	u.expect(before)
}

func TestAPlacedPasteIsSelectedUntilItRuns(t *testing.T) {
	u := explore(t, "block")
	u.copyElsewhere("glider")
	u.keys("Ctrl+V", "Ctrl+Enter")
	placed := selection(u)
	u.keys("Enter", "Enter")
	running := selection(u)
	u.keys("Ctrl+A", "Enter")
	if placed != "3 × 3" || running != "none" || selection(u) == "none" {
		t.Errorf("the selection is %s, then %s, and after selecting all %s", placed, running, selection(u))
	}
}
