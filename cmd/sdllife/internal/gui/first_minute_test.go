package gui

import (
	"errors"
	"image"
	"math"
	"math/big"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"testing/fstest"
	"time"

	"github.com/sdllife/sdllife/cmd/sdllife/internal/export/finds"
	"github.com/sdllife/sdllife/cmd/sdllife/internal/gui/catalog"
	"github.com/sdllife/sdllife/cmd/sdllife/internal/gui/panel"
	"github.com/sdllife/sdllife/cmd/sdllife/internal/gui/tab"
	"github.com/sdllife/sdllife/cmd/sdllife/internal/ui"
	"github.com/sdllife/sdllife/cmd/sdllife/internal/words"
	"github.com/sdllife/sdllife/cmd/sdllife/internal/workspace/source"
	"github.com/sdllife/sdllife/cmd/sdllife/internal/workspace/store"
	"github.com/sdllife/sdllife/pkg/grid"
	"github.com/sdllife/sdllife/pkg/pattern"
	"github.com/sdllife/sdllife/pkg/render/input"
	"github.com/sdllife/sdllife/pkg/rules"
	"github.com/sdllife/sdllife/pkg/search"
	"github.com/sdllife/sdllife/pkg/soup"
)

func atSpeed(speed float64) func(*setup) {
	return func(s *setup) { s.Speed, s.Paused = speed, nil }
}

func TestTheCameraWidensSmoothlyAndIgnoresEscapingGliders(t *testing.T) {
	u := explore(t, "acorn", atSpeed(1000))
	zoom := u.camera().Zoom()
	u.watch(8*time.Second, func() {
		now := u.camera().Zoom()
		if math.Abs(now-zoom) > 0.6 {
			t.Fatalf("at generation %v the zoom jumps from %v to %v", u.front().Frame().Generation, zoom, now)
		}
		zoom = now
	})
	frame := u.front().Frame()
	action, stage := u.camera().Pixels(frame.Action), u.Panels.Stage()
	if !action.In(stage) || action.Dy() < stage.Dy()/2 || u.camera().Pixels(frame.Bounds).In(stage) {
		t.Errorf("the action %v is at %v, of %v", frame.Action, action, frame.Bounds)
	}
}

func TestTheCameraTravelsWithAShipUntilTheUserMovesIt(t *testing.T) {
	for _, speed := range []float64{30, 1e6} {
		u := explore(t, "lwss", atSpeed(speed))
		isInView := func() bool { return u.camera().Pixels(u.front().Frame().Bounds).Overlaps(u.Panels.Stage()) }
		u.watch(3*time.Second, func() {
			if !isInView() {
				t.Fatalf("at speed %v the ship is out of view at generation %v", speed, u.front().Frame().Generation)
			}
		})
		u.keys("Up")
		u.watch(3*time.Second, func() {})
		if isInView() {
			t.Errorf("at speed %v the camera still follows", speed)
		}
	}
}

func TestTheCameraKeepsStillForOscillators(t *testing.T) {
	for _, source := range []string{"pulsar", "pentadecathlon", "gun", "queen-bee-shuttle"} {
		u := explore(t, source, atSpeed(20))
		u.watch(5*time.Second, func() {})
		settled := u.camera()
		u.watch(3*time.Second, func() {})
		if u.camera() != settled {
			t.Errorf("the camera is still moving for %s", source)
		}
	}
}

func TestABoardFillsTheWindow(t *testing.T) {
	u := explore(t, "random", func(s *setup) { s.scene.Rule = "Life:T300,300" })
	u.keys("]", "Left")
	u.wait(tab.ZoomTime)
	u.keys("F")
	board := u.camera().Pixels(u.front().Frame().Bounds)
	if !board.In(u.Panels.Stage()) || board.Dy() < u.Panels.Stage().Dy()*97/100 {
		t.Errorf("the board is at %v, on the stage %v", board, u.Panels.Stage())
	}
}

func TestTheThemeTheSizeAndTheWelcomeAreRemembered(t *testing.T) {
	memory := store.Remembered(filepath.Join(t.TempDir(), "state", "window.toml"))
	u := explore(t, "glider")
	u.remembered = memory
	u.showsWelcome = true
	u.click("Got it")
	u.keys("T")
	u.rememberSize()
	got, want := memory.Load(), (store.WindowState{Theme: u.Theme.Name, Width: 900, Height: 600, Welcomed: true})
	if got != want || notice(u) != "" {
		t.Errorf("it remembers %+v, want %+v, and says %q", got, want, notice(u))
	}
}

