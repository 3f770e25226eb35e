package rules

import "fmt"

// A SyntaxError reports a rule that is in a known notation but is malformed.
type SyntaxError struct {
	Text   string // the rule as it was given
	Offset int    // the byte at fault, or len(Text) if something is missing
	Reason string
}

func (e *SyntaxError) Error() string {
	where := "at its end"
	if rest := []rune(e.Text[min(e.Offset, len(e.Text)):]); len(rest) > 0 {
		where = fmt.Sprintf("at character %d, %q", len([]rune(e.Text[:e.Offset]))+1, rest[0])
	}
	return fmt.Sprintf("bad rule %.120q %s: %s", e.Text, where, e.Reason)
}

// An UnsupportedError reports a rule that this package cannot run.
type UnsupportedError struct {
	Text   string // the rule as it was given
	Reason string
}

func (e *UnsupportedError) Error() string {
	return fmt.Sprintf("unsupported rule %.120q: %s", e.Text, e.Reason)
}
