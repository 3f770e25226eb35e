package direct

import (
	"cmp"
	"slices"

	"github.com/sdllife/sdllife/pkg/internal/simd"
	"github.com/sdllife/sdllife/pkg/rules"
)

// A pattern that is larger than the cache would come from main memory once in each
// generation. A wavefront takes it through several while it is in the cache.
//
// A row of tiles can take a step as soon as the rows above and below have caught up
// with it. So the front moves down, and at each place it takes row r through its first
// step, row r−1 through its second, and so on. Each thread has a band of rows. At the
// ends of a band, each step must stop a row shorter than the last:
//
//	row     0 1 2 3 4 5 6 | 7 8 9 …
//	step 1  a a a a a a a | b b b
//	step 2  . a a a a a . | . b b
//	step 3  . . a a a . . | . . b
//
// The gaps are filled afterwards. The last band is taken to meet the first, as it does on a torus.
// No tile can be woken meanwhile, so all that a change could reach are woken beforehand.

const deepestWavefront = 16

// FewestInWavefront is the least bytes of busy tiles for which a wavefront pays. Tests lower it.
var FewestInWavefront int64 = 4 << 20

// A wavefront is the plan of one pass.
type wavefront struct {
	*World
	declined bool // none is tried again until idle tiles have next been put to sleep

	depth int   // the steps that it takes
	rows  []int // where each row of tiles starts in World.awake, and where the last ends
	bands []int // the first row of each band, and the number of rows
}

// stepWavefront takes up to so many steps, and returns how many. That is 0 if a wavefront does not suit.
func (w *World) stepWavefront(most int64) int {
	// An edit does not show in full in a tile's changes until two steps later.
	if most < 2 || w.sinceEdit < 2 || int64(len(w.awake))*w.tileCost < FewestInWavefront || w.dueRows < side/4 || !keepsRows(w.board) {
		return 0
	}
	const longestPass = 1 << 20 // tiles times steps, so that a run can still be interrupted
	depth := int(min(most, deepestWavefront, int64(max(longestPass/max(len(w.awake), 1), 4))))
	f := &w.wavefront
	f.declined = f.declined || !w.wakeWithin(depth) || !f.plan(w, depth)
	if f.declined {
		return 0
	}
	w.pool.run((*bandJob)(f), len(f.bands)-1)
	w.pool.run((*gapJob)(f), len(f.bands)-1)
	return f.depth
}

// keepsRows reports whether a board joins each row only to itself, or its last row to its first.
func keepsRows(b rules.Board) bool {
	return b.Topology <= rules.Klein && !b.TwistSides && b.ShiftY == 0
}

// wakeWithin wakes or makes every tile that could change within some steps. It reports false if it cannot.
func (w *World) wakeWithin(steps int) bool {
	if len(w.rims) > 1 { // a tile at the edge may be so thin that a change passes through it
		return w.wakeWholeBoard()
	}
	for _, t := range w.awake { // those that this adds have not changed
		if t.Dormant != 0 && w.wakeAround(t, t.Changed[w.phase].Reaches(steps)) != nil {
			return false
		}
	}
	return len(w.rims) == 1
}

func (w *World) wakeWholeBoard() bool {
	tiles := w.onBoard.count()
	if tiles/2 > int64(len(w.awake)) {
		return false
	}
	if tiles > int64(len(w.awake)) {
		for k := range w.onBoard.all() {
			if w.wakeAt(w.find(k), k) != nil {
				return false
			}
		}
	}
	return true
}

// plan gives each thread about as many tiles. The depth is less than was asked for if a band is
// short, and it reports false if that leaves no gain.
func (f *wavefront) plan(w *World, depth int) bool {
	f.World = w
	w.sortAwake()
	f.rows = f.rows[:0]
	for start := 0; start < len(w.awake); {
		f.rows = append(f.rows, start)
		length, _ := slices.BinarySearchFunc(w.awake[start:], w.awake[start].Y+1, func(t *simd.Tile, y int64) int { return cmp.Compare(t.Y, y) })
		start += length
	}
	f.rows = append(f.rows, len(w.awake))

	f.depth = depth
	f.bands = append(f.bands[:0], 0)
	threads := len(w.workers)
	for band := range threads {
		end, _ := slices.BinarySearch(f.rows, (band+1)*len(w.awake)/threads)
		f.depth = min(f.depth, (end-f.bands[band])/2)
		f.bands = append(f.bands, end)
	}
	return f.depth >= 2
}

// stepRow takes a row through one of its steps, counted from 0. Rows wrap around.
func (f *wavefront) stepRow(thread, row, step int) {
	rows := len(f.rows) - 1
	row = (row + rows) % rows
	f.sweep(thread, f.awake[f.rows[row]:f.rows[row+1]], f.after(step))
}

type bandJob wavefront

func (j *bandJob) do(thread, band int) {
	first, end := j.bands[band], j.bands[band+1]
	for front := first; front < end; front++ {
		for step := 0; step < j.depth && front-step >= first+step; step++ {
			(*wavefront)(j).stepRow(thread, front-step, step)
		}
	}
}

type gapJob wavefront

// do fills the gap around the top of a band.
func (j *gapJob) do(thread, band int) {
	top := j.bands[band]
	for step := 1; step < j.depth; step++ {
		for row := top - step; row < top+step; row++ {
			(*wavefront)(j).stepRow(thread, row, step)
		}
	}
}
