package cli

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"math/rand/v2"
	"slices"
	"strconv"

	"github.com/sdllife/sdllife/cmd/sdllife/internal/export/finds"
	"github.com/sdllife/sdllife/cmd/sdllife/internal/words"
	"github.com/sdllife/sdllife/cmd/sdllife/internal/workspace/source"
	"github.com/sdllife/sdllife/cmd/sdllife/internal/workspace/store"
	"github.com/sdllife/sdllife/pkg/rules"
	"github.com/sdllife/sdllife/pkg/search"
)

func (c *call) search() error {
	if len(c.words) > 0 && !c.Merge {
		const advice = "--merge adds result files up, and --resume goes on from one"
		return words.Usagef("search takes no source, such as %q; %s", c.words[0], advice)
	}
	if err := c.checkSearchOutputs(); err != nil {
		return err
	}
	if c.Merge {
		return c.merge()
	}
	found, err := c.startFindings()
	if err != nil {
		return err
	}
	soups, err := c.soupsToSearch(found)
	if err != nil {
		return err
	}
	var inputs []string
	if c.Resume {
		inputs = c.resultPaths()[:1]
	}
	files := c.openResultFiles(inputs...)
	watch := c.newSearchWatch(found, soups, files)
	options := search.Options{Threads: c.Grid.Threads, Budget: c.Grid.Budget, Report: watch.report}
	stopped := search.Run(c.ctx, found.SoupRule(), soups, found.Result, options)
	watch.progress.clear()
	if found.Planned == nil || *found.Planned != soups { // it could not start
		return stopped
	}
	if stopped != nil && !errors.Is(stopped, search.ErrExplosive) {
		stopped = fmt.Errorf("stopped after %s: %w", words.Counted(found.Soups, "soup"), stopped)
	}
	unsaved := c.finishSearch(found, files)
	return joinUnsaved(stopped, unsaved)
}

// resultPaths lists the outputs that hold the result itself.
func (c *call) resultPaths() []string {
	isNoResult := func(path string) bool { return store.Extension(path) != ".json" }
	return slices.DeleteFunc(slices.Clone(c.Outputs), isNoResult)
}

// openResultFiles returns the files to store the result in. Inputs are the files that the result is made from.
func (c *call) openResultFiles(inputs ...string) (files []*finds.File) {
	for _, path := range c.resultPaths() {
		files = append(files, finds.NewFile(path, inputs...))
	}
	return files
}

func (c *call) writeResult(found finds.Findings, files []*finds.File) (failures error) {
	for _, file := range files {
		warning, err := file.Write(found)
		if warning != "" {
			c.warn(warning)
		}
		failures = errors.Join(failures, err)
	}
	return failures
}

func (c *call) checkSearchOutputs() error {
	for _, path := range c.Outputs {
		err := kindOfReport(path).CheckWritable(path)
		switch store.Extension(path) {
		case ".json":
		case ".png":
			err = cmp.Or(err, c.Grid.Budget.Reserve(finds.SheetMemory))
		default:
			err = words.Usagef("--output: %q must end in .json, or in .png for a sheet of the finds", path)
		}
		if err != nil {
			return err
		}
	}
	if c.Resume && len(c.resultPaths()) == 0 {
		return words.Usagef("--resume needs the result's file, as in --resume -o census.json")
	}
	return nil
}

// startFindings returns the findings that --resume goes on from, or empty ones.
func (c *call) startFindings() (found finds.Findings, err error) {
	rule := rules.Life()
	if c.Rule != "" {
		rule, err = source.FindRule(c.Rules(), c.Rule)
	}
	if _, isMalformed := errors.AsType[*rules.SyntaxError](err); isMalformed {
		err = words.Usagef("--rule: %w", err)
	}
	err = cmp.Or(err, search.CheckRule(rule))
	if err != nil || !c.Resume {
		return finds.New(rule, c.Symmetry), err
	}
	path := c.resultPaths()[0]
	found, err = finds.Read(path, c.Rules())
	switch {
	case errors.Is(err, fs.ErrNotExist):
		return finds.New(rule, c.Symmetry), nil
	case err != nil:
	case c.Rule != "" && (found.Rule != rule.String() || found.RuleFile != rule.Source()):
		err = fmt.Errorf("its rule is %s, which is not the one that --rule gives", found.Rule)
	case c.Gave("symmetry") && found.Symmetry != c.Symmetry:
		err = fmt.Errorf("its symmetry is %s, and not %s", found.Symmetry, c.Symmetry)
	default:
		return found, nil
	}
	return found, fmt.Errorf("cannot resume from %s: %w", path, err)
}

