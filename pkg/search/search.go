// Package search runs random soups until they settle, and counts the objects that they leave.
//
// It keeps to the conventions of Catagolue, where the Life community pools such counts: an id gives the same
// soup here as there, and an object has the same apgcode. It never uses the network.
//
// A soup counts as settled only when that is proved by its cells. One that grows steadily for ever is counted
// as a gun or a puffer. Any other is given up on, at limits that do not depend on the machine.
package search

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"runtime"
	"slices"
	"sync"
	"sync/atomic"
	"time"

	"github.com/sdllife/sdllife/pkg/grid"
	"github.com/sdllife/sdllife/pkg/internal/ash"
	"github.com/sdllife/sdllife/pkg/internal/family"
	"github.com/sdllife/sdllife/pkg/rules"
)

// Options say how a search is run, and never what it finds. The zero value is a good default.
type Options struct {
	Threads int          // the most to use; 0 means all cores
	Budget  *grid.Budget // may be nil
	// Report, if it is not nil, is called many times a second, on the goroutine that called Run. It may read the result,
	// which has just grown by some soups, and is given the codes that are new in its census.
	Report func(newCodes []string)
}

// ErrExplosive ends a search in which nearly all soups are given up on.
var ErrExplosive = errors.New("nearly all soups explode or never settle")

// Run searches those of some soups that a result does not cover yet, and adds them to it. The result
// must be for the rule. Even after an error it is whole, and covers the soups that were finished.
func Run(ctx context.Context, rule rules.Rule, soups Range, result *Result, options Options) error {
	recipe, err := recipeOf(result.Symmetry)
	err = cmp.Or(err, soups.Check(), CheckRule(rule), result.checkAlike(NewResult(rule, result.Symmetry)))
	if err != nil {
		return err
	}
	otherPrefixes := slices.DeleteFunc(slices.Clone(result.Covered), func(r Range) bool { return r.Prefix == soups.Prefix })
	if err := checkApart(otherPrefixes, soups); err != nil {
		return err
	}
	result.Planned = &soups
	family.Set(&rule, family.Of(rule).WithoutMarks().WithoutWalls()) // a soup has neither
	j := &job{rule: rule, recipe: recipe, budget: options.Budget, left: soups.without(result.Covered)}
	if ash.Suits(family.Of(rule)) {
		j.ashRule = ash.NewRule(family.Of(rule))
	}
	j.shortestKept.Store(result.shortestKept())
	return j.run(ctx, result, options)
}

// CheckRule returns an error unless soups can be searched under a rule.
func CheckRule(rule rules.Rule) error {
	switch {
	case rule.Board().Topology != rules.Infinite:
		return fmt.Errorf("soups are searched on the unbounded plane, but the rule %v has a board", rule)
	case family.Of(rule).Tiling() == family.Triangular:
		return fmt.Errorf("the cells of %v are triangles, which cannot be split into objects", rule)
	}
	return nil
}

// A job is what the workers of one search share.
type job struct {
	rule    rules.Rule
	ashRule *ash.Rule // nil if the rule does not suit that package
	recipe  *recipe
	budget  *grid.Budget

	shortestKept atomic.Int64 // of the whole result

	mutex sync.Mutex
	left  []Range
}

// take hands out at most so many soups. It returns none if there are no more.
func (j *job) take(count int64) Range {
	j.mutex.Lock()
	defer j.mutex.Unlock()
	if len(j.left) == 0 {
		return Range{}
	}
	next := &j.left[0]
	taken := Range{next.Prefix, next.First, min(count, next.Count)}
	next.First += taken.Count
	next.Count -= taken.Count
	if next.Count == 0 {
		j.left = j.left[1:]
	}
	return taken
}

// run starts the workers, and adds their batches up until all have ended.
func (j *job) run(ctx context.Context, result *Result, options Options) error {
	threads, err := j.reserveThreads(cmp.Or(max(options.Threads, 0), runtime.GOMAXPROCS(0)))
	if err != nil {
		return err
	}
	defer j.budget.Release(int64(threads) * bytesPerThread)
	ctx, stop := context.WithCancelCause(ctx)
	defer stop(nil)
	batches := make(chan *Result, 4*threads) // so that they go on while a report writes a file
	var workers sync.WaitGroup
	for range threads {
		workers.Go(func() {
			if err := newWorker(j).work(ctx, batches); err != nil {
				stop(err)
			}
		})
	}
	go func() {
		workers.Wait()
		close(batches)
	}()

	last := time.Now()
	for batch := range batches {
		now := time.Now()
		batch.Seconds = now.Sub(last).Seconds()
		last = now
		if err := j.collect(result, batch, options.Report); err != nil {
			stop(err)
		}
	}
	return context.Cause(ctx)
}

// bytesPerThread is set aside for what a worker remembers. Its tiles come on top.
const bytesPerThread = ash.CacheBytes

// reserveThreads returns how many of some threads there is memory for. As much again is left for their tiles.
func (j *job) reserveThreads(wanted int) (threads int, err error) {
	for threads < wanted && err == nil {
		err = j.budget.Reserve(2 * bytesPerThread)
		if err == nil {
			threads++
		}
	}
	if threads == 0 {
		return 0, err
	}
	j.budget.Release(int64(threads) * bytesPerThread)
	return threads, nil
}

func (j *job) collect(result, batch *Result, report func([]string)) error {
	var newCodes []string
	for code := range batch.Census {
		if result.Census[code] == 0 {
			newCodes = append(newCodes, code)
		}
	}
	slices.Sort(newCodes)
	result.add(batch)
	j.shortestKept.Store(result.shortestKept())
	if report != nil {
		report(newCodes)
	}
	const margin = 3 // so that bad luck at the start does not end it
	if result.UnsettledCount > result.Soups*9/10+margin {
		return fmt.Errorf("%w under %s: %d of the first %d were given up on", ErrExplosive, result.Rule, result.UnsettledCount, result.Soups)
	}
	return nil
}
