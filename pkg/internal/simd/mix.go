package simd

// These kernels blend colours, for cells whose edges fall within pixels. A weight is the second colour's share of 256.

// StretchSlack is how many colours Stretch may read from the last index on.
const StretchSlack = 9

// Stretch sets each of out to a mix of the colour at an index and the colour after it.
// Each index must equal the one before it, or be greater by 1.
func Stretch(out, colors []uint32, indices []int32, weights []uint8) {
	if len(out) > 0 {
		kernels.stretch(out, colors[:indices[len(out)-1]+StretchSlack], indices, weights[:len(out)])
	}
}

// Mix sets each of out to a mix of the colours at the same place in two rows.
func Mix(out, first, second []uint32, weights []uint8) {
	kernels.mix(out, first[:len(out)], second[:len(out)], weights[:len(out)])
}

func stretchGo(out, colors []uint32, indices []int32, weights []uint8) {
	for x, index := range indices[:len(out)] {
		out[x] = mixed(colors[index], colors[index+1], weights[x])
	}
}

func mixGo(out, first, second []uint32, weights []uint8) {
	copy(out, first)
	for x, weight := range weights {
		if weight != 0 && out[x] != second[x] {
			out[x] = mixed(out[x], second[x], weight)
		}
	}
}

// mixed gives each channel 16 bits of one word, so that all four share each multiplication.
func mixed(first, second uint32, weight uint8) uint32 {
	const lowBytes = 0x00ff00ff00ff00ff
	a := (uint64(first) | uint64(first)<<24) & lowBytes
	b := (uint64(second) | uint64(second)<<24) & lowBytes
	sum := (a*(256-uint64(weight)) + b*uint64(weight)) >> 8 & lowBytes
	return uint32(sum | sum>>24)
}
