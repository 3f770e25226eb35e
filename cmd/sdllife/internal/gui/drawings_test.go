package gui

import (
	"errors"
	"fmt"
	"image"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/sdllife/sdllife/cmd/sdllife/internal/gui/catalog"
	"github.com/sdllife/sdllife/cmd/sdllife/internal/gui/panel"
	"github.com/sdllife/sdllife/cmd/sdllife/internal/gui/tab"
	"github.com/sdllife/sdllife/cmd/sdllife/internal/workspace"
	"github.com/sdllife/sdllife/cmd/sdllife/internal/workspace/document"
	"github.com/sdllife/sdllife/cmd/sdllife/internal/workspace/edit"
	"github.com/sdllife/sdllife/cmd/sdllife/internal/workspace/source"
	"github.com/sdllife/sdllife/cmd/sdllife/internal/workspace/store"
	"github.com/sdllife/sdllife/pkg/grid"
	"github.com/sdllife/sdllife/pkg/pattern"
	"github.com/sdllife/sdllife/pkg/render/input"
)

// patternsIn describes the pattern files in some folders.
func patternsIn(t failer, folders ...store.Recovery) (patterns []string) {
	for _, folder := range folders {
		for _, path := range folder.List() {
			p, err := source.ReadFile(path, pattern.ReadOptions{})
			if err != nil {
				t.Fatalf("%s: %v", path, err)
			}
			patterns = append(patterns, describe(t, p.Universe))
		}
	}
	return patterns
}

func (u *user) expectKept(folder store.Recovery, want ...string) {
	u.t.Helper()
	u.wait(tab.KeepEvery)
	u.wait(tab.KeepEvery)
	if got := patternsIn(u.t, folder); !slices.Equal(got, want) {
		u.t.Fatalf("%s has %q, want %q", folder, got, want)
	}
}

// A draughtsman is a user whose drawings are noted, so that they can be looked for afterwards.
type draughtsman struct {
	*user
	rapid    *rapid.T
	chosen   store.Recovery      // where files are saved
	drawing  map[*tab.Tab]string // what each tab has been drawn to since anything else was done to its cells
	finished []string
}

func (d *draughtsman) finishDrawing() {
	if drawing, exists := d.drawing[d.front()]; exists {
		d.finished = append(d.finished, drawing)
	}
	delete(d.drawing, d.front())
}

func (d *draughtsman) file() string {
	return filepath.Join(string(d.chosen), rapid.SampledFrom([]string{"a.rle", "b.mc"}).Draw(d.rapid, "file"))
}

func (d *draughtsman) act() {
	oneOf := func(choices ...string) string { return rapid.SampledFrom(choices).Draw(d.rapid, "choice") }
	point := func() image.Point {
		return at(rapid.IntRange(15, 35).Draw(d.rapid, "x"), rapid.IntRange(15, 35).Draw(d.rapid, "y"))
	}
	switch oneOf("draw", "draw", "draw", "move in time", "move in time", "wipe", "save", "tab", "overwrite", "wait") {
	case "draw":
		before := d.state()
		d.drag(0, point(), point())
		if after := d.state(); after != before {
			d.drawing[d.front()] = after
		}
	case "move in time":
		before := d.state()
		d.keys(oneOf("Space", "Space", "B", "R", "Ctrl+Z", "Ctrl+Y"))
		if d.state() != before {
			d.finishDrawing()
		}
	case "wipe":
		d.finishDrawing()
		keys := oneOf("Ctrl+A Delete Esc", "Ctrl+A Ctrl+X Esc", "Ctrl+A Ctrl+Space Esc", "Ctrl+5", "Ctrl+N", "Ctrl+W")
		d.keys(strings.Fields(keys)...)
	case "save":
		if d.front().SavedPath != "" && oneOf("again", "as") == "again" {
			d.keys("Ctrl+S")
		} else {
			d.answer("Ctrl+Shift+S", d.file())
		}
		if d.Panels.Dialog != nil {
			d.click(oneOf("Replace", "Replace", "Cancel"))
		}
	case "tab":
		d.keys(oneOf("Ctrl+T", "Ctrl+Tab"))
	case "overwrite": // by another program, whose pattern is somebody's drawing too
		d.overwrite(d.file(), fmt.Sprintf("%do!", 1000+len(d.finished)))
	case "wait":
		d.wait(tab.KeepEvery)
	}
}

