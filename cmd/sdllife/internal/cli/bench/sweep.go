package bench

import (
	"fmt"
	"slices"
	"strings"

	"github.com/sdllife/sdllife/cmd/sdllife/internal/cli/settings"
	"github.com/sdllife/sdllife/cmd/sdllife/internal/words"
)

// unsweepable lists the flags of bench that are about the whole report, and not about a scene.
var unsweepable = []string{
	"output", "json", "screenshot", "sweep", "repeat", "format", "csv", "plot", "compare", "cpuprofile",
	"baseline", "details",
}

// parseSweeps reads each FLAG=A,B,… as a flag and its values.
func parseSweeps(texts []string) (sweeps []settings.Assignment, err error) {
	for _, text := range texts {
		name, list, _ := strings.Cut(text, "=")
		name = strings.TrimLeft(strings.TrimSpace(name), "-")
		separator := ","
		if strings.Contains(list, ";") {
			separator = ";"
		}
		values := strings.Split(strings.TrimSuffix(list, separator), separator)
		for i := range values {
			values[i] = strings.TrimSpace(values[i])
		}
		flag := settings.Find(name)
		switch {
		case flag == nil:
			hint := words.DidYouMean(settings.KeysMeantBy(name))
			return nil, words.Usagef("--sweep: %q is not a flag%s", name, hint)
		case !flag.AppliesTo(settings.Bench) || slices.Contains(unsweepable, flag.Name):
			return nil, words.Usagef("--sweep: --%s does not change a scene", flag.Name)
		case slices.Contains(values, ""):
			return nil, words.Usagef("--sweep: %q lacks a value; write it as in width=256,1024", text)
		case len(slices.Compact(slices.Sorted(slices.Values(values)))) < len(values):
			return nil, words.Usagef("--sweep: %q has a value twice; --repeat measures a scene again", text)
		case settings.IndexOf(sweeps, flag.Name) >= 0:
			return nil, words.Usagef("--sweep: --%s is swept twice", flag.Name)
		}
		sweeps = append(sweeps, settings.Assignment{Name: flag.Name, Values: values})
	}
	return sweeps, nil
}

// multiply returns a copy of each work for each value of a sweep.
func multiply(works []Work, sweep settings.Assignment) (product []Work, err error) {
	const most = 10_000
	if len(works)*len(sweep.Values) > most {
		return nil, words.Usagef("--sweep: that makes over %d scenes", most)
	}
	for _, w := range works {
		for _, value := range sweep.Values {
			assignment := settings.Assignment{Name: sweep.Name, Values: []string{value}}
			own := *w.Settings
			if err := own.Assign(assignment); err != nil {
				return nil, fmt.Errorf("--sweep: %w", err)
			}
			product = append(product, Work{w.Scene, append(slices.Clip(w.Swept), assignment), &own})
		}
	}
	return product, nil
}
