package selector

import (
	"errors"
	"slices"

	"github.com/sdllife/sdllife/pkg/grid/internal/engine"
	"github.com/sdllife/sdllife/pkg/internal/memory"
)

// MoveTo moves the cells to an engine of some kind. After an error they are where they were.
func (s *Selector) MoveTo(kind *engine.Kind) error {
	if s.current.kind == kind {
		return nil
	}
	return s.WithRoom(func() error {
		next, err := s.copyTo(kind, s.EngineLimit)
		if err == nil {
			s.retire(s.current)
			s.current = next
		}
		return err
	})
}

// WithRoom calls work, which must change nothing if it fails. If it runs out of memory,
// WithRoom frees the spare engines and the remembered results, and calls it once more.
func (s *Selector) WithRoom(work func() error) error {
	err := work()
	if !errors.Is(err, memory.ErrFull) {
		return err
	}
	before := s.Memory()
	s.releaseSpares()
	if leaper, ok := s.current.Engine.(engine.Leaper); ok {
		leaper.Forget()
	}
	if s.Memory() >= before {
		return err
	}
	return work()
}

// copyTo returns an engine of some kind that has a copy of the cells, within a limit of memory.
func (s *Selector) copyTo(kind *engine.Kind, limit int64) (*instance, error) {
	next := s.instanceOf(kind)
	next.account.Limit = limit
	if err := next.Load(engine.Part{From: s.current.Engine}); err != nil {
		next.release()
		return nil, err
	}
	return next, nil
}

// instanceOf takes a spare engine of some kind, or else makes one.
func (s *Selector) instanceOf(kind *engine.Kind) *instance {
	for i, spare := range s.spares {
		if spare.kind == kind {
			s.spares = slices.Delete(s.spares, i, i+1)
			return spare
		}
	}
	account := memory.NewAccount(s.EngineLimit, s.Budget)
	return &instance{kind.New(s.Config, account), kind, account}
}

// retire releases an engine whose cells are no longer needed. A small Leaper is
// kept, because what it remembers will serve its next trial.
func (s *Selector) retire(i *instance) {
	if i.kind.Leaps && i.account.Held() <= min(largestSpare, i.account.Most()/spareDivisor) {
		s.spares = append(s.spares, i)
	} else {
		i.release()
	}
}

func (s *Selector) releaseSpares() {
	for _, spare := range s.spares {
		spare.release()
	}
	s.spares = nil
}
