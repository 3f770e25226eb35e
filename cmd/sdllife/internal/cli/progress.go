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
	"github.com/sdllife/sdllife/cmd/sdllife/internal/workspace"
	"github.com/sdllife/sdllife/cmd/sdllife/internal/workspace/document"
)

// front returns the document that a command works on.
func front(w *workspace.Workspace) *document.Document { return w.Document(workspace.Front) }

// A run moves a workspace's document on by some generations. On a terminal, a long one shows its progress.
type run struct {
	ctx          context.Context
	workspace    *workspace.Workspace
	first, total *big.Int
	start        time.Time
	progress     *progress
}

// advance moves a workspace's document on by some generations, which may be nil.
func (c *call) advance(w *workspace.Workspace, generations *big.Int) error {
	if generations == nil {
		return nil
	}
	r := c.newRun(w, generations)
	defer r.progress.clear()
	return r.advance(generations)
}

func (c *call) newRun(w *workspace.Workspace, total *big.Int) *run {
	return &run{c.ctx, w, front(w).Generation(), total, time.Now(), c.newProgress(true)}
}

// advance does some of the generations.
func (r *run) advance(generations *big.Int) error {
	goal := document.Goal{Generation: new(big.Int).Add(front(r.workspace).Generation(), generations)}
	if r.progress == nil {
		_, err := workspace.Run.Do(r.ctx, r.workspace, workspace.Front, goal)
		return err
	}
	for {
		slice, cancel := context.WithTimeout(r.ctx, progressRefresh)
		_, err := workspace.Run.Do(slice, r.workspace, workspace.Front, goal)
		cancel()
		if r.progress.isDue() && r.total.Sign() > 0 {
			r.showProgress()
		}
		if !errors.Is(err, context.DeadlineExceeded) {
			return err
		}
	}
}

func (r *run) showProgress() {
	generation := front(r.workspace).Generation()
	done := new(big.Int).Sub(generation, r.first)
	count, _ := done.Float64()
	share, _ := new(big.Rat).SetFrac(done, r.total).Float64()
	rate := words.Rate(count / time.Since(r.start).Seconds())
	r.progress.show(fmt.Sprintf("generation %s, %s/s", words.Brief(generation), rate), share)
}

const progressRefresh = 400 * time.Millisecond

// A progress is a bar on a terminal. A nil one shows nothing.
// A failure to draw it is no reason to stop, so its errors are ignored.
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
			progressbar.OptionSetPredictTime(true), progressbar.OptionSetRenderBlankState(true),
			progressbar.OptionSetSpinnerChangeInterval(0))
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
