package pattern

import (
	"errors"
	"fmt"
	"strings"
)

// An apgcode writes a shape in strips of five rows, with a digit for each column.
const (
	stripRows = 5
	apgDigits = "0123456789abcdefghijklmnopqrstuvwxyz"
)

var apgcodeStart = lazily(`^x[spq]\d+_`)

// IsApgcode reports whether text starts as an apgcode does, such as xq4_153.
// Read takes such text as a pattern.
func IsApgcode(text string) bool { return apgcodeStart().MatchString(text) }

func (d *decoder) readApgcode() error {
	if err := d.start(); err != nil {
		return err
	}
	line, whole := d.rawLine()
	prefix, strips, _ := strings.Cut(decode(line), "_")
	if _, more := d.content(); more || !whole {
		return d.fail("an apgcode must be alone, on a line of less than 64 KiB")
	}
	d.positioned = false
	if err := d.drawApgcode(strips); err != nil {
		return &FormatError{1, err}
	}
	if population := d.Universe.Population(); prefix[1] == 's' && prefix[2:] != population.String() {
		return &FormatError{1, fmt.Errorf("the apgcode starts with %.20s, but has %v cells", prefix, population)}
	}
	return nil
}

func (d *decoder) drawApgcode(strips string) error {
	var x, y int64
	skipping := false
	for _, c := range strips {
		switch value := int64(strings.IndexRune(apgDigits, c)); {
		case value < 0:
			return fmt.Errorf("unexpected character %q in an apgcode", c)
		case skipping:
			x, skipping = x+4+value, false
		case c == 'w', c == 'x':
			x += 2 + int64(c-'w')
		case c == 'y':
			skipping = true
		case c == 'z':
			x, y = 0, y+stripRows
		default:
			for row := range int64(stripRows) {
				if err := d.Universe.Set(x, y+row, uint64(value>>row&1), 1); err != nil {
					return err
				}
			}
			x++
		}
	}
	if skipping || strips == "" {
		return errors.New("the apgcode is cut short")
	}
	return nil
}

// strips writes a two-state shape in one orientation.
func (s shape) strips() string {
	var strips [][]byte
	for _, c := range s {
		for int64(len(strips)) <= c.y/stripRows {
			strips = append(strips, nil)
		}
		strip := &strips[c.y/stripRows]
		*strip = append(*strip, make([]byte, max(0, int(c.x)+1-len(*strip)))...)
		(*strip)[c.x] |= 1 << (c.y % stripRows)
	}
	var code []byte
	for i, strip := range strips {
		if i > 0 {
			code = append(code, 'z')
		}
		zeros := 0
		for _, column := range strip {
			if column == 0 {
				zeros++
				continue
			}
			for ; zeros >= 4; zeros -= min(zeros, 39) {
				code = append(code, 'y', apgDigits[min(zeros, 39)-4])
			}
			code = append(append(code, [4]string{"", "0", "w", "x"}[zeros]...), apgDigits[column])
			zeros = 0
		}
	}
	return string(code)
}

// shortest returns the canonical one of best, which may be empty, and the shape's orientations.
func (s shape) shortest(best string, symmetries []symmetry) string {
	for _, turned := range s.orientations(symmetries) {
		if code := turned.strips(); best == "" || len(code) < len(best) || len(code) == len(best) && code < best {
			best = code
		}
	}
	return best
}
