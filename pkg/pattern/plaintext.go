package pattern

import (
	"bytes"
	"math/big"

	"github.com/sdllife/sdllife/pkg/internal/object"
)

func isLive(c byte) bool { return c == 'O' || c == 'o' || c == '*' }

// isPicture reports whether a line is a row of plaintext or Life 1.05.
func isPicture(line []byte) bool {
	for _, c := range line {
		if c != '.' && !isLive(c) && !isSpace(c) {
			return false
		}
	}
	return true
}

func (d *decoder) readPlaintextComment() {
	if comment := d.commentLine(); comment != "" {
		d.addLabelled(comment[1:])
	}
}

func (d *decoder) readPlaintext() error {
	if err := d.start(); err != nil {
		return err
	}
	d.positioned = false
	p := &rowWriter{universe: d.Universe}
	for next, ok := d.indent(); ok; next, ok = d.indent() {
		if next == '!' {
			d.readPlaintextComment()
		} else if err := d.readRow(p); err != nil {
			return err
		}
	}
	return nil
}

// readRow reads a line of a picture, of any length. Spaces may only end it: a
// space among the cells could be meant as a dead cell, or as nothing.
func (d *decoder) readRow(p *rowWriter) error {
	for chunk := d.chunk(); len(chunk) > 0; chunk = d.chunk() {
		i := 0
		for i < len(chunk) && (chunk[i] == '.' || isLive(chunk[i])) {
			start := i
			for i++; i < len(chunk) && chunk[i] == chunk[start]; {
				i++
			}
			var state uint8
			if chunk[start] != '.' {
				state = 1
			}
			if err := p.put(int64(i-start), state); err != nil {
				return &FormatError{d.line, err}
			}
		}
		d.skip(i)
		if i < len(chunk) {
			break
		}
	}
	switch next, ok := d.indent(); {
	case next == '.' || isLive(next):
		return d.fail("a row of cells has a space in it; dead cells are written '.'")
	case ok && next != '\n':
		return d.stray("a row of cells")
	}
	if err := p.down(1); err != nil {
		return &FormatError{d.line, err}
	}
	d.rawLine()
	return nil
}

func (p *Pattern) writePlaintext(w *output) error {
	runs, bounds, err := object.Flatten(p.Universe, maxFileSize)
	if err != nil {
		return err
	} else if new(big.Int).Mul(bounds.Width, bounds.Height).Cmp(big.NewInt(maxFileSize)) > 0 {
		return object.ErrTooLarge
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
