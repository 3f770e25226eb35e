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
	*reader
	table         *decision.Table
	neighbourhood *neighbourhood
	symmetry      string
	variables     map[string][]uint8
}

func readTable(s *section, from *reader) *Transition {
	table := new(decision.Table)
	r := &tableReader{reader: from, table: table, variables: map[string][]uint8{}}
	for l := range s.lines() {
		r.line = l.withoutComment()
		r.read()
		if r.err != nil {
			return nil
		}
	}
	r.line = s.start()
	if !r.hasSettings() {
		return nil
	}
	table.Ring = r.neighbourhood.ring
	table.Arrangements = r.neighbourhood.arrangements(r.symmetry)
	if table.MostTried() > mostTransitionsTried && table.Compile() == nil {
		r.fail("the table is too large to compile to a tree, " +
			"and passes the limit of 50,000 transitions from one state for running without one")
	}
	return &Transition{States: table.States, Tiling: r.neighbourhood.tiling, Next: table.Next, Table: table}
}

func (r *tableReader) read() {
	entries := fields(r.text)
	isVariable := len(entries) > 0 && strings.EqualFold(entries[0], "var")
	switch key, value, hasColon := strings.Cut(r.text, ":"); {
	case hasColon && !isVariable && !strings.Contains(key, ",") && leadingNumber(key) == "":
		r.readSetting(strings.ToLower(strings.TrimSpace(key)), strings.TrimSpace(value))
	case !r.hasSettings(): // it has recorded the fault
	case isVariable:
		r.readVariable()
	default:
		r.readTransition(entries)
	}
}

func (r *tableReader) readSetting(key, value string) {
	started := len(r.variables) > 0 || r.table.Size() > 0
	switch key {
	case "n_states":
		digits, _, _ := strings.Cut(value, " ")
		states := r.leading(key, digits, 2, 256)
		if started && states != r.table.States {
			r.fail("n_states cannot change after the first variable or transition")
		}
		r.table.States = states
	case "neighborhood", "neighbourhood":
		named := neighbourhoodCalled(value)
		if named == nil {
			const known = "Moore, vonNeumann, hexagonal and oneDimensional"
			r.fail("the neighborhood %.30q cannot be run; those that can are %s", value, known)
		} else if started && named != r.neighbourhood {
			r.fail("the neighborhood cannot change after the first variable or transition")
		}
		r.neighbourhood = named
	case "symmetries":
		value = strings.ToLower(value)
		if r.table.Size() > 0 && value != r.symmetry {
			r.warn(r.fault("the symmetries change here; as in Golly, the last ones apply to the whole table"))
		}
		r.symmetry = value
	default:
		r.fail("%.30q is not one of n_states, neighborhood and symmetries", key)
	}
	if n := r.neighbourhood; n != nil && r.symmetry != "" && !slices.Contains(n.symmetries, r.symmetry) {
		known := strings.Join(n.symmetries, ", ")
		r.fail("the %s neighborhood has no symmetries called %.30q; it has %s", n.name, r.symmetry, known)
	}
}

// hasSettings fails unless all three settings have been read, and reports whether they have.
func (r *tableReader) hasSettings() bool {
	var example string
	switch {
	case r.table.States == 0:
		example = "n_states:4"
	case r.neighbourhood == nil:
		example = "neighborhood:Moore"
	case r.symmetry == "":
		example = "symmetries:none"
	default:
		return true
	}
	r.fail("the table must start with three settings, but lacks a line such as %s", example)
	return false
}

var setSigns = strings.NewReplacer("=", " ", "{", " ", "}", " ")

// readVariable reads a line such as "var a={1,2,b}".
func (r *tableReader) readVariable() {
	words := fields(setSigns.Replace(r.text))
	if len(words) < 3 {
		r.fail("a variable looks like var a={1,2}")
		return
	}
	if len(r.variables) == mostVariables {
		r.fail("the table passes the limit of 100,000 variables")
	}
	var states []uint8
	var seen [256]bool
	for _, word := range words[2:] {
		for _, state := range r.statesOf(word) {
			if !seen[state] {
				states = append(states, state)
			}
			seen[state] = true
		}
	}
	r.variables[words[1]] = states
}

// statesOf returns the states that a number or a variable stands for.
func (r *tableReader) statesOf(word string) []uint8 {
	if states, declared := r.variables[word]; declared {
		return states
	}
	if leadingNumber(word) == "" {
		r.fail("%.30q is neither a state nor a variable that has been declared", word)
	}
	return []uint8{uint8(r.leading("a state", word, 0, r.table.States-1))}
}

func isDigits(word string) bool { return strings.Trim(word, "0123456789") == "" }

// entriesOf returns the words of a transition: for a cell, its neighbours, and the cell in the next generation.
func (r *tableReader) entriesOf(entries []string) []string {
	wanted := len(r.neighbourhood.ring) + 2
	startsSet := func(entry string) bool { return entry[0] == '{' && r.variables[entry] == nil }
	if slices.ContainsFunc(entries[:min(len(entries), wanted)], startsSet) {
		r.fail("a set of states cannot stand in a transition: name it first, in a line such as var a={0,1}")
	}
	if len(entries) > 0 && !strings.Contains(r.text, ",") && r.table.States <= 10 {
		// The states may be digits with nothing between them. Any text after the last is one entry too many.
		if first := entries[0]; len(first) > 2 && isDigits(first[:min(len(first), wanted)]) {
			entries = append(strings.SplitN(first, "", wanted+1), entries[1:]...)
		}
	}
	if len(entries) < wanted {
		const format = "the transition has %d entries, but needs %d: the cell, its %d neighbours and its next state"
		r.fail(format, len(entries), wanted, wanted-2)
	} else if len(entries) > wanted && r.err == nil {
		r.warn(r.fault("the transition has more than %d entries; as in Golly, the rest are ignored", wanted))
	}
	return entries[:min(len(entries), wanted)]
}

// readTransition adds a transition to the table. A variable that it uses twice is bound: it has one value throughout.
func (r *tableReader) readTransition(words []string) {
	entries := r.entriesOf(words)
	if r.err != nil {
		return
	}
	choices := make([][]uint8, len(entries))
	bound := map[string][]int{} // the places of each variable that is used twice
	growth := 1                 // what the transition adds to the table's size, or some number above the limit
	for i, entry := range entries {
		choices[i] = r.statesOf(entry)
		if len(choices[i]) > 1 && (bound[entry] != nil || slices.Contains(entries[i+1:], entry)) {
			bound[entry] = append(bound[entry], i)
		}
		if i == 0 || len(bound[entry]) == 1 { // the cell's own states, or a bound variable's first use
			growth = min(growth*len(choices[i]), mostTransitions+1)
		}
	}
	if last := len(entries) - 1; len(choices[last]) > 1 && bound[entries[last]] == nil {
		const format = "the next state is the variable %.30q, " +
			"which has no one value unless it is also used earlier in the line"
		r.fail(format, entries[last])
	}
	if r.table.Size()+growth > mostTransitions {
		r.fail("the table passes the limit of 1,000,000 transitions, " +
			"once its bound variables have taken each of their values")
		return
	}
	r.expand(choices, bound, slices.Sorted(maps.Keys(bound)))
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
