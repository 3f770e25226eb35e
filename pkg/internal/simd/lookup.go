package simd

// LookUp sets each of out to the table's entry for the index at the same place.
// All indices must be less than used.
func LookUp(out []uint32, indices []uint8, table *[256]uint32, used int) {
	kernels.lookUp(out, indices[:len(out)], table, used)
}

func lookUpGo(out []uint32, indices []uint8, table *[256]uint32, _ int) {
	for i, index := range indices[:len(out)] {
		out[i] = table[index]
	}
}
