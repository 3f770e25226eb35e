package panel

import (
	"image"
	"strings"

	"github.com/sdllife/sdllife/cmd/sdllife/internal/ui"
	"github.com/sdllife/sdllife/pkg/render/input"
)

// A CaptionEditor changes a pattern's name, author and comments.
type CaptionEditor struct {
	host     Host
	fields   [2]ui.Field // the name and the author
	comments *ui.Area
	focus    int // a field, or else the comments
	accept   CaptionFunc
}

// A CaptionFunc takes the text when the user accepts it.
type CaptionFunc func(name, author string, comments []string)

// NewCaptionEditor returns an editor that calls accept with the new text.
func NewCaptionEditor(host Host, name, author string, comments []string, accept CaptionFunc) *CaptionEditor {
	fields := [...]ui.Field{ui.NewField(name), ui.NewField(author)}
	area := ui.NewArea(strings.Join(comments, "\n"))
	return &CaptionEditor{host: host, fields: fields, comments: area, accept: accept}
}

func (c *CaptionEditor) frame() frame {
	return frameFor(c.host, 600, withFoot, func(int) int { return c.host.Painter().Px(320) })
}

// Bounds returns where the panel is.
func (c *CaptionEditor) Bounds() image.Rectangle { return c.frame().whole }

// Handle takes all typing. Tab goes to the next field. Enter accepts, but in the comments that takes Ctrl+Enter.
func (c *CaptionEditor) Handle(event input.Event) bool {
	const parts = len(c.fields) + 1
	key, _ := event.(input.Key)
	switch {
	case c.focus < len(c.fields) && c.fields[c.focus].Handle(event, c.host.Clipboard):
	case c.focus == len(c.fields) && c.comments.Handle(event, c.host.Clipboard):
	case key.Name == "Tab" && key.Held&input.Shift != 0:
		c.focus = (c.focus + parts - 1) % parts
	case key.Name == "Tab":
		c.focus = (c.focus + 1) % parts
	case key.Name == "Enter":
		c.submit()
	default:
		return !isForWindow(event)
	}
	return true
}

func (c *CaptionEditor) submit() {
	var comments []string
	if text := strings.TrimRight(c.comments.String(), " \n"); text != "" {
		comments = strings.Split(text, "\n")
	}
	c.host.Close(c)
	c.accept(strings.TrimSpace(c.fields[0].String()), strings.TrimSpace(c.fields[1].String()), comments)
}

// Draw draws the fields.
func (c *CaptionEditor) Draw() {
	p, f := c.host.Painter(), c.frame()
	f.draw(c.host, c, "Name and comments", cancelButton(c.host, c), Button{Label: "Done", Press: c.submit})
	room := f.body
	labels := ui.CutLeft(&room, p.Body.Width("Comments")+p.Px(ui.Gutter))
	for i, label := range []string{"Name", "Author"} {
		p.Text(ui.Cut(&labels, p.Px(ui.ControlHeight)), label, p.Dim)
		box := ui.Cut(&room, p.Px(ui.ControlHeight))
		c.fields[i].Draw(p, box, 0, "", c.focus == i)
		c.host.Offer(Target{Name: label, Box: box, Press: func() { c.focus = i }})
		ui.Cut(&labels, p.Px(ui.Snug))
		ui.Cut(&room, p.Px(ui.Snug))
	}
	p.Text(ui.Cut(&labels, p.Px(ui.ControlHeight)), "Comments", p.Dim)
	c.comments.Draw(p, room, c.focus == len(c.fields))
	c.host.Offer(Target{Name: "Comments", Box: room, Press: func() { c.focus = len(c.fields) }, Drag: c.comments.Point})
}
