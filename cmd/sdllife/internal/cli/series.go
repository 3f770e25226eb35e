package cli

import (
	"cmp"
	"encoding/csv"
	"io"
	"math/big"
	"slices"

	"github.com/sdllife/sdllife/cmd/sdllife/internal/export/chart"
	"github.com/sdllife/sdllife/cmd/sdllife/internal/export/series"
	"github.com/sdllife/sdllife/cmd/sdllife/internal/words"
	"github.com/sdllife/sdllife/cmd/sdllife/internal/workspace"
	"github.com/sdllife/sdllife/cmd/sdllife/internal/workspace/store"
	"github.com/sdllife/sdllife/pkg/grid"
)

func isChart(path string) bool {
	return slices.Contains([]string{".png", ".svg"}, store.Extension(path))
}

// writeChart writes SVG if the path asks for that, and otherwise PNG.
func writeChart(path string, figure chart.Chart) error {
	if store.Extension(path) == ".svg" {
		return store.Write(path, figure.WriteSVG)
	}
	return store.Write(path, figure.WritePNG)
}

// checkSeries refuses a file that is meant for something else.
func (c *call) checkSeries() error {
	const mostBits = 990 // of a float
	switch {
	case !isChart(c.Series) && !slices.Contains([]string{"", ".csv", ".txt", ".dat"}, store.Extension(c.Series)):
		return words.Usagef("--series: %q must end in .csv, or in .png or .svg for a chart", c.Series)
	case isChart(c.Series) && c.Generations != nil && c.Generations.BitLen() > mostBits:
		return words.Usagef("--series: a chart can have at most 1e298 generations; CSV has no such limit")
	}
	return nil
}

// advanceWithSeries makes the run, and writes any series as it goes.
// It returns why the run stopped early, and why the series could not be written.
// A run that is stopped keeps the series so far, and one whose file fails still goes on to its end.
func (c *call) advanceWithSeries(ws *workspace.Workspace) (stopped, unrecorded error) {
	if c.Series == "" {
		return c.advance(ws, c.Generations), nil
	}
	d := front(ws)
	total := cmp.Or(c.Generations, new(big.Int))
	end := new(big.Int).Add(d.Generation(), total)
	r := c.newRun(ws, total)
	defer r.progress.clear()
	writeCSV := func(w io.Writer) error {
		rows := csv.NewWriter(w)
		_ = rows.Write(series.Heading) // Error reports any failure
		add := func(u *grid.Universe) bool { return rows.Write(series.Row(u)) == nil }
		stopped = r.record(cmp.Or(c.Step, big.NewInt(1)), add)
		rows.Flush()
		return rows.Error()
	}
	switch {
	case c.Series == standardOutput:
		r.progress = nil // it would be mixed up with the rows
		unrecorded = writeCSV(c.Stdout)
	case isChart(c.Series):
		step := cmp.Or(c.Step, series.StepToChart(total))
		curves := series.NewCurves(d.Generation(), end, step)
		stopped = r.record(step, curves.Add)
		if stopped == nil {
			stopped = r.advance(new(big.Int).Sub(end, d.Generation()))
			curves.Add(d.Now())
		}
		unrecorded = writeChart(c.Series, curves.Chart(d.Scene()))
	default:
		unrecorded = store.Write(c.Series, writeCSV)
	}
	if stopped != nil || unrecorded != nil && len(c.Outputs) == 0 { // which leaves nothing to run for
		return stopped, unrecorded
	}
	return r.advance(end.Sub(end, d.Generation())), unrecorded
}

// record hands over the present generation, and the one after each whole step of the run,
// for as long as they are taken.
func (r *run) record(step *big.Int, take func(*grid.Universe) bool) error {
	left := new(big.Int).Set(r.total)
	for take(front(r.workspace).Now()) && left.Cmp(step) >= 0 {
		if err := r.advance(step); err != nil {
			return err
		}
		left.Sub(left, step)
	}
	return nil
}
