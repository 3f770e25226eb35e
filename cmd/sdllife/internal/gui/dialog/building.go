package dialog

import (
	"cmp"
	"fmt"
	"math/big"
	"regexp"
	"slices"
	"strings"

	"github.com/sdllife/sdllife/cmd/sdllife/internal/gui/graph"
	"github.com/sdllife/sdllife/cmd/sdllife/internal/gui/panel"
	"github.com/sdllife/sdllife/cmd/sdllife/internal/gui/tab"
	"github.com/sdllife/sdllife/cmd/sdllife/internal/words"
	"github.com/sdllife/sdllife/cmd/sdllife/internal/workspace"
	"github.com/sdllife/sdllife/cmd/sdllife/internal/workspace/document"
	"github.com/sdllife/sdllife/cmd/sdllife/internal/workspace/edit"
	"github.com/sdllife/sdllife/pkg/grid"
)

// parsePair reads two whole numbers, such as 3,-4 or 1e6 2^40. If a space parts them, each may have commas too.
func parsePair(text string) (edit.Point, error) {
	text = strings.TrimSpace(text)
	numbers := regexp.MustCompile(`,?\s+,?\s*`).Split(text, -1)
	if len(numbers) == 1 {
		numbers = strings.Split(text, ",")
	}
	if len(numbers) != 2 {
		return edit.Point{}, fmt.Errorf("%.40q is not two numbers with a comma between them", text)
	}
	x, badX := parseSigned(numbers[0])
	y, badY := parseSigned(numbers[1])
	return edit.Point{X: x, Y: y}, cmp.Or(badX, badY)
}

func parseSigned(text string) (*big.Int, error) {
	digits, isNegative := strings.CutPrefix(strings.Replace(text, "−", "-", 1), "-")
	if !isNegative {
		digits = strings.TrimPrefix(digits, "+")
	}
	n, err := words.ParseCount(digits)
	if err == nil && isNegative {
		n.Neg(n)
	}
	return n, err
}

// askPair asks for the two numbers that an operation takes.
func askPair(o *panel.Overlay, t *tab.Tab, q panel.Question, usual string, op workspace.Operation[edit.Point, none]) {
	ask(o, q, usual, parsePair, func(pair edit.Point) { tab.Do(t, op, pair) })
}

// MoveBy asks how far to move the paste, or else the selection.
func MoveBy(o *panel.Overlay, t *tab.Tab) {
	question := panel.Question{Title: "Move by", Hint: "dx,dy: right and down, such as 10,-3", Verb: "Move"}
	askPair(o, t, question, "", workspace.MoveBy)
}

// Tile asks how often to repeat the selection.
func Tile(o *panel.Overlay, t *tab.Tab) {
	question := panel.Question{
		Title: "Tile", Hint: "The copies across and down, such as 10,1, each as large as the selection", Verb: "Tile",
	}
	askPair(o, t, question, "2,2", workspace.Tile)
}

// TileWithClipboard fills the selection with copies of the clipboard's pattern.
func TileWithClipboard(o *panel.Overlay, t *tab.Tab) {
	tab.Ask(t, workspace.TileWithClipboard, none{}, func(warnings []string) { o.Say(warnings...) })
}

// GoToCell asks which cell is to come to the middle of the view.
func GoToCell(o *panel.Overlay, t *tab.Tab) {
	question := panel.Question{Title: "Go to a cell", Hint: "x,y, such as 0,0 or -250,1e6", Verb: "Go"}
	ask(o, question, "", parsePair, t.Viewport.Centre)
}

// SetGeneration asks for a new number for the present generation.
func SetGeneration(o *panel.Overlay, t *tab.Tab) {
	question := panel.Question{
		Title: "Set the generation", Hint: "A new number for this generation, which becomes the start", Verb: "Set",
	}
	t.Playback.Pause()
	ask(o, question, "0", words.ParseCount, func(generation *big.Int) {
		tab.Ask(t, workspace.SetGeneration, generation, func(none) { t.Graph = graph.Graph{} })
	})
}

// StartHere pauses, and makes the present generation the start.
func StartHere(o *panel.Overlay, t *tab.Tab) {
	t.Playback.Pause()
	tab.Ask(t, workspace.StartHere, none{}, func(none) {
		t.Graph = graph.Graph{}
		o.Say("This is now the start, to which Reset returns")
	})
}

// MakeTorus makes the selection the board. It pauses, so that one undo brings back any cells that were outside.
func MakeTorus(o *panel.Overlay, t *tab.Tab) {
	t.Playback.Pause()
	tab.Ask(t, workspace.MakeTorus, none{}, func(lost *big.Int) {
		if lost.Sign() > 0 {
			o.Say("The torus has left out " + words.Cells(lost) + ". Undo brings them back.")
		}
	})
}

// ReplaceState asks for a state, and then for the one that is to take its place.
func ReplaceState(o *panel.Overlay, t *tab.Tab) {
	where := "everywhere"
	if t.Selection != nil {
		where = "in the selection"
	}
	askState(o, t, "The state to replace "+where, func(from int) {
		askState(o, t, fmt.Sprint("The state to put in place of ", from), func(to int) {
			tab.Do(t, workspace.ReplaceState, document.Replacement{From: uint8(from), To: uint8(to)})
		})
	})
}

// Lettering asks for some words, and makes them a paste.
func Lettering(o *panel.Overlay, t *tab.Tab) {
	question := panel.Question{Title: "Lettering", Hint: "The words to paste, as cells", Verb: "Paste"}
	o.Show(panel.NewPrompt(o, question, "", func(text string) error {
		tab.Do(t, workspace.PasteLettering, text)
		return nil
	}))
}

var enginePurposes = map[grid.Engine]string{
	grid.Auto:       "finds the fastest as it runs",
	grid.Direct:     "for chaos, and boards with edges",
	grid.HashLife:   "for regular patterns, and long runs",
	grid.StreamLife: "for streams of gliders in Life",
	grid.LtL:        "for Larger than Life",
}

// Engine asks which is to compute a tab's generations.
func Engine(o *panel.Overlay, t *tab.Tab) {
	var choices []panel.Choice
	for _, engine := range grid.Engines() {
		choices = append(choices, panel.Choice{Name: engine.String(), Detail: enginePurposes[engine], Choose: func() {
			tab.Ask(t, workspace.SetEngine, engine, func(none) { o.Say(fmt.Sprint("Engine: ", engine)) })
		}})
	}
	o.Show(panel.NewPicker(o, "The engine: all give the same cells", choices, slices.Index(grid.Engines(), t.Engine)))
}
