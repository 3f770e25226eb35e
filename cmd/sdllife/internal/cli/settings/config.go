package settings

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

	"github.com/sdllife/sdllife/cmd/sdllife/internal/save"
	"github.com/sdllife/sdllife/cmd/sdllife/internal/words"
	"github.com/sdllife/sdllife/configs"
)

// ApplyUserConfig applies the user's config.toml, if there is one.
func (s *Settings) ApplyUserConfig() error {
	file := UserPath("config.toml")
	data, err := os.ReadFile(file)
	if errors.Is(err, fs.ErrNotExist) {
		return nil
	} else if err != nil {
		return UsageError{err}
	}
	err = s.applyConfig(file, data, true)
	s.UsualSpeed = s.Speed
	s.given = slices.DeleteFunc(s.given, func(name string) bool { return name == "speed" }) // a pattern's own speed wins over it
	return err
}

// ApplyConfig applies a TOML file, or else a preset.
func (s *Settings) ApplyConfig(name string) error {
	data, err := os.ReadFile(name)
	if err != nil && slices.Contains(Presets(), name) {
		data, err = configs.Files.ReadFile(name + ".toml")
	}
	if errors.Is(err, fs.ErrNotExist) {
		return Usagef("--config: %q is neither a file nor one of %s%s", name, strings.Join(Presets(), ", "), words.Suggest(name, Presets()))
	} else if err != nil {
		return Usagef("--config: %w", err)
	}
	return s.applyConfig(name, data, false)
}

// Presets lists the names that --config takes.
func Presets() []string { return tomlNames(configs.Files, ".") }

func tomlNames(files fs.FS, dir string) (names []string) {
	found, _ := fs.Glob(files, path.Join(dir, "*.toml")) // the pattern is valid
	for _, file := range found {
		names = append(names, strings.TrimSuffix(path.Base(file), ".toml"))
	}
	return names
}

// decodeTOML is strict about unknown keys, and says where a mistake is.
func decodeTOML[T any](file string, data []byte, into *T) error {
	save.StampOf(file).Protect(save.Other)
	err := toml.NewDecoder(strings.NewReader(strings.TrimPrefix(string(data), "\ufeff"))).DisallowUnknownFields().Decode(into)
	if unknown := (*toml.StrictMissingError)(nil); errors.As(err, &unknown) {
		line, _ := unknown.Errors[0].Position()
		return Usagef("%s: line %d: unknown key %q", file, line, strings.Join(unknown.Errors[0].Key(), "."))
	} else if located := (*toml.DecodeError)(nil); errors.As(err, &located) {
		line, _ := located.Position()
		return Usagef("%s: line %d: %w", file, line, err)
	} else if err != nil {
		return Usagef("%s: %w", file, err)
	}
	return nil
}

func (s *Settings) applyConfig(file string, data []byte, personal bool) error {
	var keys map[string]any
	if err := decodeTOML(file, data, &keys); err != nil {
		return err
	}
	for _, key := range slices.Sorted(maps.Keys(keys)) {
		flag, known := Find(key)
		items, isList := keys[key].([]any)
		switch {
		case !known || flag.set == nil:
			return Usagef("%s: unknown key %q%s", file, key, words.Suggest(key, slices.DeleteFunc(FlagNames(), func(name string) bool { return name == key })))
		case personal && !flag.Personal:
			return Usagef("%s: %q cannot be set here, where only looks and resources are; put it in a file for --config", file, key)
		case isList && !flag.Repeats:
			return Usagef("%s: %s takes one value, not a list", file, key)
		case !isList:
			items = []any{keys[key]}
		}
		values := make([]string, len(items))
		for i, item := range items {
			switch item.(type) {
			case string, int64, float64, bool:
				values[i] = fmt.Sprint(item)
			default:
				return Usagef("%s: %s takes a string, a number or true or false", file, key)
			}
		}
		if err := flag.Set(s, file+": "+key, values...); err != nil {
			return err
		}
	}
	return nil
}
