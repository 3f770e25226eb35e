package pattern

import (
	"bufio"
	"bytes"
	"compress/gzip"
	"errors"
	"fmt"
	"io"

	utf "golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// This file turns a file, which may be gzipped or UTF-16, into the stream of bytes that a text reads.

func newText(r io.Reader) (*text, error) {
	file := &counter{Reader: r}
	raw := bufio.NewReader(file)
	if magic, _ := raw.Peek(2); string(magic) == "\x1f\x8b" {
		unzipped, err := gzip.NewReader(raw)
		if err != nil {
			return nil, fmt.Errorf("the gzip data is damaged: %w", err)
		}
		raw = bufio.NewReader(unzipped)
	}
	source := &lineEnds{from: transform.NewReader(raw, utf.BOMOverride(transform.Nop)), file: file}
	return &text{Reader: bufio.NewReaderSize(source, windowSize), source: source, line: 1}, nil
}

// A counter counts the bytes that are read.
type counter struct {
	io.Reader
	size int64
}

func (c *counter) Read(p []byte) (int, error) {
	n, err := c.Reader.Read(p)
	c.size += int64(n)
	return n, err
}

// A file is refused as a gzip bomb if what it unpacks to passes both this size and this
// ratio. Rows of cells do not count, because a real pattern may compress that well.
const bombSize, bombRatio = 128 << 20, 200

// lineEnds turns CR and CRLF into LF, and enforces the limits on size. It keeps
// any error for the end, so that to parsers a stream merely stops.
type lineEnds struct {
	from    io.Reader
	file    *counter
	afterCR bool
	size    int64
	cells   int64 // the bytes that a reader has found to be rows of cells
	err     error
}

func (l *lineEnds) Read(p []byte) (n int, _ error) {
	for n == 0 {
		if l.err != nil {
			return 0, io.EOF
		}
		n, l.err = l.from.Read(p)
		l.size += int64(n)
		filler := l.size - l.cells
		if l.size > maxFileSize {
			l.err = errors.New("the file passes the limit of 2 GiB")
		} else if filler > bombSize && filler > bombRatio*l.file.size {
			l.err = errors.New("the file unpacks to over 128 MiB, and 200 times its size, of text that is not rows of cells; if it is a real pattern, unzip it first")
		}
		if l.afterCR || bytes.IndexByte(p[:n], '\r') >= 0 {
			n = len(l.convert(p[:n]))
		}
	}
	return n, nil
}

func (l *lineEnds) convert(p []byte) []byte {
	out := p[:0]
	for _, c := range p {
		if c == '\r' {
			out = append(out, '\n')
		} else if c != '\n' || !l.afterCR {
			out = append(out, c)
		}
		l.afterCR = c == '\r'
	}
	return out
}

// failure returns the error that cut the stream short, if any.
func (t *text) failure() error {
	switch err := t.source.err; {
	case err == nil, err == io.EOF: //nolint:errorlint // Read returns io.EOF itself
		return nil
	case errors.Is(err, io.ErrUnexpectedEOF):
		return errors.New("the file is cut short")
	default:
		return err
	}
}
