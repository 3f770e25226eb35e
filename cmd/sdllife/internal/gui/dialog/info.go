package dialog

import (
	"context"
	"fmt"
	"strings"
	"time"

	"github.com/sdllife/sdllife/cmd/sdllife/internal/gui/panel"
	"github.com/sdllife/sdllife/cmd/sdllife/internal/gui/tab"
	"github.com/sdllife/sdllife/cmd/sdllife/internal/words"
	"github.com/sdllife/sdllife/cmd/sdllife/internal/workspace"
	"github.com/sdllife/sdllife/cmd/sdllife/internal/workspace/runner"
	"github.com/sdllife/sdllife/pkg/census"
	"github.com/sdllife/sdllife/pkg/grid"
	"github.com/sdllife/sdllife/pkg/pattern"
)

// ToggleInfo shows a pattern's text, and identifies it or the selection in the background.
func ToggleInfo(o *panel.Overlay, t *tab.Tab, r *runner.Runner) {
	if panel.CloseIf[*panel.Info](o) {
		return
	}
	subject := "The pattern"
	if t.Selection != nil {
		subject = "The selection"
	}
	info := panel.NewInfo(o, panel.Facts{
		Title:    t.Name(),
		Author:   t.Caption.Author,
		Rule:     t.Rule.String(),
		Comments: t.Caption.Comments,
		Subject:  subject,
		Findings: "Identifying…",
	}, panel.Action{Label: "Edit the name and comments", Press: func() { Caption(o, t) }})
	o.Show(info)

	ctx, cancel := context.WithCancel(context.Background())
	o.OnClose(cancel)
	copyText := func(text string) { tab.Ask(t, workspace.CopyText, text, func(none) { o.Say("Copied") }) }
	tab.Ask(t, workspace.CopyCells, t.Selection, func(u *grid.Universe) {
		job := identification{info, subject + extentOf(u), r, copyText}
		info.SetFindings(job.subject, "Identifying…")
		r.Go(func() func() { return job.run(ctx, u) })
	})
}

func extentOf(u *grid.Universe) string {
	bounds, alive := u.Bounds()
	if !alive {
		return ""
	}
	cells := words.Cells(u.Population())
	return fmt.Sprintf(" at generation %s: %s in %s", words.Brief(u.Generation()), cells, words.Size(bounds))
}

// An identification fills in the findings of an Info.
type identification struct {
	info     *panel.Info
	subject  string
	runner   *runner.Runner
	copyText func(string)
}

// run works in the background, and tells the panel how far it has come. It returns what shows the result there.
func (job identification) run(ctx context.Context, u *grid.Universe) (show func()) {
	info, subject := job.info, job.subject
	if u.Population().Sign() == 0 {
		return func() { info.SetFindings(subject, "It is empty") }
	}
	const refresh = 200 * time.Millisecond
	shownAt := time.Now()
	report := func(generations int64) {
		if time.Since(shownAt) > refresh {
			shownAt = time.Now()
			job.runner.Post(func() {
				info.SetFindings(subject, "Identifying… "+words.Counted(generations, "generation")+" so far")
			})
		}
	}
	id, err := census.Identify(ctx, u, census.Options{Progress: report, Name: pattern.Name})
	if err != nil {
		return func() { info.SetFindings(subject, words.Sentence(err)) }
	}
	var actions []panel.Action
	if id.Apgcode != "" {
		actions = append(actions, panel.Action{Label: "Copy the apgcode", Press: func() { job.copyText(id.Apgcode) }})
	}
	findings := strings.Join(words.Identity(id, u.Generation(), u.Rule()), "\n")
	return func() {
		info.SetFindings(subject, findings, actions...)
		if stats := id.Statistics; stats != nil && stats.Rotor != nil {
			info.SetRotor(stats.Rotor, stats.Stator)
		}
	}
}
