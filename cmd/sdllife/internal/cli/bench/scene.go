package bench

import (
	"cmp"
	"fmt"
	"reflect"
	"runtime"
	"strconv"
	"strings"

	"github.com/sdllife/sdllife/cmd/sdllife/internal/cli/settings"
	"github.com/sdllife/sdllife/cmd/sdllife/internal/gui/screen"
	"github.com/sdllife/sdllife/cmd/sdllife/internal/workspace/source"
	"github.com/sdllife/sdllife/pkg/grid"
	"github.com/sdllife/sdllife/pkg/soup"
)

// A Scene records what was measured. Its JSON names are those of the flags, where there is one.
type Scene struct {
	Source []string `json:"source"`
	// Seed and Density are set only if some of the cells are random, and Symmetry only if it is not C1.
	Seed     string  `json:"seed,omitempty"`
	Density  float64 `json:"density,omitempty"`
	Symmetry string  `json:"symmetry,omitempty"`
	Rule     string  `json:"rule"`
	// Board is the size, as in 256x256, or "none". Any edges are part of the rule.
	Board string `json:"board"`
	// The generation and the population that the frames start from.
	Generation string `json:"start_generation"`
	Population string `json:"start_population"`
	Frames     int    `json:"frames"` // 0 if there is a duration
	Duration   string `json:"duration,omitempty"`

	Window   string `json:"window"`
	CellSize int    `json:"cell_size,omitempty"`
	Theme    string `json:"theme"`
	Gap      int    `json:"gap"`
	Grid     bool   `json:"grid"`
	Icons    bool   `json:"icons"`
	Stretch  bool   `json:"stretch"`

	Engine   string `json:"engine"` // the one that was asked for
	Threads  int    `json:"threads"`
	Kernel   string `json:"kernel"`
	Renderer string `json:"renderer"`
	VSync    bool   `json:"vsync"`
}

// sceneOf records a scene that is about to be measured.
func sceneOf(sc *source.Scene, s *settings.Settings, w screen.Window) *Scene {
	u := sc.Universe
	record := &Scene{
		Source: s.Patterns, Rule: u.Rule().String(), Board: "none",
		Generation: u.Generation().String(), Population: u.Population().String(), Frames: cmp.Or(s.Frames, usualFrames),
		Window: sizeText(w.Size().X, w.Size().Y), CellSize: s.CellSize, Theme: s.ChosenTheme().Name,
		Gap: s.Gap, Grid: s.Style().GridLines, Icons: s.Icons, Stretch: s.Stretch,
		Engine: s.Grid.Engine.String(), Threads: cmp.Or(s.Grid.Threads, runtime.GOMAXPROCS(0)),
		Kernel: grid.Kernel(), Renderer: w.Renderer(), VSync: s.VSync,
	}
	if len(s.Patterns) == 0 {
		record.Source = []string{source.DefaultSource}
	}
	if s.Duration > 0 {
		record.Frames = 0
		record.Duration = s.Duration.String()
	}
	if !sc.Board.IsZero() {
		record.Board = sizeText(sc.Board.Width, sc.Board.Height)
	}
	if sc.Seed != nil {
		record.Seed = strconv.FormatUint(*sc.Seed, 10)
		record.Density = s.Density
	}
	if s.Symmetry != soup.C1 {
		record.Symmetry = string(s.Symmetry)
	}
	return record
}

func sizeText[T int | int64](width, height T) string { return fmt.Sprintf("%dx%d", width, height) }

// A field is one fact of a scene, as text.
type field struct{ name, value string }

// fields lists all the facts of a scene, under their JSON names.
func (s *Scene) fields() (fields []field) {
	for description, value := range reflect.ValueOf(*s).Fields() {
		name, _, _ := strings.Cut(description.Tag.Get("json"), ",")
		text := fmt.Sprint(value)
		if name == "source" {
			text = strings.Join(s.Source, " ")
		}
		fields = append(fields, field{name, text})
	}
	return fields
}
