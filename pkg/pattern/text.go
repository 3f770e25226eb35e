package pattern

import (
	"bufio"
	"bytes"
	"compress/gzip"
	"errors"
	"fmt"
	"io"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/encoding/charmap"
	utf "golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// windowSize is how far ahead a reader can look, and the longest line that it keeps.
const windowSize = 64 << 10

// A text is a file as a stream of bytes in which every line ends in '\n'.
type text struct {
	*bufio.Reader
	source *lineEnds
	line   int // the number of the line that is next to be read
}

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
	source := &lineEnds{from: raw, file: file}
	switch mark, _ := raw.Peek(3); {
	case string(mark) == "\xef\xbb\xbf":
		_, _ = raw.Discard(3) // they were just peeked
	case bytes.HasPrefix(mark, []byte("\xff\xfe")), bytes.HasPrefix(mark, []byte("\xfe\xff")):
		source.from = transform.NewReader(raw, utf.BOMOverride(transform.Nop))
	}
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

// A file that unpacks past both this size and this ratio is refused as a gzip bomb.
const bombSize, bombRatio = 128 << 20, 200

// lineEnds turns CR and CRLF into LF, and enforces the limits on size. It keeps
// any error for the end, so that to parsers a stream merely stops.
type lineEnds struct {
	from    io.Reader
	file    *counter
	afterCR bool
	size    int64
	err     error
}

func (l *lineEnds) Read(p []byte) (n int, _ error) {
	for n == 0 {
		if l.err != nil {
			return 0, io.EOF
		}
		n, l.err = l.from.Read(p)
		l.size += int64(n)
		if l.size > maxFileSize {
			l.err = errors.New("the file passes the limit of 2 GiB")
		} else if l.size > bombSize && l.size > bombRatio*l.file.size {
			l.err = errors.New("the file unpacks past the limit of 128 MiB and 200 times its size; if it is a real pattern, unzip it first")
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

// window returns as much of what is ahead as can be seen. It is empty at the end.
func (t *text) window() []byte {
	ahead, _ := t.Peek(windowSize)
	return ahead
}

// chunk returns some of what is ahead, without moving any bytes.
func (t *text) chunk() []byte {
	_, _ = t.Peek(1) // fills an empty buffer
	ahead, _ := t.Peek(t.Buffered())
	return ahead
}

func (t *text) skip(n int) { _, _ = t.Discard(n) } // never more than was peeked

// isSpace includes both bytes of a no-break space, in UTF-8 or Latin-1.
func isSpace(c byte) bool { return c == ' ' || c == '\t' || c == 0xa0 || c == 0xc2 }

// indent skips spaces, and returns the next byte without reading it. It reports false at the end.
func (t *text) indent() (next byte, ok bool) {
	for ahead := t.chunk(); len(ahead) > 0; ahead = t.chunk() {
		for i, c := range ahead {
			if !isSpace(c) {
				t.skip(i)
				return c, true
			}
		}
		t.skip(len(ahead))
	}
	return 0, false
}

// content skips blank lines and spaces, and then acts as indent does.
func (t *text) content() (next byte, ok bool) {
	for next, ok = t.indent(); next == '\n'; next, ok = t.indent() {
		ahead := t.chunk()
		blank := len(ahead) - len(bytes.TrimLeft(ahead, "\n"))
		t.skip(blank)
		t.line += blank
	}
	return next, ok
}

// rawLine reads the rest of a line, without its end. It is valid until the next
// read. Of a line longer than the window, only the start is returned.
func (t *text) rawLine() (line []byte, whole bool) {
	line, err := t.ReadSlice('\n')
	whole = !errors.Is(err, bufio.ErrBufferFull)
	if !whole {
		line = bytes.Clone(line)
	}
	for errors.Is(err, bufio.ErrBufferFull) {
		_, err = t.ReadSlice('\n')
	}
	t.line++
	return bytes.TrimSuffix(line, []byte("\n")), whole
}

// wholeLine is rawLine for a line of which nothing may be dropped.
func (t *text) wholeLine() ([]byte, error) {
	line, whole := t.rawLine()
	if !whole {
		return nil, errors.New("the line passes the limit of 64 KiB")
	}
	return line, nil
}

// decode turns a line of UTF-8 or Latin-1 into clean text.
func decode(line []byte) string {
	if !utf8.Valid(line) {
		line, _ = charmap.Windows1252.NewDecoder().Bytes(line) // every byte has a meaning
	}
	return strings.TrimSpace(printable(string(line)))
}

// printable replaces whatever could steer a terminal or break a line.
func printable(s string) string {
	return strings.Map(func(r rune) rune {
		if r == '\u00a0' || r != '\t' && unicode.In(r, unicode.Cc, unicode.Zl, unicode.Zp, unicode.Bidi_Control) {
			return ' '
		}
		return r
	}, s)
}

// fail returns an error for the line that is being read.
func (t *text) fail(format string, args ...any) error {
	return &FormatError{t.line, fmt.Errorf(format, args...)}
}

// failOnLastLine returns an error for the line that was just read.
func (t *text) failOnLastLine(format string, args ...any) error {
	return &FormatError{t.line - 1, fmt.Errorf(format, args...)}
}

// stray returns an error that names the next character as unexpected.
func (t *text) stray(where string) error {
	ahead, _ := t.Peek(utf8.UTFMax)
	character, _ := utf8.DecodeRune(ahead)
	return t.fail("unexpected character %q in %s", character, where)
}
