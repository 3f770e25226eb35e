package pattern

import (
	"bytes"
	"slices"
)

// This file decides what the blank lines in a grid mean. Each is an empty row, except
// in a grid of digits that has one after every row.

// isDoubleSpaced reports whether no row in a sample comes straight after another.
func isDoubleSpaced(lines []string) bool {
	afterRow := false
	for _, line := range lines {
		isRow := line != "" && isBinary([]string{line})
		if isRow && afterRow {
			return false
		}
		afterRow = isRow
	}
	return slices.Contains(lines, "")
}

// atBlankAmongDigits reports whether the line, which has only spaces, is a blank one in a grid of digits.
// A line of tabs is not blank: it is a spreadsheet's row of empty fields.
func (r *gridReader) atBlankAmongDigits() bool {
	return r.digits && bytes.IndexByte(r.indentation(), '\t') < 0
}

// passBlankLines adds the empty rows that the blank lines above a row stand for.
func (r *gridReader) passBlankLines() {
	emptyRows := r.blankLines
	r.blankLines = 0
	if r.doubleSpaced {
		emptyRows /= 2
	}
	if emptyRows > 0 {
		r.warnOnce("the blank line above line %d is read as an empty row, although the other rows are digits", r.line)
		r.check(r.cells.down(emptyRows))
	}
}
