package bench

import (
	"encoding/csv"
	"fmt"
	"io"
	"strconv"
	"strings"
	"text/tabwriter"

	"github.com/sdllife/sdllife/cmd/sdllife/internal/words"
)

// WriteTable writes the report for people.
func (r *Report) WriteTable(w io.Writer, compared bool) error {
	e := r.Environment
	table := tabwriter.NewWriter(w, 0, 0, 2, ' ', tabwriter.AlignRight)
	fmt.Fprintf(table, "%s, %s kernel, %d threads; SDL %s, video driver %s, %s renderer, vsync %v\n\n",
		e.CPU, e.Kernel, e.Threads, e.SDLVersion, e.VideoDriver, e.Renderer, e.VSync)
	fmt.Fprint(table, "scene\twindow\tframes\tfps\tfloor\tp50\tp95\tp99\tmax\tstep\tdraw\tpresent\tcells/s\tpeak MB\t")
	if compared {
		fmt.Fprint(table, "change\t")
	}
	for _, s := range r.Scenes {
		fmt.Fprintf(table, "\n%s\t%dx%d\t%d\t%.1f\t%.0f\t%.2f\t%.2f\t%.2f\t%.2f\t%.2f\t%.2f\t%.2f\t%s\t%d\t",
			words.Safe(s.Name), s.Width, s.Height, s.Frames, s.FPS, s.FloorFPS, s.FrameMS.P50, s.FrameMS.P95, s.FrameMS.P99, s.FrameMS.Max,
			s.StepMS, s.DrawMS, s.PresentMS, words.Rate(s.CellRate), s.PeakBytes/1e6)
		if s.Change != nil {
			fmt.Fprintf(table, "%+.1f%%\t", 100**s.Change)
		} else if compared {
			fmt.Fprint(table, "new\t")
		}
	}
	fmt.Fprintln(table, "\n\nTimes are milliseconds a frame; stepping overlaps the rest. The floor is the fps of presenting ready pixels.")
	return table.Flush()
}

// WriteCSV writes a row for each frame.
func (r *Report) WriteCSV(w io.Writer) error {
	rows := csv.NewWriter(w)
	_ = rows.Write([]string{"scene", "frame", "frame_ms", "step_ms", "draw_ms", "present_ms"}) // Error reports any failure
	for _, s := range r.Scenes {
		name := s.Name
		if strings.IndexAny(name, "=+-@\t\r") == 0 { // a spreadsheet would run it as a formula
			name = "'" + name
		}
		for i, f := range s.Times {
			row := []string{name, strconv.Itoa(i + 1)}
			for _, ms := range []float64{milliseconds(f.Total), milliseconds(f.Step), milliseconds(f.Draw), milliseconds(f.Present)} {
				row = append(row, strconv.FormatFloat(ms, 'f', 4, 64))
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
	text := fmt.Sprintf("goos: %s\ngoarch: %s\ncpu: %s\nkernel: %s\nrenderer: %s\n", e.OS, e.Arch, e.CPU, e.Kernel, e.Renderer)
	for _, s := range r.Scenes {
		text += fmt.Sprintf("BenchmarkFrame/%s-%d\t%d\t%.0f ns/op\t%.1f frames/s\t%.0f step-ns/op\t%.0f draw-ns/op\t%.0f present-ns/op\t%d peak-B\n",
			strings.Join(strings.Fields(words.Safe(s.Name)), "_"), e.Threads, s.Frames, 1e9/s.FPS, s.FPS, s.StepMS*1e6, s.DrawMS*1e6, s.PresentMS*1e6, s.PeakBytes)
	}
	_, err := io.WriteString(w, text)
	return err
}
