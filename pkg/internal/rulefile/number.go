package rulefile

import (
	"strconv"
	"strings"
)

// parse reads a whole number from low to high. What names it for the error.
func (l line) parse(what, digits string, low, high int) (int, error) {
	n, err := strconv.Atoi(digits)
	if err != nil || n < low || n > high {
		return 0, l.fail("%s is %.30q, but must be a number from %d to %d", what, digits, low, high)
	}
	return n, nil
}

// parseStart reads the number that starts a word, from low to high. As Golly does, it accepts
// a typo after the number, as in "8]" or "3;". It warns of the typo.
func (l line) parseStart(what, word string, low, high int, warnOfTypo func(error)) (int, error) {
	digits := leadingNumber(word)
	if digits == "" || digits == word {
		return l.parse(what, word, low, high)
	}
	n, err := l.parse(what, digits, low, high)
	if err == nil {
		warnOfTypo(l.fail("%.30q is not a number; as in Golly, it is read as %d", word, n))
	}
	return n, err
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
