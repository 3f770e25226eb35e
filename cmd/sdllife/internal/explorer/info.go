package explorer

import (
	"cmp"
	"context"
	"fmt"
	"strings"

	"github.com/sdllife/sdllife/cmd/sdllife/internal/panel"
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
	sc := &e.tab.Scene
	info := panel.NewInfo(panelHost{e}, panel.Facts{
		Title:    cmp.Or(sc.Name, sc.Title),
		Author:   sc.Author,
		Rule:     e.tab.Frame().Rule.String(),
		Comments: sc.Comments,
		Subject:  subject,
		Findings: "Identifying…",
	})
	e.show(info)
	ctx, cancel := context.WithCancel(context.Background())
	e.onClose = cancel
	e.tab.Editor.WithCopy(func(u *grid.Universe) {
		e.mail.Go(func() func() {
			extent, findings := identify(ctx, u)
			return func() { info.SetFindings(subject+extent, findings) }
		})
	})
}

func identify(ctx context.Context, u *grid.Universe) (extent, findings string) {
	bounds, alive := u.Bounds()
	if !alive {
		return "", "It is empty"
	}
	extent = fmt.Sprintf(" at generation %s: %s cells in %s", words.Brief(u.Generation()), words.Brief(u.Population()), words.Size(bounds))
	id, err := pattern.Identify(ctx, u, 0)
	if err != nil {
		return extent, words.Sentence(err)
	}
	return extent, strings.Join(words.Identity(id, u.Generation(), u.Rule()), "\n")
}
