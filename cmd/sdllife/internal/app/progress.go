package app

import (
	"context"
	"errors"
	"fmt"
	"io"
	"math/big"
	"os"
	"time"

	"github.com/schollz/progressbar/v3"
	"golang.org/x/term"

	"github.com/sdllife/sdllife/cmd/sdllife/internal/session"
	"github.com/sdllife/sdllife/cmd/sdllife/internal/words"
)

// advance moves a document on by some generations, which may be nil. On a terminal, a long run shows its progress.
func (c *call) advance(document *session.Document, generations *big.Int) error {
	if generations == nil {
		return nil
	}
	document.SeekBy(generations, false)
	p := c.newProgress(true)
	if p == nil {
		return document.Work(c.ctx)
	}
	defer p.clear()
	first, start := document.Generation(), time.Now()
	for {
		slice, cancel := context.WithTimeout(c.ctx, progressRefresh)
		err := document.Work(slice)
		cancel()
		if !errors.Is(err, context.DeadlineExceeded) {
			return err
		}
		done := new(big.Int).Sub(document.Generation(), first)
		count, _ := done.Float64()
		share, _ := new(big.Rat).SetFrac(done, generations).Float64()
		p.show(fmt.Sprintf("generation %s, %s/s", words.Brief(document.Generation()), words.Rate(count/time.Since(start).Seconds())), share)
	}
}

const progressRefresh = 400 * time.Millisecond

// A progress is a bar on a terminal. A nil one shows nothing. A failure to draw it is no reason to stop, so its errors are ignored.
type progress struct {
	terminal io.Writer
	hasEnd   bool
	shownAt  time.Time
	bar      *progressbar.ProgressBar // nil until it is first shown
}

// newProgress returns nil unless standard error is a terminal. For work that has no known end, it shows a spinner.
func (c *call) newProgress(hasEnd bool) *progress {
	if file, ok := c.Stderr.(*os.File); !ok || !term.IsTerminal(int(file.Fd())) {
		return nil
	}
	return &progress{terminal: c.Stderr, hasEnd: hasEnd, shownAt: time.Now()}
}

// isDue reports whether it is time to show the progress again.
func (p *progress) isDue() bool { return p != nil && time.Since(p.shownAt) >= progressRefresh }

// show takes the share of the work that is done.
func (p *progress) show(description string, share float64) {
	const parts, endless = 10_000, -1
	if p.bar == nil {
		most := endless
		if p.hasEnd {
			most = parts
		}
		p.bar = progressbar.NewOptions(most, progressbar.OptionSetWriter(p.terminal), progressbar.OptionSetWidth(20),
			progressbar.OptionSetPredictTime(true), progressbar.OptionSetRenderBlankState(true), progressbar.OptionSetSpinnerChangeInterval(0))
	}
	p.bar.Describe(description)
	_ = p.bar.Set(min(int(share*parts), parts-1))
	p.shownAt = time.Now()
}

func (p *progress) clear() {
	if p != nil && p.bar != nil {
		_ = p.bar.Clear()
	}
}
