package simd

// This file keeps the links between tiles, for whatever owns a set of them. Each method is given the owner's missing
// tile, which is the empty one that stands in for every neighbour that does not exist.

// Link makes a new, sleeping tile and its neighbour in a direction point at each other.
func (t *Tile) Link(direction int, near, missing *Tile) {
	t.Around[direction] = near
	if near != missing {
		near.Around[7-direction] = t
	}
	if !near.Awake {
		t.Dormant |= 1 << direction
	}
}

// Unlink makes the neighbours of a sleeping tile point at the missing tile in its place.
func (t *Tile) Unlink(missing *Tile) {
	for direction, near := range t.Around {
		if near != missing {
			near.Around[7-direction] = missing
		}
	}
}

// SetAwake wakes a tile or puts it to sleep, and tells its neighbours.
func (t *Tile) SetAwake(awake bool, missing *Tile) {
	t.Awake = awake
	for direction, near := range t.Around {
		switch {
		case near == missing:
		case awake:
			near.Dormant &^= 1 << (7 - direction)
		default:
			near.Dormant |= 1 << (7 - direction)
		}
	}
}
