package rules

import (
	"fmt"
	"regexp"
	"strings"
	"sync"

	"github.com/sdllife/sdllife/pkg/internal/family"
)

// families has a parser for each family of rules. They are tried in this order.
var families = []parser{
	parseLarger,
	parseHistory,
	parseSuper,
	parseInvestigator,
	parseWolfram,
	parseTwoState,
	parseGenerations,
}

// A parser reads body, which is the part of text before the board. It returns
// neither a rule nor an error if the spelling is not of its family.
type parser func(text, body string) (family.Rule, error)

// Parse reads a rule in any of its common spellings, with an optional board
// after a colon: B3/S23, 23/3, HighLife, B2-a/S12, B2/S34H, 345/2/4, MAP…,
// LifeHistory, W30, R5,C0,M1,S34..58,B34..45,NM, WireWorld, B3/S23:T100,80. An error
// is a *SyntaxError or an *UnsupportedError. It reads no files: a Finder does.
func Parse(text string) (Rule, error) { return Finder{}.Find(text) }

// parseWith reads a rule and its board. Parse reads the part before the colon, and must give a rule or an error.
func parseWith(text string, parse parser, warn func(doubt string)) (Rule, error) {
	text = strings.TrimSpace(text)
	body, _, hasBoard := strings.Cut(text, ":")
	inner, err := parse(text, strings.TrimSpace(body))
	if err != nil {
		return Rule{}, err
	}
	if !hasBoard {
		return newRule(inner), nil
	}
	s := scanner{text: text, at: len(body) + 1, end: len(text)}
	board := s.board()
	if s.err != nil {
		return Rule{}, s.err
	}
	if widened := board.widenedFor(inner); widened != board {
		board = widened
		const reason = "each side of the board must be at least twice the rule's range"
		warn(fmt.Sprintf("%s, so as in Golly it becomes %d×%d", reason, board.Width, board.Height))
	}
	if reason := boardFault(inner, board); reason != "" {
		return Rule{}, &UnsupportedError{text, reason}
	}
	return newRule(inner).On(board), nil
}

// parseNotation offers a spelling to each family in turn.
func parseNotation(text, body string) (family.Rule, error) {
	for _, parse := range families {
		if inner, err := parse(text, body); inner != nil || err != nil {
			return inner, err
		}
	}
	return nil, nil
}

// A spelling is a two-state table as it was written, with any number of states that came with it.
type spelling struct {
	twoState
	states int // 0 if the text gives no number
}

// parseTable reads a table from a name, a MAP, or counts of neighbours. It reports
// false if body is none of the three.
func parseTable(text, body string) (spelt spelling, ok bool, err error) {
	s := scanner{text: text, end: len(body)}
	counts, named := lookUp(body)
	switch {
	case named:
		s = scanner{text: counts, end: len(counts)}
		spelt = s.birthsAndSurvivals()
	case len(body) >= 3 && strings.EqualFold(body[:3], "MAP"):
		spelt = s.mapRule()
	case listsCounts(body):
		spelt = s.birthsAndSurvivals()
	default:
		return spelling{}, false, nil
	}
	return spelt, true, s.err
}

// unsupportedKinds has the spellings of the rules that other programs run and this one does not.
var unsupportedKinds = sync.OnceValue(func() []unsupportedKind {
	return []unsupportedKind{
		{regexp.MustCompile(`\|`), "alternating rules"},
		{regexp.MustCompile(`^(?i)3D\d*[\d,]*/`), "three-dimensional rules"},
		{regexp.MustCompile(`^(?i)M(S,D)?\d+([,;]\d+){15}$`), "Margolus rules"},
		{
			regexp.MustCompile(`^(?i)[BS]?[\dXYZ]*/[BS]?[\dXYZ]*(/C?\d+)?L[EVIO]?$`),
			"triangular rules in LifeViewer's notation",
		},
	}
})

type unsupportedKind struct {
	spelling *regexp.Regexp
	name     string
}

// whyUnsupported names the kind of a rule that is among unsupportedKinds, or returns "".
func whyUnsupported(body string) string {
	for _, kind := range unsupportedKinds() {
		if kind.spelling.MatchString(body) {
			return kind.name + " cannot be run"
		}
	}
	return ""
}
