package rulefile

import (
	"encoding/hex"
	"image"
	"image/color"
	"slices"
	"strings"

	"github.com/sdllife/sdllife/pkg/internal/family"
)

// largestIcon is the longest side of a bitmap that is used.
const largestIcon = 64

// shapes has the icons that each word stands for, starting with state 1's. Any further states share the last icon.
var shapes = map[string][]*family.Icon{
	"circles":   {family.Circle},
	"diamonds":  {family.Diamond},
	"hexagons":  {family.Hexagon},
	"triangles": {family.IconOf(lowerLeft), family.IconOf(upperRight), family.IconOf(lowerLeft, upperRight)},
}

var (
	lowerLeft  = family.Polygon{{-1, -0.85}, {0.85, 1}, {-1, 1}}
	upperRight = lowerLeft.Turned(2)
)

// readIcons reads the name of a shape, or XPM pictures. Each picture is a column of icons in one size,
// with state 1's at the top.
func readIcons(s *section, states []family.State) error {
	var pictures [][]line // the quoted strings of each picture
	for l := range s.lines() {
		word := strings.ToLower(l.withoutComment().text)
		switch {
		case shapes[word] != nil:
			for i := range states[1:] {
				states[1+i].Icon = orLast(shapes[word], i)
			}
			return nil
		case word == "xpm":
			pictures = append(pictures, nil)
		case l.text[0] == '"' && pictures != nil:
			l.text, _, _ = strings.Cut(l.text[1:], `"`)
			pictures[len(pictures)-1] = append(pictures[len(pictures)-1], l)
		}
	}
	return readPictures(pictures, states)
}

// readPictures gives each state but 0 an icon that has a bitmap from each picture.
func readPictures(pictures [][]line, states []family.State) error {
	icons := slices.Repeat([]family.Icon{{Gray: true}}, len(states)-1)
	for _, rows := range slices.DeleteFunc(pictures, func(rows []line) bool { return rows == nil }) {
		if err := readXPM(rows, icons); err != nil {
			return err
		}
	}
	for i, icon := range icons {
		slices.SortStableFunc(icon.Bitmaps, func(a, b *image.RGBA) int { return a.Rect.Dx() - b.Rect.Dx() })
		if icon.Bitmaps != nil {
			states[1+i].Icon = &icon
		}
	}
	return nil
}

func orLast[T any](list []T, i int) T { return list[min(i, len(list)-1)] }

// readXPM reads a picture's strings: its sizes, its colours and its rows. It adds a bitmap to each icon,
// unless they would be too large.
func readXPM(rows []line, icons []family.Icon) error {
	header := reader{line: rows[0]}
	words := append(fields(header.text), "", "", "", "")
	side := header.whole("the width", words[0], 1, MaxSize)
	height := header.whole("the height", words[1], 1, MaxSize)
	colours := header.whole("the number of colours", words[2], 1, MaxSize)
	characters := header.whole("the number of characters in a pixel", words[3], 1, MaxSize)
	switch {
	case header.err != nil, side > largestIcon:
		return header.err
	case height%side != 0:
		return header.fault("the height must be a multiple of the width")
	case len(rows) < 1+colours+height:
		return header.fault("the picture has %d strings, but needs %d", len(rows), 1+colours+height)
	}
	palette, gray, err := readPalette(rows[1:][:colours], characters)
	if err != nil {
		return err
	}
	var bitmaps []*image.RGBA
	for y, row := range rows[1+colours:][:min(height, len(icons)*side)] {
		if y%side == 0 {
			bitmaps = append(bitmaps, image.NewRGBA(image.Rect(0, 0, side, side)))
		}
		if len(row.text) != side*characters {
			return row.fault("the row has %d characters, but needs %d", len(row.text), side*characters)
		}
		for x := range side {
			pixel := row.text[x*characters:][:characters]
			c, known := palette[pixel]
			if !known {
				return row.fault("%.30q is not among the picture's colours", pixel)
			}
			bitmaps[y/side].SetRGBA(x, y%side, c)
		}
	}
	for i := range icons {
		icons[i].Bitmaps = append(icons[i].Bitmaps, orLast(bitmaps, i))
		icons[i].Gray = icons[i].Gray && gray
	}
	return nil
}

// readPalette reads strings such as "A c #FF8000". A channel may also have four digits.
func readPalette(rows []line, characters int) (palette map[string]color.RGBA, gray bool, err error) {
	palette = map[string]color.RGBA{}
	gray = true
	for _, row := range rows {
		pixel := row.text[:min(characters, len(row.text))]
		words := append(fields(row.text[len(pixel):]), "", "")
		channels, err := hex.DecodeString(strings.TrimPrefix(words[1], "#"))
		if strings.EqualFold(words[1], "none") {
			channels, err = make([]byte, 3), nil
		}
		if err != nil || len(channels) != 3 && len(channels) != 6 {
			return nil, false, row.fault(`a colour looks like "A c #FF8000"`)
		}
		each := len(channels) / 3
		c := color.RGBA{channels[0], channels[each], channels[2*each], 0xff}
		palette[pixel] = c
		gray = gray && c.R == c.G && c.G == c.B
	}
	return palette, gray, nil
}
