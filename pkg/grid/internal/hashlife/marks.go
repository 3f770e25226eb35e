package hashlife

import "math/bits"

// marks is a set of indices that can tell each one's place among them.
type marks struct {
	bits   []uint64
	before []uint32 // how many are marked in earlier words
	count  int
}

func newMarks(n int) marks {
	m := marks{bits: make([]uint64, n/64+1)}
	m.add(0)
	return m
}

func (m *marks) has(i ID) bool { return m.bits[i/64]>>(i%64)&1 != 0 }

func (m *marks) add(i ID) (added bool) {
	added = !m.has(i)
	if added {
		m.bits[i/64] |= 1 << (i % 64)
		m.count++
	}
	return added
}

// index prepares for place. Nothing may be added afterwards.
func (m *marks) index() {
	m.before = make([]uint32, len(m.bits))
	for i := 1; i < len(m.bits); i++ {
		m.before[i] = m.before[i-1] + uint32(bits.OnesCount64(m.bits[i-1]))
	}
}

// place returns how many marked indices come before one.
func (m *marks) place(i ID) ID {
	return ID(m.before[i/64]) + ID(bits.OnesCount64(m.bits[i/64]&(1<<(i%64)-1)))
}
