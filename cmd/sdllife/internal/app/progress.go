package app

import (
	"context"
	"errors"
	"fmt"
	"math/big"
	"os"
	"time"

	"github.com/schollz/progressbar/v3"
	"golang.org/x/term"

	"github.com/sdllife/sdllife/cmd/sdllife/internal/words"
	"github.com/sdllife/sdllife/pkg/grid"
)

// advance moves a universe on by n, which may be nil. On a terminal, a long run shows its progress.
func (c *call) advance(u *grid.Universe, n *big.Int) error {
	if n == nil {
		return nil
	}
	if file, ok := c.Stderr.(*os.File); !ok || !term.IsTerminal(int(file.Fd())) {
		return u.Advance(c.ctx, n)
	}

	const parts, refresh = 10_000, 400 * time.Millisecond
	var bar *progressbar.ProgressBar
	start, first := time.Now(), u.Generation()
	for done := new(big.Int); ; {
		slice, cancel := context.WithTimeout(c.ctx, refresh)
		err := u.Advance(slice, new(big.Int).Sub(n, done))
		cancel()
		if !errors.Is(err, context.DeadlineExceeded) {
			if bar != nil {
				_ = bar.Clear() // progress is a courtesy, and so are its errors
			}
			return err
		}
		if bar == nil {
			bar = progressbar.NewOptions(parts, progressbar.OptionSetWriter(c.Stderr), progressbar.OptionSetWidth(20),
				progressbar.OptionSetPredictTime(true), progressbar.OptionSetRenderBlankState(true))
		}
		count, _ := done.Sub(u.Generation(), first).Float64()
		share, _ := new(big.Rat).SetFrac(done, n).Float64()
		bar.Describe(fmt.Sprintf("generation %s, %s/s", words.Brief(u.Generation()), words.Rate(count/time.Since(start).Seconds())))
		_ = bar.Set(min(int(share*parts), parts-1))
	}
}
