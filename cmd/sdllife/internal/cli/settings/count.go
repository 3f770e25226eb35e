package settings

import (
	"fmt"
	"math/big"
	"regexp"
	"strings"
)

// mostDigits keeps a count within what HashLife's deepest tree can step.
const mostDigits = 4800

// ParseCount reads a whole number that is not negative: 1000, 1,000, 1_000, 2.5e9 or 2^40.
func ParseCount(value string) (*big.Int, error) {
	value = strings.TrimSpace(value)
	tooLarge := fmt.Errorf("%.40q passes the limit of %d digits", value, mostDigits)
	notWhole := fmt.Errorf("%.40q is not a whole number from 0, such as 1000, 1,000, 1e9 or 2^40", value)
	var n big.Rat
	switch base, power, isPower := strings.Cut(value, "^"); {
	case len(value) > 2*mostDigits:
		return nil, tooLarge
	case value != "" && strings.Trim(value, "0123456789") == "" || matches(`^(\d{1,3}(,\d{3})+|\d+(_\d+)+)$`, value):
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
	if n.Num().BitLen() > 4*mostDigits || len(n.Num().String()) > mostDigits {
		return nil, tooLarge
	}
	return n.Num(), nil
}

func matches(expression, value string) bool { return regexp.MustCompile(expression).MatchString(value) }
