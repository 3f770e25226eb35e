package settings

import (
	"os"
	"strconv"
	"strings"

	"github.com/pbnjay/memory"

	"github.com/sdllife/sdllife/pkg/grid"
)

// defaultMemory is half of what the process can have.
func defaultMemory() int64 {
	const guess = 8 << 30
	total := memory.TotalMemory()
	if total == 0 {
		total = guess
	}
	if limit, err := os.ReadFile("/sys/fs/cgroup/memory.max"); err == nil { // in a Linux container
		if bytes, err := strconv.ParseUint(strings.TrimSpace(string(limit)), 10, 64); err == nil {
			total = min(total, bytes)
		}
	}
	// A ulimit counts pages that are only reserved, of which growing arrays have many.
	return int64(min(total/2, addressLimit()/4))
}

// universeShare returns how much of a limit is left for the cells, after the
// program itself and the slack in its arrays.
func universeShare(limit int64) int64 {
	const overhead = 24 << 20
	return max(limit-overhead, limit/3)
}

// limitMemory makes one budget, on which every universe and picture draws.
func (s *Settings) limitMemory(bytes int64) {
	s.Grid.MaxMemory = bytes
	s.Grid.Budget = grid.NewBudget(bytes)
}

// HistoryLimit returns the bytes that a document's history may take. It leaves at
// least half of the budget for the present generation.
func (s *Settings) HistoryLimit() int64 { return min(s.History, s.Grid.MaxMemory/2) }
