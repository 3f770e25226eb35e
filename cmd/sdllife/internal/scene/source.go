package scene

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"math/big"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/sdllife/sdllife/cmd/sdllife/internal/settings"
	"github.com/sdllife/sdllife/cmd/sdllife/internal/words"
	"github.com/sdllife/sdllife/pkg/grid"
	"github.com/sdllife/sdllife/pkg/pattern"
	"github.com/sdllife/sdllife/pkg/rules"
	"github.com/sdllife/sdllife/pkg/search"
)

// A source is one SOURCE[@X,Y[,T]].
type source struct {
	name   string
	isFile bool
	x, y   *big.Int
	turn   grid.Turn
}

// turns is in the order of grid.Turn.
var turns = []string{"", "r90", "r180", "r270", "flipx", "flipy"}

func parseSource(spec string) (source, error) {
	at := strings.LastIndexByte(spec, '@')
	if isOnDisk(spec) || at <= 0 || isPartOfPath(spec[at:]) {
		return source{name: spec, isFile: IsFile(spec)}, nil
	}
	src := source{name: spec[:at], isFile: IsFile(spec[:at])}
	x, rest, _ := strings.Cut(spec[at+1:], ",")
	y, turn, _ := strings.Cut(rest, ",")
	src.x, _ = new(big.Int).SetString(strings.TrimSpace(x), 10)
	src.y, _ = new(big.Int).SetString(strings.TrimSpace(y), 10)
	i := slices.Index(turns, strings.ToLower(strings.TrimSpace(turn)))
	if src.x == nil || src.y == nil || i < 0 {
		return src, settings.Usagef("--pattern: %q is not a place: write @X,Y or @X,Y,T, where T is r90, r180, r270, flipx or flipy", spec[at:])
	}
	src.turn = grid.Turn(i)
	return src, nil
}

// isPartOfPath reports whether text that starts with @ is the end of a file's name,
// as in "me@home/a.rle", and not a place.
func isPartOfPath(text string) bool {
	return strings.ContainsAny(text, `./\`) && !strings.Contains(text, ",")
}

func (s source) placed() bool   { return s.x != nil }
func (s source) isRandom() bool { return !s.isFile && strings.EqualFold(s.name, "random") }
func (s source) isBlank() bool {
	return s.isRandom() || !s.isFile && strings.EqualFold(s.name, "empty")
}

func (s source) isEntry() bool {
	_, known := pattern.Lookup(s.name)
	return known && !s.isFile
}

// hasRule reports whether the source's cells were meant for a particular rule.
func (s source) hasRule() bool {
	_, isSoup := s.soupID()
	return s.isFile || !s.isBlank() && !isSoup && !pattern.IsApgcode(s.name)
}

func (s source) label() string {
	if s.name == "-" && !s.isFile {
		return "standard input"
	}
	return s.name
}

func (s source) title() string { return filepath.Base(s.label()) }

var errUnknown = errors.New("no such file or pattern")

func (s source) open(stdin io.Reader, symmetry search.Symmetry, options pattern.ReadOptions) (*pattern.Pattern, error) {
	switch id, isSoup := s.soupID(); {
	case isSoup:
		return openSoup(id, symmetry, options)
	case s.isFile:
		return ReadFile(s.name, options)
	case s.name == "-":
		return pattern.Read(stdin, options)
	case s.isBlank():
		u, err := emptyUniverse(rules.Life(), options)
		return &pattern.Pattern{Universe: u}, err
	case pattern.IsApgcode(s.name):
		return pattern.Read(strings.NewReader(s.name), options)
	}
	if entry, ok := pattern.Lookup(s.name); ok {
		return entry.Open(options)
	}
	if _, err := os.Stat(s.name); !errors.Is(err, fs.ErrNotExist) {
		return ReadFile(s.name, options) // to say why it cannot be read
	}
	hint := words.Suggest(s.name, append(Names(), "run", "bench", "identify", "search", "patterns", "rules", "help"))
	if hint == "" {
		hint = `; "sdllife patterns" lists the library`
	}
	return nil, fmt.Errorf("%w: %q%s", errUnknown, s.name, hint)
}

// emptyUniverse returns a universe with the rule and board that the options make of a pattern's own.
func emptyUniverse(own rules.Rule, options pattern.ReadOptions) (*grid.Universe, error) {
	rule, err := options.RuleFor(own)
	if err != nil {
		return nil, err
	}
	return grid.New(rule, options.Grid)
}

// Names lists the sources that need no file.
func Names() []string {
	names := []string{"random", "empty"}
	for _, entry := range pattern.Library() {
		names = append(append(names, entry.Name), entry.Aliases...)
	}
	return names
}
