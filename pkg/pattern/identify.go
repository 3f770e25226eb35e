package pattern

import (
	"cmp"
	"context"
	"fmt"
	"math/big"
	"strings"

	"github.com/sdllife/sdllife/pkg/grid"
	"github.com/sdllife/sdllife/pkg/internal/analysis"
)

// A Kind is what a pattern is or becomes. Later releases may add more.
type Kind string

// The kinds.
const (
	StillLife    Kind = "still-life"
	Oscillator   Kind = "oscillator"
	Spaceship    Kind = "spaceship"
	Dies         Kind = "dies"
	Stabilises   Kind = "stabilises"    // into still lifes, oscillators and escaping ships
	LinearGrowth Kind = "linear-growth" // a gun or a puffer
	Unknown      Kind = "unknown"
)

// An Identity is what Identify found.
type Identity struct {
	Kind Kind
	// Period is that of the cells, or of the population if the pattern stabilises,
	// or of the growth. DX and DY are how far a spaceship moves in one period.
	Period, DX, DY int64
	// Apgcode is set for a two-state pattern that repeats on the unbounded plane,
	// unless it is very large or its cells are triangles.
	Apgcode string
	// Name is the library's name for the pattern, or else for what it becomes.
	Name string
	// StartsAt is the first generation of the cycle, the first empty one, or the
	// one from which the population is regular. It is nil if the kind is Unknown.
	StartsAt *big.Int
	// Census counts by apgcode the objects that a pattern leaves, if there are
	// several. An object with more than two states is counted under its prefix alone.
	Census map[string]int
	// Generation and Population are where the search ended.
	Generation, Population *big.Int
}

// Speed describes a spaceship's motion, such as "c/4 diagonal". It is empty for other kinds.
func (id Identity) Speed() string {
	long, short := max(id.DX, -id.DX), max(id.DY, -id.DY)
	long, short = max(long, short), min(long, short)
	if long == 0 {
		return ""
	} else if short != 0 && short != long {
		return fmt.Sprintf("(%d,%d)c/%d oblique", long, short, id.Period)
	}
	speed := big.NewRat(long, id.Period)
	direction := "diagonal"
	if short == 0 {
		direction = "orthogonal"
	}
	text := strings.TrimSuffix(fmt.Sprintf("%vc/%v", speed.Num(), speed.Denom()), "/1")
	if speed.Num().Int64() == 1 {
		text = text[1:]
	}
	return text + " " + direction
}

// Identify runs a copy of a pattern for up to limit generations to see what it
// is or becomes. A limit of 0 chooses one that takes seconds at most. A repeat
// is confirmed cell for cell, and so is a pattern that stabilises: its ships can never
// meet anything again. Linear growth is confirmed by leaping far ahead. The trails and
// marks of History and Super are ignored.
func Identify(ctx context.Context, u *grid.Universe, limit int64) (Identity, error) {
	start, err := analysis.StartOf(ctx, u)
	if err != nil {
		return Identity{}, err
	}
	found, err := analysis.Identify(ctx, start, limit)
	if err != nil {
		return Identity{}, err
	}
	return Identity{
		Kind:       kinds[found.Kind],
		Period:     found.Period,
		DX:         found.DX,
		DY:         found.DY,
		Apgcode:    found.Apgcode,
		Name:       cmp.Or(nameOfShape(u), nameOfShape(start), NameOf(found.Apgcode, start.Rule())),
		StartsAt:   found.StartsAt,
		Census:     found.Census,
		Generation: found.Generation,
		Population: found.Population,
	}, nil
}

var kinds = [...]Kind{
	analysis.Unknown:      Unknown,
	analysis.StillLife:    StillLife,
	analysis.Oscillator:   Oscillator,
	analysis.Spaceship:    Spaceship,
	analysis.Dies:         Dies,
	analysis.Stabilises:   Stabilises,
	analysis.LinearGrowth: LinearGrowth,
}

// Action returns where a camera should look: the bounds of a pattern, without the small ships that are flying
// away from it, and without trails and marks. It is a quick guess, which later releases may make differently.
// It reports false if the pattern is empty, or too large to examine.
func Action(u *grid.Universe) (grid.Rect, bool) { return analysis.Action(u) }
