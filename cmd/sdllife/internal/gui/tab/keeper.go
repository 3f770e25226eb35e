package tab

import (
	"errors"
	"time"

	"github.com/sdllife/sdllife/cmd/sdllife/internal/workspace"
	"github.com/sdllife/sdllife/cmd/sdllife/internal/workspace/runner"
)

// KeepEvery is the least time between two writes of the recovery file. It is short because
// the process may end with no warning, as it does when its display is lost.
const KeepEvery = 500 * time.Millisecond

// A keeper knows when a tab's recovery file is to be written again.
type keeper struct {
	changes int       // the document's, when the file was last written
	next    time.Time // the earliest time to do that again
	writing bool
	failed  bool // the last time
}

// keepAtIntervals brings the recovery file up to date soon after an edit. A pattern that is slow to
// write is written less often, so that this takes at most a fifth of the time.
func (t *Tab) keepAtIntervals() {
	k := &t.keeper
	if t.Changes == k.changes || k.writing || t.set.now.Before(k.next) {
		return
	}
	if t.set.runner.Behind() { // the wait for a slow operation must not be taken for a slow write
		return
	}
	k.changes = t.Changes
	k.writing = true
	start := time.Now()
	runner.CallInBackground(t.feed, workspace.KeepUnsaved, workspace.None{}, func(_ string, err error) {
		hasFailed := err != nil && !errors.Is(err, workspace.ErrClosed)
		if hasFailed && !k.failed { // once is enough, or every stroke would bring the message back
			t.set.host.Complain(err)
		}
		k.failed = hasFailed
		k.writing = false
		k.next = t.set.now.Add(max(KeepEvery, 4*time.Since(start)))
	})
}
