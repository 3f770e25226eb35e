package cli

import (
	"math"
	"strings"
	"testing"
	"time"
)

func TestProgressWritesOverItsLastLine(t *testing.T) {
	var terminal strings.Builder
	p := progress{terminal: &terminal, hasEnd: true}
	for _, c := range []struct {
		share float64
		want  string
	}{
		{0.5, "\rx  50% |██████████          | 1h0m0s left"},
		{math.NaN(), "\rx   0% |                    |            "},
		{7, "\rx 100% |████████████████████| 0s left"},
	} {
		terminal.Reset()
		p.start = time.Now().Add(-time.Hour)
		p.show("x", c.share)
		if terminal.String() != c.want {
			t.Errorf("%g shows %q", c.share, terminal.String())
		}
	}
}
