package gui

import (
	"slices"
	"testing"
	"time"
)

func TestGoingBackOrErasingLeavesNoTrails(t *testing.T) {
	for _, keys := range [][]string{{"Backspace"}, {"R"}, {"Ctrl+Z"}, {"Ctrl+A", "Delete", "Escape"}} {
		u := explore(t, "glider", func(s *setup) { s.Bar = false })
		hasTrail := func() bool {
			u.wait(time.Minute) // for any message to go
			return slices.Contains(u.Picture().Pix, u.Theme.Trail)
		}
		u.keys("Space", "Space", "Space")
		if !hasTrail() {
			t.Fatal("a step leaves no trail")
		}
		u.keys(keys...)
		if hasTrail() {
			t.Errorf("there is still a trail after %v", keys)
		}
	}
}
