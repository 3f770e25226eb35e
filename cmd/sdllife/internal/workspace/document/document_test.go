package document_test

import (
	"context"
	"math/big"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/sdllife/sdllife/cmd/sdllife/internal/workspace/document"
	"github.com/sdllife/sdllife/cmd/sdllife/internal/workspace/edit"
	"github.com/sdllife/sdllife/cmd/sdllife/internal/workspace/source"
	"github.com/sdllife/sdllife/cmd/sdllife/internal/workspace/store"
	"github.com/sdllife/sdllife/pkg/grid"
	"github.com/sdllife/sdllife/pkg/pattern"
	"github.com/sdllife/sdllife/pkg/rules"
)

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// open returns a document of some RLE, and the folder of its recovery file.
func open(t *testing.T, text string) (*document.Document, store.Recovery) {
	p, err := pattern.Read(strings.NewReader(text), pattern.ReadOptions{})
	must(t, err)
	folder := store.Recovery(t.TempDir())
	return document.New(1, source.New(p, "test", ""), document.Options{History: 1 << 26, Recovery: folder}), folder
}

func step(t *testing.T, d *document.Document, generations int64) {
	must(t, d.SetGoal(document.Goal{Generation: big.NewInt(generations), Relative: true}))
	must(t, d.Work(context.Background()))
}

// picture draws the cells from (0, 0) to (3, 2), row by row.
func picture(u *grid.Universe) string {
	var rows []string
	for y := range int64(3) {
		var row []byte
		for x := range int64(4) {
			row = append(row, ".oBC"[u.At(x, y)])
		}
		rows = append(rows, string(row))
	}
	return strings.Join(rows, "/")
}

const glider = "#CXRLE Pos=0,0\nx = 3, y = 3\nbo$2bo$3o!"

func TestEveryEditIsMadeUndoneAndRedoneWithoutAWindow(t *testing.T) {
	const before = ".o../..o./ooo."
	over, _ := open(t, "#CXRLE Pos=2,1\nx = 1, y = 2\no$o!")
	beside, _ := open(t, "#CXRLE Pos=3,1\nx = 1, y = 2\no$o!")
	box := grid.NewRect(0, 0, 3, 3)
	for want, change := range map[string]edit.Edit{
		".o../..../....": edit.Fill{Area: grid.NewRect(0, 1, 9, 9)},
		"oo../..oo/ooo.": edit.Line{From: edit.At(0, 0), To: edit.At(3, 1), State: 1},
		"oooo/..o./ooo.": edit.Randomize{Area: grid.NewRect(0, 0, 4, 1), Density: 1},
		".o../..o./....": edit.Crop{Area: grid.NewRect(0, 0, 3, 2)},
		"oo../ooo./ooo.": edit.Flood{At: edit.At(0, 0), State: 1, Within: box},
		"..../..o./ooo.": edit.AdvanceOutside{Area: grid.NewRect(0, 1, 3, 2)},
		".o../..../oo..": edit.Paste{Cells: over.Now(), Mode: edit.Xor, Box: box},
		".o../..oo/oooo": edit.Paste{Cells: beside.Now()},
	} {
		d, _ := open(t, glider)
		must(t, d.Edit(change))
		got := []string{picture(d.Now())}
		for _, travel := range []func() error{d.Undo, d.Redo} {
			must(t, travel())
			got = append(got, picture(d.Now()))
		}
		if !slices.Equal(got, []string{want, before, want}) {
			t.Errorf("%T gives, undoes to and redoes to %q, want %q", change, got, want)
		}
	}
}

func TestASaveCountsOnlyForTheEditsThatItHolds(t *testing.T) {
	d, folder := open(t, glider)
	path := filepath.Join(t.TempDir(), "saved.rle")
	saveAndKeep := func() (recovered string) {
		_, err := d.Save(document.Saving{Path: path})
		must(t, err)
		recovered, err = d.KeepUnsaved()
		must(t, err)
		return recovered
	}
	step(t, d, 4)
	must(t, d.Edit(edit.Fill{Area: grid.NewRect(0, 0, 4, 1), State: 1}))
	want := picture(d.Now())
	step(t, d, -1)

	p, err := source.ReadFile(saveAndKeep(), pattern.ReadOptions{})
	must(t, err)
	if got := picture(p.Universe); got != want {
		t.Errorf("the recovery file has %s, want %s", got, want)
	}
	step(t, d, 1)
	if recovered := saveAndKeep(); recovered != "" || len(folder.List()) > 0 {
		t.Errorf("after saving the edit, the recovery files are %q", folder.List())
	}
}

