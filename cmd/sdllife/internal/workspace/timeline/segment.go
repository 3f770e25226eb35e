package timeline

import (
	"math/big"
	"slices"
)

// A segment is the generations from one edit until the next.
type segment struct {
	parent      *segment
	revision    Revision
	checkpoints []*checkpoint // in order; the first is the edit itself, and is never dropped
}

func (s *segment) start() *big.Int { return s.checkpoints[0].generation }

// at returns the segment in a chain that holds a generation, or else the oldest.
func (s *segment) at(generation *big.Int) *segment {
	for s.parent != nil && s.start().Cmp(generation) > 0 {
		s = s.parent
	}
	return s
}

// oldest returns the first segment of a chain.
func (s *segment) oldest() *segment {
	for s.parent != nil {
		s = s.parent
	}
	return s
}

// before returns the index of the last checkpoint that is not after a generation.
func (s *segment) before(generation *big.Int) int {
	compare := func(c *checkpoint, generation *big.Int) int { return c.generation.Cmp(generation) }
	i, found := slices.BinarySearchFunc(s.checkpoints, generation, compare)
	if found {
		return i
	}
	return max(i-1, 0)
}

// thin drops every other checkpoint. Old ones have been thinned more often, so
// the recent past stays the quickest to reach.
func (s *segment) thin() {
	var kept []*checkpoint
	for i := 0; i < len(s.checkpoints); i += 2 {
		kept = append(kept, s.checkpoints[i])
	}
	s.checkpoints = kept
}

// forgetOlderHalf cuts the chain that ends here in the middle.
func (s *segment) forgetOlderHalf() {
	var chain []*segment
	for ; s != nil; s = s.parent {
		chain = append(chain, s)
	}
	chain[(len(chain)-1)/2].parent = nil
}
