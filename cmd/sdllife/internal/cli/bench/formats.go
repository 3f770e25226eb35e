package bench

import (
	"encoding/csv"
	"encoding/json"
	"fmt"
	"io"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"text/tabwriter"
	"time"

	"github.com/sdllife/sdllife/cmd/sdllife/internal/words"
)

// Machine names what the report was measured on. It leaves out what is not the same for all scenes.
func (r *Report) Machine() string {
	e := r.Environment
	facts := []string{
		e.CPU, e.OS + "/" + e.Arch, e.Kernel + " kernel", "SDL " + e.SDLVersion, "video driver " + e.VideoDriver,
	}
	for _, fact := range []func(*Scene) string{
		func(s *Scene) string { return words.Counted(int64(s.Threads), "thread") },
		func(s *Scene) string { return s.Renderer + " renderer" },
		func(s *Scene) string { return fmt.Sprint("vsync ", s.VSync) },
	} {
		first := fact(r.Scenes[0].Scene)
		if !slices.ContainsFunc(r.Scenes, func(s *Result) bool { return fact(s.Scene) != first }) {
			facts = append(facts, first)
		}
	}
	return strings.Join(facts, ", ")
}

const legend = `Times are milliseconds a frame; stepping overlaps the rest.
The spread is from the slowest run to the fastest; a single run is cut into five.
The ceiling is the fps that the same run would have had if only presenting took time.
Cells/s estimates the cells that were computed, and leaves out those that were skipped or hashed.
`

// rows returns the heading, and then a row for each scene.
func (r *Report) rows() [][]string {
	compared := slices.ContainsFunc(r.Scenes, func(s *Result) bool { return s.Change != nil })
	heading := strings.Fields("scene board window frames fps spread ceiling p50 p95 p99 max step draw present cells/s")
	heading = append(heading, "peak MB")
	if compared {
		heading = append(heading, "change")
	}
	rows := [][]string{heading}
	for _, s := range r.Scenes {
		row := []string{
			words.Line(s.Name), s.Scene.Board, s.Scene.Window, strconv.Itoa(s.Frames),
			fmt.Sprintf("%.1f", s.FPS), fmt.Sprintf("%.0f%%", 100*s.Spread), fmt.Sprintf("%.0f", s.CeilingFPS),
		}
		whole := s.FrameMS
		for _, ms := range []float64{whole.P50, whole.P95, whole.P99, whole.Max, s.StepMS, s.DrawMS, s.PresentMS} {
			row = append(row, fmt.Sprintf("%.2f", ms))
		}
		computed := "hashed"
		if s.ComputedRate != nil {
			computed = words.Rate(*s.ComputedRate)
		}
		row = append(row, computed, fmt.Sprint(s.PeakBytes/1e6))
		if compared {
			row = append(row, s.changeText())
		}
		rows = append(rows, row)
	}
	return rows
}

func (s *Result) changeText() string {
	if s.Change == nil {
		return "new"
	}
	text := fmt.Sprintf("%+.1f%%", 100**s.Change)
	switch {
	case s.Differences != nil:
		return text + " (another scene)"
	case *s.WithinNoise:
		return text + " (within noise)"
	}
	return text
}

// WriteJSON writes the report for scripts.
func (r *Report) WriteJSON(w io.Writer) error { return json.NewEncoder(w).Encode(r) }

// WriteTable writes the report for people.
func (r *Report) WriteTable(w io.Writer) error {
	table := tabwriter.NewWriter(w, 0, 0, 2, ' ', tabwriter.AlignRight)
	fmt.Fprintf(table, "%s\n\n", r.Machine())
	for _, row := range r.rows() {
		fmt.Fprintln(table, strings.Join(row, "\t")+"\t")
	}
	fmt.Fprint(table, "\n", legend)
	return table.Flush()
}

