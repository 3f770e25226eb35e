package dialog

import (
	"cmp"
	"fmt"
	"math/big"
	"strings"

	"github.com/sdllife/sdllife/cmd/sdllife/internal/gui/panel"
	"github.com/sdllife/sdllife/cmd/sdllife/internal/gui/tab"
	"github.com/sdllife/sdllife/cmd/sdllife/internal/words"
	"github.com/sdllife/sdllife/cmd/sdllife/internal/workspace"
	"github.com/sdllife/sdllife/cmd/sdllife/internal/workspace/document"
	"github.com/sdllife/sdllife/cmd/sdllife/internal/workspace/edit"
	"github.com/sdllife/sdllife/pkg/rules"
)

// boardKinds lists the unbounded plane, and then each rules.Topology with a size.
func boardKinds() []panel.Choice {
	return suggestions(
		"Unbounded", "There is no board",
		"Open edges", "Cells may leave it, and live on",
		"Walls", "Nothing lives outside it",
		"Torus", "Opposite edges wrap round",
		"Klein bottle", "They wrap, one pair with a twist",
		"Cross-surface", "They wrap, both pairs with a twist",
		"Sphere", "Top joins left, and right joins bottom",
	)
}

// Board asks for the size of a tab's board, and how its edges join.
func Board(o *panel.Overlay, t *tab.Tab) {
	var dialog *panel.BoardDialog
	dialog = panel.NewBoardDialog(o, boardKinds(), usualBoard(t), func(answer panel.BoardAnswer) {
		board, err := boardOf(answer, t.Rule.Board())
		if err != nil {
			dialog.Conclude(err)
			return
		}
		wasRunning := t.Playback.Running()
		t.Playback.Pause() // so that, if cells are lost, one undo brings them back
		placing := document.Placing{Board: board, Around: edit.Middle(t.Viewport.Cells())}
		tab.Try(t, workspace.SetBoard, placing, func(lost *big.Int, err error) {
			dialog.Conclude(err)
			if err == nil && lost.Sign() > 0 {
				o.Say("The board has left out " + words.Cells(lost) + panel.KeyText(". Ctrl+Z undoes that."))
			} else if wasRunning {
				t.Playback.Start()
			}
		})
	})
	o.Show(dialog)
}

// usualBoard returns the present board. If there is none, it has the size of what is in view.
func usualBoard(t *tab.Tab) panel.BoardAnswer {
	topology := t.Rule.Board().Topology
	if b := t.Board; b.Open || topology != rules.Infinite {
		return panel.BoardAnswer{Kind: 1 + int(topology), Width: fmt.Sprint(b.Width), Height: fmt.Sprint(b.Height)}
	}
	view := t.Viewport.Cells()
	return panel.BoardAnswer{Width: roundedSide(view.Width), Height: roundedSide(view.Height)}
}

// roundedSide returns a length as a board's side, rounded up to a multiple of ten.
func roundedSide(length *big.Int) string {
	if length.Cmp(big.NewInt(rules.MaxSide)) > 0 {
		return fmt.Sprint(rules.MaxSide)
	}
	return fmt.Sprint((length.Int64() + 9) / 10 * 10)
}

// boardOf reads an answer. Any shift or twist of the present board stays, unless the edges are to join in another way.
func boardOf(answer panel.BoardAnswer, present rules.Board) (rules.Board, error) {
	if answer.Kind == 0 {
		return rules.Board{}, nil
	}
	board := rules.Board{Topology: rules.Topology(answer.Kind - 1)}
	if board.Topology == present.Topology {
		board = present
	}
	least := int64(1)
	if board.Topology == rules.Bounded || board.Topology == rules.Torus {
		least = 0 // which leaves that side unbounded
	}
	var badWidth, badHeight error
	board.Width, badWidth = parseSide("width", answer.Width, least)
	board.Height, badHeight = parseSide("height", answer.Height, least)
	return board, cmp.Or(badWidth, badHeight)
}

func parseSide(name, text string, least int64) (int64, error) {
	n, err := words.ParseCount(strings.TrimSpace(text))
	if err != nil || !n.IsInt64() || n.Int64() < least || n.Int64() > rules.MaxSide {
		return 0, fmt.Errorf("the %s must be a whole number from 1 to %s", name, words.Count(big.NewInt(rules.MaxSide)))
	}
	return n.Int64(), nil
}
