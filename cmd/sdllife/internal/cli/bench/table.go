package bench

import (
	"cmp"
	"fmt"
	"io"
	"math"
	"math/big"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/sdllife/sdllife/cmd/sdllife/internal/words"
)

const tableWidth = 80

// setting says in sentences what the report was measured on. It leaves out what is not the same for all scenes.
func (r *Report) setting() []string {
	e := r.Environment
	machine := []string{e.OS + "/" + e.Arch, e.Kernel + " kernel"}
	machine = r.addShared(machine, func(s *Scene) string { return words.Counted(int64(s.Threads), "thread") })
	display := []string{"SDL " + e.SDLVersion + " on " + e.VideoDriver}
	if e.VideoDriver == "none" {
		display = []string{"No display"}
	}
	display = r.addShared(display, func(s *Scene) string { return s.Renderer + " renderer" })
	display = r.addShared(display, func(s *Scene) string { return s.Window + " pixels" })
	if r.Scenes[0].Scene.Board != "none" {
		display = r.addShared(display, func(s *Scene) string { return s.Board + " cells" })
	}
	if r.all(func(s *Result) bool { return s.Scene.VSync }) {
		display = append(display, "vsync")
	}
	return []string{
		fmt.Sprintf("sdllife %s on %s, %s.", e.Version, e.CPU, strings.Join(machine, ", ")),
		strings.Join(display, ", ") + ".",
		r.gpu(),
	}
}

// addShared adds a fact to some others, if it is the same for all scenes.
func (r *Report) addShared(facts []string, fact func(*Scene) string) []string {
	first := fact(r.Scenes[0].Scene)
	if r.all(func(s *Result) bool { return fact(s.Scene) == first }) {
		return append(facts, first)
	}
	return facts
}

func (r *Report) all(holds func(*Result) bool) bool {
	return !slices.ContainsFunc(r.Scenes, func(s *Result) bool { return !holds(s) })
}

func (r *Report) sharesWindow() bool {
	return r.all(func(s *Result) bool { return s.Scene.Window == r.Scenes[0].Scene.Window })
}

// gpu names the GPU, and says what part it played.
func (r *Report) gpu() string {
	e := r.Environment
	usesOpenGL := func(s *Result) bool { return strings.HasPrefix(s.Scene.Renderer, "opengl") }
	switch {
	case e.VideoDriver == "none":
		return "No GPU is used without a display."
	case e.GPU == "none":
		return "No GPU was found."
	case e.Emulated && slices.ContainsFunc(r.Scenes, usesOpenGL):
		const message = "No GPU: OpenGL is emulated by %s, so the accelerated renderer is slow here."
		return fmt.Sprintf(message, e.GPU)
	case e.Emulated:
		return "No GPU: OpenGL is emulated by " + e.GPU + "."
	case r.all(func(s *Result) bool { return s.Scene.Renderer == "software" }):
		return "GPU: " + e.GPU + ", which the software renderer does not use."
	}
	return "GPU: " + e.GPU + "."
}

// figure writes a measurement to three digits, or as a whole number if it has more.
func figure(x float64) string {
	if x >= 99.95 {
		whole, _ := big.NewFloat(math.Round(x)).Int(nil)
		return words.Count(whole)
	}
	decimals := min(2-math.Floor(math.Log10(x)), 3)
	return strconv.FormatFloat(x, 'f', int(decimals), 64)
}

// A column is a heading, and what each scene shows under it.
type column struct {
	heading string
	of      func(*Result) string
}

// columns lists what the table shows beside the names. The optional ones go if they leave the names too little room.
func (r *Report) columns() (columns []column, optional []string) {
	columns = []column{
		{"board, cells", func(s *Result) string { return s.Scene.Board }},
		{"fps", func(s *Result) string { return figure(s.FPS) }},
		{"ms/frame", func(s *Result) string { return figure(1000 / s.FPS) }},
		{"spread", func(s *Result) string { return fmt.Sprintf("%.0f%%", 100*s.Spread) }},
	}
	if !r.sharesWindow() {
		columns = slices.Insert(columns, 1, column{"window, px", func(s *Result) string { return s.Scene.Window }})
	}
	if !r.all(func(s *Result) bool { return s.Baseline == Baseline{} }) {
		columns = append(columns, column{"original, fps", (*Result).baselineText}, column{"gain", (*Result).gainText})
	}
	if !r.all(func(s *Result) bool { return s.Change == nil }) {
		columns = append(columns, column{"change", (*Result).changeText}, column{"verdict", (*Result).verdictText})
	}
	return columns, []string{"ms/frame", "window, px", "board, cells"}
}

func (s *Result) baselineText() string {
	if s.BaselineFPS == nil {
		return string(s.BaselineOmitted)
	}
	return figure(*s.BaselineFPS)
}

func (s *Result) gainText() string {
	if s.BaselineFPS == nil {
		return ""
	}
	return figure(s.FPS / *s.BaselineFPS) + "×"
}

func (s *Result) changeText() string {
	if s.Change == nil {
		return ""
	}
	return fmt.Sprintf("%+.0f%%", 100**s.Change)
}

func (s *Result) verdictText() string {
	if s.Verdict == TooFewRuns {
		return "needs --repeat 5"
	}
	return cmp.Or(string(s.Verdict), "new")
}

