package export

import (
	"context"
	"fmt"
	"io"
	"math"
	"os"
	"os/exec"

	"github.com/sdllife/sdllife/cmd/sdllife/internal/workspace/store"
	"github.com/sdllife/sdllife/pkg/render"
)

// A Kind is a kind of file that holds pictures.
type Kind uint8

// The kinds.
const (
	NoPicture Kind = iota
	PNG
	GIF
	Video
	Folder // of numbered frames
)

// KindOf returns what a path asks for.
func KindOf(path string) Kind {
	if path != "" && os.IsPathSeparator(path[len(path)-1]) {
		return Folder
	}
	return map[string]Kind{".png": PNG, ".gif": GIF, ".mp4": Video, ".webm": Video}[store.Extension(path)]
}

// Moves reports whether the kind of file holds an animation.
func (k Kind) Moves() bool { return k > PNG }

// A pace is how fast and how long a kind of animation is.
type pace struct {
	usual, slowest, fastest float64 // frames a second
	mostSteps               int64   // that cover a long run, unless the user has chosen their size
}

var paces = map[Kind]pace{
	GIF:    {usual: 10, slowest: 1.0 / 655, fastest: 50, mostSteps: 200}, // browsers ignore a shorter delay
	Video:  {usual: 30, fastest: 240, mostSteps: 1800},
	Folder: {usual: 10, fastest: math.Inf(1), mostSteps: 1800},
}

// Check returns an error if a picture could not be saved at a path.
// It changes nothing, except that it makes a folder for frames.
func Check(path string) error {
	switch KindOf(path) {
	case Video:
		if _, err := exec.LookPath("ffmpeg"); err != nil {
			const advice = "install it, or write a .gif"
			return fmt.Errorf("%s needs the program ffmpeg, which is not on the path: %s", path, advice)
		}
	case Folder:
		if err := os.MkdirAll(path, 0o755); err != nil {
			return err
		}
		path = FramePath(path, 0)
	}
	return store.CheckWritable(path)
}

// FramePath returns the path of a numbered frame.
func FramePath(folder string, number int) string { return fmt.Sprintf("%s%06d.png", folder, number) }

// LeftOver returns the first frame in a folder that is past this animation's end, or "".
func (a *Animation) LeftOver(path string) string {
	if _, err := os.Stat(FramePath(path, a.frames)); KindOf(path) != Folder || err != nil {
		return ""
	}
	return FramePath(path, a.frames)
}

// Save writes the animation, as its path asks.
func (a *Animation) Save(ctx context.Context, path string, o Options) error {
	switch KindOf(path) {
	case Video:
		extension := store.Extension(path)
		return store.WriteBy(path, func(temporary string) error { return a.writeVideo(ctx, temporary, extension, o) })
	case Folder:
		number := -1
		return a.draw(ctx, o, func(frame *render.Canvas) error {
			number++
			return store.WritePNG(FramePath(path, number), frame)
		})
	default:
		return store.Write(path, func(w io.Writer) error {
			file := gifWriter{w: w, rate: GIF.nearestRate(a.rate)}
			if err := a.draw(ctx, o, file.add); err != nil {
				return err
			}
			_, err := io.WriteString(w, gifTrailer)
			return err
		})
	}
}
