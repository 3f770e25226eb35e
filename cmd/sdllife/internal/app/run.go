package app

import (
	"errors"
	"fmt"
	"io"
	"slices"
	"strconv"
	"time"

	"github.com/sdllife/sdllife/cmd/sdllife/internal/scene"
	"github.com/sdllife/sdllife/cmd/sdllife/internal/session"
	"github.com/sdllife/sdllife/cmd/sdllife/internal/words"
)

func (c *call) run() error {
	sc, err := c.load(c.Settings)
	if err != nil {
		return err
	}
	out, err := c.prepareOutputs(sc)
	if err != nil {
		return err
	}
	document := session.New(sc, session.Options{})
	start := time.Now()
	stopped := c.advance(document, c.Generations)
	seconds := time.Since(start).Seconds()
	if stopped != nil {
		stopped = fmt.Errorf("stopped at generation %s: %w", words.Count(document.Generation()), stopped)
	}
	// Even a run that was stopped is at a whole generation, from which it can be resumed.
	unsaved := out.write(document, stopped == nil)
	unreported := c.report(document.Scene(), seconds)
	if unsaved != nil && stopped != nil { // the exit code for an interruption would say that the files were written
		stopped = asPlainError(stopped)
	}
	return errors.Join(stopped, unsaved, unreported)
}

// A result is the JSON of run, which is promised to scripts.
type result struct {
	Generation string  `json:"generation"`
	Population string  `json:"population"`
	Rule       string  `json:"rule"`
	Engine     string  `json:"engine"`
	Seconds    float64 `json:"seconds"`
	Bounds     *bounds `json:"bounds"`
	Seed       string  `json:"seed,omitempty"`
}

type bounds struct {
	X      string `json:"x"`
	Y      string `json:"y"`
	Width  string `json:"width"`
	Height string `json:"height"`
}

func (c *call) report(sc *scene.Scene, seconds float64) error {
	u := sc.Universe
	w := c.Stdout
	if slices.Contains(c.Outputs, standardOutput) {
		w = c.Stderr
	}
	population := u.Population()
	r := result{Generation: u.Generation().String(), Population: population.String(), Rule: u.Rule().String(), Engine: u.Engine().String(), Seconds: seconds}
	extent := ""
	if box, alive := u.Bounds(); alive {
		r.Bounds = &bounds{box.X.String(), box.Y.String(), box.Width.String(), box.Height.String()}
		extent = fmt.Sprintf("Bounds      %s × %s, from (%v, %v)\n", words.Count(box.Width), words.Count(box.Height), box.X, box.Y)
	}
	if sc.Seed != nil {
		r.Seed = strconv.FormatUint(*sc.Seed, 10)
	}
	if c.JSON {
		return printJSON(w, r)
	}
	_, err := io.WriteString(w, fmt.Sprintf("Generation  %s\nPopulation  %s\n%sRule        %s\nEngine      %s, %.3f s\n",
		words.Count(u.Generation()), words.Count(population), extent, r.Rule, r.Engine, seconds))
	return err
}
