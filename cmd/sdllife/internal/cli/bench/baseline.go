package bench

import (
	"cmp"
	"context"
	"errors"
	"image"
	"math/big"
	"regexp"
	"strings"
	"time"

	"github.com/sdllife/sdllife/cmd/sdllife/internal/cli/settings"
	"github.com/sdllife/sdllife/cmd/sdllife/internal/gui/screen"
	"github.com/sdllife/sdllife/cmd/sdllife/internal/workspace/source"
	"github.com/sdllife/sdllife/pkg/grid"
	"github.com/sdllife/sdllife/pkg/render"
	"github.com/sdllife/sdllife/pkg/rules"
)

// A Baseline is the frame rate of a scene by the original's method, or else why there is none.
type Baseline struct {
	BaselineFPS     *float64 `json:"baseline_fps,omitempty"`
	BaselineOmitted omission `json:"baseline_omitted,omitempty"`
}

// An omission is a reason to leave a baseline out. It is short enough for a table.
type omission string

func (o omission) Error() string { return string(o) }

const (
	errRule   omission = "not Life-like"
	errEdges  omission = "twisted edges"
	errSlow   omission = "over 1 s/frame"
	errMemory omission = "out of memory"
	errFar    omission = "too far out"
)

const (
	baselineTime = time.Second
	mostInASet   = 2_000_000 // no machine steps and draws more cells than this in that time
	bytesPerCell = 250       // in the sets and the counts
)

// MeasureBaseline shows a scene by the original's method for about a second. It leaves the scene as it is.
func MeasureBaseline(ctx context.Context, work Work, sc *source.Scene, w screen.Window) (Baseline, error) {
	w.SetTitle("sdllife bench: " + work.Name() + ", by the original's method")
	fps, err := baselineRate(ctx, work.Settings, sc, unattended{w})
	if reason, isOmitted := errors.AsType[omission](err); isOmitted {
		return Baseline{BaselineOmitted: reason}, nil
	}
	return Baseline{BaselineFPS: &fps}, err
}

func baselineRate(ctx context.Context, s *settings.Settings, sc *source.Scene, w screen.Window) (float64, error) {
	o, err := newOriginal(s, sc, w.Size())
	if err != nil {
		return 0, err
	}
	if sc.Universe.Population().Cmp(big.NewInt(mostInASet)) > 0 {
		return 0, errSlow
	}
	population := int(sc.Universe.Population().Int64())
	if s.Grid.Budget.Reserve(int64(population)*bytesPerCell) != nil {
		return 0, errMemory
	}
	defer s.Grid.Budget.Release(int64(population) * bytesPerCell)
	live, err := sc.Universe.Cells()
	if errors.Is(err, grid.ErrMemory) {
		return 0, errMemory
	}
	if err != nil {
		return 0, errFar
	}

	// The first frame only warms the window up. Ever larger samples then show early if the whole would be too slow.
	start := cells{}
	if _, _, err := o.timeFrame(ctx, w, start); err != nil {
		return 0, err
	}
	for c := range live {
		start[cell{c.X, c.Y}] = true
		if n := len(start); n == 1<<15 || n == 1<<18 {
			_, took, err := o.timeFrame(ctx, w, start)
			if err != nil || took*time.Duration(population)/time.Duration(n) > baselineTime {
				return 0, cmp.Or[error](err, errSlow)
			}
		}
	}
	length := cmp.Or(s.Frames, usualFrames)
	if s.Duration > 0 {
		length = mostFrames
	}
	return o.rate(ctx, w, start, length)
}

// rate shows frames until the time is up. It starts again after so many, to keep to the scene's own generations.
func (o *original) rate(ctx context.Context, w screen.Window, start cells, length int) (fps float64, err error) {
	var live cells
	var took, elapsed time.Duration
	frames := 0
	for ; elapsed < baselineTime; frames++ {
		if frames%length == 0 {
			live = start
		}
		live, took, err = o.timeFrame(ctx, w, live)
		if err != nil {
			return 0, err
		}
		elapsed += took
	}
	if frames == 1 {
		return 0, errSlow
	}
	return float64(frames) / elapsed.Seconds(), nil
}

// timeFrame is one turn of the original's loop: events, step, draw.
func (o *original) timeFrame(ctx context.Context, w screen.Window, live cells) (cells, time.Duration, error) {
	start := time.Now()
	if isClosed := w.Poll() != nil; isClosed || ctx.Err() != nil {
		return nil, 0, context.Canceled
	}
	live = o.next(live)
	err := o.draw(w, live)
	return live, time.Since(start), err
}

// newOriginal gives the original a scene's rule, board, view and colours.
func newOriginal(s *settings.Settings, sc *source.Scene, size image.Point) (*original, error) {
	rule := sc.Universe.Rule()
	o := &original{board: rule.Board(), gap: s.Gap}
	counts := regexp.MustCompile(`^B([1-8]*)/S([0-8]*)$`).FindStringSubmatch(rule.On(rules.Board{}).String())
	if counts == nil {
		return nil, errRule
	}
	if o.board.Topology > rules.Torus || o.board.ShiftX != 0 || o.board.ShiftY != 0 {
		return nil, errEdges
	}
	for n, digit := range "012345678" {
		o.born[n] = strings.ContainsRune(counts[1], digit)
		o.survives[n] = strings.ContainsRune(counts[2], digit)
	}

	bounds, _ := sc.Universe.Bounds()
	framing := s.Framing(sc)
	framing.BoardOnly = true
	framing.Fill = false // as in the window that is measured
	camera := framing.Camera(render.NewCamera(size), image.Rectangle{Max: size}, bounds)
	area := sc.Board.Rect(bounds)
	x, y, width, height, _ := area.Int64s() // cells that are too far out for this are refused later
	pixels := camera.Pixels(area)
	o.corner = cell{x, y}
	o.origin = pixels.Min
	o.cellWidth = float64(pixels.Dx()) / float64(max(width, 1))
	o.cellHeight = float64(pixels.Dy()) / float64(max(height, 1))
	theme := s.ChosenTheme().Complete()
	o.background, o.color = theme.Background, theme.Cell
	return o, nil
}
