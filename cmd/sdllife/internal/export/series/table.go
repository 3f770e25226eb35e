// Package series records the population and the bounds over a run, as CSV or as a chart.
// Its memory does not grow with the run.
package series

import (
	"encoding/csv"
	"io"

	"github.com/sdllife/sdllife/pkg/grid"
)

// A Table writes a row of CSV for each generation that it is given.
type Table struct{ rows *csv.Writer }

// NewTable starts a table, and writes its heading.
func NewTable(w io.Writer) Table {
	t := Table{csv.NewWriter(w)}
	_ = t.rows.Write([]string{"generation", "population", "x", "y", "width", "height"}) // Flush reports any failure
	return t
}

// Add writes a row, and returns false once writing has failed. An empty universe has no x or y.
func (t Table) Add(u *grid.Universe) bool {
	row := []string{u.Generation().String(), u.Population().String(), "", "", "0", "0"}
	if b, alive := u.Bounds(); alive {
		row = append(row[:2], b.X.String(), b.Y.String(), b.Width.String(), b.Height.String())
	}
	return t.rows.Write(row) == nil
}

// Flush writes what is left, and returns the first failure.
func (t Table) Flush() error {
	t.rows.Flush()
	return t.rows.Error()
}
