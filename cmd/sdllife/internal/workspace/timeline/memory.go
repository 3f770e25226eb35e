package timeline

import (
	"slices"

	"github.com/sdllife/sdllife/cmd/sdllife/internal/workspace/edit"
)

const (
	// The rough bytes that a copy takes besides its cells, that an edit takes, and that a step to undo takes.
	copyOverhead, editOverhead, momentOverhead = 8 << 10, 512, 256

	// mostCheckpoints bounds those of one segment, so that the history of a small pattern stays small too.
	mostCheckpoints = 200
	// The open edits of a group get a checkpoint once they take one part in openShare of the limit.
	openShare = 8
	// Counting the memory takes time, so steps that change no cells are counted only now and then.
	stepsBetweenTrims = 64
)

func bytesOf(change edit.Edit) int64 { return editOverhead + edit.Memory(change) }

// moments returns every moment that can still be returned to.
func (t *Timeline) moments() []moment {
	all := slices.Concat(t.undo, t.redo)
	if t.retraction != nil {
		all = append(all, t.retraction.redo...)
	}
	return all
}

// segments returns every segment that can still be reached.
func (t *Timeline) segments() (all []*segment) {
	seen := map[*segment]bool{nil: true}
	add := func(s *segment) {
		for ; !seen[s]; s = s.parent {
			seen[s] = true
			all = append(all, s)
		}
	}
	for _, m := range append(t.moments(), moment{tip: t.tip, origin: t.origin}) {
		add(m.tip)
		add(m.origin)
	}
	return all
}

// Memory returns the bytes that the history holds.
func (t *Timeline) Memory() (bytes int64) {
	bytes = t.openBytes
	for _, m := range t.moments() {
		bytes += momentOverhead + m.attached.Bytes
	}
	seen := map[*checkpoint]bool{nil: true}
	count := func(c *checkpoint) {
		for ; !seen[c]; c = c.base {
			seen[c] = true
			bytes += c.bytes
		}
	}
	count(t.base)
	for _, s := range t.segments() {
		for _, c := range s.checkpoints {
			count(c)
		}
	}
	return bytes
}

// SetLimit changes the bytes that the history may hold.
func (t *Timeline) SetLimit(bytes int64) {
	t.limit = bytes
	t.trim()
}

// trim brings the history within its limit. Checkpoints go first, which only makes
// going back slower. Then go the oldest steps to undo, and then the oldest segments.
// The start and the present segment are kept whatever their size.
func (t *Timeline) trim() {
	if !t.HasHistory() {
		return
	}
	if len(t.current.checkpoints) > mostCheckpoints {
		t.current.thin()
	}
	for t.Memory() > t.limit {
		fullest := slices.MaxFunc(t.segments(), byCheckpoints)
		switch {
		case t.retraction != nil && t.retraction.redo != nil:
			t.retraction.redo = nil
		case len(fullest.checkpoints) > 1:
			fullest.thin()
		case len(t.undo) > 1:
			t.undo = slices.Delete(t.undo, 0, len(t.undo)/4+1)
		case t.current.parent != nil:
			t.current.forgetOlderHalf()
		default:
			return
		}
	}
}

// makeRoom drops checkpoints, for a run that needs their memory. It reports whether that freed any.
func (t *Timeline) makeRoom() bool {
	before := t.Memory()
	for _, s := range t.segments() {
		s.checkpoints = []*checkpoint{s.checkpoints[0]}
	}
	return t.Memory() < before
}

func byCheckpoints(a, b *segment) int { return len(a.checkpoints) - len(b.checkpoints) }
