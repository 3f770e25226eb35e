package bench

import (
	"cmp"
	"slices"
	"strings"

	"github.com/sdllife/sdllife/cmd/sdllife/internal/cli/settings"
	"github.com/sdllife/sdllife/cmd/sdllife/internal/words"
	"github.com/sdllife/sdllife/cmd/sdllife/internal/workspace/source"
)

// A Work is a scene to measure.
type Work struct {
	Scene    string // its name
	Swept    []settings.Assignment
	Settings *settings.Settings
}

// Name returns that of the scene, with the values that sweeps have given it.
func (w Work) Name() string { return strings.TrimSpace(w.Scene + " " + describe(w.Swept)) }

func describe(swept []settings.Assignment) string {
	var fields []string
	for _, a := range swept {
		fields = append(fields, a.Name+"="+a.Values[0])
	}
	return strings.Join(fields, " ")
}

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

// work applies the scene's flags to some settings, and then some others that are to win over those.
func (s standardScene) work(base settings.Settings, overrides []settings.Assignment) (Work, error) {
	var own []settings.Assignment
	for field := range strings.FieldsSeq("seed=1 window=1920x1080 " + s.flags) {
		name, value, _ := strings.Cut(field, "=")
		own = append(own, settings.Assignment{Name: name, Values: []string{value}})
	}
	result := base
	result.Patterns = nil
	err := result.Assign(own...)
	if base.Frames > 0 {
		result.Frames = base.Frames
	}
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
	works, err := scenes(s, config, typed, sweeps)
	if err != nil {
		return nil, err
	}
	for _, sweep := range sweeps {
		works, err = multiply(works, sweep)
		if err != nil {
			return nil, err
		}
	}
	return works, nil
}

// scenes returns the standard ones that are named, or the one that the flags describe. If there are
// neither it returns the whole standard set, which keeps only their looks and resources.
func scenes(s *settings.Settings, config string, typed, sweeps []settings.Assignment) ([]Work, error) {
	var chosen []standardScene
	for _, spec := range s.Patterns {
		if i := slices.Index(SceneNames(), spec); i >= 0 && !source.IsFile(spec) {
			chosen = append(chosen, standard[i])
		}
	}
	sweepsScene := slices.ContainsFunc(sweeps, func(a settings.Assignment) bool {
		return slices.Contains([]string{"pattern", "width", "height", "rule", "topology", "generations", "config"}, a.Name)
	})
	overrides := slices.DeleteFunc(slices.Clone(typed), func(a settings.Assignment) bool { return a.Name == "pattern" })
	switch {
	case len(chosen) > 0 && len(chosen) < len(s.Patterns):
		return nil, words.Usagef("%s is a standard scene, which cannot be combined with patterns; the others are %s", chosen[0].name, strings.Join(SceneNames(), ", "))
	case len(chosen) > 0:
	case len(s.Patterns) > 0 || s.Width+s.Height > 0 || s.Rule != "" || s.Topology != nil || s.Generations != nil:
		return []Work{{Scene: cmp.Or(config, strings.Join(s.Patterns, "+"), "gun"), Settings: s}}, nil
	case sweepsScene && !slices.ContainsFunc(sweeps, func(a settings.Assignment) bool { return a.Name == "pattern" || a.Name == "config" }):
		return []Work{{Scene: "gun", Settings: s}}, nil
	case sweepsScene:
		return []Work{{Settings: s}}, nil
	default:
		chosen, overrides = standard, nil
	}
	works := make([]Work, len(chosen))
	for i, entry := range chosen {
		var err error
		works[i], err = entry.work(*s, overrides)
		if err != nil {
			return nil, err
		}
	}
	return works, nil
}
