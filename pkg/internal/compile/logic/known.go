package logic

import (
	"math/bits"
	"strconv"
	"strings"
)

// Known lists the tables that have fronts of their own, from circuits that were found ahead of time. They are
// those of the best-known rules, and serve any rule that builds on one, as LifeHistory builds on B3/S23.
// After adding one, run "make circuits generate".
var Known = [...]string{
	"B3/S23",        // Life
	"B36/S23",       // HighLife
	"B3678/S34678",  // Day and Night
	"B2/S",          // Seeds, and Brian's Brain
	"B2/S345",       // Star Wars
	"B12/S12",       // when a wire of WireWorld conducts
	"B3/S012345678", // Life without Death
	"B3/S12345",     // Maze
	"B3/S1234",      // Mazectric
	"B36/S125",      // 2×2
	"B34/S34",       // 34 Life
	"B368/S245",     // Morley
	"B35678/S5678",  // Diamoeba
	"B1357/S1357",   // Replicator
	"B4678/S35678",  // Anneal
	"B3/S45678",     // Coral
	"B37/S23",       // DryLife
	"B38/S23",       // Pedestrian Life
	"B3/S238",       // EightLife
	"B357/S1358",    // Amoeba
}

// Lives reports whether a cell is alive in the next generation, under a rule in the form B3/S23.
func Lives(rule string, isAlive bool, neighbours int) bool {
	conditions, survivals, _ := strings.Cut(rule, "/")
	if isAlive {
		conditions = survivals
	}
	return strings.Contains(conditions, strconv.Itoa(neighbours))
}

// knownFront returns the front whose one feature is a function, if there is such a front.
func knownFront(f *Table) (front Front, exists bool) {
	for i, rule := range Known {
		index := 0
		for ; index < 512; index++ {
			neighbours := bits.OnesCount(uint(index &^ Bit(Centre)))
			if f.At(index) != Lives(rule, index&Bit(Centre) != 0, neighbours) {
				break
			}
		}
		if index == 512 {
			return FirstKnown + Front(i), true
		}
	}
	return 0, false
}