// details are the columns of the two tables that --details adds: the times of frames, and what they were spent on.
var details = [][]column{{
	{"frames", func(s *Result) string { return strconv.Itoa(s.Frames) }},
	{"p50, ms", func(s *Result) string { return figure(s.FrameMS.P50) }},
	{"p95, ms", func(s *Result) string { return figure(s.FrameMS.P95) }},
	{"p99, ms", func(s *Result) string { return figure(s.FrameMS.P99) }},
	{"max, ms", func(s *Result) string { return figure(s.FrameMS.Max) }},
}, {
	{"step, ms", func(s *Result) string { return figure(s.StepMS) }},
	{"draw, ms", func(s *Result) string { return figure(s.DrawMS) }},
	{"present, ms", func(s *Result) string { return figure(s.PresentMS) }},
	{"ceiling, fps", func(s *Result) string { return figure(s.CeilingFPS) }},
	{"cells/s", func(s *Result) string {
		if s.ComputedRate == nil {
			return "hashed"
		}
		return words.Rate(*s.ComputedRate)
	}},
	{"peak, MB", func(s *Result) string { return fmt.Sprint(s.PeakBytes / 1e6) }},
}}

const legend = "Stepping overlaps the other parts of a frame. " +
	"The ceiling is the rate if only presenting took time. Cells/s leaves out the cells that were skipped."

// rows returns the headings, and then a row for each scene. Each starts with the name.
func (r *Report) rows(columns []column) [][]string {
	rows := [][]string{{"scene"}}
	for _, s := range r.Scenes {
		rows = append(rows, []string{words.Line(s.Name)})
	}
	for _, c := range columns {
		rows[0] = append(rows[0], c.heading)
		for i, s := range r.Scenes {
			rows[1+i] = append(rows[1+i], c.of(s))
		}
	}
	return rows
}

// WriteTable writes the report for a terminal.
func (r *Report) WriteTable(w io.Writer) error {
	var lines []string
	for _, sentence := range r.setting() {
		lines = append(lines, fold(words.Line(sentence))...)
	}
	columns, optional := r.columns()
	for _, heading := range optional {
		if widths, room := measureRows(r.rows(columns)); widths[0] > room {
			columns = slices.DeleteFunc(columns, func(c column) bool { return c.heading == heading })
		}
	}
	lines = append(lines, align(r.rows(columns))...)
	if r.Details {
		lines = slices.Concat(lines, align(r.rows(details[0])), align(r.rows(details[1])))
		lines = slices.Concat(lines, []string{""}, fold(legend))
	}
	_, err := fmt.Fprintln(w, strings.Join(lines, "\n"))
	return err
}

// measureRows returns the width of each column, and the room that the others leave for the first.
func measureRows(rows [][]string) (widths []int, room int) {
	widths = make([]int, len(rows[0]))
	for _, row := range rows {
		for i, text := range row {
			widths[i] = max(widths[i], utf8.RuneCountInString(text))
		}
	}
	room = tableWidth
	for _, width := range widths[1:] {
		room -= 2 + width
	}
	return widths, room
}

// align lays rows out under a blank line. A name that does not fit beside its figures goes above them.
func align(rows [][]string) []string {
	widths, room := measureRows(rows)
	lines := []string{""}
	for _, row := range rows {
		name := row[0]
		if utf8.RuneCountInString(name) > room {
			lines = append(lines, fold(name)...)
			name = ""
		}
		line := fmt.Sprintf("%-*s", min(widths[0], room), name)
		for i := 1; i < len(row); i++ {
			line += fmt.Sprintf("  %*s", widths[i], row[i])
		}
		lines = append(lines, strings.TrimRight(line, " "))
	}
	return lines
}

// fold breaks text into lines that fit the table, at spaces where it can. Those after the first are indented.
func fold(text string) (lines []string) {
	const indent = "  "
	rest := []rune(text)
	for len(rest) > tableWidth {
		end := tableWidth
		for end > len(indent) && rest[end] != ' ' {
			end--
		}
		if end == len(indent) {
			end = tableWidth
		}
		lines = append(lines, string(rest[:end]))
		rest = []rune(indent + strings.TrimLeft(string(rest[end:]), " "))
	}
	return append(lines, string(rest))
}

// WriteMarkdown writes the table in Markdown, and then describes each scene.
func (r *Report) WriteMarkdown(w io.Writer) error {
	var text strings.Builder
	fmt.Fprintln(&text, markdown(strings.Join(r.setting(), " ")))
	columns, _ := r.columns()
	if r.Details {
		columns = slices.Concat(columns, details[0], details[1])
	}
	for i, row := range r.rows(columns) {
		row[0] = markdown(row[0])
		fmt.Fprintf(&text, "\n| %s |", strings.Join(row, " | "))
		if i == 0 {
			fmt.Fprintf(&text, "\n|---|%s", strings.Repeat("--:|", len(columns)))
		}
	}
	fmt.Fprint(&text, "\n\n")
	if r.Details {
		fmt.Fprint(&text, legend, "\n\n")
	}
	for _, s := range r.Scenes {
		var facts []string
		for _, f := range s.Scene.fields() {
			if !slices.Contains([]string{"", "0", "false"}, f.value) {
				facts = append(facts, strings.ReplaceAll(f.name, "_", " ")+" "+markdown(f.value))
			}
		}
		fmt.Fprintf(&text, "- **%s**: %s\n", markdown(s.Name), strings.Join(facts, ", "))
	}
	_, err := io.WriteString(w, text.String())
	return err
}

// markdown escapes text, so that none of it is taken for markup or for a link.
func markdown(text string) string {
	markup := regexp.MustCompile(`[][\\*_<>|&~#!$@:]` + "|`")
	return markup.ReplaceAllString(words.Line(text), `\$0`)
}
