package app

func (c *call) open() error { return nil }
