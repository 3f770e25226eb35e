package counting

import "slices"

// A Plan is a way to find counts. It starts from the running sums along each row.
type Plan struct {
	// Slants has an entry for each further running sum, which goes down a row and across by −1, 0 or 1.
	Slants []int
	// Terms are added up from the last sums.
	Terms []Term
}

// A Term is a multiple of the sum at some offset from a cell.
type Term struct{ X, Y, Weight int32 }

// MostSlants is the most running sums that a plan has beyond the first. Terms reach that much
// further than the range, and one more to the left.
const MostSlants = 3

// slantCost is the work of a running sum, in terms.
const slantCost = 2

// Cost estimates the work for each cell, in terms.
func (p *Plan) Cost() int { return len(p.Terms) + slantCost*len(p.Slants) }

// StartsStraightDown reports whether the first of the further sums has no slant.
func (p *Plan) StartsStraightDown() bool { return len(p.Slants) > 0 && p.Slants[0] == 0 }

// NewPlan returns the cheapest plan for a square of weights, which are in reading order.
func NewPlan(weights []int32, reach int) Plan {
	margin := MostSlants + 1
	side := 2*reach + 1
	k := kernel{side: side + 2*margin}
	k.weights = make([]int32, k.side*k.side)
	for y := range side {
		copy(k.weights[(margin+y)*k.side+margin:], weights[y*side:][:side])
	}
	k.difference(1)

	var best []int
	least := len(k.terms())
	var try func(slants []int, first int)
	try = func(slants []int, first int) {
		if cost := len(k.terms()) + slantCost*len(slants); cost < least {
			best = slices.Clone(slants)
			least = cost
		}
		// The order of the sums makes no difference, so each set of them is tried only once.
		for slant := first; slant <= 1 && len(slants) < MostSlants; slant++ {
			k.difference(k.side + slant)
			try(append(slants, slant), slant)
			k.accumulate(k.side + slant)
		}
	}
	try(nil, -1)
	for _, slant := range best {
		k.difference(k.side + slant)
	}
	// The sum straight down goes first, where a kernel can take it together with that along the rows.
	slices.SortFunc(best, func(a, b int) int { return a*a - b*b })
	return Plan{best, k.terms()}
}

// A kernel is a square of weights, with a margin of zeros.
type kernel struct {
	side    int
	weights []int32
}

// difference changes the weights into those that give the same count from running sums. Each
// such sum adds in the one that is distance before it, in reading order.
func (k kernel) difference(distance int) {
	for i, weight := range k.weights[distance:] {
		k.weights[i] -= weight
	}
}

// accumulate undoes difference.
func (k kernel) accumulate(distance int) {
	for i := len(k.weights) - 1; i >= distance; i-- {
		k.weights[i-distance] += k.weights[i]
	}
}

func (k kernel) terms() (terms []Term) {
	for i, weight := range k.weights {
		if weight != 0 {
			terms = append(terms, Term{int32(i%k.side - k.side/2), int32(i/k.side - k.side/2), weight})
		}
	}
	return terms
}
