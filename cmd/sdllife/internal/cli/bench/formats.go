package bench

import (
	"encoding/csv"
	"encoding/json"
	"fmt"
	"io"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/sdllife/sdllife/cmd/sdllife/internal/words"
)

// WriteJSON writes the report for scripts.
func (r *Report) WriteJSON(w io.Writer) error { return json.NewEncoder(w).Encode(r) }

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
	e := r.Environment
	machine := []field{
		{"cpu", e.CPU}, {"version", e.Version}, {"gpu", e.GPU}, {"emulated", strconv.FormatBool(e.Emulated)},
	}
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
		{"change_verdict", string(s.Verdict)}, {"baseline_fps", number(s.BaselineFPS)},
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

// WriteGo writes Go's benchmark format, with a line for each run. Benchstat reads it, and takes a sweep as a key.
func (r *Report) WriteGo(w io.Writer) error {
	e := r.Environment
	var text strings.Builder
	const heading = "goos: %s\ngoarch: %s\ncpu: %s\ngpu: %s\nemulated: %v\nkernel: %s\nrenderer: %s\n"
	fmt.Fprintf(&text, heading, e.OS, e.Arch, e.CPU, words.Line(e.GPU), e.Emulated, e.Kernel, e.Renderer)
	fmt.Fprintln(&text, "Unit frames/s better=higher")
	for _, s := range r.Scenes {
		name := "BenchmarkFrame"
		for _, part := range s.work.parts() {
			name += "/" + strings.Join(strings.Fields(strings.ReplaceAll(words.Safe(part), "/", " ")), "_")
		}
		for _, run := range s.runs {
			fmt.Fprintf(&text, "%s-%d\t%d", name, s.Scene.Threads, run.Frames)
			fmt.Fprintf(&text, "\t%.0f ns/op\t%.1f frames/s", 1e9/run.FPS, run.FPS)
			fmt.Fprintf(&text, "\t%.0f step-ns/op\t%.0f draw-ns/op", run.StepMS*1e6, run.DrawMS*1e6)
			fmt.Fprintf(&text, "\t%.0f present-ns/op\t%d peak-B\n", run.PresentMS*1e6, run.PeakBytes)
		}
		if fps := s.BaselineFPS; fps != nil {
			name = strings.Replace(name, "Frame", "Original", 1)
			fmt.Fprintf(&text, "%s-1\t1\t%.0f ns/op\t%.1f frames/s\n", name, 1e9 / *fps, *fps)
		}
	}
	_, err := io.WriteString(w, text.String())
	return err
}
