package rulefile

import (
	"maps"
	"slices"
	"strings"

	"github.com/sdllife/sdllife/pkg/internal/compile/decision"
)

// The limits on a table's transitions, each counted once for every state of the cell and every
// value of its bound variables.
const (
	mostTransitions = 1_000_000
	// A table that is too large for a diagram runs by trying each transition from the cell's state in turn.
	mostTransitionsTried = 50_000
)

const mostVariables = 100_000

// A tableReader reads three settings, and then variables and transitions.
type tableReader struct {
	table         *decision.Table
	neighbourhood *neighbourhood
	symmetry      string
	variables     map[string][]uint8
	started       bool // a variable or a transition has been read
	warn          func(error)
	warnOfTypo    func(error)
}

func readTable(s *section, warn, warnOfTypo func(error)) (*Transition, error) {
	r := &tableReader{table: new(decision.Table), variables: map[string][]uint8{}, warn: warn, warnOfTypo: warnOfTypo}
	for l := range s.lines() {
		if err := r.read(l.withoutComment()); err != nil {
			return nil, err
		}
	}
	if err := r.checkSettings(s.start()); err != nil {
		return nil, err
	}
	table := r.table
	table.Ring = r.neighbourhood.ring
	table.Arrangements = r.neighbourhood.arrangements(r.symmetry)
	if table.MostTried() > mostTransitionsTried && table.Compile() == nil {
		return nil, s.start().fail("the table is too large to compile to a tree, " +
			"and passes the limit of 50,000 transitions from one state for running without one")
	}
	return &Transition{States: table.States, Tiling: r.neighbourhood.tiling, Table: table}, nil
}

func (r *tableReader) read(l line) error {
	entries := fields(l.text)
	isVariable := len(entries) > 0 && strings.EqualFold(entries[0], "var")
	key, value, hasColon := strings.Cut(l.text, ":")
	if hasColon && !isVariable && !strings.Contains(key, ",") && leadingNumber(key) == "" {
		return r.readSetting(l, strings.ToLower(strings.TrimSpace(key)), strings.TrimSpace(value))
	}
	if err := r.checkSettings(l); err != nil {
		return err
	}
	r.started = true
	if isVariable {
		return r.readVariable(l)
	}
	return r.readTransition(l, entries)
}

func (r *tableReader) readSetting(l line, key, value string) error {
	switch key {
	case "n_states":
		digits, _, _ := strings.Cut(value, " ")
		states, err := l.parseStart(key, digits, 2, 256, r.warnOfTypo)
		if err == nil && r.started && states != r.table.States {
			return l.fail("n_states cannot change after the first variable or transition")
		}
		r.table.States = states
		return err
	case "neighborhood", "neighbourhood":
		named := neighbourhoodCalled(value)
		if named == nil {
			const known = "Moore, vonNeumann, hexagonal and oneDimensional"
			return l.fail("the neighborhood %.30q cannot be run; those that can are %s", value, known)
		}
		if r.started && named != r.neighbourhood {
			return l.fail("the neighborhood cannot change after the first variable or transition")
		}
		r.neighbourhood = named
	case "symmetries":
		value = strings.ToLower(value)
		if r.table.Size() > 0 && value != r.symmetry {
			r.warn(l.fail("the symmetries change here; as in Golly, the last ones apply to the whole table"))
		}
		r.symmetry = value
	default:
		return l.fail("%.30q is not one of n_states, neighborhood and symmetries", key)
	}
	if n := r.neighbourhood; n != nil && r.symmetry != "" && !slices.Contains(n.symmetries, r.symmetry) {
		known := strings.Join(n.symmetries, ", ")
		return l.fail("the %s neighborhood has no symmetries called %.30q; it has %s", n.name, r.symmetry, known)
	}
	return nil
}

func (r *tableReader) checkSettings(l line) error {
	var example string
	switch {
	case r.table.States == 0:
		example = "n_states:4"
	case r.neighbourhood == nil:
		example = "neighborhood:Moore"
	case r.symmetry == "":
		example = "symmetries:none"
	default:
		return nil
	}
	return l.fail("the table must start with three settings, but lacks a line such as %s", example)
}

var setSigns = strings.NewReplacer("=", " ", "{", " ", "}", " ")

