package search

import (
	"cmp"
	"errors"
	"fmt"
	"iter"
	"slices"
	"sort"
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

// aliases yields the range, and then its ids as ranges with shorter prefixes: a1 with 0 is the same as a with 10.
func (r Range) aliases() iter.Seq[Range] {
	return func(yield func(Range) bool) {
		if !yield(r) {
			return
		}
		for cut := len(strings.TrimRight(r.Prefix, "0123456789")); cut < len(r.Prefix); cut++ {
			lead, err := strconv.ParseInt(r.Prefix[cut:], 10, 64)
			if err != nil || r.Prefix[cut] == '0' { // no soup's number is so long, or starts with 0
				continue
			}
			// Take the numbers that have one digit, then those that have two, and so on.
			for least, limit := int64(0), int64(10); lead <= MostSoups/limit; least, limit = limit, 10*limit {
				first := max(r.First, least)
				count := min(r.end(), limit) - first
				if count > 0 && !yield(Range{r.Prefix[:cut], lead*limit + first, count}) {
					return
				}
			}
		}
	}
}

// indexOf returns the first of some sorted ranges that has a soup, or else the first that comes after the soup.
func indexOf(sorted []Range, prefix string, number int64) int {
	return sort.Search(len(sorted), func(i int) bool {
		return cmp.Or(strings.Compare(sorted[i].Prefix, prefix), cmp.Compare(sorted[i].end(), number+1)) >= 0
	})
}

// checkNotIn returns an error if some sorted ranges have one of r's ids, under r's prefix or a shorter one.
func (r Range) checkNotIn(sorted []Range) error {
	for alias := range r.aliases() {
		i := indexOf(sorted, alias.Prefix, alias.First)
		if i == len(sorted) || sorted[i].Prefix != alias.Prefix {
			continue
		}
		if shared := max(alias.First, sorted[i].First); shared < alias.end() {
			return fmt.Errorf("the same soups would be counted twice, such as %q", alias.appendID(nil, shared))
		}
	}
	return nil
}

// checkApart returns an error if two sorted lists have an id in common. It is quick if the second is short.
func checkApart(sorted, more []Range) error {
	for i, r := range more {
		if err := r.checkNotIn(sorted); err != nil {
			return err
		}
		if i > 0 && more[i-1].Prefix == r.Prefix {
			continue
		}
		// These are the ranges whose prefix is this one, followed by a digit from 1 to 9, which come just before ':'.
		for _, longer := range sorted[indexOf(sorted, r.Prefix+"1", 0):indexOf(sorted, r.Prefix+":", 0)] {
			if err := longer.checkNotIn(more); err != nil {
				return err
			}
		}
	}
	return nil
}

// union adds sorted ranges to others that they do not overlap. It sorts only the part where they fall.
func union(sorted, more []Range) []Range {
	if len(more) == 0 {
		return sorted
	}
	first, last := more[0], more[len(more)-1]
	from := indexOf(sorted, first.Prefix, first.First-1)
	to := min(indexOf(sorted, last.Prefix, last.end())+1, len(sorted))
	return slices.Replace(sorted, from, to, joined(slices.Concat(sorted[from:to], more))...)
}

// joined sorts ranges, and joins any that touch. It reuses their memory.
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

// without returns the parts of a range that no sorted range with the same prefix covers.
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
