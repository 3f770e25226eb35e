package rules

import (
	"slices"
	"strings"
)

// A Name is a well-known rule that Parse accepts by name, in any letter case
// and with or without spaces, hyphens and apostrophes.
type Name struct {
	Name    string
	Rule    string // its spelling
	Summary string
}

// Names lists the named rules.
func Names() []Name { return slices.Clone(names) }

var names = []Name{
	{"Life", "B3/S23", "Conway's rule"},
	{"HighLife", "B36/S23", "Like Life, with a small replicator"},
	{"DayAndNight", "B3678/S34678", "Live and dead regions behave alike"},
	{"Seeds", "B2/S", "No cell survives, yet nearly everything explodes"},
	{"LifeWithoutDeath", "B3/S012345678", "Cells never die; blots send out ladders"},
	{"Maze", "B3/S12345", "Grows corridors"},
	{"Mazectric", "B3/S1234", "A maze with longer, straighter corridors"},
	{"2x2", "B36/S125", "Patterns made of 2×2 blocks stay made of them"},
	{"34Life", "B34/S34", "Rich in small oscillators; soups boil for ever"},
	{"Morley", "B368/S245", "Soups settle fast and throw off slow ships"},
	{"Diamoeba", "B35678/S5678", "Solid diamonds with restless edges"},
	{"Replicator", "B1357/S1357", "Every pattern makes copies of itself"},
	{"Anneal", "B4678/S35678", "Regions round off, like drops of oil"},
	{"Coral", "B3/S45678", "Slow, branching growth"},
	{"LongLife", "B345/S5", "Small oscillators with very long periods"},
	{"Serviettes", "B234/S", "A block grows into lace"},
	{"DryLife", "B37/S23", "Close to Life, but large soups keep growing"},
	{"PedestrianLife", "B38/S23", "Close to Life, with natural guns and oblique ships"},
	{"AntiLife", "B0123478/S01234678", "Life with live and dead exchanged"},
	{"HexLife", "B2/S34H", "A lively rule on six neighbours"},
	{"tlife", "B3/S2-i34q", "An isotropic cousin of Life with a T-shaped ship"},
	{"JustFriends", "B2-a/S12", "Two parents give birth only if they do not touch"},
	{"BriansBrain", "/2/3", "Cells fire, rest and fire again; ships everywhere"},
	{"StarWars", "345/2/4", "Fleets of ships among fixed walls"},
	{"Frogs", "12/34/3", "Small hopping shapes"},
	{"Fireworks", "2/13/21", "Bursts with long fading tails"},
}

func lookUp(name string) (spelling string, ok bool) {
	name = strings.NewReplacer(" ", "", "-", "", "'", "", "&", "and").Replace(name)
	if strings.EqualFold(name, "Conway") || strings.EqualFold(name, "ConwaysLife") {
		name = "Life"
	}
	for _, known := range names {
		if strings.EqualFold(known.Name, name) {
			return known.Rule, true
		}
	}
	return "", false
}
