package gui

import (
	"cmp"
	"errors"
	"fmt"
	"image"
	"io"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/sdllife/sdllife/cmd/sdllife/internal/gui/panel"
	"github.com/sdllife/sdllife/cmd/sdllife/internal/gui/tab"
	"github.com/sdllife/sdllife/cmd/sdllife/internal/ui"
	"github.com/sdllife/sdllife/cmd/sdllife/internal/workspace/source"
	"github.com/sdllife/sdllife/cmd/sdllife/internal/workspace/store"
	"github.com/sdllife/sdllife/pkg/render"
	"github.com/sdllife/sdllife/pkg/rules"
)

// These are the dialogs that change the rule, install one, and choose among its states.

// ruleFinder also finds the rules in the open pattern's folder. It adds any doubts to a list.
func (e *Explorer) ruleFinder(doubts *[]string) rules.Finder {
	finder := e.options.Settings.Rules()
	finder.Warn = func(doubt string) { *doubts = append(*doubts, doubt) }
	if path := e.tab.Scene.Path; path != "" {
		finder.Folders = append([]rules.Folder{source.RuleFolder(filepath.Dir(path))}, finder.Folders...)
	}
	return finder
}

// askRule suggests the rule of a paste that was made for another, and else the present one.
func (e *Explorer) askRule() {
	question := panel.Question{
		Title:       "Change the rule",
		Hint:        "A name, a notation such as B36/S23, or the path of a .rule file. The board stays, unless you add one: :T100,80 is a torus, and :P0 has no edges.",
		Verb:        "Change",
		Suggestions: e.ruleNames(),
	}
	suggested := e.tab.Rule()
	if e.tab.Editor.Pasting() {
		suggested = *cmp.Or(e.tab.PasteStatus().OwnRule, &suggested)
	}
	e.show(panel.NewPrompt(panelHost{e}, question, suggested.String(), func(text string) error {
		rule, doubts, err := e.findRule(text, suggested)
		if err == nil && rule.Board().Topology == rules.Infinite && !boardSuffix.MatchString(text) {
			rule = rule.On(e.tab.Rule().Board())
			err = rule.Check()
		}
		if err == nil {
			e.setRule(rule)
			e.Say(doubts...)
		}
		return err
	}))
}

// boardSuffix finds a board at the end of a rule's text, even one such as :P0 that stands for the unbounded plane.
var boardSuffix = regexp.MustCompile(`(?i):\s*[PT][0-9,\s]+$`)

func (e *Explorer) ruleNames() (choices []panel.Choice) {
	spellings := map[string]string{}
	for _, known := range rules.Names() {
		if known.Rule != known.Name {
			spellings[known.Name] = known.Rule
		}
	}
	builtIn := source.RuleNames()
	for _, name := range builtIn {
		choices = append(choices, panel.Choice{Name: name, Detail: spellings[name]})
	}
	files := source.RuleFileNames(e.ruleFinder(new([]string)))
	slices.Sort(files)
	for _, name := range slices.Compact(files) {
		if !slices.Contains(builtIn, name) {
			choices = append(choices, panel.Choice{Name: name, Detail: "file"})
		}
	}
	return choices
}

// findRule reads a rule that has been typed. The user's own files come first, so that one that has been edited is
// read again. After them come the files that travelled with the suggested rule, and with any that was in use before.
func (e *Explorer) findRule(text string, suggested rules.Rule) (rule rules.Rule, doubts []string, err error) {
	own := e.ruleFinder(&doubts)
	own.LastFolders = nil
	rule, err = source.FindRule(own, text)
	_, isMissing := errors.AsType[*rules.UnsupportedError](err)
	if err == nil && rule.Source() != "" || err != nil && !isMissing {
		if name := spellingOnPlane(rule); err == nil && name == spellingOnPlane(suggested) && rule.Source() != suggested.Source() {
			doubts = append(doubts, name+" has been read from its file, which differs from the copy that was in use")
		}
		return rule, doubts, err
	}
	doubts = nil
	all := e.ruleFinder(&doubts)
	all.Inside = strings.Join(append([]string{suggested.Source(), e.tab.Rule().Source()}, e.ruleFiles...), "\n")
	rule, err = source.FindRule(all, text)
	return rule, doubts, err
}

