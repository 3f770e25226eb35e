package rules

import (
	"github.com/sdllife/sdllife/pkg/internal/family"
	"github.com/sdllife/sdllife/pkg/internal/logic"
)

// walled is a History rule without its trails and marks: a cell is dead, alive or a
// wall. It has no spelling that can be parsed. Analysis runs it in place of the History
// rule, under which a spaceship would never repeat, because of the trail that it leaves.
type walled struct{ base twoState }

const walledWall = 2

func (r walled) String() string            { return r.base.String() + " with walls" }
func (walled) Family() family.Name         { return "walled" }
func (walled) States() int                 { return walledWall + 1 }
func (walled) Range() int                  { return 1 }
func (walled) Alternates() bool            { return false }
func (r walled) WithoutMarks() family.Rule { return r }
func (r walled) WithoutWalls() family.Rule { return r.base }

// Symmetric also asks that the neighbourhood is, because walls act through it.
func (r walled) Symmetric(s family.Symmetry) bool {
	anyNeighbour := twoState{table: logic.Tabulate(func(index int) bool { return r.base.neighbourhood.count(index) > 0 })}
	return r.base.Symmetric(s) && anyNeighbour.Symmetric(s)
}

func (r walled) State(number uint8) family.State {
	if number == walledWall {
		return family.State{Role: family.Wall}
	}
	return r.base.State(number)
}

func (r walled) Next(around []uint8, odd bool) uint8 {
	switch state := around[logic.Centre]; {
	case state == walledWall:
		return walledWall
	case state == 1 && r.base.neighbourhood.sees(around, walledWall):
		return 0
	}
	return r.base.Next(around, odd)
}

// Compile keeps life in plane 0 and walls in plane 1, as History does.
func (r walled) Compile() logic.Transition {
	program := logic.Compile(r.base.table, func(c *logic.Circuit, lives logic.Signal) []logic.Signal {
		return []logic.Signal{r.stopAtWalls(c, lives), logic.Own(1)}
	})
	return logic.Transition{Encoding: logic.NewEncoding([]uint16{0, 1, 2}), Seen: 2, Programs: [2]*logic.Program{program, program}}
}

// stopAtWalls takes the table's verdict. A live cell dies if any neighbour is a wall, and a wall is never born.
func (r walled) stopAtWalls(c *logic.Circuit, lives logic.Signal) logic.Signal {
	nearWall := logic.Zero
	for _, position := range r.base.neighbourhood.positions() {
		nearWall = c.Or(nearWall, logic.Neighbourhood(1)[position])
	}
	return c.AndNot(lives, c.Mux(logic.Own(0), nearWall, logic.Own(1)))
}
