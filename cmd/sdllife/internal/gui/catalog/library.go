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
	{"acorn", 120}, {"gosper-glider-gun", 30}, {"random", 60}, {"breeder", 250}, {"sir-robin", 20}, {"space-rake", 60},
	{"r-pentomino", 60}, {"copperhead", 20}, {"koks-galaxy", 10}, {"pulsar", 5}, {"puffer-1", 120}, {"two-colours", 60},
	{"langtons-loop", 120}, {"langtons-ant", 1000}, {"wireworld-diodes", 10}, {"bosco-bug", 30}, {"rule-30", 30},
}

// kinds gives the heading for each kind of library entry, with the liveliest first.
var kinds = []struct{ kind, heading string }{
	{"methuselah", "Methuselahs"}, {"gun", "Guns"}, {"spaceship", "Spaceships"}, {"puffer", "Puffers"},
	{"breeder", "Growth"}, {"growth", "Growth"}, {"oscillator", "Oscillators"}, {"still life", "Still lifes"},
}

// library has an item for each entry. They are made once, so that items can be compared.
var library = sync.OnceValue(func() (items []Item) {
	for _, entry := range pattern.Library() {
		items = append(items, Item{Name: entry.Name, Detail: entry.Kind, entry: &entry})
	}
	return items
})

// Featured returns the group that the browser opens on. Its soup has some density.
func Featured(density float64) Group {
	group := Group{Name: "Featured"}
	for _, f := range featured {
		item := Item{Name: f.name, Detail: "a new soup", density: density}
		if i := slices.IndexFunc(library(), func(it Item) bool { return it.Name == f.name }); i >= 0 {
			item = library()[i]
		}
		item.Speed = f.speed
		group.Items = append(group.Items, item)
	}
	return group
}

// Library lists the built-in patterns, by kind.
func Library() (groups []Group) {
	for _, k := range kinds {
		for _, item := range library() {
			if item.entry.Kind == k.kind {
				item.Detail = ""
				groups = added(groups, k.heading, item)
			}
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
