package gui

import (
	"flag"
	"fmt"
	"image"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/sdllife/sdllife/cmd/sdllife/internal/cli/settings"
	"github.com/sdllife/sdllife/cmd/sdllife/internal/gui/panel"
	"github.com/sdllife/sdllife/cmd/sdllife/internal/gui/screen"
	"github.com/sdllife/sdllife/cmd/sdllife/internal/gui/tab"
	"github.com/sdllife/sdllife/cmd/sdllife/internal/ui"
	"github.com/sdllife/sdllife/cmd/sdllife/internal/workspace/document"
	"github.com/sdllife/sdllife/cmd/sdllife/internal/workspace/source"
	"github.com/sdllife/sdllife/cmd/sdllife/internal/workspace/store"
	"github.com/sdllife/sdllife/pkg/grid"
	"github.com/sdllife/sdllife/pkg/pattern"
	"github.com/sdllife/sdllife/pkg/render"
	"github.com/sdllife/sdllife/pkg/render/input"
)

// TestMain seeds the property tests, and keeps them away from the user's own files.
func TestMain(m *testing.M) {
	home, err := os.MkdirTemp("", "sdllife")
	for _, name := range []string{"HOME", "XDG_CONFIG_HOME", "AppData"} {
		if err == nil {
			err = os.Setenv(name, home)
		}
	}
	if err != nil || os.Setenv("SDLLIFE_GOLLY", "") != nil || flag.Set("rapid.seed", "1") != nil || flag.Set("rapid.checks", "40") != nil {
		panic(err)
	}
	defer os.RemoveAll(home)
	m.Run()
}

type failer interface {
	Helper()
	Fatalf(format string, args ...any)
}

// A user drives an explorer, and waits for it to finish after every event.
type user struct {
	*Explorer
	t      failer
	window screen.Window
	clock  time.Time
}

// start opens a pattern, paused, on a 50×50 board whose cells are 8 pixels square.
func start(t failer, folder, spec string, change ...func(*settings.Settings)) *user {
	s := settings.Default()
	s.Patterns = []string{spec}
	s.Width = 50
	s.Paused = true
	s.Stretch = true
	for _, f := range change {
		f(s)
	}
	sc, err := source.Load(s.Options, nil)
	if err != nil {
		t.Fatalf("%v", err)
	}
	u := &user{t: t, window: screen.InMemory(image.Pt(400, 400)), clock: time.Unix(1e9, 0)}
	u.Explorer = New(sc, Options{Settings: s, Window: u.window, Recovery: store.Recovery(folder)}, u.clock)
	u.wait(0)
	return u
}

// explore opens a pattern as a person does: paused, with no board, and with a camera that follows it.
func explore(t *testing.T, source string, change ...func(*settings.Settings)) *user {
	plane := func(s *settings.Settings) { s.Width, s.Stretch = 0, false }
	u := start(t, t.TempDir(), source, append([]func(*settings.Settings){plane}, change...)...)
	u.Resize(image.Pt(900, 600), 1)
	u.wait(0)
	t.Cleanup(func() { u.close() })
	return u
}

// file writes a pattern's text, and returns its path.
func file(t *testing.T, text string) string {
	path := filepath.Join(t.TempDir(), "pattern.rle")
	if err := os.WriteFile(path, []byte(text), 0o644); err != nil {
		t.Fatal(err)
	}
	return path
}

// watch lets some time pass, frame by frame, and calls a function after each.
func (u *user) watch(d time.Duration, each func()) {
	const frame = 50 * time.Millisecond
	for ; d > 0; d -= frame {
		u.wait(frame)
		each()
	}
}

// find returns the topmost target with a name.
func (u *user) find(name string) (panel.Target, bool) {
	for _, target := range slices.Backward(u.currentTargets()) {
		if target.Name == name {
			return target, true
		}
	}
	return panel.Target{}, false
}

