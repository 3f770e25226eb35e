package pattern

import (
	"cmp"
	"image"
	"image/color"
	"image/draw"
	"iter"
	"slices"
)

// This file decides which pixels of a picture are live cells. What is around the
// border is taken for the background, so ink on paper and light on black both work.

// mostColours is the most colours that pixel art has. A picture with more is taken for a photograph.
const mostColours = 16

// liveCellsOf returns a picture in which a live cell is 1, and a dead one 0.
// A picture in a lossy format is always dithered, because the format turns one colour into several.
func (d *decoder) liveCellsOf(picture image.Image, isLossy bool) *image.Paletted {
	cells := image.NewPaletted(image.Rectangle{Max: picture.Bounds().Size()}, color.Palette{color.Black, color.White})
	s := surveyOf(picture)
	switch {
	case len(s.colours) <= 1:
		d.warn("the picture has only one colour, so the pattern is empty")
		return cells
	case len(s.colours) > mostColours, isLossy:
		d.warn("the picture is a JPEG or has over %d colours, so it is dithered by brightness, as a photograph",
			mostColours)
		draw.FloydSteinberg.Draw(cells, cells.Rect, s.inkOf(picture), image.Point{})
		return cells
	}
	dead, found := s.borderColour()
	if !found {
		dead = slices.MaxFunc(s.colours, compareLightness)
		d.warn("no colour fills three quarters of the picture's border, so the lightest is read as dead; " +
			"a margin in the background's colour would settle it")
	}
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

// brightness returns a colour's luma, from 0 to the colour's opacity.
func brightness(c color.RGBA) uint8 {
	return uint8((299*int(c.R) + 587*int(c.G) + 114*int(c.B)) / 1000)
}

// compareLightness orders colours as they look on white paper. Transparency counts as lighter than white.
func compareLightness(a, b color.RGBA) int {
	onWhite := func(c color.RGBA) int { return int(brightness(c)) + 255 - int(c.A) }
	return cmp.Or(cmp.Compare(onWhite(a), onWhite(b)), cmp.Compare(b.A, a.A))
}

// A tone is the total brightness and opacity of some pixels.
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
	colours       []color.RGBA           // the first colours that are met, up to one more than mostColours
	onBorder      [mostColours + 1]int64 // the number of the border's pixels in each colour
	border, whole tone
}

func surveyOf(picture image.Image) (s survey) {
	size := picture.Bounds().Size()
	x, y := 0, 0
	for _, pixel := range pixelsOf(picture) {
		if len(s.colours) <= mostColours && !slices.Contains(s.colours, pixel) {
			s.colours = append(s.colours, pixel)
		}
		s.whole.add(pixel)
		if x == 0 || y == 0 || x == size.X-1 || y == size.Y-1 {
			s.border.add(pixel)
			if which := slices.Index(s.colours, pixel); which >= 0 {
				s.onBorder[which]++
			}
		}
		x++
		if x == size.X {
			x, y = 0, y+1
		}
	}
	return s
}

// borderColour returns the colour of at least three quarters of the border, if there is one.
func (s survey) borderColour() (colour color.RGBA, found bool) {
	for i, colour := range s.colours {
		if 4*s.onBorder[i] >= 3*s.border.pixels {
			return colour, true
		}
	}
	return color.RGBA{}, false
}

// hasDarkBackground reports whether the border is dark. A transparent one counts as dark if the drawing is light.
func (s survey) hasDarkBackground() bool {
	if s.border.isTransparent() {
		return !s.whole.isDark()
	}
	return s.border.isDark()
}

// inkOf returns how far each pixel's brightness is from the background's, where white or black is 255.
func (s survey) inkOf(picture image.Image) *image.Gray {
	onDark := s.hasDarkBackground()
	background := 0 // its distance from black or from white, rounded up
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
