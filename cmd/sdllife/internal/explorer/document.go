package explorer

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"time"

	"github.com/sdllife/sdllife/cmd/sdllife/internal/recovery"
	"github.com/sdllife/sdllife/cmd/sdllife/internal/save"
	"github.com/sdllife/sdllife/cmd/sdllife/internal/scene"
	"github.com/sdllife/sdllife/cmd/sdllife/internal/sim"
	"github.com/sdllife/sdllife/cmd/sdllife/internal/timeline"
	"github.com/sdllife/sdllife/pkg/grid"
	"github.com/sdllife/sdllife/pkg/pattern"
)

var noContext = context.Background()

// A document is the pattern that is open, and how much of it is safe on disk.
type document struct {
	scene *scene.Scene // its universe belongs to sim
	sim   *sim.Sim
	path  string // where Ctrl+S writes without asking, once it has been chosen

	slot        recovery.Slot
	edits       int
	saved, kept int // edits, when it was last saved, and last put in slot
	lastKept    time.Time
}

const keepEvery = 20 * time.Second

func (d *document) unsaved() bool { return d.edits != d.saved }

// text returns the pattern's name, author and comments, without its cells.
func (d *document) text() pattern.Pattern {
	return pattern.Pattern{Name: d.scene.Name, Author: d.scene.Author, Comments: d.scene.Comments}
}

// begin makes a scene the open document.
func (e *Explorer) begin(sc *scene.Scene) {
	e.document = &document{scene: sc, slot: e.recovery.NewSlot(e.now), lastKept: e.now}
	e.frame, e.renderer, e.busy, e.drag, e.selection, e.floating = nil, nil, true, nil, nil, nil
	e.running, e.opening, e.following, e.graph = false, false, false, graph{shown: e.graph.shown}
	e.homeCells, _ = sc.Universe.Bounds()
	e.goHome()
	e.looked = e.camera
	e.sim = sim.Start(timeline.New(sc.Universe, e.settings.History), e.camera.View(), e.mail.notify, func(err error) {
		e.mail.post(func() {
			e.running = false
			e.complain(err)
		})
	})
	e.showTitle()
}

func (e *Explorer) showTitle() { e.desktop.SetTitle(e.scene.Title + " – sdllife") }

func (d *document) keepLastEdit(t *timeline.Timeline, p pattern.Pattern) (path string, err error) {
	p.Universe, err = t.LastEdit()
	if err == nil {
		path, err = d.slot.Keep(&p)
	}
	if err != nil {
		return "", fmt.Errorf("unsaved work cannot be kept for recovery: %w", err)
	}
	return path, nil
}

func (e *Explorer) keepAtIntervals() {
	d := e.document
	if !d.unsaved() || d.edits == d.kept || e.now.Sub(d.lastKept) < keepEvery {
		return
	}
	d.kept, d.lastKept = d.edits, e.now
	text := d.text()
	e.do(func(t *timeline.Timeline) error {
		_, err := d.keepLastEdit(t, text)
		return err
	})
}

// replace opens another scene, once any unsaved work in this one is safe.
func (e *Explorer) replace(sc *scene.Scene) {
	d, text, unsaved, edits := e.document, e.text(), e.unsaved(), e.edits
	e.pause()
	e.do(func(t *timeline.Timeline) (err error) {
		notes := sc.Warnings
		if unsaved {
			if _, err := d.keepLastEdit(t, text); err != nil {
				return err
			}
			notes = append(notes, "Your unsaved work is kept: Ctrl+O lists it")
		}
		e.mail.post(func() {
			if e.document != d || d.edits != edits { // something came in between
				e.replace(sc)
				return
			}
			e.closeOverlay()
			d.sim.Stop()
			e.begin(sc)
			e.Say(notes...)
		})
		return nil
	})
	e.hold()
}

