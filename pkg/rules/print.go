package rules

import (
	"encoding/base64"
	"math/bits"
	"strconv"
	"strings"
)

// String spells the rule and its board as Golly does. Parse reads it back.
func (r Rule) String() string {
	births, survivals := r.neighbourhood.conditions(&r.table)
	states := "/" + strconv.Itoa(r.States())
	var text string
	switch {
	case r.asMap && r.family == generations:
		text = r.mapString() + states
	case r.asMap:
		text = r.mapString()
	case r.family == generations:
		text = survivals.String() + "/" + births.String() + states + r.neighbourhood.suffix()
	case r.family == history && r.table == lifeTable:
		text = "Life"
	default:
		text = "B" + births.String() + "/S" + survivals.String() + r.neighbourhood.suffix()
	}
	if r.family == history {
		text += "History"
	}
	return text + r.board.String()
}

func (r Rule) mapString() string {
	packed := make([]byte, 2<<r.neighbourhood.size()/8)
	for index := range 512 {
		if r.table.At(index) {
			bit := r.neighbourhood.mapIndex(index)
			packed[bit/8] |= 0x80 >> (bit % 8)
		}
	}
	return "MAP" + base64.RawStdEncoding.EncodeToString(packed)
}

// String lists the counts, each with its letters or, if that is shorter, with
// a minus sign and the letters that it lacks.
func (c conditions) String() string {
	var text strings.Builder
	for count, chosen := range c {
		if chosen == 0 {
			continue
		}
		text.WriteString(strconv.Itoa(count))
		missing := chosen ^ allLetters(count)
		if missing == 0 {
			continue
		}
		if bits.OnesCount16(missing)+1 < bits.OnesCount16(chosen) {
			text.WriteByte('-')
			chosen = missing
		}
		for ; chosen != 0; chosen &= chosen - 1 {
			text.WriteByte(letters[count][bits.TrailingZeros16(chosen)])
		}
	}
	return text.String()
}
