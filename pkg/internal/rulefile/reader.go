package rulefile

import (
	"cmp"
	"strconv"
	"strings"
)

// A reader reads one line after another, and keeps the first fault.
type reader struct {
	line             // the one that is being read
	err              error
	warn, warnOfTypo func(error)
}

// fail records a fault in the line, unless there has been one already.
func (r *reader) fail(format string, args ...any) {
	if r.err == nil {
		r.err = r.fault(format, args...)
	}
}

// whole reads a whole number from low to high, or fails and returns low. What names it for the error.
func (r *reader) whole(what, digits string, low, high int) int {
	n, err := strconv.Atoi(digits)
	if err != nil || n < low || n > high {
		r.fail("%s is %.30q, but must be a number from %d to %d", what, digits, low, high)
		return low
	}
	return n
}

// leading reads the number that starts a word, from low to high. As Golly does, it accepts
// a typo after the number, as in "8]" or "3;". It warns of the typo.
func (r *reader) leading(what, word string, low, high int) int {
	digits := cmp.Or(leadingNumber(word), word)
	n := r.whole(what, digits, low, high)
	if r.err == nil && digits != word {
		r.warnOfTypo(r.fault("%.30q is not a number; as in Golly, it is read as %d", word, n))
	}
	return n
}

// leadingNumber returns the digits at the start of a word, with any sign, or "".
func leadingNumber(word string) string {
	unsigned := word
	if strings.HasPrefix(word, "+") || strings.HasPrefix(word, "-") {
		unsigned = word[1:]
	}
	rest := strings.TrimLeft(unsigned, "0123456789")
	if rest == unsigned {
		return ""
	}
	return word[:len(word)-len(rest)]
}
