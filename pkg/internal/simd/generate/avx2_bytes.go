package main

import (
	. "github.com/mmcloughlin/avo/build"
	. "github.com/mmcloughlin/avo/operand"
	. "github.com/mmcloughlin/avo/reg"
)

// A spreader turns bits into bytes. It copies each byte of cells to several lanes, and keeps one bit in each.
type spreader struct{ byteOfCell, bitOfCell, ones Mem }

func newSpreader() spreader {
	return spreader{
		byteConstant("byteOfCell", func(i int) int { return i / 8 }),
		repeated("bitOfCell", 0x08040201, 0x80402010),
		repeated("byteOnes", 0x01010101),
	}
}

// start returns a function that gives a byte, 0 or 1, for each of 32 cells.
func (s spreader) start() func(cells Mem) VecVirtual {
	bytes := load(s.byteOfCell)
	bits := load(s.bitOfCell)
	one := load(s.ones)
	return func(cells Mem) VecVirtual {
		return apply(VPMINUB, one, and(bits, apply(VPSHUFB, bytes, apply(VPBROADCASTD, cells))))
	}
}

func (s spreader) spread() {
	eachBand("spreadAVX2", 1, func() func(plane, out Mem) {
		bytesOf := s.start()
		return func(plane, out Mem) {
			for half := range 2 {
				VMOVDQU(bytesOf(plane.Offset(4*half)), out.Offset(half*vectorBytes()))
			}
		}
	})
}

// eachRowOfPlanes emits a function that builds each row's codes from the highest plane down, and writes their states.
func eachRowOfPlanes(name string, setup func(states Mem) codeRow) {
	function(name, "func(out *uint8, stride int, planes *byte, count int, states *uint8)")
	out := parameter("out")
	planes := parameter("planes")
	emitter := setup(Mem{Base: parameter("states")})
	y := cleared()
	Label("row")
	emitter.start(Mem{Base: out})
	left := parameter("count")
	Label("plane")
	emitter.plane(Mem{Base: copyOf(Mem{Base: planes, Index: left, Scale: 8, Disp: -8}), Index: y, Scale: rowBytes})
	DECQ(left)
	JNE(LabelRef("plane"))
	emitter.end(Mem{Base: out})
	ADDQ(parameter("stride"), out)
	INCQ(y)
	CMPQ(y, U8(tileRows))
	JLT(LabelRef("row"))
	finish()
}

// states emits simd.States for up to four planes, so that its table fits a byte shuffle.
func (s spreader) states() {
	eachRowOfPlanes("statesAVX2", func(states Mem) codeRow {
		bytesOf := s.start()
		table := YMM()
		VBROADCASTI128(states, table)
		return unpackRow(bytesOf, func(codes VecVirtual) VecVirtual { return apply(VPSHUFB, codes, table) })
	})
}

func (s spreader) shadeTwos() {
	byteOfBlock := byteConstant("byteOfBlock", func(i int) int { return i / 4 })
	bitsOfBlock := [2]Mem{repeated("leftOfBlock", 0x40100401), repeated("rightOfBlock", 0x80200802)}
	eachBand("shadeTwosAVX2", 2, func() func(plane, out Mem) {
		bytes := load(byteOfBlock)
		left, right := load(bitsOfBlock[0]), load(bitsOfBlock[1])
		one := load(s.ones)
		count := func(row Mem) VecVirtual {
			cells := apply(VPSHUFB, bytes, apply(VPBROADCASTQ, row))
			return apply(VPADDB, apply(VPMINUB, one, and(left, cells)), apply(VPMINUB, one, and(right, cells)))
		}
		return func(plane, out Mem) {
			VMOVDQU(apply(VPSLLW, U8(4), apply(VPADDB, count(plane), count(plane.Offset(rowBytes)))), out)
		}
	})
}

// age emits simd.Age for whole vectors. A live cell's age has its top bit set, which is the bit that VPBLENDVB tests.
func age() {
	function("ageAVX2", "func(ages, cells *uint8, count int, steps, trail, newborn int)")
	ages := parameter("ages")
	cells := parameter("cells")
	count := parameter("count")
	choose := func(choice, ifSet, ifClear VecVirtual) VecVirtual {
		v := YMM()
		VPBLENDVB(choice, ifSet, ifClear, v)
		return v
	}
	steps := broadcast(VPBROADCASTB, parameter("steps"))
	trail := broadcast(VPBROADCASTB, parameter("trail"))
	newborn := broadcast(VPBROADCASTB, parameter("newborn"))
	Label("vector")
	before := load(Mem{Base: ages})
	alive := choose(before, apply(VPADDUSB, steps, before), newborn)
	dead := choose(before, trail, apply(VPSUBUSB, steps, before))
	VMOVDQU(choose(apply(VPSLLW, U8(7), load(Mem{Base: cells})), alive, dead), Mem{Base: ages})
	ADDQ(U8(vectorBytes()), ages)
	ADDQ(U8(vectorBytes()), cells)
	SUBQ(U8(vectorBytes()), count)
	JNE(LabelRef("vector"))
	finish()
}
