package gui

import "time"

// A limiter spaces frames out. With an interval of 0 there is no limit.
type limiter struct {
	interval time.Duration
	next     time.Time
}

// wait returns how long it is until the next frame may begin. It is not positive if that is now.
func (l *limiter) wait(now time.Time) time.Duration { return l.next.Sub(now) }

// count notes a frame. One that is a little late does not delay the next, so the rate
// does not drift. After a rest there is no hurry to catch up.
func (l *limiter) count(now time.Time) {
	l.next = l.next.Add(l.interval)
	if l.next.Before(now) {
		l.next = now.Add(l.interval * 3 / 4)
	}
}

// A meter measures frames a second.
type meter struct {
	since  time.Time
	frames int
	rate   float64
}

func (m *meter) count(now time.Time) {
	m.frames++
	elapsed := now.Sub(m.since)
	if elapsed < time.Second/2 {
		return
	}
	if elapsed < 2*time.Second { // otherwise the window was at rest
		m.rate = float64(m.frames) / elapsed.Seconds()
	}
	m.since = now
	m.frames = 0
}
