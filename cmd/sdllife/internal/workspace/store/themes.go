package store

import (
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path"
	"slices"
	"strings"

	"github.com/pelletier/go-toml/v2"

	"github.com/sdllife/sdllife/cmd/sdllife/internal/words"
	"github.com/sdllife/sdllife/configs"
	"github.com/sdllife/sdllife/pkg/render"
)

// The themes for when none is given.
const (
	DefaultTheme = "red"   // in pictures, benchmarks and scripts
	WindowTheme  = "slate" // in a window that a person has opened
)

// A Theme is a set of colours, and the name that finds it.
type Theme struct {
	Name string
	render.Theme
}

// BuiltInThemes lists the themes that come with the program.
func BuiltInThemes() []string { return TOMLNames(configs.Files, "themes") }

// ThemeNames lists the built-in themes and the user's own.
func ThemeNames() []string {
	names := BuiltInThemes()
	if own := UserPath("themes"); own != "" {
		names = append(names, TOMLNames(os.DirFS(own), ".")...)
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
			names := ThemeNames()
			err = fmt.Errorf("%q is not one of %s%s", name, strings.Join(names, ", "), words.Suggest(name, names))
		}
	}
	if err != nil {
		return Theme{}, err
	}
	theme := Theme{Name: name}
	if err := DecodeTOML(file, data, &theme.Theme); err != nil {
		return Theme{}, err
	}
	if len(theme.History) > len(render.Theme{}.Complete().History) {
		return Theme{}, words.Usagef("%s: history has too many colours for the states 2 to 6", file)
	}
	return theme, refuseNumbers(file, data)
}

// refuseNumbers catches what the decoder would store in a colour unread, as invisible.
func refuseNumbers(file string, data []byte) error {
	var keys map[string]any
	err := DecodeTOML(file, data, &keys)
	for _, key := range slices.Sorted(maps.Keys(keys)) {
		items, _ := keys[key].([]any)
		for _, item := range append(items, keys[key]) {
			if _, isNumber := item.(int64); isNumber {
				return words.Usagef(`%s: %s has a number for a colour: write "#rrggbb"`, file, key)
			}
		}
	}
	return err
}

// TOMLNames lists the .toml files of a folder, without that extension.
func TOMLNames(files fs.FS, dir string) (names []string) {
	found, _ := fs.Glob(files, path.Join(dir, "*.toml")) // the pattern is valid
	for _, file := range found {
		names = append(names, strings.TrimSuffix(path.Base(file), ".toml"))
	}
	return names
}

// DecodeTOML is strict about unknown keys, and says where a mistake is.
func DecodeTOML[T any](file string, data []byte, into *T) error {
	StampOf(file).Protect(Other)
	text := strings.TrimPrefix(string(data), "\ufeff")
	err := toml.NewDecoder(strings.NewReader(text)).DisallowUnknownFields().Decode(into)
	if unknown := (*toml.StrictMissingError)(nil); errors.As(err, &unknown) {
		line, _ := unknown.Errors[0].Position()
		return words.Usagef("%s: line %d: unknown key %q", file, line, strings.Join(unknown.Errors[0].Key(), "."))
	} else if located := (*toml.DecodeError)(nil); errors.As(err, &located) {
		line, _ := located.Position()
		return words.Usagef("%s: line %d: %w", file, line, err)
	} else if err != nil {
		return words.Usagef("%s: %w", file, err)
	}
	return nil
}
