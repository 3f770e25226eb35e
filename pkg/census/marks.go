package census

import (
	"context"

	"github.com/sdllife/sdllife/pkg/grid"
	"github.com/sdllife/sdllife/pkg/internal/family"
)

// startOf returns the universe that is examined in place of u, which is u without its marks.
//
// Under Super, a label that lies beside a wall prevents a birth there as the wall wipes it out.
// That can happen only in the first generation, so such a pattern is taken from its second.
func startOf(ctx context.Context, u *grid.Universe) (*grid.Universe, error) {
	start, err := withoutMarks(u)
	if err != nil || start == u || start.Rule().States() == 2 {
		return start, err
	}
	expected, err := advanced(ctx, start, 1)
	if err != nil {
		return nil, err
	}
	next, err := advanced(ctx, u, 1)
	if err != nil {
		return nil, err
	}
	next, err = withoutMarks(next)
	if err != nil || next.Population().Cmp(expected.Population()) != 0 {
		return next, err
	}
	return start, nil
}

// withoutMarks returns a universe that has only the states that decide the fate of another.
// A History pattern loses its trails and marks, and becomes a two-state one if it has no
// walls. If there is nothing to lose, the universe itself is returned.
func withoutMarks(u *grid.Universe) (*grid.Universe, error) {
	unmarked, err := under(u, family.Of(u.Rule()).WithoutMarks())
	if err != nil {
		return nil, err
	}
	plain, err := under(unmarked, family.Of(unmarked.Rule()).WithoutWalls())
	if err != nil || plain.Population().Cmp(unmarked.Population()) == 0 {
		return plain, err
	}
	return unmarked, nil
}

// under returns u if it has a rule already, and otherwise a copy of u under that rule.
func under(u *grid.Universe, inner family.Rule) (*grid.Universe, error) {
	rule := u.Rule()
	if family.Of(rule) == inner {
		return u, nil
	}
	family.Set(&rule, inner)
	u, err := u.Clone()
	if err != nil {
		return nil, err
	}
	return u, u.SetRule(rule)
}
