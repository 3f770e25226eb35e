package app

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"math/rand/v2"
	"os"
	"slices"
	"strconv"

	"github.com/sdllife/sdllife/cmd/sdllife/internal/finds"
	"github.com/sdllife/sdllife/cmd/sdllife/internal/save"
	"github.com/sdllife/sdllife/cmd/sdllife/internal/settings"
	"github.com/sdllife/sdllife/cmd/sdllife/internal/words"
	"github.com/sdllife/sdllife/pkg/rules"
	"github.com/sdllife/sdllife/pkg/search"
)

func (c *call) search() error {
	if len(c.words) > 0 && !c.Merge {
		return settings.Usagef("search takes no source, such as %q; --merge adds result files up, and --resume goes on from one", c.words[0])
	}
	if err := c.checkSearchOutputs(); err != nil {
		return err
	}
	if c.Merge {
		return c.merge()
	}
	found, resumed, err := c.startFindings()
	if err != nil {
		return err
	}
	soups, err := c.soupsToSearch(found)
	if err != nil {
		return err
	}
	if !resumed {
		err = c.keepOldResults(nil)
	}
	if err != nil {
		return err
	}
	watch := c.newSearchWatch(found, soups)
	stopped := search.Run(c.ctx, found.SoupRule(), soups, found.Result, search.Options{Threads: c.Grid.Threads, Budget: c.Grid.Budget, Report: watch.report})
	watch.progress.clear()
	if found.Planned == nil || *found.Planned != soups { // it could not start
		return stopped
	}
	if stopped != nil && !errors.Is(stopped, search.ErrExplosive) {
		stopped = fmt.Errorf("stopped after %s: %w", words.Counted(found.Soups, "soup"), stopped)
	}
	unsaved := c.finishSearch(found)
	return joinUnsaved(stopped, unsaved)
}

// resultFiles lists the outputs that hold the result itself.
func (c *call) resultFiles() []string {
	return slices.DeleteFunc(slices.Clone(c.Outputs), func(path string) bool { return save.Extension(path) != ".json" })
}

func (c *call) checkSearchOutputs() error {
	for _, path := range c.Outputs {
		err := save.Check(path)
		switch save.Extension(path) {
		case ".json":
		case ".png":
			err = cmp.Or(err, c.Grid.Budget.Reserve(finds.SheetMemory))
		default:
			err = settings.Usagef("--output: %q must end in .json, or in .png for a sheet of the finds", path)
		}
		if err != nil {
			return err
		}
	}
	if c.Resume && len(c.resultFiles()) == 0 {
		return settings.Usagef("--resume needs the result's file, as in --resume -o census.json")
	}
	return nil
}

// startFindings returns those to go on from, or empty ones.
func (c *call) startFindings() (found finds.Findings, resumed bool, err error) {
	rule := rules.Life()
	if c.Rule != "" {
		rule, err = settings.FindRule(c.Rules(), c.Rule)
	}
	if _, isMalformed := errors.AsType[*rules.SyntaxError](err); isMalformed {
		err = settings.Usagef("--rule: %w", err)
	}
	err = cmp.Or(err, search.CheckRule(rule))
	if err != nil || !c.Resume {
		return finds.New(rule, c.Symmetry), false, err
	}
	path := c.resultFiles()[0]
	found, err = finds.Read(path, c.Rules())
	switch {
	case errors.Is(err, fs.ErrNotExist):
		return finds.New(rule, c.Symmetry), false, nil
	case err != nil:
	case c.Rule != "" && (found.Rule != rule.String() || found.RuleFile != rule.Source()):
		err = fmt.Errorf("its rule is %s, which is not the one that --rule gives", found.Rule)
	case c.Gave("symmetry") && found.Symmetry != c.Symmetry:
		err = fmt.Errorf("its symmetry is %s, and not %s", found.Symmetry, c.Symmetry)
	default:
		return found, true, nil
	}
	return found, false, fmt.Errorf("cannot resume from %s: %w", path, err)
}

// soupsToSearch returns those that the flags name. What they leave open is as it was planned, if the search is resumed.
func (c *call) soupsToSearch(found finds.Findings) (search.Range, error) {
	soups := search.Range{Count: search.MostSoups}
	if found.Planned != nil {
		soups = *found.Planned
	}
	if c.Shard.N > 0 && (c.Soups == 0 || cmp.Or(c.Prefix, soups.Prefix) == "") {
		return soups, settings.Usagef("--shard needs --soups and --prefix, so that all shards share out the same soups")
	}
	soups.Prefix = cmp.Or(c.Prefix, soups.Prefix)
	if c.Soups > 0 {
		soups = c.Shard.Of(search.Range{Prefix: soups.Prefix, Count: c.Soups})
	}
	if soups.Prefix == "" {
		soups.Prefix = "sdl_" + strconv.FormatUint(rand.Uint64()>>16, 36) + "_"
		fmt.Fprintf(c.Stderr, "sdllife: the prefix is %s; --prefix repeats it\n", soups.Prefix)
	}
	return soups, nil
}

// keepOldResults renames any result that the outputs would replace, unless it is one of some inputs.
func (c *call) keepOldResults(inputs []string) error {
	for _, path := range c.resultFiles() {
		old, err := os.Stat(path)
		isInput := func(input string) bool {
			info, err := os.Stat(input)
			return err == nil && os.SameFile(old, info)
		}
		if err != nil || !finds.IsResultFile(path) || slices.ContainsFunc(inputs, isInput) {
			continue
		}
		backup := save.SpareName(path + ".bak")
		if err := os.Rename(path, backup); err != nil {
			return err
		}
		c.warn(fmt.Sprintf("%s held an earlier result, which is now in %s", path, backup))
	}
	return nil
}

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
	if err := c.keepOldResults(c.words); err != nil {
		return err
	}
	return c.finishSearch(total)
}

var searchOnlyFlags = []string{"rule", "symmetry", "soups", "prefix", "shard", "resume"}

// finishSearch writes the outputs, and prints the result. A failure of one does not stop the others.
func (c *call) finishSearch(found finds.Findings) (failures error) {
	for _, path := range c.resultFiles() {
		failures = errors.Join(failures, found.Write(path))
	}
	for _, path := range c.Outputs {
		if save.Extension(path) == ".png" {
			failures = errors.Join(failures, c.writeSheet(found, path))
		}
	}
	if c.JSON {
		return errors.Join(failures, printJSON(c.Stdout, found.Result))
	}
	_, err := io.WriteString(c.Stdout, found.Table())
	return errors.Join(failures, err)
}

func (c *call) writeSheet(found finds.Findings, path string) (err error) {
	if c.Theme.Name == "" {
		c.Theme, _ = settings.LoadTheme(settings.WindowTheme) // if it is broken, the default is used
	}
	sheet, err := found.Sheet(c.Style())
	if err != nil {
		return fmt.Errorf("%s: %w", path, err)
	}
	return save.PNG(path, sheet)
}
