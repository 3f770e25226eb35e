package rules_test

import (
	"fmt"
	"image/color"
	"strings"
	"testing"

	"github.com/sdllife/sdllife/pkg/internal/family"
	"github.com/sdllife/sdllife/pkg/rules"
)

// copyingTree returns a two-state tree in which a cell takes the state that is read at one level.
func copyingTree(neighbours, copiedLevel int) string {
	nodes := []string{"1 0 0", "1 1 1"} // below the copied level, each level has a node for either result
	for level := 2; level <= neighbours+1; level++ {
		last := len(nodes) - 1
		switch {
		case level < copiedLevel:
			nodes = append(nodes, fmt.Sprint(level, last-1, last-1), fmt.Sprint(level, last, last))
		case level == copiedLevel:
			nodes = append(nodes, fmt.Sprint(level, last-1, last))
		default:
			nodes = append(nodes, fmt.Sprint(level, last, last))
		}
	}
	header := fmt.Sprintf("@TREE\nnum_states=2\nnum_neighbors=%d\nnum_nodes=%d\n", neighbours, len(nodes))
	return header + strings.Join(nodes, "\n")
}

func TestATreeReadsTheNeighboursInGollysOrder(t *testing.T) {
	names := strings.Fields("NW N NE W C E SW S SE")
	for neighbours, want := range map[int]string{4: "[N W E S]", 8: "[NW NE SW SE N W E S]"} {
		var order []string
		for level := neighbours + 1; level > 1; level-- {
			rule, _ := readRule(t, copyingTree(neighbours, level))
			for position, name := range names {
				around := make([]uint8, 9)
				around[position] = 1
				if family.Of(rule).Next(around, false) == 1 {
					order = append(order, name)
				}
			}
		}
		if fmt.Sprint(order) != want {
			t.Errorf("a tree reads %v, want %s", order, want)
		}
	}
}

func TestASymmetryMultipliesTheWaysThatATransitionMatches(t *testing.T) {
	const lopsided = "@TABLE\nn_states:3\nneighborhood:Moore\nsymmetries:%s\n0,1,2,0,0,0,0,0,0,1"
	for symmetry, want := range map[string]int{
		"none": 1, "reflect_horizontal": 2, "rotate4": 4, "rotate8": 8,
		"rotate4reflect": 8, "rotate8reflect": 16, "permute": 8 * 7,
	} {
		rule, _ := readRule(t, fmt.Sprintf(lopsided, symmetry))
		ways := 0
		for places := range 9 * 9 {
			around := make([]uint8, 9)
			around[places/9] = 1
			around[places%9] = 2
			if around[4] == 0 && family.Of(rule).Next(around, false) == 1 {
				ways++
			}
		}
		if ways != want {
			t.Errorf("under %s, the transition matches in %d ways, want %d", symmetry, ways, want)
		}
	}
}

// The line matches with a=1 and b=2, and with a=2 and b=1. The result is the one that bgolly 3.3 gives.
func TestTheFirstBoundVariableChangesFastest(t *testing.T) {
	rule, _ := readRule(t, strings.Replace(settings, "none", "rotate4", 1)+"var a={1,2}\nvar b={1,2}\n0,a,b,a,b,a")
	around := []uint8{
		0, 1, 0,
		2, 0, 2,
		0, 1, 0,
	}
	if next := family.Of(rule).Next(around, false); next != 2 {
		t.Errorf("the cell takes state %d, want 2", next)
	}
}

func TestAnEarlierFileOfLooksReplacesOnlyTheSectionsThatItHas(t *testing.T) {
	finder := rules.Finder{
		Beside:  folderOf(map[string]string{"East.rule": "@RULE East\n@COLORS\n1 1 2 3"}),
		Folders: folderOf(map[string]string{"East.rule": east + "@COLORS\n1 4 5 6\n@NAMES\n1 runner"}),
	}
	rule, err := finder.Find("East")
	if err != nil {
		t.Fatal(err)
	}
	if state := family.Of(rule).State(1); state.Color != 0xff010203 || state.Name != "runner" {
		t.Errorf("state 1 is %+v", state)
	}
}

func TestAnIconKeepsItsRowsAndColumns(t *testing.T) {
	rule, _ := readRule(t, east+strings.Replace(icons, "\"A.\"\n\".A\"", "\".A\"\n\"..\"", 1))
	bitmap := family.Of(rule).State(1).Icon.Bitmaps[0]
	white := color.RGBA{0xff, 0xff, 0xff, 0xff}
	if bitmap.At(1, 0) != white || bitmap.At(0, 1) == white {
		t.Errorf("the pixels are %v, want only the top right one white", bitmap.Pix)
	}
}
