package settings

import (
	"errors"
	"fmt"
	"image"
	"math"
	"math/big"
	"slices"
	"strconv"
	"strings"

	"github.com/sdllife/sdllife/cmd/sdllife/internal/words"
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
		n, err := ParseCount(value)
		if err != nil || !n.IsInt64() || n.Int64() < least || n.Int64() > most {
			return fmt.Errorf("%q is not a whole number from %d to %s", value, least, words.Count(big.NewInt(most)))
		}
		set(s, n.Int64())
		return nil
	}
}

func setSeed(s *Settings, value string) error {
	n, err := ParseCount(value)
	if err != nil || !n.IsUint64() {
		return fmt.Errorf("%q is not a whole number from 0 to 2^64−1", value)
	}
	s.Seed = new(n.Uint64())
	return nil
}

func parseReal(value string, least, most float64) (float64, error) {
	x, err := strconv.ParseFloat(value, 64)
	if err != nil || !(x >= least && x <= most) {
		return 0, fmt.Errorf("%q is not a number from %g to %g", value, least, most)
	}
	return x, nil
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

// MaxSpeed is the highest speed that is a number, in generations a second.
const MaxSpeed = 1e300

func setStep(s *Settings, value string) (err error) {
	s.Step, err = ParseCount(value)
	if err == nil && s.Step.Sign() == 0 {
		return errors.New("it must be at least 1")
	}
	return err
}

// ParseSpeed reads a number of generations a second, or "max", which is +Inf.
func ParseSpeed(text string) (float64, error) { return parseRate(text, MaxSpeed) }

func setSpeed(s *Settings, value string) (err error) {
	s.Speed, err = ParseSpeed(value)
	return err
}

func setFPS(s *Settings, value string) (err error) {
	s.FPS, err = parseRate(value, 1e6)
	return err
}

// parseRate reads a number of times a second, or "max", which is +Inf.
func parseRate(value string, most float64) (float64, error) {
	if strings.EqualFold(value, "max") {
		return math.Inf(1), nil
	}
	rate, err := parseReal(value, 0.001, most)
	if err != nil {
		return 0, fmt.Errorf("%w, or max", err)
	}
	return rate, nil
}
