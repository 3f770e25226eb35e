package memory

import "sync/atomic"

// An Account is the bytes that one engine holds. It is not safe for concurrent use.
type Account struct {
	// Limit is the most that it may hold, however much the budget has left.
	Limit int64

	budget *Budget
	held   *atomic.Int64
}

// NewAccount returns an account that holds nothing. If budget is nil, only its own limit counts.
func NewAccount(limit int64, budget *Budget) *Account {
	a := &Account{Limit: limit, budget: budget, held: new(atomic.Int64)}
	if budget != nil {
		budget.open(a)
	}
	return a
}

// Held returns the bytes that the account holds.
func (a *Account) Held() int64 { return a.held.Load() }

// Most returns the largest total that the account could hold now. That changes as others use the budget.
func (a *Account) Most() int64 {
	if a.budget == nil {
		return a.Limit
	}
	return min(a.Limit, a.Held()+a.budget.limit-a.budget.used.Load())
}

// Hold changes the total that the account holds, or returns ErrFull and changes nothing.
func (a *Account) Hold(total int64) error {
	held := a.Held()
	switch {
	case total > a.Limit:
		return ErrFull
	case total < held:
		a.budget.Release(held - total)
	default:
		if err := a.budget.reserve(total-held, held); err != nil {
			return err
		}
	}
	a.held.Store(total)
	return nil
}

// Record changes the total that the account holds, even past its limits. It is for memory that is already taken.
func (a *Account) Record(total int64) { a.budget.Release(a.held.Swap(total) - total) }

// HasRoom reports whether the account could hold so many more items of a size.
func (a *Account) HasRoom(items, size int64) bool {
	held := a.Held()
	if items > (a.Limit-held)/size || a.Hold(held+items*size) != nil {
		return false
	}
	a.Record(held)
	return true
}
