package explorer

import (
	"context"
	"fmt"
	"strings"
	"time"

	"github.com/sdllife/sdllife/cmd/sdllife/internal/panel"
	"github.com/sdllife/sdllife/cmd/sdllife/internal/session"
	"github.com/sdllife/sdllife/cmd/sdllife/internal/words"
	"github.com/sdllife/sdllife/pkg/census"
	"github.com/sdllife/sdllife/pkg/grid"
	"github.com/sdllife/sdllife/pkg/pattern"
)

// toggleInfo shows the pattern's text, and identifies it or the selection in the background.
func (e *Explorer) toggleInfo() {
	if _, open := e.dialog.(*panel.Info); open {
		e.closeDialog()
		return
	}
	subject := "The pattern"
	if e.tab.Editor.Selection() != nil {
		subject = "The selection"
	}
	caption := e.tab.Frame().Caption
	info := panel.NewInfo(panelHost{e}, panel.Facts{
		Title:    e.tab.Name(),
		Author:   caption.Author,
		Rule:     e.tab.Rule().String(),
		Comments: caption.Comments,
		Subject:  subject,
		Findings: "Identifying…",
	}, panel.Action{Label: "Edit the name and comments", Press: e.askCaption})
	e.show(info)
	ctx, cancel := context.WithCancel(context.Background())
	e.onClose = cancel
	e.tab.Editor.WithCopy(e.tab.Editor.Selection(), func(u *grid.Universe) {
		subject += extentOf(u)
		info.SetFindings(subject, "Identifying…")
		e.mail.Go(func() func() { return e.identify(ctx, u, info, subject) })
	})
}

func extentOf(u *grid.Universe) string {
	bounds, alive := u.Bounds()
	if !alive {
		return ""
	}
	return fmt.Sprintf(" at generation %s: %s in %s", words.Brief(u.Generation()), words.Cells(u.Population()), words.Size(bounds))
}

// identify runs in the background, and tells the panel how far it has come. It returns what shows the result there.
func (e *Explorer) identify(ctx context.Context, u *grid.Universe, info *panel.Info, subject string) (show func()) {
	if u.Population().Sign() == 0 {
		return func() { info.SetFindings(subject, "It is empty") }
	}
	const refresh = 200 * time.Millisecond
	shownAt := time.Now()
	report := func(generations int64) {
		if time.Since(shownAt) > refresh {
			shownAt = time.Now()
			e.mail.Post(func() {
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
		actions = append(actions, panel.Action{Label: "Copy the apgcode", Press: func() { e.setClipboard(id.Apgcode) }})
	}
	findings := strings.Join(words.Identity(id, u.Generation(), u.Rule()), "\n")
	return func() {
		info.SetFindings(subject, findings, actions...)
		if stats := id.Statistics; stats != nil && stats.Rotor != nil {
			info.SetRotor(stats.Rotor, stats.Stator)
		}
	}
}

func (e *Explorer) askCaption() {
	editor := e.tab.Editor
	caption := e.tab.Frame().Caption
	e.show(panel.NewCaptionEditor(panelHost{e}, caption.Name, caption.Author, caption.Comments, func(name, author string, comments []string) {
		editor.SetCaption(session.Caption{Name: name, Author: author, Comments: comments})
	}))
}
