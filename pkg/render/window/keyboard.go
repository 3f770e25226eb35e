package window

import (
	"fmt"
	"unicode"
	"unicode/utf8"

	"github.com/veandco/go-sdl2/sdl"

	"github.com/sdllife/sdllife/pkg/render/input"
)

// A keyboard turns SDL's key and text events into plain ones.
type keyboard struct {
	// The latest key event. SDL's own record of modifiers is of an event that may be further down the queue.
	held   input.Modifiers
	place  sdl.Scancode
	repeat bool

	focusTime uint32 // when the window last gained the focus, by SDL's clock

	commands  bool // keys are commands, and not text
	bypassing bool // SDL's text input is off, so text is made from the keys

	mac        bool // Cmd stands for Ctrl, and SDL has a menu bar with shortcuts of its own
	closingTab bool // Cmd+W is among the events that SDL has just gathered
}

var keyNames = map[sdl.Keycode]string{
	sdl.K_RETURN: "Enter", sdl.K_KP_ENTER: "Enter", sdl.K_ESCAPE: "Esc", sdl.K_TAB: "Tab",
	sdl.K_BACKSPACE: "Backspace", sdl.K_DELETE: "Delete",
	sdl.K_LEFT: "Left", sdl.K_RIGHT: "Right", sdl.K_UP: "Up", sdl.K_DOWN: "Down",
	sdl.K_HOME: "Home", sdl.K_END: "End", sdl.K_PAGEUP: "PageUp", sdl.K_PAGEDOWN: "PageDown",
}

// bypassInputMethod is called when an input method has taken a key. It reports whether text input is to be stopped.
func (k *keyboard) bypassInputMethod() bool {
	k.bypassing = k.commands
	return k.bypassing
}

// key translates a press or a release. StillDown is the key's state after the latest event in the queue.
func (k *keyboard) key(e *sdl.KeyboardEvent, stillDown bool) input.Event {
	k.held = k.modifiers(int(e.Keysym.Mod))
	if e.State != sdl.PRESSED {
		return nil
	}
	k.place = e.Keysym.Scancode
	k.repeat = e.Repeat != 0
	// On gaining the focus, SDL invents a press for each key that is down, such as the Enter that started the program.
	const together = 3 // milliseconds
	if e.Timestamp-k.focusTime <= together && stillDown {
		return nil
	}
	name := k.nameOf(e.Keysym.Sym)
	if k.mac && e.Keysym.Mod&sdl.KMOD_GUI != 0 && k.held == input.Ctrl {
		// SDL reports these keys, and its menu bar acts on them as well.
		if name == "q" || name == "h" || name == "m" { // quit, hide and minimise are left to the menu
			return nil
		}
		k.closingTab = name == "w" || k.place == sdl.SCANCODE_W // some layouts turn into QWERTY while Cmd is down
	}
	if name != "" {
		return input.Key{Name: name, Held: k.held, Repeat: k.repeat}
	}
	if typed := k.onUSKeyboard(); k.bypassing && typed != "" {
		return k.text(typed)
	}
	return nil
}

// quit translates a request to quit. It drops the one that the Mac's menu bar makes of Cmd+W, which only closes a tab.
func (k *keyboard) quit() input.Event {
	if k.closingTab {
		k.closingTab = false
		return nil
	}
	return input.Quit{}
}

func (k *keyboard) modifiers(keys int) (held input.Modifiers) {
	if keys&sdl.KMOD_SHIFT != 0 {
		held |= input.Shift
	}
	if keys&sdl.KMOD_ALT != 0 {
		held |= input.Alt
	}
	// Windows reports AltGr, which types characters, as Ctrl and Alt.
	if keys&sdl.KMOD_CTRL != 0 && keys&sdl.KMOD_ALT == 0 || k.mac && keys&sdl.KMOD_GUI != 0 {
		held |= input.Ctrl
	}
	return held
}

// nameOf returns the input.Key name of the latest key, or "" if it types text.
func (k *keyboard) nameOf(code sdl.Keycode) string {
	switch {
	case code >= sdl.K_F1 && code <= sdl.K_F12:
		return fmt.Sprint("F", code-sdl.K_F1+1)
	case keyNames[code] != "" || k.held&input.Ctrl == 0:
		return keyNames[code]
	case k.place >= sdl.SCANCODE_1 && k.place <= sdl.SCANCODE_9: // some layouts need Shift for digits
		return fmt.Sprint(k.place - sdl.SCANCODE_1 + 1)
	case code >= ' ' && code <= '~' && !k.isPunctuationOnALetter(code):
		return string(rune(code))
	case k.place >= sdl.SCANCODE_A && k.place <= sdl.SCANCODE_Z: // a layout without Latin letters
		return string(rune('a' + k.place - sdl.SCANCODE_A))
	}
	return ""
}

// isPunctuationOnALetter reports whether this is a Greek layout's Q key. It types a semicolon, but must give Ctrl+Q.
func (k *keyboard) isPunctuationOnALetter(code sdl.Keycode) bool {
	return code == ';' && k.place == sdl.SCANCODE_Q
}

func (k *keyboard) text(typed string) input.Event {
	if k.held&input.Ctrl != 0 {
		return nil
	}
	event := input.Text{Text: typed, Held: k.held, Repeat: k.repeat}
	letter, size := utf8.DecodeRuneInString(typed)
	if size == len(typed) && unicode.IsLetter(letter) && !unicode.Is(unicode.Latin, letter) {
		event.Latin = k.onUSKeyboard()
	}
	return event
}

// What the keys type on a US keyboard, from SCANCODE_A on. A 0 is a key that types nothing.
const (
	usKeys        = "abcdefghijklmnopqrstuvwxyz1234567890\x00\x00\x00\x00 -=[]\\\x00;'`,./"
	usShiftedKeys = "ABCDEFGHIJKLMNOPQRSTUVWXYZ!@#$%^&*()\x00\x00\x00\x00 _+{}|\x00:\"~<>?"
)

// onUSKeyboard returns what the latest key would have typed on a US keyboard, or "".
func (k *keyboard) onUSKeyboard() string {
	keys := usKeys
	if k.held&input.Shift != 0 {
		keys = usShiftedKeys
	}
	i := int(k.place) - sdl.SCANCODE_A
	if i < 0 || i >= len(keys) || keys[i] == 0 {
		return ""
	}
	return keys[i : i+1]
}
