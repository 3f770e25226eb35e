package pattern

import (
	"bytes"
	"math/big"
)

func (p *Pattern) writePlaintext(w *output) error {
	runs, bounds, err := flatten(p.Universe, maxFileSize)
	if err != nil {
		return err
	} else if new(big.Int).Mul(bounds.Width, bounds.Height).Cmp(big.NewInt(maxFileSize)) > 0 {
		return ErrTooLarge
	}
	p.writeComments(w, commentStyle{"!Name: ", "!Author: ", "!"})
	dead, live := bytes.Repeat([]byte("."), 4096), bytes.Repeat([]byte("O"), 4096)
	repeat := func(cells []byte, n int64) {
		for ; n > 0; n -= int64(len(cells)) {
			w.bytes(cells[:min(n, int64(len(cells)))])
		}
	}
	var x, y int64
	endRow := func() {
		if x == 0 { // some readers skip blank lines
			repeat(dead, 1)
		}
		w.line("")
		x, y = 0, y+1
	}
	for run := range runs {
		for y < run.Y {
			endRow()
		}
		repeat(dead, run.X-x)
		repeat(live, run.Length)
		x = run.X + run.Length
	}
	endRow()
	return nil
}
