// Package enlarge describes a frame as a small picture of the cells, which a GPU
// enlarges, and patches of finished pixels on top of that.
//
// Each column of the window shows one column of the small picture, and each row one row.
// So a GPU needs only to stretch single columns and rows, between whole pixels, and
// its result cannot differ by rounding. Wherever something is painted over the cells,
// they are first enlarged on the CPU, so no blending differs either.
package enlarge

import (
	"image"
	"iter"
	"slices"
)

// A Frame is the small picture and its patches. A canvas fills it, and a window shows it.
type Frame struct {
	// Active says that the canvas's pixels are right only within the patches.
	Active bool

	Cells         []uint32 // the small picture, in rows
	Size          image.Point
	Columns, Rows []int32 // which of the small picture's each column and row of the window shows

	patched []bool // for each tile of the window, in rows
	across  int    // the tiles in a row
}

// tileSide is the size in pixels of the squares that patches are made of.
const tileSide = 32

// Start makes the frame active, with no patches. The caller then fills the small picture.
func (f *Frame) Start(size image.Point, columns, rows []int32) {
	f.Active = true
	f.Size = size
	f.Cells = slices.Grow(f.Cells[:0], size.X*size.Y)[:size.X*size.Y]
	f.Columns = append(f.Columns[:0], columns...)
	f.Rows = append(f.Rows[:0], rows...)
	f.across = tilesIn(len(columns))
	f.patched = append(f.patched[:0], make([]bool, f.across*tilesIn(len(rows)))...)
}

// Row returns a row of the small picture.
func (f *Frame) Row(y int) []uint32 { return f.Cells[y*f.Size.X:][:f.Size.X] }

// Patch makes the patches cover a rectangle of the window, and enlarges the cells into the pixels that this adds.
func (f *Frame) Patch(r image.Rectangle, pixels []uint32, stride int) {
	for y := r.Min.Y / tileSide; y < tilesIn(r.Max.Y); y++ {
		for x := r.Min.X / tileSide; x < tilesIn(r.Max.X); x++ {
			if !f.patched[y*f.across+x] {
				f.patched[y*f.across+x] = true
				f.enlarge(f.rectOf(x, x+1, y), pixels, stride)
			}
		}
	}
}

func tilesIn(pixels int) int { return (pixels + tileSide - 1) / tileSide }

// rectOf returns the pixels of some tiles in a row.
func (f *Frame) rectOf(first, end, row int) image.Rectangle {
	tiles := image.Rect(first*tileSide, row*tileSide, end*tileSide, (row+1)*tileSide)
	return tiles.Intersect(image.Rect(0, 0, len(f.Columns), len(f.Rows)))
}

func (f *Frame) enlarge(r image.Rectangle, pixels []uint32, stride int) {
	for y := r.Min.Y; y < r.Max.Y; y++ {
		cells, line := f.Row(int(f.Rows[y])), pixels[y*stride+r.Min.X:]
		for x, column := range f.Columns[r.Min.X:r.Max.X] {
			line[x] = cells[column]
		}
	}
}

// Patches yields the rectangles in which the canvas has the finished pixels.
func (f *Frame) Patches() iter.Seq[image.Rectangle] {
	return func(yield func(image.Rectangle) bool) {
		for i := 0; i < len(f.patched); i++ {
			first := i
			for f.patched[first] && (i+1)%f.across != 0 && f.patched[i+1] {
				i++
			}
			if f.patched[first] && !yield(f.rectOf(first%f.across, i%f.across+1, i/f.across)) {
				return
			}
		}
	}
}

// A Run is some columns or rows of the window that all show the same one of the small picture.
type Run struct{ First, Length, Shows int32 }

// Runs divides Columns or Rows into runs.
func Runs(shows []int32) iter.Seq[Run] {
	return func(yield func(Run) bool) {
		first := 0
		for end := 1; end <= len(shows); end++ {
			if end < len(shows) && shows[end] == shows[first] {
				continue
			}
			if !yield(Run{int32(first), int32(end - first), shows[first]}) {
				return
			}
			first = end
		}
	}
}
