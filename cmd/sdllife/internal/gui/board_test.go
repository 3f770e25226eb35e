package gui

import (
	"image"
	"strings"
	"testing"
	"time"

	"github.com/sdllife/sdllife/cmd/sdllife/internal/gui/panel"
	"github.com/sdllife/sdllife/pkg/grid"
	"github.com/sdllife/sdllife/pkg/render/input"
)

func withWidth(width int64) func(*setup) { return func(s *setup) { s.scene.Width = width } }

func (u *user) expectBoard(want string) {
	u.t.Helper()
	if got := boardText(u.front().Status); got != want {
		u.t.Fatalf("the board is %q, not %q; the window says %q", got, want, u.Panels.Message.Text())
	}
}

// chooseBoard fills the board dialog in.
func (u *user) chooseBoard(kind, width, height string) {
	u.keys("Shift+U")
	u.click(kind, "Width")
	u.send(input.Text{Text: width})
	u.keys("Tab")
	u.send(input.Text{Text: height})
	u.keys("Enter")
}

func TestAnOpenBoardIsOutlinedAndKeepsTheCamera(t *testing.T) {
	u := explore(t, "glider", withWidth(20))
	u.expectBoard("20 × 20, open")
	board := u.camera().Pixels(grid.Centred(20, 20))
	picture := u.Picture()
	if edge := picture.Pix[(board.Min.Y+9)*picture.Stride+board.Max.X]; edge != u.painter.Theme.Edge {
		t.Errorf("beside the board is %x, and not its outline", edge)
	}
	u.keys("Enter")
	u.watch(20*time.Second, func() {})
	u.keys("Enter")
	if now := u.camera().Pixels(grid.Centred(20, 20)); now != board || u.front().Frame().Population.Int64() != 5 {
		t.Errorf("the board has gone from %v to %v, or the glider has not lived on", board, now)
	}
	u.keys("F")
	if !u.camera().Pixels(u.front().Frame().Bounds).In(u.Panels.Stage()) {
		t.Error("F does not show the glider that has left")
	}
	u.keys("F")
	if u.camera().Pixels(grid.Centred(20, 20)) != board {
		t.Error("a second F does not show the board")
	}
}

func TestTheStageIsTheBoardTimesTheCellSize(t *testing.T) {
	u := start(t, t.TempDir(), "glider", func(s *setup) {
		s.scene.Width, s.scene.Height = 71, 45
		s.Stretch = false
		s.CellSize = 9
		s.Stage = image.Pt(71*9, 45*9)
	})
	defer u.close()
	if board := u.camera().Pixels(grid.Centred(71, 45)); board != u.Panels.Stage() || board.Dx() != 71*9 {
		t.Errorf("the board is at %v, and the stage at %v", board, u.Panels.Stage())
	}
}

func TestTheBoardDialogIsFoundByWhatPeopleCallIt(t *testing.T) {
	u := explore(t, "glider")
	for _, word := range []string{"board", "wrap", "edges"} {
		u.answer("Ctrl+P", word)
		if _, isOpen := u.Panels.Dialog.(*panel.BoardDialog); !isOpen {
			t.Errorf("%q opens %T", word, u.Panels.Dialog)
		}
		u.keys("Esc")
	}
}

func TestEachBoardCanBeChosenAndUndone(t *testing.T) {
	u := explore(t, file(t, "#CXRLE Pos=100,100\nx = 3, y = 3\nbo$2bo$3o!"))
	u.chooseBoard("Torus", "30", "20")
	u.expectRule("B3/S23:T30,20")
	u.expect(glider) // it has been centred
	u.chooseBoard("Open edges", "12", "10")
	u.expectRule("B3/S23")
	u.chooseBoard("Open edges", "14", "10")
	for _, want := range []string{"14 × 10, open", "12 × 10, open", "30 × 20, torus"} {
		u.expectBoard(want)
		u.keys("Ctrl+Z")
	}
	u.expectBoard("unbounded")
	u.expect("100,100 bo$2bo$3o!")
	for kind, want := range map[string]string{
		"Walls": ":P8,8", "Klein bottle": ":K8*,8", "Cross-surface": ":C8,8", "Sphere": ":S8",
	} {
		u.chooseBoard(kind, "8", "8")
		u.expectRule("B3/S23" + want)
	}
	u.keys("Shift+U")
	u.click("Unbounded", "Change")
	u.expectBoard("unbounded")
}

func TestABoardThatIsTooSmallSaysWhatItLeavesOut(t *testing.T) {
	u := explore(t, file(t, "#CXRLE Pos=0,0\nx = 42, y = 1\n2o38b2o!"))
	for _, bad := range [][4]string{
		{"Torus", "ten", "10", "width"}, {"Sphere", "8", "9", "square"}, {"Open edges", "5", "0", "height"},
	} {
		u.chooseBoard(bad[0], bad[1], bad[2])
		if problem := u.Panels.Dialog.(*panel.BoardDialog).Problem(); !strings.Contains(problem, bad[3]) {
			t.Errorf("%v gives %q", bad, problem)
		}
		u.keys("Esc")
	}
	u.front().Viewport.FitCells(grid.NewRect(40, 0, 2, 1))
	u.chooseBoard("Walls", "10", "10")
	if cells := u.state(); !strings.HasSuffix(cells, " 2o!") {
		t.Errorf("the board has %s, and not the cells that were in view", cells)
	}
	u.expectMessage("left out 2 cells")
	u.keys("Ctrl+Z")
	u.expect("0,0 2o38b2o!")
}
