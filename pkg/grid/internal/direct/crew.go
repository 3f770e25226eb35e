package direct

import (
	"runtime"
	"sync/atomic"
	"time"
)

// A job is work in numbered parts, which may run in any order and at once.
type job interface{ do(thread, part int) }

// A crew shares jobs among goroutines. A generation can take less time than
// waking a thread does, so helpers spin for a moment between jobs. Then they
// end, which is why a crew needs no closing.
type crew struct {
	helpers    []helper
	job        job
	parts      int
	unclaimed  atomic.Int32
	unfinished atomic.Int32
}

type helper struct {
	running atomic.Bool
	start   func() // made once, so that starting a helper allocates nothing
}

const linger = 60 * time.Microsecond

func (c *crew) init(threads int) {
	c.helpers = make([]helper, threads-1)
	for i := range c.helpers {
		c.helpers[i].start = func() {
			for idle := time.Now(); time.Since(idle) < linger; runtime.Gosched() {
				if c.work(i + 1) {
					idle = time.Now()
				}
			}
			c.helpers[i].running.Store(false)
		}
	}
}

// run returns when all parts are done. The caller works too, so a helper that
// is late costs nothing.
func (c *crew) run(j job, parts int) {
	c.job, c.parts = j, parts
	c.unfinished.Store(int32(parts))
	c.unclaimed.Store(int32(parts))
	for i := range min(len(c.helpers), parts-1) {
		if h := &c.helpers[i]; h.running.CompareAndSwap(false, true) {
			go h.start()
		}
	}
	c.work(0)
	for c.unfinished.Load() > 0 {
		runtime.Gosched()
	}
}

func (c *crew) work(thread int) (worked bool) {
	for c.unclaimed.Load() > 0 {
		if left := int(c.unclaimed.Add(-1)); left >= 0 {
			c.job.do(thread, c.parts-1-left)
			c.unfinished.Add(-1)
			worked = true
		}
	}
	return worked
}
