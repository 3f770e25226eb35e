package rules

import (
	"fmt"
	"slices"
	"strings"

	"github.com/sdllife/sdllife/pkg/internal/compile/decision"
	"github.com/sdllife/sdllife/pkg/internal/compile/logic"
	"github.com/sdllife/sdllife/pkg/internal/family"
)

// In Langton's ant, a cell is light (1) or dark (0). An ant turns right on a dark cell and left on a light
// one, flips that cell, and steps forward. States 2 to 5 are an ant on a dark cell, facing north, east,
// south and west, and 6 to 9 are the same on a light one. Ants that meet in a cell vanish.
const firstAnt = 2

// antOf returns the colour of a cell that has an ant, and the heading that the ant has.
func antOf(state uint8) (colour uint8, h heading) {
	clockwise := heading(state-firstAnt) % 4
	return (state - firstAnt) / 4, north.turned(-clockwise)
}

func newLangtonsAnt() *table {
	looks := []look{{"dark", ownBackground}, {"light", 0xe0e0e0}}
	antColors := []uint32{0xff4040, 0xffa040}
	for state := uint8(firstAnt); state < firstAnt+8; state++ {
		colour, h := antOf(state)
		name := fmt.Sprintf("ant on %s, facing %v", looks[colour].name, h)
		looks = append(looks, look{name, antColors[colour]})
	}
	transition := decision.Function[bool]{Aspect: antArrives, Decide: nextOfAnt}
	return functionTable("Langtons-Ant", transition, looks, antIcon)
}

// antArrives reports whether an ant steps into a cell from one side.
func antArrives(_ uint8, side int, neighbour uint8) bool {
	if neighbour < firstAnt {
		return false
	}
	colour, h := antOf(neighbour)
	return h.turned([...]heading{right, left}[colour]) == heading(side).turned(back)
}

func nextOfAnt(state uint8, arrives [4]bool) uint8 {
	colour := state
	if state >= firstAnt {
		under, _ := antOf(state)
		colour = 1 - under
	}
	side := slices.Index(arrives[:], true)
	if side < 0 || slices.Contains(arrives[side+1:], true) {
		return colour
	}
	facing := heading(side).turned(back)
	return firstAnt + 4*colour + uint8(north.turned(-facing))
}

// antIcon draws an ant as an arrowhead. On a light cell, the arrowhead is cut out of a square.
func antIcon(state uint8) *family.Icon {
	if state < firstAnt {
		return nil
	}
	colour, h := antOf(state)
	arrowhead := family.Polygon{{0.85, 0}, {-0.75, 0.75}, {-0.35, 0}, {-0.75, -0.75}}.Turned(int(h))
	if colour == 0 {
		return family.IconOf(arrowhead)
	}
	return family.IconOf(family.Polygon{{-1, -1}, {1, -1}, {1, 1}, {-1, 1}}, arrowhead.Reversed())
}

// loopChanges has the transitions in which a cell changes, from Christopher Langton's "Self-reproduction in
// cellular automata" (Physica D 10, 1984). Each word is four neighbours, clockwise from any side.
var loopChanges = []struct {
	from, to   uint8
	neighbours string
}{
	{0, 1, "0007 1232 1242 1262 1272 1275 1422 1432 1442 1472 1625 1722 1752 1762 1772 2527"},
	{0, 2, "0001 0011 0012 0013 0021 0026 0027 0062 0072 0102 0232 0522"},
	{0, 3, "0006"},
	{0, 5, "0052 0212 1252 1725"},
	{1, 0, "0271"},
	{1, 2, "1152"},
	{1, 3, "0226"},
	{1, 4, "0024 0124 0224 0242 0264 1124 1224 1242 2224 2243 2324"},
	{1, 5, "2425 2527"},
	{1, 6, "0202 0262"},
	{1, 7, "0007 0027 0127 0227 0232 0267 0272 0542 1127 1227 1272 2227 2254 2327 2426"},
	{2, 0, "0025 0252"},
	{2, 1, "0007 0232 0552 1126"},
	{2, 3, "0042 0207"},
	{2, 5, "0057 0572"},
	{2, 6, "0032 0321 0322"},
	{2, 7, "0051"},
	{3, 0, "0122"},
	{3, 1, "0004 0042 0102 0251"},
	{3, 2, "0002 0062"},
	{3, 6, "0007"},
	{4, 0, "0112 0122 0125 0212 0252"},
	{4, 1, "0222 0322"},
	{4, 6, "0232"},
	{5, 0, "0052 0222 1222"},
	{5, 2, "0002 0023 0027 0202 0212 0215 0272 1212 1242 1272"},
	{5, 4, "0224"},
	{6, 0, "0212"},
	{6, 1, "0001 0002 1213"},
	{6, 5, "1212 1222"},
	{7, 0, "0112 0122 0125 0212 0272"},
	{7, 1, "0222 0225 0232"},
	{7, 5, "0252"},
}

func newLangtonsLoops() *table {
	r := builtInTable("Langtons-Loops", []look{
		{"empty", ownBackground},
		{"core", 0x0000ff},
		{"sheath", 0xff0000},
		{"turn helper", 0x00ff00},
		{"turn-left signal", 0xffff00},
		{"cutting signal", 0xff00ff},
		{"sprouting signal", 0xffffff},
		{"growth signal", 0x00ffff},
	})
	clockwise := []int{logic.N, logic.E, logic.S, logic.W}
	t := &decision.Table{States: r.States(), Ring: clockwise, Arrangements: decision.Rotations(4, 1, false)}
	for _, change := range loopChanges {
		for word := range strings.FieldsSeq(change.neighbours) {
			var neighbours []decision.Set
			for _, digit := range []byte(word) {
				neighbours = append(neighbours, decision.SetOf(digit-'0'))
			}
			t.Add([]uint8{change.from}, neighbours, change.to)
		}
	}
	r.next = t.Next
	r.compileFrom(t)
	return r
}
