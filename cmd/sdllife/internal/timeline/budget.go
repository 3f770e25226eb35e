package timeline

import "slices"

// mostCheckpoints bounds one era's, so that small patterns stay flat in memory too.
const mostCheckpoints = 200

// eras returns every era that can still be reached.
func (t *Timeline) eras() (all []*era) {
	seen := map[*era]bool{nil: true}
	for _, m := range slices.Concat(t.undo, t.redo, []moment{{tip: t.tip}, {tip: t.origin}}) {
		for e := m.tip; !seen[e]; e = e.parent {
			seen[e] = true
			all = append(all, e)
		}
	}
	return all
}

// Memory returns the bytes that the history holds.
func (t *Timeline) Memory() (bytes int64) {
	for _, e := range t.eras() {
		for _, c := range e.checkpoints {
			bytes += c.bytes
		}
	}
	return bytes
}

// trim keeps the history within its budget. Checkpoints go first, which only
// makes going back slower, then the oldest steps to undo, and then the oldest
// eras. The start and the present era are kept whatever their size.
func (t *Timeline) trim() {
	if len(t.current.checkpoints) > mostCheckpoints {
		t.current.thin()
	}
	for t.Memory() > t.budget {
		fullest := slices.MaxFunc(t.eras(), func(a, b *era) int { return len(a.checkpoints) - len(b.checkpoints) })
		switch {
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

// thin drops every other checkpoint. Old ones have been thinned more often, so
// the recent past stays the quickest to reach.
func (e *era) thin() {
	all, kept := e.checkpoints, 1
	for i := 2; i < len(all); i += 2 {
		all[kept] = all[i]
		kept++
	}
	clear(all[kept:])
	e.checkpoints = all[:kept]
}

func (e *era) forgetOlderHalf() {
	var chain []*era
	for ; e != nil; e = e.parent {
		chain = append(chain, e)
	}
	chain[(len(chain)-1)/2].parent = nil
}
