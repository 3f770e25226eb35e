package export

import (
	"bytes"
	"cmp"
	"image"
	"image/color"
	"image/gif"
	"io"
	"iter"
	"maps"
	"math"
	"slices"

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
	rate    float64 // frames a second
	written int     // frames
	buffer  bytes.Buffer
	last    []render.Color // the pixels of the last frame
}

// startOf returns when a frame is to appear, in hundredths of a second. Rounding
// these times, and not the delays between them, keeps the errors from adding up.
func (g *gifWriter) startOf(frame int) int { return int(math.Round(float64(frame) * 100 / g.rate)) }

func (g *gifWriter) add(frame *render.Canvas) error {
	g.buffer.Reset()
	delay := g.startOf(g.written+1) - g.startOf(g.written)
	changes := g.changesIn(frame)
	file := gif.GIF{Image: []*image.Paletted{changes}, Delay: []int{delay}, Disposal: []byte{gif.DisposalNone}}
	err := gif.EncodeAll(&g.buffer, &file)
	if err != nil {
		return err
	}
	encoded := g.buffer.Bytes()
	g.written++
	if g.written == 1 {
		if _, err := io.WriteString(g.w, string(encoded[:gifHeaderBytes])+gifLoopForEver); err != nil {
			return err
		}
	}
	_, err = g.w.Write(encoded[gifHeaderBytes : len(encoded)-len(gifTrailer)])
	return err
}

// unchanged is the colour of a pixel that lets the frame before show through.
const unchanged render.Color = 0

// changesIn converts a frame, with unchanged for the pixels that are as in the last. A grid then takes no room.
func (g *gifWriter) changesIn(frame *render.Canvas) *image.Paletted {
	if g.last == nil {
		g.last = make([]render.Color, len(frame.Pix))
	}
	changes := g.last // in the same memory
	for i, pixel := range frame.Pix {
		if pixel == g.last[i] {
			pixel = unchanged
		}
		changes[i] = pixel
	}
	picture := paletted(frame.Bounds(), changes)
	copy(g.last, frame.Pix)
	return picture
}

// paletted converts a frame for a GIF.
func paletted(bounds image.Rectangle, pixels []render.Color) *image.Paletted {
	counts := map[render.Color]int{}
	for _, run := range runsOf(pixels) {
		counts[run[0]] += len(run)
	}
	commonestFirst := func(a, b render.Color) int { return cmp.Or(counts[b]-counts[a], cmp.Compare(a, b)) }
	palette, indices := paletteFor(slices.SortedFunc(maps.Keys(counts), commonestFirst))
	out := image.NewPaletted(bounds, palette)
	for start, run := range runsOf(pixels) {
		index := indices[run[0]]
		for i := range run {
			out.Pix[start+i] = index
		}
	}
	return out
}

// paletteFor returns a palette for some colours, which are listed from the commonest, and the index of each. If there
// are over 256, similar ones share an index. So a rare colour that is like no other, such as a lone ship's, is kept.
func paletteFor(colors []render.Color) (color.Palette, map[render.Color]uint8) {
	const most, alwaysKept = 256, 32
	for ignoredBits := 0; ; ignoredBits++ {
		var palette color.Palette
		indices := make(map[render.Color]uint8, len(colors))
		ofSimilar := map[render.Color]uint8{}
		for i := 0; i < len(colors) && len(palette) <= most; i++ {
			c := colors[i]
			rounded := c &^ (0x010101 * (1<<ignoredBits - 1))
			index, isKnown := ofSimilar[rounded]
			if !isKnown || i < alwaysKept {
				index = uint8(len(palette))
				ofSimilar[rounded] = index
				palette = append(palette, color.RGBA{uint8(c >> 16), uint8(c >> 8), uint8(c), uint8(c >> 24)})
			}
			indices[c] = index
		}
		if len(palette) <= most {
			return palette, indices
		}
	}
}

// runsOf yields each run of equal pixels, and where it starts.
func runsOf(pixels []render.Color) iter.Seq2[int, []render.Color] {
	return func(yield func(int, []render.Color) bool) {
		for start, end := 0, 0; start < len(pixels); start = end {
			for end < len(pixels) && pixels[end] == pixels[start] {
				end++
			}
			if !yield(start, pixels[start:end]) {
				return
			}
		}
	}
}
