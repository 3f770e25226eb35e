package grid

import (
	"context"
	"errors"
	"math"
	"math/big"
	"time"

	"github.com/sdllife/sdllife/pkg/grid/internal/hashlife"
)

// A referee picks the engine by racing them. The leader runs for a turn, and
// turns double in length. After each, the other engine gets a trial: a share of
// that time in which to beat the leader's rate. A trial that fails is thrown
// away, and the next share is smaller.
type referee struct {
	leader Engine // Auto until the first run
	likely Engine // until then, where the cells came from
	pace   *hashlife.Pace
	trial  *trial // HashLife's, if it has been interrupted

	turn  time.Duration // its length
	spent time.Duration // of the turn so far, perhaps over many calls
	done  float64       // generations in that time
	rate  float64       // generations a second in the turn before
	share float64
}

const (
	firstTurn   = 12 * time.Millisecond
	longestTurn = 4 * time.Second
	firstShare  = 0.5
	leastShare  = 0.06

	// Rough costs of a tile, which only decide whether a trial is worth making.
	tileStep       = 20 * time.Nanosecond
	tileConversion = time.Microsecond
)

func (r *referee) crown(leader Engine) {
	r.leader, r.trial, r.spent, r.done, r.rate, r.share = leader, nil, 0, 0, 0, firstShare
	r.turn = max(r.turn, firstTurn)
}

func toFloat(n *big.Int) float64 {
	if n.IsInt64() {
		return float64(n.Int64())
	}
	f, _ := new(big.Float).SetInt(n).Float64()
	return min(f, math.MaxFloat32)
}

func (u *Universe) runAuto(ctx context.Context, left *big.Int) error {
	r := &u.referee
	if r.leader == Auto || r.leader == Direct && u.tiles == nil { // an edit may have added anything
		r.crown(u.firstLeader(left))
	}
	for failed := false; left.Sign() > 0; {
		if r.trial != nil {
			if err := u.continueTrial(ctx, left); err != nil {
				return err
			}
			continue
		} else if r.spent >= r.turn {
			u.endTurn(left, !failed)
			continue
		}
		start, before := time.Now(), u.scratch[1].Set(left)
		var err error
		if until := start.Add(r.turn - r.spent); r.leader == Direct {
			err = u.runDirect(ctx, left, 0, until)
		} else {
			err = u.runHashLife(ctx, left, until)
		}
		r.spent += time.Since(start)
		r.done += toFloat(before.Sub(before, left))

		switch {
		case !failed && (errors.Is(err, ErrMemory) || errors.Is(err, errReach)):
			failed = true // the other engine may have room
			r.crown(Direct + HashLife - r.leader)
		case err != nil && failed && errors.Is(err, errReach):
			return ErrMemory
		case err != nil:
			return err
		}
	}
	return nil
}

// firstLeader starts with HashLife only where the direct engine is sure to be slow.
func (u *Universe) firstLeader(left *big.Int) Engine {
	if u.tiles != nil {
		return Direct
	}
	tiles := toFloat(u.tree.Tiles())
	atBest := tiles * (toFloat(left)*tileStep.Seconds() + tileConversion.Seconds())
	if atBest < 0.2 {
		return Direct
	}
	u.referee.turn = time.Duration(min(atBest/4, 2) * float64(time.Second))
	u.referee.pace.Patience = u.referee.turn
	return HashLife
}

func (u *Universe) endTurn(left *big.Int, mayTry bool) {
	r := &u.referee
	spent := r.spent
	budget := time.Duration(float64(spent) * r.share)
	rate := r.done / r.spent.Seconds()
	if r.leader == HashLife { // give it the benefit of the step that is under way
		rate += r.pace.Pending() / r.spent.Seconds()
	}
	// A pattern that keeps slowing the direct engine down is growing, and if it
	// does so in an orderly way HashLife will win, though its first steps may not.
	slowing := r.leader == Direct && rate < 0.8*r.rate
	r.turn, r.spent, r.done, r.rate = min(2*r.turn, longestTurn), 0, 0, rate
	if slowing {
		budget, rate = time.Duration(float64(spent)*firstShare), rate/3
	}
	if mayTry && r.leader == HashLife {
		u.tryDirect(left, rate, budget)
	} else if mayTry {
		u.startTrial(left, rate, budget)
	}
}
