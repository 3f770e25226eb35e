package gui

import (
	"fmt"
	"slices"

	"github.com/sdllife/sdllife/cmd/sdllife/internal/gui/lifeviewer"
	"github.com/sdllife/sdllife/cmd/sdllife/internal/gui/panel"
	"github.com/sdllife/sdllife/cmd/sdllife/internal/gui/tab"
	"github.com/sdllife/sdllife/cmd/sdllife/internal/workspace/document"
	"github.com/sdllife/sdllife/cmd/sdllife/internal/workspace/source"
	"github.com/sdllife/sdllife/pkg/grid"
	"github.com/sdllife/sdllife/pkg/pattern"
)

const mostTabs = 20

// newTab returns a paused tab for a scene.
func (e *Explorer) newTab(sc *source.Scene, script lifeviewer.Script, speed float64, view source.View) *tab.Tab {
	s := e.options.Settings
	t := tab.New(sc, tab.Options{
		Host:     e,
		Mail:     e.mail,
		Document: document.Options{History: s.HistoryLimit(), Recovery: e.options.Recovery},
		Size:     e.size,
		Stage:    e.stage(),
		Framing:  source.Framing{Board: sc.Board, Stretch: s.Stretch, BoardOnly: e.options.BoardOnly, Fill: e.isExploring()}.For(view),
		View:     view.Mode,
		Style:    e.Style(),
		Pace:     e.paceOf(script, speed),
		Follow:   e.isExploring(),
		Script:   script,
		Density:  e.options.Window.Scale(),
		Now:      e.now,
	})
	t.Playback.SetPausesWhenSettled(s.UntilSettled)
	return t
}

// openFirstTab shows the scene of the command line. That runs at once, unless there is nothing in it to run.
func (e *Explorer) openFirstTab(sc *source.Scene) {
	s := e.options.Settings
	script := e.scriptOf(sc)
	runs := s.IsScripted() || sc.Universe.Population().Sign() > 0
	if script.AutoStart != nil {
		runs = *script.AutoStart
	}
	if s.Paused || s.Gave("paused") {
		runs = !s.Paused
	}
	speed := 0.0
	if s.Gave("speed") || s.Speed != s.UsualSpeed {
		speed = s.Speed
	}
	e.tab = e.newTab(sc, script, speed, s.View)
	e.tabs = []*tab.Tab{e.tab}
	e.showTitle()
	e.Say(script.Warnings...)
	if s.Generations != nil {
		e.tab.Playback.OpenAt(s.Generations)
	}
	if runs {
		e.tab.Playback.Start()
	}
}

// An opening is a scene that is about to be shown in the window.
type opening struct {
	*source.Scene
	speed float64 // at which it runs at once, or 0
}

// insertTab shows a scene in a tab at some place in the strip. It is paused, unless it or its script asks to run.
func (e *Explorer) insertTab(place int, o opening, notes ...string) {
	script := e.scriptOf(o.Scene)
	t := e.newTab(o.Scene, script, o.speed, source.View{})
	if asks := o.speed != 0 || script.AutoStart != nil && *script.AutoStart; asks && !e.options.Settings.Paused {
		t.Playback.Start()
	}
	e.tabs = slices.Insert(e.tabs, place, t)
	e.bringToFront(t)
	e.shareHistory()
	e.Say(slices.Concat(o.Warnings, script.Warnings, notes)...)
}

// addTab shows a scene in a new tab, after the others.
func (e *Explorer) addTab(o opening) {
	if len(e.tabs) == mostTabs {
		e.Complain(fmt.Errorf("there can be at most %d tabs: close one first", mostTabs))
		return
	}
	e.insertTab(len(e.tabs), o)
}

// replace shows a scene in place of the tab in front, once any unsaved work in that is safe.
func (e *Explorer) replace(o opening) {
	old := e.tab
	old.PrepareToClose(func(kept bool) {
		if !slices.Contains(e.tabs, old) { // another scene was opened meanwhile
			e.replace(o)
			return
		}
		e.insertTab(e.removeTab(old), o, keptNote(kept)...)
	})
}

