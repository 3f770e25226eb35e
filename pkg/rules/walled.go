package rules

import (
	"github.com/sdllife/sdllife/pkg/internal/compile/logic"
	"github.com/sdllife/sdllife/pkg/internal/family"
)

// walled is a History or Super rule without its trails and marks: a cell is dead, alive or a
// wall. It has no spelling that can be parsed. Analysis runs it in place of the full
// rule, under which a spaceship would never repeat, because of the trail that it leaves.
type walled struct{ suffixed }

const walledWall = 2

func (r walled) String() string { return r.twoState.String() + " with walls" }
func (walled) States() int      { return walledWall + 1 }

func (r walled) State(number uint8) family.State {
	if number == walledWall {
		return family.State{Role: family.Wall}
	}
	return r.twoState.State(number)
}

func (r walled) Next(around []uint8, odd bool) uint8 {
	switch state := around[logic.Centre]; {
	case state == walledWall:
		return walledWall
	case state == 1 && r.sees(around, setOf(walledWall)):
		return 0
	}
	return r.twoState.Next(around, odd)
}

// Compile keeps life in plane 0 and walls in plane 1, as History does.
func (r walled) Compile() logic.Transition {
	return r.compile(logic.PlainEncoding(r.States()), 2, func(g stateGates, lives logic.Signal) logic.Code {
		return logic.Code{g.stopAtWalls(lives, walledWall), logic.Own(1)}
	})
}

// stopAtWalls corrects the two-state rule's result: a live cell dies if any neighbour is a wall, and no cell
// is born on a wall.
func (g stateGates) stopAtWalls(lives logic.Signal, wall uint8) logic.Signal {
	return g.AndNot(lives, g.Mux(logic.Own(0), g.sees(setOf(wall)), logic.Own(1)))
}
