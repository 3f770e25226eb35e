// Package configs embeds the presets and themes that come with sdllife.
package configs

import "embed"

// Files holds the presets as NAME.toml, and the themes as themes/NAME.toml.
//
//go:embed *.toml themes/*.toml
var Files embed.FS
