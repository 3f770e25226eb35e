package pattern

import (
	"bufio"
	"cmp"
	"errors"
	"fmt"
	"io"
	"math/big"
	"slices"
	"strings"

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
	// Topology replaces the board's topology.
	Topology *rules.Topology
	// Width and Height, if not 0, replace the board's size. On the unbounded plane
	// they only make a pattern that has no position be centred.
	Width, Height int64
	// Rules finds a rule that the file names. Without it, a rule must be built in, or come with the pattern.
	Rules *rules.Finder
	// Member chooses one of the files in a zip archive, by its path there.
	Member string
}

// finder returns a copy of the options' Finder, which the caller may change.
func (o ReadOptions) finder() rules.Finder {
	if o.Rules == nil {
		return rules.Finder{}
	}
	return *o.Rules
}

// Read reads a pattern in any format, and places it on its board.
func Read(r io.Reader, options ReadOptions) (*Pattern, error) {
	file := bufio.NewReader(r)
	if isZip(file) {
		return readZip(file, options)
	}
	if options.Member != "" {
		return nil, errors.New("the file is not a zip archive, so it has no files inside")
	}
	return read(input{Reader: file}, options)
}

// An input is a file to be read, with what the library or an archive knows about it.
type input struct {
	*bufio.Reader
	rule       string // the rule to use if the file names none
	packedSize int64  // the size of the file in its archive, or 0
}

func read(in input, options ReadOptions) (*Pattern, error) {
	d := &decoder{options: options, ruleText: in.rule, memory: reservation{budget: options.Grid.Budget}}
	var err error
	if readPicture, isPicture := pictureReaderFor(in.Reader); isPicture {
		err = readPicture(d, in.Reader)
	} else {
		err = d.readText(in)
	}
	d.memory.release()
	if err != nil {
		return nil, err
	}
	box := d.boxAboutCells()
	if err := d.place(); err != nil {
		return nil, err
	}
	d.placeBox(box)
	d.warnOfScripts()
	return &d.Pattern, nil
}

func (d *decoder) readText(in input) (err error) {
	d.text, err = newText(in)
	if err != nil {
		return err
	}
	d.readAnyFormat()
	return cmp.Or(d.streamError(), d.err) // a stream that stopped early also explains any error in parsing
}

// A decoder gathers what a file says. Its cells go to an unbounded universe,
// because their place on a board is not known until all are read.
type decoder struct {
	*text // nil for a picture
	Pattern
	options ReadOptions
	memory  reservation // for what is held only while the file is read

	ruleText     string
	ruleLine     int
	ruleFiles    string     // the text of the rule files that are inside the pattern's file
	rule         rules.Rule // the file's own rule or, if that cannot be run, the one that replaces it
	generation   big.Int
	x, y         big.Int // from #CXRLE or #P
	positioned   bool
	header       *grid.Rect // the size that an RLE header or a picture gives
	commentBytes int

	hashTries        int
	doubtfulComments doubtfulComments
	warned           []string // the formats that warnOnce has been given
}

func (d *decoder) warn(format string, args ...any) {
	d.Warnings = append(d.Warnings, fmt.Sprintf(format, args...))
}

// warnOnce adds a warning, unless one with the same format has been added. Many lines may raise the same doubt.
func (d *decoder) warnOnce(format string, args ...any) {
	if !slices.Contains(d.warned, format) {
		d.warned = append(d.warned, format)
		d.warn(format, args...)
	}
}

// start makes the universe for a text, once the rule is known. It reports false if the text has an error.
func (d *decoder) start() bool {
	d.stop(d.makeUniverse())
	return d.err == nil
}

func (d *decoder) makeUniverse() (err error) {
	d.rule = rules.Life()
	if d.ruleText != "" {
		d.rule, err = d.findRule()
	}
	reading := d.rule
	override := d.options.Rule
	switch {
	case err != nil && override == nil:
		return d.ruleError(err)
	case err != nil: // the file's rule is replaced, but its board may still make sense
		d.rule = override.On(noBoard)
		reading = *override
		if _, suffix, ok := strings.Cut(d.ruleText, ":"); ok {
			if life, err := rules.Parse("Life:" + suffix); err == nil {
				d.rule = d.rule.On(life.Board())
			}
		}
	case override != nil && family.KeepsStates(family.Of(d.rule), family.Of(*override)):
		reading = *override // no state needs converting
	}
	if override == nil && strings.HasPrefix(foldName(d.ruleText), "hexlife") {
		d.warn("HexLife is read as B2/S34H, but LifeViewer means another rule by that name")
	}
	d.Universe, err = grid.New(reading.On(noBoard), d.options.Grid)
	if err != nil {
		return err
	}
	return d.Universe.SetGeneration(&d.generation)
}
