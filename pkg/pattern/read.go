package pattern

import (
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
	d.warnOfScripts()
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

	hashTries        int
	doubtfulComments doubtfulComments
}

func (d *decoder) warn(format string, args ...any) {
	d.Warnings = append(d.Warnings, fmt.Sprintf(format, args...))
}

// lazyRegexp compiles an expression when it is first needed, to keep start-up quick.
func lazyRegexp(expression string) func() *regexp.Regexp {
	return sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(expression) })
}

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
	if override == nil && strings.HasPrefix(foldName(d.ruleText), "hexlife") {
		d.warn("HexLife is read as B2/S34H, but LifeViewer means another rule by that name")
	}
	d.Universe, err = grid.New(reading.On(rules.Board{}), d.options.Grid)
	if err == nil {
		d.Universe.SetGeneration(&d.generation)
	}
	return err
}