func TestTheRuleTheSpeedAndTheGenerationCanBeClickedInASmallWindow(t *testing.T) {
	u := explore(t, "bosco")
	u.Resize(image.Pt(600, 400), 1)
	u.click("Change the rule", "Life", "Set the speed", "30", "Go to a generation", "+100")
	u.expectRule("B3/S23")
	if generation := u.front().Frame().Generation; speed(u) != "30 gen/s" || generation.Int64() != 100 {
		t.Errorf("it is at generation %v, and %s", generation, speed(u))
	}
	u.keys("U")
	u.send(input.Text{Text: "highl"})
	u.keys("Tab", "Enter")
	u.expectRule("B36/S23")
}

func TestTheBrowserListsEveryEntryAndFeaturesOnlyRealOnes(t *testing.T) {
	listed := 0
	for _, group := range catalog.Library() {
		listed += len(group.Items)
	}
	if listed != len(pattern.Library()) {
		t.Errorf("it lists %d of %d entries", listed, len(pattern.Library()))
	}
	for _, item := range catalog.Featured(0.5).Items {
		if _, known := pattern.Lookup(item.Name); !known && item.Name != "Random soup" {
			t.Errorf("%s is featured, but is not in the library", item.Name)
		}
	}
}

func TestTheBrowserMovesKeepsItsPlaceAndDoesNotCarryTheSpeedOver(t *testing.T) {
	u := explore(t, "glider", func(s *setup) { s.Speed = 500 })
	u.click("Open a pattern", "Oscillators", "Toad")
	first := u.Panels.Dialog.(*panel.Browser).Preview().Picture
	u.watch(4*catalog.FrameTime, func() {})
	if u.Panels.Dialog.(*panel.Browser).Preview().Picture == first {
		t.Error("the preview does not move")
	}
	u.Resize(image.Pt(600, 400), 1)
	u.keys("Shift+Tab", "Tab")
	bar, _ := u.find("Scrollbar")
	u.drag(0, bar.Box.Min, image.Pt(0, 1000))
	oscillators := catalog.Library()[2].Items
	last := oscillators[len(oscillators)-1].Name
	u.click(last, "Close")
	u.keys("Ctrl+O", "Enter")
	if u.front().Name() != last || speed(u) != "10 gen/s" {
		t.Errorf("it has opened %s at %s", u.front().Name(), speed(u))
	}
	u.answer("Ctrl+O", "random")
	if u.front().Frame().Population.Int64() < 30_000 || u.front().Name() != "random" {
		t.Errorf("it has opened %s with %v cells", u.front().Name(), u.front().Frame().Population)
	}
}

func TestTheBrowserListsGollysPatterns(t *testing.T) {
	golly := t.TempDir()
	t.Setenv("SDLLIFE_GOLLY", golly)
	if err := os.CopyFS(golly, fstest.MapFS{"Patterns/Life/Guns/mine.rle": {Data: []byte("3o!")}}); err != nil {
		t.Fatal(err)
	}
	u := explore(t, "glider")
	u.click("Open a pattern", "Golly: Life", "mine.rle")
	u.expect("0,0 3o!")
}

func TestRecoveryFilesAreNamedAndCanBeDeleted(t *testing.T) {
	u := explore(t, "pulsar")
	u.drag(0, ui.Middle(u.Panels.Stage()))
	u.keys("Ctrl+N")
	u.click("Open a pattern", catalog.UnsavedWork, "Delete")
	if _, listed := u.find("pulsar"); !listed || len(u.recovery.List()) != 1 {
		t.Fatalf("the recovery files are %q", u.recovery.List())
	}
	u.click("Delete for good?")
	if _, listed := u.find(catalog.UnsavedWork); listed || len(u.recovery.List()) != 0 {
		t.Errorf("the recovery files are still %q", u.recovery.List())
	}
}

