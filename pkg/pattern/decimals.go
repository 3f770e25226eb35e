package pattern

import (
	"bufio"
	"math/big"
)

// Spreadsheets and numerical programs write 1 as "1.0" or "1.000e+00". This file turns such
// numbers back into whole ones, before a grid or a list of pairs is read.

var (
	decimal       = lazyRegexp(`\d+(\.\d+([eE][-+]?\d{1,2})?|[eE][-+]?\d{1,2})\b`)
	rowOfDecimals = lazyRegexp(`^\s*-?\d+(\.\d+)?([eE][-+]?\d+)?([\s,;]+-?\d+(\.\d+)?([eE][-+]?\d+)?)+$`)
)

// isRowOfDecimals reports whether a line is numbers between separators, and some have a point or an exponent.
func isRowOfDecimals(line string) bool {
	return rowOfDecimals().MatchString(line) && decimal().MatchString(line)
}

// withWholeNumbers rewrites the decimals in a text that are whole. Fractions stay, and are errors later.
func withWholeNumbers(text []byte) []byte {
	return decimal().ReplaceAllFunc(text, func(number []byte) []byte {
		const longest = 40
		if len(number) > longest {
			return number
		}
		if exact, ok := new(big.Rat).SetString(string(number)); ok && exact.IsInt() {
			return exact.Num().Append(nil, 10)
		}
		return number
	})
}

// rewriteDecimals applies withWholeNumbers to the rest of the text.
func (t *text) rewriteDecimals() {
	t.Reader = bufio.NewReaderSize(newRewriter(t.Reader, digits+".eE+-", withWholeNumbers), windowSize)
}
