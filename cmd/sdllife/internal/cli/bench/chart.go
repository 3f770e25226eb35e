package bench

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/sdllife/sdllife/cmd/sdllife/internal/export/chart"
	"github.com/sdllife/sdllife/cmd/sdllife/internal/gui/graph"
	"github.com/sdllife/sdllife/cmd/sdllife/internal/words"
)

const (
	rateLabel = "Frames a second (more is better)"
	mostLines = 6 // that can be told apart, and the most bars in a group
)

// Chart shows the frame rates: as lines against the first sweep of numbers, or else as bars.
func (r *Report) Chart() chart.Chart {
	sweeps := r.Scenes[0].work.Swept
	title := "Frame rate of " + r.subject()
	var names []string
	for _, sweep := range sweeps {
		names = append(names, sweep.Name)
	}
	if names != nil {
		title += ", by " + strings.Join(names, " and ")
	}
	method := "One run each. Whiskers reach from its slowest fifth to its fastest."
	if runs := len(r.Scenes[0].Runs); runs > 1 {
		method = fmt.Sprintf("The median of %d runs. Whiskers reach from the slowest to the fastest.", runs)
	}
	page := chart.Chart{Title: title + ", on " + r.Environment.CPU, Notes: r.notes(method)}
	page.Plots = []chart.Plot{r.bars()}
	for i := range slices.Backward(sweeps) {
		if lines, suits := r.lines(i); suits {
			page.Plots[0] = lines
		}
	}
	var reasons, differences []string
	for _, s := range r.Scenes {
		for _, difference := range s.Differences {
			place(&differences, difference)
		}
		if _, isLines := page.Plots[0].(chart.Lines); isLines && s.BaselineOmitted != "" {
			place(&reasons, string(s.BaselineOmitted))
		}
	}
	if differences != nil {
		page.Notes = append(page.Notes, "Since the earlier result: "+strings.Join(differences, "; ")+".")
	}
	if reasons != nil {
		page.Notes = append(page.Notes, "Where the original's method has no point: "+strings.Join(reasons, ", ")+".")
	}
	return page
}

// subject names the scene, or counts the scenes.
func (r *Report) subject() string {
	var scenes []string
	for _, s := range r.Scenes {
		place(&scenes, s.work.Scene)
	}
	switch {
	case len(scenes) > 2:
		return fmt.Sprint(len(scenes), " scenes")
	case len(scenes) == 2:
		return scenes[0] + " and " + scenes[1]
	case scenes[0] == "random":
		return "a random soup"
	}
	return cmp.Or(scenes[0], "sdllife")
}

func (r *Report) notes(method string) []string {
	setting := r.setting()
	const frame = "A frame is one generation, stepped and shown. "
	return []string{setting[0] + " " + setting[1], setting[2], frame + method}
}

// place returns the index of a name in a list, to which it is added if it is new.
func place(names *[]string, name string) int {
	if !slices.Contains(*names, name) {
		*names = append(*names, name)
	}
	return slices.Index(*names, name)
}

// label names a result in a chart, without one of its sweeps, or with all if that is -1.
// A scene that all results share is left to the title.
func (r *Report) label(s *Result, without int) string {
	work := s.work
	if without >= 0 {
		work.Swept = slices.Delete(slices.Clone(work.Swept), without, without+1)
	}
	if len(s.work.Swept) > 0 && r.all(func(other *Result) bool { return other.work.Scene == work.Scene }) {
		work.Scene = ""
	}
	if len(s.work.Swept) == 0 && !r.sharesWindow() {
		return work.Name() + " at " + s.Scene.Window
	}
	return work.Name()
}

// A trio is one series of a chart, and the two that it may be compared with.
type trio [3]chart.Series

func newTrio(name string, color int) trio {
	prefix, originalColor := name+", ", color
	if name == "" { // it is the only one, so there are colours to spare
		prefix, originalColor = "", 1
	}
	return trio{
		{Name: name, Color: color},
		{Name: prefix + "earlier result", Color: color, Look: chart.Faint},
		{Name: prefix + "the original's method", Color: originalColor, Look: chart.Dotted},
	}
}

func (t *trio) add(x float64, s *Result, label string) {
	t[0].Mark(x, s.FPS, s.rates, label)
	if s.earlier != nil {
		t[1].Mark(x, s.earlier.FPS, s.earlier.Runs, figure(s.earlier.FPS))
	}
	if s.BaselineFPS != nil {
		t[2].Mark(x, *s.BaselineFPS, nil, figure(*s.BaselineFPS))
	}
}

// flatten returns the series that have points.
func flatten(trios []trio) (all []chart.Series) {
	for _, t := range trios {
		if t[1].Len() > 0 {
			t[0].Name = cmp.Or(t[0].Name, "this result")
		} else if t[2].Len() > 0 {
			t[0].Name = cmp.Or(t[0].Name, "sdllife")
		}
		all = append(all, t[:]...)
	}
	return slices.DeleteFunc(all, func(s chart.Series) bool { return s.Len() == 0 })
}

