package store

import (
	"fmt"
	"os"
	"slices"
	"strings"

	"github.com/sdllife/sdllife/cmd/sdllife/internal/words"
	"github.com/sdllife/sdllife/configs"
	"github.com/sdllife/sdllife/pkg/render"
)

// DefaultTheme is the theme for when none is given.
const DefaultTheme = "midnight"

// A Theme is a set of colours, and the name that finds it.
type Theme struct {
	Name string
	render.Theme
}

// ThemeNames lists the built-in themes and the user's own.
func ThemeNames() []string {
	names := render.ThemeNames()
	if own := UserPath("themes"); own != "" {
		names = append(names, configs.Names(os.DirFS(own), ".")...)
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
		return builtInTheme(name)
	}
	if err != nil {
		return Theme{}, err
	}
	StampOf(file).Protect(Other)
	theme, err := render.ParseTheme(data)
	if err != nil {
		return Theme{}, words.Usagef("%s: %w", file, err)
	}
	return Theme{name, theme}, nil
}

func builtInTheme(name string) (Theme, error) {
	theme, err := render.ThemeNamed(name)
	if err != nil {
		names := ThemeNames()
		return Theme{}, fmt.Errorf("%q is not one of %s%s", name, strings.Join(names, ", "), words.Suggest(name, names))
	}
	return Theme{name, theme}, nil
}