// closeTab closes a tab, once any unsaved work in it is safe. The last one leaves an empty universe.
func (e *Explorer) closeTab(t *tab.Tab) {
	t.PrepareToClose(func(kept bool) {
		switch {
		case !slices.Contains(e.tabs, t):
		case len(e.tabs) == 1:
			e.withEmpty(func(o opening) { e.insertTab(e.removeTab(t), o, keptNote(kept)...) })
		default:
			place := e.removeTab(t)
			front := e.tab
			if front == t {
				front = e.tabs[min(place, len(e.tabs)-1)]
			}
			e.bringToFront(front)
			e.shareHistory()
			e.Say(keptNote(kept)...)
		}
	})
}

// keptNote says where unsaved work has gone, if there was any.
func keptNote(kept bool) []string {
	if kept {
		return []string{panel.KeyText("Your unsaved work is kept: Ctrl+O lists it")}
	}
	return nil
}

// removeTab returns the place that the tab had. If it was in front, the caller must bring another there.
func (e *Explorer) removeTab(t *tab.Tab) (place int) {
	e.keepRuleFile(t)
	t.Close()
	if e.ghost == t {
		e.ghost = nil
	}
	place = slices.Index(e.tabs, t)
	e.tabs = slices.Delete(e.tabs, place, place+1)
	return place
}

// bringToFront shows a tab. If that was the ghost, the two change places.
func (e *Explorer) bringToFront(t *tab.Tab) {
	old := e.tab
	isOpen := slices.Contains(e.tabs, old)
	if old != t {
		e.closeDialog() // which was about the other, as any message was
		e.Say()
		if isOpen {
			old.SetInFront(false)
		}
	}
	if e.ghost == t {
		e.ghost = nil
		if isOpen {
			e.ghost = old
		}
	}
	e.tab = t
	t.SetInFront(true)
	t.SetStyle(e.Style())
	t.Viewport.Resize(e.size, e.stage())
	t.Mouse.Move(old.Mouse.Pointer())
	e.showTitle()
}

// shareHistory divides the memory for undoing among the tabs.
func (e *Explorer) shareHistory() {
	for _, t := range e.tabs {
		t.SetHistoryLimit(e.options.Settings.HistoryLimit() / int64(len(e.tabs)))
	}
}

// updateTabsBehind updates those that are not in front.
func (e *Explorer) updateTabsBehind() {
	for _, t := range e.tabs {
		var over *tab.Tab
		if t == e.ghost {
			over = e.tab
		}
		if t != e.tab && t.UpdateBehind(e.now, over) {
			e.dirty = true
		}
	}
}

// switchTab goes some places to the right, in a circle.
func (e *Explorer) switchTab(by int) {
	if len(e.tabs) == 1 {
		e.Say(panel.KeyText("This is the only tab: Ctrl+T opens another"))
		return
	}
	e.bringToFront(e.tabs[(slices.Index(e.tabs, e.tab)+by+len(e.tabs))%len(e.tabs)])
}

// withEmpty hands over a new pattern, with the rule and the board of the one in front.
func (e *Explorer) withEmpty(use func(opening)) {
	u, err := grid.New(e.tab.Rule(), e.options.Settings.Grid)
	if err != nil {
		e.Complain(err)
		return
	}
	sc := source.New(&pattern.Pattern{Universe: u}, e.unusedTitle(), "")
	sc.IsNew = true
	if sc.Board.IsZero() && !e.isExploring() {
		sc.Board = e.tab.Scene.Board
	}
	use(opening{Scene: sc})
}

// unusedTitle returns "untitled", with a number if a tab has that name already.
func (e *Explorer) unusedTitle() string {
	title := "untitled"
	for number := 2; slices.ContainsFunc(e.tabs, func(t *tab.Tab) bool { return t.Name() == title }); number++ {
		title = fmt.Sprint("untitled ", number)
	}
	return title
}

func (e *Explorer) strip() panel.Strip {
	strip := panel.Strip{NewTab: func() { e.withEmpty(e.addTab) }, Place: e.place()}
	for _, t := range e.tabs {
		strip.Tabs = append(strip.Tabs, panel.TabLabel{
			Name:    t.Name(),
			InFront: t == e.tab,
			Ghost:   t == e.ghost,
			Unsaved: t.Frame() != nil && t.Frame().Unsaved,
			Choose:  func() { e.bringToFront(t) },
			Close:   func() { e.closeTab(t) },
		})
	}
	return strip
}
