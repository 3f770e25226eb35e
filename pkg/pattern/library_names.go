package pattern

import (
	"cmp"
	_ "embed"
	"slices"
	"strings"
	"sync"

	"github.com/sdllife/sdllife/pkg/census"
	"github.com/sdllife/sdllife/pkg/grid"
	"github.com/sdllife/sdllife/pkg/rules"
)

// commonFile has the apgcode and the title of each still life that is among the hundred or so
// commonest in Life's soups, and is not in library.toml. The titles are those of LifeWiki's list.
//
//go:embed library_common.txt
var commonFile string

var soupStillLifes = sync.OnceValue(func() (entries []Entry) {
	for line := range strings.Lines(commonFile) {
		apgcode, title, _ := strings.Cut(strings.TrimSpace(line), " ")
		entries = append(entries, Entry{
			Name:    strings.ToLower(strings.ReplaceAll(title, " ", "-")),
			Title:   title,
			Kind:    "still life",
			Summary: "A still life that a long search of soups finds.",
			facts:   facts{Apgcode: apgcode, Period: 1},
		})
	}
	return entries
})

var named = sync.OnceValue(func() []Entry { return slices.Concat(library(), soupStillLifes()) })

// TitleOf returns the title of the entry with a name, or the name itself if there is none.
func TitleOf(name string) string {
	for _, e := range named() {
		if e.Name == name {
			return e.Title
		}
	}
	return name
}

// NameOf returns the library's name for an apgcode or a growth code under a rule, or "".
func NameOf(apgcode string, rule rules.Rule) string {
	spelling := rule.On(noBoard).String()
	for _, e := range named() {
		hasCode := e.facts.Apgcode == apgcode || e.facts.Growth == apgcode
		if apgcode != "" && hasCode && e.ruleSpelling() == spelling {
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
		hasMoreCells := int64(strings.Count(e.facts.RLE, "o")) > population.Int64() // which spares reading large ones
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