// soupsToSearch returns the soups that the flags ask for. A resumed search keeps its plan where they do not say.
func (c *call) soupsToSearch(found finds.Findings) (soups search.Range, err error) {
	soups, err = c.plannedSoups(found)
	switch {
	case err != nil:
		return soups, fmt.Errorf("cannot resume from %s: %w", c.resultPaths()[0], err)
	case c.Shard.N > 0 && (c.Soups == 0 || soups.Prefix == ""):
		return soups, words.Usagef("--shard needs --soups and --prefix, so that all shards share out the same soups")
	case c.Soups > 0:
		soups = c.Shard.Of(search.Range{Prefix: soups.Prefix, Count: c.Soups})
	}
	end := soups.First + soups.Count
	isOutside := func(r search.Range) bool { return r.First < soups.First || r.First+r.Count > end }
	if c.Shard.N > 0 && slices.ContainsFunc(found.Covered, isOutside) {
		const reason = "it has soups of another shard, so it was made with another --soups or --shard"
		return soups, fmt.Errorf("cannot resume from %s: %s", c.resultPaths()[0], reason)
	}
	if c.Shard.N > 0 {
		found.MarkAsShard(soups.Prefix, c.Soups)
	}
	if soups.Prefix == "" && found.Soups == 0 {
		soups.Prefix = "sdl_" + strconv.FormatUint(rand.Uint64()>>16, 36) + "_"
		fmt.Fprintf(c.Stderr, "sdllife: the prefix is %s; --prefix repeats it\n", soups.Prefix)
	}
	return soups, nil
}

// plannedSoups returns the soups that a result was meant to have. A merged result has no plan, so it is
// taken to be all soups with one of its prefixes, up to the last that it has.
func (c *call) plannedSoups(found finds.Findings) (soups search.Range, err error) {
	if found.Planned != nil && cmp.Or(c.Prefix, found.Planned.Prefix) == found.Planned.Prefix {
		return *found.Planned, nil
	}
	if found.Soups == 0 {
		return search.Range{Prefix: c.Prefix, Count: search.MostSoups}, nil
	}
	first, last := found.Covered[0], found.Covered[len(found.Covered)-1]
	if c.Prefix == "" && first.Prefix != last.Prefix {
		return soups, errors.New("it has several prefixes, so --prefix must choose one")
	}
	soups.Prefix = cmp.Or(c.Prefix, first.Prefix)
	for _, covered := range found.Covered {
		if covered.Prefix == soups.Prefix {
			soups.Count = covered.First + covered.Count
		}
	}
	if soups.Count == 0 {
		const advice = "--merge adds up searches with different ones"
		return soups, fmt.Errorf("its prefix is %q, and not %q; %s", first.Prefix, c.Prefix, advice)
	}
	return soups, nil
}

// finishSearch writes the outputs, and prints the result. A failure of one does not stop the others.
func (c *call) finishSearch(found finds.Findings, files []*finds.File) error {
	failures := c.writeResult(found, files)
	for _, path := range c.Outputs {
		if store.Extension(path) == ".png" {
			failures = errors.Join(failures, c.writeSheet(found, path))
		}
	}
	if c.JSON {
		return errors.Join(failures, printJSON(c.Stdout, found.Result))
	}
	_, err := io.WriteString(c.Stdout, found.Table(c.printsToTerminal))
	return errors.Join(failures, err)
}

func (c *call) writeSheet(found finds.Findings, path string) error {
	sheet, err := found.Sheet(c.Style())
	if err != nil {
		return fmt.Errorf("%s: %w", path, err)
	}
	return store.WritePNG(path, sheet)
}
