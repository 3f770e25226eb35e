package cli

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"os"
	"runtime"
	"slices"

	"github.com/sdllife/sdllife/cmd/sdllife/internal/cli/bench"
	"github.com/sdllife/sdllife/cmd/sdllife/internal/cli/settings"
	"github.com/sdllife/sdllife/cmd/sdllife/internal/gui/screen"
	"github.com/sdllife/sdllife/cmd/sdllife/internal/words"
	"github.com/sdllife/sdllife/cmd/sdllife/internal/workspace"
	"github.com/sdllife/sdllife/cmd/sdllife/internal/workspace/source"
	"github.com/sdllife/sdllife/cmd/sdllife/internal/workspace/store"
	"github.com/sdllife/sdllife/pkg/grid"
)

func (c *call) bench() error {
	if slices.ContainsFunc(c.Patterns, source.ReadsInput) && (c.Repeat > 1 || c.Sweeps != nil) {
		return words.Usagef("standard input can be read only once, so --repeat and --sweep need a file")
	}
	works, err := bench.Works(c.Settings, c.config, c.typed)
	if err != nil {
		return err
	}
	var old, report bench.Report
	if err := cmp.Or(c.readOldReport(&old), c.checkReportFiles(len(works))); err != nil {
		return err
	}
	report.Environment = bench.Environment{
		Version: c.Version, OS: runtime.GOOS, Arch: runtime.GOARCH, CPU: bench.CPU(), Kernel: grid.Kernel(),
		Threads: cmp.Or(c.Grid.Threads, runtime.GOMAXPROCS(0)), SDLVersion: c.SDLVersion, VSync: c.VSync,
	}
	report.Details = c.Details
	stopped := c.measureAll(works, &report)
	if len(report.Scenes) == 0 {
		return stopped
	}
	c.findGPU(&report.Environment)
	if doubt := report.Doubt(); doubt != "" {
		c.warn(doubt)
	}
	if c.Compare != "" {
		for _, warning := range report.Compare(&old) {
			c.warn(warning)
		}
	}
	return joinUnsaved(stopped, c.writeReport(&report))
}

// findGPU must come after the measuring, because it loads a driver whose memory would count against the scenes.
func (c *call) findGPU(e *bench.Environment) {
	if e.VideoDriver != "none" {
		e.GPU, e.Emulated = c.FindGPU()
	}
	e.GPU = cmp.Or(e.GPU, "none")
}

func (c *call) readOldReport(old *bench.Report) error {
	if c.Compare == "" {
		return nil
	}
	data, err := os.ReadFile(c.Compare)
	if err == nil && (json.Unmarshal(data, old) != nil || len(old.Scenes) == 0) {
		err = fmt.Errorf("%s is not the output of sdllife bench --json", c.Compare)
	}
	return err
}

func (c *call) checkReportFiles(scenes int) error {
	isNoReport := func(path string) bool { return reportFiles(nil)[store.Extension(path)] == nil }
	if settings.IndexOf(c.typed, "output") < 0 {
		c.Outputs = slices.DeleteFunc(c.Outputs, isNoReport) // a config may be shared with run
	}
	if i := slices.IndexFunc(c.Outputs, isNoReport); i >= 0 {
		return words.Usagef("--output: %q must end in .json, .csv, .md, .png or .svg", c.Outputs[i])
	}
	const mostCharted = 200
	if scenes > mostCharted && (c.Plot != "" || slices.ContainsFunc(c.Outputs, isChart)) {
		return words.Usagef("a chart can show at most %d scenes, and the sweeps make %d", mostCharted, scenes)
	}
	for _, path := range c.Outputs {
		if err := kindOfReport(path).CheckWritable(path); err != nil {
			return err
		}
	}
	return checkFiles(c.CSV, c.Plot, c.Screenshot)
}

