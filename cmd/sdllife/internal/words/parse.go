package words

import (
	"errors"
	"fmt"
	"math"
	"math/big"
	"regexp"
	"strconv"
	"strings"
)

// MostDigits keeps a count within what HashLife's deepest tree can step.
const MostDigits = 4800

// ParseCount reads a whole number that is not negative: 1000, 1,000, 1_000, 2.5e9 or 2^40.
func ParseCount(value string) (*big.Int, error) {
	value = strings.TrimSpace(value)
	tooLarge := fmt.Errorf("%.40q passes the limit of %d digits", value, MostDigits)
	notWhole := fmt.Errorf("%.40q is not a whole number from 0, such as 1000, 1,000, 1e9 or 2^40", value)
	isDigits := value != "" && strings.Trim(value, "0123456789") == ""
	var n big.Rat
	switch base, power, isPower := strings.Cut(value, "^"); {
	case len(value) > 2*MostDigits:
		return nil, tooLarge
	case isDigits || matches(`^(\d{1,3}(,\d{3})+|\d+(_\d+)+)$`, value):
		whole, _ := new(big.Int).SetString(strings.NewReplacer(",", "", "_", "").Replace(value), 10)
		n.SetInt(whole)
	case isPower && matches(`^\d{1,9}\^\d{1,5}$`, value):
		b, _ := new(big.Int).SetString(base, 10)
		p, _ := new(big.Int).SetString(power, 10)
		n.SetInt(b.Exp(b, p, nil))
	case matches(`^\d+(\.\d+)?[eE]\+?\d{1,5}$`, value):
		n.SetString(value)
	case matches(`^[\d.]+[eE^]\+?\d+$`, value):
		return nil, tooLarge
	default:
		return nil, notWhole
	}
	if !n.IsInt() {
		return nil, notWhole
	}
	if n.Num().BitLen() > 4*MostDigits || len(n.Num().String()) > MostDigits {
		return nil, tooLarge
	}
	return n.Num(), nil
}

func matches(expression, value string) bool { return regexp.MustCompile(expression).MatchString(value) }

// ParseLength reads a count that is at least 1.
func ParseLength(text string) (*big.Int, error) {
	n, err := ParseCount(text)
	if err == nil && n.Sign() == 0 {
		return nil, errors.New("it must be at least 1")
	}
	return n, err
}

// ParseReal reads a number that must lie within some limits.
func ParseReal(text string, least, most float64) (float64, error) {
	x, err := strconv.ParseFloat(text, 64)
	if err != nil || !(x >= least && x <= most) {
		return 0, fmt.Errorf("%q is not a number from %g to %g", text, least, most)
	}
	return x, nil
}

// MaxSpeed is the highest speed that can be given as a number, in generations a second.
const MaxSpeed = 1e300

// ParseRate reads a number of times a second, or "max", which is +Inf.
func ParseRate(text string, most float64) (float64, error) {
	if strings.EqualFold(text, "max") {
		return math.Inf(1), nil
	}
	rate, err := ParseReal(text, 0.001, most)
	if err != nil {
		return 0, fmt.Errorf("%w, or max", err)
	}
	return rate, nil
}
