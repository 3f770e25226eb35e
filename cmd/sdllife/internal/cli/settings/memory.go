package settings

import (
	"cmp"

	"github.com/KimMachineGun/automemlimit/memlimit"
	"github.com/pbnjay/memory"

	"github.com/sdllife/sdllife/pkg/grid"
)

// defaultMemory returns half of what the process can have.
func defaultMemory() int64 {
	const guess = 8 << 30
	total := cmp.Or(memory.TotalMemory(), guess)
	if limit, err := memlimit.FromCgroup(); err == nil { // in a Linux container, service or batch job
		total = min(total, limit)
	}
	// A ulimit counts pages that are only reserved, of which growing arrays have many.
	return int64(min(total/2, addressLimit()/4))
}

// makeBudget shares out the memory of the whole process. What the program itself does not need goes to one
// budget, on which every universe and picture draws.
func (s *Settings) makeBudget() {
	const overhead = 24 << 20 // the program, and the slack in its arrays
	s.Grid.MaxMemory = max(s.maxMemory-overhead, s.maxMemory/3)
	s.Grid.Budget = grid.NewBudget(s.Grid.MaxMemory)
}

// HeapLimit returns the bytes within which Go's collector should keep the heap.
func (s *Settings) HeapLimit() int64 {
	const code, least = 10 << 20, 24 << 20
	return max(s.maxMemory-code, least)
}

// HistoryLimit returns the bytes that a document's history may take. The start and
// the latest edit are kept even beyond that.
func (s *Settings) HistoryLimit() int64 { return min(s.History, s.Grid.MaxMemory/2) }
