package render_test

import (
	"context"
	"fmt"
	"image"
	"log"
	"math"
	"math/big"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/sdllife/sdllife/pkg/grid"
	"github.com/sdllife/sdllife/pkg/internal/simd"
	"github.com/sdllife/sdllife/pkg/render"
	"github.com/sdllife/sdllife/pkg/rules"
)

const black, red render.Color = 0xff000000, 0xffff0000

func soup(t testing.TB, spelling string, side, generations int64) *grid.Universe {
	t.Helper()
	rule, err := rules.Parse(spelling)
	var u *grid.Universe
	if err == nil {
		u, err = grid.New(rule, grid.Options{})
	}
	if err == nil {
		err = u.Randomize(grid.Centred(side, side), 0.4, 1)
	}
	if err == nil {
		err = u.Advance(context.Background(), big.NewInt(generations))
	}
	if err != nil {
		t.Fatal(err)
	}
	return u
}

func draw(u *grid.Universe, camera render.Camera, style render.Style) *render.Canvas {
	var s grid.Snapshot
	u.Snapshot(&s, camera.View())
	canvas := render.NewCanvas(camera.Size().X, camera.Size().Y)
	render.NewRenderer(u.Rule(), style).Draw(canvas, &s, camera)
	return canvas
}

func TestEachPixelShowsTheCellThatTheCameraSaysIsThere(t *testing.T) {
	simd.EachKernel(func(kernel string) {
		random := rand.New(rand.NewPCG(1, 1))
		for _, rule := range []string{"Life", "StarWars", "2/13/21", "LifeHistory"} {
			u := soup(t, rule, 60, 25)
			colors := map[uint8]render.Color{0: black, 1: red}
			if rule == "LifeHistory" {
				colors = map[uint8]render.Color{0: black, 1: 0xff00ff00, 2: 0xff000080}
			}
			for _, zoom := range []float64{0, 1, math.Log2(3), 2} {
				camera := render.NewCamera(image.Pt(131, 70)).Zoomed(zoom, image.Pt(60, 30))
				camera = camera.Panned(image.Pt(random.IntN(40), random.IntN(40)))
				for i, got := range draw(u, camera, render.Style{}).Pix {
					state := u.Cell(camera.Cell(image.Pt(i%131, i/131)))
					if want, known := colors[state]; known && got != want || !known && (got == black || got == red) {
						t.Fatalf("%s, %s, zoom %v: pixel %d is %x for state %d", kernel, rule, zoom, i, got, state)
					}
					colors[state] = got
				}
			}
		}
	})
}

func TestStretchedCellsAreTheOriginalRectangles(t *testing.T) {
	u := soup(t, "Life", 50, 0)
	camera := render.NewCamera(image.Pt(600, 400)).Stretched(grid.Centred(50, 50))
	for i, got := range draw(u, camera, render.Style{Gap: 2}).Pix {
		x := i % 600
		y := i / 600
		want := black
		if x%12 >= 2 && y%8 >= 2 && u.Cell(big.NewInt(int64(x/12-25)), big.NewInt(int64(y/8-25))) == 1 {
			want = red
		}
		if got != want {
			t.Fatalf("pixel %d,%d is %x, want %x", x, y, got, want)
		}
	}
}

func TestTheCameraIsExactFarAway(t *testing.T) {
	u := soup(t, "Life", 9, 0)
	far := new(big.Int).Lsh(big.NewInt(-12345), 300)
	home := render.NewCamera(image.Pt(80, 60)).Zoomed(2, image.Pt(40, 30))
	want := draw(u, home, render.Style{})
	if err := u.Translate(far, far); err != nil {
		t.Fatal(err)
	}
	camera := home.Moved(new(big.Int).Neg(far), new(big.Int).Neg(far))
	for zoom := 0.0; zoom > -400; zoom -= 7.3 {
		camera = camera.Zoomed(zoom, image.Pt(33, 21))
		if pixels := draw(u, camera, render.Style{}).Pix; slices.Max(pixels)>>16&0xff < 0x60 {
			t.Fatalf("the pattern cannot be seen at zoom %v", zoom)
		}
	}
	if got := draw(u, camera.Zoomed(2, image.Pt(33, 21)), render.Style{}); !slices.Equal(got.Pix, want.Pix) {
		t.Error("zooming out and in again gives another picture")
	}
}

