package simd

import (
	"testing"
	"unsafe"
)

// The generator cannot import this package, so it has its own copy of these figures.
func TestTilesAreLaidOutAsTheAssemblyExpects(t *testing.T) {
	var tile Tile
	got := [...]uintptr{
		unsafe.Offsetof(tile.Changed), unsafe.Sizeof(tile.Changed[0]),
		unsafe.Offsetof(tile.Rim), unsafe.Offsetof(tile.Dormant), headerSize,
	}
	if want := [...]uintptr{64, 16, 116, 120, 128}; got != want && len(vectorSets()) > 0 {
		t.Errorf("got %v, want %v", got, want)
	}
}
