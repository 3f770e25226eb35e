// Package memory shares one limit among everything that holds much memory.
//
// A Budget is the limit. Each engine has an Account with it, and says how much it
// holds before it allocates more. Universes need no closing, so an account that
// is no longer reachable gives its bytes back when Go collects it.
package memory

import (
	"errors"
	"runtime"
	"runtime/debug"
	"sync"
	"sync/atomic"
	"weak"
)

// ErrFull reports that a limit has been reached.
var ErrFull = errors.New("the memory limit is reached")

// A Budget is a number of bytes. It is safe for concurrent use.
type Budget struct {
	limit int64
	used  atomic.Int64

	mutex    sync.Mutex
	accounts map[*atomic.Int64]weak.Pointer[Account] // by their counts of bytes, which outlive them
}

// NewBudget returns a budget of which nothing is in use.
func NewBudget(limit int64) *Budget {
	return &Budget{limit: limit, accounts: map[*atomic.Int64]weak.Pointer[Account]{}}
}

// Limit returns the size of the budget.
func (b *Budget) Limit() int64 { return b.limit }

// Reserve takes some bytes, or returns ErrFull and takes none. A nil budget refuses nothing.
func (b *Budget) Reserve(bytes int64) error { return b.reserve(bytes, 0) }

// Release gives back bytes that were reserved. It does nothing to a nil budget.
func (b *Budget) Release(bytes int64) {
	if b != nil {
		b.used.Add(-bytes)
	}
}

// reserve takes some more bytes for a caller that already holds some. If too few are left, it collects garbage first.
func (b *Budget) reserve(bytes, held int64) error {
	if b == nil || b.tryReserve(bytes) {
		return nil
	}
	if bytes > b.limit-held { // it would not fit even if everything else were garbage
		return ErrFull
	}
	b.collectGarbage()
	if b.tryReserve(bytes) {
		return nil
	}
	return ErrFull
}

func (b *Budget) tryReserve(bytes int64) bool {
	for {
		used := b.used.Load()
		if bytes > b.limit-used {
			return false
		}
		if b.used.CompareAndSwap(used, used+bytes) {
			return true
		}
	}
}

// open makes sure that an account's bytes come back when it is collected.
func (b *Budget) open(a *Account) {
	b.mutex.Lock()
	defer b.mutex.Unlock()
	b.accounts[a.held] = weak.Make(a)
	runtime.AddCleanup(a, func(held *atomic.Int64) {
		b.mutex.Lock()
		defer b.mutex.Unlock()
		b.close(held)
	}, a.held)
}

// close gives an account's bytes back, and may be called more than once for it. The mutex must be held.
func (b *Budget) close(held *atomic.Int64) {
	b.Release(held.Swap(0))
	delete(b.accounts, held)
}

// collectGarbage closes the unreachable accounts now. Their cleanups would run too late for the caller.
func (b *Budget) collectGarbage() {
	debug.FreeOSMemory()
	b.mutex.Lock()
	defer b.mutex.Unlock()
	for held, account := range b.accounts {
		if account.Value() == nil {
			b.close(held)
		}
	}
}
