package gui

import (
	"context"
	"errors"
	"fmt"
	"image"
	"math"
	"math/big"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/sdllife/sdllife/cmd/sdllife/internal/gui/screen"
	"github.com/sdllife/sdllife/cmd/sdllife/internal/gui/tab"
	"github.com/sdllife/sdllife/pkg/render/input"
)

// A watchedWindow calls a function for each frame that is presented, which may queue events.
type watchedWindow struct {
	screen.Window
	events    []input.Event
	presented func()
}

func (w *watchedWindow) Present() error {
	w.presented()
	return w.Window.Present()
}

func (w *watchedWindow) Poll() input.Event {
	if len(w.events) == 0 {
		return nil
	}
	event := w.events[0]
	w.events = w.events[1:]
	return event
}

var unlimited = math.Inf(1)

// runLoop runs the frame loop. After each frame, react returns
// the events that follow it. RunLoop returns the generations that were presented.
func runLoop(ctx context.Context, t *testing.T, s *setup, react func(*big.Int) []input.Event) ([]string, error) {
	var shown []string
	t.Helper()
	w := &watchedWindow{Window: screen.InMemory(image.Pt(200, 100))}
	s.Window = w
	e := s.open(t, t.TempDir(), time.Now())
	defer func() { _, _ = e.Close() }()
	w.presented = func() {
		generation := e.front().Frame().Generation
		shown = append(shown, generation.String())
		if react != nil {
			w.events = append(w.events, react(generation)...)
		}
	}
	err := e.Run(ctx)
	return shown, err
}

// paced returns a setup that shows some frames, a step apart, as fast as it can.
func paced(step int64, frames int, change ...func(*setup)) *setup {
	s := newSetup()
	s.Options.Options = tab.Options{Scripted: true, Step: big.NewInt(step), FPS: unlimited, Frames: frames}
	for _, f := range change {
		f(s)
	}
	return s
}

func TestAPacedRunShowsEveryStepAndNoOther(t *testing.T) {
	largeSoup := func(s *setup) { s.scene.Patterns, s.scene.Width = []string{"random"}, 2000 }
	for want, s := range map[string]*setup{
		"0 1 2 3 4 5":                   paced(1, 5),
		"0 30 60 90":                    paced(30, 3, func(s *setup) { s.FPS = 500 }),
		"0 2 4 6":                       paced(2, 3, func(s *setup) { s.Speed = 1000 }),
		"0 1000000000000 2000000000000": paced(1e12, 2),
		"100 107 114":                   paced(7, 2, func(s *setup) { s.Generations = big.NewInt(100) }),
		"0 40 80":                       paced(40, 2, largeSoup),
		"0":                             paced(1, 3, func(s *setup) { s.Paused = new(true) }),
	} {
		shown, err := runLoop(t.Context(), t, s, nil)
		shown = slices.Compact(shown)
		if s.Generations != nil { // the way there may be shown too
			shown = shown[slices.Index(shown, "100"):]
		}
		if got := strings.Join(shown, " "); err != nil || got != want {
			t.Errorf("it shows %s, want %s: %v", got, want, err)
		}
	}
}

func TestFullSpeedTakesEverLongerSteps(t *testing.T) {
	s := newSetup()
	s.Speed, s.FPS = unlimited, unlimited
	shown, err := runLoop(t.Context(), t, s, func(generation *big.Int) []input.Event {
		if generation.Cmp(big.NewInt(1e9)) > 0 {
			return []input.Event{input.Quit{}}
		}
		return nil
	})
	if last := shown[len(shown)-1]; err != nil || len(last) < 10 || len(shown) > 100_000 {
		t.Errorf("it showed %d frames, up to generation %s: %v", len(shown), last, err)
	}
}

func TestTheLoopTakesKeysAndEndsWithItsContext(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	pressed := false
	s := newSetup()
	s.Paused = new(true)
	shown, err := runLoop(ctx, t, s, func(generation *big.Int) []input.Event {
		if generation.Sign() > 0 {
			cancel()
		}
		if pressed {
			return nil
		}
		pressed = true
		return []input.Event{input.Text{Text: " "}}
	})
	if !errors.Is(err, context.Canceled) || !slices.Equal(slices.Compact(shown), []string{"0", "1"}) {
		t.Errorf("it showed %v, and ended with %v", shown, err)
	}
}

func TestTheLimiterKeepsItsRateAndDoesNotCatchUpAfterARest(t *testing.T) {
	l := limiter{interval: 10 * time.Millisecond}
	now := time.Unix(1e9, 0)
	for range 2 {
		end := now.Add(time.Second)
		frames := 0
		for ; now.Before(end); frames++ {
			l.count(now)
			now = now.Add(l.wait(now) + 3*time.Millisecond) // every frame is a little late
		}
		if frames != 100 {
			t.Errorf("a second has %d frames", frames)
		}
		now = now.Add(time.Hour)
	}
}

func TestAtALimitedRateThePacedRunDoesNotWorkAhead(t *testing.T) {
	u := start(t, t.TempDir(), "gun", func(s *setup) {
		s.Step = big.NewInt(30)
		s.FPS = 1
		s.Paused = nil
	})
	defer u.close()
	for second := range int64(4) {
		u.front().MarkShown()
		u.wait(time.Second / 2)
		frame := u.front().Frame()
		got := fmt.Sprint(frame.Generation, frame.Population, frame.Last)
		if got != fmt.Sprint(30*second, 36+5*second, 30*second) {
			t.Fatalf("in second %d the generation, the population and the furthest generation are %s", second, got)
		}
		u.wait(time.Second / 2)
	}
}

func TestAMinimisedWindowRunsOn(t *testing.T) {
	shown, err := runLoop(t.Context(), t, paced(1, 50), func(*big.Int) []input.Event {
		return []input.Event{input.Visibility{Hidden: true}}
	})
	if err != nil || len(shown) != 1 { // it would never end if the run had stopped
		t.Errorf("it showed %v, and ended with %v", shown, err)
	}
}

func TestARefusedKeyJustBeforeQuittingIsNoFailure(t *testing.T) {
	u := start(t, t.TempDir(), "empty")
	u.Handle(input.Key{Name: "a", Held: input.Ctrl})
	if _, err := u.Close(); err != nil {
		t.Error(err)
	}
}
