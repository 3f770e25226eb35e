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
	if file, ok := c.Stderr.(*os.File); !ok || !term.IsTerminal(int(file.Fd())) {
		return document.Work(c.ctx)
	}

	const refresh = 400 * time.Millisecond
	p := progress{terminal: c.Stderr, start: time.Now(), first: document.Generation(), total: generations}
	defer p.clear()
	for {
		slice, cancel := context.WithTimeout(c.ctx, refresh)
		err := document.Work(slice)
		cancel()
		if !errors.Is(err, context.DeadlineExceeded) {
			return err
		}
		p.show(document.Generation())
	}
}

// A progress is a bar on a terminal. A failure to draw it is no reason to stop a run, so its errors are ignored.
type progress struct {
	terminal     io.Writer
	start        time.Time
	first, total *big.Int
	bar          *progressbar.ProgressBar // nil until it is first shown
}

func (p *progress) show(generation *big.Int) {
	const parts = 10_000
	if p.bar == nil {
		p.bar = progressbar.NewOptions(parts, progressbar.OptionSetWriter(p.terminal), progressbar.OptionSetWidth(20),
			progressbar.OptionSetPredictTime(true), progressbar.OptionSetRenderBlankState(true))
	}
	done := new(big.Int).Sub(generation, p.first)
	count, _ := done.Float64()
	share, _ := new(big.Rat).SetFrac(done, p.total).Float64()
	p.bar.Describe(fmt.Sprintf("generation %s, %s/s", words.Brief(generation), words.Rate(count/time.Since(p.start).Seconds())))
	_ = p.bar.Set(min(int(share*parts), parts-1))
}

func (p *progress) clear() {
	if p.bar != nil {
		_ = p.bar.Clear()
	}
}
