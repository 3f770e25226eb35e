package store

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

// UserRules returns the folder that the user's own rules are installed in, or "".
func UserRules() string { return UserPath("rules") }

// GollyFolders lists the folders of an installed Golly that have a name such as Rules or Patterns.
// Those of its user come first.
func GollyFolders(name string) (folders []string) {
	for _, home := range gollyHomes() {
		if info, err := os.Stat(filepath.Join(home, name)); err == nil && info.IsDir() {
			folders = append(folders, filepath.Join(home, name))
		}
	}
	return folders
}

func gollyHomes() []string {
	config, _ := os.UserConfigDir() // without one, the path finds nothing
	switch home, isSet := os.LookupEnv("SDLLIFE_GOLLY"); {
	case isSet && home == "":
		return nil
	case isSet:
		return []string{home}
	case runtime.GOOS == "windows":
		return []string{filepath.Join(config, "Golly")}
	case runtime.GOOS == "darwin":
		installed, _ := filepath.Glob("/Applications/[Gg]olly*") // the pattern is valid
		return append([]string{filepath.Join(config, "Golly")}, installed...)
	}
	return []string{ExpandHome("~/.golly"), "/usr/local/share/golly", "/usr/share/golly"}
}
