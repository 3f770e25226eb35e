package workspace_test

import (
	"errors"
	"math/big"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/sdllife/sdllife/cmd/sdllife/internal/words"
	"github.com/sdllife/sdllife/cmd/sdllife/internal/workspace"
	"github.com/sdllife/sdllife/cmd/sdllife/internal/workspace/document"
	"github.com/sdllife/sdllife/cmd/sdllife/internal/workspace/edit"
	"github.com/sdllife/sdllife/cmd/sdllife/internal/workspace/source"
	"github.com/sdllife/sdllife/cmd/sdllife/internal/workspace/store"
	"github.com/sdllife/sdllife/cmd/sdllife/internal/workspace/timeline"
	"github.com/sdllife/sdllife/pkg/grid"
	"github.com/sdllife/sdllife/pkg/pattern"
	"github.com/sdllife/sdllife/pkg/soup"
)

type none = workspace.None

// A desk is a workspace under test. It has no window, and is reached only through operations.
type desk struct {
	*testing.T
	workspace *workspace.Workspace
	recovery  store.Recovery
}

func named(spec string) workspace.Source {
	return func(pattern.ReadOptions) (*source.Scene, error) {
		return source.Load(source.Options{Patterns: []string{spec}, Symmetry: soup.C1}, nil)
	}
}

func newDesk(t *testing.T, spec string) desk {
	sc, err := named(spec)(pattern.ReadOptions{})
	if err != nil {
		t.Fatal(err)
	}
	recovery := store.Recovery(t.TempDir())
	return desk{t, workspace.New(sc, workspace.Options{History: 1 << 26, Recovery: recovery}), recovery}
}

// try does an operation to the document in front.
func try[A, R any](d desk, op workspace.Operation[A, R], args A) (R, error) {
	return op.Do(d.Context(), d.workspace, workspace.Front, args)
}

func do[A, R any](d desk, op workspace.Operation[A, R], args A) R {
	d.Helper()
	result, err := try(d, op, args)
	if err != nil {
		d.Fatalf("%s: %v", op.ID, err)
	}
	return result
}

func (d desk) status() document.Status { return d.workspace.Document(workspace.Front).Status() }

// picture draws the cells from (0, 0) to (5, 3), row by row.
func picture(u *grid.Universe) string {
	var rows []string
	for y := range int64(4) {
		var row []byte
		for x := range int64(6) {
			row = append(row, ".oBC"[u.At(x, y)])
		}
		rows = append(rows, string(row))
	}
	return strings.Join(rows, "/")
}

func (d desk) expect(want string) {
	d.Helper()
	if got := picture(do(d, workspace.CopyCells, nil)); got != want {
		d.Fatalf("the cells are %s, want %s", got, want)
	}
}

const (
	glider  = ".o..../..o.../ooo.../......"
	block   = "oo..../oo..../....../......"
	nothing = "....../....../....../......"
)

func TestTwoDocumentsAreEditedRunSavedAndUndoneWithNoWindow(t *testing.T) {
	d := newDesk(t, "glider@0,0")
	first := d.status().ID
	do(d, workspace.Select, grid.NewRect(0, 2, 3, 1))
	do(d, workspace.Cut, none{})
	d.expect(".o..../..o.../....../......")

	do(d, workspace.Open, workspace.Opening{Source: named("block@0,0"), Place: workspace.AtEnd})
	do(d, workspace.Paste, none{})
	do(d, workspace.Turn, grid.Rotate90)
	do(d, workspace.PlacePaste, edit.At(5, 1))
	const pasted, run = "oo...o/oo...o/.....o/......", "oo..../oo..oo/....../......"
	d.expect(pasted)
	do(d, workspace.Run, document.Goal{Generation: big.NewInt(7)})
	d.expect(run)

	path := filepath.Join(t.TempDir(), "both.rle")
	do(d, workspace.Save, document.Saving{Path: path})
	saved, err := source.ReadFile(path, pattern.ReadOptions{})
	if err != nil || picture(saved.Universe) != run || saved.Universe.Generation().Int64() != 7 || d.status().Unsaved {
		t.Fatalf("the pattern is not saved as it is: %v", err)
	}

	for _, want := range []string{pasted, block} {
		do(d, workspace.Undo, none{})
		d.expect(want)
	}
	if _, err := try(d, workspace.Undo, none{}); !errors.Is(err, timeline.ErrNoUndo) {
		t.Errorf("one more undo gives %v", err)
	}
	if _, err := workspace.BringToFront.Do(t.Context(), d.workspace, first, none{}); err != nil {
		t.Fatal(err)
	}
	do(d, workspace.Deselect, none{})
	do(d, workspace.Undo, none{})
	d.expect(glider)
	if s := d.status(); s.Unsaved || s.Selection == nil || s.Selection.Y.Int64() != 2 {
		t.Errorf("unsaved is %v, and the selection %v", s.Unsaved, s.Selection)
	}
}