// lines plots the rates against one sweep. That suits them if its values are quantities, and the lines are few.
func (r *Report) lines(sweep int) (plot chart.Lines, suits bool) {
	var names, values []string
	var trios []trio
	flag := r.Scenes[0].work.Swept[sweep].Name
	for _, s := range r.Scenes {
		x, isNumber := quantity(s.work.Swept[sweep].Last())
		i := place(&names, r.label(s, sweep))
		if !isNumber || i == mostLines {
			return plot, false
		}
		if i == len(trios) {
			trios = append(trios, newTrio(names[i], i))
		}
		place(&values, fmt.Sprint(x))
		label := figure(s.FPS)
		if s.Verdict == Faster || s.Verdict == Slower || s.Verdict == AnotherScene {
			label += " (" + s.changeText() + ", " + string(s.Verdict) + ")"
		}
		trios[i].add(x, s, label)
	}
	axes := map[string]string{
		"width": "Board's width, in cells", "height": "Board's height, in cells", "cell-size": "Cell's size, in pixels",
		"gap": "Gap, in pixels", "generations": "First generation",
	}
	axis := cmp.Or(axes[flag], strings.ToUpper(flag[:1])+flag[1:])
	plot = chart.Lines{XLabel: axis, YLabel: rateLabel, Series: flatten(trios)}
	return plot, len(values) > 1 && !slices.Contains([]string{"seed", "rule", "pattern"}, flag)
}

// quantity reads a flag's value as a number.
func quantity(text string) (x float64, isNumber bool) {
	x, err := strconv.ParseFloat(text, 64)
	if count, countErr := words.ParseCount(text); countErr == nil {
		x, _ = count.Float64()
		err = nil
	}
	return x, err == nil && math.Abs(x) < 1e300
}

// bars gives each result a bar. Those that differ only in the last sweep share a row, unless they have bars to be
// compared with.
func (r *Report) bars() chart.Bars {
	last := len(r.Scenes[0].work.Swept) - 1
	var rows, values []string
	for _, s := range r.Scenes {
		if last >= 0 {
			place(&rows, r.label(s, last))
			place(&values, s.work.lastPart())
		}
	}
	isAlone := func(s *Result) bool { return s.earlier == nil && s.Baseline == Baseline{} }
	isGrouped := len(rows) > 1 && len(values) <= mostLines && r.all(isAlone)
	if !isGrouped {
		rows, values = nil, []string{""}
	}
	var trios []trio
	for i, value := range values {
		trios = append(trios, newTrio(value, i))
	}
	for _, s := range r.Scenes {
		row, value := len(rows), ""
		if isGrouped {
			row, value = place(&rows, r.label(s, last)), s.work.lastPart()
		} else {
			rows = append(rows, r.label(s, -1))
		}
		trios[place(&values, value)].add(float64(row), s, s.barText())
	}
	return chart.Bars{Label: rateLabel, Rows: rows, Series: flatten(trios)}
}

func (w Work) lastPart() string { return w.parts()[len(w.parts())-1] }

// barText is the rate, and how it compares.
func (s *Result) barText() string {
	var remarks []string
	if s.Change != nil {
		remarks = append(remarks, s.changeText()+", "+string(s.Verdict))
	}
	if s.BaselineFPS != nil {
		remarks = append(remarks, s.gainText()+" the original")
	} else if s.BaselineOmitted != "" {
		remarks = append(remarks, "original: "+s.baselineText())
	}
	if remarks == nil {
		return figure(s.FPS)
	}
	return figure(s.FPS) + " (" + strings.Join(remarks, "; ") + ")"
}

// FrameTimes shows the time of each frame and of its parts, with one scene above another.
func (r *Report) FrameTimes() chart.Chart {
	whole := graph.Part{Name: "whole frame", Of: func(f Frame) time.Duration { return f.Total }}
	var plots []chart.Plot
	for _, s := range r.Scenes {
		plot := chart.Curves{Title: s.Name + ", at " + figure(s.FPS) + " fps", XLabel: "Frame", YLabel: "Milliseconds"}
		peak := 4 * 1000 / s.FPS // one slow frame must not flatten the others
		for p, part := range append([]graph.Part{whole}, graph.Parts...) {
			curve := chart.Series{Name: part.Name, Color: p - 1} // the whole is grey, and its parts are drawn over it
			for i, f := range s.Times {
				curve.Add(float64(i)/float64(len(s.Times)), float64(i+1), min(milliseconds(part.Of(f)), peak))
			}
			plot.Series = append(plot.Series, curve)
		}
		plots = append(plots, plot)
	}
	title := "Frame times of " + r.subject() + ", on " + r.Environment.CPU
	const method = "Stepping overlaps the other parts. Peaks are cut off at four times the mean."
	return chart.Chart{Title: title, Notes: r.notes(method), Plots: plots}
}
