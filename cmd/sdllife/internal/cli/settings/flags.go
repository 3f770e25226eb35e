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
var Flags = []Flag{
	{
		Name: "pattern", Alias: "p", Commands: loading, Repeats: true,
		Help: "the `SOURCE` of cells: a file, a picture, ARCHIVE.zip/FILE, - for standard input, a library name, an apgcode, soup:ID, text:WORDS, random or empty. " +
			"SOURCE@X,Y places it on the board. After that, ,T turns it by r90, r180, r270, flipx, flipy, swap or swapflip, and ,+N first advances it. Repeat it to combine patterns (default: gosper-glider-gun@1,4)",
		set: list(func(s *Settings) *[]string { return &s.Patterns }),
	},
	{
		Name: "width", Commands: loading, Help: "the board is `N` cells wide; alone, it makes a square",
		set: whole(1, rules.MaxSide, func(s *Settings, n int64) { s.Width = n }),
	},
	{
		Name: "height", Commands: loading, Help: "the board is `N` cells high; alone, it makes a square",
		set: whole(1, rules.MaxSide, func(s *Settings, n int64) { s.Height = n }),
	},
	{
		Name: "topology", Commands: loading, Choices: topologies,
		Help: "how the board's edges join: `T` is infinite, bounded, torus, klein, cross-surface or sphere (default: the file's, or infinite)",
		set:  choice(topologies, func(s *Settings, i int) { s.Topology = new(rules.Topology(i)) }),
	},
	{
		Name: "rule", Alias: "r", Commands: loading | Search,
		Help: "run under `RULE`, not the file's: a notation, a name or a .rule file. It may carry a board, as in B3/S23:T100,80",
		set:  text(func(s *Settings) *string { return &s.Rule }),
	},
	{
		Name: "rule-folder", Commands: loading | Search | ListRules, Personal: true, Repeats: true, Help: "also look for rule files in `DIR`",
		set: list(func(s *Settings) *[]string { return &s.RuleFolders }),
	},
	{
		Name: "density", Commands: loading, Help: "the share `F` of cells that random makes alive (default: 0.5)",
		set: func(s *Settings, value string) (err error) {
			s.Density, err = words.ParseReal(value, 0, 1)
			return err
		},
	},
	{Name: "seed", Commands: loading, Help: "the seed `N` for random; it gives the same cells everywhere (default: a new one)", set: setSeed},
	{
		Name: "symmetry", Commands: loading | Search, Choices: symmetries, Help: "give soups and random fills Catagolue's symmetry `S`, such as C2_4 or D8_1 (default: C1, which is none)",
		set: choice(symmetries, func(s *Settings, i int) { s.Symmetry = soup.Symmetries()[i] }),
	},
	{
		Name: "generations", Alias: "g", Commands: loading,
		Help: "advance `N` generations, such as 1,000, 1e9 or 2^40; for identify, how long to look",
		set: func(s *Settings, value string) (err error) {
			s.Generations, err = words.ParseCount(value)
			return err
		},
	},
	{
		Name: "engine", Commands: loading, Choices: engines, Help: "the `ENGINE`: " + words.Alternatives(engines) + " (default: auto)",
		set: choice(engines, func(s *Settings, i int) { s.Grid.Engine = grid.Engines()[i] }),
	},
	{
		Name: "threads", Commands: loading | Search, Personal: true, Help: "use at most `N` threads (default: all cores)",
		set: whole(1, 1024, func(s *Settings, n int64) { s.Grid.Threads = int(n) }),
	},
	{
		Name: "max-memory", Commands: loading | Search, Personal: true, Help: "keep memory within `SIZE`, such as 512MB or 2GiB (default: half of the memory)",
		set: size((*Settings).limitMemory),
	},
	{
		Name: "output", Alias: "o", Commands: Open | Run | Bench | Search, Repeats: true,
		Help: "write `FILE`: .rle, .cells, .lif or .mc, each also .gz; .png, .gif, .mp4 or .webm; DIR/ for numbered frames; or - for RLE on standard output. " +
			"The window writes it on quitting. Bench writes .json, .csv, .md or a .png chart, and search .json or a .png sheet",
		set: list(func(s *Settings) *[]string { return &s.Outputs }),
	},
	{
		Name: "each", Commands: Run | Identify, set: toggle(func(s *Settings) *bool { return &s.Each }),
		Help: "take the sources one by one, on all cores. A folder stands for the patterns under it, and {name} in a file to write for each one's name",
	},
	{
		Name: "series", Commands: Run, set: text(func(s *Settings) *string { return &s.Series }),
		Help: "write the population and the bounds to `FILE`, at the start and after each --step: as CSV, as a chart if it ends in .png, or - for standard output",
	},
	{
		Name: "view", Commands: Open | Run, Choices: viewNames, set: setView,
		Help: "the `VIEW` to frame: X,Y,W,H; all; action, which leaves escaping ships out; or track, which moves with a spaceship (default: all; in the window, action)",
	},
	{Name: "json", Commands: loading | Search | ListPatterns | ListRules, Help: "print the result as one JSON object", set: toggle(func(s *Settings) *bool { return &s.JSON })},
	{Name: "config", Commands: loading | Search, Help: "take flags from a preset or a TOML file, by `NAME`; classic is the original program"},
	{Name: "window", Commands: drawing, Personal: true, Help: "the size `WxH` of the window or picture (default: 600x400; a window suits the screen, or is as you left it)", set: setWindow},
	{
		Name: "scale", Commands: Open, Personal: true, Help: "draw text and buttons `F` times as large (default: from the display)",
		set: func(s *Settings, value string) (err error) {
			s.Scale, err = words.ParseReal(value, 0.5, 8)
			return err
		},
	},
	{Name: "fullscreen", Commands: Open | Bench, Personal: true, Help: "fill the screen", set: toggle(func(s *Settings) *bool { return &s.Fullscreen })},
	{Name: "speed", Commands: Open | Run, Personal: true, Help: "`N` generations a second, or max; in a GIF or a video, frames a second (default: 10; in a video, 30)", set: setSpeed},
	{Name: "paused", Commands: Open, Personal: true, Help: "start paused", set: toggle(func(s *Settings) *bool { return &s.Paused })},
	{
		Name: "until-settled", Commands: Open | Run, Personal: true, Help: "pause or end where the pattern dies or settles; in run, -g is then the most",
		set: toggle(func(s *Settings) *bool { return &s.UntilSettled }),
	},
	{
		Name: "theme", Commands: drawing | Search, Personal: true, Help: "the colours, by `NAME` or from a TOML file (default: red; in the window, the one last used, or slate)",
		set: func(s *Settings, value string) (err error) {
			s.Theme, err = store.LoadTheme(value)
			return err
		},
	},
	{Name: "grid", Commands: drawing, Personal: true, Help: "draw grid lines", set: toggle(func(s *Settings) *bool { return &s.GridLines })},
	{Name: "icons", Commands: drawing, Personal: true, Help: "draw large cells as the rule's icons; --icons=false draws them plain", set: toggle(func(s *Settings) *bool { return &s.Icons })},
	{
		Name: "gap", Commands: drawing, Personal: true, Help: "leave `N` pixels between cells (default: by their size)",
		set: whole(0, 100, func(s *Settings, n int64) { s.Gap = int(n) }),
	},
	{Name: "stretch", Commands: drawing, Personal: true, Help: "stretch cells so that the board fills the window", set: toggle(func(s *Settings) *bool { return &s.Stretch })},
	{Name: "bar", Commands: Open, Personal: true, Help: "show the status bar; --bar=false hides it", set: toggle(func(s *Settings) *bool { return &s.Bar })},
	{
		Name: "frames", Commands: drawing, Help: "quit after `N` frames; the length of an animation or a benchmark",
		set: whole(1, 10_000_000, func(s *Settings, n int64) { s.Frames = int(n) }),
	},
	{
		Name: "step", Commands: Open | Run, set: setStep,
		Help: "`N` generations in each frame of an animation, or each row of a series (default: 1; more for a long animation or chart). With --fps, in each frame of the window too, and none is skipped",
	},
	{Name: "fps", Commands: Open, Personal: true, Help: "show at most `N` frames a second, or max (default: the display's rate)", set: setFPS},
	{Name: "screenshot", Commands: Open | Bench, Help: "save the last frame to `FILE`, as PNG", set: text(func(s *Settings) *string { return &s.Screenshot })},
	{
		Name: "renderer", Commands: Open | Bench, Personal: true, Choices: renderers, Help: "the `WAY` to the screen: auto, accelerated or software (default: auto)",
		set: choice(renderers, func(s *Settings, i int) { s.Renderer = renderers[i] }),
	},
	{Name: "vsync", Commands: Open | Bench, Personal: true, Help: "show frames in step with the display", set: toggle(func(s *Settings) *bool { return &s.VSync })},
	{
		Name: "folder", Commands: Open, Personal: true, Repeats: true, Help: "also list the patterns under `DIR` in the browser",
		set: list(func(s *Settings) *[]string { return &s.Folders }),
	},
	{
		Name: "history", Commands: Open, Personal: true, Help: "keep `SIZE` of checkpoints for undoing and stepping back (default: 256MiB)",
		set: size(func(s *Settings, bytes int64) { s.History = bytes }),
	},
	{
		Name: "sweep", Commands: Bench, Repeats: true, set: list(func(s *Settings) *[]string { return &s.Sweeps }),
		Help: "measure once for each value in `FLAG=A,B,…`; several sweeps multiply. If the values have commas, put semicolons between them",
	},
	{Name: "repeat", Commands: Bench, Help: "measure each scene `N` times, and give the median and the spread", set: whole(1, 1000, func(s *Settings, n int64) { s.Repeat = int(n) })},
	{
		Name: "format", Commands: Bench, Choices: formats, Help: "print results as `F`: table, json, markdown, csv with a row a frame, or go for benchstat (default: table)",
		set: choice(formats, func(s *Settings, i int) { s.Format = formats[i] }),
	},
	{Name: "csv", Commands: Bench, Help: "also write every frame's times to `FILE`", set: text(func(s *Settings) *string { return &s.CSV })},
	{Name: "plot", Commands: Bench, Help: "also plot the frame times to `FILE`, as PNG", set: text(func(s *Settings) *string { return &s.Plot })},
	{Name: "compare", Commands: Bench, Help: "show the change from an earlier --json result in `FILE`", set: text(func(s *Settings) *string { return &s.Compare })},
	{Name: "soups", Commands: Search, Help: "search `N` soups (default: until Ctrl+C)", set: whole(1, search.MostSoups, func(s *Settings, n int64) { s.Soups = n })},
	{Name: "prefix", Commands: Search, Help: "a soup's id is `TEXT` and then its number, from 0 (default: a new one)", set: setPrefix},
	{Name: "shard", Commands: Search, Help: "search only the share `K/N` of those soups, with K from 1 to N", set: setShard},
	{Name: "resume", Commands: Search, Help: "go on from the .json file of --output, if that exists", set: toggle(func(s *Settings) *bool { return &s.Resume })},
	{Name: "merge", Commands: Search, Help: "search nothing, and add up the results in the files that follow", set: toggle(func(s *Settings) *bool { return &s.Merge })},
	{Name: "cpuprofile", Commands: loading | Search, Help: "write a CPU profile to `FILE`, for go tool pprof", set: text(func(s *Settings) *string { return &s.CPUProfile })},
}

var (
	topologies = []string{"infinite", "bounded", "torus", "klein", "cross-surface", "sphere"} // as in rules.Topology
	engines    = engineNames()
	symmetries = symmetryNames()
	renderers  = []string{"auto", "accelerated", "software"}
	formats    = []string{"table", "json", "markdown", "csv", "go"}
)

func engineNames() (names []string) {
	for _, engine := range grid.Engines() {
		names = append(names, engine.String())
	}
	return names
}
