package catalog

import (
	"context"
	"errors"
	"fmt"
	"image"
	"math/big"
	"strings"
	"time"

	"github.com/sdllife/sdllife/cmd/sdllife/internal/export"
	"github.com/sdllife/sdllife/cmd/sdllife/internal/export/finds"
	"github.com/sdllife/sdllife/cmd/sdllife/internal/words"
	"github.com/sdllife/sdllife/cmd/sdllife/internal/workspace/source"
	"github.com/sdllife/sdllife/pkg/census"
	"github.com/sdllife/sdllife/pkg/grid"
	"github.com/sdllife/sdllife/pkg/pattern"
	"github.com/sdllife/sdllife/pkg/render"
)

// A Preview is a picture of an item, and a few words.
type Preview struct {
	Of             Item
	Picture        *render.Canvas // nil if the item cannot be read
	Facts, Summary string
	film           *film // or nil
}

// FrameTime is how long each picture of a moving preview is shown.
const FrameTime = time.Second / 12

// Preview reads the item, if it is not too large, and draws it at a size.
func (it Item) Preview(reader source.Reader, size image.Point, style render.Style) Preview {
	const mostComments = 12
	failure := func(err error) Preview { return Preview{Of: it, Summary: "No preview: " + words.Safe(err.Error())} }
	if finds.IsResultFile(it.Path) {
		findings, err := finds.Read(it.Path, reader.Rules())
		if err != nil {
			return failure(err)
		}
		return Preview{Of: it, Summary: "A search of " + findings.Summary() + ". Open lists them."}
	}
	options := reader.ReadOptions()
	options.Grid = grid.Options{MaxMemory: 64 << 20, Budget: options.Grid.Budget, Threads: 1}
	sc, err := it.Open(options)
	if archive, isArchive := errors.AsType[*pattern.ArchiveError](err); isArchive {
		return Preview{Of: it, Summary: fmt.Sprintf("A folder of %d patterns. Open lists them.", len(archive.Members))}
	}
	if err != nil {
		return failure(err)
	}
	u := sc.Universe
	bounds, _ := u.Bounds()
	cells := words.Cells(u.Population())
	facts := fmt.Sprintf("%s\n%s in %s, %v", it.credit(sc.Author), cells, words.Size(bounds), u.Rule())
	summary := strings.Join(sc.Comments[:min(len(sc.Comments), mostComments)], " ")
	f := newFilm(u, big.NewInt(int64(max(it.Speed*FrameTime.Seconds(), 1))), size, style)
	return Preview{Of: it, Picture: f.draw(u), Facts: strings.TrimSpace(facts), Summary: summary, film: f}
}

// credit returns who found a pattern, and when.
func (it Item) credit(author string) string {
	if it.entry == nil || it.entry.Year == 0 {
		return author
	}
	return strings.TrimPrefix(fmt.Sprintf("%s, %d", author, it.entry.Year), ", ")
}

// Moves reports whether the preview has more pictures.
func (p Preview) Moves() bool { return p.film != nil && p.film.frames > 0 }

// Next returns the preview with its next picture. Only one call may be under way at a time.
func (p Preview) Next() Preview {
	if err := p.film.advance(); err != nil {
		p.film = nil
	} else {
		p.Picture = p.film.draw(p.film.now)
	}
	return p
}

// A film is the start of a pattern's run, through a camera that holds all of its action.
type film struct {
	start, now    *grid.Universe
	step          *big.Int
	frames, shown int
	restarts      bool // at its end, because the pattern is still spreading or moving
	drawer        export.Drawer
}

func newFilm(u *grid.Universe, step *big.Int, size image.Point, style render.Style) *film {
	size = image.Pt(max(size.X, 1), max(size.Y, 1))
	f := &film{start: u, step: step}
	f.drawer.Renderer = render.NewRenderer(u.Rule(), style)
	extent := f.rehearse()
	room := image.Rectangle{Max: size}.Inset(size.Y / 14)
	f.drawer.Camera = render.NewCamera(size).For(u.Rule(), style).Fitted(extent, room, max(size.Y/10, 1))
	return f
}

// rehearse runs as much of the film as takes a moment, and returns where its action is.
func (f *film) rehearse() grid.Rect {
	const mostFrames, framesEachLook, longest = 96, 3, 150 * time.Millisecond
	extent, _ := f.start.Bounds()
	u, err := f.start.Clone()
	ctx, cancel := context.WithTimeout(context.Background(), longest)
	defer cancel()
	grownAt := 0
	stride := new(big.Int).Mul(f.step, big.NewInt(framesEachLook))
	for err == nil && f.frames < mostFrames && u.Advance(ctx, stride) == nil {
		f.frames += framesEachLook
		action, alive := census.Action(u)
		if !alive {
			action, alive = u.Bounds()
		}
		if alive && !extent.Contains(action) {
			extent = extent.Union(action)
			grownAt = f.frames
		}
		err = ctx.Err()
	}
	f.restarts = grownAt > f.frames/2 || f.frames < mostFrames
	return extent
}

func (f *film) advance() (err error) {
	const longest = time.Second
	if f.now == nil || f.restarts && f.shown == f.frames {
		f.shown = 0
		f.now, err = f.start.Clone()
		return err
	}
	f.shown++
	ctx, cancel := context.WithTimeout(context.Background(), longest)
	defer cancel()
	return f.now.Advance(ctx, f.step)
}

func (f *film) draw(u *grid.Universe) *render.Canvas {
	size := f.drawer.Camera.Size()
	return f.drawer.Draw(render.NewCanvas(size.X, size.Y), u)
}
