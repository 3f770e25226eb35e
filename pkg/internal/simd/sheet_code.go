package simd

import (
	"slices"

	"github.com/sdllife/sdllife/pkg/internal/compile/logic"
)

// This file runs a program on one line of a sheet.

// The lines that an instruction can read or write, in the order in which stepLine takes them.
const (
	lineAbove = iota
	ownLine
	lineBelow
	newLine
	inWorkspace
)

// A lineInstruction is a logic.Instruction whose register may be in a line.
type lineInstruction struct {
	op            logic.Op
	line          int
	plane, column int
	register      logic.Register // in the workspace
}

// codeForLines makes a program read its cells straight from the lines, and write its outputs to the new one.
func codeForLines(program *logic.Program) (code []lineInstruction) {
	add := func(op logic.Op, r logic.Register) {
		instruction := lineInstruction{op: op, line: inWorkspace, register: r}
		if plane, position, isCell := logic.CellIn(r); isCell {
			instruction = lineInstruction{op: op, line: position / 3, plane: plane, column: position%3 - 1}
		}
		code = append(code, instruction)
	}
	for _, instruction := range program.Code {
		add(instruction.Op, instruction.Register)
	}
	for plane, output := range program.Outputs {
		// An output's last Store can go to the new line, and then what reads it later must do so there.
		stored := len(code) - 1
		for stored >= 0 && code[stored] != (lineInstruction{op: logic.Store, line: inWorkspace, register: output}) {
			stored--
		}
		if stored < 0 || slices.Contains(program.Outputs[plane+1:], output) {
			add(logic.Load, output)
			add(logic.Or, output) // a run needs a gate
			code = append(code, lineInstruction{op: logic.Store, line: newLine, plane: plane})
			continue
		}
		for i := stored; i < len(code); i++ {
			if code[i].line == inWorkspace && code[i].register == output {
				code[i] = lineInstruction{op: code[i].op, line: newLine, plane: plane}
			}
		}
	}
	return code
}

// stepLine computes one line of the next generation. Lines has the places of those from lineAbove to newLine.
func (s *Sheet) stepLine(parity int, lines [4]int) {
	k := &kernels.sheet
	program := s.rule.Programs[parity].OnSheets
	length := s.columns * k.strips
	front := func(out, at, words int) {
		cells := func(line int) *uint64 { return &s.words[lines[line]+at] }
		k.front(int(program.Front), &s.words[out], cells(lineAbove), cells(ownLine), cells(lineBelow), words)
	}
	if program.IsOnlyKnownFront() {
		front(lines[newLine], 0, length)
		return
	}

	s.run = s.run[:0]
	for _, instruction := range s.code[parity] {
		place := s.workspace + int(instruction.register)
		if instruction.line != inWorkspace {
			place = lines[instruction.line] + instruction.plane*s.planeWords + instruction.column*k.strips
		}
		s.run = append(s.run, logic.Instruction{Op: instruction.op, Register: logic.Register(place)})
	}
	// The interpreter takes 64 words at a time. All of its registers move along, those in the workspace too.
	for at := 0; at < length; at += Side {
		if program.ReadsConstants {
			s.fillConstants(at)
		}
		if program.Front != 0 {
			front(s.workspace+int(logic.Feature(0))+at, at, Side)
		}
		k.runCode(s.run, s.words[at:], Side)
	}
}

var allSet = func() (plane Plane) {
	for y := range plane {
		plane[y] = ^uint64(0)
	}
	return plane
}()

func (s *Sheet) fillConstants(at int) {
	*(*Plane)(s.words[s.workspace+int(logic.Input(logic.Zero))+at:]) = Plane{}
	*(*Plane)(s.words[s.workspace+int(logic.Input(logic.One))+at:]) = allSet
}

// SheetTime estimates the nanoseconds that a sheet takes to step as many cells as a tile has.
func SheetTime(rule *logic.Transition) float64 {
	program := rule.Programs[0].OnSheets
	gates := 0.0
	switch {
	case program.Front >= logic.FirstKnown:
		gates = 18
	case program.Front != 0:
		gates = 1.8 * float64(program.FrontGates)
	}
	if !program.IsOnlyKnownFront() {
		const eachInstruction, eachPlane = 2, 2
		gates += eachInstruction*float64(len(program.Code)) + eachPlane*float64(rule.Planes)
	}
	return gates * kernels.sheet.gateTime * Side * Side / 256
}
