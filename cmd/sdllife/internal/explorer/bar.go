package explorer

import (
	"fmt"
	"image"
	"math"
	"math/big"
	"slices"
	"strings"

	"github.com/sdllife/sdllife/cmd/sdllife/internal/ui"
	"github.com/sdllife/sdllife/cmd/sdllife/internal/words"
	"github.com/sdllife/sdllife/pkg/render"
)

// The bar's sizes, in units.
const (
	trackHeight  = 9
	buttonHeight = 23
	buttonWidth  = 23
)

// buttons press keys, so that they do just what the table of commands says.
var buttons = []struct {
	icon      ui.Icon
	key, name string
}{
	{ui.Back, "B", "Step back"}, {ui.Play, "Enter", "Run or pause"}, {ui.Step, "Space", "Step"},
	{ui.Slower, "-", "Slower"}, {ui.Faster, "+", "Faster"},
	{ui.Fit, "F", "Fit"}, {ui.Open, "Ctrl+O", "Open"}, {ui.Help, "H", "Help"},
}

func (e *Explorer) barBounds() image.Rectangle {
	if !e.settings.Bar {
		return image.Rectangle{}
	}
	size := e.camera.Size()
	return image.Rect(0, size.Y-e.painter.Px(trackHeight+buttonHeight), size.X, size.Y)
}

// track returns the timeline's strip along the top of the bar.
func (e *Explorer) track() image.Rectangle {
	bar := e.barBounds()
	return image.Rect(bar.Min.X+e.painter.Px(8), bar.Min.Y, bar.Max.X-e.painter.Px(8), bar.Min.Y+e.painter.Px(trackHeight))
}

func (e *Explorer) buttonBounds(i int) image.Rectangle {
	p, bar := e.painter, e.barBounds()
	return image.Rect(p.Px(2+i*buttonWidth), e.track().Max.Y, p.Px(2+(i+1)*buttonWidth), bar.Max.Y)
}

func (e *Explorer) pressBar() {
	if e.pointer.Y < e.track().Max.Y {
		e.drag = &scrubbing{first: e.frame.First, length: new(big.Int).Sub(e.frame.Last, e.frame.First)}
		e.drag.move(e, e.pointer)
	}
	for i, b := range buttons {
		if e.pointer.In(e.buttonBounds(i)) {
			e.press(b.key)
		}
	}
}

func (e *Explorer) drawBar(p *ui.Painter) {
	if !e.settings.Bar {
		return
	}
	bar, tip := e.barBounds(), ""
	p.Fill(bar, p.Theme.Panel)
	e.drawTrack(p)
	if e.pointer.In(e.track()) {
		tip = "Drag to go through the run"
	}
	for i, b := range buttons {
		r := e.buttonBounds(i)
		if e.pointer.In(r) && e.drag == nil {
			p.Fill(r, p.Theme.Text.Alpha(0.14))
			tip = b.name + "  (" + b.key + ")"
		}
		if b.icon == ui.Play && e.running {
			b.icon = ui.Pause
		}
		p.Icon(r, b.icon, p.Theme.Text)
	}
	room := e.buttonBounds(len(buttons))
	room.Min.X, room.Max.X = room.Min.X+p.Px(8), bar.Max.X-p.Px(8)
	e.drawStatus(p, room)

	if tip != "" && e.drag == nil {
		size := image.Pt(p.Body.Width(tip)+p.Px(14), p.Px(21))
		box := image.Rectangle{Max: size}.Add(image.Pt(min(max(e.pointer.X-size.X/2, p.Px(4)), bar.Max.X-size.X-p.Px(4)), bar.Min.Y-size.Y-p.Px(5)))
		p.Panel(box)
		p.Text(box.Add(image.Pt(p.Px(7), 0)), tip, p.Theme.Text)
	}
}

func (e *Explorer) drawTrack(p *ui.Painter) {
	track, f := e.track(), e.frame
	line := image.Rect(track.Min.X, track.Min.Y+p.Px(4), track.Max.X, track.Min.Y+p.Px(6))
	p.Fill(line, p.Theme.Panel.Mix(p.Theme.Text, 0.25))
	line.Max.X = line.Min.X + int(share(f.Generation, f.First, f.Last)*float64(line.Dx()))
	p.Fill(line, p.Theme.Accent.Alpha(0.75))
	p.Fill(image.Rect(line.Max.X-p.Px(2), track.Min.Y+p.Px(1), line.Max.X+p.Px(2), track.Max.Y), p.Theme.Text)
}

// share returns how far a number is from first to last, from 0 to 1.
func share(n, first, last *big.Int) float64 {
	part, whole := new(big.Int).Sub(n, first), new(big.Int).Sub(last, first)
	if whole.Sign() <= 0 {
		return 0
	}
	excess := uint(max(whole.BitLen(), part.BitLen(), 52) - 52)
	return min(max(float64(part.Rsh(part, excess).Int64())/float64(whole.Rsh(whole, excess).Int64()), 0), 1)
}

// A reading is one item of the status. Those with the highest rank go first if there is too little room.
type reading struct {
	label, value string
	rank         int
}

func (e *Explorer) readings() []reading {
	f := e.frame
	generation, fps := words.Brief(f.Generation), "0"
	if e.busy && !e.running && f.Goal.Cmp(f.Generation) != 0 {
		generation += " → " + words.Brief(f.Goal)
	}
	if e.running || e.drag != nil {
		fps = fmt.Sprintf("%.0f", e.fps.rate)
	}
	list := []reading{
		{"Gen ", generation, 0}, {"Pop ", words.Brief(f.Population), 0}, {"", e.speedText(), 1}, {"", fps + " fps", 2},
		{"", f.Engine.String(), 2}, {"Rule ", f.Rule.String(), 5}, {"Scale ", scaleText(e.camera), 6},
	}
	if r := e.selection; r != nil {
		list = append(list, reading{"Selected ", words.Brief(r.Width) + " × " + words.Brief(r.Height), 4})
	}
	return append(list, reading{"H for help", "", 3})
}

func scaleText(camera render.Camera) string {
	switch zoom := camera.Zoom(); {
	case zoom >= 0:
		return fmt.Sprintf("%.0f:1", math.Exp2(zoom))
	case zoom > -10:
		return fmt.Sprintf("1:%.0f", math.Exp2(-zoom))
	default:
		return fmt.Sprintf("1:2^%.0f", -zoom)
	}
}

func (e *Explorer) drawStatus(p *ui.Painter, room image.Rectangle) {
	list, gap := e.readings(), p.Px(11)
	width := func(r reading) int { // all digits count as wide as each other, so the line keeps still
		return p.Body.Width(r.label) + p.Body.Width(strings.ReplaceAll(r.value, "1", "0"))
	}
	total := -gap
	for _, r := range list {
		total += width(r) + gap
	}
	for total > room.Dx() && len(list) > 1 {
		least := slices.Index(list, slices.MaxFunc(list, func(a, b reading) int { return a.rank - b.rank }))
		total -= width(list[least]) + gap
		list = slices.Delete(list, least, least+1)
	}
	gap = min(gap+(room.Dx()-total)/len(list), 2*gap)
	for _, r := range list {
		if r.value == "" {
			p.Right(room, r.label, p.Dim)
			continue
		}
		box := ui.CutLeft(&room, width(r)+gap)
		p.Text(ui.CutLeft(&box, p.Body.Width(r.label)), r.label, p.Dim)
		p.Text(box, r.value, p.Theme.Text)
	}
}