// overwrite moves any file at a path aside, so that the test loses nothing itself, and writes another.
func (d *draughtsman) overwrite(path, cells string) {
	_ = os.Rename(path, filepath.Join(string(d.chosen), fmt.Sprint(len(d.finished), filepath.Base(path))))
	if err := os.WriteFile(path, []byte(cells), 0o644); err != nil {
		d.t.Fatalf("%v", err)
	}
	d.finished = append(d.finished, "0,0 "+cells)
}

// end ends the window in one of the ways that a program ends, and returns the patterns that are then on disk.
func (d *draughtsman) end() []string {
	folders := []store.Recovery{d.chosen, d.recovery, d.recovery.Earlier()}
	way := rapid.SampledFrom([]string{"crash", "quit", "quit with an output"}).Draw(d.rapid, "end")
	if way == "crash" {
		defer d.close()
		d.wait(1000 * tab.KeepEvery) // however slow the last write was
		return patternsIn(d.t, folders...)
	}
	w, err := d.Close()
	if way == "quit with an output" {
		path := d.file()
		_, notSaved := w.OwnerOf(path).Save(document.Saving{Path: path})
		err = errors.Join(err, notSaved)
	}
	for _, open := range w.Documents() {
		_, notKept := open.KeepUnsaved()
		err = errors.Join(err, notKept)
	}
	if err != nil {
		d.t.Fatalf("%v", err)
	}
	return patternsIn(d.t, folders...)
}

func TestEveryDrawingCanBeFoundAfterwards(outer *testing.T) {
	rapid.Check(outer, func(t *rapid.T) {
		history := rapid.SampledFrom([]int64{0, 1, 1 << 26, 1 << 26}).Draw(t, "history")
		u := start(t, outer.TempDir(), "empty", func(s *setup) { s.history = history })
		d := &draughtsman{user: u, rapid: t, chosen: store.Recovery(outer.TempDir()), drawing: map[*tab.Tab]string{}}
		for range rapid.IntRange(10, 40).Draw(t, "actions") {
			d.act()
		}
		onDisk := d.end()
		for _, drawing := range slices.AppendSeq(d.finished, maps.Values(d.drawing)) {
			if !slices.Contains(onDisk, drawing) {
				t.Fatalf("%s is lost; the files have %q", drawing, onDisk)
			}
		}
	})
}

func TestADrawingThatWasRunAndSavedIsKeptQuietly(t *testing.T) {
	u := start(t, t.TempDir(), "empty")
	folder := u.recovery
	u.drag(0, at(25, 25))
	u.drag(0, at(27, 25))
	u.keys("Space")
	u.drag(0, at(26, 25))
	u.expectKept(folder, "1,0 Gen=1 o!")
	u.expectKept(folder.Earlier(), "0,0 obo!")

	u.keys("Space")
	u.answer("Ctrl+S", filepath.Join(t.TempDir(), "dead.rle"))
	u.expectKept(folder)
	u.expectKept(folder.Earlier(), "1,0 Gen=1 o!", "0,0 obo!")
	if news := folder.News(); news != "" {
		t.Errorf("the next start would mention %s", news)
	}
	u.keys("Ctrl+O")
	u.click(catalog.EarlierDrawings)
	u.keys("Down", "Enter")
	u.expect("0,0 obo!")
	u.close()
}

func TestWhatNobodyDrewDoesNotCrowdDrawingsOut(t *testing.T) {
	u := start(t, t.TempDir(), "empty")
	u.drag(0, at(25, 25), at(27, 25))
	for _, key := range []string{"Ctrl+Space", "Ctrl+5", "Ctrl+Z"} {
		u.keys("Ctrl+A")
		for range 5 {
			u.keys(key)
			u.wait(tab.KeepEvery)
		}
	}
	u.expectKept(u.recovery.Earlier(), "0,0 3o!")
	u.close()
}

func TestSavingAsksBeforeReplacingWhatOthersWrote(t *testing.T) {
	u := start(t, t.TempDir(), "glider")
	path := filepath.Join(t.TempDir(), "shared.rle")
	u.keys("Ctrl+A", "Y")
	u.answer("Ctrl+S", path)
	if err := os.WriteFile(path, []byte("7o!"), 0o644); err != nil {
		t.Fatal(err)
	}
	u.keys("Ctrl+S")
	u.expectFile(path, "0,0 7o!")
	u.click("Replace")
	u.expectFile(path, "-1,-1 3o$2bo$bo!")
	u.expectKept(u.recovery.Earlier(), "0,0 7o!", "-1,-1 3o$2bo$bo!")

	u.keys("Ctrl+T")
	u.answer("Ctrl+S", path)
	u.click("Replace")
	u.keys("Ctrl+Tab", "Ctrl+S")
	if _, asks := u.find("Replace"); !asks || !u.front().Unsaved {
		t.Error("a tab whose file another has replaced takes its work for saved")
	}
	u.expectKept(u.recovery, "-1,-1 3o$2bo$bo!")
	u.close()
}

