package search

import (
	"context"
	"errors"
	"time"

	"github.com/sdllife/sdllife/pkg/internal/analysis"
	"github.com/sdllife/sdllife/pkg/internal/ash"
	"github.com/sdllife/sdllife/pkg/internal/object"
)

// A soup is given up on at these limits. The longest-lived that are known in Life take about half as many generations.
const (
	mostGenerations = 100_000
	mostPopulation  = 200_000
	mostTiles       = 8192
	// workEachCopy is in tiles times generations, for each time that the symmetry copies the soup's square.
	workEachCopy = 5_000_000
)

// A worker searches soups on one thread.
type worker struct {
	*job
	separator *ash.Separator // nil if the rule does not suit it

	batch *Result
	id    []byte
	cells []object.Cell // of that id's soup
}

func newWorker(j *job) *worker {
	w := &worker{job: j}
	if j.ashRule != nil {
		w.separator = ash.NewSeparator(j.ashRule, j.budget, mostTiles)
	}
	return w
}

// work searches a batch of soups at a time, until there are no more. Batches grow or shrink until they take some hundredths of a second.
func (w *worker) work(ctx context.Context, batches chan<- *Result) error {
	const shortest, longest = 20 * time.Millisecond, 100 * time.Millisecond
	if w.separator != nil {
		defer w.separator.Release()
	}
	for size := int64(1); ; {
		soups := w.take(size)
		if soups.Count == 0 {
			return nil
		}
		start := time.Now()
		err := w.searchBatch(ctx, soups)
		batches <- w.batch
		if err != nil {
			return err
		}
		if took := time.Since(start); took < shortest {
			size = 2 * soups.Count
		} else if took > longest {
			size = (size + 1) / 2
		}
	}
}

// searchBatch makes a new batch of some soups. After an error, that has those before the one which failed.
func (w *worker) searchBatch(ctx context.Context, soups Range) (err error) {
	w.batch = emptyResult()
	for w.batch.Soups < soups.Count && err == nil {
		w.id = soups.appendID(w.id[:0], soups.First+w.batch.Soups)
		err = w.searchSoup(ctx)
	}
	soups.Count = w.batch.Soups
	w.batch.Covered = []Range{soups}
	return err
}

// searchSoup adds the soup of the worker's id to its batch. After an error it has added nothing.
func (w *worker) searchSoup(ctx context.Context) (err error) {
	w.cells = w.recipe.appendSoup(w.cells[:0], w.id)
	var settled bool
	if w.separator != nil {
		settled, err = w.settle(ctx)
	} else {
		settled, err = w.identify(ctx)
	}
	if err != nil && !errors.Is(err, ash.ErrTooLarge) {
		return err
	}
	w.batch.Soups++
	if !settled {
		w.batch.UnsettledCount++
		w.batch.Unsettled = append(w.batch.Unsettled, string(w.id))
	}
	return nil
}

// settle runs the soup on the vector kernels.
func (w *worker) settle(ctx context.Context) (settled bool, err error) {
	s := w.separator
	limits := ash.Limits{Generations: mostGenerations, Population: mostPopulation, Work: workEachCopy * int64(len(w.recipe.upper))}
	s.Load(ctx, w.cells)
	fate := s.Settle(limits)
	for ; fate == ash.Growing; fate = s.Settle(limits) {
		census, err := w.censusOfGrowth(ctx)
		if census != nil || err != nil {
			w.countAll(census)
			return err == nil, err
		}
	}
	if fate == ash.Unsettled {
		return false, s.Err()
	}
	if w.mayBeListed(s.Generation()) {
		lifespan := s.Lifespan(w.cells)
		if s.Err() != nil {
			return false, s.Err()
		}
		w.batch.addLifespans(Lifespan{string(w.id), lifespan})
	}
	for _, species := range s.Species() {
		for _, code := range species.Apgcodes {
			w.count(code, 1)
		}
	}
	return true, nil
}

// mayBeListed reports whether a soup that lives so long could be among the longest-lived.
func (w *worker) mayBeListed(lifespan int64) bool {
	return lifespan >= max(w.shortestKept.Load(), w.batch.shortestKept())
}

// identify runs the soup under a rule that the vector kernels do not have. That is far slower.
func (w *worker) identify(ctx context.Context) (settled bool, err error) {
	found, err := w.analyse(ctx, w.cells)
	if err != nil || found.Kind == analysis.Unknown {
		return false, err
	}
	if found.Kind != analysis.LinearGrowth {
		w.batch.addLifespans(Lifespan{string(w.id), found.StartsAt.Int64()})
	}
	w.countAll(objectsOf(found))
	return true, nil
}

func (w *worker) countAll(census map[string]int) {
	for code, count := range census {
		w.count(code, count)
	}
}

// count adds objects that the soup has left.
func (w *worker) count(code string, count int) {
	w.batch.Census[code] += int64(count)
	if ids := w.batch.Samples[code]; len(ids) == 0 || len(ids) < mostSamples && ids[len(ids)-1] != string(w.id) {
		w.batch.Samples[code] = append(ids, string(w.id))
	}
}
