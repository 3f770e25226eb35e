package grid

import "github.com/sdllife/sdllife/pkg/internal/memory"

// ErrMemory reports that a universe has reached Options.MaxMemory, or that a Budget is used up.
var ErrMemory = memory.ErrFull

// A Budget limits the total memory of the universes that have it in their Options, and of all their copies.
// A universe that is no longer reachable does not count. Its methods Reserve and Release set bytes aside
// for other things, such as a picture. A Budget is safe for concurrent use, and a nil one has no limit.
type Budget = memory.Budget

// NewBudget returns a budget of so many bytes.
func NewBudget(bytes int64) *Budget { return memory.NewBudget(bytes) }
