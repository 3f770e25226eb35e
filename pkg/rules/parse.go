package rules

import (
	"encoding/base64"
	"regexp"
	"strings"

	"github.com/sdllife/sdllife/pkg/internal/logic"
)

// Parse reads a rule in any of its common spellings, with an optional board
// after a colon: B3/S23, 23/3, HighLife, B2-a/S12, B2/S34H, 345/2/4, MAP…,
// LifeHistory, B3/S23:T100,80. An error is a *SyntaxError or an
// *UnsupportedError.
func Parse(text string) (Rule, error) {
	text = strings.TrimSpace(text)
	body, _, hasBoard := strings.Cut(text, ":")
	r, err := parseBody(text, strings.TrimSpace(body))
	if err == nil && hasBoard {
		s := scanner{text: text, at: len(body) + 1, end: len(text)}
		r.board = s.board()
		err = s.err
	}
	if err != nil {
		return Rule{}, err
	}
	return r, nil
}

// listsCounts reports whether text is meant as births and survivals, and not as a name.
func listsCounts(text string) bool {
	s := scanner{text: text, end: len(text)}
	if s.accept("g") {
		return s.atDigit()
	}
	if s.accept("bs") {
		s.accept("bs") // as in bs23
	}
	return s.peek() == 0 || s.atDigit() || s.accept("/_")
}

// parseBody reads the part of text before the board.
func parseBody(text, body string) (r Rule, err error) {
	const suffix = "History"
	stem := max(len(body)-len(suffix), 0)
	withHistory := stem > 0 && strings.EqualFold(body[stem:], suffix)
	if withHistory {
		body = body[:stem]
	}

	s := scanner{text: text, end: len(body)}
	switch spelling, named := lookUp(body); {
	case named:
		s = scanner{text: spelling, end: len(spelling)}
		r = s.birthsAndSurvivals()
	case len(body) >= 3 && strings.EqualFold(body[:3], "MAP"):
		r = s.mapRule()
	case listsCounts(body):
		r = s.birthsAndSurvivals()
	default:
		return r, &UnsupportedError{text, whyUnknown(body)}
	}

	switch {
	case s.err != nil:
		return r, s.err
	case withHistory && r.family != twoState:
		return r, &UnsupportedError{text, "History needs a two-state rule"}
	case withHistory:
		r.family = history
	}
	if r.family != twoState && r.table.At(0) {
		return r, &UnsupportedError{text, "B0 works in two-state rules only"}
	}
	return r, nil
}

func whyUnknown(name string) string {
	switch {
	case regexp.MustCompile(`(?i)^r\d+,`).MatchString(name):
		return "Larger than Life rules cannot be run"
	case regexp.MustCompile(`(?i)^w\d+$`).MatchString(name):
		return "Wolfram's one-dimensional rules cannot be run"
	default:
		return "no built-in rule has this name, and rule tables cannot be run"
	}
}

// birthsAndSurvivals reads every spelling that lists neighbour counts.
func (s *scanner) birthsAndSurvivals() (r Rule) {
	if s.peek() == 0 {
		s.failAt(s.at, "the rule is empty; try B3/S23")
	}
	// The neighbourhood comes last, but decides which counts are valid.
	if last := strings.LastIndexAny(s.text[:s.end], "hHvV"); last >= 0 {
		r.neighbourhood = hexagonal
		if s.text[last]|0x20 == 'v' {
			r.neighbourhood = vonNeumann
		}
	}
	if s.accept("g") {
		s.states(&r)
	}

	var births, survivals conditions
	first, second, secondTag := &survivals, &births, "b"
	tagged := true
	if s.accept("b") {
		first, second, secondTag = &births, &survivals, "s"
	} else {
		tagged = s.accept("s")
	}
	*first = s.conditions(r.neighbourhood)
	separated := s.accept("/_")
	if !tagged && !separated {
		s.failAt(s.at, "expected survivals/births, as in 23/3, or B3/S23")
	}
	if !tagged && s.peek() == 's' { // 3/S23
		births, survivals = survivals, births
		second, secondTag = &survivals, "s"
	}
	if s.accept(secondTag) || separated {
		*second = s.conditions(r.neighbourhood)
	}

	suffix := strings.ToLower(r.neighbourhood.suffix())
	closed := s.accept(suffix)
	if r.family == twoState && s.accept("/_") {
		s.accept("cg")
		s.states(&r)
	}
	if !closed {
		s.accept(suffix)
	}
	s.finish("it does not belong here; rules look like B3/S23, B2-a/S12 or 345/2/4")
	r.table = r.neighbourhood.tabulate(births, survivals)
	return r
}

func (s *scanner) states(r *Rule) {
	r.family, r.dying = generations, uint8(s.number("the number of states", 2, 256)-2)
}

// conditions reads counts, each with optional Hensel letters.
func (s *scanner) conditions(n neighbourhood) (c conditions) {
	for s.atDigit() {
		count := int(s.peek() - '0')
		if count > n.size() {
			s.failAt(s.at, "a cell has only %d neighbours", n.size())
			break
		}
		s.at++
		negated := n == moore && s.accept("-")
		var chosen uint16
		for ; strings.IndexByte(letters[4], s.peek()) >= 0; s.at++ {
			letter := strings.IndexByte(letters[count], s.peek())
			switch {
			case n != moore:
				s.failAt(s.at, "letters work on the eight-cell neighbourhood only")
			case letters[count] == "":
				s.failAt(s.at, "%d takes no letters", count)
			case letter < 0:
				s.failAt(s.at, "the letters for %d are %s", count, letters[count])
			default:
				chosen |= 1 << letter
			}
		}
		if negated || chosen == 0 {
			chosen ^= allLetters(count)
		}
		c[count] |= chosen
	}
	return c
}

// mapRule reads MAP, the table in base64, and an optional number of states.
func (s *scanner) mapRule() Rule {
	const alphabet = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/"
	r := Rule{asMap: true}
	s.at = len("MAP")
	rest := s.text[s.at:s.end]
	// A slash is a base64 digit too, so only the length tells where the table ends.
	var length int
	for _, r.neighbourhood = range []neighbourhood{moore, hexagonal, vonNeumann} {
		length = base64.RawStdEncoding.EncodedLen(2 << r.neighbourhood.size() / 8)
		if length <= len(rest) {
			break
		}
	}
	const lengths = "MAP takes 86, 22 or 6 base64 digits"
	if valid := len(rest) - len(strings.TrimLeft(rest, alphabet)); valid < length {
		s.failAt(s.at+valid, lengths)
		return r
	}
	packed, _ := base64.RawStdEncoding.DecodeString(rest[:length]) // its digits were just checked
	r.table = logic.Tabulate(func(index int) bool {
		bit := r.neighbourhood.mapIndex(index)
		return packed[bit/8]<<(bit%8)&0x80 != 0
	})
	s.at += length
	if strings.HasPrefix(rest[length:], "==") {
		s.at += 2
	}
	if s.accept("/") {
		s.states(&r)
	}
	s.finish(lengths)
	return r
}
