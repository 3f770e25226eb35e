package grid

import (
	"errors"
	"math"
	"math/bits"

	"github.com/sdllife/sdllife/pkg/rules"
)

// Randomize makes each cell of a rectangle alive with a probability, and clears
// the others. The rectangle is clipped to the board. The same size, density and
// seed give the same cells on every platform and in every release.
func (u *Universe) Randomize(r Rect, density float64, seed uint64) error {
	if !(density >= 0 && density <= 1) {
		return errors.New("the density must be from 0 to 1")
	}
	if err := r.check(); err != nil {
		return err
	}
	r = r.Clip(u.rule.Board())
	if r.empty() {
		return nil
	}
	width, _ := r.Width.Float64()
	height, _ := r.Height.Float64()
	if !u.mayHold(math.Ceil(width/64) * math.Ceil(height/64)) {
		return ErrMemory
	}
	soup, err := u.soup(r, density, seed)
	if err != nil {
		return err
	}
	if _, alive := u.Bounds(); !alive && soup.rule == u.rule {
		u.takeOver(soup)
		return nil
	}
	defer soup.engines.Release()
	if err := u.Fill(r, 0); err != nil {
		return err
	}
	return u.Paste(soup)
}

// soup returns a universe that has only the random cells of a rectangle.
func (u *Universe) soup(r Rect, density float64, seed uint64) (*Universe, error) {
	width, height := r.Width.Int64(), r.Height.Int64()
	if r.box().InReach() {
		soup := u.Blank()
		return soup, soup.scatter(r.X.Int64(), r.Y.Int64(), width, height, density, seed)
	}
	soup := u.blank(u.rule.On(rules.Board{}), u.transition, directKind(u.transition))
	if err := soup.scatter(0, 0, width, height, density, seed); err != nil {
		return nil, err
	}
	return soup, soup.Translate(r.X, r.Y)
}

// scatter draws 64 cells at a time, in reading order. It must never change, because users keep
// their seeds.
func (u *Universe) scatter(left, top, width, height int64, density float64, seed uint64) error {
	const precision = 32
	chance := uint64(math.Round(density * (1 << precision)))
	random := splitMix(seed)
	for y := range height {
		for x := int64(0); x < width; x += 64 {
			// A random word has each bit set with probability ½. ANDing with one turns a
			// probability p into p/2, and ORing turns it into ½ + p/2. So the binary digits of
			// the chance, from the last, build it up. For 0.011, that is ½, then ¾, then ⅜.
			cells := -(chance >> precision) // all set if the chance is 1
			for digit := bits.TrailingZeros64(chance); digit < precision; digit++ {
				if chance>>digit&1 != 0 {
					cells |= random.next()
				} else {
					cells &= random.next()
				}
			}
			if err := u.SetMask(left+x, top+y, cells&(1<<min(width-x, 64)-1), 1); err != nil {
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
