package bench

import (
	"strings"

	"github.com/sdllife/sdllife/cmd/sdllife/internal/settings"
)

// A Work is a scene to measure.
type Work struct {
	Name     string
	Settings *settings.Settings
}

// standard lists the scenes that are measured when none is given, as the flags that would give them.
var standard = []struct{ name, flags string }{
	{"classic", "config=classic frames=3000"},
	{"soup-1080p", "pattern=random width=1920 height=1080 frames=500"},
	{"soup-4096", "pattern=random width=4096 frames=300"},
	{"soup-16384", "pattern=random width=16384 topology=torus frames=100"},
	{"generations", "pattern=random rule=StarWars width=1920 height=1080 topology=torus frames=300"},
	{"hashlife", "pattern=breeder generations=1e6 engine=hashlife frames=200"},
}

// Works returns the scene that the settings describe or, if they describe none,
// the standard set. That keeps their looks and resources, and any --frames and --window.
func Works(s *settings.Settings, config string) ([]Work, error) {
	if len(s.Patterns) > 0 || s.Width+s.Height > 0 || s.Rule != "" || s.Topology != nil || s.Generations != nil {
		name := strings.Join(s.Patterns, "+")
		if name == "" {
			name = "gun"
		}
		if config != "" {
			name = config
		}
		return []Work{{name, s}}, nil
	}
	works := make([]Work, len(standard))
	for i, entry := range standard {
		own := *s
		for field := range strings.FieldsSeq("seed=1 window=1920x1080 " + entry.flags) {
			name, value, _ := strings.Cut(field, "=")
			flag, _ := settings.Find(name)
			var err error
			if name == "config" {
				err = own.ApplyConfig(value)
			} else {
				err = flag.Set(&own, name, value)
			}
			if err != nil {
				return nil, err
			}
		}
		if s.Frames > 0 {
			own.Frames = s.Frames
		}
		if s.Gave("window") {
			own.Window = s.Window
		}
		works[i] = Work{entry.name, &own}
	}
	return works, nil
}
