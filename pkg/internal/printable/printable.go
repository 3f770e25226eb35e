// Package printable cleans the text that files hold, so that it is safe to show and to write again.
package printable

import (
	"strings"
	"unicode"
)

// Line puts a space in place of each no-break space, and of each character that could control a terminal or
// break a line. Bytes that are not UTF-8 become U+FFFD.
func Line(s string) string {
	return strings.Map(func(r rune) rune {
		isPlain := r == '\t' || ' ' <= r && r <= '~'
		if !isPlain && (r == '\u00a0' || unicode.In(r, unicode.Cc, unicode.Zl, unicode.Zp, unicode.Bidi_Control)) {
			return ' '
		}
		return r
	}, s)
}
