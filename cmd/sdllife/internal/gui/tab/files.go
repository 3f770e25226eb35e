package tab

import (
	"path/filepath"
	"strings"
	"time"

	"github.com/sdllife/sdllife/cmd/sdllife/internal/workspace/document"
	"github.com/sdllife/sdllife/cmd/sdllife/internal/workspace/store"
)

// KeepEvery is the least time between two writes of the recovery file. It is short because
// the process may end with no warning, as it does when its display is lost.
const KeepEvery = 500 * time.Millisecond

// keepAtIntervals brings the recovery file up to date soon after an edit. A pattern that is slow to
// write is written less often, so that this takes at most a fifth of the simulation's time.
func (t *Tab) keepAtIntervals() {
	l := t.link
	if l.edits == t.keptEdits || t.keeping || t.now.Before(t.nextKeep) {
		return
	}
	t.keptEdits = l.edits
	t.keeping = true
	l.sim.Do(func(d *document.Document) {
		start := time.Now()
		_, err := d.KeepUnsaved()
		took := time.Since(start)
		l.mail.Post(func() {
			t.keeping = false
			t.nextKeep = t.now.Add(max(KeepEvery, 4*took))
			if err != nil && !t.keepFailed { // once is enough, or every stroke would bring the message back
				l.host.Complain(err)
			}
			t.keepFailed = err != nil
		})
	})
}

// PrepareToClose pauses, and puts any unsaved work in its recovery file. If that
// succeeds it calls ready, which is told whether there was any such work.
func (t *Tab) PrepareToClose(ready func(kept bool)) {
	l := t.link
	edits := l.edits
	release := l.mail.Hold()
	t.Playback.Pause()
	t.Do(func(d *document.Document) {
		path, err := d.KeepUnsaved()
		l.mail.Post(func() {
			release()
			switch {
			case err != nil:
				l.host.Complain(err)
			case l.edits != edits && !l.closed: // there is more to keep by now
				t.PrepareToClose(ready)
			default:
				ready(path != "")
			}
		})
	})
}

// SavedPath returns where the document was last saved, or "".
func (t *Tab) SavedPath() string { return t.savedPath }

// Save writes the present generation. That is a job like any other, so saves, edits and recovery
// files stay in order. Any file there that the document did not write is first copied to the earlier drawings.
// If onConflict is not nil, such a file is left as it is, and onConflict is called.
func (t *Tab) Save(path string, onSaved, onConflict func()) {
	t.link.edits++ // it changes what is unsaved
	t.link.askAndHold(func(d *document.Document) (func(), error) {
		if onConflict != nil && store.StampOf(path).Exists() && !d.Wrote(path) {
			return onConflict, nil
		}
		if _, err := d.KeepReplaced(path); err != nil {
			return nil, err
		}
		warning, err := d.Save(path)
		return func() {
			t.savedPath = path
			t.Scene.Title = filepath.Base(path)
			t.link.host.Say(strings.TrimSpace("Saved " + path + "\n" + warning))
			onSaved()
		}, err
	})
}

// ForgetSave is for when another tab has been saved to a path. If this tab's file was there, its edits are unsaved again.
func (t *Tab) ForgetSave(path string) {
	if !store.StampOf(t.savedPath).Is(store.StampOf(path)) {
		return
	}
	t.link.change(func(d *document.Document) error {
		d.ForgetSave()
		return nil
	})
}
