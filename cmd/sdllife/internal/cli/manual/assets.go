package main

import (
	"bytes"
	"encoding/binary"
	"image/png"

	"github.com/sdllife/sdllife/cmd/sdllife/internal/export"
)

func assets() (map[string][]byte, error) {
	var icon bytes.Buffer
	err := png.Encode(&icon, export.Icon(256))
	return map[string][]byte{
		"share/man/man1/sdllife.1":                     []byte(manPage()),
		"share/icons/hicolor/256x256/apps/sdllife.png": icon.Bytes(),
		"share/bash-completion/completions/sdllife":    []byte(bashCompletion()),
		"share/zsh/site-functions/_sdllife":            []byte(zshCompletion()),
		"share/fish/vendor_completions.d/sdllife.fish": []byte(fishCompletion()),
		"sdllife.ico":  windowsIcon(icon.Bytes()),
		"sdllife.icns": macIcon(icon.Bytes()),
	}, err
}

// windowsIcon wraps a 256×256 PNG: a header for one image, and that image's entry.
func windowsIcon(image []byte) []byte {
	const headerBytes = 22
	file := []byte{0, 0, 1, 0, 1, 0, 0, 0, 0, 0, 1, 0, 32, 0}
	file = binary.LittleEndian.AppendUint32(file, uint32(len(image)))
	return append(binary.LittleEndian.AppendUint32(file, headerBytes), image...)
}

// macIcon wraps a 256×256 PNG. Each chunk's length counts its own eight bytes.
func macIcon(image []byte) []byte {
	chunk := func(kind string, data []byte) []byte {
		return append(binary.BigEndian.AppendUint32([]byte(kind), uint32(8+len(data))), data...)
	}
	return chunk("icns", chunk("ic08", image))
}
