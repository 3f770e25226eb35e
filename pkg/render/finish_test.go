package render_test

import (
	"image"
	"math"
	"math/big"
	"slices"
	"testing"

	"github.com/sdllife/sdllife/pkg/grid"
	"github.com/sdllife/sdllife/pkg/internal/simd"
	"github.com/sdllife/sdllife/pkg/render"
)

func midnight(t *testing.T) render.Theme {
	t.Helper()
	theme, err := render.ThemeNamed("midnight")
	must(t, err)
	return theme
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func redOf(c render.Color) int { return int(c >> 16 & 0xff) }

// zoomed returns a camera at so many pixels a cell, with the origin near its middle.
func zoomed(width, height int, pixels float64) render.Camera {
	return render.NewCamera(image.Pt(width, height)).Zoomed(math.Log2(pixels), image.Pt(width/2+3, height/2-2))
}

func TestEveryRoundCellLooksLikeALoneOne(t *testing.T) {
	style := render.Style{Theme: render.Theme{RoundCells: true}}
	simd.EachKernel(func(kernel string) {
		for _, side := range []int{6, 9, 16, 47} {
			lone := soup(t, "Life", 0, 0)
			must(t, lone.Set(0, 0, 1))
			cell := draw(lone, render.NewCamera(image.Pt(side, side)).Stretched(grid.NewRect(0, 0, 1, 1)), style).Pix
			corner := cell[side+1]
			corners := []render.Color{cell[2*side-1], cell[side*(side-1)+1], cell[side*side-1]}
			if redOf(corner) > 160 || slices.Max(corners) != corner || slices.Min(corners) != corner {
				t.Errorf("%s, side %d: the corners are %x and %x", kernel, side, corner, corners)
			}
			if cell[side+side/2] != red || cell[side/2*side+1] != red {
				t.Errorf("%s, side %d: the edges have faded", kernel, side)
			}

			u, camera := soup(t, "Life", 30, 2), zoomed(131, 99, float64(side))
			for i, got := range draw(u, camera, style).Pix {
				pixel := image.Pt(i%131, i/131)
				x, y := camera.Cell(pixel)
				within := pixel.Sub(camera.Pixels(grid.NewRect(x.Int64(), y.Int64(), 1, 1)).Min)
				if want := []render.Color{black, cell[within.Y*side+within.X]}[u.Cell(x, y)]; got != want {
					t.Fatalf("%s, side %d: pixel %v is %x, want %x", kernel, side, pixel, got, want)
				}
			}
		}
	})
}

func TestEachTenthGridLineIsBoldAtAnyDistance(t *testing.T) {
	style := render.Style{Theme: render.Theme{Grid: 0xff000001, BoldGrid: 0xff000002}, GridLines: true}
	far := new(big.Int).Lsh(big.NewInt(7), 200)
	for _, distance := range []*big.Int{new(big.Int), far, new(big.Int).Neg(far)} {
		camera := zoomed(200, 8, 8).Moved(distance, new(big.Int))
		row := draw(soup(t, "Life", 0, 0), camera, style).Pix[4*200:][:200]
		for pixel := 1; pixel < len(row); pixel++ {
			before, _ := camera.Cell(image.Pt(pixel-1, 0))
			x, _ := camera.Cell(image.Pt(pixel, 0))
			want := style.Theme.Grid
			if x.Cmp(before) == 0 {
				want = black
			} else if x.Mod(x, big.NewInt(10)).Sign() == 0 {
				want = style.Theme.BoldGrid
			}
			if row[pixel] != want {
				t.Fatalf("at %v, pixel %d is %x, want %x", distance, pixel, row[pixel], want)
			}
		}
	}
}

func TestAThemesGridIsFaintUnlessTheUserChooses(t *testing.T) {
	theme := midnight(t)
	brightest := func(rule string, pixels float64, chosen *bool) render.Color {
		u, style := soup(t, rule, 0, 0), render.Style{Theme: theme}.WithGridLines(chosen)
		return slices.Max(draw(u, zoomed(60, 60, pixels).For(u.Rule(), style), style).Pix)
	}
	for _, rule := range []string{"Life", "B2/S34H", "WireWorld"} {
		off, faint, on := brightest(rule, 16, new(false)), brightest(rule, 16, nil), brightest(rule, 16, new(true))
		if off != theme.Background || faint <= off || on <= faint {
			t.Errorf("%s: the lines are %x, %x and %x", rule, off, faint, on)
		}
	}
	if brightest("Life", 4, nil) != theme.Background || brightest("Life", 4, new(true)) != theme.BoldGrid {
		t.Error("small cells must have lines only on request")
	}
}

func TestAPixelMixesTheSmallCellsThatItLiesAcross(t *testing.T) {
	const width, height, steps = 70, 50, 10 // at these zooms, cells begin at tenths of a pixel
	u := soup(t, "Life", 24, 0)
	simd.EachKernel(func(kernel string) {
		for _, pixels := range []float64{1.1, 1.5, 2.7, 4.9} {
			camera := render.NewCamera(image.Pt(width, height)).Zoomed(math.Log2(pixels), image.Pt(width/2, height/2))
			cellAt := func(pixel, step int) int64 {
				return int64(math.Floor((float64(pixel) + (float64(step)+0.5)/steps) / pixels))
			}
			for i, got := range draw(u, camera, render.Style{}).Pix {
				alive := 0
				for j := range steps * steps {
					alive += int(u.At(cellAt(i%width-width/2, j%steps), cellAt(i/width-height/2, j/steps)))
				}
				if want := 255 * alive / (steps * steps); max(redOf(got)-want, want-redOf(got)) > 4 {
					t.Fatalf("%s at %v: pixel %d,%d is %x, want red %x", kernel, pixels, i%width, i/width, got, want)
				}
			}
		}
	})
}

func TestFromAfarASoupHasTextureAndALoneCellShows(t *testing.T) {
	for _, name := range render.ThemeNames() {
		theme, err := render.ThemeNamed(name)
		must(t, err)
		unlike := func(a, b render.Color) (sum float64) {
			for shift := 0; shift < 24; shift += 8 {
				sum += math.Abs(float64(a>>shift&0xff) - float64(b>>shift&0xff))
			}
			return sum
		}
		for _, density := range []float64{0.1, 0.5, 0.9} {
			u := soup(t, "Life", 0, 0)
			must(t, u.Randomize(grid.NewRect(0, 0, 512, 512), density, 1))
			must(t, u.Set(0, 600, 1))
			camera := render.NewCamera(image.Pt(32, 40)).Stretched(grid.NewRect(0, 0, 512, 640))
			pixels := draw(u, camera, render.Style{Theme: theme}).Pix
			var texture float64
			for i := range 1000 {
				texture += unlike(pixels[i], pixels[i+1]) / 1000
			}
			if lone := unlike(pixels[600/16*32], theme.Background); texture < 8 || lone < 120 {
				t.Errorf("%s at %v: neighbours differ by %.1f, and a lone cell by %v", name, density, texture, lone)
			}
		}
	}
}

func TestFromAfarStatesKeepTheirColours(t *testing.T) {
	u := soup(t, "LifeHistory", 0, 0)
	must(t, u.Fill(grid.NewRect(0, 0, 256, 256), 1))
	must(t, u.Fill(grid.NewRect(0, 256, 256, 256), 4))
	for shift := range 9 {
		camera := render.NewCamera(image.Pt(256>>shift, 512>>shift)).Stretched(grid.NewRect(0, 0, 256, 512))
		got := slices.Compact(draw(u, camera, render.Style{}).Pix)
		if !slices.Equal(got, []render.Color{0xff00ff00, red}) {
			t.Errorf("at shift %d the colours are %x", shift, got)
		}
	}
}
