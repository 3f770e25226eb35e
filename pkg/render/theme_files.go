package render

import (
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/sdllife/sdllife/configs"
)

// ThemeNames lists the built-in themes, in alphabetical order.
func ThemeNames() []string { return configs.Names(configs.Files, "themes") }

// ThemeNamed returns a built-in theme, such as "slate" or "ember". Letter case does not matter.
func ThemeNamed(name string) (Theme, error) {
	data, err := configs.Files.ReadFile("themes/" + strings.ToLower(name) + ".toml")
	if err != nil {
		return Theme{}, fmt.Errorf("the theme %q is not one of %s", name, strings.Join(ThemeNames(), ", "))
	}
	return ParseTheme(data)
}

// ParseTheme reads a theme's file. That is TOML, with the fields of Theme as its keys, as in cell = "#ffb347".
func ParseTheme(data []byte) (Theme, error) {
	var theme Theme
	if err := configs.Decode(data, &theme); err != nil {
		return Theme{}, err
	}
	if len(theme.History) > len(Theme{}.Complete().History) {
		return Theme{}, errors.New("history has too many colours for the states 2 to 6")
	}
	if err := refuseNumbers(data); err != nil {
		return Theme{}, err
	}
	return theme, nil
}

// refuseNumbers catches what the decoder would store in a colour unread, as invisible.
func refuseNumbers(data []byte) error {
	var keys map[string]any
	err := configs.Decode(data, &keys)
	for _, key := range slices.Sorted(maps.Keys(keys)) {
		items, _ := keys[key].([]any)
		for _, item := range append(items, keys[key]) {
			if _, isNumber := item.(int64); isNumber {
				return fmt.Errorf(`%s has a number for a colour: write "#rrggbb"`, key)
			}
		}
	}
	return err
}
