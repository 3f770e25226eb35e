package dialog

import (
	"errors"
	"fmt"
	"image"
	"math/big"
	"math/rand/v2"
	"strconv"
	"strings"

	"github.com/sdllife/sdllife/cmd/sdllife/internal/gui/panel"
	"github.com/sdllife/sdllife/cmd/sdllife/internal/gui/tab"
	"github.com/sdllife/sdllife/cmd/sdllife/internal/ui"
	"github.com/sdllife/sdllife/cmd/sdllife/internal/words"
	"github.com/sdllife/sdllife/cmd/sdllife/internal/workspace"
	"github.com/sdllife/sdllife/cmd/sdllife/internal/workspace/document"
	"github.com/sdllife/sdllife/cmd/sdllife/internal/workspace/edit"
	"github.com/sdllife/sdllife/pkg/grid"
	"github.com/sdllife/sdllife/pkg/render"
	"github.com/sdllife/sdllife/pkg/soup"
)

// Speed asks how fast a tab is to run.
func Speed(o *panel.Overlay, t *tab.Tab) {
	question := panel.Question{Title: "Speed", Hint: "Generations a second, such as 25 or 1e6; or max", Verb: "Set"}
	question.Suggestions = suggestions("1", "", "10", "", "30", "", "60", "", "250", "", "1000", "", "1000000", "",
		"max", "as fast as it can")
	present := strings.Replace(strconv.FormatFloat(t.Playback.Speed(), 'g', 7, 64), "+Inf", "max", 1)
	parse := func(text string) (float64, error) { return words.ParseRate(text, words.MaxSpeed) }
	ask(o, question, present, parse, t.Playback.SetSpeed)
}

// StepSize asks for the generations in a tab's step.
func StepSize(o *panel.Overlay, t *tab.Tab) {
	question := panel.Question{
		Title: "Step size",
		Hint:  "The generations that Tab moves by. A run shows only whole steps, at as many a second as before.",
		Verb:  "Set",
		Suggestions: suggestions("1", "every generation", "2", "blinkers stand still", "4", "gliders keep their shape",
			"8", "", "30", "a Gosper gun stands still", "46", "", "120", "", "1024", ""),
	}
	ask(o, question, t.Playback.StepSize().String(), words.ParseLength, t.Playback.SetStepSize)
}

// Generation asks which one a tab is to go to.
func Generation(o *panel.Overlay, t *tab.Tab) {
	first := t.Frame().First
	question := panel.Question{
		Title: "Go to generation", Hint: "Such as 1000, 1e9 or 2^40; or +100 or -100 from here", Verb: "Go",
		Suggestions: suggestions(first.String(), "the start", "-100", "", "+100", "", "+1000", "", "+1000000", ""),
	}
	parse := func(text string) (*big.Int, error) {
		generation, err := words.ParseCount(strings.TrimLeft(text, "+-"))
		switch {
		case err != nil:
		case text[0] == '+':
			generation.Add(t.Frame().Generation, generation)
		case text[0] == '-':
			generation.Sub(t.Frame().Generation, generation)
		}
		return generation, err
	}
	ask(o, question, "", parse, func(generation *big.Int) {
		if first := t.Frame().First; generation.Cmp(first) < 0 {
			o.Say("The run starts at generation " + words.Brief(first))
		}
		t.Playback.Seek(generation, false)
	})
}

// Pen asks which state to draw.
func Pen(o *panel.Overlay, t *tab.Tab) {
	askState(o, t, "The state to draw: type its name or number", t.Mouse.SetPen)
}

// askState lists the states of a tab's rule, each with its name and its look. It starts on the pen's.
func askState(o *panel.Overlay, t *tab.Tab, hint string, use func(state int)) {
	renderer := render.NewRenderer(t.Rule, t.Style())
	choices := make([]panel.Choice, t.Rule.States())
	for state := range choices {
		choices[state] = panel.Choice{
			Name:    t.Rule.StateName(uint8(state)),
			Detail:  strconv.Itoa(state),
			Picture: func(p *ui.Painter, box image.Rectangle) { renderer.DrawState(p.Canvas.Part(box), uint8(state)) },
			Choose:  func() { use(state) },
		}
	}
	o.Show(panel.NewPicker(o, hint, choices, t.Mouse.Pen()))
}

