package settings

import (
	"fmt"
	"maps"
	"os"
	"slices"
	"strings"

	"github.com/sdllife/sdllife/cmd/sdllife/internal/words"
	"github.com/sdllife/sdllife/configs"
	"github.com/sdllife/sdllife/pkg/render"
)

// The themes for when none is given.
const (
	defaultTheme = "red"   // in pictures, benchmarks and scripts
	WindowTheme  = "slate" // in a window that a person has opened
)

// A Theme is a set of colours, and the name that finds it.
type Theme struct {
	Name string
	render.Theme
}

// BuiltInThemes lists the themes that come with the program.
func BuiltInThemes() []string { return tomlNames(configs.Files, "themes") }

// ThemeNames lists the built-in themes and the user's own.
func ThemeNames() []string {
	names := BuiltInThemes()
	if own := UserPath("themes"); own != "" {
		names = append(names, tomlNames(os.DirFS(own), ".")...)
	}
	slices.Sort(names)
	return slices.Compact(names)
}

// LoadTheme finds a theme in a .toml file, or else among the user's, or else among the built-in ones.
func LoadTheme(name string) (Theme, error) {
	file := name
	if !strings.HasSuffix(name, ".toml") {
		file = UserPath("themes/" + name + ".toml")
	}
	data, err := os.ReadFile(file)
	if err != nil && file != name {
		data, err = configs.Files.ReadFile("themes/" + strings.ToLower(name) + ".toml")
		if err != nil {
			err = fmt.Errorf("%q is not one of %s%s", name, strings.Join(ThemeNames(), ", "), words.Suggest(name, ThemeNames()))
		}
	}
	if err != nil {
		return Theme{}, err
	}
	theme := Theme{Name: name}
	if err := decodeTOML(file, data, &theme.Theme); err != nil {
		return Theme{}, err
	}
	if len(theme.History) > len(render.Theme{}.Complete().History) {
		return Theme{}, Usagef("%s: history has too many colours for the states 2 to 6", file)
	}
	return theme, refuseNumbers(file, data)
}

// refuseNumbers catches what the decoder would store in a colour unread, as invisible.
func refuseNumbers(file string, data []byte) error {
	var keys map[string]any
	err := decodeTOML(file, data, &keys)
	for _, key := range slices.Sorted(maps.Keys(keys)) {
		items, _ := keys[key].([]any)
		for _, item := range append(items, keys[key]) {
			if _, isNumber := item.(int64); isNumber {
				return Usagef(`%s: %s has a number for a colour: write "#rrggbb"`, file, key)
			}
		}
	}
	return err
}
