package rules

import (
	"slices"
	"sync"

	"github.com/sdllife/sdllife/pkg/internal/family"
)

// A builtIn is a rule that has a name, but gives way to any rule file of that name in the user's folders.
type builtIn struct {
	Name
	table func() *table // nil if Name.Rule is a notation
}

var builtIns = []builtIn{
	{Name: Name{"Bosco", "R5,C0,M1,S34..58,B34..45,NM", "Larger than Life, with ring-shaped ships"}},
	{Name: Name{"Majority", "R4,C0,M1,S41..81,B41..81,NM", "Each cell joins the majority within range 4"}},
	{Name: Name{"Waffle", "R7,C0,M1,S100..200,B75..170,NM", "Larger than Life; small seeds grow into lattices"}},
	{Name: Name{"Globe", "R8,C0,M0,S163..223,B74..252,NM", "Larger than Life; seeds swell into round, striped blots"}},
	builtInTableOf("WireWorld", "Electrons run along wires, and make logic gates", newWireWorld),
	builtInTableOf("Langtons-Ant", "An ant that wanders, and then builds a highway", newLangtonsAnt),
	builtInTableOf("Langtons-Loops", "Loops that make copies of themselves", newLangtonsLoops),
	builtInTableOf("JvN29", "Von Neumann's automaton, in which machines build machines", newJvN29),
	builtInTableOf("Nobili32", "JvN29 with crossings and memory cells", newNobili32),
	builtInTableOf("Hutton32", "Nobili32 with simpler construction arms", newHutton32),
}

func builtInTableOf(name, summary string, newTable func() *table) builtIn {
	return builtIn{Name{name, name, summary}, sync.OnceValue(newTable)}
}

// builtInCalled returns the built-in rule that has a name or an alias, or nil.
func builtInCalled(name string) family.Rule {
	name = fold(name)
	i := slices.IndexFunc(builtIns, func(b builtIn) bool { return fold(b.Name.Name) == name })
	switch {
	case i < 0:
		return nil
	case builtIns[i].table != nil:
		return builtIns[i].table()
	}
	return parseLarger(scannerOf(builtIns[i].Rule))
}
