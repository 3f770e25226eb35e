package words

// A Hint is an error that only says why there was nothing to do, as in "nothing to undo".
type Hint string

func (h Hint) Error() string { return string(h) }
