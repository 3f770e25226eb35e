// Package scene makes the pattern that the flags describe, and frames it.
package scene

import (
	"cmp"
	"errors"
	"fmt"
	"image"
	"io"
	"math/big"
	"math/rand/v2"
	"strings"

	"github.com/sdllife/sdllife/cmd/sdllife/internal/settings"
	"github.com/sdllife/sdllife/pkg/grid"
	"github.com/sdllife/sdllife/pkg/pattern"
	"github.com/sdllife/sdllife/pkg/render"
	"github.com/sdllife/sdllife/pkg/rules"
)

// The original program's scene.
const (
	defaultSource = "gosper-glider-gun@1,4"
	defaultSide   = 50
	randomSide    = 256
)

// A Scene is a pattern, and where it came from.
type Scene struct {
	*pattern.Pattern
	Title string
	Path  string  // the file, if it is wholly from one
	Seed  *uint64 // if any of it is random
	// Width and Height are those of the board, even one that only frames the view. 0 is none.
	Width, Height int64
}

type loader struct {
	*settings.Settings
	stdin   io.Reader
	options pattern.ReadOptions
	scene   Scene
}

// Load reads and combines the patterns that the settings name.
func Load(s *settings.Settings, stdin io.Reader) (*Scene, error) {
	l := &loader{Settings: s, stdin: stdin, options: pattern.ReadOptions{Grid: s.Grid, Rule: s.Rule, Topology: s.Topology}}
	l.options.Width, l.options.Height = s.Board()
	specs, side := s.Patterns, int64(0)
	if len(specs) == 0 {
		specs, side = []string{defaultSource}, defaultSide
	}
	sources := make([]source, len(specs))
	for i, spec := range specs {
		var err error
		sources[i], err = parseSource(spec)
		if err != nil {
			return nil, err
		} else if sources[i].isRandom() {
			side = randomSide
		}
	}
	if l.options.Width == 0 && !l.ruleHasBoard() && (len(sources) == 1 || s.Topology != nil) {
		l.options.Width, l.options.Height = side, side
	}
	for _, src := range sources {
		if err := l.add(src); errors.Is(err, pattern.ErrBoard) {
			return nil, l.badBoard(err)
		} else if err != nil {
			return nil, err
		}
	}
	if len(sources) > 1 {
		l.scene.Name, l.scene.Path = "", ""
	}
	return &l.scene, nil
}

func (l *loader) ruleHasBoard() bool {
	return l.Rule != nil && l.Rule.Board().Topology != rules.Infinite
}

func (l *loader) badBoard(err error) error {
	if l.options.Width == 0 {
		return settings.Usagef("--topology needs a board: give --width, and --height unless it is square")
	}
	return settings.Usagef("--width and --height do not suit the topology: %w", err)
}

func (l *loader) add(src source) error {
	options := l.options
	if src.placed() { // it must not be fitted to the board before it is placed
		options.Width, options.Height = 0, 0
		if l.options.Topology != nil || l.ruleHasBoard() {
			options.Topology = new(rules.Infinite)
		}
	}
	p, err := src.open(l.stdin, options)
	if err == nil && l.scene.Pattern == nil {
		err = l.begin(src, p)
	}
	if err == nil && src.isRandom() {
		err = l.randomize(p)
	}
	if err == nil && src.placed() {
		err = l.place(src, p)
	}
	if err == nil && p != l.scene.Pattern {
		err = l.merge(src, p)
	}
	if err != nil && !errors.Is(err, errUnknown) {
		return fmt.Errorf("%s: %w", src.label(), err)
	}
	return err
}

