package rules

import (
	"regexp"
	"strings"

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
// LifeHistory, B3/S23:T100,80. An error is a *SyntaxError or an
// *UnsupportedError.
func Parse(text string) (Rule, error) {
	text = strings.TrimSpace(text)
	body, _, hasBoard := strings.Cut(text, ":")
	rule, err := parseBody(text, strings.TrimSpace(body))
	if err != nil || !hasBoard {
		return rule, err
	}
	s := scanner{text: text, at: len(body) + 1, end: len(text)}
	board := s.board()
	if s.err != nil {
		return Rule{}, s.err
	}
	board = board.widenedFor(family.Of(rule))
	if reason := boardFault(family.Of(rule), board); reason != "" {
		return Rule{}, &UnsupportedError{text, reason}
	}
	return rule.On(board), nil
}

func parseBody(text, body string) (Rule, error) {
	for _, parse := range families {
		inner, err := parse(text, body)
		if err != nil {
			return Rule{}, err
		}
		if inner != nil {
			return newRule(inner), nil
		}
	}
	return Rule{}, &UnsupportedError{text, whyUnknown(body)}
}

// A spelling is what the families that build on a two-state table have in common.
type spelling struct {
	twoState
	states int // 0 if the text gives no number
}

const onlyTwoStateB0 = "B0 works in two-state rules only"

// parseTable reads a table from a name, a MAP, or counts of neighbours. It reports
// false if body is none of those.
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
