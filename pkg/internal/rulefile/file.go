// Package rulefile reads Golly's rule files.
//
// A file is a list of sections, each under a heading: @RULE with a name and a description, a
// transition as a @TABLE or a @TREE, and the looks of the states in @COLORS, @NAMES and @ICONS.
// A fault in the transition is an error. One in the looks is only a warning, because the cells are still right.
package rulefile

import (
	"errors"
	"fmt"
	"io"
	"iter"
	"regexp"
	"slices"
	"strings"
	"sync"

	utf "golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"github.com/sdllife/sdllife/pkg/internal/printable"
)

// MaxSize is the most bytes in a rule file.
const MaxSize = 32 << 20

// ErrTooLarge reports a file that is larger than MaxSize.
var ErrTooLarge = errors.New("the rule file passes the limit of 32 MiB")

// A Heading starts a section.
type Heading string

// The headings that mean something. The sections under any other are kept, but not read.
const (
	Rule   Heading = "@RULE"
	Table  Heading = "@TABLE"
	Tree   Heading = "@TREE"
	Colors Heading = "@COLORS"
	Names  Heading = "@NAMES"
	Icons  Heading = "@ICONS"
)

var (
	looksHeadings = []Heading{Colors, Names, Icons}
	headings      = append([]Heading{Rule, Table, Tree}, looksHeadings...)
)

// A File is the sections of one rule.
type File struct {
	Name     string // as its @RULE line gives it, if it has one
	sections []*section
}

type section struct {
	heading Heading
	origin  string // the name of the file that it came from, for errors
	line    int    // the number of the heading's line
	body    strings.Builder
}

// A Warn is called with each warning about a file.
type Warn = func(doubt string)

// ReadText reads the whole of a file, which is UTF-8 unless a byte order mark says that it is UTF-16.
func ReadText(r io.Reader) (string, error) {
	decoded := transform.NewReader(r, utf.BOMOverride(transform.Nop))
	text, err := io.ReadAll(io.LimitReader(decoded, MaxSize+1))
	if len(text) > MaxSize {
		return "", ErrTooLarge
	}
	return string(text), err
}

var lineEnds = strings.NewReplacer("\r\n", "\n", "\r", "\n")

// Split cuts a text into sections, and returns at least one file. Each @RULE after the first starts another.
// The text starts in the section given, because the older formats have no headings.
func Split(origin, text string, start Heading) []*File {
	files := split(origin, text, start)
	if slices.ContainsFunc(files, (*File).HasTransition) || !strings.Contains(text, "@") {
		return files
	}
	return split(origin, annotatedHeading().ReplaceAllString(text, "$1$2"), start)
}

// annotatedHeading matches a line such as "@TABLE (my version)" when a setting follows, which shows that the line
// is a heading and no part of a description.
var annotatedHeading = sync.OnceValue(func() *regexp.Regexp {
	const (
		heading          = `[ \t]*@(?:TABLE|TREE)`
		note             = `[ \t][^\r\n]*`
		blanksOrComments = `(?:\s|#[^\r\n]*)*`
		setting          = `[\r\n][ \t]*(?:n_states|num_states|neighbo|symmetries)`
	)
	return regexp.MustCompile(`(?im)^(` + heading + `)` + note + `(` + blanksOrComments + setting + `)`)
})

func split(origin, text string, start Heading) []*File {
	const mostSections = 10_000 // any more headings are only lines of the last
	sections := 0
	open := &section{heading: start, origin: origin}
	file := &File{sections: []*section{open}}
	files := []*File{file}
	number := 0
	for line := range strings.SplitSeq(lineEnds.Replace(text), "\n") {
		number++
		line = strings.TrimRight(printable.Line(line), " \t")
		heading, name := headingOf(line)
		if heading == "" || sections == mostSections {
			if !isFence(line) {
				open.body.WriteString(line)
			}
			open.body.WriteByte('\n')
			continue
		}
		if heading == Rule && (file.Name != "" || len(file.sections) > 1) {
			file = &File{}
			files = append(files, file)
		}
		sections++
		open = &section{heading: heading, origin: origin, line: number}
		file.sections = append(file.sections, open)
		if heading == Rule {
			file.Name = name
		}
	}
	return files
}

// NameIn returns the name that a line gives, if it starts with @RULE.
func NameIn(line string) (name string, ok bool) {
	heading, name := headingOf(line)
	return name, heading == Rule
}