// click clicks on things by their labels, one after another.
func (u *user) click(names ...string) {
	u.t.Helper()
	for _, name := range names {
		target, ok := u.find(name)
		if !ok || target.Box.Empty() {
			u.t.Fatalf("there is no %q to click; the window says %q", name, u.message.Text())
		}
		u.lastClick = click{} // as if a person had taken their time
		u.drag(0, ui.Middle(target.Box))
	}
}

func (u *user) camera() render.Camera { return u.tab.Viewport.Camera() }

func (u *user) wait(d time.Duration) {
	u.clock = u.clock.Add(d)
	u.Update(u.clock)
	u.settle((*tab.Tab).Wait)
	u.Picture() // everything must be drawable at any time
}

func (u *user) send(events ...input.Event) {
	for _, event := range events {
		u.Handle(event)
		u.wait(0)
	}
}

// keys presses keys, spelt as in the table of commands.
func (u *user) keys(names ...string) {
	for _, name := range names {
		var held input.Modifiers
		for prefix, modifier := range map[string]input.Modifiers{"Ctrl+": input.Ctrl, "Shift+": input.Shift, "Alt+": input.Alt} {
			if strings.Contains(name, prefix) {
				name = strings.Replace(name, prefix, "", 1)
				held |= modifier
			}
		}
		name = strings.Replace(name, "Space", " ", 1)
		switch {
		case len(name) > 1:
			u.send(input.Key{Name: name, Held: held})
		case held&input.Ctrl != 0:
			u.send(input.Key{Name: strings.ToLower(name), Held: held})
		default:
			u.send(input.Text{Text: strings.ToLower(name), Held: held})
		}
	}
}

// answer presses a key, and types a line.
func (u *user) answer(key, text string) {
	u.keys(key)
	u.send(input.Text{Text: text})
	u.keys("Enter")
}

func (u *user) copyElsewhere(text string) {
	if err := u.window.SetClipboard(text); err != nil {
		u.t.Fatalf("%v", err)
	}
}

// at returns the pixel of a cell, counted from the board's top-left.
func at(x, y int) image.Point { return image.Pt(8*x+4, 8*y+4) }

func (u *user) drag(held input.Modifiers, path ...image.Point) {
	u.send(input.Press{Button: input.Left, At: path[0], Held: held})
	for _, point := range path[1:] {
		u.send(input.Move{To: point})
	}
	u.send(input.Release{Button: input.Left, At: path[len(path)-1]})
}

func describe(t failer, u *grid.Universe) string {
	var text strings.Builder
	if err := (&pattern.Pattern{Universe: u}).Write(&text, pattern.RLE); err != nil {
		t.Fatalf("%v", err)
	}
	lines := strings.Split(text.String(), "\n")
	return fmt.Sprint(strings.TrimPrefix(lines[0], "#CXRLE Pos="), " ", strings.Join(lines[2:], ""))
}

// state returns the position, the generation and the cells.
func (u *user) state() (text string) {
	u.tab.Do(func(d *document.Document) { text = describe(u.t, d.Now()) })
	u.settle((*tab.Tab).Wait)
	return text
}

func (u *user) expect(want string) {
	u.t.Helper()
	if got := u.state(); got != want {
		u.t.Fatalf("got %s, want %s; the window says %q", got, want, u.message.Text())
	}
}

func (u *user) expectMessage(want string) {
	u.t.Helper()
	if !strings.Contains(u.message.Text(), want) {
		u.t.Fatalf("the window says %q, not %q", u.message.Text(), want)
	}
}

func (u *user) expectFile(path, want string) {
	u.t.Helper()
	p, err := source.ReadFile(path, pattern.ReadOptions{})
	if err != nil || describe(u.t, p.Universe) != want {
		u.t.Fatalf("%s does not hold %s: %v", path, want, err)
	}
}

func (u *user) close() (recovered string) {
	documents, err := u.Close()
	if err == nil {
		recovered, err = documents[0].KeepUnsaved()
	}
	if err != nil {
		u.t.Fatalf("%v", err)
	}
	return recovered
}
