package explorer

import (
	"context"
	"fmt"
	"strings"

	"github.com/sdllife/sdllife/cmd/sdllife/internal/panel"
	"github.com/sdllife/sdllife/cmd/sdllife/internal/session"
	"github.com/sdllife/sdllife/cmd/sdllife/internal/words"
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
		e.mail.Go(func() func() {
			extent, findings, apgcode := identify(ctx, u)
			var actions []panel.Action
			if apgcode != "" {
				actions = append(actions, panel.Action{Label: "Copy the apgcode", Press: func() { e.setClipboard(apgcode) }})
			}
			return func() { info.SetFindings(subject+extent, findings, actions...) }
		})
	})
}

func identify(ctx context.Context, u *grid.Universe) (extent, findings, apgcode string) {
	bounds, alive := u.Bounds()
	if !alive {
		return "", "It is empty", ""
	}
	extent = fmt.Sprintf(" at generation %s: %s in %s", words.Brief(u.Generation()), words.Cells(u.Population()), words.Size(bounds))
	id, err := pattern.Identify(ctx, u, 0)
	if err != nil {
		return extent, words.Sentence(err), ""
	}
	return extent, strings.Join(words.Identity(id, u.Generation(), u.Rule()), "\n"), id.Apgcode
}

func (e *Explorer) askCaption() {
	editor := e.tab.Editor
	caption := e.tab.Frame().Caption
	e.show(panel.NewCaptionEditor(panelHost{e}, caption.Name, caption.Author, caption.Comments, func(name, author string, comments []string) {
		editor.SetCaption(session.Caption{Name: name, Author: author, Comments: comments})
	}))
}
