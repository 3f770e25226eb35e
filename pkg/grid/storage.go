package grid

import (
	"errors"
	"iter"
	"math/big"

	"github.com/sdllife/sdllife/pkg/grid/internal/direct"
	"github.com/sdllife/sdllife/pkg/grid/internal/hashlife"
	"github.com/sdllife/sdllife/pkg/grid/internal/raster"
)

// The cells move between tiles and the tree as each is needed: tiles for the
// direct engine and for setting runs, the tree for HashLife and for geometry.

var errReach = errors.New("the pattern reaches past the coordinate limit of ±2^61")

func (u *Universe) newTiles() *direct.World {
	return direct.New(u.transition, u.rule.Board(), u.options.Threads, u.options.MaxMemory)
}

func (u *Universe) newStore() *hashlife.Store {
	return hashlife.NewStore(u.transition, u.options.MaxMemory)
}

func (u *Universe) tilesOf(rows iter.Seq[[]raster.Square]) (*direct.World, error) {
	tiles := u.newTiles()
	for row := range rows {
		for i := range row {
			if err := tiles.Add(&row[i]); err != nil {
				tiles.Release()
				return nil, err
			}
		}
	}
	return tiles, nil
}

// canFlatten returns an error if the tree's cells cannot be had as tiles.
func (u *Universe) canFlatten(tiles *big.Int) error {
	if tiles.Cmp(big.NewInt(u.options.MaxMemory/direct.TileCost(u.transition))) > 0 {
		return ErrMemory
	}
	if bounds, alive := u.Bounds(); alive && !inReach(bounds) {
		return errReach
	}
	return nil
}

// useTiles moves the cells to tiles.
func (u *Universe) useTiles() (err error) {
	if u.tiles != nil {
		return nil
	}
	err = u.canFlatten(u.tree.Tiles())
	if err != nil {
		return err
	}
	u.tiles, err = u.tilesOf(u.tree.Rows())
	if err == nil {
		u.trimTree()
	}
	return err
}

// trimTree drops a tree that holds no cells, unless it is small.
func (u *Universe) trimTree() {
	if u.tree != nil && u.tree.Memory() > min(32<<20, u.options.MaxMemory/16) {
		u.tree.Release()
		u.tree = nil
	}
}

// copyToTree puts the tiles' cells in the tree too.
func (u *Universe) copyToTree() error {
	if u.tree == nil {
		u.tree = hashlife.NewTree(u.newStore())
	}
	return u.tree.Load(u.tiles.Rows())
}

// useTree moves the cells to the tree.
func (u *Universe) useTree() error {
	if u.tiles == nil {
		return nil
	}
	err := u.copyToTree()
	if err == nil {
		u.dropTiles()
	}
	return err
}

func (u *Universe) dropTiles() {
	u.tiles.Release()
	u.tiles = nil
}

// editTree moves the cells to the tree and edits them there. The edit must
// change nothing if it fails.
func (u *Universe) editTree(edit func(*hashlife.Tree) error) error {
	if err := u.useTree(); err != nil {
		return err
	}
	if u.tree.Crowded(0) {
		u.tree.Collect()
	}
	err := edit(u.tree)
	if errors.Is(err, ErrMemory) {
		u.tree.Collect()
		err = edit(u.tree)
	}
	return err
}