// WriteMarkdown writes the table in Markdown, and then describes each scene.
func (r *Report) WriteMarkdown(w io.Writer) error {
	var text strings.Builder
	fmt.Fprintf(&text, "sdllife %s on %s\n\n", markdown(r.Environment.Version), markdown(r.Machine()))
	for i, row := range r.rows() {
		row[0] = markdown(row[0])
		fmt.Fprintf(&text, "| %s |\n", strings.Join(row, " | "))
		if i == 0 {
			fmt.Fprintf(&text, "|---|%s\n", strings.Repeat("--:|", len(row)-1))
		}
	}
	fmt.Fprint(&text, "\n", legend, "\n")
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

// csvText escapes text, so that a spreadsheet does not run it as a formula.
func csvText(text string) string {
	if strings.IndexAny(text, "=+-@\t\r") == 0 {
		text = "'" + text
	}
	return words.Line(text)
}

// WriteSummary writes CSV with a row for each scene.
func (r *Report) WriteSummary(w io.Writer) error {
	rows := make([][]string, 1+len(r.Scenes))
	machine := []field{{"cpu", r.Environment.CPU}, {"version", r.Environment.Version}}
	for i, s := range r.Scenes {
		heading, row := []string{"scene"}, []string{csvText(s.Name)}
		for _, f := range slices.Concat(s.figures(), s.Scene.fields(), machine) {
			if _, err := strconv.ParseFloat(f.value, 64); err != nil {
				f.value = csvText(f.value)
			}
			heading, row = append(heading, f.name), append(row, f.value)
		}
		rows[0], rows[1+i] = heading, row
	}
	return csv.NewWriter(w).WriteAll(rows)
}

func (s *Result) figures() []field {
	number := func(x *float64) string {
		if x == nil {
			return ""
		}
		return strconv.FormatFloat(*x, 'g', 6, 64)
	}
	return []field{
		{"fps", number(&s.FPS)}, {"runs", strconv.Itoa(len(s.Runs))}, {"fps_spread", number(&s.Spread)},
		{"fps_change", number(s.Change)}, {"ceiling_fps", number(&s.CeilingFPS)},
		{"p50_ms", number(&s.FrameMS.P50)}, {"p95_ms", number(&s.FrameMS.P95)},
		{"p99_ms", number(&s.FrameMS.P99)}, {"max_ms", number(&s.FrameMS.Max)},
		{"step_ms", number(&s.StepMS)}, {"draw_ms", number(&s.DrawMS)}, {"present_ms", number(&s.PresentMS)},
		{"cells_computed_per_second", number(s.ComputedRate)},
		{"peak_memory_bytes", strconv.FormatUint(s.PeakBytes, 10)}, {"last_engine", s.Engine},
	}
}

// WriteCSV writes a row for each frame.
func (r *Report) WriteCSV(w io.Writer) error {
	rows := csv.NewWriter(w)
	_ = rows.Write([]string{"scene", "frame", "frame_ms", "step_ms", "draw_ms", "present_ms"}) // Error reports failure
	for _, s := range r.Scenes {
		for i, f := range s.Times {
			row := []string{csvText(s.Name), strconv.Itoa(i + 1)}
			for _, part := range []time.Duration{f.Total, f.Step, f.Draw, f.Present} {
				row = append(row, strconv.FormatFloat(milliseconds(part), 'f', 4, 64))
			}
			_ = rows.Write(row)
		}
	}
	rows.Flush()
	return rows.Error()
}

// WriteGo writes Go's benchmark format, which benchstat reads.
func (r *Report) WriteGo(w io.Writer) error {
	e := r.Environment
	const heading = "goos: %s\ngoarch: %s\ncpu: %s\nkernel: %s\nrenderer: %s\n"
	text := fmt.Sprintf(heading, e.OS, e.Arch, e.CPU, e.Kernel, e.Renderer)
	for _, s := range r.Scenes {
		name := strings.Join(strings.Fields(words.Safe(s.Name)), "_")
		text += fmt.Sprintf("BenchmarkFrame/%s-%d\t%d", name, s.Scene.Threads, s.Frames)
		text += fmt.Sprintf("\t%.0f ns/op\t%.1f frames/s", 1e9/s.FPS, s.FPS)
		text += fmt.Sprintf("\t%.0f step-ns/op\t%.0f draw-ns/op", s.StepMS*1e6, s.DrawMS*1e6)
		text += fmt.Sprintf("\t%.0f present-ns/op\t%d peak-B\n", s.PresentMS*1e6, s.PeakBytes)
	}
	_, err := io.WriteString(w, text)
	return err
}
