package simd

import (
	"slices"
	"unsafe"
)

// A Palette turns indices into colours. It belongs to one goroutine.
type Palette struct {
	colors [256]uint32
	used   int
	pairs  []uint64 // two colours for each two indices; empty until it is needed
}

// Set gives each index i the colour colors[i]. It is quick if they are the colours that the palette has.
func (p *Palette) Set(colors []uint32) {
	if !slices.Equal(colors, p.colors[:p.used]) {
		p.used = copy(p.colors[:], colors)
		p.pairs = p.pairs[:0]
	}
}

// LookUp sets each of out to the colour of the index at the same place.
func (p *Palette) LookUp(out []uint32, indices []uint8) {
	for i := kernels.lookUp(out, indices[:len(out)], p); i < len(out); i++ {
		out[i] = p.colors[indices[i]]
	}
}

// lookUpPairs looks up colours two at a time, which beats gathering eight. It returns how many it has done.
func lookUpPairs(out []uint32, indices []uint8, p *Palette) (done int) {
	const shortest = 256 // a small picture does not repay making the pairs
	if len(out) < shortest {
		return 0
	}
	if len(p.pairs) == 0 {
		p.makePairs()
	}
	pairs := (*[1 << 16]uint64)(p.pairs)
	from := unsafe.Slice((*[8]uint16)(unsafe.Pointer(&indices[0])), len(out)/16)
	to := unsafe.Slice((*[8]uint64)(unsafe.Pointer(&out[0])), len(from))
	for i := range to {
		two, colors := &from[i], &to[i]
		colors[0] = pairs[two[0]]
		colors[1] = pairs[two[1]]
		colors[2] = pairs[two[2]]
		colors[3] = pairs[two[3]]
		colors[4] = pairs[two[4]]
		colors[5] = pairs[two[5]]
		colors[6] = pairs[two[6]]
		colors[7] = pairs[two[7]]
	}
	return 16 * len(to)
}

func (p *Palette) makePairs() {
	p.pairs = slices.Grow(p.pairs, 1<<16)[:1<<16]
	for second, right := range p.colors[:p.used] {
		for first, left := range p.colors[:p.used] {
			p.pairs[second<<8|first] = uint64(right)<<32 | uint64(left)
		}
	}
}

// fullBits is how many bits the shades from 1 to Full take, once they are counted from 0.
const fullBits = 6

// JoinShades makes a Palette's index from each block's state and so many of its shade's highest bits.
// The states must fit in the other bits of a byte.
func JoinShades(out, states, shades []uint8, bits int) {
	kernels.joinShades(out, states[:len(out)], shades[:len(out)], bits)
}

func joinShadesGo(out, states, shades []uint8, bits int) {
	for i, state := range states {
		out[i] = state<<(bits&7) | (shades[i]-1)%Full>>((fullBits-bits)&7)
	}
}
