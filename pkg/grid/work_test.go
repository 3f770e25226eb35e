package grid_test

import (
	"fmt"
	"math"
	"math/rand/v2"
	"testing"
	"time"

	"github.com/sdllife/sdllife/pkg/grid"
	"github.com/sdllife/sdllife/pkg/grid/internal/engine"
)

// BenchmarkWork reports the real nanoseconds for each unit of work that an engine counts. The selector compares one
// engine's work with another's, so the figures should be near each other, whatever the speed of the processor.
func BenchmarkWork(b *testing.B) {
	measure := func(name string, generations int64, start *grid.Universe, engines ...grid.Engine) {
		for _, e := range engines {
			b.Run(fmt.Sprint(name, "/", e), func(b *testing.B) {
				run := engine.Run{Limit: math.Inf(1)}
				for b.Loop() {
					b.StopTimer()
					u, err := start.Clone()
					must(b, err)
					must(b, u.MoveTo(e))
					run.Left.SetInt64(generations)
					b.StartTimer()
					must(b, u.Holder().Advance(b.Context(), &run))
				}
				b.ReportMetric(float64(b.Elapsed())/run.Work, "ns/work")
			})
		}
	}
	alone := grid.Options{Threads: 1}
	streams := passingStreams(rand.New(rand.NewPCG(1, 2)), 1000, 40)
	measure("soup", 512, soup(b, "Life", 512, alone), grid.Direct, grid.HashLife)
	measure("streams", 1<<13, newUniverse(b, "Life", alone, streams), grid.Direct, grid.HashLife, grid.StreamLife)
	measure("program", 256, soup(b, "StarWars", 256, alone), grid.Direct, grid.HashLife)
	measure("table", 256, soup(b, "Langtons-Loops", 256, alone), grid.Direct, grid.HashLife)
}

// BenchmarkMove reports what the selector has as moveWork, in ns/square, and as byteMoveWork, in ns/byte.
func BenchmarkMove(b *testing.B) {
	for _, move := range [][2]grid.Engine{
		{grid.Direct, grid.HashLife}, {grid.HashLife, grid.Direct}, {grid.HashLife, grid.StreamLife},
	} {
		b.Run(fmt.Sprint(move[0], "-to-", move[1]), func(b *testing.B) {
			var took time.Duration
			var squares, bytes int64
			for b.Loop() {
				u := soup(b, "Life", 1024, grid.Options{Engine: move[0], Threads: 1})
				must(b, u.Step(64))
				squares += u.Holder().Area().Int64()
				bytes += u.Memory()
				start := time.Now()
				must(b, u.MoveTo(move[1]))
				took += time.Since(start)
			}
			if move[1] == grid.StreamLife {
				b.ReportMetric(float64(took)/float64(bytes), "ns/byte")
			} else {
				b.ReportMetric(float64(took)/float64(squares), "ns/square")
			}
		})
	}
}
