package pattern

import "strings"

// Only the first pattern in a text is read. This file tells the cells of a second one from prose, to warn of it.

const mostStates = 256

// stateLetters returns the capitals that RLE has for a rule's states.
func stateLetters(states int) string {
	const capitals = "ABCDEFGHIJKLMNOPQRSTUVWX"
	return capitals[:min(states-1, len(capitals))]
}

var (
	runs = lazyRegexp(`^(\d*([bo.$]|[p-y]?[A-X]))+$`)
	// severalRows finds RLE with a $ in it, even as one word of a sentence.
	severalRows = lazyRegexp(`(^|[\s\x60:(\]])[\dbo.$A-Xp-y]*[oA-X]\d*\$[\dbo.$A-Xp-y]*[oA-X$]!`)
	// countlessRow matches a row with no count that someone might write as RLE. "bob!" and "boo!" are words.
	countlessRow = lazyRegexp(`^(b*(ob+)*o|o+|.*ooo.*)$`)
	gridRow      = lazyRegexp(`^[.O*]*(\.[O*]|[O*]\.)[.O*]*$`)
)

// looksLikeCells reports whether a line is RLE with no header, a row of a grid, or the mark of a format.
// Capitals with no $ count as RLE only if a rule with so many states has those letters.
func looksLikeCells(line string, states int) bool {
	cells, _, ended := strings.Cut(withoutFence(line), "!")
	joined := strings.ReplaceAll(cells, " ", "")
	switch {
	case gridRow().MatchString(line), isMacrocellMarker(line), severalRows().MatchString(line):
		return true
	case !runs().MatchString(joined):
		return false
	case strings.Contains(joined, "o") && consistsOf(joined, digits+"bo$"):
		return strings.ContainsAny(joined, digits+"$") || ended && countlessRow().MatchString(joined)
	case strings.Contains(joined, "$"):
		return strings.ContainsAny(joined, "o"+stateLetters(mostStates))
	}
	letters := stateLetters(states)
	return ended && strings.ContainsAny(cells, letters) && consistsOf(cells, digits+"."+letters)
}

// isInScript reports whether a line is in a LifeViewer script, and whether the next one will be.
func isInScript(line string, wasOpen bool) (inside, staysOpen bool) {
	opening, closing := strings.LastIndex(line, "[["), strings.LastIndex(line, "]]")
	return wasOpen || opening >= 0, opening > closing || wasOpen && closing < 0
}

func (d *decoder) warnOfSecondPattern(line int) {
	d.warnOnce("line %d starts a second pattern, which is not loaded", line)
}

// warnOfMerging warns of a second pattern in a format that has no end mark, so that the two run together.
func (d *decoder) warnOfMerging(line int) {
	d.warnOnce("line %d seems to start a second pattern, whose cells are added to the first", line)
}
