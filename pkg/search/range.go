package search

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"
)

// A Range is the soups whose ids are a prefix followed by a number, in decimal.
type Range struct {
	Prefix string `json:"prefix"`
	First  int64  `json:"first"`
	Count  int64  `json:"count"`
}

// MostSoups is one more than the highest number that a soup can have.
const MostSoups int64 = 1 << 53

func (r Range) end() int64 { return r.First + r.Count }

func (r Range) appendID(id []byte, number int64) []byte {
	return strconv.AppendInt(append(id, r.Prefix...), number, 10)
}

// Check returns an error unless the range can be searched and stored.
func (r Range) Check() error {
	const longestPrefix = 200
	switch {
	case len(r.Prefix) > longestPrefix:
		return fmt.Errorf("a prefix can have at most %d bytes", longestPrefix)
	case !utf8.ValidString(r.Prefix) || strings.ContainsFunc(r.Prefix, unicode.IsControl):
		return errors.New("a prefix must be printable text, in UTF-8")
	case r.First < 0 || r.Count < 0 || r.Count > MostSoups-r.First:
		return errors.New("soups are numbered from 0 to 2^53 − 1")
	}
	return nil
}

// sharedID returns an id that two ranges both have. Their prefixes may differ: a1 with 0 is the same as a with 10.
func sharedID(a, b Range) (id string, shared bool) {
	if len(a.Prefix) > len(b.Prefix) {
		a, b = b, a
	}
	overlap := func(first, end int64) (string, bool) {
		first = max(first, a.First)
		return string(a.appendID(nil, first)), first < min(end, a.end())
	}
	if a.Prefix == b.Prefix {
		return overlap(b.First, b.end())
	}
	digits, extends := strings.CutPrefix(b.Prefix, a.Prefix)
	lead, err := strconv.ParseInt(digits, 10, 64)
	if !extends || err != nil || digits[0] < '1' {
		return "", false
	}
	// Take the numbers of b that have one digit, then those that have two, and so on.
	for least, limit := int64(0), int64(10); lead <= MostSoups/limit && !shared; least, limit = limit, 10*limit {
		id, shared = overlap(lead*limit+max(b.First, least), lead*limit+min(b.end(), limit))
	}
	return id, shared
}

// joined sorts ranges that do not overlap, and joins those that touch. It reuses their memory.
func joined(ranges []Range) []Range {
	slices.SortFunc(ranges, func(a, b Range) int {
		return cmp.Or(strings.Compare(a.Prefix, b.Prefix), cmp.Compare(a.First, b.First))
	})
	out := ranges[:0]
	for _, r := range ranges {
		if last := len(out) - 1; last >= 0 && out[last].Prefix == r.Prefix && out[last].end() == r.First {
			out[last].Count += r.Count
		} else if r.Count > 0 {
			out = append(out, r)
		}
	}
	return out
}

// without returns the parts of a range that some sorted ones with the same prefix leave out.
func (r Range) without(covered []Range) (gaps []Range) {
	first := r.First
	for _, c := range covered {
		if c.Prefix == r.Prefix && c.First < r.end() {
			gaps = append(gaps, Range{r.Prefix, first, max(c.First-first, 0)})
			first = max(first, c.end())
		}
	}
	return joined(append(gaps, Range{r.Prefix, first, max(r.end()-first, 0)}))
}

// compareIDs gives ids an order, which is that of their numbers if they have the same prefix.
func compareIDs(a, b string) int { return cmp.Or(cmp.Compare(len(a), len(b)), strings.Compare(a, b)) }
