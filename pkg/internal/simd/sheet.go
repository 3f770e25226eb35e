package simd

import (
	"math/bits"

	"github.com/sdllife/sdllife/pkg/internal/compile/logic"
)

// A Sheet is a rectangle of cells in a form in which stepping them needs no shifts. In a tile, the cells of a
// vector are each other's neighbours, and half the work is moving them about. Here they are far apart.
//
// The rectangle is cut into 64 bands, one above another, and into as many strips side by side as a vector has words.
// A vector has the same cell of each part: its word is the strip, and its bit the band. A line is the vectors for
// one row of the parts, from the left. So a cell's neighbours are the same bit of the vectors around its own:
//
//	            strip 0      strip 1
//	band 0    a b c d e    a b c d e      line 0 has the vectors a to e
//	          f g h i j    f g h i j      line 1 has f to j
//	band 1    a b c d e    a b c d e
//	          f g h i j    f g h i j
//
// Only around the parts is anything moved: by a word for the vectors at the ends of a line, and by a bit for
// the lines above and below. Beyond the rectangle all cells are dead.
//
// Nothing is skipped, and filling a sheet or reading it costs about as much as five generations. So it pays for busy
// cells that are to take many steps. A Sheet belongs to one goroutine.
type Sheet struct {
	rule *logic.Transition

	columns    int // of a strip
	planeWords int // from one plane of a line to the next
	words      []uint64
	rows       []uint32 // where each row starts, while the sheet is not transposed

	// lines, spare and workspace are indices into words. A step writes each line to a spare one,
	// so that the sheet needs no second copy.
	lines     []int
	spare     [3]int
	workspace int

	code [2][]lineInstruction // by the generation's parity
	run  []logic.Instruction  // the code, with the registers of the line that is being stepped
}

// Code is a list of instructions. The generated declarations import nothing, so they need this name for it.
type Code = []logic.Instruction

// sheetKernels is the part of a kernel set that serves sheets.
type sheetKernels struct {
	strips   int     // the words of a vector
	gateTime float64 // the nanoseconds that one gate takes for 256 cells, on a quick processor

	// transpose exchanges, in each word of 64 vectors, a bit's place with the vector's number.
	transpose func(words *uint64)
	// shiftLine makes the lines above and below a sheet from its first and last.
	shiftLine func(above, below, first, last *uint64, words int)
	// front computes a front's features for part of a line. They go logic.Stride words apart.
	front   func(front int, out, above, here, below *uint64, words int)
	runCode func(code Code, registers []uint64, rows int)
}

const (
	// Bands is how many bands a sheet has. Its height is a multiple of that.
	Bands = 64
	// sheetMargin is the words before and after each plane of a line: a vector of the widest set.
	sheetMargin = 8
)

// NewSheet returns a sheet with no cells, for a rule that has a program.
func NewSheet(rule *logic.Transition) *Sheet {
	s := &Sheet{rule: rule}
	for parity, program := range rule.Programs {
		s.code[parity] = codeForLines(program.OnSheets)
	}
	return s
}

// Strips returns how many strips a sheet has.
func Strips() int { return kernels.sheet.strips }

// SheetSize returns the size of the smallest sheet that holds so many cells across and down.
func SheetSize(width, height int) (_, _ int) {
	const columnsAtOnce = 4 // in the kernels
	return roundUp(width, columnsAtOnce*kernels.sheet.strips), roundUp(height, Bands)
}

func roundUp(n, multiple int) int { return (n + multiple - 1) / multiple * multiple }

func planeWordsFor(width int) int { return roundUp(width, 64*kernels.sheet.strips) + 2*sheetMargin }

func workspaceWords(rule *logic.Transition) int {
	return max(rule.Programs[0].OnSheets.Rows, rule.Programs[1].OnSheets.Rows)
}

// SheetBytes returns the memory that a sheet of some size takes.
func SheetBytes(rule *logic.Transition, width, height int) int64 {
	const otherLines = 5 // the spare ones, and what the workspace slides over
	return 8 * int64((height/Bands+otherLines)*rule.Planes*planeWordsFor(width)+workspaceWords(rule))
}

// Reset gives the sheet a size from SheetSize, and no live cells.
func (s *Sheet) Reset(width, height int) {
	s.columns = width / kernels.sheet.strips
	s.planeWords = planeWordsFor(width)
	if words := int(SheetBytes(s.rule, width, height) / 8); len(s.words) < words {
		s.words = Aligned[uint64](words)
	}
	place := sheetMargin
	take := func() int {
		place += s.rule.Planes * s.planeWords
		return place - s.rule.Planes*s.planeWords
	}
	s.lines = s.lines[:0]
	for range height / Bands {
		s.lines = append(s.lines, take())
	}
	clear(s.words[:place])
	s.spare = [3]int{take(), take(), take()}
	s.workspace = place
	s.findRows()
}

