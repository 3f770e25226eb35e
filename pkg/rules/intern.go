package rules

import (
	"runtime"
	"sync"
	"weak"
)

// An interner gives equal things one address, so that the rules which point at them are equal
// under ==. It forgets a thing when no rule has it any more.
type interner[T any] struct {
	mutex sync.Mutex
	known map[string]weak.Pointer[T]
}

// intern returns the thing that is stored under a key. If there is none, it stores and returns the one given.
func (in *interner[T]) intern(key string, thing *T) *T {
	in.mutex.Lock()
	defer in.mutex.Unlock()
	if earlier := in.known[key].Value(); earlier != nil {
		return earlier
	}
	if in.known == nil {
		in.known = map[string]weak.Pointer[T]{}
	}
	in.known[key] = weak.Make(thing)
	runtime.AddCleanup(thing, in.forget, key)
	return thing
}

func (in *interner[T]) forget(key string) {
	in.mutex.Lock()
	defer in.mutex.Unlock()
	if in.known[key].Value() == nil {
		delete(in.known, key)
	}
}
