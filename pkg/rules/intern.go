package rules

import (
	"runtime"
	"sync"
	"weak"
)

// An interner gives equal things one address, so that the rules which point at them are equal
// under ==. It forgets a thing when no rule has it any more.
type interner[T any] struct {
	known sync.Map // from a key to a weak.Pointer[T]
}

// intern returns the thing that is stored under a key. If there is none, it stores and returns the one given.
func (in *interner[T]) intern(key string, thing *T) *T {
	own := weak.Make(thing)
	for {
		earlier, exists := in.known.LoadOrStore(key, own)
		if !exists {
			runtime.AddCleanup(thing, func(key string) { in.known.CompareAndDelete(key, own) }, key)
			return thing
		}
		if kept := earlier.(weak.Pointer[T]).Value(); kept != nil {
			return kept
		}
		in.known.CompareAndDelete(key, earlier) // its thing is gone, but its cleanup has yet to run
	}
}