func TestResetOffersBackTheEditsThatItDrops(t *testing.T) {
	u := start(t, t.TempDir(), "block")
	offers := func() bool {
		_, found := u.find("Undo")
		return found
	}
	u.keys("Space", "R")
	if offers() {
		t.Error("a reset that dropped nothing offers to be undone")
	}
	u.keys("Space")
	u.drag(0, at(30, 25))
	u.keys("R")
	u.expect("-1,-1 2o$2o!")
	u.click("Undo")
	u.expect("-1,-1 Gen=1 2o$2o4bo!")
	u.keys("R", "Esc")
	if offers() {
		t.Error("the notice cannot be put away")
	}
	u.close()
}

func TestTheRulePromptKeepsTheBoardUnlessItIsGivenOne(t *testing.T) {
	u := explore(t, "glider", func(s *setup) { s.scene.Rule = "Life:T60,40" })
	for _, trial := range [][2]string{
		{"B36/S23", "B36/S23:T60,40"}, {"Life", "B3/S23:T60,40"},
		{"23/36:P30", "B36/S23:P30,30"}, {"Life:P0", "B3/S23"},
	} {
		u.answer("U", trial[0])
		if got := u.front().Rule.String(); got != trial[1] {
			t.Errorf("%s gives %s, want %s", trial[0], got, trial[1])
		}
	}
}

// quitWhileExporting asks to quit before an export has had the answer with its cells.
func quitWhileExporting(t *testing.T, path string) *user {
	u := start(t, t.TempDir(), "r-pentomino")
	u.answer("Ctrl+E", path)
	u.Handle(input.Key{Name: "Enter"})
	u.Handle(input.Quit{})
	if _, waits := u.find("Give up"); !waits || u.hasQuit() {
		t.Error("the window does not wait for the export")
	}
	return u
}

func TestQuittingWaitsForAnExport(t *testing.T) {
	path := filepath.Join(t.TempDir(), "run.gif")
	u := quitWhileExporting(t, path)
	u.wait(0)
	if _, err := os.Stat(path); err != nil || !u.hasQuit() {
		t.Errorf("the window has not quit, or the export is missing: %v", err)
	}
	u.close()
}

func TestQuittingTwiceGivesAnExportUpAndSaysSo(t *testing.T) {
	path := filepath.Join(t.TempDir(), "run.gif")
	u := quitWhileExporting(t, path)
	u.Handle(input.Quit{})
	if !u.hasQuit() {
		t.Error("the window still waits")
	}
	_, err := u.Close()
	if _, missing := os.Stat(path); missing == nil || err == nil || strings.Count(err.Error(), path) != 1 {
		t.Errorf("closing gives %v, and looking for the file gives %v", err, missing)
	}
}

func TestAnExportCannotReplaceThePictureThatWasOpened(t *testing.T) {
	path := filepath.Join(t.TempDir(), "glider.png")
	u := explore(t, "glider")
	u.answer("Ctrl+E", path)
	u.send(input.Drop{Path: path})
	u.answer("Ctrl+E", path)
	if problem := u.Panels.Dialog.(*panel.Prompt).Problem(); !strings.Contains(problem, "also a source") {
		t.Errorf("the prompt says %q", problem)
	}
}

func TestWhatWasFloodedOrCarvedIsADrawingToo(t *testing.T) {
	u := start(t, t.TempDir(), "empty")
	whole := grid.NewRect(0, 0, 5, 1)
	for _, change := range []edit.Edit{
		edit.Flood{At: edit.At(0, 0), State: 1, Within: whole},
		edit.Fill{Area: grid.NewRect(1, 0, 1, 1)},
		edit.Fill{Area: whole},
		edit.Randomize{Area: whole, Density: 1},
	} {
		tab.Do(u.front(), workspace.Edit, change)
	}
	u.close()
	want := []string{"0,0 ob3o!", "0,0 5o!"}
	if got := patternsIn(t, u.recovery.Earlier()); !slices.Equal(got, want) {
		t.Errorf("the earlier drawings are %q, want %q", got, want)
	}
}
