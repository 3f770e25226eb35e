package simd

// LookUp sets each of out to the table's entry for the index at the same place.
// All indices must be less than used.
func LookUp(out []uint32, indices []uint8, table *[256]uint32, used int) {
	indices = indices[:len(out)]
	done := lookUpVectors(out, indices, table, used)
	for i := done; i < len(out); i++ {
		out[i] = table[indices[i]]
	}
}
