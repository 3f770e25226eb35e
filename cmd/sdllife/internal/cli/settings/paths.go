package settings

import (
	"os"
	"path/filepath"
	"runtime"
	"strings"
)

// UserPath returns a path in the user's config folder, or "" if there is none.
func UserPath(name string) string {
	base, err := os.UserConfigDir()
	if err != nil {
		return ""
	}
	return filepath.Join(base, "sdllife", name)
}

// StatePath returns a path in the folder for what the program keeps by itself.
func StatePath(name string) string {
	base := os.Getenv("XDG_STATE_HOME")
	switch home, err := os.UserHomeDir(); {
	case filepath.IsAbs(base):
	case runtime.GOOS == "windows" && os.Getenv("LocalAppData") != "":
		base = os.Getenv("LocalAppData")
	case err != nil:
		base = os.TempDir()
	case runtime.GOOS == "darwin":
		base = filepath.Join(home, "Library", "Application Support")
	default:
		base = filepath.Join(home, ".local", "state")
	}
	return filepath.Join(base, "sdllife", name)
}

// ExpandHome replaces "~/" at the start of a path, as a shell would have.
func ExpandHome(path string) string {
	if home, err := os.UserHomeDir(); err == nil && strings.HasPrefix(filepath.ToSlash(path), "~/") {
		return filepath.Join(home, path[2:])
	}
	return path
}