// spellingOnPlane returns a rule's spelling without its board.
func spellingOnPlane(rule rules.Rule) string { return rule.On(rules.Board{}).String() }

func (e *Explorer) setRule(rule rules.Rule) {
	e.keepRuleFile(e.tab)
	e.tab.Editor.SetRule(rule)
}

// keepRuleFile remembers the file of a rule that a tab is about to leave, if it has one.
func (e *Explorer) keepRuleFile(t *tab.Tab) {
	const mostKept = 8
	if source := t.Rule().Source(); source != "" {
		others := slices.DeleteFunc(e.ruleFiles, func(kept string) bool { return kept == source })
		e.ruleFiles = append([]string{source}, others[:min(len(others), mostKept-1)]...)
	}
}

func (e *Explorer) offerRuleFile(path string) {
	e.offerRule(func(finder rules.Finder) (rules.Rule, error) { return source.ReadRuleFile(finder, path) })
}

// offerRule reads a rule file in the background, and then asks whether to install it.
func (e *Explorer) offerRule(read func(rules.Finder) (rules.Rule, error)) {
	var doubts []string
	finder := e.ruleFinder(&doubts)
	readThen(e, func() (rules.Rule, error) { return read(finder) }, func(rule rules.Rule, err error) {
		switch {
		case err != nil:
			e.Complain(fmt.Errorf("cannot read the rule: %w", err))
		case rule.Source() == "":
			e.Say(doubts...) // it is built in
		default:
			e.askToInstall(rule, doubts)
		}
	})
}

func (e *Explorer) askToInstall(rule rules.Rule, doubts []string) {
	path := filepath.Join(store.UserRules(), strings.ReplaceAll(rule.String(), "/", "_")+".rule")
	question := panel.Question{Title: fmt.Sprintf("Install the rule %v?", rule), Hint: "It goes to your rules folder. Using it changes this pattern's rule.", Verb: "Install"}
	if earlier, err := os.ReadFile(path); err == nil && string(earlier) != rule.Source() {
		question.Title = fmt.Sprintf("Replace your rule %v?", rule)
		question.Hint = "Your rules folder has another of that name, which will be kept as a .bak file"
		question.Verb = "Replace"
	}
	proceed := func(use bool) {
		if err := install(path, rule.Source()); err != nil {
			e.Complain(err)
			return
		}
		if found, err := e.options.Settings.Rules().Find(rule.String()); err == nil && found.String() != rule.String() {
			doubts = append(doubts, fmt.Sprintf("%v is also a built-in name for %v, which it will mean in files that do not bring this rule", rule, found))
		}
		if use {
			e.setRule(rule.On(e.tab.Rule().Board()))
		}
		e.Say(append(doubts, "Installed as "+path)...)
	}
	question.Others = []panel.Action{{Label: question.Verb + " only", Press: func() { proceed(false) }}}
	question.Verb += " and use"
	e.show(panel.NewConfirmation(panelHost{e}, question, func() { proceed(true) }))
}

// install writes a rule file, and keeps any different one that was there under another name.
func install(path, text string) error {
	if store.UserRules() == "" {
		return errors.New("the rule cannot be installed, because this system has no folder for your settings")
	}
	if err := os.MkdirAll(filepath.Dir(path), 0o755); err != nil {
		return err
	}
	write := func(path, text string) error {
		return store.RuleFile.Write(path, func(w io.Writer) error {
			_, err := io.WriteString(w, text)
			return err
		})
	}
	if earlier, err := os.ReadFile(path); err == nil && string(earlier) != text {
		if err := write(store.SpareName(path+".bak"), string(earlier)); err != nil {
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