// ExactNumbers shows the generation, the population and the bounds with all their digits, and offers to copy them.
func ExactNumbers(o *panel.Overlay, t *tab.Tab) {
	frame := t.Frame()
	text := "Generation " + words.Count(frame.Generation) + "\nPopulation " + words.Count(frame.Population)
	describe := func(name string, r grid.Rect) {
		text += fmt.Sprintf("\n%s %s × %s, from (%v, %v)", name, words.Count(r.Width), words.Count(r.Height), r.X, r.Y)
	}
	if frame.Population.Sign() > 0 {
		describe("Bounds", frame.Bounds)
	}
	if t.Selection != nil {
		describe("Selection", *t.Selection)
	}
	copyText := func() { tab.Ask(t, workspace.CopyText, text, func(none) { o.Say("Copied") }) }
	o.Show(panel.NewConfirmation(o, panel.Question{Title: "Exact numbers", Hint: text, Verb: "Copy"}, copyText))
}

// Caption asks for a pattern's name, author and comments.
func Caption(o *panel.Overlay, t *tab.Tab) {
	accept := func(name, author string, comments []string) {
		tab.Do(t, workspace.SetCaption, document.Caption{Name: name, Author: author, Comments: comments})
	}
	o.Show(panel.NewCaptionEditor(o, t.Caption.Name, t.Caption.Author, t.Caption.Comments, accept))
}

// ToggleGhost shows another tab's cells over those of the front one, and asks which if there is a choice.
func ToggleGhost(o *panel.Overlay, tabs *tab.Set) {
	var choices []panel.Choice
	for _, t := range tabs.All {
		show := func() {
			tabs.Ghost = t
			o.Say("The cells of " + t.Name() + " are shown in pink, at their own coordinates")
		}
		if t != tabs.Front {
			choices = append(choices, panel.Choice{Name: t.Name(), Choose: show})
		}
	}
	switch {
	case tabs.Ghost != nil:
		tabs.Ghost = nil
	case len(choices) == 0:
		o.Complain(errors.New(panel.KeyText("a ghost shows another tab's cells over these: Ctrl+T opens one")))
	case len(choices) == 1:
		choices[0].Choose()
	default:
		o.Show(panel.NewPicker(o, "The tab to show as a ghost", choices, 0))
	}
}

// Soups makes random fills, of the selection or else of all that is in view.
type Soups struct {
	Density float64
	last    int // the symmetry that was last chosen
}

// Fill makes a soup with a symmetry.
func (s *Soups) Fill(t *tab.Tab, symmetry soup.Group) {
	fill := edit.Randomize{Area: t.Viewport.Cells(), Density: s.Density, Seed: rand.Uint64(), Symmetry: symmetry}
	tab.Do(t, workspace.Randomize, fill)
}

// AskDensity makes a soup of some density, which later ones keep.
func (s *Soups) AskDensity(o *panel.Overlay, t *tab.Tab) {
	question := panel.Question{
		Title: "Fill at a density", Hint: "The share of cells that live, such as 30% or 0.3. Later fills keep it.",
		Verb: "Fill", Suggestions: suggestions("10%", "", "25%", "", "37.5%", "", "50%", "", "75%", ""),
	}
	ask(o, question, strconv.FormatFloat(100*s.Density, 'g', 10, 64)+"%", parseDensity, func(density float64) {
		s.Density = density
		s.Fill(t, soup.Group{})
	})
}

func parseDensity(text string) (float64, error) {
	number, isPercentage := strings.CutSuffix(strings.TrimSpace(text), "%")
	whole := 1.0
	if isPercentage {
		whole = 100
	}
	density, err := words.ParseReal(strings.TrimSpace(number), 0, whole)
	if err != nil {
		return 0, errors.New("the density must be from 0% to 100%, or from 0 to 1")
	}
	return density / whole, nil
}

// AskSymmetry starts on the last choice, so that Enter makes another soup of that kind.
func (s *Soups) AskSymmetry(o *panel.Overlay, t *tab.Tab) {
	var choices []panel.Choice
	for i, symmetry := range soup.Groups() {
		choices = append(choices, panel.Choice{Name: symmetry.Description, Detail: symmetry.Name, Choose: func() {
			s.last = i
			s.Fill(t, symmetry)
		}})
	}
	o.Show(panel.NewPicker(o, "The symmetry of the random fill", choices, s.last))
}
