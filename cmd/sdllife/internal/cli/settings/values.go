package settings

import (
	"fmt"
	"image"
	"math"
	"math/big"
	"slices"
	"strconv"
	"strings"

	"github.com/sdllife/sdllife/cmd/sdllife/internal/words"
	"github.com/sdllife/sdllife/cmd/sdllife/internal/workspace/source"
	"github.com/sdllife/sdllife/pkg/grid"
)

type setter = func(s *Settings, value string) error

func text(field func(*Settings) *string) setter {
	return func(s *Settings, value string) error {
		*field(s) = value
		return nil
	}
}

// list adds a value to a list, or empties it if the value is "".
func list(field func(*Settings) *[]string) setter {
	return func(s *Settings, value string) error {
		*field(s) = append(*field(s), value)
		if value == "" {
			*field(s) = nil
		}
		return nil
	}
}

func toggle(field func(*Settings) *bool) setter {
	return func(s *Settings, value string) (err error) {
		*field(s), err = strconv.ParseBool(value)
		if err != nil {
			return fmt.Errorf("%q is neither true nor false", value)
		}
		return nil
	}
}

func choice(choices []string, set func(*Settings, int)) setter {
	return func(s *Settings, value string) error {
		i := slices.IndexFunc(choices, func(choice string) bool { return strings.EqualFold(choice, value) })
		if i < 0 {
			return fmt.Errorf("%q is not one of %s%s", value, strings.Join(choices, ", "), words.Suggest(value, choices))
		}
		set(s, i)
		return nil
	}
}

func whole(least, most int64, set func(*Settings, int64)) setter {
	return func(s *Settings, value string) error {
		n, err := words.ParseCount(value)
		if err != nil || !n.IsInt64() || n.Int64() < least || n.Int64() > most {
			return fmt.Errorf("%q is not a whole number from %d to %s", value, least, words.Count(big.NewInt(most)))
		}
		set(s, n.Int64())
		return nil
	}
}

func setSeed(s *Settings, value string) error {
	n, err := words.ParseCount(value)
	if err != nil || !n.IsUint64() {
		return fmt.Errorf("%q is not a whole number from 0 to 2^64−1", value)
	}
	s.Seed = new(n.Uint64())
	return nil
}

func setWindow(s *Settings, value string) error {
	const largest = 16384
	left, right, _ := strings.Cut(strings.NewReplacer("X", "x", "×", "x").Replace(value), "x")
	width, _ := strconv.Atoi(left)
	height, _ := strconv.Atoi(right)
	if min(width, height) < 1 || max(width, height) > largest {
		return fmt.Errorf("%q is not a size such as 800x600, with sides from 1 to %d", value, largest)
	}
	s.Window = image.Pt(width, height)
	return nil
}

var units = map[string]float64{
	"": 1, "b": 1, "kb": 1e3, "mb": 1e6, "gb": 1e9, "tb": 1e12,
	"k": 1 << 10, "m": 1 << 20, "g": 1 << 30, "t": 1 << 40, "kib": 1 << 10, "mib": 1 << 20, "gib": 1 << 30, "tib": 1 << 40,
}

func size(set func(*Settings, int64)) setter {
	return func(s *Settings, value string) error {
		number := strings.TrimRight(value, "bBiIkKmMgGtT")
		x, err := strconv.ParseFloat(strings.TrimSpace(number), 64)
		x *= units[strings.ToLower(value[len(number):])]
		if err != nil || !(x >= 1e6 && x <= math.MaxInt64/8) {
			return fmt.Errorf("%q is not a size of at least 1MB, such as 512MB or 2GiB", value)
		}
		set(s, int64(x))
		return nil
	}
}

func setStep(s *Settings, value string) (err error) {
	s.Step, err = words.ParseLength(value)
	return err
}

func setSpeed(s *Settings, value string) (err error) {
	s.Speed, err = words.ParseRate(value, words.MaxSpeed)
	return err
}

func setFPS(s *Settings, value string) (err error) {
	s.FPS, err = words.ParseRate(value, 1e6)
	return err
}

var viewNames = []string{"all", "action", "track"} // from ViewAll

func setView(s *Settings, value string) error {
	if i := slices.Index(viewNames, strings.ToLower(value)); i >= 0 {
		s.View = source.View{Mode: source.ViewAll + source.ViewMode(i)}
		return nil
	}
	var numbers []*big.Int
	fields := strings.Split(value, ",")
	for _, field := range fields {
		if n, ok := new(big.Int).SetString(strings.TrimSpace(field), 10); ok && len(field) <= words.MostDigits {
			numbers = append(numbers, n)
		}
	}
	if len(fields) != 4 || len(numbers) != 4 || numbers[2].Sign() <= 0 || numbers[3].Sign() <= 0 {
		return fmt.Errorf("%.60q is not all, action, track, or X,Y,W,H in plain digits, with a width and a height of at least 1%s", value, words.Suggest(value, viewNames))
	}
	s.View = source.View{Mode: source.ViewArea, Area: grid.Rect{X: numbers[0], Y: numbers[1], Width: numbers[2], Height: numbers[3]}}
	return nil
}
