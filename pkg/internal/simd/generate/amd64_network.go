package main

import (
	"slices"

	. "github.com/mmcloughlin/avo/build"
	. "github.com/mmcloughlin/avo/operand"
	. "github.com/mmcloughlin/avo/reg"

	"github.com/sdllife/sdllife/pkg/internal/compile/logic"
)

// emit runs a network, and hands over each output when it is ready. An input in memory is
// loaded when it is first needed. With AVX-512, one in a register may be overwritten, unless it is kept.
func emit(n network, inputs []Op, ready func(output int, v VecVirtual), kept ...int) {
	e := emitter{n, slices.Clone(inputs), kept}
	for i, g := range n.gates {
		var v VecVirtual
		switch len(g.inputs) {
		case 2:
			v = e.twoInputs(i, g)
		case 3:
			v = e.threeInputs(i, g)
		}
		e.values = append(e.values, v)
		if output := slices.Index(n.outputs, n.inputs+i); output >= 0 {
			ready(output, v)
		}
	}
}

// An emitter knows where each signal of a network is so far.
type emitter struct {
	network
	values []Op
	kept   []int
}

func (e *emitter) inRegister(signal int) VecVirtual {
	v, is := e.values[signal].(VecVirtual)
	if !is {
		v = load(e.values[signal])
		e.values[signal] = v
	}
	return v
}

// mayStayInMemory reports whether a signal is in memory, and no gate after the one at some index reads it.
func (e *emitter) mayStayInMemory(at, signal int) bool {
	return IsMem(e.values[signal]) && e.readsAfter(at, signal) == 0
}

// operand returns a signal for the one operand of an instruction that may be memory. It loads it only if it must.
func (e *emitter) operand(at, signal int) Op {
	if e.mayStayInMemory(at, signal) {
		return e.values[signal]
	}
	return e.inRegister(signal)
}

func (e *emitter) twoInputs(at int, g lookup) VecVirtual {
	a, b := g.inputs[0], g.inputs[1]
	if g.op() != logic.AndNot && e.mayStayInMemory(at, b) {
		a, b = b, a
	}
	other := e.inRegister(b)
	return gate(g.op(), e.operand(at, a), other)
}

// threeInputs emits VPTERNLOG. That overwrites its first operand, so one that is no longer needed goes first.
func (e *emitter) threeInputs(at int, g lookup) VecVirtual {
	isSpent := func(signal int) bool {
		return e.readsAfter(at, signal) == 0 && !slices.Contains(e.outputs, signal) && !slices.Contains(e.kept, signal)
	}
	order := slices.Clone(g.inputs)
	if i := slices.IndexFunc(order, func(signal int) bool { return e.mayStayInMemory(at, signal) }); i >= 0 {
		order[2], order[i] = order[i], order[2]
	}
	if i := slices.IndexFunc(order, isSpent); i >= 0 {
		order[0], order[i] = order[i], order[0]
	}
	result := e.inRegister(order[0])
	middle := e.inRegister(order[1])
	last := e.operand(at, order[2])
	if !isSpent(order[0]) {
		result = load(result)
	}
	VPTERNLOGQ(U8(g.over(order, lookup{}).truth), last, middle, result)
	return result
}