// headingOf returns the heading of the section that a line starts, or "". Only @RULE has a name.
func headingOf(line string) (heading Heading, name string) {
	line = strings.TrimLeft(strings.TrimPrefix(strings.TrimSpace(line), "[code]"), "`")
	if len(line) < 2 || line[0] != '@' {
		return "", ""
	}
	word := strings.Fields(line)[0]
	rest, _, _ := strings.Cut(line[len(word):], "#")
	rest = strings.TrimSpace(rest)
	heading = Heading(strings.ToUpper(word))
	switch {
	case heading == Rule:
		name, _, _ = strings.Cut(strings.ReplaceAll(rest, "\t", " "), " ")
		return heading, name
	case rest != "": // a description may speak of a section
		return "", ""
	case slices.Contains(headings, heading), len(word) > 1 && 'A' <= word[1] && word[1] <= 'Z':
		return heading, ""
	}
	return "", ""
}

// isFence reports whether a line is the markup that starts or ends a block of code on a forum.
func isFence(line string) bool {
	line = strings.TrimSpace(line)
	return line == "```" || strings.EqualFold(line, "[code]") || strings.EqualFold(line, "[/code]")
}

// absent stands for any section that a file lacks. It has no lines.
var absent = new(section)

// first returns the first section that has one of some headings, or absent.
func (f *File) first(among ...Heading) *section {
	for _, s := range f.sections {
		if slices.Contains(among, s.heading) {
			return s
		}
	}
	return absent
}

// HasTransition reports whether the file has a table or a tree.
func (f *File) HasTransition() bool { return f.first(Table, Tree) != absent }

// SameTransition reports whether two files that have a table or a tree have the same one, apart from comments.
func (f *File) SameTransition(other *File) bool {
	return slices.Equal(f.transitionLines(), other.transitionLines())
}

func (f *File) transitionLines() (texts []string) {
	for l := range f.first(Table, Tree).lines() {
		texts = append(texts, l.withoutComment().text)
	}
	return texts
}

// HasLooks reports whether the file has colours, names or icons.
func (f *File) HasLooks() bool { return f.first(looksHeadings...) != absent }

// BorrowLooks takes another file's colours, names and icons, but only where this file has no such section.
func (f *File) BorrowLooks(other *File) {
	for _, heading := range looksHeadings {
		if lent := other.first(heading); lent != absent && f.first(heading) == absent {
			f.sections = append(f.sections, lent)
		}
	}
}

// ReplaceLooks puts another file's colours, names and icons in place of this one's.
func (f *File) ReplaceLooks(other *File) {
	f.sections = slices.DeleteFunc(f.sections, func(s *section) bool {
		return slices.Contains(looksHeadings, s.heading) && other.first(s.heading) != absent
	})
	f.BorrowLooks(other)
}

// Text returns the sections as one file, under a name. Splitting that gives the same text again.
func (f *File) Text(name string) string {
	var text strings.Builder
	fmt.Fprintln(&text, Rule, name)
	for _, s := range f.sections {
		if s.heading != Rule {
			fmt.Fprintf(&text, "\n%s\n", s.heading)
		}
		if body := strings.Trim(s.body.String(), "\n"); body != "" {
			fmt.Fprintln(&text, body)
		}
	}
	return text.String()
}

// A line is a line of a section that is not blank.
type line struct {
	text   string
	origin string
	number int
}

// lines yields each line without the spaces around it. It skips blank lines and lines that are only a comment.
func (s *section) lines() iter.Seq[line] {
	return func(yield func(line) bool) {
		number := s.line
		for text := range strings.Lines(s.body.String()) {
			number++
			text = strings.TrimSpace(text)
			if text != "" && text[0] != '#' && !yield(line{text, s.origin, number}) {
				return
			}
		}
	}
}

// start returns the heading's line.
func (s *section) start() line { return line{string(s.heading), s.origin, max(s.line, 1)} }

func (l line) withoutComment() line {
	l.text, _, _ = strings.Cut(l.text, "#")
	l.text = strings.TrimSpace(l.text)
	return l
}

// An Error says what is wrong at a line of a rule file.
type Error struct {
	Origin string // the file's name; "" for a rule that is inside a pattern's file, or was pasted
	Line   int
	Reason string
}

func (e *Error) Error() string {
	if e.Origin == "" {
		return fmt.Sprintf("line %d: %s", e.Line, e.Reason)
	}
	return fmt.Sprintf("%s: line %d: %s", e.Origin, e.Line, e.Reason)
}

func (l line) fault(format string, args ...any) error {
	return &Error{l.origin, l.number, fmt.Sprintf(format, args...)}
}

// fields splits a line at commas and spaces.
func fields(text string) []string {
	return strings.FieldsFunc(text, func(r rune) bool { return r == ',' || r == ' ' || r == '\t' })
}

// firstFew returns a function that passes on a number of warnings and drops the rest, because a file that has one
// mistake tends to repeat it.
func firstFew(most int, warn Warn) func(error) {
	return func(doubt error) {
		if most > 0 {
			warn(doubt.Error())
			most--
		}
	}
}
