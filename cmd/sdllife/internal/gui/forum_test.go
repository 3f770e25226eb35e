package gui

import (
	"bytes"
	"fmt"
	"image"
	"math"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/sdllife/sdllife/cmd/sdllife/internal/ui"
	"github.com/sdllife/sdllife/pkg/render/input"
)

const post = "#N marks\n#O A. Poster\n#C A trail.\nx = 4, y = 1, rule = LifeHistory\nABCD!\n"

func TestAPostIsOpenedChangedAndCopiedBack(t *testing.T) {
	u := start(t, t.TempDir(), "glider")
	defer u.close()
	u.copyElsewhere(post)
	u.keys("Ctrl+Shift+O", "Ctrl+A", "X", "F2", "Tab", "Tab", "Enter")
	u.send(input.Text{Text: "Flipped."})
	u.keys("Ctrl+Enter", "Ctrl+C")
	got := u.window.Clipboard()
	want := strings.NewReplacer("ABCD", "DCBA", "trail.\n", "trail.\n#C Flipped.\n").Replace(post)
	if got != want {
		t.Errorf("the clipboard has %q, want %q", got, want)
	}
}

func TestAPasteIntoAnEmptyUniverseBringsItsRuleAndText(t *testing.T) {
	for text, want := range map[string]string{
		post:                                "LifeHistory marks",
		"3o!":                               "B36/S23 untitled",
		"x = 3, y = 1, rule = Life\n3o!":    "B3/S23 untitled",
		"glider":                            "B3/S23 untitled",
		"x = 3, y = 1, rule = Life:T8\n3o!": "B3/S23:T8,8 untitled",
		"x = 1, y = 1, rule = East\nB!\n" + eastRule: "East untitled",
	} {
		u := explore(t, "empty", func(s *setup) { s.scene.Rule = "HighLife" })
		u.copyElsewhere(text)
		u.keys("Ctrl+N", "Ctrl+V", "Ctrl+Enter")
		got := fmt.Sprint(u.front().Rule, " ", u.front().Name())
		if got != want || u.front().Frame().Population.Sign() == 0 {
			t.Errorf("%q gives %s with %v cells, want %s", text, got, u.front().Frame().Population, want)
		}
		u.keys("Ctrl+Z")
		if got := fmt.Sprint(u.front().Rule, " ", u.front().Name(), " ", u.state()); got != "B36/S23 untitled 0,0 !" {
			t.Errorf("undoing %q leaves %s", text, got)
		}
	}
}

func TestAPasteForAnotherRuleShowsWhatWillLandAndSurvivesAChange(t *testing.T) {
	for _, accept := range []func(*user){
		func(u *user) { u.click("Use its rule") },
		func(u *user) { u.keys("U", "Enter") },
	} {
		u := start(t, t.TempDir(), file(t, "#CXRLE Pos=0,0\nx = 1, y = 1\no!"))
		u.copyElsewhere(post)
		u.send(input.Move{To: at(28, 25)})
		u.keys("Ctrl+V", "X")
		before := notice(u)
		accept(u)
		wasForeign := strings.Contains(before, "2 cells") && strings.Contains(before, "made for LifeHistory")
		if !wasForeign || !strings.Contains(notice(u), "4 cells") {
			t.Errorf("it says %q, and then %q", before, notice(u))
		}
		u.keys("Ctrl+Enter")
		u.expect("0,0 ADCBA!")
		u.close()
	}
}

func TestAnEditedLibraryPatternLosesItsDiscoverer(t *testing.T) {
	u := start(t, t.TempDir(), "gun")
	defer u.close()
	path := filepath.Join(t.TempDir(), "gun.rle")
	expectCredit := func(want bool) {
		t.Helper()
		text, _ := os.ReadFile(path)
		if bytes.Contains(text, []byte("Bill Gosper")) != want || !bytes.Contains(text, []byte("Gosper glider gun")) {
			t.Errorf("the file has %q", text)
		}
	}
	u.keys("Space")
	u.answer("Ctrl+S", path)
	expectCredit(true)
	u.drag(0, at(1, 1))
	u.keys("Ctrl+S")
	expectCredit(false)
	u.keys("Ctrl+Z", "Ctrl+S")
	expectCredit(true)
}

