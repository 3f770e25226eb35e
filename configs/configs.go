// Package configs embeds the presets and themes that come with sdllife, and reads their format.
// Programs get the themes from package render.
package configs

import (
	"embed"
	"io/fs"
	"path"
	"strings"
)

// Files holds the presets as NAME.toml, and the themes as themes/NAME.toml.
//
//go:embed *.toml themes/*.toml
var Files embed.FS

// Names lists the .toml files of a folder, without that extension.
func Names(files fs.FS, dir string) (names []string) {
	found, _ := fs.Glob(files, path.Join(dir, "*.toml")) // the pattern is valid
	for _, file := range found {
		names = append(names, strings.TrimSuffix(path.Base(file), ".toml"))
	}
	return names
}
