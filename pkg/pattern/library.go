package pattern

import (
	"bufio"
	"cmp"
	_ "embed"
	"fmt"
	"slices"
	"strings"
	"sync"

	"github.com/pelletier/go-toml/v2"

	"github.com/sdllife/sdllife/pkg/census"
	"github.com/sdllife/sdllife/pkg/grid"
	"github.com/sdllife/sdllife/pkg/rules"
)

// An Entry is a pattern of the built-in library.
type Entry struct {
	Name    string
	Aliases []string
	// Kind is still life, oscillator, spaceship, gun, puffer, methuselah, breeder or growth.
	Kind       string
	Discoverer string // empty if not known
	Year       int    // 0 if not known
	Summary    string

	rule, apgcode, growthCode, rle string
}

//go:embed library.toml
var libraryFile []byte

var library = sync.OnceValue(func() (entries []Entry) {
	var file struct {
		Pattern []struct {
			Entry
			Rule, Apgcode, Growth, RLE string
		}
	}
	if err := toml.Unmarshal(libraryFile, &file); err != nil {
		panic(err) // the file is embedded, and tested
	}
	for _, p := range file.Pattern {
		p.rule = p.Rule
		p.apgcode = p.Apgcode
		p.growthCode = p.Growth
		p.rle = p.RLE
		if p.rule == "" {
			p.rule = rules.Life().String()
		}
		entries = append(entries, p.Entry)
	}
	return entries
})

// Library lists the built-in patterns, grouped by kind.
func Library() []Entry {
	entries := slices.Clone(library())
	for i := range entries {
		entries[i].Aliases = slices.Clone(entries[i].Aliases)
	}
	return entries
}

var nameNoise = strings.NewReplacer("-", "", " ", "", "_", "", "'", "")

func foldName(name string) string { return strings.ToLower(nameNoise.Replace(name)) }

// Lookup finds an entry by its name or an alias, in any letter case, with or
// without hyphens and spaces.
func Lookup(name string) (Entry, bool) {
	name = foldName(name)
	isWanted := func(known string) bool { return foldName(known) == name }
	for _, e := range Library() {
		if isWanted(e.Name) || slices.ContainsFunc(e.Aliases, isWanted) {
			return e, true
		}
	}
	return Entry{}, false
}

// Matches reports whether every word of a query is somewhere in the entry's text.
func (e Entry) Matches(query string) bool {
	aliases := strings.Join(e.Aliases, "/")
	text := foldName(fmt.Sprint(e.Name, "/", aliases, "/", e.Kind, "/", e.Discoverer, "/", e.Year, "/", e.Summary))
	for word := range strings.FieldsSeq(query) {
		if !strings.Contains(text, foldName(word)) {
			return false
		}
	}
	return true
}

// Open returns the entry's pattern.
func (e Entry) Open(options ReadOptions) (*Pattern, error) {
	options.Rules = nil // no file may change what an entry is
	p, err := read(input{Reader: bufio.NewReader(strings.NewReader(e.rle)), rule: e.rule}, options)
	if err != nil {
		return nil, err
	}
	p.Name = e.Name
	p.Author = e.Discoverer
	p.Comments = []string{e.Summary}
	return p, nil
}

// NameOf returns the library's name for an apgcode or a growth code under a rule, or "".
func NameOf(apgcode string, rule rules.Rule) string {
	spelling := rule.On(noBoard).String()
	for _, e := range library() {
		if apgcode != "" && (e.apgcode == apgcode || e.growthCode == apgcode) && e.rule == spelling {
			return e.Name
		}
	}
	return ""
}

// Name returns the library's name for a pattern in any orientation, or else for the code of what it becomes, or "".
// It is made to be given to census.Identify.
func Name(u *grid.Universe, code string) string {
	return cmp.Or(nameOfShape(u), NameOf(code, u.Rule()))
}

// nameOfShape recognises the entries that have no apgcode, in any orientation.
func nameOfShape(u *grid.Universe) string {
	shape, ok := census.ShapeCode(u)
	if !ok {
		return ""
	}
	population := u.Population()
	spelling := u.Rule().On(noBoard).String()
	for _, e := range library() {
		hasMoreCells := int64(strings.Count(e.rle, "o")) > population.Int64() // which spares reading the large entries
		if hasMoreCells || e.rule != spelling || e.apgcode != "" && u.Rule().Board() == noBoard {
			continue
		}
		p, err := e.Open(ReadOptions{})
		if err != nil || p.Universe.Population().Cmp(population) != 0 {
			continue
		}
		if known, _ := census.ShapeCode(p.Universe); known == shape {
			return e.Name
		}
	}
	return ""
}
