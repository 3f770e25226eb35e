package settings

import (
	"os"
	"strconv"
	"strings"

	"github.com/pbnjay/memory"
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