// readVariable reads a line such as "var a={1,2,b}".
func (r *tableReader) readVariable(l line) error {
	words := fields(setSigns.Replace(l.text))
	if len(words) < 3 {
		return l.fail("a variable looks like var a={1,2}")
	}
	if len(r.variables) == mostVariables {
		return l.fail("the table passes the limit of 100,000 variables")
	}
	var states []uint8
	var seen [256]bool
	for _, word := range words[2:] {
		more, err := r.statesOf(l, word)
		if err != nil {
			return err
		}
		for _, state := range more {
			if !seen[state] {
				states = append(states, state)
			}
			seen[state] = true
		}
	}
	r.variables[words[1]] = states
	return nil
}

// statesOf returns the states that a number or a variable stands for.
func (r *tableReader) statesOf(l line, word string) ([]uint8, error) {
	if states, declared := r.variables[word]; declared {
		return states, nil
	}
	if leadingNumber(word) == "" {
		return nil, l.fail("%.30q is neither a state nor a variable that has been declared", word)
	}
	state, err := l.parseStart("a state", word, 0, r.table.States-1, r.warnOfTypo)
	return []uint8{uint8(state)}, err
}

func isDigits(word string) bool { return strings.Trim(word, "0123456789") == "" }

// entriesOf returns the words of a transition: for a cell, its neighbours, and the cell in the next generation.
func (r *tableReader) entriesOf(l line, entries []string) ([]string, error) {
	wanted := len(r.neighbourhood.ring) + 2
	startsSet := func(entry string) bool { return entry[0] == '{' && r.variables[entry] == nil }
	if slices.ContainsFunc(entries[:min(len(entries), wanted)], startsSet) {
		return nil, l.fail("a set of states cannot stand in a transition: name it first, in a line such as var a={0,1}")
	}
	if len(entries) > 0 && !strings.Contains(l.text, ",") && r.table.States <= 10 {
		// The states may be digits with nothing between them. Any text after the last is one entry too many.
		if first := entries[0]; len(first) > 2 && isDigits(first[:min(len(first), wanted)]) {
			entries = append(strings.SplitN(first, "", wanted+1), entries[1:]...)
		}
	}
	if len(entries) < wanted {
		const format = "the transition has %d entries, but needs %d: the cell, its %d neighbours and its next state"
		return nil, l.fail(format, len(entries), wanted, wanted-2)
	}
	if len(entries) > wanted {
		r.warn(l.fail("the transition has more than %d entries; as in Golly, the rest are ignored", wanted))
	}
	return entries[:wanted], nil
}

// readTransition adds a transition to the table. A variable that it uses twice is bound: it has one value throughout.
func (r *tableReader) readTransition(l line, words []string) error {
	entries, err := r.entriesOf(l, words)
	if err != nil {
		return err
	}
	choices := make([][]uint8, len(entries))
	bound := map[string][]int{} // the places of each variable that is used twice
	for i, entry := range entries {
		choices[i], err = r.statesOf(l, entry)
		if err != nil {
			return err
		}
		if len(choices[i]) > 1 && (bound[entry] != nil || slices.Contains(entries[i+1:], entry)) {
			bound[entry] = append(bound[entry], i)
		}
	}
	if last := len(entries) - 1; len(choices[last]) > 1 && bound[entries[last]] == nil {
		const format = "the next state is the variable %.30q, " +
			"which has no one value unless it is also used earlier in the line"
		return l.fail(format, entries[last])
	}
	if r.table.Size()+countOf(choices, entries, bound) > mostTransitions {
		return l.fail("the table passes the limit of 1,000,000 transitions, " +
			"once its bound variables have taken each of their values")
	}
	r.expand(choices, bound, slices.Sorted(maps.Keys(bound)))
	return nil
}

// countOf returns by how much a transition adds to the table's size, or some number above the limit.
func countOf(choices [][]uint8, entries []string, bound map[string][]int) int {
	count := 1
	if bound[entries[0]] == nil {
		count = len(choices[0])
	}
	for _, places := range bound {
		count = min(count*len(choices[places[0]]), mostTransitions+1)
	}
	return count
}

// expand adds a line to the table for each value of some bound variables. Under a symmetry several such lines
// may match, so their order matters. As in Golly, the variable whose name sorts first changes fastest.
func (r *tableReader) expand(choices [][]uint8, bound map[string][]int, names []string) {
	if len(names) == 0 {
		last := len(choices) - 1
		neighbours := make([]decision.Set, 0, 8)
		for _, states := range choices[1:last] {
			neighbours = append(neighbours, decision.SetOf(states...))
		}
		r.table.Add(choices[0], neighbours, choices[last][0])
		return
	}
	slowest := names[len(names)-1]
	values := r.variables[slowest]
	for i := range values {
		for _, place := range bound[slowest] {
			choices[place] = values[i : i+1]
		}
		r.expand(choices, bound, names[:len(names)-1])
	}
}