func TestPromptsShowAllTheirSuggestionsAtAnyScale(t *testing.T) {
	for _, scale := range []float64{1, 1.1, 1.25, 1.33, 1.35, 1.5, 1.68, 2} {
		u := explore(t, "glider")
		u.Resize(image.Pt(1920, 1080), scale)
		u.keys("Ctrl+E")
		if _, shown := u.find("glider.png"); !shown {
			t.Errorf("at scale %v, the last suggestion is hidden", scale)
		}
	}
}

func TestADoubleClickDoesOnlyWhatItsFirstHalfShows(t *testing.T) {
	u := explore(t, "pulsar")
	doubleClick := func(name string) {
		u.click(name)
		u.drag(0, u.Panels.At())
	}
	u.drag(0, ui.Middle(u.Panels.Stage()))
	u.click("Open a pattern")
	doubleClick("Acorn")
	if u.front().Unsaved || u.front().Caption.Name != "Acorn" {
		t.Errorf("the second click has drawn on %q", u.front().Caption.Name)
	}
	u.click("Open a pattern", catalog.UnsavedWork)
	doubleClick("Delete")
	if len(u.recovery.List()) != 1 {
		t.Error("the second click has deleted unsaved work")
	}
}

func TestTheCameraLetsGlidersGoAfterAnyLeap(t *testing.T) {
	for _, generations := range []string{"1e6", "1e10", "1e30"} {
		jumped := explore(t, "acorn")
		jumped.answer("G", generations)
		opened := explore(t, "acorn", func(s *setup) { s.Generations, _ = words.ParseCount(generations) })
		for _, u := range []*user{jumped, opened} {
			u.watch(5*time.Second, func() {})
			if zoom := u.camera().Zoom(); zoom < -1 {
				t.Errorf("at generation %s the zoom is %v", generations, zoom)
			}
		}
	}
}

func TestSteppingByHandLeavesTheCameraStill(t *testing.T) {
	u := explore(t, "empty")
	u.copyElsewhere("glider")
	u.send(input.Move{To: image.Pt(100, 100)})
	u.keys("Ctrl+V", "Ctrl+Enter")
	before := u.camera()
	u.keys("Space", "Space")
	u.watch(time.Second, func() {})
	if u.camera() != before {
		t.Error("the camera has moved")
	}
}

func TestASearchsResultOpensAsAFolderOfFinds(t *testing.T) {
	t.Chdir(t.TempDir())
	found := finds.New(rules.Life(), soup.C1)
	err := search.Run(t.Context(), rules.Life(), search.Range{Prefix: "sdllife_", Count: 20}, found.Result,
		search.Options{})
	if _, unsaved := finds.NewFile("my.json").Write(found); errors.Join(err, unsaved) != nil {
		t.Fatal(err)
	}
	u := explore(t, "empty")
	u.click("Open a pattern", "This folder", "my.json")
	u.send(input.Text{Text: "xp3_"})
	u.keys("Enter", "I")
	if facts := u.inspector.Facts(); !strings.Contains(facts.Details, "Rotor: 64 cells") || facts.Fixed == nil {
		t.Errorf("the rarest find is %+v", facts)
	}
	u.click("Open a pattern", "Longest-lived", found.LongestLived[0].ID)
	if name := u.front().Name(); name != "soup:"+found.LongestLived[0].ID {
		t.Errorf("it has opened %s", name)
	}
}

func TestTheViewFlagPlacesTheCamera(t *testing.T) {
	for mode, isRight := range map[source.ViewMode]func(cells grid.Rect) bool{
		source.ViewArea: func(cells grid.Rect) bool {
			return cells.Contains(grid.NewRect(1000, 2000, 90, 50)) && cells.Width.Int64() < 120
		},
		source.ViewAll:    func(cells grid.Rect) bool { return cells.Width.Int64() > 4000 },
		source.ViewAction: func(cells grid.Rect) bool { return cells.Width.Int64() < 1000 },
	} {
		u := explore(t, "acorn", func(s *setup) {
			s.Generations = big.NewInt(10_000)
			s.View = source.View{Mode: mode, Area: grid.NewRect(1000, 2000, 90, 50)}
		})
		u.watch(5*time.Second, func() {})
		if cells := u.front().Viewport.Cells(); !isRight(cells) {
			t.Errorf("with the mode %d it shows %v", mode, cells)
		}
	}
}
