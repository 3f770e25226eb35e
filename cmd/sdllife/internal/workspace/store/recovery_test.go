package store_test

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"testing"
	"time"

	"github.com/sdllife/sdllife/cmd/sdllife/internal/workspace/store"
	"github.com/sdllife/sdllife/pkg/grid"
	"github.com/sdllife/sdllife/pkg/pattern"
	"github.com/sdllife/sdllife/pkg/rules"
)

func create(t *testing.T, folder store.Recovery, name string, size int64) string {
	path := filepath.Join(string(folder), name)
	for _, err := range []error{
		os.MkdirAll(string(folder), 0o700), os.WriteFile(path, nil, 0o600), os.Truncate(path, size),
	} {
		if err != nil {
			t.Fatal(err)
		}
	}
	return path
}

func TestOnlyTheOldestEarlierDrawingsAreRemoved(t *testing.T) {
	folder := store.Recovery(t.TempDir())
	unsaved := create(t, folder, "2001-01-01-000000-0000-old.rle", 1)
	own := create(t, folder.Earlier(), "0-mine.rle", 1)
	var small, large []string
	for i := range store.MostEarlier {
		small = append(small, create(t, folder.Earlier(), fmt.Sprintf("2002-01-01-000000-%04x-small.rle", i), 1))
	}
	for i := range store.MostLargeEarlier + 9 {
		large = append(large, create(t, folder.Earlier(), fmt.Sprintf("2003-01-01-000000-%04x-large.mc", i), 2e6))
	}
	newest := folder.Move(create(t, folder, "2004-01-01-000000-0000-new.rle", 1), false)

	want := slices.Concat([]string{own}, small[store.MostLargeEarlier+1:], large[9:], []string{newest})
	slices.Reverse(want)
	if got := folder.Earlier().List(); !slices.Equal(got, want) {
		t.Errorf("%d earlier drawings are left, want %d", len(got), len(want))
	}
	if got := folder.List(); !slices.Equal(got, []string{unsaved}) {
		t.Errorf("the unsaved work is %q", got)
	}
}

func TestAHugeDrawingIsKeptAsMacrocell(t *testing.T) {
	corner := grid.NewRect(0, 0, 1, 1)
	for name, trial := range map[string]struct {
		areas     []grid.Rect
		extension string
	}{
		"small":     {[]grid.Rect{grid.Centred(9, 9)}, ".rle"},
		"populous":  {[]grid.Rect{grid.Centred(1<<13, 1<<12)}, ".mc"},
		"far apart": {[]grid.Rect{corner, grid.NewRect(1<<61, 0, 1, 1)}, ".mc"},
	} {
		u, err := grid.New(rules.Life(), grid.Options{})
		for _, area := range trial.areas {
			err = errors.Join(err, u.Fill(area, 1))
		}
		path, notWritten := store.Recovery(t.TempDir()).Write(&pattern.Pattern{Universe: u}, time.Now(), name)
		if err := errors.Join(err, notWritten); err != nil || filepath.Ext(path) != trial.extension {
			t.Errorf("the %s drawing is kept in %s: %v", name, path, err)
		}
	}
}
