package pattern

import (
	"fmt"
	"math/big"

	"github.com/sdllife/sdllife/pkg/rules"
)

// census counts the objects of a pattern whose population has a period, and says
// whether they are moving apart. It is nil unless there are several objects, and
// each repeats on its own.
func (s *search) census(period int64) (counts map[string]int, parting bool, err error) {
	const mostWork = 50_000_000
	steps := 2 * max(period, 16)
	cells, _, ok := cellsOf(s.now, mostWork/steps)
	if !ok || s.now.Rule().Board() != noBoard {
		return nil, false, nil
	}
	parity := s.now.Generation().Bit(0)
	parts := newPartition(cells, s.now.Rule())
	for step := range steps {
		if err := s.ctx.Err(); err != nil {
			return nil, false, err
		}
		parts.step((uint(step)+parity)%2 == 1)
	}

	counts = map[string]int{}
	known, velocities, total := map[string]Identity{}, map[string]bool{}, 0
	for _, object := range parts.objects() {
		key := fmt.Sprint(object)
		id, ok := known[key]
		if !ok {
			id, err = s.identifyAlone(object, max(8*period, 256))
			if id.Kind == Unknown || err != nil {
				return nil, false, err
			}
			known[key] = id
		}
		if id.Kind == Dies { // a spark of another object
			continue
		}
		code := id.Apgcode
		if code == "" {
			code = id.apgcodePrefix(id.Population.Int64())
		}
		counts[code]++
		total++
		velocities[fmt.Sprint(big.NewRat(id.DX, id.Period), big.NewRat(id.DY, id.Period))] = true
	}
	if total < 2 {
		return nil, false, nil
	}
	return counts, len(velocities) > 1, nil
}

func (s *search) identifyAlone(object shape, limit int64) (Identity, error) {
	u, err := object.universe(s.now)
	if err != nil {
		return Identity{}, err
	}
	return (&search{ctx: s.ctx, start: u, symmetries: s.symmetries, alternates: s.alternates, limit: limit, work: usualWork}).run(false)
}

// A partition runs a pattern while it tracks which object each cell belongs to.
// Cells that touch start as one object. Objects are merged whenever a cell's
// fate differs from what each of them would give it alone, so neighbours that
// do not affect each other, as in a pair of blocks, stay apart.
type partition struct {
	rule   rules.Rule
	cells  map[point]member
	parent []int32 // a union-find forest of the objects
}

type member struct {
	state  uint8
	object int32
}

func (at point) near(position int) point {
	return point{at.x + int64(position%3-1), at.y + int64(position/3-1)}
}

func newPartition(cells shape, rule rules.Rule) *partition {
	p := &partition{rule: rule, cells: make(map[point]member, len(cells)), parent: make([]int32, len(cells))}
	for i, c := range cells {
		p.parent[i], p.cells[c.point] = int32(i), member{c.state, int32(i)}
		for position := range 4 { // the neighbours that come before it
			if other, ok := p.cells[c.near(position)]; ok {
				p.parent[p.find(other.object)] = p.find(int32(i))
			}
		}
	}
	return p
}

func (p *partition) find(object int32) int32 {
	for p.parent[object] != object {
		p.parent[object] = p.parent[p.parent[object]]
		object = p.parent[object]
	}
	return object
}

func (p *partition) step(odd bool) {
	neighbourhoods := make(map[point]*[9]member, 4*len(p.cells))
	for at, m := range p.cells {
		m.object = p.find(m.object)
		for position := range 9 {
			around := neighbourhoods[at.near(position)]
			if around == nil {
				around = new([9]member)
				neighbourhoods[at.near(position)] = around
			}
			around[8-position] = m
		}
	}
	clear(p.cells)
	for at, around := range neighbourhoods {
		if next := p.fate(around, odd); next.state != 0 {
			p.cells[at] = next
		}
	}
}

// fate returns a cell's next state and object, and merges the objects that it depends on.
func (p *partition) fate(around *[9]member, odd bool) (next member) {
	const all = -1
	under := func(object int32) uint8 {
		var states [9]uint8
		for i, m := range around {
			if object == all || m.object == object {
				states[i] = m.state
			}
		}
		return p.rule.Next(states, odd)
	}
	next = member{under(all), all}
	explained := true
	for _, m := range around {
		if m.state == 0 || m.object == next.object {
			continue
		}
		if alone := under(m.object); alone != 0 {
			explained = explained && alone == next.state && next.object == all
			next.object = m.object
		}
	}
	if explained && (next.state == 0 || next.object != all) {
		return next
	}
	for _, m := range around {
		if m.state != 0 && next.object == all {
			next.object = m.object
		} else if m.state != 0 {
			p.parent[p.find(m.object)] = p.find(next.object)
		}
	}
	return next
}

func (p *partition) objects() (shapes []shape) {
	groups := map[int32][]cell{}
	for at, m := range p.cells {
		groups[p.find(m.object)] = append(groups[p.find(m.object)], cell{at, m.state})
	}
	for _, cells := range groups {
		shapes = append(shapes, normalised(cells))
	}
	return shapes
}
