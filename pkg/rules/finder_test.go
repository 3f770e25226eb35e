package rules_test

import (
	"fmt"
	"regexp"
	"strings"
	"testing"
	"testing/fstest"
	"unicode"

	utf "golang.org/x/text/encoding/unicode"

	"github.com/sdllife/sdllife/pkg/internal/family"
	"github.com/sdllife/sdllife/pkg/rules"
)

// settings starts a table, and takes the first five lines of its file.
const settings = "@RULE East\n@TABLE\nn_states:3\nneighborhood:vonNeumann\nsymmetries:none\n"

// east moves state 1 one cell to the east.
const east = settings + "0,0,0,0,1,1\n1,0,0,0,0,0\n"

const smallTree = "@RULE East\n@TREE\nnum_states=2\nnum_neighbors=4\nnum_nodes=5\n1 0 1\n2 0 0\n3 1 1\n4 2 2\n5 3 3\n"

const icons = "@ICONS\nXPM\n\"2 2 2 1\"\n\". c #000000\"\n\"A c #FFFFFF\"\n\"A.\"\n\".A\"\n"

func readRule(t *testing.T, text string) (rule rules.Rule, doubts []string) {
	t.Helper()
	finder := rules.Finder{Warn: func(doubt string) { doubts = append(doubts, doubt) }}
	rule, err := finder.Read("East.rule", strings.NewReader(text))
	if err != nil {
		t.Fatalf("%q: %v", text, err)
	}
	return rule, doubts
}

// behaviour returns a rule's transitions in a form that can be compared.
func behaviour(rule rules.Rule) string {
	next := func(around []uint8) uint8 { return family.Of(rule).Next(around, false) }
	return string(everyTransition(rule.States(), next))
}

func TestATableMeansTheSameHoweverItIsTyped(t *testing.T) {
	want, _ := readRule(t, east)
	wide, err := utf.UTF16(utf.LittleEndian, utf.UseBOM).NewEncoder().String(east)
	if err != nil {
		t.Fatal(err)
	}
	for _, text := range []string{
		wide,
		"\ufeff" + strings.ReplaceAll(east, "\n", "\r\n"),
		strings.ReplaceAll(east, "\n", "\r"),
		strings.ReplaceAll(east, "\n", " \t\n\n  "),
		strings.ReplaceAll(east, ",", ""),
		strings.ReplaceAll(east, ",", ", "),
		strings.ReplaceAll(east, ",", "\u00a0"),
		strings.ReplaceAll(east, "\n", " # why\n"),
		strings.ToUpper(east),
		strings.NewReplacer(":", " : ", "neighborhood", "neighbourhood").Replace(east),
		strings.Replace(east, "@TABLE", "@TABLE (my version)\n# a note", 1),
		"[code]" + east + "[/code]",
		"```\n" + east + "```",
		settings + "var a={1}\nvar b={0,a}\n0,0,0,0,b,b\na,0,0,0,0,0\n1,0,0,0,0,2\n",
	} {
		if got, doubts := readRule(t, text); behaviour(got) != behaviour(want) || doubts != nil {
			t.Errorf("%q is another rule, or has the doubts %q", text, doubts)
		}
	}
}

// The meanings are those that bgolly 3.3 gives these files.
func TestATypoHasGollysMeaningAndAWarning(t *testing.T) {
	for _, c := range []struct{ text, right, typo, line string }{
		{settings + "var a={1}\na,0,0,0,0,2", "{1}", "{1]", "line 6"},
		{settings + "var a={1}\na,0,0,0,0,2", "{1}", "{1..2}", "line 6"},
		{east, "1,0,0,0,0,0", "1.0,0,0,0,0,0;", "line 7"},
		{east, "1,0,0,0,0,0", "100000;", "line 7"},
		{east, "1,0,0,0,0,0", "100000 note: dies", "line 7"},
		{east, "n_states:3", "n_states:3;", "line 3"},
		{smallTree, "num_nodes=5", "num_nodes=5.", "line 5"},
	} {
		want, _ := readRule(t, c.text)
		got, doubts := readRule(t, strings.Replace(c.text, c.right, c.typo, 1))
		if behaviour(got) != behaviour(want) || !strings.Contains(fmt.Sprint(doubts), c.line) {
			t.Errorf("%q is another rule, or has the doubts %q", c.typo, doubts)
		}
	}
}

