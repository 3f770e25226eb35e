package finds

import (
	"encoding/json"
	"fmt"
	"io"
	"os"
	"slices"

	"github.com/sdllife/sdllife/cmd/sdllife/internal/workspace/store"
)

// A File is where a search stores its result, each time that it saves.
// It never replaces a result that it has not read or written itself.
type File struct {
	path string
	own  store.Stamp // of the file that it last read or wrote
}

// NewFile returns a File for a path. Inputs are the files that the result includes, which it may therefore replace.
func NewFile(path string, inputs ...string) *File {
	f := &File{path: path}
	stamp := store.StampOf(path)
	if slices.ContainsFunc(inputs, func(input string) bool { return store.StampOf(input).Is(stamp) }) {
		f.own = stamp
	}
	return f
}

// Write stores a result. An earlier one is first renamed. If another search has begun to write
// the same file, this one moves to a file of its own. The warning says if either has happened.
func (f *File) Write(found Findings) (warning string, err error) {
	switch {
	case f.own.Is(store.StampOf(f.path)) || !IsResultFile(f.path):
	case !f.own.Exists():
		backup := store.SpareName(f.path + ".bak")
		if err := os.Rename(f.path, backup); err != nil {
			return "", err
		}
		warning = fmt.Sprintf("%s held an earlier result, which is now in %s", f.path, backup)
	default:
		spare := store.SpareName(f.path)
		warning = fmt.Sprintf("something else has written %s, so this result goes to %s", f.path, spare)
		f.path = spare
	}
	err = store.ResultFile.Write(f.path, func(w io.Writer) error { return json.NewEncoder(w).Encode(found.Result) })
	if err == nil {
		f.own = store.StampOf(f.path)
	}
	return warning, err
}
