package grid

import (
	"context"
	"math"
	"math/big"
	"time"

	"github.com/sdllife/sdllife/pkg/grid/internal/direct"
	"github.com/sdllife/sdllife/pkg/grid/internal/hashlife"
)

// A trial asks HashLife for one step that the direct engine could not do in the
// same time. HashLife starts slowly, so a trial outlasts interruptions: a window
// interrupts every few milliseconds.
type trial struct {
	tiles *direct.World // that the tree is a copy of
	step  *big.Int
	time  time.Duration // that is left
}

func (r *referee) lost() { r.trial, r.share = nil, max(r.share*0.6, leastShare) }

func (u *Universe) startTrial(left *big.Int, rate float64, budget time.Duration) {
	nearlyDone := toFloat(left) < max(2*rate*budget.Seconds(), 16)
	if nearlyDone || u.tiles == nil || time.Duration(u.tiles.Tiles())*tileConversion > budget/3 {
		return
	}
	r, start := &u.referee, time.Now()
	r.pace = hashlife.NewPace()
	r.pace.Longest = min(max(int(math.Ceil(math.Log2(rate*budget.Seconds()+1))), 3), left.BitLen()-1)
	if u.copyToTree() != nil {
		r.lost()
		u.trimTree()
		return
	}
	r.trial = &trial{u.tiles, new(big.Int).Lsh(one, uint(r.pace.Longest)), budget - time.Since(start)}
}

// continueTrial returns an error only if ctx has ended.
func (u *Universe) continueTrial(ctx context.Context, left *big.Int) error {
	r, t := &u.referee, u.referee.trial
	if u.tiles != t.tiles || u.tiles.Edited() || left.Cmp(t.step) < 0 {
		r.trial = nil
		return nil
	}
	start, rest := time.Now(), new(big.Int).Set(t.step)
	u.tree.Limit -= u.tiles.Memory()
	_ = r.pace.Advance(ctx, u.tree, rest, start.Add(t.time)) // any error leaves a rest
	u.tree.Limit = u.options.MaxMemory
	t.time -= time.Since(start)

	switch {
	case rest.Sign() == 0:
		left.Sub(left, t.step)
		u.dropTiles()
		r.crown(HashLife)
	case ctx.Err() != nil && t.time > 0 && rest.Cmp(t.step) == 0:
		return ctx.Err()
	default:
		r.lost()
		u.trimTree()
	}
	return nil
}

// tryDirect keeps the direct engine if it beats a rate. Its own rate shows at once.
func (u *Universe) tryDirect(left *big.Int, rate float64, budget time.Duration) {
	if u.tiles != nil || rate*tileStep.Seconds() > 1 {
		return
	}
	count := u.tree.Tiles()
	tiles := toFloat(count)
	if rate*tiles*tileStep.Seconds() > 4 || tiles*tileConversion.Seconds() > budget.Seconds()/3 || u.canFlatten(count) != nil {
		return
	}
	var err error
	u.tiles, err = u.tilesOf(u.tree.Rows())
	if err != nil {
		return
	}
	const longest = 25 * time.Millisecond
	start, rest := time.Now(), new(big.Int).Set(left)
	err = u.runDirect(context.Background(), rest, 0, start.Add(min(budget/2, longest)))
	if done := toFloat(difference(left, rest)); err != nil || done < 1.25*rate*time.Since(start).Seconds() {
		u.referee.lost()
		u.dropTiles()
		return
	}
	left.Set(rest)
	u.trimTree()
	u.referee.crown(Direct)
}
