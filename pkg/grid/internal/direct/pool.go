package direct

import (
	"runtime"
	"sync/atomic"
	"time"
)

// A job is work in numbered parts, which may run in any order and at once.
type job interface{ do(thread, part int) }

// A workerPool shares jobs among goroutines. A generation can take less time than
// waking a thread does, so they spin for a moment between jobs. Then they end,
// which is why a pool needs no closing.
type workerPool struct {
	queues     []queue // by thread; the first is the caller's
	job        job
	unfinished atomic.Int32
}

// A queue is one thread's range of the parts. It is the same from job to job, so
// that their memory stays in that thread's cache. A thread whose queue is empty
// takes parts from the others.
type queue struct {
	end       int
	unclaimed atomic.Int32
	running   atomic.Bool
	start     func()   // made once, so that starting a goroutine allocates nothing
	_         [40]byte // keeps two queues off one cache line
}

const spinTime = 100 * time.Microsecond

func (p *workerPool) init(threads int) {
	p.queues = make([]queue, threads)
	for thread := range p.queues {
		p.queues[thread].start = func() { p.workUntilIdle(thread) }
	}
}

func (p *workerPool) workUntilIdle(thread int) {
	lastWork := time.Now()
	for time.Since(lastWork) < spinTime {
		if p.work(thread) {
			lastWork = time.Now()
		}
		runtime.Gosched()
	}
	p.queues[thread].running.Store(false)
}

// run returns when all parts are done. The caller works too, so a goroutine that
// starts late costs nothing.
func (p *workerPool) run(j job, parts int) {
	p.job = j
	p.unfinished.Store(int32(parts))
	threads := min(len(p.queues), parts)
	for i := range threads {
		q := &p.queues[i]
		q.end = (i + 1) * parts / threads
		q.unclaimed.Store(int32(q.end - i*parts/threads))
		if i > 0 && q.running.CompareAndSwap(false, true) {
			go q.start()
		}
	}
	p.work(0)
	for p.unfinished.Load() > 0 {
		runtime.Gosched()
	}
}

// work does parts until none is unclaimed, and reports whether it did any.
func (p *workerPool) work(thread int) (worked bool) {
	for i := range p.queues {
		q := &p.queues[(thread+i)%len(p.queues)]
		for q.unclaimed.Load() > 0 {
			left := int(q.unclaimed.Add(-1))
			if left >= 0 {
				p.job.do(thread, q.end-1-left)
				p.unfinished.Add(-1)
				worked = true
			}
		}
	}
	return worked
}
