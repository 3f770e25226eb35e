package pattern

import (
	"bufio"
	"bytes"
	"io"
)

// A rewriter changes a stream piece by piece, as it is read.
type rewriter struct {
	pieces  *bufio.Scanner
	rewrite func(piece []byte) []byte
	pending []byte
}

// newRewriter does not end a piece within a run of the characters in together, unless the run is very long.
// The stream must keep its errors to itself, as a limiter does.
func newRewriter(from io.Reader, together string, rewrite func(piece []byte) []byte) *rewriter {
	const longestRun = 1 << 10
	pieces := bufio.NewScanner(from)
	pieces.Split(func(data []byte, atEnd bool) (int, []byte, error) {
		piece := bytes.TrimRight(data, together)
		if atEnd || len(data)-len(piece) > longestRun {
			piece = data
		}
		if len(piece) == 0 {
			return 0, nil, nil // which asks for more data
		}
		return len(piece), piece, nil
	})
	return &rewriter{pieces: pieces, rewrite: rewrite}
}

func (r *rewriter) Read(p []byte) (int, error) {
	for len(r.pending) == 0 {
		if !r.pieces.Scan() {
			return 0, io.EOF
		}
		r.pending = r.rewrite(r.pieces.Bytes())
	}
	n := copy(p, r.pending)
	r.pending = r.pending[n:]
	return n, nil
}
