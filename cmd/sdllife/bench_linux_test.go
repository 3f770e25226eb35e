package main

import (
	"encoding/json"
	"testing"

	"github.com/sdllife/sdllife/cmd/sdllife/internal/cli/bench"
)

func TestBenchNamesTheGPUAndFillsRectanglesWithEitherRenderer(t *testing.T) {
	d := newSandbox(t).withScreen()
	for _, renderer := range []string{"software", "accelerated"} {
		d.output(d.sdllife("bench", "classic", "--frames=3", "--baseline", "--renderer", renderer, "-o", "b.json")...)
		var report bench.Report
		must(t, json.Unmarshal([]byte(d.read("b.json")), &report))
		if e := report.Environment; e.GPU == "none" || !e.Emulated { // Xvfb has only Mesa's emulation
			t.Errorf("%s: the GPU is %q, and emulated is %v", renderer, e.GPU, e.Emulated)
		}
		if report.Scenes[0].BaselineFPS == nil {
			t.Errorf("%s: there is no baseline: %s", renderer, report.Scenes[0].BaselineOmitted)
		}
	}
}
