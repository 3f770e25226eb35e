package words_test

import (
	"math/big"
	"strings"
	"testing"

	"github.com/sdllife/sdllife/cmd/sdllife/internal/words"
)

func TestWording(t *testing.T) {
	for _, c := range []struct{ got, want string }{
		{words.Count(big.NewInt(999)), "999"},
		{words.Count(big.NewInt(-123)), "-123"},
		{words.Count(big.NewInt(-123456)), "-123,456"},
		{words.Brief(big.NewInt(9_999_999_999)), "9,999,999,999"},
		{words.Brief(big.NewInt(-12_340_000_000)), "-1.234e10"},
		{words.Point(big.NewInt(-1000), big.NewInt(2000)), "(-1000, 2000)"},
		{words.Rate(999.4), "999"},
		{words.Rate(999.6), "1k"},
		{words.Rate(2.5e9), "2.5G"},
		{words.Rate(3e13), "3e13"},
		{words.Safe("é\x1b[2J\u202eb\n"), "é?[2J?b\n"},
		{words.Line("a\nb"), "a?b"},
		{words.Suggest("rnu", []string{"rules", "run"}), "; did you mean run?"},
		{words.Suggest("Boat", []string{"long-boat", "boats", "boats", "boot"}), "; did you mean boats or long-boat?"},
		{words.Suggest("oat", []string{"long-boat"}), ""},
		{words.DidYouMean(strings.Fields("a b c d e f g h")), "; did you mean a, b, c, d, e, f or one of 2 others?"},
		{words.Suggest("zebra", []string{"rules", "run"}), ""},
	} {
		if c.got != c.want {
			t.Errorf("got %q, want %q", c.got, c.want)
		}
	}
}
