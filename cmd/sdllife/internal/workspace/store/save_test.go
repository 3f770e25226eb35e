package store_test

import (
	"errors"
	"io"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/sdllife/sdllife/cmd/sdllife/internal/workspace/store"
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
	err := store.Write(path, writing("old", nil))
	if err := errors.Join(err, store.CheckWritable(path), store.CheckWritable(path+".new")); err != nil {
		t.Fatal(err)
	}
	if err := store.Write(path, writing(string(make([]byte, 1<<20)), full)); !errors.Is(err, full) {
		t.Errorf("got %v", err)
	}
	data, _ := os.ReadFile(path)
	entries, _ := os.ReadDir(folder)
	if string(data) != "old" || len(entries) != 1 || store.CheckWritable(folder) == nil {
		t.Errorf("the file has %.9q, and the folder %v", data, entries)
	}
}

func TestASaveFollowsALinkAndKeepsPermissions(t *testing.T) {
	path := filepath.Join(t.TempDir(), "a.rle")
	if err := errors.Join(os.WriteFile(path, nil, 0o600), os.Symlink(path, path+".link")); err != nil {
		t.Skip("links cannot be made here:", err)
	}
	before, _ := os.Stat(path)
	if err := store.Write(path+".link", writing("new", nil)); err != nil {
		t.Fatal(err)
	}
	if after, _ := os.Stat(path); after.Size() != 3 || after.Mode() != before.Mode() {
		t.Errorf("the file has %d bytes, and mode %v", after.Size(), after.Mode())
	}
}

func TestASaveFollowsALinkToAFileThatIsNotThereYet(t *testing.T) {
	folder := t.TempDir()
	link := filepath.Join(folder, "link.rle")
	if err := os.Symlink("target.rle", link); err != nil {
		t.Skip("links cannot be made here:", err)
	}
	err := store.Write(link, writing("new", nil))
	data, _ := os.ReadFile(filepath.Join(folder, "target.rle"))
	if target, _ := os.Readlink(link); err != nil || string(data) != "new" || target != "target.rle" {
		t.Errorf("the target has %q, and the link leads to %q: %v", data, target, err)
	}
}

func TestAFinishedFileIsKeptIfItCannotBeRenamed(t *testing.T) {
	folder := t.TempDir()
	path := filepath.Join(folder, "a.rle.gz")
	err := store.Write(path, func(w io.Writer) error {
		return errors.Join(os.Mkdir(path, 0o755), writing("work", nil)(w)) // a folder takes the name meanwhile
	})
	spare := filepath.Join(folder, "a-2.rle.gz")
	if data, _ := os.ReadFile(spare); err == nil || !strings.Contains(err.Error(), spare) || string(data) != "work" {
		t.Errorf("%s has %q: %v", spare, data, err)
	}
}