func TestAPasteIsNotClippedToItsOwnBoard(t *testing.T) {
	c, err := document.ReadClipping("x = 9, y = 1, rule = B3/S23:T5,5\n9o!", rules.Life(), pattern.ReadOptions{})
	must(t, err)
	if cells := c.Cells.Population().Int64(); cells != 9 || c.Warnings != nil {
		t.Errorf("it has %d cells, and the warnings %q", cells, c.Warnings)
	}
}

func TestACopyIsNeverTooLongForTheClipboard(t *testing.T) {
	d, _ := open(t, "!")
	must(t, d.Edit(edit.Fill{Area: grid.Centred(1<<30, 1<<30), State: 1}))
	d.Select(grid.Centred(1<<29, 1<<29))
	if copied, err := d.Text(); err != nil || !strings.HasPrefix(copied, "[M2]") {
		t.Errorf("a vast square is copied as %.20q: %v", copied, err)
	}
	d, _ = open(t, "!")
	must(t, d.Edit(edit.Randomize{Area: grid.Centred(4800, 4800), Density: 0.5}))
	if copied, err := d.Text(); err == nil || !strings.Contains(err.Error(), "too large to copy") {
		t.Errorf("a large soup is copied as %d bytes: %v", len(copied), err)
	}
}

func TestARejectedEditIsNotUnsavedWork(t *testing.T) {
	withHistory, _ := open(t, glider)
	without, _ := open(t, glider)
	tiny, err := rules.Parse("Life:T2")
	must(t, err)
	for _, d := range []*document.Document{withHistory, document.New(1, without.Scene(), document.Options{})} {
		badRule, badState := d.Edit(edit.SetRule{Rule: tiny}), d.Edit(edit.Fill{Area: grid.Centred(1, 1), State: 9})
		if badRule == nil || badState == nil || d.Unsaved() {
			t.Errorf("with history %v, an edit was accepted or counted", d.HasHistory())
		}
	}
}

// Whatever the limit, an edit that has been made must reach the recovery file.
func TestUnsavedWorkIsKeptWhenMemoryIsShort(t *testing.T) {
	for copies := 1.3; copies < 5; copies += 0.5 {
		rule, err := rules.Parse("Life:T2560")
		must(t, err)
		const size = 2 << 20 // about, for that board
		u, err := grid.New(rule, grid.Options{Budget: grid.NewBudget(int64(copies * size))})
		must(t, err)
		must(t, u.Randomize(grid.Centred(2560, 2560), 0.01, 1))
		folder := store.Recovery(t.TempDir())
		sc := source.New(&pattern.Pattern{Universe: u}, "test", "")
		d := document.New(1, sc, document.Options{History: 1 << 26, Recovery: folder})
		must(t, d.Edit(edit.Fill{Area: grid.Centred(2, 2), State: 1}))
		step(t, d, 2)
		if d.HasHistory() {
			step(t, d, -1)
		}
		path, err := d.KeepUnsaved()
		if path == "" || err != nil {
			t.Fatalf("with room for %.1f copies: %v", copies, err)
		}
		if p, err := source.ReadFile(path, pattern.ReadOptions{}); err != nil || p.Universe.Generation().Sign() != 0 {
			t.Errorf("with room for %.1f copies, the file does not have the cells from before the run: %v", copies, err)
		}
	}
}

func TestAPenErasesWhatItWouldDraw(t *testing.T) {
	for rule, want := range map[string]string{
		"LifeHistory": ".o.o", // state 3 is alive with a mark, and state 2 is the trail of a dead cell
		"StarWars":    ".ooo",
	} {
		d, _ := open(t, "#CXRLE Pos=0,0\nx = 3, y = 1, rule = "+rule+"\nABC!")
		for x := range int64(4) {
			must(t, d.StartStroke(document.Touch{At: edit.At(x, 0), Pen: 1}))
		}
		if got := picture(d.Now()); !strings.HasPrefix(got, want) {
			t.Errorf("under %s the pen leaves %s, want %s", rule, got, want)
		}
	}
}