// measureAll goes round the scenes once for each repeat, so that a busy spell on the machine is shared among them.
// A scene that fails does not stop the others. After an interruption, the report has what was measured before it.
func (c *call) measureAll(works []bench.Work, report *bench.Report) error {
	runs := make([][]*bench.Result, len(works))
	failures := make([]error, len(works))
	var seed *uint64 // the first seed that was made up, which later runs share
	for round := range c.Repeat * len(works) {
		i := round % len(works)
		if failures[i] != nil {
			continue
		}
		works[i].Settings.Seed = cmp.Or(works[i].Settings.Seed, seed)
		sc, err := c.load(works[i].Settings)
		if err == nil {
			seed = cmp.Or(seed, sc.Seed)
			runs[i], err = c.measure(works[i], sc, runs[i], &report.Environment)
		}
		if err != nil && len(works) > 1 {
			err = fmt.Errorf("%s: %w", works[i].Name(), err)
		}
		failures[i] = err
		if errors.Is(err, context.Canceled) {
			break
		}
	}
	for _, results := range runs {
		if results != nil {
			report.Scenes = append(report.Scenes, bench.Median(results))
		}
	}
	return errors.Join(failures...)
}

// measure adds a run to a scene's earlier ones.
func (c *call) measure(work bench.Work, sc *source.Scene, runs []*bench.Result,
	environment *bench.Environment) ([]*bench.Result, error) {
	ws := workspace.New(sc, workspace.Options{})
	if err := c.advance(ws, work.Settings.Generations); err != nil {
		return runs, err
	}
	w, err := c.OpenWindow(work.Settings.Screen())
	if errors.Is(err, screen.ErrNoDisplay) && work.Settings.Renderer != "accelerated" {
		w = screen.InMemory(work.Settings.Window)
		err = nil
		if environment.Renderer == "" {
			c.warn("there is no display, so frames are measured off screen")
		}
	}
	if err != nil {
		return runs, err
	}
	defer w.Close()
	environment.VideoDriver = w.Driver()
	environment.Renderer = w.Renderer()
	var baseline bench.Baseline
	if c.Baseline && runs == nil {
		baseline, err = bench.MeasureBaseline(c.ctx, work, front(ws).Scene(), w)
	}
	if err != nil {
		return runs, err
	}
	result, err := bench.Measure(c.ctx, work, front(ws).Scene(), w)
	if err != nil {
		return runs, err
	}
	result.Baseline = baseline
	return append(runs, result), nil
}

// reportFiles returns the function that writes a report for each extension of an --output.
func reportFiles(r *bench.Report) map[string]func(io.Writer) error {
	return map[string]func(io.Writer) error{
		".json": r.WriteJSON, ".csv": r.WriteSummary, ".md": r.WriteMarkdown,
		".png": func(w io.Writer) error { return r.Chart().WritePNG(w) },
		".svg": func(w io.Writer) error { return r.Chart().WriteSVG(w) },
	}
}

// writeReport prints a report, and writes its files. A failure of one does not stop the others.
func (c *call) writeReport(r *bench.Report) error {
	formats := map[string]func(io.Writer) error{
		"table": r.WriteTable, "json": r.WriteJSON, "markdown": r.WriteMarkdown, "csv": r.WriteCSV, "go": r.WriteGo,
	}
	if c.JSON {
		c.Format = "json"
	}
	failures := formats[c.Format](c.Stdout)
	for _, path := range c.Outputs {
		failures = errors.Join(failures, kindOfReport(path).Write(path, reportFiles(r)[store.Extension(path)]))
	}
	if c.CSV != "" {
		failures = errors.Join(failures, store.Write(c.CSV, r.WriteCSV))
	}
	if c.Plot != "" {
		failures = errors.Join(failures, writeChart(c.Plot, r.FrameTimes()))
	}
	if c.Screenshot != "" {
		failures = errors.Join(failures, store.WritePNG(c.Screenshot, r.Scenes[len(r.Scenes)-1].LastFrame))
	}
	return failures
}
