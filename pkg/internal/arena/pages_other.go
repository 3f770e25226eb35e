//go:build !linux

package arena

func preferHugePages([]byte) {}

func discard([]byte) {}
