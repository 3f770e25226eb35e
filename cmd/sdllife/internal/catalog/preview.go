package catalog

import (
	"errors"
	"fmt"
	"image"
	"strings"

	"github.com/sdllife/sdllife/cmd/sdllife/internal/words"
	"github.com/sdllife/sdllife/pkg/grid"
	"github.com/sdllife/sdllife/pkg/pattern"
	"github.com/sdllife/sdllife/pkg/render"
)

// A Preview is a picture of an item, and a few words.
type Preview struct {
	Of             Item
	Picture        *render.Canvas // nil if the item cannot be read
	Facts, Summary string
}

// Preview reads the item, if it is not too large, and draws it at a size.
func (it Item) Preview(size image.Point, style render.Style, options pattern.ReadOptions) Preview {
	const mostComments = 12
	options.Grid = grid.Options{MaxMemory: 64 << 20, Budget: options.Grid.Budget, Threads: 1}
	p, err := it.Read(options)
	if archive := (*pattern.ArchiveError)(nil); errors.As(err, &archive) {
		return Preview{Of: it, Summary: fmt.Sprintf("A folder of %d patterns. Open lists them.", len(archive.Members))}
	}
	if err != nil {
		return Preview{Of: it, Summary: "No preview: " + words.Safe(err.Error())}
	}
	u := p.Universe
	bounds, _ := u.Bounds()
	canvas := render.NewCanvas(max(size.X, 1), max(size.Y, 1))
	camera := render.NewCamera(size).For(u.Rule(), style).Fitted(bounds, canvas.Bounds().Inset(size.Y/14), max(size.Y/10, 1))
	var snapshot grid.Snapshot
	u.Snapshot(&snapshot, camera.View())
	render.NewRenderer(u.Rule(), style).Draw(canvas, &snapshot, camera)
	facts := fmt.Sprintf("%s\n%s cells in %s, %v", it.credit(p), words.Brief(u.Population()), words.Size(bounds), u.Rule())
	summary := strings.Join(p.Comments[:min(len(p.Comments), mostComments)], " ")
	return Preview{Of: it, Picture: canvas, Facts: strings.TrimSpace(facts), Summary: summary}
}

// credit returns who found a pattern, and when.
func (it Item) credit(p *pattern.Pattern) string {
	if it.entry == nil || it.entry.Year == 0 {
		return p.Author
	}
	return strings.TrimPrefix(fmt.Sprintf("%s, %d", p.Author, it.entry.Year), ", ")
}
