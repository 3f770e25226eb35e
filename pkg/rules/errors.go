package rules

import "fmt"

// A SyntaxError reports a rule that is in a known notation but is malformed.
type SyntaxError struct{ error }

// syntaxError blames the byte at an offset in a rule. The offset is len(text) if something is missing.
func syntaxError(text string, offset int, reason string) error {
	where := "at its end"
	if rest := []rune(text[min(offset, len(text)):]); len(rest) > 0 {
		where = fmt.Sprintf("at character %d, %q", len([]rune(text[:offset]))+1, rest[0])
	}
	return &SyntaxError{fmt.Errorf("bad rule %.120q %s: %s", text, where, reason)}
}

// An UnsupportedError reports a rule that this package cannot run.
type UnsupportedError struct{ error }

func unsupported(text, reason string) error {
	return &UnsupportedError{fmt.Errorf("unsupported rule %.120q: %s", text, reason)}
}
