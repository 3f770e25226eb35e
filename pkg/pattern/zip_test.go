package pattern_test

import (
	"archive/zip"
	"errors"
	"io"
	"maps"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/sdllife/sdllife/pkg/grid"
	"github.com/sdllife/sdllife/pkg/pattern"
)

// archive returns a zip archive. The arguments are each file's name and then its text.
func archive(files ...string) string {
	var out strings.Builder
	w := zip.NewWriter(&out)
	for file := range slices.Chunk(files, 2) {
		member, _ := w.Create(file[0]) // a builder cannot fail
		_, _ = io.WriteString(member, file[1])
	}
	_ = w.Close()
	return out.String()
}

var keptTable = strings.SplitAfter(keptRule, "@TABLE")[1]

var archives = []struct{ file, member, want string }{
	{archive("a.rle", "2o!", "__MACOSX/a.rle", "o!", "._a.rle", "o!", "read.txt", "hi"), "", "B3/S232o!$"},
	{archive("a.rle", "2o!", "run.lua", ""), "", "B3/S232o!$"},
	{archive("p/a.rle", "x = 1, y = 1, rule = Kept\nB!", "Rules/Kept.rule", keptRule), "", "KeptB!@RULE"},
	{archive("a.rle.gz", zipped("2o!")), "", "B3/S232o!$"},
	{archive("a.rle", "o!", "in/b.rle", "3o!"), "in/b.rle", "B3/S233o!$"},
	{archive("../../a.rle", "o!", `in\b.rle`, "3o!"), "", "2 patterns: a.rle, in/b.rle$"},
	{archive("a.rle", "o!"), "b.rle", "no such file.*a.rle"},
	{archive("a.rle", "x = 1, y = 1\n?"), "", "a.rle: line 2"},
	{archive("run.lua", ""), "", "scripts are not run"},
	{archive("Kept.rule", keptRule, "README", "Hello there"), "", "holds no pattern"},
	{archive("p/a.rle", "x = 1, y = 1, rule = Kept\nB!", "Rules/Kept.table", keptTable), "", "KeptB!@RULE"},
	{archive(), "", "empty"},
}

func TestArchivesGiveTheirPatternOrSayWhyNot(t *testing.T) {
	for _, a := range archives {
		var got string
		if p, err := readWith(a.file, pattern.ReadOptions{Member: a.member}); err != nil {
			got = err.Error()
		} else {
			got = summary(t, p)
		}
		if !regexp.MustCompile(a.want).MatchString(got) {
			t.Errorf("got %s, want /%s/", got, a.want)
		}
	}
}

func TestAZipBombStopsAtTheMemoryLimit(t *testing.T) {
	bomb := archive("a.rle", "x = 1, y = 1\n"+strings.Repeat("o99b", 1<<20))
	if _, err := readWith(bomb, withMemory(1<<20)); !errors.Is(err, grid.ErrMemory) {
		t.Errorf("got %v", err)
	}
}

func TestEveryMemberHasANameThatChoosesIt(t *testing.T) {
	file := archive(
		"a.rle", "o!", "a.rle", "2o!", "./a.rle", "3o!", "a~2.rle", "4o!",
		"\x82.rle", "5o!", "\x83.rle", "6o!", "b\x01.rle", "7o!", "b\x02.rle", "8o!",
	)
	_, err := readWith(file, pattern.ReadOptions{})
	several, ok := errors.AsType[*pattern.ArchiveError](err)
	if !ok {
		t.Fatalf("got %v", err)
	}
	got := map[string]int64{}
	for _, name := range several.Members {
		p, err := readWith(file, pattern.ReadOptions{Member: name})
		must(t, err)
		got[name] = p.Universe.Population().Int64()
	}
	want := map[string]int64{
		"a.rle": 1, "a~3.rle": 2, "a~4.rle": 3, "a~2.rle": 4, "é.rle": 5, "â.rle": 6, "b .rle": 7, "b ~2.rle": 8,
	}
	if !maps.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}

func TestARuleIsFoundWhateverTheNamesAroundIt(t *testing.T) {
	const cells = "x = 1, y = 1, rule = Kept\nB!"
	expectOutcomes(t, map[string]string{
		archive("\x82/a.rle", cells, "\x82/Kept.rule", keptRule):        `^KeptB!.* \[]$`,
		archive("a.rle", cells, "Kept.rule", keptRule, "Kept.rule", ""): "^KeptB!.*Kept.rule twice",
	})
}

func TestTheListOfMembersKeepsToTheMemoryLimit(t *testing.T) {
	file := archive(slices.Repeat([]string{"a.rle", ""}, 2000)...)
	options := pattern.ReadOptions{Grid: grid.Options{Budget: grid.NewBudget(3 * int64(len(file)))}}
	if _, err := readWith(file, options); !errors.Is(err, grid.ErrMemory) {
		t.Errorf("got %v", err)
	}
}
