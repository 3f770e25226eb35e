package save_test

import (
	"errors"
	"io"
	"os"
	"path/filepath"
	"testing"

	"github.com/sdllife/sdllife/cmd/sdllife/internal/save"
)

func writing(text string, failure error) func(io.Writer) error {
	return func(w io.Writer) error {
		_, err := io.WriteString(w, text)
		return errors.Join(err, failure)
	}
}

func TestAFailedSaveLeavesOnlyTheOldFile(t *testing.T) {
	folder := t.TempDir()
	path := filepath.Join(folder, "a.rle")
	full := errors.New("the disk is full")
	if err := errors.Join(save.File(path, writing("old", nil)), save.Check(path), save.Check(path+".new")); err != nil {
		t.Fatal(err)
	}
	if err := save.File(path, writing(string(make([]byte, 1<<20)), full)); !errors.Is(err, full) {
		t.Errorf("got %v", err)
	}
	data, _ := os.ReadFile(path)
	if entries, _ := os.ReadDir(folder); string(data) != "old" || len(entries) != 1 || save.Check(folder) == nil {
		t.Errorf("the file has %.9q, and the folder %v", data, entries)
	}
}

func TestASaveFollowsALinkAndKeepsPermissions(t *testing.T) {
	path := filepath.Join(t.TempDir(), "a.rle")
	if err := errors.Join(os.WriteFile(path, nil, 0o600), os.Symlink(path, path+".link")); err != nil {
		t.Skip("links cannot be made here:", err)
	}
	before, _ := os.Stat(path)
	if err := save.File(path+".link", writing("new", nil)); err != nil {
		t.Fatal(err)
	}
	if after, _ := os.Stat(path); after.Size() != 3 || after.Mode() != before.Mode() {
		t.Errorf("the file has %d bytes, and mode %v", after.Size(), after.Mode())
	}
}
