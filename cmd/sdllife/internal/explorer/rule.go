package explorer

import (
	"errors"
	"fmt"
	"image"
	"io"
	"os"
	"path/filepath"
	"strconv"
	"strings"

	"github.com/sdllife/sdllife/cmd/sdllife/internal/panel"
	"github.com/sdllife/sdllife/cmd/sdllife/internal/save"
	"github.com/sdllife/sdllife/cmd/sdllife/internal/settings"
	"github.com/sdllife/sdllife/cmd/sdllife/internal/ui"
	"github.com/sdllife/sdllife/pkg/render"
	"github.com/sdllife/sdllife/pkg/rules"
)

// These are the dialogs that change the rule, install one, and choose among its states.

// ruleFinder also finds the open pattern's own rule, and those in its folder. It adds any doubts to a list.
func (e *Explorer) ruleFinder(doubts *[]string) rules.Finder {
	finder := e.options.Settings.Rules()
	finder.Inside = e.tab.Frame().Rule.Source()
	finder.Warn = func(doubt string) { *doubts = append(*doubts, doubt) }
	if path := e.tab.Scene.Path; path != "" {
		finder.Folders = append([]rules.Folder{settings.RuleFolder(filepath.Dir(path))}, finder.Folders...)
	}
	return finder
}

func (e *Explorer) askRule() {
	question := panel.Question{Title: "Change the rule", Hint: "Such as B36/S23, HighLife, WireWorld, Life:T100,80 or the path of a .rule file", Verb: "Change"}
	e.show(panel.NewPrompt(panelHost{e}, question, e.tab.Frame().Rule.String(), func(text string) error {
		var doubts []string
		rule, err := settings.FindRule(e.ruleFinder(&doubts), text)
		if err == nil {
			e.tab.Editor.SetRule(rule)
			e.Say(doubts...)
		}
		return err
	}))
}

// isRuleText reports whether pasted text is a rule file, perhaps with a forum's marks before it.
func isRuleText(text string) bool {
	text = strings.TrimLeft(strings.TrimPrefix(strings.TrimSpace(text), "[code]"), "\ufeff` \t\r\n")
	return strings.EqualFold(text[:min(len(text), len("@RULE "))], "@RULE ")
}

func (e *Explorer) offerRuleFile(path string) {
	e.offerRule(func(finder rules.Finder) (rules.Rule, error) { return settings.ReadRuleFile(finder, path) })
}

// offerRule reads a rule file in the background, and then asks whether to install it.
func (e *Explorer) offerRule(read func(rules.Finder) (rules.Rule, error)) {
	var doubts []string
	finder := e.ruleFinder(&doubts)
	release := e.mail.Hold()
	e.mail.Go(func() func() {
		rule, err := read(finder)
		return func() {
			release()
			switch {
			case err != nil:
				e.Complain(fmt.Errorf("cannot read the rule: %w", err))
			case rule.Source() == "":
				e.Say(doubts...) // it is built in
			default:
				e.askToInstall(rule, doubts)
			}
		}
	})
}

func (e *Explorer) askToInstall(rule rules.Rule, doubts []string) {
	path := filepath.Join(settings.UserRules(), strings.ReplaceAll(rule.String(), "/", "_")+".rule")
	question := panel.Question{Title: fmt.Sprintf("Install the rule %v?", rule), Hint: "It goes to your rules folder, and this pattern changes to it", Verb: "Install"}
	if earlier, err := os.ReadFile(path); err == nil && string(earlier) != rule.Source() {
		question.Title = fmt.Sprintf("Replace your rule %v?", rule)
		question.Hint = "Your rules folder has another of that name, which will be kept as a .bak file"
		question.Verb = "Replace"
	}
	e.show(panel.NewConfirmation(panelHost{e}, question, func() {
		if err := install(path, rule.Source()); err != nil {
			e.Complain(err)
			return
		}
		if found, err := e.options.Settings.Rules().Find(rule.String()); err == nil && found.String() != rule.String() {
			doubts = append(doubts, fmt.Sprintf("%v is also a built-in name for %v, which it will mean in files that do not bring this rule", rule, found))
		}
		e.tab.Editor.SetRule(rule.On(e.tab.Frame().Rule.Board()))
		e.Say(append(doubts, "Installed as "+path)...)
	}))
}

// install writes a rule file, and keeps any different one that was there under another name.
func install(path, text string) error {
	if settings.UserRules() == "" {
		return errors.New("the rule cannot be installed, because this system has no folder for your settings")
	}
	if err := os.MkdirAll(filepath.Dir(path), 0o755); err != nil {
		return err
	}
	write := func(path, text string) error {
		return save.File(path, func(w io.Writer) error {
			_, err := io.WriteString(w, text)
			return err
		})
	}
	if earlier, err := os.ReadFile(path); err == nil && string(earlier) != text {
		if err := write(save.SpareName(path+".bak"), string(earlier)); err != nil {
			return err
		}
	}
	return write(path, text)
}

// askPen lists the rule's states, each with its name and its look.
func (e *Explorer) askPen() {
	rule := e.tab.Frame().Rule
	renderer := render.NewRenderer(rule, e.Style())
	choices := make([]panel.Choice, rule.States())
	for state := range choices {
		choices[state] = panel.Choice{
			Name:    rule.StateName(uint8(state)),
			Detail:  strconv.Itoa(state),
			Picture: func(p *ui.Painter, box image.Rectangle) { renderer.DrawState(p.Part(box), uint8(state)) },
			Choose:  func() { e.tab.Editor.SetPen(state) },
		}
	}
	e.show(panel.NewPicker(panelHost{e}, "The state to draw: type its name or number", choices, e.tab.Editor.Pen()))
}
