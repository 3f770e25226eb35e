package app

import (
	"fmt"
	"slices"

	"github.com/sdllife/sdllife/cmd/sdllife/internal/finds"
	"github.com/sdllife/sdllife/cmd/sdllife/internal/settings"
	"github.com/sdllife/sdllife/pkg/search"
)

// merge adds up the files that the arguments name.
func (c *call) merge() error {
	if i := slices.IndexFunc(searchOnlyFlags, c.Gave); i >= 0 {
		return settings.Usagef("--%s does not apply to --merge, which searches nothing", searchOnlyFlags[i])
	}
	if len(c.words) == 0 {
		return settings.Usagef("--merge needs result files, as in sdllife search --merge a.json b.json")
	}
	var total finds.Findings
	for i, path := range c.words {
		found, err := finds.Read(path, c.Rules())
		if i == 0 {
			total = found
		} else if err == nil {
			err = total.Add(found.Result)
		}
		if err != nil {
			return fmt.Errorf("%s: %w", path, err)
		}
		if planned := found.Planned; planned != nil && planned.Count < search.MostSoups && found.Soups < planned.Count {
			c.warn(fmt.Sprintf("%s has only %d of its %d soups; --resume finishes it", path, found.Soups, planned.Count))
		}
	}
	c.warnOfGaps(total.Covered)
	return c.finishSearch(total, c.openResultFiles(c.words...))
}

var searchOnlyFlags = []string{"rule", "symmetry", "soups", "prefix", "shard", "resume"}

// warnOfGaps says if soups are missing before others with the same prefix, as they are if a shard has been left out.
func (c *call) warnOfGaps(covered []search.Range) {
	var last search.Range
	for _, r := range covered {
		var end int64
		if r.Prefix == last.Prefix {
			end = last.First + last.Count
		}
		if r.First > end {
			c.warn(fmt.Sprintf("the soups from %s%d to %[1]s%[3]d are not among these", r.Prefix, end, r.First-1))
			return
		}
		last = r
	}
}
