package settings

import (
	"errors"
	"fmt"
	"strconv"
	"strings"

	"github.com/sdllife/sdllife/pkg/search"
)

// A Shard is the Kth of N equal shares, counted from 1. The zero value is the whole.
type Shard struct{ K, N int64 }

// Of returns the shard's part of a range of soups.
func (s Shard) Of(soups search.Range) search.Range {
	if s.N == 0 {
		return soups
	}
	each, spare := soups.Count/s.N, soups.Count%s.N
	start := func(shard int64) int64 { return shard*each + min(shard, spare) }
	return search.Range{Prefix: soups.Prefix, First: soups.First + start(s.K-1), Count: start(s.K) - start(s.K-1)}
}

func parseShard(text string) (Shard, error) {
	left, right, _ := strings.Cut(text, "/")
	k, kErr := strconv.ParseInt(strings.TrimSpace(left), 10, 64)
	n, nErr := strconv.ParseInt(strings.TrimSpace(right), 10, 64)
	if kErr != nil || nErr != nil || k < 1 || k > n {
		return Shard{}, fmt.Errorf("%q is not K/N with K from 1 to N, such as 2/8", text)
	}
	return Shard{k, n}, nil
}

func parsePrefix(text string) (string, error) {
	if strings.Contains(text, "@") {
		return "", errors.New("it cannot have an @, which in soup:ID would start a place")
	}
	return text, search.Range{Prefix: text}.Check()
}
