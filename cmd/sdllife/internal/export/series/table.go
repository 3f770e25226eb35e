// Package series records the population and the bounds over a run, as CSV or as a chart.
// Its memory does not grow with the run.
package series

import "github.com/sdllife/sdllife/pkg/grid"

// Heading names the columns of the CSV.
var Heading = []string{"generation", "population", "x", "y", "width", "height"}

// Row returns the row of CSV for a generation. An empty universe has no x or y.
func Row(u *grid.Universe) []string {
	row := []string{u.Generation().String(), u.Population().String()}
	if b, alive := u.Bounds(); alive {
		return append(row, b.X.String(), b.Y.String(), b.Width.String(), b.Height.String())
	}
	return append(row, "", "", "0", "0")
}
