package family

// An Isometry returns where a rotation or a reflection about the origin takes a cell. Package grid lists all eight.
type Isometry func(x, y int64) (toX, toY int64)

// Destinations returns where the isometry takes each of the nine cells about the origin, in reading order.
func (move Isometry) Destinations() (destinations [9]int) {
	for position := range destinations {
		x, y := move(int64(position%3-1), int64(position/3-1))
		destinations[position] = int(3*(y+1) + x + 1)
	}
	return destinations
}
