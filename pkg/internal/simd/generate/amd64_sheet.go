package main

import (
	"fmt"
	"slices"

	. "github.com/mmcloughlin/avo/build"
	. "github.com/mmcloughlin/avo/operand"
	. "github.com/mmcloughlin/avo/reg"

	"github.com/sdllife/sdllife/pkg/internal/compile/logic"
)

// sheetKernels emits the functions that simd.sheetKernels holds.
func sheetKernels() {
	transposeWords()
	shiftLine()
	lineFront()

	function("runCode"+target.name, "func(code Code, registers []uint64, rows int)")
	runCode(baseOf("code"), lengthOf("code"), parameter("rows"))
	finish()
}

func everyWord(word uint64) VecVirtual { return broadcast(VPBROADCASTQ, copyOf(U64(word))) }

// transposeWords exchanges the bits of a vector's number with those of a bit's place, three at a time.
func transposeWords() {
	function("transpose"+target.name, "func(words *uint64)")
	for _, least := range []int{1, 8} {
		var masks [3]VecVirtual
		for i := range masks {
			masks[i] = everyWord(^uint64(0) / (1<<(least<<i) + 1))
		}
		words, left := parameter("words"), copyOf(U32(8))
		label := fmt.Sprint("apart", least)
		countDown(label, left, func() {
			at := func(i int) Mem { return Mem{Base: words, Disp: i * least * vectorBytes()} }
			var v [8]VecVirtual
			for i := range v {
				v[i] = load(at(i))
			}
			for stage, mask := range masks {
				for i := range v {
					if other := i | 1<<stage; other != i {
						v[i], v[other] = exchangeBits(v[i], v[other], mask, least<<stage)
					}
				}
			}
			for i := range v {
				target.move(v[i], at(i))
			}
			ADDQ(U32(8/least*vectorBytes()), words)
		})
	}
	finish()
}

// exchangeBits swaps the bits that a mask has in b with those that are some places higher in a.
func exchangeBits(a, b, mask VecVirtual, places int) (_, _ VecVirtual) {
	differ := and(mask, xor(apply(VPSRLQ, U8(places), a), b))
	return xor(apply(VPSLLQ, U8(places), differ), a), xor(differ, b)
}

// eachVector emits a loop over so many words. The body gets the number of its first word, and takes some vectors.
func eachVector(label string, vectors int, body func(word Register)) {
	word, words := cleared(), parameter("words")
	Label(label)
	body(word)
	ADDQ(U8(vectors*target.stripRows), word)
	CMPQ(word, words)
	JLT(LabelRef(label))
}

func vectorAt(line, word Register, vector int) Mem {
	return Mem{Base: line, Index: word, Scale: rowBytes, Disp: vector * vectorBytes()}
}

func shiftLine() {
	function("shiftLine"+target.name, "func(above, below, first, last *uint64, words int)")
	above, below, first, last := parameter("above"), parameter("below"), parameter("first"), parameter("last")
	eachVector("vector", 1, func(word Register) {
		target.move(apply(VPSLLQ, U8(1), load(vectorAt(last, word, 0))), vectorAt(above, word, 0))
		target.move(apply(VPSRLQ, U8(1), load(vectorAt(first, word, 0))), vectorAt(below, word, 0))
	})
	finish()
}

// lines points at three lines of a sheet, from the top, and at where their features go.
type lines struct {
	rows [3]Register
	out  Register
}

func (l lines) feature(number int, word Register, vector int) Mem {
	return vectorAt(l.out, word, vector).Offset(number * logic.Stride * rowBytes)
}

func lineFront() {
	function("lineFront"+target.name, "func(front int, out, above, here, below *uint64, words int)")
	l := lines{[3]Register{parameter("above"), parameter("here"), parameter("below")}, parameter("out")}
	pickFront(Load(Param("front"), GP64()).(GPVirtual).As32(), allFronts(), func(f logic.Front) {
		if f.AddsRows() {
			l.stepPairs(fmt.Sprint("front", f), pairNetwork(f, target.fanIn))
		} else {
			l.stepCells(fmt.Sprint("front", f), cellNetwork(f, target.fanIn))
		}
		finish()
	})
}

func (l lines) stepCells(label string, n network) {
	eachVector(label, 1, func(word Register) {
		var inputs []Op
		for position := range 9 {
			inputs = append(inputs, vectorAt(l.rows[position/3], word, position%3-1))
		}
		emit(n, inputs, func(i int, value VecVirtual) { target.move(value, l.feature(i, word, 0)) })
	})
}

// stepPairs goes along the lines two columns at a time. Each column is added up once, and serves three cells. The
// last two sums of one pair are the first two of the next, so two sets of registers take turns at holding them.
func (l lines) stepPairs(label string, n network) {
	newSums := func() (sums []Op) {
		for range 4 {
			sums = append(sums, target.newVector())
		}
		return sums
	}
	addColumns := func(sums []Op, word Register, first int) {
		for i := range 2 {
			cell := func(row int) Mem { return vectorAt(l.rows[row], word, first+i) }
			low, high := sums[2*i].(VecVirtual), sums[2*i+1].(VecVirtual)
			target.move(cell(0), low)
			target.move(cell(1), high)
			addThree(low, high, load(cell(2)))
		}
	}
	sums := [2][]Op{newSums(), newSums()}
	addColumns(sums[0], cleared(), -1)
	eachVector(label, 4, func(word Register) {
		for turn := range sums {
			first := 2 * turn
			addColumns(sums[1-turn], word, first+1)
			cells := []Op{vectorAt(l.rows[1], word, first), vectorAt(l.rows[1], word, first+1)}
			features := len(n.outputs) / 2
			emit(n, slices.Concat(sums[turn], sums[1-turn], cells), func(i int, value VecVirtual) {
				target.move(value, l.feature(i%features, word, first+i/features))
			}, 4, 5, 6, 7)
		}
	})
}
