package explorer

import (
	"image"
	"strings"

	"github.com/sdllife/sdllife/cmd/sdllife/internal/panel"
	"github.com/sdllife/sdllife/cmd/sdllife/internal/settings"
	"github.com/sdllife/sdllife/cmd/sdllife/internal/ui"
	"github.com/sdllife/sdllife/cmd/sdllife/internal/words"
)

// A panelHost is the little that panels can reach of the explorer.
type panelHost struct{ e *Explorer }

func (h panelHost) Painter() *ui.Painter   { return h.e.painter }
func (h panelHost) Stage() image.Rectangle { return h.e.stage() }
func (h panelHost) Pointer() image.Point   { return h.e.tab.Mouse.Pointer() }
func (h panelHost) Clipboard() string      { return h.e.options.Window.Clipboard() }

func (h panelHost) Close(dialog panel.Dialog) {
	if h.e.dialog == dialog {
		h.e.closeDialog()
	}
}

// show opens a dialog in place of any other.
func (e *Explorer) show(dialog panel.Dialog) {
	e.closeDialog()
	e.dialog = dialog
	switch dialog.(type) {
	case *panel.Prompt, *panel.Browser, *panel.Picker:
		e.options.Window.SetTyping(true)
	}
	e.Say()
}

func (e *Explorer) closeDialog() {
	if e.onClose != nil {
		e.onClose()
	}
	e.dialog = nil
	e.onClose = nil
	e.options.Window.SetTyping(false)
}

func (e *Explorer) toggleHelp() {
	if _, open := e.dialog.(*panel.Help); open {
		e.closeDialog()
		return
	}
	e.show(panel.NewHelp(panelHost{e}, Help()))
}

func (e *Explorer) askGeneration() {
	question := panel.Question{Title: "Go to generation", Hint: "Such as 1000, 1e9 or 2^40; or +100 or -100 from here", Verb: "Go"}
	e.show(panel.NewPrompt(panelHost{e}, question, "", e.goTo))
}

func (e *Explorer) goTo(text string) error {
	frame := e.tab.Frame()
	generation, err := settings.ParseCount(strings.TrimLeft(text, "+-"))
	switch {
	case err != nil:
		return err
	case text[0] == '+':
		generation.Add(frame.Generation, generation)
	case text[0] == '-':
		generation.Sub(frame.Generation, generation)
	}
	if generation.Cmp(frame.First) < 0 {
		e.Say("The run starts at generation " + words.Brief(frame.First))
	}
	e.tab.Playback.Seek(generation, false)
	return nil
}
