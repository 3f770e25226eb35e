package gui

import (
	"context"
	"errors"
	"image"
	"math/big"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/sdllife/sdllife/cmd/sdllife/internal/cli/settings"
	"github.com/sdllife/sdllife/cmd/sdllife/internal/gui/screen"
	"github.com/sdllife/sdllife/cmd/sdllife/internal/workspace/source"
	"github.com/sdllife/sdllife/cmd/sdllife/internal/workspace/store"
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

// runLoop runs the frame loop with some flags, such as "speed=max". After each frame, react
// returns the events that follow it. RunLoop returns the generations that were presented.
func runLoop(ctx context.Context, t *testing.T, flags string, react func(generation *big.Int) []input.Event) (shown []string, err error) {
	t.Helper()
	s := settings.Default()
	for field := range strings.FieldsSeq(flags) {
		name, value, _ := strings.Cut(field, "=")
		flag, _ := settings.Find(name)
		if err := flag.Set(s, name, value); err != nil {
			t.Fatal(err)
		}
	}
	sc, err := source.Load(s.Options, nil)
	if err != nil {
		t.Fatal(err)
	}
	w := &watchedWindow{Window: screen.InMemory(image.Pt(200, 100))}
	e := New(sc, Options{Settings: s, Window: w, Recovery: store.Recovery(t.TempDir())}, time.Now())
	defer func() { _, _ = e.Close() }()
	w.presented = func() {
		generation := e.tab.Frame().Generation
		shown = append(shown, generation.String())
		if react != nil {
			w.events = append(w.events, react(generation)...)
		}
	}
	err = e.Run(ctx)
	return shown, err
}

func TestAPacedRunShowsEveryStepAndNoOther(t *testing.T) {
	for flags, want := range map[string]string{
		"step=1 fps=max frames=5":                            "0 1 2 3 4 5",
		"step=30 fps=500 frames=3":                           "0 30 60 90",
		"step=2 fps=max speed=1000 frames=3":                 "0 2 4 6",
		"step=1e12 fps=max frames=2":                         "0 1000000000000 2000000000000",
		"step=7 fps=max frames=2 generations=100":            "100 107 114",
		"step=40 fps=max frames=2 pattern=random width=2000": "0 40 80",
		"step=1 fps=max frames=3 paused=true":                "0",
	} {
		shown, err := runLoop(t.Context(), t, flags, nil)
		shown = slices.Compact(shown)
		if strings.Contains(flags, "generations") { // the way there may be shown too
			shown = shown[slices.Index(shown, "100"):]
		}
		if got := strings.Join(shown, " "); err != nil || got != want {
			t.Errorf("%s shows %s, want %s: %v", flags, got, want, err)
		}
	}
}

func TestFullSpeedTakesEverLongerSteps(t *testing.T) {
	shown, err := runLoop(t.Context(), t, "speed=max fps=max", func(generation *big.Int) []input.Event {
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
	shown, err := runLoop(ctx, t, "paused=true", func(generation *big.Int) []input.Event {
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
	u := start(t, t.TempDir(), "gun", func(s *settings.Settings) {
		s.Step = big.NewInt(30)
		s.FPS = 1
		s.Paused = false
	})
	defer u.close()
	for second := range int64(4) {
		u.tab.MarkShown()
		u.wait(time.Second / 2)
		frame := u.tab.Frame()
		if frame.Generation.Int64() != 30*second || frame.Population.Int64() != 36+5*second || frame.Last.Cmp(frame.Generation) != 0 {
			t.Fatalf("in second %d it shows generation %v with %v cells, and has reached %v", second, frame.Generation, frame.Population, frame.Last)
		}
		u.wait(time.Second / 2)
	}
}

func TestAMinimisedWindowRunsOn(t *testing.T) {
	shown, err := runLoop(t.Context(), t, "step=1 fps=max frames=50", func(*big.Int) []input.Event {
		return []input.Event{input.Visibility{Hidden: true}}
	})
	if err != nil || len(shown) != 1 { // it would never end if the run had stopped
		t.Errorf("it showed %v, and ended with %v", shown, err)
	}
}
