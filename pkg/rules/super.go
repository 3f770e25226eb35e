package rules

import (
	"math/bits"
	"slices"

	"github.com/sdllife/sdllife/pkg/internal/compile/logic"
	"github.com/sdllife/sdllife/pkg/internal/family"
)

// super is the family that extends History with more trails, with colours that a cell
// inherits from its parents, and with labels. The odd states are alive.
type super struct{ suffixed }

// The states beyond those of History.
const (
	superGate     = 7 // a trail ends where it crosses a gate, whether that is alive or dead
	superGateDead = 8
	superBlue     = 9 // blue and teal each leave a trail in the state after their own
	superTeal     = 11
	superWhite    = 13 // white, and the odd states above it, leave no trail

	superVanishing = 14
	superRemovable = 16
	superWheat     = 18 // wheat, silver and pink turn into each other in a cycle
	superSilver    = 20
	superPink      = 22
	superHidden    = 24
)

// superLooks has Golly's colours for these states, so that a pattern looks as its author drew it.
var superLooks = []look{
	1:  {"alive", 0x00ff00},
	2:  {"trail", 0x0000a0},
	3:  {"marked, alive", 0xffd8ff},
	4:  {"marked, dead", 0xff0000},
	5:  {"start, alive", 0xffff00},
	6:  {"wall", 0x606060},
	7:  {"end of trails, alive", 0xff69b4},
	8:  {"end of trails, dead", 0x800080},
	9:  {"sky blue, alive", 0x00bfff},
	10: {"sky blue trail", 0x004080},
	11: {"turquoise, alive", 0x40e0d0},
	12: {"turquoise trail", 0x008040},
	13: {"white, no trail", 0xffffff},
	14: {"vanishing label", 0xff6347},
	15: {"salmon, no trail", 0xfa8072},
	16: {"removable label", 0xdb7093},
	17: {"orange, no trail", 0xffa500},
	18: {"wheat label", 0xf5deb3},
	19: {"cyan, no trail", 0x00ffff},
	20: {"silver label", 0xc0c0c0},
	21: {"lime, no trail", 0xc0ff80},
	22: {"pink label", 0xffb6c1},
	23: {"spring green, no trail", 0x00ff7f},
	24: {"hidden label", 0x010101},
	25: {"magenta, no trail", 0xff007f},
}

var (
	superAlive     = setOf(1, 3, 5, 7, 9, 11) | superTrailless
	superTrailless = setOf(13, 15, 17, 19, 21, 23, 25)
	superTrailing  = setOf(superBlue, superTeal)
	// A cell in a fragile state goes to state 0 beside a wall, whether it is alive or not.
	superFragile = setOf(superGate, superGateDead, 14, 16, 18, 20, 22, 24) | superTrailless
)

// superBirths and superDeaths give what a cell becomes. A newborn that is not listed takes after
// its parents, and a dying cell that is not listed leaves nothing.
var (
	superBirths = [26]uint8{historyMarkedDead: historyMarked, superGateDead: superGate}
	superDeaths = [26]uint8{1: 2, historyMarked: 4, historyStart: 4, superGate: 8, superBlue: 10, superTeal: 12}
)

// superLabels says how a label changes, unless a cell is born in its place.
var superLabels = []struct {
	from, to uint8
	beside   stateSet // if it has a neighbour in one of these states
}{
	{superRemovable, superVanishing, superAlive | setOf(superVanishing)},
	{superHidden, superWheat, superAlive | setOf(superVanishing, superWheat)},
	{superSilver, superWheat, setOf(superWheat)},
	{superPink, superSilver, setOf(superSilver)},
	{superWheat, superPink, setOf(superPink)},
}

// superHeredity lists the states that a newborn can inherit. It does so if exactly one of them is
// among its parents, and any other parent is in the state that is tolerated.
var superHeredity = []struct{ inherited, tolerated stateSet }{
	{superTrailless, setOf(historyMarked)},
	{superTrailing, setOf(superGate)},
}

// A newborn that inherits no state is white if all its parents are in superWhitening, and otherwise in state 1.
var superWhitening = superTrailless | setOf(superGate)

