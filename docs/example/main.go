// Example is the original program's loop, on sdllife's public packages: poll, step
// and draw. It shows a glider gun. Run it with "make example".
package main

import (
	"image"
	"log"
	"time"

	"github.com/sdllife/sdllife/pkg/grid"
	"github.com/sdllife/sdllife/pkg/pattern"
	"github.com/sdllife/sdllife/pkg/render"
	"github.com/sdllife/sdllife/pkg/render/input"
	"github.com/sdllife/sdllife/pkg/render/window"
)

func main() {
	entry, _ := pattern.Lookup("gosper-glider-gun")
	gun, err := entry.Open(pattern.ReadOptions{Width: 50, Height: 50})
	check(err)
	universe := gun.Universe

	w, err := window.Open(window.Options{Title: "Life", Size: image.Pt(600, 400)})
	check(err)
	defer w.Close()
	renderer := render.NewRenderer(universe.Rule(), render.Style{})
	var snapshot grid.Snapshot

	for range time.Tick(100 * time.Millisecond) {
		for event := w.Poll(); event != nil; event = w.Poll() {
			if event == (input.Quit{}) {
				return
			}
		}

		check(universe.Step(1))

		camera := render.NewCamera(w.Size()).Stretched(grid.Centred(50, 50))
		universe.Snapshot(&snapshot, camera.View())
		canvas, err := w.Canvas()
		check(err)
		renderer.Draw(canvas, &snapshot, camera)
		check(w.Present())
	}
}

func check(err error) {
	if err != nil {
		log.Fatal(err)
	}
}
