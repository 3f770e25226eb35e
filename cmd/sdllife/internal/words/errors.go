package words

import "fmt"

// A UsageError is a mistake in the flags or the config.
type UsageError struct{ error }

// Unwrap returns the cause.
func (e UsageError) Unwrap() error { return e.error }

// Usagef makes a UsageError.
func Usagef(format string, args ...any) error { return UsageError{fmt.Errorf(format, args...)} }

// A Hint is an error that only says why there was nothing to do, as in "nothing to undo".
type Hint string

func (h Hint) Error() string { return string(h) }