var badRules = map[string]string{
	"":                                 "has no @TABLE",
	"@ # alone":                        "has no @TABLE",
	"@RULE a/b\n@COLORS\n1 2 3 4":      "must start with @RULE and a name",
	"@RULE East\n@TABLE\n0,0,0,0,1,1":  "line 3: .*n_states",
	"@RULE East\n@TABLE\nn_states:257": "line 3: .*2 to 256",
	"@RULE East\n@TABLE\nneighborhood:Margolus":     "line 3: .*Margolus",
	settings + "symmetries:rotate8":                 "line 6: .*rotate8",
	settings + "var a=[1]":                          `line 6: "\[1]"`,
	settings + "var a={3]":                          "line 6: .*0 to 2",
	settings + "0,1,0,1":                            "line 6: .*4 entries",
	settings + "0,0,0,0,3,1":                        `line 6: .*"3"`,
	settings + "0,0,0,0,a,1":                        `line 6: "a"`,
	settings + "var a={1,2}\n0,0,0,0,1,a":           "line 7: .*no one value",
	settings + "2,{0,1},0,0,0,1":                    "line 6: .*var a=",
	settings + "0,0,0,0,0,1":                        "line 2: empty space",
	smallTree + "5 3 3":                             "line 11: .*num_nodes",
	strings.Replace(smallTree, "3 1 1", "3 1 4", 1): "line 8: .*does not come before",
	strings.Replace(smallTree, "3 1 1", "3 1 0", 1): "line 8: .*level",
	strings.Replace(smallTree, "1 0 1", "1 0 2", 1): "line 6: .*state",
	enormousTable():                                 "line 10: .*limit",
}

// enormousTable has one line, which stands for 256⁴ transitions.
func enormousTable() string {
	text := "@RULE East\n@TABLE\nn_states:256\nneighborhood:Moore\nsymmetries:none\nvar a={0"
	for state := range 255 {
		text += fmt.Sprint(",", state+1)
	}
	return text + "}\nvar b={a}\nvar c={a}\nvar d={a}\n1,a,a,b,b,c,c,d,d,0\n"
}

func TestFaultyRuleFilesSayWhereAndWhy(t *testing.T) {
	for text, want := range badRules {
		_, err := rules.Finder{}.Read("East.rule", strings.NewReader(text))
		if err == nil || !regexp.MustCompile("^East.rule.*"+want).MatchString(err.Error()) {
			t.Errorf("%.200q: got %v, want /%s/", text, err, want)
		}
	}
}

func TestWhatIsNotUsedIsMentioned(t *testing.T) {
	for text, want := range map[string]string{
		east + "@TABLE\n":                         "line 8: .*second @TABLE",
		east + "@TODO\n2,0,0,0,0,1":               "line 9: .*@TODO has ended the table",
		strings.Replace(east, "East", "B3S23", 1): "built in",
	} {
		if _, doubts := readRule(t, text); !regexp.MustCompile(want).MatchString(fmt.Sprint(doubts)) {
			t.Errorf("%q has the doubts %q, want /%s/", text, doubts, want)
		}
	}
	files := fstest.MapFS{"East.rule": {Data: []byte(east + "# the same\n")}}
	beside := []rules.Folder{{}, {Name: "here", Files: files}}
	for _, c := range []struct{ rule, inside, want string }{
		{"East", east, `^\[\]$`},
		{"East", settings, "own copy .* different one in here"},
		{"Bosco:T0,50", "", "becomes 10×50"},
	} {
		var doubts []string
		warn := func(doubt string) { doubts = append(doubts, doubt) }
		_, err := rules.Finder{Inside: c.inside, Beside: beside, Warn: warn}.Find(c.rule)
		if err != nil || !regexp.MustCompile(c.want).MatchString(fmt.Sprint(doubts)) {
			t.Errorf("%s has the doubts %q, want /%s/: %v", c.rule, doubts, c.want, err)
		}
	}
}

func TestATableCanCopyAnyOf256States(t *testing.T) {
	text, _, _ := strings.Cut(enormousTable(), "1,a,a")
	rule, _ := readRule(t, text+"var e={a}\nvar f={a}\nvar g={a}\nvar h={a}\nvar i={a}\na,b,c,d,e,f,g,h,i,i")
	if next := family.Of(rule).Next([]uint8{200, 1, 2, 3, 4, 5, 6, 7, 8}, false); next != 200 {
		t.Errorf("the cell takes state %d, and not that of its north-west neighbour", next)
	}
}

func TestLooksAreReadAndTheirFaultsOnlyWarn(t *testing.T) {
	rule, doubts := readRule(t, east+"@COLORS\n10 20 30 110 120 130\n0 1 2 3 dark\n@NAMES\n2 second\x1b state\n"+icons)
	var colours []uint32
	for state := range uint8(3) {
		colours = append(colours, family.Of(rule).State(state).Color&0xffffff)
	}
	if got := fmt.Sprintf("%06x", colours); got != "[010203 0a141e 6e7882]" || doubts != nil {
		t.Errorf("the colours are %s, with the doubts %q", got, doubts)
	}
	if name := rule.StateName(2); name != "second state" || family.Of(rule).State(2).Icon == nil {
		t.Errorf("state 2 is called %q, or has no icon", name)
	}
	for _, looks := range []string{"@COLORS\nred", "@NAMES\nhead", strings.Replace(icons, `".A"`, `".B"`, 1)} {
		if _, doubts := readRule(t, east+looks); len(doubts) != 1 || !strings.Contains(doubts[0], "East.rule: line") {
			t.Errorf("%q gives the doubts %q", looks, doubts)
		}
	}
}

