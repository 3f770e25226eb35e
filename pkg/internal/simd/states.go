package simd

import "encoding/binary"

// States writes the state of each cell of some planes, given the state of each code. It may leave out state 0.
func States(out []uint8, stride int, planes []*Plane, states []uint8) {
	if len(states) > kernels.mostStates {
		statesGo(out, stride, planes, states)
		return
	}
	var table [64]uint8
	copy(table[:], states)
	kernels.states(out[:(Side-1)*stride+Side], stride, planes, table)
}

func statesGo(out []uint8, stride int, planes []*Plane, states []uint8) {
	for y := range Side {
		var occupied uint64
		for _, plane := range planes {
			occupied |= plane[y]
		}
		for x := 0; occupied>>x != 0; x += 8 {
			// A code can have nine bits, so the lowest is kept apart.
			low, high := planes[0][y]>>x, uint64(0)
			for p, plane := range planes[1:] {
				high |= spread[uint8(plane[y]>>x)] << p
			}
			var eight uint64
			for i := range 8 {
				eight |= uint64(states[high>>(8*i)&0xff<<1|low>>i&1]) << (8 * i)
			}
			binary.LittleEndian.PutUint64(out[y*stride+x:], eight)
		}
	}
}
