//go:build linux

// Examples do not run on the main thread, which other systems insist on.

package window_test

import (
	"fmt"
	"image"
	"log"
	"os"

	"github.com/sdllife/sdllife/pkg/render/window"
)

func Example() {
	if err := os.Setenv("SDL_VIDEODRIVER", "dummy"); err != nil { // leave this out to see the window
		log.Fatal(err)
	}
	w, err := window.Open(window.Options{Title: "Red", Size: image.Pt(320, 200), Renderer: window.Software})
	if err != nil {
		log.Fatal(err)
	}
	defer w.Close()
	canvas, err := w.Canvas()
	if err == nil {
		canvas.Fill(canvas.Bounds(), 0xffff0000)
		err = w.Present()
	}
	fmt.Println(w.Size(), w.Renderer(), err)
	// Output: (320,200) software <nil>
}
