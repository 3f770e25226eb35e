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
	Name    string // as it is typed, such as koks-galaxy
	Title   string // as people write it, such as Kok's galaxy
	Aliases []string
	// Kind is still life, oscillator, spaceship, gun, puffer, methuselah, breeder or growth.
	Kind       string
	Discoverer string // empty if not known
	Year       int    // 0 if not known
	Summary    string

	facts facts
}

// facts are an entry's cells, and the claims about them that the tests prove.
type facts struct {
	Rule, RLE              string
	Apgcode, Growth, Speed string
	Period, Lifespan       int64
	Generation, Population int64
}

//go:embed library.toml
var libraryFile []byte

var library = sync.OnceValue(func() (entries []Entry) {
	var file struct {
		Pattern []struct {
			Entry
			facts
		}
	}
	if err := toml.Unmarshal(libraryFile, &file); err != nil {
		panic(err) // the file is embedded, and tested
	}
	for _, p := range file.Pattern {
		p.Entry.facts = p.facts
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

// Lookup finds an entry by its name, its title or an alias, in any letter case, with or
// without hyphens and spaces.
func Lookup(name string) (Entry, bool) {
	name = foldName(name)
	isWanted := func(known string) bool { return foldName(known) == name }
	for _, e := range Library() {
		if isWanted(e.Name) || isWanted(e.Title) || slices.ContainsFunc(e.Aliases, isWanted) {
			return e, true
		}
	}
	return Entry{}, false
}

// TitleOf returns the title of the entry with a name, or the name itself if there is none.
func TitleOf(name string) string {
	for _, e := range library() {
		if e.Name == name {
			return e.Title
		}
	}
	return name
}

// Rule returns the rule that the entry runs under, or "" if that is Life.
func (e Entry) Rule() string { return e.facts.Rule }

func (e Entry) ruleSpelling() string { return cmp.Or(e.facts.Rule, rules.Life().String()) }

// Brief returns a few words on what the entry does, such as "Gun, period 30".
func (e Entry) Brief() string {
	kind := strings.ToUpper(e.Kind[:1]) + e.Kind[1:]
	switch e.Kind {
	case "still life":
		cells, _, _ := strings.Cut(strings.TrimPrefix(e.facts.Apgcode, "xs"), "_")
		return fmt.Sprintf("%s, %s cells", kind, cells)
	case "spaceship":
		return kind + ", " + strings.TrimSuffix(e.facts.Speed, " orthogonal")
	case "methuselah":
		return fmt.Sprintf("Lives %s generations", withCommas(e.facts.Lifespan))
	case "breeder":
		return "Grows quadratically"
	case "growth":
		return fmt.Sprintf("%s cells after %d steps", withCommas(e.facts.Population), e.facts.Generation)
	}
	return fmt.Sprintf("%s, period %d", kind, e.facts.Period)
}

func withCommas(n int64) string {
	if n < 1000 {
		return fmt.Sprint(n)
	}
	return fmt.Sprintf("%s,%03d", withCommas(n/1000), n%1000)
}

// Matches reports whether every word of a query is somewhere in the entry's text.
func (e Entry) Matches(query string) bool {
	names := strings.Join(append([]string{e.Name, e.Title}, e.Aliases...), "/")
	text := foldName(fmt.Sprint(names, "/", e.Kind, "/", e.Discoverer, "/", e.Year, "/", e.Summary))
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
	p, err := read(input{Reader: bufio.NewReader(strings.NewReader(e.facts.RLE)), rule: e.ruleSpelling()}, options)
	if err != nil {
		return nil, err
	}
	p.Name = e.Title
	p.Author = e.Discoverer
	p.Comments = []string{e.Summary}
	return p, nil
}

// NameOf returns the library's name for an apgcode or a growth code under a rule, or "".
func NameOf(apgcode string, rule rules.Rule) string {
	spelling := rule.On(noBoard).String()
	for _, e := range library() {
		if apgcode != "" && (e.facts.Apgcode == apgcode || e.facts.Growth == apgcode) && e.ruleSpelling() == spelling {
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
		hasMoreCells := int64(strings.Count(e.facts.RLE, "o")) > population.Int64() // which spares reading the large entries
		if hasMoreCells || e.ruleSpelling() != spelling || e.facts.Apgcode != "" && u.Rule().Board() == noBoard {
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
