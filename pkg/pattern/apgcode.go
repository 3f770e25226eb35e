package pattern

import (
	"fmt"
	"strconv"
	"strings"

	"github.com/sdllife/sdllife/pkg/internal/object"
)

var apgcodeStart = lazyRegexp(`^x[spq]\d+_`)

// IsApgcode reports whether text starts as an apgcode does, such as xq4_153.
// Read takes such text as a pattern.
func IsApgcode(text string) bool { return apgcodeStart().MatchString(text) }

func (d *decoder) readApgcode() {
	if !d.start() {
		return
	}
	line, whole := d.rawLine()
	prefix, strips, _ := strings.Cut(decode(line), "_")
	if _, more := d.content(); more || !whole {
		d.fail("an apgcode must be alone, on a line of less than 64 KiB")
	}
	d.positioned = false
	cells, err := object.Decode(strips)
	if err != nil {
		d.stop(onLine(1, err))
	}
	if claimed, isStillLife := strings.CutPrefix(prefix, "xs"); isStillLife && claimed != strconv.Itoa(len(cells)) {
		d.stop(onLine(1, fmt.Errorf("the apgcode starts with %.20s, but has %d cells", prefix, len(cells))))
	}
	if err := object.Add(d.Universe, cells); err != nil {
		d.stop(onLine(1, err))
	}
}
