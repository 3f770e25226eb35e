package cli

import (
	"math"
	"strings"
	"testing"
	"time"
)

func TestProgressWritesOverItsLastLine(t *testing.T) {
	var terminal strings.Builder
	p := progress{terminal: &terminal, hasEnd: true, columns: 80}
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

func TestProgressFitsTheTerminal(t *testing.T) {
	for columns, want := range map[int]string{30: "\rabc  50% |███   | 1h0m0s left", 8: "\rabc  50"} {
		var terminal strings.Builder
		p := progress{terminal: &terminal, hasEnd: true, columns: columns, start: time.Now().Add(-time.Hour)}
		p.show("abc", 0.5)
		if terminal.String() != want {
			t.Errorf("%d columns show %q", columns, terminal.String())
		}
	}
}
