package dialog

import (
	"fmt"
	"math/big"
	"testing"
)

func TestALengthWithNoDivisorsIsExportedAtItsSpeed(t *testing.T) {
	frames, apart := planFrames(big.NewInt(997), big.NewInt(1), 1000, false)
	if frames != 30 || apart.Int64() != 33 {
		t.Errorf("it has %d frames, %v generations apart", frames, apart)
	}
}

func TestAGIFsFramesDivideItsLength(t *testing.T) {
	for _, c := range []struct {
		generations, step int64
		speed             float64
		want              string
	}{
		{3, 1, 60, "3 1"}, {30, 1, 100, "10 3"}, {60, 1, 10, "60 1"}, {120, 30, 300, "4 30"}, {45, 30, 300, "3 15"},
		{6_000_000, 1, 1e6, "192 31250"}, {10007, 1, 10, "1000 10"}, {1, 1, 1e6, "1 1"},
	} {
		if got := fmt.Sprint(planFrames(big.NewInt(c.generations), big.NewInt(c.step), c.speed, true)); got != c.want {
			t.Errorf("%+v gives %s", c, got)
		}
	}
}
