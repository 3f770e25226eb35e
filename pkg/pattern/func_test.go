package pattern_test

import (
	"strings"
	"testing"
	"testing/fstest"

	"github.com/sdllife/sdllife/pkg/grid"
	"github.com/sdllife/sdllife/pkg/pattern"
	"github.com/sdllife/sdllife/pkg/rules"
)

func TestAPatternUnderAFunctionNeverOpensUnderAnotherRule(t *testing.T) {
	impostor := &fstest.MapFile{Data: []byte("@RULE East\n@TABLE\nn_states:256\nneighborhood:Moore\nsymmetries:none\n")}
	files := fstest.MapFS{"East.rule": impostor, "Go/East.rule": impostor, "Go_East.rule": impostor}
	finder := &rules.Finder{Beside: []rules.Folder{{Files: files}}}
	for _, states := range []int{2, 4, 7, 256} {
		rule, err := rules.FromFunc("East", states, func(c rules.Cells) uint8 { return c.W })
		must(t, err)
		u, err := grid.New(rule.On(rules.Board{Topology: rules.Torus, Width: 30, Height: 20}), grid.Options{})
		must(t, err)
		must(t, u.Set(3, 4, uint8(states-1)))
		for _, format := range []pattern.Format{pattern.RLE, pattern.Macrocell} {
			text := write(t, &pattern.Pattern{Universe: u}, format)
			back, err := readWith(text, pattern.ReadOptions{Rules: finder})
			if states > 6 {
				if err == nil || !strings.Contains(err.Error(), `"Go/East:T30,20": rules that are functions`) {
					t.Errorf("with %d states, got %v", states, err)
				}
				back, err = readWith(text, pattern.ReadOptions{Rule: &rule})
			}
			must(t, err)
			if back.Universe.Rule() != u.Rule() || summary(t, back) != summary(t, &pattern.Pattern{Universe: u}) {
				t.Errorf("with %d states, got %s from %s", states, summary(t, back), text)
			}
		}
	}
}
