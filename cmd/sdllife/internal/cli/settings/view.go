package settings

import (
	"fmt"
	"math/big"
	"slices"
	"strings"

	"github.com/sdllife/sdllife/cmd/sdllife/internal/words"
	"github.com/sdllife/sdllife/pkg/grid"
)

// A View is what a picture or the window is to frame.
type View struct {
	Mode ViewMode
	Area grid.Rect // if the mode is ViewArea
}

// A ViewMode is one of the ways to choose that.
type ViewMode uint8

// The modes.
const (
	ViewUnset  ViewMode = iota
	ViewAll             // every cell
	ViewAction          // all but the ships that are escaping
	ViewTrack           // a spaceship, from a camera that moves with it
	ViewArea
)

var viewNames = []string{"all", "action", "track"} // from ViewAll

func setView(s *Settings, value string) error {
	if i := slices.Index(viewNames, strings.ToLower(value)); i >= 0 {
		s.View = View{Mode: ViewAll + ViewMode(i)}
		return nil
	}
	var numbers []*big.Int
	fields := strings.Split(value, ",")
	for _, field := range fields {
		if n, ok := new(big.Int).SetString(strings.TrimSpace(field), 10); ok && len(field) <= mostDigits {
			numbers = append(numbers, n)
		}
	}
	if len(fields) != 4 || len(numbers) != 4 || numbers[2].Sign() <= 0 || numbers[3].Sign() <= 0 {
		return fmt.Errorf("%.60q is not all, action, track, or X,Y,W,H in plain digits, with a width and a height of at least 1%s", value, words.Suggest(value, viewNames))
	}
	s.View = View{ViewArea, grid.Rect{X: numbers[0], Y: numbers[1], Width: numbers[2], Height: numbers[3]}}
	return nil
}
