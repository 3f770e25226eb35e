package pattern

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"math/big"
	"regexp"
	"strings"
	"sync"

	"github.com/sdllife/sdllife/pkg/grid"
	"github.com/sdllife/sdllife/pkg/internal/family"
	"github.com/sdllife/sdllife/pkg/rules"
)

// ReadOptions overrides what a file says. The zero value overrides nothing.
type ReadOptions struct {
	// Grid configures the universe.
	Grid grid.Options
	// Rule replaces the file's rule, even one that is not supported. If it has no
	// board, the file's board stays.
	Rule *rules.Rule
	// Topology replaces the board's.
	Topology *rules.Topology
	// Width and Height, if not 0, replace the board's size. On the unbounded plane
	// they only make a pattern that has no position be centred.
	Width, Height int64
}

// Read reads a pattern in any format, and places it on its board.
func Read(r io.Reader, options ReadOptions) (*Pattern, error) { return read(r, "", options) }

// read is Read for a file whose rule is known from elsewhere, unless that is "".
func read(r io.Reader, rule string, options ReadOptions) (*Pattern, error) {
	t, err := newText(r)
	if err != nil {
		return nil, err
	}
	d := &decoder{text: t, options: options, ruleText: rule}
	err = d.readAnyFormat()
	if cut := t.failure(); cut != nil { // a stream that stopped early also explains any error in parsing
		return nil, cut
	}
	if err == nil {
		err = d.place()
	}
	if err != nil {
		return nil, err
	}
	return &d.Pattern, nil
}

// A decoder gathers what a file says. Its cells go to an unbounded universe,
// because their place on a board is not known until all are read.
type decoder struct {
	*text
	Pattern
	options ReadOptions

	ruleText     string
	ruleLine     int
	rule         rules.Rule // the file's own, or else the one that replaces it
	generation   big.Int
	x, y         big.Int // from #CXRLE or #P
	positioned   bool
	header       *grid.Rect // what an RLE header claims
	commentBytes int
}

func (d *decoder) warn(format string, args ...any) {
	d.Warnings = append(d.Warnings, fmt.Sprintf(format, args...))
}

// lazyRegexp compiles an expression when it is first needed, to keep start-up quick.
func lazyRegexp(expression string) func() *regexp.Regexp {
	return sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(expression) })
}

var (
	coordinates = lazyRegexp(`^[-+]?\d+\s+[-+]?\d+$`)
	cellsInLine = lazyRegexp(`[$*]|\s[.O]*O[.O]*(\s|$)|\s-?\d+\s+-?\d+(\s|$)`)
	bareRLE     = lazyRegexp(`^(\s|\d|[bo.$A-X]|[p-y][A-X])*(!|[p-y]?$)`)
)

// readAnyFormat reads the comments at the top, and then picks a format by what follows.
func (d *decoder) readAnyFormat() error {
	var comments byte // the character that starts them
	for {
		next, ok := d.content()
		if !ok {
			return d.readNoCells(comments)
		}
		start, _ := d.Peek(len("#Life 1.06"))
		switch marker := strings.ToLower(string(start)); {
		case strings.HasPrefix(marker, "[m2]"):
			return d.readMarked(d.readMacrocell)
		case strings.HasPrefix(marker, "#mcell"):
			return UnsupportedError("MCell files")
		case strings.HasPrefix(marker, "pk\x03\x04"):
			return UnsupportedError("zip archives")
		case strings.HasPrefix(marker, "#life") && (len(marker) == 5 || marker[5] <= ' ' || marker[5] >= 0x80):
			return d.readMarked(d.readLife)
		case next == '#':
			if err := d.readTag(); err != nil {
				return err
			}
		case next == '!':
			d.readPlaintextComment()
		default:
			return d.readCells(comments)
		}
		comments = max(comments, next)
	}
}

// readMarked skips the line that names a format. If that is the whole file, and
// goes on as cells do, the file's line breaks have been lost.
func (d *decoder) readMarked(read func() error) error {
	line, _ := d.rawLine()
	marker := string(line)
	number := d.line - 1
	if _, more := d.content(); !more && cellsInLine().MatchString(marker) {
		return &FormatError{number, errors.New("the cells must be on lines of their own; were the line breaks lost?")}
	}
	return read()
}

func (d *decoder) readNoCells(comments byte) error {
	switch comments {
	case '!':
		d.warn("the file has comments, but no cells")
		return d.start()
	case '#':
		return d.failOnLastLine("the file has comments, but no pattern")
	}
	return errors.New("the file is empty")
}

// readCells tells the formats that have no marker apart, by a window of their text.
func (d *decoder) readCells(comments byte) error {
	window := d.window()
	firstLine, _, _ := bytes.Cut(window, []byte("\n"))
	first := decode(firstLine[:min(len(firstLine), 1<<10)])
	titles, hasHeader := findHeader(window)
	switch {
	case hasHeader && (titles == 0 || !strings.Contains(first, "$") || !isBareRLE(firstLine)):
		return d.readRLEWithHeader(titles)
	case apgcodeStart().MatchString(first):
		return d.readApgcode()
	case coordinates().MatchString(first):
		return d.readLife()
	case isPicture(firstLine) && (comments == '!' || !bytes.ContainsAny(window, "$") || strings.ContainsAny(first, "O*")):
		if d.x.Sign() != 0 || d.y.Sign() != 0 || comments == '#' && bytes.Contains(window, []byte("#P")) {
			return d.readLife()
		}
		return d.readPlaintext()
	case isBareRLE(firstLine) && bytes.ContainsAny(window, "$!0123456789"):
		return d.readRLE()
	case comments == '!':
		return d.readPlaintext()
	case first != "" && first[0] == '<':
		return d.fail("this is a web page, not a pattern; save the pattern's own file or text")
	}
	return d.fail("%.30q does not start a pattern in RLE, plaintext, Life 1.05, Life 1.06 or macrocell format", first)
}

func isBareRLE(line []byte) bool { return bareRLE().MatchString(decode(line[:min(len(line), 1<<10)])) }

// start makes the universe, once the rule is known.
func (d *decoder) start() (err error) {
	d.rule = rules.Life()
	if d.ruleText != "" {
		d.rule, err = rules.Parse(d.ruleText)
	}
	reading := d.rule
	override := d.options.Rule
	switch {
	case err != nil && override == nil:
		return &FormatError{d.ruleLine, err}
	case err != nil: // the board may still make sense
		d.rule = override.On(rules.Board{})
		reading = *override
		if _, suffix, ok := strings.Cut(d.ruleText, ":"); ok {
			if life, err := rules.Parse("Life:" + suffix); err == nil {
				d.rule = d.rule.On(life.Board())
			}
		}
	case override != nil && family.KeepsStates(family.Of(d.rule), family.Of(*override)):
		reading = *override // no state needs converting
	}
	d.Universe, err = grid.New(reading.On(rules.Board{}), d.options.Grid)
	if err == nil {
		d.Universe.SetGeneration(&d.generation)
	}
	return err
}
