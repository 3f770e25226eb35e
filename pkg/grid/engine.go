package grid

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"math/big"
	"time"

	"github.com/sdllife/sdllife/pkg/grid/internal/hashlife"
	"github.com/sdllife/sdllife/pkg/internal/simd"
	"github.com/sdllife/sdllife/pkg/rules"
)

// An Engine is a way of computing generations.
type Engine uint8

// The engines.
const (
	Auto     Engine = iota // measure both, and switch whenever the other is faster
	Direct                 // compute every generation
	HashLife               // remember results; needs the unbounded plane
)

var engineNames = []string{"auto", "direct", "hashlife"}

// String returns auto, direct or hashlife.
func (e Engine) String() string {
	if int(e) >= len(engineNames) {
		return fmt.Sprintf("Engine(%d)", e)
	}
	return engineNames[e]
}

// Kernel names the inner loops in use: avx2, neon or portable. Setting the
// environment variable SDLLIFE_KERNEL to portable forces the last.
func Kernel() string { return simd.Kernel() }

// Engine returns the engine in use: Direct or HashLife, never Auto.
func (u *Universe) Engine() Engine {
	switch {
	case u.options.Engine != Auto:
		return u.options.Engine
	case u.canHash() != nil:
		return Direct
	}
	return cmp.Or(u.referee.leader, u.referee.likely, Direct)
}

// canHash returns an error if HashLife cannot run the rule.
func (u *Universe) canHash() error {
	switch {
	case u.rule.Board().Topology != rules.Infinite:
		return errHashBoard
	case u.transition.Alternates():
		return errHashB0
	}
	return nil
}

var (
	errHashBoard = errors.New("the hashlife engine cannot run a board with edges: use the auto or direct engine")
	errHashB0    = errors.New("the hashlife engine cannot run a rule with B0 and without S8: use the auto or direct engine")
)

// forever is a deadline that does not come.
var forever = time.Now().Add(100 * 365 * 24 * time.Hour)

// Advance moves exactly n generations on. When ctx ends it returns ctx's error,
// usually within milliseconds. After that or any other error the universe is at
// a whole generation, which Generation tells, and advancing again loses little
// of the work that was interrupted.
func (u *Universe) Advance(ctx context.Context, n *big.Int) (err error) {
	if n.Sign() < 0 {
		return errors.New("a universe cannot run backwards")
	}
	if u.referee.pace == nil {
		u.referee.pace = hashlife.NewPace()
	}
	left := u.scratch[0].Set(n)
	parity := u.generation.Add(&u.generation, n).Bit(0)
	switch unhashable := u.canHash(); {
	case u.options.Engine == HashLife && unhashable != nil:
		err = unhashable
	case n.Sign() == 0:
	case u.options.Engine == HashLife:
		err = u.runHashLife(ctx, left, forever)
	case u.options.Engine == Direct || unhashable != nil:
		err = u.runDirect(ctx, left, parity, forever)
	default:
		err = u.runAuto(ctx, left)
	}
	u.generation.Sub(&u.generation, left)
	return err
}

// runDirect takes generations from left until it is 0 or the time comes. Goal
// is the parity of the generation at which left would be 0.
func (u *Universe) runDirect(ctx context.Context, left *big.Int, goal uint, until time.Time) error {
	if err := u.useTiles(); err != nil {
		return err
	}
	for left.Sign() > 0 {
		if err := ctx.Err(); err != nil || time.Now().After(until) {
			return err
		}
		const tilesPerLook = 4096 // about 0.2 ms of work between looks at the clock
		steps := int64(tilesPerLook/(u.tiles.Awake()+8) + 1)
		if left.IsInt64() {
			steps = min(steps, left.Int64())
		}
		done, err := u.tiles.Run(steps, int(goal^left.Bit(0)))
		left.Sub(left, u.scratch[2].SetInt64(done))
		if err != nil {
			return err
		} else if u.tiles.Awake() == 0 {
			left.SetUint64(uint64(left.Bit(0))) // the pattern repeats every two generations
		}
	}
	return nil
}

// runHashLife takes generations from left until it is 0 or the time comes.
func (u *Universe) runHashLife(ctx context.Context, left *big.Int, until time.Time) error {
	if err := u.useTree(); err != nil {
		return err
	}
	return u.referee.pace.Advance(ctx, u.tree, left, until)
}