// open reads a pattern in the background, and then replaces this one.
func (e *Explorer) open(title, path string, read func(pattern.ReadOptions) (*pattern.Pattern, error)) {
	options := pattern.ReadOptions{Grid: e.settings.Grid}
	e.hold()
	e.background(func() (func(), error) {
		p, err := read(options)
		if err != nil {
			return nil, fmt.Errorf("%s: %w", title, err)
		}
		board := p.Universe.Rule().Board()
		return func() {
			e.replace(&scene.Scene{Pattern: p, Title: title, Path: path, Width: board.Width, Height: board.Height})
		}, nil
	})
}

func (e *Explorer) openFile(path string) {
	e.closeOverlay()
	e.open(filepath.Base(path), path, func(o pattern.ReadOptions) (*pattern.Pattern, error) { return scene.ReadFile(path, o) })
}

func (e *Explorer) startAfresh() {
	u, err := grid.New(e.frame.Rule, e.settings.Grid)
	if err != nil {
		e.complain(err)
		return
	}
	sc := &scene.Scene{Pattern: &pattern.Pattern{Universe: u}, Title: "untitled", Width: e.scene.Width, Height: e.scene.Height}
	if board := u.Rule().Board(); board.Width+board.Height > 0 {
		sc.Width, sc.Height = board.Width, board.Height
	}
	e.replace(sc)
}

func (e *Explorer) save(rename bool) {
	if e.path != "" && !rename {
		e.saveTo(e.path)
		return
	}
	name := e.path
	if name == "" {
		name = e.suggestedName()
	}
	folder, _ := os.Getwd()
	e.closeOverlay()
	e.show(newPrompt("Save as", name, "As .rle, .mc, .cells or .lif, from "+folder, "Save", e.saveAs))
}

func (e *Explorer) suggestedName() string {
	if _, writable := save.FormatOf(e.scene.Path); writable && filepath.Dir(e.scene.Path) != string(e.recovery) {
		return e.scene.Path
	}
	name := strings.TrimSuffix(e.scene.Title, filepath.Ext(e.scene.Title))
	if e.frame.Population.BitLen() > 26 {
		return name + ".mc"
	}
	return name + ".rle"
}

func expandHome(path string) string {
	if home, err := os.UserHomeDir(); err == nil && strings.HasPrefix(filepath.ToSlash(path), "~/") {
		return filepath.Join(home, path[2:])
	}
	return path
}

func (e *Explorer) saveAs(path string) error {
	path = expandHome(path)
	if path == "" {
		return errors.New("type a name for the file")
	} else if filepath.Ext(path) == "" {
		path += ".rle"
	}
	if _, ok := save.FormatOf(path); !ok {
		return errors.New("the name must end in .rle, .mc, .cells or .lif")
	} else if err := save.Check(path); err != nil {
		return err
	}
	if _, err := os.Stat(path); err == nil && path != e.path {
		e.overlay = newQuestion("Replace "+filepath.Base(path)+"?", "A file of that name is there already", "Replace", func() { e.saveTo(path) })
	} else {
		e.saveTo(path)
	}
	return nil
}

// saveTo writes on the simulation's goroutine, which keeps saves and recovery files in order.
func (e *Explorer) saveTo(path string) {
	d, p, edits := e.document, e.text(), e.edits
	e.do(func(t *timeline.Timeline) error {
		p.Universe = t.Now()
		warning, err := save.Pattern(path, &p)
		if err != nil {
			return err
		}
		d.slot.Discard()
		e.mail.post(func() {
			d.path, d.saved, d.kept, d.scene.Title = path, edits, edits, filepath.Base(path)
			e.showTitle()
			e.Say(strings.TrimSpace("Saved " + path + "\n" + warning))
		})
		return nil
	})
}

func (e *Explorer) screenshot() {
	e.message = message{}
	canvas, stamp := e.Picture(), e.now.Format("2006-01-02-150405.000")
	path := "sdllife-" + strings.ReplaceAll(stamp, ".", "-") + ".png"
	e.background(func() (func(), error) { return func() { e.Say("Saved " + path) }, save.PNG(path, canvas) })
}
