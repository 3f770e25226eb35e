package simd

// These adapt the drawing kernels, which take pointers and only whole vectors.

// vectorColors is how many colours fit in one vector.
const vectorColors = 8

func lookUpByAVX2(out []uint32, indices []uint8, p *Palette) (done int) {
	const batch = 32
	if p.used > vectorColors || len(out) < batch {
		return lookUpPairs(out, indices, p)
	}
	done = len(out) &^ (batch - 1)
	lookUpFewAVX2(&out[0], &indices[0], &p.colors[0], done)
	return done
}

func lookUpByAVX512(out []uint32, indices []uint8, p *Palette) (done int) {
	const batch, shortest = 64, 256 // a shorter row does not repay loading the table
	if p.used <= vectorColors || len(out) < shortest {
		return lookUpByAVX2(out, indices, p)
	}
	done = len(out) &^ (batch - 1)
	lookUpAVX512(&out[0], &indices[0], &p.colors[0], done)
	return done
}

func ageByAVX2(ages, cells []uint8, steps uint8) {
	const batch = 32
	whole := len(ages) &^ (batch - 1)
	if whole > 0 {
		ageAVX2(&ages[0], &cells[0], whole, int(steps), trailAfter(int(steps)), Newborn)
	}
	ageGo(ages[whole:], cells[whole:], steps)
}

func stretchByAVX2(out, colors []uint32, indices []int32, weights []uint8) {
	whole := len(out) &^ (vectorColors - 1)
	if whole > 0 {
		stretchAVX2(&out[0], &colors[0], &indices[0], &weights[0], whole/vectorColors)
	}
	stretchGo(out[whole:], colors, indices[whole:], weights[whole:])
}

func mixByAVX2(out, first, second []uint32, weights []uint8) {
	whole := len(out) &^ (vectorColors - 1)
	if whole > 0 {
		mixAVX2(&out[0], &first[0], &second[0], &weights[0], whole/vectorColors)
	}
	mixGo(out[whole:], first[whole:], second[whole:], weights[whole:])
}

func joinShadesByAVX2(out, states, shades []uint8, bits int) {
	const batch = 32
	whole := len(out) &^ (batch - 1)
	if whole > 0 {
		joinShadesAVX2(&out[0], &states[0], &shades[0], whole/batch, bits, fullBits-bits, 1<<bits-1)
	}
	joinShadesGo(out[whole:], states[whole:], shades[whole:], bits)
}
