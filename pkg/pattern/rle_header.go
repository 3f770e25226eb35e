package pattern

import (
	"bytes"
	"math/big"
	"strings"

	"github.com/sdllife/sdllife/pkg/grid"
)

// cutKey removes "key =", in any case and spacing, and any separator before it.
func cutKey(text, key string) (value string, ok bool) {
	name, value, ok := strings.Cut(text, "=")
	return strings.TrimSpace(value), ok && strings.EqualFold(strings.Trim(name, " \t,;"), key)
}

// withoutFence removes what a forum may put just before a header.
func withoutFence(line string) string {
	return strings.TrimLeft(strings.TrimPrefix(line, "[code]"), "`")
}

func startsHeader(line string) bool {
	_, ok := cutKey(withoutFence(line), "x")
	return ok
}

// findHeader returns the number of lines before an RLE header.
func findHeader(window []byte) (titles int, found bool) {
	for line := range bytes.Lines(window) {
		if start := line[:min(len(line), 200)]; bytes.IndexByte(start, '=') >= 0 && startsHeader(decode(start)) {
			return titles, true
		}
		titles++
	}
	return 0, false
}

func parseHeader(line string) (size grid.Rect, rule string, ok bool) {
	size = grid.NewRect(0, 0, 0, 0)
	line = strings.TrimRight(withoutFence(line), " \t,;")
	side := func(key string, n *big.Int) bool {
		value, found := cutKey(line, key)
		line = strings.TrimLeft(value, "0123456789")
		return found && parseBig(n, value[:len(value)-len(line)])
	}
	if !side("x", size.Width) || !side("y", size.Height) {
		return size, "", false
	}
	rule, ok = cutKey(line, "rule")
	return size, rule, ok || line == ""
}

// readRLEWithHeader skips what a forum post has above the header, except its tags.
func (d *decoder) readRLEWithHeader(titles int) error {
	for range titles {
		if next, _ := d.indent(); next != '#' {
			d.rawLine()
		} else if err := d.readTag(); err != nil {
			return err
		}
	}
	line, err := d.wholeLine()
	if err != nil {
		return &FormatError{d.line - 1, err}
	}
	size, rule, ok := parseHeader(decode(line))
	if !ok {
		return d.failOnLastLine(`bad header %.60q: expected "x = 3, y = 3, rule = B3/S23" on a line of its own`, decode(line))
	}
	d.header = &size
	if rule != "" {
		d.ruleText = rule
		d.ruleLine = d.line - 1
	}
	return d.readRLE()
}
