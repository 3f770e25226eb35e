package pattern_test

import (
	"image"
	"image/color"
	"image/gif"
	"image/jpeg"
	"image/png"
	"io"
	"strings"
	"testing"

	"golang.org/x/image/bmp"
	"golang.org/x/image/tiff"
)

type encoder = func(io.Writer, image.Image) error

var losslessEncoders = []encoder{
	png.Encode,
	bmp.Encode,
	func(w io.Writer, m image.Image) error { return gif.Encode(w, m, nil) },
	func(w io.Writer, m image.Image) error { return tiff.Encode(w, m, nil) },
}

func encodeJPEG(w io.Writer, m image.Image) error { return jpeg.Encode(w, m, nil) }

func encode(t testing.TB, with encoder, picture image.Image) string {
	var file strings.Builder
	if err := with(&file, picture); err != nil {
		t.Fatal(err)
	}
	return file.String()
}

// gliderPicture has a margin of one pixel.
func gliderPicture(paper, ink color.Color) image.Image {
	picture := image.NewPaletted(image.Rect(0, 0, 5, 5), color.Palette{paper, ink})
	for _, i := range []int{7, 13, 16, 17, 18} {
		picture.Pix[i] = 1
	}
	return picture
}

func TestAPictureInTwoColoursHasItsBorderDead(t *testing.T) {
	red, blue := color.RGBA{255, 0, 0, 255}, color.RGBA{0, 0, 255, 255}
	files := []string{
		"P1 # a glider\n5 5\n00000 00100 00010 01110 00000",
		"P4\n5 5\n\x00\x20\x10\x70\x00",
		encode(t, png.Encode, gliderPicture(color.Transparent, color.Black)),
	}
	for _, with := range losslessEncoders {
		for _, colours := range [][2]color.Color{{color.White, color.Black}, {color.Black, color.White}, {red, blue}} {
			files = append(files, encode(t, with, gliderPicture(colours[0], colours[1])))
		}
	}
	for _, file := range files {
		if got := summary(t, read(t, file)); got != "1,1 B3/S23bo$2bo$3o!" {
			t.Errorf("%.12q gives %s", file, got)
		}
	}
}

func TestOtherPicturesAreDitheredByBrightness(t *testing.T) {
	picture := image.NewGray(image.Rect(0, 0, 128, 128))
	for y := 32; y < 96; y++ {
		for x := 32; x < 96; x++ {
			picture.SetGray(x, y, color.Gray{uint8(4 * (x - 32))})
		}
	}
	for _, with := range []encoder{png.Encode, encodeJPEG} {
		if cells := read(t, encode(t, with, picture)).Universe.Population().Int64(); cells < 1900 || cells > 2200 {
			t.Errorf("a ramp of 4,096 pixels from black to white has %d cells", cells)
		}
	}
}

func TestAGreyBackgroundHasNoCells(t *testing.T) {
	for paper, inks := range map[uint8][2]uint8{0xc0: {0x00, 0x10}, 0x30: {0xff, 0xf0}} {
		picture := image.NewGray(image.Rect(0, 0, 64, 64))
		for i := range picture.Pix {
			picture.Pix[i] = paper
		}
		picture.SetGray(5, 5, color.Gray{inks[0]})
		picture.SetGray(7, 5, color.Gray{inks[1]})
		if got := summary(t, read(t, encode(t, png.Encode, picture))); got != "5,5 B3/S23obo!" {
			t.Errorf("on %#x the cells are %.60s", paper, got)
		}
	}
}