func (s *Sheet) findRows() {
	s.rows = s.rows[:0]
	for band := range Bands {
		for _, line := range s.lines {
			s.rows = append(s.rows, uint32(line+band*kernels.sheet.strips))
		}
	}
}

// A Piece is some cells that are both on a sheet and in one plane of a tile.
type Piece struct {
	Plane, X, Y  int      // of its top-left cell on the sheet
	Rows         []uint64 // of the tile
	First, Width int      // the range of columns in those rows
}

// cut takes from the left of a piece the columns that share a word of the sheet. It returns the words that s.rows
// then indexes, a mask of the tile's columns that were taken, and how far to rotate them left for the sheet.
func (s *Sheet) cut(p *Piece) (words []uint64, mask uint64, turn int) {
	strip, column := p.X/s.columns, p.X%s.columns
	width := min(p.Width, s.columns-column, 64-column%64)
	words = s.words[p.Plane*s.planeWords+column&^63*kernels.sheet.strips+strip:]
	mask, turn = (1<<width-1)<<p.First, column%64-p.First
	p.X += width
	p.First += width
	p.Width -= width
	return words, mask, turn
}

// Put adds a piece's live cells to the sheet.
func (s *Sheet) Put(p Piece) {
	for p.Width > 0 {
		words, mask, turn := s.cut(&p)
		places := s.rows[p.Y:][:len(p.Rows)]
		for y, row := range p.Rows {
			words[places[y]] |= bits.RotateLeft64(row&mask, turn)
		}
	}
}

// Get adds the sheet's live cells to a piece.
func (s *Sheet) Get(p Piece) {
	for p.Width > 0 {
		words, mask, turn := s.cut(&p)
		rows := p.Rows
		for y, place := range s.rows[p.Y:][:len(rows)] {
			rows[y] |= bits.RotateLeft64(words[place], -turn) & mask
		}
	}
}

// Transpose changes the sheet between rows and lines. Call it between the last Put and the first Step, and before Get.
func (s *Sheet) Transpose() {
	k := &kernels.sheet
	s.findRows()
	for _, line := range s.lines {
		for plane := range s.rule.Planes {
			for column := 0; column < s.columns; column += 64 {
				k.transpose(&s.words[line+plane*s.planeWords+column*k.strips])
			}
		}
	}
}

// KillColumn makes the cells of a column dead, between steps.
func (s *Sheet) KillColumn(x int) {
	word := x%s.columns*kernels.sheet.strips + x/s.columns
	for _, line := range s.lines {
		for plane := range s.rule.Planes {
			s.words[line+plane*s.planeWords+word] = 0
		}
	}
}

// KillRow makes the cells of a row dead, between steps.
func (s *Sheet) KillRow(y int) {
	cell := uint64(1) << (y / len(s.lines))
	for plane := range s.rule.Planes {
		words := s.words[s.lines[y%len(s.lines)]+plane*s.planeWords:][:s.columns*kernels.sheet.strips]
		for i := range words {
			words[i] &^= cell
		}
	}
}

// Step computes the generation after one of some parity.
func (s *Sheet) Step(parity int) {
	k := &kernels.sheet
	above, below, out := s.spare[0], s.spare[1], s.spare[2]
	first, last := s.lines[0], s.lines[len(s.lines)-1]
	for at := 0; at < s.rule.Seen*s.planeWords; at += s.planeWords {
		k.shiftLine(&s.words[above+at], &s.words[below+at], &s.words[first+at], &s.words[last+at], s.columns*k.strips)
	}
	s.closeEnds(above)
	s.closeEnds(first)
	for i, here := range s.lines {
		next := below
		if i+1 < len(s.lines) {
			next = s.lines[i+1]
		}
		s.closeEnds(next)
		s.stepLine(parity, [...]int{above, here, next, out})
		s.lines[i] = out
		above, out = here, above
	}
	s.spare = [3]int{above, below, out}
}

// closeEnds fills the vectors just before and after a line, from the strips on either side.
func (s *Sheet) closeEnds(line int) {
	strips := kernels.sheet.strips
	length := s.columns * strips
	for plane := range s.rule.Seen {
		words := s.words[line+plane*s.planeWords-strips:][:length+2*strips]
		before, first, last, after := words[:strips], words[strips:], words[length:], words[length+strips:]
		before[0], after[strips-1] = 0, 0
		for strip := 1; strip < strips; strip++ {
			before[strip], after[strip-1] = last[strip-1], first[strip]
		}
	}
}
