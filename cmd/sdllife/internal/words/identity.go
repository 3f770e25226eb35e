package words

import (
	"cmp"
	"fmt"
	"maps"
	"math/big"
	"slices"
	"strings"

	"github.com/sdllife/sdllife/pkg/pattern"
	"github.com/sdllife/sdllife/pkg/rules"
)

// Identity describes what was found about a pattern that started at a generation, a line at a time.
func Identity(id pattern.Identity, start *big.Int, rule rules.Rule) []string {
	// What repeats is said to be so, or to become so if it was not at the start.
	is := func(article, what string) string {
		if id.StartsAt.Cmp(start) > 0 {
			return fmt.Sprintf("At generation %s it becomes %s %s", Count(id.StartsAt), strings.ToLower(article), what)
		}
		return article + " " + what
	}
	var verdict string
	switch id.Kind {
	case pattern.Unknown:
		return []string{fmt.Sprintf("Unknown: nothing regular by generation %s, where the population is %s", Count(id.Generation), Count(id.Population))}
	case pattern.Dies:
		verdict = "Dies out at generation " + Count(id.StartsAt)
	case pattern.Stabilises:
		verdict = fmt.Sprintf("Stabilises at generation %s, with a population of %s", Count(id.StartsAt), Count(id.Population))
	case pattern.LinearGrowth:
		verdict = fmt.Sprintf("Grows linearly, as a gun or a puffer does, with period %d", id.Period)
	case pattern.StillLife:
		verdict = is("A", "still life")
	case pattern.Oscillator:
		verdict = is("An", fmt.Sprintf("oscillator with period %d", id.Period))
	case pattern.Spaceship:
		verdict = is("A", fmt.Sprintf("spaceship with period %d that moves by (%d, %d): %s", id.Period, id.DX, id.DY, id.Speed()))
	}
	lines := []string{verdict}
	if id.Name != "" {
		lines = append(lines, "Name: "+id.Name)
	}
	if id.Apgcode != "" && (len(id.Census) == 0 || len(id.Apgcode) <= 60) {
		lines = append(lines, "Apgcode: "+id.Apgcode)
	}
	return append(lines, census(id.Census, rule)...)
}

func census(counts map[string]int, rule rules.Rule) (lines []string) {
	commonestFirst := func(a, b string) int { return cmp.Or(counts[b]-counts[a], strings.Compare(a, b)) }
	for _, code := range slices.SortedFunc(maps.Keys(counts), commonestFirst) {
		line := fmt.Sprintf("  %d × %s", counts[code], code)
		if name := pattern.NameOf(code, rule); name != "" {
			line = fmt.Sprintf("  %d × %s (%s)", counts[code], name, code)
		}
		lines = append(lines, line)
	}
	return lines
}
