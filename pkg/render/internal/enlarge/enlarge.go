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

	bands []band
}

// A band is bandHeight rows of the window, with one patch.
type band struct{ left, right int }

const bandHeight = 32

// Start makes the frame active, with no patches. The caller then fills the small picture.
func (f *Frame) Start(size image.Point, columns, rows []int32) {
	f.Active = true
	f.Size = size
	f.Cells = slices.Grow(f.Cells[:0], size.X*size.Y)[:size.X*size.Y]
	f.Columns = append(f.Columns[:0], columns...)
	f.Rows = append(f.Rows[:0], rows...)
	f.bands = append(f.bands[:0], make([]band, (len(rows)+bandHeight-1)/bandHeight)...)
}

// Row returns a row of the small picture.
func (f *Frame) Row(y int) []uint32 { return f.Cells[y*f.Size.X:][:f.Size.X] }

// Patch makes the patches cover a rectangle of the window, and enlarges the cells into the pixels that this adds.
func (f *Frame) Patch(r image.Rectangle, pixels []uint32, stride int) {
	for i := r.Min.Y / bandHeight; i*bandHeight < r.Max.Y; i++ {
		b := &f.bands[i]
		if b.left == b.right {
			*b = band{r.Min.X, r.Min.X}
		}
		f.enlarge(f.rectOf(i, band{r.Min.X, b.left}), pixels, stride)
		f.enlarge(f.rectOf(i, band{b.right, r.Max.X}), pixels, stride)
		*b = band{min(b.left, r.Min.X), max(b.right, r.Max.X)}
	}
}

func (f *Frame) rectOf(i int, b band) image.Rectangle {
	return image.Rectangle{image.Pt(b.left, i*bandHeight), image.Pt(b.right, min((i+1)*bandHeight, len(f.Rows)))}
}

func (f *Frame) enlarge(r image.Rectangle, pixels []uint32, stride int) {
	if r.Empty() {
		return
	}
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
		for i, b := range f.bands {
			if b.left < b.right && !yield(f.rectOf(i, b)) {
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
