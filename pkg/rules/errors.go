package rules

import "fmt"

// A SyntaxError reports a rule that is in a known notation but is malformed.
type SyntaxError struct {
	text   string // the rule as it was given
	offset int    // the byte at fault, or len(text) if something is missing
	reason string
}

func (e *SyntaxError) Error() string {
	where := "at its end"
	if rest := []rune(e.text[min(e.offset, len(e.text)):]); len(rest) > 0 {
		where = fmt.Sprintf("at character %d, %q", len([]rune(e.text[:e.offset]))+1, rest[0])
	}
	return fmt.Sprintf("bad rule %.120q %s: %s", e.text, where, e.reason)
}

// An UnsupportedError reports a rule that this package cannot run.
type UnsupportedError struct {
	text   string // the rule as it was given
	reason string
}

func (e *UnsupportedError) Error() string {
	return fmt.Sprintf("unsupported rule %.120q: %s", e.text, e.reason)
}
