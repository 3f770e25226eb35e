package bench

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/sdllife/sdllife/cmd/sdllife/internal/cli/settings"
	"github.com/sdllife/sdllife/cmd/sdllife/internal/words"
	"github.com/sdllife/sdllife/cmd/sdllife/internal/workspace/source"
	"github.com/sdllife/sdllife/cmd/sdllife/internal/workspace/store"
	"github.com/sdllife/sdllife/pkg/pattern"
	"github.com/sdllife/sdllife/pkg/rules"
)

// A Work is a scene to measure.
type Work struct {
	Scene    string // its name
	Swept    []settings.Assignment
	Settings *settings.Settings
}

// Name returns the scene's name, followed by the values that sweeps have given it.
func (w Work) Name() string { return strings.Join(w.parts(), " ") }

func (w Work) parts() (parts []string) {
	if w.Scene != "" {
		parts = []string{w.Scene}
	}
	for _, a := range w.Swept {
		parts = append(parts, a.Name+"="+a.Last())
	}
	return parts
}

// plainTheme is the theme of a scene that names none. It is cheap to draw, and stays the same between releases.
const plainTheme = "red"

// A standardScene has a name, and the flags that would give it.
type standardScene struct{ name, flags string }

var standard = []standardScene{
	{"classic", "config=classic frames=3000"},
	{"soup-1080p", "pattern=random width=1920 height=1080 frames=500"},
	{"soup-4096", "pattern=random width=4096 frames=300"},
	{"soup-16384", "pattern=random width=16384 topology=torus frames=100"},
	{"generations", "pattern=random rule=StarWars width=1920 height=1080 topology=torus frames=300"},
	{"hashlife", "pattern=breeder generations=1e6 engine=hashlife frames=200"},
	{"ages", "pattern=random width=1920 height=1080 theme=ember frames=300"},
	{"rule-table", "pattern=langtons-loop generations=10000 frames=300"},
	{"ltl", "pattern=random rule=Bosco width=1920 height=1080 topology=torus frames=300"},
}

// SceneNames lists the standard scenes.
func SceneNames() (names []string) {
	for _, s := range standard {
		names = append(names, s.name)
	}
	return names
}

// work applies the scene's flags to the base settings, and then applies the overrides.
func (s standardScene) work(base settings.Settings, overrides []settings.Assignment) (Work, error) {
	var own []settings.Assignment
	for field := range strings.FieldsSeq("seed=1 window=1920x1080 " + s.flags) {
		name, value, _ := strings.Cut(field, "=")
		own = append(own, settings.Assignment{Name: name, Values: []string{value}})
	}
	result := base
	result.Patterns = nil
	err := result.Assign(own...)
	result.Frames = cmp.Or(base.Frames, result.Frames)
	if base.Gave("window") {
		result.Window = base.Window
	}
	return Work{Scene: s.name, Settings: &result}, cmp.Or(err, result.Assign(overrides...))
}

// Works returns what the settings ask to measure: each scene, for each mixture of the values that are swept.
// Typed is the flags of the command line.
func Works(s *settings.Settings, config string, typed []settings.Assignment) ([]Work, error) {
	sweeps, err := parseSweeps(s.Sweeps)
	if err != nil {
		return nil, err
	}
	asked := slices.Concat(typed, sweeps)
	if sets(asked, "duration") && sets(asked, "frames") {
		return nil, words.Usagef("--duration takes the place of --frames, so give only one of them")
	}
	if sets(asked, "frames") {
		s.Duration = 0 // a config's
	}
	if s.Theme.Name == "" {
		s.Theme, _ = store.LoadTheme(plainTheme) // if the user's own is broken, the default is used
	}
	works, err := scenes(s, config, typed, sweeps)
	for i := 0; i < len(sweeps) && err == nil; i++ {
		works, err = multiply(works, sweeps[i])
	}
	return works, err
}

// sets reports whether some assignments set any of some flags.
func sets(assignments []settings.Assignment, flags ...string) bool {
	return slices.ContainsFunc(assignments, func(a settings.Assignment) bool { return slices.Contains(flags, a.Name) })
}

// setsSize reports whether some assignments give a board's size, by itself or after a rule.
func setsSize(assignments []settings.Assignment) bool {
	hasBoard := func(text string) bool {
		rule, err := rules.Parse(text)
		return err == nil && rule.Board() != rules.Board{}
	}
	i := settings.IndexOf(assignments, "rule")
	return sets(assignments, "width", "height") || i >= 0 && slices.ContainsFunc(assignments[i].Values, hasBoard)
}

// named returns the standard scenes among some sources. It fails if one is close to a scene's name, and nothing else.
func named(specs []string) (chosen []standardScene, err error) {
	for _, spec := range specs {
		_, isEntry := pattern.Lookup(spec)
		switch i, hint := slices.Index(SceneNames(), spec), words.Suggest(spec, SceneNames()); {
		case source.IsFile(spec):
		case i >= 0:
			chosen = append(chosen, standard[i])
		case hint != "" && !isEntry && !strings.ContainsAny(spec, ":@#"):
			return nil, fmt.Errorf("no such scene, file or pattern: %q%s", spec, hint)
		}
	}
	return chosen, nil
}

// scenes returns the standard scenes that are named, or else the scene that the flags describe. With neither,
// it returns the whole standard set, in which the scenes' own flags win over the typed ones.
func scenes(s *settings.Settings, config string, typed, sweeps []settings.Assignment) ([]Work, error) {
	chosen, err := named(s.Patterns)
	if err != nil {
		return nil, err
	}
	isPattern := func(a settings.Assignment) bool { return a.Name == "pattern" }
	overrides := slices.DeleteFunc(slices.Clone(typed), isPattern)
	switch {
	case len(chosen) > 0 && len(chosen) < len(s.Patterns):
		const message = "%s is a standard scene, which cannot be combined with patterns; the others are %s"
		return nil, words.Usagef(message, chosen[0].name, strings.Join(SceneNames(), ", "))
	case len(chosen) > 0:
	case sets(sweeps, "pattern"):
		return []Work{{Scene: config, Settings: s}}, nil
	case len(s.Patterns) == 0 && config != "classic" && setsSize(slices.Concat(typed, sweeps)):
		soup := *s // the default gun would leave the board empty, and take the same time at any size
		soup.Patterns = []string{"random"}
		soup.Seed = cmp.Or(s.Seed, new(uint64(1)))
		return []Work{{Scene: "random", Settings: &soup}}, nil
	case len(s.Patterns) > 0 || s.Width+s.Height > 0 || s.Rule != "" || s.Topology != nil || s.Generations != nil:
		return []Work{{Scene: cmp.Or(config, strings.Join(s.Patterns, "+"), "gun"), Settings: s}}, nil
	case sets(sweeps, "config"):
		return []Work{{Settings: s}}, nil
	case sets(sweeps, "rule", "topology", "generations"):
		return []Work{{Scene: "gun", Settings: s}}, nil
	default:
		chosen, overrides = standard, nil
	}
	works := make([]Work, len(chosen))
	for i, entry := range chosen {
		works[i], err = entry.work(*s, overrides)
		if err != nil {
			return nil, err
		}
	}
	return works, nil
}
