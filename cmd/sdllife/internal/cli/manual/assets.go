package main

import (
	"bytes"
	"encoding/binary"
	"image/png"

	"github.com/sdllife/sdllife/cmd/sdllife/internal/export"
)

const desktopEntry = `[Desktop Entry]
Type=Application
Name=sdllife
GenericName=Game of Life
Comment=Explore Conway's Game of Life and its relatives
Exec=sdllife %f
Icon=sdllife
Terminal=false
Categories=Game;Simulation;
Keywords=life;cellular;automaton;
MimeType=text/x-life-rle;text/x-life-macrocell;text/x-life-plaintext;text/x-life;text/x-life-mcell;
`

// mimeTypes defines the types that the desktop entry names.
// Other programs use .rle and .mc too, so the content helps to tell.
const mimeTypes = `<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="text/x-life-rle">
    <comment>Life pattern (RLE)</comment>
    <sub-class-of type="text/plain"/>
    <glob pattern="*.rle"/>
    <magic><match type="string" offset="0" value="#CXRLE"/></magic>
  </mime-type>
  <mime-type type="text/x-life-macrocell">
    <comment>Life pattern (macrocell)</comment>
    <sub-class-of type="text/plain"/>
    <glob pattern="*.mc"/>
    <magic><match type="string" offset="0" value="[M2]"/></magic>
  </mime-type>
  <mime-type type="text/x-life-plaintext">
    <comment>Life pattern (plaintext)</comment>
    <sub-class-of type="text/plain"/>
    <glob pattern="*.cells"/>
  </mime-type>
  <mime-type type="text/x-life">
    <comment>Life pattern (Life 1.05 or 1.06)</comment>
    <sub-class-of type="text/plain"/>
    <glob pattern="*.lif"/>
    <magic><match type="string" offset="0" value="#Life 1.0"/></magic>
  </mime-type>
  <mime-type type="text/x-life-mcell">
    <comment>Life pattern (MCell)</comment>
    <sub-class-of type="text/plain"/>
    <glob pattern="*.mcl"/>
    <magic><match type="string" offset="0" value="#MCell"/></magic>
  </mime-type>
</mime-info>
`

func assets() (map[string][]byte, error) {
	var icon bytes.Buffer
	err := png.Encode(&icon, export.Icon(256))
	return map[string][]byte{
		"share/man/man1/sdllife.1":                     []byte(manPage()),
		"share/applications/sdllife.desktop":           []byte(desktopEntry),
		"share/mime/packages/sdllife.xml":              []byte(mimeTypes),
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
