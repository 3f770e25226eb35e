package picture

import (
	"cmp"
	"context"
	"math/big"
	"slices"

	"github.com/sdllife/sdllife/cmd/sdllife/internal/settings"
	"github.com/sdllife/sdllife/pkg/grid"
	"github.com/sdllife/sdllife/pkg/pattern"
)

// This file chooses the frames of an animation, where the flags leave that open.

// NewAnimation plans an animation of some kind, from a universe's present generation.
func NewAnimation(ctx context.Context, u *grid.Universe, kind Kind, s *settings.Settings, hasBoard bool) (*Animation, error) {
	start, err := u.Clone()
	if err != nil {
		return nil, err
	}
	a := &Animation{start: start, frames: s.Frames, step: s.Step, rate: cmp.Or(s.Speed, kind.usualRate())}
	mayLoop := kind == GIF && s.Frames == 0 && (s.Step == nil || !hasLength(s))
	if !mayLoop && s.View.Mode != settings.ViewTrack {
		return a, a.coverRun(kind, s)
	}
	cycle, err := findCycle(ctx, u, s.View.Mode == settings.ViewTrack)
	if err != nil {
		return nil, err
	}
	// A spaceship loops only if the camera moves with it. One that has been given a board is meant to cross that.
	mayTrack := s.View.Mode == settings.ViewTrack || s.View.Mode == settings.ViewUnset && !hasBoard
	isShip := cycle.Kind == pattern.Spaceship
	a.loops = mayLoop && (mayTrack || !isShip) && isWholeLoop(ctx, u, cycle, s)
	if isShip && (a.loops || s.View.Mode == settings.ViewTrack) {
		a.motion = motion{cycle.DX, cycle.DY, cycle.Period}
	}
	if !a.loops {
		return a, a.coverRun(kind, s)
	}
	a.step = cmp.Or(a.step, big.NewInt(1))
	period := big.NewInt(cycle.Period)
	a.frames = int(cycle.Period / new(big.Int).GCD(nil, nil, a.step, period).Int64())
	return a, nil
}

func hasLength(s *settings.Settings) bool { return s.Generations != nil && s.Generations.Sign() > 0 }

// longestLoop is in generations.
const longestLoop = 1000

// findCycle identifies a pattern. Unless it is to be thorough, it takes only a moment over that.
func findCycle(ctx context.Context, u *grid.Universe, thorough bool) (pattern.Identity, error) {
	const mostWork = 20_000_000 // cells times generations
	if thorough {
		return pattern.Identify(ctx, u, 0)
	}
	population, _ := u.Population().Float64()
	limit := int64(min(longestLoop, mostWork/(population+1)))
	if limit == 0 {
		return pattern.Identity{}, nil
	}
	return pattern.Identify(ctx, u, limit)
}

// isWholeLoop reports whether a pattern repeats from its start, marks and all, and any length that is asked for covers a period.
func isWholeLoop(ctx context.Context, u *grid.Universe, cycle pattern.Identity, s *settings.Settings) bool {
	repeats := slices.Contains([]pattern.Kind{pattern.StillLife, pattern.Oscillator, pattern.Spaceship}, cycle.Kind)
	if !repeats || cycle.Period > longestLoop || cycle.StartsAt.Cmp(u.Generation()) != 0 || hasLength(s) && s.Generations.Cmp(big.NewInt(cycle.Period-1)) < 0 {
		return false
	}
	later, err := u.Clone()
	return err == nil && later.Advance(ctx, big.NewInt(cycle.Period)) == nil && later.Population().Cmp(u.Population()) == 0
}

// coverRun chooses the step and the frames, so that they cover the run.
func (a *Animation) coverRun(kind Kind, s *settings.Settings) error {
	const usualFrames = 60
	switch {
	case a.step != nil:
	case !hasLength(s):
		a.step = big.NewInt(1)
	case a.frames > 1:
		a.step = divideUp(s.Generations, int64(a.frames-1))
	default:
		a.step = divideUp(s.Generations, kind.mostSteps())
	}
	switch {
	case a.frames > 0:
	case !hasLength(s):
		a.frames = usualFrames
	default:
		steps := new(big.Int).Div(s.Generations, a.step)
		if steps.BitLen() > 20 {
			return settings.Usagef("an animation of %v frames is too long: raise --step, or set --frames", steps)
		}
		a.frames = int(steps.Int64()) + 1
	}
	return nil
}

func divideUp(n *big.Int, by int64) *big.Int {
	sum := new(big.Int).Add(n, big.NewInt(by-1))
	return sum.Div(sum, big.NewInt(by))
}
