package cli

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"math/big"
	"os"
	"strings"
	"time"
	"unicode/utf8"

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
	return &run{c.ctx, w, front(w).Generation(), total, c.newProgress(true)}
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
	rate := words.Rate(count / time.Since(r.progress.start).Seconds())
	r.progress.show(fmt.Sprintf("generation %s, %s/s", words.Brief(generation), rate), share)
}

const progressRefresh = 400 * time.Millisecond

// A progress is a line on a terminal that is written over again and again. A nil one shows nothing.
type progress struct {
	terminal       io.Writer
	hasEnd         bool
	start, shownAt time.Time
	width          int // of the line that is showing
	columns        int // of the terminal
}

// newProgress returns nil unless standard error is a terminal. Work that has no known end gets no bar.
func (c *call) newProgress(hasEnd bool) *progress {
	if !isTerminal(c.Stderr) {
		return nil
	}
	columns, _, _ := term.GetSize(int(c.Stderr.(*os.File).Fd()))
	now := time.Now()
	return &progress{terminal: c.Stderr, hasEnd: hasEnd, start: now, shownAt: now, columns: cmp.Or(columns, 80)}
}

func isTerminal(w io.Writer) bool {
	file, isFile := w.(*os.File)
	return isFile && term.IsTerminal(int(file.Fd()))
}

// isDue reports whether it is time to show the progress again.
func (p *progress) isDue() bool { return p != nil && time.Since(p.shownAt) >= progressRefresh }

// show replaces the line. Share is how much of the work is done, from 0 to 1.
func (p *progress) show(line string, share float64) {
	const widestBar, mostSeconds = 20, 1e9
	if p.hasEnd {
		timeLeft := ""
		if left := time.Since(p.start).Seconds() * max(1/share-1, 0); left < mostSeconds {
			timeLeft = fmt.Sprintf(" %v left", time.Duration(left)*time.Second)
		}
		percent := min(max(int(100*share), 0), 100)
		bar := min(max(p.columns-utf8.RuneCountInString(line+" 100% ||"+timeLeft)-1, 0), widestBar)
		line += fmt.Sprintf(" %3d%% |%-*s|%s", percent, bar, strings.Repeat("█", percent*bar/100), timeLeft)
	}
	line = fmt.Sprintf("%.*s", p.columns-1, line) // a line that wraps cannot be written over
	fmt.Fprintf(p.terminal, "\r%-*s", p.width, line)
	p.width = utf8.RuneCountInString(line)
	p.shownAt = time.Now()
}

func (p *progress) clear() {
	if p != nil && p.width > 0 {
		fmt.Fprintf(p.terminal, "\r%*s\r", p.width, "")
		p.width = 0
	}
}
