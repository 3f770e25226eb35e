package simd

// A cell's age counts up from Newborn to Oldest while it lives, and down from TrailLength once it is dead.
const (
	TrailLength = 24
	Newborn     = 128
	Oldest      = 255
)

// MostSteps is the most steps that Age takes at once. No trail outlasts them.
const MostSteps = TrailLength + 1

// Age updates some ages for the births and deaths in cells, and makes them older by some
// steps. A cell that dies with steps at 0 was erased, and leaves no trail.
func Age(ages, cells []uint8, steps uint8) { kernels.age(ages, cells[:len(ages)], steps) }

func ageGo(ages, cells []uint8, steps uint8) {
	next := &ageAfter[steps]
	for x, state := range cells[:len(ages)] {
		ages[x] = next[state&1][ages[x]]
	}
}

// trailAfter returns the age of a cell that died in the first of some steps.
func trailAfter(steps int) int {
	if steps == 0 {
		return 0
	}
	return MostSteps - steps
}

// ageAfter is indexed by the steps that pass, whether the cell is alive, and its age.
var ageAfter = func() (table [MostSteps + 1][2][256]uint8) {
	for steps := range table {
		for age := range 256 {
			dead, alive := max(age-steps, 0), Newborn
			if age >= Newborn {
				dead, alive = trailAfter(steps), min(age+steps, Oldest)
			}
			table[steps][0][age], table[steps][1][age] = uint8(dead), uint8(alive)
		}
	}
	return table
}()
