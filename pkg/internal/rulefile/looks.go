package rulefile

import (
	"strconv"
	"strings"

	"github.com/sdllife/sdllife/pkg/internal/family"
)

// longestName is how many characters of a state's name are kept.
const longestName = 80

// ApplyLooks gives a rule's states the colours, names and icons that the file has for them.
func (f *File) ApplyLooks(states []family.State, warn Warn) {
	doubt := firstFew(1, warn)
	readColors(f.first(Colors), states, doubt)
	readNames(f.first(Names), states, doubt)
	if err := readIcons(f.first(Icons), states); err != nil {
		warn(err.Error() + "; the icons are not used")
	}
}

// readColors reads lines that give either a state and its colour, or the two ends of a gradient over all states
// but 0. Any text may follow. In the older format, the lines start with "color =" and "gradient =".
func readColors(s *section, states []family.State, doubt func(error)) {
	for l := range s.lines() {
		text := l.text
		if key, value, ok := strings.Cut(text, "="); ok && len(leadingBytes(key)) == 0 {
			text = value
		}
		switch numbers := leadingBytes(text); {
		case len(numbers) >= 6:
			for state := 1; state < len(states); state++ {
				states[state].Color = colorOf(between(numbers[:3], numbers[3:], state-1, max(len(states)-2, 1)))
			}
		case len(numbers) < 4:
			doubt(l.fault("%.30q is ignored: a colour is a state and three numbers from 0 to 255", l.text))
		case int(numbers[0]) < len(states):
			states[numbers[0]].Color = colorOf(numbers[1:])
		}
	}
}

// leadingBytes returns the numbers from 0 to 255 with which a text starts.
func leadingBytes(text string) (numbers []uint8) {
	text, _, _ = strings.Cut(text, "#")
	for _, field := range fields(text) {
		n, err := strconv.ParseUint(field, 10, 8)
		if err != nil {
			break
		}
		numbers = append(numbers, uint8(n))
	}
	return numbers
}

// between returns the red, green and blue that lie a number of steps along a gradient.
func between(from, to []uint8, step, steps int) (rgb []uint8) {
	for i := range 3 {
		weighted := int(from[i])*(steps-step) + int(to[i])*step
		rgb = append(rgb, uint8((weighted+steps/2)/steps))
	}
	return rgb
}

func colorOf(rgb []uint8) uint32 {
	return 0xff000000 | uint32(rgb[0])<<16 | uint32(rgb[1])<<8 | uint32(rgb[2])
}

// readNames reads lines of a state and its name.
func readNames(s *section, states []family.State, doubt func(error)) {
	for l := range s.lines() {
		name := strings.TrimLeft(l.text, "0123456789")
		state, err := strconv.Atoi(l.text[:len(l.text)-len(name)])
		if err != nil {
			doubt(l.fault("%.30q is ignored: a name follows the number of its state", l.text))
		} else if state < len(states) {
			letters := []rune(strings.Join(strings.Fields(name), " "))
			states[state].Name = string(letters[:min(len(letters), longestName)])
		}
	}
}
