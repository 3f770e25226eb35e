package pattern_test

import (
	"fmt"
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

// gliderPicture draws a glider with a margin of one pixel.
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

func TestTheNoiseOfAJPEGIsNotCells(t *testing.T) {
	for _, quality := range []int{90, 97, 100} {
		finely := func(w io.Writer, m image.Image) error { return jpeg.Encode(w, m, &jpeg.Options{Quality: quality}) }
		file := encode(t, finely, gliderPicture(color.White, color.Black))
		if got := summary(t, read(t, file)); got != "1,1 B3/S23bo$2bo$3o!" {
			t.Errorf("at quality %d the cells are %s", quality, got)
		}
	}
}

// drawn returns a PNG with a pixel for each character of some rows.
func drawn(t *testing.T, rows ...string) string {
	colours := map[rune]color.Color{
		'.': color.White, '#': color.Black, ' ': color.Transparent,
		'r': color.RGBA{255, 0, 0, 255}, 'y': color.RGBA{255, 255, 200, 255},
	}
	picture := image.NewRGBA(image.Rect(0, 0, len(rows[0]), len(rows)))
	for y, row := range rows {
		for x, c := range row {
			picture.Set(x, y, colours[c])
		}
	}
	return encode(t, png.Encode, picture)
}

func TestEveryColourOfPixelArtButTheBackgroundIsAlive(t *testing.T) {
	const glider = `^B3/S23bo\$2bo\$3o! `
	expectOutcomes(t, map[string]string{
		drawn(t, ".....", "..y..", "...r.", ".#ry.", "....."): glider + `\[]`,
		drawn(t, "#####", "##y##", "###r#", "#.ry#", "#####"): glider + `\[]`,
		drawn(t, ".#.", "..#", "###"):                         glider + ".*lightest",
		drawn(t, ".r.", "..#", "#y#"):                         glider + ".*lightest",
		drawn(t, " . ", "  .", "..."):                         glider + ".*lightest",
		drawn(t, "#.#", "#.#", "#.#"):                         `^B3/S23o\$o\$o! \[]`, // just three quarters
		drawn(t, "##", "##"):                                  "^B3/S23! .*one colour",
	})
}

func TestAGreyBackgroundHasNoCells(t *testing.T) {
	for paper, ink := range map[uint8]uint8{0xc0: 0x00, 0x30: 0xff} {
		picture := image.NewGray(image.Rect(0, 0, 64, 64))
		for i := range picture.Pix {
			picture.Pix[i] = paper
		}
		for shade := range 20 { // too many for pixel art, and all too faint to be cells
			picture.SetGray(3*shade+2, 30, color.Gray{paper + uint8(shade) - 10})
		}
		picture.SetGray(5, 5, color.Gray{ink})
		picture.SetGray(7, 5, color.Gray{ink})
		p := read(t, encode(t, png.Encode, picture))
		if got := summary(t, p); got != "5,5 B3/S23obo!" || !strings.Contains(fmt.Sprint(p.Warnings), "dithered") {
			t.Errorf("on %#x the cells are %.60s, with the warnings %q", paper, got, p.Warnings)
		}
	}
}
