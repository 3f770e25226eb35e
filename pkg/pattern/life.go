package pattern

import (
	"strconv"
	"strings"

	"github.com/sdllife/sdllife/pkg/internal/object"
)

// readLife reads Life 1.05, which has blocks of rows, or Life 1.06, which has
// the coordinates of a cell on each line. Files often claim to be the other.
func (d *decoder) readLife() (err error) {
	p := &rowWriter{}
	if !d.positioned { // a #P may have come before the format was known
		p.startAt(d.x.Int64(), d.y.Int64())
	}
	d.positioned = true
	for next, ok := d.content(); ok && err == nil; next, ok = d.content() {
		if next == '#' {
			err = d.readLifeTag(p)
			continue
		}
		if p.universe == nil {
			if err := d.start(); err != nil {
				return err
			}
			p.universe = d.Universe
		}
		if next == '.' || isLive(next) {
			err = d.readRow(p)
		} else {
			err = d.readCoordinates()
		}
	}
	if err == nil && p.universe == nil {
		err = d.start()
	}
	return err
}

func (d *decoder) readLifeTag(p *rowWriter) error {
	line := d.commentLine()
	switch tag, rest := splitTag(line); {
	case tag == 'P':
		x, y, ok := parsePair([]byte(rest))
		if !ok && rest != "" {
			return d.failOnLastLine("bad position %.40q: expected #P x y", rest)
		}
		p.startAt(x, y)
	case tag == 'R' && p.universe != nil && rest != d.ruleText:
		return d.failOnLastLine("the rule must come before the cells")
	case tag == 'R':
		d.ruleText = rest
		d.ruleLine = d.line - 1
	case tag == 'D' || tag == 'C':
		d.addLabelled(rest)
	case line != "#N" && !strings.HasPrefix(line, "#Life"):
		d.addTagged(line)
	}
	return nil
}

func (d *decoder) readCoordinates() error {
	line, err := d.wholeLine()
	if err != nil {
		return &FormatError{d.line - 1, err}
	}
	x, y, ok := parsePair(line)
	if !ok {
		return d.failOnLastLine("%.40q is neither a row of cells nor two coordinates within ±2^61", decode(line))
	}
	if err := d.Universe.Set(x, y, 1, 1); err != nil {
		return &FormatError{d.line - 1, err}
	}
	return nil
}

func parsePair(line []byte) (x, y int64, ok bool) {
	var pair [2]int64
	if !parseNumbers(line, pair[:]) {
		return 0, 0, false
	}
	return pair[0], pair[1], true
}

// parseNumbers reads a line of exactly so many numbers, each within reach.
func parseNumbers(line []byte, numbers []int64) bool {
	at := 0
	skipSpaces := func() bool {
		start := at
		for at < len(line) && isSpace(line[at]) {
			at++
		}
		return at > start
	}
	for i := range numbers {
		if !skipSpaces() && i > 0 || at == len(line) {
			return false
		}
		negative := line[at] == '-'
		if negative || line[at] == '+' {
			at++
		}
		start := at
		n := int64(0)
		for ; at < len(line) && line[at]-'0' <= 9 && n <= reach/10; at++ {
			n = n*10 + int64(line[at]-'0')
		}
		numbers[i] = n
		if negative {
			numbers[i] = -n
		}
		if at == start || n > reach {
			return false
		}
	}
	skipSpaces()
	return at == len(line)
}

func (p *Pattern) writeLife106(w *output) error {
	runs, bounds, err := object.Flatten(p.Universe, maxFileSize/12)
	if err != nil {
		return err
	} else if _, err := p.Universe.Runs(); err != nil { // its coordinates are absolute
		return object.ErrTooLarge
	}
	w.line("#Life 1.06")
	p.writeComments(w, commentStyle{"#D Name: ", "#D Author: ", "#D "})
	var line []byte
	for run := range runs {
		for i := range run.Length {
			line = strconv.AppendInt(line[:0], bounds.X.Int64()+run.X+i, 10)
			line = strconv.AppendInt(append(line, ' '), bounds.Y.Int64()+run.Y, 10)
			line = append(line, '\n')
			w.bytes(line)
		}
	}
	return nil
}
