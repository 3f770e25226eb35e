package pattern

import "github.com/sdllife/sdllife/pkg/census"

var apgcodeStart = lazyRegexp(`^x[spq]\d+_`)

// IsApgcode reports whether text starts as an apgcode does, such as xq4_153.
// Read takes such text as a pattern.
func IsApgcode(text string) bool { return apgcodeStart().MatchString(text) }

func (d *decoder) readApgcode() {
	if !d.start() {
		return
	}
	line, whole := d.rawLine()
	d.positioned = false
	d.checkLastLine(census.AddApgcode(d.Universe, decode(line)))
	if _, more := d.content(); more || !whole {
		d.fail("an apgcode must be alone, on a line of less than 64 KiB")
	}
}
