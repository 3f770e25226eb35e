package catalog

import (
	"slices"
	"sync"

	"github.com/sdllife/sdllife/pkg/pattern"
)

// featured lists what a newcomer should see first, each with its speed in generations a second.
var featured = []struct {
	name  string
	speed float64
}{
	{"gosper-glider-gun", 20}, {"acorn", 120}, {"pulsar", 5}, {"copperhead", 20}, {"koks-galaxy", 10}, {"random", 60},
	{"sir-robin", 20}, {"space-rake", 60}, {"r-pentomino", 60}, {"breeder", 250}, {"puffer-1", 120},
	{"two-colours", 60},
	{"langtons-loop", 120}, {"langtons-ant", 1000}, {"wireworld-diodes", 10}, {"bosco-bug", 30}, {"rule-30", 30},
}

// kinds gives the heading for each kind of library entry under Life, with the liveliest first.
var kinds = []struct{ kind, heading string }{
	{"gun", "Guns"}, {"spaceship", "Spaceships"}, {"oscillator", "Oscillators"}, {"methuselah", "Methuselahs"},
	{"puffer", "Puffers"}, {"breeder", "Puffers"}, {"growth", "Puffers"}, {"circuit", "Circuitry"},
	{"still life", "Still lifes"},
}

// library has an item for each entry. They are made once, so that items can be compared.
var library = sync.OnceValue(func() (items []Item) {
	for _, entry := range pattern.Library() {
		items = append(items, Item{Name: entry.Title, Detail: entry.Brief(), entry: &entry})
	}
	return items
})

// Featured returns the group that the browser opens on. Its soup has some density.
func Featured(density float64) Group {
	group := Group{Name: "Featured"}
	for _, f := range featured {
		item := Item{Name: "Random soup", Detail: "A new one each time", density: density}
		if i := slices.IndexFunc(library(), func(it Item) bool { return it.entry.Name == f.name }); i >= 0 {
			item = library()[i]
		}
		item.Speed = f.speed
		group.Items = append(group.Items, item)
	}
	return group
}

// Library lists the built-in patterns: those of Life by kind, and then the others.
func Library() (groups []Group) {
	for _, k := range kinds {
		for _, item := range library() {
			if item.entry.Kind == k.kind && item.entry.Rule() == "" {
				groups = added(groups, k.heading, item)
			}
		}
	}
	for _, item := range library() {
		if item.entry.Rule() != "" {
			groups = added(groups, "Other rules", item)
		}
	}
	return groups
}

// added puts an item at the end of the group with a name, which it starts if there is none.
func added(groups []Group, name string, item Item) []Group {
	i := slices.IndexFunc(groups, func(g Group) bool { return g.Name == name })
	if i < 0 {
		return append(groups, Group{name, []Item{item}})
	}
	groups[i].Items = append(groups[i].Items, item)
	return groups
}
