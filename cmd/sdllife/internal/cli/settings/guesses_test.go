package settings

import (
	"slices"
	"strings"
	"testing"
)

func TestEveryGuessIsToldSomethingThatWorks(t *testing.T) {
	for _, guess := range guesses {
		for word := range strings.FieldsSeq(guess.words) {
			if !slices.Contains(Guessed(word), guess.instead) {
				t.Errorf("%s is not told of %s", word, guess.instead)
			}
		}
		f := FlagIn(guess.instead)
		if f == nil {
			if !slices.Contains([]string{"sdllife", "--help", "--version"}, strings.Fields(guess.instead)[0]) {
				t.Errorf("%s is neither a command nor a flag", guess.instead)
			}
			continue
		}
		value := strings.TrimSpace(strings.TrimPrefix(guess.instead, "--"+f.Name))
		if strings.HasPrefix(value, f.Placeholder) {
			continue
		}
		if err := Default().Assign(Assignment{f.Name, []string{value}}); err != nil {
			t.Errorf("%s: %v", guess.instead, err)
		}
	}
}
