package render

import "cmp"

// A Theme is a set of colours, and a finish. Any colours that are 0 or missing are derived from the
// others, so the zero Theme is red on black.
type Theme struct {
	Background Color
	Cell       Color
	Grid       Color // grid lines
	BoldGrid   Color `toml:"bold-grid"` // each tenth of them
	Outside    Color // beyond the edge of a board
	Edge       Color
	// Dying runs from the first dying state of a Generations rule to the last.
	Dying []Color
	// History has the colours of states 2 to 6 of History and Super. With none, a Renderer uses Golly's.
	History []Color
	// Ages, if there are any, colour live cells from newborn to old, and dead
	// cells then leave a Trail that fades.
	Ages  []Color
	Trail Color
	// Panel, Text and Accent are for whatever is drawn over the cells.
	Panel, Text, Accent Color

	// ShowGrid asks for faint grid lines, unless the user has switched them on or off.
	ShowGrid bool `toml:"show-grid"`
	// RoundCells rounds the corners of large cells.
	RoundCells bool `toml:"round-cells"`
	// KeepBackground keeps the theme under a rule that has a background of its own, if all its states show on this one.
	KeepBackground bool `toml:"keep-background"`
}

// Complete returns the theme with every colour filled in.
func (t Theme) Complete() Theme {
	t.Background = cmp.Or(t.Background, opaque)
	t.Cell = cmp.Or(t.Cell, 0xffff0000)
	if dark := t.Background>>8&0xff < 0x80; t.Text == 0 && dark {
		t.Text = 0xffe8e8e8
	}
	t.Text = cmp.Or(t.Text, 0xff202020)
	t.Accent = cmp.Or(t.Accent, t.Cell)
	towardsText := func(share float64) Color { return t.Background.Mix(t.Text, share) }
	t.Grid = cmp.Or(t.Grid, towardsText(0.16))
	t.BoldGrid = cmp.Or(t.BoldGrid, t.Grid)
	t.Outside = cmp.Or(t.Outside, towardsText(0.07))
	t.Edge = cmp.Or(t.Edge, towardsText(0.45))
	t.Panel = cmp.Or(t.Panel, towardsText(0.11))
	t.Trail = cmp.Or(t.Trail, t.Background.Mix(t.Cell, 0.35))
	if len(t.Dying) == 0 {
		t.Dying = []Color{t.Cell.Mix(0xffffc040, 0.8), t.Background.Mix(0xff4060ff, 0.55)}
	}
	trail, deadMark := t.Background.Mix(0xff3050ff, 0.4), t.Background.Mix(0xff20c060, 0.6)
	history := []Color{trail, t.Text, deadMark, 0xffffc040, towardsText(0.5)}
	copy(history, t.History)
	t.History = history
	return t
}
