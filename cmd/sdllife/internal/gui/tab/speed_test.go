package tab

import (
	"testing"
	"time"

	"github.com/sdllife/sdllife/pkg/grid"
)

const frameTime = time.Second / 60

// strideAfter makes many requests, each taking the time that a function gives for its steps, and returns the last.
func strideAfter(cost func(steps float64) time.Duration) (steps float64) {
	var s stride
	var now time.Time
	for range 100 {
		steps = s.next(now, frameTime, grid.HashLife)
		now = now.Add(max(cost(steps), frameTime))
	}
	return steps
}

func TestFullSpeedAsksForManyStepsOfASlowPattern(t *testing.T) {
	if steps := strideAfter(func(float64) time.Duration { return 5 * time.Second }); steps < 1000 {
		t.Errorf("it asks for only %v steps at a time", steps)
	}
}

func TestFullSpeedKeepsThePictureMoving(t *testing.T) {
	cost := func(steps float64) time.Duration { return 100*time.Millisecond + time.Duration(steps)*time.Microsecond }
	if took := cost(strideAfter(cost)); took < 200*time.Millisecond || took > 2*time.Second {
		t.Errorf("a request takes %v", took)
	}
}

func TestFullSpeedKeepsShipsWithinReachForHours(t *testing.T) {
	speed := strideAfter(func(float64) time.Duration { return 0 }) / frameTime.Seconds()
	if speed < 1e13 || speed*(10*time.Hour).Seconds() > 1<<62 {
		t.Errorf("it makes %v generations a second", speed)
	}
}
