package app

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"runtime"

	"github.com/sdllife/sdllife/cmd/sdllife/internal/bench"
	"github.com/sdllife/sdllife/cmd/sdllife/internal/save"
	"github.com/sdllife/sdllife/cmd/sdllife/internal/screen"
	"github.com/sdllife/sdllife/cmd/sdllife/internal/session"
	"github.com/sdllife/sdllife/pkg/grid"
)

func (c *call) bench() error {
	works, err := bench.Works(c.Settings, c.config)
	if err != nil {
		return err
	}
	var old, report bench.Report
	if err := cmp.Or(c.readOldReport(&old), checkFiles(c.CSV, c.Plot, c.Screenshot)); err != nil {
		return err
	}
	report.Environment = bench.Environment{
		Version: c.Version, OS: runtime.GOOS, Arch: runtime.GOARCH, CPU: bench.CPU(), Kernel: grid.Kernel(),
		Threads: cmp.Or(c.Grid.Threads, runtime.GOMAXPROCS(0)), SDLVersion: c.SDLVersion, VSync: c.VSync,
	}
	for _, work := range works {
		if err := c.measure(work, &report); err != nil {
			return err
		}
	}
	report.Compare(&old)
	return cmp.Or(c.printReport(&report), c.saveReport(&report))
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

func (c *call) measure(work bench.Work, report *bench.Report) error {
	sc, err := c.load(work.Settings)
	if err != nil {
		return err
	}
	document := session.New(sc, session.Options{})
	if err := c.advance(document, work.Settings.Generations); err != nil {
		return err
	}
	w, err := c.OpenWindow(windowOptions(work.Settings))
	if errors.Is(err, screen.ErrNoDisplay) && c.Renderer != "accelerated" {
		w = screen.InMemory(work.Settings.Window)
		err = nil
		if len(report.Scenes) == 0 {
			c.warn("there is no display, so frames are measured off screen")
		}
	}
	if err != nil {
		return err
	}
	defer w.Close()
	report.Environment.VideoDriver = w.Driver()
	report.Environment.Renderer = w.Renderer()
	result, err := bench.Measure(c.ctx, work.Name, document.Scene(), work.Settings, w)
	report.Scenes = append(report.Scenes, result)
	return err
}

func (c *call) printReport(report *bench.Report) error {
	switch {
	case c.JSON || c.Format == "json":
		return printJSON(c.Stdout, report)
	case c.Format == "csv":
		return report.WriteCSV(c.Stdout)
	case c.Format == "go":
		return report.WriteGo(c.Stdout)
	}
	return report.WriteTable(c.Stdout, c.Compare != "")
}

func (c *call) saveReport(report *bench.Report) (err error) {
	if c.CSV != "" {
		err = save.File(c.CSV, report.WriteCSV)
	}
	if c.Plot != "" {
		err = cmp.Or(err, save.PNG(c.Plot, report.Plot()))
	}
	if c.Screenshot != "" {
		err = cmp.Or(err, save.PNG(c.Screenshot, report.Scenes[len(report.Scenes)-1].LastFrame))
	}
	return err
}