func TestAGroupOfOperationsIsOneStepToUndo(t *testing.T) {
	d := newDesk(t, "glider@0,0")
	before := d.status()
	do(d, workspace.BeginGroup, none{})
	do(d, workspace.StartStroke, document.Touch{At: edit.At(0, 2), Pen: 1}) // on a live cell, so it erases
	do(d, workspace.ContinueStroke, edit.At(1, 2))
	do(d, workspace.SetCaption, document.Caption{Name: "Remains"})
	do(d, workspace.ChooseRule, "B/S012")
	do(d, workspace.Run, document.Goal{Generation: big.NewInt(5)})
	do(d, workspace.SelectAll, none{})
	do(d, workspace.MoveBy, edit.At(3, 0))
	do(d, workspace.EndGroup, none{})
	const after = "....o./.....o/.....o/......"
	d.expect(after)

	do(d, workspace.Undo, none{})
	d.expect(glider)
	if s := d.status(); s.Rule != before.Rule || s.Caption != before.Caption || s.Unsaved {
		t.Errorf("undoing leaves %+v", s)
	}
	do(d, workspace.Redo, none{})
	d.expect(after)
	if name := d.status().Name(); name != "Remains" {
		t.Errorf("redoing leaves the name %q", name)
	}
}

func TestAnOperationThatDoesNotApplyIsRefused(t *testing.T) {
	d := newDesk(t, "glider@0,0")
	_, cut := try(d, workspace.Cut, none{})
	_, turn := try(d, workspace.Turn, grid.FlipX)
	_, place := try(d, workspace.PlacePaste, edit.At(0, 0))
	for _, err := range []error{cut, turn, place} {
		if _, isHint := errors.AsType[words.Hint](err); !isHint {
			t.Errorf("it gives %v", err)
		}
	}
	closed := d.status().ID
	do(d, workspace.Close, none{})
	_, err := workspace.SelectAll.Do(t.Context(), d.workspace, closed, none{})
	if !errors.Is(err, workspace.ErrClosed) {
		t.Errorf("a closed document gives %v", err)
	}
	d.expect(nothing)
}

func TestADocumentStaysOpenUnlessItsWorkIsSafe(t *testing.T) {
	d := newDesk(t, "block@0,0")
	do(d, workspace.Edit, edit.Edit(edit.Fill{Area: grid.NewRect(1, 1, 1, 1)}))
	const edited = "oo..../o...../....../......"
	if _, err := try(d, workspace.Open, workspace.Opening{Source: named("no such thing")}); err == nil {
		t.Error("a source that is missing has been opened")
	}
	folder := string(d.recovery)
	if err := errors.Join(os.RemoveAll(folder), os.WriteFile(folder, nil, 0o644)); err != nil { // so it cannot be made
		t.Fatal(err)
	}
	if _, err := try(d, workspace.Close, none{}); err == nil {
		t.Error("unsaved work has been closed with no recovery file")
	}
	d.expect(edited)

	if err := os.Remove(folder); err != nil {
		t.Fatal(err)
	}
	if closed := do(d, workspace.Close, none{}); !closed.KeptUnsaved || len(d.recovery.List()) != 1 {
		t.Errorf("the recovery files are %q", d.recovery.List())
	}
}

func TestEveryOperationHasItsOwnID(t *testing.T) {
	table, err := os.ReadFile("operations.go")
	if err != nil {
		t.Fatal(err)
	}
	ids := regexp.MustCompile(`\("[a-z-]+",`).FindAllString(string(table), -1)
	slices.Sort(ids)
	if len(ids) < 40 || len(slices.Compact(slices.Clone(ids))) != len(ids) {
		t.Errorf("the ids are %q", ids)
	}
}

func TestMovingALargeSelectionCostsTheHistoryOneCopy(t *testing.T) {
	d := newDesk(t, "empty")
	do(d, workspace.Randomize, edit.Randomize{Area: grid.Centred(2500, 2500), Density: 0.5})
	do(d, workspace.SelectAll, none{})
	front := d.workspace.Document(workspace.Front)
	const moves = 8
	for range moves {
		do(d, workspace.MoveBy, edit.At(1, 0))
	}
	if copies := front.Memory() / front.Now().Memory(); copies > moves*3/2 {
		t.Errorf("%d moves take as much as %d copies", moves, copies)
	}
}
