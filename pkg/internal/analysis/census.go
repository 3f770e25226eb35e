package analysis

import (
	"fmt"
	"math/big"

	"github.com/sdllife/sdllife/pkg/internal/family"
	"github.com/sdllife/sdllife/pkg/internal/object"
	"github.com/sdllife/sdllife/pkg/rules"
)

// census counts the objects of a pattern whose population has a period, and says
// whether they are moving apart. The counts are nil unless there are several
// objects, and each repeats by itself.
func (s *search) census(period int64) (counts map[string]int, parting bool, err error) {
	objects, err := s.separate(2 * max(period, 16))
	if err != nil {
		return nil, false, err
	}
	counts = map[string]int{}
	known := map[string]Result{} // by shape
	velocities := map[string]bool{}
	total := 0
	for _, shape := range objects {
		key := fmt.Sprint(shape)
		found, ok := known[key]
		if !ok {
			found, err = s.identifyAlone(shape, max(8*period, 256))
			if err != nil || found.Kind == Unknown {
				return nil, false, err
			}
			known[key] = found
		}
		if found.Kind == Dies { // a spark of another object
			continue
		}
		code := found.Apgcode
		if code == "" {
			code = found.apgcodePrefix(found.Population.Int64())
		}
		counts[code]++
		total++
		velocities[fmt.Sprint(big.NewRat(found.DX, found.Period), big.NewRat(found.DY, found.Period))] = true
	}
	if total < 2 {
		return nil, false, nil
	}
	return counts, len(velocities) > 1, nil
}

// separate returns the objects that do not affect each other for some generations.
// It returns none for a pattern that is very large, or is on a board.
func (s *search) separate(generations int64) ([]object.Shape, error) {
	const mostWork = 50_000_000 // cells times generations
	cells, _, ok := object.ShapeOf(s.now, mostWork/generations)
	if !ok || s.now.Rule().Board().Topology != rules.Infinite {
		return nil, nil
	}
	partition := object.NewPartition(cells, family.Of(s.now.Rule()))
	odd := s.now.Generation().Bit(0) == 1
	for range generations {
		if err := s.ctx.Err(); err != nil {
			return nil, err
		}
		partition.Step(odd)
		odd = !odd
	}
	return partition.Objects(), nil
}

func (s *search) identifyAlone(shape object.Shape, limit int64) (Result, error) {
	u := s.now.Blank()
	if err := object.Add(u, shape); err != nil {
		return Result{}, err
	}
	alone := &search{ctx: s.ctx, start: u, symmetries: s.symmetries, alternates: s.alternates}
	return alone.run(limit, usualWork)
}
