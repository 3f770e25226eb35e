// Package words puts numbers, names and findings into the program's prose.
package words

import (
	"fmt"
	"math"
	"math/big"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/sdllife/sdllife/pkg/grid"
)

// Count writes a number in full, with commas.
func Count(n *big.Int) string {
	digits := n.String()
	for i := len(digits) - 3; i > 0 && digits[i-1] != '-'; i -= 3 {
		digits = digits[:i] + "," + digits[i:]
	}
	return digits
}

// Brief writes a number in at most about a dozen characters.
func Brief(n *big.Int) string {
	if n.CmpAbs(big.NewInt(1e10)) < 0 {
		return Count(n)
	}
	return strings.Replace(new(big.Float).SetInt(n).Text('e', 3), "e+", "e", 1)
}

// Size writes a rectangle's width and height.
func Size(r grid.Rect) string { return Brief(r.Width) + " × " + Brief(r.Height) }

// Rate writes a quantity such as a speed to three digits, with k, M or G where those will do.
func Rate(x float64) string {
	for _, prefix := range []string{"", "k", "M", "G"} {
		if x < 999.5 {
			return fmt.Sprintf("%.3g%s", x, prefix)
		}
		x /= 1000
	}
	return strings.Replace(fmt.Sprintf("%.3g", x*1e12), "e+", "e", 1)
}

// Speed writes a number of generations a second, which may be infinite.
func Speed(speed float64) string {
	if math.IsInf(speed, 1) {
		return "max speed"
	}
	return Rate(speed) + " gen/s"
}

// Safe replaces the characters that could steer a terminal, such as a file's name may hold.
func Safe(text string) string {
	return strings.Map(func(r rune) rune {
		if r != '\n' && unicode.In(r, unicode.Cc, unicode.Bidi_Control) {
			return '?'
		}
		return r
	}, text)
}

// Line replaces the characters that could steer a terminal, and line ends too.
func Line(text string) string { return strings.ReplaceAll(Safe(text), "\n", "?") }

// Alternatives writes a list of choices, as in "a, b or c".
func Alternatives(choices []string) string {
	last := len(choices) - 1
	if last < 1 {
		return strings.Join(choices, "")
	}
	return strings.Join(choices[:last], ", ") + " or " + choices[last]
}

// Sentence capitalises an error, unless it starts with a file's name.
func Sentence(err error) string {
	text := err.Error()
	if word, _, _ := strings.Cut(text, " "); strings.ContainsAny(word, ".:/") {
		return text
	}
	first, size := utf8.DecodeRuneInString(text)
	return string(unicode.ToUpper(first)) + text[size:]
}

// Cells writes a number of cells.
func Cells(n *big.Int) string {
	if n.Cmp(big.NewInt(1)) == 0 {
		return "1 cell"
	}
	return Brief(n) + " cells"
}

// Point writes the coordinates of a cell. The only comma is the one between them.
func Point(x, y *big.Int) string {
	return "(" + strings.ReplaceAll(Brief(x), ",", "") + ", " + strings.ReplaceAll(Brief(y), ",", "") + ")"
}

// Counted writes a number of things, given the word for one.
func Counted(n int64, thing string) string {
	if n == 1 {
		return "1 " + thing
	}
	return Count(big.NewInt(n)) + " " + thing + "s"
}
