package gui

import (
	"errors"
	"math/big"
	"slices"
	"strconv"
	"strings"

	"github.com/sdllife/sdllife/cmd/sdllife/internal/gui/panel"
	"github.com/sdllife/sdllife/cmd/sdllife/internal/words"
)

// These are the commands that say how time passes.

// step moves a paste on to its next phase, or else the pattern by some generations.
func (e *Explorer) step(generations *big.Int) {
	if e.tab.Editor.Pasting() {
		e.tab.Editor.NextPhase()
	} else {
		e.tab.Playback.Step(generations)
	}
}

func (e *Explorer) stepBack(generations *big.Int) {
	if e.tab.Editor.Pasting() {
		e.tab.Editor.PreviousPhase()
	} else {
		e.tab.Playback.StepBack(generations)
	}
}

func (e *Explorer) reset() {
	e.resetDismissed = false
	e.tab.Playback.Reset()
}

func (e *Explorer) faster() {
	e.tab.Playback.Faster()
	e.saySpeed()
}

func (e *Explorer) slower() {
	e.tab.Playback.Slower()
	e.saySpeed()
}

func (e *Explorer) saySpeed() {
	if e.bar == nil {
		e.Say("Speed: " + words.Speed(e.tab.Playback.Speed()))
	}
}

func (e *Explorer) toggleSettling() {
	playback := e.tab.Playback
	playback.SetPausesWhenSettled(!playback.PausesWhenSettled())
	if playback.PausesWhenSettled() {
		e.Say("The run will pause when the pattern dies or settles")
	} else {
		e.Say("The run will not pause by itself")
	}
}

// suggestions makes some from pairs of an answer and what it means.
func suggestions(pairs ...string) (choices []panel.Choice) {
	for pair := range slices.Chunk(pairs, 2) {
		choices = append(choices, panel.Choice{Name: pair[0], Detail: pair[1]})
	}
	return choices
}

func (e *Explorer) askSpeed() {
	question := panel.Question{
		Title: "Speed", Hint: "Generations a second, such as 25 or 1e6; or max", Verb: "Set",
		Suggestions: suggestions("1", "", "10", "", "30", "", "60", "", "250", "", "1000", "", "1000000", "", "max", "as fast as it can"),
	}
	playback := e.tab.Playback
	present := strings.Replace(strconv.FormatFloat(playback.Speed(), 'g', 7, 64), "+Inf", "max", 1)
	e.show(panel.NewPrompt(panelHost{e}, question, present, func(text string) error {
		speed, err := words.ParseRate(text, words.MaxSpeed)
		if err == nil {
			playback.SetSpeed(speed)
		}
		return err
	}))
}

func (e *Explorer) askStepSize() {
	question := panel.Question{
		Title: "Step size", Hint: "The generations that Tab moves by. A run shows only whole steps, at as many a second as before.", Verb: "Set",
		Suggestions: suggestions("1", "every generation", "2", "blinkers stand still", "4", "gliders keep their shape", "8", "", "30", "a Gosper gun stands still", "46", "", "120", "", "1024", ""),
	}
	playback := e.tab.Playback
	e.show(panel.NewPrompt(panelHost{e}, question, playback.StepSize().String(), func(text string) error {
		generations, err := parseLength(text)
		if err == nil {
			playback.SetStepSize(generations)
		}
		return err
	}))
}

// parseLength reads a number of generations that is not 0.
func parseLength(text string) (*big.Int, error) {
	generations, err := words.ParseCount(text)
	if err == nil && generations.Sign() == 0 {
		return nil, errors.New("it must be at least one generation")
	}
	return generations, err
}

func (e *Explorer) askGeneration() {
	question := panel.Question{
		Title: "Go to generation", Hint: "Such as 1000, 1e9 or 2^40; or +100 or -100 from here", Verb: "Go",
		Suggestions: suggestions(e.tab.Frame().First.String(), "the start", "-100", "", "+100", "", "+1000", "", "+1000000", ""),
	}
	e.show(panel.NewPrompt(panelHost{e}, question, "", e.goTo))
}

func (e *Explorer) goTo(text string) error {
	frame := e.tab.Frame()
	generation, err := words.ParseCount(strings.TrimLeft(text, "+-"))
	switch {
	case err != nil:
		return err
	case text[0] == '+':
		generation.Add(frame.Generation, generation)
	case text[0] == '-':
		generation.Sub(frame.Generation, generation)
	}
	if generation.Cmp(frame.First) < 0 {
		e.Say("The run starts at generation " + words.Brief(frame.First))
	}
	e.tab.Playback.Seek(generation, false)
	return nil
}
