package panel

import (
	"image"
	"slices"

	"github.com/sdllife/sdllife/cmd/sdllife/internal/ui"
)

// A Target is a part of the window that takes the mouse. Panels offer theirs as they draw
// them, so what can be clicked is always what is seen.
type Target struct {
	Name string // as it is labelled
	Box  image.Rectangle
	Tip  string
	// Press is called for the left button, and then Drag with the pointer until that is let go. Each may be nil.
	Press func()
	Drag  func(image.Point)
	// Confirms says that it cannot be undone, so the second half of a double click must not press it.
	Confirms bool
}

// Targets are in the order of drawing, so later ones cover earlier ones.
type Targets []Target

// At returns the topmost target at a point.
func (t Targets) At(point image.Point) (Target, bool) {
	for _, target := range slices.Backward(t) {
		if point.In(target.Box) {
			return target, true
		}
	}
	return Target{}, false
}

// An Action is a button's label, and what it does.
type Action struct {
	Label string
	Press func()
}

const buttonHeight = 24 // in units

// drawPanel draws a box that hides what is under it, from the mouse too.
func drawPanel(host Host, box image.Rectangle) {
	host.Painter().Panel(box)
	host.Offer(Target{Box: box})
}

// drawDialog draws a panel with a title and a button that closes it. It returns the room under them.
func drawDialog(host Host, dialog Dialog, title string) image.Rectangle {
	p := host.Painter()
	drawPanel(host, dialog.Bounds())
	inside := dialog.Bounds().Inset(p.Px(12))
	head := ui.Cut(&inside, p.Px(20))
	cross := ui.CutRight(&head, p.Px(20))
	drawIconButton(host, ui.Cross, Target{Name: "Close", Box: cross, Press: func() { host.Close(dialog) }})
	p.Heading(head, title)
	ui.Cut(&inside, p.Px(8))
	return inside
}

func drawButton(host Host, box image.Rectangle, action Action) {
	host.Painter().Button(box, action.Label, host.Pointer().In(box))
	host.Offer(Target{Name: action.Label, Box: box, Press: action.Press})
}

func buttonWidth(p *ui.Painter, label string) int { return p.Body.Width(label) + p.Px(20) }

// drawButtons puts a row of buttons at the bottom right of some room, and takes the row from it.
// The last is the one that Enter presses.
func drawButtons(host Host, room *image.Rectangle, actions ...Action) {
	p := host.Painter()
	row := ui.CutBottom(room, p.Px(buttonHeight))
	ui.CutBottom(room, p.Px(6))
	for i, action := range slices.Backward(actions) {
		box := ui.CutRight(&row, max(buttonWidth(p, action.Label), p.Px(64)))
		ui.CutRight(&row, p.Px(6))
		drawButton(host, box, action)
		if i == len(actions)-1 {
			p.Outline(box, p.Theme.Accent)
		}
	}
}

func drawIconButton(host Host, icon ui.Icon, target Target) {
	offerLit(host, target)
	host.Painter().Icon(target.Box, icon, host.Painter().Theme.Text)
}

// offerLit offers a target, and lights it up while the pointer is on it.
func offerLit(host Host, target Target) {
	if p := host.Painter(); host.Pointer().In(target.Box) {
		p.Fill(target.Box, p.Theme.Text.Alpha(0.14))
	}
	host.Offer(target)
}

// drawScrollbar keeps the first line that is shown within bounds.
// If not all fit, it takes a strip off the right of their room for a thumb that drags.
func drawScrollbar(host Host, room *image.Rectangle, first *int, shown, total int) {
	*first = max(min(*first, total-shown), 0)
	if total <= shown {
		return
	}
	p := host.Painter()
	strip := ui.CutRight(room, p.Px(11))
	length := max(strip.Dy()*shown/total, p.Px(16))
	travel := max(strip.Dy()-length, 1)
	top := strip.Min.Y + travel**first/(total-shown)
	opacity := 0.45
	if host.Pointer().In(strip) {
		opacity = 0.9
	}
	p.Fill(image.Rect(strip.Max.X-p.Px(6), top, strip.Max.X, top+length), p.Dim.Alpha(opacity))

	grip := host.Pointer().Y - top
	if grip < 0 || grip >= length { // a press beside the thumb brings its middle there
		grip = length / 2
	}
	host.Offer(Target{Name: "Scrollbar", Box: strip, Drag: func(to image.Point) {
		*first = max(min(((to.Y-grip-strip.Min.Y)*(total-shown)+travel/2)/travel, total-shown), 0)
	}})
}

// drawTip draws the tip of a target, if it has one, on the side of it where there is more room.
func drawTip(host Host, target Target) {
	if target.Tip == "" {
		return
	}
	p := host.Painter()
	stage := host.Stage()
	size := image.Pt(p.Body.Width(target.Tip)+p.Px(14), p.Px(21))
	corner := image.Pt(min(max(host.Pointer().X-size.X/2, p.Px(4)), stage.Max.X-size.X-p.Px(4)), stage.Min.Y+p.Px(5))
	if target.Box.Min.Y > ui.Middle(stage).Y {
		corner.Y = stage.Max.Y - size.Y - p.Px(5)
	}
	box := image.Rectangle{Max: size}.Add(corner)
	p.Panel(box)
	p.Text(box.Add(image.Pt(p.Px(7), 0)), target.Tip, p.Theme.Text)
}
