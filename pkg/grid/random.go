package grid

import (
	"errors"
	"math"
	"math/bits"

	"github.com/sdllife/sdllife/pkg/grid/internal/direct"
	"github.com/sdllife/sdllife/pkg/rules"
)

// Randomize makes each cell of a rectangle alive with a probability, and clears
// the others. The rectangle is clipped to the board. The same size, density and
// seed give the same cells on every platform and in every release.
func (u *Universe) Randomize(r Rect, density float64, seed uint64) error {
	if !(density >= 0 && density <= 1) {
		return errors.New("the density must be from 0 to 1")
	}
	r = r.Clip(u.rule.Board())
	if r.empty() {
		return nil
	}
	tiles := math.Ceil(toFloat(r.Width)/64) * math.Ceil(toFloat(r.Height)/64)
	if tiles > float64(u.options.MaxMemory/direct.TileCost(u.transition)) {
		return ErrMemory
	}
	if _, alive := u.Bounds(); !alive && inReach(r) {
		return u.scatter(r.X.Int64(), r.Y.Int64(), r.Width.Int64(), r.Height.Int64(), density, seed)
	}

	soup, err := New(u.rule.On(rules.Board{}), u.options)
	if err != nil {
		return err
	}
	if err := soup.scatter(0, 0, r.Width.Int64(), r.Height.Int64(), density, seed); err != nil {
		return err
	}
	if err := errors.Join(soup.Translate(r.X, r.Y), u.Fill(r, 0)); err != nil {
		return err
	}
	return u.Paste(soup)
}

// scatter draws 64 cells at a time, in reading order. This procedure is frozen:
// users keep seeds.
func (u *Universe) scatter(left, top, width, height int64, density float64, seed uint64) error {
	const precision = 32
	chance, random := uint64(math.Round(density*(1<<precision))), splitMix(seed)
	for y := range height {
		for x := int64(0); x < width; x += 64 {
			// Each binary digit of the chance, from the last, halves it or halves its lack.
			cells := -(chance >> precision)
			for digit := bits.TrailingZeros64(chance); digit < precision; digit++ {
				if chance>>digit&1 != 0 {
					cells |= random.next()
				} else {
					cells &= random.next()
				}
			}
			if err := u.Set(left+x, top+y, cells&(1<<min(width-x, 64)-1), 1); err != nil {
				return err
			}
		}
	}
	return nil
}

// splitMix is the SplitMix64 generator of Steele, Lea and Flood.
type splitMix uint64

func (s *splitMix) next() uint64 {
	*s += 0x9e3779b97f4a7c15
	z := uint64(*s)
	z = (z ^ z>>30) * 0xbf58476d1ce4e5b9
	z = (z ^ z>>27) * 0x94d049bb133111eb
	return z ^ z>>31
}
