// Search finds short circuits for the tables in logic.Known, and prints them as circuits.txt has them.
// It is seeded, and counts its steps, so it prints the same on any machine. Run it with "make circuits".
//
// A circuit is given the sums of three rows of three cells, as two bits each, and the cell itself. The cell is
// in one of the two "near" rows, and the third is the "far" one. Two cells above each other have the same near
// rows, so a gate that reads only those is shared between them, and costs half as much.
//
// The search starts from a circuit that is right and long, and rewires one gate at a time. A gate often matters in
// only some of the cases, and may then be replaced by any other that agrees with it in those. The circuit stays
// right throughout, and gates fall out of use as it wanders.
package main

import (
	"fmt"
	"math/rand/v2"
	"sync"

	"github.com/sdllife/sdllife/pkg/internal/compile/logic"
)

// The effort for each circuit.
const (
	restarts  = 6
	stepsEach = 300_000
)

func main() {
	fmt.Println("# Written by ./search. A line has a rule, the most inputs that a gate may have, and the gates.")
	fmt.Println("# A gate is a truth table in hexadecimal, and then its inputs: 0 and 1 are the bits of the far sum,")
	fmt.Println("# 2 to 5 those of the near sums, 6 is the cell, and 7 on are the gates. The last gate is the answer.")
	for _, rule := range logic.Known {
		var found [2]*circuit
		var searches sync.WaitGroup
		for i := range found {
			searches.Go(func() { found[i] = shortest(rule, 2+i) })
		}
		searches.Wait()
		for i, c := range found {
			fmt.Println(rule, 2+i, c)
		}
	}
}

// shortest returns the best circuit of several searches.
func shortest(rule string, fanIn int) (best *circuit) {
	for seed := range uint64(restarts) {
		s := search{circuit: plainCircuit(rule), fanIn: fanIn, random: rand.New(rand.NewPCG(seed, 1))}
		if found := s.run(stepsEach); best == nil || found.cost() < best.cost() {
			best = found
		}
	}
	return best
}
