package settings

import (
	"image"
	"math/big"

	"github.com/sdllife/sdllife/cmd/sdllife/internal/words"
	"github.com/sdllife/sdllife/cmd/sdllife/internal/workspace/source"
	"github.com/sdllife/sdllife/cmd/sdllife/internal/workspace/store"
	"github.com/sdllife/sdllife/pkg/grid"
	"github.com/sdllife/sdllife/pkg/rules"
	"github.com/sdllife/sdllife/pkg/search"
	"github.com/sdllife/sdllife/pkg/soup"
)

// Flags lists every flag, in the order of the help.
var Flags = []Flag{{
	Name: "pattern", Alias: "p", Commands: loading,
	Help: "The SOURCE of cells: a file, a picture, ARCHIVE.zip/FILE, - for standard input, a library name, " +
		"an apgcode, soup:ID, text:WORDS, random or empty. SOURCE@X,Y places it on the board. " +
		"After that, ,T turns it by r90, r180, r270, flipx, flipy, swap or swapflip, and ,+N first advances it. " +
		"Repeat it to combine patterns (default: gosper-glider-gun@1,4)",
	Value: list("SOURCE", func(s *Settings, sources []string) { s.Patterns = sources }),
}, {
	Name: "width", Commands: loading,
	Help:  "The board is N cells wide; alone, it makes a square",
	Value: whole(1, rules.MaxSide, func(s *Settings, n int64) { s.Width = n }),
}, {
	Name: "height", Commands: loading,
	Help:  "The board is N cells high; alone, it makes a square",
	Value: whole(1, rules.MaxSide, func(s *Settings, n int64) { s.Height = n }),
}, {
	Name: "topology", Commands: loading,
	Help: "How the board's edges join: T is infinite, bounded, torus, klein, cross-surface or sphere " +
		"(default: the file's, or infinite)",
	Value: choice("T", topologies, func(s *Settings, i int) { s.Topology = new(rules.Topology(i)) }),
}, {
	Name: "rule", Alias: "r", Commands: loading | Search,
	Help: "Run under RULE, not the file's: a notation, a name or a .rule file. " +
		"It may carry a board, as in B3/S23:T100,80",
	Value: text("RULE", func(s *Settings, rule string) { s.Rule = rule }),
}, {
	Name: "rule-folder", Commands: loading | Search | ListRules, Personal: true,
	Help:  "Also look for rule files in DIR",
	Value: list("DIR", func(s *Settings, paths []string) { s.RuleFolders = paths }),
}, {
	Name: "density", Commands: loading,
	Help:  "The share F of cells that random makes alive (default: 0.5)",
	Value: number(0, 1, func(s *Settings, share float64) { s.Density = share }),
}, {
	Name: "seed", Commands: loading,
	Help:  "The seed N for random; it gives the same cells everywhere (default: a new one)",
	Value: single("N", parseSeed, func(s *Settings, seed uint64) { s.Seed = &seed }),
}, {
	Name: "symmetry", Commands: loading | Search,
	Help:  "Give soups and random fills Catagolue's symmetry S, such as C2_4 or D8_1 (default: C1, which is none)",
	Value: choice("S", symmetryNames(), func(s *Settings, i int) { s.Symmetry = soup.Symmetries()[i] }),
}, {
	Name: "generations", Alias: "g", Commands: loading,
	Help:  "Advance N generations, such as 1,000, 1e9 or 2^40; for identify, how long to look",
	Value: single("N", words.ParseCount, func(s *Settings, n *big.Int) { s.Generations = n }),
}, {
	Name: "engine", Commands: loading,
	Help:  "The ENGINE: " + words.Alternatives(engineNames()) + " (default: auto)",
	Value: choice("ENGINE", engineNames(), func(s *Settings, i int) { s.Grid.Engine = grid.Engines()[i] }),
}, {
	Name: "threads", Commands: loading | Search, Personal: true,
	Help:  "Use at most N threads (default: all cores)",
	Value: whole(1, 1024, func(s *Settings, n int64) { s.Grid.Threads = int(n) }),
}, {
	Name: "max-memory", Commands: loading | Search, Personal: true,
	Help:  "Keep memory within SIZE, such as 512MB or 2GiB (default: half of the memory)",
	Value: single("SIZE", parseBytes, (*Settings).limitMemory),
}, {
	Name: "output", Alias: "o", Commands: Open | Run | Bench | Search,
	Help: "Write FILE: .rle, .cells, .lif or .mc, each also .gz; .png, .gif, .mp4 or .webm; " +
		"DIR/ for numbered frames; or - for RLE on standard output. The window writes it on quitting. " +
		"Bench writes .json, .csv, .md or a .png chart, and search .json or a .png sheet",
	Value: list("FILE", func(s *Settings, paths []string) { s.Outputs = paths }),
}, {
	Name: "each", Commands: Run | Identify,
	Help: "Take the sources one by one, on all cores. " +
		"A folder stands for the patterns under it, and {name} in a file to write for each one's name",
	Value: toggle(func(s *Settings, on bool) { s.Each = on }),
}, {
	Name: "series", Commands: Run,
	Help: "Write the population and the bounds to FILE, at the start and after each --step: as CSV, " +
		"as a chart if it ends in .png, or - for standard output",
	Value: text("FILE", func(s *Settings, path string) { s.Series = path }),
}, {
	Name: "view", Commands: Open | Run,
	Help: "The VIEW to frame: X,Y,W,H; all; action, which leaves escaping ships out; or track, " +
		"which moves with a spaceship (default: all; in the window, action)",
	Value: single("VIEW", parseView, func(s *Settings, view source.View) { s.View = view }).offering(viewNames),
}, {
	Name: "json", Commands: Every,
	Help:  "Print the result as one JSON object",
	Value: toggle(func(s *Settings, on bool) { s.JSON = on }),
}, {
	Name: "config", Commands: loading | Search,
	Help:  "Take flags from a preset or a TOML file, by NAME; classic is the original program",
	Value: Value{Placeholder: "NAME"}, // Assign reads the file
}, {
	Name: "window", Commands: drawing, Personal: true,
	Help:  "The size WxH of the window or picture (default: 600x400; a window suits the screen, or is as you left it)",
	Value: single("WxH", parseWindow, func(s *Settings, size image.Point) { s.Window = size }),
}, {
	Name: "scale", Commands: Open, Personal: true,
	Help:  "Draw text and buttons F times as large (default: from the display)",
	Value: number(0.5, 8, func(s *Settings, scale float64) { s.Scale = scale }),
}, {
	Name: "fullscreen", Commands: Open | Bench, Personal: true,
	Help:  "Fill the screen",
	Value: toggle(func(s *Settings, on bool) { s.Fullscreen = on }),
}, {
	Name: "speed", Commands: Open | Run, Personal: true,
	Help:  "N generations a second, or max; in a GIF or a video, frames a second (default: 10; in a video, 30)",
	Value: rate(words.MaxSpeed, func(s *Settings, speed float64) { s.Speed = speed }),
}, {
	Name: "paused", Commands: Open, Personal: true,
	Help:  "Start paused",
	Value: toggle(func(s *Settings, on bool) { s.Paused = on }),
}, {
	Name: "until-settled", Commands: Open | Run, Personal: true,
	Help:  "Pause or end where the pattern dies or settles; in run, -g is then the most",
	Value: toggle(func(s *Settings, on bool) { s.UntilSettled = on }),
}, {
	Name: "theme", Commands: drawing | Search, Personal: true,
	Help:  "The colours, by NAME or from a TOML file (default: red; in the window, the one last used, or slate)",
	Value: single("NAME", store.LoadTheme, func(s *Settings, theme store.Theme) { s.Theme = theme }),
}, {
	Name: "grid", Commands: drawing, Personal: true,
	Help:  "Draw grid lines",
	Value: toggle(func(s *Settings, on bool) { s.GridLines = on }),
}, {
	Name: "icons", Commands: drawing, Personal: true,
	Help:  "Draw large cells as the rule's icons; --icons=false draws them plain",
	Value: toggle(func(s *Settings, on bool) { s.Icons = on }),
}, {
	Name: "gap", Commands: drawing, Personal: true,
	Help:  "Leave N pixels between cells (default: by their size)",
	Value: whole(0, 100, func(s *Settings, n int64) { s.Gap = int(n) }),
}, {
	Name: "stretch", Commands: drawing, Personal: true,
	Help:  "Stretch cells so that the board fills the window",
	Value: toggle(func(s *Settings, on bool) { s.Stretch = on }),
}, {
	Name: "bar", Commands: Open, Personal: true,
	Help:  "Show the status bar; --bar=false hides it",
	Value: toggle(func(s *Settings, on bool) { s.Bar = on }),
}, {
	Name: "frames", Commands: drawing,
	Help:  "Quit after N frames; the length of an animation or a benchmark",
	Value: whole(1, 10_000_000, func(s *Settings, n int64) { s.Frames = int(n) }),
}, {
	Name: "step", Commands: Open | Run,
	Help: "N generations in each frame of an animation, or each row of a series " +
		"(default: 1; more for a long animation or chart). " +
		"With --fps, in each frame of the window too, and none is skipped",
	Value: single("N", words.ParseLength, func(s *Settings, n *big.Int) { s.Step = n }),
}, {
	Name: "fps", Commands: Open, Personal: true,
	Help:  "Show at most N frames a second, or max (default: the display's rate)",
	Value: rate(1e6, func(s *Settings, fps float64) { s.FPS = fps }),
}, {
	Name: "screenshot", Commands: Open | Bench,
	Help:  "Save the last frame to FILE, as PNG",
	Value: text("FILE", func(s *Settings, path string) { s.Screenshot = path }),
}, {
	Name: "renderer", Commands: Open | Bench, Personal: true,
	Help:  "The WAY to the screen: auto, accelerated or software (default: auto)",
	Value: choice("WAY", renderers, func(s *Settings, i int) { s.Renderer = renderers[i] }),
}, {
	Name: "vsync", Commands: Open | Bench, Personal: true,
	Help:  "Show frames in step with the display",
	Value: toggle(func(s *Settings, on bool) { s.VSync = on }),
}, {
	Name: "folder", Commands: Open, Personal: true,
	Help:  "Also list the patterns under DIR in the browser",
	Value: list("DIR", func(s *Settings, paths []string) { s.Folders = paths }),
}, {
	Name: "history", Commands: Open, Personal: true,
	Help:  "Keep SIZE of checkpoints for undoing and stepping back (default: 256MiB)",
	Value: single("SIZE", parseBytes, func(s *Settings, bytes int64) { s.History = bytes }),
}, {
	Name: "sweep", Commands: Bench,
	Help: "Measure once for each value in FLAG=A,B,…; several sweeps multiply. " +
		"If the values have commas, put semicolons between them",
	Value: list("FLAG=A,B,…", func(s *Settings, sweeps []string) { s.Sweeps = sweeps }),
}, {
	Name: "repeat", Commands: Bench,
	Help:  "Measure each scene N times, and give the median and the spread",
	Value: whole(1, 1000, func(s *Settings, n int64) { s.Repeat = int(n) }),
}, {
	Name: "format", Commands: Bench,
	Help:  "Print results as F: table, json, markdown, csv with a row a frame, or go for benchstat (default: table)",
	Value: choice("F", formats, func(s *Settings, i int) { s.Format = formats[i] }),
}, {
	Name: "csv", Commands: Bench,
	Help:  "Also write every frame's times to FILE",
	Value: text("FILE", func(s *Settings, path string) { s.CSV = path }),
}, {
	Name: "plot", Commands: Bench,
	Help:  "Also plot the frame times to FILE, as PNG",
	Value: text("FILE", func(s *Settings, path string) { s.Plot = path }),
}, {
	Name: "compare", Commands: Bench,
	Help:  "Show the change from an earlier --json result in FILE",
	Value: text("FILE", func(s *Settings, path string) { s.Compare = path }),
}, {
	Name: "soups", Commands: Search,
	Help:  "Search N soups (default: until Ctrl+C)",
	Value: whole(1, search.MostSoups, func(s *Settings, n int64) { s.Soups = n }),
}, {
	Name: "prefix", Commands: Search,
	Help:  "A soup's id is TEXT and then its number, from 0 (default: a new one)",
	Value: single("TEXT", parsePrefix, func(s *Settings, prefix string) { s.Prefix = prefix }),
}, {
	Name: "shard", Commands: Search,
	Help:  "Search only the share K/N of those soups, with K from 1 to N",
	Value: single("K/N", parseShard, func(s *Settings, shard Shard) { s.Shard = shard }),
}, {
	Name: "resume", Commands: Search,
	Help:  "Go on from the .json file of --output, if that exists",
	Value: toggle(func(s *Settings, on bool) { s.Resume = on }),
}, {
	Name: "merge", Commands: Search,
	Help:  "Search nothing, and add up the results in the files that follow",
	Value: toggle(func(s *Settings, on bool) { s.Merge = on }),
}, {
	Name: "cpuprofile", Commands: loading | Search,
	Help:  "Write a CPU profile to FILE, for go tool pprof",
	Value: text("FILE", func(s *Settings, path string) { s.CPUProfile = path }),
}}

var (
	topologies = []string{"infinite", "bounded", "torus", "klein", "cross-surface", "sphere"} // as in rules.Topology
	renderers  = []string{"auto", "accelerated", "software"}
	formats    = []string{"table", "json", "markdown", "csv", "go"}
)

func engineNames() (names []string) {
	for _, engine := range grid.Engines() {
		names = append(names, engine.String())
	}
	return names
}
