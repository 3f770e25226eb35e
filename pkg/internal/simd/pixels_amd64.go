package simd

// These adapt the drawing kernels, which take pointers and only whole vectors.

// fewColors is the most colours that fit in one vector.
const fewColors = 8

func lookUpByAVX2(out []uint32, indices []uint8, p *Palette) (done int) {
	const batch = 32
	if p.used > fewColors || len(out) < batch {
		return lookUpPairs(out, indices, p)
	}
	done = len(out) &^ (batch - 1)
	lookUpFewAVX2(&out[0], &indices[0], &p.colors[0], done)
	return done
}

func lookUpByAVX512(out []uint32, indices []uint8, p *Palette) (done int) {
	const batch, shortest = 64, 256 // a shorter row does not repay loading the table
	if p.used <= fewColors || len(out) < shortest {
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
		ageAVX2(&ages[0], &cells[0], whole, int(steps), TrailLength*int(steps), Newborn)
	}
	ageGo(ages[whole:], cells[whole:], steps)
}
