package hashlife

// A key is four quarters as two words, in which they can be hashed, compared and
// regrouped two at a time.
type key struct{ north, south uint64 }

func (q *quarters) key() key { return key{pair(q[0], q[1]), pair(q[2], q[3])} }

func pair(west, east ID) uint64 { return uint64(west) | uint64(east)<<32 }

// across returns the square that straddles two squares side by side.
func across(west, east key) key {
	return key{west.north>>32 | east.north<<32, west.south>>32 | east.south<<32}
}

// down returns the square that straddles one square and another below it.
func down(upper, lower key) key { return key{upper.south, lower.north} }

func (k key) quarters() quarters {
	return quarters{ID(k.north), ID(k.north >> 32), ID(k.south), ID(k.south >> 32)}
}

// difference is 0 only if two keys are the same.
func (k key) difference(other key) uint64 { return k.north ^ other.north | (k.south ^ other.south) }

func (k key) differs(other key) bool { return k.difference(other) != 0 }

func (k key) hash() uint32 {
	h := k.north*0x9e3779b97f4a7c15 + k.south*0xd1b54a32d192ed03
	return uint32((h ^ h>>32) * 0xbf58476d1ce4e5b9 >> 32)
}

// A cachedResult is an entry in a small cache of squares' results. Most lookups are of
// squares that were met a moment ago. This cache fits in the processor's own, so a hit
// saves two reads from main memory: one of the table's slot, and one of the node.
type cachedResult struct {
	key
	result ID
}

const cacheBits = 13

// joinAll joins the first of s.keys, whose s.hashes are known. It fetches all
// their slots, and then all their nodes, before it depends on any.
func (s *store) joinAll(out []ID) {
	keys := s.keys[:len(out)]
	hashes := s.hashes[:len(out)]
	t := s.nodeTable
	var touched ID
	for _, hash := range hashes {
		touched += t.slots[t.home(hash)].id
	}
	for i, hash := range hashes {
		out[i] = t.likely(hash)
	}
	for _, id := range out {
		n := &s.nodes[id]
		touched += n.quarters[0] + ID(n.step) // a node may straddle two cache lines
	}
	s.touched = touched
	for i, id := range out {
		if s.nodes[id].key().differs(keys[i]) {
			out[i] = s.joinHashed(keys[i], hashes[i])
		}
	}
}

// resultsOfKeys replaces the first nodes of ids by their results, and fills the
// rest with the results of the squares in s.keys.
func (s *store) resultsOfKeys(ids []ID, nodes, level int) {
	f := s.frame(level)
	out := ids[nodes:]
	resultCache := s.resultCache
	var missed uint8
	for i, k := range s.keys[:len(out)] { // free of branches, which could not be predicted
		hash := k.hash()
		r := &resultCache[hash>>(32-cacheBits)]
		out[i] = r.result
		// Note it as the next miss. If it is a hit, the next key overwrites the note.
		s.keys[missed] = k
		s.hashes[missed] = hash
		f.places[missed] = uint8(i)
		var miss uint8
		if r.differs(k) {
			miss = 1
		}
		missed += miss
	}
	wanted := f.wanted[:nodes+int(missed)]
	copy(wanted, ids[:nodes])
	s.joinAll(wanted[nodes:])
	s.ensureResults(wanted, level)
	for i, id := range wanted[:nodes] {
		ids[i] = s.nodes[id].result
	}
	for i, id := range wanted[nodes:] {
		n := &s.nodes[id]
		k := n.key()
		out[f.places[i]] = n.result
		resultCache[k.hash()>>(32-cacheBits)] = cachedResult{k, n.result}
	}
}
