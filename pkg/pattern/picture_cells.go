package pattern

import (
	"image"
	"image/color"
	"image/draw"
	"iter"
	"slices"
)

// This file decides which pixels of a picture are live cells. What is around the
// border is taken for the background, so ink on paper and light on black both work.

// liveCellsOf returns a picture in which a live cell is 1, and a dead one 0.
func liveCellsOf(picture image.Image) *image.Paletted {
	cells := image.NewPaletted(image.Rectangle{Max: picture.Bounds().Size()}, color.Palette{color.Black, color.White})
	s := surveyOf(picture)
	if len(s.colours) > 2 {
		draw.FloydSteinberg.Draw(cells, cells.Rect, s.inkOf(picture), image.Point{})
		return cells
	}
	dead := s.commonestOnBorder()
	for i, pixel := range pixelsOf(picture) {
		if pixel != dead {
			cells.Pix[i] = 1
		}
	}
	return cells
}

// pixelsOf yields the pixels in reading order, with their places. Their colours are multiplied by their opacity.
func pixelsOf(picture image.Image) iter.Seq2[int, color.RGBA] {
	return func(yield func(int, color.RGBA) bool) {
		bounds := picture.Bounds()
		row := image.NewRGBA(image.Rect(0, 0, bounds.Dx(), 1))
		for y := range bounds.Dy() {
			draw.Draw(row, row.Rect, picture, bounds.Min.Add(image.Pt(0, y)), draw.Src)
			for x := range bounds.Dx() {
				channels := row.Pix[4*x:][:4]
				if !yield(y*bounds.Dx()+x, color.RGBA{channels[0], channels[1], channels[2], channels[3]}) {
					return
				}
			}
		}
	}
}

// brightness is from 0 to the colour's opacity.
func brightness(c color.RGBA) uint8 {
	return uint8((299*int(c.R) + 587*int(c.G) + 114*int(c.B)) / 1000)
}

// A tone sums some pixels.
type tone struct{ pixels, brightness, opacity int64 }

func (t *tone) add(c color.RGBA) {
	t.pixels++
	t.brightness += int64(brightness(c))
	t.opacity += int64(c.A)
}

func (t tone) isDark() bool { return 2*t.brightness < t.opacity }

func (t tone) isTransparent() bool { return 2*t.opacity < 255*t.pixels }

// A survey is what is known of a picture's colours.
type survey struct {
	colours       []color.RGBA // the first three, from that of the top-left pixel
	onBorder      [3]int       // the number of pixels in each
	border, whole tone
}

func surveyOf(picture image.Image) (s survey) {
	size := picture.Bounds().Size()
	x, y := 0, 0
	for _, pixel := range pixelsOf(picture) {
		which := slices.Index(s.colours, pixel)
		if which < 0 && len(s.colours) < 3 {
			which = len(s.colours)
			s.colours = append(s.colours, pixel)
		}
		s.whole.add(pixel)
		if x == 0 || y == 0 || x == size.X-1 || y == size.Y-1 {
			s.border.add(pixel)
			s.onBorder[max(which, 0)]++
		}
		x++
		if x == size.X {
			x, y = 0, y+1
		}
	}
	return s
}

// commonestOnBorder is for a picture with at most two colours. In a tie, the top-left pixel decides.
func (s survey) commonestOnBorder() color.RGBA {
	var colours [2]color.RGBA
	copy(colours[:], s.colours)
	if s.onBorder[1] > s.onBorder[0] {
		return colours[1]
	}
	return colours[0]
}

// hasDarkBackground takes a transparent border for the opposite of what is drawn on it.
func (s survey) hasDarkBackground() bool {
	if s.border.isTransparent() {
		return !s.whole.isDark()
	}
	return s.border.isDark()
}

// inkOf returns how far each pixel's brightness is from the background's, where white or black is 255.
func (s survey) inkOf(picture image.Image) *image.Gray {
	onDark := s.hasDarkBackground()
	background := 0 // as ink, counted from black or from white, and rounded up
	switch border := s.border; {
	case border.isTransparent():
	case onDark:
		background = int((border.brightness + border.pixels - 1) / border.pixels)
	default:
		background = int((border.opacity - border.brightness + border.pixels - 1) / border.pixels)
	}
	ink := image.NewGray(image.Rectangle{Max: picture.Bounds().Size()})
	for i, pixel := range pixelsOf(picture) {
		amount := int(brightness(pixel))
		if !onDark {
			amount = int(pixel.A) - amount
		}
		ink.Pix[i] = uint8(max(amount-background, 0) * 255 / (255 - background))
	}
	return ink
}
