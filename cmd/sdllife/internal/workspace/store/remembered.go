package store

import (
	"io"
	"os"
	"path/filepath"

	"github.com/pelletier/go-toml/v2"
)

// A WindowState is what is remembered. The zero value is that of a first start.
type WindowState struct {
	Theme string `toml:"theme,omitempty"`
	// The window's size, in logical pixels.
	Width  int `toml:"width,omitempty"`
	Height int `toml:"height,omitempty"`
	// Welcomed says that the lines for a newcomer have been dismissed.
	Welcomed bool `toml:"welcomed,omitempty"`
	// HidesInfo says that Info was closed, so that it does not open by itself.
	HidesInfo bool `toml:"hides-info,omitempty"`
}

// Remembered is the path of the file that keeps how the user left the window. The zero value keeps nothing.
//
// It is a convenience, and holds no work.
// So a file that cannot be read counts as none, and one that cannot be written is no error.
type Remembered string

// Load returns the state.
func (f Remembered) Load() (state WindowState) {
	data, err := os.ReadFile(string(f))
	if err != nil || toml.Unmarshal(data, &state) != nil {
		return WindowState{}
	}
	return state
}

// Change changes a part of the state. The rest stays, though another window may have written it.
func (f Remembered) Change(change func(*WindowState)) {
	if f == "" || os.MkdirAll(filepath.Dir(string(f)), 0o700) != nil {
		return
	}
	state := f.Load()
	change(&state)
	_ = Write(string(f), func(w io.Writer) error { return toml.NewEncoder(w).Encode(state) })
}
