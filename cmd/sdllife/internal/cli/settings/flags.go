package settings

import (
	"github.com/sdllife/sdllife/cmd/sdllife/internal/words"
	"github.com/sdllife/sdllife/cmd/sdllife/internal/workspace/store"
	"github.com/sdllife/sdllife/pkg/grid"
	"github.com/sdllife/sdllife/pkg/rules"
	"github.com/sdllife/sdllife/pkg/search"
	"github.com/sdllife/sdllife/pkg/soup"
)

// Flags lists every flag, in the order of the help.
var Flags = new(Settings).flags()

// flags returns the flags, with values that are stored in these settings.
func (s *Settings) flags() []Flag {
	return []Flag{{
		Name: "pattern", Alias: "p", Value: list(&s.Patterns, "SOURCE"), Commands: loading,
		Help: "The SOURCE of cells: a file, a picture, ARCHIVE.zip/FILE, - for standard input, a library name, " +
			"an apgcode, soup:ID, text:WORDS, random or empty. SOURCE@X,Y places it on the board. " +
			"After that, ,T turns it by r90, r180, r270, flipx, flipy, swap or swapflip, and ,+N first advances it. " +
			"Repeat it to combine patterns (default: gosper-glider-gun@1,4)",
	}, {
		Name: "width", Value: whole(&s.Width, 1, rules.MaxSide), Commands: loading,
		Help: "The board is N cells wide; alone, it makes a square",
	}, {
		Name: "height", Value: whole(&s.Height, 1, rules.MaxSide), Commands: loading,
		Help: "The board is N cells high; alone, it makes a square",
	}, {
		Name: "cell-size", Value: whole(&s.CellSize, 1, 1024), Commands: drawing,
		Help: "Draw each cell N pixels wide. With a board and no --window, that sets the size of the window or picture",
	}, {
		Name: "topology", Value: single(&s.Topology, "T", parseTopology, topologies...), Commands: loading,
		Help: "How the board's edges join: T is infinite, bounded, torus, klein, cross-surface or sphere " +
			"(default: the file's, or infinite)",
	}, {
		Name: "rule", Alias: "r", Value: text(&s.Rule, "RULE"), Commands: loading | Search,
		Help: "Run under RULE, not the file's: a notation, a name or a .rule file. " +
			"It may carry a board, as in B3/S23:T100,80",
	}, {
		Name: "rule-folder", Value: list(&s.RuleFolders, "DIR"), Commands: loading | Search | ListRules, Personal: true,
		Help: "Also look for rule files in DIR",
	}, {
		Name: "density", Value: number(&s.Density, 0, 1), Commands: loading,
		Help: "The share F of cells that random makes alive (default: 0.5)",
	}, {
		Name: "seed", Value: single(&s.Seed, "N", parseSeed), Commands: loading,
		Help: "The seed N for random; it gives the same cells everywhere (default: a new one)",
	}, {
		Name: "symmetry", Value: choice(&s.Symmetry, "S", soup.Symmetries()), Commands: loading | Search,
		Help: "Give soups and random fills Catagolue's symmetry S, such as C2_4 or D8_1 (default: C1, which is none)",
	}, {
		Name: "generations", Alias: "g", Value: single(&s.Generations, "N", words.ParseCount), Commands: loading,
		Help: "Advance N generations, such as 1,000, 1e9 or 2^40; for identify, how long to look",
	}, {
		Name: "engine", Value: choice(&s.Grid.Engine, "ENGINE", grid.Engines()), Commands: loading,
		Help: "The ENGINE: " + words.Alternatives(namesOf(grid.Engines())) + " (default: auto)",
	}, {
		Name: "threads", Value: whole(&s.Grid.Threads, 1, 1024), Commands: loading | Search, Personal: true,
		Help: "Use at most N threads (default: all cores)",
	}, {
		Name: "max-memory", Value: single(&s.maxMemory, "SIZE", parseBytes), Commands: loading | Search, Personal: true,
		Help: "Keep memory within SIZE, such as 512MB or 2GiB (default: half of the memory)",
	}, {
		Name: "output", Alias: "o", Value: list(&s.Outputs, "FILE"), Commands: Open | Run | Bench | Search,
		Help: "Write FILE: .rle, .cells, .lif or .mc, each also .gz; .png, .gif, .mp4 or .webm; " +
			"DIR/ for numbered frames; or - for RLE on standard output. The window writes it on quitting. " +
			"Bench writes .json, .csv, .md or a .png chart, and search .json or a .png sheet",
	}, {
		Name: "each", Value: toggle(&s.Each), Commands: Run | Identify,
		Help: "Take the sources one by one, on all cores. " +
			"A folder stands for the patterns under it, and {name} in a file to write for each one's name",
	}, {
		Name: "series", Value: text(&s.Series, "FILE"), Commands: Run,
		Help: "Write the population and the bounds to FILE, at the start and after each --step: as CSV, " +
			"as a chart if it ends in .png, or - for standard output",
	}, {
		Name: "view", Value: single(&s.View, "VIEW", parseView, viewNames...), Commands: Open | Run,
		Help: "The VIEW to frame: X,Y,W,H; all; action, which leaves escaping ships out; or track, " +
			"which moves with a spaceship (default: all; in the window, action)",
	}, {
		Name: "json", Value: toggle(&s.JSON), Commands: Every,
		Help: "Print the result as one JSON object",
	}, {
		Name: "config", Value: Value{Placeholder: "NAME"}, Commands: loading | Search, // Assign reads the file
		Help: "Take flags from a preset or a TOML file, by NAME; classic is the original program",
	}, {
		Name: "window", Value: single(&s.Window, "WxH", parseWindow), Commands: drawing, Personal: true,
		Help: "The size WxH of the window or picture " +
			"(default: 600x400; a window suits the screen, or is as you left it)",
	}, {
		Name: "scale", Value: number(&s.Scale, 0.5, 8), Commands: Open, Personal: true,
		Help: "Draw text and buttons F times as large (default: from the display)",
	}, {
		Name: "fullscreen", Value: toggle(&s.Fullscreen), Commands: Open | Bench, Personal: true,
		Help: "Fill the screen",
	}, {
		Name: "speed", Value: rate(&s.Speed, words.MaxSpeed), Commands: Open | Run, Personal: true,
		Help: "N generations a second, or max; in a GIF or a video, frames a second (default: 10; in a video, 30)",
	}, {
		Name: "paused", Value: toggle(&s.Paused), Commands: Open, Personal: true,
		Help: "Start paused",
	}, {
		Name: "until-settled", Value: toggle(&s.UntilSettled), Commands: Open | Run, Personal: true,
		Help: "Pause or end where the pattern dies or settles; in run, -g is then the most",
	}, {
		Name: "theme", Value: single(&s.Theme, "NAME", store.LoadTheme), Commands: drawing | Search, Personal: true,
		Help: "The colours, by NAME or from a TOML file (default: red; in the window, the one last used, or slate)",
	}, {
		Name: "grid", Value: toggle(&s.GridLines), Commands: drawing, Personal: true,
		Help: "Draw grid lines",
	}, {
		Name: "icons", Value: toggle(&s.Icons), Commands: drawing, Personal: true,
		Help: "Draw large cells as the rule's icons; --icons=false draws them plain",
	}, {
		Name: "gap", Value: whole(&s.Gap, 0, 100), Commands: drawing, Personal: true,
		Help: "Leave N pixels between cells (default: by their size)",
	}, {
		Name: "stretch", Value: toggle(&s.Stretch), Commands: drawing, Personal: true,
		Help: "Stretch cells so that the board fills the window",
	}, {
		Name: "bar", Value: toggle(&s.Bar), Commands: Open, Personal: true,
		Help: "Show the status bar; --bar=false hides it",
	}, {
		Name: "frames", Value: whole(&s.Frames, 1, 10_000_000), Commands: drawing,
		Help: "Quit after N frames; the length of an animation or a benchmark",
	}, {
		Name: "step", Value: single(&s.Step, "N", words.ParseLength), Commands: Open | Run,
		Help: "N generations in each frame of an animation, or each row of a series " +
			"(default: 1; more for a long animation or chart). " +
			"With --fps, in each frame of the window too, and none is skipped",
	}, {
		Name: "fps", Value: rate(&s.FPS, 1e6), Commands: Open, Personal: true,
		Help: "Show at most N frames a second, or max (default: the display's rate)",
	}, {
		Name: "screenshot", Value: text(&s.Screenshot, "FILE"), Commands: Open | Bench,
		Help: "Save the last frame to FILE, as PNG",
	}, {
		Name: "renderer", Value: choice(&s.Renderer, "WAY", renderers), Commands: Open | Bench, Personal: true,
		Help: "The WAY to the screen: auto, accelerated or software (default: auto)",
	}, {
		Name: "vsync", Value: toggle(&s.VSync), Commands: Open | Bench, Personal: true,
		Help: "Show frames in step with the display",
	}, {
		Name: "folder", Value: list(&s.Folders, "DIR"), Commands: Open, Personal: true,
		Help: "Also list the patterns under DIR in the browser",
	}, {
		Name: "history", Value: single(&s.History, "SIZE", parseBytes), Commands: Open, Personal: true,
		Help: "Keep SIZE of checkpoints for undoing and stepping back (default: 256MiB)",
	}, {
		Name: "sweep", Value: list(&s.Sweeps, "FLAG=A,B,…"), Commands: Bench,
		Help: "Measure once for each value in FLAG=A,B,…; several sweeps multiply. " +
			"If the values have commas, put semicolons between them",
	}, {
		Name: "duration", Value: single(&s.Duration, "D", parseDuration), Commands: Bench,
		Help: "Measure each scene for a time D, such as 2s or 300ms, in place of --frames",
	}, {
		Name: "baseline", Value: toggle(&s.Baseline), Commands: Bench,
		Help: "Also measure the original program's method: a set of live cells, and a rectangle drawn for each",
	}, {
		Name: "details", Value: toggle(&s.Details), Commands: Bench,
		Help: "Also show where each frame's time goes, and the memory",
	}, {
		Name: "repeat", Value: whole(&s.Repeat, 1, 1000), Commands: Bench,
		Help: "Measure each scene N times, and give the median and the spread",
	}, {
		Name: "format", Value: choice(&s.Format, "F", formats), Commands: Bench,
		Help: "Print results as F: table, json, markdown, csv with a row a frame, or go for benchstat (default: table)",
	}, {
		Name: "csv", Value: text(&s.CSV, "FILE"), Commands: Bench,
		Help: "Also write every frame's times to FILE",
	}, {
		Name: "plot", Value: text(&s.Plot, "FILE"), Commands: Bench,
		Help: "Also plot the frame times to FILE, as PNG",
	}, {
		Name: "compare", Value: text(&s.Compare, "FILE"), Commands: Bench,
		Help: "Show the change from an earlier --json result in FILE",
	}, {
		Name: "soups", Value: whole(&s.Soups, 1, search.MostSoups), Commands: Search,
		Help: "Search N soups (default: until Ctrl+C)",
	}, {
		Name: "prefix", Value: single(&s.Prefix, "TEXT", parsePrefix), Commands: Search,
		Help: "A soup's id is TEXT and then its number, from 0 (default: a new one)",
	}, {
		Name: "shard", Value: single(&s.Shard, "K/N", parseShard), Commands: Search,
		Help: "Search only the share K/N of those soups, with K from 1 to N",
	}, {
		Name: "resume", Value: toggle(&s.Resume), Commands: Search,
		Help: "Go on from the .json file of --output, if that exists",
	}, {
		Name: "merge", Value: toggle(&s.Merge), Commands: Search,
		Help: "Search nothing, and add up the results in the files that follow",
	}, {
		Name: "cpuprofile", Value: text(&s.CPUProfile, "FILE"), Commands: loading | Search,
		Help: "Write a CPU profile to FILE, for go tool pprof",
	}}
}

var (
	topologies = []string{"infinite", "bounded", "torus", "klein", "cross-surface", "sphere"} // as in rules.Topology
	renderers  = []string{"auto", "accelerated", "software"}
	formats    = []string{"table", "json", "markdown", "csv", "go"}
)