func TestANewCaptionIsUnsavedWork(t *testing.T) {
	u := start(t, t.TempDir(), "glider")
	u.answer("F2", "../My ship")
	if path := u.close(); !strings.HasSuffix(path, "-My-ship.rle") || filepath.Dir(path) != string(u.recovery) {
		t.Errorf("it is kept as %q", path)
	}
}

func TestTheApgcodeIsCopiedFromTheInfo(t *testing.T) {
	u := explore(t, "glider")
	u.Resize(image.Pt(900, 800), 1)
	u.keys("I")
	u.click("Details")
	u.send(input.Wheel{Notches: -20})
	u.click("Copy the apgcode")
	if got := u.window.Clipboard(); got != "xq4_153" {
		t.Errorf("the clipboard has %q", got)
	}
}

func scripted(t *testing.T, script string, change ...func(*setup)) *user {
	unpaused := func(s *setup) { s.Paused = nil }
	path := file(t, "#C [[ "+script+" ]]\nx = 3, y = 3\nbo$2bo$3o!")
	return explore(t, path, append([]func(*setup){unpaused}, change...)...)
}

func (u *user) middleCell() string { return fmt.Sprint(u.camera().Cell(ui.Middle(u.Panels.Stage()))) }

func TestAScriptSetsTheView(t *testing.T) {
	u := scripted(t, "ZOOM 8 X 10 Y -20 GRID GPS 5 STEP 4 TRACK 1/4 0.25 STOP 16")
	pixels := math.Exp2(u.camera().Zoom())
	got := fmt.Sprint(pixels, " ", u.middleCell(), " ", u.front().Style().GridLines, " ", speed(u))
	if got != "8 11 -19 true 20 gen/s" {
		t.Errorf("the zoom, the middle, the grid and the speed are %s", got)
	}
	u.watch(time.Second+time.Second/2, func() {})
	u.expectMessage("stops at generation 16")
	u.expect("4,4 Gen=16 bo$2bo$3o!")
	if got := u.middleCell(); got != "15 -15" {
		t.Errorf("the middle has gone to %s", got)
	}

	u = scripted(t, "GPS 1000 LOOP 70")
	loops, last := 0, int64(0)
	u.watch(time.Second, func() {
		generation := u.front().Frame().Generation.Int64()
		if generation < last {
			loops++
		}
		last = generation
		if generation > 70 {
			t.Fatalf("it has run to generation %d", generation)
		}
	})
	if loops < 3 {
		t.Errorf("it has looped %d times", loops)
	}
}

func TestFlagsWinOverAScriptAndScriptedRunsIgnoreIt(t *testing.T) {
	const script = "ZOOM 2 GPS 5 AUTOSTART"
	u := scripted(t, script, func(s *setup) { s.Paused, s.Speed = new(true), 30 })
	if got := fmt.Sprint(running(u), " ", speed(u), " ", u.camera().Zoom()); got != "false 30 gen/s 1" {
		t.Errorf("with flags it is %s", got)
	}
	u.copyElsewhere("#C [[ " + script + " ]]\n3o!")
	u.keys("Ctrl+Shift+O")
	if got := speed(u); got != "5 gen/s" {
		t.Errorf("the next pattern runs at %s", got)
	}
	u = scripted(t, script, func(s *setup) { s.Scripted = true })
	stage := u.Panels.Stage()
	if speed(u) != "10 gen/s" || u.camera().Zoom() == 1 || u.front().Viewport.Following() {
		t.Errorf("for a screenshot, the speed is %s, the zoom %v and the stage %v", speed(u), u.camera().Zoom(), stage)
	}
}

func TestARuleThatHasBeenEditedIsReadAgain(t *testing.T) {
	path := file(t, "x = 1, y = 1, rule = East\nA!\n"+eastRule)
	u := explore(t, path)
	u.answer("U", "Life")
	u.answer("U", "East")
	u.expectRule("East")
	edited := eastRule + "200001\n"
	if err := os.WriteFile(filepath.Join(filepath.Dir(path), "East.rule"), []byte(edited), 0o644); err != nil {
		t.Fatal(err)
	}
	u.keys("U", "Enter")
	u.expectMessage("read from its file")
	if got := u.front().Rule.Source(); got != edited {
		t.Errorf("the rule is %q", got)
	}
}
