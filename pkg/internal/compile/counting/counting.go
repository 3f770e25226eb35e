// Package counting compiles the rules that count cells over a wide range: Larger than Life.
//
// A cell's count is a weighted sum over a square of up to a million cells. But most neighbourhoods
// are solid shapes, and differ from a copy of themselves that is moved by one cell only along
// their outline. So the engine first takes running sums of the cells along each row. A stretch
// of any length is then the difference of two sums, and only the outline is left to add up.
// Running sums of those sums, downwards or along a diagonal, do the same for the straight
// parts of the outline. That leaves four terms for a square, and some for each row of a circle.
package counting

import (
	"math"
	"slices"
)

// A Rule is a compiled rule.
type Rule struct {
	Range int
	// Dying is the number of states above 1.
	Dying int
	// Values has the weight of a cell, by its code. It is nil if only live cells count, for 1 each.
	Values []int
	// Span is the greatest count less the least.
	Span int

	// Plans has one plan, or else one for each colour of a chessboard.
	Plans []Plan
	// Conditions has one entry for even generations, and one for odd.
	Conditions [2]Conditions
}

// Conditions lists the counts with which a cell is alive in the next generation.
type Conditions struct{ Births, Survivals []Interval }

// An Interval is the counts from Low to High, inclusive.
type Interval struct{ Low, High int }

// SumBytes returns the size of the quickest sums that tell all counts apart. Single bytes
// serve only plans that start with the sum straight down, and multiply by nothing but a sign.
func (r *Rule) SumBytes() int {
	suitsBytes := r.Span < math.MaxUint8
	for _, plan := range r.Plans {
		multiplies := slices.ContainsFunc(plan.Terms, func(t Term) bool { return t.Weight != 1 && t.Weight != -1 })
		suitsBytes = suitsBytes && plan.StartsStraightDown() && !multiplies
	}
	switch {
	case suitsBytes:
		return 1
	case r.Span < math.MaxUint16:
		return 2
	}
	return 4
}

// Alternates reports whether even and odd generations differ.
func (r *Rule) Alternates() bool {
	even, odd := r.Conditions[0], r.Conditions[1]
	return !slices.Equal(even.Births, odd.Births) || !slices.Equal(even.Survivals, odd.Survivals)
}
