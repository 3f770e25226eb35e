package cli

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

	"github.com/sdllife/sdllife/cmd/sdllife/internal/words"
	"github.com/sdllife/sdllife/cmd/sdllife/internal/workspace/document"
)

// A runner moves a document on. On a terminal, a long run shows its progress.
type runner struct {
	ctx          context.Context
	document     *document.Document
	first, total *big.Int
	start        time.Time
	progress     *progress
}

// advance moves a document on by some generations, which may be nil.
func (c *call) advance(document *document.Document, generations *big.Int) error {
	if generations == nil {
		return nil
	}
	r := c.newRunner(document, generations)
	defer r.progress.clear()
	return r.advance(generations)
}

func (c *call) newRunner(document *document.Document, total *big.Int) *runner {
	return &runner{ctx: c.ctx, document: document, first: document.Generation(), total: total, start: time.Now(), progress: c.newProgress(true)}
}

// advance does some of the generations.
func (r *runner) advance(generations *big.Int) error {
	r.document.SeekBy(generations, false)
	if r.progress == nil {
		return r.document.Work(r.ctx)
	}
	for {
		slice, cancel := context.WithTimeout(r.ctx, progressRefresh)
		err := r.document.Work(slice)
		cancel()
		if r.progress.isDue() && r.total.Sign() > 0 {
			r.showProgress()
		}
		if !errors.Is(err, context.DeadlineExceeded) {
			return err
		}
	}
}

func (r *runner) showProgress() {
	done := new(big.Int).Sub(r.document.Generation(), r.first)
	count, _ := done.Float64()
	share, _ := new(big.Rat).SetFrac(done, r.total).Float64()
	r.progress.show(fmt.Sprintf("generation %s, %s/s", words.Brief(r.document.Generation()), words.Rate(count/time.Since(r.start).Seconds())), share)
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
	if !isTerminal(c.Stderr) {
		return nil
	}
	return &progress{terminal: c.Stderr, hasEnd: hasEnd, shownAt: time.Now()}
}

func isTerminal(w io.Writer) bool {
	file, isFile := w.(*os.File)
	return isFile && term.IsTerminal(int(file.Fd()))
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
