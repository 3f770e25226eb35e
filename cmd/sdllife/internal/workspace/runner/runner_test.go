package runner

import (
	"testing"
	"testing/synctest"

	"github.com/sdllife/sdllife/cmd/sdllife/internal/workspace"
	"github.com/sdllife/sdllife/cmd/sdllife/internal/workspace/source"
	"github.com/sdllife/sdllife/pkg/grid"
	"github.com/sdllife/sdllife/pkg/pattern"
	"github.com/sdllife/sdllife/pkg/rules"
)

// An alarm that was set for a count may go off just as the goroutine ends. If Stop then waited for ever,
// synctest would report the deadlock.
func TestStopIsNotHeldUpByALateAlarm(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		empty, err := grid.New(rules.Life(), grid.Options{})
		if err != nil {
			t.Fatal(err)
		}
		given := workspace.New(source.New(&pattern.Pattern{Universe: empty}, "empty", ""), workspace.Options{})
		r, _ := Start(given, nil, Listener{})
		r.request(func() { r.stopped = true })
		synctest.Wait()
		r.request(func() {}) // as the alarm does
		if r.Stop() != given {
			t.Error("another workspace was handed back")
		}
	})
}