// begin takes the rule, the board and the text from the first pattern.
func (l *loader) begin(src source, p *pattern.Pattern) (err error) {
	l.scene = Scene{Pattern: p, Title: src.title()}
	for i, warning := range p.Warnings {
		p.Warnings[i] = src.label() + ": " + warning
	}
	if src.isFile && !src.placed() {
		l.scene.Path = src.name
	}
	if src.placed() { // an empty pattern shows what board the options make of this one's
		header := fmt.Sprintf("x = 0, y = 0, rule = %v\n!", p.Universe.Rule())
		blank, err := pattern.Read(strings.NewReader(header), l.options)
		if err != nil {
			return err
		}
		blank.Universe.SetGeneration(p.Universe.Generation())
		l.scene.Pattern = &pattern.Pattern{Name: p.Name, Author: p.Author, Comments: p.Comments, Warnings: p.Warnings, Universe: blank.Universe}
		p.Warnings = nil
	}
	board := l.scene.Universe.Rule().Board()
	l.scene.Width, l.scene.Height = board.Width, board.Height
	if board.Topology == rules.Infinite {
		l.scene.Width, l.scene.Height = l.options.Width, l.options.Height
	}
	return nil
}

func (l *loader) randomize(p *pattern.Pattern) error {
	if l.scene.Seed == nil {
		l.scene.Seed = l.Seed
		if l.Seed == nil {
			l.scene.Seed = new(uint64(rand.Uint32()))
		}
	}
	width, height := cmp.Or(l.scene.Width, randomSide), cmp.Or(l.scene.Height, randomSide)
	p.Comments = append(p.Comments, fmt.Sprintf("A random %d×%d fill, with density %g and seed %d.", width, height, l.Density, *l.scene.Seed))
	return p.Universe.Randomize(grid.Centred(width, height), l.Density, *l.scene.Seed)
}

// place turns a pattern, and moves its top-left to its place on the board.
func (l *loader) place(src source, p *pattern.Pattern) error {
	u := p.Universe
	if err := errors.Join(u.SetRule(u.Rule().On(rules.Board{})), u.Turn(src.turn)); err != nil {
		return err
	}
	cells, _ := u.Bounds()
	corner := grid.Centred(l.scene.Width, l.scene.Height)
	dx, dy := new(big.Int).Add(corner.X, src.x), new(big.Int).Add(corner.Y, src.y)
	return u.Translate(dx.Sub(dx, cells.X), dy.Sub(dy, cells.Y))
}

func (l *loader) merge(src source, p *pattern.Pattern) error {
	own, rule := p.Universe.Rule().On(rules.Board{}), l.scene.Universe.Rule().On(rules.Board{})
	if own != rule && src.hasRule() {
		return fmt.Errorf("its rule is %v, but the first pattern's is %v: choose one with --rule", own, rule)
	}
	for _, warning := range p.Warnings {
		l.scene.Warnings = append(l.scene.Warnings, src.label()+": "+warning)
	}
	return l.scene.Universe.Paste(p.Universe)
}

// Frame returns the board, if there is one. An unbounded side takes the extent of some cells.
func (s *Scene) Frame(cells grid.Rect) (frame grid.Rect, ok bool) {
	frame = grid.Centred(s.Width, s.Height)
	if s.Width == 0 {
		frame.X, frame.Width = cells.X, cells.Width
	}
	if s.Height == 0 {
		frame.Y, frame.Height = cells.Y, cells.Height
	}
	return frame, s.Width != 0 || s.Height != 0
}

// Camera returns a camera that shows the board in an area, or the cells if there is no board.
func (s *Scene) Camera(camera render.Camera, area image.Rectangle, cells grid.Rect, stretch bool) render.Camera {
	frame, ok := s.Frame(cells)
	switch {
	case !ok:
		return Fit(camera, area, cells)
	case stretch:
		return camera.Stretched(frame)
	}
	return camera.Fitted(frame, area, max(area.Dx(), area.Dy()))
}

// WideCamera is Camera, widened to hold any cells that are off the board. A stretched one is left as it is.
func (s *Scene) WideCamera(camera render.Camera, area image.Rectangle, cells grid.Rect, stretch bool) render.Camera {
	if frame, _ := s.Frame(cells); !frame.Contains(cells) && !stretch {
		return Fit(camera, area, frame.Union(cells))
	}
	return s.Camera(camera, area, cells, stretch)
}

// Fit returns a camera that shows some cells in an area, with a margin, and not absurdly large.
func Fit(camera render.Camera, area image.Rectangle, cells grid.Rect) render.Camera {
	side := min(area.Dx(), area.Dy())
	return camera.Fitted(cells, area.Inset(side/25), max(side/22, 1))
}