func TestZeroValuesAreUsable(t *testing.T) {
	var zero render.Camera
	size := image.Pt(8, 8)
	u := soup(t, "Life", 8, 0)
	got, want := draw(u, zero.Resized(size), render.Style{}), draw(u, render.NewCamera(size), render.Style{})
	if !slices.Equal(got.Pix, want.Pix) {
		t.Error("the zero camera is not at the origin")
	}
	if x, y := zero.Cell(image.Pt(2, 3)); x.Int64() != 2 || y.Int64() != 3 || zero.Zoom() != 0 {
		t.Errorf("pixel (2, 3) shows cell (%v, %v) at zoom %v", x, y, zero.Zoom())
	}
	one := big.NewInt(1)
	for name, camera := range map[string]render.Camera{
		"zero":      zero,
		"Panned":    zero.Panned(size),
		"Moved":     zero.Moved(one, one),
		"Zoomed":    zero.Zoomed(0, image.Point{}),
		"Fitted":    zero.Fitted(grid.Rect{}, image.Rectangle{}, 0),
		"Stretched": zero.Stretched(grid.Rect{}),
	} {
		if pixels := camera.Pixels(grid.Rect{}); pixels.Size() != image.Pt(1, 1) || camera.View().Width != 2 {
			t.Errorf("%s: no cells take %v, in a view of %+v", name, pixels, camera.View())
		}
		var unused, empty grid.Snapshot
		u.Snapshot(&empty, grid.View{})
		for _, snapshot := range []*grid.Snapshot{&unused, &empty} {
			canvas := render.NewCanvas(2, 1)
			renderer := render.NewRenderer(u.Rule(), render.Style{})
			renderer.Draw(canvas, snapshot, camera)
			renderer.Tint(canvas, snapshot, camera, red)
			if !slices.Equal(canvas.Pix, []render.Color{black, black}) {
				t.Errorf("%s: a snapshot of nothing is drawn as %x", name, canvas.Pix)
			}
		}
	}
}

func TestFittedShowsEverything(t *testing.T) {
	area := image.Rect(10, 10, 610, 410)
	for _, side := range []int64{1, 50, 399, 400, 401, 801, 1 << 50} {
		cells := grid.NewRect(-7, 99, side, side)
		got := render.NewCamera(image.Pt(620, 420)).Fitted(cells, area, math.MaxInt32).Pixels(cells)
		if !got.In(area) || got.Dy() < area.Dy()/2 {
			t.Errorf("%d cells take %v", side, got)
		}
	}
}

func TestABoardShowsItsEdge(t *testing.T) {
	theme := render.Theme{}.Complete()
	row := draw(soup(t, "Life:T4", 0, 0), render.NewCamera(image.Pt(8, 8)), render.Style{}).Pix[4*8:][:8]
	want := []render.Color{theme.Outside, theme.Edge, black, black, black, black, theme.Edge, theme.Outside}
	if !slices.Equal(row, want) {
		t.Errorf("got %x, want %x", row, want)
	}
}

func TestCellsAgeAndLeaveFadingTrails(t *testing.T) {
	u := soup(t, "Life", 0, 0)
	camera := render.NewCamera(image.Pt(1, 1))
	canvas := render.NewCanvas(1, 1)
	theme := render.Theme{Ages: []render.Color{0xffffffff, red}, Trail: 0xff0000ff}
	r := render.NewRenderer(u.Rule(), render.Style{Theme: theme})
	var s grid.Snapshot
	var seen []render.Color
	for generation, state := range append([]uint8{0, 1, 1}, make([]uint8, 40)...) {
		if err := u.Set(0, 0, state); err != nil {
			t.Fatal(err)
		}
		u.Snapshot(&s, camera.View())
		r.Age(&s, big.NewInt(int64(generation)))
		r.Draw(canvas, &s, camera)
		seen = append(seen, canvas.Pix[0])
	}
	seen = seen[1:]
	slices.Reverse(seen)
	fades := slices.IsSorted(seen) && seen[0] == black && seen[39] == theme.Trail
	if !fades || seen[40] == seen[41] || seen[41] != theme.Ages[0] {
		t.Errorf("from last to first, the colours are %x", seen)
	}
}

func TestAFrameAllocatesNothing(t *testing.T) {
	for _, zoom := range []float64{4, 2, 0.5, 0, -2} {
		u := soup(t, "Life:T256", 256, 20)
		camera := render.NewCamera(image.Pt(300, 200)).Zoomed(zoom, image.Point{})
		r := render.NewRenderer(u.Rule(), render.Style{Theme: midnight(t), GridLines: true})
		canvas := render.NewCanvas(300, 200)
		view := camera.View()
		one, generation := big.NewInt(1), new(big.Int)
		var s grid.Snapshot
		if n := testing.AllocsPerRun(50, func() {
			if err := u.Advance(context.Background(), one); err != nil {
				t.Fatal(err)
			}
			u.Snapshot(&s, view)
			r.Age(&s, generation.Add(generation, one))
			r.Draw(canvas, &s, camera)
		}); n != 0 {
			t.Errorf("at zoom %v a frame makes %v allocations", zoom, n)
		}
	}
}

func Example() {
	u, err := grid.New(rules.Life(), grid.Options{})
	if err == nil {
		err = u.SetRun(grid.Run{Length: 3, State: 1})
	}
	if err != nil {
		log.Fatal(err)
	}
	canvas := render.NewCanvas(90, 60)
	bounds, _ := u.Bounds()
	camera := render.NewCamera(canvas.Bounds().Size()).Fitted(bounds, canvas.Bounds(), 20)

	var snapshot grid.Snapshot
	u.Snapshot(&snapshot, camera.View())
	render.NewRenderer(u.Rule(), render.Style{}).Draw(canvas, &snapshot, camera)
	fmt.Println(camera.Pixels(bounds), canvas.Image().At(45, 30))
	// Output: (15,20)-(75,40) {255 0 0 255}
}
