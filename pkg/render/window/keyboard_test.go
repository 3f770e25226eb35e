package window

import (
	"testing"

	"github.com/veandco/go-sdl2/sdl"

	"github.com/sdllife/sdllife/pkg/render/input"
)

func press(place sdl.Scancode, code sdl.Keycode, modifiers int) *sdl.KeyboardEvent {
	key := sdl.Keysym{Scancode: place, Sym: code, Mod: uint16(modifiers)}
	return &sdl.KeyboardEvent{State: sdl.PRESSED, Timestamp: 1000, Keysym: key}
}

func TestALetterOfAnotherScriptTellsItsKey(t *testing.T) {
	for _, c := range []struct {
		event *sdl.KeyboardEvent
		want  input.Text
	}{
		{press(sdl.SCANCODE_R, 'к', 0), input.Text{Text: "к", Latin: "r"}},
		{press(sdl.SCANCODE_COMMA, 'б', sdl.KMOD_LSHIFT), input.Text{Text: "Б", Latin: "<", Held: input.Shift}},
		{press(sdl.SCANCODE_H, 'η', 0), input.Text{Text: "η", Latin: "h"}},
		{press(sdl.SCANCODE_LEFTBRACKET, 'ü', 0), input.Text{Text: "ü"}},
		{press(sdl.SCANCODE_R, 'r', sdl.KMOD_LALT), input.Text{Text: "r", Held: input.Alt}},
	} {
		var k keyboard
		if key, got := k.key(c.event, true), k.text(c.want.Text); key != nil || got != c.want {
			t.Errorf("got %+v and %+v, want %+v", key, got, c.want)
		}
	}
}

func TestAKeyThatWasDownBeforeTheFocusCameIsNoPress(t *testing.T) {
	var k keyboard
	enter := press(sdl.SCANCODE_RETURN, sdl.K_RETURN, 0)
	k.focusTime = enter.Timestamp
	invented, tapped := k.key(enter, true), k.key(enter, false)
	if invented != nil || tapped != (input.Key{Name: "Enter"}) {
		t.Errorf("got %+v and %+v", invented, tapped)
	}
	enter.Timestamp += 500
	enter.Repeat = 1
	if got := k.key(enter, true); got != (input.Key{Name: "Enter", Repeat: true}) {
		t.Errorf("got %+v", got)
	}
}

func TestCommandsBypassAnInputMethod(t *testing.T) {
	var k keyboard
	if k.bypassInputMethod() {
		t.Error("it is bypassed while text is typed")
	}
	k.commands = true
	plus := press(sdl.SCANCODE_EQUALS, '=', sdl.KMOD_RSHIFT)
	if !k.bypassInputMethod() || k.key(plus, true) != (input.Text{Text: "+", Held: input.Shift}) {
		t.Error("a key does not reach the commands")
	}
}

// On a Mac, SDL reports Cmd+W and Cmd+Q as the key and then a request to quit.
func TestAShortcutOfTheMacsMenuActsOnce(t *testing.T) {
	closeTab := input.Key{Name: "w", Held: input.Ctrl}
	for _, c := range []struct {
		name      string
		mac       bool
		event     *sdl.KeyboardEvent
		key, quit input.Event
	}{
		{"Cmd+W", true, press(sdl.SCANCODE_W, 'w', sdl.KMOD_LGUI), closeTab, nil},
		{"Cmd+W in Russian", true, press(sdl.SCANCODE_W, 'ц', sdl.KMOD_RGUI), closeTab, nil},
		{"Cmd+W in Dvorak with QWERTY shortcuts", true, press(sdl.SCANCODE_W, ',', sdl.KMOD_LGUI),
			input.Key{Name: ",", Held: input.Ctrl}, nil},
		{"Cmd+Q", true, press(sdl.SCANCODE_Q, 'q', sdl.KMOD_LGUI), nil, input.Quit{}},
		{"Ctrl+W on a Mac", true, press(sdl.SCANCODE_W, 'w', sdl.KMOD_LCTRL), closeTab, input.Quit{}},
		{"Ctrl+W elsewhere", false, press(sdl.SCANCODE_W, 'w', sdl.KMOD_LCTRL), closeTab, input.Quit{}},
	} {
		k := keyboard{mac: c.mac}
		if key, quit := k.key(c.event, true), k.quit(); key != c.key || quit != c.quit {
			t.Errorf("%s gives %#v and %#v, want %#v and %#v", c.name, key, quit, c.key, c.quit)
		}
		if k.quit() != (input.Quit{}) {
			t.Errorf("after %s, a second request to quit is dropped", c.name)
		}
	}
}
