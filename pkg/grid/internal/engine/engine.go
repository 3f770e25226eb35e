// Package engine says what an engine is: a way of storing cells and computing
// their later generations.
//
// To add one, implement Engine in a package of its own, describe it in a Kind, and
// list that in package grid. The universe then does everything else through two
// engines that can store the cells of any rule: direct, and hashlife. The optional
// interfaces Editor and Leaper let an engine do more by itself.
package engine

import (
	"context"
	"errors"
	"iter"
	"math/big"

	"github.com/sdllife/sdllife/pkg/grid/internal/edge"
	"github.com/sdllife/sdllife/pkg/grid/internal/raster"
	"github.com/sdllife/sdllife/pkg/internal/compile/logic"
	"github.com/sdllife/sdllife/pkg/internal/memory"
	"github.com/sdllife/sdllife/pkg/rules"
)

// A Kind describes an engine.
type Kind struct {
	Name string
	// Leaps says that the engine is a Leaper. Any other is a stepping engine, which computes every generation.
	Leaps bool
	// Check returns an error that says why the engine cannot run a rule on its board, or nil.
	Check func(Config) error
	// Suits, if it is not nil, marks an engine that is only for special patterns. It
	// reports whether one is worth trying on what a Leaper has just been running.
	Suits func(Engine) bool
	// New returns an empty engine, which records its memory in the account.
	New func(Config, *memory.Account) Engine
}

// A Config is what all the engines of one universe share.
type Config struct {
	Rule       rules.Rule
	Transition *logic.Transition
	Threads    int
}

// An Engine holds cells, as the codes of Config.Transition. It is not safe for
// concurrent use. Its methods return memory.ErrFull when its account refuses them.
type Engine interface {
	// Advance computes generations, takes them from run.Left and adds their cost to
	// run.Work, until the run is over. When ctx ends it soon returns ctx's error. It
	// always stops at a whole generation.
	Advance(ctx context.Context, run *Run) error

	// Load takes cells from another engine. The engine must be new, unless it is a
	// Leaper, whose cells are replaced.
	Load(Part) error
	// Rows hands the cells over as squares that do not overlap, in rows from the top,
	// each from the left. A row is valid until the next. Squares outside the area may
	// be left out. Their corners are multiples of 64, unless the engine is a quadtree.
	// Rows returns ErrReach if it cannot give every cell an int64 position.
	Rows(area edge.Limits) (iter.Seq[[]raster.Square], error)

	// Population counts the cells that are not in state 0.
	Population() *big.Int
	// Area estimates how many squares Rows would yield in all.
	Area() *big.Int
	// Bounds returns the box around the cells that are not in state 0, if there are any.
	Bounds() (Box, bool)
	// Code returns the code of one cell.
	Code(x, y *big.Int) int
	// Draw fills a cleared raster whose top-left is the block (x, y).
	Draw(out *raster.Raster, x, y *big.Int)

	// Release gives the memory back at once. The engine must not be used again.
	Release()
}

// An Editor is an engine that changes cells in place, in time proportional to the cells that
// it touches. They must be on the board. After an error nothing has changed.
type Editor interface {
	// Set gives a code to up to 64 cells of a row: bit i of cells is (x + i, y).
	Set(x, y int64, cells uint64, code uint16) error
	// Fill gives a code to every cell in a box.
	Fill(box Box, code uint16) error
	// Paste lays another engine's cells over these, except those in state 0.
	Paste(Part) error
}

// A Leaper is an engine that remembers results, and so can skip many generations
// in one step. It starts slowly, and shows nothing until a step is done. Its steps
// grow longer, and each is a power of two that divides what is left of the run.
type Leaper interface {
	// Trend says how its latest steps have gone.
	Trend() Trend
	// Forget frees the memory of the results that it remembers.
	Forget()
}

var (
	// ErrReach reports cells whose positions do not fit an int64 with room to spare.
	ErrReach = errors.New("the pattern reaches past the coordinate limit of ±2^61")
	// ErrUnsuited is how an Editor declines an edit that the quadtree would do better.
	ErrUnsuited = errors.New("the edit does not suit this engine")
)
