package rules

import (
	"encoding/base64"
	"strings"

	"github.com/sdllife/sdllife/pkg/internal/compile/logic"
)

// This file reads and writes MAP rules, which give the whole table in base64.

// mapRule reads MAP, the table in base64, and an optional number of states.
func (s *scanner) mapRule() (r twoState, states int) {
	const alphabet = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/"
	r.asMap = true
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
		return r, 0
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
		states = s.stateCount()
	}
	s.finish(lengths)
	return r, states
}

func (r *twoState) mapString() string {
	packed := make([]byte, 2<<r.neighbourhood.size()/8)
	for index := range 512 {
		if r.table.At(index) {
			bit := r.neighbourhood.mapIndex(index)
			packed[bit/8] |= 0x80 >> (bit % 8)
		}
	}
	return "MAP" + base64.RawStdEncoding.EncodeToString(packed)
}

// mapIndex drops from a table index the cells outside the neighbourhood, which
// gives the number of its bit in a MAP rule.
func (n neighbourhood) mapIndex(index int) (packed int) {
	for position := range 9 {
		if bit := logic.Bit(position); (n.mask()|centre)&bit != 0 {
			packed = packed<<1 | min(index&bit, 1)
		}
	}
	return packed
}
