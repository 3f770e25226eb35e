//go:build !linux && !darwin

package settings

import "math"

func addressLimit() uint64 { return math.MaxUint64 }
