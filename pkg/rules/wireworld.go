package rules

import (
	"github.com/sdllife/sdllife/pkg/internal/compile/logic"
	"github.com/sdllife/sdllife/pkg/internal/family"
)

// The states of Brian Silverman's WireWorld, above 0. A head becomes a tail, and a tail
// becomes wire. Wire becomes a head if one or two of its neighbours are heads.
const (
	electronHead = 1
	electronTail = 2
	wire         = 3
)

func newWireWorld() *table {
	r := builtInTable("WireWorld", []look{
		0:            {"empty", ownBackground},
		electronHead: {"electron head", 0x0080ff},
		electronTail: {"electron tail", 0xffffff},
		wire:         {"wire", 0xff8000},
	})
	r.symmetric = func(family.Isometry) bool { return true }
	r.next = func(around []uint8) uint8 {
		switch state := around[logic.Centre]; {
		case state == electronHead, state == electronTail:
			return state + 1
		case state == wire && conducts(indexOf(around, isOne)):
			return electronHead
		default:
			return state
		}
	}
	r.compile = compileWireWorld
	return r
}

// conducts reports whether wire becomes a head, given the heads around it as a table index.
func conducts(index int) bool {
	heads := moore.count(index)
	return heads == 1 || heads == 2
}

// compileWireWorld gives each state a plane, so that neighbours need to see only that of the heads.
func compileWireWorld() logic.Transition {
	program := logic.Compile(logic.Tabulate(conducts), func(c *logic.Circuit, conducts logic.Signal) []logic.Signal {
		isHead, isTail, isWire := logic.Own(0), logic.Own(1), logic.Own(2)
		return []logic.Signal{c.And(isWire, conducts), isHead, c.Or(isTail, c.AndNot(isWire, conducts))}
	})
	codes := []uint16{electronHead: 0b001, electronTail: 0b010, wire: 0b100}
	return steadyTransition(logic.NewEncoding(codes), 1, program)
}
