package pattern

import (
	"cmp"
	"strings"
)

// A line that starts with '#' is usually a comment, but '#' is a symbol for live cells too.
// This file tells the two apart, and warns where it cannot be sure.

func isRowOfHashes(line string) bool { return consistsOf(line, "#0"+deadSymbols+separators+" ") }

func hasHashFirst(line string) bool { return strings.HasPrefix(strings.TrimSpace(line), "#") }

func isHashComment(line string) bool { return hasHashFirst(line) && !isRowOfHashes(line) }

// isHashMarker reports whether a line that starts with '#' names a format.
func isHashMarker(line string) bool { return isLifeMarker(line) || isMCellMarker(line) }

// mostHashTries bounds the calls of startsGridOfHashes that look at a whole window.
const mostHashTries = 100

// startsGridOfHashes reports whether the line that is next is the first row of a grid whose live cells are '#'.
func (d *decoder) startsGridOfHashes(next string) bool {
	if !isRowOfHashes(next) || d.hashTries == mostHashTries {
		return false
	}
	d.hashTries++
	lines := filter(d.linesAhead(), mayBeRow)
	// A lone line of hashes above a comment is more likely to be a banner than a row.
	isBanner := len(lines) > 1 && isHashComment(lines[1])
	return !isBanner && every(lines, func(line string) bool { return isRowOfHashes(line) || isHashComment(line) })
}

func (s *sample) readGridOfHashes() {
	if s.commentMark == '#' && consistsOf(s.opening, "#") {
		s.warn("line %d is read as a row of live cells, although it could be a comment", s.line)
	}
	s.readGrid()
}

// atComment reports whether the next line, which starts with '#', is a comment among the rows.
func (r *gridReader) atComment() bool {
	if r.live == "" {
		return !r.startsGridOfHashes(r.peekLine())
	}
	return r.live != "#" || !isRowOfHashes(r.peekLine())
}

// doubtfulComments holds the line numbers of the first comments that look like rows, or 0 where there is none.
type doubtfulComments struct {
	ofHashes int // such as "#.#"
	mixed    int // such as "#.O.#"
}

var mixedRow = lazyRegexp(`^#[#Oo*Xx]*\.[#.Oo*Xx]*$`)

// noteComment records the comment that has just been read, if it looks like a row.
func (d *decoder) noteComment(line string) {
	switch doubts := &d.doubtfulComments; {
	case len(line) < 2:
	case isRowOfHashes(line):
		doubts.ofHashes = cmp.Or(doubts.ofHashes, d.line-1)
	case doubts.mixed == 0 && mixedRow().MatchString(line):
		doubts.mixed = d.line - 1
	}
}

// warnOfDoubtfulComments warns of a comment that could be a row of the grid, once all the rows have been read.
func (r *gridReader) warnOfDoubtfulComments() {
	line := r.doubtfulComments.mixed
	if r.live == "#" || r.live == "" {
		line = cmp.Or(line, r.doubtfulComments.ofHashes)
	}
	if line != 0 {
		r.warn("line %d is read as a comment, although it could be a row of cells", line)
	}
}
