// Package grid is the universe: its cells, the edges of its board, and each
// generation after the last.
//
// Two engines stand behind a Universe. The direct engine computes every
// generation on tiles of cells; HashLife skips ahead by remembering. They give
// the same cells, and by default the faster is found by measuring.
//
// Cells have a state from 0 to 255, y grows downwards, and generations,
// populations and coordinates have no upper bound. Methods neither keep nor
// change the big.Int values that they are given, and those that they return
// belong to the caller.
package grid

import (
	"errors"
	"fmt"
	"math"
	"math/big"
	"runtime"
	"slices"

	"github.com/sdllife/sdllife/pkg/grid/internal/direct"
	"github.com/sdllife/sdllife/pkg/grid/internal/hashlife"
	"github.com/sdllife/sdllife/pkg/internal/arena"
	"github.com/sdllife/sdllife/pkg/internal/logic"
	"github.com/sdllife/sdllife/pkg/rules"
)

// ErrMemory reports that a universe has reached Options.MaxMemory.
var ErrMemory = arena.ErrFull

// Options chooses how a universe is computed, never what is computed. The zero
// value is a good default.
type Options struct {
	Engine    Engine
	Threads   int   // the most to use; 0 means all cores
	MaxMemory int64 // in bytes, for this universe; 0 means no limit
}

// A Universe is a pattern, with its rule and generation. It is not safe for
// concurrent use, even by methods that only read: use Clone, or a Snapshot.
type Universe struct {
	rule       rules.Rule
	transition *logic.Transition
	options    Options
	generation big.Int

	// The cells are in tiles if that is not nil, and otherwise in the tree. A
	// tree beside tiles is kept only for the results that it remembers.
	tiles *direct.World
	tree  *hashlife.Tree

	referee referee
	scratch [3]big.Int
}

// New returns an empty universe at generation 0.
func New(rule rules.Rule, options Options) (*Universe, error) {
	if err := rule.Board().Check(); err != nil {
		return nil, err
	}
	if options.Threads <= 0 {
		options.Threads = runtime.GOMAXPROCS(0)
	}
	if options.MaxMemory <= 0 {
		options.MaxMemory = math.MaxInt64 / 4
	}
	u := &Universe{rule: rule, transition: new(logic.Transition), options: options}
	rule.Compile(u.transition)
	u.tiles = u.newTiles()
	return u, nil
}

// Rule returns the rule, with its board.
func (u *Universe) Rule() rules.Rule { return u.rule }

// Options returns the options, with defaults filled in.
func (u *Universe) Options() Options { return u.options }

// Generation returns the number of the present generation.
func (u *Universe) Generation() *big.Int { return new(big.Int).Set(&u.generation) }

// SetGeneration renumbers the present generation. It must not be negative.
func (u *Universe) SetGeneration(n *big.Int) {
	if u.tiles != nil && u.transition.Alternates() && n.Bit(0) != u.generation.Bit(0) {
		u.tiles.Forget()
	}
	u.generation.Abs(n)
}

// Population counts the cells that are not in state 0.
func (u *Universe) Population() *big.Int {
	if u.tiles != nil {
		return big.NewInt(u.tiles.Population())
	}
	return u.tree.Population()
}

// Bounds returns the smallest rectangle around the cells that are not in state
// 0. It reports false if there are none.
func (u *Universe) Bounds() (Rect, bool) {
	if u.tiles != nil {
		box, found := u.tiles.Bounds()
		return rectOf(big.NewInt(box.Left), big.NewInt(box.Top), big.NewInt(box.Right), big.NewInt(box.Bottom)), found
	}
	if u.tree.Empty() {
		return NewRect(0, 0, 1, 1), false
	}
	return rectOf(u.tree.Bounds()), true
}

// Memory estimates the bytes that the universe holds.
func (u *Universe) Memory() (bytes int64) {
	if u.tiles != nil {
		bytes = u.tiles.Memory()
	}
	if u.tree != nil {
		bytes += u.tree.Memory()
	}
	return bytes
}

// Blank returns an empty universe with the same rule, options and generation.
func (u *Universe) Blank() *Universe {
	b := u.withoutCells()
	b.tiles = b.newTiles()
	return b
}

// withoutCells returns a universe that still needs its tiles or its tree.
func (u *Universe) withoutCells() *Universe {
	shell := &Universe{rule: u.rule, transition: u.transition, options: u.options}
	shell.generation.Set(&u.generation)
	return shell
}

// Clone returns an independent copy, without the results that HashLife remembers.
func (u *Universe) Clone() (_ *Universe, err error) {
	c := u.withoutCells()
	c.referee.likely = u.Engine()
	if u.tiles != nil {
		c.tiles, err = c.tilesOf(u.tiles.Rows())
	} else {
		c.tree, err = u.tree.Copy(c.newStore(), nil)
	}
	if err != nil {
		return nil, err
	}
	return c, nil
}

// SetRule changes the rule and board. The cells must be on the new board. A
// state that the new rule lacks, or gives another meaning, becomes 1 if it was
// alive and 0 if not. After an error the universe is as it was.
func (u *Universe) SetRule(rule rules.Rule) error {
	if rule == u.rule {
		return nil
	}
	if err := errors.Join(rule.Board().Check(), u.fits(rule.Board())); err != nil {
		return err
	}
	if err := u.useTree(); err != nil {
		return err
	}
	transition := u.transition
	if rule.On(u.rule.Board()) != u.rule { // more than the board changes
		transition = new(logic.Transition)
		rule.Compile(transition)
	}
	tree, err := u.tree.Copy(hashlife.NewStore(transition, u.options.MaxMemory), u.recoding(rule, transition))
	if err != nil {
		return err
	}
	u.tree.Release()
	u.rule, u.transition, u.tree, u.referee = rule, transition, tree, referee{}
	return nil
}

// recoding maps this universe's codes to another rule's. It is nil if none change.
func (u *Universe) recoding(rule rules.Rule, to *logic.Transition) []uint16 {
	if slices.Equal(u.transition.Codes, to.Codes) {
		return nil
	}
	codes := make([]uint16, len(u.transition.States))
	for state, code := range u.transition.Codes {
		if state < rule.States() && rule.HasHistory() == u.rule.HasHistory() {
			codes[code] = to.Codes[state]
		} else if u.rule.Alive(uint8(state)) {
			codes[code] = to.Codes[1]
		}
	}
	return codes
}

// fits returns an error unless every cell is on a board.
func (u *Universe) fits(board rules.Board) error {
	if board.Topology == rules.Infinite {
		return nil
	}
	if bounds, alive := u.Bounds(); alive && !onBoard(bounds, board) {
		return offBoard(bounds, board)
	}
	return nil
}

func offBoard(r Rect, board rules.Board) error {
	return fmt.Errorf("a pattern of %v×%v cells at %v,%v does not fit on the board %s", r.Width, r.Height, r.X, r.Y, board.String()[1:])
}
