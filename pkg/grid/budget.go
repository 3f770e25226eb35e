package grid

import "github.com/sdllife/sdllife/pkg/internal/memory"

// ErrMemory reports that a universe has reached Options.MaxMemory, or that a Budget is used up.
var ErrMemory = memory.ErrFull

// A Budget is a limit on the memory of several universes together: those that have
// it in their Options, and all their copies. A universe that is no longer reachable
// does not count. A Budget is safe for concurrent use, and a nil one has no limit.
type Budget struct{ shared *memory.Budget }

// NewBudget returns a budget of so many bytes.
func NewBudget(bytes int64) *Budget { return &Budget{memory.NewBudget(bytes)} }

func (b *Budget) inner() *memory.Budget {
	if b == nil {
		return nil
	}
	return b.shared
}

// Reserve sets bytes aside for something other than a universe, such as a picture.
// If too few are left it returns ErrMemory, and sets none aside.
func (b *Budget) Reserve(bytes int64) error {
	if b.inner() == nil {
		return nil
	}
	return b.shared.Reserve(bytes)
}

// Release gives back bytes that were reserved.
func (b *Budget) Release(bytes int64) {
	if b.inner() != nil {
		b.shared.Release(bytes)
	}
}
