package words

import (
	"cmp"
	"slices"
	"strings"

	"github.com/agnivade/levenshtein"
)

// Suggest returns "; did you mean …?" with the known names that are like a wrong one, or "" if none is.
func Suggest(typed string, known []string) string { return DidYouMean(Similar(typed, known)) }

// DidYouMean returns "; did you mean …?" with the first few choices, or "" if there are none.
func DidYouMean(choices []string) string {
	const most = 6
	if len(choices) == 0 {
		return ""
	}
	if rest := len(choices) - most; rest > 1 {
		choices = append(choices[:most:most], "one of "+Counted(int64(rest), "other"))
	}
	return "; did you mean " + Alternatives(choices) + "?"
}

// Similar returns the known names that a text is part of, from the shortest.
// If there are none, it returns the one that the text may be a misspelling of.
func Similar(typed string, known []string) []string {
	const shortestPart, longest = 3, 80
	typed = strings.ToLower(typed[:min(len(typed), longest)])
	part := "-" + strings.NewReplacer(" ", "-", "_", "-").Replace(typed) // it must start one of a name's words
	var found []string
	for _, name := range known {
		isPart := len(typed) >= shortestPart && strings.Contains("-"+strings.ToLower(name), part)
		if isPart && !slices.Contains(found, name) {
			found = append(found, name)
		}
	}
	if found == nil {
		return nearest(typed, known)
	}
	slices.SortStableFunc(found, func(a, b string) int { return cmp.Compare(len(a), len(b)) })
	return found
}

// nearest returns the name that is the fewest edits from some lower-case text, if those are few for its length.
func nearest(typed string, known []string) (best []string) {
	least := 1 + min(len(typed)/3, 3) // edits; a name must need fewer
	for _, name := range known {
		distance := levenshtein.ComputeDistance(typed, strings.ToLower(name))
		if distance < least || distance == least && best == nil && sameLetters(typed, name) {
			best = []string{name}
			least = distance
		}
	}
	return best
}

// sameLetters reports whether two words differ only in the order of their letters. A swap counts as two edits.
func sameLetters(a, b string) bool {
	return slices.Equal(slices.Sorted(slices.Values([]byte(a))), slices.Sorted(slices.Values([]byte(b))))
}
