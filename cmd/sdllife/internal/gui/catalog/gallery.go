package catalog

import (
	"image"
	"maps"
	"slices"
	"time"
)

// A Gallery keeps the previews of the items that are in view, and has them made and moved in the background.
// It belongs to one goroutine.
type Gallery struct {
	// Make returns a function that makes a preview, on another goroutine.
	Make func(item Item, size image.Point) func() Preview
	// Go runs some work on another goroutine, and then what that returns on the gallery's own.
	Go func(work func() (then func()))

	items            []Item // in view
	previews         map[Item]Preview
	size             image.Point
	loading, playing bool
	nextFrame        time.Time
}

// Of returns an item's preview, or the zero one if that is yet to come.
func (g *Gallery) Of(item Item) Preview { return g.previews[item] }

// Clear forgets all the previews. Any that are on their way are lost too.
func (g *Gallery) Clear() { g.items, g.previews = nil, map[Item]Preview{} }

// Show says which items are in view. Call it again whenever time has passed.
func (g *Gallery) Show(items []Item, size image.Point, now time.Time) {
	if size != g.size || g.previews == nil {
		g.size = size
		g.Clear()
	}
	maps.DeleteFunc(g.previews, func(item Item, _ Preview) bool { return !slices.Contains(items, item) })
	g.items = items
	g.load()
	if !g.playing && now.After(g.nextFrame) {
		g.nextFrame = now.Add(FrameTime)
		g.play()
	}
}

// load reads one item at a time, so that scrolling past large files does not pile up work.
func (g *Gallery) load() {
	i := slices.IndexFunc(g.items, func(item Item) bool { return g.previews[item].Of != item })
	if i < 0 || g.loading {
		return
	}
	g.loading = true
	previews, work := g.previews, g.Make(g.items[i], g.size)
	g.Go(func() func() {
		preview := work()
		return func() {
			g.loading = false
			previews[preview.Of] = preview
			g.load()
		}
	})
}

// play moves every preview on by a picture.
func (g *Gallery) play() {
	previews := g.previews
	moving := slices.DeleteFunc(slices.Collect(maps.Values(previews)), func(p Preview) bool { return !p.Moves() })
	if len(moving) == 0 {
		return
	}
	g.playing = true
	g.Go(func() func() {
		for i := range moving {
			moving[i] = moving[i].Next()
		}
		return func() {
			g.playing = false
			for _, preview := range moving {
				previews[preview.Of] = preview
			}
		}
	})
}
