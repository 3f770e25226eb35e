package cli

import (
	"fmt"
	"slices"

	"github.com/sdllife/sdllife/cmd/sdllife/internal/export/finds"
	"github.com/sdllife/sdllife/cmd/sdllife/internal/words"
	"github.com/sdllife/sdllife/cmd/sdllife/internal/workspace/source"
	"github.com/sdllife/sdllife/pkg/search"
)

// merge adds up the files that the arguments name.
func (c *call) merge() error {
	if i := slices.IndexFunc(searchOnlyFlags, c.Gave); i >= 0 {
		return words.Usagef("--%s does not apply to --merge, which searches nothing", searchOnlyFlags[i])
	}
	if len(c.words) == 0 {
		return words.Usagef("--merge needs result files, as in sdllife search --merge a.json b.json")
	}
	var total finds.Findings
	for i, path := range c.words {
		found, err := source.Await(c.ctx, func() (finds.Findings, error) { return finds.Read(path, c.Rules()) })
		if stopped := c.ctx.Err(); stopped != nil {
			return fmt.Errorf("stopped at %s, with nothing written: %w", path, stopped)
		}
		if i == 0 {
			total = found
		} else if err == nil {
			err = total.Add(found.Result)
		}
		if err != nil {
			return fmt.Errorf("%s: %w", path, err)
		}
		if planned := found.Planned; planned != nil && planned.Count < search.MostSoups && found.Soups < planned.Count {
			const warning = "%s has only %d of its %d soups; --resume finishes it"
			c.warn(fmt.Sprintf(warning, path, found.Soups, planned.Count))
		}
	}
	c.warnOfGaps(total.Missing())
	return c.finishSearch(total, c.openResultFiles(c.words...))
}

var searchOnlyFlags = []string{"rule", "symmetry", "soups", "prefix", "shard", "resume"}

// warnOfGaps names the first few ranges of soups that are missing, such as a shard that was left out.
func (c *call) warnOfGaps(gaps []search.Range) {
	const mostNamed = 10
	for _, gap := range gaps[:min(len(gaps), mostNamed)] {
		last := gap.First + gap.Count - 1
		c.warn(fmt.Sprintf("the soups from %s%d to %[1]s%[3]d are not among these", gap.Prefix, gap.First, last))
	}
	if rest := len(gaps) - mostNamed; rest > 0 {
		c.warn("soups are missing in " + words.Counted(int64(rest), "more place"))
	}
}
