package edge_test

import (
	"strings"
	"testing"

	"github.com/sdllife/sdllife/pkg/grid/internal/edge"
	"github.com/sdllife/sdllife/pkg/rules"
)

// Each picture is a board of lettered cells, in a ring of the cells seen across its edges.
func TestEdgesJoinAsInGolly(t *testing.T) {
	for suffix, want := range map[string]string{
		"P4,3":    "...... .ABCD. .EFGH. .IJKL. ......",
		"T4,3":    "LIJKLI DABCDA HEFGHE LIJKLI DABCDA",
		"T4+1,3":  "KLIJKL DABCDA HEFGHE LIJKLI ABCDAB",
		"T4,3+1":  "HIJKLA LABCDE DEFGHI HIJKLA LABCDE",
		"K4*,3":   "ILKJIL DABCDA HEFGHE LIJKLI ADCBAD",
		"K4,3*":   "DIJKLA LABCDI HEFGHE DIJKLA LABCDI",
		"K4*+1,3": "LKJILK DABCDA HEFGHE LIJKLI DCBADC",
		"K3,4*+1": "LJKLJ IABCG FDEFD CGHIA LJKLJ IABCG",
		"C4,3":    "ALKJID LABCDI HEFGHE DIJKLA IDCBAL",
		"S3":      "AADGC AABCG BDEFH CGHII GCFII",
	} {
		rule, err := rules.Parse("Life:" + suffix)
		if err != nil {
			t.Fatal(err)
		}
		board := rule.Board()
		l := edge.LimitsOf(rule.Board())
		got := ""
		for y := l.Top - 1; y <= l.Bottom+1; y++ {
			for x := l.Left - 1; x <= l.Right+1; x++ {
				if x, y, ok := edge.Wrap(board, x, y); ok {
					got += string(rune('A' + (y-l.Top)*board.Width + x - l.Left))
				} else {
					got += "."
				}
			}
			got += " "
		}
		if strings.TrimSpace(got) != want {
			t.Errorf("%s is %s, want %s", suffix, got, want)
		}
	}
}
