package pattern

import (
	"cmp"
	"slices"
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

// startsGridOfHashes reports whether the next line is the first row of a grid whose live cells are '#'.
func (d *decoder) startsGridOfHashes() bool {
	if !isRowOfHashes(d.peekLine()) || d.hashTries == mostHashTries {
		return false
	}
	d.hashTries++
	lines := slices.DeleteFunc(d.linesAhead(), func(line string) bool {
		return line == "" || isFence(line) || strings.HasPrefix(strings.TrimSpace(line), "!")
	})
	rows := slices.DeleteFunc(slices.Clone(lines), isHashComment)
	if slices.ContainsFunc(rows, func(row string) bool { return !isRowOfHashes(row) }) {
		return false
	}
	// Above a comment, a lone line of hashes is more likely to be part of it.
	isBanner := len(lines) > 1 && isHashComment(lines[1])
	return !isBanner
}

func (s *sample) readGridOfHashes() error {
	if s.commentMark == '#' && consistsOf(s.start, "#") {
		s.warn("line %d is read as a row of live cells, although it could be a comment", s.line)
	}
	return s.readGrid()
}

// atComment reports whether the next line, which starts with '#', is a comment among the rows.
func (r *gridReader) atComment() bool {
	if r.live == "" {
		return !r.startsGridOfHashes()
	}
	return r.live != "#" || !isRowOfHashes(r.peekLine())
}

// doubtfulComments has the numbers of the first comments that look like rows, or 0.
type doubtfulComments struct {
	ofHashes int // such as "#.#"
	mixed    int // such as "#.O.#"
}

var mixedRow = lazyRegexp(`^#[#Oo*Xx]*\.[#.Oo*Xx]*$`)

// noteComment takes the line that has just been read as a comment.
func (d *decoder) noteComment(line string) {
	switch doubts := &d.doubtfulComments; {
	case len(line) < 2:
	case isRowOfHashes(line):
		doubts.ofHashes = cmp.Or(doubts.ofHashes, d.line-1)
	case doubts.mixed == 0 && mixedRow().MatchString(line):
		doubts.mixed = d.line - 1
	}
}

// warnOfDoubtfulComments is called after the last row.
func (r *gridReader) warnOfDoubtfulComments() {
	line := r.doubtfulComments.mixed
	if r.live == "#" || r.live == "" {
		line = cmp.Or(line, r.doubtfulComments.ofHashes)
	}
	if line != 0 {
		r.warn("line %d is read as a comment, although it could be a row of cells", line)
	}
}
