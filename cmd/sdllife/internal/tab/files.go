package tab

import (
	"path/filepath"
	"strings"
	"time"

	"github.com/sdllife/sdllife/cmd/sdllife/internal/session"
)

// KeepEvery is how often unsaved work is put in its recovery file.
const KeepEvery = 20 * time.Second

func (t *Tab) keepAtIntervals() {
	if t.link.edits == t.keptEdits || t.now.Sub(t.keptAt) < KeepEvery {
		return
	}
	t.keptEdits = t.link.edits
	t.keptAt = t.now
	t.link.do(func(d *session.Document) error {
		_, err := d.KeepUnsaved()
		return err
	})
}

// PrepareToClose pauses, and puts any unsaved work in its recovery file. If that
// succeeds it calls ready, which is told whether there was any such work.
func (t *Tab) PrepareToClose(ready func(kept bool)) {
	l := t.link
	edits := l.edits
	release := l.mail.Hold()
	t.Playback.Pause()
	t.Do(func(d *session.Document) {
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

// Save writes the present generation. That is a job like any other, so saves, edits
// and recovery files stay in order.
func (t *Tab) Save(path string) {
	t.link.ask(func(d *session.Document) (func(), error) {
		warning, err := d.Save(path)
		return func() {
			t.savedPath = path
			t.Scene.Title = filepath.Base(path)
			t.link.host.Say(strings.TrimSpace("Saved " + path + "\n" + warning))
		}, err
	})
}
