package source

import (
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"github.com/sdllife/sdllife/cmd/sdllife/internal/words"
	"github.com/sdllife/sdllife/pkg/pattern"
)

// An UnknownError is a source that is neither a file nor a name.
type UnknownError struct {
	Name   string
	Advice string // what to type instead, from "; ". A caller that knows better may replace it.
}

func (e *UnknownError) Error() string {
	return fmt.Sprintf("no such file or pattern: %q%s", e.Name, e.Advice)
}

func newUnknownError(name string) *UnknownError {
	advice := words.DidYouMean(NamesLike(name))
	switch {
	case advice != "":
	case slices.ContainsFunc(pattern.Library(), func(e pattern.Entry) bool { return e.Kind == name }):
		advice = fmt.Sprintf(`; "sdllife patterns %s" lists those of the library`, name)
	default:
		advice = `; "sdllife patterns" lists the library`
	}
	return &UnknownError{name, advice}
}

// NamesLike returns the names that a wrong one may stand for. It gives each pattern once, by its main name.
func NamesLike(typed string) (names []string) {
	stem := strings.TrimSuffix(typed, filepath.Ext(typed))
	if entry, isEntry := pattern.Lookup(stem); isEntry {
		return []string{entry.Name}
	}
	for _, name := range words.Similar(stem, Names()) {
		if entry, isEntry := pattern.Lookup(name); isEntry {
			name = entry.Name
		}
		if !slices.Contains(names, name) {
			names = append(names, name)
		}
	}
	return names
}
