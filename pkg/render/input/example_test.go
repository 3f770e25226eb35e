package input_test

import (
	"fmt"
	"image"

	"github.com/sdllife/sdllife/pkg/render/input"
)

func Example() {
	events := []input.Event{input.Key{Name: "s", Held: input.Ctrl}, input.Press{Button: input.Left, At: image.Pt(3, 4)}}
	for _, event := range events {
		switch event := event.(type) {
		case input.Key:
			fmt.Println("key", event.Name, event.Held&input.Ctrl != 0)
		case input.Press:
			fmt.Println("click at", event.At)
		}
	}
	// Output:
	// key s true
	// click at (3,4)
}
