//go:build !linux

package window

func prepareX11() (scale float64, done func()) { return 1, func() {} }
