package ui_test

import (
	"image"
	"math/big"
	"slices"
	"strings"
	"testing"

	"github.com/sdllife/sdllife/cmd/sdllife/internal/ui"
	"github.com/sdllife/sdllife/pkg/render"
	"github.com/sdllife/sdllife/pkg/render/input"
)

const white render.Color = 0xffffffff

func newPainter() *ui.Painter {
	p := ui.NewPainter(render.Theme{}, 1)
	p.Canvas = render.NewCanvas(100, 100)
	return p
}

func TestAPolylineIsUnbrokenAndKeepsItsPeaks(t *testing.T) {
	var line []ui.Vertex
	for i := range 800 { // ten in each column
		line = append(line, ui.Vertex{X: 10 + float64(i)/10, Y: 50.5})
	}
	line[205].Y = 10.5
	line[605].Y = 90.5
	p := newPainter()
	p.Polyline(line, 3, white)
	isDrawn := func(at image.Point) bool { return p.Canvas.Pix[at.Y*p.Canvas.Stride+at.X] == white }
	want := map[image.Point]bool{{30, 11}: true, {70, 89}: true, {30, 60}: false, {70, 40}: false, {95, 50}: false}
	for x := 10; x < 90; x++ {
		want[image.Pt(x, 50)] = true
	}
	for at, drawn := range want {
		if isDrawn(at) != drawn {
			t.Errorf("the pixel at %v is %08x", at, p.Canvas.Pix[at.Y*p.Canvas.Stride+at.X])
		}
	}
}

func TestEachIconHasAPictureOfItsOwn(t *testing.T) {
	seen := [][]render.Color{newPainter().Canvas.Pix}
	for icon := ui.Play; icon <= ui.Cross; icon++ {
		p := newPainter()
		p.Icon(p.Canvas.Bounds(), icon, ui.IconSide, white)
		if slices.ContainsFunc(seen, func(other []render.Color) bool { return slices.Equal(other, p.Canvas.Pix) }) {
			t.Errorf("icon %d is blank, or looks like another", icon)
		}
		seen = append(seen, p.Canvas.Pix)
	}
}

func TestTextWrapsBetweenWordsWhereItCan(t *testing.T) {
	p := newPainter()
	got := p.Body.Wrap("00 00 0000\n\n00000000", p.Body.Width("0000000"))
	if want := []string{"00 00", "0000", "", "0000000", "0"}; !slices.Equal(got, want) {
		t.Errorf("got %q", got)
	}
}

func TestKeysEditAFieldAndAnArea(t *testing.T) {
	clipboard := func() string { return "x\n\ay" }
	for keys, want := range map[string][2]string{
		"Left Backspace":        {"ac", "ac"},
		"Home Right Delete":     {"ac", "ac"},
		"Home Backspace":        {"abc", "abc"},
		"a Delete":              {"", ""},
		"Left v":                {"abxyc", "abx\nyc"},
		"v Up Delete":           {"abcxy", "acx\ny"},
		"v Up Home Down Delete": {"bcxy", "abcx\n"},
	} {
		var field ui.Field
		field.Set("abc")
		area := ui.NewArea("abc")
		p := newPainter()
		area.Draw(p, p.Canvas.Bounds(), true)
		for name := range strings.FieldsSeq(keys) {
			field.Handle(input.Key{Name: name}, clipboard)
			area.Handle(input.Key{Name: name}, clipboard)
		}
		if got := [2]string{field.String(), area.String()}; got != want {
			t.Errorf("%s gives %q, want %q", keys, got, want)
		}
	}
}

func TestAShareIsFromZeroToOneForNumbersOfAnySize(t *testing.T) {
	for _, bits := range []uint{0, 50, 62, 3000} {
		scaled := func(n int64) *big.Int { return new(big.Int).Lsh(big.NewInt(n), bits) }
		for n, want := range map[int64]float64{-9: 0, -2: 0, 0: 0.25, 4: 0.75, 6: 1, 99: 1} {
			if got := ui.Share(scaled(n), scaled(-2), scaled(6)); got != want {
				t.Errorf("%d from -2 to 6, all times 2^%d, is %g", n, bits, got)
			}
		}
	}
}

func TestAllTextCanBeReadInEveryTheme(t *testing.T) {
	if got := ui.Contrast(white, 0xff767676); got < 4.53 || got > 4.55 { // WCAG's example of a grey that just passes
		t.Errorf("the contrast is %v", got)
	}
	for _, name := range render.ThemeNames() {
		theme, err := render.ThemeNamed(name)
		if err != nil {
			t.Fatal(err)
		}
		c := ui.ColorsOf(theme.Complete())
		least := ui.Contrast(c.OnAccent, c.Accent)
		for _, surface := range c.Surfaces() {
			for _, text := range []render.Color{c.Ink, c.Dim, c.Lively, c.Warning} {
				least = min(least, ui.Contrast(text, surface))
			}
		}
		if least < 4.5 {
			t.Errorf("%s has a contrast of only %.2f", name, least)
		}
	}
}

func TestARoundShapeIsEvenAndKeepsToItsClip(t *testing.T) {
	p := newPainter()
	p.Within(image.Rect(0, 0, 100, 60), func() { p.Round(image.Rect(10, 10, 90, 90), 12, white) })
	at := func(x, y int) render.Color { return p.Canvas.Pix[y*p.Canvas.Stride+x] & 0xffffff }
	for y := range 100 {
		for x := range 50 {
			isInside, isOutside := x >= 14 && y >= 14 && y < 60, x < 10 || y < 10 || y >= 60 || x+y < 25
			if at(x, y) != at(99-x, y) || isInside && at(x, y) != 0xffffff || isOutside && at(x, y) != 0 {
				t.Fatalf("the pixel at %d, %d is %06x, and its mirror %06x", x, y, at(x, y), at(99-x, y))
			}
		}
	}
}