// withStates returns a rule file that can be told from others by its number of states.
func withStates(name string, states int) string {
	return strings.NewReplacer("East", name, "n_states:3", fmt.Sprint("n_states:", states)).Replace(east)
}

func folderOf(files map[string]string) []rules.Folder {
	folder := fstest.MapFS{}
	for name, text := range files {
		folder[name] = &fstest.MapFile{Data: []byte(text)}
	}
	return []rules.Folder{{Name: "folder", Files: folder}}
}

func TestRulesAreFoundInOrder(t *testing.T) {
	// Each list has the number of states that is found with all four places, then without the first, and so on.
	for name, want := range map[string][4]int{
		"East":        {10, 11, 12, 13},
		"WireWorld":   {10, 11, 12, 4},
		"HighLife":    {10, 11, 2, 2},
		"LifeHistory": {7, 7, 7, 7},
	} {
		folder := func(states int) []rules.Folder {
			return folderOf(map[string]string{name + ".rule": withStates(name, states)})
		}
		for i, finder := range []rules.Finder{
			{Inside: withStates(name, 10), Beside: folder(11), Folders: folder(12), LastFolders: folder(13)},
			{Beside: folder(11), Folders: folder(12), LastFolders: folder(13)},
			{Folders: folder(12), LastFolders: folder(13)},
			{LastFolders: folder(13)},
		} {
			if rule, err := finder.Find(name); err != nil || rule.States() != want[i] {
				t.Errorf("%s, without %d places: %d states, %v; want %d", name, i, rule.States(), err, want[i])
			}
		}
	}
}

func TestLooksComeFromOtherFilesAndTravelWithTheRule(t *testing.T) {
	finder := rules.Finder{Folders: folderOf(map[string]string{
		"Worm-1.rule": withStates("Worm-1", 3), "Worm-shared.rule": "@RULE Worm-shared\n@COLORS\n1 1 2 3",
		"Old.table": strings.TrimPrefix(east, "@RULE East\n@TABLE\n"), "Old.colors": "color = 1 1 2 3",
	})}
	for _, name := range []string{"Worm-1", "Old"} {
		rule, err := finder.Find(name + ":T5")
		if err != nil || family.Of(rule).State(1).Color != 0xff010203 {
			t.Fatalf("%s lacks its colour: %v", name, err)
		}
		if again, err := (rules.Finder{Inside: rule.Source()}).Find(rule.String()); again != rule {
			t.Errorf("%s is another rule when read from its own source: %v", name, err)
		}
	}
}

func TestANameIsNeverAPath(t *testing.T) {
	finder := rules.Finder{Folders: folderOf(map[string]string{"inner/East.rule": east, ".East.rule": east})}
	for _, name := range []string{"inner/East", `inner\East`, "../East", "/inner/East", ".East"} {
		if _, err := finder.Find(name); err == nil {
			t.Errorf("%s was found", name)
		}
	}
	if _, err := finder.Find("West"); err == nil || !strings.Contains(err.Error(), "no West.rule in folder") {
		t.Errorf("a missing rule gives %v", err)
	}
}

// expectUsable checks a rule that a fuzzer made, or its error.
func expectUsable(t *testing.T, rule rules.Rule, err error) {
	if err != nil {
		if strings.ContainsFunc(err.Error(), unicode.IsControl) {
			t.Fatalf("a control character got through: %q", err)
		}
		return
	}
	again, err := rules.Finder{Inside: rule.Source()}.Find(rule.String())
	if err != nil || again.String() != rule.String() || again.Source() != rule.Source() {
		t.Fatalf("%v comes back as %v, %v", rule, again, err)
	}
	if family.Of(rule).Range() < 20 {
		family.Of(rule).Compile()
	}
}

func FuzzRuleFile(f *testing.F) {
	for text := range badRules {
		f.Add(text)
	}
	f.Add(east + icons + "@COLORS\n1 2 3 4\n@NAMES\n1 one")
	f.Add(smallTree)
	hexagonal := strings.NewReplacer("vonNeumann", "hexagonal", "none", "permute").Replace(settings)
	f.Add(hexagonal + "var a={0,1}\n1,a,a,2,0,0,0,a")
	f.Fuzz(func(t *testing.T, text string) {
		rule, err := rules.Finder{}.Read("East.rule", strings.NewReader(text))
		expectUsable(t, rule, err)
	})
}

func FuzzNotation(f *testing.F) {
	for canonical := range spellings {
		f.Add(canonical)
	}
	for _, spelling := range []string{
		"2,3,4,5,6", "R1,C3,S2,B3,N@ffH", "R1,C3,S2-5,B3,NW111101111,012", "R2,C2,S1,B0,2,NG:T9,9", "R1,C2,S1,B2,NL",
	} {
		f.Add(spelling)
	}
	f.Fuzz(func(t *testing.T, text string) {
		rule, err := rules.Parse(text)
		expectUsable(t, rule, err)
	})
}
