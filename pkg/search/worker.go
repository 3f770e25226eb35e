package search

import (
	"context"
	"image"
	"time"

	"github.com/sdllife/sdllife/pkg/census"
	"github.com/sdllife/sdllife/pkg/soup"
)

// A worker searches soups on one thread.
type worker struct {
	*job
	maker *soup.Maker
	taker *census.Taker

	batch *Result
	id    []byte        // of the soup that is being searched
	cells []image.Point // of that soup
}

func newWorker(j *job) *worker {
	taker := census.NewTaker(j.rule, j.symmetry.Group().Order(), j.budget)
	return &worker{job: j, maker: soup.NewMaker(j.symmetry), taker: taker}
}

// work searches a batch of soups at a time, until there are no more. Batches grow or shrink until they take some
// hundredths of a second.
func (w *worker) work(ctx context.Context, batches chan<- *Result) error {
	const shortest, longest = 20 * time.Millisecond, 100 * time.Millisecond
	defer w.taker.Release()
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

// searchBatch makes a new batch of some soups. After an error, the batch covers the soups that were finished.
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
func (w *worker) searchSoup(ctx context.Context) error {
	w.cells = w.maker.AppendCells(w.cells[:0], w.id)
	left, err := w.taker.Take(ctx, w.cells, max(w.shortestKept.Load(), w.batch.shortestKept()))
	if err != nil {
		return err
	}
	w.batch.Soups++
	if !left.Settled {
		w.batch.UnsettledCount++
		w.batch.Unsettled = append(w.batch.Unsettled, string(w.id))
		return nil
	}
	if left.Lifespan != census.NoLifespan {
		w.batch.addLifespans(Lifespan{string(w.id), left.Lifespan})
	}
	for _, code := range left.Codes {
		w.count(code)
	}
	return nil
}

// count adds an object that the soup has left.
func (w *worker) count(code string) {
	w.batch.Census[code]++
	if ids := w.batch.Samples[code]; len(ids) == 0 || len(ids) < mostSamples && ids[len(ids)-1] != string(w.id) {
		w.batch.Samples[code] = append(ids, string(w.id))
	}
}
