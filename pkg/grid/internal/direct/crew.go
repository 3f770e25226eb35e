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
	members    []member // the first is the caller
	job        job
	unfinished atomic.Int32
}

// A member has its own stretch of the parts, the same from job to job, so that
// their memory stays in its cache. When that is done it helps the others.
type member struct {
	end       int
	unclaimed atomic.Int32
	running   atomic.Bool
	start     func()   // made once, so that starting a helper allocates nothing
	_         [40]byte // keeps two members off one cache line
}

const linger = 100 * time.Microsecond

func (c *crew) init(threads int) {
	c.members = make([]member, threads)
	for i := range c.members {
		c.members[i].start = func() {
			for idle := time.Now(); time.Since(idle) < linger; runtime.Gosched() {
				if c.work(i) {
					idle = time.Now()
				}
			}
			c.members[i].running.Store(false)
		}
	}
}

// run returns when all parts are done. The caller works too, so a helper that
// is late costs nothing.
func (c *crew) run(j job, parts int) {
	c.job = j
	c.unfinished.Store(int32(parts))
	threads := min(len(c.members), parts)
	for i := range threads {
		m := &c.members[i]
		m.end = (i + 1) * parts / threads
		m.unclaimed.Store(int32(m.end - i*parts/threads))
		if i > 0 && m.running.CompareAndSwap(false, true) {
			go m.start()
		}
	}
	c.work(0)
	for c.unfinished.Load() > 0 {
		runtime.Gosched()
	}
}

func (c *crew) work(thread int) (worked bool) {
	for i := range c.members {
		m := &c.members[(thread+i)%len(c.members)]
		for m.unclaimed.Load() > 0 {
			if left := int(m.unclaimed.Add(-1)); left >= 0 {
				c.job.do(thread, m.end-1-left)
				c.unfinished.Add(-1)
				worked = true
			}
		}
	}
	return worked
}