func (super) States() int { return len(superLooks) }

func (super) State(number uint8) family.State {
	state := markedState(number, superLooks)
	switch number {
	case superGate:
		state.Simpler = historyMarked
	case superGateDead:
		state.Simpler = historyMarkedDead
	case superBlue + 1, superTeal + 1:
		state.Simpler = historyVisited
	}
	return state
}

func (r super) Next(around []uint8, _ bool) uint8 {
	state := around[logic.Centre]
	lives := r.lives(around, isOdd)
	nearWall := r.sees(around, setOf(historyWall))
	switch {
	case int(state) >= r.States(), nearWall && superFragile.has(state):
		return 0
	case state == historyWall, isOdd(state) && lives && !nearWall:
		return state
	case isOdd(state):
		return superDeaths[state]
	case lives && superBirths[state] != 0:
		return superBirths[state]
	case lives:
		return r.child(around)
	case state == superVanishing:
		return 0
	}
	for _, label := range superLabels {
		if state == label.from && r.sees(around, label.beside) {
			return label.to
		}
	}
	return state
}

// child returns the state that a newborn gets from its parents.
func (r super) child(around []uint8) uint8 {
	var parents stateSet
	for _, position := range r.neighbourhood.positions() {
		parents |= setOf(around[position]) & superAlive
	}
	for _, heredity := range superHeredity {
		rest := parents &^ heredity.tolerated
		if rest&^heredity.inherited == 0 && bits.OnesCount32(uint32(rest)) == 1 {
			return uint8(bits.TrailingZeros32(uint32(rest)))
		}
	}
	if parents != 0 && parents&^superWhitening == 0 {
		return superWhite
	}
	return 1
}

// Compile makes a state's number its code, so that plane 0 holds the live cells.
func (r super) Compile() logic.Transition {
	e := logic.PlainEncoding(r.States())
	return r.compile(e, e.Planes, stateGates.super)
}

// super builds the gates for the cases of Next. It takes them from last to first, so that an earlier case wins.
func (g stateGates) super(lives logic.Signal) logic.Code {
	alive := logic.Own(0)
	nearWall := g.sees(setOf(historyWall))

	next := g.Choose(g.is(setOf(superVanishing)), g.Constant(0), g.CodeAt(logic.Centre))
	for _, label := range superLabels {
		next = g.Choose(g.And(g.is(setOf(label.from)), g.sees(label.beside)), g.Constant(label.to), next)
	}
	isListed := g.Is(g.Encoding, logic.Centre, func(state uint8) bool { return superBirths[state] != 0 })
	newborn := g.Choose(isListed, g.mapped(superBirths[:]), g.superChild())
	next = g.Choose(g.AndNot(lives, g.Or(alive, g.is(setOf(historyWall)))), newborn, next)
	next = g.Choose(g.AndNot(alive, g.AndNot(lives, nearWall)), g.mapped(superDeaths[:]), next)
	return g.Choose(g.And(nearWall, g.is(superFragile)), g.Constant(0), next)
}

// superChild builds the gates for the state that a newborn gets from its parents.
func (g stateGates) superChild() logic.Code {
	// Every set of parents below is a union of these groups, so the gates that look for a group are shared.
	groups := []stateSet{setOf(1, historyStart), setOf(historyMarked), setOf(superGate), superTrailing, superTrailless}
	seesParent := func(states stateSet) (seen logic.Signal) {
		for _, group := range slices.Backward(groups) {
			if group&states != 0 {
				seen = g.Or(seen, g.sees(group))
			}
		}
		return seen
	}
	isWhite := g.AndNot(seesParent(superWhitening), seesParent(^superWhitening))
	child := g.Choose(isWhite, g.Constant(superWhite), g.Constant(1))
	for _, heredity := range superHeredity {
		code, isOnly := g.onlyOneOf(heredity.inherited)
		child = g.Choose(g.AndNot(isOnly, seesParent(^(heredity.inherited|heredity.tolerated))), code, child)
	}
	return child
}
