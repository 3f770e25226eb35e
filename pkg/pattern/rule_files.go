package pattern

import (
	"bufio"
	"bytes"
	"errors"
	"io"
	"strings"

	"github.com/sdllife/sdllife/pkg/internal/rulefile"
	"github.com/sdllife/sdllife/pkg/rules"
)

// This file handles the rule files that travel inside patterns. In RLE one follows the cells, as
// Golly has it. In macrocell each of its lines is a comment that starts with ruleFileTag.

const ruleFileTag = "#@"

// ErrRuleFile reports that a rule file was given in place of a pattern. A rules.Finder reads those.
var ErrRuleFile = errors.New("this is a rule file, not a pattern")

func (d *decoder) findRule() (rules.Rule, error) {
	finder := d.options.finder()
	finder.Inside = d.ruleFiles + "\n" + finder.Inside
	finder.Warn = func(doubt string) { d.warn("%s", doubt) }
	return finder.Find(d.ruleText)
}

// ruleError gives an error from findRule the line of its cause: in a rule file after the cells, or the rule's own.
func (d *decoder) ruleError(err error) error {
	if fault, ok := errors.AsType[*rulefile.Error](err); ok && fault.Origin == "" {
		return onLine(fault.Line, errors.New(fault.Reason))
	}
	return onLine(d.ruleLine, err)
}

// withLinesAbove puts blank lines before a text, so that errors count its lines as the pattern's file does.
func withLinesAbove(number int, text string) string { return strings.Repeat("\n", number-1) + text }

// longestLookAhead is how far beyond the header of RLE a rule file may start. It is below bombSize.
const longestLookAhead = 100 << 20

// lookForRuleFiles reads past the cells of RLE, and then goes back, because the cells cannot be read
// without their rule. It does nothing if the rule is plainly a notation, and stops if memory is short.
func (d *decoder) lookForRuleFiles() {
	name, _, _ := strings.Cut(d.ruleText, ":")
	if name == "" || strings.ContainsAny(name, "/,") {
		return
	}
	var passed []io.Reader
	number := d.line
	atLineStart := false
	for len(d.chunk()) > 0 {
		if atLineStart && startsRuleFile(d.peekLine()) {
			passed = append(passed, strings.NewReader(d.readRuleFiles(number)))
			break
		}
		part := beforeLineWithAt(d.chunk())
		room := int64(len(part)) + 64 // the part's reader takes some too
		if d.memory.bytes+room > longestLookAhead || d.memory.add(room) != nil {
			break
		}
		atLineStart = part[len(part)-1] == '\n'
		number += bytes.Count(part, []byte("\n"))
		passed = append(passed, bytes.NewReader(bytes.Clone(part)))
		d.skip(len(part))
	}
	d.unread(passed...)
}

// beforeLineWithAt returns the whole lines of a text that come before any line with an '@'.
// If there are none, it returns a part of the first line, so the result is never empty.
func beforeLineWithAt(text []byte) []byte {
	if at := bytes.IndexByte(text, '@'); at >= 0 {
		text = text[:at+1]
	}
	if end := bytes.LastIndexByte(text, '\n'); end >= 0 {
		return text[:end+1]
	}
	return text
}

func startsRuleFile(line string) bool {
	_, ok := rulefile.NameIn(line)
	return ok
}

// readRuleFiles keeps the rest of the text, which starts at the given line, as rule files.
func (d *decoder) readRuleFiles(number int) string {
	text, err := rulefile.ReadText(d.Reader)
	if err != nil {
		d.stop(onLine(number, err))
	}
	d.ruleFiles = withLinesAbove(number, text)
	return text
}

// readTrailingRule reads the rule files that follow the cells. If none is for the pattern's
// rule, it reports false, and leaves their text to be read as comments.
func (d *decoder) readTrailingRule() (used bool) {
	lookedAhead := d.ruleFiles != ""
	text := d.readRuleFiles(d.line)
	name, _, _ := strings.Cut(d.ruleText, ":")
	fileName := rulefile.NameFor(d.rule.On(noBoard).String())
	for line := range strings.Lines(text) {
		own, _ := rulefile.NameIn(line)
		used = used || own != "" && (strings.EqualFold(own, strings.TrimSpace(name)) || own == fileName)
	}
	if !used {
		d.unread(strings.NewReader(text))
	}
	if !used || lookedAhead || d.options.Rule != nil {
		return used
	}
	rule, err := d.findRule()
	switch {
	case err != nil:
		d.stop(d.ruleError(err))
	case rule.States() != d.rule.States():
		d.fail("the rule's file starts too far into the pattern to be found in time; save it beside the pattern")
	}
	d.rule = rule
	return true
}

// readTaggedRuleFile reads a run of lines that start with ruleFileTag. They may be longer than the window.
func (d *decoder) readTaggedRuleFile() {
	var text strings.Builder
	first := d.line
	for ; strings.HasPrefix(d.peekLine(), ruleFileTag); d.line++ {
		d.skip(len(ruleFileTag))
		for err := bufio.ErrBufferFull; errors.Is(err, bufio.ErrBufferFull); {
			var part []byte
			part, err = d.ReadSlice('\n')
			text.Write(part)
			if text.Len() > rulefile.MaxSize {
				d.stop(onLine(first, rulefile.ErrTooLarge))
			}
		}
	}
	d.ruleFiles = withLinesAbove(first, strings.ReplaceAll("\n"+text.String(), "\n ", "\n")[1:])
}

// writeRuleFile writes the rule's file if it has one, with a tag before each line.
func (p *Pattern) writeRuleFile(w *output, tag string) {
	for line := range strings.Lines(p.Universe.Rule().Source()) {
		w.line(strings.TrimRight(tag+line, " \n"))
	}
}
