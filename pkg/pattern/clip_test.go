package pattern_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/sdllife/sdllife/pkg/pattern"
	"github.com/sdllife/sdllife/pkg/rules"
)

// The cells that are wanted are those that bgolly 3.3 leaves on the board.
func TestAPatternIsClippedToItsOwnBoard(t *testing.T) {
	rle := func(start, board string) string { return start + ", rule = B3/S23:" + board + "\nb12o2$bo2b2o6bo!" }
	const mcell = "#MCell 4.20\n#BOARD 3x4\n#WRAP 1\n#L "
	for text, want := range map[string]string{
		rle("x = 13, y = 3", "T8,6"):                        "-3,-3 B3/S23:T8,67o2$o2b2o!",
		rle("x = 13, y = 3", "K8*,6"):                       "-3,-3 B3/S23:K8*,67o2$o2b2o!",
		rle("x = 13, y = 3", "S8"):                          "-3,-4 B3/S23:S87o2$o2b2o!",
		rle("x = 0, y = 0", "P7,5"):                         "-2,-2 B3/S23:P7,56o2$o2b2o!",
		rle("x = 4, y = 3", "C8,6"):                         "-1,-1 B3/S23:C8,65o2$o2b2o!",
		rle("x = 13, y = 3", "T0,2"):                        "1,-1 B3/S23:T0,212o!",
		rle("x = 13, y = 3", "T8,0"):                        "-3,0 B3/S23:T8,07o2$o2b2o!",
		rle("#CXRLE Pos=-6,-1\nx = 13, y = 3", "T8,6"):      "-4,-1 B3/S23:T8,66o2$2b2o!",
		"#CXRLE Pos=2,0\nx = 4, y = 1, rule = Life:P8\n4o!": "2,0 B3/S23:P8,82o!",
		"#Life 1.05\n#R B3/S23:P8,6\n#P -6 0\n************": "-4,0 B3/S23:P8,68o!",
		"[M2]\n#R B3/S23:P8,6\n********$\n4 0 0 1 1\n":      "-4,1 B3/S23:P8,68o!",
		mcell + "2A.3A":                                     "-1,0 B3/S23:T3,4obo!",
		mcell + "6A$A$.A$A$A$A":                             "-1,-2 B3/S23:T3,43o$o$bo$o!",
	} {
		p := read(t, text)
		if got := summary(t, p); got != want || !strings.Contains(fmt.Sprint(p.Warnings), "clipped") {
			t.Errorf("%q: got %s %q, want %s", text, got, p.Warnings, want)
		}
	}
}

func TestABoardFromOptionsNeverClips(t *testing.T) {
	const text = "x = 9, y = 1, rule = Life:T5\n9o!"
	for _, options := range []pattern.ReadOptions{{Width: 6, Height: 6}, {Topology: new(rules.Bounded)}} {
		if _, err := readWith(text, options); !strings.Contains(fmt.Sprint(err), "9×1") {
			t.Errorf("%+v: got %v", options, err)
		}
	}
	p, err := readWith(text, pattern.ReadOptions{Width: 9, Height: 9})
	must(t, err)
	if got := cellsOf(t, p); got != "B3/S23:T9,99o!" || p.Warnings != nil {
		t.Errorf("on a larger board: got %s %q", got, p.Warnings)
	}
}
