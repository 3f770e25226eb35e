package pattern

import "github.com/sdllife/sdllife/pkg/census"

var apgcodeStart = lazyRegexp(`^x[spq]\d+_`)

// IsApgcode reports whether text starts as an apgcode does, such as xq4_153.
// Read takes such text as a pattern.
func IsApgcode(text string) bool { return apgcodeStart().MatchString(text) }

func (d *decoder) readApgcode() error {
	if err := d.start(); err != nil {
		return err
	}
	line, whole := d.rawLine()
	if _, more := d.content(); more || !whole {
		return d.fail("an apgcode must be alone, on a line of less than 64 KiB")
	}
	d.positioned = false
	if err := census.AddApgcode(d.Universe, decode(line)); err != nil {
		return &FormatError{1, err}
	}
	return nil
}
