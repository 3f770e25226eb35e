package picture

import (
	"bytes"
	"image"
	"image/color"
	"image/gif"
	"io"

	"github.com/sdllife/sdllife/pkg/render"
)

// The parts of a GIF file that surround its frames.
const (
	gifHeaderBytes = 13
	gifLoopForEver = "\x21\xff\x0bNETSCAPE2.0\x03\x01\x00\x00\x00"
	gifTrailer     = "\x3b"
)

// A gifWriter streams frames. Package image/gif can only write a whole file, so each
// frame is encoded as a file of its own, and cut out of it.
type gifWriter struct {
	w       io.Writer
	delay   int // in hundredths of a second
	started bool
	buffer  bytes.Buffer
}

func newGIFWriter(w io.Writer, framesPerSecond float64) *gifWriter {
	const shortest, longest = 2, 1<<16 - 1 // browsers ignore a shorter delay
	return &gifWriter{w: w, delay: int(min(max(100/framesPerSecond+0.5, shortest), longest))}
}

func (g *gifWriter) add(frame *render.Canvas) error {
	g.buffer.Reset()
	err := gif.EncodeAll(&g.buffer, &gif.GIF{Image: []*image.Paletted{paletted(frame)}, Delay: []int{g.delay}})
	if err != nil {
		return err
	}
	file := g.buffer.Bytes()
	if !g.started {
		g.started = true
		if _, err := io.WriteString(g.w, string(file[:gifHeaderBytes])+gifLoopForEver); err != nil {
			return err
		}
	}
	_, err = g.w.Write(file[gifHeaderBytes : len(file)-len(gifTrailer)])
	return err
}

func (g *gifWriter) close() error {
	_, err := io.WriteString(g.w, gifTrailer)
	return err
}

// paletted is exact unless there are over 256 colours, which takes a rule with nearly as many states.
func paletted(c *render.Canvas) *image.Paletted {
	out := image.NewPaletted(c.Bounds(), nil)
	indices := map[render.Color]uint8{}
	for i, pixel := range c.Pix {
		if i > 0 && pixel == c.Pix[i-1] {
			out.Pix[i] = out.Pix[i-1]
			continue
		}
		index, known := indices[pixel]
		if !known {
			rgb := color.RGBA{uint8(pixel >> 16), uint8(pixel >> 8), uint8(pixel), 0xff}
			if len(out.Palette) < 256 {
				out.Palette = append(out.Palette, rgb)
			}
			index = uint8(out.Palette.Index(rgb))
			indices[pixel] = index
		}
		out.Pix[i] = index
	}
	return out
}
